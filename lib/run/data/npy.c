/* NumPy's array files, versions 1 to 3 of the format. */
#include "dialect/spirv/spirv.h"
#include "run/data/reader.h"

typedef struct Header {
  NpyType type;
  bool is_big_endian, is_fortran;
  IntVec shape;
  Str data;
} Header;

/* What follows `'key':` in the header's dictionary; empty if it is absent. */
static Str value_of(Str header, const char *key) {
  const char *found = memmem(header.data, header.len, key, strlen(key));
  if (!found) return (Str){0};
  Str rest = str_between(found, header.data + header.len);
  str_split(&rest, ':');
  return str_trim(rest);
}

static bool parse_type(Str text, Header *header) {
  if (!text.len || (text.data[0] != '\'' && text.data[0] != '"')) return false;
  Str rest = str_drop(text, 1), name = str_split(&rest, text.data[0]);
  int64_t size;
  if (name.len < 3 || !strchr("<>|=", name.data[0]) || !str_to_int(str_drop(name, 2), &size) ||
      size < 1 || size > 32)
    return false;
  header->is_big_endian = name.data[0] == '>';
  header->type = (NpyType){name.data[1], (uint32_t)size};
  return name.data[1] && strchr("biufc", name.data[1]);
}

static bool parse_shape(Arena *arena, Str text, Header *header) {
  if (!str_consume(&text, "(")) return false;
  for (Str sizes = str_trim(str_split(&text, ')')); sizes.len; sizes = str_trim(sizes)) {
    int64_t size;
    Str item = str_trim(str_split(&sizes, ','));
    /* Python 2 wrote 3L. */
    if (!str_to_int(str_split(&item, 'L'), &size) || item.len || size < 0 ||
        header->shape.len == MAX_INPUT_RANK)
      return false;
    vec_push(arena, &header->shape, size);
  }
  return true;
}

static bool parse_header(Arena *arena, Str bytes, Header *header) {
  enum { VERSION_AT = 6, LENGTH_AT = 8 };
  size_t start = LENGTH_AT + (bytes.len > VERSION_AT && bytes.data[VERSION_AT] == 1 ? 2 : 4),
         length = 0;
  if (bytes.len < start || bytes.data[VERSION_AT] < 1 || bytes.data[VERSION_AT] > 3) return false;
  for (size_t i = start; i-- > LENGTH_AT;) length = length << 8 | (uint8_t)bytes.data[i];
  if (length > bytes.len - start) return false;
  Str text = {bytes.data + start, length};
  /* It ends otherwise where a tool has changed the line ends, which shifts the data. */
  if (!length || text.data[length - 1] != '\n') return false;
  header->data = str_drop(bytes, start + length);
  Str order = value_of(text, "fortran_order");
  header->is_fortran = str_starts_with(order, "True");
  return (header->is_fortran || str_starts_with(order, "False")) &&
         parse_type(value_of(text, "descr"), header) &&
         parse_shape(arena, value_of(text, "shape"), header);
}

/* A complex number is two scalars. */
static uint32_t parts_of(NpyType type) { return type.kind == 'c' ? 2 : 1; }

/* NumPy's floats are IEEE's of 2, 4 and 8 bytes. What a longer one is depends on the machine. */
static bool type_fits(NpyType type, const ValueLayout *layout) {
  Context *ctx = layout->type->ctx;
  if (layout->size * parts_of(type) != type.size || layout->size > 8) return false;
  if (type.kind != 'f' && type.kind != 'c') return layout->kind == LAYOUT_INT;
  return layout->type == ctx->f16 || layout->type == ctx->f32 || layout->type == ctx->f64;
}

/* Where the element with this row-major number lies in a column-major array. */
static uint64_t fortran_index(IntVec shape, uint64_t index) {
  uint64_t place = 0;
  for (uint32_t i = shape.len; i--; index /= (uint64_t)shape.data[i])
    place = place * (uint64_t)shape.data[i] + index % (uint64_t)shape.data[i];
  return place;
}

static bool exchanges_words(Op *function) {
  FOR_EACH_NESTED_OP (op, parent_op(function))
    if (op->kind == SPIRV_ATOMIC_COMPARE_EXCHANGE || op->kind == SPIRV_ATOMIC_COMPARE_EXCHANGE_WEAK)
      return true;
  return false;
}

/* A conversion may have turned narrow elements, or floats that are updated atomically, into an
 * array of words. This is the type that the elements then had; NULL if that cannot be the case. */
static const Type *type_behind_words(const Entry *entry, const Parameter *parameter, NpyType type) {
  Context *ctx = entry->layouts->ctx;
  const ValueLayout *layout = parameter->contents;
  if (layout->kind == LAYOUT_STRUCT && layout->length == 1) layout = layout->fields[0].layout;
  if (!is_pointer(parameter->type) || layout->kind != LAYOUT_ARRAY ||
      layout->element->type != ctx->i32)
    return NULL;
  if (type.kind != 'f')
    return type.size <= 2 && type.kind != 'c' ? type_int(ctx, 8 * type.size) : NULL;
  return type.size == 2                                       ? ctx->f16
         : type.size == 4 && exchanges_words(entry->function) ? ctx->f32
                                                              : NULL;
}

