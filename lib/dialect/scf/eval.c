/* A loop keeps all its state in its block's arguments and its results. */
#include "dialect/scf/eval.h"
#include "dialect/scf/scf.h"

static BigInt value_bits(Machine *m, const Value *value) {
  return read_lane(&m->ctx->scratch, value_layout(m, value), slots_of(m, value));
}

static bool is_below_bound(Machine *m, Op *loop, BigInt induction) {
  BigInt upper = value_bits(m, operand(loop, SCF_UPPER));
  return (scf_for_is_unsigned(loop) ? big_compare_unsigned : big_compare_signed)(induction, upper) <
         0;
}

/* The operands of `from`, from `first` on, go round again or become the results. */
static bool continue_for(Machine *m, Op *loop, BigInt induction, Op *from, uint32_t first) {
  Block *body = op_body(loop, 0);
  if (!is_below_bound(m, loop, induction)) {
    pass_operands(m, from, first, results_of(loop));
    m->self->next = next_op(loop);
    return true;
  }
  pass_operands(m, from, first, DROP(Values, body->arguments, 1));
  write_lane(value_layout(m, argument(body, 0)), induction, slots_of(m, argument(body, 0)));
  return go_to(m, body);
}

static bool eval_for(Machine *m, Op *op) {
  int64_t *bounds;
  if (!known_numbers(m, op, (Range){0, SCF_INITS}, &bounds)) return false;
  BigInt step = value_bits(m, operand(op, SCF_STEP));
  if (big_is_zero(step) || (big_is_negative(step) && !scf_for_is_unsigned(op)))
    return undefined_behavior(m, "the loop's step is not positive");
  *trips_of(m, op) = 0;
  return continue_for(m, op, value_bits(m, operand(op, SCF_LOWER)), op, SCF_INITS);
}

static bool leap_to_last_trip(Machine *m, Op *loop) {
  Block *body = op_body(loop, 0);
  int64_t at, *bounds;
  if (!known_number(m, argument(body, 0), &at) ||
      !known_numbers(m, loop, (Range){0, SCF_INITS}, &bounds))
    return false;
  if (scf_for_is_unsigned(loop) && (at < 0 || bounds[SCF_UPPER] < 0 || bounds[SCF_STEP] < 0))
    return unsupported(m, "cannot find the loop's last trip");
  at = next_induction(m, at, bounds[SCF_UPPER], bounds[SCF_STEP]);
  forget_values(m, arguments_of(body));
  forget_values(m, results_of(loop));
  write_number(m, argument(body, 0), at);
  m->self->next = at < bounds[SCF_UPPER] ? body->first : next_op(loop);
  return true;
}

static bool next_trip(Machine *m, Op *loop, Op *yield) {
  Arena *scratch = &m->ctx->scratch;
  BigInt induction = value_bits(m, argument(op_body(loop, 0), 0)),
         step = value_bits(m, operand(loop, SCF_STEP));
  if ((scf_for_is_unsigned(loop) ? big_uadd_overflows : big_sadd_overflows)(scratch, induction,
                                                                            step))
    return undefined_behavior(m, "the induction variable overflows");
  return continue_for(m, loop, big_add(scratch, induction, step), yield, 0);
}

static bool eval_yield(Machine *m, Op *op) {
  Op *parent = parent_op(op);
  if (parent->kind != SCF_FOR && parent->kind != SCF_WHILE) return eval_leave(m, op);
  ++*trips_of(m, parent);
  if (parent->kind == SCF_FOR)
    return m->ignores_data ? leap_to_last_trip(m, parent) : next_trip(m, parent, op);
  pass_operands(m, op, 0, arguments_of(op_body(parent, SCF_BEFORE)));
  return go_to(m, op_body(parent, SCF_BEFORE));
}

static bool eval_if(Machine *m, Op *op) {
  int64_t condition;
  if (!known_number(m, operand(op, 0), &condition)) return false;
  Block *branch = op_body(op, condition ? SCF_THEN : SCF_ELSE);
  return !branch || go_to(m, branch);
}

static bool eval_while(Machine *m, Op *op) {
  pass_operands(m, op, 0, arguments_of(op_body(op, SCF_BEFORE)));
  return eval_enter(m, op);
}

static bool eval_condition(Machine *m, Op *op) {
  Op *loop = parent_op(op);
  int64_t condition;
  if (!known_number(m, operand(op, 0), &condition)) return false;
  pass_operands(m, op, 1, condition ? arguments_of(op_body(loop, SCF_AFTER)) : results_of(loop));
  m->self->next = condition ? op_body(loop, SCF_AFTER)->first : next_op(loop);
  return true;
}

