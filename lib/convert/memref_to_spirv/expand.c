#include "convert/memref_to_spirv/expand.h"

#include "convert/memref_to_spirv/descriptor.h"
#include "convert/spirv/lowering.h"
#include "dialect/gpu/gpu.h"
#include "ir/effects.h"
#include "quirks/quirks.h"
#include "rewrite/activity.h"
#include "transform/vector/unroll.h"

/* Tries one set of patterns once on each op. Nothing else is folded or moved, so that the rest
 * converts as it would have. */
typedef struct Applier {
  Steps *steps;
  PatternIndex *patterns;
  Rewriter rw;
} Applier;

static Applier applier_for(const PatternSet *set, Steps *steps, Rewriter rw, Arena *arena) {
  rw.wants_reasons = steps->observe != NULL;
  return (Applier){
      steps, index_patterns(rw.ctx, arena, (const PatternSet *const[]){set, NULL}, steps), rw};
}

static void apply_first(const Applier *applier, Op *op) {
  if (op->state & OP_ERASED) return;
  Steps *steps = applier->steps;
  Patterns patterns = patterns_for(applier->patterns, op->kind);
  ArenaMark mark = arena_mark(&applier->rw.ctx->scratch);
  bool applied = false;
  report_taken_step(steps);
  for (size_t i = 0; i < patterns.len && !applied && !steps_exhausted(steps); i++) {
    Rewriter rw = applier->rw;
    rw.cursor = before_op(op);
    rw.loc = op->loc;
    rw.pattern = patterns.data[i];
    applied = apply_pattern(&rw, op, operands_of(op).data);
    if (!steps->watched) continue;
    Cause cause = cause_of_pattern(patterns.data[i]);
    report_step(steps, applied ? (StepEvent){STEP_APPLIED, ++steps->count, .cause = cause, op}
                               : (StepEvent){STEP_DECLINED, .cause = cause, op, rw.reason});
  }
  arena_release(&applier->rw.ctx->scratch, mark);
}

static bool has_dynamic_layout(const Op *kernel) {
  Types inputs = function_inputs(function_type(kernel));
  for (size_t i = 0; i < inputs.len; i++)
    if (is_memref(inputs.data[i]) && !has_static_layout(inputs.data[i])) return true;
  return false;
}

static bool is_more_than_access(const Op *op) {
  return op_dialect(op) == DIALECT_MEMREF && op->noperands && op->kind != MEMREF_LOAD &&
         op->kind != MEMREF_STORE;
}

/* ---- Flattening ---- */

static void note_built_op(Listener *listener, Op *op) {
  Flattening *self = (Flattening *)listener;
  vec_push(&self->arena, &self->maybe_dead, op);
}

static void ignore_edit(Listener *listener, Op *op) {}

/* A kernel takes only the numbers that it uses, so none may be left that it does not. */
static void erase_dead_numbers(Flattening *self) {
  while (self->maybe_dead.len) {
    Op *op = vec_pop(&self->maybe_dead);
    if (op->state & OP_ERASED || !op->nresults || op->nregions || op_is_used(op) ||
        !(view_op_of(result(op, 0)) || is_effect_free(op)))
      continue;
    for (uint32_t i = 0; i < op->noperands; i++)
      if (defining_op(operand(op, i)))
        vec_push(&self->arena, &self->maybe_dead, defining_op(operand(op, i)));
    op_erase(op);
  }
}

/* A view follows the one behind it, which in a function with branches may stand later. */
static void fold_views(const Applier *applier, OpVec ops) {
  Arena *arena = &flattening_of(&applier->rw)->arena;
  Map tried = {arena};
  OpVec chain = {0};
  for (uint32_t i = 0; i < ops.len; i++) {
    if (ops.data[i]->state & OP_ERASED) continue;
    for (Op *op = ops.data[i]; op && !map_get(&tried, op);
         op = op->noperands ? view_op_of(operand(op, 0)) : NULL) {
      map_put(&tried, op, op);
      vec_push(arena, &chain, op);
    }
    while (chain.len) apply_first(applier, vec_pop(&chain));
  }
}

typedef struct Work {
  OpVec ops, choosing;
} Work;

static Work find_work(Flattening *self, Op *scope) {
  Work work = {0};
  if (self->owns_kernels && scope->kind == GPU_FUNC && has_dynamic_layout(scope))
    vec_push(&self->arena, &work.ops, scope);
  FOR_EACH_NESTED_OP (op, scope) {
    if (op != scope && (is_more_than_access(op) || op->kind == MEMREF_ALLOCA_SCOPE))
      vec_push(&self->arena, &work.ops, op);
    else if (self->owns_kernels && may_choose_memref(op))
      vec_push(&self->arena, &work.choosing, op);
  }
  return work;
}

