#include "debug/replay.h"

#include "ir/verify.h"

bool open_replay(Replay *replay, const Recipe *recipe, Str name, Str text, Str chunk) {
  *replay = (Replay){{.input = recipe->input}, .own_limit = recipe->pipeline.stop_after_step};
  Job *job = &replay->job;
  start_job(job);
  replay->manager = pass_manager(job->ctx, &job->out);
  if (!configure_pipeline(&replay->manager, &recipe->pipeline, recipe->passes, &job->log))
    return false;
  replay->source = open_text(job, name, text);
  if (!replay->source) return false;
  replay->chunk = chunk.len == text.len ? replay->source->text : chunk;
  return true;
}

void close_replay(Replay *replay) { destroy_job(&replay->job); }

static void keep_last_step(void *data, const StepEvent *event) {
  Replay *replay = data;
  bool is_wanted = event->number == replay->manager.steps.limit && event->verdict == STEP_APPLIED &&
                   !event->member;
  if (is_wanted) replay->last_step = record_step(&replay->job.ctx->arena, event);
}

Op *replay_steps(Replay *replay, uint64_t limit) {
  Job *job = &replay->job;
  Steps *steps = &replay->manager.steps;
  job->log.len = job->out.len = 0;
  context_drop_ir(job->ctx);
  ArenaMark mark = arena_mark(&job->ctx->scratch);
  steps->limit = MIN(limit, replay->own_limit);
  steps->count = 0;
  steps->watched = true;
  steps->observe = keep_last_step;
  steps->observer_data = replay;
  replay->last_step = (StepRecord){0};
  Op *top = load_ir(job, replay->source, replay->chunk);
  bool ok =
      top && run_pipeline(&replay->manager, top) && (replay->manager.verify_each || verify(top));
  replay->step_count = steps->count;
  flush_diagnostics(job);
  arena_release(&job->ctx->scratch, mark);
  return ok ? top : NULL;
}
