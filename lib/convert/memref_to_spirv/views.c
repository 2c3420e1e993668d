/* A logical pointer cannot be offset or recast, so views are folded into their accesses. */
#include "convert/memref_to_spirv/expand.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "dialect/shared/mixed_list.h"
#include "dialect/vector/vector.h"
#include "ir/layout.h"

static Mixed size_of(Rewriter *rw, Value *memref, size_t dim) {
  if (dim_of(memref->type, dim) != DYNAMIC) return mixed_number(dim_of(memref->type, dim));
  return mixed_value(build(rw, MEMREF_DIM, memref, arith_index(rw, (int64_t)dim)));
}

static Value *times(Rewriter *rw, Value *index, Mixed factor) {
  return factor.number == 1 ? index : build(rw, ARITH_MULI, index, index_value(rw, factor));
}

static Value *plus(Rewriter *rw, Value *index, Mixed term) {
  return term.number == 0 ? index : build(rw, ARITH_ADDI, index, index_value(rw, term));
}

static Ints run_of(const Op *view, size_t index) {
  return ints_of_array(prop(view, RESHAPE_REASSOCIATION)->attrs.data[index]);
}

static const bool *dropped_by(const Op *subview) {
  return dropped_dimensions(operand_type(subview, 0), result_type(subview, 0),
                            prop(subview, SLICE_SIZES)->ints);
}

/* ---- From the indices of a view to those of its source ---- */

static void slice_indices(Rewriter *rw, Op *view, Values indices, Value **out) {
  MixedList offsets = slice_list(view, SLICE_OFFSETS);
  MixedList strides = slice_list(view, SLICE_STRIDES);
  const bool *dropped = dropped_by(view);
  for (size_t dim = 0, next = 0; dim < offsets.len; dim++)
    out[dim] = dropped[dim] ? index_value(rw, offsets.data[dim])
                            : plus(rw, times(rw, indices.data[next++], strides.data[dim]),
                                   offsets.data[dim]);
}

/* Splits a row-major position over `count` dimensions of `source`, from `first` on. */
static void delinearize(Rewriter *rw, Value *position, Value *source, size_t first, size_t count,
                        Value **out) {
  if (!count) return;
  for (size_t dim = first + count - 1; dim > first; dim--) {
    Value *size = index_value(rw, size_of(rw, source, dim));
    out[dim] = build(rw, ARITH_REMUI, position, size);
    position = build(rw, ARITH_DIVUI, position, size);
  }
  out[first] = position;
}

static void collapsed_indices(Rewriter *rw, Op *view, Values indices, Value **out) {
  Value *source = operand(view, 0);
  for (size_t dim = 0; !indices.len && dim < source->type->shape.len; dim++)
    out[dim] = arith_index(rw, 0);
  for (size_t i = 0; i < indices.len; i++) {
    Ints run = run_of(view, i);
    delinearize(rw, indices.data[i], source, (size_t)run.data[0], run.len, out);
  }
}

static void expanded_indices(Rewriter *rw, Op *view, Values indices, Value **out) {
  MixedList sizes = mixed_list_of(view, 1, 1);
  for (size_t dim = 0; dim < operand_type(view, 0)->shape.len; dim++) {
    Ints run = run_of(view, dim);
    out[dim] = indices.data[run.data[0]];
    for (size_t i = 1; i < run.len; i++)
      out[dim] = plus(rw, times(rw, out[dim], sizes.data[run.data[i]]),
                      mixed_value(indices.data[run.data[i]]));
  }
}

static void reinterpreted_indices(Rewriter *rw, Op *view, Values indices, Value **out) {
  MixedList strides = slice_list(view, SLICE_STRIDES);
  Mixed position = slice_list(view, SLICE_OFFSETS).data[0];
  for (size_t i = 0; i < indices.len; i++)
    position = mixed_value(plus(rw, times(rw, indices.data[i], strides.data[i]), position));
  Value *source = operand(view, 0);
  delinearize(rw, index_value(rw, position), source, 0, source->type->shape.len, out);
}

