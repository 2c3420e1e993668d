#include "run/files.h"

#include "dialect/spirv/types.h"

#include <ctype.h>

enum { MAX_DATUM_SIZE = 1 << 30 };

bool is_literal(Str text) {
  if (!text.len) return false;
  if (text.data[0] == '[' || str_in_list(text, "true false zeros")) return true;
  char *end;
  (void)strtod(text.data, &end);
  return end == text.data + text.len;
}

static uint64_t scalar_count(const ValueLayout *layout, uint64_t open_length) {
  if (layout->kind == LAYOUT_ARRAY)
    return (layout->is_open ? open_length : layout->length) * scalar_count(layout->element, 0);
  uint64_t count = layout->kind != LAYOUT_STRUCT;
  for (uint64_t i = 0; layout->kind == LAYOUT_STRUCT && i < layout->length; i++)
    count += scalar_count(layout->fields[i].layout, open_length);
  return count;
}

static bool allocate_datum(Arena *arena, Context *ctx, const Parameter *parameter, uint64_t size,
                           Datum *datum, Str *problem) {
  if (size > MAX_DATUM_SIZE) {
    *problem = format_text(ctx, "it is larger than {} bytes", MAX_DATUM_SIZE);
    return false;
  }
  *datum = new_datum(arena, parameter->contents, size, parameter->is_buffer);
  return true;
}

bool datum_for_scalars(Arena *arena, Context *ctx, const Parameter *parameter, uint64_t count,
                       Datum *datum, Str *problem) {
  const ValueLayout *layout = parameter->contents;
  uint64_t fixed = scalar_count(layout, 0), each = scalar_count(layout, 1) - fixed;
  if (count == fixed || (each && count > fixed && (count - fixed) % each == 0))
    return allocate_datum(arena, ctx, parameter,
                          size_with_elements(layout, each ? (count - fixed) / each : 0), datum,
                          problem);
  *problem = !each   ? format_text(ctx, "expected {} numbers, got {}", fixed, count)
             : fixed ? format_text(ctx, "expected {} numbers and a multiple of {}, got {}", fixed,
                                   each, count)
                     : format_text(ctx, "expected a multiple of {} numbers, got {}", each, count);
  return false;
}

static bool parse_scalar(Arena *arena, const ValueLayout *layout, Str text, BigInt *bits) {
  if (layout->kind == LAYOUT_FLOAT) {
    char *end;
    const char *copy = str_copy(arena, text).data;
    *bits =
        float_to_bits(arena, float_from_double(float_format_of(layout->type), strtod(copy, &end)));
    return end != copy && !*end;
  }
  if (layout->width == 1 && str_in_list(text, "true false"))
    text = str(str_is(text, "true") ? "1" : "0");
  bool is_negative = str_consume(&text, "-");
  if (!big_parse(arena, text, layout->width, bits)) return false;
  if (is_negative) *bits = big_neg(arena, *bits);
  return !is_negative || big_is_negative(*bits) || big_is_zero(*bits);
}

static bool is_separator(char c) {
  return c == '[' || c == ']' || c == ',' || isspace((unsigned char)c);
}

bool datum_from_literal(Arena *arena, Context *ctx, const Parameter *parameter, Str text,
                        Datum *datum, Str *problem) {
  if (str_is(text, "zeros")) {
    *problem = str("'zeros' needs a fixed size");
    return !parameter->contents->is_open &&
           allocate_datum(arena, ctx, parameter, parameter->contents->size, datum, problem);
  }
  VEC(Str) words = {0};
  int64_t depth = 0;
  for (size_t at = 0; at < text.len && depth >= 0; at++) {
    depth += (text.data[at] == '[') - (text.data[at] == ']');
    if (is_separator(text.data[at])) continue;
    if (!at || is_separator(text.data[at - 1]))
      vec_push(&ctx->scratch, &words, (Str){text.data + at, 0});
    vec_last(&words).len++;
  }
  *problem = str("the brackets do not match");
  if (depth || !datum_for_scalars(arena, ctx, parameter, words.len, datum, problem)) return false;
  Fields scalars = datum_scalars(&ctx->scratch, datum);
  for (uint32_t i = 0; i < scalars.len; i++) {
    const ValueLayout *layout = scalars.data[i].layout;
    Slot *slots = ARENA_NEW(&ctx->scratch, Slot, layout->slots);
    BigInt bits;
    if (!parse_scalar(&ctx->scratch, layout, words.data[i], &bits)) {
      *problem = format_text(ctx, "'{}' is no value of type {}", words.data[i], layout->type);
      return false;
    }
    write_lane(layout, bits, slots);
    write_slots(layout, slots, bytes_at(datum->bytes, scalars.data[i].offset));
  }
  return true;
}

