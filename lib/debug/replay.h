/* Gives the IR after any number of steps, by running the pipeline on the input again. */
#pragma once

#include "debug/events.h"
#include "driver/opt.h"

/* How an input is read, and the passes that it goes through. */
typedef struct Recipe {
  InputOptions input;
  PipelineOptions pipeline;
  PassFlags passes;
} Recipe;

typedef struct Replay {
  Job job; /* its log holds the diagnostics of the latest run */
  PassManager manager;
  const Source *source;
  Str chunk;
  uint64_t own_limit; /* the recipe's */
  /* Of the latest run. */
  uint64_t step_count;
  StepRecord last_step;
} Replay;

/* `chunk` lies in `text`, which a NUL follows. If this fails, the log says why. The replay must
 * stay where it is, and needs close_replay either way. */
bool open_replay(Replay *replay, const Recipe *recipe, Str name, Str text, Str chunk);
void close_replay(Replay *replay);

/* The IR after `limit` steps, which lives until the next run. NULL if a pass fails or the result
 * does not verify. */
Op *replay_steps(Replay *replay, uint64_t limit);
