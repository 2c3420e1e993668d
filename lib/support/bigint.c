#include "support/bigint.h"

#include "support/hash.h"
#include "support/words.h"

static BigInt narrow(uint32_t width, uint64_t word) {
  return (BigInt){width, {word & low_bits_mask(width)}};
}

static uint64_t *new_words(Arena *arena, uint32_t width) {
  return ARENA_NEW(arena, uint64_t, big_word_count(width));
}

static BigInt wide(uint32_t width, uint64_t *words) {
  if (width % 64) words[width / 64] &= low_bits_mask(width % 64);
  return (BigInt){width, {.words = words}};
}

BigInt big_from_words(Arena *arena, uint32_t width, const uint64_t *words, size_t count) {
  if (width <= 64) return narrow(width, count ? words[0] : 0);
  uint64_t *result = new_words(arena, width);
  if (count) memcpy(result, words, 8 * MIN(count, big_word_count(width)));
  return wide(width, result);
}

BigInt big_from_unsigned(Arena *arena, uint32_t width, uint64_t value) {
  return width <= 64 ? narrow(width, value) : big_from_words(arena, width, &value, 1);
}

BigInt big_from_signed(Arena *arena, uint32_t width, int64_t value) {
  if (width <= 64) return narrow(width, (uint64_t)value);
  return big_sign_extend(arena, narrow(64, (uint64_t)value), width);
}

BigInt big_from_bytes(Arena *arena, uint32_t width, const void *bytes) {
  uint64_t word = 0, *words = width <= 64 ? &word : new_words(arena, width);
  for (size_t i = 0; i < ((size_t)width + 7) / 8; i++)
    words[i / 8] |= (uint64_t)((const uint8_t *)bytes)[i] << (i % 8 * 8);
  return width <= 64 ? narrow(width, word) : wide(width, words);
}

void big_to_bytes(BigInt a, void *bytes) {
  const uint64_t *words = big_words(&a);
  for (size_t i = 0; i < ((size_t)a.width + 7) / 8; i++)
    ((uint8_t *)bytes)[i] = (uint8_t)(words[i / 8] >> (i % 8 * 8));
}

BigInt big_zero_extend(Arena *arena, BigInt a, uint32_t width) {
  return big_from_words(arena, width, big_words(&a), big_word_count(a.width));
}

BigInt big_sign_extend(Arena *arena, BigInt a, uint32_t width) {
  if (width <= 64) return narrow(width, (uint64_t)big_to_signed(a));
  if (!big_is_negative(a)) return big_zero_extend(arena, a, width);
  return big_not(arena, big_zero_extend(arena, big_not(arena, a), width));
}

BigInt big_copy(Arena *arena, BigInt a) { return big_zero_extend(arena, a, a.width); }
BigInt big_zero(Arena *arena, uint32_t width) { return big_from_unsigned(arena, width, 0); }
BigInt big_all_ones(Arena *arena, uint32_t width) { return big_low_bits(arena, width, width); }

BigInt big_low_bits(Arena *arena, uint32_t width, uint32_t count) {
  if (width <= 64) return narrow(width, low_bits_mask(count));
  uint64_t *words = new_words(arena, width);
  for (size_t bit = 0; bit < MIN(width, count); bit += 64)
    words[bit / 64] = low_bits_mask(count - (uint32_t)bit);
  return wide(width, words);
}

BigInt big_signed_max(Arena *arena, uint32_t width) {
  return big_low_bits(arena, width, width ? width - 1 : 0);
}

BigInt big_signed_min(Arena *arena, uint32_t width) {
  return big_not(arena, big_signed_max(arena, width));
}

uint32_t big_unsigned_bits(BigInt a) {
  return words_bit_length(big_words(&a), big_word_count(a.width));
}

uint32_t big_signed_bits(BigInt a) {
  if (!a.width) return 0;
  if (!big_is_negative(a)) return big_unsigned_bits(a) + 1;
  for (size_t i = big_word_count(a.width); i--;) {
    uint32_t below = (uint32_t)i * 64;
    uint64_t zeros = ~big_words(&a)[i] & low_bits_mask(a.width - below);
    if (zeros) return below + word_bit_length(zeros) + 1;
  }
  return 1;
}

uint32_t big_leading_zeros(BigInt a) { return a.width - big_unsigned_bits(a); }

