#pragma once

#include "rewrite/pass.h"

/* The most dimensions of parallel loops that become loops inside one another. */
enum { MAX_NESTED_DIMENSIONS = 256 };

/* Turns each scf.forall inside `root` into an scf.parallel. One with tensor results is an error. */
bool forall_to_parallel(PassRun *run, Op *root);
extern const PatternSet forall_patterns;
