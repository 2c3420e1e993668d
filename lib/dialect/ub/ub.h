/* The ub dialect: poison values and unreachable code. */
#pragma once

#include "dialect/ids.h"
#include "rewrite/constants.h"

enum {
  UB_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_UB) - 1,
#define OP OP_KIND
#include "dialect/ub/ops.def"
#undef OP
};

static inline Value *build_poison(Rewriter *rw, const Type *type) {
  return build_constant(rw, UB_POISON, type, rw->ctx->poison);
}

extern const Dialect ub_dialect;
