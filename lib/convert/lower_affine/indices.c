#include "convert/lower_affine/indices.h"

#include "dialect/arith/arith.h"
#include "dialect/shared/speculation.h"

static Value *build_flagged(Rewriter *rw, OpKind kind, Value *lhs, Value *rhs, uint32_t flags) {
  return result(build_op(rw, kind, .operands = VALUES(lhs, rhs),
                         .props = ATTRS(attr_enum(rw->ctx, &arith_overflow, flags))),
                0);
}

/* ---- Maps. Divisors are positive, and arith rounds toward zero. ---- */

static Value *make_nonnegative(Rewriter *rw, Value *rest, Value *modulus, Value *zero,
                               uint32_t flags) {
  Value *is_negative = arith_cmpi(rw, CMP_SLT, rest, zero);
  Value *raised = build_flagged(rw, ARITH_ADDI, rest, modulus, flags);
  return build(rw, ARITH_SELECT, is_negative, raised, rest);
}

static Value *modulo(Rewriter *rw, Value *a, Value *b) {
  Value *rest = build(rw, ARITH_REMSI, a, b);
  return make_nonnegative(rw, rest, b, arith_index(rw, 0), 0);
}

/* For a negative a, this is -1 - (-1 - a) / b. */
static Value *floor_quotient(Rewriter *rw, Value *a, Value *b) {
  Value *zero = arith_index(rw, 0);
  Value *minus_one = arith_index(rw, -1);
  Value *is_negative = arith_cmpi(rw, CMP_SLT, a, zero);
  Value *mirrored = build(rw, ARITH_SUBI, minus_one, a);
  Value *quotient = build(rw, ARITH_DIVSI, build(rw, ARITH_SELECT, is_negative, mirrored, a), b);
  return build(rw, ARITH_SELECT, is_negative, build(rw, ARITH_SUBI, minus_one, quotient), quotient);
}

/* -(-a / b) up to 0, and (a - 1) / b + 1 above. */
static Value *ceiling_quotient(Rewriter *rw, Value *a, Value *b) {
  Value *zero = arith_index(rw, 0);
  Value *one = arith_index(rw, 1);
  Value *is_low = arith_cmpi(rw, CMP_SLE, a, zero);
  Value *negated = build(rw, ARITH_SUBI, zero, a);
  Value *lowered = build(rw, ARITH_SUBI, a, one);
  Value *quotient = build(rw, ARITH_DIVSI, build(rw, ARITH_SELECT, is_low, negated, lowered), b);
  Value *if_low = build(rw, ARITH_SUBI, zero, quotient);
  return build(rw, ARITH_SELECT, is_low, if_low, build(rw, ARITH_ADDI, quotient, one));
}

static Value *expand(Rewriter *rw, ValueMap map, const Attr *expr) {
  if (is_affine_constant(expr)) return arith_index(rw, expr->value);
  if (!is_affine_binary(expr)) return input_value(map, expr);
  Value *lhs = expand(rw, map, affine_lhs(expr));
  Value *rhs = expand(rw, map, affine_rhs(expr));
  switch (expr->kind) {
  case ATTR_AFFINE_ADD: return build(rw, ARITH_ADDI, lhs, rhs);
  case ATTR_AFFINE_MUL: return build_flagged(rw, ARITH_MULI, lhs, rhs, OVERFLOW_NSW);
  case ATTR_AFFINE_MOD: return modulo(rw, lhs, rhs);
  case ATTR_AFFINE_FLOORDIV: return floor_quotient(rw, lhs, rhs);
  default: return ceiling_quotient(rw, lhs, rhs);
  }
}

bool can_expand(Rewriter *rw, const Attr *map) {
  for (size_t i = 0; i < map->attrs.len; i++)
    if (!can_expand(rw, map->attrs.data[i])) return false;
  bool is_modulo = map->kind == ATTR_AFFINE_MOD;
  if (!is_modulo && map->kind != ATTR_AFFINE_FLOORDIV && map->kind != ATTR_AFFINE_CEILDIV)
    return true;
  return !is_affine_constant(affine_rhs(map)) || affine_rhs(map)->value > 0 ||
         decline(rw, "{} by non-positive value is not supported",
                 is_modulo ? "modulo" : "division");
}

Value *expand_result(Rewriter *rw, ValueMap map, size_t index) {
  return expand(rw, map, affine_result(map.map, index));
}

