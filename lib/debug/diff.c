#include "debug/diff.h"

#include "ir/message.h"

#include <ctype.h>

typedef struct PooledLine {
  Str text;
  uint32_t id;
} PooledLine;

static bool has_text(const void *line, const void *text) {
  return str_equal(((const PooledLine *)line)->text, *(const Str *)text);
}

uint32_t line_id(LinePool *pool, Str text) {
  uint64_t hash = hash_str(text);
  PooledLine *line = table_find(&pool->by_text, hash, has_text, &text);
  if (line) return line->id;
  line = ARENA_NEW(&pool->arena, PooledLine, 1);
  *line = (PooledLine){str_copy(&pool->arena, text), pool->texts.len};
  table_add(&pool->by_text, hash, line);
  vec_push(NULL, &pool->texts, line->text);
  return line->id;
}

void line_pool_free(LinePool *pool) {
  table_free(&pool->by_text);
  vec_free(&pool->texts);
  arena_destroy(&pool->arena);
}

/* ---- Myers' algorithm. Past this many edits, all that lies between counts as changed. ---- */

enum { MAX_EDITS = 1500 };

typedef struct Search {
  const uint32_t *old, *new;
  int64_t old_len, new_len;
  /* For each number of edits d, and each diagonal k from -d to d: how far `old` was followed. */
  int64_t **reach;
} Search;

static bool comes_by_adding(const Search *search, int64_t edits, int64_t diagonal) {
  const int64_t *before = search->reach[edits - 1];
  return diagonal == -edits || (diagonal != edits && before[diagonal - 1] < before[diagonal + 1]);
}

/* The fewest edits, or -1. */
static int64_t count_edits(Search *search, Arena *arena) {
  for (int64_t edits = 0; edits <= MAX_EDITS; edits++) {
    int64_t *reach = search->reach[edits] = ARENA_NEW(arena, int64_t, 2 * edits + 1) + edits;
    for (int64_t diagonal = -edits; diagonal <= edits; diagonal += 2) {
      int64_t at = 0;
      if (edits)
        at = comes_by_adding(search, edits, diagonal) ? search->reach[edits - 1][diagonal + 1]
                                                      : search->reach[edits - 1][diagonal - 1] + 1;
      while (at < search->old_len && at - diagonal < search->new_len &&
             search->old[at] == search->new[at - diagonal])
        at++;
      reach[diagonal] = at;
      if (at == search->old_len && at - diagonal == search->new_len) return edits;
    }
  }
  return -1;
}

/* Last to first. */
static Hunks trace_back(const Search *search, Arena *arena, int64_t edits, uint32_t offset) {
  Hunks hunks = {0};
  for (int64_t diagonal = search->old_len - search->new_len; edits; edits--) {
    bool adds = comes_by_adding(search, edits, diagonal);
    diagonal += adds ? 1 : -1;
    int64_t at = search->reach[edits - 1][diagonal];
    Hunk edit = {offset + at, !adds, offset + at - diagonal, adds};
    if (hunks.len && vec_last(&hunks).old_at == edit.old_at + edit.removed) {
      Hunk next = vec_pop(&hunks);
      edit.removed += next.removed;
      edit.added += next.added;
    }
    vec_push(arena, &hunks, edit);
  }
  return hunks;
}

Hunks diff_lines(Arena *arena, LineIds old, LineIds new) {
  uint32_t start = 0;
  while (start < MIN(old.len, new.len) && old.data[start] == new.data[start]) start++;
  while (start < MIN(old.len, new.len) && vec_last(&old) == vec_last(&new)) old.len--, new.len--;
  Hunk whole = {start, old.len - start, start, new.len - start};
  Hunks hunks = {0};
  int64_t edits = -1;
  if (whole.removed && whole.added) {
    Search search = {old.data + start, new.data + start, whole.removed, whole.added,
                     arena_alloc(arena, (MAX_EDITS + 1) * sizeof(int64_t *))};
    edits = count_edits(&search, arena);
    Hunks reversed = trace_back(&search, arena, MAX(edits, 0), start);
    while (reversed.len) vec_push(arena, &hunks, vec_pop(&reversed));
  }
  if (edits < 0 && (whole.removed || whole.added)) vec_push(arena, &hunks, whole);
  return hunks;
}

/* ---- Unified diffs ---- */

enum { CONTEXT_LINES = 2, CONTEXT_WIDTH = 96 };

typedef struct Side {
  VEC(Str) lines;
  LineIds exact, without_names;
} Side;

static Side read_side(LinePool *pool, Str text) {
  Side side = {0};
  Buffer masked = {0};
  while (text.len) {
    Str line = str_split(&text, '\n');
    bool in_name = false;
    masked.len = 0;
    for (size_t i = 0; i < line.len; i++) {
      char c = line.data[i];
      in_name = c == '%' || (in_name && (isalnum((unsigned char)c) || strchr("_-.$#", c)));
      if (!in_name) put_char(&masked, c);
    }
    vec_push(&pool->arena, &side.lines, line);
    vec_push(&pool->arena, &side.exact, line_id(pool, line));
    vec_push(&pool->arena, &side.without_names, line_id(pool, buffer_str(&masked)));
  }
  buffer_free(&masked);
  return side;
}

static void put_lines(Buffer *out, const char *mark, const Side *side, uint32_t first,
                      uint32_t end) {
  for (uint32_t i = first; i < end; i++) {
    Str line = side->lines.data[i];
    bool is_cut = *mark == ' ' && line.len > CONTEXT_WIDTH;
    if (is_cut) line.len = CONTEXT_WIDTH;
    put_message(out, "{}{}{}\n", mark, line, is_cut ? "..." : "");
  }
}

void put_ir_diff(Buffer *out, Str before, Str after) {
  LinePool pool = {0};
  Side old = read_side(&pool, before), new = read_side(&pool, after);
  Hunks hunks = diff_lines(&pool.arena, old.without_names, new.without_names);
  if (!hunks.len) hunks = diff_lines(&pool.arena, old.exact, new.exact);
  for (uint32_t i = 0, shown = 0; i < hunks.len; i++) {
    Hunk hunk = hunks.data[i];
    uint32_t first = MAX(shown, hunk.new_at - MIN(hunk.new_at, CONTEXT_LINES));
    if (!i || first > shown) put_message(out, "@@ line {} @@\n", first + 1);
    put_lines(out, " ", &new, first, hunk.new_at);
    put_lines(out, "-", &old, hunk.old_at, hunk.old_at + hunk.removed);
    uint32_t end = hunk.new_at + hunk.added;
    put_lines(out, "+", &new, hunk.new_at, end);
    shown = MIN(end + CONTEXT_LINES, i + 1 < hunks.len ? hunks.data[i + 1].new_at : new.lines.len);
    put_lines(out, " ", &new, end, shown);
  }
  line_pool_free(&pool);
}
