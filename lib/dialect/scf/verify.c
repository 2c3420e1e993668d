#include "dialect/scf/flow.h"
#include "dialect/scf/hooks.h"
#include "dialect/shared/mixed_list.h"

static bool verify_edge(Op *op, Sender sender, Receiver receiver) {
  return verify_flow(op, &(Flow){sender.op, sender.first, receiver.region, receiver.values});
}

static bool yields_result_types(Op *op, unsigned region) {
  Op *yield = op_body(op, region) ? op_body(op, region)->last : NULL;
  if (!yield || yield->noperands != op->nresults) return !yield;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (operand_type(yield, i) != result_type(op, i)) return false;
  return true;
}

bool scf_verify_flow(Op *op) {
  if (op->kind == SCF_IF && yields_result_types(op, SCF_THEN) && yields_result_types(op, SCF_ELSE))
    return true;
  Channels channels = scf_channels(op);
  FOR_EACH_CHANNEL(channel, channels)
  for (uint32_t from = 0; from < channel->senders.len; from++)
    for (uint32_t to = 0; to < channel->receiver_count; to++)
      if (!verify_edge(op, channel->senders.data[from], channel->receivers[to])) return false;
  return true;
}

bool scf_verify_for(Op *op) {
  return op->noperands - SCF_INITS == op->nresults ||
         op_error(op, "mismatch in number of loop-carried values and defined values");
}

static bool verify_carried_type(Op *op, uint32_t index, const char *a, const Type *a_type,
                                const char *b, const Type *b_type) {
  return a_type == b_type || op_error(op, "{}-th {} and {}-th {} have different type: {} != {}",
                                      index, a, index, b, a_type, b_type);
}

bool scf_verify_for_body(Op *op) {
  Block *body = op_body(op, 0);
  if (!body->arguments.len)
    return op_error(op, "expected body to have at least 1 argument(s) for the induction variable, "
                        "but got 0");
  Values carried = DROP(Values, body->arguments, 1);
  Op *yield = body->last;
  if (carried.len != op->nresults)
    return op_error(op, "different number of inits and region iter_args: {} != {}", op->nresults,
                    carried.len);
  if (yield->noperands && yield->noperands != carried.len)
    return op_error(op, "different number of region iter_args and yielded values: {} != {}",
                    carried.len, yield->noperands);
  for (uint32_t i = 0; i < yield->noperands; i++) {
    const Type *type = carried.data[i]->type;
    if (!verify_carried_type(op, i, "init", operand_type(op, SCF_INITS + i), "region iter_arg",
                             type) ||
        !verify_carried_type(op, i, "region iter_arg", type, "yielded value",
                             operand_type(yield, i)))
      return false;
  }
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!verify_carried_type(op, i, "region iter_arg", carried.data[i]->type, "loop result",
                             result_type(op, i)))
      return false;
  if (yield->noperands != carried.len) return scf_verify_flow(op);
  return argument(body, 0)->type == operand_type(op, SCF_LOWER) ||
         op_error(op, "expected induction variable to be same type as bounds and step");
}

bool scf_verify_if(Op *op) {
  return !op->nresults || op_body(op, SCF_ELSE) ||
         op_error(op, "must have an else block if defining values");
}

static bool verify_terminator(Op *op, unsigned region, OpKind kind, const char *message) {
  Op *last = scf_terminator(op, region);
  if (op_is(last, kind)) return true;
  op_error(op, "{}", message);
  return last && add_note(op_context(op), last->loc, "terminator here");
}

bool scf_verify_while(Op *op) {
  return verify_terminator(op, SCF_BEFORE, SCF_CONDITION,
                           "expects the 'before' region to terminate with 'scf.condition'") &&
         verify_terminator(op, SCF_AFTER, SCF_YIELD,
                           "expects the 'after' region to terminate with 'scf.yield'");
}

bool scf_verify_execute_region(Op *op) {
  if (!op_body(op, 0)) return op_error(op, "region needs to have at least one block");
  return !op_body(op, 0)->arguments.len || op_error(op, "region cannot have any arguments");
}

/* For variadic regions, which the declaration cannot give a size. */
static bool verify_one_block_each(Op *op, uint32_t first, const char *name) {
  for (uint32_t i = first; i < op->nregions; i++)
    if (!has_one_block(op_region(op, i)))
      return op_error(op, "region #{} ('{}') failed to verify constraint: region with 1 blocks", i,
                      name);
  return true;
}

static Str case_name(Context *ctx, uint32_t region) {
  return region ? format_text(ctx, "case region #{}", region - 1) : str("default region");
}

static bool verify_case(Op *op, uint32_t region) {
  Context *ctx = op_context(op);
  Op *yield = scf_terminator(op, region);
  if (!yield) return op_error(op, "expects a non-empty block");
  if (yield->kind != SCF_YIELD)
    return op_error(op, "expected region to end with scf.yield, but got {}", op_name(yield));
  if (op_body(op, region)->arguments.len)
    return op_error(op, "region #{} should have no arguments", region);
  if (yield->noperands != op->nresults) {
    op_error(op, "expected each region to return {} values, but {} returns {}", op->nresults,
             case_name(ctx, region), yield->noperands);
    return add_note(ctx, yield->loc, "see yield operation here");
  }
  for (uint32_t i = 0; i < op->nresults; i++) {
    if (operand_type(yield, i) == result_type(op, i)) continue;
    op_error(op, "expected result #{} of each region to be {}", i, result_type(op, i));
    return add_note(ctx, yield->loc, "{} returns {} here", case_name(ctx, region),
                    operand_type(yield, i));
  }
  return true;
}

