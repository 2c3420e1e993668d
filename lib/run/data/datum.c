#include "run/data/datum.h"

#include "dialect/spirv/types.h"

bool describe_parameter(ValueLayouts *layouts, const Type *type, bool is_argument,
                        Parameter *parameter) {
  const ValueLayout *layout = value_layout_of(layouts, is_pointer(type) ? pointee_of(type) : type);
  *parameter = (Parameter){type, layout, is_pointer(type) || is_any_memref(type)};
  if (!layout) return false;
  const ValueLayout *element = NULL;
  if (layout->kind == LAYOUT_VIEW) {
    if (is_pointer(type) || !view_of_type(layout, NULL, &(View){0})) return false;
    parameter->memref = layout;
    element = stored_bits(layout->element) < 8 ? value_layout_of(layouts, layouts->ctx->i8)
                                               : layout->element;
  } else if (is_argument && is_pointer(type) &&
             (!is_aggregate(layout) || is_vector(layout->type))) {
    element = layout;
  }
  if (element) parameter->contents = array_value_layout(layouts, NULL, element, OPEN_LENGTH, 0);
  return parameter->contents;
}

Datum new_datum(Arena *arena, const ValueLayout *layout, uint64_t size, bool is_buffer) {
  uint64_t room = align_to(size, 4);
  uint8_t *data = ARENA_NEW(arena, uint8_t, 2 * room + 1);
  return (Datum){layout, {data, data + room}, size, is_buffer};
}

Datum new_memref_datum(Arena *arena, const Parameter *parameter, const View *view, uint64_t size) {
  Datum datum =
      new_datum(arena, parameter->contents, MAX((uint64_t)view_byte_count(view), size), true);
  datum.view = arena_copy(arena, view, sizeof *view);
  return datum;
}

void copy_datum(Datum *datum, Bytes from) {
  memcpy(datum->bytes.data, from.data, datum->size);
  memcpy(datum->bytes.undefined, from.undefined, datum->size);
}

Datum clone_datum(Arena *arena, const Datum *datum) {
  Datum clone = new_datum(arena, datum->layout, datum->size, datum->is_buffer);
  if (datum->view) clone.view = arena_copy(arena, datum->view, sizeof *datum->view);
  clone.npy = datum->npy;
  copy_datum(&clone, datum->bytes);
  return clone;
}

Data clone_data(Arena *arena, Data data) {
  Data clones = {0};
  for (uint32_t i = 0; i < data.len; i++)
    vec_push(arena, &clones, clone_datum(arena, &data.data[i]));
  return clones;
}

bool same_bytes(const Datum *a, const Datum *b) {
  return a->size == b->size && !memcmp(a->bytes.data, b->bytes.data, a->size) &&
         !memcmp(a->bytes.undefined, b->bytes.undefined, a->size);
}

bool set_to_constant(Datum *datum, const Attr *constant) {
  Arena arena = {0};
  const ValueLayout *layout = datum->layout;
  Slot *slots = ARENA_NEW(&arena, Slot, layout->slots);
  bool fits = constant_slots(&arena, layout, constant, slots);
  if (fits) write_slots(layout, slots, datum->bytes);
  arena_destroy(&arena);
  return fits;
}

bool convert_datum(Arena *arena, const Datum *datum, const ValueLayout *layout, Bytes to) {
  Scalars from = scalars_by_index(arena, datum);
  Fields places = datum_scalars(arena, &(Datum){layout, .size = layout->size});
  if (from.count != places.len) return false;
  for (uint32_t i = 0; i < places.len; i++) {
    Field place = places.data[i];
    Slot *slots = ARENA_NEW(arena, Slot, scalar_layout(&from, i)->slots),
         *converted = ARENA_NEW(arena, Slot, place.layout->slots);
    load_scalar(&from, i, slots);
    convert_scalar(arena, scalar_layout(&from, i), slots, place.layout, converted);
    write_slots(place.layout, converted, bytes_at(to, place.offset));
  }
  return true;
}

