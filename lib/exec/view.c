#include "exec/view.h"

#include "ir/layout.h"

bool unpack_view(Machine *m, const ValueLayout *layout, const Slot *slots, View *view) {
  view->element = layout->element;
  view->base = slots[0].bits;
  view->offset = (int64_t)slots[1].bits;
  view->rank = (int64_t)slots[2].bits;
  bool fits = is_memref(layout->type) ? view->rank == rank_of(layout->type)
                                      : slots[2].bits <= MAX_VIEW_RANK;
  if (slots->undefined || !fits)
    return undefined_behavior(m, "'{}' uses an undefined memref", m->op);
  for (int64_t i = 0; i < view->rank; i++) {
    view->sizes[i] = (int64_t)slots[VIEW_HEAD_SLOTS + i].bits;
    view->strides[i] = (int64_t)slots[VIEW_HEAD_SLOTS + view->rank + i].bits;
  }
  return true;
}

bool pack_view(Machine *m, const ValueLayout *layout, const View *view, Slot *slots) {
  const Type *type = layout->type;
  if (is_memref(type) && view->rank != rank_of(type))
    return undefined_behavior(m, "a memref of rank {} is not a {}", view->rank, type);
  slots[0] = (Slot){view->base};
  slots[1] = (Slot){(uint64_t)view->offset};
  slots[2] = (Slot){(uint64_t)view->rank};
  for (int64_t i = 0; i < view->rank; i++) {
    if (is_memref(type) && dim_of(type, (size_t)i) != DYNAMIC &&
        dim_of(type, (size_t)i) != view->sizes[i])
      return undefined_behavior(m, "a memref with size {} in dimension {} is not a {}",
                                view->sizes[i], i, type);
    slots[VIEW_HEAD_SLOTS + i] = (Slot){(uint64_t)view->sizes[i]};
    slots[VIEW_HEAD_SLOTS + view->rank + i] = (Slot){(uint64_t)view->strides[i]};
  }
  return true;
}

void set_row_major_strides(View *view) {
  uint64_t stride = 1;
  for (int64_t i = view->rank; i--; stride *= (uint64_t)view->sizes[i])
    view->strides[i] = (int64_t)stride;
}

static int64_t saturated(int64_t number) { return number == DYNAMIC ? INT64_MAX : number; }

/* The dimensions whose strides are open go around those whose strides are fixed. */
void lay_out_with_gaps(const Type *type, int64_t gap, View *view) {
  Ints strides;
  int64_t offset, extent = 1;
  memref_strides(type, &strides, &offset);
  view->offset = 0;
  set_row_major_strides(view);
  if (!memref_layout(type)) return;
  for (size_t i = 0; i < strides.len; i++) {
    if (strides.data[i] == DYNAMIC) continue;
    view->strides[i] = strides.data[i];
    extent = dynamic_add(extent, dynamic_mul(MAX(view->sizes[i] - 1, 0), llabs(strides.data[i])));
  }
  for (size_t i = strides.len; i--;) {
    if (strides.data[i] != DYNAMIC) continue;
    view->strides[i] = saturated(dynamic_add(extent, gap));
    extent = dynamic_mul(view->strides[i], MAX(view->sizes[i], 1));
  }
  view->offset = offset != DYNAMIC
                     ? offset
                     : saturated(dynamic_add(dynamic_mul(view_first_element(view), -1), gap));
}

bool view_of_type(const ValueLayout *layout, const int64_t *dynamic_sizes, View *view) {
  const Type *type = layout->type;
  *view = (View){layout->element, .rank = rank_of(type)};
  if (!is_memref(type) || !memref_is_strided(type)) return false;
  for (size_t i = 0; i < type->shape.len; i++) {
    view->sizes[i] = dim_of(type, i) != DYNAMIC ? dim_of(type, i)
                     : dynamic_sizes            ? *dynamic_sizes++
                                                : 1;
    if (view->sizes[i] < 0) return false;
  }
  lay_out_with_gaps(type, 0, view);
  return true;
}

bool is_row_major(const View *view) {
  View plain = *view;
  set_row_major_strides(&plain);
  return !view->offset &&
         !memcmp(plain.strides, view->strides, (size_t)view->rank * sizeof(int64_t));
}

