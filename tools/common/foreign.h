/* --with: has another program, such as mlir-opt, run the passes one at a time. */
#pragma once

#include "common/oracles.h"
#include "debug/bisect.h"

/* Where the answer goes, as text or as JSON. */
typedef struct ForeignAnswer {
  Buffer *out; /* may be NULL */
  bool as_json;
} ForeignAnswer;

/* Each pass counts as a step with the pass's name. `source_op` is empty if no op is known to
 * differ. */
Guilt bisect_foreign(Bisection *bisection, const Inquiry *inquiry, ForeignAnswer answer);
