/* The verifier, and checks that several dialects' hooks share. */
#pragma once

#include "ir/diagnostic.h"
#include "ir/meaning.h"

/* Checks `op` and all inside it. Each isolated op reports its first error. */
bool verify(Op *op);

/* mlir-opt has a dialect `test` that takes any op, and people's tests rely on it. */
static inline bool allows_unknown_op(const Context *ctx, Str name) {
  return ctx->allow_unregistered || str_starts_with(name, "test.") ||
         is_name_with_meaning(ctx, name);
}

/* Everything that the op's declaration states, then its `verify` hook. */
bool verify_declared(Op *op);
/* The parts that wait for the op's regions, then its `verify_regions` hook. */
bool verify_declared_regions(Op *op);

/* For ops with one operand and one result: "operand type A and result type B are cast
 * incompatible" unless `compatible`. */
bool verify_cast(Op *op, bool compatible);
