/* arith.remf is exact. Vulkan's FRem need be no better than x - y * trunc(x / y), and FRem is
 * undefined for a divisor of 0 everywhere. */
#include "convert/arith_to_spirv/patterns.h"
#include "dialect/spirv/composite.h"

#include <math.h>

/* ---- f32: modular arithmetic on significands. It has no branch, so poison stays harmless. ---- */

enum { F32_PRECISION = 24 };

typedef struct Modulus {
  Value *integer, *inverse;
} Modulus;

static Value *as_f32(Rewriter *rw, Value *integer) {
  return convert_lanes(rw, SPIRV_CONVERT_S_TO_F, integer, rw->ctx->f32);
}

static Value *less_multiple(Rewriter *rw, Value *value, Value *times, Modulus modulus) {
  Value *whole = convert_lanes(rw, SPIRV_CONVERT_F_TO_S, times, rw->ctx->i32);
  return build(rw, SPIRV_ISUB, value, build(rw, SPIRV_IMUL, whole, modulus.integer));
}

/* Of either sign, and up to about half the modulus. The first quotient is off by a few dozen at
 * most, so what it leaves fits in an i32 although the products wrap. */
static Value *modular_product(Rewriter *rw, Value *a, Value *b, Modulus modulus) {
  Value *scaled = build(rw, SPIRV_FMUL, as_f32(rw, a), modulus.inverse);
  Value *times = build(rw, SPIRV_FMUL, scaled, as_f32(rw, b));
  Value *rest = less_multiple(rw, build(rw, SPIRV_IMUL, a, b), times, modulus);
  times = build(rw, SPIRV_FMUL, as_f32(rw, rest), modulus.inverse);
  return less_multiple(rw, rest, build(rw, SPIRV_GL_ROUND_EVEN, times), modulus);
}

/* By repeated squaring. Two exponents of f32 differ by at most 276. */
static Value *modular_power_of_two(Rewriter *rw, Value *exponent, Modulus modulus) {
  enum { SQUARINGS = 4 };
  Value *leading = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, exponent, SQUARINGS);
  Value *power = build(rw, SPIRV_SHIFT_LEFT_LOGICAL, spirv_one(rw, exponent->type), leading);
  for (int place = SQUARINGS; place--;) {
    Value *bit = with_int(rw, SPIRV_BITWISE_AND,
                          with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, exponent, place), 1);
    power = modular_product(rw, power, build(rw, SPIRV_SHIFT_LEFT_LOGICAL, power, bit), modulus);
  }
  return power;
}

static Value *whole_significand(Rewriter *rw, FloatParts parts) {
  Value *scaled = with_float(rw, SPIRV_FMUL, parts.significand, 1 << F32_PRECISION);
  return convert_lanes(rw, SPIRV_CONVERT_F_TO_S, scaled, rw->ctx->i32);
}

static Value *single_remainder(Rewriter *rw, Value *dividend, Value *divisor) {
  FloatParts x = split_float(rw, dividend), y = split_float(rw, divisor);
  Modulus modulus = {whole_significand(rw, y)};
  modulus.inverse = from_float(rw, SPIRV_FDIV, 1.0 / (1 << F32_PRECISION), y.significand);
  Value *power = modular_power_of_two(rw, build(rw, SPIRV_ISUB, x.exponent, y.exponent), modulus);
  Value *rest = modular_product(rw, power, whole_significand(rw, x), modulus);
  Value *raised = build(rw, SPIRV_IADD, rest, modulus.integer);
  rest = spirv_select(rw, with_int(rw, SPIRV_SLESS_THAN, rest, 0), raised, rest);
  return join_float(rw, with_float(rw, SPIRV_FMUL, as_f32(rw, rest), 1.0 / (1 << F32_PRECISION)),
                    y.exponent);
}

/* ---- f64, whose target may have no i64 ---- */

/* The largest divisor * 2^n that is at most `rest`. Subtracting it is exact. */
static Value *largest_multiple(Rewriter *rw, Value *rest, Value *divisor_significand) {
  FloatParts parts = split_float(rw, rest);
  Value *fits = build(rw, SPIRV_FORD_LESS_THAN_EQUAL, divisor_significand, parts.significand);
  Value *exponent =
      spirv_select(rw, fits, parts.exponent, with_int(rw, SPIRV_ISUB, parts.exponent, 1));
  return join_float(rw, divisor_significand, exponent);
}

/* Long division of finite magnitudes, with one trip for each bit that is set in the quotient. It
 * also ends if a device flushes the multiple to zero. */
