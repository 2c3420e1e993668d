/* Texts as lists of line ids, and the differences between two. */
#pragma once

#include "ir/context.h"

typedef VEC(uint32_t) LineIds;

/* Gives equal lines one id. A zeroed one is empty. */
typedef struct LinePool {
  Arena arena;
  Table by_text;
  VEC(Str) texts; /* by id */
} LinePool;

uint32_t line_id(LinePool *pool, Str text);
void line_pool_free(LinePool *pool);

/* `removed` lines at `old_at` give way to the `added` ones at `new_at`. */
typedef struct Hunk {
  uint32_t old_at, removed, new_at, added;
} Hunk;
typedef VEC(Hunk) Hunks;

/* In `arena`, first to last. */
Hunks diff_lines(Arena *arena, LineIds old, LineIds new);
/* A unified diff of two printed IRs. Lines that differ only in the names of values count as equal,
 * unless nothing else differs. */
void put_ir_diff(Buffer *out, Str before, Str after);
