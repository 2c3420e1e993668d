/* Simplifies a kernel's integer arithmetic and guards by the intervals of their operands.
 * Where a loop divides by a constant, what does not change in it is then moved out. */
#pragma once

#include "rewrite/pass.h"

/* The workgroup sizes inside `root` must be final. True if it saw a vector op, whose unrolling may
 * give more to do. */
bool simplify_by_ranges(PassRun *run, Op *root);
