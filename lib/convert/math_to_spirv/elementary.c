/* Transcendental functions, from the instructions that the target has. */
#include "convert/math_to_spirv/patterns.h"
#include "quirks/quirks.h"

#include <math.h>

static bool is_double(const Value *x) { return bits_per_lane(x->type) == 64; }
static Value *magnitude_of(Rewriter *rw, Value *x) {
  return build_for_target(rw, SPIRV_GL_FABS, x);
}
static Value *is_below(Rewriter *rw, Value *x, double bound) {
  return with_float(rw, SPIRV_FORD_LESS_THAN, x, bound);
}
static Value *equals(Rewriter *rw, Value *x, double value) {
  return with_float(rw, SPIRV_FORD_EQUAL, x, value);
}
/* `constant KIND x` */
static Value *from_float(Rewriter *rw, OpKind kind, double constant, Value *x) {
  return build(rw, kind, spirv_float(rw, x->type, constant), x);
}

/* `value`, or `x` where that is NaN. Drivers may give a number for Pow and Atan of a NaN. */
static Value *keeping_nan(Rewriter *rw, Value *x, Value *value) {
  return spirv_select(rw, build(rw, SPIRV_IS_NAN, x), x, value);
}

/* The sum of coefficient(n) * x^n for n below `terms`. */
static Value *series(Rewriter *rw, Value *x, int terms, double (*coefficient)(int n)) {
  Value *sum = spirv_float(rw, x->type, coefficient(terms - 1));
  for (int n = terms - 2; n >= 0; n--)
    sum = with_float(rw, SPIRV_FADD, build(rw, SPIRV_FMUL, sum, x), coefficient(n));
  return sum;
}

static double expm1_term(int n) { return n ? expm1_term(n - 1) / (n + 1) : 1; }
static double log1p_term(int n) { return 2.0 / (2 * n + 1); }
static double erf_term(int n) { return n ? erf_term(n - 1) * 2 / (2 * n + 1) : M_2_SQRTPI; }

/* Adding or subtracting 1 loses the digits of a small number, so a series takes over there. */
static Value *exp_minus_one(Rewriter *rw, Value *x) {
  Value *far = with_float(rw, SPIRV_FSUB, build_for_target(rw, SPIRV_GL_EXP, x), 1);
  if (has_quirk(rw->ctx, QUIRK_MATH_NEAR_ZERO)) return far;
  Value *near = build(rw, SPIRV_FMUL, x, series(rw, x, is_double(x) ? 13 : 7, expm1_term));
  return spirv_select(rw, is_below(rw, magnitude_of(rw, x), 0.25), near, far);
}

/* Near zero it is 2 atanh(x / (x + 2)). */
static Value *log_of_one_plus(Rewriter *rw, Value *x) {
  Value *far = build_for_target(rw, SPIRV_GL_LOG, from_float(rw, SPIRV_FADD, 1, x));
  if (has_quirk(rw->ctx, QUIRK_MATH_NEAR_ZERO)) return far;
  Value *ratio = build(rw, SPIRV_FDIV, x, with_float(rw, SPIRV_FADD, x, 2));
  Value *sum = series(rw, build(rw, SPIRV_FMUL, ratio, ratio), is_double(x) ? 10 : 5, log1p_term);
  Value *near = build(rw, SPIRV_FMUL, ratio, sum);
  return spirv_select(rw, is_below(rw, magnitude_of(rw, x), 0.25), near, far);
}

static Value *scaled_log(Rewriter *rw, Value *x, double factor) {
  Value *scale = spirv_float(rw, x->type, factor);
  return build(rw, SPIRV_FMUL, build_for_target(rw, SPIRV_GL_LOG, x), scale);
}

/* |x| to the power y. GLSL's Pow leaves a zero base undefined, and goes by exp2(y * log2(x)),
 * which is NaN for 1 to an infinite power and for an infinity to the power 0. */
