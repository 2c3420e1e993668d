#include "dialect/affine/hooks.h"
#include "dialect/scf/hooks.h"
#include "ir/affine_simplify.h"

static bool replace_map(Rewriter *rw, Op *op, ValueMap map, const char *reason) {
  if (same_value_map(map, affine_map_of(op))) return decline(rw, "{}", reason);
  if (!stays_affine(map.map)) return decline(rw, "the map would not be affine");
  OpState state = op_state(op);
  state.attrs = NULL;
  Op *copy = op_create(rw->ctx, &state);
  affine_set_map(&(Rewriter){rw->ctx}, copy, map);
  return replace_with_op(rw, op, insert_op(rw, copy));
}

static bool simplify_map(Rewriter *rw, Op *op, Value *const *in) {
  ValueMap map = compose_inputs(op_block(op), affine_map_of(op));
  if (!same_value_map(map, affine_map_of(op))) map = tidy_inputs(op_block(op), map);
  return replace_map(rw, op, use_loop_ranges(map), "the map is in its simplest form");
}

/* ---- affine.min and affine.max ---- */

static bool extremum_of_one(Rewriter *rw, Op *op, Value *const *in) {
  if (affine_result_count(prop(op, AFFINE_OP_MAP)) != 1) return decline(rw, "there is a choice");
  ValueMap map = demote_symbols(op_block(op), affine_map_of(op));
  if (!stays_affine(map.map)) return decline(rw, "the map would not be affine");
  return replace(rw, op, build_affine(rw, AFFINE_APPLY, map));
}

static bool drop_repeated_results(Rewriter *rw, Op *op, Value *const *in) {
  ValueMap map = affine_map_of(op);
  map.map = without_repeated_results(map.map);
  return replace_map(rw, op, map, "all results differ");
}

/* Expressions over dims and symbols that are gathered from several maps. */
typedef struct Merged {
  AttrVec exprs;
  ValueVec inputs[2]; /* dims and symbols */
} Merged;

/* The results of `map`, over new inputs. */
static Attrs adopt_inputs(Context *ctx, Merged *merged, ValueMap map) {
  AttrVec renamed[2] = {0};
  for (size_t i = 0; i < map.inputs.len; i++) {
    bool is_symbol = (int64_t)i >= affine_dim_count(map.map);
    vec_push(&ctx->scratch, &renamed[is_symbol],
             (is_symbol ? affine_symbol : affine_dim)(ctx, merged->inputs[is_symbol].len));
    vec_push(&ctx->scratch, &merged->inputs[is_symbol], map.inputs.data[i]);
  }
  return affine_substitute_all(map.map, AS(Attrs, renamed[0]), AS(Attrs, renamed[1]),
                               merged->inputs[0].len, merged->inputs[1].len)
      ->attrs;
}

/* min(a, min(b, c)) is min(a, b, c). */
static bool merge_nested(Rewriter *rw, Op *op, Value *const *in) {
  enum { MOST_RESULTS = 64 }; /* keeps a long chain linear */
  Context *ctx = rw->ctx;
  Merged merged = {0};
  OpVec nested = {0};
  Attrs own = adopt_inputs(ctx, &merged, affine_map_of(op));
  for (size_t i = 0; i < own.len; i++) {
    const Attr *expr = own.data[i];
    Op *inner = is_affine_input(expr)
                    ? defined_by(merged.inputs[!is_affine_dim(expr)].data[expr->value], op->kind)
                    : NULL;
    if (inner && affine_result_count(prop(inner, AFFINE_OP_MAP)) < MOST_RESULTS)
      vec_push(&ctx->scratch, &nested, inner);
    else
      vec_push(&ctx->scratch, &merged.exprs, expr);
  }
  for (uint32_t i = 0; i < nested.len; i++) {
    Attrs more = adopt_inputs(ctx, &merged, affine_map_of(nested.data[i]));
    for (size_t k = 0; k < more.len; k++) vec_push(&ctx->scratch, &merged.exprs, more.data[k]);
  }
  ValueMap map = {
      affine_map(ctx, merged.inputs[0].len, merged.inputs[1].len, AS(Attrs, merged.exprs)),
      concat_values(ctx, AS(Values, merged.inputs[0]), AS(Values, merged.inputs[1]))};
  return replace_map(rw, op, map, "no result comes from an op of the same kind");
}

static int compare_coefficients(const void *a, const void *b) {
  const Ints *first = a, *second = b;
  for (size_t i = 0; i < first->len; i++)
    if (first->data[i] != second->data[i]) return first->data[i] < second->data[i] ? -1 : 1;
  return 0;
}

