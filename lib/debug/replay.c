#include "debug/replay.h"

#include "ir/verify.h"

bool open_replay(Replay *replay, const Compilation *compilation, Str name, Str text, Str chunk) {
  *replay =
      (Replay){{.input = compilation->input}, .own_limit = compilation->pipeline.stop_after_step};
  Job *job = &replay->job;
  start_job(job);
  replay->manager = pass_manager(job->ctx, &job->out);
  if (!configure_pipeline(&replay->manager, &compilation->pipeline, compilation->passes, &job->log))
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

static Op *run_again(Replay *replay, uint64_t limit) {
  Job *job = &replay->job;
  Steps *steps = &replay->manager.steps;
  job->log.len = job->out.len = 0;
  context_drop_ir(job->ctx);
  ArenaMark mark = arena_mark(&job->ctx->scratch);
  steps->limit = MIN(limit, replay->own_limit);
  steps->count = 0;
  steps->watched = true;
  replay->last_step = (StepRecord){0};
  Op *top = replay->top = load_ir(job, replay->source, replay->chunk);
  if (top && replay->on_input) replay->on_input(steps->observer_data, top);
  bool ok =
      top && run_pipeline(&replay->manager, top) && (replay->manager.verify_each || verify(top));
  if (job->input.extension) ok &= !has_errors(job->ctx);
  replay->step_count = steps->count;
  flush_diagnostics(job);
  arena_release(&job->ctx->scratch, mark);
  return ok ? top : NULL;
}

Op *replay_steps(Replay *replay, uint64_t limit) {
  replay->manager.steps.observe = limit == UINT64_MAX ? NULL : keep_last_step;
  replay->manager.steps.observer_data = replay;
  return run_again(replay, limit);
}

bool observe_replay(Replay *replay, void (*observe)(void *data, const StepEvent *event),
                    void *data) {
  replay->manager.steps.observe = observe;
  replay->manager.steps.observer_data = data;
  return run_again(replay, UINT64_MAX) != NULL;
}

static bool wants_wide_index(const Pipeline *pipeline) {
  for (uint32_t i = 0; i < pipeline->stages.len; i++) {
    const Stage *stage = pipeline->stages.data[i];
    if (stage->nested ? wants_wide_index(stage->nested)
                      : has_option(&stage->run, "use-64bit-index") &&
                            option_bool(&stage->run, "use-64bit-index"))
      return true;
  }
  return false;
}

uint32_t chosen_index_width(const PassManager *manager) {
  return wants_wide_index(manager->pipeline) ? 64 : 0;
}