static Value *power_of_magnitude(Rewriter *rw, Value *x, Value *y) {
  Value *base = magnitude_of(rw, x);
  Value *power = build_for_target(rw, SPIRV_GL_POW, base, y);
  if (targets_kernel(rw)) return power;
  Value *of_zero = float_where(rw, is_below(rw, y, 0), INFINITY, y);
  of_zero = float_where(rw, with_float(rw, SPIRV_FORD_GREATER_THAN, y, 0), 0, of_zero);
  power = spirv_select(rw, equals(rw, base, 0), of_zero, power);
  power = keeping_nan(rw, y, keeping_nan(rw, x, power));
  Value *base_is_one = equals(rw, base, 1);
  return float_where(rw, build(rw, SPIRV_LOGICAL_OR, base_is_one, equals(rw, y, 0)), 1, power);
}

static Value *negate_odd_power(Rewriter *rw, Value *x, Value *is_odd, Value *power) {
  return negate_where(rw, build(rw, SPIRV_LOGICAL_AND, is_odd, sign_bit_is_set(rw, x)), power);
}

static Value *float_power(Rewriter *rw, Value *x, Value *y) {
  if (targets_kernel(rw)) return build(rw, SPIRV_CL_POW, x, y);
  Value *power = power_of_magnitude(rw, x, y);
  Value *half = with_float(rw, SPIRV_FMUL, magnitude_of(rw, y), 0.5);
  Value *is_odd = equals(rw, build(rw, SPIRV_FSUB, half, build(rw, SPIRV_GL_FLOOR, half)), 0.5);
  power = negate_odd_power(rw, x, is_odd, power);
  Value *is_fraction = build(rw, SPIRV_FUNORD_NOT_EQUAL, y, build(rw, SPIRV_GL_FLOOR, y));
  Value *is_finite = with_float(rw, SPIRV_FORD_GREATER_THAN, x, -INFINITY);
  Value *is_negative = build(rw, SPIRV_LOGICAL_AND, is_finite, is_below(rw, x, 0));
  return float_where(rw, build(rw, SPIRV_LOGICAL_AND, is_negative, is_fraction), NAN, power);
}

static Value *integer_power(Rewriter *rw, Value *x, Value *exponent, const Type *source) {
  exponent = read_int(rw, exponent, source, true);
  Value *power =
      power_of_magnitude(rw, x, build_typed(rw, SPIRV_CONVERT_S_TO_F, x->type, exponent));
  return negate_odd_power(rw, x, write_int(rw, exponent, rw->ctx->i1), power);
}

static Value *cube_root(Rewriter *rw, Value *x) {
  Value *base = magnitude_of(rw, x);
  Value *root = build_for_target(rw, SPIRV_GL_POW, base, spirv_float(rw, x->type, 1.0 / 3));
  root = negate_where(rw, is_below(rw, x, 0), root);
  return spirv_select(rw, with_float(rw, SPIRV_FUNORD_EQUAL, x, 0), x, root);
}

/* erf(|x|) by its series, which serves near zero, and erfc(|x|) by its continued fraction, which
 * serves beyond. Each is 1 less the other. */
static Value *error_function(Rewriter *rw, Value *x, bool is_complement) {
  Value *size = magnitude_of(rw, x);
  Value *square = build(rw, SPIRV_FMUL, x, x);
  Value *bell = build_for_target(rw, SPIRV_GL_EXP, build(rw, SPIRV_FNEGATE, square));
  Value *sum = build(rw, SPIRV_FMUL, size, series(rw, square, is_double(x) ? 24 : 15, erf_term));
  Value *near = build(rw, SPIRV_FMUL, sum, bell);
  Value *fraction = size;
  for (int n = is_double(x) ? 80 : 20; n; n--)
    fraction = build(rw, SPIRV_FADD, size, from_float(rw, SPIRV_FDIV, n / 2.0, fraction));
  Value *far = build(rw, SPIRV_FDIV, with_float(rw, SPIRV_FMUL, bell, M_2_SQRTPI / 2), fraction);
  if (is_complement)
    near = from_float(rw, SPIRV_FSUB, 1, near);
  else
    far = from_float(rw, SPIRV_FSUB, 1, far);
  Value *value = spirv_select(rw, is_below(rw, size, 1.5), near, far);
  if (!is_complement) return negate_where(rw, sign_bit_is_set(rw, x), value);
  Value *mirrored = from_float(rw, SPIRV_FSUB, 2, value);
  return spirv_select(rw, is_below(rw, x, 0), mirrored, value);
}

