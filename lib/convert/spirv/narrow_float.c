/* The float half of narrow.h. PackHalf2x16 and its inverse serve only f16 in shaders, leave the
 * rounding to the driver, and may flush subnormal numbers. So most of this works on bits. */
#include "convert/spirv/narrow.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"

#include <math.h>

enum { F32_FRACTION_BITS = 23, F32_INFINITY = 0x7f800000, F32_NAN = 0x7fc00000 };

/* A small format, seen from f32. */
typedef struct SmallFloat {
  FloatFormat format;
  uint32_t width;
  uint32_t dropped;                      /* the fraction bits that an f32 has more */
  double unit;                           /* the least value above zero */
  int64_t least_normal, largest;         /* as the bits of an f32 */
  bool shares_exponents, has_minus_zero; /* the former with f32 */
} SmallFloat;

static int64_t as_f32_bits(Float value) {
  return (int64_t)float_convert(value, FLOAT_F32, ROUND_NEAREST_EVEN, NULL).low;
}

static SmallFloat small_float(const Type *source) {
  FloatFormat format = float_format_of(element_or_self(source));
  uint32_t fraction_bits = float_precision(format) - 1;
  int64_t least_normal = as_f32_bits((Float){format, .low = (uint64_t)1 << fraction_bits});
  return (SmallFloat){format,
                      float_width(format),
                      F32_FRACTION_BITS - fraction_bits,
                      .unit = float_to_double((Float){format, .low = 1}),
                      .least_normal = least_normal,
                      .largest = as_f32_bits(float_largest(format, false)),
                      .shares_exponents = least_normal == 1 << F32_FRACTION_BITS,
                      .has_minus_zero = float_is_negative(float_zero(format, true))};
}

bool can_emulate_float(const Type *source) {
  return float_format_of(element_or_self(source)) != FLOAT_F8E8M0FNU;
}

static Value *to_bits(Rewriter *rw, Value *value) {
  return convert_lanes(rw, SPIRV_BITCAST, value, rw->ctx->i32);
}
static Value *from_bits(Rewriter *rw, Value *bits) {
  return convert_lanes(rw, SPIRV_BITCAST, bits, rw->ctx->f32);
}

/* What turns the exponent field of an f32 into the format's, once the fractions are aligned. */
static int64_t exponent_offset(const SmallFloat *small) {
  return (small->least_normal - (1 << F32_FRACTION_BITS)) >> small->dropped;
}

bool has_half_instructions(const Rewriter *rw, const Type *source) {
  return element_or_self(source) == rw->ctx->f16 && !targets_kernel(rw) &&
         has_capability(spirv_target(rw), SpvCapabilityShader);
}

Value *unpack_half(Rewriter *rw, Value *bits) {
  Value *pair = build_typed(rw, SPIRV_GL_UNPACK_HALF_2X16, type_vector_of(2, rw->ctx->f32), bits);
  return spirv_extract(rw, pair, INTS(0));
}

/* From 0.5 up to 1, the fraction of an f32 counts in units of the least f16. */
enum { F32_ONE_HALF = 0x3f000000, F16_SIGN = 0x8000 };

static Value *encode_half(Rewriter *rw, Value *bits) {
  Value *size = from_bits(rw, with_int(rw, SPIRV_BITWISE_AND, bits, INT32_MAX));
  Value *pair = build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, type_vector_of(2, size->type), size,
                            spirv_zero(rw, size->type));
  Value *normal = build_typed(rw, SPIRV_GL_PACK_HALF_2X16, bits->type, pair);
  Value *units =
      with_int(rw, SPIRV_ISUB, to_bits(rw, with_float(rw, SPIRV_FADD, size, 0.5)), F32_ONE_HALF);
  Value *code = spirv_select(rw, is_below(rw, size, 0x1p-14), units, normal);
  Value *sign =
      with_int(rw, SPIRV_BITWISE_AND, with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, bits, 16), F16_SIGN);
  return build(rw, SPIRV_BITWISE_OR, code, sign);
}

