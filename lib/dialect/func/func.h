/* The func dialect: functions and calls. */
#pragma once

#include "dialect/ids.h"
#include "ir/function.h"

enum {
  FUNC_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_FUNC) - 1,
#define OP OP_KIND
#include "dialect/func/ops.def"
#undef OP
};

enum { FUNC_VISIBILITY = FUNCTION_OWN_PROPS, FUNC_NO_INLINE };

extern const Dialect func_dialect;
