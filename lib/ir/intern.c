/* Interning and rebuilding of types and attributes, for every kind alike. */
#include "ir/attr.h"
#include "ir/parallel.h"

static uint64_t hash_words(uint64_t hash, const void *words, size_t size) {
  return size ? hash_bytes(hash, words, size) : hash;
}

static bool attrs_equal(Attrs a, Attrs b) {
  if (a.len != b.len) return false;
  for (size_t i = 0; i < a.len; i++)
    if (a.data[i] != b.data[i]) return false;
  return true;
}

static Ints keep_ints(Context *ctx, Ints ints) {
  return (Ints){arena_copy(&ctx->arena, ints.data, ints.len * sizeof(int64_t)), ints.len};
}

static Attrs keep_attrs(Context *ctx, Attrs attrs) {
  return (Attrs){arena_copy(&ctx->arena, attrs.data, attrs.len * sizeof(Attr *)), attrs.len};
}

#define INHERIT(whole, part)                                                                       \
  do {                                                                                             \
    if (part) {                                                                                    \
      (whole)->flags |= (part)->flags;                                                             \
      (whole)->depth = MAX((whole)->depth, (part)->depth + 1);                                     \
      (whole)->bulk = MIN((whole)->bulk + (part)->bulk, (uint32_t)INT32_MAX);                      \
    }                                                                                              \
  } while (0)

static bool type_matches(const void *item, const void *key) {
  const Type *a = item, *b = key;
  return a->kind == b->kind && a->width == b->width && a->tag == b->tag &&
         a->element == b->element && ints_equal(a->ints, b->ints) &&
         types_equal(a->types, b->types) && attrs_equal(a->attrs, b->attrs);
}

static const Type *add_type(Context *ctx, const Type *key, uint64_t hash) {
  Type *type = ARENA_NEW(&ctx->arena, Type, 1);
  *type = (Type){key->kind, key->width, key->tag, key->element, .ctx = ctx, .flags = key->flags};
  type->id = ctx->type_count++;
  type->ints = keep_ints(ctx, key->ints);
  type->attrs = keep_attrs(ctx, key->attrs);
  type->types = (Types){arena_copy(&ctx->arena, key->types.data, key->types.len * sizeof(Type *)),
                        key->types.len};
  INHERIT(type, key->element);
  for (size_t i = 0; i < key->types.len; i++) INHERIT(type, key->types.data[i]);
  for (size_t i = 0; i < key->attrs.len; i++) INHERIT(type, key->attrs.data[i]);
  ctx->interned_flags |= type->flags;
  table_add(&ctx->types, hash, type);
  return type;
}

const Type *type_intern(Context *ctx, const Type *key) {
  uint64_t hash =
      hash_mix((uint64_t)key->width << 32 | key->tag, (uintptr_t)key->element + key->kind);
  hash = hash_words(hash, key->ints.data, key->ints.len * sizeof(int64_t));
  hash = hash_words(hash, key->types.data, key->types.len * sizeof(Type *));
  hash = hash_words(hash, key->attrs.data, key->attrs.len * sizeof(Attr *));
  const Type *type = table_find(&ctx->types, hash, type_matches, key);
  if (LIKELY(type)) return type;
  lock_context(ctx);
  type = is_parallel(ctx) ? table_find(&ctx->types, hash, type_matches, key) : NULL;
  if (!type) type = add_type(ctx, key, hash);
  unlock_context(ctx);
  return type;
}

static bool attr_matches(const void *item, const void *key) {
  const Attr *a = item, *b = key;
  return a->kind == b->kind && a->type == b->type && a->value == b->value &&
         a->enumeration == b->enumeration && str_equal(a->bytes, b->bytes) &&
         ints_equal(a->ints, b->ints) && attrs_equal(a->attrs, b->attrs);
}

