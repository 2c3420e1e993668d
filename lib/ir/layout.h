/* Memref layouts: NULL for the identity, an affine map, or strides with an offset. */
#pragma once

#include "ir/affine.h"

/* Stores the offset in `value` and the strides in `ints`. Any of them may be DYNAMIC. */
const Attr *attr_strided(Context *ctx, int64_t offset, Ints strides);
static inline bool is_layout(const Attr *attr) {
  return is_affine_map(attr) || attr_is(attr, ATTR_STRIDED);
}

/* DYNAMIC if an operand is, or on overflow; but a product with 0 is 0. */
int64_t dynamic_add(int64_t a, int64_t b);
int64_t dynamic_mul(int64_t a, int64_t b);

/* Lists are in scratch memory. Strides outside a dimension that is dynamic or 0 are DYNAMIC. */
Ints row_major_strides(Context *ctx, Ints shape);
/* False if the ranked memref's layout is not linear. */
bool memref_strides(const Type *type, Ints *strides, int64_t *offset);
bool memref_is_strided(const Type *type);
bool memref_has_unit_last_stride(const Type *type);
/* Any layout as a map. The dynamic offset and strides become symbols, in this order. */
const Attr *memref_layout_map(const Type *type);
int64_t memref_symbol_count(const Type *type);
/* The same type without its layout, if that is row-major from offset 0. */
const Type *memref_without_trivial_layout(const Type *type);
