/* Instructions as ops, in the order of words that their declarations give. One that does not fit
 * its op is read again, as an opaque one. */
#include "binary/reader.h"
#include "ir/verify.h"

Op *append_op(Reader *r, const OpState *state) {
  Op *op = op_create(r->ctx, state);
  op_insert(op, r->block, NULL);
  return op;
}

static inline Op *append_like(Reader *r, const Prototype *prototype, Loc loc,
                              Value *const *operands) {
  Op *op = op_from_prototype(prototype, loc, operands, NULL);
  op_insert(op, r->block, NULL);
  return op;
}

const OpSpec *spec_for_opcode(Reader *r, uint32_t opcode) {
  OpKind kind = kind_for_opcode(r, opcode);
  return kind ? spec_of(r->ctx, kind) : NULL;
}

/* An op that is being put together. */
typedef struct Decoded {
  const OpSpec *spec;
  const Type *type; /* of the result, or NULL */
  ValueVec operands;
  const Attr *props[MAX_PROPS], *attrs;
  bool misfits;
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
  if (LIKELY(words_left(r)))
    vec_push(&r->ctx->scratch, &op->operands, read_value(r));
  else
    op->misfits = true;
}

/* An enumerant that the binary has as the id of a constant, which it may also specialize. */
static const Attr *read_constant_enum(Reader *r, Decoded *op, const EnumDef *def) {
  op->misfits |= !is_constant_number(r, r->at.next);
  if (op->misfits) return NULL;
  uint32_t value = read_constant_number(r);
  op->misfits = !enum_is_valid(def, value);
  return op->misfits ? NULL : cached_enum(r, def, value);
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
  op->misfits |= access & (SpvMemoryAccessAliasScopeINTELMask | SpvMemoryAccessNoAliasINTELMask);
  for (uint32_t bits = access & SCOPED_ACCESS; bits; bits &= bits - 1) {
    if (!words_left(r) && has_quirk(r->ctx, QUIRK_BINARY_MISSING_OPERANDS)) return;
    const Attr *scope = read_constant_enum(r, op, &spirv_scope_enum);
    op->misfits |= op->attrs && dict_get(op->attrs, MEMORY_SCOPE_NAME) != scope;
    op->attrs = dict_with(r->ctx, NULL, str(MEMORY_SCOPE_NAME), scope);
  }
}

static void read_arguments(Reader *r, Decoded *op) {
  const OpSpec *spec = op->spec;
  size_t next_prop = 0;
  for (const char *letter = spirv_word_order(spec); *letter && !op->misfits; letter++) {
    if (*letter == 'o')
      read_operand(r, op);
    else if (*letter == 'l')
      read_literal_prop(r, op, next_prop);
    else if (*letter == 'c')
      op->props[next_prop] =
          read_constant_enum(r, op, spec->props[next_prop].constraint->enumeration);
    else if (*letter == 't')
      op->props[next_prop] = attr_type(read_type(r));
    else
      read_word(r);
    next_prop += *letter != 'o' && *letter != 's';
  }
  for (size_t group = op->operands.len; group < spec->operands.len && !op->misfits; group++) {
    Arity arity = spec->operands.data[group].arity;
    if (arity == EXACTLY_ONE || (arity == OPTIONAL && words_left(r))) read_operand(r, op);
    while (arity == VARIADIC && words_left(r)) read_operand(r, op);
  }
  for (; next_prop < spec->prop_count && !op->misfits; next_prop++) {
    if (is_memory_access(&spec->props[next_prop]))
      read_memory_access(r, op, next_prop++);
    else
      read_literal_prop(r, op, next_prop);
  }
  op->misfits |= words_left(r);
}

static Op *build_decoded(Reader *r, const Decoded *op) {
  return append_op(r, &(OpState){.spec = op->spec,
                                 .loc = current_loc(r),
                                 .operands = AS(Values, op->operands),
                                 .types = {&op->type, op->type != NULL},
                                 .props = {op->props, op->spec->prop_count},
                                 .attrs = op->attrs});
}

