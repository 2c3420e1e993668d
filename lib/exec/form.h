/* How a value of each type is held while a program runs: as cells, and as bytes in memory. */
#pragma once

#include "ir/op.h"

/* Up to 64 bits of a scalar. A bit that is set in `undefined` is 0 in `bits`. */
typedef struct Cell {
  uint64_t bits, undefined;
} Cell;

typedef enum FormKind {
  FORM_INT,
  FORM_FLOAT,
  FORM_POINTER, /* an Address */
  FORM_VIEW,    /* a memref; see view.h */
  FORM_ARRAY,   /* also a vector, tensor, matrix or complex number */
  FORM_STRUCT,
} FormKind;

typedef struct Form Form;

typedef struct Field {
  const Form *form;
  uint64_t cell, offset;
} Field;

/* The length of an array that ends where its buffer does. Its size and cells count as 0. */
#define OPEN_LENGTH UINT64_MAX

struct Form {
  FormKind kind;
  const Type *type;
  uint32_t width; /* of a scalar */
  bool is_open;   /* it is, or ends in, an array of OPEN_LENGTH */
  uint64_t cells, size, alignment;
  uint64_t length; /* of an array or struct */
  const Form *element;
  uint64_t stride;
  const Field *fields;
  /* What an elementwise op sees: so many scalars or complex numbers. */
  const Form *lane;
  uint64_t lanes;
};

typedef struct Forms Forms;
/* Describes a dialect's type; NULL if it cannot be run. */
typedef const Form *DescribeType(Forms *forms, const Type *type);

/* The forms of all types, for one width of `index`. */
struct Forms {
  Context *ctx;
  uint32_t index_width;
  DescribeType *describe;
  Arena arena;
  Map known;
};

void forms_destroy(Forms *forms);
/* NULL if values of the type cannot be run. */
const Form *form_of(Forms *forms, const Type *type);

/* For a DescribeType. These pass NULL on. A stride of 0, or no offsets, pack by alignment. */
const Form *scalar_form(Forms *forms, const Type *type, FormKind kind, uint32_t width);
const Form *array_form(Forms *forms, const Type *type, const Form *element, uint64_t length,
                       uint64_t stride);
const Form *struct_form(Forms *forms, const Type *type, Types members, Ints offsets);

static inline bool is_aggregate(const Form *form) { return form->kind >= FORM_ARRAY; }
/* From one element of a memref to the next. */
static inline uint64_t padded_size(const Form *form) {
  return align_to(form->size, form->alignment);
}
static inline Field field_of(const Form *form, uint64_t index) {
  if (form->kind == FORM_STRUCT) return form->fields[index];
  return (Field){form->element, index * form->element->cells, index * form->stride};
}

/* The scalars of a value, in order; an open array ends within `size` bytes. */
typedef VEC(Field) Fields;
void add_scalars(Arena *arena, Fields *scalars, Field whole, uint64_t size);

/* Memory has a byte of `undefined` for each byte of data. */
typedef struct Bytes {
  uint8_t *data, *undefined;
} Bytes;
static inline Bytes bytes_at(Bytes bytes, uint64_t offset) {
  return (Bytes){bytes.data + offset, bytes.undefined + offset};
}
void read_cells(const Form *form, Bytes from, Cell *cells);
void write_cells(const Form *form, const Cell *cells, Bytes to);

static inline void copy_cells(Cell *to, const Cell *from, uint64_t count) {
  if (count == 1)
    *to = *from;
  else
    memmove(to, from, count * sizeof *to);
}
static inline void set_undefined(Cell *cells, uint64_t count) {
  for (uint64_t i = 0; i < count; i++) cells[i] = (Cell){0, UINT64_MAX};
}
static inline bool is_defined(const Cell *cells, uint64_t count) {
  for (uint64_t i = 0; i < count; i++)
    if (cells[i].undefined) return false;
  return true;
}
static inline Cell int_cell(const Form *form, int64_t value) {
  return (Cell){(uint64_t)value & low_bits_mask(form->width)};
}

/* The bits of a scalar or complex number; wide ones are in `arena`. */
BigInt read_lane(Arena *arena, const Form *lane, const Cell *cells);
void write_lane(const Form *lane, BigInt bits, Cell *cells);
static inline Float float_in_cells(Arena *arena, const Form *form, const Cell *cells) {
  return float_from_bits(float_format_of(form->type), read_lane(arena, form, cells));
}

/* What a conversion cast does to a scalar: integers are cut or sign-extended, floats rounded, and
 * between the two the bits stay. */
void convert_scalar(Arena *arena, const Form *from, const Cell *cells, const Form *to,
                    Cell *result);
/* Lanes of another width with the same bits, the first lane lowest. */
void repack_bits(const Form *from, const Cell *cells, const Form *to, Cell *result);
/* False if `value` is no constant of this form. */
bool constant_cells(Arena *arena, const Form *form, const Attr *value, Cell *cells);
/* Numbers, in nested brackets; what is undefined shows as `undef`. */
void put_cells(Buffer *out, Arena *arena, const Form *form, const Cell *cells);
