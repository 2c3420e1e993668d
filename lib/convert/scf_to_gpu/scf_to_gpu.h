/* From nests of scf.parallel to gpu.launch. */
#pragma once

#include "rewrite/pass.h"

#define LOOP_MAPPING_ATTR "mapping"

/* Each outermost scf.parallel inside `root` that has no mapping goes to blocks, and those directly
 * in it to threads. With `innermost_first`, a loop's last dimension is x. Always true. */
bool map_parallel_loops(PassRun *run, Op *root, bool innermost_first);

/* Turns each outermost mapped scf.parallel inside `root` into a gpu.launch, whose sizes and indices
 * are affine ops. A loop that cannot become one stays. If `max_threads` is not 0, each block size
 * is a constant, their product is at most that, and a thread loops over what does not fit. */
bool parallel_loops_to_launches(PassRun *run, Op *root, int64_t max_threads);

extern const PatternSet parallel_loop_mapping, parallel_loop_launching;

/* The scf.parallel ops inside `root` that no other holds, in order. The list is on the heap. */
OpVec outermost_parallel_loops(Op *root);
