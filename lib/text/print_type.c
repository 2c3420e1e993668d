/* Strings, names and types. */
#include "ir/parallel.h"
#include "quirks/quirks.h"
#include "text/attr_printer.h"

static const char hex_digits[] = "0123456789ABCDEF";

void print_ints(Printer *pr, Ints values) {
  for (size_t i = 0; i < values.len; i++) {
    print_comma(pr, i);
    print_int(pr, values.data[i]);
  }
}

void print_string(Printer *pr, Str text) {
  char *start = buffer_reserve(pr->out, 3 * text.len + 2), *out = start;
  *out++ = '"';
  for (size_t i = 0; i < text.len; i++) {
    unsigned char c = (unsigned char)text.data[i];
    bool is_plain = c >= ' ' && c <= '~' && c != '"';
    if (!is_plain || c == '\\') *out++ = '\\';
    if (!is_plain) *out++ = hex_digits[c >> 4];
    *out++ = (char)(is_plain ? c : hex_digits[c & 15]);
  }
  *out++ = '"';
  pr->out->len += (size_t)(out - start);
}

void print_hex_string(Printer *pr, Str bytes) {
  print_text(pr, "\"0x");
  char *out = buffer_reserve(pr->out, 2 * bytes.len);
  for (size_t i = 0; i < bytes.len; i++) {
    *out++ = hex_digits[(unsigned char)bytes.data[i] >> 4];
    *out++ = hex_digits[bytes.data[i] & 15];
  }
  pr->out->len += 2 * bytes.len;
  print_char(pr, '"');
}

static bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static bool is_name_part(char c) {
  return is_letter(c) || (c >= '0' && c <= '9') || c == '_' || c == '.';
}

void print_keyword_or_string(Printer *pr, Str text) {
  bool is_keyword = text.len && (is_letter(text.data[0]) || text.data[0] == '_');
  for (size_t i = 1; is_keyword && i < text.len; i++)
    is_keyword = is_name_part(text.data[i]) || text.data[i] == '$';
  (is_keyword ? print_str : print_string)(pr, text);
}

void print_symbol_name(Printer *pr, Str name) {
  print_char(pr, '@');
  if (!name.len && has_quirk(pr->ctx, QUIRK_TEXT_EMPTY_SYMBOL))
    print_text(pr, "<<INVALID EMPTY SYMBOL>>");
  else
    print_keyword_or_string(pr, name);
}

size_t begin_dialect_body(Printer *pr, char sigil, Str dialect) {
  print_char(pr, sigil);
  print_str(pr, dialect);
  print_char(pr, '.');
  return pr->out->len;
}

void end_dialect_body(Printer *pr, size_t start) {
  Str body = str_drop(buffer_str(pr->out), start);
  size_t name = 0;
  while (name < body.len && is_name_part(body.data[name])) name++;
  if (name && is_letter(body.data[0]) &&
      (name == body.len || (body.data[name] == '<' && body.data[body.len - 1] == '>')))
    return;
  pr->out->data[start - 1] = '<';
  print_char(pr, '>');
}

void print_maybe_dynamic(Printer *pr, int64_t value) {
  if (value == DYNAMIC)
    print_char(pr, '?');
  else
    print_int(pr, value);
}

void print_dimensions(Printer *pr, Ints shape) {
  for (size_t i = 0; i < shape.len; i++) {
    if (i) print_char(pr, 'x');
    print_maybe_dynamic(pr, shape.data[i]);
  }
}

static void print_option(Printer *pr, const Attr *attr, TypeSuffix suffix) {
  if (!attr) return;
  print_text(pr, ", ");
  print_attr_with(pr, attr, suffix);
}

