/* Vulkan lets a driver drop the sign of a zero, and assume that no number is infinite or NaN,
 * unless an entry point asks otherwise. */
#pragma once

#include "rewrite/pass.h"

/* Asks, where the target allows it. Call it before the spirv.module's entry points are declared. */
void preserve_special_floats(PassRun *run, Op *module);