static size_t transposed_dim(const Op *view, size_t dim) {
  return (size_t)prop(view, TRANSPOSE_MAP)->attrs.data[dim]->value;
}

static Values source_indices(Rewriter *rw, Op *view, Values indices) {
  size_t rank = operand_type(view, 0)->shape.len;
  Value **out = new_values(rw, rank + 1);
  switch (view->kind) {
  case MEMREF_SUBVIEW: slice_indices(rw, view, indices, out); break;
  case MEMREF_COLLAPSE_SHAPE: collapsed_indices(rw, view, indices, out); break;
  case MEMREF_EXPAND_SHAPE: expanded_indices(rw, view, indices, out); break;
  case MEMREF_REINTERPRET_CAST: reinterpreted_indices(rw, view, indices, out); break;
  case MEMREF_TRANSPOSE:
    for (size_t i = 0; i < rank; i++) out[transposed_dim(view, i)] = indices.data[i];
    break;
  default: return indices;
  }
  return (Values){out, rank};
}

static Mixed view_size(Rewriter *rw, Op *view, size_t dim) {
  Value *source = operand(view, 0);
  if (dim_of(result_type(view, 0), dim) != DYNAMIC) return size_of(rw, result(view, 0), dim);
  switch (view->kind) {
  case MEMREF_SUBVIEW: {
    const bool *dropped = dropped_by(view);
    size_t kept = 0;
    while (dropped[kept] || dim--) kept++;
    return slice_list(view, SLICE_SIZES).data[kept];
  }
  case MEMREF_COLLAPSE_SHAPE: {
    Ints run = run_of(view, dim);
    Value *size = index_value(rw, size_of(rw, source, (size_t)run.data[0]));
    for (size_t i = 1; i < run.len; i++)
      size = times(rw, size, size_of(rw, source, (size_t)run.data[i]));
    return mixed_value(size);
  }
  case MEMREF_EXPAND_SHAPE: return mixed_list_of(view, 1, 1).data[dim];
  case MEMREF_REINTERPRET_CAST: return slice_list(view, SLICE_SIZES).data[dim];
  case MEMREF_TRANSPOSE: return size_of(rw, source, transposed_dim(view, dim));
  default: return size_of(rw, source, dim);
  }
}

/* ---- The patterns ---- */

/* In all of these, the memref and the group of its indices have the memref operand's number. */
static bool can_redirect(const Op *view, const Use *use) {
  const Op *user = use_user(use);
  switch (user->kind) {
  case MEMREF_DIM:
    return (uint64_t)constant_index(operand(user, 1)) < result_type(view, 0)->shape.len;
  case MEMREF_STORE: return use_index(use) == 1;
  case MEMREF_LOAD:
  case MEMREF_ATOMIC_RMW:
  case MEMREF_GENERIC_ATOMIC_RMW: return true;
  case VECTOR_LOAD:
  case VECTOR_STORE:
    if (rank_of(user->nresults ? result_type(user, 0) : operand_type(user, 0)) > 1) return false;
    /* fallthrough */
  case GPU_SUBGROUP_MMA_LOAD_MATRIX:
  case GPU_SUBGROUP_MMA_STORE_MATRIX:
    return rank_of(operand_type(view, 0)) && memref_has_unit_last_stride(operand_type(view, 0));
  default: return false;
  }
}

static void redirect(Rewriter *rw, Op *view, Use *use) {
  Op *user = use_user(use);
  rw->cursor = before_op(user);
  rw->loc = user->loc;
  if (user->kind == MEMREF_DIM) {
    Mixed size = view_size(rw, view, (size_t)constant_index(operand(user, 1)));
    replace(rw, user, index_value(rw, size));
    return;
  }
  unsigned group = use_index(use) + 1;
  Values indices = source_indices(rw, view, group_operands(user, group));
  set_operand(rw, user, group - 1, operand(view, 0));
  op_splice_operands(user, group, operand_range(user, group), indices);
}

static bool has_storage_class(Rewriter *rw, const Type *type) {
  return (is_memref(type) && memref_storage_class(type) != NO_STORAGE_CLASS) ||
         decline(rw, "{} has no rank or no storage class", type);
}

