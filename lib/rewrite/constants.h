/* Reading, making and folding constants, be they scalars, splats or dense. The tests take NULL,
 * which is what a folder has for an operand that is not a constant. */
#pragma once

#include "exec/scalar.h"
#include "ir/dense.h"
#include "rewrite/fold.h"

static inline bool is_poison(const Attr *attr) { return attr && attr == attr->ctx->poison; }

/* These match a scalar, or a dense constant whose elements are all the same. */
bool match_int(const Attr *attr, BigInt *value);
bool match_float(const Attr *attr, Float *value);
bool is_int_zero(const Attr *attr);
bool is_int_one(const Attr *attr);
bool is_int_all_ones(const Attr *attr);
/* By bits, so that 0.0 is not -0.0. */
bool is_float_exactly(const Attr *attr, double value);
/* The same for a value. Sign-extended, so `true` is -1; false if that does not fit. */
bool constant_int(const Value *value, int64_t *number);

/* A constant of a scalar or statically shaped type, with this in every lane. */
const Attr *splat_int(const Type *type, int64_t value);
const Attr *splat_double(const Type *type, double value);

/* Computes each of `op`'s results from `operands` by `lane`, with `index` 64 bits wide. False
 * unless all operands are numbers or dense, and every lane is defined. A scalar operand serves
 * every lane. An op whose one result is a pair gives two constants of its first operand's type. */
bool evaluate_lanes(Op *op, LaneFunction *lane, const Attr *const *operands, const Attr **results);
/* Folds an op whose operands are all constant; and to poison, if any operand is that. */
bool fold_lanes(Folder *folder, Op *op, LaneFunction *lane);
/* The same by the op's `scalar` hook. It can be a `fold` hook itself. */
bool fold_scalar(Folder *folder, Op *op);

/* Whether the op lies in a kernel or a shader, or under a target. */
bool is_device_code(const Op *op);
