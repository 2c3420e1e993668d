/* The complex dialect: arithmetic on complex numbers. */
#pragma once

#include "dialect/arith/arith.h"
#include "dialect/ids.h"

enum {
  COMPLEX_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_COMPLEX) - 1,
#define OP OP_KIND
#include "dialect/complex/ops.def"
#undef OP
};

extern const Dialect complex_dialect;
