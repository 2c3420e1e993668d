#include "exec/form.h"

#include "exec/view.h"
#include "ir/dense.h"

/* Keeps sums and products of sizes far from overflow. */
static const uint64_t MAX_FORM_SIZE = (uint64_t)1 << 36;

void forms_destroy(Forms *forms) {
  map_free(&forms->known);
  arena_destroy(&forms->arena);
}

static Form *keep(Forms *forms, Form form) {
  Form *kept = arena_copy(&forms->arena, &form, sizeof form);
  if (!kept->lane || (kept->type && is_complex(kept->type))) {
    kept->lane = kept;
    kept->lanes = 1;
  }
  return kept;
}

static uint64_t power_of_two_above(uint64_t size) {
  uint64_t power = 1;
  while (power < size) power *= 2;
  return power;
}

const Form *scalar_form(Forms *forms, const Type *type, FormKind kind, uint32_t width) {
  uint64_t size = power_of_two_above((width + 7) / 8);
  return keep(forms, (Form){kind, type, width, .cells = big_word_count(width), size, size});
}

const Form *array_form(Forms *forms, const Type *type, const Form *element, uint64_t length,
                       uint64_t stride) {
  if (!element || element->is_open) return NULL;
  if (!stride) stride = MAX(padded_size(element), 1);
  bool is_open = length == OPEN_LENGTH;
  uint64_t count = is_open ? 0 : length;
  if (count > MAX_FORM_SIZE / MAX(stride, element->cells)) return NULL;
  Form form = {FORM_ARRAY,
               type,
               .is_open = is_open,
               count * element->cells,
               count ? (count - 1) * stride + element->size : 0,
               element->alignment,
               length,
               element,
               stride,
               .lane = element->lane,
               count * element->lanes};
  if (type && is_vector(type) && !is_aggregate(element))
    form.alignment = power_of_two_above(form.size);
  return keep(forms, form);
}

const Form *struct_form(Forms *forms, const Type *type, Types members, Ints offsets) {
  Field *fields = ARENA_NEW(&forms->arena, Field, members.len);
  Form form = {FORM_STRUCT, type, .alignment = 1, members.len, .fields = fields};
  for (size_t i = 0; i < members.len; i++) {
    const Form *member = form_of(forms, members.data[i]);
    if (!member || form.is_open) return NULL;
    uint64_t offset =
        offsets.len ? (uint32_t)offsets.data[i] : align_to(form.size, member->alignment);
    fields[i] = (Field){member, form.cells, offset};
    form.cells += member->cells;
    form.size = MAX(form.size, offset + member->size);
    form.alignment = MAX(form.alignment, member->alignment);
    form.is_open = member->is_open;
    if (MAX(form.size, form.cells) > MAX_FORM_SIZE) return NULL;
  }
  return keep(forms, form);
}

static const Form *shaped_form(Forms *forms, const Type *type) {
  if (!has_static_shape(type) || is_scalable(type)) return NULL;
  const Form *form = form_of(forms, type->element);
  if (!type->shape.len) return array_form(forms, type, form, 1, 0);
  for (size_t i = type->shape.len; i--;)
    form = array_form(forms, type, form, (uint64_t)dim_of(type, i), 0);
  return form;
}

static const Form *view_form(Forms *forms, const Type *type) {
  const Form *element = form_of(forms, type->element);
  if (!element || element->kind == FORM_VIEW || element->is_open || rank_of(type) > MAX_VIEW_RANK)
    return NULL;
  uint64_t cells = VIEW_HEAD_CELLS + 2 * (is_memref(type) ? type->shape.len : MAX_VIEW_RANK);
  return keep(forms, (Form){FORM_VIEW, type, .cells = cells, 8 * cells, 8, .element = element});
}

static const Form *describe(Forms *forms, const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER: return scalar_form(forms, type, FORM_INT, type->width);
  case TYPE_INDEX: return scalar_form(forms, type, FORM_INT, forms->index_width);
  case TYPE_FUNCTION: return scalar_form(forms, type, FORM_INT, 64);
  case TYPE_FLOAT: return scalar_form(forms, type, FORM_FLOAT, type->width);
  case TYPE_COMPLEX:
    return type->element->width <= 64 ? array_form(forms, type, form_of(forms, type->element), 2, 0)
                                      : NULL;
  case TYPE_VECTOR:
  case TYPE_TENSOR: return shaped_form(forms, type);
  case TYPE_MEMREF:
  case TYPE_UNRANKED_MEMREF: return view_form(forms, type);
  default: return forms->describe(forms, type);
  }
}

