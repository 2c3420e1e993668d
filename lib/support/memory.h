/* Heap allocation that never returns NULL. */
#pragma once

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Eight bytes at any alignment, with the first as the lowest. */
static inline uint64_t load_little_endian(const void *bytes) {
  uint64_t word;
  memcpy(&word, bytes, sizeof word);
  return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

static inline void store_little_endian(void *bytes, uint64_t word) {
  word = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
  memcpy(bytes, &word, sizeof word);
}

/* memcpy, without the call for the few bytes of a name or a keyword. */
static inline void copy_bytes(char *to, const char *from, size_t size) {
  if (__builtin_constant_p(size) || size > 16) {
    memcpy(to, from, size);
  } else if (size >= 8) {
    memcpy(to, from, 8);
    memcpy(to + size - 8, from + size - 8, 8);
  } else if (size >= 4) {
    memcpy(to, from, 4);
    memcpy(to + size - 4, from + size - 4, 4);
  } else if (size) {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
}

static inline uint64_t align_to(uint64_t size, uint64_t alignment) {
  return (size + alignment - 1) / alignment * alignment;
}

enum { SMALL_PAGE = 4 << 10, HUGE_PAGE = 2 << 20 };

/* Page faults would otherwise be the largest cost of building a big module. */
void prefer_huge_pages(void *block, size_t size);

void *heap_alloc(size_t size);
void *heap_zeroed(size_t count, size_t size);
/* The same, where most of it may never be touched. */
void *heap_sparse(size_t count, size_t size);
void *heap_resize(void *block, size_t size);
/* The only way to free what these gave; see heap_scope.h. Takes NULL. */
void heap_free(void *block);

/* Runs `work(data)`, and returns false if it ran out of memory. Whatever it was changing is then
 * only fit to destroy. Every thread enters the library through this. */
bool with_memory_guard(void (*work)(void *data), void *data);
_Noreturn void out_of_memory(void);
