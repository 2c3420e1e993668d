/* The conversion from the spirv dialect to the llvm dialect. */
#pragma once

#include "rewrite/pass.h"

/* The sets that a pass must list to call convert_spirv_to_llvm. */
extern const PatternSet llvm_arithmetic_patterns, llvm_bit_patterns, llvm_extended_patterns,
    llvm_composite_patterns, llvm_product_patterns, llvm_constant_patterns, llvm_memory_patterns,
    llvm_structure_patterns, llvm_group_patterns, llvm_geometry_patterns, llvm_atomic_patterns,
    llvm_rounding_patterns;
#define SPIRV_TO_LLVM_PATTERNS                                                                     \
  PATTERN_SETS(&llvm_arithmetic_patterns, &llvm_bit_patterns, &llvm_extended_patterns,             \
               &llvm_composite_patterns, &llvm_product_patterns, &llvm_constant_patterns,          \
               &llvm_memory_patterns, &llvm_structure_patterns, &llvm_group_patterns,              \
               &llvm_geometry_patterns, &llvm_atomic_patterns, &llvm_rounding_patterns)

/* `root` is a builtin.module. With `opencl_spaces`, storage classes become OpenCL's address spaces;
 * otherwise there is one. */
bool convert_spirv_to_llvm(PassRun *run, Op *root, bool opencl_spaces);

/* The name of the global that an execution mode becomes, in scratch memory. */
Str execution_mode_global_name(Op *module, const Attr *function, uint32_t mode);
/* What spirv.ControlBarrier calls. */
#define CONTROL_BARRIER_FUNCTION "_Z22__spirv_ControlBarrieriii"
