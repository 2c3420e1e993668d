/* The pass: each gpu.module is copied, so that launches still find it, and the copy is converted.
 */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "dialect/func/func.h"
#include "rewrite/greedy.h"

static bool is_for_opencl(Op *module) {
  return has_capability(gpu_module_target(module), SpvCapabilityKernel);
}

/* Where MLIR refuses the module or gives invalid code, this makes it convertible. */
static void prepare(Op *module) {
  Steps unlimited = UNLIMITED_STEPS;
  remove_unreachable_blocks(&(Rewriter){op_context(module)}, &unlimited, op_region(module, 0));
  if (!is_for_opencl(module)) inline_memref_calls(module);
}

static bool structure_functions(PassRun *run, Op *module) {
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != SPIRV_FUNC || op_region(op, 0)->first == op_region(op, 0)->last) continue;
    if (take_step(run->steps, "gpu-structure-branches", op) && !structure_control_flow(op))
      return false;
  }
  return true;
}

bool lower_gpu_module(PassRun *run, Op *module) {
  bool as_mlir = run->ctx->bug_compatible, for_opencl = is_for_opencl(module);
  Cursor after = after_op(module);
  if (!as_mlir) prepare(module);
  if (!map_storage_classes(module, for_opencl)) return false;
  expand_memrefs(run, module, gpu_module_target(module), true);
  if (!lower_to_spirv(run, &(Lowering){.full = true, .target = gpu_module_target(module)}, module))
    return false;
  Op *lowered = after.before ? after.before->prev : after.block->last;
  return as_mlir || for_opencl || lowered->kind != SPIRV_MODULE ||
         structure_functions(run, lowered);
}

/* OpenCL's launches find the spirv.module inside the gpu.module, and need only the signatures. */
static void hollow_out_functions(Op *module) {
  Context *ctx = op_context(module);
  FOR_EACH_OP_SAFE (op, op_body(module, 0)) {
    if (op->kind != GPU_FUNC) continue;
    Rewriter rw = {ctx, after_op(op), op->loc};
    op_erase(op);
    if (!gpu_is_kernel(op)) continue;
    Op *stub =
        build_op(&rw, FUNC_FUNC, .props = ATTRS(prop(op, FUNCTION_NAME), prop(op, FUNCTION_TYPE)));
    op_set_attr(stub, str(GPU_KERNEL_ATTR), ctx->unit);
    create_block(&rw, op_region(stub, 0), NULL, function_inputs(function_type(stub)));
    build_op(&rw, FUNC_RETURN);
  }
}

static bool lower_copy(PassRun *run, Op *module, Ints workgroup_size) {
  Map copies = {0};
  bool for_opencl = is_for_opencl(module);
  Rewriter rw = {run->ctx, for_opencl ? start_of(op_body(module, 0)) : before_op(module)};
  Op *copy = build_clone(&rw, module, &copies);
  map_free(&copies);
  FOR_EACH_OP (op, op_body(copy, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) supply_workgroup_size(op, workgroup_size);
  if (!lower_gpu_module(run, copy)) return false;
  if (!(copy->state & OP_ERASED))
    op_erase(copy);
  else if (for_opencl)
    hollow_out_functions(module);
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  static const PatternSet *const of_mlir[] = {KERNEL_PATTERNS_OF_MLIR, NULL};
  if (run->ctx->bug_compatible && !run->index)
    run->index = index_patterns(run->ctx, &run->ctx->arena, of_mlir, run->steps);
  Ints workgroup_size = option_ints(run, "workgroup-size");
  if (!check_workgroup_size(root, workgroup_size)) return false;
  for (Op *op = root; op && !steps_exhausted(run->steps);) {
    if (op->kind != GPU_MODULE) {
      op = next_in_preorder(op, root);
      continue;
    }
    ArenaMark mark = arena_mark(&run->ctx->scratch);
    if (!lower_copy(run, op, workgroup_size)) return false;
    arena_release(&run->ctx->scratch, mark);
    op = next_skipping_regions(op, root);
  }
  return true;
}

const Pass convert_gpu_to_spirv_pass = {
    "convert-gpu-to-spirv",
    "Make a spirv.module from each gpu.module, with all the ops in its kernels",
    run_pass,
    "builtin.module",
    .has_steps = true,
    PASS_OPTIONS(INDEX_WIDTH_OPTION,
                 {"workgroup-size", OPTION_INT_LIST, NULL,
                  "For kernels that have no `spirv.entry_point_abi`; padded with ones"}),
    PATTERN_SETS(KERNEL_PATTERNS)};
