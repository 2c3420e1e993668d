/* Subgroup and group operations. Each invocation leaves its value in workgroup memory, waits at a
 * barrier, and reads what it needs of the others'. A second barrier keeps the values there until
 * all have read them. */
#include "convert/spirv_to_cpu/program.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/composite.h"
#include "ir/symbol.h"

enum { BALLOT_WORDS = 4 };

typedef struct Expander {
  Program *program;
  Rewriter *rw;
  Map globals; /* by the type of their elements, or by their built-in plus 1 */
  unsigned names;
  /* Of the op: the invocation's place in its group, and the local index of the group's first. */
  SpvScope scope;
  Value *lane, *first;
} Expander;

static const Attr *new_name(Expander *self, const char *stem) {
  return unique_symbol_name(self->program->source, str(stem), &self->names);
}

static Rewriter at_module_start(const Expander *self) {
  return (Rewriter){self->rw->ctx, start_of(self->program->body), self->rw->loc};
}

static Value *load_built_in(Expander *self, SpvBuiltIn built_in, int64_t lanes) {
  const Type *i32 = self->rw->ctx->i32, *type = lanes == 1 ? i32 : type_vector_of(lanes, i32);
  void **global = map_place(&self->globals, built_in + 1);
  Rewriter rw = at_module_start(self);
  if (!*global)
    *global = spirv_built_in_global(&rw, new_name(self, "built_in"),
                                    type_pointer(type, SpvStorageClassInput), built_in);
  return spirv_load(self->rw, spirv_address_of(self->rw, *global));
}

/* With an element for each invocation. */
static Op *new_shared_array(Expander *self, const char *stem, const Type *element) {
  Rewriter rw = at_module_start(self);
  uint32_t length = (uint32_t)(self->program->most_invocations + self->program->subgroup_size);
  return spirv_global(&rw, new_name(self, stem),
                      type_pointer(type_array(element, length, 0), SpvStorageClassWorkgroup));
}

static Op *values_of_type(Expander *self, const Type *type) {
  if (!map_get(&self->globals, type))
    map_put(&self->globals, type, new_shared_array(self, "group_values", type));
  return map_get(&self->globals, type);
}

static Value *element_address(Rewriter *rw, Op *array, Value *index) {
  Value *base = spirv_address_of(rw, array);
  return spirv_access_chain(rw, base, VALUES(index));
}

static Value *as_i32(Rewriter *rw, Value *number) {
  if (number->type == rw->ctx->i32) return number;
  return build_typed(rw, number->type->width == 32 ? SPIRV_BITCAST : SPIRV_UCONVERT, rw->ctx->i32,
                     number);
}

static Value *with_constant(Rewriter *rw, OpKind kind, Value *value, int64_t constant) {
  return build(rw, kind, value, spirv_int(rw, value->type, constant));
}

static void wait_for_group(Expander *self) {
  const Attr *scope = attr_enum(self->rw->ctx, &spirv_scope_enum, self->scope);
  const Attr *semantics = attr_enum(self->rw->ctx, &spirv_memory_semantics_enum, 0);
  build_op(self->rw, SPIRV_CONTROL_BARRIER, .props = ATTRS(scope, scope, semantics));
}

static void share_value(Expander *self, Value *value) {
  Value *index = build(self->rw, SPIRV_IADD, self->first, self->lane);
  spirv_store(self->rw, element_address(self->rw, values_of_type(self, value->type), index), value);
  wait_for_group(self);
}

/* The workgroup's last subgroup may be short. */
static Value *group_size(Expander *self) {
  Rewriter *rw = self->rw;
  Value *sizes = load_built_in(self, SpvBuiltInWorkgroupSize, 3);
  Value *count = spirv_extract(rw, sizes, INTS(0));
  for (int64_t i = 1; i < 3; i++)
    count = build(rw, SPIRV_IMUL, count, spirv_extract(rw, sizes, INTS(i)));
  if (self->scope == SpvScopeWorkgroup) return count;
  return with_constant(rw, SPIRV_GL_UMIN, build(rw, SPIRV_ISUB, count, self->first),
                       self->program->subgroup_size);
}

/* ---- Reductions ---- */

typedef enum Neutral {
  ZERO,
  ONE,
  ALL_ONES,
  SIGNED_MIN,
  SIGNED_MAX,
  INFINITE,
  MINUS_INFINITE
} Neutral;

