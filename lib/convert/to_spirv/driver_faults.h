/* Valid forms that a Vulkan driver is known to get wrong, and that a spirv.module is spared. */
#pragma once

#include "rewrite/pass.h"

/* NVIDIA's compiler crashes on some loops that carry a bool, so they carry an i32. */
void widen_bool_phis(PassRun *run, Op *module);
/* NVIDIA's compiler applies a variable's NonWritable to all variables of its type, and reads stale
 * values from those. So where one of them is read, the decoration moves into a type of its own. */
bool separate_read_only_types(Op *module);
