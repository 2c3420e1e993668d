/* Decimal text, in integer arithmetic alone, so that neither locale nor C library has a say. */
#include "support/float_parts.h"

enum {
  MAX_FIVES_IN_WORD = 27,
  MAX_DIGITS_IN_WORD = 19,
  MAX_DECIMAL_EXPONENT = 5000, /* beyond every format's range */
  MAX_DECIDING_DIGITS = 11600, /* no tie between two f128 values has more */
  MAX_EXPANSION_WORDS = 610,   /* holds 2^113 * 5^16494 */
  SHORT_PRECISION = 6,
};

static const uint64_t powers_of_five[MAX_FIVES_IN_WORD + 1] = {1,
                                                               5,
                                                               25,
                                                               125,
                                                               625,
                                                               3125,
                                                               15625,
                                                               78125,
                                                               390625,
                                                               1953125,
                                                               9765625,
                                                               48828125,
                                                               244140625,
                                                               1220703125,
                                                               6103515625,
                                                               30517578125,
                                                               152587890625,
                                                               762939453125,
                                                               3814697265625,
                                                               19073486328125,
                                                               95367431640625,
                                                               476837158203125,
                                                               2384185791015625,
                                                               11920928955078125,
                                                               59604644775390625,
                                                               298023223876953125,
                                                               1490116119384765625,
                                                               7450580596923828125};

/* Returns the new count of words, for which there must be room. */
static size_t multiply_by_fives(uint64_t *words, size_t count, int fives) {
  for (; fives > 0; fives -= MAX_FIVES_IN_WORD) {
    uint64_t carry = words_scale(words, count, powers_of_five[MIN(fives, MAX_FIVES_IN_WORD)], 0);
    if (carry) words[count++] = carry;
  }
  return count;
}

/* digits * 10^exponent. */
typedef struct Decimal {
  bool negative;
  int exponent;
  Str digits;
} Decimal;

static FloatParts short_decimal_parts(Decimal decimal) {
  uint64_t value = 0;
  for (size_t i = 0; i < decimal.digits.len; i++)
    value = value * 10 + (uint64_t)(decimal.digits.data[i] - '0');
  FloatParts parts = {CLASS_NUMBER, decimal.negative, .exponent = decimal.exponent};
  if (decimal.exponent >= 0) {
    parts.significand = (DoubleWord)value * powers_of_five[decimal.exponent];
    return parts;
  }
  uint64_t divisor = powers_of_five[-decimal.exponent];
  int shift = 63 + (int)word_bit_length(divisor) - (int)word_bit_length(value);
  DoubleWord dividend = (DoubleWord)value << shift;
  parts.significand = dividend / divisor;
  parts.truncated = parts.significand * divisor != dividend;
  parts.exponent -= shift;
  return parts;
}

static FloatParts long_decimal_parts(Decimal decimal) {
  uint64_t space[256];
  Arena arena = ARENA_IN_ARRAY(space);
  int fives = decimal.exponent < 0 ? -decimal.exponent : decimal.exponent;
  uint32_t width = 4 * (uint32_t)decimal.digits.len + 3 * (uint32_t)fives + 128;
  BigInt value = {0}, divisor = big_from_unsigned(&arena, width, 1);
  big_parse(&arena, decimal.digits, width, &value);
  BigInt scaled = decimal.exponent < 0 ? divisor : value;
  multiply_by_fives((uint64_t *)scaled.words, words_used(scaled.words, big_word_count(width)),
                    fives);
  FloatParts parts =
      float_parts_of_ratio(&arena, decimal.negative, value, divisor, decimal.exponent);
  arena_destroy(&arena);
  return parts;
}

