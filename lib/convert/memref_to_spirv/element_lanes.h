/* Buffers whose vectors or complex numbers are stored lane by lane. */
#pragma once

#include "convert/spirv/converter.h"
#include "rewrite/pass.h"

bool is_stored_by_lanes(SpirvConverter *converter, const Type *memref);
/* Gives such buffers of a flattened gpu.module the type of their lanes. True if there were any,
 * and then there may be vectors to unroll. */
bool split_elements(PassRun *run, Op *module, Target *target);
