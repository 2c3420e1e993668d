/* Each float op of the source rounds by itself. Unless it is told otherwise, a Vulkan driver may
 * fuse and regroup them, and an OpenCL driver may fuse them. */
#pragma once

#include "ir/op.h"

/* On a spirv op: the fastmath flags of the op that it came from. */
#define SOURCE_FASTMATH_NAME "arith.fastmath"

/* Decorates a shader's arithmetic with NoContraction, where those flags do not allow as much, and
 * removes the flags. OpenCL kernels get the mode ContractionOff instead. Call it before the entry
 * points are declared. */
void forbid_contraction(Op *module);
