/* Instructions that have no op or type of their own, or do not fit it, read by the grammar. */
#include "binary/reader.h"

bool is_continued(const Reader *r) {
  uint32_t continuing = continuing_opcode(current_opcode(r));
  return continuing && r->at.end < r->word_count && opcode_at(r, r->at.end) == continuing;
}

const Attr *forward_symbol(Reader *r, Entry *entry) {
  uint32_t opcode = entry->definition ? opcode_at(r, entry->definition) : SpvOpNop;
  if (opcode == SpvOpFunction) return symbol_of(r, entry, "spirv_fn_");
  if (is_variable_opcode(opcode)) return symbol_of(r, entry, "spirv_var_");
  if (find_instruction(opcode)->place != PLACE_ANYWHERE)
    read_error(r, "%{} is not declared before its use", entry->id);
  return symbol_of(r, entry, "spirv_id_");
}

/* Only debug information refers to an instruction without a value, so that gets its result late. */
static Value *result_of_void(Reader *r, Entry *entry) {
  Op *old = entry->op;
  OpState state = op_state(old);
  state.types = (Types){&r->ctx->none, 1};
  Op *op = op_create(r->ctx, &state);
  op_insert(op, op_block(old), old);
  op_erase(old);
  define_value(entry, result(op, 0));
  return entry->value;
}

/* `operands` is NULL outside of functions, where there are only symbols. */
static const Attr *read_id_argument(Reader *r, ValueVec *operands) {
  Entry *entry = read_entry(r);
  if (entry->kind == ENTRY_TYPE) return attr_type(entry->type ? entry->type : r->ctx->none);
  if (entry->kind == ENTRY_STRING || entry->kind == ENTRY_IMPORT ||
      (entry->kind == ENTRY_CONSTANT && is_number_attr(entry->attr) && !entry->decorations))
    return entry->attr;
  if (entry->kind == ENTRY_OPAQUE && !entry->type) return entry->symbol;
  if (entry->kind == ENTRY_UNREAD && (!operands || entry->opcode == SpvOpFunction))
    return forward_symbol(r, entry);
  if (!operands) return entry->kind == ENTRY_VARIABLE ? entry->symbol : constant_symbol(r, entry);
  bool is_void = entry->kind == ENTRY_VOID && entry->definition > r->function_start;
  vec_push(&r->ctx->scratch, operands, is_void ? result_of_void(r, entry) : value_of(r, entry));
  return r->ctx->unit;
}

static const Attr *read_argument(Reader *r, char letter, ValueVec *operands) {
  if (letter == 'i') return read_id_argument(r, operands);
  if (letter == 's') return read_string(r);
  uint32_t word = read_word(r);
  if (operand_enumeration(letter)) return cached_enum(r, operand_enumeration(letter), word);
  if (letter == 'x') {
    const Entry *set = entry_of(r, r->words[r->at.next - 2]);
    if (set->kind != ENTRY_IMPORT) read_error(r, "%{} is not an instruction set", set->id);
  }
  if (letter != 'o') return attr_int(r->ctx->i64, word);
  if (opcode_set(word) || !find_instruction(word)) read_error(r, "{} is not a known opcode", word);
  return attr_name(r->ctx, instruction_name(word));
}

static void push_arguments(Reader *r, AttrVec *arguments, ValueVec *operands) {
  OperandWalk walk = walk_operands(current_opcode(r));
  for (char letter; (letter = next_operand(&walk)) && (words_left(r) || !walk.is_optional);) {
    vec_push(&r->ctx->scratch, arguments, read_argument(r, letter, operands));
    note_operand(&walk, letter, vec_last(arguments));
  }
  expect_end(r);
}

/* Ends at the last instruction that continues this one. */
static const Attr *read_global_arguments(Reader *r) {
  uint32_t continuing = continuing_opcode(current_opcode(r));
  AttrVec arguments = {0};
  push_arguments(r, &arguments, NULL);
  while (continuing && r->at.end < r->word_count && opcode_at(r, r->at.end) == continuing) {
    AttrVec more = {0};
    vec_push(&r->ctx->scratch, &more, attr_name(r->ctx, instruction_name(seek(r, r->at.end))));
    push_arguments(r, &more, NULL);
    vec_push(&r->ctx->scratch, &arguments, attr_array(r->ctx, AS(Attrs, more)));
  }
  return attr_array(r->ctx, AS(Attrs, arguments));
}

