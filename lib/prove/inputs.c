/* Gives both entries the same unknown inputs, as run/bind.c does known ones. */
#include "prove/obligation.h"

static const int64_t MAX_BYTES = INT32_MAX - 3;

static void assume(Obligation *self, Term *fact) { self->assumed = term_and(self->assumed, fact); }

static Term *unknown_number(Obligation *self, uint32_t width) {
  return term_resize(term_variable(&self->terms, width), 64, false);
}

static Term *unknown_extent(Obligation *self) {
  Term *extent = unknown_number(self, 31);
  vec_push(&self->terms.arena, &self->extents, extent);
  return extent;
}

/* ---- The grid ---- */

static Term *unknown_id(Obligation *self, Term *count) {
  if (term_is_constant(count) && count->value.word == 1) return term_like(count, 0);
  Term *id = unknown_number(self, term_is_constant(count) ? big_unsigned_bits(count->value) : 31);
  assume(self, term_ult(id, count));
  return id;
}

static void make_invocation(Obligation *self) {
  enum { SIZE_BITS = 10, COUNT_BITS = 31 };
  const Claim *claim = self->claim;
  const RunOptions *options = &claim->source.options;
  SymbolicInvocation *grid = &self->invocation;
  Term *one = term_number(&self->terms, 64, 1);
  for (size_t i = 0; i < 3; i++) {
    grid->size[i] = claim->fixes_workgroup_size ? term_like(one, options->workgroup_size[i])
                                                : term_add(unknown_number(self, SIZE_BITS), one);
    grid->groups[i] = claim->fixes_groups ? term_like(one, options->groups[i])
                                          : term_add(unknown_number(self, COUNT_BITS), one);
    assume(self,
           term_not(term_ult(term_like(one, INT32_MAX), term_mul(grid->groups[i], grid->size[i]))));
    grid->local_id[i] = unknown_id(self, grid->size[i]);
    grid->group_id[i] = unknown_id(self, grid->groups[i]);
  }
}

/* ---- Buffers ---- */

static bool is_made_of(const ValueLayout *layout, const ValueLayout *unit) {
  if (layout->kind == LAYOUT_ARRAY)
    return layout->stride % unit->size == 0 && is_made_of(layout->element, unit);
  for (uint64_t i = 0; layout->kind == LAYOUT_STRUCT && i < layout->length; i++)
    if (layout->fields[i].offset % unit->size || !is_made_of(layout->fields[i].layout, unit))
      return false;
  return layout->kind == LAYOUT_STRUCT || layout == unit;
}

const ValueLayout *unit_of_buffer(ValueLayouts *layouts, const ValueLayout *contents) {
  const ValueLayout *unit = contents;
  while (is_aggregate(unit) && unit->length) unit = field_of(unit, 0).layout;
  return unit->kind <= LAYOUT_FLOAT && unit->width && unit->size <= 8 && is_made_of(contents, unit)
             ? unit
             : value_layout_of(layouts, layouts->ctx->i8);
}

/* The bits of a byte or word that a narrower integer leaves free start as 0. */
static uint32_t word_mask_of(const ValueLayout *unit) {
  uint32_t mask = 0;
  for (uint64_t at = 0; at < 4; at += unit->size)
    mask |= (uint32_t)low_bits_mask(unit->width) << 8 * at;
  return mask;
}

static Term *times(Obligation *self, Term *a, Term *b) {
  Term *product = term_mul(a, b);
  assume(self, term_ult(product, term_like(product, MAX_BYTES)));
  return product;
}

static Term *bytes_of_memref(Obligation *self, const ValueLayout *layout, Term **sizes) {
  View view;
  view_of_type(layout, NULL, &view);
  if (view_byte_count(&view) > MAX_BYTES || view_first_element(&view) < 0 ||
      stored_bits(layout->element) < 8)
    return NULL;
  Term *bytes = term_number(&self->terms, 64, view_byte_count(&view));
  for (size_t i = 0; i < layout->type->shape.len; i++)
    if (dim_of(layout->type, i) == DYNAMIC)
      bytes = times(self, bytes, sizes[i] = unknown_extent(self));
  return bytes;
}

static Term *bytes_behind_pointer(Obligation *self, Input *input) {
  const ValueLayout *contents = input->parameter->contents;
  uint64_t fixed = size_with_elements(contents, 0), each = size_with_elements(contents, 1) - fixed;
  if (fixed + each > (uint64_t)MAX_BYTES / 2) return NULL;
  Term *bytes = term_number(&self->terms, 64, (int64_t)fixed);
  if (!each) return bytes;
  input->count = unknown_extent(self);
  return term_add(bytes, times(self, input->count, term_like(bytes, (int64_t)each)));
}

