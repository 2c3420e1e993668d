/* How a value of each type is held while a program runs: as slots, and as bytes in memory. */
#pragma once

#include "ir/op.h"

/* Up to 64 bits of a scalar. A bit that is set in `undefined` is 0 in `bits`. */
typedef struct Slot {
  uint64_t bits, undefined;
} Slot;

typedef enum LayoutKind {
  LAYOUT_INT,
  LAYOUT_FLOAT,
  LAYOUT_POINTER, /* an Address */
  LAYOUT_VIEW,    /* a memref; see view.h */
  LAYOUT_ARRAY,   /* also a vector, tensor, matrix or complex number */
  LAYOUT_STRUCT,
} LayoutKind;

typedef struct ValueLayout ValueLayout;

typedef struct Field {
  const ValueLayout *layout;
  uint64_t slot, offset;
} Field;

/* The length of an array that ends where its buffer does. Its size and slots count as 0. */
#define OPEN_LENGTH UINT64_MAX

struct ValueLayout {
  LayoutKind kind;
  const Type *type;
  uint32_t width; /* of a scalar */
  bool is_open;   /* it is, or ends in, an array of OPEN_LENGTH */
  uint64_t slots, size, alignment;
  uint64_t length; /* of an array or struct */
  const ValueLayout *element;
  uint64_t stride;
  const Field *fields;
  const ValueLayout *as_stored; /* of a row-major matrix: its rows, as they lie in memory */
  /* What an elementwise op sees: so many scalars or complex numbers. */
  const ValueLayout *lane;
  uint64_t lanes;
};

typedef struct ValueLayouts ValueLayouts;
/* Describes a dialect's type; NULL if it cannot be run. */
typedef const ValueLayout *DescribeType(ValueLayouts *layouts, const Type *type);

/* The layouts of all types, for one width of `index`. */
struct ValueLayouts {
  Context *ctx;
  uint32_t index_width;
  Arena arena;
  Map known;
};

void layouts_destroy(ValueLayouts *layouts);
/* NULL if values of the type cannot be run. */
const ValueLayout *value_layout_of(ValueLayouts *layouts, const Type *type);

/* For a DescribeType. These pass NULL on. A stride of 0, or no offsets, lay out as C does. */
const ValueLayout *scalar_value_layout(ValueLayouts *layouts, const Type *type, LayoutKind kind,
                                       uint32_t width);
const ValueLayout *array_value_layout(ValueLayouts *layouts, const Type *type,
                                      const ValueLayout *element, uint64_t length, uint64_t stride);
const ValueLayout *struct_value_layout(ValueLayouts *layouts, const Type *type,
                                       const ValueLayout *const *members, size_t count,
                                       Ints offsets, bool is_packed);
/* The matrix with `stride` bytes from one column to the next, or from one row to the next. */
const ValueLayout *strided_matrix_layout(ValueLayouts *layouts, const ValueLayout *matrix,
                                         uint64_t stride, bool is_row_major);

static inline bool is_aggregate(const ValueLayout *layout) { return layout->kind >= LAYOUT_ARRAY; }
/* From one element of a memref to the next. */
static inline uint64_t padded_size(const ValueLayout *layout) {
  return align_to(layout->size, layout->alignment);
}
static inline Field field_of(const ValueLayout *layout, uint64_t index) {
  if (layout->kind == LAYOUT_STRUCT) return layout->fields[index];
  return (Field){layout->element, index * layout->element->slots, index * layout->stride};
}

/* The scalars of a value, in the order of memory; an open array ends within `size` bytes. */
typedef VEC(Field) Fields;
void add_scalars(Arena *arena, Fields *scalars, Field whole, uint64_t size);

/* Memory has a byte of `undefined` for each byte of data. */
typedef struct Bytes {
  uint8_t *data, *undefined;
} Bytes;
static inline Bytes bytes_at(Bytes bytes, uint64_t offset) {
  return (Bytes){bytes.data + offset, bytes.undefined + offset};
}
void read_slots(const ValueLayout *layout, Bytes from, Slot *slots);
void write_slots(const ValueLayout *layout, const Slot *slots, Bytes to);

static inline void copy_slots(Slot *to, const Slot *from, uint64_t count) {
  if (count == 1)
    *to = *from;
  else
    memmove(to, from, count * sizeof *to);
}
static inline void set_undefined(Slot *slots, uint64_t count) {
  for (uint64_t i = 0; i < count; i++) slots[i] = (Slot){0, UINT64_MAX};
}
static inline bool is_defined(const Slot *slots, uint64_t count) {
  for (uint64_t i = 0; i < count; i++)
    if (slots[i].undefined) return false;
  return true;
}
static inline Slot int_slot(const ValueLayout *layout, int64_t value) {
  return (Slot){(uint64_t)value & low_bits_mask(layout->width)};
}

/* The bits of a scalar or complex number; wide ones are in `arena`. */
BigInt read_lane(Arena *arena, const ValueLayout *lane, const Slot *slots);
void write_lane(const ValueLayout *lane, BigInt bits, Slot *slots);
static inline Float float_in_slots(Arena *arena, const ValueLayout *layout, const Slot *slots) {
  return float_from_bits(float_format_of(layout->type), read_lane(arena, layout, slots));
}

/* What a conversion cast does to a scalar: integers are cut or sign-extended, floats rounded, and
 * between the two the bits stay. */
void convert_scalar(Arena *arena, const ValueLayout *from, const Slot *slots, const ValueLayout *to,
                    Slot *result);
/* Lanes of another width with the same bits, the first lane lowest. */
void repack_bits(const ValueLayout *from, const Slot *slots, const ValueLayout *to, Slot *result);
/* False if `value` is not a constant of this layout. */
bool constant_slots(Arena *arena, const ValueLayout *layout, const Attr *value, Slot *slots);
/* Numbers, in nested brackets; what is undefined shows as `undef`. */
void put_slots(Buffer *out, Arena *arena, const ValueLayout *layout, const Slot *slots);
