/* A bump allocator. A zeroed Arena is empty and ready. */
#pragma once

#include "support/space.h"
#include "support/workers.h"

#include <string.h>

typedef struct ArenaChunk ArenaChunk;

typedef struct Arena {
  char *next, *end;
  ArenaChunk *chunk; /* the one being filled; released chunks follow it, for reuse */
  /* While this is set, each worker thread is served by its own arena instead. */
  struct WorkerArena *per_worker;
  Space *space; /* where chunks come from, if not the heap */
} Arena;

typedef struct WorkerArena {
  Arena arena;
  char apart[2 * CACHE_LINE - sizeof(Arena)];
} WorkerArena;

static inline Arena *own_arena(Arena *arena) {
  return arena->per_worker ? &arena->per_worker[worker_index].arena : arena;
}

typedef struct ArenaMark {
  char *next;
  ArenaChunk *chunk;
} ArenaMark;

void *arena_alloc_in_new_chunk(Arena *arena, size_t size);
void arena_release_chunks(Arena *arena, ArenaMark mark);
void arena_reset(Arena *arena);
void arena_destroy(Arena *arena);
/* Whether it got this heap block, and is using it. */
bool arena_has_chunk(const Arena *arena, const void *block);

#if defined(__SANITIZE_ADDRESS__)
#define ARENA_CHECKED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_CHECKED
#endif
#endif

#ifdef ARENA_CHECKED
/* These show AddressSanitizer the end of each block, and what was released. */
void *arena_alloc(Arena *arena, size_t size);
void arena_poison_since(const Arena *arena, ArenaMark mark);
#else
static inline void arena_poison_since(const Arena *arena, ArenaMark mark) {}

/* Uninitialized, and aligned to 8 bytes. */
static inline void *arena_alloc(Arena *arena, size_t size) {
  arena = own_arena(arena);
  if (UNLIKELY(size >= (size_t)(arena->end - arena->next)))
    return arena_alloc_in_new_chunk(arena, size);
  void *block = arena->next;
  arena->next += (size + 7) & ~(size_t)7;
  return block;
}
#endif

static inline void *arena_zeroed(Arena *arena, size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) out_of_memory();
  return memset(arena_alloc(arena, total), 0, total);
}

static inline void *arena_copy(Arena *arena, const void *data, size_t size) {
  return size ? memcpy(arena_alloc(arena, size), data, size) : NULL;
}

/* `count` zeroed objects of type T. */
#define ARENA_NEW(arena, T, count) ((T *)arena_zeroed(arena, count, sizeof(T)))

static inline ArenaMark arena_mark(Arena *arena) {
  arena = own_arena(arena);
  return (ArenaMark){arena->next, arena->chunk};
}

/* Frees the block from `start` to `end` if it is the newest. */
static inline void arena_give_back(Arena *arena, void *start, const void *end) {
  arena = own_arena(arena);
  if (arena->next == end) arena->next = start;
}

/* Frees everything allocated since `mark`. */
static inline void arena_release(Arena *arena, ArenaMark mark) {
  arena = own_arena(arena);
  if (LIKELY(mark.chunk == arena->chunk)) {
    arena_poison_since(arena, mark);
    arena->next = mark.next;
  } else {
    arena_release_chunks(arena, mark);
  }
}
