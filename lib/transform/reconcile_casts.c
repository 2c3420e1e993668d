#include "ir/builtin.h"
#include "rewrite/conversion.h"

static bool run_reconcile(PassRun *run, Op *root) {
  OpVec casts = {0};
  FOR_EACH_NESTED_OP (op, root)
    if (op->kind == BUILTIN_CAST && op != root) vec_push(NULL, &casts, op);
  reconcile_casts_in_steps(&casts, run->steps);
  vec_free(&casts);
  return true;
}

const Pass reconcile_unrealized_casts_pass = {
    "reconcile-unrealized-casts", "Remove conversion casts that are dead or undo one another",
    run_reconcile, .has_steps = true, .allows_cycles = true};
