/* Branches, calls and structured control flow. */
#include "prove/encoder.h"

#include "dialect/cf/cf.h"
#include "dialect/gpu/gpu.h"
#include "dialect/scf/scf.h"
#include "dialect/spirv/spirv.h"
#include "ir/dense.h"
#include "ir/symbol.h"

static Term *always(const Encoder *e) { return term_bool(e->terms, true); }

static Term *known_condition(Encoder *e, const Value *value) {
  Term *is_poison = term_and(e->path.guard, is_undefined(symbolic_of(e, value)->slots[0]));
  e->branches_on_poison = term_or(e->branches_on_poison, is_poison);
  return known_bits(e, value);
}

/* Gives `to` the operands from `first` on, all at once, and goes on at `next`. */
static bool pass_values(Encoder *e, Op *op, uint32_t first, Values to, Op *next) {
  SymbolicValue **given = ARENA_NEW(&e->ctx->scratch, SymbolicValue *, to.len);
  if (first + to.len > op->noperands) return cannot_encode_op(e);
  for (size_t i = 0; i < to.len; i++) {
    given[i] = symbolic_of(e, operand(op, first + i));
    if (operand_type(op, first + i) != to.data[i]->type) return cannot_encode_op(e);
  }
  for (size_t i = 0; i < to.len; i++) set_symbolic(e, to.data[i], given[i]);
  e->path.next = next;
  return true;
}

static bool take_edge(Encoder *e, Op *op, unsigned index) {
  Block *target = successor(op, index);
  return pass_values(e, op, target->arguments.len ? successor_operand_range(op, index).first : 0,
                     arguments_of(target), target->first);
}

static bool enter_region(Encoder *e, Op *op, unsigned index) {
  e->path.next = op_body(op, index) ? op_body(op, index)->first : next_op(op);
  return true;
}

/* From a terminator, whose operands from `first` on are the results. */
static bool leave_parent(Encoder *e, Op *op, unsigned first) {
  Op *parent = parent_op(op);
  return pass_values(e, op, first, results_of(parent), next_op(parent));
}

static bool encode_enter(Encoder *e, Op *op) { return enter_region(e, op, 0); }
static bool encode_leave(Encoder *e, Op *op) { return leave_parent(e, op, 0); }

static bool encode_branch(Encoder *e, Op *op) {
  if (op->nsuccessors == 1 && op->kind != CF_SWITCH && op->kind != SPIRV_SWITCH)
    return take_edge(e, op, 0);
  Term *selector = known_condition(e, operand(op, 0));
  if (op->kind != CF_SWITCH && op->kind != SPIRV_SWITCH)
    return jump_if(e, selector, take_edge, 0) && jump_if(e, always(e), take_edge, 1);
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    Term *label = term_constant(e->terms, dense_big(prop(op, SWITCH_CASE_VALUES), i - 1));
    if (label->width != selector->width) return cannot_encode_op(e);
    if (!jump_if(e, term_eq(selector, label), take_edge, i)) return false;
  }
  return jump_if(e, always(e), take_edge, 0);
}

static bool encode_unreachable(Encoder *e, Op *op) {
  undefined_when(e, always(e));
  e->path.guard = term_bool(e->terms, false);
  return true;
}

static bool encode_assumption(Encoder *e, Op *op) {
  undefined_when(e, term_not(known_bits(e, operand(op, 0))));
  return true;
}

bool encode_call_of(Encoder *e, Op *callee) {
  Op *call = e->op;
  if (!callee || !op_body(callee, 0))
    return cannot_encode(e, "'{}' calls a function without a body", call);
  SymbolicValues arguments = {0}, results;
  for (uint32_t i = 0; i < call->noperands; i++)
    vec_push(&e->terms->arena, &arguments, operand_value(e, i));
  if (!encode_function(e, callee, arguments, &results)) return false;
  for (uint32_t i = 0; i < results.len; i++) set_symbolic(e, result(call, i), results.data[i]);
  return true;
}

static bool encode_call(Encoder *e, Op *op) {
  return encode_call_of(e, lookup_symbol(op, prop(op, CALLEE)));
}

/* ---- scf ---- */

static bool encode_if(Encoder *e, Op *op) {
  return jump_if(e, known_condition(e, operand(op, 0)), enter_region, SCF_THEN) &&
         jump_if(e, always(e), enter_region, SCF_ELSE);
}

static bool encode_index_switch(Encoder *e, Op *op) {
  Term *selector = term_resize(known_condition(e, operand(op, 0)), 64, true);
  Ints cases = scf_switch_cases(op);
  for (unsigned i = 0; i < cases.len; i++)
    if (!jump_if(e, term_is(selector, cases.data[i]), enter_region, 1 + i)) return false;
  return jump_if(e, always(e), enter_region, SCF_DEFAULT);
}

/* `from` is the loop or its yield. */
static bool go_around(Encoder *e, Op *from, unsigned goes_on) {
  Op *loop = from->kind == SCF_FOR ? from : parent_op(from);
  Block *body = op_body(loop, 0);
  uint32_t first = from == loop ? SCF_INITS : 0;
  return goes_on ? pass_values(e, from, first, DROP(Values, body->arguments, 1), body->first)
                 : pass_values(e, from, first, results_of(loop), next_op(loop));
}

static Term *bits_of(const Encoder *e, const Value *value) {
  return symbolic_of(e, value)->slots[0].bits;
}

/* The yield may hand on the induction variable, so that changes after the paths have their values.
 */
