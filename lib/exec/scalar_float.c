/* The floating-point lanes of scalar.h. */
#include "exec/scalar.h"

#include <math.h>

static bool binary(Lanes *lanes, Float (*function)(Float a, Float b)) {
  return give_float(lanes, function(lane_float(lanes, 0), lane_float(lanes, 1)));
}

/* Even to a signaling NaN. */
static bool prefer_number(Lanes *lanes, Float (*function)(Float a, Float b)) {
  bool first_is_nan = float_is_nan(lane_float(lanes, 0));
  if (first_is_nan == float_is_nan(lane_float(lanes, 1))) return binary(lanes, function);
  return give_int(lanes, lanes->in[first_is_nan]);
}

bool lane_fadd(Lanes *lanes) { return binary(lanes, float_add); }
bool lane_fsub(Lanes *lanes) { return binary(lanes, float_sub); }
bool lane_fmul(Lanes *lanes) { return binary(lanes, float_mul); }
bool lane_fdiv(Lanes *lanes) { return binary(lanes, float_div); }
bool lane_frem(Lanes *lanes) { return binary(lanes, float_rem); }
bool lane_fminimum(Lanes *lanes) { return binary(lanes, float_minimum); }
bool lane_fmaximum(Lanes *lanes) { return binary(lanes, float_maximum); }
bool lane_fminnum(Lanes *lanes) { return prefer_number(lanes, float_minnum); }
bool lane_fmaxnum(Lanes *lanes) { return prefer_number(lanes, float_maxnum); }
bool lane_copysign(Lanes *lanes) { return binary(lanes, float_copy_sign); }
bool lane_fneg(Lanes *lanes) { return give_float(lanes, float_neg(lane_float(lanes, 0))); }
bool lane_fabs(Lanes *lanes) { return give_float(lanes, float_abs(lane_float(lanes, 0))); }
bool lane_fma(Lanes *lanes) {
  return give_float(lanes,
                    float_fma(lane_float(lanes, 0), lane_float(lanes, 1), lane_float(lanes, 2)));
}

bool lane_fmod(Lanes *lanes) {
  Float divisor = lane_float(lanes, 1);
  Float rest = float_rem(lane_float(lanes, 0), divisor);
  if (float_is_zero(rest)) return give_float(lanes, float_copy_sign(rest, divisor));
  bool same_sign = float_is_negative(rest) == float_is_negative(divisor);
  return give_float(lanes, same_sign ? rest : float_add(rest, divisor));
}

static bool round_to_integral(Lanes *lanes, Rounding rounding) {
  return give_float(lanes, float_round_to_integral(lane_float(lanes, 0), rounding));
}

bool lane_floor(Lanes *lanes) { return round_to_integral(lanes, ROUND_DOWNWARD); }
bool lane_ceil(Lanes *lanes) { return round_to_integral(lanes, ROUND_UPWARD); }
bool lane_trunc(Lanes *lanes) { return round_to_integral(lanes, ROUND_TOWARD_ZERO); }
bool lane_round_away(Lanes *lanes) { return round_to_integral(lanes, ROUND_NEAREST_AWAY); }
bool lane_round_even(Lanes *lanes) { return round_to_integral(lanes, ROUND_NEAREST_EVEN); }

bool lane_is_nan(Lanes *lanes) { return give_bool(lanes, float_is_nan(lane_float(lanes, 0))); }
bool lane_is_inf(Lanes *lanes) { return give_bool(lanes, float_is_infinity(lane_float(lanes, 0))); }
bool lane_is_finite(Lanes *lanes) {
  return give_bool(lanes, float_is_finite(lane_float(lanes, 0)));
}
bool lane_is_normal(Lanes *lanes) {
  return give_bool(lanes, float_is_normal(lane_float(lanes, 0)));
}

enum {
  LESS = 1 << FLOAT_LESS,
  EQUAL = 1 << FLOAT_EQUAL,
  GREATER = 1 << FLOAT_GREATER,
  UNORDERED = 1 << FLOAT_UNORDERED
};

static bool order_is(Lanes *lanes, unsigned orders) {
  return give_bool(lanes, orders >> float_compare(lane_float(lanes, 0), lane_float(lanes, 1)) & 1);
}

bool lane_foeq(Lanes *lanes) { return order_is(lanes, EQUAL); }
bool lane_fone(Lanes *lanes) { return order_is(lanes, LESS | GREATER); }
bool lane_folt(Lanes *lanes) { return order_is(lanes, LESS); }
bool lane_fole(Lanes *lanes) { return order_is(lanes, LESS | EQUAL); }
bool lane_fogt(Lanes *lanes) { return order_is(lanes, GREATER); }
bool lane_foge(Lanes *lanes) { return order_is(lanes, GREATER | EQUAL); }
bool lane_ford(Lanes *lanes) { return order_is(lanes, LESS | EQUAL | GREATER); }
bool lane_fueq(Lanes *lanes) { return order_is(lanes, UNORDERED | EQUAL); }
bool lane_fune(Lanes *lanes) { return order_is(lanes, UNORDERED | LESS | GREATER); }
bool lane_fult(Lanes *lanes) { return order_is(lanes, UNORDERED | LESS); }
bool lane_fule(Lanes *lanes) { return order_is(lanes, UNORDERED | LESS | EQUAL); }
bool lane_fugt(Lanes *lanes) { return order_is(lanes, UNORDERED | GREATER); }
bool lane_fuge(Lanes *lanes) { return order_is(lanes, UNORDERED | GREATER | EQUAL); }
bool lane_funo(Lanes *lanes) { return order_is(lanes, UNORDERED); }

