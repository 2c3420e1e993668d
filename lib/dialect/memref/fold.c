#include "rewrite/fold.h"

#include "dialect/arith/arith.h"
#include "dialect/memref/hooks.h"
#include "quirks/quirks.h"

/* The ranked memref that `value` is a cast of, or NULL. */
static Value *cast_source(const Value *value) {
  Op *cast = defined_by(value, MEMREF_CAST);
  return cast && is_memref(operand_type(cast, 0)) ? operand(cast, 0) : NULL;
}

static bool fold_source_to(Folder *folder, Op *op, Value *source) {
  if (source) set_operand(folder->rw, op, 0, source);
  return source != NULL;
}

static bool fold_casts_except(Folder *folder, Op *op, const Value *kept) {
  bool changed = false;
  for (uint32_t i = 0; i < op->noperands; i++) {
    Value *source = operand(op, i) == kept ? NULL : cast_source(operand(op, i));
    if (source) set_operand(folder->rw, op, i, source);
    changed |= source != NULL;
  }
  return changed;
}

bool fold_memref_casts(Folder *folder, Op *op) { return fold_casts_except(folder, op, NULL); }

bool memref_fold_store(Folder *folder, Op *op) {
  return fold_casts_except(folder, op, operand(op, 0));
}

bool memref_fold_copy(Folder *folder, Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++) {
    Op *cast = defined_by(operand(op, i), MEMREF_CAST);
    if (!cast || !memref_cast_only_forgets(cast)) continue;
    if (!has_quirk(folder->ctx, QUIRK_FOLD_MEMREF_COPY) &&
        !shapes_compatible(operand_type(cast, 0), operand_type(op, !i)))
      continue;
    set_operand(folder->rw, op, i, operand(cast, 0));
    return true;
  }
  return false;
}

bool memref_fold_cast(Folder *folder, Op *op) {
  Value *source = cast_source(operand(op, 0));
  /* 4 to ? to 8 is valid IR, and 4 to 8 is not. */
  if (source && !has_quirk(folder->ctx, QUIRK_FOLD_MEMREF_CAST_CHAIN) &&
      !memref_cast_is_valid(source->type, result_type(op, 0)))
    source = NULL;
  bool changed = fold_source_to(folder, op, source);
  return fold_same_type(folder, op) || changed;
}

bool memref_fold_memory_space_cast(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), MEMREF_MEMORY_SPACE_CAST);
  bool changed = inner && fold_source_to(folder, op, operand(inner, 0));
  return fold_same_type(folder, op) || changed;
}

bool memref_fold_assume_alignment(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), MEMREF_ASSUME_ALIGNMENT);
  return inner && prop(inner, ASSUMED_ALIGNMENT) == prop(op, ASSUMED_ALIGNMENT) &&
         fold_to_value(folder, operand(op, 0));
}

static Value *subview_size(const Op *subview, int64_t dim) {
  const bool *dropped = dropped_dimensions(operand_type(subview, 0), result_type(subview, 0),
                                           prop(subview, SLICE_SIZES)->ints);
  MixedList sizes = slice_list(subview, SLICE_SIZES);
  for (uint32_t i = 0; dropped && i < sizes.len; i++)
    if (!dropped[i] && !dim--) return sizes.data[i].value;
  return NULL;
}

bool memref_fold_dim(Folder *folder, Op *op) {
  int64_t dim = queried_dimension(op);
  if (dim < 0) return false;
  int64_t size = dim_of(operand_type(op, 0), (size_t)dim);
  if (size != DYNAMIC) return fold_to_attr(folder, attr_int(folder->ctx->index, size));
  Op *source = defining_op(operand(op, 0));
  if (op_is(source, MEMREF_ALLOC) || op_is(source, MEMREF_ALLOCA))
    return fold_to_value(folder, dynamic_size_of(source, 0, dim));
  if (op_is(source, MEMREF_VIEW)) return fold_to_value(folder, dynamic_size_of(source, 2, dim));
  if (op_is(source, MEMREF_SUBVIEW)) return fold_to_value(folder, subview_size(source, dim));
  return fold_memref_casts(folder, op);
}

