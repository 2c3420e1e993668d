#pragma once

#include "rewrite/pass.h"
#include "rewrite/user_patterns.h"

/* Runs `function`, which rewrites greedily with users' patterns, as on_isolated_ops does, or on all
 * of `root` at once. False, with an error, if the patterns never settle. */
bool rewrite_until_settled(PassRun *run, Op *root, PassFunction *function, bool at_once,
                           bool *converged);
/* Applies the users' patterns of `stage`, and none of ours. */
bool apply_user_patterns(const PassRun *run, Op *root, UserStage stage);
