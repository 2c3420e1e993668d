/* What the SPIR-V grammar says of instructions and enumerants. The tables are in generated/. */
#pragma once

#include "dialect/spirv/generated/enums.h"
#include "dialect/spirv/generated/opcodes.h"
#include "ir/dialect.h"

/* What a target must offer: a version in the range, one of the capabilities if any are listed, and
 * likewise one of the extensions. For a capability, `capabilities` are those that it implies. */
struct Needs {
  uint8_t min_version, max_version, capability_count, extension_count;
  uint16_t capabilities[8], extensions[4];
};

/* The opcode of an extended instruction, SpvGL... or SpvCL..., holds its set above its number. */
typedef enum SpvInstructionSet {
  SPV_SET_CORE,
  SPV_SET_GL,
  SPV_SET_CL,
  SPV_SET_DEBUG_INFO,
  SPV_SET_CL_DEBUG_INFO,
  SPV_SET_OTHER, /* any other, whose instructions take only ids */
} SpvInstructionSet;
SpvInstructionSet instruction_set_named(Str name);
static inline SpvInstructionSet opcode_set(uint32_t opcode) { return opcode >> 16; }
static inline uint32_t opcode_number(uint32_t opcode) { return opcode & 0xffff; }

/* Where in a binary an instruction stands. */
typedef enum SpvPlace {
  PLACE_BLOCKS,
  PLACE_ANYWHERE,
  PLACE_STRUCTURE, /* labels, names, decorations: the dialect has its own form for each */
  PLACE_CAPABILITIES,
  PLACE_EXTENSIONS,
  PLACE_MEMORY_MODEL,
  PLACE_ENTRY_POINTS,
  PLACE_MODES,
  PLACE_TYPES,
  PLACE_CONSTANTS,
} SpvPlace;

typedef struct SpvInstruction {
  uint32_t opcode;
  uint16_t name, needs; /* indices into spirv_instruction_names and spirv_needs */
  /* Into spirv_operand_letters, for those after the result. To the letters of SpvEnumerant, this
   * adds x for the number of an extended instruction, o for an opcode, and from A on an index into
   * spirv_operand_enums. */
  uint16_t operands;
  uint8_t place : 6, has_result_type : 1, has_result : 1;
} SpvInstruction;

typedef struct SpvEnumerant {
  uint16_t needs;
  /* The operands that follow it in a binary: n for a number, f a float, s a string, i an id and e
   * an enumerant; then ? or * if the last may be absent or repeat. */
  char parameters[6];
} SpvEnumerant;

/* These answer NULL for what the grammar lacks. An enumerant of a set of bits is one bit. */
const SpvInstruction *find_instruction(uint32_t opcode);
const SpvInstruction *find_instruction_named(Str name);
const SpvEnumerant *find_enumerant(const EnumDef *def, uint32_t value);
/* These never answer NULL. */
const char *instruction_name(uint32_t opcode);
const Needs *instruction_needs(uint32_t opcode);
const Needs *enumerant_needs(const EnumDef *def, uint32_t value);

typedef struct SpvEnumDetails {
  const EnumDef *def;
  const SpvEnumerant *enumerants; /* in the order of the cases */
} SpvEnumDetails;

extern const SpvEnumDetails spirv_enum_details[];
extern const SpvInstruction spirv_instructions[]; /* sorted by opcode */
extern const size_t spirv_instruction_count;
extern const char spirv_instruction_names[];
extern const uint16_t spirv_instructions_by_name[];
extern const char spirv_operand_letters[];
extern const EnumDef *const spirv_operand_enums[];
extern const char *const spirv_set_names[]; /* by SpvInstructionSet */
extern const Needs spirv_needs[];           /* the first needs nothing */
