#include "dialect/func/eval.h"
#include "dialect/func/func.h"
#include "ir/symbol.h"

/* A function value is an index into m->function_values. */
static bool eval_constant(Machine *m, Op *op) {
  Op *function = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  uint32_t index = 0;
  while (index < m->function_values.len && m->function_values.data[index] != function) index++;
  if (index == m->function_values.len) vec_push(&m->arena, &m->function_values, function);
  return give_number(m, op, index);
}

static bool eval_call_indirect(Machine *m, Op *op) {
  int64_t index;
  if (!known_number(m, operand(op, 0), &index)) return false;
  Op *callee = (uint64_t)index < m->function_values.len ? m->function_values.data[index] : NULL;
  if (!callee || function_type(callee) != operand_type(op, 0))
    return undefined_behavior(m, "the callee is not a function of type {}", operand_type(op, 0));
  return call_function(m, op, callee, 1);
}

const Evaluator func_evaluators[] = {
    {FUNC_CALL, eval_call},
    {FUNC_CALL_INDIRECT, eval_call_indirect},
    {FUNC_CONSTANT, eval_constant},
    {FUNC_RETURN, eval_return},
    {0},
};
