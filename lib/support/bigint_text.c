#include "support/bigint.h"

#include "support/words.h"

enum { DIGITS_PER_WORD = 19 };
static const uint64_t WORD_OF_DIGITS = 10000000000000000000U;

static bool parse_hex_words(Str digits, uint64_t *words, size_t count) {
  for (size_t i = 0; i < digits.len; i++) {
    uint64_t digit = hex_digit_value(digits.data[digits.len - 1 - i]);
    if (digit > 15 || (digit && i / 16 >= count)) return false;
    if (digit) words[i / 16] |= digit << (i % 16 * 4);
  }
  return true;
}

static bool parse_decimal_words(Str digits, uint64_t *words, size_t count) {
  size_t used = 0;
  for (size_t at = 0; at < digits.len;) {
    uint64_t chunk = 0, scale = 1;
    for (; at < digits.len && scale < WORD_OF_DIGITS; at++, scale *= 10) {
      unsigned digit = (unsigned)(digits.data[at] - '0');
      if (digit > 9) return false;
      chunk = chunk * 10 + digit;
    }
    uint64_t carry = words_scale(words, used, scale, chunk);
    if (carry && used == count) return false;
    if (carry) words[used++] = carry;
  }
  return true;
}

bool big_parse(Arena *arena, Str text, uint32_t width, BigInt *value) {
  size_t count = big_word_count(width);
  uint64_t word = 0, *words = width > 64 ? ARENA_NEW(arena, uint64_t, count) : &word;
  bool is_hex = text.len >= 2 && text.data[1] == 'x' && str_consume(&text, "0x");
  if (!text.len || !(is_hex ? parse_hex_words : parse_decimal_words)(text, words, count) ||
      words_bit_length(words, count) > width)
    return false;
  *value = width > 64 ? (BigInt){width, {.words = words}} : (BigInt){width, {word}};
  return true;
}

/* Destroys `words`. */
static void put_decimal_words(Buffer *out, Arena *arena, uint64_t *words, size_t count) {
  count = words_used(words, count);
  size_t room = (count + 1) * 21;
  char *end = (char *)arena_alloc(arena, room) + room, *start = end;
  do {
    uint64_t chunk = words_divide(words, count, WORD_OF_DIGITS);
    for (int i = 0; i < DIGITS_PER_WORD; i++, chunk /= 10) *--start = (char)('0' + chunk % 10);
    count = words_used(words, count);
  } while (count);
  while (start + 1 < end && *start == '0') start++;
  put_str(out, str_between(start, end));
}

void put_big(Buffer *out, BigInt a, bool is_signed) {
  if (big_is_wide(a)) {
    uint64_t space[64];
    Arena arena = ARENA_IN_ARRAY(space);
    bool negative = is_signed && big_is_negative(a);
    if (negative) put_char(out, '-');
    BigInt magnitude = negative ? big_neg(&arena, a) : big_copy(&arena, a);
    put_decimal_words(out, &arena, (uint64_t *)magnitude.words, big_word_count(a.width));
    arena_destroy(&arena);
  } else if (is_signed) {
    put_signed(out, big_to_signed(a));
  } else {
    put_unsigned(out, a.word);
  }
}

void put_big_hex(Buffer *out, BigInt a) {
  for (uint32_t i = (MAX(big_unsigned_bits(a), 1) + 3) / 4; i--;)
    put_char(out, "0123456789ABCDEF"[big_words(&a)[i / 16] >> (i % 16 * 4) & 15]);
}
