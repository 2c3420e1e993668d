/* The values of --input, and of the other flags that all tools take which run IR. */
#include "run/data/reader.h"

#include "ir/symbol.h"

#include <ctype.h>

/* The length of the `2x3=` that `given` starts with, or 0. */
static size_t shape_prefix(Str given) {
  size_t at = 0;
  do {
    size_t start = at;
    while (at < given.len && isdigit((unsigned char)given.data[at])) at++;
    if (at == start || at == given.len) return 0;
  } while (given.data[at++] == 'x');
  return given.data[at - 1] == '=' ? at : 0;
}

static bool is_literal(Str text) {
  return str_starts_with(str_trim(text), "[") || str_is(text, "zeros") || looks_like_number(text);
}

const char *input_file_of(Str given) {
  Str rest = str_drop(given, shape_prefix(given));
  return is_literal(rest) ? NULL : rest.data;
}

static bool read_stated_shape(InputReader *reader, Str *given) {
  size_t prefix = shape_prefix(*given);
  IntVec shape = {0};
  for (Str sizes = {given->data, prefix ? prefix - 1 : 0}; sizes.len;) {
    int64_t size;
    if (!str_to_int(str_split(&sizes, 'x'), &size)) return refuse(reader, "the shape is too large");
    vec_push(reader->arena, &shape, size);
  }
  reader->stated_shape = AS(Ints, shape);
  *given = str_drop(*given, prefix);
  return true;
}

static bool has_suffix(Str path, const char *suffixes) {
  const char *dot = memrchr(path.data, '.', path.len);
  return dot && str_in_list(str_between(dot + 1, path.data + path.len), suffixes);
}

static bool is_text(Str file) {
  for (size_t i = 0; i < file.len; i++)
    if ((unsigned char)file.data[i] < ' ' && !isspace((unsigned char)file.data[i])) return false;
  return true;
}

static bool read_file_input(InputReader *reader, Str path, Str file) {
  if (str_starts_with(file, "\x93NUMPY")) return read_npy(reader, file);
  if (has_suffix(path, "bin raw BIN RAW")) return read_raw(reader, file);
  if (str_starts_with(file, "PK\3\4"))
    return refuse(reader, memmem(file.data, file.len, ".npy", 4)
                              ? "this is a .npz archive; unzip it and give one of its .npy files"
                              : "this is a zip archive or a workbook; save the numbers as .csv");
  if (has_suffix(path, "npy NPY"))
    return refuse(reader, "this is not a .npy file: it does not start like one");
  if (str_starts_with(file, "\xff\xfe") || str_starts_with(file, "\xfe\xff"))
    return refuse(reader, "this is UTF-16 text, or raw bytes; save text as UTF-8, and name raw "
                          "bytes .bin or .raw");
  if (!is_text(file))
    return refuse(reader, "this is not text in UTF-8; raw bytes are read only from a file named "
                          ".bin or .raw");
  str_consume(&file, "\xef\xbb\xbf");
  return (str_starts_with(str_trim(file), "[") ? read_list : read_table)(reader, file);
}

static bool read_as(InputReader *reader, const Parameter *parameter, Str given, Str file) {
  reader->parameter = parameter;
  if (!is_literal(given)) return read_file_input(reader, given, file);
  return str_is(given, "zeros") ? read_zeros(reader) : read_list(reader, given);
}

/* A flat list, or raw bytes, may be meant for the variable that a memref has become, in which
 * narrow elements share words. Whatever has a shape is meant for the memref. */
static bool may_be_converted(const InputReader *reader, Str given) {
  if (reader->stated_shape.len) return false;
  if (!is_literal(given)) return has_suffix(given, "bin raw BIN RAW");
  return memchr(given.data, '[', given.len) == memrchr(given.data, '[', given.len);
}

bool read_input(Arena *arena, const Entry *entry, uint32_t index, Str given, Str file, Datum *datum,
                Str *problem) {
  const Parameter *parameter = &entry->parameters.data[index], *source = parameter->source;
  InputReader reader = {entry->layouts->ctx, arena, entry, parameter};
  bool ok =
      read_stated_shape(&reader, &given) && (((!source || may_be_converted(&reader, given)) &&
                                              read_as(&reader, parameter, given, file)) ||
                                             (source && read_as(&reader, source, given, file)));
  *datum = reader.datum;
  if (!ok)
    *problem = format_text(reader.ctx, "argument {} of type {}: {}", index, reader.parameter->type,
                           reader.problem);
  return ok;
}

bool read_inputs(Arena *arena, const Entry *entry, GivenInputs given, Data *inputs, Str *problem) {
  Context *ctx = entry->layouts->ctx;
  uint32_t count = entry->parameters.len;
  if (given.values.len != count) {
    Buffer text = {0};
    put_message(&text, "@{} needs one --input for each of its {} arguments, but got {}",
                symbol_name(entry->function)->bytes, count, given.values.len);
    for (uint32_t i = 0; i < count; i++) {
      const Parameter *parameter = &entry->parameters.data[i];
      put_message(&text, "\n  argument {}: {bare}", i,
                  (parameter->source ? parameter->source : parameter)->type);
    }
    *problem = str_copy(&ctx->scratch, buffer_str(&text));
    buffer_free(&text);
    return false;
  }
  for (uint32_t i = 0; i < count; i++) {
    Datum datum;
    if (!read_input(arena, entry, i, given.values.data[i], given.files[i], &datum, problem))
      return false;
    vec_push(arena, inputs, datum);
  }
  return true;
}

bool parse_grid_sizes(Str text, uint32_t sizes[3]) {
  Str rest = text;
  for (size_t i = 0; text.data && i < 3; i++) {
    int64_t size = 1;
    if ((rest.len || !i) && !str_to_int(str_trim(str_split(&rest, ',')), &size)) return false;
    if (size < 1 || size > INT32_MAX) return false;
    sizes[i] = (uint32_t)size;
  }
  return !rest.len;
}

bool parse_tolerance(Str text, double *tolerance) {
  char *end = "";
  *tolerance = text.data ? strtod(text.data, &end) : DEFAULT_TOLERANCE;
  return !*end && *tolerance >= 0;
}
