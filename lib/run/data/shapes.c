/* Finds the size of a datum from the shape of an input. */
#include "run/data/reader.h"

uint64_t scalar_count(const ValueLayout *layout, uint64_t open_length) {
  if (layout->kind == LAYOUT_ARRAY)
    return layout->length == OPEN_LENGTH ? open_length * scalar_count(layout->element, 0)
                                         : layout->length * scalar_count(layout->element, 0);
  uint64_t count = layout->kind != LAYOUT_STRUCT;
  for (uint64_t i = 0; layout->kind == LAYOUT_STRUCT && i < layout->length; i++)
    count += scalar_count(layout->fields[i].layout, open_length);
  return count;
}

static bool refuse_as_too_large(InputReader *reader) {
  return refuse(reader, "it would take more than 1 GiB, the limit for one input");
}

bool allocate_bytes(InputReader *reader, uint64_t size) {
  if (size > MAX_DATUM_BYTES) return refuse_as_too_large(reader);
  reader->datum =
      new_datum(reader->arena, reader->parameter->contents, size, reader->parameter->is_buffer);
  return true;
}

bool allocate_memref(InputReader *reader, const View *view, uint64_t size) {
  if (MAX((uint64_t)view_byte_count(view), size) > MAX_DATUM_BYTES ||
      view_element_count(view) / 4 > MAX_DATUM_BYTES)
    return refuse_as_too_large(reader);
  if (view_first_element(view) < 0)
    return refuse(reader, "with these sizes, the strides lead to before the start of the buffer");
  reader->datum = new_memref_datum(reader->arena, reader->parameter, view, size);
  return true;
}

bool refuse_for_lack_of_shape(InputReader *reader) {
  return refuse(reader, "the input does not show the dynamic sizes; give nested brackets or a .npy "
                        "file, or put the shape first, as in 2x3=DATA");
}

static bool starts_with_dimensions(const Type *type, Ints sizes) {
  if (sizes.len < type->shape.len) return false;
  for (size_t i = 0; i < type->shape.len; i++)
    if (dim_of(type, i) != DYNAMIC && dim_of(type, i) != sizes.data[i]) return false;
  return true;
}

static void view_with_sizes(const Parameter *parameter, Ints sizes, View *view) {
  int64_t dynamic[MAX_VIEW_RANK], count = 0;
  for (size_t i = 0; i < parameter->type->shape.len; i++)
    if (dim_of(parameter->type, i) == DYNAMIC) dynamic[count++] = sizes.data[i];
  view_of_type(parameter->memref, dynamic, view);
}

bool view_of_stated_shape(InputReader *reader, View *view) {
  const Type *type = reader->parameter->type;
  Ints sizes = reader->stated_shape.len ? reader->stated_shape : type->shape;
  if (count_dynamic(sizes)) return refuse_for_lack_of_shape(reader);
  if (sizes.len != type->shape.len || !starts_with_dimensions(type, sizes))
    return refuse(reader, "the shape ({}) does not fit", sizes);
  view_with_sizes(reader->parameter, sizes, view);
  return true;
}

bool has_shape_of(const Parameter *parameter, ArrayShape shape) {
  if (!parameter->memref || !starts_with_dimensions(parameter->type, shape.sizes)) return false;
  const ValueLayout *element = parameter->memref->element;
  Ints rest = DROP(Ints, shape.sizes, parameter->type->shape.len);
  /* The last size may stand for all that is left of an element. */
  for (; rest.len > 1; rest = DROP(Ints, rest, 1), element = element->element)
    if (element->kind != LAYOUT_ARRAY || element->length != (uint64_t)rest.data[0]) return false;
  if (rest.len && !is_aggregate(element)) return false;
  uint64_t scalars = scalar_count(element, 0);
  return scalars % shape.item_scalars == 0 &&
         scalars / shape.item_scalars == (rest.len ? (uint64_t)rest.data[0] : 1);
}

/* Sets `steps` to how often `each` goes into what `count` has beyond `fixed`. */
static bool divide_count(InputReader *reader, uint64_t count, uint64_t fixed, uint64_t each,
                         uint64_t *steps) {
  *steps = each && count > fixed ? (count - fixed) / each : 0;
  if (count == fixed + *steps * each) return true;
  if (!each) return refuse(reader, "expected {} numbers, got {}", fixed, count);
  if (!fixed) return refuse(reader, "expected a multiple of {} numbers, got {}", each, count);
  return refuse(reader, "expected {} numbers and a multiple of {}, got {}", fixed, each, count);
}

static bool allocate_memref_for_count(InputReader *reader, uint64_t count) {
  const Parameter *parameter = reader->parameter;
  bool is_open = !reader->stated_shape.len && count_dynamic(parameter->type->shape) == 1;
  View view;
  if (is_open)
    view_of_type(parameter->memref, NULL, &view);
  else if (!view_of_stated_shape(reader, &view))
    return false;
  int64_t scalars = (int64_t)scalar_count(view.element, 0);
  uint64_t steps, unit = (uint64_t)shape_product(INTS(view_element_count(&view), scalars));
  if (!divide_count(reader, count, is_open ? 0 : unit, is_open ? unit : 0, &steps)) return false;
  if (is_open) view_of_type(parameter->memref, &(int64_t){(int64_t)steps}, &view);
  return allocate_memref(reader, &view, 0);
}

static bool allocate_for_count(InputReader *reader, uint64_t count) {
  if (reader->parameter->memref) return allocate_memref_for_count(reader, count);
  const ValueLayout *layout = reader->parameter->contents;
  uint64_t fixed = scalar_count(layout, 0), steps;
  if (reader->stated_shape.len && (uint64_t)shape_product(reader->stated_shape) != count)
    return refuse(reader, "the shape ({}) does not fit {} numbers", reader->stated_shape, count);
  return divide_count(reader, count, fixed, scalar_count(layout, 1) - fixed, &steps) &&
         allocate_bytes(reader, size_with_elements(layout, steps));
}

bool allocate_for_array(InputReader *reader, ArrayShape shape) {
  const Parameter *parameter = reader->parameter;
  if (!reader->stated_shape.len && has_shape_of(parameter, shape)) {
    View view;
    view_with_sizes(parameter, shape.sizes, &view);
    return allocate_memref(reader, &view, 0);
  }
  bool is_flat = shape.sizes.len <= 1 || reader->stated_shape.len || !parameter->memref ||
                 (shape.may_flatten && parameter->type->shape.len <= 1);
  if (!is_flat) return refuse(reader, "the array's shape is ({})", shape.sizes);
  return allocate_for_count(reader, (uint64_t)shape_product(shape.sizes) * shape.item_scalars);
}

bool read_zeros(InputReader *reader) {
  const Parameter *parameter = reader->parameter;
  bool is_open =
      parameter->memref ? !has_static_shape(parameter->type) : parameter->contents->is_open;
  if (is_open && !reader->stated_shape.len)
    return refuse(reader, "'zeros' needs a fixed size, or the shape first, as in 2x3=zeros");
  View view;
  if (parameter->memref)
    return view_of_stated_shape(reader, &view) && allocate_memref(reader, &view, 0);
  if (!reader->stated_shape.len) return allocate_bytes(reader, parameter->contents->size);
  int64_t count = shape_product(reader->stated_shape);
  return count > MAX_DATUM_BYTES ? refuse_as_too_large(reader)
                                 : allocate_for_count(reader, (uint64_t)count);
}
