/* Natural numbers as arrays of words, least significant first: what the number code shares. */
#pragma once

#include "support/arena.h"

typedef unsigned __int128 DoubleWord;

static inline uint32_t word_bit_length(uint64_t word) {
  return word ? 64 - (uint32_t)__builtin_clzll(word) : 0;
}

static inline uint32_t double_word_bit_length(DoubleWord value) {
  return value >> 64 ? 64 + word_bit_length((uint64_t)(value >> 64))
                     : word_bit_length((uint64_t)value);
}

/* The count without leading zero words. */
static inline size_t words_used(const uint64_t *words, size_t count) {
  while (count && !words[count - 1]) count--;
  return count;
}

static inline uint32_t words_bit_length(const uint64_t *words, size_t count) {
  count = words_used(words, count);
  return count ? (uint32_t)(count - 1) * 64 + word_bit_length(words[count - 1]) : 0;
}

/* The 64 bits from bit `start` upward. */
static inline uint64_t words_extract(const uint64_t *words, size_t count, uint64_t start) {
  uint64_t index = start / 64;
  DoubleWord low = index < count ? words[index] : 0;
  DoubleWord high = index + 1 < count ? words[index + 1] : 0;
  return (uint64_t)((high << 64 | low) >> (start % 64));
}

/* words = words * factor + carry; returns the word that overflows. */
static inline uint64_t words_scale(uint64_t *words, size_t count, uint64_t factor, uint64_t carry) {
  for (size_t i = 0; i < count; i++) {
    DoubleWord product = (DoubleWord)words[i] * factor + carry;
    words[i] = (uint64_t)product;
    carry = (uint64_t)(product >> 64);
  }
  return carry;
}

/* words /= divisor; returns the remainder. */
static inline uint64_t words_divide(uint64_t *words, size_t count, uint64_t divisor) {
  uint64_t remainder = 0;
  while (count--) {
    DoubleWord part = (DoubleWord)remainder << 64 | words[count];
    words[count] = (uint64_t)(part / divisor);
    remainder = (uint64_t)part - words[count] * divisor;
  }
  return remainder;
}

/* An arena that starts in the caller's array. It still needs arena_destroy. */
#define ARENA_IN_ARRAY(array) ((Arena){(char *)(array), (char *)((array) + COUNT_OF(array))})
