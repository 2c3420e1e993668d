/* Ops and types that stand for any instruction of the grammar, by its opcode and a list of
 * arguments in the order of its operands:
 *
 *   an id         unit for the op's next operand; a type; a symbol; a scalar constant; a string for
 *                 an OpString or the name of an extended instruction set
 *   a literal     an integer for one word, a string, or an enumerant
 *   an opcode     its name as a string
 *
 * After these, each instruction that continues it is a list of its own: its name, and arguments. */
#pragma once

#include "dialect/spirv/spirv.h"

enum { OPAQUE_OPCODE, OPAQUE_ARGUMENTS, OPAQUE_NAME, OPAQUE_TYPE };
static inline uint32_t opaque_opcode(const Op *op) {
  return (uint32_t)prop(op, OPAQUE_OPCODE)->value;
}

const Type *type_opaque(uint32_t opcode, const Attr *arguments, Attrs decorations);
static inline uint32_t opaque_type_opcode(const Type *type) { return type->tag; }
static inline const Attr *opaque_type_arguments(const Type *type) { return type->attrs.data[0]; }
/* As those of a whole struct. */
static inline Attrs opaque_type_decorations(const Type *type) {
  return DROP(Attrs, type->attrs, 1);
}

static inline bool is_extended_opcode(uint32_t opcode) {
  return opcode == SpvOpExtInst || opcode == SpvOpExtInstWithForwardRefsKHR;
}
static inline bool is_variable_opcode(uint32_t opcode) {
  return opcode == SpvOpVariable || opcode == SpvOpUntypedVariableKHR;
}
/* OpExpectKHR, whose result is its first operand. */
static inline bool is_expectation(const Op *op) {
  return opaque_opcode(op) == SpvOpExpectKHR && op->noperands && op->nresults &&
         operand_type(op, 0) == result_type(op, 0);
}
/* For such a global instruction: a pointer to its data, which is bytes if nothing else is known. */
const Type *opaque_variable_type(const Op *variable);
/* Whether the instructions of this extended set can change no result. */
bool is_non_semantic_set(Str name);
bool is_non_semantic(const Op *op);
/* Erases them all, which frees the symbols that debug information refers to. */
void erase_non_semantic_ops(Op *module);

/* Steps through the operands of an instruction. Which come next can depend on those before. */
typedef struct OperandWalk {
  const char *rest, *parameters; /* the instruction's letters, and those of an enumerant */
  const EnumDef *mask;
  uint32_t bits; /* of the mask, whose parameters are still to come */
  const Attr *previous;
  bool is_optional; /* the latest letter */
} OperandWalk;

OperandWalk walk_operands(uint32_t opcode);
/* A letter of SpvInstruction's `operands`, or 0 at the end. */
char next_operand(OperandWalk *walk);
/* Tells the walk what the latest operand was. */
void note_operand(OperandWalk *walk, char letter, const Attr *argument);
/* NULL unless the letter stands for an enumerant. */
static inline const EnumDef *operand_enumeration(char letter) {
  return letter < 'a' ? spirv_operand_enums[letter - 'A'] : NULL;
}

/* The opcode of the instruction that continues this one where 65,535 words are too few, or 0. */
uint32_t continuing_opcode(uint32_t opcode);

/* Why the arguments do not fit the instruction and that many operands; empty if they do. */
Str fault_in_arguments(uint32_t opcode, const Attr *arguments, size_t operand_count);