static bool start_trip(Encoder *e, Op *from, unsigned unused) {
  Op *loop = from->kind == SCF_FOR ? from : parent_op(from);
  Value *variable = argument(op_body(loop, 0), 0);
  SymbolicValue *induction = new_value(e->terms, symbolic_of(e, operand(loop, SCF_LOWER))->layout);
  induction->slots[0] = defined_as(
      from == loop ? bits_of(e, operand(loop, SCF_LOWER))
                   : term_add(bits_of(e, variable), bits_of(e, operand(loop, SCF_STEP))));
  if (!go_around(e, from, true)) return false;
  set_symbolic(e, variable, induction);
  return true;
}

static bool continue_for(Encoder *e, Op *loop, Term *induction) {
  Term *is_below =
      term_less(induction, bits_of(e, operand(loop, SCF_UPPER)), !scf_for_is_unsigned(loop));
  return jump_if(e, term_not(is_below), go_around, false) && jump_if(e, always(e), start_trip, 0);
}

static bool encode_for(Encoder *e, Op *op) {
  Term *lower = known_condition(e, operand(op, SCF_LOWER));
  known_condition(e, operand(op, SCF_UPPER));
  Term *step = known_condition(e, operand(op, SCF_STEP));
  undefined_when(e, term_not(term_less(term_like(step, 0), step, !scf_for_is_unsigned(op))));
  return continue_for(e, op, lower);
}

static bool encode_while(Encoder *e, Op *op) {
  Block *before = op_body(op->kind == SCF_WHILE ? op : parent_op(op), SCF_BEFORE);
  return pass_values(e, op, 0, arguments_of(before), before->first);
}

static bool enter_after(Encoder *e, Op *op, unsigned unused) {
  Block *after = op_body(parent_op(op), SCF_AFTER);
  return pass_values(e, op, 1, arguments_of(after), after->first);
}

static bool encode_condition(Encoder *e, Op *op) {
  return jump_if(e, term_not(known_condition(e, operand(op, 0))), leave_parent, 1) &&
         jump_if(e, always(e), enter_after, 0);
}

static bool encode_yield(Encoder *e, Op *op) {
  Op *loop = parent_op(op);
  if (loop->kind == SCF_WHILE) return encode_while(e, op);
  if (loop->kind != SCF_FOR) return encode_leave(e, op);
  Term *induction = bits_of(e, argument(op_body(loop, 0), 0)),
       *step = bits_of(e, operand(loop, SCF_STEP));
  undefined_when(e, overflows(TERM_ADD, induction, step, !scf_for_is_unsigned(loop)));
  return continue_for(e, loop, term_add(induction, step));
}

/* ---- The invocation ---- */

bool identity_term(Encoder *e, Identity which, unsigned i, Term **number) {
  const SymbolicInvocation *self = e->invocation;
  if (!self) return cannot_encode(e, "'{}' asks about the grid outside a kernel", e->op);
  Term *const *id = self->local_id, *const *size = self->size;
  switch (which) {
  case LOCAL_ID: *number = id[i]; break;
  case GROUP_ID: *number = self->group_id[i]; break;
  case GLOBAL_ID: *number = term_add(term_mul(self->group_id[i], size[i]), id[i]); break;
  case GROUP_SIZE: *number = size[i]; break;
  case GROUP_COUNT: *number = self->groups[i]; break;
  case GLOBAL_SIZE: *number = term_mul(self->groups[i], size[i]); break;
  case LOCAL_INDEX:
    *number = term_add(term_mul(term_add(term_mul(id[2], size[1]), id[1]), size[0]), id[0]);
    break;
  default: return cannot_encode(e, "there is no formula for subgroups");
  }
  return true;
}

static bool encode_identity(Encoder *e, Op *op) {
  Identity which = ROW_ARGUMENT(e->row, Identity);
  Term *number;
  if (!identity_term(e, which, enum_value(prop(op, ID_DIMENSION)), &number)) return false;
  const Attr *bound = op_attr(op, "upper_bound");
  bool is_size = which == GROUP_SIZE || which == GROUP_COUNT;
  if (bound)
    undefined_when(e, is_size ? term_ult(term_like(number, bound->value), number)
                              : term_not(term_ult(number, term_like(number, bound->value))));
  return give_term(e, number);
}

static bool encode_barrier(Encoder *e, Op *op) {
  for (size_t i = 0; i < 3; i++)
    if (!e->invocation || e->invocation->size[i] != term_number(e->terms, 64, 1))
      return cannot_encode(e, "'{}' lets invocations work together, and a proof follows only one",
                           op);
  return true;
}

const Encoding control_encodings[] = {
    {.instead_of = eval_enter, .encode = encode_enter},
    {.instead_of = eval_leave, .encode = encode_leave},
    {.instead_of = eval_call, .encode = encode_call},
    {.instead_of = eval_return, .encode = encode_return},
    {.instead_of = eval_unreachable, .encode = encode_unreachable},
    {CF_BR, encode_branch},
    {CF_COND_BR, encode_branch},
    {CF_SWITCH, encode_branch},
    {SPIRV_BRANCH, encode_branch},
    {SPIRV_BRANCH_CONDITIONAL, encode_branch},
    {SPIRV_SWITCH, encode_branch},
    {CF_ASSERT, encode_assumption},
    {SPIRV_KHR_ASSUME_TRUE, encode_assumption},
    {SCF_IF, encode_if},
    {SCF_INDEX_SWITCH, encode_index_switch},
    {SCF_FOR, encode_for},
    {SCF_WHILE, encode_while},
    {SCF_CONDITION, encode_condition},
    {SCF_YIELD, encode_yield},
    {GPU_THREAD_ID, encode_identity},
    {GPU_BLOCK_ID, encode_identity},
    {GPU_GLOBAL_ID, encode_identity},
    {GPU_BLOCK_DIM, encode_identity},
    {GPU_GRID_DIM, encode_identity},
    {GPU_BARRIER, encode_barrier},
    {SPIRV_CONTROL_BARRIER, encode_barrier},
    {0},
};
