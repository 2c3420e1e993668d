/* The parts of --convert-to-spirv. */
#pragma once

#include "convert/gpu_to_spirv/gpu_to_spirv.h"
#include "dialect/gpu/gpu.h"
#include "transform/spirv/buffers.h"

#define TARGET_NAMES "vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opencl2.0 opencl2.2"
/* One of those, with what a spirv.target_env cannot say. */
typedef struct NamedTarget {
  const char *name;
  SpvVersion version;
  const char *features; /* that each of its devices has */
  uint32_t push_constant_limit;
  bool has_subgroups;
} NamedTarget;
/* The spirv.target_env for the options `target` and `features`; NULL after an error. */
const Attr *target_env_from_options(const PassRun *run);
/* Gives a gpu.module that target, or adds the features to its own. False after an error. */
bool settle_target(const PassRun *run, Op *module);
/* That of the options if the module has it; else the default, which rules out nothing. */
const NamedTarget *named_target_of(const PassRun *run, Op *module);

/* For the option `push-constants`. `module` is `launched` itself, or its copy. */
void use_push_constants(PassRun *run, Launches *launches, Op *launched, Op *module);

/* True if any kernel had such an argument, and then there are vectors to unroll. */
bool split_wide_arguments(PassRun *run, Op *module);

/* Brings the kernels that a builtin.module has in other forms into gpu.modules. */
bool gather_kernels(PassRun *run, Op *root);
/* Its first step, for the functions that are not marked as entry points. */
void launch_mapped_loops(PassRun *run, Op *root);
/* For the mapped loops that are left in an entry point or a gpu.module. */
void warn_of_serial_loops(Op *device_code);
bool is_marked_entry_point(const Op *function);

/* Marks the arguments that no launch gives the memory of another. `module` is a copy of `launched`,
 * or the same. */
void mark_distinct_buffers(PassRun *run, const Launches *launches, Op *launched, Op *module);
/* NonWritable, NonReadable and Restrict. */
void decorate_buffers(PassRun *run, const BufferUses *uses);

/* For a gpu.module: reports buffers in memory that the API lacks, or too large for `index`. */
bool check_buffer_arguments(const PassRun *run, Op *module);
/* Reports what the dialect's verifier allows but no client API does. */
bool check_module(Op *module, const NamedTarget *target);
