#include "ir/dense.h"

const Attr *dense_from_bytes(const Type *type, Str bytes) {
  size_t size = dense_element_size(type->element);
  bool splat = bytes.len && memcmp(bytes.data, bytes.data + size, bytes.len - size) == 0;
  if (splat) bytes.len = size;
  return attr_intern(type->ctx, &(Attr){ATTR_DENSE, type, splat, .bytes = bytes});
}

static const Attr *dense_from_strings(const Type *type, Attrs strings) {
  bool splat = strings.len;
  for (size_t i = 1; i < strings.len; i++) splat = splat && strings.data[i] == strings.data[0];
  if (splat) strings.len = 1;
  return attr_intern(type->ctx, &(Attr){ATTR_DENSE_STRINGS, type, splat, .attrs = strings});
}

/* Zeroed room for `count` scalars, filled in order. */
typedef struct Packer {
  const Type *type, *scalar;
  Arena *arena;
  char *start, *next;
} Packer;

static Packer begin_packing(const Type *type, size_t count) {
  const Type *scalar = scalar_of(type->element);
  char *bytes = arena_zeroed(&type->ctx->scratch, count, scalar_size(scalar));
  return (Packer){type, scalar, &type->ctx->scratch, bytes, bytes};
}

static void pack_big(Packer *packer, BigInt value) {
  if (value.width != packer->scalar->width)
    value = big_sign_extend(packer->arena, value, packer->scalar->width);
  big_to_bytes(value, packer->next);
  packer->next += scalar_size(packer->scalar);
}

static void pack_float(Packer *packer, Float value) {
  value = float_convert(value, float_format_of(packer->scalar), ROUND_NEAREST_EVEN, NULL);
  pack_big(packer, float_to_bits(packer->arena, value));
}

static void pack_attr(Packer *packer, const Attr *attr) {
  if (is_float_attr(attr)) pack_float(packer, attr_float_value(attr));
  if (is_int_attr(attr)) pack_big(packer, attr_big_value(attr));
  for (size_t i = 0; i < attr->attrs.len; i++) pack_attr(packer, attr->attrs.data[i]);
}

static const Attr *finish_packing(const Packer *packer) {
  return dense_from_bytes(packer->type, str_between(packer->start, packer->next));
}

const Attr *dense_from_attrs(const Type *type, Attrs elements) {
  if (!is_int_index_or_float(scalar_of(type->element))) return dense_from_strings(type, elements);
  Packer packer = begin_packing(type, elements.len << is_complex(type->element));
  for (size_t i = 0; i < elements.len; i++) pack_attr(&packer, elements.data[i]);
  return finish_packing(&packer);
}

const Attr *dense_from_ints(const Type *type, Ints values) {
  Packer packer = begin_packing(type, values.len);
  for (size_t i = 0; i < values.len; i++)
    pack_big(&packer, big_from_signed(NULL, 64, values.data[i]));
  return finish_packing(&packer);
}

const Attr *dense_from_bigs(const Type *type, const BigInt *values, size_t count) {
  Packer packer = begin_packing(type, count);
  for (size_t i = 0; i < count; i++) pack_big(&packer, values[i]);
  return finish_packing(&packer);
}

const Attr *dense_from_floats(const Type *type, const Float *values, size_t count) {
  Packer packer = begin_packing(type, count);
  for (size_t i = 0; i < count; i++) pack_float(&packer, values[i]);
  return finish_packing(&packer);
}

const Attr *attr_splat_like(const Type *type, const Attr *element) {
  return is_shaped(type) ? dense_splat(type, element) : element;
}

const Attr *attr_int_like(const Type *type, int64_t value) {
  return attr_splat_like(type, attr_int(element_or_self(type), value));
}

const Attr *attr_double_like(const Type *type, double value) {
  return attr_splat_like(type, attr_double(element_or_self(type), value));
}

const Attr *attr_zero(const Type *type) {
  if (is_shaped(type) && (is_memref(type) || !has_static_shape(type))) return NULL;
  if (is_float(element_or_self(type))) return attr_double_like(type, 0);
  return is_int_or_index(element_or_self(type)) ? attr_int_like(type, 0) : NULL;
}

const Attr *scalar_or_splat(const Attr *attr) {
  if (is_splat(attr)) return dense_element(attr, 0);
  return is_int_attr(attr) || is_float_attr(attr) ? attr : NULL;
}

