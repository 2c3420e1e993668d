/* The folder and the canonicalizers of scf.if. */
#include "dialect/arith/arith.h"
#include "dialect/scf/hooks.h"
#include "quirks/quirks.h"

/* The x of `x xor true`, or NULL. */
static Value *negated(Value *condition) {
  Op *xori = defined_by(condition, ARITH_XORI);
  return xori && is_int_one(constant_of(operand(xori, 1))) ? operand(xori, 0) : NULL;
}

static Value *yielded(Op *op, size_t region, size_t index) {
  return operand(scf_terminator(op, region), index);
}

static bool else_does_nothing(Op *op) {
  return !op_body(op, SCF_ELSE) || holds_only_terminator(op_body(op, SCF_ELSE));
}

bool scf_fold_if(Folder *folder, Op *op) {
  Value *opposite = negated(operand(op, 0));
  if (!opposite || !op_body(op, SCF_ELSE)) return false;
  Block *then_block = op_body(op, SCF_THEN), *else_block = op_body(op, SCF_ELSE);
  set_operand(folder->rw, op, 0, opposite);
  move_block(folder->rw, else_block, op_region(op, SCF_THEN), NULL);
  move_block(folder->rw, then_block, op_region(op, SCF_ELSE), NULL);
  return true;
}

static void replace_yield(Rewriter *rw, Op *yield, Values values) {
  rw->cursor = before_op(yield);
  scf_yield(rw, values);
  erase(rw, yield);
}

/* Lets `block` run after what is in `region`, and adds its yielded values to `values`. */
static void append_branch(Rewriter *rw, Region *region, Block *block, ValueVec *values) {
  Op *first = region->first ? region->first->last : NULL;
  Op *second = block->last;
  if (first)
    inline_block(rw, block, end_of(region->first), (Values){0});
  else
    move_block(rw, block, region, NULL);
  push_values(rw->ctx, values, operands_of(second));
  if (first) erase(rw, first);
}

static bool is_opposite(Value *a, Value *b) { return negated(a) == b || negated(b) == a; }

static bool tests_the_same(const Op *op, Value *condition) {
  return op_is(op, SCF_IF) &&
         (operand(op, 0) == condition || is_opposite(operand(op, 0), condition));
}

/* The scf.ifs to combine, from `first` on: two, or all of a long row. Pair by pair, that would
 * take quadratic time. */
static OpVec row_from(Op *first) {
  enum { LONG_ROW = 32 };
  OpVec row = {0};
  for (Op *op = first; tests_the_same(op, operand(first, 0)); op = next_op(op))
    vec_push(&op_context(op)->scratch, &row, op);
  if (row.len < LONG_ROW) row.len = 2;
  return row;
}

/* Inside a later op of the row, a result is what the branch that runs with it yielded. */
static void forward_results(Rewriter *rw, OpVec row) {
  Map members = {&rw->ctx->scratch};
  for (uint32_t i = 0; i < row.len; i++) map_put(&members, row.data[i], row.data[i]);
  for (uint32_t k = 0; k + 1 < row.len; k++) {
    Op *op = row.data[k];
    for (uint32_t i = 0; i < op->nresults; i++) {
      for (Use *use = first_use(result(op, i)), *next; use; use = next) {
        next = next_use(use);
        Block *branch = op_block(use_user(use));
        while (branch && !map_get(&members, block_owner(branch)))
          branch = block_owner(branch) ? op_block(block_owner(branch)) : NULL;
        if (!branch) continue;
        Op *user = block_owner(branch);
        bool flips = (operand(user, 0) == operand(row.data[0], 0)) !=
                     (operand(op, 0) == operand(row.data[0], 0));
        size_t side = (branch == op_body(user, SCF_ELSE)) != flips;
        set_operand(rw, use_user(use), use_index(use), yielded(op, side, i));
      }
    }
  }
}

static void append_branches(Rewriter *rw, Op *combined, size_t side, OpVec row) {
  Region *region = op_region(combined, side);
  ValueVec values = {0};
  size_t count = region->first != NULL;
  if (count) push_values(rw->ctx, &values, operands_of(region->first->last));
  for (uint32_t i = 1; i < row.len; i++) {
    Block *branch = op_body(row.data[i], side != (operand(row.data[i], 0) != operand(combined, 0)));
    if (branch) append_branch(rw, region, branch, &values);
    count += branch != NULL;
  }
  if (count > 1) replace_yield(rw, region->first->last, AS(Values, values));
}