static Values expand_results(Rewriter *rw, ValueMap map, Range results) {
  Value **values = new_values(rw, results.len + 1);
  for (uint32_t i = 0; i < results.len; i++) values[i] = expand_result(rw, map, results.first + i);
  return (Values){values, results.len};
}

Values expand_map(Rewriter *rw, ValueMap map) {
  return expand_results(rw, map, (Range){0, (uint32_t)map.map->attrs.len});
}

Value *expand_extremum(Rewriter *rw, OpKind combine, ValueMap map, Range results) {
  Values values = expand_results(rw, map, results);
  Value *best = values.data[0];
  for (size_t i = 1; i < values.len; i++) best = build(rw, combine, best, values.data[i]);
  return best;
}

bool lower_affine_map(Rewriter *rw, Op *op, Value *const *in) {
  ValueMap map = affine_map_of(op);
  Range all = {0, (uint32_t)map.map->attrs.len};
  return can_expand(rw, map.map) && replace(rw, op, expand_extremum(rw, rw->pattern->to, map, all));
}

/* ---- Linearization and its inverse ---- */

/* For each size, its product with all later ones. */
static Value **strides_of(Rewriter *rw, MixedList sizes, uint32_t flags) {
  Value **strides = new_values(rw, sizes.len + 1), *variable = NULL;
  uint64_t constant = 1;
  for (uint32_t i = sizes.len; i--;) {
    Value *size = sizes.data[i].value;
    if (size)
      variable = variable ? build_flagged(rw, ARITH_MULI, variable, size, flags) : size;
    else
      constant *= (uint64_t)sizes.data[i].number;
    strides[i] = variable && constant == 1 ? variable : arith_index(rw, (int64_t)constant);
    if (variable && constant != 1)
      strides[i] = build_flagged(rw, ARITH_MULI, variable, strides[i], flags);
  }
  return strides;
}

bool lower_delinearize(Rewriter *rw, Op *op, Value *const *in) {
  if (op->nresults < 2) return replace_all(rw, op, (Values){in, op->nresults});
  Value **strides = strides_of(rw, affine_inner_basis(op), OVERFLOW_NSW | OVERFLOW_NUW);
  Value **indices = new_values(rw, op->nresults), *zero = arith_index(rw, 0);
  indices[0] = build(rw, ARITH_FLOORDIVSI, in[0], strides[0]);
  for (uint32_t i = 1; i < op->nresults; i++) {
    Value *rest = build(rw, ARITH_REMSI, in[0], strides[i - 1]);
    rest = make_nonnegative(rw, rest, strides[i - 1], zero, OVERFLOW_NSW);
    indices[i] = i + 1 < op->nresults ? build(rw, ARITH_DIVSI, rest, strides[i]) : rest;
  }
  return replace_all(rw, op, (Values){indices, op->nresults});
}

typedef struct Summand {
  Value *value;
  uint32_t invariant_loops, position;
} Summand;

static uint32_t count_invariant_loops(const Op *user, const Value *value) {
  uint32_t count = 0;
  for (; parent_op(user) && op_block(user)->region != defining_block(value)->region;
       user = parent_op(user))
    count += is_loop(parent_op(user));
  return count;
}

static int compare_summands(const void *a, const void *b) {
  const Summand *first = a, *second = b;
  if (first->invariant_loops != second->invariant_loops)
    return first->invariant_loops > second->invariant_loops ? -1 : 1;
  return first->position < second->position ? -1 : 1;
}

/* What changes least often is added first, so that partial sums can leave their loops. */
bool lower_linearize(Rewriter *rw, Op *op, Value *const *in) {
  uint32_t count = operand_range(op, AFFINE_MULTI_INDEX).len;
  if (!count) return replace(rw, op, arith_index(rw, 0));
  Value **strides = strides_of(rw, affine_inner_basis(op),
                               OVERFLOW_NSW | (affine_is_disjoint(op) ? OVERFLOW_NUW : 0));
  Summand *summands = ARENA_NEW(&rw->ctx->scratch, Summand, count);
  for (uint32_t i = 0; i < count; i++) {
    Value *scaled =
        i + 1 < count ? build_flagged(rw, ARITH_MULI, in[i], strides[i], OVERFLOW_NSW) : in[i];
    summands[i] = (Summand){scaled, count_invariant_loops(op, in[i]), i};
  }
  qsort(summands, count, sizeof *summands, compare_summands);
  Value *sum = summands[0].value;
  for (uint32_t i = 1; i < count; i++)
    sum = build_flagged(rw, ARITH_ADDI, sum, summands[i].value, OVERFLOW_NSW);
  return replace(rw, op, sum);
}