/* Read as a count of least units, the code is right for a subnormal number, and else too small. */
static Value *decode_half(Rewriter *rw, Value *bits, Value *raised) {
  Value *code = extend_low_bits(rw, bits, 15, false);
  Value *normal = to_bits(rw, unpack_half(rw, code));
  Value *biased = from_bits(rw, with_int(rw, SPIRV_BITWISE_OR, code, F32_ONE_HALF));
  Value *size =
      build(rw, SPIRV_GL_UMAX, normal, to_bits(rw, with_float(rw, SPIRV_FSUB, biased, 0.5)));
  return from_bits(
      rw, build(rw, SPIRV_BITWISE_OR, size, with_int(rw, SPIRV_BITWISE_AND, raised, INT32_MIN)));
}

Value *encode_float(Rewriter *rw, Value *value, const Type *source) {
  SmallFloat small = small_float(source);
  Value *bits = to_bits(rw, value);
  if (!is_vector(bits->type) && has_half_instructions(rw, source)) return encode_half(rw, bits);
  if (small.shares_exponents) return with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, bits, small.dropped);
  Value *magnitude = with_int(rw, SPIRV_BITWISE_AND, bits, INT32_MAX);
  Value *aligned = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, magnitude, small.dropped);
  Value *normal = with_int(rw, SPIRV_ISUB, aligned, exponent_offset(&small));
  Value *is_subnormal = with_int(rw, SPIRV_ULESS_THAN, magnitude, small.least_normal);
  Value *tiny = spirv_select(rw, is_subnormal, magnitude, spirv_zero(rw, bits->type));
  Value *units = with_float(rw, SPIRV_FMUL, from_bits(rw, tiny), 1 / small.unit);
  Value *code = spirv_select(rw, is_subnormal,
                             build_typed(rw, SPIRV_CONVERT_F_TO_S, bits->type, units), normal);
  if (float_has_infinity(small.format))
    code = int_where(rw, with_int(rw, SPIRV_IEQUAL, magnitude, F32_INFINITY),
                     (int64_t)float_infinity(small.format, false).low, code);
  code = int_where(rw, with_int(rw, SPIRV_UGREATER_THAN, magnitude, F32_INFINITY),
                   (int64_t)float_nan(small.format).low, code);
  Value *sign = with_int(rw, SPIRV_BITWISE_AND, bits, INT32_MIN);
  if (!small.has_minus_zero)
    sign = int_where(rw, with_int(rw, SPIRV_IEQUAL, magnitude, 0), 0, sign);
  return build(rw, SPIRV_BITWISE_OR, code,
               with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, sign, 32 - small.width));
}

Value *decode_float(Rewriter *rw, Value *bits, const Type *source) {
  SmallFloat small = small_float(source);
  Value *raised = with_int(rw, SPIRV_SHIFT_LEFT_LOGICAL, bits, 32 - small.width);
  if (small.shares_exponents) return from_bits(rw, raised);
  if (bits->type == rw->ctx->i32 && has_half_instructions(rw, source))
    return decode_half(rw, bits, raised);
  Value *code = extend_low_bits(rw, bits, small.width - 1, false);
  Value *rebased = with_int(rw, SPIRV_IADD, code, exponent_offset(&small));
  Value *normal = with_int(rw, SPIRV_SHIFT_LEFT_LOGICAL, rebased, small.dropped);
  Value *units = convert_lanes(rw, SPIRV_CONVERT_S_TO_F, code, rw->ctx->f32);
  Value *subnormal = to_bits(rw, with_float(rw, SPIRV_FMUL, units, small.unit));
  Value *is_subnormal = with_int(rw, SPIRV_ULESS_THAN, normal, small.least_normal);
  Value *magnitude = spirv_select(rw, is_subnormal, subnormal, normal);
  Value *is_nan = small.has_minus_zero ? with_int(rw, SPIRV_UGREATER_THAN, normal, small.largest)
                                       : with_int(rw, SPIRV_IEQUAL, raised, INT32_MIN);
  magnitude = int_where(rw, is_nan, F32_NAN, magnitude);
  if (float_has_infinity(small.format))
    magnitude = int_where(
        rw, with_int(rw, SPIRV_IEQUAL, code, (int64_t)float_infinity(small.format, false).low),
        F32_INFINITY, magnitude);
  return from_bits(rw, build(rw, SPIRV_BITWISE_OR, magnitude,
                             with_int(rw, SPIRV_BITWISE_AND, raised, INT32_MIN)));
}

