/* The memref dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator memref_evaluators[];

bool memref_is_in_workgroup(const Type *type);