const Form *form_of(Forms *forms, const Type *type) {
  const void *known = map_get(&forms->known, type);
  if (known) return known == type ? NULL : known;
  /* A type that maps to itself has no form, which also stops one that holds itself. */
  map_put(&forms->known, type, type);
  const Form *form = describe(forms, type);
  if (form) map_put(&forms->known, type, form);
  return form;
}

void add_scalars(Arena *arena, Fields *scalars, Field whole, uint64_t size) {
  if (!is_aggregate(whole.form)) {
    if (whole.offset + whole.form->size <= size) vec_push(arena, scalars, whole);
    return;
  }
  for (uint64_t i = 0; i < whole.form->length; i++) {
    Field part = field_of(whole.form, i);
    part = (Field){part.form, whole.cell + part.cell, whole.offset + part.offset};
    if (part.offset >= size && whole.form->kind == FORM_ARRAY) return;
    add_scalars(arena, scalars, part, size);
  }
}

/* The bits of cell `index` of a scalar that count. */
static uint64_t cell_mask(const Form *form, uint64_t index) {
  return form->kind == FORM_VIEW ? UINT64_MAX : low_bits_mask(form->width - 64 * (uint32_t)index);
}

static uint64_t read_word(const uint8_t *bytes, uint64_t size) {
  uint64_t word = 0;
  for (uint64_t i = MIN(size, 8); i--;) word = word << 8 | bytes[i];
  return word;
}

static void write_word(uint8_t *bytes, uint64_t size, uint64_t word) {
  for (uint64_t i = 0; i < MIN(size, 8); i++, word >>= 8) bytes[i] = (uint8_t)word;
}

void read_cells(const Form *form, Bytes from, Cell *cells) {
  if (is_aggregate(form)) {
    for (uint64_t i = 0; i < form->length && form->length != OPEN_LENGTH; i++) {
      Field part = field_of(form, i);
      read_cells(part.form, bytes_at(from, part.offset), cells + part.cell);
    }
    return;
  }
  for (uint64_t i = 0; i < form->cells; i++) {
    uint64_t undefined = read_word(from.undefined + 8 * i, form->size) & cell_mask(form, i);
    cells[i] = (Cell){read_word(from.data + 8 * i, form->size) & cell_mask(form, i) & ~undefined,
                      undefined};
  }
}

void write_cells(const Form *form, const Cell *cells, Bytes to) {
  if (is_aggregate(form)) {
    for (uint64_t i = 0; i < form->length && form->length != OPEN_LENGTH; i++) {
      Field part = field_of(form, i);
      write_cells(part.form, cells + part.cell, bytes_at(to, part.offset));
    }
    return;
  }
  for (uint64_t i = 0; i < form->cells; i++) {
    write_word(to.data + 8 * i, form->size, cells[i].bits);
    write_word(to.undefined + 8 * i, form->size, cells[i].undefined & cell_mask(form, i));
  }
}

BigInt read_lane(Arena *arena, const Form *lane, const Cell *cells) {
  if (LIKELY(lane->cells == 1)) return (BigInt){lane->width, .word = cells->bits};
  uint32_t width = is_aggregate(lane) ? 2 * lane->element->width : lane->width;
  if (width <= 64) return (BigInt){width, .word = cells[0].bits | cells[1].bits << width / 2};
  uint64_t *words = ARENA_NEW(arena, uint64_t, lane->cells);
  for (uint64_t i = 0; i < lane->cells; i++) words[i] = cells[i].bits;
  return (BigInt){width, .words = words};
}

void write_lane(const Form *lane, BigInt bits, Cell *cells) {
  if (is_aggregate(lane) && !big_is_wide(bits)) {
    cells[0] = int_cell(lane->element, (int64_t)bits.word);
    cells[1] = int_cell(lane->element, (int64_t)(bits.word >> lane->element->width));
    return;
  }
  for (uint64_t i = 0; i < lane->cells; i++) {
    uint64_t word = i < big_word_count(bits.width) ? big_words(&bits)[i] : 0;
    cells[i] = (Cell){is_aggregate(lane) ? word : word & cell_mask(lane, i)};
  }
}