const Type *read_opaque_type(Reader *r, Entry *entry) {
  uint32_t opcode = seek(r, entry->definition);
  read_word(r);
  Attrs decorations = read_plain_decorations(r, entry);
  for (size_t i = 0; i < decorations.len; i++)
    if (decoration_member(decorations.data[i]) != WHOLE_STRUCT)
      read_error(r, "the spirv dialect has no place for the decorations of these members");
  const Attr *arguments = read_global_arguments(r);
  /* A literal that looks like the id of a type only makes the estimate higher. */
  for (uint32_t at = entry->definition + 2; at < r->at.end; at++) {
    const Entry *part = r->words[at] < r->bound ? r->entries[r->words[at]] : NULL;
    add_weight(r, entry, part && part->kind == ENTRY_TYPE ? part->weight + 1 : 1, 1);
  }
  r->has_unusual_types = true;
  return type_opaque(opcode, arguments, decorations);
}

/* The entry of the instruction's result, or NULL. `*type` is NULL unless that is a value. */
static Entry *read_result(Reader *r, const Type **type) {
  const SpvInstruction *instruction = find_instruction(current_opcode(r));
  *type = instruction->has_result_type ? read_type_or_void(r) : NULL;
  if (*type && is_function(*type)) read_error(r, "expected the type of a value");
  return instruction->has_result ? read_entry(r) : NULL;
}

void read_global_instruction(Reader *r) {
  Context *ctx = r->ctx;
  uint32_t opcode = seek(r, r->at.start);
  Loc loc = r->locates_words ? word_loc(r) : LOC_UNKNOWN;
  const Type *type;
  Entry *entry = read_result(r, &type);
  const Attr *arguments = read_global_arguments(r);
  const char *prefix = is_variable_opcode(opcode) ? "spirv_var_" : "spirv_id_";
  const Attr *name = entry ? symbol_ref_leaf(symbol_of(r, entry, prefix)) : NULL;
  Attrs props = ATTRS(attr_int(ctx->i32, opcode), arguments, name, type ? attr_type(type) : NULL);
  Op *op = op_create(ctx, &(OpState){SPIRV_GLOBAL_INSTRUCTION, .loc = loc, .props = props});
  op_insert(op, r->module_body, NULL);
  if (!entry) return;
  decorate_op(r, entry, op);
  /* A constant that needs a symbol for one use stays a constant for the others. */
  if (entry->kind != ENTRY_UNREAD) return;
  entry->kind = ENTRY_OPAQUE;
  entry->type = type;
}

void read_opaque_instruction(Reader *r, bool ends_block) {
  Context *ctx = r->ctx;
  uint32_t opcode = seek(r, r->at.start);
  SpvPlace place = find_instruction(opcode)->place;
  if (place != PLACE_ANYWHERE && place != PLACE_BLOCKS)
    read_error(r, "this instruction cannot stand inside a block");
  const Type *type;
  Entry *entry = read_result(r, &type);
  AttrVec arguments = {0};
  ValueVec operands = {0};
  push_arguments(r, &arguments, &operands);
  Attrs props = ATTRS(attr_int(ctx->i32, opcode), attr_array(ctx, AS(Attrs, arguments)));
  Op *op = append_op(r, &(OpState){ends_block ? SPIRV_TERMINATOR : SPIRV_INSTRUCTION,
                                   .loc = current_loc(r), .operands = AS(Values, operands),
                                   .types = {&type, type != NULL}, .props = props});
  if (!entry) return;
  decorate_op(r, entry, op);
  if (type) {
    define_value(entry, result(op, 0));
  } else if (find_instruction(opcode)->has_result_type) {
    entry->kind = ENTRY_VOID;
    entry->op = op;
  }
}