static bool converts_as_it_is(Rewriter *rw, Op *view) {
  if (view->kind != MEMREF_CAST && (view->kind != MEMREF_REINTERPRET_CAST || op_is_used(view)))
    return false;
  const Op *source = defining_op(operand(view, 0));
  if (source && op_dialect(source) == DIALECT_MEMREF && source->noperands) return false;
  TypeConverter *types = &((Expansion *)rw->data)->converter->base;
  return convert_type(types, operand_type(view, 0)) == convert_type(types, result_type(view, 0));
}

/* A reinterpret_cast counts from the start of the allocation. */
static bool starts_its_allocation(const Value *memref) {
  const Op *op = defining_op(memref);
  return !memref_layout(memref->type) && !op_is(op, MEMREF_SUBVIEW) &&
         !op_is(op, MEMREF_REINTERPRET_CAST);
}

static bool fold_view(Rewriter *rw, Op *op, Value *const *in) {
  Value *view = result(op, 0);
  if (!has_storage_class(rw, in[0]->type) || !has_storage_class(rw, view->type)) return false;
  if (converts_as_it_is(rw, op)) return decline(rw, "it converts as it is");
  if (op->kind == MEMREF_SUBVIEW && !dropped_by(op))
    return decline(rw, "it is unclear which dimensions it drops");
  if (op->kind == MEMREF_REINTERPRET_CAST && !starts_its_allocation(in[0]))
    return decline(rw, "its source is a view or has a layout");
  FOR_EACH_USE (use, view)
    if (!can_redirect(op, use)) return decline(rw, "{} uses it", op_name(use_user(use)));
  while (first_use(view)) redirect(rw, op, first_use(view));
  return erase(rw, op);
}

static bool expand_copy(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_storage_class(rw, in[0]->type) || !has_storage_class(rw, in[1]->type)) return false;
  size_t rank = in[0]->type->shape.len;
  /* The operands of the store; without the first, those of the load. */
  Value **operands = new_values(rw, rank + 2);
  for (size_t dim = 0; dim < rank; dim++) {
    Value *zero = arith_index(rw, 0);
    Value *size = index_value(rw, size_of(rw, in[dim_of(in[0]->type, dim) == DYNAMIC], dim));
    Block *body = op_body(scf_for(rw, zero, size, arith_index(rw, 1), (Values){0}), 0);
    rw->cursor = end_of(body);
    rw->cursor = before_op(scf_yield(rw, (Values){0}));
    operands[dim + 2] = argument(body, 0);
  }
  operands[1] = in[0];
  operands[0] = build_value(rw, MEMREF_LOAD, NULL, (Values){operands + 1, rank + 1});
  operands[1] = in[1];
  build_op(rw, MEMREF_STORE, .operands = {operands, rank + 2});
  return erase(rw, op);
}

static bool drop_hint(Rewriter *rw, Op *op, Value *const *in) {
  return has_storage_class(rw, in[0]->type) && replace_all(rw, op, (Values){in, op->nresults});
}

static const Pattern rows[] = {
    PATTERN("memref-fold-subview", MEMREF_SUBVIEW, fold_view),
    PATTERN("memref-fold-collapse-shape", MEMREF_COLLAPSE_SHAPE, fold_view),
    PATTERN("memref-fold-expand-shape", MEMREF_EXPAND_SHAPE, fold_view),
    PATTERN("memref-fold-reinterpret-cast", MEMREF_REINTERPRET_CAST, fold_view),
    PATTERN("memref-fold-transpose", MEMREF_TRANSPOSE, fold_view),
    PATTERN("memref-fold-cast", MEMREF_CAST, fold_view),
    PATTERN("memref-copy-to-loops", MEMREF_COPY, expand_copy),
    PATTERN("memref-drop-assume-alignment", MEMREF_ASSUME_ALIGNMENT, drop_hint),
    PATTERN("memref-drop-distinct-objects", MEMREF_DISTINCT_OBJECTS, drop_hint),
    PATTERN("memref-drop-prefetch", MEMREF_PREFETCH, drop_hint),
    {0},
};
const PatternSet memref_view_folding = {rows};
