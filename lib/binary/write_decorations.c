/* Attributes as decorations. The grammar says which operands each takes. */
#include "binary/writer.h"

static const char *name_of(SpvDecoration decoration) {
  return enum_name(&spirv_decoration_enum, decoration);
}

static bool push_parameter(Writer *w, WordVec *words, char letter, const Attr *value) {
  bool is_number = is_int_attr(value) || attr_is(value, ATTR_ENUM);
  if (letter == 's' && is_string_attr(value))
    push_string(w, words, value->bytes);
  else if (letter == 'i' && attr_is(value, ATTR_SYMBOL_REF))
    push_word(w, words, referenced_id(w, value));
  else if (letter == 'i' && is_number)
    push_word(w, words, number_id(w, (uint32_t)value->value));
  else if (letter != 's' && is_number)
    push_word(w, words, (uint32_t)value->value);
  else
    return false;
  return true;
}

/* Several parameters are an array, or a record's fields. */
static bool push_parameters(Writer *w, WordVec *words, const char *letters, const Attr *value) {
  if (!letters[0]) return !value || value == w->ctx->unit;
  if (!letters[1]) return push_parameter(w, words, letters[0], value);
  if (!value || (value->kind != ATTR_ARRAY && dialect_of_kind(value->kind) != DIALECT_SPIRV))
    return false;
  for (size_t i = 0; i < value->attrs.len; i++) {
    if (!*letters || !push_parameter(w, words, *letters, value->attrs.data[i])) return false;
    if (letters[1] != '*') letters += letters[1] == '?' ? 2 : 1;
  }
  return !*letters || letters[1] == '*' || letters[1] == '?';
}

static uint32_t decorating_opcode(const char *letters, bool is_member) {
  if (letters[0] == 's' && !letters[1])
    return is_member ? SpvOpMemberDecorateString : SpvOpDecorateString;
  if (is_member) return letters[0] == 'i' ? SpvOpMemberDecorateIdEXT : SpvOpMemberDecorate;
  return letters[0] == 'i' ? SpvOpDecorateId : SpvOpDecorate;
}

void write_decoration(Writer *w, Id target, int64_t member, SpvDecoration decoration,
                      const Attr *value) {
  if (decoration == SpvDecorationBuiltIn && is_string_attr(value)) {
    uint32_t built_in = 0;
    if (!enum_from_name(&spirv_built_in_enum, value->bytes, &built_in))
      write_error(w, "invalid BuiltIn decoration attribute {}", value->bytes);
    value = attr_int(w->ctx->i32, built_in);
  }
  const char *letters = decoration_parameters(decoration);
  if (!target && letters[0] != 'i') return;
  WordVec words = {0};
  push_word(w, &words, target);
  if (member != WHOLE_STRUCT) push_word(w, &words, (uint32_t)member);
  push_word(w, &words, decoration);
  if (!push_parameters(w, &words, letters, value))
    write_error(w, "expected {} attribute for {}",
                !letters[0]         ? "unit"
                : letters[1]        ? "array"
                : letters[0] == 's' ? "string"
                                    : "integer",
                name_of(decoration));
  if (target)
    put_words(w, SECTION_DECORATIONS, decorating_opcode(letters, member != WHOLE_STRUCT), words);
}

void write_type_decorations(Writer *w, Id target, Attrs decorations) {
  for (size_t i = 0; i < decorations.len; i++) {
    const Attr *each = decorations.data[i];
    write_decoration(w, target, decoration_member(each), decoration_kind(each),
                     decoration_value(each));
  }
}

static void write_cache_controls(Writer *w, Id target, SpvDecoration decoration, const Attr *list) {
  const char *name = name_of(decoration);
  bool is_list = attr_is(list, ATTR_ARRAY);
  for (size_t i = 0; is_list && i < list->attrs.len; i++)
    is_list = attr_is(list->attrs.data[i], cache_control_kind(decoration));
  if (!is_list || !list->attrs.len)
    write_error(w, "expecting {}array attribute of {} for {}", is_list ? "non-empty " : "", name,
                name);
  for (size_t i = 0; is_list && i < list->attrs.len; i++)
    write_decoration(w, target, WHOLE_STRUCT, decoration, list->attrs.data[i]);
}

/* Another dialect's notes mean nothing to a driver, but a misspelt decoration is an error. */
static bool needs_decoration(Op *op, Str name) {
  return op->kind != SPIRV_FUNC && find_prop(op_spec(op), name) < 0 &&
         !memchr(name.data, '.', name.len) &&
         !str_in_list(name, MEMORY_SCOPE_NAME " " ZERO_INITIALIZED_NAME " " ORDINARY_NAME
                                              " " DECORATES_PHI_NAME " " ENDS_FUNCTION_NAME);
}

static void write_attribute(Writer *w, Op *op, Id target, NamedAttr attr) {
  SpvDecoration decoration;
  if (!decoration_from_attr_name(attr.name, &decoration)) {
    if (needs_decoration(op, attr.name->bytes))
      write_error(w,
                  "non-argument attributes expected to have snake-case-ified decoration name, "
                  "unhandled attribute with name : {}",
                  attr.name->bytes);
  } else if (cache_control_kind(decoration)) {
    write_cache_controls(w, target, decoration, attr.value);
  } else {
    Attrs values =
        lists_values(decoration, attr.value) ? attr.value->attrs : (Attrs){&attr.value, 1};
    for (size_t k = 0; k < values.len; k++)
      write_decoration(w, target, WHOLE_STRUCT, decoration, values.data[k]);
  }
}

void write_decorations(Writer *w, Op *op, Id target, const Attr *attrs) {
  for (size_t i = 0; i < dict_size(attrs); i++)
    write_attribute(w, op, target, dict_entry(attrs, i));
}

void write_symbol_decorations(Writer *w, Op *op, Id target) {
  if (op_attrs(op)) write_decorations(w, op, target, op_all_attrs(op));
  for (unsigned i = 0; !op_attrs(op) && i < op_spec(op)->prop_count; i++) {
    unsigned index = op_spec(op)->props_by_name[i];
    NamedAttr property = {op_spec(op)->props[index].name, prop(op, index)};
    SpvDecoration decoration;
    if (property.value && decoration_from_attr_name(property.name, &decoration))
      write_attribute(w, op, target, property);
  }
}
