#include "common/stack.h"

#include "support/memory.h"

#include <sys/mman.h>
#include <sys/resource.h>

/* Sanitizers make frames several times larger. */
enum { STACK_LIMIT = 64 << 20, DEEPEST_USE = 4 << 20 };

__attribute__((noinline)) static void grow_stack(void) {
  char room[DEEPEST_USE];
  *(volatile char *)room = 0;
  __asm__ volatile("" : : "r"(room)); /* keeps the whole array */
}

void prepare_stack(void) {
  struct rlimit stack, address_space;
  if (getrlimit(RLIMIT_STACK, &stack) != 0 || getrlimit(RLIMIT_AS, &address_space) != 0) return;
  if (stack.rlim_cur < STACK_LIMIT) {
    stack.rlim_cur = MIN(stack.rlim_max, (rlim_t)STACK_LIMIT);
    if (setrlimit(RLIMIT_STACK, &stack) != 0) return;
  }
  /* A stack that cannot grow is a signal and no error, so it takes its share before the heap. */
  size_t size = 2 * (size_t)DEEPEST_USE;
  if (address_space.rlim_cur == RLIM_INFINITY || stack.rlim_cur < size) return;
  void *trial = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (trial == MAP_FAILED) out_of_memory();
  munmap(trial, size);
  grow_stack();
}
