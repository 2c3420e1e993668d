#include "convert/spirv/lowering.h"
#include "dialect/ub/ub.h"
#include "quirks/quirks.h"

static bool lower_poison(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  return type && replace(rw, op, spirv_undef(rw, type));
}

/* The dialect allows no spirv.Unreachable in an entry block, so there it gets a block of its own.
 */
static bool lower_unreachable(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_quirk(rw->ctx, QUIRK_UB_UNREACHABLE_ENTRY) && !ancestor_with(op, FUNCTION))
    return decline(rw, "it is outside a function");
  if (!has_quirk(rw->ctx, QUIRK_UB_UNREACHABLE_ENTRY) && is_entry_block(op_block(op))) {
    if (has_trait(parent_op(op), SINGLE_BLOCK))
      return decline(rw, "its region can have no second block");
    Block *own = create_block(rw, op_block(op)->region, next_block(op_block(op)), (Types){0});
    rw->cursor = before_op(op);
    spirv_branch(rw, own, (Values){0});
    rw->cursor = end_of(own);
  }
  return replace_with_op(rw, op, build_op(rw, SPIRV_UNREACHABLE));
}

static const Pattern rows[] = {
    PATTERN("ub-poison", UB_POISON, lower_poison),
    PATTERN("ub-unreachable", UB_UNREACHABLE, lower_unreachable),
    {0},
};

const PatternSet ub_to_spirv = {rows};

const Pass convert_ub_to_spirv_pass = {"convert-ub-to-spirv", "Convert ub ops to SPIR-V",
                                       lower_by_patterns, PATTERN_SETS(&ub_to_spirv),
                                       .has_steps = true};
