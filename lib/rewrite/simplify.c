/* Removes unreachable blocks, and values that are dead though they may use one another. */
#include "ir/dominance.h"
#include "ir/effects.h"
#include "quirks/quirks.h"
#include "rewrite/greedy.h"

typedef bool RegionFunction(Rewriter *rw, Steps *steps, Region *region);

/* Calls `simplify` on `region` and on the regions inside it, where they have several blocks. */
static bool on_branching_regions(RegionFunction *simplify, Rewriter *rw, Steps *steps,
                                 Region *region) {
  bool changed = false;
  if (region->first != region->last) {
    ArenaMark mark = arena_mark(&rw->ctx->scratch);
    changed = simplify(rw, steps, region);
    arena_release(&rw->ctx->scratch, mark);
  }
  FOR_EACH_BLOCK (block, region)
    FOR_EACH_OP (op, block) {
      prefetch_past(op);
      for (uint32_t i = 0; i < op->nregions; i++)
        changed |= on_branching_regions(simplify, rw, steps, op_region(op, i));
    }
  return changed;
}

static bool keeps_fixed_blocks(Region *region, const Map *kept) {
  if (has_quirk(op_context(region->owner), QUIRK_FOLD_MERGE_BLOCK)) return true;
  Block *block = region->last;
  for (unsigned i = 0; block && i < op_spec(region->owner)->info->fixed_blocks;
       i++, block = prev_block(block))
    if (!map_get(kept, block)) return false;
  return true;
}

static bool prune_region(Rewriter *rw, Steps *steps, Region *region) {
  Blocks reachable = depth_first_blocks(&rw->ctx->scratch, region);
  if (reachable.len == block_count(region)) return false;
  Map kept = {&rw->ctx->scratch};
  for (size_t i = 0; i < reachable.len; i++) map_put(&kept, reachable.data[i], reachable.data[i]);
  if (!keeps_fixed_blocks(region, &kept) ||
      !take_step(steps, "erase-unreachable-blocks", region->owner))
    return false;
  for (Block *block = region->first, *next; block; block = next) {
    next = next_block(block);
    if (!map_get(&kept, block)) erase_block(rw, block);
  }
  return true;
}

bool remove_unreachable_blocks(Rewriter *rw, Steps *steps, Region *region) {
  return on_branching_regions(prune_region, rw, steps, region);
}

typedef struct Liveness {
  OpVec ops;       /* all, in pre-order; a live one has its `mark` set */
  BlockVec blocks; /* that have arguments and are not an entry */
  Map live_arguments;
  ValueVec waiting;
} Liveness;

static void keep_op(Liveness *liveness, Op *op) {
  if (op->mark) return;
  op->mark = 1;
  /* What a branch passes on lives only if the argument that receives it does. */
  uint32_t at = 0;
  for (uint32_t i = 0; i <= op->nsuccessors; i++) {
    Range passed = i < op->nsuccessors ? successor_operand_range(op, i) : (Range){op->noperands, 0};
    for (; at < passed.first; at++) vec_push(NULL, &liveness->waiting, operand(op, at));
    at = MAX(at, passed.first + passed.len);
    if (i == op->nsuccessors || is_branch(op)) continue;
    for (uint32_t k = 0; k < successor(op, i)->arguments.len; k++)
      vec_push(NULL, &liveness->waiting, argument(successor(op, i), k));
  }
}

static void keep_value(Liveness *liveness, Value *value) {
  Op *producer = defining_op(value);
  if (producer) keep_op(liveness, producer);
  if (producer || !first_predecessor(defining_block(value)) ||
      map_get(&liveness->live_arguments, value))
    return;
  map_put(&liveness->live_arguments, value, value);
  FOR_EACH_PREDECESSOR (edge, defining_block(value)) {
    Range passed = successor_operand_range(edge_user(edge), edge_index(edge));
    if (value->index < passed.len)
      vec_push(NULL, &liveness->waiting, operand(edge_user(edge), passed.first + value->index));
  }
}

