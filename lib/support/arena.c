#include "support/arena.h"

#include <stdlib.h>

struct ArenaChunk {
  ArenaChunk *previous, *following;
  size_t size; /* with this header */
};

enum { FIRST_CHUNK = 32 << 10, SPACE_CHUNK = 128 << 10, LARGEST_HEAP_CHUNK = 8 * HUGE_PAGE };

#ifdef ARENA_CHECKED
#include <sanitizer/asan_interface.h>

enum { GAP = 8 };

static void poison(char *start, char *end) {
  if (start < end) __asan_poison_memory_region(start, (size_t)(end - start));
}

static void unpoison(ArenaChunk *chunk) { __asan_unpoison_memory_region(chunk, chunk->size); }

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
static void unpoison(ArenaChunk *chunk) {}
#endif

/* Arenas share a space's huge pages. On the heap, only a large chunk gets any. */
static size_t usual_size(const Arena *arena) {
  if (!arena->chunk) return FIRST_CHUNK;
  return arena->space ? SPACE_CHUNK : MIN(4 * arena->chunk->size, (size_t)LARGEST_HEAP_CHUNK);
}

static ArenaChunk *new_chunk(const Arena *arena, size_t payload) {
  if (payload > SIZE_MAX / 2) out_of_memory();
  size_t size = MAX(usual_size(arena), (sizeof(ArenaChunk) + payload + GAP + 15) & ~(size_t)7);
  ArenaChunk *chunk = arena->space ? space_take(arena->space, size) : heap_alloc(size);
  chunk->size = size;
  poison((char *)(chunk + 1), (char *)chunk + size);
  return chunk;
}

static void enter(Arena *arena, ArenaChunk *chunk, char *next) {
  arena->chunk = chunk;
  arena->next = next;
  arena->end = (char *)chunk + chunk->size;
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
  ArenaChunk *current = arena->chunk;
  ArenaChunk *chunk = current ? current->following : NULL;
  if (!chunk || chunk->size - sizeof(ArenaChunk) - GAP <= size) {
    ArenaChunk *spare = chunk;
    chunk = new_chunk(arena, size);
    chunk->previous = current;
    chunk->following = spare;
    if (current) current->following = chunk;
    if (spare) spare->previous = chunk;
  }
  enter(arena, chunk, (char *)(chunk + 1));
  return arena_alloc(arena, size);
}

void arena_release_chunks(Arena *arena, ArenaMark mark) {
  if (!mark.chunk) {
    mark.chunk = arena->chunk;
    while (mark.chunk->previous) mark.chunk = mark.chunk->previous;
    mark.next = (char *)(mark.chunk + 1);
  }
  arena_poison_since(arena, mark);
  enter(arena, mark.chunk, mark.next);
}

void arena_reset(Arena *arena) {
  if (arena->chunk) arena_release_chunks(arena, (ArenaMark){0});
}

void arena_destroy(Arena *arena) {
  arena_reset(arena);
  for (ArenaChunk *chunk = arena->chunk, *following; chunk; chunk = following) {
    following = chunk->following;
    unpoison(chunk);
    if (!arena->space) heap_free(chunk);
  }
  *arena = (Arena){.space = arena->space};
}

bool arena_has_chunk(const Arena *arena, const void *block) {
  const ArenaChunk *chunk = arena->chunk;
  while (chunk && chunk != block) chunk = chunk->previous;
  return chunk != NULL;
}
