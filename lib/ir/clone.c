/* Deep copies. Operands are filled in last, because a use can precede its definition. */
#include "ir/prototype.h"

static void *mapped(const Map *mapping, void *original) {
  void *copy = map_get(mapping, original);
  return copy ? copy : original;
}

typedef struct Cloner {
  Map *mapping;
  OpVec pairs; /* each original that has operands, then its copy */
} Cloner;

static void copy_region(Cloner *cloner, Region *from, Region *to, Block *before);

static Op *copy_without_operands(const Map *mapping, Op *op) {
  const Prototype *prototype = op->nsuccessors ? NULL : prototype_of(op);
  if (prototype)
    return op_from_prototype(prototype, op->loc, (Value *[MAX_PROTOTYPE_OPERANDS]){0}, NULL);
  Context *ctx = op_context(op);
  OpState state = op_state(op);
  state.operands.data = ARENA_NEW(&ctx->scratch, Value *, op->noperands);
  Block **successors = (Block **)state.successors.data;
  for (uint32_t i = 0; i < op->nsuccessors; i++) successors[i] = mapped(mapping, successors[i]);
  return op_create(ctx, &state);
}

static Op *copy_op(Cloner *cloner, Op *op) {
  prefetch_past(op);
  Op *copy = copy_without_operands(cloner->mapping, op);
  for (uint32_t i = 0; i < op->nresults; i++)
    map_put(cloner->mapping, result(op, i), result(copy, i));
  if (op->noperands) {
    vec_push(NULL, &cloner->pairs, op);
    vec_push(NULL, &cloner->pairs, copy);
  }
  for (uint32_t i = 0; i < op->nregions; i++)
    copy_region(cloner, op_region(op, i), op_region(copy, i), NULL);
  return copy;
}

static void copy_region(Cloner *cloner, Region *from, Region *to, Block *before) {
  FOR_EACH_BLOCK (block, from) {
    Block *copy = block_create(op_context(from->owner));
    map_put(cloner->mapping, block, copy);
    /* An argument that is already mapped is left out: that is how a callee is inlined. */
    for (uint32_t i = 0; i < block->arguments.len; i++) {
      Value *old = argument(block, i);
      if (!map_get(cloner->mapping, old))
        map_put(cloner->mapping, old, block_add_argument(copy, old->type, value_loc(old)));
    }
    block_insert(copy, to, before);
  }
  FOR_EACH_BLOCK (block, from) {
    Block *copy = map_get(cloner->mapping, block);
    FOR_EACH_OP (op, block) op_insert(copy_op(cloner, op), copy, NULL);
  }
}

static void fill_operands(Cloner *cloner) {
  for (uint32_t at = 0; at < cloner->pairs.len; at += 2) {
    Op *op = cloner->pairs.data[at], *copy = cloner->pairs.data[at + 1];
    for (uint32_t i = 0; i < op->noperands; i++)
      use_set(operand_use(copy, i), mapped(cloner->mapping, operand(op, i)));
  }
  vec_free(&cloner->pairs);
}

Op *op_clone(Op *op, Map *mapping) {
  Cloner cloner = {mapping};
  Op *copy = copy_op(&cloner, op);
  fill_operands(&cloner);
  return copy;
}

void region_clone(Region *from, Region *to, Block *before, Map *mapping) {
  Cloner cloner = {mapping};
  copy_region(&cloner, from, to, before);
  fill_operands(&cloner);
}
