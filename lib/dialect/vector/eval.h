/* The vector dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator vector_evaluators[], vector_memory_evaluators[];

/* The mask of the vector.mask that holds `op`, or NULL. */
const Slot *vector_enclosing_mask(Machine *m, Op *op);
