#include "support/memory.h"

#include <stdlib.h>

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

static void *checked(void *block) {
  if (!block) out_of_memory();
  return block;
}

void *heap_alloc(size_t size) { return checked(malloc(size ? size : 1)); }
void *heap_zeroed(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }
void *heap_resize(void *block, size_t size) { return checked(realloc(block, size ? size : 1)); }
