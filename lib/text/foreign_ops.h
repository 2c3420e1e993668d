/* Advice about the ops that MLIR's front half has to remove. */
#pragma once

#include "ir/op.h"

/* Adds to the latest diagnostic which pass of mlir-opt to run first, if one is known. */
void name_pass_to_run_first(Context *ctx, Str op_name);
/* Gives an error at the first such op inside `root`, if there is one. Always false. */
bool report_foreign_op(Op *root);
