#include "ir/layout.h"

const Attr *attr_strided(Context *ctx, int64_t offset, Ints strides) {
  return attr_intern(ctx, &(Attr){ATTR_STRIDED, .value = offset, .ints = strides});
}

int64_t dynamic_add(int64_t a, int64_t b) {
  int64_t sum;
  return a == DYNAMIC || b == DYNAMIC || __builtin_add_overflow(a, b, &sum) ? DYNAMIC : sum;
}

int64_t dynamic_mul(int64_t a, int64_t b) {
  int64_t product;
  if (!a || !b) return 0;
  return a == DYNAMIC || b == DYNAMIC || __builtin_mul_overflow(a, b, &product) ? DYNAMIC : product;
}

Ints row_major_strides(Context *ctx, Ints shape) {
  int64_t *strides = ARENA_NEW(&ctx->scratch, int64_t, shape.len), stride = 1;
  for (size_t i = shape.len; i--;) {
    strides[i] = stride;
    stride = shape.data[i] ? dynamic_mul(stride, shape.data[i]) : DYNAMIC;
  }
  return (Ints){strides, shape.len};
}

/* Adds the terms of expr * factor to the strides and the offset. */
static bool add_terms(const Attr *expr, int64_t factor, int64_t *strides, int64_t *offset) {
  if (!is_affine_binary(expr)) {
    int64_t *sum = is_affine_dim(expr) ? &strides[expr->value] : offset;
    int64_t term = is_affine_dim(expr) ? 1 : is_affine_constant(expr) ? expr->value : DYNAMIC;
    *sum = dynamic_add(*sum, dynamic_mul(term, factor));
    return true;
  }
  const Attr *a = affine_lhs(expr), *b = affine_rhs(expr);
  if (expr->kind == ATTR_AFFINE_ADD)
    return add_terms(a, factor, strides, offset) && add_terms(b, factor, strides, offset);
  if (expr->kind != ATTR_AFFINE_MUL || !affine_is_symbolic(b)) return false;
  factor = dynamic_mul(factor, is_affine_constant(b) ? b->value : DYNAMIC);
  return add_terms(a, factor, strides, offset);
}

bool memref_strides(const Type *type, Ints *strides, int64_t *offset) {
  const Attr *layout = memref_layout(type);
  *offset = 0;
  if (!layout) {
    *strides = row_major_strides(type->ctx, type->shape);
    return true;
  }
  if (layout->kind == ATTR_STRIDED) {
    *offset = layout->value;
    *strides = layout->ints;
    return true;
  }
  int64_t *sums = ARENA_NEW(&type->ctx->scratch, int64_t, type->shape.len);
  *strides = (Ints){sums, type->shape.len};
  return affine_result_count(layout) == 1 && add_terms(affine_result(layout, 0), 1, sums, offset);
}

bool memref_is_strided(const Type *type) {
  Ints strides;
  int64_t offset;
  return memref_strides(type, &strides, &offset);
}

bool memref_has_unit_last_stride(const Type *type) {
  Ints strides;
  int64_t offset;
  return memref_strides(type, &strides, &offset) &&
         (!strides.len || strides.data[strides.len - 1] == 1);
}

static const Attr *constant_or_symbol(Context *ctx, int64_t value, int64_t *symbols) {
  return value == DYNAMIC ? affine_symbol(ctx, (*symbols)++) : affine_constant(ctx, value);
}

const Attr *memref_layout_map(const Type *type) {
  Context *ctx = type->ctx;
  const Attr *layout = memref_layout(type);
  if (!layout) return affine_identity(ctx, rank_of(type));
  if (is_affine_map(layout)) return layout;
  int64_t symbols = 0;
  const Attr *sum = constant_or_symbol(ctx, layout->value, &symbols);
  for (int64_t dim = 0; dim < rank_of(type); dim++) {
    const Attr *stride = constant_or_symbol(ctx, layout->ints.data[dim], &symbols);
    sum = affine_add(sum, affine_mul(affine_dim(ctx, dim), stride));
  }
  return affine_map(ctx, rank_of(type), symbols, ATTRS(sum));
}

int64_t memref_symbol_count(const Type *type) {
  const Attr *layout = memref_layout(type);
  if (!layout) return 0;
  if (is_affine_map(layout)) return affine_symbol_count(layout);
  return (layout->value == DYNAMIC) + (int64_t)count_dynamic(layout->ints);
}

const Type *memref_without_trivial_layout(const Type *type) {
  Ints strides;
  int64_t offset;
  if (!memref_strides(type, &strides, &offset) || offset || count_dynamic(strides) ||
      !ints_equal(strides, row_major_strides(type->ctx, type->shape)))
    return type;
  return type_memref(type->shape, type->element, NULL, memref_space(type));
}