/* Rounds a magnitude's fraction; a carry moves on into the exponent. */
static Value *round_normal(Rewriter *rw, Value *magnitude, const SmallFloat *small,
                           Rounding rounding) {
  int64_t step = (int64_t)1 << small->dropped;
  if (rounding == ROUND_NEAREST_EVEN) {
    Value *kept = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, magnitude, small->dropped);
    magnitude = build(rw, SPIRV_IADD, magnitude, with_int(rw, SPIRV_BITWISE_AND, kept, 1));
  }
  int64_t bias = rounding == ROUND_UPWARD ? step - 1 : step / 2 - (rounding == ROUND_NEAREST_EVEN);
  if (rounding != ROUND_TOWARD_ZERO) magnitude = with_int(rw, SPIRV_IADD, magnitude, bias);
  return with_int(rw, SPIRV_BITWISE_AND, magnitude, -step);
}

static Value *round_subnormal(Rewriter *rw, Value *magnitude, const SmallFloat *small,
                              Rounding rounding) {
  Value *units = with_float(rw, SPIRV_FMUL, from_bits(rw, magnitude), 1 / small->unit);
  OpKind kind = rounding == ROUND_NEAREST_EVEN ? SPIRV_GL_ROUND_EVEN
                : rounding == ROUND_UPWARD     ? SPIRV_GL_CEIL
                                               : SPIRV_GL_FLOOR;
  Value *whole = build_for_target(rw, kind, units);
  if (rounding == ROUND_NEAREST_AWAY) {
    Value *goes_up =
        with_float(rw, SPIRV_FORD_GREATER_THAN_EQUAL, build(rw, SPIRV_FSUB, units, whole), 0.5);
    whole = spirv_select(rw, goes_up, with_float(rw, SPIRV_FADD, whole, 1), whole);
  }
  return to_bits(rw, with_float(rw, SPIRV_FMUL, whole, small->unit));
}

/* Takes and gives the bits of a magnitude, so ROUND_DOWNWARD is not needed. */
static Value *round_magnitude(Rewriter *rw, Value *magnitude, const SmallFloat *small,
                              Rounding rounding) {
  Value *rounded = round_normal(rw, magnitude, small, rounding);
  if (small->shares_exponents) return rounded;
  Value *is_subnormal = with_int(rw, SPIRV_ULESS_THAN, magnitude, small->least_normal);
  rounded =
      spirv_select(rw, is_subnormal, round_subnormal(rw, magnitude, small, rounding), rounded);
  int64_t overflow = rounding == ROUND_TOWARD_ZERO       ? small->largest
                     : float_has_infinity(small->format) ? F32_INFINITY
                                                         : F32_NAN;
  return int_where(rw, with_int(rw, SPIRV_UGREATER_THAN, rounded, small->largest), overflow,
                   rounded);
}

/* To a whole number of the format's units in the last place, by products that are all exact. */
static Value *round_to_nearest(Rewriter *rw, Value *value, const SmallFloat *small) {
  enum { F32_ONE = 0x3f800000 };
  Value *exponent = with_int(rw, SPIRV_BITWISE_AND, to_bits(rw, value), F32_INFINITY);
  exponent = with_int(rw, kind_for_target(rw, SPIRV_GL_UMAX), exponent, small->least_normal);
  Value *unit =
      with_int(rw, SPIRV_ISUB, exponent, (F32_FRACTION_BITS - small->dropped) << F32_FRACTION_BITS);
  Value *inverse = build(rw, SPIRV_ISUB, spirv_int(rw, unit->type, 2 * (int64_t)F32_ONE), unit);
  Value *units = build(rw, SPIRV_FMUL, value, from_bits(rw, inverse));
  Value *whole = build_for_target(rw, SPIRV_GL_ROUND_EVEN, units);
  Value *rounded = build(rw, SPIRV_FMUL, whole, from_bits(rw, unit));
  Value *overflows = is_above(rw, float_magnitude(rw, rounded),
                              float_to_double(float_largest(small->format, false)));
  return spirv_select(rw, overflows, with_float(rw, SPIRV_FMUL, rounded, INFINITY), rounded);
}

