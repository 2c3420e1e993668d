/* What the math ops give where GLSL.std.450 leaves its instructions undefined: NaN outside the
 * domain, and an infinity at a pole. OpenCL.std defines all of that by itself. */
#include "convert/math_to_spirv/patterns.h"
#include "quirks/quirks.h"

#include <float.h>
#include <math.h>

typedef enum Extent { AT_LEAST, MAGNITUDE_AT_MOST, ALL_NUMBERS } Extent;
/* What the function is at the bound. */
typedef enum Pole { NO_POLE, MINUS_INFINITY, INFINITY_OF_SAME_SIGN } Pole;

typedef struct Domain {
  OpKind kind;
  Extent extent;
  double bound;
  Pole pole;
} Domain;

static const Domain domains[] = {
    {MATH_SQRT, AT_LEAST, 0},
    {MATH_RSQRT, AT_LEAST, 0, INFINITY_OF_SAME_SIGN},
    {MATH_LOG, AT_LEAST, 0, MINUS_INFINITY},
    {MATH_LOG2, AT_LEAST, 0, MINUS_INFINITY},
    {MATH_LOG10, AT_LEAST, 0, MINUS_INFINITY},
    {MATH_LOG1P, AT_LEAST, -1, MINUS_INFINITY},
    {MATH_ACOSH, AT_LEAST, 1},
    {MATH_ASIN, MAGNITUDE_AT_MOST, 1},
    {MATH_ACOS, MAGNITUDE_AT_MOST, 1},
    {MATH_ATANH, MAGNITUDE_AT_MOST, 1, INFINITY_OF_SAME_SIGN},
    {MATH_SIN, MAGNITUDE_AT_MOST, FLT_MAX},
    {MATH_COS, MAGNITUDE_AT_MOST, FLT_MAX},
    {MATH_SINCOS, MAGNITUDE_AT_MOST, FLT_MAX},
    {MATH_TAN, MAGNITUDE_AT_MOST, FLT_MAX},
    {MATH_ATAN, ALL_NUMBERS},
    {MATH_TANH, ALL_NUMBERS},
};

Value *keeping_nan(Rewriter *rw, Value *x, Value *value) {
  return spirv_select(rw, build(rw, SPIRV_IS_NAN, x), x, value);
}

static Value *guard_pole(Rewriter *rw, const Domain *domain, Value *x, Value *tested,
                         Value *value) {
  Value *is_pole = float_equals(rw, tested, domain->bound);
  if (domain->pole == MINUS_INFINITY) return float_where(rw, is_pole, -INFINITY, value);
  Value *is_negative = sign_bit_is_set(rw, x);
  Value *infinity = float_where(rw, is_negative, -INFINITY, spirv_float(rw, x->type, INFINITY));
  return spirv_select(rw, is_pole, infinity, value);
}

Value *guard_domain(Rewriter *rw, const Op *op, Value *x, Value *value) {
  const Domain *domain = domains, *end = domains + COUNT_OF(domains);
  while (domain < end && domain->kind != op->kind) domain++;
  if (domain == end || targets_kernel(rw) || has_quirk(rw->ctx, QUIRK_MATH_DOMAIN)) return value;
  bool guards_nan = !(fastmath_flags(op) & FASTMATH_NNAN);
  bool guards_pole = domain->pole && !(fastmath_flags(op) & FASTMATH_NINF);
  if (!guards_nan && !guards_pole) return value;
  if (domain->extent == ALL_NUMBERS) return keeping_nan(rw, x, value);
  if (fastmath_flags(op) & FASTMATH_AFN) return value;
  Value *tested = domain->extent == AT_LEAST ? x : float_magnitude(rw, x);
  if (guards_pole) value = guard_pole(rw, domain, x, tested, value);
  if (!guards_nan) return value;
  /* In f16 the largest f32 is an infinity. */
  double bound =
      fmin(domain->bound,
           float_to_double(float_largest(float_format_of(element_or_self(x->type)), false)));
  OpKind is_outside =
      domain->extent == AT_LEAST ? SPIRV_FUNORD_LESS_THAN : SPIRV_FUNORD_GREATER_THAN;
  return float_where(rw, with_float(rw, is_outside, tested, bound), NAN, value);
}
