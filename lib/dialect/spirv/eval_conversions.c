/* Conversions from and to integers, which decorations may tell to round or to saturate. */
#include "dialect/spirv/eval.h"
#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/spirv.h"

bool spirv_saturates(const Op *op) { return dict_get(op_attrs(op), "saturated_conversion"); }

static bool give_limit(Lanes *lanes, bool is_signed, bool is_lowest) {
  uint32_t width = lane_result_width(lanes);
  BigInt lowest = (is_signed ? big_signed_min : big_zero)(lanes->arena, width);
  lanes->out[0] = is_lowest ? lowest : big_not(lanes->arena, lowest);
  return true;
}

bool spirv_lane_from_integer(Lanes *lanes) {
  bool is_signed = lanes->op->kind == SPIRV_CONVERT_S_TO_F;
  Rounding rounding = spirv_rounding_of(lanes->op, ROUND_NEAREST_EVEN);
  return give_float(
      lanes, float_from_big(lane_result_format(lanes), lanes->in[0], is_signed, rounding, NULL));
}

bool spirv_lane_to_integer(Lanes *lanes) {
  bool is_signed = lanes->op->kind == SPIRV_CONVERT_F_TO_S;
  Float whole = float_round_to_integral(lane_float(lanes, 0),
                                        spirv_rounding_of(lanes->op, ROUND_TOWARD_ZERO));
  Lanes rounded = *lanes;
  rounded.in[0] = float_to_bits(lanes->arena, whole);
  bool fits = (is_signed ? lane_fptosi : lane_fptoui)(&rounded);
  lanes->out[0] = rounded.out[0];
  if (fits || !spirv_saturates(lanes->op)) return fits || lane_poison(lanes, rounded.reason);
  return float_is_nan(whole) ? give_limit(lanes, false, true)
                             : give_limit(lanes, is_signed, float_to_double(whole) < 0);
}

bool spirv_lane_resize(Lanes *lanes) {
  bool is_signed = lanes->op->kind == SPIRV_SCONVERT;
  uint32_t needed = (is_signed ? big_signed_bits : big_unsigned_bits)(lanes->in[0]);
  if (spirv_saturates(lanes->op) && needed > lane_result_width(lanes))
    return give_limit(lanes, is_signed, is_signed && big_is_negative(lanes->in[0]));
  return (is_signed ? lane_sign_extend : lane_zero_extend)(lanes);
}

static bool eval_resize(Machine *m, Op *op) {
  return (spirv_saturates(op) ? eval_lanes : eval_bits)(m, op);
}

const Evaluator spirv_conversion_evaluators[] = {
    {SPIRV_CONVERT_S_TO_F, eval_lanes, spirv_lane_from_integer},
    {SPIRV_CONVERT_U_TO_F, eval_lanes, spirv_lane_from_integer},
    {SPIRV_CONVERT_F_TO_S, eval_lanes, spirv_lane_to_integer},
    {SPIRV_CONVERT_F_TO_U, eval_lanes, spirv_lane_to_integer},
    {SPIRV_SCONVERT, eval_resize, spirv_lane_resize},
    {SPIRV_UCONVERT, eval_resize, spirv_lane_resize},
    {0},
};
