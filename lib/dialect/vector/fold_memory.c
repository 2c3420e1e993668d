/* The folds and canonicalizers of transfers. */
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

static bool same_indices(const Op *a, const Op *b) {
  Range first = transfer_indices(a), second = transfer_indices(b);
  for (uint32_t i = 0; i < first.len; i++)
    if (operand(a, first.first + i) != operand(b, second.first + i)) return false;
  return true;
}

/* Whether two transfers move whole vectors to and from the same place. */
static bool same_place(const Op *a, const Op *b) {
  return prop(a, TRANSFER_MAP) == prop(b, TRANSFER_MAP) &&
         transfer_vector(a) == transfer_vector(b) && same_indices(a, b);
}

/* How many elements a transfer spans along a dimension of its base. */
static int64_t extent_along(const Op *op, size_t dim) {
  int64_t at = affine_position_of_dim(prop(op, TRANSFER_MAP), (int64_t)dim);
  return at < 0 ? 1 : dim_of(transfer_vector(op), (size_t)at);
}

static bool are_disjoint(const Op *a, const Op *b) {
  if (transfer_vector(a) != transfer_vector(b) || is_scalable(transfer_vector(a))) return false;
  Range first = transfer_indices(a), second = transfer_indices(b);
  for (uint32_t i = 0; i < first.len; i++) {
    int64_t x = constant_index(operand(a, first.first + i));
    int64_t y = constant_index(operand(b, second.first + i));
    if (x >= 0 && y >= 0 && (y - x >= extent_along(a, i) || x - y >= extent_along(b, i)))
      return true;
  }
  return false;
}

/* Looking further back would make a long row of writes take quadratic time. */
enum { MAX_SKIPPED_WRITES = 64 };

static Op *write_before(const Op *transfer) {
  return defined_by(transfer_base(transfer), VECTOR_TRANSFER_WRITE);
}

static Value *vector_read_back(const Op *read) {
  if (transfer_mask(read) || op_is(parent_op(read), VECTOR_MASK)) return NULL;
  Op *write = write_before(read);
  for (int skipped = 0; write && skipped <= MAX_SKIPPED_WRITES; skipped++) {
    if (same_place(read, write) && moves_every_lane(write)) return operand(write, 0);
    write = are_disjoint(read, write) ? write_before(write) : NULL;
  }
  return NULL;
}

static bool fold_cast_tensor(Folder *folder, Op *op) {
  Value *source = tensor_before_forgetting(operand(op, 0));
  if (source) set_operand(folder->rw, op, 0, source);
  return source != NULL;
}

bool fold_transfer_read(Folder *folder, Op *op) {
  return fold_to_value(folder, vector_read_back(op)) || fold_bounds(folder, op) ||
         drop_full_mask(folder, op) || fold_memref_casts(folder, op) ||
         fold_cast_tensor(folder, op);
}

bool fold_transfer_write(Folder *folder, Op *op) {
  Op *read = defined_by(operand(op, 0), VECTOR_TRANSFER_READ);
  if (read && op->nresults && transfer_base(read) == transfer_base(op) && same_place(op, read) &&
      !transfer_mask(read) && !transfer_mask(op) && !op_is(parent_op(op), VECTOR_MASK))
    return fold_to_value(folder, transfer_base(op));
  return fold_bounds(folder, op) || drop_full_mask(folder, op) || fold_memref_casts(folder, op);
}

bool vector_skip_overwritten_write(Rewriter *rw, Op *op, Value *const *in) {
  Op *later = op, *write = op_is(parent_op(op), VECTOR_MASK) ? NULL : write_before(op);
  for (int skipped = 0; write && skipped <= MAX_SKIPPED_WRITES; skipped++) {
    if (same_place(op, write) && transfer_mask(op) == transfer_mask(write)) {
      set_operand(rw, later, transfer_base_group(later), transfer_base(write));
      return true;
    }
    if (!are_disjoint(op, write) || !has_one_use(result(write, 0))) break;
    later = write;
    write = write_before(write);
  }
  return decline(rw, "it hides no earlier write to a tensor");
}

/* For each dimension that `read` gives, its place in the written vector once the dimensions that
 * are only broadcast stand in front. NULL if a written dimension is not read whole. */
static int64_t *places_in_written(const Op *read, const Op *write) {
  Attrs dims = prop(read, TRANSFER_MAP)->attrs;
  const Type *written = transfer_vector(write), *type = transfer_vector(read);
  int64_t *places = resized_ints(op_context(read), (Ints){0}, dims.len);
  int64_t added = rank_of(type) - rank_of(written), broadcast = 0;
  for (size_t i = 0; i < dims.len; i++) {
    bool is_dim = is_affine_dim(dims.data[i]);
    int64_t at =
        is_dim ? affine_position_of_dim(prop(write, TRANSFER_MAP), dims.data[i]->value) : -1;
    if (is_dim && (dim_of(type, i) != extent_along(write, (size_t)dims.data[i]->value) ||
                   is_scalable_dim(type, i) != (at >= 0 && is_scalable_dim(written, (size_t)at))))
      return NULL;
    places[i] = at < 0 ? broadcast++ : added + at;
  }
  return broadcast == added ? places : NULL;
}

bool vector_forward_written_lanes(Rewriter *rw, Op *op, Value *const *in) {
  Op *write = write_before(op);
  bool is_whole = write && moves_every_lane(op) && moves_every_lane(write) &&
                  same_indices(op, write) && !is_vector(in[0]->type->element);
  int64_t *places = is_whole ? places_in_written(op, write) : NULL;
  if (!places) return decline(rw, "it does not read just what was written to a tensor");
  const Type *type = result_type(op, 0);
  Ints order = {places, type->shape.len};
  int64_t *inverse = resized_ints(rw->ctx, order, order.len);
  for (size_t i = 0; i < order.len; i++) inverse[places[i]] = (int64_t)i;
  const Type *wide = vector_of_dims(type, (Ints){inverse, order.len}, type->element);
  Value *lanes = build_typed(rw, VECTOR_BROADCAST, wide, operand(write, 0));
  return replace(rw, op, vector_transpose(rw, lanes, order));
}