/* No memref is left to stand for a choice, so all views of the function go in the same step. */
static bool fold_choices(Rewriter rw, Choices *choices, OpVec ops) {
  Steps whole = UNLIMITED_STEPS;
  Applier views = applier_for(&memref_view_folding, &whole, rw, &flattening_of(&rw)->arena);
  if (!receive_numbers(&rw, choices)) return false;
  fold_views(&views, ops);
  send_numbers(&rw, choices);
  return true;
}

static bool flatten_in(PassRun *run, Flattening *self, Op *scope) {
  Work work = find_work(self, scope);
  if (!work.ops.len && !work.choosing.len) return true;
  Rewriter rw = {run->ctx, .loc = scope->loc, .data = self, .listener = &self->listener};
  Applier first = applier_for(&memref_preparation, run->steps, rw, &self->arena);
  for (uint32_t i = 0; i < work.ops.len; i++) apply_first(&first, work.ops.data[i]);
  for (uint32_t i = 0; i < self->maybe_dead.len; i++)
    if (is_more_than_access(self->maybe_dead.data[i]))
      vec_push(&self->arena, &work.ops, self->maybe_dead.data[i]);
  Choices *choices = work.choosing.len && !has_quirk(run->ctx, QUIRK_MEMREF_CHOICE_OF_BUFFERS)
                         ? find_choices(&rw, scope, work.choosing)
                         : NULL;
  if (choices && take_step(run->steps, "memref-choose-at-each-access", scope)) {
    if (!fold_choices(rw, choices, work.ops)) return false;
  } else {
    Applier views = applier_for(&memref_view_folding, run->steps, rw, &self->arena);
    fold_views(&views, work.ops);
  }
  erase_dead_numbers(self);
  return true;
}

bool flatten_memrefs(PassRun *run, Op *root, Target *target, bool owns_kernels) {
  if (has_quirk(run->ctx, QUIRK_MEMREF_MISSING_OPS)) return true;
  Flattening self = {{note_built_op, ignore_edit, ignore_edit},
                     .converter = converter_for(target, type_options(run)),
                     .owns_kernels = owns_kernels};
  self.descriptors = self.flat_buffers = self.replacements = (Map){&self.arena};
  bool ok = owns_kernels || flatten_in(run, &self, root);
  for (Op *op = owns_kernels ? op_body(root, 0)->first : NULL; op && ok; op = next_op(op))
    ok = !has_trait(op, FUNCTION) || !op_body(op, 0) || flatten_in(run, &self, op);
  arena_destroy(&self.arena);
  if (ok && self.made_wide_vectors && owns_kernels) unroll_vectors(run, root, target);
  return ok;
}

/* ---- Words and atomics ---- */

void expand_atomics(PassRun *run, Op *root, Target *target, bool owns_kernels) {
  if (has_quirk(run->ctx, QUIRK_MEMREF_MISSING_OPS)) return;
  Arena arena = {0};
  OpVec ops = {0};
  FOR_EACH_NESTED_OP (op, root)
    if (op != root && (op->kind == GPU_FUNC ? op_body(op, 0) != NULL : is_more_than_access(op)))
      vec_push(&arena, &ops, op);
  Expansion expansion = {converter_for(target, type_options(run)), owns_kernels};
  const PatternSet *const sets[] = {&memref_word_storage, &memref_atomic_expansion};
  for (size_t set = 0; set < COUNT_OF(sets) && ops.len; set++) {
    Applier applier =
        applier_for(sets[set], run->steps, (Rewriter){run->ctx, .data = &expansion}, &arena);
    for (uint32_t i = ops.len; i--;) apply_first(&applier, ops.data[i]);
  }
  arena_destroy(&arena);
}

bool expand_memrefs(PassRun *run, Op *root) {
  if (!flatten_memrefs(run, root, target_of(root), false)) return false;
  expand_atomics(run, root, target_of(root), false);
  return true;
}

const Pass expand_memrefs_pass = {
    "spirv-expand-memrefs",
    "Rewrite views, copies and atomics into the memref ops that convert to SPIR-V", expand_memrefs,
    .has_steps = true,
    PATTERN_SETS(&memref_preparation, &memref_view_folding, &memref_word_storage,
                 &memref_atomic_expansion)};