static bool eval_index_switch(Machine *m, Op *op) {
  int64_t selector;
  if (!known_number(m, operand(op, 0), &selector)) return false;

  return go_to(m, op_body(op, scf_selected_region(op, selector)));
}

/* The bounds of an scf.parallel or scf.forall, indexed by SCF_LOWER, SCF_UPPER and SCF_STEP. */
typedef struct IterationSpace {
  int64_t *bounds[3];
  size_t rank;
} IterationSpace;

static bool read_space(Machine *m, Op *loop, IterationSpace *space) {
  bool is_mixed = loop->kind == SCF_FORALL;
  space->rank = is_mixed ? prop(loop, SCF_LOWER)->ints.len : operand_range(loop, SCF_LOWER).len;
  for (unsigned i = 0; i < SCF_INITS; i++)
    if (is_mixed ? !known_mixed_numbers(m, loop, i, prop(loop, i)->ints, &space->bounds[i])
                 : !known_numbers(m, loop, operand_range(loop, i), &space->bounds[i]))
      return false;
  return true;
}

/* The iterations run one after another, the last dimension fastest. */
static bool eval_parallel(Machine *m, Op *op) {
  IterationSpace space;
  if (!read_space(m, op, &space)) return false;
  Values arguments = arguments_of(op_body(op, 0));
  pass_operands(m, op, operand_range(op, SCF_INITS).first, results_of(op));
  pass_operands(m, op, operand_range(op, SCF_INITS).first, DROP(Values, arguments, space.rank));
  bool is_empty = false;
  for (size_t i = 0; i < space.rank; i++) {
    if (space.bounds[SCF_STEP][i] <= 0)
      return undefined_behavior(m, "the loop's step is not positive");
    is_empty |= space.bounds[SCF_LOWER][i] >= space.bounds[SCF_UPPER][i];
    write_number(m, arguments.data[i], space.bounds[SCF_LOWER][i]);
  }
  return is_empty || eval_enter(m, op);
}

static bool next_point(Machine *m, Op *terminator) {
  Op *loop = parent_op(terminator);
  IterationSpace space;
  if (!read_space(m, loop, &space)) return false;
  ++*trips_of(m, loop);
  for (size_t i = space.rank; i--;) {
    Value *induction = argument(op_block(terminator), i);
    int64_t upper = space.bounds[SCF_UPPER][i];
    int64_t at = next_induction(m, big_to_signed(value_bits(m, induction)), upper,
                                space.bounds[SCF_STEP][i]);
    bool goes_on = at < upper;
    write_number(m, induction, goes_on ? at : space.bounds[SCF_LOWER][i]);
    if (goes_on) return go_to(m, op_block(terminator));
  }
  if (m->ignores_data) forget_values(m, results_of(loop));
  m->self->next = next_op(loop);
  return true;
}

static bool eval_in_parallel(Machine *m, Op *op) {
  Op *insertion = op_body(op, 0)->first;
  return insertion ? unsupported(m, "cannot run '{}'", insertion) : next_point(m, op);
}

static bool eval_reduce(Machine *m, Op *op) {
  Op *loop = parent_op(op);
  for (uint32_t i = 0; i < op->noperands; i++) {
    uint64_t size = input_layout(m, op, i)->slots;
    copy_slots(slots_of(m, argument(op_body(op, i), 0)), output(m, loop, i), size);
    copy_slots(slots_of(m, argument(op_body(op, i), 1)), input(m, op, i), size);
    Op *last = run_region(m, op_region(op, i));
    if (!last) return false;
    copy_slots(output(m, loop, i), input(m, last, 0), size);
  }
  return next_point(m, op);
}

const Evaluator scf_evaluators[] = {
    {SCF_FOR, eval_for},
    {SCF_IF, eval_if},
    {SCF_WHILE, eval_while},
    {SCF_CONDITION, eval_condition},
    {SCF_YIELD, eval_yield},
    {SCF_EXECUTE_REGION, eval_enter},
    {SCF_INDEX_SWITCH, eval_index_switch},
    {SCF_PARALLEL, eval_parallel},
    {SCF_REDUCE, eval_reduce},
    {SCF_FORALL, eval_parallel},
    {SCF_IN_PARALLEL, eval_in_parallel},
    {0},
};
