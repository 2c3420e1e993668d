/* Affine maps and index ops as arith ops. */
#pragma once

#include "dialect/affine/affine_ops.h"
#include "rewrite/rewriter.h"

/* Declines a map or set that divides by a constant below 1. */
bool can_expand(Rewriter *rw, const Attr *map);
Value *expand_result(Rewriter *rw, ValueMap map, size_t index);
Values expand_map(Rewriter *rw, ValueMap map);
/* Those results, combined by ARITH_MINSI or ARITH_MAXSI. */
Value *expand_extremum(Rewriter *rw, OpKind combine, ValueMap map, Range results);

PatternFunction lower_affine_map, lower_delinearize, lower_linearize;
