#pragma once

#include "rewrite/pass.h"

/* Turns each scf.forall inside `root` into an scf.parallel. One with tensor results is an error. */
bool forall_to_parallel(PassRun *run, Op *root);
/* For one op. The new loop, if there is one, ends up right before the cursor. */
PatternFunction rewrite_forall;
extern const PatternSet forall_patterns;
