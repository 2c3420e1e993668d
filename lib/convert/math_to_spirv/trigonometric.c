/* The circular and hyperbolic functions of f32 for Vulkan. It bounds the error of Sin and Cos only
 * from -pi to pi, and only absolutely. The hyperbolic instructions need be no better than their
 * formulas of Exp and Log, which cancel near zero and overflow too soon. */
#include "convert/math_to_spirv/patterns.h"
#include "dialect/spirv/composite.h"

#include <math.h>

/* `value`, or near zero x + cubic * x^3 + quintic * x^5. */
static Value *odd_near_zero(Rewriter *rw, Value *x, double cubic, double quintic, Value *value) {
  Value *square = build(rw, SPIRV_FMUL, x, x);
  Value *sum = with_float(rw, SPIRV_FADD, with_float(rw, SPIRV_FMUL, square, quintic), cubic);
  sum = with_float(rw, SPIRV_FADD, build(rw, SPIRV_FMUL, sum, square), 1);
  Value *is_near = is_below(rw, square, 1.0 / 64);
  return spirv_select(rw, is_near, build(rw, SPIRV_FMUL, x, sum), value);
}

/* 1 / (2 pi) in fixed point, with one word before the point. */
static const uint32_t turns_per_radian[] = {0,          0x28be60db, 0x9391054a, 0x7f09d5f4,
                                            0x7d4d3770, 0x36d8a566, 0x4f10e410};

/* Three words of that, from the one that has the bit at `position`. */
static void words_at(Rewriter *rw, Value *position, Value *words[3]) {
  for (int i = 0; i < 3; i++)
    words[i] = spirv_int(rw, position->type, (int32_t)turns_per_radian[i]);
  for (size_t first = 1; first + 3 <= COUNT_OF(turns_per_radian); first++) {
    Value *is_past = with_int(rw, SPIRV_SGREATER_THAN_EQUAL, position, (int64_t)first * 32);
    for (size_t i = 0; i < 3; i++)
      words[i] = int_where(rw, is_past, (int32_t)turns_per_radian[first + i], words[i]);
  }
}

static Value *funnel_shift(Rewriter *rw, Value *high, Value *low, Value *count) {
  Value *raised = build(rw, SPIRV_SHIFT_LEFT_LOGICAL, high, count);
  Value *halved = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, low, 1);
  Value *lowered =
      build(rw, SPIRV_SHIFT_RIGHT_LOGICAL, halved, with_int(rw, SPIRV_BITWISE_XOR, count, 31));
  return build(rw, SPIRV_BITWISE_OR, raised, lowered);
}

/* Payne and Hanek's reduction: an angle of 2 or more in 2^-32 turns, without its whole turns. */
static Value *fraction_of_turn(Rewriter *rw, Value *angle) {
  enum { FRACTION_BITS = 23, BIAS = 127 };
  Value *bits = convert_lanes(rw, SPIRV_BITCAST, angle, rw->ctx->i32);
  Value *significand = with_int(
      rw, SPIRV_BITWISE_OR, extend_low_bits(rw, bits, FRACTION_BITS, false), 1 << FRACTION_BITS);
  Value *exponent = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, bits, FRACTION_BITS);
  Value *position = with_int(rw, SPIRV_ISUB, exponent, BIAS + FRACTION_BITS - 32);
  Value *words[3];
  words_at(rw, position, words);
  Value *count = with_int(rw, SPIRV_BITWISE_AND, position, 31);
  Value *high = funnel_shift(rw, words[0], words[1], count);
  Value *low = funnel_shift(rw, words[1], words[2], count);
  Value *product =
      build_typed(rw, SPIRV_UMUL_EXTENDED, spirv_pair_type(low->type), significand, low);
  Value *carry = spirv_extract(rw, product, INTS(1));
  return build(rw, SPIRV_IADD, build(rw, SPIRV_IMUL, significand, high), carry);
}

/* Half a turn only changes the sign. */
static Value *sine_of_turn(Rewriter *rw, Value *turn) {
  Value *rest = extend_low_bits(rw, turn, 31, true);
  Value *units = convert_lanes(rw, SPIRV_CONVERT_S_TO_F, rest, rw->ctx->f32);
  Value *sine = build(rw, SPIRV_GL_SIN, with_float(rw, SPIRV_FMUL, units, M_PI * 0x1p-31));
  return negate_where(rw, build(rw, SPIRV_INOT_EQUAL, rest, turn), sine);
}

static Value *cosine_of_turn(Rewriter *rw, Value *turn) {
  return sine_of_turn(rw, with_int(rw, SPIRV_IADD, turn, 1 << 30));
}

