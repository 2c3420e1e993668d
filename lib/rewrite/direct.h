/* The simplest driver: the pass picks the ops and their order, and edits happen at once. Each fold
 * or pattern that applies is a numbered step. */
#pragma once

#include "rewrite/pass.h"

/* The ops inside `root` that `set` has a row for, in pre-order. The list is on the heap. */
OpVec ops_matching(const PatternSet *set, Op *root);

/* Tries the rows of `set` for `op` until one applies. `data` becomes rw->data. If one declines,
 * `*reason` says why, in scratch memory; `reason` may be NULL. */
bool rewrite_directly(PassRun *run, const PatternSet *set, Op *op, void *data, Str *reason);
/* The same, but it is an error if the rows decline. Releases the scratch memory that they used. */
bool rewrite_or_fail(PassRun *run, const PatternSet *set, Op *op, void *data);
/* Folds `op` as far as it goes. True if it is gone. */
bool fold_directly(PassRun *run, Op *op);

/* What a conversion does to the ops that it has no pattern for: each one that is not `legal` is
 * folded, if that gives only legal ops. */
bool fold_unless_legal(PassRun *run, Op *root, bool (*is_legal)(const Op *op));