static bool make_buffer(Obligation *self, ValueLayouts *layouts, Input *input) {
  const Parameter *parameter = input->parameter;
  Term *sizes[MAX_VIEW_RANK] = {0};
  Term *bytes = parameter->memref ? bytes_of_memref(self, parameter->memref, sizes)
                                  : bytes_behind_pointer(self, input);
  if (!bytes) return false;
  if (bytes->low_zeros < 2)
    bytes = term_and(term_add(bytes, term_like(bytes, 3)), term_like(bytes, -4));
  input->object = new_object(&self->terms, bytes);
  input->object->is_input = true;
  input->object->word_mask = word_mask_of(unit_of_buffer(layouts, parameter->contents));
  if (!parameter->memref) return true;
  input->object->view = input->value = new_value(&self->terms, parameter->memref);
  return fill_view_of_type(&self->terms, input->value, address_of(input->object), sizes);
}

/* ---- Values ---- */

static bool make_value(Obligation *self, Input *input) {
  enum { MAX_SLOTS = 4096, MAX_WIDTH = 512 };
  const ValueLayout *layout = input->parameter->contents;
  if (layout->is_open || layout->slots > MAX_SLOTS) return false;
  input->value = new_value(&self->terms, layout);
  if (input->parameter->constant)
    return fill_constant(&self->terms, input->value, input->parameter->constant);
  Fields scalars = scalars_of(&self->terms, layout);
  for (const Field *each = scalars.data; each < scalars.data + scalars.len; each++) {
    if (each->layout->kind > LAYOUT_FLOAT || !each->layout->width ||
        each->layout->width > MAX_WIDTH)
      return false;
    Term *bits = term_variable(&self->terms, each->layout->width);
    bits->holds_float = each->layout->kind == LAYOUT_FLOAT;
    if (bits->holds_float) bits->guessed_format = float_format_of(each->layout->type);
    if (bits->holds_float && self->claim->has_quiet_nans)
      assume(self, term_or(term_not(term_is_nan(bits, bits->guessed_format)),
                           term_eq(bits, quieted_nan(bits, bits->guessed_format))));
    Term *is_poison =
        self->claim->is_rewrite ? term_variable(&self->terms, 1) : term_bool(&self->terms, false);
    input->value->slots[each->slot] = poisoned_if(is_poison, defined_as(bits));
    self->is_defined = term_and_not(self->is_defined, is_poison);
  }
  return true;
}

bool make_inputs(Obligation *self, Encoder *e) {
  const Entry *source = &self->claim->source;
  self->assumed = self->is_defined = term_bool(&self->terms, true);
  self->inputs = ARENA_NEW(&self->terms.arena, Input, source->parameters.len);
  for (uint32_t i = 0; i < source->parameters.len; i++) {
    Input *input = &self->inputs[i];
    input->parameter = &source->parameters.data[i];
    if (!(input->parameter->is_buffer ? make_buffer(self, e->layouts, input)
                                      : make_value(self, input)))
      return cannot_encode(e, "there is no formula for an argument of type {}",
                           input->parameter->type);
  }
  if (source->is_kernel) make_invocation(self);
  return true;
}

/* ---- Binding ---- */

static bool bind_number(Encoder *e, const Input *input, KernelArgument what, Field place,
                        Symbolic *slots) {
  const SymbolicValue *view = input->object ? input->value : NULL;
  Fields scalars = scalars_of(e->terms, place.layout);
  size_t rank = view ? view->layout->type->shape.len : 0;
  if (!view || what.role == ARGUMENT_SHARED_MEMORY_SIZE || scalars.len != 1 ||
      scalars.data->layout->kind != LAYOUT_INT || scalars.data->layout->width < 32 ||
      (what.role != ARGUMENT_OFFSET && what.dimension >= rank))
    return false;
  size_t slot = what.role == ARGUMENT_OFFSET
                    ? 1
                    : VIEW_HEAD_SLOTS + (what.role == ARGUMENT_STRIDE ? rank : 0) + what.dimension;
  slots[place.slot] =
      defined_as(term_resize(view->slots[slot].bits, scalars.data->layout->width, true));
  return true;
}

static Symbolic with_loose_bits(Symbolic scalar, uint32_t width) {
  Term *loose = term_variable(scalar.bits->terms, scalar.bits->width - width);
  scalar.bits = term_concat(loose, term_extract(scalar.bits, 0, width));
  return scalar;
}