static bool sort_results(Rewriter *rw, Op *op, Value *const *in) {
  ValueMap map = affine_map_of(op);
  size_t count = map.map->attrs.len;
  Ints *sums = ARENA_NEW(&rw->ctx->scratch, Ints, count);
  bool is_sorted = true;
  for (size_t i = 0; i < count; i++) {
    if (!affine_coefficients(map.map, i, &sums[i])) return decline(rw, "a result is not linear");
    is_sorted &= !i || compare_coefficients(&sums[i - 1], &sums[i]) <= 0;
  }
  if (is_sorted) return decline(rw, "the results are in order");
  qsort(sums, count, sizeof *sums, compare_coefficients);
  const Attr **exprs = ARENA_NEW(&rw->ctx->scratch, const Attr *, count);
  for (size_t i = 0; i < count; i++) exprs[i] = affine_from_coefficients(map.map, sums[i]);
  map.map = affine_map(rw->ctx, affine_dim_count(map.map), affine_symbol_count(map.map),
                       (Attrs){exprs, count});
  return replace_map(rw, op, map, "the results are in order");
}

/* ---- affine.if ---- */

static bool drop_empty_else(Rewriter *rw, Op *op, Value *const *in) {
  Block *block = op_body(op, SCF_ELSE);
  if (op->nresults || !block || !holds_only_terminator(block))
    return decline(rw, "it has no empty else region");
  will_modify(rw, op);
  erase_block(rw, block);
  return true;
}

/* As in MLIR, only the two sets that stand for true and false count. */
static bool take_known_branch(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *set = prop(op, AFFINE_OP_MAP),
             *expr = set->attrs.len == 1 ? set->attrs.data[0] : NULL;
  if (!expr || !integer_set_is_equality(set, 0) || !is_affine_constant(expr) ||
      (expr->value != 0 && expr->value != 1))
    return decline(rw, "the condition is neither 0 == 0 nor 1 == 0");
  size_t region = expr->value ? SCF_ELSE : SCF_THEN;
  return op_body(op, region) ? scf_replace_with_region(rw, op, region, (Values){0}) : erase(rw, op);
}

// clang-format off
static const Pattern rows[] = {
    PATTERN("affine-apply-simplify", AFFINE_APPLY, simplify_map),
    PATTERN("affine-load-simplify", AFFINE_LOAD, simplify_map),
    PATTERN("affine-store-simplify", AFFINE_STORE, simplify_map),
    PATTERN("affine-vector-load-simplify", AFFINE_VECTOR_LOAD, simplify_map),
    PATTERN("affine-vector-store-simplify", AFFINE_VECTOR_STORE, simplify_map),
    PATTERN("affine-prefetch-simplify", AFFINE_PREFETCH, simplify_map),

    PATTERN("affine-min-of-one", AFFINE_MIN, extremum_of_one),
    PATTERN("affine-min-repeated", AFFINE_MIN, drop_repeated_results),
    PATTERN("affine-min-merge-nested", AFFINE_MIN, merge_nested),
    PATTERN("affine-min-simplify", AFFINE_MIN, simplify_map),
    PATTERN("affine-min-sort", AFFINE_MIN, sort_results),
    PATTERN("affine-max-of-one", AFFINE_MAX, extremum_of_one),
    PATTERN("affine-max-repeated", AFFINE_MAX, drop_repeated_results),
    PATTERN("affine-max-merge-nested", AFFINE_MAX, merge_nested),
    PATTERN("affine-max-simplify", AFFINE_MAX, simplify_map),
    PATTERN("affine-max-sort", AFFINE_MAX, sort_results),

    PATTERN("affine-if-drop-empty-else", AFFINE_IF, drop_empty_else),
    PATTERN("affine-if-constant", AFFINE_IF, take_known_branch),

    PATTERN("affine-delinearize-cancel-tail", AFFINE_DELINEARIZE_INDEX, affine_delinearize_cancel_tail),
    PATTERN("affine-delinearize-drop-units", AFFINE_DELINEARIZE_INDEX, affine_delinearize_drop_units),
    PATTERN("affine-delinearize-split-tail", AFFINE_DELINEARIZE_INDEX, affine_delinearize_split_tail),
    PATTERN("affine-linearize-cancel", AFFINE_LINEARIZE_INDEX, affine_linearize_cancel),
    PATTERN("affine-linearize-drop-zero", AFFINE_LINEARIZE_INDEX, affine_linearize_drop_zero),
    PATTERN("affine-linearize-drop-units", AFFINE_LINEARIZE_INDEX, affine_linearize_drop_units),
    {0},
};
// clang-format on

const PatternSet affine_canonicalizers = {rows};
