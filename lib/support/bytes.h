/* Sixteen bytes that are compared at once. */
#pragma once

#include "support/memory.h"

typedef unsigned char Bytes __attribute__((vector_size(16)));
/* What comparing Bytes gives: all ones in each byte where it holds. */
typedef signed char Matches __attribute__((vector_size(16)));

static inline Bytes load_bytes(const void *from) {
  Bytes bytes;
  memcpy(&bytes, from, sizeof bytes);
  return bytes;
}

static inline Matches bytes_between(Bytes bytes, unsigned char low, unsigned char high) {
  return (Matches)((Bytes)(bytes - low) <= (unsigned char)(high - low));
}

/* A bit for each byte, with the first as the lowest. */
static inline unsigned match_bits(Matches matches) {
#ifdef __SSE2__
  typedef char Chars __attribute__((vector_size(16)));
  return (unsigned)__builtin_ia32_pmovmskb128((Chars)matches);
#else
  const uint64_t tops = 0x8080808080808080u, gather = 0x0002040810204081u;
  uint64_t low = load_little_endian(&matches), high = load_little_endian((char *)&matches + 8);
  return (unsigned)((low & tops) * gather >> 56 | (high & tops) * gather >> 56 << 8);
#endif
}

/* The index of the first match, or 16. */
static inline size_t first_match(Matches matches) {
  return (size_t)__builtin_ctz(match_bits(matches) | 1 << 16);
}
