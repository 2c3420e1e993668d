#include "support/map.h"

#include <stdlib.h>

static bool is_crowded(uint32_t len, uint32_t cap) { return len >= cap / 2; }

static uint32_t grown_capacity(uint32_t cap) {
  if (cap > UINT32_MAX / 4) out_of_memory();
  return cap ? 2 * cap : 16;
}

static void *new_slots(Arena *arena, uint32_t cap, size_t size) {
  return arena ? arena_zeroed(arena, cap, size) : heap_zeroed(cap, size);
}

static struct MapSlot *slot_for(const Map *map, uint64_t key) {
  for (uint32_t at = (uint32_t)hash_mix(0, key);; at++) {
    struct MapSlot *slot = &map->slots[at & (map->cap - 1)];
    if (slot->key == key || !slot->key) return slot;
  }
}

static void map_grow(Map *map) {
  Map grown = {map->arena, NULL, map->len, grown_capacity(map->cap)};
  grown.slots = new_slots(map->arena, grown.cap, sizeof *grown.slots);
  for (uint32_t i = 0; i < map->cap; i++)
    if (map->slots[i].key) *slot_for(&grown, map->slots[i].key) = map->slots[i];
  map_free(map);
  *map = grown;
}

void **map_place(Map *map, uint64_t key) {
  if (is_crowded(map->len, map->cap)) map_grow(map);
  struct MapSlot *slot = slot_for(map, key);
  map->len += !slot->key;
  slot->key = key;
  return &slot->value;
}

void map_free(Map *map) {
  if (!map->arena) heap_free(map->slots);
  *map = (Map){map->arena};
}

static void table_place(Table *table, struct TableSlot entry) {
  uint32_t at = (uint32_t)entry.hash;
  while (table->slots[at & (table->cap - 1)].item) at++;
  struct TableSlot *slot = &table->slots[at & (table->cap - 1)];
  slot->hash = entry.hash;
  STORE_SHARED(slot->item, entry.item);
}

void table_add(Table *table, uint64_t hash, const void *item) {
  if (is_crowded(table->len, table->cap)) {
    Table grown = {table->arena, NULL, table->len, grown_capacity(table->cap)};
    grown.slots = new_slots(table->arena, grown.cap, sizeof *grown.slots);
    for (uint32_t i = 0; i < table->cap; i++)
      if (table->slots[i].item) table_place(&grown, table->slots[i]);
    if (!table->arena) heap_free(table->slots);
    STORE_SHARED(table->slots, grown.slots);
    STORE_SHARED(table->cap, grown.cap);
  }
  table_place(table, (struct TableSlot){hash, (void *)item});
  table->len++;
}

void table_free(Table *table) {
  if (!table->arena) heap_free(table->slots);
  *table = (Table){table->arena};
}
