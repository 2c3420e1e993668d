/* Ops as instructions, in the order of words that their declarations give. */
#include "binary/writer.h"
#include "quirks/quirks.h"

static void push_literals(Writer *w, WordVec *words, const Attr *value) {
  if (!attr_is(value, ATTR_ARRAY)) {
    if (value) push_word(w, words, (uint32_t)value->value);
    return;
  }
  for (size_t i = 0; i < value->attrs.len; i++)
    push_word(w, words, (uint32_t)value->attrs.data[i]->value);
}

static void push_memory_access(Writer *w, WordVec *words, Op *op, uint32_t index) {
  const Attr *access = prop(op, index);
  /* One access stands for both of a copy, and before SPIR-V 1.4 there can be no second. */
  if (op->kind == SPIRV_COPY_MEMORY && index == SOURCE_MEMORY_ACCESS &&
      access == prop(op, MEMORY_ACCESS) &&
      prop(op, SOURCE_MEMORY_ALIGNMENT) == prop(op, MEMORY_ALIGNMENT))
    return;
  /* The source's operands can only follow the target's. */
  if (!access && op->kind == SPIRV_COPY_MEMORY && prop(op, SOURCE_MEMORY_ACCESS))
    push_word(w, words, SpvMemoryAccessNone);
  push_literals(w, words, access);
  push_literals(w, words, prop(op, index + 1));
  for (uint32_t bits = access ? enum_value(access) & SCOPED_ACCESS : 0; bits; bits &= bits - 1) {
    const Attr *scope = dict_get(op_attrs(op), MEMORY_SCOPE_NAME);
    if (is_enum_attr(scope, &spirv_scope_enum))
      push_word(w, words, number_id(w, enum_value(scope)));
    else if (!has_quirk(w->ctx, QUIRK_BINARY_MISSING_OPERANDS))
      write_error(
          w, "making a pointer available or visible needs an attribute such as " MEMORY_SCOPE_NAME
             " = #spirv.scope<Device>");
  }
}

static void push_arguments(Writer *w, WordVec *words, Op *op) {
  uint32_t next_operand = 0, next_prop = 0;
  for (const char *letter = spirv_word_order(op_spec(op)); *letter; letter++) {
    switch (*letter) {
    case 'o': push_word(w, words, value_id(w, operand(op, next_operand++))); break;
    case 'l': push_literals(w, words, prop(op, next_prop++)); break;
    case 'c': push_word(w, words, number_id(w, enum_value(prop(op, next_prop++)))); break;
    case 't': push_word(w, words, type_id(w, prop(op, next_prop++)->type)); break;
    default: push_word(w, words, storage_class_of(result_type(op, 0)));
    }
  }
  while (next_operand < op->noperands)
    push_word(w, words, value_id(w, operand(op, next_operand++)));
  for (; next_prop < op_spec(op)->prop_count; next_prop++) {
    if (is_memory_access(&op_spec(op)->props[next_prop]))
      push_memory_access(w, words, op, next_prop++);
    else
      push_literals(w, words, prop(op, next_prop));
  }
}

static Id instruction_set_id(Writer *w, SpvInstructionSet set) {
  if (!w->instruction_sets[set])
    w->instruction_sets[set] = import_id(w, attr_name(w->ctx, spirv_set_names[set]));
  return w->instruction_sets[set];
}

static void push_result(Writer *w, WordVec *words, Op *op) {
  push_word(w, words, type_id(w, op->nresults ? result_type(op, 0) : NULL));
  Id id = new_id(w);
  push_word(w, words, id);
  if (op->nresults) w->values[result(op, 0)->id] = id;
  if (op_attrs(op)) write_decorations(w, op, id, op_attrs(op));
}

static void write_instruction(Writer *w, Op *op, WordVec *words) {
  uint32_t opcode = op_spec(op)->info->opcode;
  if (op->nresults) push_result(w, words, op);
  if (opcode_set(opcode) != SPV_SET_CORE) {
    push_word(w, words, instruction_set_id(w, opcode_set(opcode)));
    push_word(w, words, opcode_number(opcode));
    opcode = SpvOpExtInst;
  }
  push_arguments(w, words, op);
  write_line(w, SECTION_BODY);
  put_words(w, SECTION_BODY, opcode, *words);
}

static void write_call(Writer *w, Op *op, WordVec *words) {
  Id callee = referenced_id(w, prop(op, CALLEE));
  push_result(w, words, op);
  push_word(w, words, callee);
  for (uint32_t i = 0; i < op->noperands; i++) push_word(w, words, value_id(w, operand(op, i)));
  write_line(w, SECTION_BODY);
  put_words(w, SECTION_BODY, SpvOpFunctionCall, *words);
}

/* Variables move to the start of the function, where an initializer takes effect only once. */
static void write_variable(Writer *w, Op *op, WordVec *words) {
  bool stores = op->noperands && w->repetition && !has_quirk(w->ctx, QUIRK_BINARY_VARIABLE_IN_LOOP);
  push_result(w, words, op);
  push_word(w, words, SpvStorageClassFunction);
  Id initializer = op->noperands ? value_id(w, operand(op, 0)) : 0;
  if (initializer && !stores) push_word(w, words, initializer);
  write_line(w, SECTION_FUNCTIONS);
  put_words(w, SECTION_FUNCTIONS, SpvOpVariable, *words);
  if (stores) EMIT(w, SECTION_BODY, SpvOpStore, words->data[1], initializer);
}

static void write_spec_operation(Writer *w, Op *op, WordVec *words) {
  Op *wrapped = op_body(op, 0)->first;
  push_result(w, words, op);
  push_word(w, words, op_spec(wrapped)->info->opcode);
  push_arguments(w, words, wrapped);
  put_words(w, SECTION_GLOBALS, SpvOpSpecConstantOp, *words);
}

