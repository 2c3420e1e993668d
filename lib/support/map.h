/* Hash tables. A zeroed one is empty. Storage comes from `arena` if that is set, else from the
 * heap, which needs map_free or table_free. Never let output depend on the order of the slots. */
#pragma once

#include "support/hash.h"

/* From a pointer or nonzero number to a pointer. An absent key reads as NULL. */
typedef struct Map {
  Arena *arena;
  struct MapSlot {
    uint64_t key;
    void *value;
  } * slots;
  uint32_t len, cap;
} Map;

/* The place of `key`'s value, added as NULL if absent. It moves at the next addition. */
void **map_place(Map *map, uint64_t key);
void map_free(Map *map);

static inline void *map_find(const Map *map, uint64_t key) {
  if (!map->len) return NULL;
  for (uint32_t at = (uint32_t)hash_mix(0, key);; at++) {
    const struct MapSlot *slot = &map->slots[at & (map->cap - 1)];
    if (slot->key == key || !slot->key) return slot->value;
  }
}

static inline void *map_get(const Map *map, const void *key) {
  return map_find(map, (uintptr_t)key);
}
static inline void map_put(Map *map, const void *key, const void *value) {
  *map_place(map, (uintptr_t)key) = (void *)value;
}
/* For maps whose values are numbers; an absent key reads as 0. */
static inline size_t map_get_number(const Map *map, const void *key) {
  return (uintptr_t)map_get(map, key);
}
static inline void map_put_number(Map *map, const void *key, size_t number) {
  map_put(map, key, (void *)number);
}

/* A set of objects that the caller hashes and compares. If it is in an arena, table_find may run
 * beside one table_add on another thread, and can then only miss an item that is there. */
typedef struct Table {
  Arena *arena;
  struct TableSlot {
    uint64_t hash;
    void *item;
  } * slots;
  uint32_t len, cap;
} Table;

typedef bool TableMatch(const void *item, const void *key);

static inline void *table_find(const Table *table, uint64_t hash, TableMatch *matches,
                               const void *key) {
  uint32_t cap = LOAD_SHARED(table->cap);
  if (!cap) return NULL;
  const struct TableSlot *slots = LOAD_SHARED(table->slots);
  for (uint32_t at = (uint32_t)hash;; at++) {
    const struct TableSlot *slot = &slots[at & (cap - 1)];
    void *item = LOAD_SHARED(slot->item);
    if (!item || (slot->hash == hash && matches(item, key))) return item;
  }
}

void table_add(Table *table, uint64_t hash, const void *item);
void table_free(Table *table);
