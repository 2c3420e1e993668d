/* The arguments of opaque ops and types, as the grammar describes them. */
#include "dialect/spirv/opaque.h"

#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/needs.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"

const Type *type_opaque(uint32_t opcode, const Attr *arguments, Attrs decorations) {
  Context *ctx = arguments->ctx;
  AttrVec parts = {0};
  vec_push(&ctx->scratch, &parts, arguments);
  for (size_t i = 0; i < decorations.len; i++) vec_push(&ctx->scratch, &parts, decorations.data[i]);
  return type_intern(ctx, &(Type){SPIRV_TYPE_OPAQUE, .tag = opcode, .attrs = AS(Attrs, parts)});
}

uint32_t continuing_opcode(uint32_t opcode) {
  switch (opcode) {
  case SpvOpTypeStruct: return SpvOpTypeStructContinuedINTEL;
  case SpvOpConstantComposite: return SpvOpConstantCompositeContinuedINTEL;
  case SpvOpSpecConstantComposite: return SpvOpSpecConstantCompositeContinuedINTEL;
  default: return 0;
  }
}

const Type *opaque_variable_type(const Op *variable) {
  enum { STORAGE_CLASS, DATA_TYPE };
  const Type *own = spec_constant_type(variable);
  if (own && is_pointer(own)) return own;
  Attrs arguments = prop(variable, OPAQUE_ARGUMENTS)->attrs;
  bool has_type = arguments.len > DATA_TYPE && arguments.data[DATA_TYPE]->kind == ATTR_TYPE;
  return type_pointer(has_type ? arguments.data[DATA_TYPE]->type
                               : type_runtime_array(op_context(variable)->i8, 1),
                      enum_value(arguments.data[STORAGE_CLASS]));
}

/* ---- Instructions without a meaning ---- */

bool is_non_semantic_set(Str name) {
  SpvInstructionSet set = instruction_set_named(name);
  return str_starts_with(name, "NonSemantic.") || set == SPV_SET_DEBUG_INFO ||
         set == SPV_SET_CL_DEBUG_INFO;
}

bool is_non_semantic(const Op *op) {
  return is_opaque_op(op) && is_extended_opcode(opaque_opcode(op)) &&
         is_non_semantic_set(prop(op, OPAQUE_ARGUMENTS)->attrs.data[0]->bytes);
}

void erase_non_semantic_ops(Op *module) {
  OpVec all = {0};
  FOR_EACH_NESTED_OP (op, module)
    if (is_non_semantic(op) && (!op->nresults || result_type(op, 0) == op_context(op)->none))
      vec_push(NULL, &all, op);
  while (all.len) {
    Op *op = vec_pop(&all);
    if (!op_is_used(op)) op_erase(op);
  }
  vec_free(&all);
}

/* ---- The walk ---- */

static const char *letters_of(const SpvInstruction *instruction) {
  return &spirv_operand_letters[instruction->operands];
}

OperandWalk walk_operands(uint32_t opcode) {
  return (OperandWalk){letters_of(find_instruction(opcode)), ""};
}

char next_operand(OperandWalk *walk) {
  for (; !*walk->parameters && walk->bits; walk->bits &= walk->bits - 1)
    walk->parameters = find_enumerant(walk->mask, walk->bits & -walk->bits)->parameters;
  const char **letters = *walk->parameters ? &walk->parameters : &walk->rest, *at = *letters;
  if (!*at) return 0;
  walk->is_optional = at[1] == '?' || at[1] == '*';
  if (at[1] != '*') *letters += 1 + walk->is_optional;
  return *at;
}

/* The instruction of an extended set that the operands so far name; NULL if it is not known. */
static const SpvInstruction *extended_instruction(const Attr *set, const Attr *number) {
  if (!is_string_attr(set) || (uint64_t)number->value > 0xffff) return NULL;
  return find_instruction(instruction_set_named(set->bytes) << 16 | (uint32_t)number->value);
}

void note_operand(OperandWalk *walk, char letter, const Attr *argument) {
  const EnumDef *def = operand_enumeration(letter);
  const SpvInstruction *inner = letter == 'o'   ? find_instruction_named(argument->bytes)
                                : letter == 'x' ? extended_instruction(walk->previous, argument)
                                                : NULL;
  if (inner) walk->rest = letters_of(inner);
  if (def && def->separator) {
    walk->mask = def;
    walk->bits = enum_value(argument);
  } else if (def) {
    walk->parameters = find_enumerant(def, enum_value(argument))->parameters;
  }
  walk->previous = argument;
}

/* ---- Checks ---- */

static bool is_id_argument(const Attr *argument) {
  const Type *type = argument->type;
  if (argument->kind == ATTR_TYPE)
    return is_spirv_type(type) || is_function(type) || type->kind == TYPE_NONE;
  if (is_number_attr(argument)) return is_spirv_scalar(type);
  return argument->kind == ATTR_UNIT || argument->kind == ATTR_STRING ||
         (argument->kind == ATTR_SYMBOL_REF && argument->attrs.len == 1);
}

/* What the argument should be; NULL if it is. */
static const char *unmet_expectation(const OperandWalk *walk, char letter, const Attr *argument) {
  const EnumDef *def = operand_enumeration(letter);
  if (def) return is_enum_attr(argument, def) ? NULL : def->mnemonic;
  if (letter == 's') return is_string_attr(argument) ? NULL : "string";
  if (letter == 'i')
    return is_id_argument(argument) ? NULL : "value, type, symbol, scalar or string";
  if (letter == 'o') {
    const SpvInstruction *named =
        is_string_attr(argument) ? find_instruction_named(argument->bytes) : NULL;
    return named && !opcode_set(named->opcode) ? NULL : "name of an instruction";
  }
  if (letter == 'x' && !is_string_attr(walk->previous)) return "number after the name of a set";
  bool is_word = is_int_attr(argument) && argument->type->width <= 64 &&
                 argument->value >= INT32_MIN && argument->value <= UINT32_MAX;
  return is_word ? NULL : "32-bit integer";
}

