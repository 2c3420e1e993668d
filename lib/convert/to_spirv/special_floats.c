#include "convert/to_spirv/special_floats.h"

#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"

/* Vulkan 1.4 promises nothing for f64. */
static const int64_t widths[] = {16, 32};

/* A bit for each of `widths`. */
static unsigned widths_in_use(Op *module) {
  Context *ctx = op_context(module);
  unsigned used = 0;
  FOR_EACH_NESTED_OP (op, module) {
    const Type *lane = op->nresults ? element_or_self(result_type(op, 0)) : NULL;
    used |= (unsigned)(lane == ctx->f16) | (unsigned)(lane == ctx->f32) << 1;
  }
  return used;
}

static bool leaves_it_open(Op *function) {
  const Attr *abi = function->kind == SPIRV_FUNC ? lookup_entry_point_abi(function) : NULL;
  return abi && !record_field(abi, ABI_TARGET_WIDTH);
}

void preserve_special_floats(PassRun *run, Op *module) {
  const Attr *env = lookup_target_env(module);
  if (!env || !op_body(module, 0) || has_entry_point(module) ||
      !has_capability(target_for(env), SpvCapabilitySignedZeroInfNanPreserve) ||
      !has_capability(target_for(env), SpvCapabilityShader))
    return;
  unsigned used = widths_in_use(module);
  Rewriter rw = {run->ctx, end_of(op_body(module, 0))};
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (!used || !leaves_it_open(op) ||
        !take_step(run->steps, "to-spirv-preserve-special-floats", op))
      continue;
    rw.loc = op->loc;
    for (size_t i = 0; i < COUNT_OF(widths); i++)
      if (used >> i & 1)
        spirv_execution_mode(&rw, op, SpvExecutionModeSignedZeroInfNanPreserve, INTS(widths[i]));
  }
}