static void spell_shaped(Printer *pr, const Type *type) {
  print_text(pr, is_vector(type) ? "vector<" : is_any_tensor(type) ? "tensor<" : "memref<");
  if (!is_ranked(type)) print_text(pr, "*x");
  for (size_t i = 0; i < type->shape.len; i++) {
    bool scalable = is_scalable_dim(type, i);
    if (scalable) print_char(pr, '[');
    print_maybe_dynamic(pr, dim_of(type, i));
    print_text(pr, scalable ? "]x" : "x");
  }
  print_type(pr, type->element);
  if (is_tensor(type)) print_option(pr, tensor_encoding(type), SUFFIX_ALWAYS);
  if (is_memref(type)) print_option(pr, memref_layout(type), SUFFIX_UNLESS_DEFAULT);
  if (is_any_memref(type)) print_option(pr, memref_space(type), SUFFIX_UNLESS_DEFAULT);
  print_char(pr, '>');
}

static void spell_dialect_type(Printer *pr, const Type *type) {
  const Dialect *dialect = pr->ctx->dialects[dialect_of_kind(type->kind)];
  bool is_opaque = type->kind == TYPE_OPAQUE;
  size_t start =
      begin_dialect_body(pr, '!', is_opaque ? type->attrs.data[0]->bytes : str(dialect->name));
  if (is_opaque)
    print_str(pr, type->attrs.data[1]->bytes);
  else
    dialect->print_type(pr, type);
  end_dialect_body(pr, start);
}

void spell_type(Printer *pr, const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER:
    print_text(pr, is_signed(type) ? "si" : is_unsigned(type) ? "ui" : "i");
    print_int(pr, type->width);
    break;
  case TYPE_INDEX: print_text(pr, "index"); break;
  case TYPE_FLOAT: print_text(pr, float_format_name(float_format_of(type))); break;
  case TYPE_NONE: print_text(pr, "none"); break;
  case TYPE_COMPLEX:
  case TYPE_TUPLE:
    print_text(pr, is_complex(type) ? "complex<" : "tuple<");
    print_types(pr, is_complex(type) ? TYPES(type->element) : type->types);
    print_char(pr, '>');
    break;
  case TYPE_FUNCTION: print_function_type(pr, function_inputs(type), function_results(type)); break;
  default: (is_shaped(type) ? spell_shaped : spell_dialect_type)(pr, type);
  }
}

static void keep_text(Type *type, Str text) {
  lock_context(type->ctx);
  if (!type->text.len) {
    type->text.data = str_copy(&type->ctx->arena, text).data;
    STORE_SHARED(type->text.len, text.len);
  }
  unlock_context(type->ctx);
}

void print_type(Printer *pr, const Type *type) {
  enum { LONGEST_CACHED_TEXT = 1024 };
  if (LIKELY(LOAD_SHARED(type->text.len))) {
    print_str(pr, type->text);
    return;
  }
  if (pr->aliases && print_type_alias(pr, type)) return;
  size_t start = pr->out->len;
  spell_type(pr, type);
  Str text = str_drop(buffer_str(pr->out), start);
  if (!(type->flags & (HOLDS_ALIAS | HOLDS_MUTABLE)) && text.len <= LONGEST_CACHED_TEXT)
    keep_text((Type *)type, text);
}

void print_types(Printer *pr, Types types) {
  for (size_t i = 0; i < types.len; i++) {
    print_comma(pr, i);
    print_type(pr, types.data[i]);
  }
}
void print_colon_type(Printer *pr, const Type *type) {
  print_text(pr, " : ");
  print_type(pr, type);
}

void print_result_types(Printer *pr, Types types) {
  bool is_bare = types.len == 1 && !is_function(types.data[0]);
  if (!is_bare) print_char(pr, '(');
  print_types(pr, types);
  if (!is_bare) print_char(pr, ')');
}

void print_function_type(Printer *pr, Types inputs, Types results) {
  print_char(pr, '(');
  print_types(pr, inputs);
  print_text(pr, ") -> ");
  print_result_types(pr, results);
}

void put_type(Buffer *out, const Type *type) {
  Printer pr = {type->ctx, out};
  print_type(&pr, type);
  printer_destroy(&pr);
}
