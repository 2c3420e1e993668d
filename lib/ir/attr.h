/* Attributes are interned like types. Names are string attributes. */
#pragma once

#include "ir/type.h"

enum {
  ATTR_UNIT,
  ATTR_INTEGER,     /* type; value, or above 64 bits the words in `ints` */
  ATTR_FLOAT,       /* type; value: the low bits; ints: the high bits of a wide format */
  ATTR_STRING,      /* bytes; type, usually NULL */
  ATTR_TYPE,        /* type */
  ATTR_ARRAY,       /* attrs */
  ATTR_DICTIONARY,  /* attrs: name, value, name, value, sorted by name */
  ATTR_SYMBOL_REF,  /* attrs: the names, outermost first */
  ATTR_DENSE_ARRAY, /* array<i32: 1, 2>. type: the element's; ints: values, or bits of floats */
  ATTR_ENUM,        /* enumeration; value */
  ATTR_OPAQUE,      /* attrs[0]: the dialect's name; bytes: the body; type, usually NULL */
  ATTR_DISTINCT,    /* value: its identity; attrs[0] */
  /* dense.h */
  ATTR_DENSE,
  ATTR_DENSE_STRINGS,
  ATTR_DENSE_RESOURCE,
  ATTR_SPARSE,
  /* affine.h and layout.h */
  ATTR_AFFINE_MAP, /* ints: the numbers of dims and of symbols; attrs: the results */
  ATTR_INTEGER_SET,
  ATTR_STRIDED,
  ATTR_AFFINE_ADD, /* attrs: the two sides, as in the next four */
  ATTR_AFFINE_MUL,
  ATTR_AFFINE_MOD,
  ATTR_AFFINE_FLOORDIV,
  ATTR_AFFINE_CEILDIV,
  ATTR_AFFINE_CONSTANT, /* value, as in the next two */
  ATTR_AFFINE_DIM,
  ATTR_AFFINE_SYMBOL,
  /* location.h */
  ATTR_LOC_UNKNOWN,
  ATTR_LOC_FILE,     /* attrs[0]: the file; ints: line, column, end line, end column */
  ATTR_LOC_NAME,     /* attrs: the name and a location */
  ATTR_LOC_CALLSITE, /* attrs: callee and caller */
  ATTR_LOC_FUSED,    /* attrs: metadata or NULL, then the locations */
};

typedef struct EnumDef EnumDef;

struct Attr {
  /* These fields are the attribute's identity. `attrs` may hold NULL. */
  uint16_t kind;
  const Type *type;
  int64_t value;
  const EnumDef *enumeration;
  Str bytes; /* followed by a NUL once interned, and aligned to 8 bytes */
  Ints ints;
  Attrs attrs;

  Context *ctx;
  uint32_t id, depth;
  uint8_t flags; /* a key may bring flags of its own */
  uint32_t bulk; /* roughly its bytes when written without aliases; it saturates */
};

/* The one attribute equal to `key`, whose lists are copied. */
const Attr *attr_intern(Context *ctx, const Attr *key);

/* These tests take NULL, which stands for an absent attribute everywhere. */
static inline bool attr_is(const Attr *attr, unsigned kind) { return attr && attr->kind == kind; }
static inline bool is_int_attr(const Attr *attr) { return attr_is(attr, ATTR_INTEGER); }
static inline bool is_float_attr(const Attr *attr) { return attr_is(attr, ATTR_FLOAT); }
static inline bool is_number_attr(const Attr *attr) {
  return is_int_attr(attr) || is_float_attr(attr);
}
static inline bool is_string_attr(const Attr *attr) { return attr_is(attr, ATTR_STRING); }
static inline bool is_bool_attr(const Attr *attr) {
  return is_int_attr(attr) && is_bool(attr->type);
}
static inline bool is_location(const Attr *attr) {
  return attr && attr->kind >= ATTR_LOC_UNKNOWN && attr->kind <= ATTR_LOC_FUSED;
}
/* The type of the value that a constant with this attribute has, or NULL. */
const Type *attr_value_type(const Attr *attr);

/* `value` is cut to the type's width. The attribute's `value` field holds its low 64 bits,
 * zero-extended for unsigned types and sign-extended otherwise: `true` is -1. */
const Attr *attr_int(const Type *type, int64_t value);
const Attr *attr_big(const Type *type, BigInt value);
BigInt attr_big_value(const Attr *attr);
static inline const Attr *attr_bool(Context *ctx, bool value) { return attr_int(ctx->i1, value); }

const Attr *attr_float(const Type *type, Float value);
const Attr *attr_double(const Type *type, double value);
Float attr_float_value(const Attr *attr);

const Attr *attr_string(Context *ctx, Str text);
static inline const Attr *attr_name(Context *ctx, const char *text) {
  return attr_string(ctx, str(text));
}
const Attr *attr_type(const Type *type);
const Attr *attr_array(Context *ctx, Attrs items);
/* [1 : i32, 2 : i32], and its values in scratch memory. */
const Attr *attr_array_of_ints(const Type *type, Ints values);
Ints ints_of_array(const Attr *array);
/* array<i32: 1, 2>. Values must be sign-extended from the width; i1 takes 0 and 1. */
const Attr *attr_int_array(const Type *element, Ints values);

const Attr *attr_symbol_path(Context *ctx, Attrs names);
static inline const Attr *attr_symbol_ref(const Attr *name) {
  return attr_symbol_path(name->ctx, ATTRS(name));
}
static inline const Attr *symbol_ref_leaf(const Attr *ref) {
  return ref->attrs.data[ref->attrs.len - 1];
}

typedef struct NamedAttr {
  const Attr *name, *value;
} NamedAttr;
typedef VEC(NamedAttr) NamedAttrVec;

/* Sorts `entries` in place. Their names must differ. */
const Attr *attr_dictionary(Context *ctx, NamedAttr *entries, size_t count);

/* These take NULL for an empty dictionary. */
static inline size_t dict_size(const Attr *dict) { return dict ? dict->attrs.len / 2 : 0; }
static inline NamedAttr dict_entry(const Attr *dict, size_t index) {
  return (NamedAttr){dict->attrs.data[2 * index], dict->attrs.data[2 * index + 1]};
}
const Attr *dict_find(const Attr *dict, Str name);
static inline const Attr *dict_get(const Attr *dict, const char *name) {
  return dict ? dict_find(dict, str(name)) : NULL;
}
/* A NULL value removes the entry. An empty result is NULL. */
const Attr *dict_with(Context *ctx, const Attr *dict, Str name, const Attr *value);

/* Rebuilds types and attributes bottom-up, through hooks that see each part after its own parts
 * were replaced and return it or another. Either hook may be NULL. */
typedef struct Replacer {
  const Type *(*type)(const Type *type, void *data);
  const Attr *(*attr)(const Attr *attr, void *data);
  void *data;
  Map done; /* give it an arena, or map_free it */
} Replacer;
const Type *replace_in_type(Replacer *replacer, const Type *type);
const Attr *replace_in_attr(Replacer *replacer, const Attr *attr);
