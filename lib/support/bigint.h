/* Two's-complement integers of any fixed width, passed by value. The operands of an operation have
 * the same width, and its result wraps to that width. `arena` is used only above 64 bits. */
#pragma once

#include "support/buffer.h"

/* The bits above `width` are zero. Width 0 is legal and holds 0. */
typedef struct BigInt {
  uint32_t width;
  union {
    uint64_t word;         /* width <= 64 */
    const uint64_t *words; /* otherwise; least significant first */
  };
} BigInt;

static inline bool big_is_wide(BigInt a) { return a.width > 64; }
/* At least 1. */
static inline size_t big_word_count(uint32_t width) {
  return width ? ((size_t)width + 63) / 64 : 1;
}
static inline const uint64_t *big_words(const BigInt *a) {
  return big_is_wide(*a) ? a->words : &a->word;
}
static inline uint64_t low_bits_mask(uint32_t width) {
  return width >= 64 ? UINT64_MAX : ((uint64_t)1 << width) - 1;
}
static inline int64_t sign_extend_word(uint64_t word, uint32_t width) {
  if (width >= 64) return (int64_t)word;
  return width ? (int64_t)(word << (64 - width)) >> (64 - width) : 0;
}

/* Making values. Those that do not fit are truncated. */
BigInt big_from_words(Arena *arena, uint32_t width, const uint64_t *words, size_t count);
BigInt big_from_signed(Arena *arena, uint32_t width, int64_t value);
BigInt big_from_unsigned(Arena *arena, uint32_t width, uint64_t value);
/* Both use (width + 7) / 8 bytes, least significant first. */
BigInt big_from_bytes(Arena *arena, uint32_t width, const void *bytes);
void big_to_bytes(BigInt a, void *bytes);
BigInt big_copy(Arena *arena, BigInt a);
BigInt big_zero(Arena *arena, uint32_t width);
BigInt big_all_ones(Arena *arena, uint32_t width);
BigInt big_signed_min(Arena *arena, uint32_t width);
BigInt big_signed_max(Arena *arena, uint32_t width);
/* The low `count` bits set. */
BigInt big_low_bits(Arena *arena, uint32_t width, uint32_t count);

/* Each goes to any width, and truncates if that is narrower. */
BigInt big_zero_extend(Arena *arena, BigInt a, uint32_t width);
BigInt big_sign_extend(Arena *arena, BigInt a, uint32_t width);
static inline BigInt big_truncate(Arena *arena, BigInt a, uint32_t width) {
  return big_zero_extend(arena, a, width);
}

/* The low 64 bits. */
static inline uint64_t big_to_unsigned(BigInt a) { return big_is_wide(a) ? a.words[0] : a.word; }
static inline int64_t big_to_signed(BigInt a) {
  return sign_extend_word(big_to_unsigned(a), a.width);
}
/* The unsigned value, or `limit` if it is greater. */
uint64_t big_limited(BigInt a, uint64_t limit);

static inline bool big_bit(BigInt a, uint64_t index) {
  return index < a.width && (big_words(&a)[index / 64] >> (index % 64) & 1);
}
static inline bool big_is_negative(BigInt a) { return a.width && big_bit(a, a.width - 1); }
bool big_is_zero(BigInt a);
bool big_is_one(BigInt a);
bool big_is_all_ones(BigInt a);
bool big_is_signed_min(BigInt a);
bool big_is_signed_max(BigInt a);
bool big_is_power_of_two(BigInt a);
uint32_t big_leading_zeros(BigInt a);
uint32_t big_trailing_zeros(BigInt a);
uint32_t big_popcount(BigInt a);
/* The least width that holds the value. */
uint32_t big_unsigned_bits(BigInt a);
uint32_t big_signed_bits(BigInt a);