int64_t view_element_count(const View *view) {
  return shape_product((Ints){view->sizes, (size_t)view->rank});
}

int64_t view_byte_count(const View *view) {
  if (!view_element_count(view)) return 0;
  int64_t end = dynamic_add(view->offset, 1);
  for (int64_t i = 0; i < view->rank; i++)
    end = dynamic_add(end, dynamic_mul(view->sizes[i] - 1, MAX(view->strides[i], 0)));
  int64_t bits = dynamic_add(dynamic_mul(end, (int64_t)stored_bits(view->element)), 7);
  return bits < 0 ? INT64_MAX : bits / 8;
}

int64_t view_first_element(const View *view) {
  if (!view_element_count(view)) return 0;
  int64_t first = view->offset;
  for (int64_t i = 0; i < view->rank; i++)
    first = dynamic_add(first, dynamic_mul(view->sizes[i] - 1, MIN(view->strides[i], 0)));
  return first;
}

bool view_fits_bytes(const View *view, uint64_t size) {
  for (int64_t i = 0; i < view->rank; i++)
    if (view->sizes[i] < 0) return false;
  return view_first_element(view) >= 0 && (uint64_t)view_byte_count(view) <= size;
}

void view_within_bytes(const ValueLayout *layout, uint64_t size, View *view) {
  int64_t sizes[MAX_VIEW_RANK], fits = 0;
  for (size_t i = 0; i < MAX_VIEW_RANK; i++) sizes[i] = 1;
  for (int64_t too_many = 4 * (int64_t)size + 1; too_many - fits > 1;) {
    sizes[0] = fits + (too_many - fits) / 2;
    view_of_type(layout, sizes, view);
    *((uint64_t)view_byte_count(view) <= size ? &fits : &too_many) = sizes[0];
  }
  sizes[0] = fits;
  view_of_type(layout, sizes, view);
}

void remember_view(Machine *m, Address base, const View *view) {
  Object *object = object_at(m, base);
  if (!object->view) object->view = arena_alloc(&m->arena, sizeof *view);
  *object->view = *view;
  object->view->base = base;
}

static bool view_has_type(const View *view, const ValueLayout *layout) {
  Ints strides;
  int64_t offset;
  if (view->element != layout->element || view->rank != rank_of(layout->type) ||
      !memref_strides(layout->type, &strides, &offset))
    return false;
  bool fits = offset == DYNAMIC || offset == view->offset;
  for (size_t i = 0; i < strides.len; i++)
    fits &= (strides.data[i] == DYNAMIC || strides.data[i] == view->strides[i]) &&
            (dim_of(layout->type, i) == DYNAMIC || dim_of(layout->type, i) == view->sizes[i]);
  return fits;
}

bool view_of_buffer(Machine *m, const ValueLayout *layout, Address base, View *view) {
  const Object *object = object_at(m, base);
  if (!view_of_type(layout, NULL, view))
    return unsupported(m, "cannot lay out a buffer as {}", layout->type);
  if (object && object->view && object->view->base == base && view_has_type(object->view, layout))
    *view = *object->view;
  else if (object && !has_static_shape(layout->type) && offset_in_object(base) <= object->size)
    view_within_bytes(layout, object->size - offset_in_object(base), view);
  view->base = base;
  return true;
}

bool allocate_view(Machine *m, const Value *value, Sharing sharing, const int64_t *dynamic_sizes) {
  View view;
  if (!view_of_type(value_layout(m, value), dynamic_sizes, &view))
    return memref_is_strided(value->type)
               ? undefined_behavior(m, "the size is negative")
               : unsupported(m, "cannot lay out a buffer as {}", value->type);
  /* Converted code reaches narrow elements through whole words. */
  uint64_t size = align_to((uint64_t)view_byte_count(&view), 4);
  bool ok = sharing == IN_WORKGROUP
                ? find_variable(m, sharing, value, size, &view.base, &(bool){false})
                : allocate_object(m, sharing, size, &view.base);
  return ok && write_view(m, value, &view);
}

