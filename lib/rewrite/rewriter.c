#include "rewrite/rewriter.h"

#include "ir/builtin.h"
#include "rewrite/journal.h"

void note_reason(Rewriter *rw, Message message) { rw->reason = message_text(rw->ctx, message); }

static inline void announce_new(Rewriter *rw, Op *op) {
  if (rw->journal)
    record(rw->journal, (Edit){EDIT_CREATED_OP, .op = op});
  else if (rw->listener)
    rw->listener->inserted(rw->listener, op);
}

Op *insert_op(Rewriter *rw, Op *op) {
  if (!rw->cursor.block) return op;
  op_insert(op, rw->cursor.block, rw->cursor.before);
  if (!op->nregions)
    announce_new(rw, op);
  else
    FOR_EACH_NESTED_OP (inner, op) announce_new(rw, inner);
  return op;
}

Op *build_from_state(Rewriter *rw, OpState *state) {
  if (!state->loc) state->loc = rw->loc;
  return insert_op(rw, op_create(rw->ctx, state));
}

/* Remembers what a declaration makes of one or two operand types; NULL leaves it to op_create. */
static const Type *inferred_type(Context *ctx, OpKind kind, Values operands) {
  enum { SLOT_COUNT = 128 };
  typedef struct Inference {
    const OpSpec *spec;
    const Type *first, *second, *result;
  } Inference;
  static const char key = 0;
  const OpSpec *spec = spec_of(ctx, kind);
  if (spec->traits & SAME_TYPE || spec->info->infer || !operands.len || operands.len > 2)
    return NULL;
  const Type *first = operands.data[0]->type,
             *second = operands.len > 1 ? operands.data[1]->type : NULL;
  Inference *slot = context_cache(ctx, &key, SLOT_COUNT * sizeof *slot);
  slot += (kind + 31 * first->id) % SLOT_COUNT;
  if (slot->spec != spec || slot->first != first || slot->second != second) {
    Types types;
    if (!infer_result_types(ctx, &(OpState){kind, .operands = operands}, &types) || types.len != 1)
      return NULL;
    *slot = (Inference){spec, first, second, types.data[0]};
  }
  return slot->result;
}

Value *build_value(Rewriter *rw, OpKind kind, const Type *type, Values operands) {
  if (!type) type = inferred_type(rw->ctx, kind, operands);
  return result(build_op(rw, kind, .operands = operands, .types = {&type, type != NULL}), 0);
}

Value *build_constant(Rewriter *rw, OpKind kind, const Type *type, const Attr *value) {
  return result(build_op(rw, kind, .types = {&type, 1}, .props = {&value, 1}), 0);
}

Value *build_cast(Rewriter *rw, const Type *type, Value *value) {
  return build_typed(rw, BUILTIN_CAST, type, value);
}

Op *build_clone(Rewriter *rw, Op *op, Map *mapping) {
  Map own = {&rw->ctx->scratch};
  return insert_op(rw, op_clone(op, mapping ? mapping : &own));
}

void replace_uses(Rewriter *rw, Value *from, Value *to) {
  if (rw->journal) {
    defer_value_replacement(rw, from, to);
    return;
  }
  while (from != to && first_use(from)) {
    Op *user = use_user(first_use(from));
    use_set(first_use(from), to);
    if (rw->listener) rw->listener->modified(rw->listener, user);
  }
}

static void announce_erasure(Rewriter *rw, Op *op);

/* Last to first, so that users go before what they use. */
static void announce_block_erasure(Rewriter *rw, Block *block) {
  for (Op *op = block->last; op; op = prev_op(op)) announce_erasure(rw, op);
}

static void announce_erasure(Rewriter *rw, Op *op) {
  for (uint32_t i = op->nregions; i--;)
    for (Block *block = op_region(op, i)->last; block; block = prev_block(block))
      announce_block_erasure(rw, block);
  rw->listener->erasing(rw->listener, op);
  op_drop_references(op);
}

