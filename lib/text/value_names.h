/* The printed names of the values and blocks inside one op. */
#pragma once

#include "ir/op.h"

/* A name as uses spell it, such as %0#1. A short one stands right here. */
typedef union NameRef {
  struct {
    char text[7];
    uint8_t len; /* 0 for a long name, or for none */
  };
  struct {
    uint32_t start; /* 1 + where one of ValueNames.texts has it, after its length; 0 for none */
    bool is_workers;
  } elsewhere;
  uint64_t bits;
} NameRef;

typedef struct ValueNames {
  NameRef *values;  /* by id */
  uint32_t *blocks; /* by id: the number plus 1 */
  Buffer texts[2];  /* the long names that the owner gave, and those that this worker did */
  size_t longest;
  struct Namer *namer;
  bool is_shared;
} ValueNames;

/* The generic form has no hints, and never repeats a name. With `lazily`, the insides of isolated
 * ops are left to name_inside where their names do not depend on what is around them, so that a
 * function is named and printed while it is in the cache. So are the regions in a huge function. */
void name_values(ValueNames *names, Op *root, bool generic, bool lazily);
/* For another thread, which names the insides of other ops in the same arrays. */
void share_value_names(ValueNames *names, const ValueNames *owner);
/* For that thread, once it has printed all that it named. */
static inline void forget_own_names(ValueNames *names) { names->texts[1].len = 0; }
/* For each op with regions, just before it is printed. */
void name_inside(ValueNames *names, Op *op);
void give_name(ValueNames *names, const Value *value, Str prefix, uint32_t number);
void value_names_free(ValueNames *names);
/* Evenly spaced ops of the longest block that was named, if that is `block` and is very long. */
OpVec milestones_of(const ValueNames *names, const Block *block);

/* A value from outside has a placeholder. COPY_PADDING more bytes can be read. */
Str long_value_name(const ValueNames *names, const NameRef *name);

/* Empty for a value from outside. */
static inline Str value_name(const ValueNames *names, const Value *value) {
  const NameRef *name = &names->values[value->id];
  return name->len || !name->bits ? (Str){name->text, name->len} : long_value_name(names, name);
}

/* These need room for `longest` and COPY_PADDING bytes, and return where the name ends. */
static inline char *write_value_name(char *to, const ValueNames *names, const Value *value) {
  const NameRef *name = &names->values[value->id];
  size_t len = name->len;
  memcpy(to, name, sizeof *name);
  if (LIKELY(len)) return to + len;
  Str text = long_value_name(names, name);
  return write_padded(to, text.data, text.len);
}
char *write_block_name(char *to, const ValueNames *names, const Block *block);

static inline void put_value_name(Buffer *out, const ValueNames *names, const Value *value) {
  char *end = write_value_name(buffer_reserve(out, names->longest + COPY_PADDING), names, value);
  out->len = (size_t)(end - out->data);
}
