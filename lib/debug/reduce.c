#include "debug/reduce.h"

#include "debug/shrink.h"
#include "dialect/spirv/spirv.h"
#include "ir/verify.h"
#include "rewrite/greedy.h"

typedef struct Reducer {
  Reduction *reduction;
  Job job; /* holds `top` and its copies, and is renewed with them */
  Op *top;
  uint64_t weight;
  Buffer candidate;
  Map rejected; /* by the hash of the text */
  bool is_ended;
} Reducer;

/* What to apply a Shrink to: the ops from `first` on, in pre-order. */
typedef struct Site {
  uint64_t first, count;
  uint32_t variant;
} Site;

uint64_t count_ops(Op *top) {
  uint64_t count = 0;
  FOR_EACH_NESTED_OP (op, top) count++;
  return count;
}

/* Fewer ops come first; then constants in the place of others, and fewer values. */
static uint64_t weight_of(Op *top) {
  uint64_t weight = 0;
  FOR_EACH_NESTED_OP (op, top) {
    weight += (has_trait(op, CONSTANT) ? 12 : 16) + op->noperands + op->nresults;
    if (op->kind == SPIRV_ENTRY_POINT) weight += prop(op, ENTRY_POINT_INTERFACE)->attrs.len;
    for (uint32_t i = 0; i < op->nregions; i++)
      FOR_EACH_BLOCK (block, op_region(op, i)) weight += 1 + block->arguments.len;
  }
  return weight;
}

static void print_terminated(Buffer *out, Op *top) {
  out->len = 0;
  put_ir(out, top, (PrintOptions){0});
  *buffer_reserve(out, 1) = '\0';
}

static void load_best(Reducer *reducer) {
  Job *job = &reducer->job;
  if (job->ctx) destroy_job(job);
  *job = (Job){.input = reducer->reduction->input};
  /* The faulty canonicalizers are not wanted for shrinking. */
  job->input.quirks = (QuirkSet){0};
  start_job(job);
  Str text = str_copy(&job->ctx->arena, buffer_str(&reducer->reduction->best));
  Source *source = open_text(job, str("<reduced>"), text);
  reducer->top =
      source ? parse_source(job->ctx, source, source->text, !job->input.no_implicit_module) : NULL;
  reducer->is_ended |= !reducer->top;
  if (!reducer->top) return;
  reducer->weight = weight_of(reducer->top);
  reducer->reduction->op_count = count_ops(reducer->top);
}

/* A smaller, valid copy of the best IR; or NULL. */
static Op *shrunk_copy(Reducer *reducer, const Shrink *shrink, Site site) {
  Context *ctx = reducer->job.ctx;
  Op *copy = op_clone(reducer->top, &(Map){&ctx->scratch});
  OpVec ops = {0};
  FOR_EACH_NESTED_OP (op, copy) vec_push(&ctx->scratch, &ops, op);
  Shrinker shrinker = shrinker_for(copy, reducer->reduction->keeps_arguments);
  shrinker.entry = reducer->reduction->entry;
  bool changed = false;
  /* Users first, so that what only they use goes too. */
  for (uint64_t i = MIN(site.first + site.count, ops.len); i-- > site.first;)
    if (!(ops.data[i]->state & OP_ERASED))
      changed |= shrink->apply(&shrinker, ops.data[i], site.variant);
  if (!changed) return NULL;
  /* Blocks that can no longer be reached may use what is gone. */
  for (uint32_t i = 0; i < copy->nregions; i++)
    remove_unreachable_blocks(&shrinker.rw, &UNLIMITED_STEPS, op_region(copy, i));
  FOR_EACH_NESTED_OP (op, copy)
    for (uint32_t i = 0; i < op->noperands; i++)
      if (!operand(op, i) || !defining_block(operand(op, i))) return NULL;
  if (!verify(copy)) return NULL;
  if (!shrink->leaves_dead_ops) remove_leftovers(&shrinker, copy);
  return weight_of(copy) < reducer->weight && verify(copy) ? copy : NULL;
}

