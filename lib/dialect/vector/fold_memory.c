/* The folds of memory accesses. */
#include "dialect/memref/memref.h"
#include "dialect/tensor/tensor.h"
#include "dialect/vector/hooks.h"
#include "ir/affine.h"

static bool is_in_bounds(const Op *op, size_t dim) {
  return prop(op, TRANSFER_IN_BOUNDS)->attrs.data[dim]->value;
}

static bool provably_in_bounds(const Op *op, size_t dim, size_t base_dim) {
  int64_t size = dim_of(transfer_base(op)->type, base_dim);
  int64_t index = constant_index(operand(op, transfer_indices(op).first + base_dim));
  const Type *vector = transfer_vector(op);
  return size != DYNAMIC && index != DYNAMIC && !is_scalable_dim(vector, dim) &&
         index <= size - dim_of(vector, dim);
}

/* Broadcast dimensions are in bounds once all the others are. */
static bool fold_bounds(Folder *folder, Op *op) {
  Attrs dims = prop(op, TRANSFER_MAP)->attrs;
  int64_t *bounds = resized_ints(folder->ctx, (Ints){0}, dims.len);
  bool all_inside = true;
  for (size_t i = 0; i < dims.len; i++) {
    bounds[i] = is_in_bounds(op, i);
    if (!is_affine_dim(dims.data[i])) continue;
    bounds[i] |= provably_in_bounds(op, i, (size_t)dims.data[i]->value);
    all_inside &= bounds[i] != 0;
  }
  for (size_t i = 0; i < dims.len; i++) bounds[i] |= all_inside;
  const Attr *known = attr_array_of_ints(folder->ctx->i1, (Ints){bounds, dims.len});
  if (known == prop(op, TRANSFER_IN_BOUNDS)) return false;
  set_prop(folder->rw, op, TRANSFER_IN_BOUNDS, known);
  return true;
}

static bool drop_full_mask(Folder *folder, Op *op) {
  if (!transfer_mask(op) || mask_kind(transfer_mask(op)) != MASK_ALL_TRUE) return false;
  will_modify(folder->rw, op);
  op_splice_operands(op, TRANSFER_MASK_GROUP, operand_range(op, TRANSFER_MASK_GROUP), (Values){0});
  return true;
}

static bool moves_every_lane(const Op *op) {
  for (size_t i = 0; i < prop(op, TRANSFER_MAP)->attrs.len; i++)
    if (!is_in_bounds(op, i)) return false;
  return !transfer_mask(op) && !op_is(parent_op(op), VECTOR_MASK);
}

/* Whether two transfers move whole vectors to and from the same place. */
static bool same_place(const Op *a, const Op *b) {
  if (prop(a, TRANSFER_MAP) != prop(b, TRANSFER_MAP) || transfer_vector(a) != transfer_vector(b))
    return false;
  Range first = transfer_indices(a), second = transfer_indices(b);
  for (uint32_t i = 0; i < first.len; i++)
    if (operand(a, first.first + i) != operand(b, second.first + i)) return false;
  return true;
}

static bool fold_cast_tensor(Folder *folder, Op *op) {
  Value *source = tensor_before_forgetting(operand(op, 0));
  if (source) set_operand(folder->rw, op, 0, source);
  return source != NULL;
}

bool fold_transfer_read(Folder *folder, Op *op) {
  Op *write = defined_by(operand(op, 0), VECTOR_TRANSFER_WRITE);
  if (write && same_place(op, write) && moves_every_lane(write) && !transfer_mask(op) &&
      !op_is(parent_op(op), VECTOR_MASK))
    return fold_to_value(folder, operand(write, 0));
  return fold_bounds(folder, op) || drop_full_mask(folder, op) || fold_memref_casts(folder, op) ||
         fold_cast_tensor(folder, op);
}

bool fold_transfer_write(Folder *folder, Op *op) {
  Op *read = defined_by(operand(op, 0), VECTOR_TRANSFER_READ);
  if (read && op->nresults && transfer_base(read) == transfer_base(op) && same_place(op, read) &&
      !transfer_mask(read) && !transfer_mask(op) && !op_is(parent_op(op), VECTOR_MASK))
    return fold_to_value(folder, transfer_base(op));
  return fold_bounds(folder, op) || drop_full_mask(folder, op) || fold_memref_casts(folder, op);
}
