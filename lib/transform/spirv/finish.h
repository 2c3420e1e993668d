/* The steps that turn converted code into a complete spirv.module, in their order. Each reports an
 * error and is false if it fails. */
#pragma once

#include "dialect/spirv/target.h"

/* Turns the arguments of entry points into variables, and declares the entry points. */
bool lower_abi_attributes(Op *module);
/* Gives offsets and strides to the buffers that lack them. */
bool decorate_layouts(Op *module);
/* Deduces the version, capabilities and extensions, and fits the entry points' interfaces to them.
 */
bool update_requirements(Op *module);
