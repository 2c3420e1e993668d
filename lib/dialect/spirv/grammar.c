#include "dialect/spirv/grammar.h"

const SpvInstruction *find_instruction(uint32_t opcode) {
  size_t low = 0, high = spirv_instruction_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (spirv_instructions[middle].opcode == opcode) return &spirv_instructions[middle];
    if (spirv_instructions[middle].opcode < opcode)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

const SpvInstruction *find_instruction_named(Str name) {
  size_t low = 0, high = spirv_instruction_count;
  while (low < high) {
    size_t middle = (low + high) / 2;
    const SpvInstruction *instruction = &spirv_instructions[spirv_instructions_by_name[middle]];
    int order = str_compare(str(&spirv_instruction_names[instruction->name]), name);
    if (!order) return instruction;
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

SpvInstructionSet instruction_set_named(Str name) {
  SpvInstructionSet set = SPV_SET_GL;
  while (set != SPV_SET_OTHER && !str_is(name, spirv_set_names[set])) set++;
  return set;
}

const SpvEnumerant *find_enumerant(const EnumDef *def, uint32_t value) {
  static const SpvEnumerant plain = {0};
  const SpvEnumDetails *details = spirv_enum_details;
  while (details->def && details->def != def) details++;
  for (size_t i = 0; i < def->count; i++)
    if (def->cases[i].value == value) return details->def ? &details->enumerants[i] : &plain;
  return NULL;
}

const char *instruction_name(uint32_t opcode) {
  const SpvInstruction *instruction = find_instruction(opcode);
  return instruction ? &spirv_instruction_names[instruction->name] : "an unknown instruction";
}

const Needs *instruction_needs(uint32_t opcode) {
  const SpvInstruction *instruction = find_instruction(opcode);
  return &spirv_needs[instruction ? instruction->needs : 0];
}

const Needs *enumerant_needs(const EnumDef *def, uint32_t value) {
  const SpvEnumerant *enumerant = find_enumerant(def, value);
  return &spirv_needs[enumerant ? enumerant->needs : 0];
}
