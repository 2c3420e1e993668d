/* The arith dialect in the interpreter. */
#pragma once

#include "dialect/arith/arith.h"
#include "exec/machine.h"

/* The row of an op of any dialect that has a `scalar` hook and may have fastmath flags. */
#define FLOAT_OP(kind)                                                                             \
  { kind, eval_lanes, arith_lane_with_fastmath }

extern const Evaluator arith_evaluators[];
