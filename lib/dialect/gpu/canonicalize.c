/* The folders and canonicalizers of the gpu dialect. */
#include "dialect/arith/arith.h"
#include "dialect/gpu/hooks.h"
#include "ir/effects.h"

bool gpu_fold_reduce(Folder *folder, Op *op) {
  if (op->kind == GPU_SUBGROUP_REDUCE && is_int_one(prop(op, GPU_REDUCE_CLUSTER_SIZE)))
    return fold_to_value(folder, operand(op, 0));
  /* Every invocation passes through a launch's entry block. */
  if (prop(op, GPU_REDUCE_UNIFORM) || !op_is(parent_op(op), GPU_LAUNCH) ||
      !is_entry_block(op_block(op)))
    return false;
  set_prop(folder->rw, op, GPU_REDUCE_UNIFORM, folder->ctx->unit);
  return true;
}

bool gpu_fold_subgroup_broadcast(Folder *folder, Op *op) {
  return defined_by(operand(op, 0), GPU_SUBGROUP_BROADCAST) &&
         fold_to_value(folder, operand(op, 0));
}

static bool zero_lone_ids(Rewriter *rw, Op *op, Value *const *in) {
  Block *body = op_body(op, 0);
  Value *zero = NULL;
  /* The ids of blocks and threads stand in the order of the sizes of the grid and of a block. */
  for (unsigned i = BODY_BLOCK_ID; i < BODY_GRID_SIZE; i++) {
    if (!first_use(argument(body, i)) ||
        !is_int_one(constant_of(group_operand(op, LAUNCH_GRID_SIZE + i))))
      continue;
    rw->cursor = start_of(body);
    if (!zero) zero = arith_index(rw, 0);
    replace_uses(rw, argument(body, i), zero);
  }
  return zero || decline(rw, "no id in use has a range of 1");
}

static bool erase_repeated_barrier(Rewriter *rw, Op *op, Value *const *in) {
  return op_is(next_op(op), GPU_BARRIER) ? erase(rw, op) : decline(rw, "no barrier follows");
}

static bool drop_finished_dependencies(Rewriter *rw, Op *op, Value *const *in) {
  ValueVec pending = {0};
  for (uint32_t i = 0; i < op->noperands; i++) {
    Op *wait = defined_by(in[i], GPU_WAIT);
    if (!wait || wait->noperands) vec_push(&rw->ctx->scratch, &pending, in[i]);
  }
  if (pending.len == op->noperands) return decline(rw, "each token may stand for some work");
  set_operands(rw, op, AS(Values, pending));
  return true;
}

static bool erase_idle_wait(Rewriter *rw, Op *op, Value *const *in) {
  if (op->nresults && op->noperands == 1) return replace(rw, op, in[0]);
  bool is_needed = op->nresults ? op_is_used(op) : op->noperands > 0;
  return is_needed ? decline(rw, "something waits") : erase(rw, op);
}

static bool erase_unread_copy(Rewriter *rw, Op *op, Value *const *in) {
  Value *target = group_operand(op, 1);
  if (!defining_op(target) || op_effects(defining_op(target)) != ALLOCATES)
    return decline(rw, "the target is not an allocation");
  FOR_EACH_USE (use, target)
    if (use_user(use) != op && op_effects(use_user(use)) != FREES)
      return decline(rw, "{} uses the target", use_user(use));
  Values dependencies = group_operands(op, 0);
  if (dependencies.len != op->nresults) return decline(rw, "it does not just pass a token on");
  return replace_all(rw, op, dependencies);
}

static bool use_allocated_size(Rewriter *rw, Op *op, Value *const *in) {
  Op *alloc = defined_by(in[0], GPU_ALLOC);
  int64_t dim = queried_dimension(op);
  if (!alloc || dim < 0 || dim_of(in[0]->type, (size_t)dim) != DYNAMIC)
    return decline(rw, "it asks for no dynamic size of a gpu.alloc");
  return replace(rw, op, dynamic_size_of(alloc, 1, dim));
}

static const Pattern rows[] = {
    PATTERN("gpu-launch-lone-ids", GPU_LAUNCH, zero_lone_ids),
    PATTERN("gpu-barrier-repeated", GPU_BARRIER, erase_repeated_barrier),
    PATTERN("gpu-wait-finished-dependencies", GPU_WAIT, drop_finished_dependencies),
    PATTERN("gpu-wait-idle", GPU_WAIT, erase_idle_wait),
    PATTERN("gpu-memcpy-unread", GPU_MEMCPY, erase_unread_copy),
    PATTERN("gpu-dim-of-alloc", MEMREF_DIM, use_allocated_size),
    {0},
};

const PatternSet gpu_canonicalizers = {rows};