uint32_t big_trailing_zeros(BigInt a) {
  const uint64_t *words = big_words(&a);
  for (size_t i = 0; i < big_word_count(a.width); i++)
    if (words[i]) return (uint32_t)i * 64 + (uint32_t)__builtin_ctzll(words[i]);
  return a.width;
}

uint32_t big_popcount(BigInt a) {
  uint32_t count = 0;
  for (size_t i = 0; i < big_word_count(a.width); i++)
    count += (uint32_t)__builtin_popcountll(big_words(&a)[i]);
  return count;
}

uint64_t big_limited(BigInt a, uint64_t limit) {
  return big_unsigned_bits(a) > 64 ? limit : MIN(big_to_unsigned(a), limit);
}

bool big_is_zero(BigInt a) { return big_is_wide(a) ? !big_unsigned_bits(a) : !a.word; }
bool big_is_one(BigInt a) { return big_is_wide(a) ? big_unsigned_bits(a) == 1 : a.word == 1; }
bool big_is_all_ones(BigInt a) { return big_popcount(a) == a.width; }
bool big_is_power_of_two(BigInt a) { return big_popcount(a) == 1; }
bool big_is_signed_min(BigInt a) { return big_trailing_zeros(a) + 1 == a.width; }
bool big_is_signed_max(BigInt a) { return !big_is_negative(a) && big_popcount(a) + 1 == a.width; }

bool big_equal(BigInt a, BigInt b) { return a.width == b.width && !big_compare_unsigned(a, b); }

int big_compare_unsigned(BigInt a, BigInt b) {
  const uint64_t *x = big_words(&a), *y = big_words(&b);
  for (size_t i = big_word_count(a.width); i--;)
    if (x[i] != y[i]) return x[i] < y[i] ? -1 : 1;
  return 0;
}

int big_compare_signed(BigInt a, BigInt b) {
  int by_sign = big_is_negative(b) - big_is_negative(a);
  return by_sign ? by_sign : big_compare_unsigned(a, b);
}

#define DEFINE_BITWISE(name, operator)                                                             \
  BigInt name(Arena *arena, BigInt a, BigInt b) {                                                  \
    if (!big_is_wide(a)) return narrow(a.width, a.word operator b.word);                           \
    uint64_t *words = new_words(arena, a.width);                                                   \
    for (size_t i = 0; i < big_word_count(a.width); i++)                                           \
      words[i] = a.words[i] operator b.words[i];                                                   \
    return wide(a.width, words);                                                                   \
  }
DEFINE_BITWISE(big_and, &)
DEFINE_BITWISE(big_or, |)
DEFINE_BITWISE(big_xor, ^)

BigInt big_not(Arena *arena, BigInt a) { return big_xor(arena, a, big_all_ones(arena, a.width)); }

BigInt big_reverse_bits(Arena *arena, BigInt a) {
  uint64_t word = 0, *words = big_is_wide(a) ? new_words(arena, a.width) : &word;
  for (uint32_t i = 0; i < a.width; i++)
    words[i / 64] |= (uint64_t)big_bit(a, a.width - 1 - i) << (i % 64);
  return big_is_wide(a) ? wide(a.width, words) : narrow(a.width, word);
}

BigInt big_shl(Arena *arena, BigInt a, uint64_t count) {
  if (count >= a.width) return big_zero(arena, a.width);
  if (!big_is_wide(a)) return narrow(a.width, a.word << count);
  uint64_t *words = new_words(arena, a.width);
  size_t size = big_word_count(a.width);
  words[count / 64] = a.words[0] << (count % 64);
  for (size_t i = count / 64 + 1; i < size; i++)
    words[i] = words_extract(a.words, size, i * 64 - count);
  return wide(a.width, words);
}

BigInt big_lshr(Arena *arena, BigInt a, uint64_t count) {
  if (count >= a.width) return big_zero(arena, a.width);
  if (!big_is_wide(a)) return narrow(a.width, a.word >> count);
  uint64_t *words = new_words(arena, a.width);
  size_t size = big_word_count(a.width);
  for (size_t i = 0; i < size; i++) words[i] = words_extract(a.words, size, i * 64 + count);
  return wide(a.width, words);
}

BigInt big_ashr(Arena *arena, BigInt a, uint64_t count) {
  if (!big_is_wide(a)) return narrow(a.width, (uint64_t)(big_to_signed(a) >> MIN(count, 63)));
  if (!big_is_negative(a)) return big_lshr(arena, a, count);
  return big_not(arena, big_lshr(arena, big_not(arena, a), count));
}

