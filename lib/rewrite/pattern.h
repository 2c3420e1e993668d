/* Patterns, and the tables that hold them. */
#pragma once

#include "ir/op.h"

/* In a conversion, `in` holds the operands' replacements, already of converted type; elsewhere it
 * holds the operands. A pattern that does not apply returns decline(...). */
typedef bool PatternFunction(Rewriter *rw, Op *op, Value *const *in);

enum {
  /* Gets the latest replacements of its operands, whatever their type. */
  KEEPS_TYPES = 1,
  /* May apply again to an op that it built. */
  RECURSES = 2,
  /* Does not look at `in`, so the types of its operands need not convert. */
  READS_ORIGINALS = 4,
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
  uint16_t unless; /* the Quirk that leaves it out, because MLIR 22 has no such pattern */
  /* For `run`, through rw->pattern. */
  OpKind to;
  RowArgument argument;
} Pattern;

#define PATTERN(name, root, run, ...)                                                              \
  { name, root, run, __FILE__, __LINE__, __VA_ARGS__ }

/* Under its quirk it takes the place of the row with its name and root. */
typedef struct QuirkPattern {
  uint16_t quirk;
  Pattern pattern;
} QuirkPattern;

/* Each list ends in a zeroed row. */
struct PatternSet {
  const Pattern *rows;
  const QuirkPattern *quirks; /* may be NULL */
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
/* Whether `steps` let the pattern through, as they were when the index was made. */
bool index_admits(const PatternIndex *index, const Pattern *pattern);
/* In the order they are tried. */
Patterns patterns_for(PatternIndex *index, OpKind kind);
