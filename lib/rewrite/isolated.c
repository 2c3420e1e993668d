/* Runs a pass on each function by itself, which keeps it in the cache, and on several threads. */
#include "ir/effects.h"
#include "ir/parallel.h"
#include "rewrite/activity.h"
#include "rewrite/pass.h"

/* Whether nothing can happen to the ops directly inside `op`, but only within them. */
static bool only_holds_isolated_ops(Op *op) {
  if (!has_trait(op, SYMBOL_TABLE)) return false;
  FOR_EACH_OP (child, op_body(op, 0))
    if (child->nresults || child->noperands || (child->nregions && !has_trait(child, ISOLATED)) ||
        is_removable(child))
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

typedef struct SharedWork {
  const PassRun *run;
  PassWork *work;
  void *data;
  Batches batches;
} SharedWork;

static void work_on_batches(void *data) {
  SharedWork *shared = data;
  Steps steps = *shared->run->steps;
  PassRun run = *shared->run;
  run.steps = &steps;
  run.cache = NULL;
  if (run.index) run.index = copy_pattern_index(run.index);
  Activity outer = current_activity;
  current_activity = (Activity){run.pass->name};
  for (Batch batch; take_batch(&shared->batches, &batch);)
    for (uint32_t i = batch.first; i < batch.end; i++) shared->work(&run, i, shared->data);
  end_activity(outer);
}

unsigned workers_for_pass(const PassRun *run, size_t count) {
  return run->steps->watched || count < 2 ? 1 : (unsigned)MIN(workers_for_ir(run->ctx), count);
}

void share_work(const PassRun *run, uint32_t count, PassWork *work, void *data) {
  unsigned workers = workers_for_pass(run, count);
  in_parallel(run->ctx, workers, work_on_batches,
              &(SharedWork){run, work, data, batches_of(count, workers)});
}

typedef struct Units {
  OpVec ops;
  PassFunction *function;
  void *cache;
  bool has_failed;
} Units;

static void run_on_unit(PassRun *run, uint32_t index, void *data) {
  Units *units = data;
  run->cache = units->cache;
  if (!units->function(run, units->ops.data[index])) STORE_SHARED(units->has_failed, true);
}

bool on_isolated_ops(PassRun *run, Op *root, PassFunction *function) {
  Units units = {.function = function, .cache = run->cache};
  list_innermost(&units.ops, root);
  if (workers_for_pass(run, units.ops.len) > 1)
    share_work(run, units.ops.len, run_on_unit, &units);
  else
    for (uint32_t i = 0; i < units.ops.len; i++)
      units.has_failed |= !function(run, units.ops.data[i]);
  vec_free(&units.ops);
  return !units.has_failed;
}
