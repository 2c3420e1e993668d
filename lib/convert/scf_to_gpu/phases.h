/* A block's work in phases: loops that its threads share, with barriers between them. */
#pragma once

#include "convert/scf_to_gpu/plan.h"

/* For the body of a loop that is mapped to blocks, and lies in `launch` by now. Spreads the inner
 * loops over threads and sets the block's size, unless that could change a result. */
void share_among_threads(const Plan *plan, Op *launch, Block *body);

/* Whether `op` allocates workgroup memory, or holds an op that does. */
bool allocates_workgroup_memory(Op *op);
