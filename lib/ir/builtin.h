/* The builtin ops, which every layer knows. lib/dialect/builtin declares them. */
#pragma once

#include "ir/op.h"

enum { BUILTIN_MODULE = FIRST_KIND(DIALECT_BUILTIN), BUILTIN_CAST };

/* A detached, empty module. */
Op *module_create(Context *ctx, Loc loc);
