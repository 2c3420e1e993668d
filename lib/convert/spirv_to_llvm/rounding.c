/* Conversions between numbers, with their rounding modes and saturation. */
#include "convert/spirv_to_llvm/patterns.h"

#include <math.h>

static SpvFPRoundingMode rounding_of(const Op *op, SpvFPRoundingMode otherwise) {
  const Attr *mode = dict_get(op_attrs(op), "fp_rounding_mode");
  return is_enum_attr(mode, &spirv_fp_rounding_mode_enum) ? enum_value(mode) : otherwise;
}

static bool saturates(const Op *op) { return dict_get(op_attrs(op), "saturated_conversion"); }

static int64_t least_int(uint32_t width, bool is_signed) {
  return is_signed ? (int64_t)~low_bits_mask(width - 1) : 0;
}
static int64_t greatest_int(uint32_t width, bool is_signed) {
  return (int64_t)low_bits_mask(width - is_signed);
}

/* Whether a float is past the integers of this width. */
static Value *is_above_range(Rewriter *rw, Value *value, uint32_t width, bool is_signed) {
  Value *limit = llvm_float(rw, value->type, ldexp(1, (int)width - is_signed));
  return llvm_fcmp(rw, FCMP_OGE, value, limit);
}

/* NaN gives 0. A select does not pass on the poison of the side that it does not take. */
static Value *saturating_to_int(Rewriter *rw, const Type *type, Value *value, bool is_signed) {
  uint32_t width = bits_per_lane(type);
  Value *whole = build_typed(rw, is_signed ? LLVM_FPTOSI : LLVM_FPTOUI, type, value);
  Value *is_above = is_above_range(rw, value, width, is_signed);
  Value *greatest = llvm_int(rw, type, greatest_int(width, is_signed));
  whole = build(rw, LLVM_SELECT, is_above, greatest, whole);
  Value *limit = llvm_float(rw, value->type, (double)least_int(width, is_signed));
  Value *is_below = llvm_fcmp(rw, FCMP_OLE, value, limit);
  Value *least = llvm_int(rw, type, least_int(width, is_signed));
  whole = build(rw, LLVM_SELECT, is_below, least, whole);
  Value *is_nan = llvm_fcmp(rw, FCMP_UNO, value, value);
  return build(rw, LLVM_SELECT, is_nan, llvm_int(rw, type, 0), whole);
}

static bool lower_float_to_int(Rewriter *rw, Op *op, Value *const *in) {
  static const OpKind rounders[] = {[SpvFPRoundingModeRTE] = LLVM_ROUND_EVEN,
                                    [SpvFPRoundingModeRTP] = LLVM_CEIL,
                                    [SpvFPRoundingModeRTN] = LLVM_FLOOR};
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  SpvFPRoundingMode mode = rounding_of(op, SpvFPRoundingModeRTZ);
  Value *value = mode == SpvFPRoundingModeRTZ ? in[0] : build(rw, rounders[mode], in[0]);
  if (saturates(op))
    return replace(rw, op, saturating_to_int(rw, type, value, rw->pattern->to == LLVM_FPTOSI));
  return replace_undefined(rw, op, build_typed(rw, rw->pattern->to, type, value));
}

/* The nearest float is the right one, or its neighbour, whose bits are one more or one less. */
static Value *round_toward(Rewriter *rw, SpvFPRoundingMode mode, Value *nearest, Value *is_high,
                           Value *is_low) {
  const Type *ints = with_element(nearest->type, type_int(rw->ctx, bits_per_lane(nearest->type)));
  Value *bits = build_typed(rw, LLVM_BITCAST, ints, nearest);
  Value *is_negative = llvm_icmp(rw, ICMP_SLT, bits, llvm_int(rw, ints, 0));
  Value *is_wrong = mode == SpvFPRoundingModeRTP ? is_low
                    : mode == SpvFPRoundingModeRTN
                        ? is_high
                        : build(rw, LLVM_SELECT, is_negative, is_low, is_high);
  Value *if_negative = llvm_int(rw, ints, mode == SpvFPRoundingModeRTN ? 1 : -1);
  Value *if_positive = llvm_int(rw, ints, mode == SpvFPRoundingModeRTP ? 1 : -1);
  Value *step = build(rw, LLVM_SELECT, is_negative, if_negative, if_positive);
  Value *neighbour = build_typed(rw, LLVM_BITCAST, nearest->type, build(rw, LLVM_ADD, bits, step));
  return build(rw, LLVM_SELECT, is_wrong, neighbour, nearest);
}

