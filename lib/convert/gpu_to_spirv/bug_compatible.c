#include "convert/gpu_to_spirv/patterns.h"

/* Writes to buffers stay unordered. */
static bool lower_barrier_for_shared_memory(Rewriter *rw, Op *op, Value *const *in) {
  build_barrier(rw, SpvMemorySemanticsWorkgroupMemory);
  return erase(rw, op);
}

/* The reductions take one instruction, whatever the client API, NaN and emulated types need. */
const Pattern gpu_to_spirv_as_mlir[] = {
    PATTERN("gpu-barrier", GPU_BARRIER, lower_barrier_for_shared_memory),
    PATTERN("gpu-all-reduce", GPU_ALL_REDUCE, lower_plain_reduce),
    PATTERN("gpu-subgroup-reduce", GPU_SUBGROUP_REDUCE, lower_plain_reduce),
    {0},
};
