/* An atomic of the source acquires and releases, which costs two fences. An invocation can rely on
 * that order only if it learns, from what an atomic returns, that another came before. */
#pragma once

#include "rewrite/pass.h"

/* Whether a gpu.module has atomics, and uses the result of none. */
bool ignores_atomic_results(Op *module);
/* For the spirv.module that such a one became. */
void relax_atomics(PassRun *run, Op *module);
