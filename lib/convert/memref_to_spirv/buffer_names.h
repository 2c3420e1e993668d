/* The memory space of a memref also tells how its array is stored. So to store a buffer in another
 * way, all values that name it change their type together. */
#pragma once

#include "rewrite/rewriter.h"

/* Finds the argument or the allocation behind `memref`, and after it all its casts. Declines if
 * anything but an access uses one of them, or if their types are not free to change. */
bool find_buffer_names(Rewriter *rw, Value *memref, bool owns_kernels, ValueVec *names);
void retype_buffer(ValueVec names, const Attr *space);
