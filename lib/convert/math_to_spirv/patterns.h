/* What the files of this folder share. */
#pragma once

#include "convert/arith_to_spirv/patterns.h"
#include "dialect/math/math.h"

PatternFunction lower_leading_zeros, lower_trailing_zeros, lower_popcount, lower_integer_power;

PatternFunction lower_exact_formula, lower_elementary, lower_root, lower_fma, lower_test;

/* `value` is what an instruction gave for the op's operand `x`. The op's flags nnan, ninf and afn
 * drop the guards. */
Value *guard_domain(Rewriter *rw, const Op *op, Value *x, Value *value);
/* `value`, or `x` where that is NaN. Drivers may give a number for Pow and Atan of a NaN. */
Value *keeping_nan(Rewriter *rw, Value *x, Value *value);
/* The math op `kind` of an f32, by a GLSL instruction where that is good, and else by a formula. */
Value *over_whole_range(Rewriter *rw, OpKind kind, OpKind instruction, Value *x);
Value *angle_of(Rewriter *rw, Value *y, Value *x);

/* By masks, in an integer type of `width` bits. */
Value *copy_sign_bit(Rewriter *rw, Value *magnitude, Value *sign, uint32_t width);
Value *leading_zeros_of_i32(Rewriter *rw, Value *value);

extern const QuirkPattern math_to_spirv_quirks[];
