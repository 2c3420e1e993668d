#include "exec/value_layout.h"

#include "exec/view.h"
#include "ir/dense.h"

/* Keeps sums and products of sizes far from overflow. */
static const uint64_t MAX_LAYOUT_SIZE = (uint64_t)1 << 36;

void layouts_destroy(ValueLayouts *layouts) {
  map_free(&layouts->known);
  arena_destroy(&layouts->arena);
}

static ValueLayout *keep(ValueLayouts *layouts, ValueLayout layout) {
  ValueLayout *kept = arena_copy(&layouts->arena, &layout, sizeof layout);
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

const ValueLayout *scalar_value_layout(ValueLayouts *layouts, const Type *type, LayoutKind kind,
                                       uint32_t width) {
  uint64_t size = power_of_two_above((width + 7) / 8);
  return keep(layouts,
              (ValueLayout){kind, type, width, .slots = big_word_count(width), size, size});
}

const ValueLayout *array_value_layout(ValueLayouts *layouts, const Type *type,
                                      const ValueLayout *element, uint64_t length,
                                      uint64_t stride) {
  if (!element || element->is_open) return NULL;
  if (!stride) stride = MAX(padded_size(element), 1);
  bool is_open = length == OPEN_LENGTH;
  uint64_t count = is_open ? 0 : length;
  if (count > MAX_LAYOUT_SIZE / MAX(stride, element->slots)) return NULL;
  ValueLayout layout = {LAYOUT_ARRAY,
                        type,
                        .is_open = is_open,
                        count * element->slots,
                        count ? (count - 1) * stride + element->size : 0,
                        element->alignment,
                        length,
                        element,
                        stride,
                        .lane = element->lane,
                        count * element->lanes};
  if (type && is_vector(type) && !is_aggregate(element))
    layout.alignment = power_of_two_above(layout.size);
  return keep(layouts, layout);
}

const ValueLayout *strided_matrix_layout(ValueLayouts *layouts, const ValueLayout *matrix,
                                         uint64_t stride, bool is_row_major) {
  const ValueLayout *column = matrix->element, *scalar = column->element;
  if (!is_row_major)
    return array_value_layout(layouts, matrix->type, column, matrix->length, stride);
  const ValueLayout *row = array_value_layout(layouts, NULL, scalar, matrix->length, 0);
  const ValueLayout *rows = array_value_layout(layouts, NULL, row, column->length, stride);
  if (!rows) return NULL;
  column = array_value_layout(layouts, column->type, scalar, column->length, rows->stride);
  ValueLayout *columns = (ValueLayout *)array_value_layout(layouts, matrix->type, column,
                                                           matrix->length, scalar->size);
  if (columns) columns->as_stored = rows;
  return columns;
}

const ValueLayout *struct_value_layout(ValueLayouts *layouts, const Type *type,
                                       const ValueLayout *const *members, size_t count,
                                       Ints offsets, bool is_packed) {
  Field *fields = ARENA_NEW(&layouts->arena, Field, count);
  ValueLayout layout = {LAYOUT_STRUCT, type, .alignment = 1, count, .fields = fields};
  for (size_t i = 0, end = 0; i < count; i++) {
    const ValueLayout *member = members[i];
    if (!member || layout.is_open) return NULL;
    uint64_t alignment = is_packed ? 1 : member->alignment;
    uint64_t offset = offsets.len ? (uint32_t)offsets.data[i] : align_to(end, alignment);
    end = offset + padded_size(member);
    fields[i] = (Field){member, layout.slots, offset};
    layout.slots += member->slots;
    layout.size = MAX(layout.size, offset + member->size);
    layout.alignment = MAX(layout.alignment, alignment);
    layout.is_open = member->is_open;
    if (MAX(layout.size, layout.slots) > MAX_LAYOUT_SIZE) return NULL;
  }
  return keep(layouts, layout);
}

static const ValueLayout *shaped_layout(ValueLayouts *layouts, const Type *type) {
  if (!has_static_shape(type) || is_scalable(type)) return NULL;
  const ValueLayout *layout = value_layout_of(layouts, type->element);
  if (!type->shape.len) return array_value_layout(layouts, type, layout, 1, 0);
  for (size_t i = type->shape.len; i--;)
    layout = array_value_layout(layouts, type, layout, (uint64_t)dim_of(type, i), 0);
  return layout;
}

static const ValueLayout *view_layout(ValueLayouts *layouts, const Type *type) {
  const ValueLayout *element = value_layout_of(layouts, type->element);
  if (!element || element->kind == LAYOUT_VIEW || element->is_open || rank_of(type) > MAX_VIEW_RANK)
    return NULL;
  uint64_t slots = VIEW_HEAD_SLOTS + 2 * (is_memref(type) ? type->shape.len : MAX_VIEW_RANK);
  return keep(layouts,
              (ValueLayout){LAYOUT_VIEW, type, .slots = slots, 8 * slots, 8, .element = element});
}

static const ValueLayout *describe(ValueLayouts *layouts, const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER: return scalar_value_layout(layouts, type, LAYOUT_INT, type->width);
  case TYPE_INDEX: return scalar_value_layout(layouts, type, LAYOUT_INT, layouts->index_width);
  case TYPE_FUNCTION: return scalar_value_layout(layouts, type, LAYOUT_INT, 64);
  case TYPE_FLOAT: return scalar_value_layout(layouts, type, LAYOUT_FLOAT, type->width);
  case TYPE_COMPLEX:
    return type->element->width <= 64
               ? array_value_layout(layouts, type, value_layout_of(layouts, type->element), 2, 0)
               : NULL;
  case TYPE_VECTOR:
  case TYPE_TENSOR: return shaped_layout(layouts, type);
  case TYPE_MEMREF:
  case TYPE_UNRANKED_MEMREF: return view_layout(layouts, type);
  default: {
    const Dialect *dialect = layouts->ctx->dialects[dialect_of_kind(type->kind)];
    return dialect->describe_type ? dialect->describe_type(layouts, type) : NULL;
  }
  }
}

const ValueLayout *value_layout_of(ValueLayouts *layouts, const Type *type) {
  const void *known = map_get(&layouts->known, type);
  if (known) return known == type ? NULL : known;
  /* A type that maps to itself has no layout, which also stops one that holds itself. */
  map_put(&layouts->known, type, type);
  const ValueLayout *layout = describe(layouts, type);
  if (layout) map_put(&layouts->known, type, layout);
  return layout;
}

void add_scalars(Arena *arena, Fields *scalars, Field whole, uint64_t size) {
  if (!is_aggregate(whole.layout)) {
    if (whole.offset + whole.layout->size <= size) vec_push(arena, scalars, whole);
    return;
  }
  if (whole.layout->as_stored) whole.layout = whole.layout->as_stored;
  for (uint64_t i = 0; i < whole.layout->length; i++) {
    Field part = field_of(whole.layout, i);
    part = (Field){part.layout, whole.slot + part.slot, whole.offset + part.offset};
    if (part.offset >= size && whole.layout->kind == LAYOUT_ARRAY) return;
    add_scalars(arena, scalars, part, size);
  }
}
