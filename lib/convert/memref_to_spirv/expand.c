#include "convert/memref_to_spirv/expand.h"

#include "convert/spirv/lowering.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "quirks/quirks.h"
#include "rewrite/activity.h"

static void apply_first(PassRun *run, Patterns patterns, Op *op, Expansion *expansion) {
  Steps *steps = run->steps;
  bool applied = false;
  report_taken_step(steps);
  for (size_t i = 0; i < patterns.len && !applied && !steps_exhausted(steps); i++) {
    Rewriter rw = {run->ctx,         before_op(op),     op->loc,
                   patterns.data[i], .data = expansion, .wants_reasons = steps->observe != NULL};
    applied = apply_pattern(&rw, op, operands_of(op).data);
    if (!steps->watched) continue;
    Cause cause = cause_of_pattern(patterns.data[i]);
    report_step(steps, applied ? (StepEvent){STEP_APPLIED, ++steps->count, .cause = cause, op}
                               : (StepEvent){STEP_DECLINED, .cause = cause, op, rw.reason});
  }
}

/* Last to first, so that a view of a view goes before the one behind it. Nothing else is folded or
 * moved: the rest converts as it would have. */
static void apply_backward(PassRun *run, const PatternSet *set, OpVec ops, Expansion *expansion) {
  Arena arena = {0};
  PatternIndex *index =
      index_patterns(run->ctx, &arena, (const PatternSet *const[]){set, NULL}, run->steps);
  for (uint32_t i = ops.len; i--;) {
    Op *op = ops.data[i];
    ArenaMark mark = arena_mark(&run->ctx->scratch);
    if (!(op->state & OP_ERASED)) apply_first(run, patterns_for(index, op->kind), op, expansion);
    arena_release(&run->ctx->scratch, mark);
  }
  arena_destroy(&arena);
}

static bool may_expand(const Op *op) {
  if (op->kind == GPU_FUNC) return op_body(op, 0);
  return op_dialect(op) == DIALECT_MEMREF && op->noperands && op->kind != MEMREF_LOAD &&
         op->kind != MEMREF_STORE;
}

void expand_memrefs(PassRun *run, Op *root, Target *target, bool owns_kernels) {
  if (has_quirk(run->ctx, QUIRK_MEMREF_MISSING_OPS)) return;
  OpVec ops = {0};
  FOR_EACH_NESTED_OP (op, root)
    if (op != root && may_expand(op)) vec_push(NULL, &ops, op);
  if (!ops.len) return;
  Expansion expansion = {converter_for(target, type_options(run)), owns_kernels};
  apply_backward(run, &memref_view_folding, ops, &expansion);
  apply_backward(run, &memref_word_storage, ops, &expansion);
  apply_backward(run, &memref_atomic_expansion, ops, &expansion);
  vec_free(&ops);
}

static bool run_pass(PassRun *run, Op *root) {
  expand_memrefs(run, root, target_of(root), false);
  return true;
}

const Pass expand_memrefs_pass = {
    "spirv-expand-memrefs",
    "Rewrite views, copies and atomics into the memref ops that convert to SPIR-V", run_pass,
    .has_steps = true,
    PATTERN_SETS(&memref_view_folding, &memref_word_storage, &memref_atomic_expansion)};
