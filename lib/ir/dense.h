/* Constants of shaped type. `type` is always the shaped type, whose shape is static.
 *   ATTR_DENSE           bytes: the elements in row-major order, each scalar little-endian in
 *                        scalar_size bytes; value: 1 for a splat, which stores one element
 *   ATTR_DENSE_STRINGS   attrs: the strings; value: as above
 *   ATTR_SPARSE          attrs: the indices and the values, both dense
 *   ATTR_DENSE_RESOURCE  value: see resource_of
 * A complex element is two scalars. Equal elements always collapse to a splat. */
#pragma once

#include "ir/attr.h"

/* These take NULL. */
static inline bool is_dense(const Attr *attr) { return attr_is(attr, ATTR_DENSE); }
static inline bool is_splat(const Attr *attr) { return is_dense(attr) && attr->value; }
static inline bool is_dense_ints(const Attr *attr) {
  return is_dense(attr) && is_int_or_index(attr->type->element);
}
static inline bool is_dense_floats(const Attr *attr) {
  return is_dense(attr) && is_float(attr->type->element);
}
static inline bool is_elements_attr(const Attr *attr) {
  return attr && attr->kind >= ATTR_DENSE && attr->kind <= ATTR_SPARSE;
}

/* The type of an element's parts. */
static inline const Type *scalar_of(const Type *element) {
  return is_complex(element) ? element->element : element;
}
static inline size_t scalar_size(const Type *scalar) { return MAX((scalar->width + 7) / 8, 1); }
static inline size_t dense_element_size(const Type *element) {
  return scalar_size(scalar_of(element)) << is_complex(element);
}

/* Each takes all the elements, or one for a splat. */
const Attr *dense_from_bytes(const Type *type, Str bytes);
/* Integer or float attributes; arrays of two for complex numbers; strings for other types. */
const Attr *dense_from_attrs(const Type *type, Attrs elements);
static inline const Attr *dense_splat(const Type *type, const Attr *element) {
  return dense_from_attrs(type, ATTRS(element));
}
/* These count scalars, and convert them to the element's width or format. */
const Attr *dense_from_ints(const Type *type, Ints values);
const Attr *dense_from_bigs(const Type *type, const BigInt *values, size_t count);
const Attr *dense_from_floats(const Type *type, const Float *values, size_t count);

/* The scalar attribute for a scalar type, and its splat for a shaped one. */
const Attr *attr_splat_like(const Type *type, const Attr *element);
const Attr *attr_int_like(const Type *type, int64_t value);
const Attr *attr_double_like(const Type *type, double value);
/* NULL unless the type is an integer, index or float, or a static vector or tensor of them. */
const Attr *attr_zero(const Type *type);
/* A splat's element, an integer or float attribute itself, or else NULL. Takes NULL. */
const Attr *scalar_or_splat(const Attr *attr);

static inline int64_t dense_count(const Attr *dense) { return element_count(dense->type); }
/* 1 for a splat: loop over these where the count may be huge. */
static inline int64_t dense_stored_count(const Attr *dense) {
  return dense->value ? 1 : dense_count(dense);
}
/* Any index below dense_count is valid, for a splat too. */
Str dense_element_bytes(const Attr *dense, int64_t index);
const Attr *dense_element(const Attr *dense, int64_t index);
/* These index scalars. dense_big gives a float's bits; wide ones are in scratch memory. */
BigInt dense_big(const Attr *dense, int64_t index);
Float dense_float(const Attr *dense, int64_t index);
/* Extended like an integer attribute's `value`. */
int64_t dense_int(const Attr *dense, int64_t index);
/* All of them, in scratch memory: check the count first. */
Ints dense_ints(const Attr *dense);

/* The same bytes under a type with elements of the same size; and as many, unless it is a splat. */
const Attr *dense_reshape(const Attr *dense, const Type *type);
/* The row-major index of a position, or -1 if it is outside the static shape. */
int64_t flat_index(Ints shape, Ints position);
/* An element of a dense or sparse attribute; NULL for a resource or a position outside. */
const Attr *element_at(const Attr *elements, Ints position);

/* Named data, which the end of a file supplies. */
typedef struct Resource {
  const Attr *name;
  Str blob; /* 4 bytes of alignment, then the data; empty if the file has none */
} Resource;

const Attr *attr_dense_resource(const Type *type, const Resource *resource);
static inline const Resource *resource_of(const Attr *attr) {
  return (const Resource *)(intptr_t)attr->value;
}