/* True if something may be dead: without block arguments or a graph region, only an unused op can
 * start a dead set. */
static bool list_contents(Liveness *liveness, Region *region) {
  bool suspect = false;
  FOR_EACH_BLOCK (block, region) {
    if (prev_block(block) && block->arguments.len) vec_push(NULL, &liveness->blocks, block);
    FOR_EACH_OP (op, block) {
      vec_push(NULL, &liveness->ops, op);
      suspect |= is_trivially_dead(op) ||
                 (op->noperands && has_trait(region->owner, GRAPH_REGION | UNREGISTERED));
      for (uint32_t i = 0; i < op->nregions; i++)
        suspect |= list_contents(liveness, op_region(op, i));
    }
  }
  return suspect || liveness->blocks.len;
}

static bool is_dead_argument(const Liveness *liveness, Value *value) {
  return first_predecessor(defining_block(value)) && !map_get(&liveness->live_arguments, value);
}

static void remove_dead_arguments(const Liveness *liveness, Block *block) {
  FOR_EACH_PREDECESSOR (edge, block) {
    if (!is_branch(edge_user(edge))) return;
    Values passed =
        operands_in(edge_user(edge), successor_operand_range(edge_user(edge), edge_index(edge)));
    ValueVec kept = {0};
    for (size_t i = 0; i < passed.len; i++)
      if (!is_dead_argument(liveness, argument(block, i)))
        vec_push(&op_context(edge_user(edge))->scratch, &kept, passed.data[i]);
    if (kept.len != passed.len)
      op_set_successor_operands(edge_user(edge), edge_index(edge), AS(Values, kept));
  }
  for (uint32_t i = block->arguments.len; i--;)
    if (is_dead_argument(liveness, argument(block, i))) block_remove_argument(block, i);
}

static bool find_dead(Liveness *liveness) {
  for (uint32_t i = 0; i < liveness->ops.len; i++) {
    if (!liveness->ops.data[i]->mark && !is_removable(liveness->ops.data[i]))
      keep_op(liveness, liveness->ops.data[i]);
    while (liveness->waiting.len) keep_value(liveness, vec_pop(&liveness->waiting));
  }
  uint32_t dead = 0;
  for (uint32_t i = 0; i < liveness->ops.len; i++) {
    Op *op = liveness->ops.data[i];
    if (!op->mark) liveness->ops.data[dead++] = op;
    op->mark = 0;
  }
  liveness->ops.len = dead;
  for (uint32_t i = 0; i < liveness->blocks.len; i++)
    for (uint32_t k = 0; k < liveness->blocks.data[i]->arguments.len; k++)
      dead += is_dead_argument(liveness, argument(liveness->blocks.data[i], k));
  return dead != 0;
}

static bool remove_dead_values(Rewriter *rw, Steps *steps, Region *region) {
  Liveness liveness = {0};
  bool changed = list_contents(&liveness, region) && find_dead(&liveness) &&
                 take_step(steps, "erase-dead-values", region->owner);
  for (uint32_t i = 0; changed && i < liveness.blocks.len; i++)
    remove_dead_arguments(&liveness, liveness.blocks.data[i]);
  while (changed && liveness.ops.len) erase(rw, vec_pop(&liveness.ops));
  vec_free(&liveness.ops);
  vec_free(&liveness.blocks);
  vec_free(&liveness.waiting);
  map_free(&liveness.live_arguments);
  return changed;
}

bool simplify_regions(Rewriter *rw, Steps *steps, Region *region, bool merge_blocks) {
  bool changed = remove_unreachable_blocks(rw, steps, region);
  changed |= remove_dead_values(rw, steps, region);
  if (!merge_blocks) return changed;
  changed |= on_branching_regions(merge_equal_blocks, rw, steps, region);
  return on_branching_regions(drop_uniform_arguments, rw, steps, region) || changed;
}
