/* The folders of maps, loops and accesses. */
#include "dialect/affine/hooks.h"
#include "ir/symbol.h"

/* Its value if all that it uses is constant, else DYNAMIC. */
static int64_t constant_value(ValueMap map, const Attr *expr, bool *divides_by_zero) {
  if (is_affine_constant(expr)) return expr->value;
  if (is_affine_input(expr)) return constant_index(input_value(map, expr));
  int64_t lhs = constant_value(map, affine_lhs(expr), divides_by_zero),
          rhs = constant_value(map, affine_rhs(expr), divides_by_zero), value;
  if (lhs == DYNAMIC || rhs == DYNAMIC) return DYNAMIC;
  *divides_by_zero |= expr->kind == ATTR_AFFINE_MOD ? rhs < 1 : is_affine_division(expr) && !rhs;
  return affine_compute(expr->kind, lhs, rhs, &value) ? value : DYNAMIC;
}

/* A result of the map, as a constant if it is one. */
static const Attr *folded_result(ValueMap map, size_t index, bool *divides_by_zero) {
  const Attr *expr = affine_result(map.map, index);
  int64_t value = constant_value(map, expr, divides_by_zero);
  return value == DYNAMIC ? expr : affine_constant(expr->ctx, value);
}

/* The least or greatest result; NULL unless all are constant. */
static const Attr *constant_extreme(ValueMap map, bool is_least) {
  const Attr *extreme = NULL;
  for (size_t i = 0; i < map.map->attrs.len; i++) {
    const Attr *expr = folded_result(map, i, &(bool){false});
    if (!is_affine_constant(expr)) return NULL;
    if (!extreme || (expr->value < extreme->value) == is_least) extreme = expr;
  }
  return extreme;
}

static const Attr *with_results(const Attr *map, AttrVec results) {
  return affine_map(map->ctx, affine_dim_count(map), affine_symbol_count(map), AS(Attrs, results));
}

bool affine_fold_map(Folder *folder, Op *op) {
  Context *ctx = folder->ctx;
  ValueMap map = affine_map_of(op);
  size_t count = map.map->attrs.len;
  const Attr *first = affine_result(map.map, 0);
  if (count == 1 && is_affine_input(first)) return fold_to_value(folder, input_value(map, first));
  AttrVec results = {0};
  bool divides_by_zero = false, is_constant = true;
  for (size_t i = 0; i < count; i++) {
    vec_push(&ctx->scratch, &results, folded_result(map, i, &divides_by_zero));
    is_constant &= is_affine_constant(results.data[i]);
  }
  if (op->kind == AFFINE_APPLY && divides_by_zero) return fold_to_attr(folder, ctx->poison);
  if (is_constant)
    return fold_to_attr(folder,
                        attr_int(ctx->index, constant_extreme(map, op->kind == AFFINE_MIN)->value));
  const Attr *folded = with_results(map.map, results);
  if (folded != map.map) set_prop(folder->rw, op, AFFINE_OP_MAP, folded);
  return folded != map.map;
}

bool affine_fold_load(Folder *folder, Op *op) {
  if (fold_memref_casts(folder, op)) return true;
  Op *address = defined_by(operand(op, 0), MEMREF_GET_GLOBAL);
  Op *global = address ? lookup_symbol(address, prop(address, REFERENCED_SYMBOL)) : NULL;
  if (!op_is(global, MEMREF_GLOBAL) || !prop(global, MEMREF_GLOBAL_CONSTANT)) return false;
  const Attr *value = prop(global, MEMREF_GLOBAL_INITIAL_VALUE);
  if (!attr_is(value, ATTR_DENSE) || !dense_count(value)) return false;
  int64_t element = 0;
  for (size_t i = 0; dense_stored_count(value) > 1 && i < value->type->shape.len; i++) {
    const Attr *index = affine_result(prop(op, AFFINE_OP_MAP), i);
    if (!is_affine_constant(index) || index->value < 0 || index->value >= dim_of(value->type, i))
      return false;
    element = element * dim_of(value->type, i) + index->value;
  }
  return fold_to_attr(folder, dense_element(value, element));
}

/* ---- Control flow ---- */

/* The least or the greatest result alone decides, so repeated ones can go. */
const Attr *without_repeated_results(const Attr *map) {
  Map seen = {&map->ctx->scratch};
  AttrVec results = {0};
  for (size_t i = 0; i < map->attrs.len; i++) {
    const Attr *expr = affine_result(map, i);
    if (!map_get(&seen, expr)) vec_push(&map->ctx->scratch, &results, expr);
    map_put(&seen, expr, expr);
  }
  return with_results(map, results);
}

