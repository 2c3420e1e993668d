/* Transcendental functions, from the instructions that the target has. */
#include "convert/math_to_spirv/patterns.h"
#include "quirks/quirks.h"

#include <math.h>

static bool is_double(const Value *x) { return bits_per_lane(x->type) == 64; }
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
static Value *exp_minus_one(Rewriter *rw, Value *x, bool is_approximate) {
  Value *far = with_float(rw, SPIRV_FSUB, build_for_target(rw, SPIRV_GL_EXP, x), 1);
  if (is_approximate) return far;
  Value *near = build(rw, SPIRV_FMUL, x, series(rw, x, is_double(x) ? 13 : 7, expm1_term));
  return spirv_select(rw, is_below(rw, float_magnitude(rw, x), 0.25), near, far);
}

/* Near zero it is 2 atanh(x / (x + 2)). */
static Value *log_of_one_plus(Rewriter *rw, Value *x, bool is_approximate) {
  Value *far = build_for_target(rw, SPIRV_GL_LOG, from_float(rw, SPIRV_FADD, 1, x));
  if (is_approximate) return far;
  Value *ratio = build(rw, SPIRV_FDIV, x, with_float(rw, SPIRV_FADD, x, 2));
  Value *sum = series(rw, build(rw, SPIRV_FMUL, ratio, ratio), is_double(x) ? 10 : 5, log1p_term);
  Value *near = build(rw, SPIRV_FMUL, ratio, sum);
  return spirv_select(rw, is_below(rw, float_magnitude(rw, x), 0.25), near, far);
}

static Value *scaled_log(Rewriter *rw, Value *x, double factor) {
  Value *scale = spirv_float(rw, x->type, factor);
  return build(rw, SPIRV_FMUL, build_for_target(rw, SPIRV_GL_LOG, x), scale);
}

/* |x| to the power y. GLSL's Pow leaves a zero base undefined, and goes by exp2(y * log2(x)),
 * which is NaN for 1 to an infinite power and for an infinity to the power 0. */
static Value *power_of_magnitude(Rewriter *rw, Value *x, Value *y, bool has_nans) {
  Value *base = float_magnitude(rw, x);
  Value *power = build_for_target(rw, SPIRV_GL_POW, base, y);
  if (targets_kernel(rw)) return power;
  Value *of_zero = float_where(rw, is_below(rw, y, 0), INFINITY, y);
  of_zero = float_where(rw, with_float(rw, SPIRV_FORD_GREATER_THAN, y, 0), 0, of_zero);
  power = spirv_select(rw, float_equals(rw, base, 0), of_zero, power);
  if (has_nans) power = keeping_nan(rw, y, keeping_nan(rw, x, power));
  Value *base_is_one = float_equals(rw, base, 1);
  return float_where(rw, build(rw, SPIRV_LOGICAL_OR, base_is_one, float_equals(rw, y, 0)), 1,
                     power);
}

static Value *negate_odd_power(Rewriter *rw, Value *x, Value *is_odd, Value *power) {
  return negate_where(rw, build(rw, SPIRV_LOGICAL_AND, is_odd, sign_bit_is_set(rw, x)), power);
}

static Value *float_power(Rewriter *rw, Value *x, Value *y, bool has_nans) {
  if (targets_kernel(rw)) return build(rw, SPIRV_CL_POW, x, y);
  Value *power = power_of_magnitude(rw, x, y, has_nans);
  Value *half = with_float(rw, SPIRV_FMUL, float_magnitude(rw, y), 0.5);
  Value *is_odd =
      float_equals(rw, build(rw, SPIRV_FSUB, half, build(rw, SPIRV_GL_FLOOR, half)), 0.5);
  power = negate_odd_power(rw, x, is_odd, power);
  if (!has_nans) return power;
  Value *is_fraction = build(rw, SPIRV_FUNORD_NOT_EQUAL, y, build(rw, SPIRV_GL_FLOOR, y));
  Value *is_finite = with_float(rw, SPIRV_FORD_GREATER_THAN, x, -INFINITY);
  Value *is_negative = build(rw, SPIRV_LOGICAL_AND, is_finite, is_below(rw, x, 0));
  return float_where(rw, build(rw, SPIRV_LOGICAL_AND, is_negative, is_fraction), NAN, power);
}

static Value *integer_power(Rewriter *rw, Value *x, Value *exponent, const Type *source,
                            bool has_nans) {
  exponent = read_int(rw, exponent, source, true);
  Value *power =
      power_of_magnitude(rw, x, build_typed(rw, SPIRV_CONVERT_S_TO_F, x->type, exponent), has_nans);
  return negate_odd_power(rw, x, write_int(rw, exponent, rw->ctx->i1), power);
}

static Value *cube_root(Rewriter *rw, Value *x) {
  Value *base = float_magnitude(rw, x);
  Value *root = build_for_target(rw, SPIRV_GL_POW, base, spirv_float(rw, x->type, 1.0 / 3));
  root = negate_where(rw, is_below(rw, x, 0), root);
  return spirv_select(rw, with_float(rw, SPIRV_FUNORD_EQUAL, x, 0), x, root);
}

