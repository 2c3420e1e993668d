#include "ir/type.h"

#include "ir/attr.h"

const Type *type_integer(Context *ctx, uint32_t width, Signedness signedness) {
  return type_intern(ctx, &(Type){.kind = TYPE_INTEGER, .width = width, .tag = signedness});
}

const Type *type_float(Context *ctx, FloatFormat format) {
  return type_intern(ctx, &(Type){.kind = TYPE_FLOAT, .width = float_width(format), .tag = format});
}

const Type *type_complex(const Type *element) {
  return type_intern(element->ctx, &(Type){.kind = TYPE_COMPLEX, .element = element});
}

const Type *type_tuple(Context *ctx, Types members) {
  uint8_t flags = members.len > LONGEST_TUPLE_WITHOUT_ALIAS ? HOLDS_ALIAS : 0;
  return type_intern(ctx, &(Type){.kind = TYPE_TUPLE, .types = members, .flags = flags});
}

const Type *type_function(Context *ctx, Types inputs, Types results) {
  const Type **all = ARENA_NEW(&ctx->scratch, const Type *, inputs.len + results.len);
  for (size_t i = 0; i < inputs.len; i++) all[i] = inputs.data[i];
  for (size_t i = 0; i < results.len; i++) all[inputs.len + i] = results.data[i];
  Types types = {all, inputs.len + results.len};
  return type_intern(ctx,
                     &(Type){.kind = TYPE_FUNCTION, .tag = (uint32_t)inputs.len, .types = types});
}

static const Type *shaped(uint16_t kind, Ints shape, const Type *element, Attrs attrs) {
  Type key = {.kind = kind, .element = element, .shape = shape, .attrs = attrs};
  return type_intern(element->ctx, &key);
}

const Type *type_vector(Ints shape, const Type *element) {
  return shaped(TYPE_VECTOR, shape, element, ATTRS(NULL));
}

const Type *type_scalable_vector(Ints shape, Ints scalable, const Type *element) {
  for (size_t i = 0; i < scalable.len; i++)
    if (scalable.data[i])
      return shaped(TYPE_VECTOR, shape, element, ATTRS(attr_int_array(element->ctx->i1, scalable)));
  return type_vector(shape, element);
}

const Type *type_tensor(Ints shape, const Type *element, const Attr *encoding) {
  return shaped(TYPE_TENSOR, shape, element, ATTRS(encoding));
}

const Type *type_unranked_tensor(const Type *element) {
  return shaped(TYPE_UNRANKED_TENSOR, (Ints){0}, element, (Attrs){0});
}

static const Attr *unless_default_space(const Attr *space) {
  return is_int_attr(space) && big_is_zero(attr_big_value(space)) ? NULL : space;
}

static bool is_identity_layout(const Attr *layout, size_t rank) {
  if (!attr_is(layout, ATTR_AFFINE_MAP) || layout->attrs.len != rank ||
      layout->ints.data[0] != (int64_t)rank)
    return false;
  for (size_t i = 0; i < rank; i++) {
    const Attr *result = layout->attrs.data[i];
    if (result->kind != ATTR_AFFINE_DIM || result->value != (int64_t)i) return false;
  }
  return true;
}

const Type *type_memref(Ints shape, const Type *element, const Attr *layout, const Attr *space) {
  if (is_identity_layout(layout, shape.len)) layout = NULL;
  return shaped(TYPE_MEMREF, shape, element, ATTRS(unless_default_space(space), layout));
}

const Type *type_unranked_memref(const Type *element, const Attr *space) {
  return shaped(TYPE_UNRANKED_MEMREF, (Ints){0}, element, ATTRS(unless_default_space(space)));
}

Ints scalable_dims(const Type *type) {
  return is_scalable(type) ? type->attrs.data[0]->ints : (Ints){0};
}

bool is_scalable_dim(const Type *type, size_t dim) {
  return is_scalable(type) && scalable_dims(type).data[dim];
}

size_t count_dynamic(Ints sizes) {
  size_t count = 0;
  for (size_t i = 0; i < sizes.len; i++) count += sizes.data[i] == DYNAMIC;
  return count;
}

bool has_static_shape(const Type *type) { return is_ranked(type) && !count_dynamic(type->shape); }

int64_t shape_product(Ints shape) {
  int64_t product = 1;
  for (size_t i = 0; i < shape.len; i++)
    if (__builtin_mul_overflow(product, shape.data[i], &product)) product = INT64_MAX;
  return product;
}

bool shapes_compatible(const Type *a, const Type *b) {
  if (!is_shaped(a) || !is_shaped(b)) return is_shaped(a) == is_shaped(b);
  if (!is_ranked(a) || !is_ranked(b)) return true;
  if (a->shape.len != b->shape.len) return false;
  for (size_t i = 0; i < a->shape.len; i++) {
    int64_t left = dim_of(a, i), right = dim_of(b, i);
    if (left != right && left != DYNAMIC && right != DYNAMIC) return false;
  }
  return true;
}

const Type *with_element(const Type *type, const Type *element) {
  if (!is_shaped(type)) return element;
  return type->element == element ? type : shaped(type->kind, type->shape, element, type->attrs);
}

const Type *with_memory_space(const Type *type, const Attr *space) {
  return is_memref(type) ? type_memref(type->shape, type->element, memref_layout(type), space)
                         : type_unranked_memref(type->element, space);
}
