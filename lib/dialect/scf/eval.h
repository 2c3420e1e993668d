/* The scf dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator scf_evaluators[];
