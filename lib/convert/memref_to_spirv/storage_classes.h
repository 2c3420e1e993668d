/* From memory spaces to storage classes, and the variables that stand for allocations. */
#pragma once

#include "rewrite/rewriter.h"

/* The storage class that the memref has or will get; else NO_STORAGE_CLASS. */
int storage_class_for(const Type *memref, bool for_opencl);
/* Gives each memref in `root` a #spirv.storage_class, where its memory space has a counterpart. */
void assign_storage_classes(Op *root, bool for_opencl);
/* The same, and an error at the first op that still has a memref without one. */
bool map_storage_classes(Op *root, bool for_opencl);

/* A new `__workgroup_mem__N` at the start of the symbol table around `user`. NULL, declining, if
 * there is none. The cursor stays. */
Op *workgroup_global(Rewriter *rw, Op *user, const Type *pointer);
