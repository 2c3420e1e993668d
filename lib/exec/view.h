/* Memrefs at run time. */
#pragma once

#include "exec/machine.h"

/* The slots are the base, the offset and the rank, then the sizes, then the strides. */
enum { VIEW_HEAD_SLOTS = 3, MAX_VIEW_RANK = 12 };

typedef struct View {
  const ValueLayout *element;
  Address base;
  int64_t offset, rank; /* the offset and the strides count elements */
  int64_t sizes[MAX_VIEW_RANK], strides[MAX_VIEW_RANK];
} View;

bool unpack_view(Machine *m, const ValueLayout *layout, const Slot *slots, View *view);
bool pack_view(Machine *m, const ValueLayout *layout, const View *view, Slot *slots);
static inline bool read_view(Machine *m, const Value *value, View *view) {
  return unpack_view(m, value_layout(m, value), slots_of(m, value), view);
}
static inline bool write_view(Machine *m, const Value *value, const View *view) {
  return pack_view(m, value_layout(m, value), view, slots_of(m, value));
}

/* Integers of 2 and 4 bits share bytes, as they do on a device. */
static inline uint64_t stored_bits(const ValueLayout *element) {
  bool is_packed = element->kind == LAYOUT_INT && (element->width == 2 || element->width == 4);
  return is_packed ? element->width : 8 * MAX(padded_size(element), 1);
}

/* A view without a base, laid out as its type says; `dynamic_sizes` may be NULL for all 1. False if
 * the type is unranked or not strided, or a size is negative. */
bool view_of_type(const ValueLayout *layout, const int64_t *dynamic_sizes, View *view);
/* Gives the dynamic strides and offset room for `gap` more elements than they need. */
void lay_out_with_gaps(const Type *type, int64_t gap, View *view);
/* The largest view of a type with one dynamic dimension that fits so many bytes. */
void view_within_bytes(const ValueLayout *layout, uint64_t size, View *view);
void set_row_major_strides(View *view);
/* And from offset 0. */
bool is_row_major(const View *view);
/* Both are INT64_MAX on overflow. The bytes reach from the base past the last element. */
int64_t view_element_count(const View *view);
int64_t view_byte_count(const View *view);
/* The lowest number of an element, counted from the base. */
int64_t view_first_element(const View *view);
bool view_fits_bytes(const View *view, uint64_t size);
/* A pointer does not carry sizes, so a half-converted kernel gets them back from the object. */
void remember_view(Machine *m, Address base, const View *view);
/* That view, if it suits the type. Else one of the whole buffer, from whose size the first dynamic
 * dimension follows. */
bool view_of_buffer(Machine *m, const ValueLayout *layout, Address base, View *view);
/* Allocates for the memref `value`. Memory IN_WORKGROUP is the same for the whole workgroup. */
bool allocate_view(Machine *m, const Value *value, Sharing sharing, const int64_t *dynamic_sizes);

/* The number of the element at `indices`, counted from the base. */
bool locate(Machine *m, const View *view, const int64_t *indices, int64_t *element);
/* The same for the memref that is operand `at`, and the indices that follow it. */
bool locate_operands(Machine *m, const Op *op, uint32_t at, View *view, int64_t *element);

bool view_load(Machine *m, const View *view, int64_t element, Slot *slots, Access access);
bool view_store(Machine *m, const View *view, int64_t element, const Slot *slots, Access access);
bool fill_view(Machine *m, const View *view, const Slot *slots);
bool copy_view(Machine *m, const View *from, const View *to);