/* The digits start with a nonzero one, or there are none. */
static Float decimal_to_float(Decimal decimal, FloatFormat format) {
  int magnitude = decimal.exponent + (int)decimal.digits.len;
  if (!decimal.digits.len || magnitude < -MAX_DECIMAL_EXPONENT)
    return float_zero(format, decimal.negative);
  if (magnitude > MAX_DECIMAL_EXPONENT) return float_infinity(format, decimal.negative);
  bool is_short = decimal.digits.len <= MAX_DIGITS_IN_WORD && float_width(format) <= 64 &&
                  decimal.exponent >= -MAX_FIVES_IN_WORD && decimal.exponent <= MAX_FIVES_IN_WORD;
  FloatParts parts = is_short ? short_decimal_parts(decimal) : long_decimal_parts(decimal);
  return float_pack(format, parts, ROUND_NEAREST_EVEN, NULL);
}

static bool is_digit_at(Str text, size_t at) {
  return at < text.len && text.data[at] >= '0' && text.data[at] <= '9';
}

static bool add_written_exponent(Str text, int64_t *exponent) {
  if (!text.len) return true;
  if ((text.data[0] | 0x20) != 'e') return false;
  size_t at = 1 + (text.len > 1 && (text.data[1] == '-' || text.data[1] == '+'));
  if (!is_digit_at(text, at)) return false;
  int64_t written = 0;
  for (; is_digit_at(text, at); at++) written = MIN(written * 10 + text.data[at] - '0', 1LL << 48);
  *exponent += text.data[1] == '-' ? -written : written;
  return at == text.len;
}

bool float_parse(Str text, FloatFormat format, Float *value) {
  char digits[MAX_DECIDING_DIGITS + 1];
  bool negative = text.len && text.data[0] == '-', after_point = false;
  size_t at = negative, count = 0;
  int64_t exponent = 0;
  if (!is_digit_at(text, at)) return false;
  for (; at < text.len; at++) {
    char c = text.data[at];
    if (c == '.' && !after_point) {
      after_point = true;
      continue;
    }
    if (c < '0' || c > '9') break;
    exponent -= after_point;
    if (count > MAX_DECIDING_DIGITS) { /* the last place only records that more follows */
      exponent++;
      if (c != '0') digits[count - 1] = '1';
    } else if (count || c != '0') {
      digits[count++] = c;
    }
  }
  if (!add_written_exponent(str_drop(text, at), &exponent)) return false;
  for (; count && digits[count - 1] == '0'; count--) exponent++;
  exponent = MAX(MIN(exponent, 1 << 20), -(1 << 20));
  *value = decimal_to_float((Decimal){negative, (int)exponent, {digits, count}}, format);
  return true;
}

/* Stores value * 2^twos * 5^fives, and returns its count of words. */
static size_t expand(uint64_t *words, DoubleWord value, int twos, int fives) {
  size_t count = (size_t)twos / 64;
  for (size_t i = 0; i < count; i++) words[i] = 0;
  words[count] = (uint64_t)value;
  words[count + 1] = (uint64_t)(value >> 64);
  words[count + 2] = words_scale(words + count, 2, (uint64_t)1 << (twos % 64), 0);
  return multiply_by_fives(words, words_used(words, count + 3), fives);
}

/* The leading digits of a number's exact decimal expansion: `precision` or a few more, as MLIR
 * counts them from the expansion's length in bits. It drops the others without rounding. */
static DoubleWord leading_digits(FloatParts parts, int precision, int *exponent) {
  uint64_t words[MAX_EXPANSION_WORDS];
  int zeros = (int)double_word_bit_length(parts.significand & -parts.significand) - 1;
  DoubleWord odd = parts.significand >> zeros;
  int twos = MAX(parts.exponent + zeros, 0), fives = MAX(-(parts.exponent + zeros), 0);
  size_t count = expand(words, odd, twos, fives);
  int spare_bits = (int)words_bit_length(words, count) - (196 * precision + 58) / 59;
  int cut = MAX(spare_bits, 0) * 59 / 196;
  if (cut) count = expand(words, odd, twos, MAX(fives - cut, 0));
  for (int left = cut - fives; left > 0; left -= MAX_FIVES_IN_WORD)
    words_divide(words, count, powers_of_five[MIN(left, MAX_FIVES_IN_WORD)]);
  *exponent = cut - fives;
  return (DoubleWord)words_extract(words, count, (uint64_t)cut + 64) << 64 |
         words_extract(words, count, (uint64_t)cut);
}

