/* Runs pipelines. */
#include "driver/pipeline.h"

#include "dialect/scf/scf.h"
#include "ir/cycles.h"
#include "ir/parallel.h"
#include "ir/verify.h"
#include "rewrite/activity.h"

static bool run_stages(PassManager *manager, const Pipeline *pipeline, Op *op);

static bool runs_on(const Pass *pass, const Op *op) {
  return !pass->anchor || str_is(op_name(op), pass->anchor);
}

static bool fits(const Pipeline *pipeline, const Op *op) {
  if (!str_is(pipeline->anchor, "any")) return str_equal(pipeline->anchor, op_name(op));
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    const Stage *stage = pipeline->stages.data[i];
    if (!stage->nested && !runs_on(stage->run.pass, op)) return false;
  }
  return has_trait(op, ISOLATED);
}

static bool run_inner_pipeline(PassRun *run, Str text, Op *op) {
  Stage *stage = (Stage *)run;
  Buffer log = {0};
  if (!stage->inner) stage->inner = parse_stages(stage->manager, str("any"), text, &log);
  if (!stage->inner)
    error_at(run->ctx, op->loc, "bad pipeline in {}: {}", run->pass->name,
             str_trim(buffer_str(&log)));
  buffer_free(&log);
  return stage->inner && (!fits(stage->inner, op) || run_stages(stage->manager, stage->inner, op));
}

static bool run_as_one_step(PassRun *run, Op *op) {
  Steps *steps = run->steps, outer = *steps;
  steps->enclosing = outer.enclosing ? outer.enclosing : outer.count + 1;
  steps->count = 0;
  steps->limit = UINT64_MAX;
  bool ok = run->pass->run(run, op);
  report_taken_step(steps);
  *steps = outer;
  if (ok)
    report_step(steps,
                (StepEvent){STEP_APPLIED, ++steps->count, .cause = {str(run->pass->name)}, op});
  return ok;
}

static bool run_pass(PassManager *manager, PassRun *run, Op *op) {
  const Pass *pass = run->pass;
  const PassObserver *observer = &manager->observer;
  Steps *steps = &manager->steps;
  if (steps_exhausted(steps)) return true;
  if (has_trait(op, UNREGISTERED))
    return op_error(op, "trying to schedule a pass on an unregistered operation");
  if (!has_trait(op, ISOLATED))
    return op_error(op,
                    "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'");
  Op *cyclic = pass->allows_cycles ? NULL : find_cyclic_ops(op, NULL);
  if (cyclic)
    return op_error(cyclic, "uses a value that depends on itself, which {} cannot rewrite",
                    pass->name);
  manager->running = run;
  Activity outer_activity = current_activity;
  current_activity = (Activity){pass->name};
  if (observer->before) observer->before(observer->data, pass, op);
  run->steps = steps;
  run->out = manager->out;
  run->run_pipeline = run_inner_pipeline;
  ArenaMark mark = arena_mark(&manager->ctx->scratch);
  report_taken_step(steps);
  const char *outer_pass = steps->pass;
  steps->pass = pass->name;
  bool ok = pass->has_steps ? pass->run(run, op) : run_as_one_step(run, op);
  report_taken_step(steps);
  steps->pass = outer_pass;
  if (ok) scf_remove_loops_without_step(op);
  arena_release(&manager->ctx->scratch, mark);
  ok = ok && (!manager->verify_each || verify(op));
  end_activity(outer_activity);
  if (observer->after) observer->after(observer->data, pass, op, ok);
  return ok;
}

/* ---- One pass on many children. Workers do what can be done again if they have something to
 * report: a repeatable pass, or else only the verification after it. ---- */

typedef struct Child {
  Op *op;
  VEC(Diagnostic *) diagnostics; /* that wait for those of earlier children */
  bool has_failed, is_done;
} Child;

typedef struct Children {
  const PassManager *manager;
  VEC(Child) list;
} Children;

static void start_child(PassManager manager, PassRun *run, Child *child) {
  Context *ctx = manager.ctx;
  uint32_t first = ctx->diagnostics.len;
  manager.verify_each = false;
  child->has_failed = !run_pass(&manager, run, child->op);
  for (uint32_t i = first; i < ctx->diagnostics.len; i++)
    vec_push(&ctx->arena, &child->diagnostics, ctx->diagnostics.data[i]);
  drop_diagnostics(ctx, first);
}

