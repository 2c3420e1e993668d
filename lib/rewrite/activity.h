/* What this thread is working at, for the report of a tool that crashes. The library only writes
 * it. A signal handler has no context to ask, so it belongs to the thread. */
#pragma once

#include "rewrite/rewriter.h"

typedef struct Activity {
  const char *pass;    /* NULL between passes */
  const char *pattern; /* NULL for the op's folder */
  const Op *op;        /* NULL outside of patterns and folders */
} Activity;

extern _Thread_local Activity current_activity __attribute__((tls_model("initial-exec")));

/* These nest: give back what the first returned. */
static inline Activity begin_activity(const char *pattern, const Op *op) {
  Activity outer = current_activity;
  current_activity = (Activity){outer.pass, pattern, op};
  return outer;
}
static inline void end_activity(Activity outer) { current_activity = outer; }

/* Runs rw->pattern. */
static inline bool apply_pattern(Rewriter *rw, Op *op, Value *const *in) {
  Activity outer = begin_activity(rw->pattern->name, op);
  bool applied = rw->pattern->run(rw, op, in);
  end_activity(outer);
  return applied;
}
