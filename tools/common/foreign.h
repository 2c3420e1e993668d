/* spv-bisect --with: has another program, such as mlir-opt, run the passes one at a time. */
#pragma once

#include "debug/bisect.h"
#include "debug/semantics.h"

/* Writes the answer to `out`, as text or as JSON. */
Guilt bisect_foreign(Bisection *bisection, const Compilation *compilation, const char *program,
                     bool as_json, Buffer *out);
