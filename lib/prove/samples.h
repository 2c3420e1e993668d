/* The small functions on which our own patterns are proved: one op, or two where the first feeds
 * the second, on arguments and on constants. */
#pragma once

#include "exec/scalar.h"
#include "prove/forms.h"

typedef enum LeafKind {
  LEAF_ARGUMENT,
  LEAF_CONSTANT,
  LEAF_INNER,
  LEAF_RANGED, /* an argument, clamped to its range */
  LEAF_ORDER,  /* whether the first of those is below the second */
} LeafKind;

typedef struct Leaf {
  LeafKind kind;
  uint32_t number; /* of the argument among those of its type; 1 for a second inner op */
  const Attr *constant;
} Leaf;

typedef struct Sample {
  const Form *form, *inner; /* the latter may be NULL */
  Leaf operands[MAX_LANE_OPERANDS], inner_operands[MAX_LANE_OPERANDS];
  unsigned returned; /* a bit for each result */
  const int *ranges; /* the least and the greatest of two arguments; may be NULL */
  Str text;          /* if it has more ops than two: the module. `form` is then its last op. */
} Sample;

typedef struct SampleVisitor SampleVisitor;
struct SampleVisitor {
  void (*visit)(SampleVisitor *self, const Sample *sample);
};

/* All whose outer op is of this kind. It drops all IR. */
void visit_samples(Context *ctx, OpKind kind, Types types, SampleVisitor *visitor);
/* A module that holds the function @f, for a sample without a text. */
Op *build_sample(Context *ctx, const Sample *sample);