bool lane_fconvert(Lanes *lanes) {
  FloatFormat format = lane_result_format(lanes);
  return give_float(lanes, float_convert(lane_float(lanes, 0), format, ROUND_NEAREST_EVEN, NULL));
}

static bool from_integer(Lanes *lanes, bool is_signed) {
  FloatFormat format = lane_result_format(lanes);
  return give_float(lanes,
                    float_from_big(format, lanes->in[0], is_signed, ROUND_NEAREST_EVEN, NULL));
}

static bool to_integer(Lanes *lanes, bool is_signed) {
  return float_to_big(lanes->arena, lane_float(lanes, 0), lane_result_width(lanes), is_signed,
                      lanes->out, NULL) ||
         lane_poison(lanes, "the float does not fit the integer type");
}

bool lane_sitofp(Lanes *lanes) { return from_integer(lanes, true); }
bool lane_uitofp(Lanes *lanes) { return from_integer(lanes, false); }
bool lane_fptosi(Lanes *lanes) { return to_integer(lanes, true); }
bool lane_fptoui(Lanes *lanes) { return to_integer(lanes, false); }

static bool libm_unary(Lanes *lanes, float (*narrow)(float x), double (*wide)(double x)) {
  double x = lane_double(lanes, 0);
  return give_double(lanes, lane_result_format(lanes) == FLOAT_F32 ? narrow((float)x) : wide(x));
}

static bool libm_binary(Lanes *lanes, float (*narrow)(float x, float y),
                        double (*wide)(double x, double y)) {
  double x = lane_double(lanes, 0), y = lane_double(lanes, 1);
  bool is_narrow = lane_result_format(lanes) == FLOAT_F32;
  return give_double(lanes, is_narrow ? narrow((float)x, (float)y) : wide(x, y));
}

/* The static and the shared C library give NaNs of opposite signs here. */
static bool inverse_sine(Lanes *lanes, float (*narrow)(float x), double (*wide)(double x)) {
  return fabs(lane_double(lanes, 0)) > 1 ? give_double(lanes, NAN)
                                         : libm_unary(lanes, narrow, wide);
}

bool lane_sin(Lanes *lanes) { return libm_unary(lanes, sinf, sin); }
bool lane_cos(Lanes *lanes) { return libm_unary(lanes, cosf, cos); }
bool lane_tan(Lanes *lanes) { return libm_unary(lanes, tanf, tan); }
bool lane_asin(Lanes *lanes) { return inverse_sine(lanes, asinf, asin); }
bool lane_acos(Lanes *lanes) { return inverse_sine(lanes, acosf, acos); }
bool lane_atan(Lanes *lanes) { return libm_unary(lanes, atanf, atan); }
bool lane_sinh(Lanes *lanes) { return libm_unary(lanes, sinhf, sinh); }
bool lane_cosh(Lanes *lanes) { return libm_unary(lanes, coshf, cosh); }
bool lane_tanh(Lanes *lanes) { return libm_unary(lanes, tanhf, tanh); }
bool lane_asinh(Lanes *lanes) { return libm_unary(lanes, asinhf, asinh); }
bool lane_acosh(Lanes *lanes) { return libm_unary(lanes, acoshf, acosh); }
bool lane_atanh(Lanes *lanes) { return libm_unary(lanes, atanhf, atanh); }
bool lane_exp(Lanes *lanes) { return libm_unary(lanes, expf, exp); }
bool lane_exp2(Lanes *lanes) { return libm_unary(lanes, exp2f, exp2); }
bool lane_expm1(Lanes *lanes) { return libm_unary(lanes, expm1f, expm1); }
bool lane_log(Lanes *lanes) { return libm_unary(lanes, logf, log); }
bool lane_log2(Lanes *lanes) { return libm_unary(lanes, log2f, log2); }
bool lane_log10(Lanes *lanes) { return libm_unary(lanes, log10f, log10); }
bool lane_log1p(Lanes *lanes) { return libm_unary(lanes, log1pf, log1p); }
bool lane_sqrt(Lanes *lanes) { return libm_unary(lanes, sqrtf, sqrt); }
bool lane_cbrt(Lanes *lanes) { return libm_unary(lanes, cbrtf, cbrt); }
bool lane_erf(Lanes *lanes) { return libm_unary(lanes, erff, erf); }
bool lane_erfc(Lanes *lanes) { return libm_unary(lanes, erfcf, erfc); }
bool lane_pow(Lanes *lanes) { return libm_binary(lanes, powf, pow); }
bool lane_atan2(Lanes *lanes) { return libm_binary(lanes, atan2f, atan2); }
bool lane_rsqrt(Lanes *lanes) { return give_double(lanes, 1 / sqrt(lane_double(lanes, 0))); }

bool gives_approximation(LaneFunction *function) {
  static LaneFunction *const all[] = {lane_sin,   lane_cos,   lane_tan,   lane_asin,  lane_acos,
                                      lane_atan,  lane_sinh,  lane_cosh,  lane_tanh,  lane_asinh,
                                      lane_acosh, lane_atanh, lane_exp,   lane_exp2,  lane_expm1,
                                      lane_log,   lane_log2,  lane_log10, lane_log1p, lane_rsqrt,
                                      lane_cbrt,  lane_erf,   lane_erfc,  lane_pow,   lane_atan2};
  for (size_t i = 0; i < COUNT_OF(all); i++)
    if (function == all[i]) return true;
  return false;
}
