/* Merging the maps that compute a map's inputs into it, and building such maps. */
#pragma once

#include "dialect/affine/affine_ops.h"
#include "rewrite/rewriter.h"

/* For a map or set that is used in `block`: each input is used, is given once, is not a constant,
 * and is a symbol if it can be one. */
ValueMap tidy_inputs(const Block *block, ValueMap map);
/* Only turns the symbols that vary with an affine loop into dims. */
ValueMap demote_symbols(const Block *block, ValueMap map);
/* Puts in the expression of each input that an affine.apply gives. Then tidies the inputs, and
 * collects like terms; in a set, only if something was put in. */
ValueMap compose_inputs(const Block *block, ValueMap map);

/* False if the map multiplies two dims or divides by one, which no text can say. Turning symbols
 * into dims may lead there. */
bool stays_affine(const Attr *map);

bool same_value_map(ValueMap a, ValueMap b);

/* `kind` is AFFINE_APPLY, AFFINE_MIN or AFFINE_MAX. */
Value *build_affine(Rewriter *rw, OpKind kind, ValueMap map);
/* The value of `expr` for these dims and symbols, composed and folded. It has no mod or ceildiv. */
Mixed build_composed(Rewriter *rw, const Attr *expr, MixedList dims, MixedList symbols);
#define MIXED(...)                                                                                 \
  ((MixedList){(Mixed[]){__VA_ARGS__}, sizeof((Mixed[]){__VA_ARGS__}) / sizeof(Mixed)})

Value *build_linearize(Rewriter *rw, Values indices, MixedList basis, bool is_disjoint);
Values build_delinearize(Rewriter *rw, Value *index, MixedList basis, bool has_outer_bound);
