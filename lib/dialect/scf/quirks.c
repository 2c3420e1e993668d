/* Where MLIR 22's scf canonicalizers are wrong. */
#include "quirks/quirks.h"
#include "dialect/scf/hooks.h"

/* A result of the scf.if that is forwarded twice has its else value the second time. */
static bool sink_if_once(Rewriter *rw, Op *op, Value *const *in) {
  Op *condition = scf_terminator(op, SCF_BEFORE), *branch = scf_while_sinkable_if(op);
  Map seen = {&rw->ctx->scratch};
  for (uint32_t i = 1; branch && i < condition->noperands; i++) {
    Value *value = operand(condition, i);
    if (defining_op(value) != branch) continue;
    if (map_get(&seen, value))
      set_operand(rw, condition, i, operand(scf_terminator(branch, SCF_ELSE), value->index));
    map_put(&seen, value, value);
  }
  return scf_while_sink_if(rw, op, in);
}

const QuirkPattern scf_canonicalizers_quirks[] = {
    {QUIRK_FOLD_WHILE_SINK_IF, PATTERN("scf-while-sink-if", SCF_WHILE, sink_if_once)},
    {0},
};
