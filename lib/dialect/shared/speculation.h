/* Whether an op may run where the program would not have run it. */
#pragma once

#include "ir/op.h"

/* It has no effects and no undefined behavior, whatever its operands hold. Of an op with regions,
 * this says nothing about the ops inside. */
bool is_speculatable(Op *op);
