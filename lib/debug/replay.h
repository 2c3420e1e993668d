/* Gives the IR after any number of steps, by running the pipeline on the input again. */
#pragma once

#include "debug/events.h"
#include "driver/opt.h"

/* How an input is read, and the passes that it goes through. */
typedef struct Compilation {
  InputOptions input;
  PipelineOptions pipeline;
  PassFlags passes;
} Compilation;

typedef struct Replay {
  Job job; /* its log holds the diagnostics of the latest run */
  PassManager manager;
  const Source *source;
  Str chunk;
  uint64_t own_limit;                             /* the compilation's */
  void (*on_input)(void *observer_data, Op *top); /* may be NULL */
  /* Of the latest run. */
  Op *top; /* NULL if the input is at fault; else even if the run failed */
  uint64_t step_count;
  StepRecord last_step;
} Replay;

/* `chunk` lies in `text`, which a NUL follows. If this fails, the log says why. The replay must
 * stay where it is, and needs close_replay either way. */
bool open_replay(Replay *replay, const Compilation *compilation, Str name, Str text, Str chunk);
void close_replay(Replay *replay);

/* The IR after `limit` steps, which lives until the next run. NULL if a pass fails or the result
 * does not verify. */
Op *replay_steps(Replay *replay, uint64_t limit);
/* The whole run, with its steps shown to `observe`. False if it fails. */
bool observe_replay(Replay *replay, void (*observe)(void *data, const StepEvent *event),
                    void *data);

/* 64 if an option of a pass says so; else 0. */
uint32_t chosen_index_width(const PassManager *manager);