/* a + b, or a + ~b + 1. */
static BigInt add_wide(Arena *arena, BigInt a, BigInt b, bool subtract) {
  uint64_t *words = new_words(arena, a.width);
  DoubleWord sum = subtract;
  for (size_t i = 0; i < big_word_count(a.width); i++, sum >>= 64) {
    sum += (DoubleWord)a.words[i] + (subtract ? ~b.words[i] : b.words[i]);
    words[i] = (uint64_t)sum;
  }
  return wide(a.width, words);
}

BigInt big_add(Arena *arena, BigInt a, BigInt b) {
  return big_is_wide(a) ? add_wide(arena, a, b, false) : narrow(a.width, a.word + b.word);
}

BigInt big_sub(Arena *arena, BigInt a, BigInt b) {
  return big_is_wide(a) ? add_wide(arena, a, b, true) : narrow(a.width, a.word - b.word);
}

BigInt big_neg(Arena *arena, BigInt a) { return big_sub(arena, big_zero(arena, a.width), a); }
BigInt big_abs(Arena *arena, BigInt a) { return big_is_negative(a) ? big_neg(arena, a) : a; }

BigInt big_mul(Arena *arena, BigInt a, BigInt b) {
  if (!big_is_wide(a)) return narrow(a.width, a.word * b.word);
  /* Small negative values of a huge width would otherwise take quadratic time. */
  bool negative = big_is_negative(a) != big_is_negative(b);
  a = big_abs(arena, a);
  b = big_abs(arena, b);
  uint64_t *words = new_words(arena, a.width);
  size_t size = big_word_count(a.width);
  size_t a_used = words_used(a.words, size), b_used = words_used(b.words, size);
  for (size_t i = 0; i < a_used; i++) {
    DoubleWord sum = 0;
    for (size_t j = 0; j <= b_used && i + j < size; j++, sum >>= 64) {
      sum += (DoubleWord)a.words[i] * b.words[j] + words[i + j];
      words[i + j] = (uint64_t)sum;
    }
  }
  return negative ? big_neg(arena, wide(a.width, words)) : wide(a.width, words);
}

static BigInt mul_high(Arena *arena, BigInt a, BigInt b, bool is_signed) {
  uint32_t width = a.width;
  if (width <= 64) {
    DoubleWord product = is_signed ? (DoubleWord)((__int128)big_to_signed(a) * big_to_signed(b))
                                   : (DoubleWord)a.word * b.word;
    return narrow(width, (uint64_t)(product >> width));
  }
  a = (is_signed ? big_sign_extend : big_zero_extend)(arena, a, 2 * width);
  b = (is_signed ? big_sign_extend : big_zero_extend)(arena, b, 2 * width);
  return big_truncate(arena, big_lshr(arena, big_mul(arena, a, b), width), width);
}

BigInt big_umul_high(Arena *arena, BigInt a, BigInt b) { return mul_high(arena, a, b, false); }
BigInt big_smul_high(Arena *arena, BigInt a, BigInt b) { return mul_high(arena, a, b, true); }

/* One step of long division (Knuth's algorithm D). `part` has `size` + 1 words and keeps the
 * remainder; the top bit of `divisor` is set. */
static uint64_t divide_step(uint64_t *part, const uint64_t *divisor, size_t size) {
  DoubleWord estimate = ((DoubleWord)part[size] << 64 | part[size - 1]) / divisor[size - 1];
  uint64_t digit = (uint64_t)MIN(estimate, UINT64_MAX), borrow = 0;
  for (size_t i = 0; i < size; i++) {
    DoubleWord product = (DoubleWord)digit * divisor[i] + borrow;
    borrow = (uint64_t)(product >> 64) + (part[i] < (uint64_t)product);
    part[i] -= (uint64_t)product;
  }
  for (part[size] -= borrow; part[size]; digit--) { /* the estimate is at most 2 too large */
    DoubleWord sum = 0;
    for (size_t i = 0; i < size; i++, sum >>= 64) {
      sum += (DoubleWord)part[i] + divisor[i];
      part[i] = (uint64_t)sum;
    }
    part[size] += (uint64_t)sum;
  }
  return digit;
}

typedef struct Division {
  BigInt quotient, remainder;
} Division;

