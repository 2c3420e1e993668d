/* The cf dialect in the interpreter. */
#pragma once

#include "exec/machine.h"

extern const Evaluator cf_evaluators[];
