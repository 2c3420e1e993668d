#include "rewrite/fold.h"

#include "rewrite/activity.h"
#include "rewrite/journal.h"

static bool move_constants_right(Folder *folder, Op *op) {
  uint32_t first = 0, variable = 0;
  while (first < op->noperands && !folder->constants[first]) first++;
  for (uint32_t i = first; i < op->noperands; i++) variable += !folder->constants[i];
  if (!variable) return false;
  Values old = operands_of(op);
  will_modify(folder->rw, op);
  uint32_t next_variable = first, next_constant = first + variable;
  for (uint32_t i = first; i < op->noperands; i++)
    use_set(operand_use(op, folder->constants[i] ? next_constant++ : next_variable++), old.data[i]);
  return true;
}

static bool fold_by_traits(Folder *folder, Op *op) {
  if (has_trait(op, COMMUTES) && move_constants_right(folder, op)) return true;
  if (!has_trait(op, IDEMPOTENT | INVOLUTION)) return false;
  Op *inner = op->noperands == 1 ? defined_by(operand(op, 0), op->kind) : NULL;
  if (has_trait(op, INVOLUTION)) return inner && fold_to_value(folder, operand(inner, 0));
  bool repeats = op->noperands == 1 ? inner != NULL : operand(op, 0) == operand(op, 1);
  return repeats && fold_to_value(folder, operand(op, 0));
}

bool fold_op(Rewriter *rw, Op *op, Folder *folder) {
  const OpInfo *info = op_spec(op)->info;
  if (!may_fold(op)) return false;
  const Attr **constants = arena_alloc(&rw->ctx->scratch, op->noperands * sizeof(Attr *));
  for (uint32_t i = 0; i < op->noperands; i++) constants[i] = constant_of(operand(op, i));
  *folder = (Folder){rw, rw->ctx, constants};
  Activity outer = begin_activity(NULL, op);
  bool folded = info->fold && info->fold(folder, op);
  end_activity(outer);
  if (!folded) {
    folder->results.len = 0;
    return fold_by_traits(folder, op);
  }
  /* In a graph region or in unreachable code, an op can be its own operand. */
  for (uint32_t i = 0; i < folder->results.len; i++) {
    Value *value = folder->results.data[i].value;
    if (value && (defining_op(value) == op || value->type != result_type(op, i))) return false;
  }
  return true;
}

bool materialize_folded(Folder *folder, Op *op, Values *values) {
  Rewriter *rw = folder->rw;
  const Dialect *dialect = op_spec(op)->dialect;
  Rewriter builder = {rw->ctx, .loc = op->loc};
  Value **all = ARENA_NEW(&rw->ctx->scratch, Value *, folder->results.len);
  for (uint32_t i = 0; i < folder->results.len; i++) {
    Folded folded = folder->results.data[i];
    if (folded.value)
      all[i] = folded.value;
    else if (dialect->materialize)
      all[i] = dialect->materialize(&builder, folded.attr, result_type(op, i));
    if (!all[i]) return false;
  }
  for (uint32_t i = 0; i < folder->results.len; i++)
    if (folder->results.data[i].attr) insert_op(rw, defining_op(all[i]));
  *values = (Values){all, folder->results.len};
  return true;
}

Value *fold_built(Rewriter *rw, Value *built) {
  Op *op = defining_op(built);
  Rewriter unwatched = {rw->ctx};
  Folder folder;
  do {
    if (!fold_op(&unwatched, op, &folder)) return built;
  } while (!folder.results.len);
  /* Taking the op out of the journal keeps it from being legalized. */
  Journal *journal = rw->journal;
  uint32_t recorded = journal ? journal->edits.len : 0;
  folder.rw = rw;
  Values values;
  if (!materialize_folded(&folder, op, &values)) return built;
  if (recorded && journal->edits.data[recorded - 1].op == op) {
    Edit *edits = journal->edits.data;
    memmove(&edits[recorded - 1], &edits[recorded],
            (journal->edits.len-- - recorded) * sizeof *edits);
    op_discard(op);
  } else {
    erase(rw, op);
  }
  return values.data[0];
}
