/* What MLIR 22 does where that is wrong, invalid or a needless refusal. */
#include "quirks/quirks.h"
#include "convert/math_to_spirv/patterns.h"

static bool leading_zeros(Rewriter *rw, Op *op, Value *const *in) {
  if (!computed_type(rw, op)) return false;
  if (bits_per_lane(in[0]->type) != 32)
    return decline(rw, "MLIR 22 counts in 32-bit integers only");
  return replace(rw, op, leading_zeros_of_i32(rw, in[0]));
}

static bool copy_sign(Rewriter *rw, Op *op, Value *const *in) {
  return computed_type(rw, op) &&
         replace(rw, op, copy_sign_bit(rw, in[0], in[1], bits_per_lane(result_type(op, 0))));
}

static bool round_away(Rewriter *rw, Op *op, Value *const *in) {
  if (!targets_kernel(rw) && in[0]->type != result_type(op, 0))
    return decline(rw, "MLIR 22 rounds only in a type that needs no conversion");
  return lower_exact_formula(rw, op, in);
}

static bool opencl_only(Rewriter *rw, Op *op, Value *const *in) {
  return targets_kernel(rw) ? lower_elementary(rw, op, in)
                            : decline(rw, "MLIR 22 converts this op for OpenCL only");
}

/* Leaves a zero base, and an exponent beyond 32 bits, undefined. */
static bool power(Rewriter *rw, Op *op, Value *const *in) {
  if (targets_kernel(rw)) return lower_elementary(rw, op, in);
  if (!computed_type(rw, op)) return false;
  const Type *type = in[0]->type, *element = element_or_self(result_type(op, 0));
  Value *zero = spirv_zero(rw, type);
  Value *is_negative = build(rw, SPIRV_FORD_LESS_THAN, in[0], zero);
  Value *is_fraction = build(rw, SPIRV_FORD_NOT_EQUAL, with_float(rw, SPIRV_FREM, in[1], 1), zero);
  Value *is_invalid = build(rw, SPIRV_LOGICAL_AND, is_fraction, is_negative);
  const Attr *nan = attr_float(element, float_nan(float_format_of(element)));
  Value *invalid = spirv_constant(rw, type, attr_splat_like(with_element(type, element), nan));
  Value *base = build(rw, SPIRV_GL_FABS, spirv_select(rw, is_invalid, invalid, in[0]));
  Value *whole = convert_lanes(rw, SPIRV_CONVERT_F_TO_S, in[1], rw->ctx->i32);
  Value *is_odd = cast_int(rw, whole, whole->type, rw->ctx->i1, false);
  Value *positive = build(rw, SPIRV_GL_POW, base, in[1]);
  Value *negative = build(rw, SPIRV_FNEGATE, positive);
  return replace(
      rw, op,
      spirv_select(rw, build(rw, SPIRV_LOGICAL_AND, is_negative, is_odd), negative, positive));
}

static bool is_finite(Rewriter *rw, Op *op, Value *const *in) {
  Value *x;
  return read_floats(rw, op, in, &x) && replace(rw, op, build(rw, SPIRV_IS_FINITE, x));
}

const QuirkPattern math_to_spirv_quirks[] = {
    {QUIRK_MATH_MISSING_OPS, PATTERN("math-ctlz", MATH_CTLZ, leading_zeros)},
    {QUIRK_MATH_MISSING_OPS, PATTERN("math-copysign", MATH_COPYSIGN, copy_sign)},
    {QUIRK_MATH_MISSING_OPS, PATTERN("math-round", MATH_ROUND, round_away)},
    {QUIRK_MATH_MISSING_OPS, PATTERN("math-erf", MATH_ERF, opencl_only)},
    {QUIRK_MATH_MISSING_OPS, PATTERN("math-atan2", MATH_ATAN2, opencl_only)},
    {QUIRK_MATH_POWF, PATTERN("math-powf", MATH_POWF, power)},
    {QUIRK_MATH_FMA, PATTERN("math-fma", MATH_FMA, lower_rounded_float_op, .to = SPIRV_GL_FMA)},
    {QUIRK_MATH_ISFINITE, PATTERN("math-isfinite", MATH_ISFINITE, is_finite)},
    {0},
};
