/* Each dialect's table for the interpreter. The ops of index, math and complex need none. */
#pragma once

#include "exec/machine.h"

extern const Evaluator affine_evaluators[], arith_evaluators[], cf_evaluators[], func_evaluators[],
    gpu_evaluators[], memref_evaluators[], scf_evaluators[], spirv_evaluators[],
    spirv_group_evaluators[], spirv_memory_evaluators[], spirv_value_evaluators[],
    tensor_evaluators[], vector_evaluators[], vector_memory_evaluators[];

DescribeType gpu_form, spirv_form;

/* The sizes of a gpu.launch or gpu.launch_func. */
bool gpu_read_grid(Machine *m, Op *launch, Grid *grid);
/* For a gpu.func or gpu.launch that m->self has just entered. */
bool gpu_allocate_attributions(Machine *m, Op *op);
/* The default value of a specialization constant of any kind. */
bool spirv_spec_constant_cells(Machine *m, Op *constant, const Form *form, Cell *cells);
/* The mask of the vector.mask that holds `op`, or NULL. */
const Cell *vector_enclosing_mask(Machine *m, Op *op);
