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

/* The index of the first match, or 16. */
static inline size_t first_match(Matches matches) {
#ifdef __SSE2__
  typedef char Chars __attribute__((vector_size(16)));
  return (size_t)__builtin_ctz((unsigned)__builtin_ia32_pmovmskb128((Chars)matches) | 1 << 16);
#else
  uint64_t low = load_little_endian(&matches), high = load_little_endian((char *)&matches + 8);
  return (size_t)(low ? __builtin_ctzll(low) : high ? 64 + __builtin_ctzll(high) : 128) / 8;
#endif
}
