/* The memref dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator memref_evaluators[];
