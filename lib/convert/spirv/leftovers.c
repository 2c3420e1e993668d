/* Ops that a partial conversion has left where they are no longer valid. */
#include "convert/spirv/lowering.h"
#include "dialect/func/func.h"
#include "dialect/gpu/gpu.h"
#include "ir/builtin.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static bool refuse_leftover(Op *op, const char *why) {
  op_plain_error(op, "failed to legalize operation '{}'", op);
  return add_hint(op_context(op), op->loc, "{}", why);
}

static bool has_lost_container(Op *launch) {
  Op *module = ancestor_of_kind(launch, BUILTIN_MODULE);
  return module && !lookup_symbol_in(module, op_attr(launch, "kernel")->attrs.data[0]);
}

static bool check_leftover(Op *op) {
  bool is_call = op->kind == SPIRV_FUNCTION_CALL;
  if (!is_call && op_dialect(op) != DIALECT_SPIRV && ancestor_of_kind(op, SPIRV_MODULE))
    return refuse_leftover(op, "it lies in a spirv.module now, which holds only spirv ops");
  if (op->kind == GPU_LAUNCH_FUNC && has_lost_container(op))
    return refuse_leftover(op,
                           "its gpu.module was replaced; the option convert-gpu-modules keeps it");
  if (!is_call && op->kind != FUNC_CALL && op->kind != FUNC_CONSTANT) return true;
  Op *callee = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  if (!callee || is_call == (callee->kind == SPIRV_FUNC)) return true;
  return is_call ? refuse_leftover(callee, "a call of it was converted")
                 : refuse_leftover(op, "the function that it names was converted; --trace-patterns "
                                       "shows why this op was not");
}

/* An op's declaration is compiled at its first use, so most inputs need no walk. */
static bool may_leave_invalid_ops(const PassRun *run) {
  Context *ctx = run->ctx;
  if (!compiled_spec(ctx, FUNC_CALL) && !compiled_spec(ctx, FUNC_CONSTANT) &&
      !compiled_spec(ctx, GPU_MODULE))
    return false;
  for (const PatternSet *const *set = run->pass->patterns; set && *set; set++)
    if (*set == &function_to_spirv) return true;
  return false;
}

bool check_leftovers(const PassRun *run, Op *root) {
  if (has_quirk(run->ctx, QUIRK_CONVERSION_LEFTOVERS) || !may_leave_invalid_ops(run)) return true;
  Op *cast = NULL; /* mostly there for another op's sake, which says more */
  FOR_EACH_NESTED_OP (op, root) {
    if (op->kind != BUILTIN_CAST && !check_leftover(op)) return false;
    if (op->kind == BUILTIN_CAST && ancestor_of_kind(op, SPIRV_MODULE)) cast = op;
  }
  return !cast || check_leftover(cast);
}
