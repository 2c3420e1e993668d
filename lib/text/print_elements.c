/* dense<...>, sparse<...>, array<...>, and resources. */
#include "ir/message.h"
#include "text/attr_printer.h"
#include "text/resources.h"

enum { MOST_LISTED_ELEMENTS = 100 };

static void print_scalar(Printer *pr, const Type *type, BigInt bits) {
  if (is_float(type))
    put_float(pr->out, float_from_bits(float_format_of(type), bits));
  else if (type->width == 1)
    print_text(pr, bits.word ? "true" : "false");
  else
    put_big(pr->out, bits, !is_unsigned(type));
}

static void print_element(Printer *pr, const Attr *dense, int64_t index) {
  const Type *element = dense->type->element;
  if (!is_dense(dense)) {
    print_string(pr, dense_element(dense, index)->bytes);
  } else if (is_complex(element)) {
    print_char(pr, '(');
    print_scalar(pr, element->element, dense_big(dense, 2 * index));
    print_char(pr, ',');
    print_scalar(pr, element->element, dense_big(dense, 2 * index + 1));
    print_char(pr, ')');
  } else {
    print_scalar(pr, element, dense_big(dense, index));
  }
}

/* How many of the innermost lists start at this element. */
static size_t lists_starting_at(Ints shape, int64_t index) {
  size_t count = 0;
  while (count < shape.len && index % shape.data[shape.len - 1 - count] == 0)
    index /= shape.data[shape.len - 1 - count++];
  return count;
}

/* Booleans are written eight to a byte. */
static Str hex_form(const Attr *dense) {
  if (dense->type->element->width != 1) return dense->bytes;
  size_t size = (dense->bytes.len + 7) / 8;
  uint8_t *bits = arena_zeroed(&dense->ctx->scratch, size, 1);
  for (size_t i = 0; i < dense->bytes.len; i++)
    bits[i / 8] |= (dense->bytes.data[i] & 1) << (i % 8);
  return (Str){(const char *)bits, size};
}

static void print_dense_body(Printer *pr, const Attr *dense, bool allow_hex) {
  int64_t count = dense_stored_count(dense);
  if (allow_hex && is_dense(dense) && count > MOST_LISTED_ELEMENTS) {
    print_hex_string(pr, hex_form(dense));
    return;
  }
  Ints shape = dense->value ? (Ints){0} : dense->type->shape;
  size_t brackets = shape.len;
  for (int64_t i = 0; i < count; i++) {
    print_comma(pr, (size_t)i);
    put_repeated(pr->out, '[', brackets);
    print_element(pr, dense, i);
    brackets = lists_starting_at(shape, i + 1);
    put_repeated(pr->out, ']', brackets);
  }
}

static void print_resource_name(Printer *pr, const Resource *resource) {
  struct AttrPrinterState *state = attr_printer_state(pr);
  print_keyword_or_string(pr, resource->name->bytes);
  if (!resource->blob.len || map_get_number(&state->numbers, resource)) return;
  map_put_number(&state->numbers, resource, 1);
  vec_push(NULL, &state->resources, resource);
}

void spell_elements(Printer *pr, const Attr *attr) {
  if (pr->collecting) return;
  if (attr->kind == ATTR_DENSE_RESOURCE) {
    print_text(pr, "dense_resource<");
    print_resource_name(pr, resource_of(attr));
  } else if (attr->kind == ATTR_SPARSE) {
    print_text(pr, "sparse<");
    if (dense_count(attr->attrs.data[0])) {
      print_dense_body(pr, attr->attrs.data[0], false);
      print_text(pr, ", ");
      print_dense_body(pr, attr->attrs.data[1], true);
    }
  } else {
    print_text(pr, "dense<");
    print_dense_body(pr, attr, true);
  }
  print_char(pr, '>');
}

static void print_array_items(Printer *pr, const Attr *array) {
  const Type *type = array->type;
  size_t step = big_word_count(type->width);
  for (size_t i = 0; i < array->ints.len; i += step) {
    const uint64_t *words = (const uint64_t *)array->ints.data + i;
    print_comma(pr, i);
    print_scalar(pr, type, big_from_words(&pr->ctx->scratch, type->width, words, step));
  }
}

void spell_dense_array(Printer *pr, const Attr *attr) {
  print_text(pr, "array<");
  print_type(pr, attr->type);
  if (attr->ints.len) print_text(pr, ": ");
  print_array_items(pr, attr);
  print_char(pr, '>');
}

void print_bracketed_array(Printer *pr, const Attr *array) {
  print_char(pr, '[');
  print_array_items(pr, array);
  print_char(pr, ']');
}

static void begin_entry(Printer *pr, bool is_first, Str key) {
  print_text(pr, is_first ? "      " : ",\n      ");
  print_keyword_or_string(pr, key);
  print_text(pr, ": ");
}

static void print_builtin_resources(Printer *pr, const struct AttrPrinterState *state) {
  print_text(pr, "  dialect_resources: {\n    builtin: {\n");
  for (uint32_t i = 0; i < state->resources.len; i++) {
    begin_entry(pr, !i, state->resources.data[i]->name->bytes);
    print_hex_string(pr, state->resources.data[i]->blob);
  }
  print_text(pr, "\n    }\n  }");
}

static void print_external_resources(Printer *pr, const ExternalResourceVec *entries) {
  print_text(pr, "  external_resources: {\n");
  for (uint32_t i = 0; i < entries->len; i++) {
    const ExternalResource *entry = &entries->data[i];
    bool starts_group = !i || entry->group != entry[-1].group;
    if (starts_group)
      put_message(pr->out, "{}    {}: {\n", i ? "\n    },\n" : "", entry->group->bytes);
    begin_entry(pr, starts_group, entry->key->bytes);
    print_str(pr, entry->text);
  }
  print_text(pr, "\n    }\n  }");
}

void print_metadata(Printer *pr) {
  const ExternalResourceVec *external = external_resources(pr->ctx);
  bool has_builtin = pr->attr_state && pr->attr_state->resources.len;
  if (!has_builtin && !external->len) return;
  print_text(pr, "\n{-#\n");
  if (has_builtin) print_builtin_resources(pr, pr->attr_state);
  if (has_builtin && external->len) print_text(pr, ",\n");
  if (external->len) print_external_resources(pr, external);
  print_text(pr, "\n#-}\n");
}