bool memref_fold_rank(Folder *folder, Op *op) {
  const Type *type = operand_type(op, 0);
  return is_memref(type) && fold_to_attr(folder, attr_int(folder->ctx->index, rank_of(type)));
}

/* Gives the users of each result in `group` its number, where that is known. */
static bool use_known_numbers(Rewriter *rw, Op *op, unsigned group, Ints numbers) {
  bool changed = false;
  for (size_t i = 0; i < numbers.len; i++) {
    Value *value = result(op, result_range(op, group).first + i);
    if (!first_use(value) || numbers.data[i] == DYNAMIC) continue;
    Value *constant = arith_index(rw, numbers.data[i]);
    while (first_use(value))
      set_operand(rw, use_user(first_use(value)), use_index(first_use(value)), constant);
    changed = true;
  }
  return changed;
}

bool memref_fold_metadata(Folder *folder, Op *op) {
  Rewriter *rw = folder->rw;
  const Type *type = operand_type(op, 0);
  Strides strides;
  strides_of(type, &strides);
  Cursor cursor = rw->cursor;
  rw->cursor = before_op(op);
  bool changed = use_known_numbers(rw, op, 1, INTS(strides.offset));
  changed |= use_known_numbers(rw, op, 2, type->shape);
  changed |= use_known_numbers(rw, op, 3, strides.steps);
  rw->cursor = cursor;
  return fold_source_to(folder, op, cast_source(operand(op, 0))) || changed;
}

bool memref_fold_reinterpret_cast(Folder *folder, Op *op) {
  Op *inner = defining_op(operand(op, 0));
  if (op_is(inner, MEMREF_REINTERPRET_CAST) || op_is(inner, MEMREF_CAST) ||
      (op_is(inner, MEMREF_SUBVIEW) && all_constants_are(slice_list(inner, SLICE_OFFSETS), 0)))
    return fold_source_to(folder, op, operand(inner, 0));
  const Type *type = result_type(op, 0);
  return has_static_shape(type) && !prop(op, SLICE_OFFSETS)->ints.data[0] &&
         (has_quirk(folder->ctx, QUIRK_FOLD_REINTERPRET_CAST) || has_static_layout(type)) &&
         fold_same_type(folder, op);
}

static bool has_same_sizes(const Op *a, const Op *b) {
  if (prop(a, SLICE_SIZES) != prop(b, SLICE_SIZES)) return false;
  Values first = group_operands(a, SLICE_SIZES + 1), second = group_operands(b, SLICE_SIZES + 1);
  for (size_t i = 0; i < first.len; i++)
    if (first.data[i] != second.data[i]) return false;
  return true;
}

bool memref_fold_subview(Folder *folder, Op *op) {
  const Type *type = result_type(op, 0);
  Op *inner = defined_by(operand(op, 0), MEMREF_SUBVIEW);
  bool is_fixed = has_static_layout(type) || (has_quirk(folder->ctx, QUIRK_FOLD_SUBVIEW) &&
                                              is_affine_map(memref_layout(type)));
  bool is_whole =
      (has_static_shape(type) && is_fixed) ||
      (inner && all_constants_are(slice_list(op, SLICE_OFFSETS), 0) &&
       all_constants_are(slice_list(op, SLICE_STRIDES), 1) && has_same_sizes(op, inner));
  return is_whole && fold_same_type(folder, op);
}

bool memref_fold_view(Folder *folder, Op *op) {
  return has_static_shape(result_type(op, 0)) && constant_index(operand(op, 1)) == 0 &&
         fold_same_type(folder, op);
}

bool memref_fold_transpose(Folder *folder, Op *op) {
  if (affine_is_identity(prop(op, TRANSPOSE_MAP)) && fold_same_type(folder, op)) return true;
  Op *inner = defined_by(operand(op, 0), MEMREF_TRANSPOSE);
  if (!inner) return false;
  set_prop(folder->rw, op, TRANSPOSE_MAP,
           affine_compose(prop(op, TRANSPOSE_MAP), prop(inner, TRANSPOSE_MAP)));
  return fold_source_to(folder, op, operand(inner, 0));
}
