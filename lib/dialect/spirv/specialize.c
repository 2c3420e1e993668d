/* The values that specialization constants have when nobody specializes them. */
#include "dialect/spirv/builders.h"
#include "ir/symbol.h"
#include "rewrite/constants.h"

enum { MAX_EXPRESSION_DEPTH = 256 };

static const Attr *default_at_depth(Op *definition, Map *known, unsigned depth);

Op *spec_constituent(Op *definition, int64_t index) {
  if (op_is(definition, SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE))
    return lookup_symbol(definition, prop(definition, SPEC_COMPOSITE_CONSTITUENTS));
  if (!op_is(definition, SPIRV_SPEC_CONSTANT_COMPOSITE)) return NULL;
  Attrs names = prop(definition, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  return (uint64_t)index < names.len ? lookup_symbol(definition, names.data[index]) : NULL;
}

static const Attr *extracted_default(Op *expression, Map *known, unsigned depth) {
  Op *part =
      lookup_symbol(expression, prop(expression, SPEC_COMPOSITE_CONSTITUENTS)->attrs.data[0]);
  const Attr *indices = prop(expression, SPEC_EXPRESSION_LITERALS);
  for (size_t i = 0; indices && i < indices->attrs.len; i++)
    part = spec_constituent(part, indices->attrs.data[i]->value);
  return default_at_depth(part, known, depth);
}

static const Attr *computed_default(Op *expression, Map *known, unsigned depth) {
  Context *ctx = op_context(expression);
  const OpSpec *spec = spec_named(ctx, prop(expression, SPEC_EXPRESSION_OPERATION)->bytes);
  if (spec->kind == SPIRV_COMPOSITE_EXTRACT) return extracted_default(expression, known, depth);
  const Type *type = spec_constant_type(expression);
  if (!spec->info->scalar || !is_spirv_scalar(type) ||
      !spec->results.data[0].constraint->holds(type))
    return NULL;
  Attrs names = prop(expression, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  const Attr *arguments[MAX_LANE_OPERANDS], *results[MAX_LANE_RESULTS];
  Value *operands[MAX_LANE_OPERANDS];
  Rewriter detached = {ctx};
  for (size_t i = 0; i < names.len; i++) {
    arguments[i] = default_at_depth(lookup_symbol(expression, names.data[i]), known, depth);
    if (!arguments[i] || !spec->operands.data[i].constraint->holds(arguments[i]->type)) return NULL;
    operands[i] = spirv_constant(&detached, arguments[i]->type, arguments[i]);
  }
  Op *op = defining_op(build_value(&detached, spec->kind, type, (Values){operands, names.len}));
  return evaluate_lanes(op, spec->info->scalar, arguments, results) ? results[0] : NULL;
}

static const Attr *default_at_depth(Op *definition, Map *known, unsigned depth) {
  if (op_is(definition, SPIRV_SPEC_CONSTANT)) return prop(definition, SPEC_CONSTANT_DEFAULT);
  if (!op_is(definition, SPIRV_SPEC_CONSTANT_EXPRESSION) || depth == MAX_EXPRESSION_DEPTH)
    return NULL;
  const Attr *value = map_get(known, definition);
  if (!value) value = computed_default(definition, known, depth + 1);
  if (!value || value->type != spec_constant_type(definition)) return NULL;
  map_put(known, definition, value);
  return value;
}

const Attr *spec_constant_default(Op *definition) {
  if (!definition) return NULL;
  Map known = {&op_context(definition)->scratch};
  return default_at_depth(definition, &known, 0);
}

bool execution_mode_values(Op *mode, Ints *values) {
  const Attr *list = prop(mode, EXECUTION_MODE_VALUES);
  IntVec numbers = {0};
  for (size_t i = 0; i < list->attrs.len; i++) {
    const Attr *value = list->attrs.data[i];
    if (value->kind == ATTR_SYMBOL_REF) value = spec_constant_default(lookup_symbol(mode, value));
    if (!is_int_attr(value)) return false;
    vec_push(&list->ctx->scratch, &numbers, value->value);
  }
  *values = AS(Ints, numbers);
  return true;
}
