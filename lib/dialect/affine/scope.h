/* Which values may be dims and symbols. A symbol is fixed throughout an affine scope, such as a
 * function. A dim may also depend on the induction variables of affine loops. */
#pragma once

#include "ir/op.h"

/* The search for what a value depends on gives up after a while, to keep its cost constant. */
typedef enum Validity { INVALID, VALID, UNDECIDED } Validity;

/* The scope that holds `block`; NULL if there is none. */
Op *affine_scope_of(const Block *block);
Validity validity_as_symbol(Op *scope, Value *value);
Validity validity_as_dim(Op *scope, Value *value);

/* Whether it certainly varies with an affine loop, and so is a dim but not a symbol. */
static inline bool is_dim_only(Op *scope, Value *value) {
  return validity_as_symbol(scope, value) == INVALID && validity_as_dim(scope, value) == VALID;
}
