/* Opaque ops and types, written by the grammar. */
#include "binary/writer.h"
#include "ir/symbol.h"

/* An instruction whose arguments are being turned into words. */
typedef struct Encoded {
  uint32_t opcode;
  WordVec words;
  Op *op; /* NULL for a type */
  uint32_t next_operand;
  bool may_refer_ahead;
} Encoded;

/* The id of a global instruction that may not be written yet. */
static Id reserved_id(Writer *w, const Op *symbol) {
  Id id = (Id)map_get_number(&w->reserved_ids, symbol);
  if (!id) map_put_number(&w->reserved_ids, symbol, id = new_id(w));
  return id;
}

static bool is_global_extended(const Op *op) {
  return op_is(op, SPIRV_GLOBAL_INSTRUCTION) && is_extended_opcode(opaque_opcode(op));
}

static Id argument_id(Writer *w, Encoded *to, const Attr *argument) {
  switch (argument->kind) {
  case ATTR_UNIT: return value_id(w, operand(to->op, to->next_operand++));
  case ATTR_TYPE: return type_id(w, argument->type == w->ctx->none ? NULL : argument->type);
  case ATTR_STRING: return string_id(w, argument);
  case ATTR_SYMBOL_REF: break;
  default: return constant_id(w, argument, argument->type);
  }
  const Op *symbol = lookup_symbol_in(w->module, argument);
  return to->may_refer_ahead && is_global_extended(symbol) ? reserved_id(w, symbol)
                                                           : referenced_id(w, argument);
}

/* Returns how many it took: the others are instructions that continue this one. */
static size_t push_arguments(Writer *w, Encoded *to, Attrs arguments) {
  OperandWalk walk = walk_operands(to->opcode);
  size_t count = 0;
  for (; count < arguments.len && arguments.data[count]->kind != ATTR_ARRAY; count++) {
    const Attr *argument = arguments.data[count];
    char letter = next_operand(&walk);
    if (letter == 's')
      push_string(w, &to->words, argument->bytes);
    else if (letter == 'i')
      push_word(w, &to->words,
                *walk.rest == 'x' ? import_id(w, argument) : argument_id(w, to, argument));
    else
      push_word(w, &to->words,
                letter == 'o' ? find_instruction_named(argument->bytes)->opcode
                              : (uint32_t)argument->value);
    note_operand(&walk, letter, argument);
  }
  return count;
}

/* Declares what the arguments need first, so that nothing comes between the instructions. */
static void put_encoded(Writer *w, SectionKind section, Encoded first, const Attr *arguments) {
  size_t taken = push_arguments(w, &first, arguments->attrs);
  Attrs lists = DROP(Attrs, arguments->attrs, taken);
  Encoded *rest = ARENA_NEW(&w->ctx->scratch, Encoded, lists.len);
  for (size_t i = 0; i < lists.len; i++) {
    rest[i].opcode = continuing_opcode(first.opcode);
    push_arguments(w, &rest[i], DROP(Attrs, lists.data[i]->attrs, 1));
  }
  if (first.op && first.op->kind != SPIRV_GLOBAL_INSTRUCTION) write_line(w, section);
  put_words(w, section, first.opcode, first.words);
  for (size_t i = 0; i < lists.len; i++) put_words(w, section, rest[i].opcode, rest[i].words);
}

void declare_opaque_type(Writer *w, const Type *type, Id id) {
  Encoded encoded = {opaque_type_opcode(type)};
  push_word(w, &encoded.words, id);
  write_type_decorations(w, 0, opaque_type_decorations(type));
  put_encoded(w, SECTION_GLOBALS, encoded, opaque_type_arguments(type));
  write_type_decorations(w, id, opaque_type_decorations(type));
}

/* `id` counts only if the instruction has a result. */
static Encoded start_op(Writer *w, Op *op, const Type *type, Id id) {
  const SpvInstruction *instruction = find_instruction(opaque_opcode(op));
  Encoded encoded = {instruction->opcode, .op = op};
  if (instruction->has_result_type)
    push_word(w, &encoded.words, type_id(w, type == w->ctx->none ? NULL : type));
  if (instruction->has_result) push_word(w, &encoded.words, id);
  return encoded;
}

void write_opaque_op(Writer *w, Op *op) {
  Id id = find_instruction(opaque_opcode(op))->has_result ? new_id(w) : 0;
  if (op->nresults) w->values[result(op, 0)->id] = id;
  if (id) write_decorations(w, op, id, op_attrs(op));
  put_encoded(w, is_variable_opcode(opaque_opcode(op)) ? SECTION_FUNCTIONS : SECTION_BODY,
              start_op(w, op, op->nresults ? result_type(op, 0) : NULL, id),
              prop(op, OPAQUE_ARGUMENTS));
}

/* An instruction of a NonSemantic set refers only to what precedes it, even to a function. */
static bool may_refer_ahead(const Op *op) {
  return opaque_opcode(op) == SpvOpExtInstWithForwardRefsKHR ||
         (opaque_opcode(op) == SpvOpExtInst &&
          !str_starts_with(prop(op, OPAQUE_ARGUMENTS)->attrs.data[0]->bytes, "NonSemantic."));
}

static bool must_follow_functions(Writer *w, Op *op) {
  Attrs arguments = prop(op, OPAQUE_ARGUMENTS)->attrs;
  bool follows = false;
  for (size_t i = 0; i < arguments.len && is_global_extended(op) && !may_refer_ahead(op); i++) {
    if (arguments.data[i]->kind != ATTR_SYMBOL_REF) continue;
    referenced_id(w, arguments.data[i]);
    const Op *symbol = lookup_symbol_in(w->module, arguments.data[i]);
    follows |= has_trait(symbol, FUNCTION) || map_get(&w->after_functions, symbol);
  }
  if (follows) map_put(&w->after_functions, op, op);
  return follows;
}

static SectionKind section_of(Writer *w, Op *op) {
  switch (find_instruction(opaque_opcode(op))->place) {
  case PLACE_CAPABILITIES: return SECTION_CAPABILITIES;
  case PLACE_EXTENSIONS: return SECTION_EXTENSIONS;
  case PLACE_MEMORY_MODEL: return SECTION_MEMORY_MODEL;
  case PLACE_ENTRY_POINTS: return SECTION_ENTRY_POINTS;
  case PLACE_MODES: return SECTION_MODES;
  default: return must_follow_functions(w, op) ? SECTION_AFTER_FUNCTIONS : SECTION_GLOBALS;
  }
}

Id write_global_instruction(Writer *w, Op *op) {
  Id id = symbol_name(op) ? reserved_id(w, op) : 0;
  /* Debug information may form a cycle. */
  if (is_global_extended(op)) map_put_number(&w->symbols, op, id);
  Encoded encoded = start_op(w, op, spec_constant_type(op), id);
  encoded.may_refer_ahead = may_refer_ahead(op);
  put_encoded(w, section_of(w, op), encoded, prop(op, OPAQUE_ARGUMENTS));
  return id;
}
