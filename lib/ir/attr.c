#include "ir/attr.h"

const Type *attr_value_type(const Attr *attr) {
  if (attr->kind == ATTR_TYPE || attr->kind == ATTR_DENSE_ARRAY) return NULL;
  bool typed_by_default = attr->kind == ATTR_STRING || attr->kind == ATTR_OPAQUE;
  return !attr->type && typed_by_default ? attr->ctx->none : attr->type;
}

const Attr *attr_int(const Type *type, int64_t value) {
  if (UNLIKELY(type->width > 64))
    return attr_big(type, big_from_signed(&type->ctx->scratch, type->width, value));
  value = is_unsigned(type) ? (int64_t)((uint64_t)value & low_bits_mask(type->width))
                            : sign_extend_word((uint64_t)value, type->width);
  return attr_intern(type->ctx, &(Attr){.kind = ATTR_INTEGER, .type = type, .value = value});
}

const Attr *attr_big(const Type *type, BigInt value) {
  if (type->width <= 64) return attr_int(type, big_to_signed(value));
  if (value.width != type->width) value = big_sign_extend(&type->ctx->scratch, value, type->width);
  Ints words = {(const int64_t *)value.words, big_word_count(value.width)};
  Attr key = {.kind = ATTR_INTEGER, .type = type, .value = words.data[0], .ints = words};
  return attr_intern(type->ctx, &key);
}

BigInt attr_big_value(const Attr *attr) {
  uint32_t width = attr->type->width;
  if (width > 64) return (BigInt){width, .words = (const uint64_t *)attr->ints.data};
  return (BigInt){width, .word = (uint64_t)attr->value & low_bits_mask(width)};
}

const Attr *attr_float(const Type *type, Float value) {
  int64_t high = (int64_t)value.high;
  Attr key = {
      .kind = ATTR_FLOAT, .type = type, .value = (int64_t)value.low, .ints = {&high, high != 0}};
  return attr_intern(type->ctx, &key);
}

const Attr *attr_double(const Type *type, double value) {
  return attr_float(type, float_from_double(float_format_of(type), value));
}

Float attr_float_value(const Attr *attr) {
  uint64_t high = attr->ints.len ? (uint64_t)attr->ints.data[0] : 0;
  return (Float){float_format_of(attr->type), (uint64_t)attr->value, high};
}

const Attr *attr_string(Context *ctx, Str text) {
  return attr_intern(ctx, &(Attr){.kind = ATTR_STRING, .bytes = text});
}

const Attr *attr_type(const Type *type) {
  return attr_intern(type->ctx, &(Attr){.kind = ATTR_TYPE, .type = type});
}

const Attr *attr_array(Context *ctx, Attrs items) {
  return attr_intern(ctx, &(Attr){.kind = ATTR_ARRAY, .attrs = items});
}

const Attr *attr_array_of_ints(const Type *type, Ints values) {
  const Attr **items = ARENA_NEW(&type->ctx->scratch, const Attr *, values.len);
  for (size_t i = 0; i < values.len; i++) items[i] = attr_int(type, values.data[i]);
  return attr_array(type->ctx, (Attrs){items, values.len});
}

Ints ints_of_array(const Attr *array) {
  int64_t *values = ARENA_NEW(&array->ctx->scratch, int64_t, array->attrs.len);
  for (size_t i = 0; i < array->attrs.len; i++) values[i] = array->attrs.data[i]->value;
  return (Ints){values, array->attrs.len};
}

const Attr *attr_int_array(const Type *element, Ints values) {
  return attr_intern(element->ctx,
                     &(Attr){.kind = ATTR_DENSE_ARRAY, .type = element, .ints = values});
}

const Attr *attr_symbol_path(Context *ctx, Attrs names) {
  return attr_intern(ctx, &(Attr){.kind = ATTR_SYMBOL_REF, .attrs = names});
}

static int compare_entries(const void *a, const void *b) {
  return str_compare(((const NamedAttr *)a)->name->bytes, ((const NamedAttr *)b)->name->bytes);
}

const Attr *attr_dictionary(Context *ctx, NamedAttr *entries, size_t count) {
  if (count > 1) qsort(entries, count, sizeof *entries, compare_entries);
  const Attr **flat = ARENA_NEW(&ctx->scratch, const Attr *, 2 * count);
  for (size_t i = 0; i < count; i++) {
    flat[2 * i] = entries[i].name;
    flat[2 * i + 1] = entries[i].value;
  }
  return attr_intern(ctx, &(Attr){.kind = ATTR_DICTIONARY, .attrs = {flat, 2 * count}});
}

const Attr *dict_find(const Attr *dict, Str name) {
  for (size_t i = 0; i < dict_size(dict); i++)
    if (str_equal(dict_entry(dict, i).name->bytes, name)) return dict_entry(dict, i).value;
  return NULL;
}

const Attr *dict_with(Context *ctx, const Attr *dict, Str name, const Attr *value) {
  size_t size = dict_size(dict), count = 0, next = 0;
  const Attr **flat = arena_alloc(&ctx->scratch, 2 * (size + 1) * sizeof *flat);
  for (; next < 2 * size && str_compare(dict->attrs.data[next]->bytes, name) < 0; next += 2) {
    flat[count++] = dict->attrs.data[next];
    flat[count++] = dict->attrs.data[next + 1];
  }
  bool is_there = next < 2 * size && str_equal(dict->attrs.data[next]->bytes, name);
  if (value) {
    flat[count++] = is_there ? dict->attrs.data[next] : attr_string(ctx, name);
    flat[count++] = value;
  }
  for (next += is_there ? 2 : 0; next < 2 * size; next++) flat[count++] = dict->attrs.data[next];
  return count ? attr_intern(ctx, &(Attr){.kind = ATTR_DICTIONARY, .attrs = {flat, count}}) : NULL;
}
