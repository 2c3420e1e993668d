#include "convert/spirv/formula.h"

#include "dialect/arith/arith.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"

OpKind kind_for_target(const Rewriter *rw, OpKind kind) {
  static const OpKind opencl_counterparts[KINDS_PER_DIALECT] = {
#define PAIR(gl, cl) [SPIRV_GL_##gl % KINDS_PER_DIALECT] = SPIRV_CL_##cl
#define SAME(name) PAIR(name, name)
      SAME(FLOOR),
      SAME(CEIL),
      SAME(FABS),
      SAME(SQRT),
      SAME(SIN),
      SAME(COS),
      SAME(TAN),
      SAME(ASIN),
      SAME(ACOS),
      SAME(ATAN),
      SAME(SINH),
      SAME(COSH),
      SAME(TANH),
      SAME(ASINH),
      SAME(ACOSH),
      SAME(ATANH),
      SAME(EXP),
      SAME(LOG),
      SAME(POW),
      SAME(FMIN),
      SAME(FMAX),
      SAME(FMA),
      PAIR(ROUND_EVEN, RINT),
      PAIR(INVERSE_SQRT, RSQRT),
      PAIR(SABS, S_ABS),
      PAIR(SMIN, S_MIN),
      PAIR(SMAX, S_MAX),
      PAIR(UMIN, U_MIN),
      PAIR(UMAX, U_MAX),
#undef SAME
#undef PAIR
  };
  OpKind counterpart = opencl_counterparts[kind % KINDS_PER_DIALECT];
  return counterpart && targets_kernel(rw) ? counterpart : kind;
}

Value *with_int(Rewriter *rw, OpKind kind, Value *value, int64_t constant) {
  return build(rw, kind, value, spirv_int(rw, value->type, constant));
}

Value *with_float(Rewriter *rw, OpKind kind, Value *value, double constant) {
  return build(rw, kind, value, spirv_float(rw, value->type, constant));
}

Value *from_float(Rewriter *rw, OpKind kind, double constant, Value *value) {
  return build(rw, kind, spirv_float(rw, value->type, constant), value);
}

Value *spirv_select(Rewriter *rw, Value *condition, Value *if_true, Value *if_false) {
  return build_typed(rw, SPIRV_SELECT, if_true->type, condition, if_true, if_false);
}

Value *int_where(Rewriter *rw, Value *condition, int64_t constant, Value *value) {
  return spirv_select(rw, condition, spirv_int(rw, value->type, constant), value);
}

Value *float_where(Rewriter *rw, Value *condition, double constant, Value *value) {
  return spirv_select(rw, condition, spirv_float(rw, value->type, constant), value);
}

Value *negate_where(Rewriter *rw, Value *condition, Value *value) {
  return spirv_select(rw, condition, build(rw, SPIRV_FNEGATE, value), value);
}

Value *spirv_spread(Rewriter *rw, const Type *type, Value *scalar) {
  if (!is_vector(type)) return scalar;
  ValueVec lanes = {0};
  for (int64_t i = 0; i < element_count(type); i++) vec_push(&rw->ctx->scratch, &lanes, scalar);
  return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, with_element(type, scalar->type),
                     AS(Values, lanes));
}

Value *convert_lanes(Rewriter *rw, OpKind kind, Value *value, const Type *element) {
  const Type *type = with_element(value->type, element);
  return type == value->type ? value : build_typed(rw, kind, type, value);
}

Value *sign_bit_is_set(Rewriter *rw, Value *value) {
  Value *single = convert_lanes(rw, SPIRV_FCONVERT, value, rw->ctx->f32);
  return with_int(rw, SPIRV_SLESS_THAN, convert_lanes(rw, SPIRV_BITCAST, single, rw->ctx->i32), 0);
}

Value *with_sign_of(Rewriter *rw, Value *magnitude, Value *sign) {
  Value *is_negative = sign_bit_is_set(rw, sign);
  return negate_where(rw, is_negative, build_for_target(rw, SPIRV_GL_FABS, magnitude));
}

FloatParts split_float(Rewriter *rw, Value *value) {
  const Type *members =
      type_struct(rw->ctx, TYPES(value->type, with_element(value->type, rw->ctx->i32)));
  Value *parts = build_typed(rw, SPIRV_GL_FREXP_STRUCT, members, value);
  Value *significand = spirv_extract(rw, parts, INTS(0));
  return (FloatParts){significand, spirv_extract(rw, parts, INTS(1))};
}

Value *join_float(Rewriter *rw, Value *significand, Value *exponent) {
  return build_typed(rw, SPIRV_GL_LDEXP, significand->type, significand, exponent);
}

/* Where one operand is NaN, takes that one or else the other. */
static Value *settle_nans(Rewriter *rw, Value *const *x, Value *number, bool takes_other) {
  Value *lhs_is_nan = build(rw, SPIRV_IS_NAN, x[0]);
  Value *rhs_is_nan = build(rw, SPIRV_IS_NAN, x[1]);
  number = spirv_select(rw, lhs_is_nan, x[takes_other], number);
  return spirv_select(rw, rhs_is_nan, x[!takes_other], number);
}

Value *spirv_float_extremum(Rewriter *rw, OpKind kind, Value *lhs, Value *rhs, uint32_t fastmath) {
  Value *const x[] = {lhs, rhs};
  bool is_max = kind == ARITH_MAXIMUMF || kind == ARITH_MAXNUMF;
  bool prefers_number = kind == ARITH_MAXNUMF || kind == ARITH_MINNUMF;
  Value *number = build_for_target(rw, is_max ? SPIRV_GL_FMAX : SPIRV_GL_FMIN, lhs, rhs);
  /* Neither instruction set orders -0 before +0. */
  if (!prefers_number && !(fastmath & FASTMATH_NSZ) &&
      !has_quirk(rw->ctx, QUIRK_ARITH_EXTREMUM_OF_ZEROS)) {
    Value *by_sign = spirv_select(rw, sign_bit_is_set(rw, lhs), x[is_max], x[!is_max]);
    number = spirv_select(rw, build(rw, SPIRV_FORD_EQUAL, lhs, rhs), by_sign, number);
  }
  /* OpenCL's fmin and fmax prefer a number by themselves. */
  if (fastmath & FASTMATH_NNAN || (prefers_number && targets_kernel(rw))) return number;
  return settle_nans(rw, x, number, prefers_number);
}
