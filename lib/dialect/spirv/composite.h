/* Positions in composites, and builders for the ops that take one. */
#pragma once

#include "dialect/spirv/spirv.h"
#include "rewrite/rewriter.h"

/* The indices of a CompositeExtract or CompositeInsert, or a shuffle's lanes; in scratch memory. */
static inline Ints spirv_indices(const Op *op) {
  return ints_of_array(prop(op, COMPOSITE_INDICES));
}

/* The type of the part at `indices`. If there is none, it is NULL, and `why` (unless that is NULL)
 * gets the reason in scratch memory. */
const Type *composite_part_type(const Type *type, Ints indices, Str *why);
/* What IAddCarry, ISubBorrow and the extended multiplications give. */
static inline const Type *spirv_pair_type(const Type *member) {
  return type_struct(member->ctx, TYPES(member, member));
}

/* The indices must lie inside the composite. */
Value *spirv_extract(Rewriter *rw, Value *composite, Ints indices);
Value *spirv_insert(Rewriter *rw, Value *object, Value *composite, Ints indices);
/* A lane of -1 is undefined. */
Value *spirv_shuffle(Rewriter *rw, Value *first, Value *second, Ints lanes);

/* For an op whose result is a struct of two. */
bool spirv_replace_with_pair(Rewriter *rw, Op *op, Value *low, Value *high);
