/* Whether an op may run where the program would not have run it. */
#pragma once

#include "ir/op.h"

/* It has no effects and no undefined behavior, whatever its operands hold. Of an op with regions,
 * this says nothing about the ops inside. */
bool is_speculatable(Op *op);
/* Whether MLIR says so. The rules for affine symbols go by this. */
bool is_declared_speculatable(Op *op);

/* An scf or affine op that runs its regions any number of times. */
bool is_loop(const Op *op);
