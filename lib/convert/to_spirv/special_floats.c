#include "convert/to_spirv/special_floats.h"

#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"

static bool computes_with(Op *module, const Type *lane) {
  FOR_EACH_NESTED_OP (op, module)
    if (op->nresults && element_or_self(result_type(op, 0)) == lane) return true;
  return false;
}

static bool leaves_it_open(Op *function) {
  const Attr *abi = function->kind == SPIRV_FUNC ? lookup_entry_point_abi(function) : NULL;
  return abi && !record_field(abi, ABI_TARGET_WIDTH);
}

void preserve_special_floats(PassRun *run, Op *module) {
  const Target *target = target_of(module);
  if (!has_capability(target, SpvCapabilitySignedZeroInfNanPreserve) ||
      !has_capability(target, SpvCapabilityShader) || !op_body(module, 0) ||
      has_entry_point(module))
    return;
  /* Vulkan 1.4 promises nothing for f64. */
  bool has_f16 = computes_with(module, run->ctx->f16),
       has_f32 = computes_with(module, run->ctx->f32);
  if (!has_f16 && !has_f32) return;
  Rewriter rw = {run->ctx, end_of(op_body(module, 0))};
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (!leaves_it_open(op) || !take_step(run->steps, "to-spirv-preserve-special-floats", op))
      continue;
    rw.loc = op->loc;
    if (has_f16) spirv_execution_mode(&rw, op, SpvExecutionModeSignedZeroInfNanPreserve, INTS(16));
    if (has_f32) spirv_execution_mode(&rw, op, SpvExecutionModeSignedZeroInfNanPreserve, INTS(32));
  }
}
