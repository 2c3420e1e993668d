/* The steps that turn converted code into a complete spirv.module, in their order. Each reports an
 * error and is false if it fails. */
#pragma once

#include "dialect/spirv/target.h"
#include "transform/spirv/buffers.h"

/* Turns the arguments of entry points into variables, and declares the entry points. Arguments
 * that only spv.arguments makes push constants go to a buffer once the block has the limit's bytes.
 * `buffers` gains how the variables are used. */
bool lower_abi_attributes(Op *module, uint32_t push_constant_limit, BufferUses *buffers);
/* What every Vulkan device has room for. */
enum { LEAST_PUSH_CONSTANT_LIMIT = 128 };
/* Gives offsets and strides to the buffers that lack them. */
bool decorate_layouts(Op *module);
/* Moves a shader to the Vulkan memory model if its ops need that. */
bool choose_memory_model(Op *module);
/* Deduces the version, capabilities and extensions, and fits the entry points' interfaces to them.
 */
bool update_requirements(Op *module);
