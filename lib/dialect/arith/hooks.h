/* What the rows of ops.def name, and what the dialect's files share. */
#pragma once

#include "dialect/arith/arith.h"

bool arith_verify_constant(Op *op);
bool arith_verify_tensor_dims(Op *op);
bool arith_verify_cast(Op *op);
bool arith_verify_select(Op *op);

LaneFunction arith_lane_addi, arith_lane_subi, arith_lane_muli, arith_lane_shli, arith_lane_trunci,
    arith_lane_divui, arith_lane_divsi, arith_lane_shrui, arith_lane_shrsi,
    arith_lane_addui_extended, arith_lane_truncf, arith_lane_scaling_extf,
    arith_lane_scaling_truncf, arith_lane_cmpf;

FoldHook arith_fold_addi, arith_fold_subi, arith_fold_muli, arith_fold_division,
    arith_fold_remainder, arith_fold_shift, arith_fold_andi, arith_fold_ori, arith_fold_xori,
    arith_fold_int_extreme, arith_fold_addui_extended, arith_fold_mul_extended,
    arith_fold_extension, arith_fold_trunci, arith_fold_bitcast, arith_fold_cmpi, arith_fold_select;
FoldHook arith_fold_negf, arith_fold_addf, arith_fold_subf, arith_fold_mulf, arith_fold_divf,
    arith_fold_float_extreme, arith_fold_extf, arith_fold_truncf, arith_fold_cmpf;

PatternFunction arith_compare_as_integers;
extern const PatternSet arith_canonicalizers;

static inline uint32_t element_width(const Value *value) { return bits_per_lane(value->type); }
static inline FloatFormat element_format(const Value *value) {
  return float_format_of(element_or_self(value->type));
}

static inline Rounding rounding_of(const Op *op) {
  return prop(op, ARITH_ROUNDING_MODE) ? (Rounding)enum_value(prop(op, ARITH_ROUNDING_MODE))
                                       : ROUND_NEAREST_EVEN;
}

/* The operand of the extsi or extui that defines `value`, or NULL. */
static inline Value *before_extension(const Value *value) {
  Op *op = defining_op(value);
  return op_is(op, ARITH_EXTSI) || op_is(op, ARITH_EXTUI) ? operand(op, 0) : NULL;
}

/* `x` if `value` is `x` with all bits flipped, or NULL. */
static inline Value *before_inversion(const Value *value) {
  Op *op = defined_by(value, ARITH_XORI);
  return op && is_int_all_ones(constant_of(operand(op, 1))) ? operand(op, 0) : NULL;
}
