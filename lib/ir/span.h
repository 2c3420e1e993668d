/* Borrowed lists, passed by value, and their growable counterparts. */
#pragma once

#include "ir/context.h"

typedef struct Types {
  const Type *const *data;
  size_t len;
} Types;
typedef struct Attrs {
  const Attr *const *data;
  size_t len;
} Attrs;
typedef struct Values {
  Value *const *data;
  size_t len;
} Values;
typedef struct Blocks {
  Block *const *data;
  size_t len;
} Blocks;
typedef struct Ints {
  const int64_t *data;
  size_t len;
} Ints;

typedef VEC(const Type *) TypeVec;
typedef VEC(const Attr *) AttrVec;
typedef VEC(Value *) ValueVec;
typedef VEC(Block *) BlockVec;
typedef VEC(Op *) OpVec;

/* A list of one or more items, which lives until the end of the enclosing block. */
#define SPAN_OF(Span, T, ...) ((Span){(T[]){__VA_ARGS__}, sizeof((T[]){__VA_ARGS__}) / sizeof(T)})
#define TYPES(...) SPAN_OF(Types, const Type *, __VA_ARGS__)
#define ATTRS(...) SPAN_OF(Attrs, const Attr *, __VA_ARGS__)
#define VALUES(...) SPAN_OF(Values, Value *, __VA_ARGS__)
#define BLOCKS(...) SPAN_OF(Blocks, Block *, __VA_ARGS__)
#define INTS(...) SPAN_OF(Ints, int64_t, __VA_ARGS__)

/* A view of a vector: AS(Values, vec). */
#define AS(Span, vec) ((Span){(vec).data, (vec).len})
/* The same list without its first `count` items. */
#define DROP(Span, span, count) ((Span){(span).data + (count), (span).len - (count)})

static inline bool ints_equal(Ints a, Ints b) {
  return a.len == b.len && (!a.len || memcmp(a.data, b.data, a.len * sizeof *a.data) == 0);
}

static inline bool types_equal(Types a, Types b) {
  if (a.len != b.len) return false;
  for (size_t i = 0; i < a.len; i++)
    if (a.data[i] != b.data[i]) return false;
  return true;
}
