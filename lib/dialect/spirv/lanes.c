/* What the lane-wise ops compute, where that differs from the shared hooks of exec/scalar.h. A lane
 * is undefined wherever SPIR-V, its extended instruction sets or Vulkan leave it so. */
#include <math.h>

#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/target.h"

static bool give_number(Lanes *lanes, int64_t value) {
  return give_int(lanes, big_from_signed(lanes->arena, lane_result_width(lanes), value));
}

bool spirv_runs_on_vulkan(const Op *op) {
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  if (module) return enum_value(prop(module, MODULE_MEMORY_MODEL)) != SpvMemoryModelOpenCL;
  return !has_capability(target_of(parent_op(op)), SpvCapabilityKernel);
}

static bool signed_remainder(Lanes *lanes, LaneFunction *remainder) {
  if (big_sdiv_overflows(lanes->in[0], lanes->in[1]))
    return lane_undefined(lanes, "remainder of the minimum value by -1");
  if (!remainder(lanes)) return false;
  bool negative = big_is_negative(lanes->in[0]) || big_is_negative(lanes->in[1]);
  /* A folder may give an undefined result any value, so it takes the expected one. */
  if (negative && !lanes->ignores_flags && spirv_runs_on_vulkan(lanes->op))
    return lane_poison(lanes, "remainder with a negative operand, which Vulkan leaves undefined");
  return true;
}
bool spirv_lane_srem(Lanes *lanes) { return signed_remainder(lanes, lane_srem); }
bool spirv_lane_smod(Lanes *lanes) { return signed_remainder(lanes, lane_smod); }

/* By computing again in twice the width. */
static bool wraps(const Lanes *lanes, bool is_signed) {
  BigInt (*extend)(Arena *, BigInt, uint32_t) = is_signed ? big_sign_extend : big_zero_extend;
  uint32_t width = 2 * lanes->in[0].width;
  Lanes wide = *lanes;
  for (uint32_t i = 0; i < lanes->op->noperands; i++)
    wide.in[i] = extend(lanes->arena, lanes->in[i], MAX(width, lanes->in[i].width));
  return !op_spec(lanes->op)->info->scalar(&wide) ||
         big_compare_unsigned(wide.out[0], extend(lanes->arena, lanes->out[0], width));
}

bool spirv_lane_with_wrap_flags(Lanes *lanes) {
  const Attr *attrs = op_attrs(lanes->op);
  if (!op_spec(lanes->op)->info->scalar(lanes)) return false;
  if (attrs && dict_get(attrs, "no_signed_wrap") && wraps(lanes, true))
    return lane_poison(lanes, "signed overflow in an op marked no_signed_wrap");
  if (attrs && dict_get(attrs, "no_unsigned_wrap") && wraps(lanes, false))
    return lane_poison(lanes, "unsigned overflow in an op marked no_unsigned_wrap");
  return true;
}

static bool has_divisor(Lanes *lanes) {
  return !float_is_zero(lane_float(lanes, 1)) || lane_poison(lanes, "remainder by zero");
}
bool spirv_lane_frem(Lanes *lanes) { return has_divisor(lanes) && lane_frem(lanes); }
bool spirv_lane_fmod(Lanes *lanes) { return has_divisor(lanes) && lane_fmod(lanes); }

/* ---- Bit fields, whose offset and count are the last two operands ---- */

typedef struct BitRange {
  uint32_t offset, count;
} BitRange;

static bool read_field(Lanes *lanes, BitRange *field) {
  uint32_t width = lanes->in[0].width, last = lanes->op->noperands - 1;
  field->offset = (uint32_t)big_limited(lanes->in[last - 1], width + 1);
  field->count = (uint32_t)big_limited(lanes->in[last], width + 1);
  return field->offset + field->count <= width || lane_poison(lanes, "bit field beyond the width");
}

