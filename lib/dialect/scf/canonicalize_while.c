/* The canonicalizers of scf.while. */
#include "dialect/arith/arith.h"
#include "dialect/scf/hooks.h"

static Values forwarded_values(Op *loop) {
  return group_operands(scf_terminator(loop, SCF_BEFORE), 1);
}
static Value *condition_of(Op *loop) { return operand(scf_terminator(loop, SCF_BEFORE), 0); }

bool scf_while_condition_is_true(Rewriter *rw, Op *op, Value *const *in) {
  Values forwarded = forwarded_values(op);
  Value *truth = NULL;
  for (size_t i = 0; i < forwarded.len; i++) {
    Value *received = argument(op_body(op, SCF_AFTER), i);
    if (forwarded.data[i] != condition_of(op) || !first_use(received)) continue;
    if (!truth) truth = arith_bool(rw, true);
    replace_uses(rw, received, truth);
  }
  return truth || decline(rw, "the body does not use the condition");
}

/* `received` stands for operand `side` of `test`, which is known to hold. */
static bool decide_comparisons(Rewriter *rw, Op *test, size_t side, Value *received) {
  IntPredicate known = enum_value(prop(test, CMP_PREDICATE));
  OpVec decided = {0};
  FOR_EACH_USE (use, received) {
    Op *user = use_user(use);
    if (user->kind != ARITH_CMPI || use_index(use) != side ||
        operand(user, !side) != operand(test, !side))
      continue;
    IntPredicate asked = enum_value(prop(user, CMP_PREDICATE));
    if (asked == known || asked == inverse_predicate(known))
      vec_push(&rw->ctx->scratch, &decided, user);
  }
  for (uint32_t i = 0; i < decided.len; i++)
    replace(rw, decided.data[i],
            arith_bool(rw, enum_value(prop(decided.data[i], CMP_PREDICATE)) == known));
  return decided.len;
}

bool scf_while_known_comparison(Rewriter *rw, Op *op, Value *const *in) {
  Op *test = defined_by(condition_of(op), ARITH_CMPI);
  Values forwarded = forwarded_values(op);
  bool changed = false;
  for (size_t i = 0; test && i < forwarded.len; i++)
    for (size_t side = 0; side < 2; side++)
      if (forwarded.data[i] == operand(test, side))
        changed |= decide_comparisons(rw, test, side, argument(op_body(op, SCF_AFTER), i));
  return changed || decline(rw, "the body does not repeat the condition's comparison");
}

/* Whether `values` are all the block's arguments, in another order. */
static bool is_shuffle_of_arguments(Arena *scratch, Values values, const Block *block) {
  if (values.len != block->arguments.len) return false;
  bool *seen = ARENA_NEW(scratch, bool, values.len), is_shuffled = false;
  for (size_t i = 0; i < values.len; i++) {
    const Value *value = values.data[i];
    if (!value->is_argument || defining_block(value) != block || seen[value->index]) return false;
    seen[value->index] = true;
    is_shuffled |= value->index != i;
  }
  return is_shuffled;
}

bool scf_while_align_arguments(Rewriter *rw, Op *op, Value *const *in) {
  Arena *scratch = &rw->ctx->scratch;
  Block *before = op_body(op, SCF_BEFORE);
  Values forwarded = forwarded_values(op);
  if (!is_shuffle_of_arguments(scratch, forwarded, before))
    return decline(rw, "the condition does not forward the arguments in another order");
  will_modify(rw, before->last);
  op_splice_operands(before->last, 1, operand_range(before->last, 1), arguments_of(before));

  Op *aligned = build_op(rw, SCF_WHILE, .operands = operands_of(op), .types = operand_types(op));
  move_block(rw, before, op_region(aligned, SCF_BEFORE), NULL);
  Block *after = create_block(rw, op_region(aligned, SCF_AFTER), NULL, operand_types(op));
  Value **arguments = ARENA_NEW(scratch, Value *, forwarded.len);
  Value **results = ARENA_NEW(scratch, Value *, forwarded.len);
  for (size_t i = 0; i < forwarded.len; i++) {
    arguments[i] = argument(after, forwarded.data[i]->index);
    results[i] = result(aligned, forwarded.data[i]->index);
  }
  inline_block(rw, op_body(op, SCF_AFTER), end_of(after), (Values){arguments, forwarded.len});
  return replace_all(rw, op, (Values){results, forwarded.len});
}

/* Forwards each value of the loop's first region that `branch` uses as a new argument of `after`,
 * and lets `branch` use that. */
static void forward_captures(Rewriter *rw, Block *branch, Op *condition, Block *after) {
  Map forwarded = {&rw->ctx->scratch};
  ValueVec operands = {0};
  push_values(rw->ctx, &operands, operands_of(condition));
  FOR_EACH_OP (outer, branch) {
    for (Op *op = first_in_postorder(outer); op; op = next_in_postorder(op, outer)) {
      for (uint32_t i = 0; i < op->noperands; i++) {
        Value *value = operand(op, i);
        if (defining_block(value) != op_block(condition)) continue;
        if (!map_get(&forwarded, value)) {
          map_put(&forwarded, value, add_argument(rw, after, value->type));
          vec_push(&rw->ctx->scratch, &operands, value);
        }
        set_operand(rw, op, i, map_get(&forwarded, value));
      }
    }
  }
  set_operands(rw, condition, AS(Values, operands));
}

Op *scf_while_sinkable_if(Op *loop) {
  Op *branch = prev_op(scf_terminator(loop, SCF_BEFORE));
  if (!op_is(branch, SCF_IF) || operand(branch, 0) != condition_of(loop)) return NULL;
  return !op_body(branch, SCF_ELSE) || holds_only_terminator(op_body(branch, SCF_ELSE)) ? branch
                                                                                        : NULL;
}

/* An scf.if on the loop's condition, just before the test: its then branch starts the body. */
bool scf_while_sink_if(Rewriter *rw, Op *op, Value *const *in) {
  Op *condition = scf_terminator(op, SCF_BEFORE), *branch = scf_while_sinkable_if(op);
  if (!branch) return decline(rw, "no scf.if with an empty else branch tests the condition last");
  Block *after = op_body(op, SCF_AFTER);
  Values forwarded = forwarded_values(op);
  forward_captures(rw, op_body(branch, SCF_THEN), condition, after);
  for (size_t i = 0; i < forwarded.len; i++)
    if (defining_op(forwarded.data[i]) == branch)
      replace_uses(rw, argument(after, i),
                   operand(scf_terminator(branch, SCF_THEN), forwarded.data[i]->index));

  Op *loop = scf_rebuild(rw, op,
                         &(OpState){.kind = SCF_WHILE,
                                    .operands = operands_of(op),
                                    .types = types_of(arguments_of(after))});
  rw->cursor = start_of(after);
  scf_inline_body(rw, op_body(branch, SCF_THEN), (Values){0});
  replace_all(rw, branch,
              branch->nresults ? operands_of(scf_terminator(branch, SCF_ELSE)) : (Values){0});
  return replace_all(rw, op, (Values){results_of(loop).data, op->nresults});
}