static Value *circular_beyond_pi(Rewriter *rw, OpKind kind, Value *x, Value *value) {
  Value *size = float_magnitude(rw, x);
  Value *turn = fraction_of_turn(rw, size);
  Value *far = kind == MATH_COS ? cosine_of_turn(rw, turn) : sine_of_turn(rw, turn);
  if (kind == MATH_TAN) far = build(rw, SPIRV_FDIV, far, cosine_of_turn(rw, turn));
  if (kind != MATH_COS) far = negate_where(rw, is_below(rw, x, 0), far);
  return spirv_select(rw, is_above(rw, size, 3), far, value);
}

/* `value`, or for a large operand the function's asymptote. */
static Value *hyperbolic_far_from_zero(Rewriter *rw, OpKind kind, Value *size, Value *value) {
  Value *far;
  double bound = 10;
  if (kind == MATH_TANH) {
    far = spirv_one(rw, size->type);
  } else if (kind == MATH_SINH || kind == MATH_COSH) {
    Value *root = build(rw, SPIRV_GL_EXP, with_float(rw, SPIRV_FMUL, size, 0.5));
    far = build(rw, SPIRV_FMUL, with_float(rw, SPIRV_FMUL, root, 0.5), root);
  } else {
    far = with_float(rw, SPIRV_FADD, build(rw, SPIRV_GL_LOG, size), M_LN2);
    bound = 4096;
  }
  return spirv_select(rw, is_above(rw, size, bound), far, value);
}

/* On the magnitude, since the formula of Asinh cancels for a negative operand. */
static Value *odd_hyperbolic(Rewriter *rw, OpKind kind, Value *x) {
  Value *size = float_magnitude(rw, x);
  Value *value = hyperbolic_far_from_zero(rw, kind, size, build(rw, rw->pattern->to, size));
  return negate_where(rw, is_below(rw, x, 0), value);
}

Value *over_whole_range(Rewriter *rw, OpKind kind, OpKind instruction, Value *x) {
  if (kind == MATH_SINH)
    return odd_near_zero(rw, x, 1.0 / 6, 1.0 / 120, odd_hyperbolic(rw, kind, x));
  if (kind == MATH_TANH)
    return odd_near_zero(rw, x, -1.0 / 3, 2.0 / 15, odd_hyperbolic(rw, kind, x));
  if (kind == MATH_ASINH)
    return odd_near_zero(rw, x, -1.0 / 6, 3.0 / 40, odd_hyperbolic(rw, kind, x));
  Value *value = build(rw, instruction, x);
  switch (kind) {
  case MATH_SIN:
    return odd_near_zero(rw, x, -1.0 / 6, 1.0 / 120, circular_beyond_pi(rw, kind, x, value));
  case MATH_TAN:
    return odd_near_zero(rw, x, 1.0 / 3, 2.0 / 15, circular_beyond_pi(rw, kind, x, value));
  case MATH_COS: return circular_beyond_pi(rw, kind, x, value);
  case MATH_ASIN: return odd_near_zero(rw, x, 1.0 / 6, 3.0 / 40, value);
  case MATH_ATANH: return odd_near_zero(rw, x, 1.0 / 3, 1.0 / 5, value);
  case MATH_COSH: return hyperbolic_far_from_zero(rw, kind, float_magnitude(rw, x), value);
  case MATH_ACOSH: return hyperbolic_far_from_zero(rw, kind, x, value);
  default: return value;
  }
}

/* Vulkan bounds the error of FDiv only for divisors up to 2^126. */
static Value *ratio_up_to_one(Rewriter *rw, Value *smaller, Value *larger) {
  Value *is_huge = is_above(rw, larger, 0x1p126);
  Value *scale = float_where(rw, is_huge, 0.25, spirv_one(rw, larger->type));
  Value *dividend = build(rw, SPIRV_FMUL, smaller, scale);
  return build(rw, SPIRV_FDIV, dividend, build(rw, SPIRV_FMUL, larger, scale));
}

/* Finds the angle in the first octant, then mirrors it. */
Value *angle_of(Rewriter *rw, Value *y, Value *x) {
  Value *rise = float_magnitude(rw, y);
  Value *run = float_magnitude(rw, x);
  Value *is_steep = build(rw, SPIRV_FORD_GREATER_THAN, rise, run);
  Value *smaller = spirv_select(rw, is_steep, run, rise);
  Value *larger = spirv_select(rw, is_steep, rise, run);
  Value *slope = ratio_up_to_one(rw, smaller, larger);
  Value *diagonal = float_where(rw, is_above(rw, larger, 0), 1, larger);
  slope = spirv_select(rw, build(rw, SPIRV_FORD_EQUAL, rise, run), diagonal, slope);
  Value *angle = keeping_nan(rw, slope, build(rw, SPIRV_GL_ATAN, slope));
  angle = spirv_select(rw, is_steep, from_float(rw, SPIRV_FSUB, M_PI_2, angle), angle);
  Value *is_left = sign_bit_is_set(rw, x);
  angle = spirv_select(rw, is_left, from_float(rw, SPIRV_FSUB, M_PI, angle), angle);
  return negate_where(rw, sign_bit_is_set(rw, y), angle);
}