static bool check_type(InputReader *reader, NpyType type, const ValueLayout *layout) {
  return type_fits(type, layout) ||
         refuse(reader, "expected elements of type {} in {} bytes, got NumPy's '{}{}'",
                layout->type, layout->size, ((Str){&type.kind, 1}), type.size);
}

/* A signless type takes either. */
static bool has_other_sign(NpyType type, const ValueLayout *layout) {
  return type.kind == 'i' ? is_unsigned(layout->type) : type.kind == 'u' && is_signed(layout->type);
}

static bool read_item(InputReader *reader, const ValueLayout *layout, uint64_t index, Slot *slots,
                      const void *data) {
  const Header *header = data;
  uint64_t parts = parts_of(header->type), size = layout->size, word = 0;
  uint64_t item = header->is_fortran ? fortran_index(header->shape, index / parts) : index / parts;
  const char *from = header->data.data + (item * parts + index % parts) * size;
  for (uint64_t k = 0; k < size; k++)
    word = word << 8 | (uint8_t)from[header->is_big_endian ? k : size - 1 - k];
  *slots = int_slot(layout, (int64_t)word);
  int64_t number =
      header->type.kind == 'i' ? sign_extend_word(word, 8 * (uint32_t)size) : (int64_t)word;
  bool fits = has_other_sign(header->type, layout)
                  ? number >= 0 && sign_extend_word(word, layout->width) == number
                  : slots->bits == word || sign_extend_word(word, layout->width) == number;
  return fits || refuse(reader, "number {}, which is {}, is out of the range of type {}", index,
                        number, layout->type);
}

static bool read_items(InputReader *reader, const Header *header) {
  Scalars scalars = scalars_by_index(&reader->ctx->scratch, &reader->datum);
  for (uint32_t i = 0; i < scalars.of_element.len; i++)
    if (!check_type(reader, header->type, scalar_layout(&scalars, i))) return false;
  if (!scalars.is_dense || header->is_fortran || header->is_big_endian ||
      (scalars.count && has_other_sign(header->type, scalar_layout(&scalars, 0))))
    return fill_scalars(reader, read_item, header);
  memcpy(reader->datum.bytes.data, header->data.data, header->data.len);
  return true;
}

bool read_npy(InputReader *reader, Str bytes) {
  Header header = {0};
  if (!parse_header(reader->arena, bytes, &header))
    return refuse(reader, "the .npy header is damaged, or names no plain number type");
  NpyType type = {header.type.kind, header.type.size, AS(Ints, header.shape)};
  uint64_t count = (uint64_t)shape_product(type.shape);
  bool is_short = count > header.data.len / type.size;
  if (is_short || count * type.size != header.data.len)
    return refuse(reader, "the .npy file is too {} for its shape ({})", is_short ? "short" : "long",
                  type.shape);
  const Parameter *parameter = reader->parameter;
  Parameter unpacked = *parameter;
  const Type *packed = type_behind_words(reader->entry, parameter, type);
  if (packed) {
    if (!check_byte_count(reader, align_to(header.data.len, 4))) return false;
    ValueLayouts *layouts = reader->entry->layouts;
    unpacked.contents =
        array_value_layout(layouts, NULL, value_layout_of(layouts, packed), OPEN_LENGTH, 0);
  }
  reader->parameter = &unpacked;
  bool ok = allocate_for_array(reader, (ArrayShape){type.shape, parts_of(type), true}) &&
            read_items(reader, &header);
  reader->parameter = parameter;
  reader->datum.npy = type;
  return ok;
}

static void put_items(Buffer *out, const Datum *datum) {
  Arena arena = {0};
  Scalars scalars = scalars_by_index(&arena, datum);
  uint64_t size = datum->npy.size / parts_of(datum->npy);
  if (scalars.is_dense) put_bytes(out, datum->bytes.data, scalars.count * size);
  for (uint64_t i = 0; !scalars.is_dense && i < scalars.count; i++) {
    Slot slot;
    load_scalar(&scalars, i, &slot);
    uint32_t width = scalar_layout(&scalars, i)->width;
    uint64_t word = datum->npy.kind == 'i' && width > 1
                        ? (uint64_t)sign_extend_word(slot.bits, width)
                        : slot.bits;
    for (uint64_t k = 0; k < size; k++) put_char(out, (char)(word >> 8 * k));
  }
  arena_destroy(&arena);
}

/* Little-endian and in C order. */
void put_npy(Buffer *out, const Datum *datum) {
  NpyType type = datum->npy;
  enum { PREFIX_SIZE = 10, ALIGNMENT = 64 };
  Buffer header = {0};
  put_message(&header, "{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({}{}), }",
              type.size == 1 ? "|" : "<", ((Str){&type.kind, 1}), type.size, type.shape,
              type.shape.len == 1 ? "," : "");
  size_t length = align_to(PREFIX_SIZE + header.len + 1, ALIGNMENT) - PREFIX_SIZE;
  put_bytes(
      out,
      (uint8_t[]){0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, (uint8_t)length, (uint8_t)(length >> 8)},
      PREFIX_SIZE);
  put_str(out, buffer_str(&header));
  put_repeated(out, ' ', length - header.len - 1);
  put_char(out, '\n');
  buffer_free(&header);
  put_items(out, datum);
}
