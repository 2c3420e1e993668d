/* Folding: replacing an op with constants or existing values, without building anything. */
#pragma once

#include "quirks/quirks.h"
#include "rewrite/rewriter.h"

/* Exactly one is set. */
typedef struct Folded {
  Value *value;
  const Attr *attr;
} Folded;

/* A `fold` hook returns false; or gives one Folded for each result and returns true; or changes
 * the op in place through `rw`, gives none, and returns true. */
struct Folder {
  Rewriter *rw;
  Context *ctx;
  const Attr *const *constants; /* for each operand, its constant_of */
  VEC(Folded) results;
};

/* These are false for NULL, and give nothing then. */
static inline bool fold_to_value(Folder *folder, Value *value) {
  if (value) vec_push(&folder->ctx->scratch, &folder->results, (Folded){.value = value});
  return value != NULL;
}
static inline bool fold_to_attr(Folder *folder, const Attr *attr) {
  if (attr) vec_push(&folder->ctx->scratch, &folder->results, (Folded){.attr = attr});
  return attr != NULL;
}
static inline bool fold_to_lhs(Folder *folder, Op *op) {
  return fold_to_value(folder, operand(op, 0));
}
static inline bool fold_to_rhs(Folder *folder, Op *op) {
  return fold_to_value(folder, operand(op, 1));
}
/* To the first operand, if that has the result's type. It can be a `fold` hook itself. */
static inline bool fold_same_type(Folder *folder, Op *op) {
  return operand_type(op, 0) == result_type(op, 0) && fold_to_lhs(folder, op);
}

static inline bool has_fixed_body(const Op *op) {
  return op_spec(op)->info->has_fixed_body &&
         !has_quirk(op_context(op), QUIRK_FOLD_SPEC_CONSTANT_OPERATION);
}

static inline bool may_fold(const Op *op) {
  return !has_trait(op, CONSTANT) &&
         (op_spec(op)->info->fold || has_trait(op, COMMUTES | IDEMPOTENT | INVOLUTION));
}
/* Runs the op's hook, then the folds that its traits imply. */
bool fold_op(Rewriter *rw, Op *op, Folder *folder);
/* Builds the constants among `folder`'s results at the cursor. On failure it leaves nothing. */
bool materialize_folded(Folder *folder, Op *op, Values *values);
/* For an op that was just built: its one result, or what that folds to, in which case it is gone.
 */
Value *fold_built(Rewriter *rw, Value *built);
#define build_folded(rw, kind, ...) fold_built(rw, build(rw, kind, __VA_ARGS__))
