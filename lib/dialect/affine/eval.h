/* The affine dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator affine_evaluators[];
