/* The patterns that fold views into their accesses, and answer questions about their shape. */
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/expand.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/scf/scf.h"

/* Outside a gpu.module, a memref without a storage class is the host's. */
static bool is_for_device(Rewriter *rw, const Type *type) {
  if (!is_memref(type)) return decline(rw, "{} has no rank", type);
  return flattening_of(rw)->owns_kernels || memref_storage_class(type) != NO_STORAGE_CLASS ||
         decline(rw, "{} has no storage class", type);
}

static bool is_buffer(const Rewriter *rw, const Value *memref) {
  const Descriptor *known = map_get(&flattening_of(rw)->descriptors, memref);
  return known ? known->buffers.data[0] == memref : !view_op_of(memref);
}

/* A cast that keeps the pointer's type converts to that pointer. */
static bool converts_as_it_is(const Rewriter *rw, Op *view) {
  const Type *source = operand_type(view, 0), *type = result_type(view, 0);
  if ((view->kind != MEMREF_CAST && view->kind != MEMREF_REINTERPRET_CAST) ||
      !is_buffer(rw, operand(view, 0)) || flat_type(source) != flat_type(type))
    return false;
  if (!op_is_used(view) && !flattening_of(rw)->owns_kernels) return true;
  FOR_EACH_USE (use, result(view, 0))
    if (!is_flat_access(use)) return false;
  return has_static_layout(source) && has_static_layout(type);
}

/* What is left of the view serves the views of it, and goes once they are folded too. */
static bool fold_view(Rewriter *rw, Op *op, Value *const *in) {
  Flattening *self = flattening_of(rw);
  if (!is_for_device(rw, result_type(op, 0)) || !can_describe_view(rw, op)) return false;
  if (converts_as_it_is(rw, op)) return decline(rw, "it converts as it is");
  const Descriptor *source = memref_descriptor(rw, in[0]);
  if (!source) return false;
  flatten_accesses(rw, result(op, 0), describe_view(rw, result(op, 0), source));
  vec_push(&self->arena, &self->maybe_dead, op);
  return true;
}

static bool fold_metadata(Rewriter *rw, Op *op, Value *const *in) {
  if (!fold_view(rw, op, in)) return false;
  const Descriptor *source = memref_descriptor(rw, in[0]);
  size_t rank = source->type->shape.len;
  replace_number(rw, result(op, METADATA_OFFSET), source->offset);
  for (size_t i = 0; i < rank; i++) {
    replace_number(rw, result(op, METADATA_SIZES + i), source->sizes[i]);
    replace_number(rw, result(op, METADATA_SIZES + rank + i), source->strides[i]);
  }
  return true;
}

static Mixed select_size(Rewriter *rw, const Descriptor *memref, Value *dimension) {
  Value *size = number_value(rw, memref->sizes[0]);
  for (int64_t i = 1; i < rank_of(memref->type); i++) {
    Value *is_meant = arith_cmpi(rw, CMP_EQ, dimension, arith_index(rw, i));
    size = build(rw, ARITH_SELECT, is_meant, number_value(rw, memref->sizes[i]), size);
  }
  return mixed_value(size);
}

static bool fold_dim(Rewriter *rw, Op *op, Value *const *in) {
  int64_t dimension = constant_index(in[1]);
  if (is_buffer(rw, in[0])) {
    if (dimension != DYNAMIC) return decline(rw, "it asks a buffer for one of its own sizes");
    if (!is_for_device(rw, in[0]->type)) return false;
  }
  const Descriptor *memref = memref_descriptor(rw, in[0]);
  if (!memref) return false;
  replace_number(rw, result(op, 0),
                 (uint64_t)dimension < memref->type->shape.len ? memref->sizes[dimension]
                                                               : select_size(rw, memref, in[1]));
  return erase(rw, op);
}

