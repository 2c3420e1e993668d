#include "ir/effects.h"

static Traits declared_effects(Op *op) {
  Traits traits = op->spec->traits;
  if (op->spec->info->effects) return op->spec->info->effects(op) & ANY_EFFECT;
  return traits & (ANY_EFFECT | NO_EFFECTS | RECURSIVE_EFFECTS) ? traits & ANY_EFFECT : ANY_EFFECT;
}

/* The effects of `op` and of what runs inside it, until one of `enough` is found. */
static Traits effects_until(Op *op, Traits enough) {
  Traits effects = 0;
  for (Op *inner = op; inner && !(effects & enough);) {
    effects |= declared_effects(inner);
    inner = has_trait(inner, RECURSIVE_EFFECTS) ? next_in_preorder(inner, op)
                                                : next_skipping_regions(inner, op);
  }
  return effects;
}

Traits op_effects(Op *op) { return effects_until(op, 0); }

bool is_removable(Op *op) {
  if (has_trait(op, TERMINATOR | SYMBOL | UNREGISTERED)) return false;
  return has_trait(op, NO_EFFECTS) || !(effects_until(op, WRITES | FREES) & (WRITES | FREES));
}

bool is_convergent(Op *op) {
  for (Op *inner = op; inner; inner = next_in_preorder(inner, op))
    if (has_trait(inner, CONVERGENT)) return true;
  return false;
}
