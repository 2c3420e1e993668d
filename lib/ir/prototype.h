/* An op's prototype is all about it but its place, what its regions hold, and which values and
 * blocks it uses: its kind, types, properties and attributes. Programs repeat few prototypes, so
 * work that depends on the prototype alone is done once. An op keeps its prototype until an edit
 * changes it. */
#pragma once

#include "ir/op.h"

typedef enum PrototypeVerdict {
  PROTOTYPE_UNVERIFIED,
  PROTOTYPE_FITS_DECLARATION,
  PROTOTYPE_ALWAYS_VALID, /* the verifier has nothing else to ask of such an op */
} PrototypeVerdict;

/* An op may pass to another thread with its prototype, so the first four fields are shared. */
typedef struct Prototype {
  const struct OpText *texts[2]; /* the printer's: for the custom and the generic form */
  const void *allowed_by;        /* the latest target that was found to allow it */
  bool was_printed;
  uint8_t verdict;

  uint8_t flags; /* those of its types and attributes */
  uint8_t noperands, nresults, nsuccessors, nregions;
  const OpSpec *spec;
  const Attr *attrs;
  const void *parts[]; /* operand types, result types, properties */
} Prototype;

enum { MAX_PROTOTYPE_OPERANDS = 8, MAX_PROTOTYPE_RESULTS = 4, MAX_PROTOTYPE_TARGETS = 2 };

Prototype *find_prototype(Op *op);

/* NULL for a symbol, for an op with many parts, and once there are too many prototypes. */
static inline Prototype *prototype_of(const Op *op) {
  Prototype *prototype = linked(&op->prototype);
  return LIKELY(prototype) ? prototype : find_prototype((Op *)op);
}

/* Like op_create, for operands of the prototype's types. */
Op *op_from_prototype(const Prototype *prototype, Loc loc, Value *const *operands,
                      Block *const *successors);
