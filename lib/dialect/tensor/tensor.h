/* The part of the tensor dialect that builds, reads and casts whole tensors. */
#pragma once

#include "dialect/ids.h"
#include "ir/op.h"

enum {
  TENSOR_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_TENSOR) - 1,
#define OP OP_KIND
#include "dialect/tensor/ops.def"
#undef OP
};

/* The tensor that `value` is a cast of, if that cast only forgets sizes; else NULL. */
Value *tensor_before_forgetting(const Value *value);

extern const Dialect tensor_dialect;
