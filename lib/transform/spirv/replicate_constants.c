#include "dialect/spirv/spirv.h"
#include "ir/dense.h"
#include "rewrite/pass.h"

static bool all_equal(Attrs items) {
  for (size_t i = 1; i < items.len; i++)
    if (items.data[i] != items.data[0]) return false;
  return items.len > 0;
}

/* The innermost value that fills the constant more than once, or NULL. */
static const Attr *repeated_value(const Attr *value, const Type *type) {
  bool repeats = false;
  while (attr_is(value, ATTR_ARRAY) && is_array(type) && all_equal(value->attrs)) {
    repeats |= value->attrs.len > 1;
    value = value->attrs.data[0];
    type = type->element;
  }
  if (is_splat(value) && is_spirv_composite(type))
    return repeats || dense_count(value) > 1 ? dense_element(value, 0) : NULL;
  return repeats && replicated_value_type(value) == type ? value : NULL;
}

static void replicate_constant(PassRun *run, Op *op) {
  const Attr *value = repeated_value(prop(op, CONSTANT_VALUE), result_type(op, 0));
  if (!value || !take_step(run->steps, "spirv-replicate-constant", op)) return;
  Rewriter rw = {run->ctx, before_op(op), op->loc};
  replace_with_op(&rw, op,
                  build_op(&rw, SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE,
                           .types = TYPES(result_type(op, 0)), .props = ATTRS(value)));
}

static void replicate_spec_constant(PassRun *run, Op *op) {
  Attrs parts = prop(op, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  if (parts.len < 2 || !all_equal(parts) ||
      !take_step(run->steps, "spirv-replicate-spec-constant", op))
    return;
  Rewriter rw = {run->ctx, before_op(op), op->loc};
  build_op(&rw, SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE,
           .props =
               ATTRS(prop(op, SPEC_COMPOSITE_TYPE), prop(op, SPEC_COMPOSITE_NAME), parts.data[0]));
  erase(&rw, op);
}

static bool run_replicate(PassRun *run, Op *module) {
  for (Op *op = first_in_postorder(module), *next; op; op = next) {
    next = next_in_postorder(op, module);
    if (op->kind == SPIRV_CONSTANT) replicate_constant(run, op);
    if (op->kind == SPIRV_SPEC_CONSTANT_COMPOSITE) replicate_spec_constant(run, op);
  }
  return true;
}

const Pass spirv_replicate_constants_pass = {
    "spirv-promote-to-replicated-constants",
    "Spell composite constants whose parts are all equal with SPV_EXT_replicated_composites",
    run_replicate, "spirv.module", .has_steps = true};
