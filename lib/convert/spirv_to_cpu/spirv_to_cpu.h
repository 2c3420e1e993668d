/* --convert-spirv-to-cpu: converts to the llvm dialect, and gives each entry point a function
 *   int NAME_launch(const CpuBuffer *buffers, uint32_t x, uint32_t y, uint32_t z, uint32_t threads)
 * that runs its whole grid. docs/cpu.md describes it. */
#pragma once

#include "rewrite/pass.h"

#define LAUNCH_SUFFIX "_launch"
typedef struct CpuBuffer {
  void *data;
  uint64_t size;
} CpuBuffer;
typedef int LaunchFunction(const CpuBuffer *buffers, uint32_t x, uint32_t y, uint32_t z,
                           uint32_t threads);

/* The globals that `buffers` stands for after the entry point's own arguments: one for each
 * binding, by set and then by binding, and last the push constants. In scratch memory. */
OpVec cpu_buffer_globals(Op *spirv_module);
/* What they are sorted by. It is never 0. */
uint64_t cpu_binding_key(const Op *global);

extern const Pass convert_spirv_to_cpu_pass;
