#include "ir/effects.h"

static Traits declared_effects(Op *op) {
  Traits traits = op_spec(op)->traits;
  if (op_spec(op)->info->effects) return op_spec(op)->info->effects(op) & ANY_EFFECT;
  return traits & (ANY_EFFECT | NO_EFFECTS | RECURSIVE_EFFECTS) ? traits & ANY_EFFECT : ANY_EFFECT;
}

/* Among `root` and what runs inside it. */
static Op *next_running(Op *op, const Op *root) {
  return has_trait(op, RECURSIVE_EFFECTS) ? next_in_preorder(op, root)
                                          : next_skipping_regions(op, root);
}

Traits op_effects(Op *op) {
  Traits effects = 0;
  for (Op *inner = op; inner; inner = next_running(inner, op)) effects |= declared_effects(inner);
  return effects;
}

static bool writes(Op *op) { return declared_effects(op) & (WRITES | FREES); }

static Op *first_writer(Op *op) {
  Op *inner = op;
  while (inner && !writes(inner)) inner = next_running(inner, op);
  return inner;
}

static bool always_stays(const Op *op) { return has_trait(op, TERMINATOR | SYMBOL | UNREGISTERED); }

bool is_removable(Op *op) {
  return !always_stays(op) && (has_trait(op, NO_EFFECTS) || !first_writer(op));
}

bool is_dead_by_now(Op *op, Map *writers) {
  if (op_is_used(op)) return false;
  if (!has_trait(op, RECURSIVE_EFFECTS) || always_stays(op)) return is_removable(op);
  Op *writer = map_get(writers, op);
  if (writer && !(writer->state & OP_ERASED) && is_within(writer, op) && writes(writer))
    return false;
  writer = first_writer(op);
  if (writer) map_put(writers, op, writer);
  return !writer;
}

bool is_convergent(Op *op) {
  for (Op *inner = op; inner; inner = next_in_preorder(inner, op))
    if (has_trait(inner, CONVERGENT)) return true;
  return false;
}
