/* Changing the layout of what a pointer points to. */
#pragma once

#include "dialect/spirv/spirv.h"
#include "rewrite/rewriter.h"

/* `type` differs from the pointer's in layout alone. Access chains follow suit, and aggregates that
 * are loaded or stored whole are copied part by part. Other uses get an error. */
bool relayout_pointer(Value *pointer, const Type *type);
/* The same for each address of a global variable, once some of those have new types. */
bool relayout_addresses(Op *module);
/* `value` as a type that differs from its own in layout alone; NULL if it has too many parts. */
Value *copy_with_layout(Rewriter *rw, Value *value, const Type *type);
/* Whether every struct in it has offsets, and every array a stride. */
bool is_laid_out(const Type *type);