uint64_t size_with_elements(const ValueLayout *layout, uint64_t count) {
  if (!layout->is_open) return layout->size;
  if (layout->kind == LAYOUT_ARRAY) return count * layout->stride;
  Field last = field_of(layout, layout->length - 1);
  return last.offset + size_with_elements(last.layout, count);
}

Fields datum_scalars(Arena *arena, const Datum *datum) {
  Fields scalars = {0};
  add_scalars(arena, &scalars, (Field){datum->layout}, datum->size);
  return scalars;
}

Field unwrapped(const ValueLayout *layout) {
  Field inner = {layout};
  while (inner.layout->kind == LAYOUT_STRUCT && inner.layout->length == 1)
    inner = (Field){inner.layout->fields[0].layout,
                    .offset = inner.offset + inner.layout->fields[0].offset};
  return inner;
}

Scalars scalars_by_index(Arena *arena, const Datum *datum) {
  Scalars scalars = {datum};
  Field whole = unwrapped(datum->layout);
  const ValueLayout *element = whole.layout->element;
  uint64_t elements = 1;
  if (datum->view) {
    element = datum->view->element;
    elements = (uint64_t)view_element_count(datum->view);
    scalars.element_bits = stored_bits(element);
  } else if (whole.layout->kind == LAYOUT_ARRAY && !whole.layout->as_stored) {
    uint64_t first_end = whole.offset + element->size, stride = whole.layout->stride;
    elements = datum->size < first_end ? 0 : (datum->size - first_end) / stride + 1;
    elements = MIN(elements, whole.layout->length);
    scalars.first_bit = 8 * whole.offset;
    scalars.element_bits = 8 * stride;
  } else {
    scalars.of_element = datum_scalars(arena, datum);
    element = NULL;
  }
  if (element && elements) add_scalars(arena, &scalars.of_element, (Field){element}, UINT64_MAX);
  scalars.count = elements * scalars.of_element.len;
  scalars.is_dense = element && !is_aggregate(element) && !scalars.first_bit &&
                     scalars.element_bits == element->width &&
                     element->width == 8 * element->size &&
                     (!datum->view || is_row_major(datum->view));
  return scalars;
}

static uint64_t bit_of_scalar(const Scalars *scalars, uint64_t index) {
  const View *view = scalars->datum->view;
  uint64_t number = index / scalars->of_element.len, place = view ? (uint64_t)view->offset : number;
  for (int64_t i = view ? view->rank : 0; i--; number /= (uint64_t)view->sizes[i])
    place += number % (uint64_t)view->sizes[i] * (uint64_t)view->strides[i];
  return scalars->first_bit + place * scalars->element_bits +
         8 * scalars->of_element.data[index % scalars->of_element.len].offset;
}

static bool shares_bytes(const Scalars *scalars) { return scalars->element_bits % 8; }

void load_scalar(const Scalars *scalars, uint64_t index, Slot *slots) {
  uint64_t bit = bit_of_scalar(scalars, index), mask = low_bits_mask(scalars->element_bits % 8);
  Bytes at = bytes_at(scalars->datum->bytes, bit / 8);
  if (shares_bytes(scalars))
    *slots = (Slot){(*at.data & ~*at.undefined) >> bit % 8 & mask, *at.undefined >> bit % 8 & mask};
  else
    read_slots(scalar_layout(scalars, index), at, slots);
}

void store_scalar(const Scalars *scalars, uint64_t index, const Slot *slots) {
  uint64_t bit = bit_of_scalar(scalars, index), mask = low_bits_mask(scalars->element_bits % 8);
  Bytes at = bytes_at(scalars->datum->bytes, bit / 8);
  if (shares_bytes(scalars))
    *at.data = (uint8_t)((*at.data & ~(mask << bit % 8)) | (slots->bits & mask) << bit % 8);
  else
    write_slots(scalar_layout(scalars, index), slots, at);
}