/* False if the widths differ. */
bool big_equal(BigInt a, BigInt b);
/* -1, 0 or 1. */
int big_compare_unsigned(BigInt a, BigInt b);
int big_compare_signed(BigInt a, BigInt b);
static inline BigInt big_smin(BigInt a, BigInt b) { return big_compare_signed(a, b) < 0 ? a : b; }
static inline BigInt big_smax(BigInt a, BigInt b) { return big_compare_signed(a, b) > 0 ? a : b; }
static inline BigInt big_umin(BigInt a, BigInt b) { return big_compare_unsigned(a, b) < 0 ? a : b; }
static inline BigInt big_umax(BigInt a, BigInt b) { return big_compare_unsigned(a, b) > 0 ? a : b; }

BigInt big_not(Arena *arena, BigInt a);
BigInt big_and(Arena *arena, BigInt a, BigInt b);
BigInt big_or(Arena *arena, BigInt a, BigInt b);
BigInt big_xor(Arena *arena, BigInt a, BigInt b);
BigInt big_reverse_bits(Arena *arena, BigInt a);
/* Shifting by the width or more shifts everything out. */
BigInt big_shl(Arena *arena, BigInt a, uint64_t count);
BigInt big_lshr(Arena *arena, BigInt a, uint64_t count);
BigInt big_ashr(Arena *arena, BigInt a, uint64_t count);

BigInt big_neg(Arena *arena, BigInt a);
BigInt big_abs(Arena *arena, BigInt a);
BigInt big_add(Arena *arena, BigInt a, BigInt b);
BigInt big_sub(Arena *arena, BigInt a, BigInt b);
BigInt big_mul(Arena *arena, BigInt a, BigInt b);
/* The upper half of the product of twice the width. */
BigInt big_umul_high(Arena *arena, BigInt a, BigInt b);
BigInt big_smul_high(Arena *arena, BigInt a, BigInt b);

/* No division traps: by zero, the quotient is 0 and the remainder `a`; the minimum by -1 wraps. */
BigInt big_udiv(Arena *arena, BigInt a, BigInt b);
BigInt big_urem(Arena *arena, BigInt a, BigInt b);
BigInt big_ceil_udiv(Arena *arena, BigInt a, BigInt b);
BigInt big_sdiv(Arena *arena, BigInt a, BigInt b);
BigInt big_floor_sdiv(Arena *arena, BigInt a, BigInt b);
BigInt big_ceil_sdiv(Arena *arena, BigInt a, BigInt b);
BigInt big_srem(Arena *arena, BigInt a, BigInt b); /* with the sign of `a` */
BigInt big_smod(Arena *arena, BigInt a, BigInt b); /* with the sign of `b` */

/* Whether the operation's true result does not fit the width. */
bool big_uadd_overflows(Arena *arena, BigInt a, BigInt b);
bool big_sadd_overflows(Arena *arena, BigInt a, BigInt b);
bool big_usub_overflows(Arena *arena, BigInt a, BigInt b);
bool big_ssub_overflows(Arena *arena, BigInt a, BigInt b);
bool big_umul_overflows(Arena *arena, BigInt a, BigInt b);
bool big_smul_overflows(Arena *arena, BigInt a, BigInt b);
static inline bool big_sdiv_overflows(BigInt a, BigInt b) {
  return big_is_signed_min(a) && big_is_all_ones(b);
}

/* Reads decimal digits, or hexadecimal ones after `0x`, as an unsigned value of `width` bits. False
 * if the text is anything else or the value does not fit. */
bool big_parse(Arena *arena, Str text, uint32_t width, BigInt *value);
void put_big(Buffer *out, BigInt a, bool is_signed);
/* Upper-case digits, with no prefix and no leading zeros. */
void put_big_hex(Buffer *out, BigInt a);

/* 16 if `c` is not a hexadecimal digit. */
static inline unsigned hex_digit_value(char c) {
  unsigned digit = (unsigned)(c - '0'), letter = (unsigned)((c | 0x20) - 'a');
  return digit < 10 ? digit : letter < 6 ? letter + 10 : 16;
}
