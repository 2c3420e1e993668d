/* The math dialect: elementary functions. */
#pragma once

#include "dialect/arith/arith.h"
#include "dialect/ids.h"

enum {
  MATH_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_MATH) - 1,
#define OP OP_KIND
#include "dialect/math/ops.def"
#undef OP
};

/* The op's `scalar` hook, but poison where its fastmath flags say so. */
bool math_lane_with_flags(Lanes *lanes);
bool math_has_limited_domain(OpKind kind);

extern const Dialect math_dialect;
