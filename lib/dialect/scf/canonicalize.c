/* The table of scf canonicalizers, their helpers, and the patterns of the ops that have few. */
#include "dialect/cf/cf.h"
#include "dialect/scf/hooks.h"
#include "rewrite/constants.h"

Values scf_inline_body(Rewriter *rw, Block *block, Values arguments) {
  Op *terminator = block->last;
  inline_block(rw, block, rw->cursor, arguments);
  Values values = operands_of(terminator);
  erase(rw, terminator);
  return values;
}

bool scf_replace_with_region(Rewriter *rw, Op *op, size_t region, Values arguments) {
  return replace_all(rw, op, scf_inline_body(rw, op_body(op, region), arguments));
}

Op *scf_rebuild(Rewriter *rw, Op *op, OpState *state) {
  Op *rebuilt = build_from_state(rw, state);
  for (uint32_t i = 0; i < op->nregions; i++)
    move_blocks(rw, op_region(op, i), op_region(rebuilt, i), NULL);
  return rebuilt;
}

static bool select_constant_case(Rewriter *rw, Op *op, Value *const *in) {
  int64_t selector;
  if (!constant_int(in[0], &selector)) return decline(rw, "the selector is not a constant");

  return scf_replace_with_region(rw, op, scf_selected_region(op, selector), (Values){0});
}

static bool inline_one_block(Rewriter *rw, Op *op, Value *const *in) {
  if (prop(op, REGION_NO_INLINE)) return decline(rw, "it is marked no_inline");
  if (!has_one_block(op_region(op, 0)) || !op_is(scf_terminator(op, 0), SCF_YIELD))
    return decline(rw, "the region is not one block that yields");
  return scf_replace_with_region(rw, op, 0, (Values){0});
}

static bool inline_blocks(Rewriter *rw, Op *op, Value *const *in) {
  if (prop(op, REGION_NO_INLINE)) return decline(rw, "it is marked no_inline");
  if (!has_trait(parent_op(op), FUNCTION) && !op_is(parent_op(op), SCF_EXECUTE_REGION))
    return decline(rw, "the enclosing op takes only one block");
  Block *head = op_block(op), *tail = split_block(rw, before_op(op));
  rw->cursor = end_of(head);
  cf_br(rw, (Jump){op_body(op, 0)});
  FOR_EACH_BLOCK (block, op_region(op, 0)) {
    Op *yield = block->last;
    if (yield->kind != SCF_YIELD) continue;
    rw->cursor = before_op(yield);
    cf_br(rw, (Jump){tail, operands_of(yield)});
    erase(rw, yield);
  }
  move_blocks(rw, op_region(op, 0), tail->region, tail);
  for (uint32_t i = 0; i < op->nresults; i++) add_argument(rw, tail, result_type(op, i));
  return replace_all(rw, op, arguments_of(tail));
}

// clang-format off
static const Pattern rows[] = {
    PATTERN("scf-for-trivial", SCF_FOR, scf_for_trivial),
    PATTERN("scf-for-absorb-cast", SCF_FOR, scf_for_absorb_cast),
    PATTERN("scf-for-forward-invariants", SCF_FOR, scf_forward_invariants),
    PATTERN("scf-for-merge-duplicates", SCF_FOR, scf_merge_duplicates),
    PATTERN("scf-for-drop-dead-values", SCF_FOR, scf_drop_dead_values),

    PATTERN("scf-if-combine-adjacent", SCF_IF, scf_if_combine_adjacent),
    PATTERN("scf-if-combine-nested", SCF_IF, scf_if_combine_nested),
    PATTERN("scf-if-propagate-condition", SCF_IF, scf_if_propagate_condition),
    PATTERN("scf-if-to-select", SCF_IF, scf_if_to_select),
    PATTERN("scf-if-drop-empty-else", SCF_IF, scf_if_drop_empty_else),
    PATTERN("scf-if-constant", SCF_IF, scf_if_constant),
    PATTERN("scf-if-yields-condition", SCF_IF, scf_if_yields_condition),
    PATTERN("scf-if-merge-duplicates", SCF_IF, scf_merge_duplicates),
    PATTERN("scf-if-drop-dead-values", SCF_IF, scf_drop_dead_values),

    PATTERN("scf-while-condition-is-true", SCF_WHILE, scf_while_condition_is_true),
    PATTERN("scf-while-known-comparison", SCF_WHILE, scf_while_known_comparison),
    PATTERN("scf-while-align-arguments", SCF_WHILE, scf_while_align_arguments),
    PATTERN("scf-while-sink-if", SCF_WHILE, scf_while_sink_if),
    PATTERN("scf-while-forward-invariants", SCF_WHILE, scf_forward_invariants),
    PATTERN("scf-while-merge-duplicates", SCF_WHILE, scf_merge_duplicates),
    PATTERN("scf-while-drop-dead-values", SCF_WHILE, scf_drop_dead_values),

    PATTERN("scf-index-switch-constant", SCF_INDEX_SWITCH, select_constant_case),
    PATTERN("scf-index-switch-forward-invariants", SCF_INDEX_SWITCH, scf_forward_invariants),
    PATTERN("scf-index-switch-merge-duplicates", SCF_INDEX_SWITCH, scf_merge_duplicates),
    PATTERN("scf-index-switch-drop-dead-values", SCF_INDEX_SWITCH, scf_drop_dead_values),

    PATTERN("scf-execute-region-inline-block", SCF_EXECUTE_REGION, inline_one_block),
    PATTERN("scf-execute-region-inline-blocks", SCF_EXECUTE_REGION, inline_blocks),
    PATTERN("scf-execute-region-forward-invariants", SCF_EXECUTE_REGION, scf_forward_invariants),
    PATTERN("scf-execute-region-merge-duplicates", SCF_EXECUTE_REGION, scf_merge_duplicates),
    PATTERN("scf-execute-region-drop-dead-values", SCF_EXECUTE_REGION, scf_drop_dead_values),

    PATTERN("scf-parallel-trivial-dims", SCF_PARALLEL, scf_parallel_trivial_dims),
    PATTERN("scf-parallel-merge-nested", SCF_PARALLEL, scf_parallel_merge_nested),

    PATTERN("scf-forall-constant-bounds", SCF_FORALL, scf_forall_constant_bounds),
    PATTERN("scf-forall-drop-outputs", SCF_FORALL, scf_forall_drop_outputs),
    PATTERN("scf-forall-trivial-dims", SCF_FORALL, scf_forall_trivial_dims),
    PATTERN("scf-forall-constant-induction", SCF_FORALL, scf_forall_constant_induction),
    {0},
};
// clang-format on

const PatternSet scf_canonicalizers = {rows, scf_canonicalizers_quirks};
