#include "rewrite/journal.h"

#include "ir/builtin.h"

void record_op_state(Journal *journal, Op *op) {
  OpState state = op_state(op);
  Arena *arena = &journal->saved;
  state.operands.data =
      arena_copy(arena, state.operands.data, state.operands.len * sizeof(Value *));
  state.types.data = arena_copy(arena, state.types.data, state.types.len * sizeof(Type *));
  state.props.data = arena_copy(arena, state.props.data, state.props.len * sizeof(Attr *));
  state.successors.data =
      arena_copy(arena, state.successors.data, state.successors.len * sizeof(Block *));
  record(journal,
         (Edit){EDIT_MODIFIED_OP, .op = op, .old_state = arena_copy(arena, &state, sizeof state)});
}

static void restore_op_state(Op *op, const OpState *state) {
  op_set_operands(op, state->operands);
  for (uint32_t i = 0; i < op->nresults; i++) value_set_type(result(op, i), state->types.data[i]);
  for (size_t i = 0; i < state->props.len; i++) op_set_prop(op, i, state->props.data[i]);
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    edge_set(&op_edges(op)[i], state->successors.data[i]);
  op_set_attrs(op, state->attrs);
}

static inline void map_value(Journal *journal, Value *from, Value *to) {
  if (from == to) return;
  record(journal,
         (Edit){EDIT_MAPPED_VALUE, .value = from, .old_replacement = replacement_of(from)});
  set_link(&from->replacement, to);
}

static void set_replaced(Op *root, bool replaced) {
  FOR_EACH_NESTED_OP (op, root)
    op->state = replaced ? op->state | OP_REPLACED : op->state & ~OP_REPLACED;
}

/* Ops that each fold to the one before would make a chain that every search has to walk. */
static Value *past_equal_links(Value *value) {
  for (Value *next; value && (next = replacement_of(value)) && next->type == value->type &&
                    !value->is_argument && defining_op(value)->state & OP_REPLACED;)
    value = next;
  return value;
}

static void add_pending(Rewriter *rw, Value *values, uint32_t count, bool is_op) {
  Journal *journal = rw->journal;
  journal->space_start = rw->ctx->space.start;
  size_t place = (size_t)((char *)values - journal->space_start) / _Alignof(Value);
  vec_push(NULL, &journal->pending,
           (StoredPending){(uint32_t)place, count, is_op, converts_types(rw)});
}

void defer_replacement(Rewriter *rw, Op *op, Values values) {
  Journal *journal = rw->journal;
  for (size_t i = 0; i < values.len; i++)
    map_value(journal, result(op, i), past_equal_links(values.data[i]));
  record(journal, (Edit){EDIT_REPLACED_OP, .op = op});
  add_pending(rw, result(op, 0), op->nresults, true);
  if (op->nregions)
    set_replaced(op, true);
  else
    op->state |= OP_REPLACED;
}

void defer_value_replacement(Rewriter *rw, Value *from, Value *to) {
  map_value(rw->journal, from, to);
  record(rw->journal, (Edit){EDIT_REPLACED_VALUE});
  add_pending(rw, from, 1, false);
}

void defer_block_erasure(Rewriter *rw, Block *block) {
  FOR_EACH_OP (op, block) set_replaced(op, true);
  record(rw->journal, (Edit){EDIT_ERASED_BLOCK, .block = block, .old_region = block->region,
                             .old_next = next_block(block)});
  vec_push(NULL, &rw->journal->erased_blocks, block);
  block_unlink(block);
}

static void undo(Journal *journal, const Edit *edit) {
  switch (edit->kind) {
  case EDIT_CREATED_CAST: journal->casts.len--; /* fall through */
  case EDIT_CREATED_OP: op_erase(edit->op); break;
  case EDIT_MOVED_OP:
    op_unlink(edit->op);
    op_insert(edit->op, edit->old_place.block, edit->old_place.before);
    break;
  case EDIT_MODIFIED_OP: restore_op_state(edit->op, edit->old_state); break;
  case EDIT_REPLACED_OP: set_replaced(edit->op, false); /* fall through */
  case EDIT_REPLACED_VALUE: journal->pending.len--; break;
  case EDIT_MAPPED_VALUE: set_link(&edit->value->replacement, edit->old_replacement); break;
  case EDIT_ERASED_BLOCK:
    journal->erased_blocks.len--;
    FOR_EACH_OP (op, edit->block) set_replaced(op, false);
    /* fall through */
  case EDIT_MOVED_BLOCK:
    block_unlink(edit->block);
    if (edit->old_region) block_insert(edit->block, edit->old_region, edit->old_next);
    break;
  case EDIT_SWAPPED_ARGUMENTS: edit->block->arguments = edit->old_arguments; break;
  }
}

