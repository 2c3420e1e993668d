/* The index dialect: arithmetic whose width the target decides. */
#pragma once

#include "dialect/arith/arith.h"
#include "dialect/ids.h"

enum {
  INDEX_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_INDEX) - 1,
#define OP OP_KIND
#include "dialect/index/ops.def"
#undef OP
};

extern const Dialect index_dialect;
