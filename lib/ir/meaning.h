/* An op of a user's own, which functions give a meaning: one for each choice of its types. Its kind
 * stays OP_UNREGISTERED, but it needs no flag, and has only the effects of those functions. */
#pragma once

#include "ir/op.h"

bool has_meaning(const Op *op);
bool is_name_with_meaning(const Context *ctx, Str name);
/* The function that fits the op's types, whatever their memory spaces; or NULL. No meaning leads
 * back to its own op. */
Op *op_meaning(const Op *op);
/* For an op that has_meaning. */
bool verify_against_meaning(Op *op);

/* For the op that `function` is named after. It has verified, and outlasts all ops of that name.
 * False, with an error, if the op has a meaning for these types already. */
bool add_meaning(Op *function);

/* A memref without its memory space; any other type itself. */
static inline const Type *without_memory_space(const Type *type) {
  return is_memref(type) && memref_space(type) ? with_memory_space(type, NULL) : type;
}