void roll_back(Journal *journal, uint32_t count) {
  while (journal->edits.len > count) undo(journal, &vec_pop(&journal->edits));
}

void forget_edits(Journal *journal) {
  journal->edits.len = 0;
  if (journal->saved.chunk) arena_reset(&journal->saved);
}

void journal_free(Journal *journal) {
  vec_free(&journal->edits);
  vec_free(&journal->pending);
  vec_free(&journal->casts);
  vec_free(&journal->erased_blocks);
  arena_destroy(&journal->saved);
}

/* ---- Following replacements ---- */

static bool is_forward_cast(const Value *value) {
  const Op *op = defining_op(value);
  return op && (op->state & (OP_DRIVER_CAST | OP_CASTS_BACK)) == OP_DRIVER_CAST;
}

/* The last value of `type` in the chain that starts at `value`, or NULL. */
static Value *last_of_type(Value *value, const Type *type) {
  Value *found = NULL;
  for (; value; value = replacement_of(value))
    if (value->type == type) found = value;
  return found;
}

static Value *last_before_casts(Value *value) {
  Value *found = value;
  for (; value; value = replacement_of(value))
    if (!is_forward_cast(value)) found = value;
  return found;
}

static Value *insert_cast(Rewriter *rw, Value *input, const Type *type, Loc loc, uint16_t state) {
  Op *cast = op_create(rw->ctx, &(OpState){BUILTIN_CAST, .loc = loc, .operands = VALUES(input),
                                           .types = TYPES(type)});
  Cursor at = after_value(input);
  op_insert(cast, at.block, at.before);
  cast->state = OP_DRIVER_CAST | state;
  vec_push(NULL, &rw->journal->casts, cast);
  record(rw->journal, (Edit){EDIT_CREATED_CAST, .op = cast});
  map_value(rw->journal, input, result(cast, 0));
  return result(cast, 0);
}

Value *replacement_as(Rewriter *rw, Value *value, const Type *type) {
  if (!type) return last_before_casts(value);
  Value *found = last_of_type(value, type);
  return found ? found : insert_cast(rw, last_before_casts(value), type, rw->loc, 0);
}

/* ---- The commit ---- */

static Op *op_of(Pending pending) { return (Op *)pending.values - 1; }

static bool has_live_user(const Value *value) {
  FOR_EACH_USE (use, value)
    if (!(use_user(use)->state & OP_REPLACED)) return true;
  return false;
}

/* NULL if nobody needs one. */
static Value *stand_in_for(Rewriter *rw, Value *value, bool has_converter, const Map *mapped_to) {
  Value *found = last_of_type(replacement_of(value), value->type);
  if (found || !replacement_of(value)) return found;
  if (!has_live_user(value) && !map_get(mapped_to, value)) return NULL;
  Value *last = value;
  while (replacement_of(last)) last = replacement_of(last);
  return insert_cast(rw, last, value->type, value_loc(value),
                     OP_CASTS_BACK | (has_converter ? 0 : OP_LACKS_CONVERTER));
}

/* The ops that compute the stand-in from `value` itself keep their operand. */
static void replace_later_uses(Value *value, Value *stand_in) {
  Op *definer = defining_op(stand_in);
  for (Use *use = first_use(value), *next; use; use = next) {
    next = next_use(use);
    Op *user = use_user(use);
    if (user->state & OP_REPLACED) continue;
    if (!definer || op_block(user) != op_block(definer) ||
        (user != definer && !is_before(user, definer)))
      use_set(use, stand_in);
  }
}

/* False for a value that is only cast to its converted type. */
static bool is_replaced(const Value *value) {
  const Value *next = replacement_of(value);
  return next && !(is_forward_cast(next) && operand(defining_op(next), 0) == value);
}

/* Values that stand in for another and are replaced in turn still have users to come. */
static void note_replaced_replacements(Map *found, const Value *value) {
  Value *next = replacement_of(value);
  for (; next && is_replaced(next) && !map_get(found, next); next = replacement_of(next))
    map_put(found, next, next);
}

/* A huge function has left the cache by now, so earlier entries' values are asked for ahead. */
static inline void prefetch_before(const Journal *journal, uint32_t index) {
  enum { AHEAD = 16 };
  if (index < AHEAD) return;
  const Value *values = pending_of(journal, index - AHEAD).values;
  __builtin_prefetch((const Op *)values - 1);
  __builtin_prefetch(values);
  __builtin_prefetch((const char *)values + CACHE_LINE);
  Pending nearer = pending_of(journal, index - AHEAD / 2);
  if (nearer.count) __builtin_prefetch(replacement_of(nearer.values));
}

/* Most replaced ops have only replaced users. Going from the last, these are gone by the op's turn,
 * and no list of uses has to be walked. */
