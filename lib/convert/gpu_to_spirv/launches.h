/* What the host's code says about its kernels. All of it lives in scratch memory. */
#pragma once

#include "dialect/gpu/gpu.h"
#include "rewrite/pass.h"

typedef struct Launches {
  Map lists;     /* from a kernel, and from its gpu.module, to an OpVec */
  Map constants; /* what known_constant found */
} Launches;

/* The gpu.launch_func ops of a builtin.module's own functions. */
Launches find_launches(Op *root);
/* Those of a kernel, or of all the kernels in a gpu.module; in the order of the text. */
OpVec launches_of(const Launches *launches, const Op *kernel_or_module);
/* The same list, for changing it. */
OpVec *launch_list(Launches *launches, const Op *kernel_or_module);
/* The number that `value` is, also by arithmetic on constants; else NULL. */
const Attr *known_constant(Launches *launches, Value *value);

/* Checks the value of an option `workgroup-size`. */
bool check_workgroup_size(Op *root, Ints size);
/* Gives a kernel whose entry-point ABI has no workgroup size this one, padded with ones. */
void supply_workgroup_size(Op *kernel, Ints size);
/* Reports a launch of the module's kernels that would compute something else with this size. */
bool check_launches_agree(Launches *launches, Op *module, Ints size);
/* Gives each kernel of the module its workgroup size, and a copy for each further size that it is
 * launched with. */
bool settle_workgroup_sizes(PassRun *run, Launches *launches, Op *module);
