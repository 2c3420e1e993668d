/* The folders of maps, loops and accesses. */
#include "dialect/affine/hooks.h"
#include "ir/symbol.h"

/* The operand that `expr` stands for, if it is a plain dim or symbol. */
static Value *input_named(const Op *op, const Attr *expr) {
  if (is_affine_binary(expr) || is_affine_constant(expr)) return NULL;
  return operand(op,
                 (size_t)(expr->value +
                          (is_affine_dim(expr) ? 0 : affine_dim_count(prop(op, AFFINE_OP_MAP)))));
}

/* A result of the map, with the constant inputs put in. */
static const Attr *with_constants(ValueMap map, size_t index) {
  Context *ctx = map.map->ctx;
  const Attr **inputs = ARENA_NEW(&ctx->scratch, const Attr *, map.inputs.len + 1);
  for (size_t i = 0; i < map.inputs.len; i++) {
    const Attr *constant = constant_of(map.inputs.data[i]);
    if (is_int_attr(constant)) inputs[i] = affine_constant(ctx, constant->value);
  }
  size_t dims = (size_t)affine_dim_count(map.map);
  return affine_substitute(affine_result(map.map, index), (Attrs){inputs, dims},
                           (Attrs){inputs + dims, map.inputs.len - dims});
}

/* The least or greatest result; NULL unless all are constant. */
static const Attr *constant_extreme(ValueMap map, bool is_least) {
  const Attr *extreme = NULL;
  for (size_t i = 0; i < map.map->attrs.len; i++) {
    const Attr *expr = with_constants(map, i);
    if (!is_affine_constant(expr)) return NULL;
    if (!extreme || (expr->value < extreme->value) == is_least) extreme = expr;
  }
  return extreme;
}

static bool divides_by_zero(const Attr *expr) {
  if (!is_affine_binary(expr)) return false;
  const Attr *lhs = affine_lhs(expr), *rhs = affine_rhs(expr);
  if (!is_affine_constant(lhs) || !is_affine_constant(rhs))
    return divides_by_zero(lhs) || divides_by_zero(rhs);
  return expr->kind == ATTR_AFFINE_MOD ? rhs->value < 1 : !rhs->value;
}

static const Attr *with_results(const Attr *map, AttrVec results) {
  return affine_map(map->ctx, affine_dim_count(map), affine_symbol_count(map), AS(Attrs, results));
}

bool affine_fold_map(Folder *folder, Op *op) {
  Context *ctx = folder->ctx;
  ValueMap map = affine_map_of(op);
  size_t count = map.map->attrs.len;
  if (count == 1 && fold_to_value(folder, input_named(op, affine_result(map.map, 0)))) return true;
  if (op->kind == AFFINE_APPLY && divides_by_zero(with_constants(map, 0)))
    return fold_to_attr(folder, ctx->poison);
  const Attr *extreme = constant_extreme(map, op->kind == AFFINE_MIN);
  if (extreme) return fold_to_attr(folder, attr_int(ctx->index, extreme->value));
  AttrVec results = {0};
  for (size_t i = 0; i < count; i++) {
    const Attr *expr = with_constants(map, i);
    vec_push(&ctx->scratch, &results, is_affine_constant(expr) ? expr : affine_result(map.map, i));
  }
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

static bool simplify_bound(Rewriter *rw, Op *loop, AffineBound bound, bool uses_ranges) {
  ValueMap old = affine_bound_of(loop, bound), map;
  bool is_for = loop->kind == AFFINE_FOR;
  const Attr *extreme = is_for ? constant_extreme(old, bound == AFFINE_UPPER) : NULL;
  if (extreme) {
    map = (ValueMap){affine_map(rw->ctx, 0, 0, ATTRS(extreme))};
  } else {
    map = compose_inputs(loop->block, old);
    ValueMap known = {map.map, uses_ranges ? map.inputs : (Values){0}};
    if (is_for) map.map = without_idle_results(use_loop_ranges(known), bound == AFFINE_UPPER).map;
  }
  if (same_value_map(map, old)) return false;
  will_modify(rw, loop);
  Range inputs = {bound == AFFINE_LOWER ? 0
                                        : (uint32_t)affine_input_count(prop(loop, AFFINE_LOWER)),
                  (uint32_t)old.inputs.len};
  op_splice_operands(loop, is_for ? bound : 0, inputs, map.inputs);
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
  ValueMap old = affine_map_of(op), set = compose_inputs(op->block, old);
  if (same_value_map(set, old)) return false;
  affine_set_map(folder->rw, op, set);
  return true;
}
