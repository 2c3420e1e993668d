#include "ir/enum.h"

static const Type *storage_type(Context *ctx, const EnumDef *def) {
  return def->style == ENUM_I32 ? ctx->i32 : def->style == ENUM_I64 ? ctx->i64 : NULL;
}

const Attr *attr_enum(Context *ctx, const EnumDef *def, uint32_t value) {
  const Type *type = storage_type(ctx, def);
  if (type) return attr_int(type, value);
  return attr_intern(ctx, &(Attr){.kind = ATTR_ENUM, .enumeration = def, .value = value});
}

bool is_enum_attr(const Attr *attr, const EnumDef *def) {
  if (!is_int_attr(attr)) return attr && attr->enumeration == def;
  return attr->type == storage_type(attr->ctx, def) &&
         (def->style == ENUM_I32 || attr->value == enum_value(attr)) &&
         enum_is_valid(def, enum_value(attr));
}

bool enum_is_valid(const EnumDef *def, uint32_t value) {
  if (!def->separator) return enum_name(def, value) != NULL;
  for (size_t i = 0; i < def->count; i++) value &= ~def->cases[i].value;
  return value == 0;
}

const char *enum_name(const EnumDef *def, uint32_t value) {
  if (value < def->count && def->cases[value].value == value &&
      (!value || def->cases[value - 1].value != value))
    return def->cases[value].name;
  for (size_t i = 0; i < def->count; i++)
    if (def->cases[i].value == value) return def->cases[i].name;
  return NULL;
}

static bool find_case(const EnumDef *def, Str name, uint32_t *value) {
  for (size_t i = 0; name.len && i < def->count; i++) {
    if (def->cases[i].name[0] != name.data[0] || !str_is(name, def->cases[i].name)) continue;
    *value = def->cases[i].value;
    return true;
  }
  return false;
}

bool enum_from_name(const EnumDef *def, Str name, uint32_t *value) {
  if (!def->separator) return find_case(def, name, value);
  char separator = str_trim(str(def->separator)).data[0];
  uint32_t bits = 0, one;
  do {
    if (!find_case(def, str_trim(str_split(&name, separator)), &one)) return false;
    bits |= one;
  } while (name.len);
  *value = bits;
  return true;
}

void put_enum(Buffer *out, const EnumDef *def, uint32_t value) {
  const char *name = enum_name(def, value);
  if (name) put_text(out, name);
  if (name || !def->separator) return;
  const char *separator = "";
  for (int groups = 1; groups >= 0; groups--) {
    for (size_t i = 0; i < def->count; i++) {
      uint32_t bits = def->cases[i].value;
      if (!bits || (value & bits) != bits || (__builtin_popcount(bits) > 1) != groups) continue;
      put_text(out, separator);
      put_text(out, def->cases[i].name);
      separator = def->separator;
      value &= ~bits;
    }
  }
}
