/* Edits that make IR smaller. They need not keep its meaning, nor even keep it valid. */
#pragma once

#include "rewrite/rewriter.h"

typedef struct Shrinker {
  Rewriter rw;
  bool keeps_arguments; /* because the inputs are given */
  PatternIndex *canonicalizers;
  Map referenced; /* the names of the symbols that something refers to */
  Str entry;      /* for keep_one_entry */
} Shrinker;

typedef struct Shrink {
  const char *name;
  /* Edits at `op`, in the way numbered `variant`. False if it did nothing. */
  bool (*apply)(Shrinker *shrinker, Op *op, uint32_t variant);
  /* NULL if there is one variant, which may be applied to many ops at once. */
  uint32_t (*count_variants)(const Op *op);
  bool leaves_dead_ops; /* in case the fault is in one */
} Shrink;

/* At the top op: removes all functions but the entry and those that it reaches. */
extern const Shrink keep_one_entry;
/* The boldest first; ends in a zeroed row. */
extern const Shrink all_shrinks[];

/* Lives in scratch memory. */
Shrinker shrinker_for(Op *top, bool keeps_arguments);
/* Removes unreachable blocks and dead ops. */
void remove_leftovers(Shrinker *shrinker, Op *top);
