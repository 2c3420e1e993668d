/* The arith dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator arith_evaluators[];
