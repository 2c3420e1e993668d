#include "support/arena.h"

#include <stdlib.h>
#include <sys/mman.h>

struct ArenaChunk {
  ArenaChunk *previous, *following;
  size_t size; /* with this header */
};

enum { FIRST_CHUNK = 32 << 10, HUGE_PAGE = 2 << 20, LARGEST_USUAL_CHUNK = 4 * HUGE_PAGE };

#ifdef ARENA_CHECKED
#include <sanitizer/asan_interface.h>

enum { GAP = 8 };

static void poison(char *start, char *end) {
  if (start < end) __asan_poison_memory_region(start, (size_t)(end - start));
}

void *arena_alloc(Arena *arena, size_t size) {
  arena = own_arena(arena);
  size_t room = (size_t)(arena->end - arena->next);
  if (room <= GAP || size >= room - GAP) return arena_alloc_in_new_chunk(arena, size);
  void *block = arena->next;
  arena->next += ((size + 7) & ~(size_t)7) + GAP;
  __asan_unpoison_memory_region(block, size);
  return block;
}

void arena_poison_since(const Arena *arena, ArenaMark mark) {
  char *start = mark.next;
  ArenaChunk *chunk = mark.chunk;
  while (chunk != arena->chunk) {
    poison(start, (char *)chunk + chunk->size);
    chunk = chunk->following;
    start = (char *)(chunk + 1);
  }
  poison(start, arena->next);
}
#else
enum { GAP = 0 };

static void poison(char *start, char *end) {}
#endif

/* Page faults would otherwise be the largest cost of building a big module. */
static void *alloc_in_huge_pages(size_t size) {
  void *block = aligned_alloc(HUGE_PAGE, size);
  if (!block) out_of_memory();
#ifdef MADV_HUGEPAGE
  madvise(block, size, MADV_HUGEPAGE);
#endif
  return block;
}

static ArenaChunk *new_chunk(const ArenaChunk *previous, size_t payload) {
  if (payload > SIZE_MAX / 2) out_of_memory();
  size_t size = previous ? MIN(8 * previous->size, (size_t)LARGEST_USUAL_CHUNK) : FIRST_CHUNK;
  size = MAX(size, sizeof(ArenaChunk) + payload + GAP + 8);
  size_t unit = size >= HUGE_PAGE ? HUGE_PAGE : 8;
  size = (size + unit - 1) / unit * unit;
  ArenaChunk *chunk = unit == HUGE_PAGE ? alloc_in_huge_pages(size) : heap_alloc(size);
  chunk->size = size;
  poison((char *)(chunk + 1), (char *)chunk + size);
  return chunk;
}

static void enter(Arena *arena, ArenaChunk *chunk) {
  *arena = (Arena){(char *)(chunk + 1), (char *)chunk + chunk->size, chunk};
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
  ArenaChunk *current = arena->chunk;
  ArenaChunk *chunk = current ? current->following : NULL;
  if (!chunk || chunk->size - sizeof(ArenaChunk) - GAP <= size) {
    ArenaChunk *spare = chunk;
    chunk = new_chunk(current, size);
    chunk->previous = current;
    chunk->following = spare;
    if (current) current->following = chunk;
    if (spare) spare->previous = chunk;
  }
  enter(arena, chunk);
  return arena_alloc(arena, size);
}

void arena_reset(Arena *arena) {
  ArenaChunk *first = arena->chunk;
  if (!first) return;
  while (first->previous) first = first->previous;
  Arena filled = *arena;
  enter(arena, first);
  arena_poison_since(&filled, *arena);
}

void arena_destroy(Arena *arena) {
  arena_reset(arena);
  for (ArenaChunk *chunk = arena->chunk, *following; chunk; chunk = following) {
    following = chunk->following;
    free(chunk);
  }
  *arena = (Arena){0};
}

bool arena_has_chunk(const Arena *arena, const void *block) {
  const ArenaChunk *chunk = arena->chunk;
  while (chunk && chunk != block) chunk = chunk->previous;
  return chunk != NULL;
}
