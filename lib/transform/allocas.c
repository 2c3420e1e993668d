#include "transform/allocas.h"

#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"

/* Every cycle through a block has an edge that leads from it or a later block to it or an earlier
 * one. */
static void note_repeated_blocks(Map *repeated, const Region *region) {
  if (region->first == region->last) return;
  Map positions = {repeated->arena};
  size_t position = 0, earliest_target = SIZE_MAX;
  FOR_EACH_BLOCK (block, region) map_put_number(&positions, block, ++position);
  for (Block *block = region->last; block; block = prev_block(block), position--) {
    for (uint32_t i = 0; block->last && i < block->last->nsuccessors; i++)
      earliest_target = MIN(earliest_target, map_get_number(&positions, successor(block->last, i)));
    if (earliest_target <= position) map_put(repeated, block, block);
  }
}

Map find_repeated_blocks(Arena *arena, Op *function) {
  Map repeated = {arena};
  FOR_EACH_NESTED_OP (op, function)
    for (uint32_t i = 0; i < op->nregions; i++) note_repeated_blocks(&repeated, op_region(op, i));
  return repeated;
}

static bool runs_body_once(const Op *op) {
  return op->kind == SCF_IF || op->kind == SCF_INDEX_SWITCH || op->kind == SCF_EXECUTE_REGION;
}

/* No alloca may leave these: their bodies run side by side, or free the stack on purpose. */
static bool confines_allocas(const Op *op) {
  return has_trait(op, ISOLATED | FUNCTION) || op->kind == GPU_LAUNCH || op->kind == SCF_PARALLEL ||
         op->kind == SCF_FORALL || op->kind == MEMREF_ALLOCA_SCOPE;
}

Block *block_before_loops(const Map *repeated, const Op *call) {
  bool is_in_loop = false;
  for (const Op *op = call;; op = parent_op(op)) {
    is_in_loop |= map_get(repeated, op_block(op)) != NULL;
    if (confines_allocas(parent_op(op))) return is_in_loop ? op_block(op)->region->first : NULL;
    is_in_loop |= !runs_body_once(parent_op(op));
  }
}

static Op *next_alloca(Op *op, Op *function) {
  do
    op = op != function && has_trait(op, ALLOCATION_SCOPE) ? next_skipping_regions(op, function)
                                                           : next_in_preorder(op, function);
  while (op && op->kind != MEMREF_ALLOCA);
  return op;
}

Allocas allocas_of(Op *function) {
  Op *first = next_alloca(function, function);
  if (!first) return NO_ALLOCAS;
  Arena arena = {0};
  Map repeated = find_repeated_blocks(&arena, function);
  Allocas found = HOISTABLE_ALLOCAS;
  for (Op *op = first; op; op = next_alloca(op, function))
    if (op->noperands || block_before_loops(&repeated, op)) found = PINNED_ALLOCAS;
  arena_destroy(&arena);
  return found;
}

void hoist_allocas(Rewriter *rw, Op *callee, const Map *mapping, Block *to) {
  Cursor start = start_of(to);
  for (Op *op = next_alloca(callee, callee); op; op = next_alloca(op, callee))
    move_op(rw, defining_op(map_get(mapping, result(op, 0))), start);
}