static uint8_t own_flags(const Attr *attr) {
  if (attr->kind == ATTR_SYMBOL_REF) return HOLDS_SYMBOL_REF;
  if (attr->kind == ATTR_DISTINCT || attr->kind == ATTR_DENSE_RESOURCE)
    return HOLDS_ALIAS | HOLDS_LISTED;
  bool aliased =
      attr->kind == ATTR_AFFINE_MAP || attr->kind == ATTR_INTEGER_SET || is_location(attr);
  return aliased ? HOLDS_ALIAS : 0;
}

static const Attr *add_attr(Context *ctx, const Attr *key, uint64_t hash) {
  Attr *attr = ARENA_NEW(&ctx->arena, Attr, 1);
  *attr = (Attr){key->kind, key->type, key->value, key->enumeration, .ctx = ctx};
  attr->id = ctx->attr_count++;
  attr->flags = key->flags | own_flags(key);
  attr->bulk = (uint32_t)MIN(key->bytes.len + key->attrs.len + 1, (size_t)INT32_MAX);
  attr->bytes = key->bytes.len ? str_copy(&ctx->arena, key->bytes) : str("");
  attr->ints = keep_ints(ctx, key->ints);
  attr->attrs = keep_attrs(ctx, key->attrs);
  INHERIT(attr, key->type);
  for (size_t i = 0; i < key->attrs.len; i++) INHERIT(attr, key->attrs.data[i]);
  ctx->interned_flags |= attr->flags;
  table_add(&ctx->attrs, hash, attr);
  return attr;
}

const Attr *attr_intern(Context *ctx, const Attr *key) {
  uint64_t hash = hash_mix((uintptr_t)key->type + key->kind, (uintptr_t)key->enumeration << 16);
  hash = hash_mix(hash, (uint64_t)key->value);
  hash = hash_words(hash, key->bytes.data, key->bytes.len);
  hash = hash_words(hash, key->ints.data, key->ints.len * sizeof(int64_t));
  hash = hash_words(hash, key->attrs.data, key->attrs.len * sizeof(Attr *));
  const Attr *attr = table_find(&ctx->attrs, hash, attr_matches, key);
  if (LIKELY(attr)) return attr;
  lock_context(ctx);
  attr = is_parallel(ctx) ? table_find(&ctx->attrs, hash, attr_matches, key) : NULL;
  if (!attr) attr = add_attr(ctx, key, hash);
  unlock_context(ctx);
  return attr;
}

static Attrs replace_in_attrs(Replacer *replacer, Context *ctx, Attrs attrs) {
  const Attr **replaced = ARENA_NEW(&ctx->scratch, const Attr *, attrs.len);
  for (size_t i = 0; i < attrs.len; i++) replaced[i] = replace_in_attr(replacer, attrs.data[i]);
  return (Attrs){replaced, attrs.len};
}

const Type *replace_in_type(Replacer *replacer, const Type *type) {
  if (!type) return NULL;
  const Type *result = map_get(&replacer->done, type);
  if (result) return result;
  Type key = *type;
  const Type **members = ARENA_NEW(&type->ctx->scratch, const Type *, type->types.len);
  for (size_t i = 0; i < type->types.len; i++)
    members[i] = replace_in_type(replacer, type->types.data[i]);
  key.types.data = members;
  key.element = replace_in_type(replacer, type->element);
  key.attrs = replace_in_attrs(replacer, type->ctx, type->attrs);
  result = type_intern(type->ctx, &key);
  if (replacer->type) result = replacer->type(result, replacer->data);
  map_put(&replacer->done, type, result);
  return result;
}

const Attr *replace_in_attr(Replacer *replacer, const Attr *attr) {
  if (!attr) return NULL;
  const Attr *result = map_get(&replacer->done, attr);
  if (result) return result;
  Attr key = *attr;
  key.type = replace_in_type(replacer, attr->type);
  key.attrs = replace_in_attrs(replacer, attr->ctx, attr->attrs);
  result = attr_intern(attr->ctx, &key);
  if (replacer->attr) result = replacer->attr(result, replacer->data);
  map_put(&replacer->done, attr, result);
  return result;
}
