/* The values that specialization constants have when nobody specializes them. */
#include "dialect/spirv/builders.h"
#include "ir/symbol.h"
#include "rewrite/constants.h"

enum { MAX_EXPRESSION_DEPTH = 256 };

typedef struct Defaults {
  Map known;
  unsigned depth;
} Defaults;

/* A scalar stands for any lane. */
static const Attr *default_of(Defaults *defaults, Op *definition, int64_t lane);

Op *spec_constituent(Op *definition, int64_t index) {
  if (op_is(definition, SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE))
    return lookup_symbol(definition, prop(definition, SPEC_COMPOSITE_CONSTITUENTS));
  if (!op_is(definition, SPIRV_SPEC_CONSTANT_COMPOSITE)) return NULL;
  Attrs names = prop(definition, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  return (uint64_t)index < names.len ? lookup_symbol(definition, names.data[index]) : NULL;
}

static Op *argument_of(Op *expression, size_t index) {
  return lookup_symbol(expression,
                       prop(expression, SPEC_COMPOSITE_CONSTITUENTS)->attrs.data[index]);
}

static bool is_vector_constant(const Op *definition) {
  return spec_constant_type(definition) && is_vector(spec_constant_type(definition));
}

static const Attr *extracted_default(Defaults *defaults, Op *part, Ints indices, int64_t lane) {
  for (size_t i = 0; i < indices.len; i++) {
    if (is_vector_constant(part)) return default_of(defaults, part, indices.data[i]);
    part = spec_constituent(part, indices.data[i]);
  }
  return default_of(defaults, part, lane);
}

static const Attr *shuffled_default(Defaults *defaults, Op *shuffle, int64_t source) {
  Op *first = argument_of(shuffle, 0);
  if (!is_vector_constant(first)) return NULL;
  int64_t count = lane_count(spec_constant_type(first));
  return source < count ? default_of(defaults, first, source)
                        : default_of(defaults, argument_of(shuffle, 1), source - count);
}

static const Attr *lane_default(Defaults *defaults, Op *expression, const OpSpec *spec,
                                int64_t lane) {
  const Type *type = element_or_self(spec_constant_type(expression));
  if (!spec->info->scalar || !spec->results.data[0].constraint->holds(type)) return NULL;
  const Attr *arguments[MAX_LANE_OPERANDS], *results[MAX_LANE_RESULTS];
  Value *operands[MAX_LANE_OPERANDS];
  Rewriter detached = {type->ctx};
  for (size_t i = 0; i < spec->operands.len; i++) {
    arguments[i] = default_of(defaults, argument_of(expression, i), lane);
    if (!arguments[i] || !spec->operands.data[i].constraint->holds(arguments[i]->type)) return NULL;
    operands[i] = spirv_constant(&detached, arguments[i]->type, arguments[i]);
  }
  Op *op =
      defining_op(build_value(&detached, spec->kind, type, (Values){operands, spec->operands.len}));
  return evaluate_lanes(op, spec->info->scalar, arguments, results) ? results[0] : NULL;
}

static const Attr *computed_default(Defaults *defaults, Op *expression, int64_t lane) {
  const OpSpec *spec =
      spec_named(op_context(expression), prop(expression, SPEC_EXPRESSION_OPERATION)->bytes);
  const Attr *literals = prop(expression, SPEC_EXPRESSION_LITERALS);
  Ints indices = literals ? ints_of_array(literals) : (Ints){0};
  switch (spec->kind) {
  case SPIRV_COMPOSITE_EXTRACT:
    return extracted_default(defaults, argument_of(expression, 0), indices, lane);
  case SPIRV_COMPOSITE_INSERT:
    return indices.len == 1
               ? default_of(defaults, argument_of(expression, indices.data[0] != lane), lane)
               : NULL;
  case SPIRV_VECTOR_SHUFFLE:
    return (size_t)lane < indices.len ? shuffled_default(defaults, expression, indices.data[lane])
                                      : NULL;
  default: return lane_default(defaults, expression, spec, lane);
  }
}

static const Attr *default_of(Defaults *defaults, Op *definition, int64_t lane) {
  enum { LANE_BITS = 4 };
  if (op_is(definition, SPIRV_SPEC_CONSTANT)) return prop(definition, SPEC_CONSTANT_DEFAULT);
  const Type *type = spec_constant_type(definition);
  if (!type || (!is_spirv_scalar(type) && !is_spirv_vector(type)) ||
      defaults->depth == MAX_EXPRESSION_DEPTH)
    return NULL;
  if (!is_vector(type)) lane = 0;
  if (lane < 0 || lane >= lane_count(type)) return NULL;
  uint64_t key = (uint64_t)(uintptr_t)definition << LANE_BITS | (uint64_t)lane;
  const Attr *value = map_find(&defaults->known, key);
  if (value) return value == type->ctx->unit ? NULL : value;
  defaults->depth++;
  value = definition->kind == SPIRV_SPEC_CONSTANT_EXPRESSION
              ? computed_default(defaults, definition, lane)
              : default_of(defaults, spec_constituent(definition, lane), 0);
  defaults->depth--;
  if (value && value->type != element_or_self(type)) value = NULL;
  *map_place(&defaults->known, key) = (void *)(value ? value : type->ctx->unit);
  return value;
}

const Attr *spec_lane_default(Op *definition, int64_t lane) {
  if (!definition) return NULL;
  return default_of(&(Defaults){{&op_context(definition)->scratch}}, definition, lane);
}

const Attr *spec_constant_default(Op *definition) {
  return is_vector_constant(definition) ? NULL : spec_lane_default(definition, 0);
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
