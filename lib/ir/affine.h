/* Affine expressions, maps and integer sets. All are attributes. */
#pragma once

#include "ir/attr.h"

const Attr *affine_constant(Context *ctx, int64_t value);
const Attr *affine_dim(Context *ctx, int64_t position);
const Attr *affine_symbol(Context *ctx, int64_t position);
/* These simplify as far as MLIR does while building, which shows in the printed text. */
const Attr *affine_add(const Attr *a, const Attr *b);
const Attr *affine_sub(const Attr *a, const Attr *b);
const Attr *affine_neg(const Attr *a);
const Attr *affine_mul(const Attr *a, const Attr *b);
const Attr *affine_mod(const Attr *a, const Attr *b);
const Attr *affine_floordiv(const Attr *a, const Attr *b);
const Attr *affine_ceildiv(const Attr *a, const Attr *b);
const Attr *affine_binary(unsigned kind, const Attr *a, const Attr *b);

static inline bool is_affine_constant(const Attr *a) { return a->kind == ATTR_AFFINE_CONSTANT; }
static inline bool is_affine_dim(const Attr *a) { return a->kind == ATTR_AFFINE_DIM; }
static inline bool is_affine_zero(const Attr *a) { return is_affine_constant(a) && !a->value; }
static inline bool is_affine_binary(const Attr *a) { return a->attrs.len; }
static inline bool is_affine_input(const Attr *a) {
  return is_affine_dim(a) || a->kind == ATTR_AFFINE_SYMBOL;
}
/* mod counts too. */
static inline bool is_affine_division(const Attr *a) {
  return is_affine_binary(a) && a->kind != ATTR_AFFINE_ADD && a->kind != ATTR_AFFINE_MUL;
}
static inline const Attr *affine_lhs(const Attr *a) { return a->attrs.data[0]; }
static inline const Attr *affine_rhs(const Attr *a) { return a->attrs.data[1]; }
/* Whether it is made of symbols and constants alone. */
bool affine_is_symbolic(const Attr *expr);
bool affine_uses_dim(const Attr *expr, int64_t dim);
/* The largest number that is known to divide it; 0 for the constant 0. */
uint64_t affine_known_divisor(const Attr *expr);
uint64_t greatest_common_divisor(uint64_t a, uint64_t b);
/* Dims and symbols beyond the lists, or given as NULL, stay. */
const Attr *affine_substitute(const Attr *expr, Attrs dims, Attrs symbols);
/* These are false on overflow, division by zero, or a modulus below 1. */
bool affine_compute(unsigned kind, int64_t a, int64_t b, int64_t *value);
bool affine_evaluate(const Attr *expr, Ints dims, Ints symbols, int64_t *value);

/* ---- Maps ---- */

const Attr *affine_map(Context *ctx, int64_t dims, int64_t symbols, Attrs results);
const Attr *affine_identity(Context *ctx, int64_t rank);
/* The last `results` of `dims` dims. */
const Attr *affine_minor_identity(Context *ctx, int64_t dims, int64_t results);

static inline bool is_affine_map(const Attr *attr) { return attr_is(attr, ATTR_AFFINE_MAP); }
/* These two take sets too. */
static inline int64_t affine_dim_count(const Attr *map) { return map->ints.data[0]; }
static inline int64_t affine_symbol_count(const Attr *map) { return map->ints.data[1]; }
static inline int64_t affine_input_count(const Attr *map) {
  return affine_dim_count(map) + affine_symbol_count(map);
}
static inline int64_t affine_result_count(const Attr *map) { return (int64_t)map->attrs.len; }
static inline const Attr *affine_result(const Attr *map, size_t index) {
  return map->attrs.data[index];
}

bool affine_is_identity(const Attr *map);
bool affine_is_minor_identity(const Attr *map);
bool affine_is_permutation(const Attr *map);
/* No symbols, and the results are distinct dims or, with `allow_zeros`, 0. */
bool affine_is_projected_permutation(const Attr *map, bool allow_zeros);
bool affine_map_uses_dim(const Attr *map, int64_t dim);
/* The first result that is this dim, or -1. */
int64_t affine_position_of_dim(const Attr *map, int64_t dim);

/* outer(inner(dims)), with the symbols of `outer` first. */
const Attr *affine_compose(const Attr *outer, const Attr *inner);
/* The results for the dims and then the symbols in `inputs`, in scratch memory. */
bool affine_apply(const Attr *map, Ints inputs, Ints *results);

/* ---- Sets ---- */

/* Each constraint is `== 0` where `is_equality` has 1, else `>= 0`. They are stored in `attrs`. */
const Attr *integer_set(Context *ctx, int64_t dims, int64_t symbols, Attrs constraints,
                        Ints is_equality);
static inline bool integer_set_is_equality(const Attr *set, size_t index) {
  return set->ints.data[2 + index];
}
