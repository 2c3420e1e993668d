/* The pattern functions of this folder. The index and math conversions share some of them. */
#pragma once

#include "convert/spirv/lowering.h"
#include "convert/spirv/narrow.h"
#include "dialect/arith/arith.h"

/* The `param` of a row for integers: how the op reads the bits above an emulated type's width. */
typedef enum OperandReading { IGNORES_HIGH_BITS, READS_SIGNED, READS_UNSIGNED } OperandReading;
static inline bool reads_signed(const Rewriter *rw) {
  return ROW_ARGUMENT(rw->pattern, OperandReading) == READS_SIGNED;
}

/* The converted type of the first result. NULL, with a reason, unless it is a scalar or vector. */
const Type *computed_type(Rewriter *rw, const Op *op);
/* The same for a float op, whose operands are then read as numbers into `numbers`. */
const Type *read_floats(Rewriter *rw, const Op *op, Value *const *in, Value **numbers);
/* Replaces `op` by an integer that was computed from what read_int gave. */
bool replace_with_int(Rewriter *rw, Op *op, Value *value);
/* Replaces `op` by a number, which is rounded if that `may_be_inexact` in an emulated type. */
bool replace_with_float(Rewriter *rw, Op *op, Value *number, bool may_be_inexact);

/* These build the row's `to`, or its OpenCL counterpart. */
PatternFunction lower_int_op, lower_shift, lower_extended_product;
PatternFunction lower_exact_float_op, lower_rounded_float_op;

PatternFunction lower_bool_op, lower_signed_remainder, lower_ceil_udiv, lower_ceil_sdiv,
    lower_floor_sdiv, lower_add_with_carry, lower_int_comparison, lower_float_comparison,
    lower_select, lower_extreme, lower_float_remainder, lower_keeping_fastmath;
PatternFunction lower_int_cast, lower_int_truncation, lower_int_to_float, lower_float_to_int,
    lower_float_cast, lower_scaling_cast, lower_bitcast, lower_constant;

/* An FConvert that carries its rounding mode, which is not ROUND_NEAREST_AWAY. */
Value *convert_with_rounding(Rewriter *rw, Value *value, const Type *type, Rounding rounding);

extern const QuirkPattern arith_to_spirv_quirks[];