bool locate(Machine *m, const View *view, const int64_t *indices, int64_t *element) {
  uint64_t at = (uint64_t)view->offset;
  for (int64_t i = 0; i < view->rank; i++) {
    if (UNLIKELY(indices[i] < 0 || indices[i] >= view->sizes[i]))
      return out_of_bounds(m, "out-of-bounds access: index {} in dimension {}, whose size is {}",
                           indices[i], i, view->sizes[i]);
    at += (uint64_t)indices[i] * (uint64_t)view->strides[i];
  }
  *element = (int64_t)at;
  return true;
}

bool locate_operands(Machine *m, const Op *op, uint32_t at, View *view, int64_t *element) {
  int64_t *indices;
  if (!read_view(m, operand(op, at), view)) return false;
  if (op->noperands - at - 1 != view->rank)
    return unsupported(m, "'{}' needs an index for each dimension", op);
  return known_numbers(m, op, (Range){at + 1, (uint32_t)view->rank}, &indices) &&
         locate(m, view, indices, element);
}

/* Steps through all positions in row-major order, from all zeros. False after the last. */
static bool next_position(const int64_t *sizes, int64_t rank, int64_t *indices) {
  while (rank--) {
    if (++indices[rank] < sizes[rank]) return true;
    indices[rank] = 0;
  }
  return false;
}

static Address address_of_element(const View *view, int64_t element, uint32_t *shift) {
  int64_t bits = (int64_t)stored_bits(view->element);
  if (bits >= 8) return advance_address(view->base, element, (uint64_t)bits / 8);
  *shift = (uint32_t)(element % (8 / bits) * bits) % 8;
  return advance_address(view->base, element / (8 / bits), 1);
}

bool view_load(Machine *m, const View *view, int64_t element, Slot *slots, Access access) {
  uint32_t shift = 8;
  Address address = address_of_element(view, element, &shift);
  if (shift == 8) return load_slots(m, address, view->element, slots, access);
  if (!load_slots(m, address, value_layout_of(m->layouts, m->ctx->i8), slots, ATOMIC_ACCESS))
    return false;
  uint64_t mask = low_bits_mask(view->element->width);
  *slots = (Slot){slots->bits >> shift & mask, slots->undefined >> shift & mask};
  return true;
}

bool view_store(Machine *m, const View *view, int64_t element, const Slot *slots, Access access) {
  uint32_t shift = 8;
  Address address = address_of_element(view, element, &shift);
  if (shift == 8) return store_slots(m, address, view->element, slots, access);
  const ValueLayout *byte = value_layout_of(m->layouts, m->ctx->i8);
  uint64_t mask = low_bits_mask(view->element->width) << shift;
  Slot old;
  return load_slots(m, address, byte, &old, ATOMIC_ACCESS) &&
         store_slots(m, address, byte,
                     &(Slot){(old.bits & ~mask) | slots->bits << shift,
                             (old.undefined & ~mask) | (slots->undefined << shift & mask)},
                     ATOMIC_ACCESS);
}

/* With no `from`, every element gets `slots`. */
static bool store_each(Machine *m, const View *from, const View *to, Slot *slots) {
  int64_t indices[MAX_VIEW_RANK] = {0}, element;
  for (bool more = view_element_count(to) != 0; more;
       more = next_position(to->sizes, to->rank, indices)) {
    if (from &&
        (!locate(m, from, indices, &element) || !view_load(m, from, element, slots, PLAIN_ACCESS)))
      return false;
    if (!spend_steps(m, 1) || !locate(m, to, indices, &element) ||
        !view_store(m, to, element, slots, PLAIN_ACCESS))
      return false;
  }
  return true;
}

bool fill_view(Machine *m, const View *view, const Slot *slots) {
  return store_each(m, NULL, view, (Slot *)slots);
}

bool copy_view(Machine *m, const View *from, const View *to) {
  if (!ints_equal((Ints){from->sizes, (size_t)from->rank}, (Ints){to->sizes, (size_t)to->rank}))
    return undefined_behavior(m, "the two memrefs differ in shape");
  return store_each(m, from, to, new_slots(m, from->element->slots));
}
