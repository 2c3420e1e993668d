/* The formats, their encodings, and conversions. */
#include "support/float_parts.h"

typedef enum Specials {
  SPECIALS_IEEE,
  NAN_IS_ALL_ONES,      /* and there is no infinity */
  NAN_IS_NEGATIVE_ZERO, /* likewise */
  SPECIALS_NONE
} Specials;

typedef struct FormatInfo {
  const char *name;
  uint8_t width, precision;
  int16_t min_exponent, max_exponent;
  Specials specials;
} FormatInfo;

static const FormatInfo formats[FLOAT_FORMAT_COUNT] = {
    [FLOAT_F16] = {"f16", 16, 11, -14, 15},
    [FLOAT_BF16] = {"bf16", 16, 8, -126, 127},
    [FLOAT_F32] = {"f32", 32, 24, -126, 127},
    [FLOAT_F64] = {"f64", 64, 53, -1022, 1023},
    [FLOAT_TF32] = {"tf32", 19, 11, -126, 127},
    [FLOAT_F80] = {"f80", 80, 64, -16382, 16383},
    [FLOAT_F128] = {"f128", 128, 113, -16382, 16383},
    [FLOAT_F8E5M2] = {"f8E5M2", 8, 3, -14, 15},
    [FLOAT_F8E4M3] = {"f8E4M3", 8, 4, -6, 7},
    [FLOAT_F8E4M3FN] = {"f8E4M3FN", 8, 4, -6, 8, NAN_IS_ALL_ONES},
    [FLOAT_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 3, -15, 15, NAN_IS_NEGATIVE_ZERO},
    [FLOAT_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, -7, 7, NAN_IS_NEGATIVE_ZERO},
    [FLOAT_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, -10, 4, NAN_IS_NEGATIVE_ZERO},
    [FLOAT_F8E3M4] = {"f8E3M4", 8, 5, -2, 3},
    [FLOAT_F8E8M0FNU] = {"f8E8M0FNU", 8, 1, -127, 127, NAN_IS_ALL_ONES},
    [FLOAT_F6E2M3FN] = {"f6E2M3FN", 6, 4, 0, 2, SPECIALS_NONE},
    [FLOAT_F6E3M2FN] = {"f6E3M2FN", 6, 3, -2, 4, SPECIALS_NONE},
    [FLOAT_F4E2M1FN] = {"f4E2M1FN", 4, 2, 0, 2, SPECIALS_NONE},
};

unsigned float_width(FloatFormat format) { return formats[format].width; }
unsigned float_precision(FloatFormat format) { return formats[format].precision; }
const char *float_format_name(FloatFormat format) { return formats[format].name; }
bool float_has_infinity(FloatFormat format) { return formats[format].specials == SPECIALS_IEEE; }

bool float_format_from_name(Str name, FloatFormat *format) {
  for (FloatFormat candidate = 0; candidate < FLOAT_FORMAT_COUNT; candidate++) {
    if (!str_is(name, formats[candidate].name)) continue;
    *format = candidate;
    return true;
  }
  return false;
}

static DoubleWord bit_at(int64_t index) { return (DoubleWord)1 << index; }
static DoubleWord bits_of(Float a) { return (DoubleWord)a.high << 64 | a.low; }

static Float with_bits(FloatFormat format, DoubleWord bits) {
  return (Float){format, (uint64_t)bits, (uint64_t)(bits >> 64)};
}

/* f8E8M0FNU is a bare exponent: no sign, no zero and no subnormals. */
static bool is_bare_exponent(FloatFormat format) { return format == FLOAT_F8E8M0FNU; }

static DoubleWord sign_bit(FloatFormat format) {
  return is_bare_exponent(format) ? 0 : bit_at(formats[format].width - 1);
}

/* f80 alone stores the significand's leading bit. */
static int stored_bits(FloatFormat format) {
  return formats[format].precision - (format != FLOAT_F80);
}

static Float encode(FloatFormat format, bool negative, int exponent_field, DoubleWord significand) {
  DoubleWord bits = (DoubleWord)exponent_field << stored_bits(format) |
                    (significand & (bit_at(stored_bits(format)) - 1));
  return with_bits(format, negative ? bits | sign_bit(format) : bits);
}

