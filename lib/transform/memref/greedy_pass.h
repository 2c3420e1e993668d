#pragma once

#include "rewrite/greedy.h"

static inline bool rewrite_with_defaults(PassRun *run, Op *root) {
  Greedy config = default_greedy(pass_patterns(run));
  rewrite_greedily(run, &config, root);
  return true;
}

/* A `run` function that applies the pass's patterns to each function until nothing changes. */
static inline bool apply_patterns_greedily(PassRun *run, Op *root) {
  pass_patterns(run); /* before the workers copy it */
  return on_isolated_ops(run, root, rewrite_with_defaults);
}