/* ---- Whether the op can stand for its instruction ---- */

/* For the usual types, the dialect's rules for these are SPIR-V's, so that a fault is an error. */
static bool has_same_rules(uint32_t opcode) {
  switch (opcode) {
  case SpvOpVariable:
  case SpvOpLoad:
  case SpvOpStore:
  case SpvOpAccessChain:
  case SpvOpInBoundsAccessChain:
  case SpvOpVectorShuffle:
  case SpvOpCompositeConstruct:
  case SpvOpCompositeExtract:
  case SpvOpCompositeInsert: return true;
  default:
    return (opcode >= SpvOpSNegate && opcode <= SpvOpFMod) ||
           (opcode >= SpvOpLogicalEqual && opcode <= SpvOpNot && opcode != SpvOpSelect);
  }
}

/* The op is not yet inside its function, which the checks of calls and returns look at. */
static bool fits(Reader *r, Op *op) {
  Context *ctx = r->ctx;
  if (op->kind == SPIRV_UNREACHABLE) return !is_entry_block(op_block(op));
  if (has_trait(op, CALL | RETURN_LIKE) ||
      (!r->has_unusual_types && has_same_rules(op_spec(op)->info->opcode)))
    return true;
  worker_state(ctx)->is_quiet = true;
  bool holds = verify_declared(op) && verify_declared_regions(op);
  worker_state(ctx)->is_quiet = false;
  return holds;
}

static void erase_ops_after(Reader *r, const Op *last) {
  while (r->block->last != last) op_erase(r->block->last);
}

/* ---- Uses of what is declared outside of functions ---- */

static Value *build_use(Reader *r, OpKind kind, const Type *type, const Attr *value) {
  Loc loc = r->locates_words ? word_loc(r) : LOC_UNKNOWN;
  return result(append_op(r, &(OpState){kind, .loc = loc, .types = {&type, 1},
                                        .props = {&value, value != NULL}}),
                0);
}

/* For the uses that are all alike. */
static Value *keep_use(Reader *r, Entry *entry, Value *value) {
  if (!r->locates_words) STORE_SHARED(entry->use, prototype_of(defining_op(value)));
  return value;
}

static Value *build_constant_use(Reader *r, OpKind kind, Entry *entry) {
  Value *value = build_use(r, kind, entry->type, entry->attr);
  if (entry->decorations && !has_quirk(r->ctx, QUIRK_BINARY_CONSTANT_DECORATIONS))
    decorate_op(r, entry, defining_op(value));
  return keep_use(r, entry, value);
}

