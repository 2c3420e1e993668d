/* The func dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator func_evaluators[];