typedef struct Reduction {
  OpKind of_subgroup, of_group; /* the second is the same if there is none */
  OpKind combine;
  Neutral neutral;
} Reduction;

#define BOTH(name) SPIRV_GROUP_NON_UNIFORM_##name, SPIRV_GROUP_##name
#define ONLY(name) SPIRV_GROUP_NON_UNIFORM_##name, SPIRV_GROUP_NON_UNIFORM_##name
/* SPIRV_COPY_OBJECT keeps the first value. */
static const Reduction reductions[] = {
    {BOTH(IADD), SPIRV_IADD},
    {BOTH(FADD), SPIRV_FADD},
    {BOTH(SMIN), SPIRV_GL_SMIN, SIGNED_MAX},
    {BOTH(SMAX), SPIRV_GL_SMAX, SIGNED_MIN},
    {BOTH(UMIN), SPIRV_GL_UMIN, ALL_ONES},
    {BOTH(UMAX), SPIRV_GL_UMAX},
    {BOTH(FMIN), SPIRV_GL_NMIN, INFINITE},
    {BOTH(FMAX), SPIRV_GL_NMAX, MINUS_INFINITE},
    {SPIRV_GROUP_NON_UNIFORM_IMUL, SPIRV_KHR_GROUP_IMUL, SPIRV_IMUL, ONE},
    {SPIRV_GROUP_NON_UNIFORM_FMUL, SPIRV_KHR_GROUP_FMUL, SPIRV_FMUL, ONE},
    {ONLY(BITWISE_AND), SPIRV_BITWISE_AND, ALL_ONES},
    {ONLY(BITWISE_OR), SPIRV_BITWISE_OR},
    {ONLY(BITWISE_XOR), SPIRV_BITWISE_XOR},
    {ONLY(LOGICAL_AND), SPIRV_LOGICAL_AND, ONE},
    {ONLY(LOGICAL_OR), SPIRV_LOGICAL_OR},
    {ONLY(LOGICAL_XOR), SPIRV_LOGICAL_NOT_EQUAL},
};

static const Reduction *reduction_of(const Op *op) {
  for (size_t i = 0; i < COUNT_OF(reductions); i++)
    if (op->kind == reductions[i].of_subgroup || op->kind == reductions[i].of_group)
      return &reductions[i];
  return NULL;
}

static Value *neutral_value(Rewriter *rw, const Type *type, Neutral neutral) {
  int64_t largest = (int64_t)low_bits_mask(element_or_self(type)->width - 1);
  switch (neutral) {
  case ONE: return spirv_one(rw, type);
  case ALL_ONES: return spirv_int(rw, type, -1);
  case SIGNED_MIN: return spirv_int(rw, type, -largest - 1);
  case SIGNED_MAX: return spirv_int(rw, type, largest);
  case INFINITE: return spirv_float(rw, type, __builtin_inf());
  case MINUS_INFINITE: return spirv_float(rw, type, -__builtin_inf());
  default: return spirv_zero(rw, type);
  }
}

/* A function (start, end, neutral) that combines the values of the active invocations from one
 * local index up to another. It starts from the first of them, since 0 + -0 is not -0. */
static Op *build_fold(Expander *self, const Type *type, OpKind combine) {
  Rewriter *rw = &(Rewriter){self->rw->ctx, end_of(self->program->body), self->rw->loc};
  const Type *i32 = rw->ctx->i32, *i1 = rw->ctx->i1;
  Types inputs = TYPES(i32, i32, type);
  Op *function =
      spirv_func(rw, new_name(self, "group_fold"), type_function(rw->ctx, inputs, TYPES(type)));
  Region *body = op_region(function, 0);
  Block *entry = create_block(rw, body, NULL, inputs);
  Block *header = create_block(rw, body, NULL, TYPES(i32, type, i1));
  Value *index = argument(header, 0), *total = argument(header, 1), *has_any = argument(header, 2);
  Block *done = create_block(rw, body, NULL, (Types){0});
  build_op(rw, SPIRV_RETURN_VALUE, .operands = VALUES(total));

  Block *step = create_block(rw, body, NULL, (Types){0});
  Value *is_active = self->scope == SpvScopeWorkgroup
                         ? spirv_one(rw, i1)
                         : spirv_load(rw, element_address(rw, self->program->active, index));
  Value *value = spirv_load(rw, element_address(rw, values_of_type(self, type), index));
  Value *combined = combine == SPIRV_COPY_OBJECT ? total : build(rw, combine, total, value);
  combined = build(rw, SPIRV_SELECT, has_any, combined, value);
  combined = build(rw, SPIRV_SELECT, is_active, combined, total);
  Value *next = with_constant(rw, SPIRV_IADD, index, 1);
  spirv_branch(rw, header, VALUES(next, combined, build(rw, SPIRV_LOGICAL_OR, has_any, is_active)));

  rw->cursor = end_of(header);
  spirv_branch_conditional(rw, build(rw, SPIRV_ULESS_THAN, index, argument(entry, 1)), step,
                           (Values){0}, done, (Values){0});
  rw->cursor = end_of(entry);
  spirv_branch(rw, header, VALUES(argument(entry, 0), argument(entry, 2), spirv_zero(rw, i1)));
  return function;
}