bool scf_if_combine_adjacent(Rewriter *rw, Op *op, Value *const *in) {
  Op *previous = prev_op(op);
  if (!op_is(previous, SCF_IF)) return decline(rw, "no scf.if comes right before it");
  if (!tests_the_same(op, operand(previous, 0))) return decline(rw, "the conditions are unrelated");
  OpVec row = row_from(previous);
  forward_results(rw, row);
  ValueVec results = {0};
  for (uint32_t i = 0; i < row.len; i++) push_values(rw->ctx, &results, results_of(row.data[i]));
  Op *combined = scf_rebuild(rw, previous,
                             &(OpState){.kind = SCF_IF,
                                        .operands = VALUES(operand(previous, 0)),
                                        .types = types_of(AS(Values, results))});
  for (size_t side = SCF_THEN; side <= SCF_ELSE; side++) append_branches(rw, combined, side, row);
  Value *const *next = results_of(combined).data;
  for (uint32_t i = 0; i < row.len; next += row.data[i++]->nresults)
    replace_all(rw, row.data[i], (Values){next, row.data[i]->nresults});
  return true;
}

static bool is_never_poison(const Value *value, unsigned depth) {
  if (constant_of(value)) return !is_poison(constant_of(value));
  Op *op = defining_op(value);
  if (!op || !depth) return false;
  if (op_dialect(op) == DIALECT_GPU) return has_trait(op, NO_EFFECTS) && !op->noperands;
  bool keeps_defined = op->kind == ARITH_CMPI || op->kind == ARITH_ANDI || op->kind == ARITH_ORI ||
                       op->kind == ARITH_XORI;
  return keeps_defined && is_never_poison(operand(op, 0), depth - 1) &&
         is_never_poison(operand(op, 1), depth - 1);
}

/* Where `outer` is false, `inner` was never tested and may be poison, which an andi passes on. */
static Value *both_hold(Rewriter *rw, Value *outer, Value *inner) {
  enum { SEARCH_DEPTH = 3 };
  if (has_quirk(rw->ctx, QUIRK_FOLD_NESTED_IF) || inner == outer ||
      is_never_poison(inner, SEARCH_DEPTH))
    return build(rw, ARITH_ANDI, outer, inner);
  return build(rw, ARITH_SELECT, outer, inner, arith_bool(rw, false));
}

