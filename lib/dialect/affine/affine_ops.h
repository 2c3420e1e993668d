/* The ops of the affine dialect that evaluate a map. Its loops are left out. */
#pragma once

#include "dialect/ids.h"
#include "ir/op.h"

enum {
  AFFINE_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_AFFINE) - 1,
#define OP OP_KIND
#include "dialect/affine/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  AFFINE_OP_MAP = 0,
};

/* Whether affine analysis may take the value as a dim or symbol where `user` stands. */
bool is_valid_affine_input(Op *user, Value *value);

extern const Dialect affine_dialect;
