#pragma once

#include "convert/spirv/lowering.h"

/* Builds the spirv.mlir.loop for an scf.for, whose result variables are not yet written. */
Op *lower_for_loop(Rewriter *rw, Op *op, Value *const *in);

PatternFunction lower_parallel, lower_forall, inline_execute_region;
/* An scf.execute_region of several blocks becomes a selection that starts with a plain branch.
 * That is valid only once its blocks are structured. */
PatternFunction lower_branching_region;
extern const QuirkPattern scf_to_spirv_quirks[];