/* At most `precision` digits, without trailing zeros, written just before `end`. */
static Decimal to_decimal(FloatParts parts, int precision, char *end) {
  Decimal decimal = {parts.negative};
  if (parts.class == CLASS_ZERO) return (Decimal){parts.negative, 0, {"0", 1}};
  DoubleWord value = leading_digits(parts, precision, &decimal.exponent);
  char *start = end, *unit = end;
  for (; value >> 64; value /= 10) *--start = (char)('0' + value % 10);
  for (uint64_t rest = (uint64_t)value; rest; rest /= 10) *--start = (char)('0' + rest % 10);
  if (end - start > precision) {
    end = start + precision;
    if (*end >= '5') {
      while (end > start && end[-1] == '9') end--;
      if (end == start) *--start = '0';
      end[-1]++;
    }
  }
  while (end[-1] == '0') end--;
  decimal.exponent += (int)(unit - end);
  decimal.digits = str_between(start, end);
  return decimal;
}

/* 1.500000e+00 if padded, else 1.5E+0. */
static void put_scientific(Buffer *out, Decimal decimal, bool padded) {
  int exponent = decimal.exponent + (int)decimal.digits.len - 1;
  if (decimal.negative) put_char(out, '-');
  put_char(out, decimal.digits.data[0]);
  put_char(out, '.');
  put_str(out, str_drop(decimal.digits, 1));
  put_repeated(out, '0',
               padded ? SHORT_PRECISION + 1 - decimal.digits.len : decimal.digits.len == 1);
  put_char(out, padded ? 'e' : 'E');
  put_char(out, exponent < 0 ? '-' : '+');
  if (exponent < 0) exponent = -exponent;
  if (padded && exponent < 10) put_char(out, '0');
  put_unsigned(out, (uint64_t)exponent);
}

static void put_fraction(Buffer *out, Decimal decimal) {
  int whole = decimal.exponent + (int)decimal.digits.len;
  size_t before = (size_t)MAX(whole, 0);
  if (decimal.negative) put_char(out, '-');
  put_str(out, before ? (Str){decimal.digits.data, before} : str("0"));
  put_char(out, '.');
  put_repeated(out, '0', (size_t)MAX(-whole, 0));
  put_str(out, str_drop(decimal.digits, before));
}

/* False for an integer whose text would have no decimal point. */
static bool put_finite(Buffer *out, Float a, FloatParts parts) {
  char space[48];
  Decimal decimal = to_decimal(parts, SHORT_PRECISION, space + sizeof space);
  if (parts.class == CLASS_ZERO || float_same_bits(decimal_to_float(decimal, a.format), a)) {
    put_scientific(out, decimal, true);
    return true;
  }
  int precision = 2 + (int)float_precision(a.format) * 59 / 196;
  decimal = to_decimal(parts, precision, space + sizeof space);
  int whole = decimal.exponent + (int)decimal.digits.len;
  if (decimal.exponent > 3 || whole > precision || whole < -2)
    put_scientific(out, decimal, false);
  else if (decimal.exponent < 0)
    put_fraction(out, decimal);
  else
    return false;
  return true;
}

bool put_float(Buffer *out, Float a) {
  FloatParts parts = float_unpack(a);
  if (parts.class <= CLASS_NUMBER && put_finite(out, a, parts)) return true;
  put_text(out, "0x");
  put_big_hex(out, (BigInt){128, {.words = (uint64_t[]){a.low, a.high}}});
  return false;
}
