/* What a finished module says about its workgroups and subgroups. */
#pragma once

#include "dialect/spirv/generated/enums.h"
#include "ir/op.h"

/* Whether it is the execution mode LocalSize or LocalSizeId. */
bool sets_local_size(const Op *op);
/* The defaults of the constant that is decorated WorkgroupSize, which overrides those modes for
 * every entry point. In scratch memory; empty if the module has none. */
Ints built_in_workgroup_size(Op *module);

/* Whether it is a Workgroup variable whose type is a Block. All of these share their memory. */
bool is_workgroup_block(const Op *op);

typedef enum LaneRelation { LANES_BELOW = 1, OWN_LANE = 2, LANES_ABOVE = 4 } LaneRelation;
/* The lanes whose bits a built-in such as SubgroupLeMask sets; 0 for any other built-in. */
LaneRelation subgroup_mask_relation(SpvBuiltIn built_in);
