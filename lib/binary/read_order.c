/* The blocks of a region stand in MLIR's order: breadth first, where passing through an inner
 * construct may take as long as its own blocks would. */
#include "binary/constructs.h"

static uint32_t delay_of(const BlockInfo *block, unsigned kind) {
  const Construct *inner = block->site_of;
  return inner && (kind == ALL_EXPANDED || inner->is_split) ? inner->distance[kind] : 0;
}

static void reach(Function *f, BlockVec *queue, Block *block, uint32_t distance) {
  BlockInfo *info = block_info(f, block);
  if (info->visit == f->visit) return;
  *info = (BlockInfo){info->owner, info->site_of, f->visit, 0, distance};
  vec_push(&f->r->ctx->scratch, queue, block);
}

/* Moves each block that it reaches before `end`, unless that is NULL. */
static void search(Function *f, Construct *construct, unsigned kind, Block *latch, Block *end) {
  BlockVec queue = {0};
  f->visit++;
  reach(f, &queue, construct->is_loop ? successor(construct->entry->last, 0) : construct->entry, 0);
  for (uint32_t next = 0; next < queue.len; next++) {
    Block *block = queue.data[next];
    BlockInfo *info = block_info(f, block);
    uint32_t delay = delay_of(info, kind);
    if (info->waited++ < delay && next + 1 < queue.len) {
      vec_push(&f->r->ctx->scratch, &queue, block);
      continue;
    }
    if (block == construct->merge) {
      construct->distance[kind] = info->distance;
      continue;
    }
    if (end && block != latch) {
      block_unlink(block);
      block_insert(block, &construct->region, end);
    }
    for (uint32_t i = 0; i < block->last->nsuccessors; i++)
      reach(f, &queue, successor(block->last, i), info->distance + delay + 1);
  }
}

static void move_to_end(Region *region, Block *block) {
  block_unlink(block);
  block_insert(block, region, NULL);
}

void order_blocks(Function *f, Construct *construct, Block *latch) {
  Region *region = &construct->region;
  if (latch) move_to_end(region, latch);
  move_to_end(region, construct->merge);
  Block *end = latch ? latch : construct->merge;
  unsigned own_kind = construct->is_split ? SPLIT_ONES_EXPANDED : ALL_EXPANDED;
  search(f, construct, own_kind, latch, end);
  unsigned other_kind = ORDER_KINDS - 1 - own_kind;
  construct->distance[other_kind] = construct->distance[own_kind];
  if (construct->size > 1) search(f, construct, other_kind, latch, NULL);
  for (Block *block = region->first, *next; block != end; block = next) {
    next = next_block(block);
    if (block == construct->entry || block_info(f, block)->visit == f->visit) continue;
    block_info(f, block)->visit = f->visit;
    block_unlink(block);
    block_insert(block, region, end);
  }
}
