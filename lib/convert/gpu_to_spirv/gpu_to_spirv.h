#pragma once

#include "convert/gpu_to_spirv/launches.h"
#include "convert/spirv/lowering.h"

/* The first #spirv.target_env among a gpu.module's targets, or else the one that is in force. */
Target *gpu_module_target(Op *module);
/* False where that is only the default. */
bool gpu_module_names_target(Op *module);

/* Turns a gpu.module into a spirv.module in its place, by the pass's patterns; see memory.h for
 * what comes before. If the step limit comes first, the gpu.module stays. */
bool lower_gpu_module(PassRun *run, Op *module, bool widens_accesses);

/* All that a kernel may hold, for PATTERN_SETS. The first list is what MLIR's pass has. */
#define KERNEL_PATTERNS_OF_MLIR                                                                    \
  &gpu_to_spirv, &scf_to_spirv, &arith_to_spirv, &memref_to_spirv, &func_to_spirv, &vector_to_spirv
#define KERNEL_PATTERNS                                                                            \
  KERNEL_PATTERNS_OF_MLIR, &function_to_spirv, &index_to_spirv, &math_to_spirv, &cf_to_spirv,      \
      &ub_to_spirv, &complex_to_spirv, &tensor_to_spirv
