#include "quirks/quirks.h"
#include "convert/gpu_to_spirv/patterns.h"

/* Writes to buffers stay unordered. */
static bool lower_barrier_for_shared_memory(Rewriter *rw, Op *op, Value *const *in) {
  build_barrier(rw, SpvMemorySemanticsWorkgroupMemory);
  return erase(rw, op);
}

/* No decoration is spelled that way, and narrow numbers stay as they are. */
static bool lower_unserializable_printf(Rewriter *rw, Op *op, Value *const *in) {
  return build_printf(rw, op, (Values){in, op->noperands}, "Constant");
}

/* The reductions take one instruction, whatever the client API, NaN and emulated types need. */
const QuirkPattern gpu_to_spirv_quirks[] = {
    {QUIRK_GPU_BARRIER, PATTERN("gpu-barrier", GPU_BARRIER, lower_barrier_for_shared_memory)},
    {QUIRK_GPU_ALL_REDUCE, PATTERN("gpu-all-reduce", GPU_ALL_REDUCE, lower_plain_reduce)},
    {QUIRK_GPU_SUBGROUP_REDUCE,
     PATTERN("gpu-subgroup-reduce", GPU_SUBGROUP_REDUCE, lower_plain_reduce)},
    {QUIRK_GPU_PRINTF, PATTERN("gpu-printf", GPU_PRINTF, lower_unserializable_printf)},
    {0},
};
