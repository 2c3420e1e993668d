#include "rewrite/conversion.h"

#include "ir/dominance.h"
#include "rewrite/activity.h"
#include "rewrite/attempts.h"
#include "rewrite/fold.h"

typedef struct Driver {
  const Conversion *conversion;
  Rewriter rw;
  Journal journal;
  Attempts attempts;
  bool lists_attempts;
  OpVec ops, branches;
} Driver;

/* The folds and patterns whose new ops are being legalized. */
typedef struct Trail Trail;
struct Trail {
  const Trail *outer;
  const Pattern *pattern;
  uint32_t depth;
};

enum { MAX_LEGALIZATION_DEPTH = 500 };

static bool legalize(Driver *driver, Op *op, const Trail *trail);

static Legality legality_of(const Driver *driver, Op *op, Str *why) {
  return driver->conversion->legality(driver->conversion, op, why);
}

static void aim_at(Rewriter *rw, Op *op, const Pattern *pattern) {
  rw->cursor = before_op(op);
  rw->loc = op->loc;
  rw->pattern = pattern;
  rw->reason = (Str){0};
}

/* The first op that the edits from `first` on changed or built, and that cannot be made legal. */
static Op *legalize_edited_ops(Driver *driver, uint32_t first, const Trail *trail) {
  static const EditKind order[] = {EDIT_MODIFIED_OP, EDIT_CREATED_OP};
  uint32_t end = driver->journal.edits.len;
  for (size_t pass = 0; pass < COUNT_OF(order); pass++) {
    for (uint32_t i = first; i < end; i++) {
      const Edit *edit = &driver->journal.edits.data[i];
      Op *op = edit->op;
      if (edit->kind == order[pass] && !legalize(driver, op, trail)) return op;
    }
  }
  return NULL;
}

/* Keeps the edits from `first` on if they were `made` and all their ops can be made legal. */
static bool conclude(Driver *driver, bool made, uint32_t first, uint32_t attempt,
                     const Trail *trail) {
  Op *illegal = made ? legalize_edited_ops(driver, first, trail) : NULL;
  if (made && !illegal) return true;
  if (driver->lists_attempts) {
    Str reason = driver->rw.reason, why = {0};
    if (illegal) {
      legality_of(driver, illegal, &why);
      reason = format_text(driver->rw.ctx, "it built '{}', which is not legal{}{}", illegal,
                           why.len ? ": " : "", why);
    }
    fail_attempt(&driver->attempts, attempt, made ? STEP_ROLLED_BACK : STEP_DECLINED, reason);
  }
  roll_back(&driver->journal, first);
  return false;
}

static bool try_folding(Driver *driver, Op *op, const Trail *outer) {
  Rewriter *rw = &driver->rw;
  Cause cause = driver->lists_attempts ? cause_of_fold(op) : (Cause){0};
  if (driver->lists_attempts && !step_is_enabled(driver->attempts.steps, cause.name)) return false;
  /* Changes in place stay, unless they lead to a replacement that is not legal. */
  uint32_t first = driver->journal.edits.len, first_attempt = driver->attempts.list.len;
  Folder folder;
  do {
    uint32_t edits = driver->journal.edits.len;
    aim_at(rw, op, NULL);
    if (!fold_op(rw, op, &folder)) return false;
    if (driver->lists_attempts) {
      uint32_t attempt = begin_attempt(&driver->attempts, cause, op, outer->depth);
      driver->attempts.list.data[attempt].first_edit = edits;
    }
  } while (!folder.results.len);
  Values values;
  bool made = materialize_folded(&folder, op, &values) && replace_all(rw, op, values);
  return conclude(driver, made, first, first_attempt, &(Trail){outer, NULL, outer->depth + 1});
}

static bool run_pattern(Rewriter *rw, Op *op) {
  Value **in = arena_alloc(&rw->ctx->scratch, op->noperands * sizeof(Value *));
  for (uint32_t i = 0; i < op->noperands; i++) {
    in[i] = remapped(rw, operand(op, i));
    if (!in[i]) return false;
  }
  return apply_pattern(rw, op, in);
}

static bool try_pattern(Driver *driver, Op *op, const Pattern *pattern, const Trail *outer) {
  for (const Trail *trail = outer; trail && !(pattern->flags & RECURSES); trail = trail->outer)
    if (trail->pattern == pattern) return false;
  uint32_t first = driver->journal.edits.len;
  uint32_t attempt =
      driver->lists_attempts
          ? begin_attempt(&driver->attempts, cause_of_pattern(pattern), op, outer->depth)
          : 0;
  aim_at(&driver->rw, op, pattern);
  bool made = run_pattern(&driver->rw, op);
  return conclude(driver, made, first, attempt, &(Trail){outer, pattern, outer->depth + 1});
}

static bool legalize(Driver *driver, Op *op, const Trail *trail) {
  if (op->state & (OP_REPLACED | OP_ERASED) || legality_of(driver, op, NULL) == LEGAL) return true;
  if (trail->depth == MAX_LEGALIZATION_DEPTH) return false;
  uint32_t edits = driver->journal.edits.len;
  if (may_fold(op) && op->block) {
    if (try_folding(driver, op, trail)) return true;
    if (driver->journal.edits.len != edits && legality_of(driver, op, NULL) == LEGAL) return true;
  }
  Patterns patterns = patterns_for(driver->conversion->patterns, op->kind);
  /* After a fold in place MLIR tries the patterns twice, and so repeats their errors. */
  size_t rounds = driver->rw.ctx->bug_compatible && driver->journal.edits.len != edits ? 2 : 1;
  while (rounds--)
    for (size_t i = 0; i < patterns.len; i++)
      if (try_pattern(driver, op, patterns.data[i], trail)) return true;
  return false;
}

