/* The one gate for all changes that passes make. Each change that survives is a numbered step. */
#pragma once

#include "rewrite/pattern.h"

typedef enum Verdict { STEP_APPLIED, STEP_DECLINED, STEP_ROLLED_BACK } Verdict;

/* What made a change: a pattern, a folder ("fold-" and the op's name) or a part of a pass. */
typedef struct Cause {
  Str name;
  const char *file;
  uint32_t line;
} Cause;
#define CAUSE(name) ((Cause){str(name), __FILE__, __LINE__})

typedef struct StepEvent {
  Verdict verdict;
  uint64_t number;
  uint32_t member; /* from 1 for the later members of a group: step 7.1 */
  const char *pass;
  Cause cause;
  const Op *op; /* may be erased by now; its name and location are readable */
  Str reason;   /* unless it was applied */
  Loc loc;      /* the op's, before the change */
  /* A conversion reports the steps of one root op together. Of the journal's edits, those from
   * `later_edits` on are not yet this step's. */
  const struct Journal *journal;
  uint32_t later_edits;
} StepEvent;

struct Steps {
  uint64_t count, limit;
  /* Set with a limit, a filter or an observer. Otherwise nothing needs to be recorded. */
  bool watched;
  /* Globs on the names of patterns and folders, separated by commas. */
  Str disabled, only;
  void (*observe)(void *data, const StepEvent *event);
  void *observer_data;
  const char *pass;
  /* While a pass runs that is one step as a whole: its number. The changes are its members. */
  uint64_t enclosing;
  StepEvent taken; /* what take_step allowed, until it is reported */
};

#define UNLIMITED_STEPS ((Steps){.limit = UINT64_MAX})

static inline bool steps_exhausted(const Steps *steps) { return steps->count >= steps->limit; }
bool step_is_enabled(const Steps *steps, Str name);
Cause cause_of_pattern(const Pattern *pattern);
/* The name is in scratch memory. */
Cause cause_of_fold(const Op *op);
/* An observer sees each step once its change is made. */
void report_step(Steps *steps, StepEvent event);
/* Drivers call this before they change anything without take_step. */
static inline void report_taken_step(Steps *steps) {
  if (LIKELY(!steps->taken.number)) return;
  StepEvent event = steps->taken;
  steps->taken.number = 0;
  report_step(steps, event);
}

bool take_watched_step(Steps *steps, Cause cause, const Op *op);
/* For a change that is certain: counts it and is true, unless it must not be made. The name is
 * listed in driver/steps.def. */
#define take_step(steps, name, op) (!(steps)->watched || take_watched_step(steps, CAUSE(name), op))
