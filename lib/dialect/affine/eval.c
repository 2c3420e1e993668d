#include "dialect/affine/eval.h"
#include "dialect/affine/affine_ops.h"
#include "ir/affine.h"

static bool eval_map(Machine *m, Op *op) {
  int64_t *inputs;
  Ints results;
  if (!known_numbers(m, op, (Range){0, op->noperands}, &inputs)) return false;
  if (!affine_apply(prop(op, AFFINE_OP_MAP), (Ints){inputs, op->noperands}, &results) ||
      !results.len)
    return give_undefined(m, op, "the map has no value here");
  int64_t value = results.data[0];
  for (size_t i = 1; i < results.len; i++)
    value = op->kind == AFFINE_MIN ? MIN(value, results.data[i]) : MAX(value, results.data[i]);
  return give_number(m, op, value);
}

const Evaluator affine_evaluators[] = {
    {AFFINE_APPLY, eval_map}, {AFFINE_MIN, eval_map}, {AFFINE_MAX, eval_map}, {0}};
