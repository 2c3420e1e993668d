#pragma once

#include "rewrite/pass.h"

/* Copies into each gpu.launch inside `root` the constants, sizes, comparisons and selections that
 * it uses from outside, where that needs no further value from outside. Always true. */
bool sink_into_launches(PassRun *run, Op *root);
extern const PatternSet launch_sinking;