static Value *round_f32(Rewriter *rw, Value *value, const Type *source, Rounding rounding) {
  SmallFloat small = small_float(source);
  if (rounding == ROUND_NEAREST_EVEN && !small.shares_exponents && float_has_infinity(small.format))
    return round_to_nearest(rw, value, &small);
  Value *bits = to_bits(rw, value);
  Value *magnitude = with_int(rw, SPIRV_BITWISE_AND, bits, INT32_MAX);
  bool is_directed = rounding == ROUND_UPWARD || rounding == ROUND_DOWNWARD;
  Value *rounded =
      round_magnitude(rw, magnitude, &small, is_directed ? ROUND_TOWARD_ZERO : rounding);
  if (is_directed) {
    Value *grows =
        with_int(rw, rounding == ROUND_UPWARD ? SPIRV_SGREATER_THAN : SPIRV_SLESS_THAN, bits, 0);
    rounded =
        spirv_select(rw, grows, round_magnitude(rw, magnitude, &small, ROUND_UPWARD), rounded);
  }
  if (is_directed || rounding == ROUND_TOWARD_ZERO)
    rounded = int_where(rw, with_int(rw, SPIRV_IEQUAL, magnitude, F32_INFINITY),
                        float_has_infinity(small.format) ? F32_INFINITY : F32_NAN, rounded);
  rounded =
      int_where(rw, with_int(rw, SPIRV_UGREATER_THAN, magnitude, F32_INFINITY), F32_NAN, rounded);
  return from_bits(
      rw, build(rw, SPIRV_BITWISE_OR, rounded, with_int(rw, SPIRV_BITWISE_AND, bits, INT32_MIN)));
}

/* The neighboring f32 with an odd fraction, unless `value` is an f32 exactly. A second rounding of
 * that gives what one rounding of `value` would. */
static Value *to_odd_f32(Rewriter *rw, Value *value) {
  Value *single = convert_lanes(rw, SPIRV_FCONVERT, value, rw->ctx->f32);
  if (bits_per_lane(value->type) <= 32) return single;
  Value *exact = build_for_target(rw, SPIRV_GL_FABS, value);
  Value *near =
      build_for_target(rw, SPIRV_GL_FABS, build_typed(rw, SPIRV_FCONVERT, value->type, single));
  Value *bits = to_bits(rw, single);
  Value *went_up = build(rw, SPIRV_FORD_GREATER_THAN, near, exact);
  Value *below = spirv_select(rw, went_up, with_int(rw, SPIRV_ISUB, bits, 1), bits);
  Value *is_inexact = build(rw, SPIRV_FORD_NOT_EQUAL, near, exact);
  return from_bits(rw,
                   spirv_select(rw, is_inexact, with_int(rw, SPIRV_BITWISE_OR, below, 1), bits));
}

Value *read_float(Rewriter *rw, Value *value, const Type *source) {
  const Type *element = element_or_self(value->type);
  if (has_quirk(rw->ctx, QUIRK_ARITH_NARROW_FLOATS)) return value;
  if (is_integer(element))
    return decode_float(rw, convert_lanes(rw, SPIRV_UCONVERT, value, rw->ctx->i32), source);
  return element == rw->ctx->bf16 ? convert_lanes(rw, SPIRV_FCONVERT, value, rw->ctx->f32) : value;
}

Value *write_float(Rewriter *rw, Value *value, const Type *source, const Type *held,
                   Rounding rounding) {
  const Type *element = element_or_self(held);
  bool is_native = element == element_or_self(source);
  if (has_quirk(rw->ctx, QUIRK_ARITH_NARROW_FLOATS) || (is_native && value->type == held))
    return value;
  if (is_native && rounding == ROUND_NEAREST_EVEN)
    return convert_lanes(rw, SPIRV_FCONVERT, value, element);
  Value *rounded = round_f32(rw, to_odd_f32(rw, value), source, rounding);
  if (is_float(element)) return convert_lanes(rw, SPIRV_FCONVERT, rounded, element);
  return convert_lanes(rw, SPIRV_UCONVERT, encode_float(rw, rounded, source), element);
}