/* Finds the angle in the first octant, then mirrors it. */
static Value *angle_of(Rewriter *rw, Value *y, Value *x) {
  Value *rise = magnitude_of(rw, y);
  Value *run = magnitude_of(rw, x);
  Value *is_steep = build(rw, SPIRV_FORD_GREATER_THAN, rise, run);
  Value *smaller = spirv_select(rw, is_steep, run, rise);
  Value *larger = spirv_select(rw, is_steep, rise, run);
  Value *slope = build(rw, SPIRV_FDIV, smaller, larger);
  Value *diagonal = float_where(rw, with_float(rw, SPIRV_FORD_GREATER_THAN, larger, 0), 1, larger);
  slope = spirv_select(rw, build(rw, SPIRV_FORD_EQUAL, rise, run), diagonal, slope);
  Value *angle = keeping_nan(rw, slope, build(rw, SPIRV_GL_ATAN, slope));
  angle = spirv_select(rw, is_steep, from_float(rw, SPIRV_FSUB, M_PI_2, angle), angle);
  Value *is_left = sign_bit_is_set(rw, x);
  angle = spirv_select(rw, is_left, from_float(rw, SPIRV_FSUB, M_PI, angle), angle);
  return negate_where(rw, sign_bit_is_set(rw, y), angle);
}

static Value *elementary_formula(Rewriter *rw, const Op *op, Value *const *x) {
  bool is_opencl = targets_kernel(rw);
  switch (op->kind) {
  case MATH_EXPM1: return exp_minus_one(rw, x[0]);
  case MATH_LOG1P: return log_of_one_plus(rw, x[0]);
  case MATH_LOG2: return scaled_log(rw, x[0], M_LOG2E);
  case MATH_LOG10: return scaled_log(rw, x[0], M_LOG10E);
  case MATH_EXP2:
    return is_opencl ? from_float(rw, SPIRV_CL_POW, 2, x[0]) : build(rw, SPIRV_GL_EXP2, x[0]);
  case MATH_POWF: return float_power(rw, x[0], x[1]);
  case MATH_FPOWI: return integer_power(rw, x[0], x[1], operand_type(op, 1));
  case MATH_CBRT: return cube_root(rw, x[0]);
  case MATH_ERF: return is_opencl ? build(rw, SPIRV_CL_ERF, x[0]) : error_function(rw, x[0], false);
  case MATH_ERFC: return error_function(rw, x[0], true);
  case MATH_ATAN2:
    return is_opencl ? build(rw, SPIRV_CL_ATAN2, x[0], x[1]) : angle_of(rw, x[0], x[1]);
  default: return build_for_target(rw, rw->pattern->to, x[0]);
  }
}

/* These formulas have too many steps for half precision. */
static bool needs_f32(const Rewriter *rw, OpKind kind) {
  if (kind == MATH_EXPM1 || kind == MATH_LOG1P) return !has_quirk(rw->ctx, QUIRK_MATH_NEAR_ZERO);
  return kind == MATH_FPOWI || kind == MATH_CBRT || kind == MATH_ERFC ||
         (!targets_kernel(rw) && (kind == MATH_ERF || kind == MATH_ATAN2 || kind == MATH_POWF));
}

bool lower_elementary(Rewriter *rw, Op *op, Value *const *in) {
  Value *x[2];
  const Type *held = read_floats(rw, op, in, x);
  if (!held) return false;
  if (is_double(x[0]) && !targets_kernel(rw) && !has_quirk(rw->ctx, QUIRK_MATH_F64_FOR_VULKAN))
    return decline(rw, "GLSL.std.450 has no f64 transcendental functions; compute in f32, or use "
                       "an OpenCL target");
  for (size_t i = 0; i < op->noperands && needs_f32(rw, op->kind); i++)
    if (element_or_self(x[i]->type) == rw->ctx->f16)
      x[i] = convert_lanes(rw, SPIRV_FCONVERT, x[i], rw->ctx->f32);
  Value *results[2];
  for (size_t i = 0; i < op->nresults; i++) {
    Value *number = i ? build_for_target(rw, SPIRV_GL_COS, x[0]) : elementary_formula(rw, op, x);
    results[i] = write_float(rw, number, result_type(op, i), held, ROUND_NEAREST_EVEN);
  }
  return replace_all(rw, op, (Values){results, op->nresults});
}
