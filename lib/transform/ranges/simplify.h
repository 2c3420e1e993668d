/* Simplifies a kernel's integer arithmetic and guards by the intervals of their operands. */
#pragma once

#include "rewrite/pass.h"

/* The workgroup sizes inside `root` must be final. True if it saw a vector op, whose unrolling may
 * give more to do. */
bool simplify_by_ranges(PassRun *run, Op *root);
