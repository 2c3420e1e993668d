/* What elementwise ops compute, one lane at a time. Folders and the interpreter both call an op's
 * `scalar` hook, so they cannot disagree. */
#pragma once

#include "ir/op.h"

enum { MAX_LANE_OPERANDS = 4, MAX_LANE_RESULTS = 2 };

typedef enum Undefined {
  UNDEFINED_VALUE,    /* poison: harmless unless something depends on it */
  UNDEFINED_BEHAVIOR, /* running the op is already an error */
} Undefined;

/* A lane is the bits of a scalar: an integer, an index at `index_width`, a float's bit pattern, or
 * a complex number with its real part in the low half. Poison operands are the caller's business:
 * hooks see only defined ones.
 *
 * A hook fills `out` and returns true, or returns false through lane_poison or lane_undefined. An
 * op whose one result is a pair fills both of `out`. */
struct Lanes {
  const Op *op;
  Arena *arena; /* for lanes above 64 bits */
  uint32_t index_width;
  /* Overflow, exactness and fast-math flags make no poison, as when folding. */
  bool ignores_flags;
  BigInt in[MAX_LANE_OPERANDS], out[MAX_LANE_RESULTS];
  Undefined undefined;
  const char *reason; /* a constant, such as "division by zero" */
};

static inline bool lane_poison(Lanes *lanes, const char *reason) {
  lanes->undefined = UNDEFINED_VALUE;
  lanes->reason = reason;
  return false;
}
static inline bool lane_undefined(Lanes *lanes, const char *reason) {
  lanes->undefined = UNDEFINED_BEHAVIOR;
  lanes->reason = reason;
  return false;
}

/* The element of a vector, tensor or matrix; a scalar or complex type itself. */
static inline const Type *lane_type(const Type *type) {
  while (type->element && !is_complex(type)) type = type->element;
  return type;
}
static inline uint32_t lane_width(const Type *type, uint32_t index_width) {
  type = lane_type(type);
  return is_index(type) ? index_width : is_complex(type) ? 2 * type->element->width : type->width;
}
static inline uint32_t lane_result_width(const Lanes *lanes) {
  return lane_width(result_type(lanes->op, 0), lanes->index_width);
}
static inline FloatFormat lane_result_format(const Lanes *lanes) {
  return float_format_of(lane_type(result_type(lanes->op, 0)));
}
static inline Float lane_float(const Lanes *lanes, size_t index) {
  const Type *type = lane_type(operand_type(lanes->op, index));
  return float_from_bits(float_format_of(type), lanes->in[index]);
}
static inline double lane_double(const Lanes *lanes, size_t index) {
  return float_to_double(lane_float(lanes, index));
}

/* These set the first result, and are true. */
static inline bool give_int(Lanes *lanes, BigInt value) {
  lanes->out[0] = value;
  return true;
}
static inline bool give_bool(Lanes *lanes, bool value) {
  return give_int(lanes, (BigInt){1, .word = value});
}
static inline bool give_float(Lanes *lanes, Float value) {
  return give_int(lanes, float_to_bits(lanes->arena, value));
}
static inline bool give_double(Lanes *lanes, double value) {
  return give_float(lanes, float_from_double(lane_result_format(lanes), value));
}

/* ---- Hooks that several dialects share ---- */

typedef bool LaneFunction(Lanes *lanes);

/* The operand's bits, unchanged. */
LaneFunction lane_copy;
/* The second operand if the first is true, else the third. */
LaneFunction lane_select;

/* These wrap. The bitwise ones serve booleans too. */
LaneFunction lane_add, lane_sub, lane_mul, lane_neg, lane_abs, lane_and, lane_or, lane_xor,
    lane_not;
LaneFunction lane_smin, lane_smax, lane_umin, lane_umax;
/* A zero divisor is undefined behavior, and so is a quotient that overflows. srem has the sign of
 * the dividend and smod that of the divisor; both give 0 for the minimum by -1. */
LaneFunction lane_sdiv, lane_udiv, lane_ceil_sdiv, lane_ceil_udiv, lane_floor_sdiv, lane_srem,
    lane_smod, lane_urem;
/* The amount is unsigned and of any width. The value's width or more is poison. */
LaneFunction lane_shl, lane_lshr, lane_ashr;
/* Two results of the operands' width: low and high, or the value and a carry or borrow. */
LaneFunction lane_smul_extended, lane_umul_extended, lane_add_carry, lane_sub_borrow;
/* At the result's width. Zero has as many leading and trailing zeros as it has bits. */
LaneFunction lane_popcount, lane_leading_zeros, lane_trailing_zeros, lane_reverse_bits;
LaneFunction lane_eq, lane_ne, lane_slt, lane_sle, lane_sgt, lane_sge, lane_ult, lane_ule, lane_ugt,
    lane_uge;
/* To the result's width, be that wider or narrower. */
LaneFunction lane_sign_extend, lane_zero_extend;

/* frem has the sign of the dividend and fmod that of the divisor. */
LaneFunction lane_fadd, lane_fsub, lane_fmul, lane_fdiv, lane_frem, lane_fmod, lane_fneg, lane_fabs,
    lane_copysign, lane_fma;
/* The first two pass a NaN on; the others prefer a number. */
LaneFunction lane_fminimum, lane_fmaximum, lane_fminnum, lane_fmaxnum;
LaneFunction lane_floor, lane_ceil, lane_trunc, lane_round_away, lane_round_even;
LaneFunction lane_is_nan, lane_is_inf, lane_is_finite, lane_is_normal;
/* An `o` comparison is false if either operand is NaN, and a `u` comparison true. */
LaneFunction lane_foeq, lane_fone, lane_folt, lane_fole, lane_fogt, lane_foge, lane_ford, lane_fueq,
    lane_fune, lane_fult, lane_fule, lane_fugt, lane_fuge, lane_funo;
/* To floats, these round to nearest even. To integers they round toward zero, and NaN or a value
 * out of range is poison. */
LaneFunction lane_fconvert, lane_sitofp, lane_uitofp, lane_fptosi, lane_fptoui;

/* The host's libm: in `float` for f32, otherwise in `double`. */
LaneFunction lane_sin, lane_cos, lane_tan, lane_asin, lane_acos, lane_atan, lane_sinh, lane_cosh,
    lane_tanh, lane_asinh, lane_acosh, lane_atanh, lane_exp, lane_exp2, lane_expm1, lane_log,
    lane_log2, lane_log10, lane_log1p, lane_sqrt, lane_rsqrt, lane_cbrt, lane_erf, lane_erfc,
    lane_pow, lane_atan2;
/* Whether a right lowering may differ from it in the last bits. */
bool gives_approximation(LaneFunction *function);