bool scf_if_combine_nested(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = op_body(op, SCF_THEN)->first;
  if (inner->kind != SCF_IF || next_op(next_op(inner)) || !else_does_nothing(op) ||
      !else_does_nothing(inner))
    return decline(rw, "it holds more than an scf.if without an else");
  Arena *scratch = &rw->ctx->scratch;
  Value **then_values = ARENA_NEW(scratch, Value *, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++) {
    Value *value = then_values[i] = yielded(op, SCF_THEN, i);
    if (defining_op(value) != inner) continue;
    if (yielded(inner, SCF_ELSE, value->index) != yielded(op, SCF_ELSE, i))
      return decline(rw, "the two else branches yield different values");
    then_values[i] = yielded(inner, SCF_THEN, value->index);
  }

  Value *both = both_hold(rw, in[0], operand(inner, 0));
  Op *combined = scf_if(rw, both, result_types(op), op->nresults);
  rw->cursor = before_op(combined);
  Value **results = ARENA_NEW(scratch, Value *, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    results[i] = defining_op(yielded(op, SCF_THEN, i)) == inner
                     ? result(combined, i)
                     : build(rw, ARITH_SELECT, in[0], then_values[i], yielded(op, SCF_ELSE, i));
  inline_block(rw, op_body(inner, SCF_THEN), end_of(op_body(combined, SCF_THEN)), (Values){0});
  replace_yield(rw, scf_terminator(combined, SCF_THEN), (Values){then_values, op->nresults});
  if (op->nresults) {
    rw->cursor = end_of(op_body(combined, SCF_ELSE));
    scf_yield(rw, operands_of(scf_terminator(op, SCF_ELSE)));
  }
  return replace_all(rw, op, (Values){results, op->nresults});
}

/* Searches the value's uses and the op's contents in step, since either may be huge. */
static bool is_used_inside(const Value *value, Op *op) {
  Op *inner = next_in_preorder(op, op);
  for (Use *use = first_use(value); use && inner;
       use = next_use(use), inner = next_in_preorder(inner, op)) {
    if (use_user(use) != op && is_within(use_user(use), op)) return true;
    for (uint32_t i = 0; i < inner->noperands; i++)
      if (operand(inner, i) == value) return true;
  }
  return false;
}

bool scf_if_propagate_condition(Rewriter *rw, Op *op, Value *const *in) {
  Value *condition = in[0], *known[2] = {0};
  if (constant_of(condition) || !is_used_inside(condition, op))
    return decline(rw, "no branch uses the condition");
  for (Use *use = first_use(condition), *next; use; use = next) {
    next = next_use(use);
    for (size_t side = SCF_THEN; side <= SCF_ELSE; side++) {
      if (!region_holds(op_region(op, side), op_block(use_user(use)))) continue;
      if (!known[side]) known[side] = arith_bool(rw, side == SCF_THEN);
      set_operand(rw, use_user(use), use_index(use), known[side]);
    }
  }
  return true;
}

static bool is_computed_inside(Op *op, size_t index) {
  return is_defined_in(yielded(op, SCF_THEN, index), op_region(op, SCF_THEN)) ||
         is_defined_in(yielded(op, SCF_ELSE, index), op_region(op, SCF_ELSE));
}

bool scf_if_to_select(Rewriter *rw, Op *op, Value *const *in) {
  Arena *scratch = &rw->ctx->scratch;
  ValueVec kept[2] = {0};
  for (uint32_t i = 0; i < op->nresults; i++)
    for (size_t side = SCF_THEN; side <= SCF_ELSE && is_computed_inside(op, i); side++)
      vec_push(scratch, &kept[side], yielded(op, side, i));
  if (kept[SCF_THEN].len == op->nresults) return decline(rw, "the branches compute every result");

  Op *rest = scf_rebuild(rw, op,
                         &(OpState){.kind = SCF_IF,
                                    .operands = VALUES(in[0]),
                                    .types = types_of(AS(Values, kept[SCF_THEN]))});
  rw->cursor = before_op(rest);
  Value **results = ARENA_NEW(scratch, Value *, op->nresults);
  for (uint32_t i = 0, next = 0; i < op->nresults; i++) {
    Value *if_true = yielded(rest, SCF_THEN, i), *if_false = yielded(rest, SCF_ELSE, i);
    if (is_computed_inside(rest, i))
      results[i] = result(rest, next++);
    else
      results[i] =
          if_true == if_false ? if_true : build(rw, ARITH_SELECT, in[0], if_true, if_false);
  }
  for (size_t side = SCF_THEN; side <= SCF_ELSE; side++)
    replace_yield(rw, scf_terminator(rest, side), AS(Values, kept[side]));
  return replace_all(rw, op, (Values){results, op->nresults});
}

bool scf_if_drop_empty_else(Rewriter *rw, Op *op, Value *const *in) {
  if (op->nresults || !op_body(op, SCF_ELSE) || !else_does_nothing(op))
    return decline(rw, "it has no empty else branch");
  OpState state = op_state(op);
  Op *shorter = build_from_state(rw, &state);
  move_blocks(rw, op_region(op, SCF_THEN), op_region(shorter, SCF_THEN), NULL);
  return erase(rw, op);
}

bool scf_if_constant(Rewriter *rw, Op *op, Value *const *in) {
  int64_t condition;
  if (!constant_int(in[0], &condition)) return decline(rw, "the condition is not a constant");
  size_t side = condition ? SCF_THEN : SCF_ELSE;
  return op_body(op, side) ? scf_replace_with_region(rw, op, side, (Values){0}) : erase(rw, op);
}

bool scf_if_yields_condition(Rewriter *rw, Op *op, Value *const *in) {
  bool changed = false;
  for (uint32_t i = 0; i < op->nresults; i++) {
    int64_t if_true, if_false;
    if (!first_use(result(op, i)) || !is_bool(result_type(op, i)) ||
        !constant_int(yielded(op, SCF_THEN, i), &if_true) ||
        !constant_int(yielded(op, SCF_ELSE, i), &if_false) || if_true == if_false)
      continue;
    replace_uses(rw, result(op, i),
                 if_true ? in[0] : build(rw, ARITH_XORI, in[0], arith_bool(rw, true)));
    changed = true;
  }
  return changed || decline(rw, "no result is true in one branch and false in the other");
}