/* erf(|x|) by its series, which serves near zero, and erfc(|x|) by its continued fraction, which
 * serves beyond. Each is 1 less the other. */
static Value *error_function(Rewriter *rw, Value *x, bool is_complement) {
  Value *size = float_magnitude(rw, x);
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

static Value *logarithm_to_base_two(Rewriter *rw, Value *x, bool is_approximate) {
  return is_approximate || targets_kernel(rw) ? scaled_log(rw, x, M_LOG2E)
                                              : build(rw, SPIRV_GL_LOG2, x);
}

/* Whether the op does with what one instruction gives, however that fares at the ends of the range.
 */
static bool is_approximate(const Rewriter *rw, const Op *op) {
  if (fastmath_flags(op) & FASTMATH_AFN) return true;
  if (op->kind == MATH_EXPM1 || op->kind == MATH_LOG1P)
    return has_quirk(rw->ctx, QUIRK_MATH_NEAR_ZERO);
  return targets_kernel(rw) || has_quirk(rw->ctx, QUIRK_MATH_WHOLE_RANGE);
}

/* `kind` is the op's, or MATH_COS for the second result of a math.sincos. */
static Value *elementary_formula(Rewriter *rw, const Op *op, OpKind kind, Value *const *x) {
  bool is_opencl = targets_kernel(rw), approximates = is_approximate(rw, op);
  bool has_nans = !(fastmath_flags(op) & FASTMATH_NNAN);
  switch (kind) {
  case MATH_EXPM1: return exp_minus_one(rw, x[0], approximates);
  case MATH_LOG1P: return log_of_one_plus(rw, x[0], approximates);
  case MATH_LOG2: return logarithm_to_base_two(rw, x[0], approximates);
  case MATH_LOG10: return scaled_log(rw, x[0], M_LOG10E);
  case MATH_EXP2:
    return is_opencl ? from_float(rw, SPIRV_CL_POW, 2, x[0]) : build(rw, SPIRV_GL_EXP2, x[0]);
  case MATH_POWF: return float_power(rw, x[0], x[1], has_nans);
  case MATH_FPOWI: return integer_power(rw, x[0], x[1], operand_type(op, 1), has_nans);
  case MATH_CBRT: return cube_root(rw, x[0]);
  case MATH_ERF: return is_opencl ? build(rw, SPIRV_CL_ERF, x[0]) : error_function(rw, x[0], false);
  case MATH_ERFC: return error_function(rw, x[0], true);
  case MATH_ATAN2:
    return is_opencl ? build(rw, SPIRV_CL_ATAN2, x[0], x[1]) : angle_of(rw, x[0], x[1]);
  default: {
    OpKind instruction = kind == MATH_COS ? SPIRV_GL_COS : rw->pattern->to;
    return approximates || is_double(x[0]) ? build_for_target(rw, instruction, x[0])
                                           : over_whole_range(rw, kind, instruction, x[0]);
  }
  }
}

/* These formulas have too many steps for half precision. */
static bool needs_f32(const Rewriter *rw, const Op *op) {
  switch (op->kind) {
  case MATH_FPOWI:
  case MATH_CBRT:
  case MATH_ERFC: return true;
  case MATH_ERF:
  case MATH_ATAN2:
  case MATH_POWF: return !targets_kernel(rw);
  case MATH_EXP:
  case MATH_EXP2:
  case MATH_LOG:
  case MATH_LOG2:
  case MATH_LOG10: return false;
  default: return !is_approximate(rw, op);
  }
}

bool lower_elementary(Rewriter *rw, Op *op, Value *const *in) {
  Value *x[2];
  const Type *held = read_floats(rw, op, in, x);
  if (!held) return false;
  if (is_double(x[0]) && !targets_kernel(rw) && !has_quirk(rw->ctx, QUIRK_MATH_F64_FOR_VULKAN))
    return decline(rw, "GLSL.std.450 has no f64 transcendental functions; compute in f32, or use "
                       "an OpenCL target");
  for (size_t i = 0; i < op->noperands && needs_f32(rw, op); i++)
    if (element_or_self(x[i]->type) == rw->ctx->f16)
      x[i] = convert_lanes(rw, SPIRV_FCONVERT, x[i], rw->ctx->f32);
  Value *results[2];
  for (size_t i = 0; i < op->nresults; i++) {
    OpKind kind = op->kind != MATH_SINCOS ? op->kind : i ? MATH_COS : MATH_SIN;
    Value *number = guard_domain(rw, op, x[0], elementary_formula(rw, op, kind, x));
    results[i] = write_float(rw, number, result_type(op, i), held, ROUND_NEAREST_EVEN);
  }
  return replace_all(rw, op, (Values){results, op->nresults});
}

bool lower_root(Rewriter *rw, Op *op, Value *const *in) {
  Value *x;
  if (!read_floats(rw, op, in, &x)) return false;
  Value *root = build_for_target(rw, rw->pattern->to, x);
  return replace_with_float(rw, op, guard_domain(rw, op, x, root), true);
}