static void write_graph_constant(Writer *w, Op *op, WordVec *words) {
  push_result(w, words, op);
  push_arguments(w, words, op);
  put_words(w, SECTION_GLOBALS, SpvOpGraphConstantARM, *words);
}

static void write_graph_outputs(Writer *w, Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++) {
    Id value = value_id(w, operand(op, i)), index = number_id(w, i);
    EMIT(w, SECTION_BODY, SpvOpGraphSetOutputARM, value, index);
  }
}

/* 0 unless the copy only holds the decorations of its operand, and that is still an OpPhi. */
static Id decorated_phi_id(Writer *w, Op *copy) {
  Op *source = defining_op(operand(copy, 0));
  if (!dict_get(op_attrs(copy), DECORATES_PHI_NAME) || (source && !source->nregions)) return 0;
  Id id = value_id(w, operand(copy, 0));
  write_decorations(w, copy, id, op_attrs(copy));
  return id;
}

/* The id of an op that only names something that is declared elsewhere, or else 0. */
static Id declared_id(Writer *w, Op *op) {
  switch (op->kind) {
  case SPIRV_CONSTANT:
    if (UNLIKELY(op_attrs(op)) && is_decorated_constant(op)) return decorated_constant_id(w, op);
    return constant_id(w, prop(op, CONSTANT_VALUE), result_type(op, 0));
  case SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE:
    return replicated_id(w, prop(op, CONSTANT_VALUE), result_type(op, 0));
  case SPIRV_UNDEF:
    return is_decorated_constant(op) ? decorated_constant_id(w, op)
                                     : undef_id(w, result_type(op, 0));
  case SPIRV_COPY_OBJECT: return decorated_phi_id(w, op);
  case SPIRV_ADDRESS_OF:
  case SPIRV_REFERENCE_OF: return referenced_id(w, prop(op, REFERENCED_SYMBOL));
  default: return 0;
  }
}

static bool has_only_operands(const Op *op) {
  const OpInfo *info = op_spec(op)->info;
  bool has_more = op_attrs(op) || info->data || info->flags & SPIRV_OWN_READER || op->nregions;
  for (uint32_t i = 0; i < op_spec(op)->prop_count; i++) has_more |= prop(op, i) != NULL;
  return !has_more && op_dialect(op) == DIALECT_SPIRV && info->opcode;
}

/* What most ops are. Looking up an operand writes nothing to the function. */
static void write_with_only_operands(Writer *w, Op *op) {
  uint32_t opcode = op_spec(op)->info->opcode, start[4], count = 0;
  if (op->nresults) {
    start[count++] = type_id(w, result_type(op, 0));
    start[count++] = w->values[result(op, 0)->id] = new_id(w);
  }
  if (opcode_set(opcode) != SPV_SET_CORE) {
    start[count++] = instruction_set_id(w, opcode_set(opcode));
    start[count++] = opcode_number(opcode);
    opcode = SpvOpExtInst;
  }
  write_line(w, SECTION_BODY);
  uint32_t *to = add_instruction(w, SECTION_BODY, opcode, count + op->noperands);
  for (uint32_t i = 0; i < count; i++) *to++ = start[i];
  for (uint32_t i = 0; i < op->noperands; i++) *to++ = value_id(w, operand(op, i));
}

/* The place of the id of an op that its one attribute says all about, or NULL. */
static Id *known_id(Writer *w, const Op *op) {
  bool is_known =
      op->kind == SPIRV_ADDRESS_OF || (op->kind == SPIRV_CONSTANT && !op_attrs(op) &&
                                       prop(op, CONSTANT_VALUE)->type == result_type(op, 0));
  return is_known && op_props(op)[0]->id < w->attr_count ? &w->attr_ids[op_props(op)[0]->id] : NULL;
}

static void write_other_op(Writer *w, Op *op) {
  Id declared = declared_id(w, op);
  if (declared) w->values[result(op, 0)->id] = declared;
  if (declared || w->failed) return;
  WordVec words = WORDS_ON_STACK;
  switch (op->kind) {
  case SPIRV_INSTRUCTION:
    if (dict_get(op_attrs(op), ENDS_FUNCTION_NAME) && is_non_semantic(op) && !op->nresults)
      vec_push(&w->arena, &w->after_last_block, op);
    else
      write_opaque_op(w, op);
    break;
  case SPIRV_TERMINATOR: write_opaque_op(w, op); break;
  case SPIRV_FUNCTION_CALL: write_call(w, op, &words); break;
  case SPIRV_VARIABLE: write_variable(w, op, &words); break;
  case SPIRV_SPEC_CONSTANT_OPERATION: write_spec_operation(w, op, &words); break;
  case SPIRV_ARM_GRAPH_CONSTANT: write_graph_constant(w, op, &words); break;
  case SPIRV_ARM_GRAPH_OUTPUTS: write_graph_outputs(w, op); break;
  default:
    if (op_dialect(op) == DIALECT_SPIRV && op_spec(op)->info->opcode && !op->nregions)
      write_instruction(w, op, &words);
    else
      write_error(w, "unhandled operation serialization: '{}' is not a SPIR-V instruction", op);
  }
}

void write_op(Writer *w, Op *op) {
  Id *known = known_id(w, op);
  if (known && !*known) *known = declared_id(w, op);
  if (known)
    w->values[result(op, 0)->id] = *known;
  else if (has_only_operands(op))
    write_with_only_operands(w, op);
  else
    write_other_op(w, op);
}
