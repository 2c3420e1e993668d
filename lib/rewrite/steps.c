#include "rewrite/steps.h"

#include "ir/message.h"
#include "rewrite/activity.h"

_Thread_local Activity current_activity;

static bool matches_any(Str name, Str globs) {
  while (globs.len)
    if (str_matches_glob(name, str_split(&globs, ','))) return true;
  return false;
}

bool step_is_enabled(const Steps *steps, Str name) {
  return !matches_any(name, steps->disabled) &&
         (!steps->only.len || matches_any(name, steps->only));
}

Cause cause_of_pattern(const Pattern *pattern) {
  return (Cause){str(pattern->name), pattern->file, pattern->line};
}

Cause cause_of_fold(const Op *op) {
  return (Cause){format_text(op_context(op), "fold-{}", op), op_spec(op)->info->file,
                 op_spec(op)->info->line};
}

void report_step(Steps *steps, StepEvent event) {
  event.pass = steps->pass;
  if (!event.loc) event.loc = event.op->loc;
  if (steps->enclosing && event.verdict == STEP_APPLIED) {
    event.member = (uint32_t)event.number;
    event.number = steps->enclosing;
  }
  if (steps->observe) steps->observe(steps->observer_data, &event);
}

bool take_watched_step(Steps *steps, Cause cause, const Op *op) {
  if (steps_exhausted(steps) || !step_is_enabled(steps, cause.name)) return false;
  report_taken_step(steps);
  steps->taken = (StepEvent){STEP_APPLIED, ++steps->count, .cause = cause, op, .loc = op->loc};
  return true;
}
