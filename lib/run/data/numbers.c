/* Numbers as people write them. */
#include "run/data/reader.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>

Str excerpt_of(Context *ctx, Str text) {
  enum { MAX_SHOWN = 40 };
  Buffer shown = {0};
  for (size_t i = 0; i < MIN(text.len, MAX_SHOWN); i++) {
    unsigned char c = (unsigned char)text.data[i];
    if (c >= ' ' && c <= '~')
      put_char(&shown, (char)c);
    else
      put_printf(&shown, "\\x%02X", c);
  }
  Str excerpt = format_text(ctx, text.len > MAX_SHOWN ? "{}..." : "{}", buffer_str(&shown));
  buffer_free(&shown);
  return excerpt;
}

#define TRUE_WORDS "true True TRUE"
#define FALSE_WORDS "false False FALSE"

/* `text` ends in a NUL. */
static bool parse_double(Str text, double *number) {
  char *end;
  errno = 0;
  *number = strtod(text.data, &end);
  return text.len && !isspace((unsigned char)*text.data) && end == text.data + text.len;
}

bool looks_like_number(Str text) {
  return str_in_list(text, TRUE_WORDS " " FALSE_WORDS " undef") || parse_double(text, &(double){0});
}

/* Past the largest number, rounding gives an infinity, or a NaN in a format that has none. */
static const char *parse_float(Arena *arena, const ValueLayout *layout, Str text, BigInt *bits) {
  /* As in MLIR, a hexadecimal integer gives the bits. */
  if (str_starts_with(text, "0x") && !memchr(text.data, 'p', text.len))
    return big_parse(arena, text, layout->width, bits) ? NULL : "is not a value of type";
  double number;
  if (!parse_double(str_copy(arena, text), &number)) return "is not a value of type";
  bool is_finite = isfinite(number) || errno == ERANGE;
  Float value = float_from_double(float_format_of(layout->type), number);
  *bits = float_to_bits(arena, value);
  return is_finite && !float_is_finite(value) ? "is out of the range of type" : NULL;
}

/* The digits of a whole number that is written like a float, such as 1.500e+03, as NumPy writes
 * integers too. Empty for any other text. */
static Str whole_digits(Arena *arena, Str text) {
  enum { MAX_EXPONENT = 400 };
  size_t end = 0;
  while (end < text.len && (text.data[end] | 0x20) != 'e') end++;
  int64_t exponent = 0;
  if (end < text.len && (!str_to_int(str_drop(text, end + 1), &exponent) ||
                         exponent > MAX_EXPONENT || exponent < -MAX_EXPONENT))
    return (Str){0};
  Str fraction = {text.data, end}, whole = str_split(&fraction, '.');
  char *digits = arena_alloc(arena, end + MAX_EXPONENT + 1);
  size_t len = 0, given = whole.len + fraction.len;
  digits[len++] = '0';
  int64_t point = (int64_t)whole.len + exponent;
  for (size_t i = 0; i < given || (int64_t)i < point; i++) {
    char c = (char)(i < whole.len ? whole.data[i] : i < given ? fraction.data[i - whole.len] : '0');
    if (!isdigit((unsigned char)c) || ((int64_t)i >= point && c != '0')) return (Str){0};
    if ((int64_t)i < point) digits[len++] = c;
  }
  return given ? (Str){digits, len} : (Str){0};
}

static const char *parse_integer(Arena *arena, const ValueLayout *layout, Str text, BigInt *bits) {
  if (layout->width == 1 && str_in_list(text, TRUE_WORDS " " FALSE_WORDS))
    text = str(str_in_list(text, TRUE_WORDS) ? "1" : "0");
  bool is_negative = str_consume(&text, "-");
  if (!is_negative) str_consume(&text, "+");
  bool is_hex = str_starts_with(text, "0x");
  Str digits = is_hex ? text : whole_digits(arena, text);
  if (!digits.len) return "is not a value of type";
  if (!big_parse(arena, digits, layout->width, bits))
    return is_hex ? "is not a value of type" : "is out of the range of type";
  if (is_negative) *bits = big_neg(arena, *bits);
  bool fits = is_negative
                  ? big_is_zero(*bits) || (big_is_negative(*bits) && !is_unsigned(layout->type))
                  : is_hex || !is_signed(layout->type) || !big_is_negative(*bits);
  return fits ? NULL : "is out of the range of type";
}

static bool is_ascii(Str text) {
  for (size_t i = 0; i < text.len; i++)
    if (!isascii(text.data[i])) return false;
  return true;
}

bool parse_scalar(InputReader *reader, const ValueLayout *layout, Str text, Slot *slots) {
  if (str_is(text, "undef") && reader->parameter && !reader->parameter->is_buffer) {
    set_undefined(slots, layout->slots);
    return true;
  }
  Arena *scratch = &reader->ctx->scratch;
  ArenaMark mark = arena_mark(scratch);
  BigInt bits;
  const char *fault =
      (layout->kind == LAYOUT_FLOAT ? parse_float : parse_integer)(scratch, layout, text, &bits);
  if (!fault) write_lane(layout, bits, slots);
  arena_release(scratch, mark);
  return !fault ||
         refuse(reader, "'{}' {} {}{}", excerpt_of(reader->ctx, text), fault, layout->type,
                is_ascii(text) ? "" : "; it has a sign, digit or space that is not ASCII");
}

bool fill_scalars(InputReader *reader, ReadScalar *read, const void *data) {
  Arena *scratch = &reader->ctx->scratch;
  Scalars scalars = scalars_by_index(scratch, &reader->datum);
  uint64_t most = 1;
  for (uint32_t i = 0; i < scalars.of_element.len; i++)
    most = MAX(most, scalars.of_element.data[i].layout->slots);
  Slot *given = ARENA_NEW(scratch, Slot, most), *kept = ARENA_NEW(scratch, Slot, most);
  for (uint64_t i = 0; i < scalars.count; i++) {
    if (!read(reader, scalar_layout(&scalars, i), i, given, data)) return false;
    store_scalar(&scalars, i, given);
  }
  if (!reader->datum.view || is_row_major(reader->datum.view)) return true;
  /* Strides may put two elements in one place. */
  for (uint64_t i = 0; i < scalars.count; i++) {
    read(reader, scalar_layout(&scalars, i), i, given, data);
    load_scalar(&scalars, i, kept);
    if (memcmp(given, kept, scalar_layout(&scalars, i)->slots * sizeof *kept) != 0)
      return refuse(reader, "the strides put number {} and a different one in the same place", i);
  }
  return true;
}

const Attr *read_constant(ValueLayouts *layouts, const Type *type, Str text, Str *problem) {
  Context *ctx = layouts->ctx;
  const ValueLayout *layout = value_layout_of(layouts, type);
  InputReader reader = {ctx};
  Slot *slots = ARENA_NEW(&ctx->scratch, Slot, layout->slots);
  bool ok = parse_scalar(&reader, layout, text, slots);
  *problem = reader.problem;
  if (!ok) return NULL;
  return is_float(type) ? attr_float(type, float_in_slots(&ctx->scratch, layout, slots))
                        : attr_big(type, read_lane(&ctx->scratch, layout, slots));
}