Str dense_element_bytes(const Attr *dense, int64_t index) {
  size_t size = dense_element_size(dense->type->element);
  return (Str){dense->bytes.data + (dense->value ? 0 : (size_t)index * size), size};
}

BigInt dense_big(const Attr *dense, int64_t index) {
  const Type *scalar = scalar_of(dense->type->element);
  if (dense->value) index &= is_complex(dense->type->element);
  return big_from_bytes(&dense->ctx->scratch, scalar->width,
                        dense->bytes.data + (size_t)index * scalar_size(scalar));
}

Float dense_float(const Attr *dense, int64_t index) {
  return float_from_bits(float_format_of(scalar_of(dense->type->element)), dense_big(dense, index));
}

int64_t dense_int(const Attr *dense, int64_t index) {
  BigInt value = dense_big(dense, index);
  return is_unsigned(scalar_of(dense->type->element)) ? (int64_t)big_to_unsigned(value)
                                                      : big_to_signed(value);
}

Ints dense_ints(const Attr *dense) {
  size_t count = (size_t)dense_count(dense);
  int64_t *values = ARENA_NEW(&dense->ctx->scratch, int64_t, count);
  for (size_t i = 0; i < count; i++) values[i] = dense_int(dense, (int64_t)i);
  return (Ints){values, count};
}

static const Attr *scalar_attr(const Attr *dense, int64_t index) {
  const Type *scalar = scalar_of(dense->type->element);
  return is_float(scalar) ? attr_float(scalar, dense_float(dense, index))
                          : attr_big(scalar, dense_big(dense, index));
}

const Attr *dense_element(const Attr *dense, int64_t index) {
  if (dense->value) index = 0;
  if (dense->kind == ATTR_DENSE_STRINGS) return dense->attrs.data[index];
  if (!is_complex(dense->type->element)) return scalar_attr(dense, index);
  const Attr *real = scalar_attr(dense, 2 * index), *imaginary = scalar_attr(dense, 2 * index + 1);
  return attr_array(dense->ctx, ATTRS(real, imaginary));
}

const Attr *dense_reshape(const Attr *dense, const Type *type) {
  Attr key = *dense;
  key.type = type;
  key.flags = 0;
  return attr_intern(dense->ctx, &key);
}

int64_t flat_index(Ints shape, Ints position) {
  /* A rank of 0 is indexed by nothing, or by a lone 0. */
  if (!shape.len && position.len == 1 && !position.data[0]) return 0;
  if (shape.len != position.len) return -1;
  int64_t index = 0;
  for (size_t i = 0; i < shape.len; i++)
    if (position.data[i] < 0 || position.data[i] >= shape.data[i] ||
        __builtin_mul_overflow(index, shape.data[i], &index) ||
        __builtin_add_overflow(index, position.data[i], &index))
      return -1;
  return index;
}

static const Attr *sparse_element(const Attr *sparse, Ints position) {
  const Attr *indices = sparse->attrs.data[0], *values = sparse->attrs.data[1];
  int64_t rank = rank_of(sparse->type);
  for (int64_t entry = 0; entry < dense_count(values); entry++) {
    int64_t dim = 0;
    while (dim < rank && dense_int(indices, entry * rank + dim) == position.data[dim]) dim++;
    if (dim == rank) return dense_element(values, entry);
  }
  if (!is_dense(values)) return attr_name(sparse->ctx, "");
  const Attr *zero = attr_zero(scalar_of(sparse->type->element));
  return is_complex(sparse->type->element) ? attr_array(sparse->ctx, ATTRS(zero, zero)) : zero;
}

const Attr *element_at(const Attr *elements, Ints position) {
  int64_t index = flat_index(elements->type->shape, position);
  if (index < 0 || elements->kind == ATTR_DENSE_RESOURCE) return NULL;
  return elements->kind == ATTR_SPARSE ? sparse_element(elements, position)
                                       : dense_element(elements, index);
}

/* The flag keeps it out of cached text, since printing it records the resource. */
const Attr *attr_dense_resource(const Type *type, const Resource *resource) {
  return attr_intern(type->ctx,
                     &(Attr){ATTR_DENSE_RESOURCE, type, (intptr_t)resource, .flags = HOLDS_ALIAS});
}