void convert_scalar(Arena *arena, const Form *from, const Cell *cells, const Form *to,
                    Cell *result) {
  if (!is_defined(cells, from->cells) &&
      (from->kind != FORM_INT || to->width > MIN(from->width, 64) ||
       cells->undefined & cell_mask(to, 0))) {
    set_undefined(result, to->cells);
    return;
  }
  BigInt bits = read_lane(arena, from, cells);
  if (from->kind == FORM_FLOAT && to->kind == FORM_FLOAT && from != to)
    bits = float_to_bits(arena, float_convert(float_in_cells(arena, from, cells),
                                              float_format_of(to->type), ROUND_NEAREST_EVEN, NULL));
  else if (from->kind == FORM_INT && from->width > 1 && !is_unsigned(from->type))
    bits = big_sign_extend(arena, bits, to->width);
  write_lane(to, bits, result);
}

void repack_bits(const Form *from, const Cell *cells, const Form *to, Cell *result) {
  const Form *source = from->lane, *target = to->lane;
  memset(result, 0, to->cells * sizeof *result);
  uint64_t total = MIN(from->lanes * source->width, to->lanes * target->width);
  for (uint64_t bit = 0; bit < total;) {
    uint32_t in = (uint32_t)(bit % source->width), out = (uint32_t)(bit % target->width);
    uint32_t count =
        MIN(MIN(source->width - in, 64 - in % 64), MIN(target->width - out, 64 - out % 64));
    Cell cell = cells[bit / source->width * source->cells + in / 64];
    Cell *place = &result[bit / target->width * target->cells + out / 64];
    place->bits |= (cell.bits >> in % 64 & low_bits_mask(count)) << out % 64;
    place->undefined |= (cell.undefined >> in % 64 & low_bits_mask(count)) << out % 64;
    bit += count;
  }
}

static void fill_from_dense(const Form *form, const Attr *dense, int64_t *next, Cell *cells) {
  if (!is_aggregate(form)) {
    int64_t count = dense_stored_count(dense) << is_complex(dense->type->element);
    write_lane(form, dense_big(dense, (*next)++ % count), cells);
    return;
  }
  for (uint64_t i = 0; i < form->length; i++) {
    Field part = field_of(form, i);
    fill_from_dense(part.form, dense, next, cells + part.cell);
  }
}

bool constant_cells(Arena *arena, const Form *form, const Attr *value, Cell *cells) {
  if (form->is_open) return false;
  if (is_dense(value)) {
    if (dense_count(value)) fill_from_dense(form, value, &(int64_t){0}, cells);
    return true;
  }
  if (!is_aggregate(form)) {
    if (is_int_attr(value)) write_lane(form, attr_big_value(value), cells);
    if (is_float_attr(value))
      write_lane(form, float_to_bits(arena, attr_float_value(value)), cells);
    return is_int_attr(value) || is_float_attr(value);
  }
  if (value->kind != ATTR_ARRAY || value->attrs.len != form->length) return false;
  for (uint64_t i = 0; i < form->length; i++) {
    Field part = field_of(form, i);
    if (!constant_cells(arena, part.form, value->attrs.data[i], cells + part.cell)) return false;
  }
  return true;
}

/* The fewest digits that read back as the same number. */
static void put_shortest(Buffer *out, Float value) {
  double number = float_to_double(value);
  if (float_is_nan(value)) {
    put_text(out, "nan");
    return;
  }
  for (int digits = 6; digits <= 17; digits++) {
    size_t start = out->len;
    put_printf(out, "%.*g", digits, number);
    *buffer_reserve(out, 1) = 0;
    if (digits == 17 ||
        float_same_bits(float_from_double(value.format, strtod(out->data + start, NULL)), value))
      return;
    out->len = start;
  }
}

void put_cells(Buffer *out, Arena *arena, const Form *form, const Cell *cells) {
  if (is_aggregate(form)) {
    put_char(out, '[');
    for (uint64_t i = 0; i < form->length && form->length != OPEN_LENGTH; i++) {
      Field part = field_of(form, i);
      if (i) put_text(out, ", ");
      put_cells(out, arena, part.form, cells + part.cell);
    }
    put_char(out, ']');
  } else if (!is_defined(cells, form->cells)) {
    put_text(out, "undef");
  } else if (form->kind == FORM_FLOAT) {
    put_shortest(out, float_in_cells(arena, form, cells));
  } else if (form->kind == FORM_INT) {
    put_big(out, read_lane(arena, form, cells), form->width > 1 && !is_unsigned(form->type));
  } else {
    put_text(out, "address");
  }
}
