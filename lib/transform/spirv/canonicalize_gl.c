/* Finds clamps that are spelled as two selects. */
#include "dialect/spirv/spirv.h"
#include "ir/dense.h"
#include "quirks/quirks.h"
#include "rewrite/greedy.h"
#include "transform/canonicalize.h"

static OpKind clamp_for(const Op *comparison) {
  switch (comparison ? comparison->kind : OP_UNREGISTERED) {
  case SPIRV_FORD_LESS_THAN:
  case SPIRV_FORD_LESS_THAN_EQUAL: return SPIRV_GL_FCLAMP;
  case SPIRV_SLESS_THAN:
  case SPIRV_SLESS_THAN_EQUAL: return SPIRV_GL_SCLAMP;
  case SPIRV_ULESS_THAN:
  case SPIRV_ULESS_THAN_EQUAL: return SPIRV_GL_UCLAMP;
  default: return 0;
  }
}

static bool compares(const Op *select, OpKind kind, const Value *less, const Value *greater) {
  Op *comparison = defined_by(operand(select, 0), kind);
  return comparison && operand(comparison, 0) == less && operand(comparison, 1) == greater;
}

static bool is_above(OpKind clamp, const Attr *a, const Attr *b) {
  if (clamp == SPIRV_GL_FCLAMP)
    return float_compare(attr_float_value(a), attr_float_value(b)) >= FLOAT_GREATER;
  return (clamp == SPIRV_GL_SCLAMP ? big_compare_signed : big_compare_unsigned)(
             attr_big_value(a), attr_big_value(b)) > 0;
}

static bool bounds_cross(OpKind clamp, const Attr *low, const Attr *high) {
  if (is_dense(low) && is_dense(high)) {
    for (int64_t i = 0; i < dense_count(low); i++)
      if (is_above(clamp, dense_element(low, i), dense_element(high, i))) return true;
    return false;
  }
  return scalar_or_splat(low) && scalar_or_splat(high) && is_above(clamp, low, high);
}

static bool replace_with_clamp(Rewriter *rw, Op *op, OpKind clamp, Value *input, Value *low,
                               Value *high) {
  if (!has_quirk(rw->ctx, QUIRK_SPIRV_CROSSED_CLAMP) &&
      bounds_cross(clamp, constant_of(low), constant_of(high)))
    return decline(rw, "a clamp is undefined if its minimum exceeds its maximum");
  return replace(rw, op, build_typed(rw, clamp, input->type, input, low, high));
}

/* raised = low < x ? x : low;  raised < high ? raised : high */
static bool clamp_in_turn(Rewriter *rw, Op *op, Value *const *in) {
  Op *comparison = defining_op(in[0]), *raise = defined_by(in[1], SPIRV_SELECT);
  if (!clamp_for(comparison) || !raise || !compares(op, comparison->kind, in[1], in[2]) ||
      !compares(raise, comparison->kind, operand(raise, 2), operand(raise, 1)))
    return decline(rw, "it is not a minimum of a maximum");
  return replace_with_clamp(rw, op, clamp_for(comparison), operand(raise, 1), operand(raise, 2),
                            in[2]);
}

/* high < x ? high : x < low ? low : x */
static bool clamp_by_cases(Rewriter *rw, Op *op, Value *const *in) {
  Op *comparison = defining_op(in[0]), *raise = defined_by(in[2], SPIRV_SELECT);
  if (!clamp_for(comparison) || !raise ||
      !compares(op, comparison->kind, in[1], operand(raise, 2)) ||
      !compares(raise, comparison->kind, operand(raise, 2), operand(raise, 1)))
    return decline(rw, "it does not test one value against two bounds");
  return replace_with_clamp(rw, op, clamp_for(comparison), operand(raise, 2), operand(raise, 1),
                            in[1]);
}

static const Pattern rows[] = {
    PATTERN("spirv-clamp-in-turn", SPIRV_SELECT, clamp_in_turn),
    PATTERN("spirv-clamp-by-cases", SPIRV_SELECT, clamp_by_cases),
    {0},
};
static const PatternSet patterns = {rows};

const Pass spirv_canonicalize_gl_pass = {
    "spirv-canonicalize-gl",
    "Turn pairs of selects into GL clamps, assuming ordered bounds and no NaN", rewrite_by_patterns,
    PATTERN_SETS(&patterns), .has_steps = true};
