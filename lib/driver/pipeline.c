/* Runs pipelines. */
#include "driver/pipeline.h"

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
  arena_release(&manager->ctx->scratch, mark);
  ok = ok && (!manager->verify_each || verify(op));
  end_activity(outer_activity);
  if (observer->after) observer->after(observer->data, pass, op, ok);
  return ok;
}

/* A failure in one child does not keep the others from reporting theirs. */
static bool run_on_children(PassManager *manager, Stage *stage, Op *op) {
  bool ok = true;
  for (uint32_t i = 0; i < op->nregions; i++) {
    FOR_EACH_BLOCK (block, op_region(op, i)) {
      FOR_EACH_OP_SAFE (child, block) {
        if (stage->nested && fits(stage->nested, child))
          ok &= run_stages(manager, stage->nested, child);
        if (!stage->nested && runs_on(stage->run.pass, child))
          ok &= run_pass(manager, &stage->run, child);
      }
    }
  }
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
