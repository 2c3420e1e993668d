/* Instructions as ops, in the order of words that their declarations give. */
#include "binary/reader.h"

Op *append_op(Reader *r, const OpState *state) {
  Op *op = op_create(r->ctx, state);
  op_insert(op, r->block, NULL);
  return op;
}

const OpSpec *spec_for_opcode(Reader *r, uint32_t opcode) {
  OpKind kind = LIKELY(opcode < COUNT_OF(r->common_kinds))
                    ? r->common_kinds[opcode]
                    : (OpKind)(uintptr_t)map_find(&r->other_kinds, opcode);
  return kind ? spec_of(r->ctx, kind) : NULL;
}

/* An op that is being put together. */
typedef struct Decoded {
  const OpSpec *spec;
  const Type *type; /* of the result, or NULL */
  ValueVec operands;
  const Attr *props[MAX_PROPS], *attrs;
} Decoded;

/* ---- Signedness: SPIR-V mixes it freely, where the dialect wants equal types ---- */

static bool differ_in_sign(const Type *a, const Type *b) {
  const Type *x = element_or_self(a), *y = element_or_self(b);
  return x != y && is_integer(x) && is_integer(y) && x->width == y->width &&
         with_element(a, y) == b;
}

static Value *cast_to(Reader *r, Value *value, const Type *type) {
  if (!type || !differ_in_sign(value->type, type)) return value;
  OpState cast = {SPIRV_BITCAST, .loc = current_loc(r), .operands = VALUES(value),
                  .types = TYPES(type)};
  return result(append_op(r, &cast), 0);
}

/* `type`, but signless if the group takes no signed integers. */
static const Type *accepted_type(const Group *group, const Type *type) {
  const Type *element = element_or_self(type);
  const TypeConstraint *constraint = group->constraint;
  if (!is_signed(element) || !constraint ||
      (group->only ? group->only == type : !constraint->holds || constraint->holds(type)))
    return type;
  return with_element(type, type_int(type->ctx, element->width));
}

static void cast_operand(Reader *r, Decoded *op, size_t index, const Type *type) {
  op->operands.data[index] = cast_to(r, op->operands.data[index], type);
}

static void satisfy_relation(Reader *r, Decoded *op, const Relation *relation) {
  const Type *shared = NULL;
  for (size_t i = 0; i < relation->count; i++) {
    Member member = relation->members[i];
    if (member.part == PART_RESULT) shared = op->type;
    if (member.part == PART_OPERAND && !shared && member.index < op->operands.len)
      shared = op->operands.data[member.index]->type;
  }
  for (size_t i = 0; i < relation->count; i++)
    if (relation->members[i].part == PART_OPERAND && relation->members[i].index < op->operands.len)
      cast_operand(r, op, relation->members[i].index, shared);
}

static void match_signedness(Reader *r, Decoded *op) {
  const OpSpec *spec = op->spec;
  bool has_signed = op->type && is_signed(element_or_self(op->type));
  for (uint32_t i = 0; i < op->operands.len; i++)
    has_signed |= is_signed(element_or_self(op->operands.data[i]->type));
  if (!has_signed) return;
  if (op->type) op->type = accepted_type(&spec->results.data[0], op->type);
  for (uint32_t i = 0; i < MIN(op->operands.len, spec->operands.len); i++) {
    if (spec->traits & (SAME_TYPE | SAME_OPERAND_TYPES))
      cast_operand(r, op, i, spec->traits & SAME_TYPE ? op->type : op->operands.data[0]->type);
    else
      cast_operand(r, op, i, accepted_type(&spec->operands.data[i], op->operands.data[i]->type));
  }
  for (size_t i = 0; i < spec->relation_count; i++)
    if (!spec->relations[i].rule) satisfy_relation(r, op, &spec->relations[i]);
}

/* ---- Operands and properties ---- */

static void read_operand(Reader *r, Decoded *op) {
  vec_push(&r->ctx->scratch, &op->operands, read_value(r));
}

static void read_literal_prop(Reader *r, Decoded *op, size_t index) {
  const Prop *declared = &op->spec->props[index];
  if (declared->optional && !words_left(r)) return;
  const EnumDef *def = declared->constraint->enumeration;
  if (def)
    op->props[index] = cached_enum(r, def, read_word(r));
  else
    op->props[index] = declared->value_type == r->ctx->i32 ? attr_int(r->ctx->i32, read_word(r))
                                                           : read_literals(r);
}

