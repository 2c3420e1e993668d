#include "dialect/arith/eval.h"
#include "dialect/arith/arith.h"
#include "dialect/ub/ub.h"
#include "ir/builtin.h"

/* With the few ops of builtin and ub that can run. */
const Evaluator arith_evaluators[] = {
    {ARITH_SELECT, eval_select},
    {BUILTIN_CAST, eval_cast},
    {UB_POISON, eval_undefined},
    {UB_UNREACHABLE, eval_unreachable},
    {0},
};
