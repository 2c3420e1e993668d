/* Finds a step before which the IR is good, and after which it is bad. */
#pragma once

#include "debug/oracle.h"
#include "debug/replay.h"

typedef enum Guilt { INNOCENT, GUILT_UNKNOWN, GUILTY } Guilt; /* exit statuses */

typedef struct Bisection {
  Replay *replay;
  Oracle *oracle;
  Buffer *log; /* for the reason of GUILT_UNKNOWN */

  uint64_t step_count;
  bool completes; /* no pass fails */
  /* The rest is for GUILTY. The oracle's finding is that of this step. */
  StepRecord step;
  Str source_op;      /* the name of the input's op that the step's op stems from */
  uint64_t last_good; /* the steps after it and before `step` could not be judged */
} Bisection;

/* Whether the oracle objects to the end of the pipeline. Sets `step_count` and `completes`. */
Guilt judge_pipeline(Bisection *bisection);
Guilt bisect(Bisection *bisection);
/* After judge_pipeline said GUILTY. */
Guilt find_guilty_step(Bisection *bisection);

/* What the guilty step did, as a unified diff. */
void put_guilty_diff(Buffer *out, const Bisection *bisection);
/* "file:line:col: error: step 7 changes the result: ...", the source line, the pattern's place. */
void put_accusation(Buffer *out, const Bisection *bisection);
