/* What an entry takes and leaves. A datum holds no IR, so it outlives the program. */
#pragma once

#include "exec/view.h"

typedef struct Parameter {
  const Type *type;
  /* Of the buffer, or the value itself. For a memref, the memory around its elements too. */
  const ValueLayout *contents;
  bool is_buffer;
  const ValueLayout *memref;      /* NULL for any other type */
  const struct Parameter *source; /* what it was before its conversion, if that is known */
  const Attr *constant;           /* the value that a conversion has put in its place, or NULL */
} Parameter;

/* False if a value of the type cannot be given from outside. An argument that is a pointer to a
 * scalar or a vector stands for an array of them. */
bool describe_parameter(ValueLayouts *layouts, const Type *type, bool is_argument,
                        Parameter *parameter);

/* What a .npy file says of its array. */
typedef struct NpyType {
  char kind; /* as NumPy spells it: b, i, u, f or c; 0 for data that came otherwise */
  uint32_t size;
  Ints shape;
} NpyType;

/* The contents of a buffer, or a value as it would lie in memory. */
typedef struct Datum {
  const ValueLayout *layout;
  Bytes bytes;
  uint64_t size;
  bool is_buffer;
  const View *view; /* of a memref: where its elements are among the bytes */
  Address address;  /* if the bytes are the memory of a host that is being interpreted */
  NpyType npy;
} Datum;
typedef VEC(Datum) Data;

/* All zeros. There is room to round the size up to whole words. */
Datum new_datum(Arena *arena, const ValueLayout *layout, uint64_t size, bool is_buffer);
/* The same, as large as the view needs, or as `size` if that is more. */
Datum new_memref_datum(Arena *arena, const Parameter *parameter, const View *view, uint64_t size);
Datum clone_datum(Arena *arena, const Datum *datum);
Data clone_data(Arena *arena, Data data);
/* Fills it from `from`. */
void copy_datum(Datum *datum, Bytes from);
bool same_bytes(const Datum *a, const Datum *b);
/* False, with no change, if the constant has another type. */
bool set_to_constant(Datum *datum, const Attr *constant);
/* Writes each scalar as a conversion cast would. False if `layout` has another number of them. */
bool convert_datum(Arena *arena, const Datum *datum, const ValueLayout *layout, Bytes to);
/* The bytes that hold `count` elements of the layout's open array; its size if it has none. */
uint64_t size_with_elements(const ValueLayout *layout, uint64_t count);

/* As they lie in memory. Integers that share a byte count as one. */
Fields datum_scalars(Arena *arena, const Datum *datum);

/* The scalars as people count them: by the indices of their elements, the last running fastest. */
typedef struct Scalars {
  const Datum *datum;
  uint64_t count;
  Fields of_element;
  uint64_t first_bit, element_bits;
  bool is_dense; /* they have one type, and follow one another from the first byte on */
} Scalars;

Scalars scalars_by_index(Arena *arena, const Datum *datum);
static inline const ValueLayout *scalar_layout(const Scalars *scalars, uint64_t index) {
  return scalars->of_element.data[index % scalars->of_element.len].layout;
}
void load_scalar(const Scalars *scalars, uint64_t index, Slot *slots);
void store_scalar(const Scalars *scalars, uint64_t index, const Slot *slots);

/* Without the structs of one member around it. */
Field unwrapped(const ValueLayout *layout);
