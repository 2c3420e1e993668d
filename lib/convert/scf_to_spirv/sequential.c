/* Parallel loops become nests of scf.for, which one invocation runs in order. */
#include "convert/scf_to_spirv/patterns.h"
#include "dialect/arith/arith.h"
#include "dialect/scf/scf.h"

typedef struct Nest {
  Op *outermost;
  Block *body;
  Values counters, carried;
} Nest;

/* Leaves the cursor in the innermost body, which has no terminator yet. */
static Nest build_nest(Rewriter *rw, const Values bounds[SCF_INITS], Values inits) {
  size_t rank = bounds[SCF_LOWER].len;
  Value **counters = new_values(rw, rank);
  Nest nest = {.counters = {counters, rank}, .carried = inits};
  for (size_t i = 0; i < rank; i++) {
    Op *loop = scf_for(rw, bounds[SCF_LOWER].data[i], bounds[SCF_UPPER].data[i],
                       bounds[SCF_STEP].data[i], nest.carried);
    if (i)
      scf_yield(rw, results_of(loop));
    else
      nest.outermost = loop;
    nest.body = op_body(loop, 0);
    counters[i] = argument(nest.body, 0);
    nest.carried = DROP(Values, arguments_of(nest.body), 1);
    rw->cursor = end_of(nest.body);
  }
  return nest;
}

/* Returns the terminator, for the caller to erase. */
static Op *inline_body(Rewriter *rw, Block *block, Values arguments) {
  Op *terminator = block->last;
  inline_block(rw, block, rw->cursor, arguments);
  return terminator;
}

bool lower_parallel(Rewriter *rw, Op *op, Value *const *in) {
  Values bounds[] = {group_operands(op, SCF_LOWER), group_operands(op, SCF_UPPER),
                     group_operands(op, SCF_STEP)};
  Nest nest = build_nest(rw, bounds, group_operands(op, SCF_INITS));
  Op *reduce = inline_body(rw, op_body(op, 0), nest.counters);
  Value **combined = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++) {
    Op *returned =
        inline_body(rw, op_body(reduce, i), VALUES(nest.carried.data[i], operand(reduce, i)));
    combined[i] = operand(returned, 0);
    erase(rw, returned);
  }
  scf_yield(rw, (Values){combined, op->nresults});
  return erase(rw, reduce) && replace_with_op(rw, op, nest.outermost);
}

static Values forall_bounds(Rewriter *rw, Op *op, unsigned list) {
  MixedList given = mixed_list_of(op, list, list);
  Value **bounds = new_values(rw, given.len);
  for (uint32_t i = 0; i < given.len; i++) bounds[i] = index_value(rw, given.data[i]);
  return (Values){bounds, given.len};
}

bool lower_forall(Rewriter *rw, Op *op, Value *const *in) {
  if (op->nresults) return decline(rw, "it has tensor results");
  if (prop(op, SCF_FORALL_MAPPING))
    return decline(rw, "it is mapped to processors; distribute it first");
  Values bounds[SCF_INITS];
  for (unsigned list = 0; list < SCF_INITS; list++) bounds[list] = forall_bounds(rw, op, list);
  Nest nest = build_nest(rw, bounds, (Values){0});
  erase(rw, inline_body(rw, op_body(op, 0), nest.counters));
  if (nest.body) scf_yield(rw, (Values){0});
  return erase(rw, op);
}

bool inline_execute_region(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_one_block(op_region(op, 0)) || !op_is(op_body(op, 0)->last, SCF_YIELD))
    return decline(rw, "it is not one block that yields");
  Op *yield = inline_body(rw, op_body(op, 0), (Values){0});
  return replace_all(rw, op, operands_of(yield)) && erase(rw, yield);
}