static int exponent_field(FloatFormat format, int exponent) {
  return exponent - formats[format].min_exponent + !is_bare_exponent(format);
}

static DoubleWord largest_significand(FloatFormat format) {
  const FormatInfo *info = &formats[format];
  return bit_at(info->precision) - 1 - (info->specials == NAN_IS_ALL_ONES && info->precision > 1);
}

Float float_zero(FloatFormat format, bool negative) {
  return encode(format, negative && formats[format].specials != NAN_IS_NEGATIVE_ZERO, 0, 0);
}

Float float_largest(FloatFormat format, bool negative) {
  return encode(format, negative, exponent_field(format, formats[format].max_exponent),
                largest_significand(format));
}

/* Infinity if `payload` is 0; else a NaN, with the payload's leading bits. */
static Float encode_special(FloatFormat format, bool negative, DoubleWord payload) {
  const FormatInfo *info = &formats[format];
  switch (info->specials) {
  case SPECIALS_NONE: return float_largest(format, negative);
  case NAN_IS_NEGATIVE_ZERO: return with_bits(format, sign_bit(format));
  case NAN_IS_ALL_ONES: return with_bits(format, bits_of(float_largest(format, negative)) + 1);
  default:
    return encode(format, negative, exponent_field(format, info->max_exponent + 1),
                  bit_at(info->precision - 1) | payload >> (129 - info->precision));
  }
}

Float float_infinity(FloatFormat format, bool negative) {
  return encode_special(format, negative, 0);
}

Float float_nan(FloatFormat format) { return encode_special(format, false, bit_at(127)); }

FloatParts float_unpack(Float a) {
  const FormatInfo *info = &formats[a.format];
  DoubleWord magnitude = bits_of(a) & ~sign_bit(a.format), leading = bit_at(info->precision - 1);
  DoubleWord stored = magnitude & (bit_at(stored_bits(a.format)) - 1);
  int field = (int)(magnitude >> stored_bits(a.format));
  int exponent = field - exponent_field(a.format, 0);
  FloatParts parts = {CLASS_NAN, magnitude != bits_of(a), .significand = bit_at(127)};
  if (info->specials == NAN_IS_NEGATIVE_ZERO && parts.negative && !magnitude) return parts;
  if (a.format == FLOAT_F80 && field && stored < leading) return parts;
  if (info->specials == SPECIALS_IEEE && exponent > info->max_exponent) {
    parts.significand = stored << (129 - info->precision);
    if (!parts.significand) parts.class = CLASS_INFINITY;
    return parts;
  }
  if (info->specials == NAN_IS_ALL_ONES && magnitude > bits_of(float_largest(a.format, false)))
    return parts;
  parts.significand = exponent < info->min_exponent ? stored : stored | leading;
  parts.exponent = MAX(exponent, info->min_exponent) - (info->precision - 1);
  parts.class = parts.significand ? CLASS_NUMBER : CLASS_ZERO;
  return parts;
}

DoubleWord float_round_off(FloatParts parts, int64_t count, Rounding rounding, bool *inexact) {
  DoubleWord kept = count < 128 ? parts.significand >> count : 0;
  bool half = count <= 128 && (parts.significand & bit_at(count - 1));
  bool below = parts.truncated ||
               (count <= 128 ? parts.significand & (bit_at(count - 1) - 1) : parts.significand);
  *inexact = half || below;
  switch (rounding) {
  case ROUND_NEAREST_EVEN: return kept + (half && (below || (kept & 1)));
  case ROUND_NEAREST_AWAY: return kept + half;
  case ROUND_UPWARD: return kept + (*inexact && !parts.negative);
  case ROUND_DOWNWARD: return kept + (*inexact && parts.negative);
  default: return kept;
  }
}

