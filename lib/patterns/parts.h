/* What the files of this folder share. */
#pragma once

#include "patterns/loaded.h"
#include "rewrite/rewriter.h"

#define TYPES_ATTR "pattern.types"
#define LANES_ATTR "pattern.lanes"

/* Copies of a pattern's module or of a meaning, which has verified: one for each choice of types
 * that its attributes give. Each has verified too. */
bool make_instances(Op *original, OpVec *instances);

/* Finds the three functions of `module`, which has verified, and checks what they must be like. */
bool read_pattern(Op *module, LoadedPattern *pattern);
bool check_self_contained(Op *function);

static inline Op *return_of(const Op *function) { return op_body(function, 0)->last; }
static inline Op *root_of(const LoadedPattern *pattern) {
  return prev_op(return_of(pattern->match));
}

PatternKeys keys_of(const LoadedPattern *pattern);
/* The values that the arguments stand for, in scratch memory; NULL, with the reason in `rw`. */
Value **match_pattern(Rewriter *rw, const LoadedPattern *pattern, Op *op);
/* Whether @where folds to true just ahead of `op`. */
bool condition_holds(const LoadedPattern *pattern, Op *op, Value *const *arguments);
/* For `tested`; NULL if there is none. */
const Value *only_tested_number(Op *where);
/* For UserPattern.admits. */
bool condition_admits(const UserPattern *pattern, Op *op, Value *tested);
PatternFunction apply_loaded_pattern;