static ValueMap prune_bound(ValueMap map, AffineBound bound, bool uses_ranges) {
  ValueMap known = {map.map, uses_ranges ? map.inputs : (Values){0}};
  return (ValueMap){without_idle_results(known, bound == AFFINE_UPPER).map, map.inputs};
}

/* MLIR prunes a lower bound after composing it, and an upper one before. That shows, since
 * composing may spell a `mod` as a sum. */
static ValueMap simplest_bound(Op *loop, AffineBound bound, bool uses_ranges) {
  ValueMap map = affine_bound_of(loop, bound);
  if (loop->kind != AFFINE_FOR) return compose_inputs(op_block(loop), map);
  const Attr *extreme = constant_extreme(map, bound == AFFINE_UPPER);
  if (extreme) return (ValueMap){affine_map(extreme->ctx, 0, 0, ATTRS(extreme))};
  map = bound == AFFINE_LOWER
            ? prune_bound(compose_inputs(op_block(loop), map), bound, uses_ranges)
            : compose_inputs(op_block(loop), prune_bound(map, bound, uses_ranges));
  map.map = without_repeated_results(map.map);
  return map;
}

static bool simplify_bound(Rewriter *rw, Op *loop, AffineBound bound, bool uses_ranges) {
  ValueMap old = affine_bound_of(loop, bound), map = simplest_bound(loop, bound, uses_ranges);
  if (same_value_map(map, old)) return false;
  will_modify(rw, loop);
  Range inputs = {bound == AFFINE_LOWER ? 0
                                        : (uint32_t)affine_input_count(prop(loop, AFFINE_LOWER)),
                  (uint32_t)old.inputs.len};
  op_splice_operands(loop, loop->kind == AFFINE_FOR ? bound : 0, inputs, map.inputs);
  op_set_prop(loop, bound, map.map);
  return true;
}

static bool simplify_bounds(Rewriter *rw, Op *loop, bool uses_ranges) {
  bool changed = simplify_bound(rw, loop, AFFINE_LOWER, uses_ranges);
  return simplify_bound(rw, loop, AFFINE_UPPER, uses_ranges) || changed;
}

bool affine_fold_parallel(Folder *folder, Op *op) { return simplify_bounds(folder->rw, op, false); }

enum { UNKNOWN_TRIPS = -1, MANY_TRIPS = 2 };

static int trip_count(const Op *loop) {
  const Attr *lower = constant_extreme(affine_bound_of(loop, AFFINE_LOWER), false),
             *upper = constant_extreme(affine_bound_of(loop, AFFINE_UPPER), true);
  int64_t step = prop(loop, AFFINE_FOR_STEP)->value;
  if (!lower || !upper || step < 1) return UNKNOWN_TRIPS;
  if (upper->value <= lower->value) return 0;
  return (uint64_t)upper->value - (uint64_t)lower->value <= (uint64_t)step ? 1 : MANY_TRIPS;
}

/* What a loop whose body only yields gives as result `index`; NULL if that is not known. */
static Value *result_of_empty_loop(Op *loop, size_t index, int trips) {
  Block *body = op_body(loop, 0);
  Value *yielded = operand(body->last, index);
  if (defining_block(yielded) != body) return trips == UNKNOWN_TRIPS ? NULL : yielded;
  if (!yielded->index || (yielded->index != index + 1 && trips != 1)) return NULL;
  return operand(loop, operand_range(loop, AFFINE_FOR_INITS).first + yielded->index - 1);
}

static bool known_results(Op *loop, Values *results) {
  int trips = trip_count(loop);
  if (!loop->nresults || (trips && op_body(loop, 0)->first != op_body(loop, 0)->last)) return false;
  Values inits = group_operands(loop, AFFINE_FOR_INITS);
  Value **values = ARENA_NEW(&op_context(loop)->scratch, Value *, inits.len);
  *results = (Values){values, inits.len};
  for (size_t i = 0; i < inits.len; i++) {
    values[i] = trips ? result_of_empty_loop(loop, i, trips) : inits.data[i];
    if (!values[i]) return false;
  }
  return true;
}

bool affine_fold_for(Folder *folder, Op *op) {
  Values results;
  if (simplify_bounds(folder->rw, op, true)) return true;
  if (!known_results(op, &results)) return false;
  for (size_t i = 0; i < results.len; i++) fold_to_value(folder, results.data[i]);
  return true;
}

bool affine_simplify_for(Rewriter *rw, Op *loop, Values *results) {
  enum { MOST_ROUNDS = 4 };
  for (unsigned round = 0; round < MOST_ROUNDS && simplify_bounds(rw, loop, false);) round++;
  return known_results(loop, results);
}

bool affine_fold_if(Folder *folder, Op *op) {
  ValueMap old = affine_map_of(op), set = compose_inputs(op_block(op), old);
  if (same_value_map(set, old)) return false;
  affine_set_map(folder->rw, op, set);
  return true;
}
