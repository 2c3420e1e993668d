/* Float functions whose results need no rounding. */
#include "convert/math_to_spirv/patterns.h"
#include "quirks/quirks.h"

Value *copy_sign_bit(Rewriter *rw, Value *magnitude, Value *sign, uint32_t width) {
  const Type *integer = type_int(rw->ctx, width);
  Value *sign_mask = spirv_int(rw, integer, (int64_t)((uint64_t)1 << (width - 1)));
  Value *value_mask = spirv_int(rw, integer, (int64_t)low_bits_mask(width - 1));
  sign_mask = spirv_spread(rw, sign->type, sign_mask);
  value_mask = spirv_spread(rw, sign->type, value_mask);
  Value *value_bits = convert_lanes(rw, SPIRV_BITCAST, magnitude, integer);
  Value *sign_bits = convert_lanes(rw, SPIRV_BITCAST, sign, integer);
  value_bits = build(rw, SPIRV_BITWISE_AND, value_bits, value_mask);
  sign_bits = build(rw, SPIRV_BITWISE_AND, sign_bits, sign_mask);
  return build_typed(rw, SPIRV_BITCAST, sign->type,
                     build(rw, SPIRV_BITWISE_OR, value_bits, sign_bits));
}

static Value *copy_sign(Rewriter *rw, Value *magnitude, Value *sign) {
  uint32_t width = bits_per_lane(sign->type);
  if (has_quirk(rw->ctx, QUIRK_MATH_MISSING_OPS) ||
      target_allows_type(spirv_target(rw), type_int(rw->ctx, width), NO_STORAGE_CLASS, NULL))
    return copy_sign_bit(rw, magnitude, sign, width);
  return with_sign_of(rw, magnitude, sign);
}

/* GLSL's Round may break a tie either way. */
static Value *round_away(Rewriter *rw, Value *x) {
  if (targets_kernel(rw)) return build(rw, SPIRV_CL_ROUND, x);
  Value *zero = spirv_zero(rw, x->type);
  Value *one = spirv_one(rw, x->type);
  Value *half = spirv_float(rw, x->type, 0.5);
  Value *magnitude = build(rw, SPIRV_GL_FABS, x);
  Value *whole = build(rw, SPIRV_GL_FLOOR, magnitude);
  Value *goes_up =
      build(rw, SPIRV_FORD_GREATER_THAN_EQUAL, build(rw, SPIRV_FSUB, magnitude, whole), half);
  return copy_sign(rw, build(rw, SPIRV_FADD, whole, spirv_select(rw, goes_up, one, zero)), x);
}

static Value *round_toward_zero(Rewriter *rw, Value *x) {
  Value *above = build_for_target(rw, SPIRV_GL_CEIL, x);
  Value *below = build_for_target(rw, SPIRV_GL_FLOOR, x);
  return spirv_select(rw, with_float(rw, SPIRV_FORD_LESS_THAN, x, 0), above, below);
}

/* FClamp is undefined for a NaN, which must pass through. */
static Value *clamp(Rewriter *rw, Value *const *x) {
  Value *capped = spirv_float_extremum(rw, ARITH_MINIMUMF, x[0], x[2], 0);
  return spirv_float_extremum(rw, ARITH_MAXIMUMF, capped, x[1], 0);
}

static Value *exact_formula(Rewriter *rw, const Op *op, Value *const *x) {
  switch (op->kind) {
  case MATH_COPYSIGN: return copy_sign(rw, x[0], x[1]);
  case MATH_ROUND: return round_away(rw, x[0]);
  case MATH_TRUNC: return round_toward_zero(rw, x[0]);
  default: return clamp(rw, x);
  }
}

bool lower_exact_formula(Rewriter *rw, Op *op, Value *const *in) {
  Value *x[3];
  return read_floats(rw, op, in, x) && replace_with_float(rw, op, exact_formula(rw, op, x), false);
}

static Value *classify(Rewriter *rw, const Op *op, Value *x) {
  if (op->kind == MATH_ISNAN) return build(rw, SPIRV_IS_NAN, x);
  if (op->kind == MATH_ISINF) return build(rw, SPIRV_IS_INF, x);
  if (op->kind == MATH_ISFINITE && targets_kernel(rw)) return build(rw, SPIRV_IS_FINITE, x);
  FloatFormat format = float_format_of(element_or_self(operand_type(op, 0)));
  Value *magnitude = build_for_target(rw, SPIRV_GL_FABS, x);
  Value *is_finite = with_float(rw, SPIRV_FORD_LESS_THAN_EQUAL, magnitude,
                                float_to_double(float_largest(format, false)));
  if (op->kind == MATH_ISFINITE) return is_finite;
  Float least_normal = {format, .low = (uint64_t)1 << (float_precision(format) - 1)};
  return build(
      rw, SPIRV_LOGICAL_AND, is_finite,
      with_float(rw, SPIRV_FORD_GREATER_THAN_EQUAL, magnitude, float_to_double(least_normal)));
}

bool lower_test(Rewriter *rw, Op *op, Value *const *in) {
  Value *x;
  return read_floats(rw, op, in, &x) && replace(rw, op, classify(rw, op, x));
}