static bool extract_field(Lanes *lanes, BigInt (*extend)(Arena *arena, BigInt a, uint32_t width)) {
  BitRange field;
  if (!read_field(lanes, &field)) return false;
  BigInt shifted = big_lshr(lanes->arena, lanes->in[0], field.offset);
  BigInt bits = big_truncate(lanes->arena, shifted, field.count);
  return give_int(lanes, extend(lanes->arena, bits, shifted.width));
}
bool spirv_lane_extract_signed_field(Lanes *lanes) { return extract_field(lanes, big_sign_extend); }
bool spirv_lane_extract_unsigned_field(Lanes *lanes) {
  return extract_field(lanes, big_zero_extend);
}

bool spirv_lane_insert_field(Lanes *lanes) {
  BitRange field;
  if (!read_field(lanes, &field)) return false;
  if (!field.count) return lane_copy(lanes);
  uint64_t mask = low_bits_mask(field.count) << field.offset;
  uint64_t bits = (lanes->in[0].word & ~mask) | (lanes->in[1].word << field.offset & mask);
  return give_number(lanes, (int64_t)bits);
}

/* ---- Narrow floats that are kept in other types ---- */

bool spirv_lane_to_bf16_bits(Lanes *lanes) {
  return give_float(lanes,
                    float_convert(lane_float(lanes, 0), FLOAT_BF16, ROUND_NEAREST_EVEN, NULL));
}

static bool give_as_f32(Lanes *lanes, Float value) {
  return give_float(lanes, float_convert(value, FLOAT_F32, ROUND_NEAREST_EVEN, NULL));
}
bool spirv_lane_from_bf16_bits(Lanes *lanes) {
  return give_as_f32(lanes, float_from_bits(FLOAT_BF16, lanes->in[0]));
}
bool spirv_lane_round_to_tf32(Lanes *lanes) {
  return give_as_f32(lanes,
                     float_convert(lane_float(lanes, 0), FLOAT_TF32, ROUND_NEAREST_EVEN, NULL));
}

bool spirv_lane_quantize(Lanes *lanes) {
  Float half = float_convert(lane_float(lanes, 0), FLOAT_F16, ROUND_NEAREST_EVEN, NULL);
  if (float_is_subnormal(half)) half = float_zero(FLOAT_F16, float_is_negative(half));
  return give_double(lanes, float_to_double(half));
}

/* ---- GLSL.std.450 ---- */

static bool unless(Lanes *lanes, bool undefined, const char *reason, LaneFunction *function) {
  return undefined ? lane_poison(lanes, reason) : function(lanes);
}
#define PARTIAL_FUNCTION(name, function, undefined, reason)                                        \
  bool name(Lanes *lanes) {                                                                        \
    double x = lane_double(lanes, 0);                                                              \
    return unless(lanes, undefined, reason, function);                                             \
  }
PARTIAL_FUNCTION(spirv_lane_gl_round, lane_round_even, fabs(x - trunc(x)) == 0.5,
                 "rounding a half, which may go either way")
PARTIAL_FUNCTION(spirv_lane_gl_sqrt, lane_sqrt, x < 0, "square root of a negative number")
PARTIAL_FUNCTION(spirv_lane_gl_inverse_sqrt, lane_rsqrt, x <= 0, "inverse square root of 0 or less")
PARTIAL_FUNCTION(spirv_lane_gl_asin, lane_asin, fabs(x) > 1, "arc sine beyond 1")
PARTIAL_FUNCTION(spirv_lane_gl_acos, lane_acos, fabs(x) > 1, "arc cosine beyond 1")
PARTIAL_FUNCTION(spirv_lane_gl_acosh, lane_acosh, x < 1, "hyperbolic arc cosine below 1")
PARTIAL_FUNCTION(spirv_lane_gl_atanh, lane_atanh, fabs(x) >= 1,
                 "hyperbolic arc tangent of 1 or beyond")
