/* What the files of the scf dialect share. */
#pragma once

#include "dialect/scf/scf.h"
#include "dialect/shared/mixed_list.h"

extern const SyntaxHook scf_syntax_hooks[];

bool scf_verify_flow(Op *op);
bool scf_verify_for(Op *op);
bool scf_verify_for_body(Op *op);
bool scf_verify_if(Op *op);
bool scf_verify_while(Op *op);
bool scf_verify_execute_region(Op *op);
bool scf_verify_index_switch(Op *op);
bool scf_verify_parallel(Op *op);
bool scf_verify_reduce(Op *op);
bool scf_verify_reduce_return(Op *op);
bool scf_verify_forall(Op *op);
bool scf_verify_in_parallel(Op *op);

bool scf_fold_if(Folder *folder, Op *op);

/* ---- For canonicalizers ---- */

extern const PatternSet scf_canonicalizers;

PatternFunction scf_forward_invariants, scf_merge_duplicates, scf_drop_dead_values;
PatternFunction scf_if_combine_adjacent, scf_if_combine_nested, scf_if_propagate_condition,
    scf_if_to_select, scf_if_drop_empty_else, scf_if_constant, scf_if_yields_condition;
PatternFunction scf_while_condition_is_true, scf_while_known_comparison, scf_while_align_arguments,
    scf_while_sink_if;
PatternFunction scf_for_trivial, scf_for_absorb_cast, scf_parallel_trivial_dims,
    scf_parallel_merge_nested, scf_forall_constant_bounds, scf_forall_drop_outputs,
    scf_forall_trivial_dims, scf_forall_constant_induction;

/* What MLIR 22 does instead of these. */
extern const QuirkPattern scf_canonicalizers_quirks[];

static inline bool holds_only_terminator(const Block *block) { return block->first == block->last; }
static inline bool is_defined_in(const Value *value, const Region *region) {
  return defining_block(value)->region == region;
}
/* The scf.if that scf_while_sink_if would move, or NULL. */
Op *scf_while_sinkable_if(Op *loop);
/* Moves the block's ops before the cursor, and returns the operands of its terminator. */
Values scf_inline_body(Rewriter *rw, Block *block, Values arguments);
bool scf_replace_with_region(Rewriter *rw, Op *op, size_t region, Values arguments);
/* Builds `state`, which started as that of `op`, and gives it the regions of `op`. */
Op *scf_rebuild(Rewriter *rw, Op *op, OpState *state);
