/* The parts of --convert-to-spirv. */
#pragma once

#include "convert/gpu_to_spirv/gpu_to_spirv.h"
#include "dialect/gpu/gpu.h"

#define TARGET_NAMES "vulkan1.1 vulkan1.2 vulkan1.3 opencl2.0"
/* The spirv.target_env for one of those. */
const Attr *named_target_env(Context *ctx, Str name);

/* Brings the kernels that a builtin.module has in other forms into gpu.modules. */
bool gather_kernels(PassRun *run, Op *root);

/* Reports what the dialect's verifier allows but no client API does. */
bool check_module(Op *module);
