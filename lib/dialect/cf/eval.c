#include "dialect/cf/eval.h"
#include "dialect/cf/cf.h"

static bool eval_assert(Machine *m, Op *op) {
  int64_t holds;
  return known_number(m, operand(op, 0), &holds) &&
         (holds || undefined_behavior(m, "assertion failed: {}", prop(op, ASSERT_MESSAGE)->bytes));
}

const Evaluator cf_evaluators[] = {
    {CF_ASSERT, eval_assert},
    {CF_BR, eval_branch},
    {CF_COND_BR, eval_conditional_branch},
    {CF_SWITCH, eval_switch},
    {0},
};