/* Files may be padded to whole words, or not be. A strided memref may lie in a larger buffer. */
static bool size_fits(const Parameter *parameter, uint64_t size) {
  const ValueLayout *layout = parameter->contents;
  if (layout->is_open) {
    uint64_t fixed = size_with_elements(layout, 0), each = size_with_elements(layout, 1) - fixed;
    return size >= fixed && (size - fixed) % each < 4 &&
           ((size - fixed) % each == 0 || size % 4 == 0);
  }
  if (is_memref(parameter->type) && memref_layout(parameter->type)) return size >= layout->size;
  return size <= align_to(padded_size(layout), 4) &&
         (size >= layout->size ||
          (is_pointer(parameter->type) && align_to(size, 4) >= layout->size && layout->size > 4));
}

bool check_byte_count(Context *ctx, const Parameter *parameter, uint64_t size, Str *problem) {
  const ValueLayout *layout = parameter->contents;
  if (size_fits(parameter, size)) return true;
  *problem = layout->is_open
                 ? format_text(ctx, "expected whole elements of {} bytes, got {} bytes",
                               size_with_elements(layout, 1) - size_with_elements(layout, 0), size)
                 : format_text(ctx, "expected {} bytes, got {}", padded_size(layout), size);
  return false;
}

bool datum_from_raw(Arena *arena, Context *ctx, const Parameter *parameter, Str bytes, Datum *datum,
                    Str *problem) {
  if (!check_byte_count(ctx, parameter, bytes.len, problem) ||
      !allocate_datum(arena, ctx, parameter, bytes.len, datum, problem))
    return false;
  if (bytes.len) memcpy(datum->bytes.data, bytes.data, bytes.len);
  return true;
}

static void put_part(Buffer *out, Arena *arena, const Datum *datum, const ValueLayout *layout,
                     uint64_t offset) {
  if (layout->kind == LAYOUT_STRUCT && layout->length == 1) {
    put_part(out, arena, datum, layout->fields[0].layout, offset + layout->fields[0].offset);
  } else if (is_aggregate(layout)) {
    put_char(out, '[');
    for (uint64_t i = 0; i < layout->length; i++) {
      Field part = field_of(layout, i);
      if (offset + part.offset + part.layout->size > align_to(datum->size, layout->is_open ? 1 : 4))
        break;
      if (i) put_text(out, ", ");
      put_part(out, arena, datum, part.layout, offset + part.offset);
    }
    put_char(out, ']');
  } else {
    Slot *slots = ARENA_NEW(arena, Slot, layout->slots);
    read_slots(layout, bytes_at(datum->bytes, offset), slots);
    put_slots(out, arena, layout, slots);
  }
}

void put_datum(Buffer *out, const Datum *datum) {
  Arena arena = {0};
  put_part(out, &arena, datum, datum->layout, 0);
  arena_destroy(&arena);
}

uint64_t mark_undefined(Datum *datum) {
  enum { MARK = 0xa5 };
  uint64_t count = 0;
  for (uint64_t i = 0; i < datum->size; i++) {
    if (!datum->bytes.undefined[i]) continue;
    datum->bytes.data[i] |= MARK & datum->bytes.undefined[i];
    count++;
  }
  return count;
}
