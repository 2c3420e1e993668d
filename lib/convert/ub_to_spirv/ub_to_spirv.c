#include "convert/spirv/lowering.h"
#include "dialect/ub/ub.h"

static bool lower_poison(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  return type && replace(rw, op, spirv_undef(rw, type));
}

static bool lower_unreachable(Rewriter *rw, Op *op, Value *const *in) {
  return replace_with_op(rw, op, build_op(rw, SPIRV_UNREACHABLE));
}

static const Pattern rows[] = {
    PATTERN("ub-poison", UB_POISON, lower_poison),
    PATTERN("ub-unreachable", UB_UNREACHABLE, lower_unreachable),
    {0},
};

const PatternSet ub_to_spirv = {rows};

static bool run_pass(PassRun *run, Op *root) { return lower_to_spirv(run, &(Lowering){0}, root); }

const Pass convert_ub_to_spirv_pass = {"convert-ub-to-spirv", "Convert ub ops to SPIR-V", run_pass,
                                       PATTERN_SETS(&ub_to_spirv), .has_steps = true};