static bool is_better(Reducer *reducer, const Shrink *shrink, Site site) {
  Context *ctx = reducer->job.ctx;
  ArenaMark scratch = arena_mark(&ctx->scratch), ir = arena_mark(&ctx->ir);
  uint32_t value_count = ctx->value_count, block_count = ctx->block_count;
  Op *copy = shrunk_copy(reducer, shrink, site);
  if (copy) print_terminated(&reducer->candidate, copy);
  ctx->diagnostics.len = 0;
  arena_release(&ctx->scratch, scratch);
  arena_release(&ctx->ir, ir);
  ctx->value_count = value_count;
  ctx->block_count = block_count;
  if (!copy) return false;
  void **seen = map_place(&reducer->rejected, hash_str(buffer_str(&reducer->candidate)) | 1);
  if (*seen) return false;
  *seen = reducer;
  reducer->reduction->tries++;
  return reducer->reduction->is_interesting(reducer->reduction, buffer_str(&reducer->candidate));
}

static bool try_shrink(Reducer *reducer, const Shrink *shrink, Site site) {
  Reduction *reduction = reducer->reduction;
  if (reducer->is_ended || !is_better(reducer, shrink, site)) return false;
  reduction->best.len = 0;
  put_str(&reduction->best, buffer_str(&reducer->candidate));
  load_best(reducer);
  reducer->is_ended |= !reduction->on_progress(reduction, shrink->name);
  return true;
}

/* Last to first: an edit seldom moves the ops before it. */
static void try_in_runs(Reducer *reducer, const Shrink *shrink, uint64_t length) {
  for (uint64_t end = reducer->reduction->op_count; end > 1;) {
    uint64_t count = MIN(length, end - 1);
    end -= count;
    try_shrink(reducer, shrink, (Site){end, count});
    end = MIN(end, reducer->reduction->op_count);
  }
}

static Op *op_at(Op *top, uint64_t place) {
  Op *op = top;
  while (op && place--) op = next_in_preorder(op, top);
  return op;
}

static void try_one_by_one(Reducer *reducer, const Shrink *shrink) {
  Site site = {1, 1};
  for (Op *op = op_at(reducer->top, 1); op && !reducer->is_ended;) {
    if (site.variant >= shrink->count_variants(op)) {
      op = next_in_preorder(op, reducer->top);
      site = (Site){site.first + 1, 1};
    } else if (try_shrink(reducer, shrink, site)) {
      op = op_at(reducer->top, site.first);
    } else {
      site.variant++;
    }
  }
}

/* Tries at single ops are many, so they wait until the runs are short. */
enum { LONGEST_RUN_BESIDE_SINGLES = 8 };

void reduce(Reduction *reduction, Str text) {
  Reducer reducer = {reduction};
  put_str(&reduction->best, text);
  load_best(&reducer);
  /* Each try runs every entry that is left. */
  if (reduction->entry.len) try_shrink(&reducer, &keep_one_entry, (Site){0, 1});
  uint64_t length = reduction->op_count;
  for (bool is_stuck = false; !is_stuck && !reducer.is_ended;) {
    uint64_t weight = reducer.weight;
    length = MAX(MIN(length, reduction->op_count) / 2, 1);
    for (const Shrink *shrink = all_shrinks; shrink->name && !reducer.is_ended; shrink++) {
      if (!shrink->count_variants)
        try_in_runs(&reducer, shrink, length);
      else if (shrink == all_shrinks || length <= LONGEST_RUN_BESIDE_SINGLES)
        try_one_by_one(&reducer, shrink);
    }
    is_stuck = length == 1 && reducer.weight == weight;
  }
  destroy_job(&reducer.job);
  buffer_free(&reducer.candidate);
  map_free(&reducer.rejected);
}