static bool flatten_arguments(Rewriter *rw, Op *op, Value *const *in) {
  Values arguments = arguments_of(op_body(op, 0));
  bool changed = false;
  for (size_t i = 0; i < arguments.len; i++) {
    Value *buffer = arguments.data[i];
    if (!is_memref(buffer->type) || has_static_layout(buffer->type)) continue;
    const Descriptor *descriptor = memref_descriptor(rw, buffer);
    if (descriptor) flatten_accesses(rw, buffer, descriptor);
    changed |= descriptor != NULL;
  }
  return changed || decline(rw, "no argument has dynamic strides or a dynamic offset");
}

/* ---- Ops that go before views are looked at ---- */

static Value *size_of(Rewriter *rw, Value *memref, size_t dim) {
  if (dim_of(memref->type, dim) != DYNAMIC) return arith_index(rw, dim_of(memref->type, dim));
  return build(rw, MEMREF_DIM, memref, arith_index(rw, (int64_t)dim));
}

static bool expand_copy(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_for_device(rw, in[0]->type) || !is_for_device(rw, in[1]->type)) return false;
  size_t rank = in[0]->type->shape.len;
  /* The operands of the store; without the first, those of the load. */
  Value **operands = new_values(rw, rank + 2);
  for (size_t dim = 0; dim < rank; dim++) {
    Value *zero = arith_index(rw, 0);
    Value *size = size_of(rw, in[dim_of(in[0]->type, dim) == DYNAMIC], dim);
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
  return is_for_device(rw, in[0]->type) && replace_all(rw, op, (Values){in, op->nresults});
}

/* The memory is a variable, which outlives it. */
static bool drop_dealloc(Rewriter *rw, Op *op, Value *const *in) {
  if (!flattening_of(rw)->owns_kernels || op_is(defining_op(in[0]), MEMREF_ALLOC))
    return decline(rw, "it converts as it is");
  return erase(rw, op);
}

static bool fold_rank(Rewriter *rw, Op *op, Value *const *in) {
  return is_for_device(rw, in[0]->type) && replace(rw, op, arith_index(rw, rank_of(in[0]->type)));
}

static const Pattern preparing_rows[] = {
    PATTERN("memref-copy-to-loops", MEMREF_COPY, expand_copy),
    PATTERN("memref-drop-assume-alignment", MEMREF_ASSUME_ALIGNMENT, drop_hint),
    PATTERN("memref-drop-distinct-objects", MEMREF_DISTINCT_OBJECTS, drop_hint),
    PATTERN("memref-drop-prefetch", MEMREF_PREFETCH, drop_hint),
    PATTERN("memref-drop-dealloc", MEMREF_DEALLOC, drop_dealloc),
    PATTERN("memref-fold-rank", MEMREF_RANK, fold_rank),
    {0},
};
static const Pattern rows[] = {
    PATTERN("memref-flatten-arguments", GPU_FUNC, flatten_arguments),
    PATTERN("memref-fold-subview", MEMREF_SUBVIEW, fold_view),
    PATTERN("memref-fold-collapse-shape", MEMREF_COLLAPSE_SHAPE, fold_view),
    PATTERN("memref-fold-expand-shape", MEMREF_EXPAND_SHAPE, fold_view),
    PATTERN("memref-fold-reshape", MEMREF_RESHAPE, fold_view),
    PATTERN("memref-fold-reinterpret-cast", MEMREF_REINTERPRET_CAST, fold_view),
    PATTERN("memref-fold-transpose", MEMREF_TRANSPOSE, fold_view),
    PATTERN("memref-fold-cast", MEMREF_CAST, fold_view),
    PATTERN("memref-fold-view", MEMREF_VIEW, fold_view),
    PATTERN("memref-fold-metadata", MEMREF_EXTRACT_STRIDED_METADATA, fold_metadata),
    PATTERN("memref-fold-dim", MEMREF_DIM, fold_dim),
    {0},
};
const PatternSet memref_copy_expansion = {preparing_rows}, memref_view_folding = {rows};
