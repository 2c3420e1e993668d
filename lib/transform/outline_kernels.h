#pragma once

#include "rewrite/rewriter.h"

/* Outlines every gpu.launch in the functions of `root`. `data_layout` may be NULL. */
bool outline_kernels(Op *root, const Attr *data_layout);
/* Copies all symbols of `table` that the kernel reaches into the kernel's module. */
void import_symbols(Rewriter *rw, Op *table, Op *kernel);
