/* Turns spv-opt into crashing-opt, whose canonicalizers crash on arith.xori and arith.ori. */
#include "dialect/arith/arith.h"
#include "driver/job.h"
#include "transform/canonicalize.h"

#include <signal.h>

#undef start_job
void start_job(Job *job);

static bool give_up(Rewriter *rw, Op *op, Value *const *in) { return raise(SIGABRT); }

static bool fill_stack(Rewriter *rw, Op *op, Value *const *in) {
  volatile char frame[1024] = {0};
  PatternFunction *volatile again = fill_stack;
  return again(rw, op, in) && frame[0];
}

void start_crashing_job(Job *job) {
  static const Pattern rows[] = {
      PATTERN("give-up", ARITH_XORI, give_up), PATTERN("fill-stack", ARITH_ORI, fill_stack), {0}};
  static const PatternSet set = {rows};
  start_job(job);
  *added_canonicalizers(job->ctx) = &set;
}
