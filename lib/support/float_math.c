/* Arithmetic. The host's doubles serve f64, and every format of up to 25 significant bits, for
 * which rounding a basic operation twice is harmless. The rest is computed exactly in integers. */
#include "support/float_parts.h"

#include <math.h>

typedef enum Operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER } Operation;

/* magnitude * 2^exponent, with a sign. */
typedef struct Exact {
  bool negative;
  int32_t exponent;
  BigInt magnitude;
} Exact;

enum { PRODUCT_WIDTH = 256 };

static Float nearest(FloatFormat format, FloatParts parts) {
  return float_pack(format, parts, ROUND_NEAREST_EVEN, NULL);
}

static Float quieted(Float nan) { return nearest(nan.format, float_unpack(nan)); }

static Exact exact_value(Arena *arena, Float a) {
  FloatParts parts = float_unpack(a);
  return (Exact){parts.negative, parts.exponent,
                 big_from_double_word(arena, PRODUCT_WIDTH, parts.significand)};
}

static Exact exact_product(Arena *arena, Exact a, Exact b) {
  return (Exact){a.negative != b.negative, a.exponent + b.exponent,
                 big_mul(arena, a.magnitude, b.magnitude)};
}

/* Gives both the same exponent. */
static void align(Arena *arena, Exact *a, Exact *b) {
  int32_t least = MIN(a->exponent, b->exponent);
  uint32_t width = PRODUCT_WIDTH + (uint32_t)(MAX(a->exponent, b->exponent) - least);
  for (int i = 0; i < 2; i++) {
    Exact *value = i ? b : a;
    value->magnitude = big_shl(arena, big_zero_extend(arena, value->magnitude, width),
                               (uint64_t)(value->exponent - least));
    value->exponent = least;
  }
}

static FloatParts exact_sum(Arena *arena, Exact a, Exact b) {
  align(arena, &a, &b);
  if (a.negative == b.negative)
    return float_parts_of_big(a.negative, big_add(arena, a.magnitude, b.magnitude), a.exponent);
  BigInt difference = big_sub(arena, a.magnitude, b.magnitude);
  bool negative = !big_is_zero(difference) && a.negative != big_is_negative(difference);
  return float_parts_of_big(negative, big_abs(arena, difference), a.exponent);
}

static FloatParts compute_exactly(Arena *arena, Operation operation, Exact a, Exact b) {
  switch (operation) {
  case MULTIPLY:
    a = exact_product(arena, a, b);
    return float_parts_of_big(a.negative, a.magnitude, a.exponent);
  case DIVIDE:
    return float_parts_of_ratio(arena, a.negative != b.negative, a.magnitude, b.magnitude,
                                a.exponent - b.exponent);
  case REMAINDER:
    align(arena, &a, &b);
    return float_parts_of_big(a.negative, big_urem(arena, a.magnitude, b.magnitude), a.exponent);
  default: b.negative ^= operation == SUBTRACT; return exact_sum(arena, a, b);
  }
}

static double compute_on_host(Operation operation, double a, double b) {
  switch (operation) {
  case ADD: return a + b;
  case SUBTRACT: return a - b;
  case MULTIPLY: return a * b;
  case DIVIDE: return a / b;
  default: return fmod(a, b);
  }
}

/* A double of the same sign and class, which decides the result where another operand is special.
 */
static double stand_in(Float a) {
  FloatParts parts = float_unpack(a);
  static const double by_class[] = {0, 1, INFINITY, NAN};
  return parts.negative ? -by_class[parts.class] : by_class[parts.class];
}

static Float from_host(Float a, Float b, double result) {
  if (!isnan(result)) return float_from_double(a.format, result);
  return float_is_nan(a) ? quieted(a) : float_is_nan(b) ? quieted(b) : float_nan(a.format);
}

static Float compute(Operation operation, Float a, Float b) {
  if (float_width(a.format) <= 64)
    return from_host(a, b, compute_on_host(operation, float_to_double(a), float_to_double(b)));
  if (operation == REMAINDER && float_is_finite(a) && float_is_infinity(b)) return a;
  if (!float_is_finite(a) || !float_is_finite(b) || (operation >= DIVIDE && float_is_zero(b)))
    return from_host(a, b, compute_on_host(operation, stand_in(a), stand_in(b)));
  uint64_t space[256];
  Arena arena = ARENA_IN_ARRAY(space);
  Exact x = exact_value(&arena, a), y = exact_value(&arena, b);
  FloatParts result = compute_exactly(&arena, operation, x, y);
  arena_destroy(&arena);
  return nearest(a.format, result);
}

Float float_add(Float a, Float b) { return compute(ADD, a, b); }
Float float_sub(Float a, Float b) { return compute(SUBTRACT, a, b); }
Float float_mul(Float a, Float b) { return compute(MULTIPLY, a, b); }
Float float_div(Float a, Float b) { return compute(DIVIDE, a, b); }
Float float_rem(Float a, Float b) { return compute(REMAINDER, a, b); }

Float float_fma(Float a, Float b, Float c) {
  if (!float_is_finite(a) || !float_is_finite(b) || !float_is_finite(c))
    return from_host(a, float_is_nan(b) ? b : c, stand_in(a) * stand_in(b) + stand_in(c));
  uint64_t space[256];
  Arena arena = ARENA_IN_ARRAY(space);
  Exact x = exact_value(&arena, a), y = exact_value(&arena, b), z = exact_value(&arena, c);
  FloatParts result = exact_sum(&arena, exact_product(&arena, x, y), z);
  arena_destroy(&arena);
  return nearest(a.format, result);
}

Float float_round_to_integral(Float a, Rounding rounding) {
  FloatParts parts = float_unpack(a);
  if (parts.class == CLASS_NUMBER && parts.exponent < 0) {
    bool inexact;
    parts.significand = float_round_off(parts, -parts.exponent, rounding, &inexact);
    parts.exponent = 0;
    if (!parts.significand) parts.class = CLASS_ZERO;
  }
  return nearest(a.format, parts);
}

static Float extreme(Float a, Float b, FloatOrder wanted, bool prefer_number) {
  FloatOrder order = float_compare(a, b);
  if (order == FLOAT_UNORDERED) {
    if (!prefer_number) return quieted(float_is_nan(a) ? a : b);
    if (float_is_signaling(a)) return quieted(a);
    return float_is_signaling(b) ? quieted(b) : float_is_nan(a) ? b : a;
  }
  if (order == FLOAT_EQUAL) order = float_is_negative(a) ? FLOAT_LESS : FLOAT_GREATER;
  return order == wanted ? a : b;
}

Float float_minimum(Float a, Float b) { return extreme(a, b, FLOAT_LESS, false); }
Float float_maximum(Float a, Float b) { return extreme(a, b, FLOAT_GREATER, false); }
Float float_minnum(Float a, Float b) { return extreme(a, b, FLOAT_LESS, true); }
Float float_maxnum(Float a, Float b) { return extreme(a, b, FLOAT_GREATER, true); }
