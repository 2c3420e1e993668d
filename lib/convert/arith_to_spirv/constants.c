/* arith.constant. */
#include "convert/arith_to_spirv/patterns.h"
#include "quirks/quirks.h"

/* The same number as an attribute of the converted type, or NULL if that cannot hold it. */
static const Attr *convert_number(const Attr *number, const Type *type) {
  if (number->type == type) return number;
  if (is_float_attr(number)) {
    Float value = attr_float_value(number);
    if (is_integer(type)) return attr_int(type, (int64_t)value.low);
    bool inexact = false;
    value = float_convert(value, float_format_of(type), ROUND_NEAREST_EVEN, &inexact);
    return inexact ? NULL : attr_float(type, value);
  }
  BigInt value = attr_big_value(number);
  bool fits = value.width - big_leading_zeros(value) <= type->width ||
              big_signed_bits(value) <= type->width;
  return fits ? attr_int(type, number->value) : NULL;
}

static const Attr *dense_from_resource(Op *op) {
  enum { ALIGNMENT_BYTES = 4 };
  const Type *type = result_type(op, 0);
  Str blob = resource_of(prop(op, CONSTANT_VALUE))->blob;
  size_t size = dense_element_size(type->element), bytes = blob.len - ALIGNMENT_BYTES;
  if (!blob.len)
    op_plain_error(op, "could not find resource blob");
  else if (bytes != size && (bytes % size || bytes / size != (uint64_t)element_count(type)))
    op_plain_error(op, "resource is not a valid buffer");
  else
    return dense_from_bytes(type, str_drop(blob, ALIGNMENT_BYTES));
  return NULL;
}

/* A tensor becomes a flat array. */
static const Attr *convert_elements(Context *ctx, const Attr *dense, const Type *held) {
  const Type *type =
      is_vector(held) ? held : type_tensor(INTS(dense_count(dense)), held->element, NULL);
  if (dense->type->element == held->element) return dense_reshape(dense, type);
  AttrVec numbers = {0};
  for (int64_t i = 0; i < dense_stored_count(dense); i++) {
    vec_push(&ctx->scratch, &numbers, convert_number(dense_element(dense, i), held->element));
    if (!vec_last(&numbers)) return NULL;
  }
  return dense_from_attrs(type, AS(Attrs, numbers));
}

bool lower_constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0);
  if (!is_int_index_or_float(element_or_self(source)))
    return decline(rw, "its elements are not numbers");
  bool is_single = !is_shaped(source) || element_count(source) == 1;
  const Type *type = converted(rw, is_single ? element_or_self(source) : source);
  if (!type) return false;
  const Attr *value = attr_is(prop(op, CONSTANT_VALUE), ATTR_DENSE_RESOURCE)
                          ? dense_from_resource(op)
                          : prop(op, CONSTANT_VALUE);
  if (!value || value->kind == ATTR_SPARSE) return decline(rw, "its elements are not all given");
  if (is_single && is_dense(value)) value = dense_element(value, 0);
  value = is_single ? convert_number(value, type) : convert_elements(rw->ctx, value, type);
  if (!value) return decline(rw, "the value does not fit {}", type);
  Value *constant = spirv_constant(rw, type, value);
  const Type *whole = is_tensor(source) && !has_quirk(rw->ctx, QUIRK_ARITH_ON_TENSORS)
                          ? converted(rw, source)
                          : type;
  return replace(rw, op,
                 !whole || whole == type
                     ? constant
                     : build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, whole, constant));
}
