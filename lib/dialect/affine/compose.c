#include "dialect/affine/compose.h"

#include "dialect/affine/hooks.h"
#include "dialect/affine/scope.h"
#include "ir/affine_simplify.h"
#include "quirks/quirks.h"

/* Each link of a chain costs as much as the expression so far, which it may double. So composing
 * stops at these, and the next link starts a new expression. */
enum { MOST_COMPOSED_BULK = 1000, MOST_COMPOSED_DEPTH = 100, MOST_COMPOSED_INPUTS = 64 };

/* New dims and symbols, as they are handed out. */
typedef struct Inputs {
  Context *ctx;
  ValueVec dims, symbols;
} Inputs;

static const Attr *add_input(Inputs *inputs, Value *value, bool is_dim) {
  ValueVec *list = is_dim ? &inputs->dims : &inputs->symbols;
  vec_push(&inputs->ctx->scratch, list, value);
  return (is_dim ? affine_dim : affine_symbol)(inputs->ctx, list->len - 1);
}

static const Attr **new_replacements(ValueMap map) {
  return ARENA_NEW(&map.map->ctx->scratch, const Attr *, map.inputs.len + 1);
}

static bool keeps_positions(const Attr *const *replacements, size_t dims, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const Attr *expr = replacements[i];
    if (!attr_is(expr, i < dims ? ATTR_AFFINE_DIM : ATTR_AFFINE_SYMBOL) ||
        (size_t)expr->value != (i < dims ? i : i - dims))
      return false;
  }
  return true;
}

/* `replacements` has an expression over `inputs` for each old input that is used. */
static ValueMap with_inputs(ValueMap old, const Attr **replacements, const Inputs *inputs) {
  size_t dims = (size_t)affine_dim_count(old.map);
  const Attr *map =
      keeps_positions(replacements, dims, old.inputs.len)
          ? affine_with_exprs(old.map, inputs->dims.len, inputs->symbols.len, old.map->attrs)
          : affine_substitute_all(old.map, (Attrs){replacements, dims},
                                  (Attrs){replacements + dims, old.inputs.len - dims},
                                  inputs->dims.len, inputs->symbols.len);
  return (ValueMap){
      map, concat_values(inputs->ctx, AS(Values, inputs->dims), AS(Values, inputs->symbols))};
}

static bool is_dim_at(ValueMap map, size_t index) {
  return (int64_t)index < affine_dim_count(map.map);
}

/* Inputs that change their role follow those that keep it. */
static ValueMap reassign_roles(const Block *block, ValueMap map, bool promotes) {
  Op *scope = affine_scope_of(block);
  Inputs inputs = {map.map->ctx};
  const Attr **replacements = new_replacements(map);
  for (size_t i = 0; i < map.inputs.len; i++) {
    Value *value = map.inputs.data[i];
    bool changes = is_dim_at(map, i) ? promotes && validity_as_symbol(scope, value) == VALID
                                     : is_dim_only(scope, value);
    if (!changes) replacements[i] = add_input(&inputs, value, is_dim_at(map, i));
  }
  if (inputs.dims.len + inputs.symbols.len == map.inputs.len) return map;
  for (size_t i = 0; i < map.inputs.len; i++)
    if (!replacements[i])
      replacements[i] = add_input(&inputs, map.inputs.data[i], !is_dim_at(map, i));
  return with_inputs(map, replacements, &inputs);
}

ValueMap demote_symbols(const Block *block, ValueMap map) {
  return reassign_roles(block, map, false);
}

static void mark_used(const Attr *expr, size_t dims, bool *used) {
  for (size_t i = 0; i < expr->attrs.len; i++) mark_used(expr->attrs.data[i], dims, used);
  if (is_affine_dim(expr)) used[expr->value] = true;
  if (expr->kind == ATTR_AFFINE_SYMBOL) used[dims + (size_t)expr->value] = true;
}

