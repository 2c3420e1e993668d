/* Floats taken apart, for the files that implement floating.h. */
#pragma once

#include "support/floating.h"
#include "support/words.h"

typedef enum FloatClass { CLASS_ZERO, CLASS_NUMBER, CLASS_INFINITY, CLASS_NAN } FloatClass;

/* A number is significand * 2^exponent. A NaN's payload starts at the significand's top bit. */
typedef struct FloatParts {
  FloatClass class;
  bool negative;
  bool truncated; /* nonzero bits below the significand were dropped */
  int32_t exponent;
  DoubleWord significand;
} FloatParts;

FloatParts float_unpack(Float a);
/* A truncated significand must be longer than the format's. */
Float float_pack(FloatFormat format, FloatParts parts, Rounding rounding, bool *inexact);
/* The parts of magnitude * 2^exponent, truncated if need be. */
FloatParts float_parts_of_big(bool negative, BigInt magnitude, int32_t exponent);
/* The parts of dividend / divisor * 2^exponent. The widths may differ. */
FloatParts float_parts_of_ratio(Arena *arena, bool negative, BigInt dividend, BigInt divisor,
                                int32_t exponent);
/* The significand shifted right by `count` bits, which is positive, and rounded. */
DoubleWord float_round_off(FloatParts parts, int64_t count, Rounding rounding, bool *inexact);

static inline BigInt big_from_double_word(Arena *arena, uint32_t width, DoubleWord value) {
  return big_from_words(arena, width, (uint64_t[]){(uint64_t)value, (uint64_t)(value >> 64)}, 2);
}
