/* Cutting wide vectors into pieces and joining them. Lists are in scratch memory. */
#pragma once

#include "rewrite/limited_ops.h"
#include "transform/vector/unroll.h"

/* Larger vectors are left alone, so the conversion reports them. */
enum { MAX_UNROLLED_LANES = 4096 };

/* The patterns' rw->data. */
typedef struct Unrolling {
  bool long_rows; /* rows of 8 and of 16 lanes stay whole */
} Unrolling;

static inline bool can_unroll(const Type *type) {
  return !is_scalable(type) && lane_count(type) <= MAX_UNROLLED_LANES;
}
bool is_wide(const Rewriter *rw, const Type *type);
bool any_wide(const Rewriter *rw, Types types);

/* A wide vector is cut along its last dimension, into equal rows. */
const Type *piece_type(const Type *wide);
static inline size_t piece_count(const Type *wide) {
  return (size_t)(element_count(wide) / element_count(piece_type(wide)));
}
Ints piece_position(const Type *wide, size_t piece);
Values split_vector(Rewriter *rw, Value *wide);
Value *join_pieces(Rewriter *rw, const Type *wide, Value *const *pieces);

/* These take scalars too, which have one lane. */
Value **lanes_of(Rewriter *rw, Value *vector);
Value *join_lanes(Rewriter *rw, const Type *type, Value *const *lanes);

/* The pattern for an op that moves lanes out of a wide vector into a narrow one. */
bool take_lanes(Rewriter *rw, Op *op, Value *const *in);

/* What these patterns replace: the op itself, or the vector.mask around it. */
typedef struct Masking {
  Op *replaced;
  Value **lanes; /* of the mask; NULL without one */
} Masking;
/* False if one of the op's vectors is too large. Otherwise moves the cursor out of any mask. */
bool begin_expansion(Rewriter *rw, Op *op, Masking *masking);
