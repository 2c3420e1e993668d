/* What the rows of ops.def name in other files. */
#pragma once

#include "dialect/complex/complex.h"

LaneFunction complex_lane;

bool complex_fold_sum(Folder *folder, Op *op);
bool complex_fold_by_one(Folder *folder, Op *op);
bool complex_fold_inverse(Folder *folder, Op *op);
bool complex_fold_part(Folder *folder, Op *op);
bool complex_fold_create(Folder *folder, Op *op);

extern const PatternSet complex_canonicalizers;