static bool bind_value(Encoder *e, const Input *input, bool loosens, Field place, Symbolic *slots) {
  if (input->object) return false;
  Fields from = scalars_of(e->terms, input->value->layout), to = scalars_of(e->terms, place.layout);
  for (uint32_t i = 0; i < to.len && from.len == to.len; i++) {
    const ValueLayout *source = from.data[i].layout, *target = to.data[i].layout;
    Symbolic *slot = &slots[place.slot + to.data[i].slot];
    if (!convert_symbolic(e, source, input->value->slots[from.data[i].slot], target, slot))
      return false;
    if (loosens && target->kind == LAYOUT_INT && source->width > 1 && source->width < target->width)
      *slot = with_loose_bits(*slot, source->width);
  }
  return from.len == to.len;
}

/* The resource's contents, from all that is bound to it. */
static SymbolicValue *gather_resource(Obligation *self, Encoder *e, const Entry *entry,
                                      uint32_t resource) {
  enum { MAX_SLOTS = 4096 };
  const ValueLayout *contents = entry->resources.data[resource].as.contents;
  if (contents->is_open || contents->slots > MAX_SLOTS) return NULL;
  SymbolicValue *value = new_value(e->terms, contents);
  fill_undefined(e->terms, value);
  for (uint32_t i = 0; i < entry->bindings.len; i++) {
    Binding binding = entry->bindings.data[i];
    if (binding.resource != resource) continue;
    Field place = binding.member.layout ? binding.member : (Field){contents};
    Input *input = &self->inputs[binding.what.source];
    bool loosens = self->claim->has_loose_bits && entry == &self->claim->target;
    if (binding.what.role == ARGUMENT_VALUE
            ? !bind_value(e, input, loosens, place, value->slots)
            : !bind_number(e, input, binding.what, place, value->slots))
      return NULL;
    if (loosens) input->target_value = value;
  }
  return value;
}

static SymbolicObject *shared_buffer(const Obligation *self, const Entry *entry,
                                     uint32_t resource) {
  for (uint32_t i = 0; i < entry->bindings.len; i++) {
    Binding binding = entry->bindings.data[i];
    if (binding.resource == resource && binding.what.role == ARGUMENT_VALUE &&
        !binding.member.layout)
      return self->inputs[binding.what.source].object;
  }
  return NULL;
}

static SymbolicValue *bind_resource(Obligation *self, Encoder *e, const Entry *entry,
                                    uint32_t index) {
  const EntryResource *resource = &entry->resources.data[index];
  SymbolicObject *object = resource->as.is_buffer ? shared_buffer(self, entry, index) : NULL;
  if (!object) {
    SymbolicValue *contents = gather_resource(self, e, entry, index);
    if (!contents || !resource->as.is_buffer) return contents;
    object = new_object(e->terms,
                        term_number(e->terms, 64, (int64_t)align_to(contents->layout->size, 4)));
    if (!store_symbolics(e, address_of(object), contents->layout, contents->slots)) return NULL;
  }
  for (uint32_t i = 0; i < resource->variables.len; i++)
    map_put(&e->variables, resource->variables.data[i], object);
  SymbolicValue *pointer =
      new_value(e->terms, scalar_value_layout(e->layouts, NULL, LAYOUT_POINTER, 64));
  pointer->slots[0] = address_of(object);
  if (!resource->as.memref) {
    pointer->layout = value_layout_of(e->layouts, resource->as.type);
    return pointer;
  }
  SymbolicValue *view = new_value(e->terms, resource->as.memref);
  return cast_to_view(e, pointer, view) ? view : NULL;
}

bool bind_inputs(Obligation *self, Encoder *e, const Entry *entry, SymbolicValues *arguments) {
  uint32_t count = self->claim->source.parameters.len;
  if (entry->parameters.len != count)
    return cannot_encode(e, "one takes {} arguments, and the other {}", count,
                         entry->parameters.len);
  for (uint32_t i = 0; i < count; i++)
    if (entry->parameters.data[i].constant &&
        entry->parameters.data[i].constant != self->inputs[i].parameter->constant)
      return cannot_encode(e, "argument {} is a constant in only one of them", i);
  for (uint32_t i = 0; i < entry->resources.len; i++) {
    SymbolicValue *value = bind_resource(self, e, entry, i);
    if (!value)
      return cannot_encode(e, "the inputs do not fit an argument of type {}",
                           entry->resources.data[i].as.type);
    if (entry->resources.data[i].argument) vec_push(&e->terms->arena, arguments, value);
  }
  return true;
}
