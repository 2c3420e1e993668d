/* Patterns, and the tables that hold them. */
#pragma once

#include "ir/op.h"

/* In a conversion, `in` holds the operands' replacements, already of converted type; elsewhere it
 * holds the operands. A pattern that does not apply returns decline(...). */
typedef bool PatternFunction(Rewriter *rw, Op *op, Value *const *in);

enum {
  /* Left out under --bug-compatible, because MLIR 22 has no such pattern. */
  NOT_IN_MLIR = 1,
  /* Gets the latest replacements of its operands, whatever their type. */
  KEEPS_TYPES = 2,
  /* May apply again to an op that it built. */
  RECURSES = 4,
};

/* A root that matches every op. */
enum { ANY_OP = KIND_COUNT };

typedef struct Pattern {
  const char *name; /* stable across releases */
  OpKind root;
  PatternFunction *run;
  const char *file;
  uint32_t line;
  int8_t benefit; /* higher goes first; equals are tried in the order of the sets and their rows */
  uint8_t flags;
  /* For `run`, through rw->pattern. */
  OpKind to;
  uint32_t param;
} Pattern;

#define PATTERN(name, root, run, ...)                                                              \
  { name, root, run, __FILE__, __LINE__, __VA_ARGS__ }

struct PatternSet {
  const Pattern *rows; /* ends in a zeroed row */
  /* Under --bug-compatible each of these takes the place of the row with its name and root; one
   * that has no such twin is tried last. May be NULL. */
  const Pattern *bug_compatible;
};

typedef struct Patterns {
  const Pattern *const *data;
  size_t len;
} Patterns;

typedef struct PatternIndex PatternIndex;
typedef struct Steps Steps;

/* `sets` ends in NULL. Patterns that `steps` disables are left out. Lives in `arena`. */
PatternIndex *index_patterns(Context *ctx, Arena *arena, const PatternSet *const *sets,
                             const Steps *steps);
/* An index is filled as it is used, so each worker needs its own. */
PatternIndex *copy_pattern_index(const PatternIndex *index);
/* In the order they are tried. */
Patterns patterns_for(PatternIndex *index, OpKind kind);
/* NULL if there is none, or no `rows`. */
const Pattern *twin_among(const Pattern *rows, const Pattern *pattern);
