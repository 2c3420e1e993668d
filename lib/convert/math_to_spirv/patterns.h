/* What the files of this folder share. */
#pragma once

#include "convert/arith_to_spirv/patterns.h"
#include "dialect/math/math.h"

PatternFunction lower_leading_zeros, lower_trailing_zeros, lower_popcount, lower_integer_power;

PatternFunction lower_exact_formula, lower_elementary, lower_test;

/* By masks, in an integer type of `width` bits. */
Value *copy_sign_bit(Rewriter *rw, Value *magnitude, Value *sign, uint32_t width);
Value *leading_zeros_of_i32(Rewriter *rw, Value *value);

extern const QuirkPattern math_to_spirv_quirks[];
