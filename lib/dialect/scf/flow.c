#include "dialect/scf/flow.h"

static void add_flow(Flows *flows, Op *op, Op *from, uint32_t first, int to) {
  Values inputs = to == TO_RESULTS ? results_of(op) : arguments_of(op_body(op, (size_t)to));
  if (op->kind == SCF_FOR && to != TO_RESULTS) inputs = DROP(Values, inputs, 1);
  vec_push(&op_context(op)->scratch, flows, (Flow){from, first, to, inputs});
}

Flows scf_flows(Op *op) {
  Flows flows = {0};
  if (op->kind == SCF_FOR) {
    add_flow(&flows, op, op, SCF_INITS, 0);
    add_flow(&flows, op, op, SCF_INITS, TO_RESULTS);
    add_flow(&flows, op, scf_terminator(op, 0), 0, 0);
    add_flow(&flows, op, scf_terminator(op, 0), 0, TO_RESULTS);
  } else if (op->kind == SCF_WHILE) {
    add_flow(&flows, op, op, 0, SCF_BEFORE);
    add_flow(&flows, op, scf_terminator(op, SCF_BEFORE), 1, SCF_AFTER);
    add_flow(&flows, op, scf_terminator(op, SCF_BEFORE), 1, TO_RESULTS);
    add_flow(&flows, op, scf_terminator(op, SCF_AFTER), 0, SCF_BEFORE);
  } else {
    for (uint32_t i = 0; i < op->nregions; i++)
      FOR_EACH_BLOCK (block, op_region(op, i))
        if (has_trait(block->last, RETURN_LIKE)) add_flow(&flows, op, block->last, 0, TO_RESULTS);
  }
  return flows;
}