/* Over the lanes from `start` up to `end`. */
static Value *fold_lanes(Expander *self, Value *value, Reduction how, Value *start, Value *end) {
  Rewriter *rw = self->rw;
  share_value(self, value);
  Value *from = build(rw, SPIRV_IADD, self->first, start);
  Value *to = build(rw, SPIRV_IADD, self->first, end);
  Value *neutral = neutral_value(rw, value->type, how.neutral);
  const Attr *callee = attr_symbol_ref(symbol_name(build_fold(self, value->type, how.combine)));
  Op *call = build_op(rw, SPIRV_FUNCTION_CALL, .operands = VALUES(from, to, neutral),
                      .types = TYPES(value->type), .props = ATTRS(callee));
  wait_for_group(self);
  return result(call, 0);
}

static Value *fold_all(Expander *self, Value *value, OpKind combine) {
  Value *start = spirv_i32(self->rw, 0);
  return fold_lanes(self, value, (Reduction){.combine = combine}, start, group_size(self));
}

static Value *expand_reduction(Expander *self, Op *op, const Reduction *how) {
  Rewriter *rw = self->rw;
  Value *start = spirv_i32(rw, 0), *end = group_size(self);
  switch (enum_value(prop(op, GROUP_OPERATION))) {
  case SpvGroupOperationReduce: break;
  case SpvGroupOperationInclusiveScan: end = with_constant(rw, SPIRV_IADD, self->lane, 1); break;
  case SpvGroupOperationExclusiveScan: end = self->lane; break;
  case SpvGroupOperationClusteredReduce: {
    if (op->noperands < 2) return NULL;
    Value *size = as_i32(rw, operand(op, 1));
    start = build(rw, SPIRV_ISUB, self->lane, build(rw, SPIRV_UMOD, self->lane, size));
    end = build(rw, SPIRV_GL_UMIN, end, build(rw, SPIRV_IADD, start, size));
    break;
  }
  default: return NULL;
  }
  return fold_lanes(self, operand(op, 0), *how, start, end);
}

/* ---- Shuffles ---- */

/* NULL for an op of another kind. */
static Value *source_lane(Expander *self, Op *op) {
  Rewriter *rw = self->rw;
  if (op->noperands < 2 || !is_integer(operand_type(op, 1))) return NULL;
  Value *lane = self->lane, *amount = as_i32(rw, operand(op, 1));
  switch (op->kind) {
  case SPIRV_GROUP_BROADCAST:
  case SPIRV_GROUP_NON_UNIFORM_BROADCAST:
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE: return amount;
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE_UP: return build(rw, SPIRV_ISUB, lane, amount);
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE_DOWN: return build(rw, SPIRV_IADD, lane, amount);
  case SPIRV_GROUP_NON_UNIFORM_SHUFFLE_XOR: return build(rw, SPIRV_BITWISE_XOR, lane, amount);
  case SPIRV_GROUP_NON_UNIFORM_QUAD_BROADCAST:
    return build(rw, SPIRV_IADD, with_constant(rw, SPIRV_BITWISE_AND, lane, ~3), amount);
  case SPIRV_GROUP_NON_UNIFORM_QUAD_SWAP:
    return build(rw, SPIRV_BITWISE_XOR, lane, with_constant(rw, SPIRV_IADD, amount, 1));
  case SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR: {
    Value *size = op->noperands == 3 ? as_i32(rw, operand(op, 2))
                                     : spirv_i32(rw, self->program->subgroup_size);
    Value *start = build(rw, SPIRV_ISUB, lane, build(rw, SPIRV_UMOD, lane, size));
    return build(rw, SPIRV_IADD, start,
                 build(rw, SPIRV_UMOD, build(rw, SPIRV_IADD, lane, amount), size));
  }
  default: return NULL;
  }
}

