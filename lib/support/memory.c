#include "support/memory.h"

#include "support/heap_scope.h"

#include <stdlib.h>
#include <sys/mman.h>

static _Thread_local jmp_buf *innermost_guard;

bool with_memory_guard(void (*work)(void *data), void *data) {
  jmp_buf guard;
  jmp_buf *outer = innermost_guard;
  if (setjmp(guard)) {
    innermost_guard = outer;
    return false;
  }
  innermost_guard = &guard;
  work(data);
  innermost_guard = outer;
  return true;
}

_Noreturn void out_of_memory(void) {
  if (!innermost_guard) abort();
  longjmp(*innermost_guard, 1);
}

/* Advice for only a part of a block of its own would keep realloc from moving it as a whole. */
static inline void advise(void *block, size_t size, int advice) {
  size_t misalignment = (uintptr_t)block % SMALL_PAGE;
  madvise((char *)block - misalignment, size + misalignment, advice);
}

void prefer_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
  if (size >= HUGE_PAGE) advise(block, size, MADV_HUGEPAGE);
#endif
}

/* One call costs half as much as a fault for each page. */
static void fault_in(void *block, size_t size) {
#ifdef MADV_POPULATE_WRITE
  if (size >= 16 * SMALL_PAGE) advise(block, size, MADV_POPULATE_WRITE);
#endif
}

static void *checked(void *block, size_t size) {
  if (!block) out_of_memory();
  prefer_huge_pages(block, size);
  return block;
}

static void *in_scope(void *block) {
  return heap_scope && block ? scope_adopt(heap_scope, block) : block;
}

void *heap_alloc(size_t size) { return checked(in_scope(malloc(size ? size : 1)), size); }
void *heap_zeroed(size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) out_of_memory();
  void *block = heap_alloc(total);
  fault_in(block, total);
  /* A fresh page that is read before it is written would fault twice, and not be huge. */
  return memset(block, 0, total);
}
void *heap_sparse(size_t count, size_t size) {
  return checked(in_scope(calloc(count ? count : 1, size)), 0);
}
void *heap_resize(void *block, size_t size) {
  if (!block) return heap_alloc(size);
  size = size ? size : 1;
  return checked(heap_scope ? scope_resize(heap_scope, block, size) : realloc(block, size), size);
}
void heap_free(void *block) {
  if (heap_scope && block) scope_forget(heap_scope, block);
  free(block);
}
