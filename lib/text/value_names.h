/* The printed names of the values and blocks inside one op. */
#pragma once

#include "ir/op.h"

typedef struct NameRef {
  uint32_t start, len; /* in `text`; the length is 0 for a value from outside */
} NameRef;

/* This many bytes can be read at any name's start. */
enum { NAME_PADDING = 16 };

typedef struct ValueNames {
  Buffer text;      /* as uses spell them: %0#1 */
  NameRef *values;  /* by id */
  uint32_t *blocks; /* by id: the number plus 1 */
} ValueNames;

/* The generic form has no hints, and never repeats a name. */
void name_values(ValueNames *names, Op *root, bool generic);
void value_names_free(ValueNames *names);

static inline Str value_name(const ValueNames *names, const Value *value) {
  NameRef name = names->values[value->id];
  return (Str){names->text.data + name.start, name.len};
}
