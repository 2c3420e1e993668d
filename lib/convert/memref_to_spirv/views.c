/* The patterns that fold views into their accesses, and answer questions about their shape. */
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/expand.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"

static bool is_buffer(const Rewriter *rw, const Value *memref) {
  const Descriptor *known = map_get(&flattening_of(rw)->descriptors, memref);
  return known ? known->buffers.data[0] == memref : !view_op_of(memref);
}

/* A cast that keeps the pointer's type converts to that pointer. OpenCL can change its space. */
static bool is_pointer_cast(const Rewriter *rw, const Op *view) {
  if (view->kind == MEMREF_MEMORY_SPACE_CAST)
    return has_capability(flattening_of(rw)->converter->target, SpvCapabilityKernel);
  return (view->kind == MEMREF_CAST || view->kind == MEMREF_REINTERPRET_CAST) &&
         flat_type(operand_type(view, 0)) == flat_type(result_type(view, 0));
}

static bool converts_as_it_is(const Rewriter *rw, Op *view) {
  const Type *source = operand_type(view, 0), *type = result_type(view, 0);
  if (!is_buffer(rw, operand(view, 0)) || !is_pointer_cast(rw, view)) return false;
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

static const Pattern rows[] = {
    PATTERN("memref-flatten-arguments", GPU_FUNC, flatten_arguments),
    PATTERN("memref-fold-subview", MEMREF_SUBVIEW, fold_view),
    PATTERN("memref-fold-collapse-shape", MEMREF_COLLAPSE_SHAPE, fold_view),
    PATTERN("memref-fold-expand-shape", MEMREF_EXPAND_SHAPE, fold_view),
    PATTERN("memref-fold-reshape", MEMREF_RESHAPE, fold_view),
    PATTERN("memref-fold-reinterpret-cast", MEMREF_REINTERPRET_CAST, fold_view),
    PATTERN("memref-fold-transpose", MEMREF_TRANSPOSE, fold_view),
    PATTERN("memref-fold-cast", MEMREF_CAST, fold_view),
    PATTERN("memref-fold-space-cast", MEMREF_MEMORY_SPACE_CAST, fold_view),
    PATTERN("memref-fold-view", MEMREF_VIEW, fold_view),
    PATTERN("memref-fold-metadata", MEMREF_EXTRACT_STRIDED_METADATA, fold_metadata),
    PATTERN("memref-fold-dim", MEMREF_DIM, fold_dim),
    {0},
};
const PatternSet memref_view_folding = {rows};