static void read_memory_access(Reader *r, Decoded *op, size_t index) {
  read_literal_prop(r, op, index);
  uint32_t access = op->props[index] ? enum_value(op->props[index]) : 0;
  if (access & SpvMemoryAccessAligned) op->props[index + 1] = attr_int(r->ctx->i32, read_word(r));
  for (uint32_t bits = access & SCOPED_ACCESS; bits && words_left(r); bits &= bits - 1) {
    const Attr *scope = cached_enum(r, &spirv_scope_enum, read_constant_number(r));
    if (op->attrs && dict_get(op->attrs, MEMORY_SCOPE_NAME) != scope)
      read_error(r, "the spirv dialect holds only one memory scope");
    op->attrs = dict_with(r->ctx, NULL, str(MEMORY_SCOPE_NAME), scope);
  }
}

static void read_arguments(Reader *r, Decoded *op) {
  const OpSpec *spec = op->spec;
  size_t next_prop = 0;
  for (const char *letter = spirv_word_order(spec); *letter; letter++) {
    if (*letter == 'o')
      read_operand(r, op);
    else if (*letter == 'l')
      read_literal_prop(r, op, next_prop);
    else if (*letter == 'c')
      op->props[next_prop] =
          cached_enum(r, spec->props[next_prop].constraint->enumeration, read_constant_number(r));
    else if (*letter == 't')
      op->props[next_prop] = attr_type(read_type(r));
    else
      read_word(r);
    next_prop += *letter != 'o' && *letter != 's';
  }
  for (size_t group = op->operands.len; group < spec->operands.len; group++) {
    Arity arity = spec->operands.data[group].arity;
    if (arity == EXACTLY_ONE || (arity == OPTIONAL && words_left(r))) read_operand(r, op);
    while (arity == VARIADIC && words_left(r)) read_operand(r, op);
  }
  for (; next_prop < spec->prop_count; next_prop++) {
    if (is_memory_access(&spec->props[next_prop]))
      read_memory_access(r, op, next_prop++);
    else
      read_literal_prop(r, op, next_prop);
  }
  expect_end(r);
}

static Op *build_decoded(Reader *r, const Decoded *op) {
  return append_op(r, &(OpState){.spec = op->spec,
                                 .loc = current_loc(r),
                                 .operands = AS(Values, op->operands),
                                 .types = {&op->type, op->type != NULL},
                                 .props = {op->props, op->spec->prop_count},
                                 .attrs = op->attrs});
}

/* ---- Uses of what is declared outside of functions ---- */

static Value *build_use(Reader *r, OpKind kind, const Type *type, const Attr *value) {
  Loc loc = r->locates_words ? word_loc(r) : LOC_UNKNOWN;
  return result(append_op(r, &(OpState){kind, .loc = loc, .types = {&type, 1},
                                        .props = {&value, value != NULL}}),
                0);
}

static bool is_constant_like(const Value *value) {
  Op *op = defining_op(value);
  return op_is(op, SPIRV_CONSTANT) || op_is(op, SPIRV_REFERENCE_OF) ||
         op_is(op, SPIRV_SPEC_CONSTANT_OPERATION);
}

static Value *wrap_operation(Reader *r, Op *op) {
  Op *wrapper = append_op(
      r, &(OpState){SPIRV_SPEC_CONSTANT_OPERATION, .loc = op->loc, .types = result_types(op)});
  Block *body = block_create(r->ctx);
  block_insert(body, op_region(wrapper, 0), NULL);
  op_unlink(op);
  op_insert(op, body, NULL);
  op_insert(op_create(r->ctx, &(OpState){SPIRV_YIELD, .loc = op->loc, .operands = results_of(op)}),
            body, NULL);
  return result(wrapper, 0);
}

/* What spirv.SpecConstantOperation cannot wrap is computed by ordinary ops. */
static Value *expand_operation(Reader *r, Entry *entry) {
  enum { MAX_REPEATED_EXPANSIONS = 64 };
  if (!r->depth) {
    r->expansions = 0;
    r->expanded = (Map){&r->ctx->scratch};
  }
  Value *earlier = ++r->expansions > MAX_REPEATED_EXPANSIONS ? map_get(&r->expanded, entry) : NULL;
  if (earlier) return earlier;
  Place saved = r->at;
  seek(r, entry->definition);
  r->at.next += 2;
  Decoded decoded = {spec_for_opcode(r, read_word(r)), entry->type};
  r->depth++;
  read_arguments(r, &decoded);
  r->depth--;
  match_signedness(r, &decoded);
  Op *op = build_decoded(r, &decoded);
  bool can_wrap = spirv_has_flag(op->spec, SPIRV_IN_SPEC_CONSTANT_OP);
  for (uint32_t i = 0; i < op->noperands; i++) can_wrap &= is_constant_like(operand(op, i));
  Value *value = cast_to(r, can_wrap ? wrap_operation(r, op) : result(op, 0), entry->type);
  map_put(&r->expanded, entry, value);
  r->at = saved;
  return value;
}

