/* What the rows of ops.def name in other files. */
#pragma once

#include "dialect/index/index.h"

bool index_fold_binary(Folder *folder, Op *op);
bool index_fold_cast(Folder *folder, Op *op);
bool index_fold_cmp(Folder *folder, Op *op);

extern const PatternSet index_canonicalizers;
