/* The tensor dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator tensor_evaluators[];
