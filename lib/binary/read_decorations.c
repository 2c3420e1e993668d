/* Decorations as attributes. The grammar says which operands each takes. */
#include "binary/reader.h"

static const Attr *read_parameter(Reader *r, char letter) {
  if (letter == 's') return read_string(r);
  if (letter != 'i') return attr_int(r->ctx->i32, read_word(r));
  Entry *entry = read_entry(r);
  if (entry->kind == ENTRY_CONSTANT && is_int_attr(entry->attr) && entry->type->width == 32)
    return attr_int(r->ctx->i32, entry->attr->value);
  if (entry->kind == ENTRY_UNREAD) return forward_symbol(r, entry);
  return entry->kind == ENTRY_VARIABLE ? entry->symbol : constant_symbol(r, entry);
}

/* NULL for no parameters, and an array for several. */
static const Attr *read_parameters(Reader *r, const char *letters) {
  if (!letters[0] || !letters[1]) return letters[0] ? read_parameter(r, letters[0]) : NULL;
  AttrVec values = {0};
  while (*letters && (words_left(r) || (letters[1] != '*' && letters[1] != '?'))) {
    vec_push(&r->ctx->scratch, &values, read_parameter(r, *letters));
    if (letters[1] != '*') letters += letters[1] == '?' ? 2 : 1;
  }
  return attr_array(r->ctx, AS(Attrs, values));
}

static const Attr *read_decoration(Reader *r, const Decoration *listed) {
  uint32_t opcode = seek(r, listed->instruction);
  read_word(r);
  int64_t member = decorates_member(opcode) ? (int64_t)read_word(r) : listed->member;
  SpvDecoration decoration = read_enum(r, &spirv_decoration_enum);
  const Attr *value = read_parameters(r, decoration_parameters(decoration));
  expect_end(r);
  return struct_decoration(r->ctx, member, decoration, value);
}

Attrs read_plain_decorations(Reader *r, const Entry *entry) {
  Place saved = r->at;
  size_t count = 0;
  for (uint32_t at = entry->decorations; at; at = r->decorations.data[at].next) count++;
  Attrs all = {ARENA_NEW(&r->ctx->scratch, const Attr *, count), count};
  /* The list has the latest first. */
  for (uint32_t at = entry->decorations; at; at = r->decorations.data[at].next)
    ((const Attr **)all.data)[--count] = read_decoration(r, &r->decorations.data[at]);
  r->at = saved;
  return all;
}

bool has_decoration(Reader *r, const Entry *entry, SpvDecoration decoration) {
  Attrs all = read_plain_decorations(r, entry);
  for (size_t i = 0; i < all.len; i++)
    if (decoration_kind(all.data[i]) == decoration) return true;
  return false;
}

static const Attr *cache_control(Reader *r, unsigned kind, Attrs fields) {
  const EnumDef *def = kind == SPIRV_ATTR_CACHE_CONTROL_LOAD ? &spirv_load_cache_control_enum
                                                             : &spirv_store_cache_control_enum;
  return attr_record(
      r->ctx, kind,
      ATTRS(fields.data[CACHE_LEVEL], cached_enum(r, def, enum_value(fields.data[CACHE_CONTROL]))));
}

/* The attribute that an op has for a decoration with these parameters. */
static const Attr *attr_for(Reader *r, SpvDecoration decoration, const Attr *value) {
  if (!value) return r->ctx->unit;
  if (decoration_enumeration(decoration))
    return cached_enum(r, decoration_enumeration(decoration), enum_value(value));
  if (cache_control_kind(decoration))
    return cache_control(r, cache_control_kind(decoration), value->attrs);
  if (decoration == SpvDecorationBuiltIn)
    return attr_name(r->ctx, enum_name(&spirv_built_in_enum,
                                       check_enum(r, &spirv_built_in_enum, enum_value(value))));
  if (decoration == SpvDecorationSpecId && value->value < 0)
    return attr_int(r->ctx->i64, (uint32_t)value->value);
  if (decoration != SpvDecorationLinkageAttributes) return value;
  return attr_linkage(
      value->attrs.data[LINKAGE_NAME],
      check_enum(r, &spirv_linkage_type_enum, enum_value(value->attrs.data[LINKAGE_TYPE])));
}