Value *value_of(Reader *r, Entry *entry) {
  switch (entry->kind) {
  case ENTRY_VALUE:
    if (entry->definition < r->function_start)
      read_error(r, "%{} belongs to another function", entry->id);
    return entry->value;
  case ENTRY_CONSTANT: return build_use(r, SPIRV_CONSTANT, entry->type, entry->attr);
  case ENTRY_REPLICATED:
    return build_use(r, SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE, entry->type, entry->attr);
  case ENTRY_GRAPH_CONSTANT:
    return build_use(r, SPIRV_ARM_GRAPH_CONSTANT, entry->type, entry->attr);
  case ENTRY_UNDEF: return build_use(r, SPIRV_UNDEF, entry->type, NULL);
  case ENTRY_SPEC_CONSTANT: return build_use(r, SPIRV_REFERENCE_OF, entry->type, entry->symbol);
  case ENTRY_VARIABLE: return build_use(r, SPIRV_ADDRESS_OF, entry->type, entry->symbol);
  case ENTRY_SPEC_OPERATION: return expand_operation(r, entry);
  default: read_error(r, "%{} is no value that was defined earlier", entry->id);
  }
}

/* ---- Instructions ---- */

static uint32_t read_extended_opcode(Reader *r) {
  const Entry *set = read_entry(r);
  uint32_t number = read_word(r);
  if (set->kind != ENTRY_IMPORT) read_error(r, "%{} is no instruction set", set->id);
  if (set->weight > SPV_SET_CL || number > 0xffff)
    read_error(r, "the spirv dialect has no op for instruction {} of {}", number, set->attr);
  return (uint32_t)set->weight << 16 | number;
}

static const Attr *read_callee(Reader *r) {
  Entry *callee = read_entry(r);
  if (!callee->definition || opcode_at(r, callee->definition) != SpvOpFunction)
    read_error(r, "%{} is no function", callee->id);
  return symbol_of(r, callee, "spirv_fn_");
}

/* Returns an initializer that spirv.Variable cannot take, for a store. */
static Value *read_variable_arguments(Reader *r, Decoded *op) {
  op->props[0] = cached_enum(r, &spirv_storage_class_enum, read_word(r));
  Entry *initializer = words_left(r) ? read_entry(r) : NULL;
  expect_end(r);
  if (!initializer) return NULL;
  Value *value = value_of(r, initializer);
  if (initializer->kind == ENTRY_SPEC_OPERATION || initializer->kind == ENTRY_UNDEF) return value;
  vec_push(&r->ctx->scratch, &op->operands, value);
  return NULL;
}

/* Distinct types of a binary can be one type here, which leaves a cast with nothing to do. */
static bool changes_nothing(const Decoded *op) {
  OpKind kind = op->spec->kind;
  return (kind == SPIRV_BITCAST || kind == SPIRV_COPY_LOGICAL || kind == SPIRV_COPY_OBJECT) &&
         op->operands.data[0]->type == op->type;
}

void read_instruction(Reader *r) {
  uint32_t opcode = current_opcode(r);
  if (opcode == SpvOpUndef && read_constant_declaration(r)) return;
  Decoded op = {spec_for_opcode(r, opcode)};
  Entry *entry = NULL;
  if (opcode == SpvOpExtInst || (op.spec && op.spec->results.len)) {
    op.type = read_type_or_void(r);
    entry = read_entry(r);
  }
  if (opcode == SpvOpExtInst) op.spec = spec_for_opcode(r, opcode = read_extended_opcode(r));
  if (!op.spec)
    read_error(r, "the spirv dialect has no op for {} inside a block", instruction_name(opcode));
  if (entry && (op.type ? is_function(op.type) : opcode != SpvOpFunctionCall))
    read_error(r, "expected the type of a value");
  const Type *declared_type = op.type;
  Value *stored = NULL;
  if (opcode == SpvOpVariable) {
    stored = read_variable_arguments(r, &op);
  } else if (opcode == SpvOpFunctionCall) {
    op.props[0] = read_callee(r);
    while (words_left(r)) read_operand(r, &op);
  } else {
    read_arguments(r, &op);
    match_signedness(r, &op);
  }
  if (entry && changes_nothing(&op)) {
    if (!entry->decorations) {
      define_value(entry, op.operands.data[0]);
      return;
    }
    op.spec = spec_of(r->ctx, SPIRV_COPY_OBJECT);
  }
  Op *built = build_decoded(r, &op);
  if (op.type) define_value(entry, cast_to(r, result(built, 0), declared_type));
  if (entry && entry->decorations) decorate_op(r, entry, built);
  if (stored)
    append_op(r, &(OpState){SPIRV_STORE, .loc = built->loc,
                            .operands = VALUES(result(built, 0), stored)});
}