static Float pack_number(FloatFormat format, FloatParts parts, Rounding rounding, bool *inexact) {
  const FormatInfo *info = &formats[format];
  int exponent = parts.exponent + (int)double_word_bit_length(parts.significand) - 1;
  exponent = MAX(exponent, info->min_exponent);
  int excess = exponent - (info->precision - 1) - parts.exponent;
  DoubleWord significand =
      excess > 0 ? float_round_off(parts, excess, rounding, inexact) : parts.significand << -excess;
  if (significand >> info->precision) {
    significand >>= 1;
    exponent++;
  }
  if (parts.negative && !sign_bit(format)) *inexact = true;
  if (!significand) return float_zero(format, parts.negative);
  if (exponent > info->max_exponent ||
      (exponent == info->max_exponent && significand > largest_significand(format))) {
    *inexact = true;
    bool inward = rounding == ROUND_TOWARD_ZERO ||
                  rounding == (parts.negative ? ROUND_UPWARD : ROUND_DOWNWARD);
    return inward ? float_largest(format, parts.negative) : float_infinity(format, parts.negative);
  }
  bool is_normal = significand >> (info->precision - 1);
  return encode(format, parts.negative, is_normal ? exponent_field(format, exponent) : 0,
                significand);
}

Float float_pack(FloatFormat format, FloatParts parts, Rounding rounding, bool *inexact) {
  bool lost = false;
  Float result;
  if (parts.class == CLASS_NUMBER) {
    result = pack_number(format, parts, rounding, &lost);
  } else if (parts.class == CLASS_ZERO) {
    result = float_zero(format, parts.negative);
    lost = is_bare_exponent(format) || float_is_negative(result) != parts.negative;
  } else if (parts.class == CLASS_INFINITY) {
    result = float_infinity(format, parts.negative);
    lost = !float_has_infinity(format);
  } else {
    result = encode_special(format, parts.negative, parts.significand | bit_at(127));
    lost = !float_has_infinity(format) || parts.significand << (formats[format].precision - 1);
  }
  if (inexact) *inexact = lost;
  return result;
}

FloatParts float_parts_of_big(bool negative, BigInt magnitude, int32_t exponent) {
  uint32_t length = big_unsigned_bits(magnitude), dropped = length > 128 ? length - 128 : 0;
  const uint64_t *words = big_words(&magnitude);
  size_t count = big_word_count(magnitude.width);
  DoubleWord high = words_extract(words, count, dropped + 64);
  return (FloatParts){length ? CLASS_NUMBER : CLASS_ZERO, negative,
                      dropped && big_trailing_zeros(magnitude) < dropped,
                      exponent + (int32_t)dropped,
                      high << 64 | words_extract(words, count, dropped)};
}

FloatParts float_parts_of_ratio(Arena *arena, bool negative, BigInt dividend, BigInt divisor,
                                int32_t exponent) {
  uint32_t shift = big_unsigned_bits(divisor) + 128, width = big_unsigned_bits(dividend) + shift;
  dividend = big_shl(arena, big_zero_extend(arena, dividend, width), shift);
  divisor = big_zero_extend(arena, divisor, width);
  FloatParts parts =
      float_parts_of_big(negative, big_udiv(arena, dividend, divisor), exponent - (int32_t)shift);
  if (!big_is_zero(big_urem(arena, dividend, divisor))) parts.truncated = true;
  return parts;
}

Float float_from_bits(FloatFormat format, BigInt bits) {
  DoubleWord all =
      bits_of((Float){format, big_to_unsigned(bits), big_is_wide(bits) ? bits.words[1] : 0});
  return with_bits(format, all & ~(DoubleWord)0 >> (128 - float_width(format)));
}

BigInt float_to_bits(Arena *arena, Float a) {
  return big_from_double_word(arena, float_width(a.format), bits_of(a));
}

Float float_convert(Float a, FloatFormat format, Rounding rounding, bool *inexact) {
  if (a.format != format) return float_pack(format, float_unpack(a), rounding, inexact);
  if (inexact) *inexact = false;
  return a;
}

Float float_from_double(FloatFormat format, double value) {
  Float result = {FLOAT_F64};
  if (format == FLOAT_F32 && !__builtin_isnan(value)) {
    float single = (float)value;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return (Float){FLOAT_F32, bits};
  }
  memcpy(&result.low, &value, sizeof value);
  return float_convert(result, format, ROUND_NEAREST_EVEN, NULL);
}

double float_to_double(Float a) {
  if (a.format == FLOAT_F32) {
    float single;
    memcpy(&single, &(uint32_t){(uint32_t)a.low}, sizeof single);
    if (!__builtin_isnan(single)) return single;
  }
  double value;
  a = float_convert(a, FLOAT_F64, ROUND_NEAREST_EVEN, NULL);
  memcpy(&value, &a.low, sizeof value);
  return value;
}

