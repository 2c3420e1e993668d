/* Files that hold a buffer as it lies in memory. They may be padded to whole words, or not be. */
#include "run/data/reader.h"

#include "dialect/spirv/types.h"

static bool is_padding(uint64_t left_over, uint64_t size) {
  return !left_over || (left_over < 4 && size % 4 == 0);
}

static bool refuse_part_of_element(InputReader *reader, uint64_t each, uint64_t size) {
  return refuse(reader, "expected whole elements of {} bytes, got {} bytes", each, size);
}

bool check_byte_count(InputReader *reader, uint64_t size) {
  const ValueLayout *layout = reader->parameter->contents;
  if (layout->is_open) {
    uint64_t fixed = size_with_elements(layout, 0), each = size_with_elements(layout, 1) - fixed;
    return (size >= fixed && is_padding((size - fixed) % each, size)) ||
           refuse_part_of_element(reader, each, size);
  }
  bool holds_words = is_pointer(reader->parameter->type) && layout->size > 4;
  return (size <= align_to(padded_size(layout), 4) &&
          (holds_words ? align_to(size, 4) : size) >= layout->size) ||
         refuse(reader, "expected {} bytes, got {}", padded_size(layout), size);
}

static bool read_raw_memref(InputReader *reader, uint64_t size) {
  const Parameter *parameter = reader->parameter;
  View view;
  bool is_open = !reader->stated_shape.len && count_dynamic(parameter->type->shape) == 1;
  if (is_open)
    view_within_bytes(parameter->memref, size, &view);
  else if (!view_of_stated_shape(reader, &view))
    return false;
  uint64_t needed = (uint64_t)view_byte_count(&view);
  /* A memref with strides may lie in a larger buffer. */
  if (size >= needed && (memref_layout(parameter->type) || size <= align_to(needed, 4)) &&
      (!is_open || memref_layout(parameter->type) || is_padding(size - needed, size)))
    return allocate_memref(reader, &view, size);
  if (!is_open) return refuse(reader, "expected {} bytes, got {}", needed, size);
  view_of_type(parameter->memref, NULL, &view);
  return refuse_part_of_element(reader, (uint64_t)view_byte_count(&view), size);
}

bool read_raw(InputReader *reader, Str bytes) {
  if (reader->parameter->memref
          ? !read_raw_memref(reader, bytes.len)
          : !check_byte_count(reader, bytes.len) || !allocate_bytes(reader, bytes.len))
    return false;
  if (bytes.len) memcpy(reader->datum.bytes.data, bytes.data, bytes.len);
  return true;
}
