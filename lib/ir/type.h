/* Types are interned, so equal types are the same pointer. All kinds share one layout, which lets
 * hashing, walking and replacing work without knowing the kind. */
#pragma once

#include "ir/span.h"
#include "support/floating.h"

enum {
  TYPE_INTEGER, /* width; tag: Signedness */
  TYPE_INDEX,   /* width 64, as its constants are stored */
  TYPE_FLOAT,   /* width; tag: FloatFormat */
  TYPE_NONE,
  TYPE_COMPLEX,  /* element */
  TYPE_TUPLE,    /* types */
  TYPE_FUNCTION, /* types: inputs, then results; tag: the number of inputs */
  TYPE_VECTOR,   /* element, shape; attrs[0]: an int array that marks scalable dims, or NULL */
  TYPE_TENSOR,   /* element, shape; attrs[0]: encoding or NULL */
  TYPE_MEMREF,   /* element, shape; attrs[0]: memory space or NULL; attrs[1]: layout or NULL */
  TYPE_UNRANKED_TENSOR, /* element */
  TYPE_UNRANKED_MEMREF, /* element; attrs[0]: memory space or NULL */
  TYPE_OPAQUE,          /* attrs: the dialect's name and the body, as strings */
};

/* Added to the kind of a dialect's type that has `element` and `shape`, so that it can be that of a
 * dense constant. */
enum { SHAPED_KIND = KINDS_PER_DIALECT / 2 };

typedef enum Signedness { SIGNLESS, SIGNED, UNSIGNED } Signedness;

/* A dimension, stride or offset that is known only at run time. */
#define DYNAMIC INT64_MIN

/* Flags of types and attributes. One that holds a flagged one has the flag too. */
enum {
  HOLDS_ALIAS = 1,
  HOLDS_SYMBOL_REF = 2,
  HOLDS_MUTABLE = 4,
  HOLDS_LISTED = 8, /* what the printer numbers or lists in the order that it meets them */
};
enum { LONGEST_TUPLE_WITHOUT_ALIAS = 16 };

struct Type {
  /* These fields are the type's identity. `types` and `attrs` may hold NULL. */
  uint16_t kind;
  uint32_t width, tag;
  const Type *element;
  union {
    Ints shape, ints;
  };
  Types types;
  Attrs attrs;

  Context *ctx;
  uint32_t id, depth;
  uint8_t flags; /* a key may bring flags of its own */
  uint32_t bulk; /* that of the attributes in it */
  Str text;      /* the printer's cache */
  void *extra;   /* the owning dialect's: a cache, or a body that is set later */
};

/* The one type equal to `key`, whose lists are copied. */
const Type *type_intern(Context *ctx, const Type *key);

const Type *type_integer(Context *ctx, uint32_t width, Signedness signedness);
static inline const Type *type_int(Context *ctx, uint32_t width) {
  return type_integer(ctx, width, SIGNLESS);
}
const Type *type_float(Context *ctx, FloatFormat format);
const Type *type_complex(const Type *element);
const Type *type_tuple(Context *ctx, Types members);
const Type *type_function(Context *ctx, Types inputs, Types results);
const Type *type_vector(Ints shape, const Type *element);
/* `scalable` has a 0 or 1 for each dimension, or is empty. */
const Type *type_scalable_vector(Ints shape, Ints scalable, const Type *element);
static inline const Type *type_vector_of(int64_t lanes, const Type *element) {
  return type_vector(INTS(lanes), element);
}
const Type *type_tensor(Ints shape, const Type *element, const Attr *encoding);
const Type *type_unranked_tensor(const Type *element);
/* An identity layout and memory space 0 become NULL. */
const Type *type_memref(Ints shape, const Type *element, const Attr *layout, const Attr *space);
const Type *type_unranked_memref(const Type *element, const Attr *space);