static void erase_unused(Journal *journal, Map *mapped_to) {
  for (uint32_t i = journal->pending.len; i--;) {
    prefetch_before(journal, i);
    Pending pending = pending_of(journal, i);
    bool is_needed = false;
    for (const Value *value = pending.values; value < pending.values + pending.count; value++) {
      note_replaced_replacements(mapped_to, value);
      is_needed |= first_use(value) || !replacement_of(value);
    }
    Op *op = op_of(pending);
    if (!pending.is_op || op->state & (OP_ERASED | OP_DRIVER_CAST)) continue;
    journal->pending.data[i].is_erased = !is_needed && !op->nregions;
    (journal->pending.data[i].is_erased ? op_erase : op_drop_references)(op);
  }
}

static bool report_live_cast(Op *cast) {
  Context *ctx = op_context(cast);
  op_plain_error(cast,
                 "failed to legalize unresolved materialization from ({}) to ({}) that remained "
                 "live after conversion",
                 operand_types(cast), result_types(cast));
  Op *user = use_user(first_use(result(cast, 0)));
  Buffer shown = {0};
  ctx->text->put_op(&shown, user);
  add_note(ctx, user->loc, "see existing live user here: {}", buffer_str(&shown));
  buffer_free(&shown);
  return false;
}

static bool is_lost(const Value *result) {
  return !replacement_of(result) && has_live_user(result);
}

bool can_commit(const Journal *journal) {
  for (uint32_t i = 0; i < journal->pending.len; i++) {
    Pending pending = pending_of(journal, i);
    for (uint32_t k = 0; pending.is_op && k < pending.count; k++)
      if (is_lost(&pending.values[k])) return false;
  }
  return true;
}

static bool hand_uses_on(Rewriter *rw) {
  Journal *journal = rw->journal;
  Map mapped_to = {0};
  erase_unused(journal, &mapped_to);
  bool ok = true;
  for (uint32_t i = 0; i < journal->pending.len; i++) {
    Pending pending = pending_of(journal, i);
    for (uint32_t k = 0; k < pending.count; k++) {
      Value *value = &pending.values[k];
      if (journal->pending.data[i].is_erased && !map_get(&mapped_to, value)) continue;
      Value *stand_in = stand_in_for(rw, value, pending.has_converter, &mapped_to);
      if (stand_in && pending.is_op)
        value_replace_uses(value, stand_in);
      else if (stand_in)
        replace_later_uses(value, stand_in);
      else if (pending.is_op && is_lost(value))
        ok = op_error(op_of(pending),
                      "was erased by the conversion, but its result #{} is still used", k);
    }
  }
  map_free(&mapped_to);
  return ok;
}

static void erase_replaced(Journal *journal) {
  for (uint32_t i = 0; i < journal->pending.len; i++) {
    if (journal->pending.data[i].is_erased) continue;
    Pending pending = pending_of(journal, i);
    if (!pending.is_op)
      set_link(&pending.values->replacement, NULL);
    else if (!(op_of(pending)->state & OP_ERASED))
      op_erase(op_of(pending));
  }
  for (uint32_t i = 0; i < journal->erased_blocks.len; i++)
    FOR_EACH_OP_SAFE (op, journal->erased_blocks.data[i]) op_erase(op);
}

/* A cast that stays becomes real ops where the type converter can make them. */
static bool settle_cast(Rewriter *rw, Op *cast, bool keep) {
  uint16_t state = cast->state;
  cast->state = 0;
  if (keep || !first_use(result(cast, 0))) return true;
  if (state & OP_LACKS_CONVERTER) return report_live_cast(cast);
  if (!(state & OP_CASTS_BACK) || !rw->types->convert_back) return true;
  Rewriter builder = {rw->ctx, before_op(cast), cast->loc, .types = rw->types, .data = rw->data};
  Value *value =
      rw->types->convert_back(rw->types, &builder, result_type(cast, 0), operand(cast, 0));
  return !value || replace(&builder, cast, value);
}

bool commit(Rewriter *rw) {
  Journal *journal = rw->journal;
  bool ok = hand_uses_on(rw);
  for (uint32_t i = 0; i < journal->casts.len; i++) {
    Op *cast = journal->casts.data[i];
    set_link(&result(cast, 0)->replacement, NULL);
    if (operand(cast, 0)) set_link(&operand(cast, 0)->replacement, NULL);
  }
  erase_replaced(journal);
  reconcile_casts(&journal->casts);
  vec_free(&journal->pending);
  memset(&journal->pending, 0, sizeof journal->pending);
  return ok;
}

bool settle_casts(Rewriter *rw, bool keep_casts) {
  for (uint32_t i = 0; i < rw->journal->casts.len; i++)
    if (!settle_cast(rw, rw->journal->casts.data[i], keep_casts)) return false;
  return true;
}
