/* Small builders that let a lowering read as a formula. All take scalars and vectors alike. */
#pragma once

#include "convert/spirv/converter.h"

/* For a GLSL op, its OpenCL counterpart if the target needs that and there is one; else `kind`. */
OpKind kind_for_target(const Rewriter *rw, OpKind kind);
#define build_for_target(rw, kind, ...) build(rw, kind_for_target(rw, kind), __VA_ARGS__)

static inline bool has_bool_lanes(const Type *type) { return is_bool(element_or_self(type)); }

/* `value KIND constant`, with a constant of the value's type. */
Value *with_int(Rewriter *rw, OpKind kind, Value *value, int64_t constant);
Value *with_float(Rewriter *rw, OpKind kind, Value *value, double constant);
/* `constant KIND value` */
Value *from_float(Rewriter *rw, OpKind kind, double constant, Value *value);
static inline Value *float_magnitude(Rewriter *rw, Value *value) {
  return build_for_target(rw, SPIRV_GL_FABS, value);
}
/* These are false for a NaN. */
static inline Value *is_below(Rewriter *rw, Value *value, double bound) {
  return with_float(rw, SPIRV_FORD_LESS_THAN, value, bound);
}
static inline Value *is_above(Rewriter *rw, Value *value, double bound) {
  return with_float(rw, SPIRV_FORD_GREATER_THAN, value, bound);
}
static inline Value *float_equals(Rewriter *rw, Value *value, double constant) {
  return with_float(rw, SPIRV_FORD_EQUAL, value, constant);
}
/* With a result of `if_true`'s type. */
Value *spirv_select(Rewriter *rw, Value *condition, Value *if_true, Value *if_false);
/* `constant` where `condition` holds, and `value` elsewhere. */
Value *int_where(Rewriter *rw, Value *condition, int64_t constant, Value *value);
Value *float_where(Rewriter *rw, Value *condition, double constant, Value *value);
Value *negate_where(Rewriter *rw, Value *condition, Value *value);
/* `scalar` in every lane of `type`; itself if `type` is not a vector. */
Value *spirv_spread(Rewriter *rw, const Type *type, Value *scalar);
/* To another element type, by a conversion op or a bitcast; nothing if the type is that already. */
Value *convert_lanes(Rewriter *rw, OpKind kind, Value *value, const Type *element);

/* These need no integer type as wide as the float, and see the sign of a zero. */
Value *sign_bit_is_set(Rewriter *rw, Value *value);
Value *with_sign_of(Rewriter *rw, Value *magnitude, Value *sign);

/* A finite value is significand * 2^exponent, with a significand of 0 or from 0.5 up to 1. */
typedef struct FloatParts {
  Value *significand, *exponent;
} FloatParts;
/* These two need GLSL.std.450. The second is undefined if it overflows. */
FloatParts split_float(Rewriter *rw, Value *value);
Value *join_float(Rewriter *rw, Value *significand, Value *exponent);

/* What ARITH_MAXIMUMF, ARITH_MINIMUMF, ARITH_MAXNUMF or ARITH_MINNUMF gives with these flags. */
Value *spirv_float_extremum(Rewriter *rw, OpKind kind, Value *lhs, Value *rhs, uint32_t fastmath);
