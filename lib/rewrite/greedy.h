/* Applies folds and patterns until nothing changes. */
#pragma once

#include "rewrite/pass.h"

typedef enum RegionSimplify { SIMPLIFY_NONE, SIMPLIFY_NORMAL, SIMPLIFY_AGGRESSIVE } RegionSimplify;

typedef struct Greedy {
  PatternIndex *patterns;
  void *data; /* becomes rw->data */
  bool top_down;
  RegionSimplify simplify;
  int64_t max_rounds, max_rewrites; /* negative for no limit */
  bool existing_ops_only;           /* ops that patterns build are left alone */
  /* The UserStage whose patterns come first, or 0. See rewrite_until_settled. */
  unsigned user_stage;
  /* Nothing else changes, except to fold the constants that they compute and drop what they free.
   */
  bool users_only;
} Greedy;

/* What MLIR does unless told otherwise. */
static inline Greedy default_greedy(PatternIndex *patterns) {
  return (Greedy){patterns, .simplify = SIMPLIFY_AGGRESSIVE, .max_rounds = 10, .max_rewrites = -1};
}

/* Rewrites what is inside `root`. False if the last round still changed something. */
bool rewrite_greedily(PassRun *run, const Greedy *config, Op *root);

/* Removes unreachable blocks and dead values; with `merge_blocks`, merges equal blocks and drops
 * arguments that are always the same. True if anything changed. */
bool simplify_regions(Rewriter *rw, Steps *steps, Region *region, bool merge_blocks);
/* Parts of that. */
bool remove_unreachable_blocks(Rewriter *rw, Steps *steps, Region *region);
bool merge_equal_blocks(Rewriter *rw, Steps *steps, Region *region);
bool drop_uniform_arguments(Rewriter *rw, Steps *steps, Region *region);
