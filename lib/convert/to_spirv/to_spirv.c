/* --convert-to-spirv: from kernels in any form to finished spirv.modules. */
#include "convert/to_spirv/kernels.h"
#include "dialect/shared/mixed_list.h"
#include "dialect/spirv/kernel_arguments.h"
#include "ir/builtin.h"
#include "ir/symbol.h"
#include "transform/spirv/finish.h"
#include "transform/vector/unroll.h"

/* Stands for the block size of a kernel whose launches disagree or do not say. */
static const Attr *unknown_size(Context *ctx) { return ctx->unit; }

static const Attr *launched_size(const Op *launch) {
  Context *ctx = op_context(launch);
  int64_t size[3];
  for (unsigned dim = 0; dim < COUNT_OF(size); dim++) {
    size[dim] = constant_index(group_operand(launch, LAUNCH_BLOCK_SIZE + dim));
    if (size[dim] < 1 || size[dim] > INT32_MAX) return unknown_size(ctx);
  }
  return attr_int_array(ctx->i32, (Ints){size, COUNT_OF(size)});
}

/* Maps each launched kernel to its block size, and its gpu.module to itself. */
static Map find_launches(Op *root) {
  Context *ctx = op_context(root);
  Map launched = {&ctx->scratch};
  FOR_EACH_OP (host, op_body(root, 0)) {
    if (has_trait(host, SYMBOL_TABLE)) continue;
    FOR_EACH_NESTED_OP (op, host) {
      Op *kernel =
          op->kind == GPU_LAUNCH_FUNC ? lookup_symbol_in(root, op_attr(op, "kernel")) : NULL;
      if (!kernel) continue;
      const Attr *size = launched_size(op), *earlier = map_get(&launched, kernel);
      map_put(&launched, kernel, (void *)(earlier && earlier != size ? unknown_size(ctx) : size));
      map_put(&launched, parent_op(kernel), parent_op(kernel));
    }
  }
  return launched;
}

static bool uses_gpu_ops(Op *module) {
  FOR_EACH_NESTED_OP (op, module)
    if (op_dialect(op) == DIALECT_GPU && !has_trait(op, SYMBOL | TERMINATOR)) return true;
  return false;
}

static bool complete_kernel(PassRun *run, Op *kernel, const Attr *launched) {
  if (dict_get(op_attrs(kernel), ENTRY_POINT_ABI_NAME)) return true;
  const Attr *known = prop(kernel, GPU_FUNC_KNOWN_BLOCK_SIZE);
  Ints size = known                                 ? known->ints
              : attr_is(launched, ATTR_DENSE_ARRAY) ? launched->ints
                                                    : option_ints(run, "workgroup-size");
  Ints one = INTS(1);
  if (!size.len && !uses_gpu_ops(parent_op(kernel))) size = one;
  if (!size.len)
    return error_at(run->ctx, kernel->loc,
                    "the workgroup size of @{} is not known; give it a '" ENTRY_POINT_ABI_NAME
                    "' attribute, or give the pass the option workgroup-size=X,Y,Z",
                    symbol_name(kernel)->bytes);
  if (!check_workgroup_size(kernel, size)) return false;
  supply_workgroup_size(kernel, size);
  return true;
}

static bool complete_module(PassRun *run, Op *module, Map *launched) {
  if (!gpu_module_names_target(module))
    op_set_attr(module, str(TARGET_ENV_NAME),
                named_target_env(run->ctx, option_text(run, "target")));
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op) &&
        !complete_kernel(run, op, map_get(launched, op)))
      return false;
  return true;
}

static bool finish_module(PassRun *run, Op *module) {
  return !take_step(run->steps, "to-spirv-finish-module", module) ||
         (lower_abi_attributes(module) && decorate_layouts(module) && check_module(module) &&
          update_requirements(module));
}

/* A gpu.module that is launched stays, and a copy is converted. */
static bool convert_module(PassRun *run, Op *module, Map *launched) {
  if (!complete_module(run, module, launched)) return false;
  unroll_vectors(run, module, gpu_module_target(module));
  if (steps_exhausted(run->steps)) return true;
  Cursor after = after_op(module);
  bool stays = map_get(launched, module);
  if (stays) module = build_clone(&(Rewriter){run->ctx, after}, module, NULL);
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) list_source_arguments(op);
  if (!lower_gpu_module(run, module)) return false;
  if (stays && !(module->state & OP_ERASED)) op_erase(module);
  Op *lowered = after.before ? prev_op(after.before) : after.block->last;
  return lowered->kind != SPIRV_MODULE || finish_module(run, lowered);
}

static bool convert_modules_in(PassRun *run, Op *root, bool *found) {
  if (!gather_kernels(run, root)) return false;
  Map launched = find_launches(root);
  FOR_EACH_OP_SAFE (op, op_body(root, 0)) {
    if (steps_exhausted(run->steps)) break;
    *found |= op->kind == GPU_MODULE || op->kind == SPIRV_MODULE;
    bool ok = op->kind == GPU_MODULE       ? convert_module(run, op, &launched)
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
      !convert_modules_in(run, root, &found))
    return false;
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
                 {"workgroup-size", OPTION_INT_LIST, NULL,
                  "For kernels whose own is not known; padded with ones"},
                 INDEX_WIDTH_OPTION),
    PATTERN_SETS(KERNEL_PATTERNS),
    .takes_dialect_lowerings = true};