static bool lower_int_to_float(Rewriter *rw, Op *op, Value *const *in) {
  SpvFPRoundingMode mode = rounding_of(op, SpvFPRoundingModeRTE);
  if (mode == SpvFPRoundingModeRTE) return lower_directly(rw, op, in);
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  bool is_signed = rw->pattern->to == LLVM_SITOFP;
  Value *nearest = build_typed(rw, rw->pattern->to, type, in[0]);
  Value *back = saturating_to_int(rw, in[0]->type, nearest, is_signed);
  Value *is_greater = llvm_icmp(rw, is_signed ? ICMP_SGT : ICMP_UGT, back, in[0]);
  Value *is_above = is_above_range(rw, nearest, bits_per_lane(in[0]->type), is_signed);
  Value *is_high = build(rw, LLVM_OR, is_greater, is_above);
  Value *is_less = llvm_icmp(rw, is_signed ? ICMP_SLT : ICMP_ULT, back, in[0]);
  Value *is_below = llvm_fcmp(rw, FCMP_OEQ, nearest, llvm_float(rw, type, -INFINITY));
  Value *is_low = build(rw, LLVM_OR, is_less, is_below);
  return replace(rw, op, round_toward(rw, mode, nearest, is_high, is_low));
}

bool lower_resize_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  return type && replace(rw, op, llvm_resize(rw, rw->pattern->to, type, in[0]));
}

static bool narrows(const Op *op) {
  return bits_per_lane(result_type(op, 0)) < bits_per_lane(operand_type(op, 0));
}

static bool lower_float_resize(Rewriter *rw, Op *op, Value *const *in) {
  SpvFPRoundingMode mode = rounding_of(op, SpvFPRoundingModeRTE);
  if (mode == SpvFPRoundingModeRTE || !narrows(op)) return lower_resize_to_llvm(rw, op, in);
  Value *nearest = build_typed(rw, LLVM_FPTRUNC, converted_result(rw, op), in[0]);
  Value *back = build_typed(rw, LLVM_FPEXT, in[0]->type, nearest);
  Value *is_high = llvm_fcmp(rw, FCMP_OGT, back, in[0]);
  Value *is_low = llvm_fcmp(rw, FCMP_OLT, back, in[0]);
  return replace(rw, op, round_toward(rw, mode, nearest, is_high, is_low));
}

static bool lower_int_resize(Rewriter *rw, Op *op, Value *const *in) {
  if (!saturates(op) || !narrows(op)) return lower_resize_to_llvm(rw, op, in);
  bool is_signed = rw->pattern->to == LLVM_SEXT;
  uint32_t width = bits_per_lane(result_type(op, 0));
  Value *greatest = llvm_int(rw, in[0]->type, greatest_int(width, is_signed));
  Value *value = build(rw, is_signed ? LLVM_SMIN : LLVM_UMIN, in[0], greatest);
  if (is_signed)
    value = build(rw, LLVM_SMAX, value, llvm_int(rw, value->type, least_int(width, true)));
  return lower_resize_to_llvm(rw, op, &value);
}

static const Pattern rows[] = {
    LOWERING("convert-f-to-s", SPIRV_CONVERT_F_TO_S, lower_float_to_int, .to = LLVM_FPTOSI),
    LOWERING("convert-f-to-u", SPIRV_CONVERT_F_TO_U, lower_float_to_int, .to = LLVM_FPTOUI),
    LOWERING("convert-s-to-f", SPIRV_CONVERT_S_TO_F, lower_int_to_float, .to = LLVM_SITOFP),
    LOWERING("convert-u-to-f", SPIRV_CONVERT_U_TO_F, lower_int_to_float, .to = LLVM_UITOFP),
    LOWERING("fconvert", SPIRV_FCONVERT, lower_float_resize, .to = LLVM_FPEXT),
    LOWERING("sconvert", SPIRV_SCONVERT, lower_int_resize, .to = LLVM_SEXT),
    LOWERING("uconvert", SPIRV_UCONVERT, lower_int_resize, .to = LLVM_ZEXT),
    {0},
};

const PatternSet llvm_rounding_patterns = {rows, llvm_quirks};
