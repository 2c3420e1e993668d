#include "dialect/arith/eval.h"
#include "dialect/ub/ub.h"
#include "ir/builtin.h"

/* With the few ops of builtin and ub that can run. */
const Evaluator arith_evaluators[] = {
    {ARITH_SELECT, eval_select},
    FLOAT_OP(ARITH_NEGF),
    FLOAT_OP(ARITH_ADDF),
    FLOAT_OP(ARITH_SUBF),
    FLOAT_OP(ARITH_MULF),
    FLOAT_OP(ARITH_DIVF),
    FLOAT_OP(ARITH_REMF),
    FLOAT_OP(ARITH_MAXIMUMF),
    FLOAT_OP(ARITH_MINIMUMF),
    FLOAT_OP(ARITH_MAXNUMF),
    FLOAT_OP(ARITH_MINNUMF),
    FLOAT_OP(ARITH_EXTF),
    FLOAT_OP(ARITH_TRUNCF),
    FLOAT_OP(ARITH_SCALING_EXTF),
    FLOAT_OP(ARITH_SCALING_TRUNCF),
    FLOAT_OP(ARITH_CMPF),
    {BUILTIN_CAST, eval_cast},
    {UB_POISON, eval_undefined},
    {UB_UNREACHABLE, eval_unreachable},
    {0},
};
