#include "rewrite/direct.h"

#include "rewrite/activity.h"
#include "rewrite/conversion.h"
#include "rewrite/fold.h"

static const Pattern *row_for(const Pattern *row, const Op *op) {
  while (row->name && row->root != op->kind) row++;
  return row->name ? row : NULL;
}

OpVec ops_matching(const PatternSet *set, Op *root) {
  OpVec ops = {0};
  for (Op *op = next_in_preorder(root, root); op; op = next_in_preorder(op, root))
    if (row_for(set->rows, op)) vec_push(NULL, &ops, op);
  return ops;
}

static bool may_take(Steps *steps, Str name) {
  report_taken_step(steps);
  return !steps_exhausted(steps) && step_is_enabled(steps, name);
}

static void count_step(Steps *steps, Cause cause, const Op *op) {
  report_step(steps, (StepEvent){STEP_APPLIED, ++steps->count, .cause = cause, op});
}

bool rewrite_directly(PassRun *run, const PatternSet *set, Op *op, void *data, Str *reason) {
  Steps *steps = run->steps;
  for (const Pattern *row = row_for(set->rows, op); row; row = row_for(row + 1, op)) {
    if (steps->watched && !may_take(steps, str(row->name))) continue;
    Rewriter rw = {run->ctx, before_op(op), op->loc,
                   row,      .data = data,  .wants_reasons = reason || steps->observe};
    if (apply_pattern(&rw, op, operands_of(op).data)) {
      if (steps->watched) count_step(steps, cause_of_pattern(row), op);
      return true;
    }
    if (reason) *reason = rw.reason;
    if (steps->observe)
      report_step(steps, (StepEvent){STEP_DECLINED, .cause = cause_of_pattern(row), op, rw.reason});
  }
  return false;
}

bool rewrite_or_fail(PassRun *run, const PatternSet *set, Op *op, void *data) {
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  Str reason = {0};
  bool ok = rewrite_directly(run, set, op, data, &reason) || !reason.len ||
            op_plain_error(op, "failed to legalize operation '{}': {}", op, reason);
  arena_release(&run->ctx->scratch, mark);
  return ok;
}

bool fold_directly(PassRun *run, Op *op) {
  Steps *steps = run->steps;
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  Rewriter rw = {run->ctx, before_op(op), op->loc};
  Folder folder;
  Values values;
  while (!(op->state & OP_ERASED) && (!steps->watched || may_take(steps, cause_of_fold(op).name)) &&
         fold_op(&rw, op, &folder)) {
    if (folder.results.len && !materialize_folded(&folder, op, &values)) break;
    if (folder.results.len) replace_all(&rw, op, values);
    if (steps->watched) count_step(steps, cause_of_fold(op), op);
  }
  arena_release(&run->ctx->scratch, mark);
  return op->state & OP_ERASED;
}

typedef struct Folding {
  Conversion conversion;
  TypeConverter types;
  bool (*is_legal)(const Op *op);
} Folding;

static Legality legality_for_folding(const Conversion *self, Op *op, Str *why) {
  return ((const Folding *)self)->is_legal(op) ? LEGAL : LEGALITY_UNKNOWN;
}

static const Type *keep_type(TypeConverter *self, const Type *type, Str *why) { return type; }

bool fold_unless_legal(PassRun *run, Op *root, bool (*is_legal)(const Op *op)) {
  bool is_needed = false;
  for (Op *op = root; op && !is_needed; op = next_in_preorder(op, root))
    is_needed = may_fold(op) && !is_legal(op);
  if (!is_needed) return true;
  Folding folding = {.types = {keep_type}, is_legal};
  folding.conversion = (Conversion){
      &folding.types, index_patterns(run->ctx, &run->ctx->arena, NULL, NULL), legality_for_folding};
  return apply_conversion(run, &folding.conversion, &root, 1);
}
