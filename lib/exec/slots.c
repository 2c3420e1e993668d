/* Reads, writes and converts the slots of a value. */
#include "exec/value_layout.h"

#include "ir/dense.h"

/* The bits of slot `index` of a scalar that count. */
static uint64_t slot_mask(const ValueLayout *layout, uint64_t index) {
  return layout->kind == LAYOUT_VIEW ? UINT64_MAX
                                     : low_bits_mask(layout->width - 64 * (uint32_t)index);
}

static uint64_t read_word(const uint8_t *bytes, uint64_t size) {
  uint64_t word = 0;
  for (uint64_t i = MIN(size, 8); i--;) word = word << 8 | bytes[i];
  return word;
}

static void write_word(uint8_t *bytes, uint64_t size, uint64_t word) {
  for (uint64_t i = 0; i < MIN(size, 8); i++, word >>= 8) bytes[i] = (uint8_t)word;
}

void read_slots(const ValueLayout *layout, Bytes from, Slot *slots) {
  if (is_aggregate(layout)) {
    for (uint64_t i = 0; i < layout->length && layout->length != OPEN_LENGTH; i++) {
      Field part = field_of(layout, i);
      read_slots(part.layout, bytes_at(from, part.offset), slots + part.slot);
    }
    return;
  }
  for (uint64_t i = 0; i < layout->slots; i++) {
    uint64_t undefined = read_word(from.undefined + 8 * i, layout->size) & slot_mask(layout, i);
    slots[i] = (Slot){
        read_word(from.data + 8 * i, layout->size) & slot_mask(layout, i) & ~undefined, undefined};
  }
}

void write_slots(const ValueLayout *layout, const Slot *slots, Bytes to) {
  if (is_aggregate(layout)) {
    for (uint64_t i = 0; i < layout->length && layout->length != OPEN_LENGTH; i++) {
      Field part = field_of(layout, i);
      write_slots(part.layout, slots + part.slot, bytes_at(to, part.offset));
    }
    return;
  }
  for (uint64_t i = 0; i < layout->slots; i++) {
    write_word(to.data + 8 * i, layout->size, slots[i].bits);
    write_word(to.undefined + 8 * i, layout->size, slots[i].undefined & slot_mask(layout, i));
  }
}

BigInt read_lane(Arena *arena, const ValueLayout *lane, const Slot *slots) {
  if (LIKELY(lane->slots == 1)) return (BigInt){lane->width, .word = slots->bits};
  uint32_t width = is_aggregate(lane) ? 2 * lane->element->width : lane->width;
  if (width <= 64) return (BigInt){width, .word = slots[0].bits | slots[1].bits << width / 2};
  uint64_t *words = ARENA_NEW(arena, uint64_t, lane->slots);
  for (uint64_t i = 0; i < lane->slots; i++) words[i] = slots[i].bits;
  return (BigInt){width, .words = words};
}

void write_lane(const ValueLayout *lane, BigInt bits, Slot *slots) {
  if (is_aggregate(lane) && !big_is_wide(bits)) {
    slots[0] = int_slot(lane->element, (int64_t)bits.word);
    slots[1] = int_slot(lane->element, (int64_t)(bits.word >> lane->element->width));
    return;
  }
  for (uint64_t i = 0; i < lane->slots; i++) {
    uint64_t word = i < big_word_count(bits.width) ? big_words(&bits)[i] : 0;
    slots[i] = (Slot){is_aggregate(lane) ? word : word & slot_mask(lane, i)};
  }
}

void convert_scalar(Arena *arena, const ValueLayout *from, const Slot *slots, const ValueLayout *to,
                    Slot *result) {
  if (!is_defined(slots, from->slots) &&
      (from->kind != LAYOUT_INT || to->width > MIN(from->width, 64) ||
       slots->undefined & slot_mask(to, 0))) {
    set_undefined(result, to->slots);
    return;
  }
  BigInt bits = read_lane(arena, from, slots);
  if (from->kind == LAYOUT_FLOAT && to->kind == LAYOUT_FLOAT && from != to)
    bits = float_to_bits(arena, float_convert(float_in_slots(arena, from, slots),
                                              float_format_of(to->type), ROUND_NEAREST_EVEN, NULL));
  else if (from->kind == LAYOUT_INT && from->width > 1 && !is_unsigned(from->type))
    bits = big_sign_extend(arena, bits, to->width);
  write_lane(to, bits, result);
}

void repack_bits(const ValueLayout *from, const Slot *slots, const ValueLayout *to, Slot *result) {
  const ValueLayout *source = from->lane, *target = to->lane;
  memset(result, 0, to->slots * sizeof *result);
  uint64_t total = MIN(from->lanes * source->width, to->lanes * target->width);
  for (uint64_t bit = 0; bit < total;) {
    uint32_t in = (uint32_t)(bit % source->width), out = (uint32_t)(bit % target->width);
    uint32_t count =
        MIN(MIN(source->width - in, 64 - in % 64), MIN(target->width - out, 64 - out % 64));
    Slot slot = slots[bit / source->width * source->slots + in / 64];
    Slot *place = &result[bit / target->width * target->slots + out / 64];
    place->bits |= (slot.bits >> in % 64 & low_bits_mask(count)) << out % 64;
    place->undefined |= (slot.undefined >> in % 64 & low_bits_mask(count)) << out % 64;
    bit += count;
  }
}

static void fill_from_dense(const ValueLayout *layout, const Attr *dense, int64_t *next,
                            Slot *slots) {
  if (!is_aggregate(layout)) {
    int64_t count = dense_stored_count(dense) << is_complex(dense->type->element);
    write_lane(layout, dense_big(dense, (*next)++ % count), slots);
    return;
  }
  for (uint64_t i = 0; i < layout->length; i++) {
    Field part = field_of(layout, i);
    fill_from_dense(part.layout, dense, next, slots + part.slot);
  }
}

bool constant_slots(Arena *arena, const ValueLayout *layout, const Attr *value, Slot *slots) {
  if (layout->is_open) return false;
  if (is_dense(value)) {
    if (dense_count(value)) fill_from_dense(layout, value, &(int64_t){0}, slots);
    return true;
  }
  if (!is_aggregate(layout)) {
    if (is_int_attr(value)) write_lane(layout, attr_big_value(value), slots);
    if (is_float_attr(value))
      write_lane(layout, float_to_bits(arena, attr_float_value(value)), slots);
    return is_int_attr(value) || is_float_attr(value);
  }
  if (value->kind != ATTR_ARRAY || value->attrs.len != layout->length) return false;
  for (uint64_t i = 0; i < layout->length; i++) {
    Field part = field_of(layout, i);
    if (!constant_slots(arena, part.layout, value->attrs.data[i], slots + part.slot)) return false;
  }
  return true;
}
