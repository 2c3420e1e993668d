/* What ops.def names, and what the dialect's files share. */
#pragma once

#include "dialect/shared/mixed_list.h"
#include "dialect/shared/shaped.h"
#include "dialect/vector/vector.h"

extern const SyntaxHook vector_syntax_hooks[];
extern const PatternSet vector_canonicalizers;

VerifyHook verify_broadcast, verify_vector_extract, verify_vector_insert,
    verify_vector_from_elements, verify_to_elements, verify_shuffle, verify_deinterleave,
    verify_extract_strided, verify_insert_strided, verify_scalable_extract, verify_scalable_insert,
    verify_shape_cast, verify_vector_bitcast, verify_type_cast, verify_vector_transpose,
    verify_reduction, verify_multi_reduction, verify_scan, verify_outerproduct, verify_contract,
    verify_vector_load, verify_vector_store, verify_masked_access, verify_indexed_access,
    verify_transfer_read, verify_transfer_write, verify_constant_mask, verify_create_mask,
    verify_mask, verify_vector_print;

FoldHook fold_broadcast, fold_vector_extract, fold_vector_insert, fold_vector_from_elements,
    fold_to_elements, fold_shuffle, fold_extract_strided, fold_shape_cast, fold_vector_bitcast,
    fold_vector_transpose, fold_multi_reduction, fold_transfer_read, fold_transfer_write,
    fold_constant_mask, fold_mask;

PatternFunction vector_make_mask_constant, vector_transpose_mask, vector_extract_from_mask,
    vector_slice_mask, vector_shape_cast_mask, vector_mask_to_select, vector_drop_idle_access,
    vector_drop_full_mask, vector_drop_consecutive_offsets, vector_reduce_one_lane,
    vector_reduce_unit_dims, vector_add_into_contraction, vector_forward_written_lanes,
    vector_skip_overwritten_write;

static inline bool is_unit_dim(const Type *type, size_t dim) {
  return dim_of(type, dim) == 1 && !is_scalable_dim(type, dim);
}

/* "failed to verify that WHAT have same element type", of an operand and the first result. */
bool verify_same_element(Op *op, unsigned operand_index, const char *what);
/* The dimensions of `vector` at `dims`, in that order, around `element`. */
const Type *vector_of_dims(const Type *vector, Ints dims, const Type *element);

/* NULL if the map is not a projected permutation of the vector's rank. */
const Type *transfer_mask_type(const Type *vector, const Attr *map);

typedef enum MaskKind { MASK_MIXED, MASK_ALL_TRUE, MASK_ALL_FALSE } MaskKind;
MaskKind mask_kind(const Value *mask);

/* The operand of a broadcast, or of a shape_cast that only adds leading ones; else NULL. */
Value *broadcast_source(const Value *value);
/* Whether a transposition leaves the lanes in their order. */
bool keeps_lane_order(const Op *transpose);
bool has_poison_index(const Op *op);
enum { MAX_FOLDED_LANES = 1 << 20 };
/* Whether changing a constant that is, or becomes, this vector copies little. */
bool is_worth_folding(const Value *vector);
/* Turns the constant operands of an extract's or insert's position into numbers. */
bool fold_constant_position(Folder *folder, Op *op);
/* The constant that an op which only moves lanes makes of `constants`. Lanes that are poison are
 * the first lane of the first operand that is dense. */
const Attr *move_constant_lanes(const Op *op, const Attr *const *constants);