static inline bool is_integer(const Type *type) { return type->kind == TYPE_INTEGER; }
static inline bool is_index(const Type *type) { return type->kind == TYPE_INDEX; }
static inline bool is_float(const Type *type) { return type->kind == TYPE_FLOAT; }
static inline bool is_complex(const Type *type) { return type->kind == TYPE_COMPLEX; }
static inline bool is_function(const Type *type) { return type->kind == TYPE_FUNCTION; }
static inline bool is_vector(const Type *type) { return type->kind == TYPE_VECTOR; }
static inline bool is_tensor(const Type *type) { return type->kind == TYPE_TENSOR; }
static inline bool is_memref(const Type *type) { return type->kind == TYPE_MEMREF; }
static inline bool is_any_tensor(const Type *type) {
  return is_tensor(type) || type->kind == TYPE_UNRANKED_TENSOR;
}
static inline bool is_any_memref(const Type *type) {
  return is_memref(type) || type->kind == TYPE_UNRANKED_MEMREF;
}
static inline bool is_ranked(const Type *type) {
  return type->kind >= TYPE_VECTOR && type->kind <= TYPE_MEMREF;
}
static inline bool is_shaped(const Type *type) {
  return type->kind >= TYPE_VECTOR && type->kind <= TYPE_UNRANKED_MEMREF;
}
static inline bool is_signless(const Type *type) {
  return is_integer(type) && type->tag == SIGNLESS;
}
static inline bool is_signed(const Type *type) { return is_integer(type) && type->tag == SIGNED; }
static inline bool is_unsigned(const Type *type) {
  return is_integer(type) && type->tag == UNSIGNED;
}
static inline bool is_bool(const Type *type) { return is_signless(type) && type->width == 1; }
static inline bool is_int_or_index(const Type *type) { return is_integer(type) || is_index(type); }
static inline bool is_int_or_float(const Type *type) { return is_integer(type) || is_float(type); }
static inline bool is_int_index_or_float(const Type *type) { return type->kind <= TYPE_FLOAT; }

static inline FloatFormat float_format_of(const Type *type) { return (FloatFormat)type->tag; }
static inline Types function_inputs(const Type *type) {
  return (Types){type->types.data, type->tag};
}
static inline Types function_results(const Type *type) {
  return type->tag ? DROP(Types, type->types, type->tag) : type->types;
}
static inline const Attr *memref_space(const Type *type) { return type->attrs.data[0]; }
static inline const Attr *memref_layout(const Type *type) { return type->attrs.data[1]; }
static inline const Attr *tensor_encoding(const Type *type) { return type->attrs.data[0]; }

/* A shaped type's element; any other type itself. */
static inline const Type *element_or_self(const Type *type) {
  return is_shaped(type) ? type->element : type;
}
static inline int64_t rank_of(const Type *type) { return (int64_t)type->shape.len; }
static inline int64_t dim_of(const Type *type, size_t dim) { return type->shape.data[dim]; }
static inline bool is_scalable(const Type *type) { return is_vector(type) && type->attrs.data[0]; }
bool is_scalable_dim(const Type *type, size_t dim);
/* A 0 or 1 for each dimension of a vector; empty if none is scalable. */
Ints scalable_dims(const Type *type);
bool has_static_shape(const Type *type);
size_t count_dynamic(Ints sizes);
/* The product of a static shape, or INT64_MAX if that overflows. */
int64_t shape_product(Ints shape);
static inline int64_t element_count(const Type *type) { return shape_product(type->shape); }
/* A scalar is one lane. */
static inline int64_t lane_count(const Type *type) {
  return is_vector(type) ? element_count(type) : 1;
}
static inline uint32_t bits_per_lane(const Type *type) { return element_or_self(type)->width; }
/* INT64_MAX on overflow. */
static inline int64_t bits_in_lanes(const Type *type) {
  int64_t bits;
  return __builtin_mul_overflow(lane_count(type), bits_per_lane(type), &bits) ? INT64_MAX : bits;
}
/* Both are unshaped, or both are shaped and no known dimension or rank differs. */
bool shapes_compatible(const Type *a, const Type *b);

/* The same shaped type around another element; for any other type, `element`. */
const Type *with_element(const Type *type, const Type *element);
const Type *with_memory_space(const Type *type, const Attr *space);
