/* The normal form of affine expressions: a sum of multiples of dims, symbols and other terms. */
#pragma once

#include "ir/affine.h"

/* A map or set like `old`, with other inputs and expressions. A set keeps their number. */
const Attr *affine_with_exprs(const Attr *old, int64_t dims, int64_t symbols, Attrs exprs);
/* affine_substitute on each expression of a map or set. */
const Attr *affine_substitute_all(const Attr *old, Attrs dims, Attrs symbols, int64_t dim_count,
                                  int64_t symbol_count);

/* Collects like terms, in each expression of a map or set. */
const Attr *affine_simplify(const Attr *map);

/* The factor of each dim, then of each symbol, then the constant term, in scratch memory. False if
 * result `index` is more than such a sum. */
bool affine_coefficients(const Attr *map, size_t index, Ints *coefficients);
/* The sum that those stand for. */
const Attr *affine_from_coefficients(const Attr *map, Ints coefficients);
