/* Inputs that try an entry's edges without making it undefined as a whole. */
#pragma once

#include "run/run.h"

/* The same for a seed. `safe` are inputs on which the entry is defined, or NULL if none are known.
 * One division by zero spoils a whole launch, so most trials change only a part of them. */
Data trial_inputs(Arena *arena, const Entry *entry, uint64_t seed, const Data *safe);
