/* The spirv dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator spirv_evaluators[], spirv_conversion_evaluators[], spirv_group_evaluators[],
    spirv_memory_evaluators[], spirv_value_evaluators[];
DescribeType spirv_value_layout;

/* The default value of a specialization constant of any kind. */
bool spirv_spec_constant_slots(Machine *m, Op *constant, const ValueLayout *layout, Slot *slots);
