/* An op's shape is all about it but its place, what its regions hold, and which values and blocks
 * it uses: its kind, types, properties and attributes. Programs repeat few shapes, so work that
 * depends on the shape alone is done once. An op keeps its shape until an edit changes it. */
#pragma once

#include "ir/op.h"

typedef enum ShapeVerdict {
  SHAPE_UNVERIFIED,
  SHAPE_FITS_DECLARATION,
  SHAPE_ALWAYS_VALID, /* the verifier has nothing else to ask of such an op */
} ShapeVerdict;

/* An op may pass to another thread with its shape, so the first four fields are shared. */
typedef struct Shape {
  const struct OpText *texts[2]; /* the printer's: for the custom and the generic form */
  const void *allowed_by;        /* the latest target that was found to allow it */
  bool was_printed;
  uint8_t verdict;

  uint8_t flags; /* those of its types and attributes */
  uint8_t noperands, nresults, nsuccessors, nregions;
  const OpSpec *spec;
  const Attr *attrs;
  const void *parts[]; /* operand types, result types, properties */
} Shape;

enum { MAX_SHAPE_OPERANDS = 8, MAX_SHAPE_RESULTS = 4, MAX_SHAPE_TARGETS = 2 };

Shape *find_shape(Op *op);

/* NULL for a symbol, for an op with many parts, and once there are too many shapes. */
static inline Shape *shape_of(const Op *op) {
  Shape *shape = linked(&op->shape);
  return LIKELY(shape) ? shape : find_shape((Op *)op);
}

/* Like op_create, for operands of the shape's types. */
Op *op_from_shape(const Shape *shape, Loc loc, Value *const *operands, Block *const *successors);