Float float_from_big(FloatFormat format, BigInt value, bool is_signed, Rounding rounding,
                     bool *inexact) {
  Arena arena = {0};
  bool negative = is_signed && big_is_negative(value);
  FloatParts parts = float_parts_of_big(negative, negative ? big_neg(&arena, value) : value, 0);
  arena_destroy(&arena);
  return float_pack(format, parts, rounding, inexact);
}

static BigInt saturated(Arena *arena, uint32_t width, bool is_signed, bool negative) {
  if (is_signed) return negative ? big_signed_min(arena, width) : big_signed_max(arena, width);
  return negative ? big_zero(arena, width) : big_all_ones(arena, width);
}

bool float_to_big(Arena *arena, Float a, uint32_t width, bool is_signed, BigInt *value,
                  bool *inexact) {
  FloatParts parts = float_unpack(a);
  bool lost = false, fits = parts.class <= CLASS_NUMBER;
  if (fits && parts.exponent < 0) {
    parts.significand = float_round_off(parts, -parts.exponent, ROUND_TOWARD_ZERO, &lost);
    parts.exponent = 0;
  }
  if (fits && parts.significand) {
    int64_t length = (int64_t)double_word_bit_length(parts.significand) + parts.exponent;
    bool is_power_of_two = !(parts.significand & (parts.significand - 1));
    fits = is_signed ? length < width || (length == width && parts.negative && is_power_of_two)
                     : length <= width && !parts.negative;
  }
  if (inexact) *inexact = lost || !fits;
  if (!fits) {
    *value = parts.class == CLASS_NAN ? big_zero(arena, width)
                                      : saturated(arena, width, is_signed, parts.negative);
    return false;
  }
  *value = big_shl(arena, big_from_double_word(arena, width, parts.significand),
                   (uint64_t)parts.exponent);
  if (parts.negative) *value = big_neg(arena, *value);
  return true;
}

bool float_is_nan(Float a) { return float_unpack(a).class == CLASS_NAN; }
bool float_is_infinity(Float a) { return float_unpack(a).class == CLASS_INFINITY; }
bool float_is_finite(Float a) { return float_unpack(a).class <= CLASS_NUMBER; }
bool float_is_zero(Float a) { return float_unpack(a).class == CLASS_ZERO; }
bool float_is_negative(Float a) { return bits_of(a) & sign_bit(a.format); }

bool float_is_signaling(Float a) {
  FloatParts parts = float_unpack(a);
  return parts.class == CLASS_NAN && !(parts.significand & bit_at(127));
}

bool float_is_normal(Float a) {
  FloatParts parts = float_unpack(a);
  return parts.class == CLASS_NUMBER && parts.significand >> (float_precision(a.format) - 1);
}

bool float_is_subnormal(Float a) {
  return float_unpack(a).class == CLASS_NUMBER && !float_is_normal(a);
}

bool float_is_exactly(Float a, double value) {
  return float_same_bits(a, float_from_double(a.format, value));
}

FloatOrder float_compare(Float a, Float b) {
  if (float_is_nan(a) || float_is_nan(b)) return FLOAT_UNORDERED;
  __int128 x = (__int128)(bits_of(a) & ~sign_bit(a.format));
  __int128 y = (__int128)(bits_of(b) & ~sign_bit(b.format));
  if (float_is_negative(a)) x = -x;
  if (float_is_negative(b)) y = -y;
  return x < y ? FLOAT_LESS : x > y ? FLOAT_GREATER : FLOAT_EQUAL;
}

Float float_neg(Float a) {
  DoubleWord sign = sign_bit(a.format);
  if (formats[a.format].specials == NAN_IS_NEGATIVE_ZERO && !(bits_of(a) & ~sign)) return a;
  return with_bits(a.format, bits_of(a) ^ sign);
}

Float float_abs(Float a) { return float_is_negative(a) ? float_neg(a) : a; }

Float float_copy_sign(Float magnitude, Float sign) {
  return float_is_negative(magnitude) == float_is_negative(sign) ? magnitude : float_neg(magnitude);
}
