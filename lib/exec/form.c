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
