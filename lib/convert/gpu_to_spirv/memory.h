/* What is done to the memory of a gpu.module before its ops are converted. */
#pragma once

#include "convert/gpu_to_spirv/launches.h"

/* Inlines the helpers that pointers cannot serve, and flattens views and choices. The kernels keep
 * their signatures. `launches` may be NULL. */
bool simplify_memory(PassRun *run, Op *module, const Launches *launches);
/* After that: appends the dynamic sizes, strides and offsets that each kernel uses to its
 * arguments, and lists them in `spv.arguments`. With `reads_lengths`, a size that follows from the
 * length of a Vulkan buffer is not among them. */
void pass_memref_numbers(PassRun *run, Op *module, bool reads_lengths);

/* ---- The parts of those ---- */

bool inline_memref_calls(PassRun *run, Op *module, bool for_opencl);
/* Gives each kernel's gpu.dynamic_shared_memory ops one allocation. What is left of them only
 * tells the size, and has the size of the allocation in this attribute. */
void allocate_shared_memory(PassRun *run, Op *module, const Launches *launches);
#define SHARED_MEMORY_CAPACITY_NAME "capacity"
