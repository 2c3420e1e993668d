#include "api/ledger.h"

#include "support/memory.h"

#include <errno.h>
#include <pthread.h>

/* The linker sends the library's calls of NAME to __wrap_NAME. */
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *real_aligned_alloc(size_t alignment, size_t size) __asm__("__real_aligned_alloc");
void real_free(void *block) __asm__("__real_free");
int real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                        void *(*work)(void *data), void *data) __asm__("__real_pthread_create");

void *noted_malloc(size_t size) __asm__("__wrap_malloc");
void *noted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *noted_realloc(void *block, size_t size) __asm__("__wrap_realloc");
void *noted_aligned_alloc(size_t alignment, size_t size) __asm__("__wrap_aligned_alloc");
void noted_free(void *block) __asm__("__wrap_free");
int noted_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                         void *(*work)(void *data), void *data) __asm__("__wrap_pthread_create");

/* Arenas keep the list short, and the block that goes is mostly among the newest. */
typedef struct Ledger {
  pthread_mutex_t lock;
  void **blocks;
  size_t count, capacity;
} Ledger;

static _Thread_local Ledger *open_ledger;

/* These two need the lock. */
static bool make_room(Ledger *ledger) {
  enum { FIRST_CAPACITY = 64 };
  if (ledger->count < ledger->capacity) return true;
  size_t capacity = MAX(2 * ledger->capacity, (size_t)FIRST_CAPACITY);
  void **blocks = real_realloc(ledger->blocks, capacity * sizeof *blocks);
  if (!blocks) return false;
  ledger->blocks = blocks;
  ledger->capacity = capacity;
  return true;
}

static size_t place_of(const Ledger *ledger, const void *block) {
  for (size_t i = ledger->count; i--;)
    if (ledger->blocks[i] == block) return i;
  return ledger->count;
}

static void *note(void *block) {
  Ledger *ledger = open_ledger;
  if (!ledger || !block) return block;
  pthread_mutex_lock(&ledger->lock);
  bool has_room = make_room(ledger);
  if (has_room) ledger->blocks[ledger->count++] = block;
  pthread_mutex_unlock(&ledger->lock);
  if (has_room) return block;
  real_free(block);
  return NULL;
}

void *noted_malloc(size_t size) { return note(real_malloc(size)); }
void *noted_calloc(size_t count, size_t size) { return note(real_calloc(count, size)); }
void *noted_aligned_alloc(size_t alignment, size_t size) {
  return note(real_aligned_alloc(alignment, size));
}

void *noted_realloc(void *block, size_t size) {
  Ledger *ledger = open_ledger;
  if (!ledger || !block) return note(real_realloc(block, size));
  pthread_mutex_lock(&ledger->lock);
  size_t place = place_of(ledger, block);
  void *moved = real_realloc(block, size);
  /* A block of an earlier call has an owner that outlasts this one, and stays out. */
  if (moved && place < ledger->count) ledger->blocks[place] = moved;
  pthread_mutex_unlock(&ledger->lock);
  return moved;
}

void noted_free(void *block) {
  Ledger *ledger = open_ledger;
  if (ledger && block) {
    pthread_mutex_lock(&ledger->lock);
    size_t place = place_of(ledger, block);
    if (place < ledger->count) ledger->blocks[place] = ledger->blocks[--ledger->count];
    pthread_mutex_unlock(&ledger->lock);
  }
  real_free(block);
}

/* ---- Worker threads write in the ledger of the thread that starts them. ---- */

typedef struct ThreadStart {
  Ledger *ledger;
  void *(*work)(void *data);
  void *data;
} ThreadStart;

static void *start_thread(void *data) {
  ThreadStart start = *(ThreadStart *)data;
  real_free(data);
  open_ledger = start.ledger;
  return start.work(start.data);
}

int noted_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                         void *(*work)(void *data), void *data) {
  ThreadStart *start = real_malloc(sizeof *start);
  if (!start) return EAGAIN;
  *start = (ThreadStart){open_ledger, work, data};
  int error = real_pthread_create(thread, attributes, start_thread, start);
  if (error) real_free(start);
  return error;
}

/* ---- One call ---- */

bool with_ledger(void (*work)(void *data), void (*recover)(void *data), KeepsBlock *keeps,
                 void *data) {
  Ledger ledger = {PTHREAD_MUTEX_INITIALIZER}, *outer = open_ledger;
  open_ledger = &ledger;
  bool had_memory = with_memory_guard(work, data);
  if (!had_memory) recover(data);
  open_ledger = outer;
  for (size_t i = 0; !had_memory && i < ledger.count; i++)
    if (!keeps(ledger.blocks[i], data)) real_free(ledger.blocks[i]);
  real_free(ledger.blocks);
  return had_memory;
}