bool scf_verify_index_switch(Op *op) {
  Context *ctx = op_context(op);
  Ints cases = scf_switch_cases(op);
  if (!verify_one_block_each(op, 1, "caseRegions")) return false;
  if (cases.len != op->nregions - 1u)
    return op_error(op, "has {} case regions but {} case values", op->nregions - 1, cases.len);
  Map seen = {&ctx->scratch};
  for (size_t i = 0; i < cases.len; i++) {
    const Attr *value = attr_int(ctx->i64, cases.data[i]);
    if (map_get(&seen, value)) return op_error(op, "has duplicate case value: {}", cases.data[i]);
    map_put(&seen, value, value);
  }
  for (uint32_t i = 0; i < op->nregions; i++)
    if (!verify_case(op, i)) return false;
  return true;
}

static bool verify_parallel_results(Op *op) {
  Op *reduce = scf_terminator(op, 0);
  Range inits = operand_range(op, SCF_INITS);
  if (op->nresults != reduce->nregions)
    return op_error(op, "expects number of results: {} to be the same as number of reductions: {}",
                    op->nresults, reduce->nregions);
  if (op->nresults != inits.len)
    return op_error(op,
                    "expects number of results: {} to be the same as number of initial values: {}",
                    op->nresults, inits.len);
  /* Other counts are for the verifier of scf.reduce to report. */
  for (uint32_t i = 0; reduce->noperands == op->nresults && i < op->nresults; i++) {
    if (operand_type(reduce, i) != result_type(op, i))
      return op_error(reduce,
                      "expects type of {}-th reduction operand: {} to be the same as the {}-th "
                      "result type: {}",
                      i, operand_type(reduce, i), i, result_type(op, i));
    if (!verify_carried_type(op, i, "init", operand_type(op, inits.first + i), "loop result",
                             result_type(op, i)))
      return false;
  }
  return true;
}

bool scf_verify_parallel(Op *op) {
  Values steps = group_operands(op, SCF_STEP);
  Block *body = op_body(op, 0);
  if (!steps.len)
    return op_error(op, "needs at least one tuple element for lowerBound, upperBound and step");
  for (size_t i = 0; i < steps.len; i++) {
    int64_t step = constant_index(steps.data[i]);
    if (step != DYNAMIC && step <= 0) return op_error(op, "constant step operand must be positive");
  }
  if (body->arguments.len != steps.len)
    return op_error(
        op, "expects the same number of induction variables: {} as bound and step values: {}",
        body->arguments.len, steps.len);
  if (operand_range(op, SCF_LOWER).len != steps.len ||
      operand_range(op, SCF_UPPER).len != steps.len)
    return op_error(op, "expects the same number of lower bounds, upper bounds and steps");
  for (size_t i = 0; i < steps.len; i++)
    if (!is_index(argument(body, i)->type))
      return op_error(op, "expects arguments for the induction variable to be of index type");
  return verify_terminator(op, 0, SCF_REDUCE, "expects body to terminate with 'scf.reduce'") &&
         verify_parallel_results(op);
}

bool scf_verify_reduce(Op *op) {
  if (!verify_one_block_each(op, 0, "reductions")) return false;
  if (op->nregions != op->noperands)
    return op_error(op,
                    "expects number of reduction regions: {} to be the same as number of reduction "
                    "operands: {}",
                    op->nregions, op->noperands);
  for (uint32_t i = 0; i < op->nregions; i++) {
    const Type *type = operand_type(op, i);
    if (!types_equal(types_of(arguments_of(op_body(op, i))), TYPES(type, type)))
      return op_error(op, "expected two block arguments with type {} in the {}-th reduction region",
                      type, i);
    if (!op_is(scf_terminator(op, i), SCF_REDUCE_RETURN))
      return op_error(op, "reduction bodies must be terminated with an 'scf.reduce.return' op");
  }
  return true;
}

bool scf_verify_reduce_return(Op *op) {
  if (!op_block(op)->arguments.len) return true;
  const Type *type = argument(op_block(op), 0)->type;
  return operand_type(op, 0) == type ||
         op_error(op, "must have type {} (the type of the reduction inputs)", type);
}

bool scf_verify_forall(Op *op) {
  size_t rank = prop(op, SCF_LOWER)->ints.len;
  Values outputs = group_operands(op, SCF_INITS);
  Block *body = op_body(op, 0);
  if (op->nresults != outputs.len)
    return op_error(op, "produces {} results, but has only {} outputs", op->nresults, outputs.len);
  if (body->arguments.len != rank + outputs.len)
    return op_error(op, "region expects {} arguments", rank);
  for (size_t i = 0; i < rank; i++)
    if (!is_index(argument(body, i)->type))
      return op_error(op, "expects {}-th block argument to be an index", i);
  for (size_t i = 0; i < outputs.len; i++)
    if (argument(body, rank + i)->type != outputs.data[i]->type ||
        result_type(op, i) != outputs.data[i]->type)
      return op_error(op, "type mismatch between {}-th output and corresponding block argument", i);
  const Attr *mapping = prop(op, SCF_FORALL_MAPPING);
  if (mapping && mapping->attrs.len && mapping->attrs.len != rank)
    return op_error(op, "mapping attribute size must match op rank");
  return verify_mixed_list(op, "lower bound", rank, SCF_LOWER, SCF_LOWER) &&
         verify_mixed_list(op, "upper bound", rank, SCF_UPPER, SCF_UPPER) &&
         verify_mixed_list(op, "step", rank, SCF_STEP, SCF_STEP);
}

/* No dialect here has such an op. */
bool scf_verify_in_parallel(Op *op) {
  FOR_EACH_OP (inner, op_body(op, 0))
    if (!str_is(op_name(inner), "tensor.parallel_insert_slice"))
      return op_error(op, "expected only ParallelCombiningOpInterface ops");
  return true;
}
