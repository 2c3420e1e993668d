/* NumPy's array files, versions 1 to 3 of the format. */
#include "dialect/spirv/spirv.h"
#include "run/files.h"

enum { MAX_RANK = 64 }; /* NumPy's own */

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
        header->shape.len == MAX_RANK)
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

static bool type_fits(NpyType type, const ValueLayout *layout) {
  if (layout->size * parts_of(type) != type.size) return false;
  if (type.kind != 'f' && type.kind != 'c') return layout->kind == LAYOUT_INT;
  return layout->kind == LAYOUT_FLOAT && layout->type != layout->type->ctx->bf16 &&
         layout->width >= 16;
}

/* Where the element with this row-major number lies in a column-major array. */
static uint64_t fortran_index(IntVec shape, uint64_t index) {
  uint64_t place = 0;
  for (uint32_t i = shape.len; i--; index /= (uint64_t)shape.data[i])
    place = place * (uint64_t)shape.data[i] + index % (uint64_t)shape.data[i];
  return place;
}

/* An array of another rank is taken as flat data. */
static bool shape_fits(const Type *type, Ints shape) {
  if (!is_memref(type) || memref_layout(type) || type->shape.len != shape.len ||
      !is_int_index_or_float(type->element))
    return true;
  for (size_t i = 0; i < shape.len; i++)
    if (dim_of(type, i) != DYNAMIC && dim_of(type, i) != shape.data[i]) return false;
  return true;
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

bool datum_from_npy(Arena *arena, const Entry *entry, const Parameter *parameter, Str bytes,
                    Datum *datum, NpyType *type, Str *problem) {
  Context *ctx = entry->layouts->ctx;
  Header header = {0};
  *problem = str("the .npy header is damaged, or names no plain number type");
  if (!parse_header(arena, bytes, &header)) return false;
  *type = header.type;
  Ints shape = AS(Ints, header.shape);
  uint64_t count = (uint64_t)shape_product(shape), parts = parts_of(*type),
           size = type->size / parts;
  *problem = format_text(ctx, "the .npy file is too short for its shape ({})", shape);
  if (count > header.data.len / type->size) return false;
  Parameter original = *parameter;
  const Type *packed = type_behind_words(entry, parameter, *type);
  if (packed) {
    if (!check_byte_count(ctx, parameter, align_to(count * type->size, 4), problem)) return false;
    original.contents = array_value_layout(entry->layouts, NULL,
                                           value_layout_of(entry->layouts, packed), OPEN_LENGTH, 0);
  }
  if (!datum_for_scalars(arena, ctx, &original, count * parts, datum, problem)) return false;
  *problem = format_text(ctx, "the array's shape is ({})", shape);
  if (!shape_fits(parameter->type, shape)) return false;
  datum->shape = shape;
  Fields scalars = datum_scalars(&ctx->scratch, datum);
  for (uint32_t i = 0; i < scalars.len; i++) {
    Field scalar = scalars.data[i];
    if (!type_fits(*type, scalar.layout)) {
      *problem = format_text(ctx, "expected elements of type {} in {} bytes, got NumPy's '{}{}'",
                             scalar.layout->type, scalar.layout->size, ((Str){&type->kind, 1}),
                             type->size);
      return false;
    }
    uint64_t element = header.is_fortran ? fortran_index(header.shape, i / parts) : i / parts;
    const char *from = header.data.data + (element * parts + i % parts) * size;
    for (uint64_t k = 0; k < size; k++)
      datum->bytes.data[scalar.offset + k] = (uint8_t)from[header.is_big_endian ? size - 1 - k : k];
  }
  return true;
}

void put_npy(Buffer *out, const Datum *datum, NpyType type) {
  enum { PREFIX_SIZE = 10, ALIGNMENT = 64 };
  Buffer header = {0};
  put_message(&header, "{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({}{}), }",
              type.size == 1 ? "|" : "<", ((Str){&type.kind, 1}), type.size, datum->shape,
              datum->shape.len == 1 ? "," : "");
  size_t length = align_to(PREFIX_SIZE + header.len + 1, ALIGNMENT) - PREFIX_SIZE;
  put_bytes(
      out,
      (uint8_t[]){0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0, (uint8_t)length, (uint8_t)(length >> 8)},
      PREFIX_SIZE);
  put_str(out, buffer_str(&header));
  put_repeated(out, ' ', length - header.len - 1);
  put_char(out, '\n');
  buffer_free(&header);
  Arena arena = {0};
  Fields scalars = datum_scalars(&arena, datum);
  for (uint32_t i = 0; i < scalars.len; i++)
    put_bytes(out, datum->bytes.data + scalars.data[i].offset, scalars.data[i].layout->size);
  arena_destroy(&arena);
}
