/* The pass that MLIR's tests use to run several conversions together. */
#include "convert/gpu_to_spirv/gpu_to_spirv.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "dialect/gpu/gpu.h"
#include "transform/vector/unroll.h"

static bool lower_all(PassRun *run, Op *root, bool full) {
  assign_storage_classes(root, has_capability(target_of(root), SpvCapabilityKernel));
  return lower_to_spirv(run, &(Lowering){.full = full}, root);
}

/* Launches must still find the gpu.module, so a copy is converted. */
static bool lower_copy(PassRun *run, Op *module) {
  bool nests = option_bool(run, "nest-in-gpu-module");
  Rewriter rw = {run->ctx, nests ? start_of(op_body(module, 0)) : before_op(module)};
  Op *copy = build_clone(&rw, module, NULL);
  if (!lower_all(run, copy, true)) return false;
  if (!(copy->state & OP_ERASED)) op_erase(copy);
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  if (option_bool(run, "run-signature-conversion")) unroll_vector_signatures(run, root);
  if (option_bool(run, "run-vector-unrolling")) unroll_vector_bodies(run, root);
  if (!option_bool(run, "convert-gpu-modules")) return lower_all(run, root, false);
  for (Op *op = root; op;) {
    bool is_module = op->kind == GPU_MODULE;
    if (is_module && !lower_copy(run, op)) return false;
    op = is_module ? next_skipping_regions(op, root) : next_in_preorder(op, root);
  }
  return true;
}

const Pass test_convert_to_spirv_pass = {
    "test-convert-to-spirv",
    "Run the conversions that MLIR's tests combine",
    run_pass,
    "builtin.module",
    .has_steps = true,
    .hidden = true,
    PASS_OPTIONS(
        {"run-signature-conversion", OPTION_BOOL, "true", "Split wide vectors in signatures first"},
        {"run-vector-unrolling", OPTION_BOOL, "true", "Split wide vectors in bodies first"},
        {"convert-gpu-modules", OPTION_BOOL, NULL,
         "Convert a copy of each gpu.module, and nothing else"},
        {"nest-in-gpu-module", OPTION_BOOL, NULL, "Put that copy inside the gpu.module"}),
    PATTERN_SETS(KERNEL_PATTERNS_OF_MLIR, &function_to_spirv, &index_to_spirv, &ub_to_spirv)};