static Value *build_reference(Reader *r, Entry *entry) {
  return build_use(r, SPIRV_REFERENCE_OF, entry->type, constant_symbol(r, entry));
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

/* NULL if spirv.SpecConstantOperation cannot hold it. */
static Value *build_wrapped(Reader *r, Entry *entry) {
  r->at.next += 2;
  Decoded decoded = {spec_for_opcode(r, read_word(r)), entry->type};
  if (!spirv_has_flag(decoded.spec, SPIRV_IN_SPEC_CONSTANT_OP)) return NULL;
  r->depth++;
  read_arguments(r, &decoded);
  r->depth--;
  if (decoded.misfits) return NULL;
  match_signedness(r, &decoded);
  Op *op = build_decoded(r, &decoded);
  bool can_wrap = decoded.type == entry->type && fits(r, op);
  for (uint32_t i = 0; i < op->noperands; i++) can_wrap &= is_constant_like(operand(op, i));
  return can_wrap ? wrap_operation(r, op) : NULL;
}

static Value *expand_operation(Reader *r, Entry *entry) {
  enum { MAX_EXPANSIONS = 64 };
  if (!r->depth) r->expansions = 0;
  if (entry->symbol || ++r->expansions > MAX_EXPANSIONS) return build_reference(r, entry);
  Place saved = r->at;
  const Op *last = r->block->last;
  seek(r, entry->definition);
  Value *value = build_wrapped(r, entry);
  r->at = saved;
  if (value) return value;
  erase_ops_after(r, last);
  return build_reference(r, entry);
}

Value *value_of(Reader *r, Entry *entry) {
  const Prototype *use = LOAD_SHARED(entry->use);
  if (use) return result(append_like(r, use, LOC_UNKNOWN, NULL), 0);
  switch (entry->kind) {
  case ENTRY_VALUE:
    if (entry->definition < r->function_start)
      read_error(r, "%{} belongs to another function", entry->id);
    return entry->value;
  case ENTRY_CONSTANT: return build_constant_use(r, SPIRV_CONSTANT, entry);
  case ENTRY_REPLICATED:
    if (entry->decorations) return build_reference(r, entry);
    return build_use(r, SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE, entry->type, entry->attr);
  case ENTRY_GRAPH_CONSTANT: return build_constant_use(r, SPIRV_ARM_GRAPH_CONSTANT, entry);
  case ENTRY_UNDEF: return build_constant_use(r, SPIRV_UNDEF, entry);
  case ENTRY_SPEC_CONSTANT:
  case ENTRY_OPAQUE:
    if (!entry->type) read_error(r, "%{} is not a value", entry->id);
    return build_reference(r, entry);
  case ENTRY_VARIABLE:
    return keep_use(r, entry, build_use(r, SPIRV_ADDRESS_OF, entry->type, entry->symbol));
  case ENTRY_SPEC_OPERATION: return expand_operation(r, entry);
  default: read_error(r, "%{} is not a value that was defined earlier", entry->id);
  }
}

/* ---- Instructions ---- */

/* From the set at `offset` and the number after it. OpNop stands for one that can have no op. */
static uint32_t extended_opcode_at(Reader *r, uint32_t offset) {
  if (offset + 2 > r->at.end) return SpvOpNop;
  const Entry *set = entry_of(r, r->words[offset]);
  uint32_t number = r->words[offset + 1];
  return set->kind == ENTRY_IMPORT && number <= 0xffff ? (uint32_t)set->weight << 16 | number
                                                       : SpvOpNop;
}

static const Attr *read_callee(Reader *r) {
  Entry *callee = read_entry(r);
  if (!callee->definition || opcode_at(r, callee->definition) != SpvOpFunction)
    read_error(r, "%{} is not a function", callee->id);
  return symbol_of(r, callee, "spirv_fn_");
}

static void read_variable_arguments(Reader *r, Decoded *op) {
  op->props[VARIABLE_STORAGE_CLASS] = cached_enum(r, &spirv_storage_class_enum, read_word(r));
  Entry *initializer = words_left(r) ? read_entry(r) : NULL;
  expect_end(r);
  if (!initializer || initializer->kind == ENTRY_UNDEF) return;
  vec_push(&r->ctx->scratch, &op->operands,
           initializer->kind == ENTRY_SPEC_OPERATION ? build_reference(r, initializer)
                                                     : value_of(r, initializer));
}

/* The dialect asks for one of the two, where SPIR-V has come to assume the first. */
static void assume_aliasing(Op *variable) {
  const Type *type = result_type(variable, 0);
  if (is_pointer(type) && needs_aliasing_decoration(type) && !op_attr(variable, "restrict_pointer"))
    op_set_attr(variable, str("aliased_pointer"), type->ctx->unit);
}

/* Distinct types of a binary can be one type here, which leaves a cast with nothing to do. */
static bool changes_nothing(const Decoded *op) {
  OpKind kind = op->spec->kind;
  return (kind == SPIRV_BITCAST || kind == SPIRV_COPY_LOGICAL) &&
         op->operands.data[0]->type == op->type;
}

static void read_operands(Reader *r, Decoded *op) {
  if (op->spec->kind == SPIRV_VARIABLE) {
    read_variable_arguments(r, op);
  } else if (op->spec->kind == SPIRV_FUNCTION_CALL) {
    op->props[CALLEE] = read_callee(r);
    while (words_left(r)) read_operand(r, op);
  } else {
    read_arguments(r, op);
    if (!op->misfits) match_signedness(r, op);
  }
}

/* The attribute for this decoration has the name of a load's property. */
static bool has_clashing_decoration(Reader *r, const Entry *entry, const OpSpec *spec) {
  return entry->decorations && find_prop(spec, str("alignment")) >= 0 &&
         has_decoration(r, entry, SpvDecorationAlignment);
}

/* Whether an op with the same types fits too. The checks of the others look at their operands. */
static bool can_repeat(const Op *op) {
  return !op_attrs(op) && !op_spec(op)->info->data && !has_trait(op, TERMINATOR) &&
         (!op_spec(op)->info->verify || op->kind == SPIRV_LOAD || op->kind == SPIRV_STORE);
}

static bool read_own_op(Reader *r, uint32_t opcode) {
  Decoded op = {spec_for_opcode(r, opcode)};
  Entry *entry = NULL;
  if (opcode == SpvOpExtInst || (op.spec && op.spec->results.len)) {
    op.type = read_type_or_void(r);
    entry = read_entry(r);
    if (opcode == SpvOpExtInst) {
      op.spec = op.type ? spec_for_opcode(r, extended_opcode_at(r, r->at.next)) : NULL;
      r->at.next += 2;
    }
    if (op.spec && (op.type ? is_function(op.type) : opcode != SpvOpFunctionCall))
      read_error(r, "expected the type of a value");
  }
  if (!op.spec || (entry && has_clashing_decoration(r, entry, op.spec))) return false;
  const Type *declared_type = op.type;
  uint32_t word_count = words_left(r);
  read_operands(r, &op);
  if (op.misfits) return false;
  if (entry && changes_nothing(&op)) op.spec = spec_of(r->ctx, SPIRV_COPY_OBJECT);
  Op *built = build_decoded(r, &op);
  if (entry && entry->decorations) decorate_op(r, entry, built);
  if (opcode == SpvOpVariable) assume_aliasing(built);
  if (!fits(r, built)) return false;
  if (op.type) define_value(entry, cast_to(r, result(built, 0), declared_type));
  if (word_count == built->noperands && op.type == declared_type && can_repeat(built))
    *latest_of_kind(r, built->kind) = prototype_of(built);
  return true;
}

/* Most instructions are like the latest of their kind but for the values that they use. */
static bool read_like_latest(Reader *r, uint32_t opcode) {
  enum { RESULT_TYPE, RESULT, SET, NUMBER };
  bool is_extended = opcode == SpvOpExtInst;
  if (is_extended) opcode = extended_opcode_at(r, r->at.next + SET);
  const Prototype *latest = *latest_of_kind(r, kind_for_opcode(r, opcode));
  if (!latest || !kind_for_opcode(r, opcode) ||
      words_left(r) != latest->noperands + (is_extended ? NUMBER + 1u : latest->nresults * 2u))
    return false;
  const Entry *type = latest->nresults ? read_entry(r) : NULL;
  Entry *entry = type ? read_entry(r) : NULL;
  if (type && (type->kind != ENTRY_TYPE || type->type != latest->parts[latest->noperands] ||
               entry->decorations))
    return false;
  r->at.next = r->at.end - latest->noperands;
  Value *operands[MAX_PROTOTYPE_OPERANDS];
  for (uint32_t i = 0; i < latest->noperands; i++)
    if ((operands[i] = read_value(r))->type != latest->parts[i]) return false;
  Op *op = append_like(r, latest, current_loc(r), operands);
  if (entry) define_value(entry, result(op, 0));
  return true;
}

void read_instruction(Reader *r, bool ends_block) {
  uint32_t opcode = current_opcode(r);
  if (opcode == SpvOpUndef && read_constant_declaration(r)) return;
  const Op *last = r->block->last;
  if (LIKELY(read_like_latest(r, opcode))) return;
  erase_ops_after(r, last);
  seek(r, r->at.start);
  if (read_own_op(r, opcode)) return;
  erase_ops_after(r, last);
  read_opaque_instruction(r, ends_block);
}
