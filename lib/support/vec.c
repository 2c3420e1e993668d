#include "support/vec.h"

enum { FIRST_HEAP_CAP = 32 };

void *vec_grow(Arena *arena, void *data, uint32_t *cap, size_t element_size) {
  if (*cap > UINT32_MAX / 2) out_of_memory();
  size_t old_size = *cap * element_size;
  uint32_t grown_cap = *cap ? 2 * *cap : arena ? 4 : FIRST_HEAP_CAP;
  size_t size = grown_cap * element_size;
  void *grown = arena ? arena_alloc(arena, size) : heap_resize(data, size);
  if (arena && old_size) memcpy(grown, data, old_size);
  *cap = grown_cap;
  return grown;
}