static const Attr *with_item(Reader *r, Attrs list, const Attr *item) {
  enum { MAX_REPEATS = 64 };
  const Attr *items[MAX_REPEATS];
  if (list.len == MAX_REPEATS) read_error(r, "a decoration has more than {} values", MAX_REPEATS);
  for (size_t i = 0; i < list.len; i++) items[i] = list.data[i];
  items[list.len] = item;
  return attr_array(r->ctx, (Attrs){items, list.len + 1});
}

static Str name_for(Reader *r, SpvDecoration decoration) {
  void **name = map_place(&r->decoration_names, (uint64_t)decoration + 1);
  if (!*name) *name = (void *)attr_string(r->ctx, decoration_attr_name(r->ctx, decoration));
  return ((const Attr *)*name)->bytes;
}

static bool may_repeat(SpvDecoration decoration) {
  return decoration == SpvDecorationUserSemantic || decoration == SpvDecorationFuncParamAttr ||
         (strlen(decoration_parameters(decoration)) > 1 &&
          decoration != SpvDecorationLinkageAttributes);
}

void decorate_op(Reader *r, const Entry *entry, Op *op) {
  if (!entry->decorations) return;
  Attrs all = read_plain_decorations(r, entry);
  for (size_t i = 0; i < all.len; i++) {
    SpvDecoration decoration = decoration_kind(all.data[i]);
    if (decoration_member(all.data[i]) != WHOLE_STRUCT)
      read_error(r, "only a struct has members to decorate");
    Str name = name_for(r, decoration);
    const Attr *value = attr_for(r, decoration, decoration_value(all.data[i])),
               *earlier = op_attr(op, name.data);
    if (cache_control_kind(decoration))
      value = with_item(r, earlier ? earlier->attrs : (Attrs){0}, value);
    else if (earlier && earlier != value && may_repeat(decoration))
      value =
          with_item(r, lists_values(decoration, earlier) ? earlier->attrs : ATTRS(earlier), value);
    else if (earlier && earlier != value)
      read_error(r, "the decoration {} conflicts with the value {}",
                 enum_name(&spirv_decoration_enum, decoration), earlier);
    op_set_attr(op, name, value);
  }
}

const Attr *parameter_attrs(Reader *r, const Entry *parameter, const Type *type) {
  Context *ctx = r->ctx;
  Attrs all = read_plain_decorations(r, parameter);
  AttrVec items = {0};
  for (size_t i = 0; i < all.len; i++) {
    const Attr *kind = cached_enum(r, &spirv_decoration_enum, decoration_kind(all.data[i])),
               *value = decoration_value(all.data[i]);
    vec_push(&ctx->scratch, &items, value ? attr_array(ctx, ATTRS(kind, value)) : kind);
  }
  /* The dialect asks for one of the two, where SPIR-V has come to assume the first. */
  if (needs_aliasing_decoration(type)) {
    bool is_indirect = is_pointer(pointee_of(type));
    SpvDecoration aliased = is_indirect ? SpvDecorationAliasedPointer : SpvDecorationAliased,
                  restricted = is_indirect ? SpvDecorationRestrictPointer : SpvDecorationRestrict;
    if (!has_decoration(r, parameter, aliased) && !has_decoration(r, parameter, restricted))
      vec_push(&ctx->scratch, &items, cached_enum(r, &spirv_decoration_enum, aliased));
  }
  if (!items.len) return NULL;
  bool is_lone = items.len == 1 && !has_listed_value(items.data[0]);
  return dict_with(ctx, NULL, str(DECORATION_NAME),
                   is_lone ? items.data[0] : attr_array(ctx, AS(Attrs, items)));
}

void refuse_decorations(Reader *r, const Entry *entry) {
  if (!entry->decorations) return;
  SpvDecoration first = decoration_kind(read_plain_decorations(r, entry).data[0]);
  read_error(r, "the spirv dialect has no place for the decoration {} here",
             enum_name(&spirv_decoration_enum, first));
}
