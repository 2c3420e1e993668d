/* Reads, writes and converts the cells of a value. */
#include "exec/form.h"

#include "ir/dense.h"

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