static Division divide_unsigned(Arena *arena, BigInt a, BigInt b) {
  if (big_is_zero(b)) return (Division){b, a};
  if (!big_is_wide(a))
    return (Division){narrow(a.width, a.word / b.word), narrow(a.width, a.word % b.word)};
  size_t size = big_word_count(a.width);
  size_t a_used = words_used(a.words, size), b_used = words_used(b.words, size);
  uint32_t roomy = (uint32_t)(size + 1) * 64, shift = 64 - word_bit_length(b.words[b_used - 1]);
  BigInt rest = big_shl(arena, big_zero_extend(arena, a, roomy), shift);
  BigInt divisor = big_shl(arena, big_zero_extend(arena, b, roomy), shift);
  uint64_t *quotient = new_words(arena, a.width);
  for (size_t i = a_used; i >= b_used; i--)
    quotient[i - b_used] = divide_step((uint64_t *)rest.words + i - b_used, divisor.words, b_used);
  BigInt remainder = big_truncate(arena, big_lshr(arena, rest, shift), a.width);
  return (Division){wide(a.width, quotient), remainder};
}

static Division divide_signed(Arena *arena, BigInt a, BigInt b) {
  BigInt dividend = big_abs(arena, a);
  Division result = divide_unsigned(arena, dividend, big_abs(arena, b));
  if (big_is_negative(a) != big_is_negative(b)) result.quotient = big_neg(arena, result.quotient);
  if (big_is_negative(a)) result.remainder = big_neg(arena, result.remainder);
  return result;
}

/* The quotient, moved by `step` unless the division was exact. */
static BigInt rounded(Arena *arena, Division division, BigInt divisor, int step) {
  if (big_is_zero(division.remainder) || big_is_zero(divisor)) return division.quotient;
  return big_add(arena, division.quotient, big_from_signed(arena, divisor.width, step));
}

BigInt big_udiv(Arena *arena, BigInt a, BigInt b) { return divide_unsigned(arena, a, b).quotient; }
BigInt big_urem(Arena *arena, BigInt a, BigInt b) { return divide_unsigned(arena, a, b).remainder; }
BigInt big_sdiv(Arena *arena, BigInt a, BigInt b) { return divide_signed(arena, a, b).quotient; }
BigInt big_srem(Arena *arena, BigInt a, BigInt b) { return divide_signed(arena, a, b).remainder; }

BigInt big_ceil_udiv(Arena *arena, BigInt a, BigInt b) {
  return rounded(arena, divide_unsigned(arena, a, b), b, 1);
}

BigInt big_floor_sdiv(Arena *arena, BigInt a, BigInt b) {
  return rounded(arena, divide_signed(arena, a, b), b, -(big_is_negative(a) != big_is_negative(b)));
}

BigInt big_ceil_sdiv(Arena *arena, BigInt a, BigInt b) {
  return rounded(arena, divide_signed(arena, a, b), b, big_is_negative(a) == big_is_negative(b));
}

BigInt big_smod(Arena *arena, BigInt a, BigInt b) {
  BigInt remainder = big_srem(arena, a, b);
  if (big_is_zero(remainder) || big_is_negative(a) == big_is_negative(b)) return remainder;
  return big_add(arena, remainder, b);
}

bool big_uadd_overflows(Arena *arena, BigInt a, BigInt b) {
  return big_compare_unsigned(big_add(arena, a, b), a) < 0;
}

bool big_usub_overflows(Arena *arena, BigInt a, BigInt b) { return big_compare_unsigned(a, b) < 0; }

bool big_sadd_overflows(Arena *arena, BigInt a, BigInt b) {
  return big_is_negative(a) == big_is_negative(b) &&
         big_is_negative(big_add(arena, a, b)) != big_is_negative(a);
}

bool big_ssub_overflows(Arena *arena, BigInt a, BigInt b) {
  return big_is_negative(a) != big_is_negative(b) &&
         big_is_negative(big_sub(arena, a, b)) != big_is_negative(a);
}

bool big_umul_overflows(Arena *arena, BigInt a, BigInt b) {
  return !big_is_zero(big_umul_high(arena, a, b));
}

bool big_smul_overflows(Arena *arena, BigInt a, BigInt b) {
  BigInt sign = big_ashr(arena, big_mul(arena, a, b), a.width);
  return !big_equal(big_smul_high(arena, a, b), sign);
}