static Str fault_in_list(Context *ctx, uint32_t opcode, Attrs arguments, size_t *operands) {
  OperandWalk walk = walk_operands(opcode);
  for (size_t i = 0; i < arguments.len; i++) {
    char letter = next_operand(&walk);
    if (!letter) return format_text(ctx, "{} takes only {} arguments", instruction_name(opcode), i);
    const char *expected = unmet_expectation(&walk, letter, arguments.data[i]);
    if (expected)
      return format_text(ctx, "argument #{} of {} must be a {}, but got {}", i,
                         instruction_name(opcode), expected, arguments.data[i]);
    note_operand(&walk, letter, arguments.data[i]);
    *operands += arguments.data[i]->kind == ATTR_UNIT;
  }
  if (!next_operand(&walk) || walk.is_optional) return (Str){0};
  return format_text(ctx, "{} takes more than {} arguments", instruction_name(opcode),
                     arguments.len);
}

static bool continues(uint32_t opcode, const Attr *argument) {
  return continuing_opcode(opcode) && argument->kind == ATTR_ARRAY && argument->attrs.len &&
         argument->attrs.data[0] ==
             attr_name(argument->ctx, instruction_name(continuing_opcode(opcode)));
}

Str fault_in_arguments(uint32_t opcode, const Attr *arguments, size_t operand_count) {
  Context *ctx = arguments->ctx;
  Attrs own = arguments->attrs;
  size_t operands = 0;
  Str fault = {0};
  for (; !fault.len && own.len && continues(opcode, own.data[own.len - 1]); own.len--)
    fault = fault_in_list(ctx, continuing_opcode(opcode),
                          DROP(Attrs, own.data[own.len - 1]->attrs, 1), &operands);
  if (!fault.len) fault = fault_in_list(ctx, opcode, own, &operands);
  if (fault.len || operands == operand_count) return fault;
  return format_text(ctx, "the arguments have places for {} operands, not for {}", operands,
                     operand_count);
}

static bool verify_place(Op *op, const SpvInstruction *instruction) {
  bool is_global = op->kind == SPIRV_GLOBAL_INSTRUCTION;
  const char *name = instruction_name(instruction->opcode);
  if (instruction->place == PLACE_STRUCTURE || instruction->place == PLACE_TYPES ||
      opcode_set(instruction->opcode))
    return op_error(op, "cannot stand for {}, which the dialect has another form for", name);
  if (is_global && instruction->place == PLACE_BLOCKS)
    return op_error(op, "cannot stand for {}, which belongs inside a function", name);
  if (is_global) return verify_in_module(op);
  if (instruction->place != PLACE_ANYWHERE && instruction->place != PLACE_BLOCKS)
    return op_error(op, "cannot stand for {}, which belongs outside of functions", name);
  return verify_in_function(op);
}

static bool verify_result(Op *op, const SpvInstruction *instruction) {
  bool is_global = op->kind == SPIRV_GLOBAL_INSTRUCTION;
  const char *name = instruction_name(instruction->opcode);
  if (is_global && !prop(op, OPAQUE_NAME) != !instruction->has_result)
    return op_error(op, "must have {} name for {}", instruction->has_result ? "a" : "no", name);
  bool has_type = is_global ? prop(op, OPAQUE_TYPE) != NULL : op->nresults;
  if (has_type && !instruction->has_result_type)
    return op_error(op, "must have no result type for {}", name);
  return op->kind != SPIRV_TERMINATOR || !instruction->has_result ||
         op_error(op, "cannot end a block with {}", name);
}

bool verify_opaque_op(Op *op) {
  const SpvInstruction *instruction = find_instruction(opaque_opcode(op));
  if (!instruction) return op_error(op, "has the unknown opcode {}", opaque_opcode(op));
  if (!verify_place(op, instruction) || !verify_result(op, instruction)) return false;
  const Attr *arguments = prop(op, OPAQUE_ARGUMENTS);
  Str fault = fault_in_arguments(instruction->opcode, arguments, op->noperands);
  if (fault.len) return op_error(op, "{}", fault);
  for (size_t i = 0; i < arguments->attrs.len; i++) {
    const Attr *argument = arguments->attrs.data[i];
    if (argument->kind == ATTR_SYMBOL_REF && !lookup_symbol(op, argument))
      return op_error(op, "refers to {}, which the module does not have", argument);
  }
  return true;
}

/* ---- Requirements ---- */

void add_instruction_needs(NeedsVec *needs, uint32_t opcode, const Attr *arguments) {
  static const Needs non_semantic = NEEDS_EXTENSION(SPV_KHR_non_semantic_info);
  Context *ctx = arguments->ctx;
  Attrs all = arguments->attrs;
  add_needs(ctx, needs, instruction_needs(opcode));
  for (size_t i = 0; i < all.len; i++)
    if (all.data[i]->kind == ATTR_ENUM) add_enum_attr_needs(needs, all.data[i]);
  if (!is_extended_opcode(opcode)) return;
  const SpvInstruction *extended = extended_instruction(all.data[0], all.data[1]);
  if (extended) add_needs(ctx, needs, &spirv_needs[extended->needs]);
  if (str_starts_with(all.data[0]->bytes, "NonSemantic.")) add_needs(ctx, needs, &non_semantic);
}