/* Tries the op again, this time asking for reasons. */
static void explain_failure(Driver *driver, Op *op) {
  Context *ctx = driver->rw.ctx;
  Str why = {0};
  legality_of(driver, op, &why);
  if (why.len) add_hint(ctx, op->loc, "{}", why);
  uint32_t diagnostics = ctx->diagnostics.len;
  driver->lists_attempts = driver->rw.wants_reasons = true;
  legalize(driver, op, &(Trail){0});
  ctx->diagnostics.len = diagnostics;
  bool has_pattern = false;
  for (uint32_t i = 0; i < driver->attempts.list.len; i++) {
    const Attempt *attempt = &driver->attempts.list.data[i];
    const StepEvent *event = &attempt->event;
    if (event->verdict == STEP_APPLIED || (attempt->depth && event->verdict != STEP_DECLINED))
      continue;
    has_pattern = true;
    add_hint(ctx, op->loc, "{}pattern '{}' {}{}{}", attempt->depth ? "then " : "",
             event->cause.name, event->verdict == STEP_DECLINED ? "did not apply" : "was undone",
             event->reason.len ? ": " : "", event->reason);
  }
  if (!has_pattern && !why.len) add_hint(ctx, op->loc, "this pass has no pattern for '{}'", op);
}

static bool report_illegal(Driver *driver, Op *op) {
  const char *marked = driver->conversion->full ? "" : " that was explicitly marked illegal";
  /* A hoisted constant has no location of its own. */
  if (op->loc == LOC_UNKNOWN && !driver->rw.ctx->bug_compatible && op->nresults && result(op, 0)->uses)
    op->loc = result(op, 0)->uses->user->loc;
  op_plain_error(op, "failed to legalize operation '{}'{}", op, marked);
  explain_failure(driver, op);
  return false;
}

static bool convert_root(Driver *driver, Op *op) {
  Attempts *attempts = &driver->attempts;
  bool is_past_limit = steps_exhausted(attempts->steps);
  if (is_past_limit && (op->state & OP_REPLACED || !is_owed(attempts, op))) return true;
  bool is_legal = legalize(driver, op, &(Trail){0});
  if (driver->lists_attempts) settle_attempts(attempts);
  forget_edits(&driver->journal);
  if (is_legal || is_past_limit ||
      !(driver->conversion->full || legality_of(driver, op, NULL) == ILLEGAL))
    return true;
  return report_illegal(driver, op);
}

/* In pre-order, with each block after one that leads to it. Unreachable blocks are left out. */
static void list_ops(Driver *driver, Op *op) {
  vec_push(NULL, &driver->ops, op);
  if (op->nsuccessors) vec_push(NULL, &driver->branches, op);
  for (uint32_t i = 0; i < op->nregions; i++) {
    Region *region = op_region(op, i);
    Blocks blocks = {&region->first, region->first != NULL};
    if (region->first != region->last) blocks = depth_first_blocks(&driver->attempts.arena, region);
    for (size_t k = 0; k < blocks.len; k++)
      FOR_EACH_OP (child, blocks.data[k]) list_ops(driver, child);
  }
}

/* A branch that was left alone may lead to a block whose arguments were converted. */
static void cast_branch_operands(Op *op) {
  Rewriter rw = {op_context(op), before_op(op), op->loc};
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    Range range = successor_operand_range(op, i);
    for (uint32_t k = 0; k < MIN(range.len, successor(op, i)->arguments.len); k++) {
      const Type *type = argument(successor(op, i), k)->type;
      Use *use = &op->operands[range.first + k];
      if (use->value->type != type) use_set(use, build_cast(&rw, type, use->value));
    }
  }
}

bool apply_conversion(PassRun *run, const Conversion *conversion, Op *const *roots, size_t count) {
  Context *ctx = run->ctx;
  Driver driver = {conversion, .lists_attempts = run->steps->watched};
  driver.rw = (Rewriter){ctx, .types = conversion->types, .data = conversion->data,
                         .journal = &driver.journal, .wants_reasons = run->steps->observe != NULL};
  driver.attempts = (Attempts){run->steps, &driver.journal};
  report_taken_step(run->steps);
  for (size_t i = 0; i < count; i++) list_ops(&driver, roots[i]);
  bool ok = true;
  ArenaMark mark = arena_mark(&ctx->scratch);
  for (uint32_t i = 0; ok && i < driver.ops.len; i++) {
    ok = convert_root(&driver, driver.ops.data[i]);
    arena_release(&ctx->scratch, mark);
  }
  bool was_stopped = steps_exhausted(run->steps);
  ok = commit(&driver.rw, was_stopped || !ok) && ok;
  for (uint32_t i = 0; ok && (was_stopped || !ctx->bug_compatible) && i < driver.branches.len; i++)
    if (!(driver.branches.data[i]->state & OP_ERASED))
      cast_branch_operands(driver.branches.data[i]);
  vec_free(&driver.ops);
  vec_free(&driver.branches);
  attempts_free(&driver.attempts);
  journal_free(&driver.journal);
  return ok;
}
