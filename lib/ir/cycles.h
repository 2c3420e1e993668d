/* In a graph region or in unreachable code, a value may depend on itself. Folders and patterns
 * follow operands back without a bound, so they are kept away from such values. */
#pragma once

#include "ir/op.h"

/* The first op in `root` that is on a cycle or depends on one, or NULL. All such ops are added to
 * `found`, unless that is NULL. */
Op *find_cyclic_ops(Op *root, Map *found);
