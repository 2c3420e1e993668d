#include "support/heap_scope.h"

#include <pthread.h>
#include <stdlib.h>

/* Arenas keep the list short, and the block that goes is mostly among the newest. */
struct HeapScope {
  pthread_mutex_t lock;
  void **blocks;
  size_t count, capacity;
};

_Thread_local HeapScope *heap_scope;

/* These two need the lock. */
static bool make_room(HeapScope *scope) {
  enum { FIRST_CAPACITY = 64 };
  if (scope->count < scope->capacity) return true;
  size_t capacity = MAX(2 * scope->capacity, (size_t)FIRST_CAPACITY);
  void **blocks = realloc(scope->blocks, capacity * sizeof *blocks);
  if (!blocks) return false;
  scope->blocks = blocks;
  scope->capacity = capacity;
  return true;
}

static size_t place_of(const HeapScope *scope, const void *block) {
  for (size_t i = scope->count; i--;)
    if (scope->blocks[i] == block) return i;
  return scope->count;
}

void *scope_adopt(HeapScope *scope, void *block) {
  pthread_mutex_lock(&scope->lock);
  bool has_room = make_room(scope);
  if (has_room) scope->blocks[scope->count++] = block;
  pthread_mutex_unlock(&scope->lock);
  if (has_room) return block;
  free(block);
  return NULL;
}

void *scope_resize(HeapScope *scope, void *block, size_t size) {
  pthread_mutex_lock(&scope->lock);
  size_t place = place_of(scope, block);
  void *moved = realloc(block, size);
  /* A block of an earlier call has an owner that outlasts this one, and stays out. */
  if (moved && place < scope->count) scope->blocks[place] = moved;
  pthread_mutex_unlock(&scope->lock);
  return moved;
}

void scope_forget(HeapScope *scope, const void *block) {
  pthread_mutex_lock(&scope->lock);
  size_t place = place_of(scope, block);
  if (place < scope->count) scope->blocks[place] = scope->blocks[--scope->count];
  pthread_mutex_unlock(&scope->lock);
}

bool with_heap_scope(void (*work)(void *data), void (*recover)(void *data), KeepsBlock *keeps,
                     void *data) {
  HeapScope scope = {PTHREAD_MUTEX_INITIALIZER}, *outer = heap_scope;
  heap_scope = &scope;
  bool had_memory = with_memory_guard(work, data);
  if (!had_memory) recover(data);
  heap_scope = outer;
  for (size_t i = 0; !had_memory && i < scope.count; i++)
    if (!keeps(scope.blocks[i], data)) free(scope.blocks[i]);
  free(scope.blocks);
  return had_memory;
}
