/* Growable arrays. A zeroed one is empty. Each push names where the storage lives: an arena, or
 * NULL for the heap, which then needs vec_free. */
#pragma once

#include "support/arena.h"

#include <stdlib.h>

#define VEC(T)                                                                                     \
  struct {                                                                                         \
    __typeof__(T) *data;                                                                           \
    uint32_t len, cap;                                                                             \
  }

void *vec_grow(Arena *arena, void *data, uint32_t *cap, size_t element_size);

/* `item` is evaluated before the array moves, so it may be one of its elements. */
#define vec_push(arena, vec, ...)                                                                  \
  do {                                                                                             \
    __typeof__(*(vec)->data) pushed_ = (__VA_ARGS__);                                              \
    if (UNLIKELY((vec)->len == (vec)->cap))                                                        \
      (vec)->data = vec_grow(arena, (void *)(vec)->data, &(vec)->cap, sizeof pushed_);             \
    (vec)->data[(vec)->len++] = pushed_;                                                           \
  } while (0)

#define vec_pop(vec) ((vec)->data[--(vec)->len])
#define vec_last(vec) ((vec)->data[(vec)->len - 1])
#define vec_free(vec) heap_free((void *)(vec)->data)

typedef VEC(int64_t) IntVec;
