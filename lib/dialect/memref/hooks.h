/* What the files of the memref dialect share. */
#pragma once

#include "dialect/memref/memref.h"
#include "dialect/shared/mixed_list.h"
#include "dialect/shared/regions.h"
#include "dialect/shared/shaped.h"
#include "ir/layout.h"
#include "rewrite/pattern.h"

VerifyHook memref_verify_alloc, memref_verify_alloca, memref_verify_realloc,
    memref_verify_alloca_scope, memref_verify_global, memref_verify_get_global, memref_verify_load,
    memref_verify_store, memref_verify_atomic_rmw, memref_verify_generic_atomic_rmw,
    memref_verify_atomic_yield, memref_verify_copy, memref_verify_prefetch, memref_verify_dma_start,
    memref_verify_dma_wait, memref_verify_assume_alignment, memref_verify_distinct_objects;
VerifyHook memref_verify_cast, memref_verify_memory_space_cast, memref_verify_reinterpret_cast,
    memref_verify_subview, memref_verify_view, memref_verify_transpose, memref_verify_reshape,
    memref_verify_expand_shape, memref_verify_collapse_shape;

FoldHook memref_fold_store, memref_fold_copy, memref_fold_dim, memref_fold_rank,
    memref_fold_metadata, memref_fold_assume_alignment, memref_fold_cast,
    memref_fold_memory_space_cast, memref_fold_reinterpret_cast, memref_fold_subview,
    memref_fold_view, memref_fold_transpose, memref_fold_reassociation;

PatternFunction memref_dim_of_reshape, memref_reinterpret_metadata,
    memref_make_reinterpretation_static, memref_merge_reshapes, memref_collapse_expansion,
    memref_expand_collapse, memref_reshape_before_cast;
/* With a memref.cast if the types differ. */
bool memref_replace_through_cast(Rewriter *rw, Op *op, Value *value);
/* A subview or reinterpret_cast, with a list for each SliceList. */
Value *build_slice(Rewriter *rw, OpKind kind, const Type *type, Value *source,
                   const MixedList *lists);

bool memref_infer_metadata(Context *ctx, const OpState *state, TypeVec *types);
extern const SyntaxHook memref_syntax_hooks[];
extern const PatternSet memref_canonicalizers;

typedef struct Strides {
  Ints steps;
  int64_t offset;
} Strides;
static inline bool strides_of(const Type *type, Strides *strides) {
  return memref_strides(type, &strides->steps, &strides->offset);
}
static inline const Type *strided_like(const Type *type, Ints shape, Strides strides) {
  const Attr *layout = attr_strided(type->ctx, strides.offset, strides.steps);
  return type_memref(shape, type->element, layout, memref_space(type));
}

/* strided<[1]> spells the identity too. */
static inline bool has_layout(const Type *type) {
  return memref_layout(type) && !affine_is_identity(memref_layout_map(type));
}
static inline bool has_static_layout(const Type *type) {
  Strides strides;
  return strides_of(type, &strides) && strides.offset != DYNAMIC && !count_dynamic(strides.steps);
}

/* Checks that operand 0, which the message calls `source`, has the result's element and space. */
bool verify_same_storage(Op *op, const char *source);
bool memref_cast_is_valid(const Type *from, const Type *to);

/* The type of a slice of the strided `source`, with all its dimensions. */
const Type *full_slice_type(const Type *source, Ints offsets, Ints sizes, Ints strides);
/* Why a slice leaves `shape`; empty if it does not, as far as is known. */
Str slice_bounds_fault(Context *ctx, Ints shape, Ints offsets, Ints sizes, Ints strides);

/* The results of expand_shape and collapse_shape. NULL if collapsed dimensions leave gaps. */
const Type *expanded_type(const Type *source, Ints shape, Attrs runs);
const Type *collapsed_type(const Type *source, Ints shape, Attrs runs);
