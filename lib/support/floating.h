/* Floating-point values of every builtin format, as bit patterns. Arithmetic rounds to nearest,
 * ties to even, and gives the same bits on every host: a NaN operand is passed on, quieted, and an
 * invalid operation gives the positive quiet NaN. Operands have the same format. */
#pragma once

#include "support/bigint.h"

typedef enum FloatFormat {
  FLOAT_F16,
  FLOAT_BF16,
  FLOAT_F32,
  FLOAT_F64,
  FLOAT_TF32,
  FLOAT_F80,
  FLOAT_F128,
  FLOAT_F8E5M2,
  FLOAT_F8E4M3,
  FLOAT_F8E4M3FN,
  FLOAT_F8E5M2FNUZ,
  FLOAT_F8E4M3FNUZ,
  FLOAT_F8E4M3B11FNUZ,
  FLOAT_F8E3M4,
  FLOAT_F8E8M0FNU,
  FLOAT_F6E2M3FN,
  FLOAT_F6E3M2FN,
  FLOAT_F4E2M1FN,
  FLOAT_FORMAT_COUNT
} FloatFormat;

typedef struct Float {
  FloatFormat format;
  uint64_t low, high; /* the bits above the format's width are zero */
} Float;

typedef enum Rounding {
  ROUND_NEAREST_EVEN,
  ROUND_DOWNWARD,
  ROUND_UPWARD,
  ROUND_TOWARD_ZERO,
  ROUND_NEAREST_AWAY
} Rounding;

typedef enum FloatOrder { FLOAT_LESS, FLOAT_EQUAL, FLOAT_GREATER, FLOAT_UNORDERED } FloatOrder;

unsigned float_width(FloatFormat format);
/* Bits of significand, with the implicit one. */
unsigned float_precision(FloatFormat format);
const char *float_format_name(FloatFormat format);
bool float_format_from_name(Str name, FloatFormat *format);
bool float_has_infinity(FloatFormat format);

/* A format that lacks infinity gives NaN for it, and one that lacks both its largest value. */
Float float_zero(FloatFormat format, bool negative);
Float float_infinity(FloatFormat format, bool negative);
Float float_nan(FloatFormat format);
Float float_largest(FloatFormat format, bool negative);

Float float_from_bits(FloatFormat format, BigInt bits);
BigInt float_to_bits(Arena *arena, Float a);
static inline bool float_same_bits(Float a, Float b) {
  return a.format == b.format && a.low == b.low && a.high == b.high;
}

Float float_from_double(FloatFormat format, double value);
double float_to_double(Float a);
/* Here and below, `inexact` may be NULL. */
Float float_convert(Float a, FloatFormat format, Rounding rounding, bool *inexact);
Float float_from_big(FloatFormat format, BigInt value, bool is_signed, Rounding rounding,
                     bool *inexact);
/* Rounds toward zero. Returns false for NaN, which gives 0, and out of range, which saturates. */
bool float_to_big(Arena *arena, Float a, uint32_t width, bool is_signed, BigInt *value,
                  bool *inexact);

bool float_is_nan(Float a);
bool float_is_signaling(Float a);
bool float_is_infinity(Float a);
bool float_is_finite(Float a);
bool float_is_zero(Float a);
bool float_is_subnormal(Float a);
bool float_is_normal(Float a);
/* The sign bit, of zeros and NaNs too. */
bool float_is_negative(Float a);
/* Whether `a` has the bits of `value` in its format, so that 0.0 is not -0.0. */
bool float_is_exactly(Float a, double value);
FloatOrder float_compare(Float a, Float b);

Float float_neg(Float a);
Float float_abs(Float a);
Float float_copy_sign(Float magnitude, Float sign);
Float float_add(Float a, Float b);
Float float_sub(Float a, Float b);
Float float_mul(Float a, Float b);
Float float_div(Float a, Float b);
/* As C's fmod: the result has the sign of `a`. */
Float float_rem(Float a, Float b);
/* a * b + c, rounded once. */
Float float_fma(Float a, Float b, Float c);
Float float_round_to_integral(Float a, Rounding rounding);
/* All four order -0 before +0. The first two pass a NaN on; the others prefer a number to a quiet
 * NaN. */
Float float_minimum(Float a, Float b);
Float float_maximum(Float a, Float b);
Float float_minnum(Float a, Float b);
Float float_maxnum(Float a, Float b);

/* Reads `[-]digits[.digits][e[+-]digits]`, correctly rounded. MLIR reads every literal as FLOAT_F64
 * and converts that. */
bool float_parse(Str text, FloatFormat format, Float *value);
/* Writes MLIR's text. Returns false if that is the hexadecimal form, which needs its type shown. */
bool put_float(Buffer *out, Float a);
