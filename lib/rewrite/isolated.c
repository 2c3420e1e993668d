/* Runs a pass on each function by itself, which keeps it in the cache, and on several threads. */
#include "ir/effects.h"
#include "ir/parallel.h"
#include "rewrite/pass.h"

/* Whether nothing can happen to the ops directly inside `op`, but only within them. */
static bool only_holds_isolated_ops(Op *op) {
  if (!has_trait(op, SYMBOL_TABLE)) return false;
  FOR_EACH_OP (child, op_body(op, 0))
    if (child->nresults || child->noperands || (child->nregions && !has_trait(child, ISOLATED)) || is_removable(child))
      return false;
  return true;
}

static void list_innermost(OpVec *units, Op *op) {
  if (!only_holds_isolated_ops(op)) {
    vec_push(NULL, units, op);
    return;
  }
  FOR_EACH_OP (child, op_body(op, 0))
    if (child->nregions) list_innermost(units, child);
}

typedef struct Shared {
  const PassRun *run;
  PassFunction *function;
  OpVec units;
  Batches batches;
  bool has_failed;
} Shared;

static void run_batches(void *data) {
  Shared *shared = data;
  Steps steps = *shared->run->steps;
  PassRun run = *shared->run;
  run.steps = &steps;
  run.index = NULL;
  for (Batch batch; take_batch(&shared->batches, &batch);)
    for (uint32_t i = batch.first; i < batch.end; i++)
      if (!shared->function(&run, shared->units.data[i])) STORE_SHARED(shared->has_failed, true);
}

bool on_isolated_ops(PassRun *run, Op *root, PassFunction *function) {
  Shared shared = {run, function};
  list_innermost(&shared.units, root);
  unsigned workers = run->steps->watched ? 1 : MIN(workers_for_ir(run->ctx), shared.units.len);
  if (workers > 1) {
    shared.batches = batches_of(shared.units.len, workers);
    in_parallel(run->ctx, workers, run_batches, &shared);
  } else {
    for (uint32_t i = 0; i < shared.units.len; i++) shared.has_failed |= !function(run, shared.units.data[i]);
  }
  vec_free(&shared.units);
  return !shared.has_failed;
}