bool erase(Rewriter *rw, Op *op) {
  if (rw->journal) {
    defer_replacement(rw, op, (Values){0});
    return true;
  }
  if (rw->cursor.before == op) rw->cursor.before = next_op(op);
  if (rw->listener) announce_erasure(rw, op);
  op_erase(op);
  return true;
}

bool replace_all(Rewriter *rw, Op *op, Values values) {
  if (rw->journal) {
    defer_replacement(rw, op, values);
    return true;
  }
  for (uint32_t i = 0; i < op->nresults; i++)
    if (values.data[i]) replace_uses(rw, result(op, i), values.data[i]);
  return erase(rw, op);
}

void will_modify(Rewriter *rw, Op *op) {
  if (rw->journal)
    record_op_state(rw->journal, op);
  else if (rw->listener)
    rw->listener->modified(rw->listener, op);
}

void set_operand(Rewriter *rw, Op *op, size_t index, Value *value) {
  will_modify(rw, op);
  use_set(operand_use(op, index), value);
}

void set_operands(Rewriter *rw, Op *op, Values values) {
  will_modify(rw, op);
  op_set_operands(op, values);
}

void set_prop(Rewriter *rw, Op *op, size_t index, const Attr *value) {
  will_modify(rw, op);
  op_set_prop(op, index, value);
}

void set_attr(Rewriter *rw, Op *op, const char *name, const Attr *value) {
  will_modify(rw, op);
  op_set_attr(op, str(name), value);
}

void move_op(Rewriter *rw, Op *op, Cursor to) {
  if (to.before == op) return;
  if (rw->journal) record(rw->journal, (Edit){EDIT_MOVED_OP, .op = op, .old_place = after_op(op)});
  op_unlink(op);
  op_insert(op, to.block, to.before);
  if (rw->listener) rw->listener->inserted(rw->listener, op);
}

void move_block(Rewriter *rw, Block *block, Region *to, Block *before) {
  if (block == before) return;
  if (rw->journal)
    record(rw->journal, (Edit){EDIT_MOVED_BLOCK, .block = block, .old_region = block->region,
                               .old_next = next_block(block)});
  block_unlink(block);
  block_insert(block, to, before);
}

void move_blocks(Rewriter *rw, Region *from, Region *to, Block *before) {
  while (from->first) move_block(rw, from->first, to, before);
}

Block *create_block(Rewriter *rw, Region *region, Block *before, Types arguments) {
  Block *block = block_create(rw->ctx);
  for (size_t i = 0; i < arguments.len; i++) block_add_argument(block, arguments.data[i], rw->loc);
  move_block(rw, block, region, before);
  rw->cursor = end_of(block);
  return block;
}

Value *add_argument(Rewriter *rw, Block *block, const Type *type) {
  if (rw->journal)
    record(rw->journal,
           (Edit){EDIT_SWAPPED_ARGUMENTS, .block = block, .old_arguments = block->arguments});
  return block_add_argument(block, type, rw->loc);
}

Block *split_block(Rewriter *rw, Cursor at) {
  Block *tail = block_create(rw->ctx);
  move_block(rw, tail, at.block->region, next_block(at.block));
  while (at.before && op_block(at.before) != tail) move_op(rw, at.block->last, start_of(tail));
  if (rw->cursor.before && op_block(rw->cursor.before) == tail) rw->cursor.block = tail;
  return tail;
}

void inline_block(Rewriter *rw, Block *source, Cursor to, Values arguments) {
  for (size_t i = 0; i < arguments.len; i++)
    replace_uses(rw, argument(source, i), arguments.data[i]);
  if (rw->cursor.block == source)
    rw->cursor = (Cursor){to.block, rw->cursor.before ? rw->cursor.before : to.before};
  while (source->first) move_op(rw, source->first, to);
  erase_block(rw, source);
}

void erase_block(Rewriter *rw, Block *block) {
  if (rw->journal) {
    defer_block_erasure(rw, block);
    return;
  }
  while (block->last) erase(rw, block->last);
  block_unlink(block);
}
