/* The formulas of the dialects' own `scalar` hooks. No Dialect points to them, so that only the
 * prover links them. */
#pragma once

#include "exec/formula.h"

extern const Formula arith_formulas[], index_formulas[], math_formulas[], spirv_formulas[];