ValueMap tidy_inputs(const Block *block, ValueMap map) {
  Context *ctx = map.map->ctx;
  if (!map.inputs.len) return map;
  map = reassign_roles(block, map, true);
  bool *used = ARENA_NEW(&ctx->scratch, bool, map.inputs.len);
  mark_used(map.map, (size_t)affine_dim_count(map.map), used);
  Inputs inputs = {ctx};
  Map seen[2] = {{&ctx->scratch}, {&ctx->scratch}};
  const Attr **replacements = new_replacements(map);
  for (size_t i = 0; i < map.inputs.len; i++) {
    Value *value = map.inputs.data[i];
    bool is_dim = is_dim_at(map, i);
    if (!used[i]) continue;
    if (!map_get(&seen[is_dim], value))
      map_put(&seen[is_dim], value,
              constant_index(value) != DYNAMIC ? affine_constant(ctx, constant_index(value))
                                               : add_input(&inputs, value, is_dim));
    replacements[i] = map_get(&seen[is_dim], value);
  }
  return with_inputs(map, replacements, &inputs);
}

/* The inputs of `inner` follow the others, and the one that it computes is gone. */
static ValueMap substitute_input(ValueMap outer, size_t index, ValueMap inner) {
  Inputs inputs = {outer.map->ctx};
  const Attr **replacements = new_replacements(outer), **renamed = new_replacements(inner);
  for (size_t i = 0; i < outer.inputs.len; i++)
    if (i != index) replacements[i] = add_input(&inputs, outer.inputs.data[i], is_dim_at(outer, i));
  for (size_t i = 0; i < inner.inputs.len; i++)
    renamed[i] = add_input(&inputs, inner.inputs.data[i], is_dim_at(inner, i));
  replacements[index] = affine_result(with_inputs(inner, renamed, &inputs).map, 0);
  return with_inputs(outer, replacements, &inputs);
}

static bool may_compose(const Attr *outer, const Attr *inner) {
  return outer->bulk + inner->bulk <= MOST_COMPOSED_BULK &&
         outer->depth + inner->depth <= MOST_COMPOSED_DEPTH;
}

static bool compose_first(ValueMap *map) {
  if (map->map->bulk > MOST_COMPOSED_BULK || map->inputs.len > MOST_COMPOSED_BULK) return false;
  for (size_t i = 0; i < map->inputs.len; i++) {
    if (reassemble_digits(map, map->inputs.data[i])) return true;
    Op *apply = defined_by(map->inputs.data[i], AFFINE_APPLY);
    if (!apply || !may_compose(map->map, prop(apply, AFFINE_OP_MAP))) continue;
    ValueMap composed =
        substitute_input(*map, i, tidy_inputs(op_block(apply), affine_map_of(apply)));
    if (composed.map->bulk > MOST_COMPOSED_BULK) return false;
    *map = composed;
    return true;
  }
  return false;
}

ValueMap compose_inputs(const Block *block, ValueMap map) {
  unsigned count = 0;
  while (count < MOST_COMPOSED_INPUTS && compose_first(&map)) count++;
  map = tidy_inputs(block, map);
  if ((count || is_affine_map(map.map)) && map.map->bulk <= MOST_COMPOSED_BULK)
    map.map = affine_simplify(map.map);
  return map;
}

static bool is_affine(const Attr *expr) {
  for (size_t i = 0; i < expr->attrs.len; i++)
    if (!is_affine(expr->attrs.data[i])) return false;
  if (expr->kind == ATTR_AFFINE_MUL)
    return affine_is_symbolic(affine_lhs(expr)) || affine_is_symbolic(affine_rhs(expr));
  return !is_affine_division(expr) || affine_is_symbolic(affine_rhs(expr));
}

bool stays_affine(const Attr *map) {
  if (!affine_dim_count(map) || has_quirk(map->ctx, QUIRK_AFFINE_PRODUCT_OF_DIMS)) return true;
  for (size_t i = 0; i < map->attrs.len; i++)
    if (!is_affine(map->attrs.data[i])) return false;
  return true;
}

