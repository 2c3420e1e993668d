/* A DialectId for each row of dialects.def. */
#pragma once

#include "ir/context.h"

enum {
  DIALECT_BEFORE_FIRST = DIALECT_BUILTIN,
#define DIALECT(id, definition) id,
#include "dialect/dialects.def"
#undef DIALECT
  DIALECT_END
};
_Static_assert((int)DIALECT_END <= (int)MAX_DIALECTS, "raise MAX_DIALECTS");
