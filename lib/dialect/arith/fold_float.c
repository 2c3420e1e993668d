/* Folders of floating-point ops. */
#include "dialect/arith/hooks.h"
#include "quirks/quirks.h"

static bool fold_identity_or_constants(Folder *folder, Op *op, bool is_identity) {
  return is_identity ? fold_to_value(folder, operand(op, 0)) : fold_scalar(folder, op);
}

bool arith_fold_negf(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), ARITH_NEGF);
  return inner ? fold_to_value(folder, operand(inner, 0)) : fold_scalar(folder, op);
}

static bool is_zero_of_sign(const Attr *attr, bool negative) {
  Float value;
  return match_float(attr, &value) && float_is_zero(value) && float_is_negative(value) == negative;
}

bool arith_fold_addf(Folder *folder, Op *op) {
  return fold_identity_or_constants(folder, op, is_zero_of_sign(folder->constants[1], true));
}
bool arith_fold_subf(Folder *folder, Op *op) {
  return fold_identity_or_constants(folder, op, is_zero_of_sign(folder->constants[1], false));
}
bool arith_fold_divf(Folder *folder, Op *op) {
  return fold_identity_or_constants(folder, op, is_float_exactly(folder->constants[1], 1));
}

bool arith_fold_mulf(Folder *folder, Op *op) {
  const uint32_t needed = FASTMATH_NNAN | FASTMATH_NSZ;
  Float factor;
  if (match_float(folder->constants[1], &factor) && float_is_zero(factor) &&
      (fastmath_flags(op) & needed) == needed)
    return fold_to_value(folder, operand(op, 1));
  return fold_identity_or_constants(folder, op, is_float_exactly(folder->constants[1], 1));
}

static bool never_wins(OpKind kind, Float value) {
  if (kind == ARITH_MAXNUMF || kind == ARITH_MINNUMF) return float_is_nan(value);
  return float_is_infinity(value) && float_is_negative(value) == (kind == ARITH_MAXIMUMF);
}

static bool extreme_unless_signaling(Lanes *lanes) {
  Float (*extreme)(Float, Float) = lanes->op->kind == ARITH_MAXNUMF ? float_maxnum : float_minnum;
  return give_float(lanes, extreme(lane_float(lanes, 0), lane_float(lanes, 1)));
}

bool arith_fold_float_extreme(Folder *folder, Op *op) {
  Float bound;
  bool is_identity = operand(op, 0) == operand(op, 1) ||
                     (match_float(folder->constants[1], &bound) && never_wins(op->kind, bound));
  if (has_quirk(folder->ctx, QUIRK_FOLD_SIGNALING_NAN) && !is_identity &&
      (op->kind == ARITH_MAXNUMF || op->kind == ARITH_MINNUMF))
    return fold_lanes(folder, op, extreme_unless_signaling);
  return fold_identity_or_constants(folder, op, is_identity);
}

static bool converts_exactly(Float value, FloatFormat format) {
  bool inexact = false;
  float_convert(value, format, ROUND_NEAREST_EVEN, &inexact);
  return !inexact && !float_is_signaling(value);
}

static bool convert_if_exact(Lanes *lanes) {
  return converts_exactly(lane_float(lanes, 0), lane_result_format(lanes)) && lane_fconvert(lanes);
}

bool arith_fold_extf(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), ARITH_TRUNCF);
  if (inner && operand_type(inner, 0) == result_type(op, 0) &&
      fastmath_flags(op) & fastmath_flags(inner) & FASTMATH_CONTRACT)
    return fold_to_value(folder, operand(inner, 0));
  return fold_lanes(folder, op, convert_if_exact);
}

static bool format_holds(FloatFormat outer, FloatFormat inner) {
  Float smallest = {inner, .low = 1};
  return float_precision(inner) <= float_precision(outer) &&
         converts_exactly(float_largest(inner, false), outer) && converts_exactly(smallest, outer);
}

bool arith_fold_truncf(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), ARITH_EXTF);
  Value *source = inner ? operand(inner, 0) : NULL;
  if (source && format_holds(element_format(operand(op, 0)), element_format(source))) {
    if (source->type == result_type(op, 0)) return fold_to_value(folder, source);
    if (element_width(source) > element_width(result(op, 0))) {
      set_operand(folder->rw, op, 0, source);
      return true;
    }
  }
  return fold_lanes(folder, op, convert_if_exact);
}

/* A NaN decides the comparison whatever the other operand is. */
bool arith_fold_cmpf(Folder *folder, Op *op) {
  const Attr *operands[2] = {folder->constants[0], folder->constants[1]}, *answer;
  for (size_t i = 0; i < 2; i++)
    if (is_float_attr(operands[i]) && float_is_nan(attr_float_value(operands[i])))
      operands[1 - i] = operands[i];
  return is_float_attr(operands[0]) && evaluate_lanes(op, arith_lane_cmpf, operands, &answer) &&
         fold_to_attr(folder, answer);
}
