/* The two ways in which a finished module sets the size of its workgroups. */
#pragma once

#include "ir/op.h"

/* Whether it is the execution mode LocalSize or LocalSizeId. */
bool sets_local_size(const Op *op);
/* The defaults of the constant that is decorated WorkgroupSize, which overrides those modes for
 * every entry point. In scratch memory; empty if the module has none. */
Ints built_in_workgroup_size(Op *module);