bool same_value_map(ValueMap a, ValueMap b) {
  for (size_t i = 0; a.map == b.map && i < a.inputs.len; i++)
    if (a.inputs.data[i] != b.inputs.data[i]) return false;
  return a.map == b.map;
}

/* ---- Building ---- */

Value *build_affine(Rewriter *rw, OpKind kind, ValueMap map) {
  return result(build_op(rw, kind, .operands = map.inputs, .props = ATTRS(map.map)), 0);
}

static Value *build_arithmetic(Rewriter *rw, ValueMap map, const Attr *expr) {
  if (is_affine_constant(expr)) return arith_index(rw, expr->value);
  if (is_affine_input(expr)) return input_value(map, expr);
  Value *lhs = build_arithmetic(rw, map, affine_lhs(expr));
  Value *rhs = build_arithmetic(rw, map, affine_rhs(expr));
  if (expr->kind == ATTR_AFFINE_FLOORDIV) return build(rw, ARITH_FLOORDIVSI, lhs, rhs);
  return build(rw, expr->kind == ATTR_AFFINE_ADD ? ARITH_ADDI : ARITH_MULI, lhs, rhs);
}

Mixed build_composed(Rewriter *rw, const Attr *expr, MixedList dims, MixedList symbols) {
  Context *ctx = rw->ctx;
  Inputs inputs = {ctx};
  const Attr **replacements = ARENA_NEW(&ctx->scratch, const Attr *, dims.len + symbols.len + 1);
  for (uint32_t i = 0; i < dims.len + symbols.len; i++) {
    Mixed item = i < dims.len ? dims.data[i] : symbols.data[i - dims.len];
    replacements[i] = item.value ? add_input(&inputs, item.value, i < dims.len)
                                 : affine_constant(ctx, item.number);
  }
  ValueMap given = {affine_map(ctx, dims.len, symbols.len, ATTRS(expr)),
                    {NULL, dims.len + symbols.len}};
  given = with_inputs(given, replacements, &inputs);
  ValueMap map = compose_inputs(rw->cursor.block, given);
  if (!stays_affine(map.map))
    return mixed_value(build_arithmetic(rw, given, affine_result(given.map, 0)));
  expr = affine_result(map.map, 0);
  if (is_affine_constant(expr) && expr->value != DYNAMIC) return mixed_number(expr->value);
  return mixed_value(is_affine_input(expr) ? input_value(map, expr)
                                           : build_affine(rw, AFFINE_APPLY, map));
}

static const Attr *static_basis(Context *ctx, MixedList basis) {
  return attr_int_array(ctx->i64, mixed_numbers(ctx, basis));
}

Value *build_linearize(Rewriter *rw, Values indices, MixedList basis, bool is_disjoint) {
  Context *ctx = rw->ctx;
  Values sizes = mixed_values(ctx, basis);
  Op *op = build_op(rw, AFFINE_LINEARIZE_INDEX, .operands = concat_values(ctx, indices, sizes),
                    .segments = INTS((int64_t)indices.len, (int64_t)sizes.len),
                    .props = ATTRS(static_basis(ctx, basis), is_disjoint ? ctx->unit : NULL));
  return result(op, 0);
}

Values build_delinearize(Rewriter *rw, Value *index, MixedList basis, bool has_outer_bound) {
  Context *ctx = rw->ctx;
  TypeVec types = {0};
  while (types.len < basis.len + !has_outer_bound) vec_push(&ctx->scratch, &types, ctx->index);
  return results_of(
      build_op(rw, AFFINE_DELINEARIZE_INDEX, .types = AS(Types, types),
               .operands = concat_values(ctx, VALUES(index), mixed_values(ctx, basis)),
               .props = ATTRS(static_basis(ctx, basis))));
}