/* A lane outside the group gives an undefined value, which may as well be the last one's. */
static Value *read_lane_value(Expander *self, Value *value, Value *lane) {
  Rewriter *rw = self->rw;
  share_value(self, value);
  lane = build(rw, SPIRV_GL_UMIN, lane, with_constant(rw, SPIRV_ISUB, group_size(self), 1));
  Value *index = build(rw, SPIRV_IADD, self->first, lane);
  Value *read = spirv_load(rw, element_address(rw, values_of_type(self, value->type), index));
  wait_for_group(self);
  return read;
}

/* ---- Ballots and votes ---- */

static Value *cast_to(Rewriter *rw, const Type *type, Value *value) {
  if (value->type == type) return value;
  bool is_resized = element_or_self(type)->width != element_or_self(value->type)->width;
  return build_typed(rw, is_resized ? SPIRV_UCONVERT : SPIRV_BITCAST, type, value);
}

static Value *expand_ballot(Expander *self, Value *predicate) {
  Value *own = load_built_in(self, SpvBuiltInSubgroupEqMask, BALLOT_WORDS);
  Value *bit = build(self->rw, SPIRV_SELECT, predicate, own, spirv_zero(self->rw, own->type));
  return fold_all(self, bit, SPIRV_BITWISE_OR);
}

/* The bits of the ballot that the op looks at. */
static Value *bits_in_question(Expander *self, Op *op) {
  Rewriter *rw = self->rw;
  SpvGroupOperation operation = op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT
                                    ? enum_value(prop(op, GROUP_OPERATION))
                                    : SpvGroupOperationReduce;
  Value *mask =
      load_built_in(self,
                    operation == SpvGroupOperationExclusiveScan ? SpvBuiltInSubgroupLtMask
                                                                : SpvBuiltInSubgroupLeMask,
                    BALLOT_WORDS);
  if (operation == SpvGroupOperationReduce)
    mask = build(rw, SPIRV_BITWISE_OR, mask,
                 load_built_in(self, SpvBuiltInSubgroupGtMask, BALLOT_WORDS));
  return build(rw, SPIRV_BITWISE_AND, mask, cast_to(rw, mask->type, operand(op, 0)));
}

static Value *expand_ballot_query(Expander *self, Op *op) {
  Rewriter *rw = self->rw;
  bool counts = op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT,
       finds_lowest = op->kind == SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_LSB;
  Value *bits = bits_in_question(self, op), *answer = spirv_i32(rw, 0);
  for (int64_t i = 0; i < BALLOT_WORDS; i++) {
    int64_t at = finds_lowest ? BALLOT_WORDS - 1 - i : i;
    Value *word = spirv_extract(rw, bits, INTS(at));
    OpKind query = counts         ? SPIRV_BIT_COUNT
                   : finds_lowest ? SPIRV_GL_FIND_ILSB
                                  : SPIRV_GL_FIND_UMSB;
    Value *found = build_typed(rw, query, word->type, word);
    if (counts) {
      answer = build(rw, SPIRV_IADD, answer, found);
    } else {
      found = with_constant(rw, SPIRV_IADD, found, 32 * at);
      answer = build(rw, SPIRV_SELECT, with_constant(rw, SPIRV_IEQUAL, word, 0), answer, found);
    }
  }
  return answer;
}

static Value *expand_ballot_bit(Expander *self, Op *op) {
  Rewriter *rw = self->rw;
  Value *lane = op->noperands > 1 ? as_i32(rw, operand(op, 1)) : self->lane;
  Value *words = cast_to(rw, type_vector_of(BALLOT_WORDS, lane->type), operand(op, 0));
  Value *at = with_constant(rw, SPIRV_UMOD, with_constant(rw, SPIRV_UDIV, lane, 32), BALLOT_WORDS);
  Value *word = build_typed(rw, SPIRV_VECTOR_EXTRACT_DYNAMIC, lane->type, words, at);
  word = build(rw, SPIRV_SHIFT_RIGHT_LOGICAL, word, with_constant(rw, SPIRV_UMOD, lane, 32));
  return with_constant(rw, SPIRV_IEQUAL, with_constant(rw, SPIRV_BITWISE_AND, word, 1), 1);
}