static Value *scalar_remainder(Rewriter *rw, Value *dividend, Value *divisor) {
  Value *significand = split_float(rw, divisor).significand;
  Op *loop = spirv_loop(rw, TYPES(dividend->type));
  Block *merge = spirv_add_merge_block(rw, loop);
  Block *entry = create_block(rw, op_region(loop, 0), merge, (Types){0});
  Block *header = create_block(rw, op_region(loop, 0), merge, TYPES(dividend->type));
  Value *rest = argument(header, 0);
  Value *next = build(rw, SPIRV_FSUB, rest, largest_multiple(rw, rest, significand));
  Value *is_large = build(rw, SPIRV_FORD_GREATER_THAN_EQUAL, rest, divisor);
  Value *goes_on =
      build(rw, SPIRV_LOGICAL_AND, is_large, build(rw, SPIRV_FORD_LESS_THAN, next, rest));
  Block *latch = create_block(rw, op_region(loop, 0), merge, (Types){0});
  spirv_branch(rw, header, VALUES(next));
  rw->cursor = end_of(header);
  spirv_branch_conditional(rw, goes_on, latch, (Values){0}, merge, VALUES(rest));
  rw->cursor = end_of(entry);
  spirv_branch(rw, header, VALUES(dividend));
  rw->cursor = after_op(loop);
  return result(loop, 0);
}

/* ---- Both ---- */

static Value *remainder_of_magnitudes(Rewriter *rw, Value *dividend, Value *divisor) {
  if (bits_per_lane(dividend->type) == 32) return single_remainder(rw, dividend, divisor);
  if (!is_vector(dividend->type)) return scalar_remainder(rw, dividend, divisor);
  size_t count = (size_t)element_count(dividend->type);
  Value **lanes = new_values(rw, count);
  for (size_t i = 0; i < count; i++) {
    Value *lane = spirv_extract(rw, dividend, INTS((int64_t)i));
    lanes[i] = scalar_remainder(rw, lane, spirv_extract(rw, divisor, INTS((int64_t)i)));
  }
  return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, dividend->type, (Values){lanes, count});
}

static Value *exact_remainder(Rewriter *rw, Value *x, Value *y) {
  Value *dividend = float_magnitude(rw, x);
  Value *divisor = float_magnitude(rw, y);
  Value *is_finite = is_below(rw, dividend, INFINITY);
  Value *is_defined = build(rw, SPIRV_LOGICAL_AND, is_finite, is_above(rw, divisor, 0));
  Value *is_small = build(rw, SPIRV_FORD_LESS_THAN, dividend, divisor);
  Value *divides = build(rw, SPIRV_LOGICAL_AND, is_defined, build(rw, SPIRV_LOGICAL_NOT, is_small));
  Value *one = spirv_one(rw, x->type);
  dividend = spirv_select(rw, divides, dividend, one);
  Value *rest = remainder_of_magnitudes(rw, dividend, spirv_select(rw, divides, divisor, one));
  rest = spirv_select(rw, is_small, x, negate_where(rw, is_below(rw, x, 0), rest));
  return spirv_select(rw, is_defined, rest, spirv_float(rw, x->type, NAN));
}

static Value *guarded_remainder(Rewriter *rw, Value *x, Value *y, uint32_t fastmath) {
  Value *rest = build(rw, SPIRV_FREM, x, y);
  if (!(fastmath & FASTMATH_NINF) && has_capability(spirv_target(rw), SpvCapabilityShader)) {
    Value *dividend = float_magnitude(rw, x);
    rest = spirv_select(rw, build(rw, SPIRV_FORD_LESS_THAN, dividend, float_magnitude(rw, y)), x,
                        rest);
  }
  return fastmath & FASTMATH_NNAN ? rest : float_where(rw, float_equals(rw, y, 0), NAN, rest);
}

bool lower_float_remainder(Rewriter *rw, Op *op, Value *const *in) {
  Value *x[2];
  if (!read_floats(rw, op, in, x)) return false;
  if (fastmath_flags(op) & FASTMATH_AFN || targets_kernel(rw) ||
      !has_capability(spirv_target(rw), SpvCapabilityShader))
    return replace_with_float(rw, op, guarded_remainder(rw, x[0], x[1], fastmath_flags(op)), false);
  /* Subnormal numbers of f16 are normal ones of f32, which no device flushes. */
  for (size_t i = 0; i < 2; i++)
    if (bits_per_lane(x[i]->type) < 32)
      x[i] = convert_lanes(rw, SPIRV_FCONVERT, x[i], rw->ctx->f32);
  return replace_with_float(rw, op, exact_remainder(rw, x[0], x[1]), false);
}
