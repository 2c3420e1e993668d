/* Hash functions for in-memory tables. Their values are never stored or shown. */
#pragma once

#include "support/str.h"

static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
  unsigned __int128 product =
      (unsigned __int128)(hash ^ word ^ 0x2d358dccaa6c78a5u) * 0x9e3779b97f4a7c15u;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint64_t hash_pointer(uint64_t hash, const void *pointer) {
  return hash_mix(hash, (uintptr_t)pointer);
}

static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
  const unsigned char *bytes = data;
  uint64_t word = 0;
  hash += size * 0x9e3779b97f4a7c15u;
  if (size >= 8) {
    for (size_t at = 0; at + 8 < size; at += 8) {
      memcpy(&word, bytes + at, 8);
      hash = hash_mix(hash, word);
    }
    memcpy(&word, bytes + size - 8, 8);
  } else if (size >= 4) {
    uint32_t head, tail;
    memcpy(&head, bytes, 4);
    memcpy(&tail, bytes + size - 4, 4);
    word = (uint64_t)head << 32 | tail;
  } else if (size) {
    word = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1];
  }
  return hash_mix(hash, word);
}

static inline uint64_t hash_str(Str text) { return hash_bytes(0, text.data, text.len); }