static bool finish_child(PassManager manager, PassRun *run, const Child *child) {
  if (run->pass->is_repeatable) return run_pass(&manager, run, child->op);
  return !child->has_failed && (!manager.verify_each || verify(child->op));
}

static void finish_on_worker(PassRun *run, uint32_t index, void *data) {
  const Children *children = data;
  Child *child = &children->list.data[index];
  PassRun own = *run;
  bool ok = finish_child(*children->manager, &own, child);
  child->is_done = !worker_failed(run->ctx) && ok;
}

static bool share_children(PassManager *manager, PassRun *run, Children *children) {
  Context *ctx = manager->ctx;
  for (uint32_t i = 0; !run->pass->is_repeatable && i < children->list.len; i++)
    start_child(*manager, run, &children->list.data[i]);
  run->steps = &manager->steps;
  share_work(run, children->list.len, finish_on_worker, children);
  bool ok = true;
  for (uint32_t i = 0; i < children->list.len; i++) {
    const Child *child = &children->list.data[i];
    for (uint32_t k = 0; k < child->diagnostics.len; k++)
      vec_push(&ctx->arena, &ctx->diagnostics, child->diagnostics.data[k]);
    ok &= child->is_done || finish_child(*manager, run, child);
  }
  return ok;
}

static bool is_silent(const Pipeline *pipeline) {
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    const Stage *stage = pipeline->stages.data[i];
    if (stage->nested || stage->run.pass->anchor || !stage->run.pass->is_silent ||
        !stage->run.pass->is_silent(&stage->run))
      return false;
  }
  return true;
}

static void run_on_worker(PassRun *run, uint32_t index, void *data) {
  const Children *children = data;
  Child *child = &children->list.data[index];
  PassManager manager = *children->manager;
  Steps *steps = run->steps;
  child->has_failed = child->has_failed || !run_pass(&manager, run, child->op);
  run->steps = steps;
}

/* Only the verifier can object to what such passes do, and it is asked again for its reasons. */
static bool share_silent_stages(PassManager *manager, const Pipeline *pipeline,
                                Children *children) {
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    pipeline->stages.data[i]->run.steps = &manager->steps;
    share_work(&pipeline->stages.data[i]->run, children->list.len, run_on_worker, children);
  }
  bool ok = true;
  for (uint32_t i = 0; i < children->list.len; i++)
    if (children->list.data[i].has_failed) ok &= verify(children->list.data[i].op);
  return ok;
}

/* A failure in one child does not keep the others from reporting theirs. */
static bool run_on_children(PassManager *manager, Stage *stage, Op *op) {
  Children children = {manager};
  for (uint32_t i = 0; i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      FOR_EACH_OP (child, block)
        if (stage->nested ? fits(stage->nested, child) : runs_on(stage->run.pass, child))
          vec_push(NULL, &children.list, (Child){child});
  PassRun any_run = {manager->ctx, .steps = &manager->steps};
  bool is_shared = !op_block(op) && !manager->observer.before &&
                   workers_for_pass(&any_run, children.list.len) > 1 &&
                   (!stage->nested ||
                    (is_silent(stage->nested) && has_trait(children.list.data[0].op, ISOLATED)));
  bool ok = !is_shared || (stage->nested ? share_silent_stages(manager, stage->nested, &children)
                                         : share_children(manager, &stage->run, &children));
  for (uint32_t i = 0; !is_shared && i < children.list.len; i++) {
    Op *child = children.list.data[i].op;
    ok &= stage->nested ? run_stages(manager, stage->nested, child)
                        : run_pass(manager, &stage->run, child);
  }
  vec_free(&children.list);
  return ok;
}

static bool run_stages(PassManager *manager, const Pipeline *pipeline, Op *op) {
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    Stage *stage = pipeline->stages.data[i];
    bool is_here = !stage->nested && runs_on(stage->run.pass, op);
    if (!(is_here ? run_pass(manager, &stage->run, op) : run_on_children(manager, stage, op)))
      return false;
  }
  return true;
}

bool run_pipeline(PassManager *manager, Op *top) {
  const Pipeline *pipeline = manager->pipeline;
  manager->steps.count = 0;
  if (!pipeline->nests_implicitly && !fits(pipeline, top))
    return error_at(manager->ctx, top->loc, "can't run '{}' pass manager on '{}' op",
                    pipeline->anchor, top);
  return run_stages(manager, pipeline, top);
}
