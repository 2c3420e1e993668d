#include "transform/user_patterns.h"

#include "rewrite/greedy.h"

bool rewrite_until_settled(PassRun *run, Op *root, PassFunction *function, bool at_once,
                           bool *converged) {
  UserPatterns *users = run->ctx->user_patterns;
  uint32_t diagnostics = run->ctx->diagnostics.len;
  *converged = at_once ? function(run, root) : on_isolated_ops(run, root, function);
  if (!users || !users->never_settle) return true;
  users->never_settle = false;
  /* Workers report nothing, so one thread meets the fault again. */
  return run->ctx->diagnostics.len == diagnostics && !at_once &&
         rewrite_until_settled(run, root, function, true, converged);
}

static bool rewrite_by_users(PassRun *run, Op *op) {
  Greedy config = {run->index,
                   .top_down = true,
                   .max_rounds = 10,
                   .max_rewrites = -1,
                   .user_stage = *(const UserStage *)run->cache,
                   .users_only = true};
  return rewrite_greedily(run, &config, op);
}

bool apply_user_patterns(const PassRun *run, Op *root, UserStage stage) {
  if (!run->ctx->user_patterns) return true;
  PassRun own = *run;
  own.cache = &stage;
  own.index = index_patterns(run->ctx, &run->ctx->arena, NULL, run->steps);
  return rewrite_until_settled(&own, root, rewrite_by_users, false, &(bool){0});
}

static bool run_pass(PassRun *run, Op *root) {
  if (run->ctx->user_patterns) return apply_user_patterns(run, root, IN_OWN_PASS);
  return error_at(run->ctx, root->loc, "there are no patterns to apply; give --load-patterns=FILE");
}

const Pass apply_patterns_pass = {"apply-patterns",
                                  "Apply the patterns of --load-patterns, and no others", run_pass,
                                  .has_steps = true, .allows_cycles = true};
