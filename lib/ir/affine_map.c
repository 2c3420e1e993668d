#include "ir/affine.h"

static const Attr **new_exprs(Context *ctx, int64_t count) {
  return ARENA_NEW(&ctx->scratch, const Attr *, (size_t)count);
}

/* `count` dims or symbols, from position `first`. */
static Attrs consecutive(Context *ctx, const Attr *(*make)(Context *, int64_t), int64_t first,
                         int64_t count) {
  const Attr **exprs = new_exprs(ctx, count);
  for (int64_t i = 0; i < count; i++) exprs[i] = make(ctx, first + i);
  return (Attrs){exprs, (size_t)count};
}

const Attr *affine_map(Context *ctx, int64_t dims, int64_t symbols, Attrs results) {
  return attr_intern(ctx, &(Attr){ATTR_AFFINE_MAP, .ints = INTS(dims, symbols), .attrs = results});
}

const Attr *affine_identity(Context *ctx, int64_t rank) {
  return affine_minor_identity(ctx, rank, rank);
}

const Attr *affine_minor_identity(Context *ctx, int64_t dims, int64_t results) {
  return affine_map(ctx, dims, 0, consecutive(ctx, affine_dim, dims - results, results));
}

static bool ends_with_last_dims(const Attr *map) {
  int64_t skipped = affine_dim_count(map) - affine_result_count(map);
  for (size_t i = 0; i < map->attrs.len; i++) {
    const Attr *expr = affine_result(map, i);
    if (!is_affine_dim(expr) || expr->value != skipped + (int64_t)i) return false;
  }
  return skipped >= 0;
}

bool affine_is_identity(const Attr *map) {
  return affine_dim_count(map) == affine_result_count(map) && ends_with_last_dims(map);
}

bool affine_is_minor_identity(const Attr *map) {
  return !affine_symbol_count(map) && ends_with_last_dims(map);
}

bool affine_is_permutation(const Attr *map) {
  return affine_dim_count(map) == affine_result_count(map) &&
         affine_is_projected_permutation(map, false);
}

bool affine_is_projected_permutation(const Attr *map, bool allow_zeros) {
  if (affine_symbol_count(map) || affine_result_count(map) > affine_dim_count(map)) return false;
  bool *seen = ARENA_NEW(&map->ctx->scratch, bool, (size_t)affine_dim_count(map));
  for (size_t i = 0; i < map->attrs.len; i++) {
    const Attr *expr = affine_result(map, i);
    if (allow_zeros && is_affine_zero(expr)) continue;
    if (!is_affine_dim(expr) || seen[expr->value]) return false;
    seen[expr->value] = true;
  }
  return true;
}

bool affine_map_uses_dim(const Attr *map, int64_t dim) {
  for (size_t i = 0; i < map->attrs.len; i++)
    if (affine_uses_dim(affine_result(map, i), dim)) return true;
  return false;
}

int64_t affine_position_of_dim(const Attr *map, int64_t dim) {
  for (size_t i = 0; i < map->attrs.len; i++)
    if (is_affine_dim(affine_result(map, i)) && affine_result(map, i)->value == dim)
      return (int64_t)i;
  return -1;
}

static Attrs substitute_results(const Attr *map, Attrs dims, Attrs symbols) {
  const Attr **results = new_exprs(map->ctx, affine_result_count(map));
  for (size_t i = 0; i < map->attrs.len; i++)
    results[i] = affine_substitute(affine_result(map, i), dims, symbols);
  return (Attrs){results, map->attrs.len};
}

const Attr *affine_compose(const Attr *outer, const Attr *inner) {
  int64_t first = affine_symbol_count(outer), count = affine_symbol_count(inner);
  Attrs renumbered = consecutive(outer->ctx, affine_symbol, first, count);
  Attrs dims = substitute_results(inner, (Attrs){0}, renumbered);
  return affine_map(outer->ctx, affine_dim_count(inner), first + count,
                    substitute_results(outer, dims, (Attrs){0}));
}

bool affine_apply(const Attr *map, Ints inputs, Ints *results) {
  Ints dims = {inputs.data, MIN(inputs.len, (size_t)affine_dim_count(map))};
  Ints symbols = dims.len ? DROP(Ints, inputs, dims.len) : inputs;
  int64_t *values = ARENA_NEW(&map->ctx->scratch, int64_t, map->attrs.len);
  for (size_t i = 0; i < map->attrs.len; i++)
    if (!affine_evaluate(affine_result(map, i), dims, symbols, &values[i])) return false;
  *results = (Ints){values, map->attrs.len};
  return true;
}

const Attr *integer_set(Context *ctx, int64_t dims, int64_t symbols, Attrs constraints,
                        Ints is_equality) {
  int64_t *ints = ARENA_NEW(&ctx->scratch, int64_t, 2 + is_equality.len);
  ints[0] = dims;
  ints[1] = symbols;
  for (size_t i = 0; i < is_equality.len; i++) ints[2 + i] = is_equality.data[i];
  Attr key = {ATTR_INTEGER_SET, .ints = {ints, 2 + is_equality.len}, .attrs = constraints};
  return attr_intern(ctx, &key);
}