PARTIAL_FUNCTION(spirv_lane_gl_log, lane_log, x <= 0, "logarithm of 0 or less")
PARTIAL_FUNCTION(spirv_lane_gl_log2, lane_log2, x <= 0, "logarithm of 0 or less")

bool spirv_lane_gl_pow(Lanes *lanes) {
  double base = lane_double(lanes, 0);
  if (base < 0) return lane_poison(lanes, "power of a negative base");
  return unless(lanes, base == 0 && lane_double(lanes, 1) <= 0, "0 to the power of 0 or less",
                lane_pow);
}

bool spirv_lane_gl_fract(Lanes *lanes) {
  Float x = lane_float(lanes, 0);
  return give_float(lanes, float_sub(x, float_round_to_integral(x, ROUND_DOWNWARD)));
}

bool spirv_lane_gl_fsign(Lanes *lanes) {
  double x = lane_double(lanes, 0);
  if (isnan(x)) return lane_poison(lanes, "sign of NaN");
  return give_double(lanes, (x > 0) - (x < 0));
}

static bool has_no_nan(Lanes *lanes) {
  for (uint32_t i = 0; i < lanes->op->noperands; i++)
    if (float_is_nan(lane_float(lanes, i))) return lane_poison(lanes, "minimum or maximum of NaN");
  return true;
}
bool spirv_lane_gl_fmin(Lanes *lanes) { return has_no_nan(lanes) && lane_fminimum(lanes); }
bool spirv_lane_gl_fmax(Lanes *lanes) { return has_no_nan(lanes) && lane_fmaximum(lanes); }

static bool crossed_bounds(Lanes *lanes) {
  return lane_poison(lanes, "clamp whose minimum is above its maximum");
}

bool spirv_lane_gl_nclamp(Lanes *lanes) {
  Float low = lane_float(lanes, 1), high = lane_float(lanes, 2);
  if (float_compare(low, high) == FLOAT_GREATER) return crossed_bounds(lanes);
  Lanes raised = *lanes;
  lane_fmaxnum(&raised);
  Lanes lowered = {lanes->op, lanes->arena, .in = {raised.out[0], lanes->in[2]}};
  return lane_fminnum(&lowered) && give_int(lanes, lowered.out[0]);
}
bool spirv_lane_gl_fclamp(Lanes *lanes) { return has_no_nan(lanes) && spirv_lane_gl_nclamp(lanes); }

static bool scale(Lanes *lanes, double factor) {
  Float x = lane_float(lanes, 0);
  return give_float(lanes, float_mul(x, float_from_double(x.format, factor)));
}
bool spirv_lane_gl_radians(Lanes *lanes) { return scale(lanes, M_PI / 180); }
bool spirv_lane_gl_degrees(Lanes *lanes) { return scale(lanes, 180 / M_PI); }

bool spirv_lane_gl_step(Lanes *lanes) {
  return give_double(lanes, lane_double(lanes, 1) < lane_double(lanes, 0) ? 0 : 1);
}

bool spirv_lane_gl_smooth_step(Lanes *lanes) {
  double low = lane_double(lanes, 0), high = lane_double(lanes, 1);
  if (low >= high) return lane_poison(lanes, "smooth step whose edges are not in order");
  double t = fmin(fmax((lane_double(lanes, 2) - low) / (high - low), 0), 1);
  return give_double(lanes, t * t * (3 - 2 * t));
}

bool spirv_lane_gl_sclamp(Lanes *lanes) {
  if (big_compare_signed(lanes->in[1], lanes->in[2]) > 0) return crossed_bounds(lanes);
  return give_int(lanes, big_smin(big_smax(lanes->in[0], lanes->in[1]), lanes->in[2]));
}

bool spirv_lane_gl_uclamp(Lanes *lanes) {
  if (big_compare_unsigned(lanes->in[1], lanes->in[2]) > 0) return crossed_bounds(lanes);
  return give_int(lanes, big_umin(big_umax(lanes->in[0], lanes->in[1]), lanes->in[2]));
}