static Value *expand_all_equal(Expander *self, Value *value) {
  Rewriter *rw = self->rw;
  const Type *scalar = element_or_self(value->type);
  OpKind compare = is_float(scalar)     ? SPIRV_FORD_EQUAL
                   : scalar->width == 1 ? SPIRV_LOGICAL_EQUAL
                                        : SPIRV_IEQUAL;
  Value *equal = build(rw, compare, value, fold_all(self, value, SPIRV_COPY_OBJECT));
  if (is_vector(equal->type)) equal = build_typed(rw, SPIRV_ALL, rw->ctx->i1, equal);
  return fold_all(self, equal, SPIRV_LOGICAL_AND);
}

/* ---- Any op ---- */

/* NULL if the op is not known. */
static Value *expand(Expander *self, Op *op) {
  switch (op->kind) {
  case SPIRV_GROUP_NON_UNIFORM_ALL: return fold_all(self, operand(op, 0), SPIRV_LOGICAL_AND);
  case SPIRV_GROUP_NON_UNIFORM_ANY: return fold_all(self, operand(op, 0), SPIRV_LOGICAL_OR);
  case SPIRV_GROUP_NON_UNIFORM_ALL_EQUAL: return expand_all_equal(self, operand(op, 0));
  case SPIRV_GROUP_NON_UNIFORM_BROADCAST_FIRST:
    return fold_all(self, operand(op, 0), SPIRV_COPY_OBJECT);
  case SPIRV_GROUP_NON_UNIFORM_ELECT:
    return build(self->rw, SPIRV_IEQUAL, self->lane, fold_all(self, self->lane, SPIRV_COPY_OBJECT));
  default: break;
  }
  if (reduction_of(op)) return expand_reduction(self, op, reduction_of(op));
  Value *source = source_lane(self, op);
  if (source) return read_lane_value(self, operand(op, 0), source);
  switch (self->scope == SpvScopeSubgroup ? op->kind : SPIRV_UNDEF) {
  case SPIRV_KHR_SUBGROUP_BALLOT:
  case SPIRV_GROUP_NON_UNIFORM_BALLOT: return expand_ballot(self, operand(op, 0));
  case SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_COUNT:
  case SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_LSB:
  case SPIRV_GROUP_NON_UNIFORM_BALLOT_FIND_MSB: return expand_ballot_query(self, op);
  case SPIRV_GROUP_NON_UNIFORM_INVERSE_BALLOT:
  case SPIRV_GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT: return expand_ballot_bit(self, op);
  default: return NULL;
  }
}

static bool expand_op(Expander *self, Op *op) {
  Rewriter *rw = self->rw;
  int scope = find_prop(op_spec(op), str("execution_scope"));
  self->scope = scope < 0 ? SpvScopeSubgroup : enum_value(prop(op, (unsigned)scope));
  if (self->scope != SpvScopeSubgroup && self->scope != SpvScopeWorkgroup)
    return op_error(op, "cannot run on the CPU at this scope");
  rw->cursor = before_op(op);
  rw->loc = op->loc;
  if (self->scope == SpvScopeSubgroup && !self->program->active)
    self->program->active = new_shared_array(self, "active", rw->ctx->i1);
  if (op->kind == SPIRV_CONTROL_BARRIER) return true;
  Value *index = load_built_in(self, SpvBuiltInLocalInvocationIndex, 1);
  self->lane = self->scope == SpvScopeWorkgroup
                   ? index
                   : with_constant(rw, SPIRV_UMOD, index, self->program->subgroup_size);
  self->first = build(rw, SPIRV_ISUB, index, self->lane);
  Value *value = expand(self, op);
  return value ? replace(rw, op, cast_to(rw, result_type(op, 0), value))
               : op_error(op, "cannot run on the CPU");
}

static bool needs_other_invocations(const Op *op) {
  return find_prop(op_spec(op), str("execution_scope")) >= 0 ||
         str_matches_glob(op_name(op), str("*.Subgroup*"));
}

bool expand_group_ops(Program *program) {
  Arena *scratch = &program->rw.ctx->scratch;
  Expander expander = {program, &program->rw, {scratch}};
  OpVec ops = {0};
  FOR_EACH_NESTED_OP (op, program->source)
    if (needs_other_invocations(op)) vec_push(scratch, &ops, op);
  for (uint32_t i = 0; i < ops.len; i++)
    if (!expand_op(&expander, ops.data[i])) return false;
  return true;
}
