/* Finds the source op whose value goes wrong first, in IR that some other program converted. Ops
 * are paired by their locations. */
#pragma once

#include "debug/semantics.h"

/* Runs both on the inputs that `semantics` found to differ. Answers an op of `source`, and says in
 * `values` what it gave; or answers NULL. */
Op *find_first_difference(Semantics *semantics, Op *source, Op *converted, Buffer *values);