bool spirv_lane_gl_fmix(Lanes *lanes) {
  Float weight = lane_float(lanes, 2);
  Float rest = float_sub(float_from_double(weight.format, 1), weight);
  return give_float(lanes, float_add(float_mul(lane_float(lanes, 0), rest),
                                     float_mul(lane_float(lanes, 1), weight)));
}

bool spirv_lane_gl_frexp(Lanes *lanes) {
  Float x = lane_float(lanes, 0);
  if (!float_is_finite(x)) return lane_poison(lanes, "exponent of an infinity or NaN");
  int exponent;
  double significand = frexp(float_to_double(x), &exponent);
  lanes->out[1] = big_from_signed(lanes->arena, 32, exponent);
  return give_float(lanes, float_from_double(x.format, significand));
}

bool spirv_lane_gl_ldexp(Lanes *lanes) {
  enum { BEYOND_EVERY_FORMAT = 4096 };
  Float x = lane_float(lanes, 0);
  int64_t exponent = MAX(big_to_signed(lanes->in[1]), -BEYOND_EVERY_FORMAT);
  if (exponent > (x.format == FLOAT_F64 ? 1024 : 128))
    return lane_poison(lanes, "exponent too large");
  Float product = float_from_double(x.format, ldexp(float_to_double(x), (int)exponent));
  if (float_is_finite(x) && !float_is_finite(product))
    return lane_poison(lanes, "scaled value too large");
  return give_float(lanes, product);
}

bool spirv_lane_gl_ssign(Lanes *lanes) {
  int64_t x = big_to_signed(lanes->in[0]);
  return give_number(lanes, (x > 0) - (x < 0));
}

bool spirv_lane_gl_find_lsb(Lanes *lanes) {
  return big_is_zero(lanes->in[0]) ? give_number(lanes, -1) : lane_trailing_zeros(lanes);
}

static bool give_highest_bit(Lanes *lanes, BigInt bits) {
  return give_number(lanes, (int64_t)bits.width - 1 - big_leading_zeros(bits));
}
bool spirv_lane_gl_find_unsigned_msb(Lanes *lanes) { return give_highest_bit(lanes, lanes->in[0]); }
bool spirv_lane_gl_find_signed_msb(Lanes *lanes) {
  BigInt x = lanes->in[0];
  return give_highest_bit(lanes, big_is_negative(x) ? big_not(lanes->arena, x) : x);
}

/* ---- OpenCL.std ---- */

bool spirv_lane_cl_mix(Lanes *lanes) {
  double weight = lane_double(lanes, 2);
  if (weight < 0 || weight > 1) return lane_poison(lanes, "mix with a weight outside 0 to 1");
  Float from = lane_float(lanes, 0);
  Float span = float_sub(lane_float(lanes, 1), from);
  return give_float(lanes, float_add(from, float_mul(span, lane_float(lanes, 2))));
}

Rounding spirv_rounding_of(const Op *op, Rounding otherwise) {
  static const Rounding roundings[] = {[SpvFPRoundingModeRTE] = ROUND_NEAREST_EVEN,
                                       [SpvFPRoundingModeRTZ] = ROUND_TOWARD_ZERO,
                                       [SpvFPRoundingModeRTP] = ROUND_UPWARD,
                                       [SpvFPRoundingModeRTN] = ROUND_DOWNWARD};
  const Attr *mode = dict_get(op_attrs(op), "fp_rounding_mode");
  return is_enum_attr(mode, &spirv_fp_rounding_mode_enum) ? roundings[enum_value(mode)] : otherwise;
}

bool spirv_lane_fconvert(Lanes *lanes) {
  return give_float(lanes, float_convert(lane_float(lanes, 0), lane_result_format(lanes),
                                         spirv_rounding_of(lanes->op, ROUND_NEAREST_EVEN), NULL));
}
