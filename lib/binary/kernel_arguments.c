/* A kernel's `spv.arguments` travels as text in an OpString, which needs no extension and means
 * nothing to a driver:
 *
 *   spv.arguments ["name of the function", {type = f32}, ...]
 *
 * A long list goes on in further strings. Vulkan's host sets the subgroup size, so one more string
 * may hold the #spirv.entry_point_abi that asks for one. */
#include "dialect/spirv/kernel_arguments.h"
#include "binary/reader.h"
#include "binary/writer.h"
#include "ir/symbol.h"
#include "text/parser.h"

#define PREFIX KERNEL_ARGUMENTS_NAME " "

enum { ENTRIES_PER_STRING = 256 };

static void write_items(Writer *w, Attrs items) {
  Str text = format_text(w->ctx, PREFIX "{}", attr_array(w->ctx, items));
  write_with_string(w, SECTION_STRINGS, SpvOpString, new_id(w), text);
}

static bool asks_only_subgroup_size(const Attr *abi) {
  return attr_is(abi, SPIRV_ATTR_ENTRY_POINT_ABI) && record_field(abi, ABI_SUBGROUP_SIZE) &&
         !record_field(abi, ABI_WORKGROUP_SIZE);
}

void write_kernel_arguments(Writer *w, const Op *function) {
  const Attr *list = dict_get(op_attrs(function), KERNEL_ARGUMENTS_NAME);
  if (!list) return;
  if (!are_kernel_arguments(list)) {
    write_error(w, "'" KERNEL_ARGUMENTS_NAME "' does not describe the arguments of a kernel");
    return;
  }
  const Attr *items[1 + ENTRIES_PER_STRING] = {symbol_name(function)};
  for (size_t first = 0; first < list->attrs.len; first += ENTRIES_PER_STRING) {
    size_t count = MIN(list->attrs.len - first, ENTRIES_PER_STRING);
    memcpy((void *)(items + 1), (const void *)(list->attrs.data + first), count * sizeof(Attr *));
    write_items(w, (Attrs){items, 1 + count});
  }
  const Attr *abi = dict_get(op_attrs(function), ENTRY_POINT_ABI_NAME);
  if (asks_only_subgroup_size(abi)) write_items(w, ATTRS(symbol_name(function), abi));
}

bool lists_kernel_arguments(const Attr *string) { return str_starts_with(string->bytes, PREFIX); }

static const Attr *parse_items(Reader *r) {
  read_word(r);
  Str text = read_string(r)->bytes;
  uint32_t diagnostic_count = r->ctx->diagnostics.len;
  const Attr *items = attr_from_text(r->ctx, DROP(Str, text, strlen(PREFIX)), NULL);
  drop_diagnostics(r->ctx, diagnostic_count);
  if (!attr_is(items, ATTR_ARRAY) || !items->attrs.len || !is_string_attr(items->attrs.data[0]))
    read_error(r, "the text after '" KERNEL_ARGUMENTS_NAME "' is not a list of arguments");
  return items;
}

void read_kernel_arguments(Reader *r) {
  Context *ctx = r->ctx;
  Attrs items = parse_items(r)->attrs;
  /* An optimizer may have removed the function. */
  Op *function = lookup_symbol_in(r->module, items.data[0]);
  if (!op_is(function, SPIRV_FUNC)) return;
  if (items.len == 2 && asks_only_subgroup_size(items.data[1])) {
    op_set_attr(function, str(ENTRY_POINT_ABI_NAME), items.data[1]);
    return;
  }
  const Attr *earlier = dict_get(op_attrs(function), KERNEL_ARGUMENTS_NAME);
  AttrVec entries = {0};
  for (size_t i = 0; earlier && i < earlier->attrs.len; i++)
    vec_push(&ctx->scratch, &entries, earlier->attrs.data[i]);
  for (size_t i = 1; i < items.len; i++) vec_push(&ctx->scratch, &entries, items.data[i]);
  const Attr *list = attr_array(ctx, AS(Attrs, entries));
  if (!are_kernel_arguments(list))
    read_error(r, "'" KERNEL_ARGUMENTS_NAME "' does not describe the arguments of a kernel");
  op_set_attr(function, str(KERNEL_ARGUMENTS_NAME), list);
}
