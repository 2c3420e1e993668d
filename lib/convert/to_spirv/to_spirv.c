/* --convert-to-spirv: from kernels in any form to finished spirv.modules. */
#include "convert/gpu_to_spirv/memory.h"
#include "convert/lower_affine/lower_affine.h"
#include "convert/memref_to_spirv/element_lanes.h"
#include "convert/to_spirv/atomics.h"
#include "convert/to_spirv/driver_faults.h"
#include "convert/to_spirv/instructions.h"
#include "convert/to_spirv/kernels.h"
#include "convert/to_spirv/special_floats.h"
#include "dialect/spirv/kernel_arguments.h"
#include "ir/builtin.h"
#include "ir/symbol.h"
#include "text/foreign_ops.h"
#include "transform/ranges/simplify.h"
#include "transform/spirv/finish.h"
#include "transform/user_patterns.h"
#include "transform/vector/unroll.h"

static bool complete_module(PassRun *run, Op *module, Launches *launches) {
  return settle_target(run, module) && check_buffer_arguments(run, module) &&
         settle_workgroup_sizes(run, launches, module);
}

static bool finish_module(PassRun *run, Op *module) {
  const NamedTarget *target = named_target_of(run, module);
  preserve_special_floats(run, module);
  if (!take_step(run->steps, "to-spirv-finish-module", module)) return true;
  BufferUses buffers = {0};
  if (!lower_abi_attributes(module, target->push_constant_limit, &buffers) ||
      !decorate_layouts(module) || !choose_memory_model(module) || !check_module(module, target) ||
      !update_requirements(module))
    return false;
  decorate_buffers(run, &buffers);
  return !buffers.list.len || separate_read_only_types(module);
}

static void split_into_lanes(PassRun *run, Op *module) {
  bool has_split = split_wide_arguments(run, module);
  has_split |= split_elements(run, module, gpu_module_target(module));
  if (has_split) unroll_vectors(run, module, gpu_module_target(module));
}

/* A gpu.module that is launched stays, and a copy is converted. */
static bool convert_module(PassRun *run, Op *module, Launches *launches) {
  if (!apply_user_patterns(run, module, BEFORE_EXPANSIONS) ||
      !complete_module(run, module, launches) || !lower_affine(run, module))
    return false;
  bool may_relax = ignores_atomic_results(module);
  bool has_vectors = simplify_by_ranges(run, module);
  unroll_vectors(run, module, gpu_module_target(module));
  if (!simplify_memory(run, module, launches)) return false;
  if (has_vectors) simplify_by_ranges(run, module);
  if (steps_exhausted(run->steps)) return true;
  Cursor after = after_op(module);
  bool stays = launches_of(launches, module).len;
  Op *launched = module;
  if (stays) module = build_clone(&(Rewriter){run->ctx, after}, module, NULL);
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) list_source_arguments(op);
  mark_distinct_buffers(run, launches, launched, module);
  pass_memref_numbers(run, module, !option_bool(run, "push-constants"));
  use_push_constants(run, launches, launched, module);
  split_into_lanes(run, module);
  if (!lower_gpu_module(run, module, true)) return false;
  if (stays && !(module->state & OP_ERASED)) op_erase(module);
  Op *lowered = after.before ? prev_op(after.before) : after.block->last;
  if (lowered->kind != SPIRV_MODULE) return true;
  if (may_relax) relax_atomics(run, lowered);
  widen_bool_phis(run, lowered);
  return finish_module(run, lowered);
}

static bool convert_modules_in(PassRun *run, Op *root, bool *found) {
  if (!gather_kernels(run, root)) return false;
  Launches launches = find_launches(root);
  FOR_EACH_OP_SAFE (op, op_body(root, 0)) {
    if (steps_exhausted(run->steps)) break;
    *found |= op->kind == GPU_MODULE || op->kind == SPIRV_MODULE;
    bool ok = op->kind == GPU_MODULE       ? convert_module(run, op, &launches)
              : op->kind == SPIRV_MODULE   ? finish_module(run, op)
              : op->kind == BUILTIN_MODULE ? convert_modules_in(run, op, found)
                                           : true;
    if (!ok) return false;
  }
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  bool found = false;
  if (!check_workgroup_size(root, option_ints(run, "workgroup-size")) ||
      !target_env_from_options(run) || !convert_modules_in(run, root, &found))
    return report_foreign_op(root);
  return found || steps_exhausted(run->steps) ||
         error_at(
             run->ctx, root->loc,
             "there is no kernel to convert: no gpu.module, no gpu.launch and no public function");
}

const Pass convert_to_spirv_pass = {
    "convert-to-spirv",
    "Take each kernel all the way to a finished spirv.module",
    run_pass,
    "builtin.module",
    .has_steps = true,
    PASS_OPTIONS({"target", OPTION_TEXT, "vulkan1.1", "For input that has no `spirv.target_env`",
                  TARGET_NAMES},
                 {"features", OPTION_TEXT_LIST, NULL,
                  "What the device has beyond its target, such as int8, int16 and float16"},
                 {"push-constants", OPTION_BOOL, NULL,
                  "Pass the arguments that are not buffers in one block of push constants"},
                 {"workgroup-size", OPTION_INT_LIST, NULL,
                  "For kernels whose own is not known; padded with ones"},
                 INDEX_WIDTH_OPTION),
    PATTERN_SETS(&fastmath_to_spirv, &special_instructions, &packed_load_to_spirv, KERNEL_PATTERNS),
    .takes_dialect_lowerings = true};
