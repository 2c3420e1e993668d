/* The printed names of the values and blocks inside one op. */
#pragma once

#include "ir/op.h"

/* A name as uses spell it, such as %0#1. A short one stands right here. */
typedef union NameRef {
  struct {
    char text[7];
    uint8_t len; /* 0 for a long name, or for none */
  };
  uint32_t start; /* 1 + where ValueNames.text has a long name, which ends in NUL; 0 for none */
} NameRef;

typedef struct ValueNames {
  NameRef *values;  /* by id */
  uint32_t *blocks; /* by id: the number plus 1 */
  Buffer text;
  struct Namer *namer;
  bool is_shared;
} ValueNames;

/* The generic form has no hints, and never repeats a name. With `lazily`, the insides of isolated
 * ops are left to name_inside where their names do not depend on what is around them, so that a
 * function is named and printed while it is in the cache. */
void name_values(ValueNames *names, Op *root, bool generic, bool lazily);
/* For another thread, which names other isolated ops in the same arrays. */
void share_value_names(ValueNames *names, const ValueNames *owner);
/* Does nothing if the insides have names. */
void name_inside(ValueNames *names, Op *isolated);
void give_name(ValueNames *names, const Value *value, Str prefix, uint32_t number);
void value_names_free(ValueNames *names);

/* Empty for a value from outside. */
static inline Str value_name(const ValueNames *names, const Value *value) {
  const NameRef *name = &names->values[value->id];
  return name->len || !name->start ? (Str){name->text, name->len}
                                   : str(names->text.data + name->start - 1);
}

static inline void put_value_name(Buffer *out, const ValueNames *names, const Value *value) {
  const NameRef *name = &names->values[value->id];
  if (LIKELY(name->len)) {
    memcpy(buffer_reserve(out, sizeof *name), name, sizeof *name);
    out->len += name->len;
  } else {
    put_str(out, name->start ? value_name(names, value) : str("<<UNKNOWN SSA VALUE>>"));
  }
}
