/* Simplifies maps by what is known of the induction variables among their inputs. It draws the
 * conclusions that MLIR draws and no others, since each shows in the printed map. */
#include "dialect/affine/hooks.h"
#include "ir/affine_simplify.h"
#include "ir/layout.h"
#include "quirks/quirks.h"

/* Both ends belong to it, and are DYNAMIC where they are not known. They may be in the wrong order
 * inside a loop that never runs. */
typedef struct Interval {
  int64_t least, most;
} Interval;

static const Interval unbounded = {DYNAMIC, DYNAMIC};

static int64_t constant_bound(const Op *loop, AffineBound bound) {
  const Attr *map = prop(loop, bound), *expr = affine_result(map, 0);
  return map->attrs.len == 1 && is_affine_constant(expr) ? expr->value : DYNAMIC;
}

/* The affine.for whose induction variable `expr` is, or NULL. */
static Op *loop_of(ValueMap map, const Attr *expr) {
  if (!map.inputs.len || !is_affine_input(expr)) return NULL;
  const Value *value = input_value(map, expr);
  Op *loop = value->is_argument && !value->index ? block_owner(defining_block(value)) : NULL;
  return op_is(loop, AFFINE_FOR) && prop(loop, AFFINE_FOR_STEP)->value > 0 ? loop : NULL;
}

static Interval range_of_loop(const Op *loop) {
  Interval range = {constant_bound(loop, AFFINE_LOWER),
                    dynamic_add(constant_bound(loop, AFFINE_UPPER), -1)};
  int64_t span = dynamic_add(range.most, dynamic_mul(range.least, -1));
  if (span != DYNAMIC) range.most -= span % prop(loop, AFFINE_FOR_STEP)->value;
  return range;
}

static int64_t apply_to_end(unsigned kind, int64_t end, const Attr *constant) {
  int64_t value;
  return end != DYNAMIC && affine_compute(kind, end, constant->value, &value) ? value : DYNAMIC;
}

static Interval apply_to_ends(unsigned kind, Interval range, const Attr *constant) {
  int64_t first = apply_to_end(kind, range.least, constant),
          last = apply_to_end(kind, range.most, constant);
  return constant->value < 0 ? (Interval){last, first} : (Interval){first, last};
}

static bool is_single(Interval range) {
  return range.least != DYNAMIC && range.least == range.most;
}

static bool divides_by_constant(const Attr *expr) {
  return is_affine_division(expr) && is_affine_constant(affine_rhs(expr)) &&
         affine_rhs(expr)->value > 0;
}

static Interval range_of_sum(ValueMap map, const Attr *expr) {
  if (is_affine_constant(expr)) return (Interval){expr->value, expr->value};
  if (expr->kind == ATTR_AFFINE_ADD) {
    Interval left = range_of_sum(map, affine_lhs(expr)),
             right = range_of_sum(map, affine_rhs(expr));
    return (Interval){dynamic_add(left.least, right.least), dynamic_add(left.most, right.most)};
  }
  if (expr->kind == ATTR_AFFINE_MUL && is_affine_constant(affine_rhs(expr)))
    return apply_to_ends(expr->kind, range_of_sum(map, affine_lhs(expr)), affine_rhs(expr));
  return loop_of(map, expr) ? range_of_loop(loop_of(map, expr)) : unbounded;
}

enum { MOST_NESTED_DIVISIONS = 16 }; /* each division asks for the range of those inside it */

static Interval range_within(ValueMap map, const Attr *expr, unsigned divisions) {
  if (!divides_by_constant(expr) || !divisions) return range_of_sum(map, expr);
  const Attr *divisor = affine_rhs(expr);
  Interval dividend = range_within(map, affine_lhs(expr), divisions - 1);
  bool wraps = expr->kind == ATTR_AFFINE_MOD &&
               !is_single(apply_to_ends(ATTR_AFFINE_FLOORDIV, dividend, divisor));
  Interval ends = apply_to_ends(expr->kind, dividend, divisor);
  if (!wraps) return ends;
  bool skips_zero = ends.least != DYNAMIC && has_quirk(expr->ctx, QUIRK_AFFINE_MOD_LOWER_BOUND);
  return (Interval){skips_zero ? ends.least : 0, divisor->value - 1};
}

static Interval range_of(ValueMap map, const Attr *expr) {
  return range_within(map, expr, MOST_NESTED_DIVISIONS);
}

/* ---- Divisions ---- */

