/* The gpu dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator gpu_evaluators[];
DescribeType gpu_value_layout;

/* The sizes of a gpu.launch or gpu.launch_func. */
bool gpu_read_grid(Machine *m, Op *launch, Grid *grid);
/* For a gpu.func or gpu.launch that m->self has just entered. */
bool gpu_allocate_attributions(Machine *m, Op *op);
