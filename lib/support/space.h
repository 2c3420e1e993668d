/* One reserved range of addresses, which arenas on any thread take their chunks from. Any two
 * objects in it are near enough for a Link, and all but its start lies in huge pages. */
#pragma once

#include "support/workers.h"

typedef struct Space {
  pthread_mutex_t lock;
  char *start, *next, *usable_end, *end;
} Space;

void space_init(Space *space);
/* Whether a limit on addresses makes each space smaller than the one before. */
bool spaces_are_scarce(void);
/* `size` is a multiple of 8. */
void *space_take(Space *space, size_t size);
void space_destroy(Space *space);

/* A pointer in half the room: the distance from the link itself, or 0 for NULL. So a link is never
 * copied, only set. */
typedef struct Link {
  int32_t distance;
} Link;

static inline void *linked_surely(const Link *link) { return (Link *)link + link->distance; }
static inline void *linked(const Link *link) { return link->distance ? linked_surely(link) : NULL; }
static inline void set_link_surely(Link *link, const void *target) {
  link->distance = (int32_t)((const Link *)target - link);
}
static inline void set_link(Link *link, const void *target) {
  link->distance = target ? (int32_t)((const Link *)target - link) : 0;
}

/* The same two, for a link that another thread may set meanwhile. */
static inline void *linked_shared(const Link *link) {
  int32_t distance = LOAD_SHARED(link->distance);
  return distance ? (Link *)link + distance : NULL;
}
static inline void set_shared_link(Link *link, const void *target) {
  STORE_SHARED(link->distance, (int32_t)((const Link *)target - link));
}
