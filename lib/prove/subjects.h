/* What spv-prove can be asked about. */
#pragma once

#include "prove/prove.h"

typedef struct Reporter Reporter;
struct Reporter {
  /* `about` gives the location. */
  void (*report)(Reporter *self, Op *about, Str subject, const Proof *proof);
};

/* Each entry of `first`, or the one named, against its counterpart. `options` may leave the grid
 * 0, and `index_width` too. An error is UNDECIDED. */
Conclusion prove_programs(Prover *prover, Op *first, Op *second, Str entry, RunOptions options,
                          uint32_t index_width, Reporter *reporter);

/* Those whose names match one of the globs in `only`, if that is not empty. */
Conclusion prove_loaded_patterns(Prover *prover, Context *ctx, Str only, Reporter *reporter);
bool matches_any_glob(Str name, Str globs);
