#pragma once

#include "convert/spirv/lowering.h"

/* Builds the spirv.func for a function of any dialect, and moves the body there. Attributes are
 * left to the caller. NULL, declining, if a type does not convert. */
Op *lower_function(Rewriter *rw, Op *function);
/* Copies the attributes and properties but for the name, the type and `skipped`, a list. */
void copy_function_attrs(Op *from, Op *to, const char *skipped);
/* A physical pointer must say whether it aliases, and a memref may. */
void decorate_physical_arguments(Op *function);
/* For any op that returns its operands from a function. */
bool lower_return(Rewriter *rw, Op *op, Value *const *in);
