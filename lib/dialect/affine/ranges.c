/* Simplifies maps by what is known of the induction variables among their inputs. */
#include "dialect/affine/hooks.h"
#include "ir/affine_simplify.h"
#include "ir/layout.h"

/* Both ends belong to it, and are DYNAMIC where they are not known. */
typedef struct Interval {
  int64_t least, most;
} Interval;

static const Interval unbounded = {DYNAMIC, DYNAMIC};

static int64_t constant_bound(const Op *loop, AffineBound bound) {
  const Attr *map = prop(loop, bound), *expr = affine_result(map, 0);
  return map->attrs.len == 1 && is_affine_constant(expr) ? expr->value : DYNAMIC;
}

/* The affine.for whose induction variable the dim or symbol is, or NULL. */
static Op *loop_of(ValueMap map, const Attr *input) {
  if (!map.inputs.len) return NULL;
  const Value *value =
      map.inputs.data[input->value + (is_affine_dim(input) ? 0 : affine_dim_count(map.map))];
  Op *loop = value->is_argument && !value->index ? block_owner(defining_block(value)) : NULL;
  return op_is(loop, AFFINE_FOR) && prop(loop, AFFINE_FOR_STEP)->value > 0 ? loop : NULL;
}

static Interval range_of_loop(const Op *loop) {
  Interval range = {constant_bound(loop, AFFINE_LOWER),
                    dynamic_add(constant_bound(loop, AFFINE_UPPER), -1)};
  if (range.least == DYNAMIC || range.most == DYNAMIC) return range;
  if (range.most < range.least) return unbounded;
  uint64_t span = (uint64_t)range.most - (uint64_t)range.least;
  range.most -= (int64_t)(span % (uint64_t)prop(loop, AFFINE_FOR_STEP)->value);
  return range;
}

static int64_t apply_to_end(unsigned kind, int64_t end, const Attr *constant) {
  if (end == DYNAMIC) return end;
  const Attr *value = affine_binary(kind, affine_constant(constant->ctx, end), constant);
  return is_affine_constant(value) ? value->value : DYNAMIC;
}

static Interval range_of(ValueMap map, const Attr *expr) {
  if (is_affine_constant(expr)) return (Interval){expr->value, expr->value};
  if (!is_affine_binary(expr))
    return loop_of(map, expr) ? range_of_loop(loop_of(map, expr)) : unbounded;
  const Attr *rhs = affine_rhs(expr);
  Interval left = range_of(map, affine_lhs(expr));
  if (expr->kind == ATTR_AFFINE_ADD) {
    Interval right = range_of(map, rhs);
    return (Interval){dynamic_add(left.least, right.least), dynamic_add(left.most, right.most)};
  }
  if (!is_affine_constant(rhs) || (expr->kind != ATTR_AFFINE_MUL && rhs->value < 1))
    return unbounded;
  if (expr->kind == ATTR_AFFINE_MOD) return (Interval){0, rhs->value - 1};
  int64_t first = apply_to_end(expr->kind, left.least, rhs),
          last = apply_to_end(expr->kind, left.most, rhs);
  return rhs->value < 0 ? (Interval){last, first} : (Interval){first, last};
}

static bool is_multiple(ValueMap map, const Attr *expr, int64_t factor) {
  Op *loop = is_affine_dim(expr) ? loop_of(map, expr) : NULL;
  int64_t start = loop ? constant_bound(loop, AFFINE_LOWER) : DYNAMIC;
  return start != DYNAMIC && start % factor == 0 &&
         prop(loop, AFFINE_FOR_STEP)->value % factor == 0;
}

static bool lies_below(Interval range, int64_t limit) {
  return range.least >= 0 && range.most != DYNAMIC && range.most < limit;
}

/* For q + r, where q is a multiple of the divisor and r lies below it. */
static const Attr *divide_sum(ValueMap map, unsigned kind, const Attr *sum, const Attr *divisor) {
  for (size_t side = 0; sum->kind == ATTR_AFFINE_ADD && side < 2; side++) {
    const Attr *whole = sum->attrs.data[side], *rest = sum->attrs.data[!side];
    bool is_whole =
        is_affine_zero(affine_mod(whole, divisor)) || is_multiple(map, whole, divisor->value);
    if (is_whole && lies_below(range_of(map, rest), divisor->value))
      return kind == ATTR_AFFINE_MOD ? rest : affine_floordiv(whole, divisor);
  }
  return NULL;
}

static const Attr *decide_division(ValueMap map, unsigned kind, const Attr *lhs, const Attr *rhs) {
  Interval range = range_of(map, lhs);
  unsigned rounding = kind == ATTR_AFFINE_MOD ? ATTR_AFFINE_FLOORDIV : kind;
  int64_t quotient = apply_to_end(rounding, range.least, rhs);
  if (kind != ATTR_AFFINE_MOD && quotient != DYNAMIC &&
      quotient == apply_to_end(rounding, range.most, rhs))
    return affine_constant(rhs->ctx, quotient);
  if (kind == ATTR_AFFINE_CEILDIV) return NULL;
  if (kind == ATTR_AFFINE_MOD && lies_below(range, rhs->value)) return lhs;
  if (kind == ATTR_AFFINE_MOD && is_multiple(map, lhs, rhs->value))
    return affine_constant(rhs->ctx, 0);
  return divide_sum(map, kind, lhs, rhs);
}

static const Attr *decide_divisions(ValueMap map, const Attr *expr) {
  if (!is_affine_binary(expr)) return expr;
  const Attr *lhs = decide_divisions(map, affine_lhs(expr)),
             *rhs = decide_divisions(map, affine_rhs(expr));
  bool divides = expr->kind != ATTR_AFFINE_ADD && expr->kind != ATTR_AFFINE_MUL &&
                 is_affine_constant(rhs) && rhs->value > 0;
  const Attr *decided = divides ? decide_division(map, expr->kind, lhs, rhs) : NULL;
  return decided ? decided : affine_binary(expr->kind, lhs, rhs);
}

static ValueMap with_results(ValueMap map, AttrVec results) {
  map.map = affine_with_exprs(map.map, affine_dim_count(map.map), affine_symbol_count(map.map),
                              AS(Attrs, results));
  return map;
}

ValueMap use_loop_ranges(ValueMap map) {
  AttrVec results = {0};
  for (size_t i = 0; i < map.map->attrs.len; i++)
    vec_push(&map.map->ctx->scratch, &results, decide_divisions(map, affine_result(map.map, i)));
  return with_results(map, results);
}

ValueMap without_idle_results(ValueMap map, bool takes_least) {
  Context *ctx = map.map->ctx;
  map.map = without_repeated_results(map.map);
  size_t count = map.map->attrs.len, best = count;
  Interval *ranges = ARENA_NEW(&ctx->scratch, Interval, count);
  /* A maximum is the minimum of the negated results. `best` has the lowest upper end. */
  for (size_t i = 0; i < count; i++) {
    const Attr *expr = affine_result(map.map, i);
    ranges[i] = range_of(map, takes_least ? expr : affine_neg(expr));
    if (ranges[i].most != DYNAMIC && (best == count || ranges[i].most < ranges[best].most))
      best = i;
  }
  AttrVec results = {0};
  for (size_t i = 0; i < count; i++)
    if (best == count || i == best || ranges[i].least < ranges[best].most)
      vec_push(&ctx->scratch, &results, affine_result(map.map, i));
  return with_results(map, results);
}