static uint64_t known_divisor(ValueMap map, const Attr *expr) {
  Op *loop = is_affine_dim(expr) ? loop_of(map, expr) : NULL;
  if (!loop) return affine_known_divisor(expr);
  uint64_t divisor = (uint64_t)prop(loop, AFFINE_FOR_STEP)->value;
  Attrs starts = prop(loop, AFFINE_LOWER)->attrs;
  for (size_t i = 0; i < starts.len; i++)
    divisor = greatest_common_divisor(divisor, affine_known_divisor(starts.data[i]));
  return divisor;
}

/* For a constant or an induction variable: whether it lies in [0, limit). */
static bool counts_below(ValueMap map, const Attr *expr, uint64_t limit) {
  if (is_affine_constant(expr)) return expr->value >= 0 && (uint64_t)expr->value < limit;
  Op *loop = is_affine_dim(expr) ? loop_of(map, expr) : NULL;
  int64_t end = loop ? constant_bound(loop, AFFINE_UPPER) : DYNAMIC;
  return end != DYNAMIC && constant_bound(loop, AFFINE_LOWER) >= 0 &&
         (end < 0 || (uint64_t)end <= limit);
}

/* Divides q + r, where q is a multiple of some number and r lies below that. */
static const Attr *divide_sum(ValueMap map, const Attr *division) {
  const Attr *sum = affine_lhs(division), *divisor = affine_rhs(division);
  for (size_t side = 0; side < 2; side++) {
    const Attr *whole = sum->attrs.data[side], *rest = sum->attrs.data[!side];
    uint64_t unit = known_divisor(map, whole);
    if (!unit || !counts_below(map, rest, unit)) continue;
    if (division->kind == ATTR_AFFINE_FLOORDIV)
      return (uint64_t)divisor->value % unit ? division : affine_floordiv(whole, divisor);
    return unit % (uint64_t)divisor->value ? division : affine_mod(rest, divisor);
  }
  return division;
}

static const Attr *decide_division(ValueMap map, const Attr *division) {
  const Attr *lhs = affine_lhs(division), *rhs = affine_rhs(division);
  bool is_mod = division->kind == ATTR_AFFINE_MOD;
  Interval range = range_of(map, lhs),
           quotient = apply_to_ends(is_mod ? ATTR_AFFINE_FLOORDIV : division->kind, range, rhs);
  if (!is_mod && is_single(quotient)) return affine_constant(rhs->ctx, quotient.least);
  if (is_mod && !quotient.least && quotient.most != DYNAMIC && quotient.most <= 0) return lhs;
  if (division->kind == ATTR_AFFINE_CEILDIV) return division;
  if (lhs->kind == ATTR_AFFINE_ADD) return divide_sum(map, division);
  bool is_zero = is_mod ? known_divisor(map, lhs) % (uint64_t)rhs->value == 0
                        : counts_below(map, lhs, (uint64_t)rhs->value);
  return is_zero ? affine_constant(rhs->ctx, 0) : division;
}

static const Attr *decide_divisions(ValueMap map, const Attr *expr) {
  if (!is_affine_binary(expr)) return expr;
  const Attr *lhs = decide_divisions(map, affine_lhs(expr)),
             *rhs = decide_divisions(map, affine_rhs(expr));
  if (lhs != affine_lhs(expr) || rhs != affine_rhs(expr))
    expr = affine_binary(expr->kind, lhs, rhs);
  return divides_by_constant(expr) ? decide_division(map, expr) : expr;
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

/* ---- Bounds ---- */

static bool ends_lower(Interval a, Interval b) {
  return a.most != b.most ? a.most < b.most : a.least < b.least;
}

ValueMap without_idle_results(ValueMap map, bool takes_least) {
  Context *ctx = map.map->ctx;
  const Attr *sign = affine_constant(ctx, takes_least ? 1 : -1);
  size_t count = map.map->attrs.len, best = count;
  Interval *ranges = ARENA_NEW(&ctx->scratch, Interval, count);
  /* A maximum is the minimum of the negated results. `best` has the lowest upper end. */
  for (size_t i = 0; i < count; i++) {
    ranges[i] = apply_to_ends(ATTR_AFFINE_MUL, range_of(map, affine_result(map.map, i)), sign);
    if (ranges[i].most != DYNAMIC && (best == count || ends_lower(ranges[i], ranges[best])))
      best = i;
  }
  AttrVec results = {0};
  for (size_t i = 0; i < count; i++)
    if (best == count || i == best || ranges[i].least < ranges[best].most)
      vec_push(&ctx->scratch, &results,
               is_single(ranges[i]) ? affine_constant(ctx, ranges[i].least * sign->value)
                                    : affine_result(map.map, i));
  return with_results(map, results);
}
