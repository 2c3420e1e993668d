#include "support/space.h"

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>

/* Below SMALL_PAGES, clearing a huge page would cost more than the faults that it saves. */
enum { SMALL_PAGES = 512 << 10, LEAST_SIZE = 2 * HUGE_PAGE };

static const size_t reach_of_link = (size_t)INT32_MAX * sizeof(Link);

static rlim_t address_limit(void) {
  struct rlimit addresses;
  return getrlimit(RLIMIT_AS, &addresses) == 0 ? addresses.rlim_cur : RLIM_INFINITY;
}

/* Under a limit, the heap needs its share too. */
static size_t wanted_size(void) { return MIN(reach_of_link, address_limit() / 2); }

bool spaces_are_scarce(void) { return address_limit() != RLIM_INFINITY; }

static char *round_to_huge_page(char *at) { return at + (-(uintptr_t)at & (HUGE_PAGE - 1)); }

static bool reserve(Space *space) {
  for (size_t size = wanted_size(); size >= LEAST_SIZE; size /= 2) {
    size &= -(size_t)HUGE_PAGE;
    char *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) continue;
    space->start = start;
    space->end = start + size;
    space->next = space->usable_end = round_to_huge_page(start + SMALL_PAGES) - SMALL_PAGES;
    return true;
  }
  return false;
}

static bool make_room(Space *space, size_t size) {
  if ((!space->start && !reserve(space)) || size > (size_t)(space->end - space->next)) return false;
  if (space->next + size <= space->usable_end) return true;
  char *from = space->usable_end, *to = MIN(round_to_huge_page(space->next + size), space->end);
  if (mprotect(from, (size_t)(to - from), PROT_READ | PROT_WRITE) != 0) return false;
  prefer_huge_pages(from, (size_t)(to - from));
  space->usable_end = to;
  return true;
}

void space_init(Space *space) { *space = (Space){PTHREAD_MUTEX_INITIALIZER}; }

void *space_take(Space *space, size_t size) {
  lock_briefly(&space->lock);
  char *block = make_room(space, size) ? (space->next += size) - size : NULL;
  pthread_mutex_unlock(&space->lock);
  if (!block) out_of_memory();
  return block;
}

void space_destroy(Space *space) {
  if (space->start) munmap(space->start, (size_t)(space->end - space->start));
}
