/* A long list of lines, in which a line's place is found, and a run is replaced, in logarithmic
 * time. */
#pragma once

#include "debug/diff.h"

typedef struct Line {
  uint32_t id;
  uint32_t size;   /* of its subtree */
  uint64_t serial; /* 0 once it is removed */
  struct Line *left, *right, *parent;
} Line;
typedef VEC(Line *) Lines;

/* Outlasts the line, whose memory is used again. */
typedef struct LineRef {
  Line *line;
  uint64_t serial;
} LineRef;

/* A zeroed one is empty. */
typedef struct LineList {
  Arena arena;
  Line *root, *spare;
  uint64_t serials;
} LineList;

static inline LineRef line_ref(Line *line) { return (LineRef){line, line->serial}; }
static inline bool line_exists(LineRef ref) { return ref.line && ref.line->serial == ref.serial; }
static inline uint32_t line_count(const LineList *list) {
  return list->root ? list->root->size : 0;
}

/* Not in the list yet. */
Line *new_line(LineList *list, uint32_t id);
uint32_t place_of(const Line *line);
/* Puts `added` in the place of `count` lines from `at` on, and gives their ids, in `arena`. */
LineIds replace_lines(LineList *list, uint32_t at, uint32_t count, Lines added, Arena *arena);
