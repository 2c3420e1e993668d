#include "dialect/arith/eval.h"
#include "dialect/math/math.h"
#include "quirks/quirks.h"

#include <math.h>

static bool integer_power(Lanes *lanes) {
  Arena *arena = lanes->arena;
  BigInt base = lanes->in[0], exponent = lanes->in[1];
  if (big_is_negative(exponent)) {
    if (big_is_zero(base)) return lane_poison(lanes, "zero to a negative power");
    if (!big_is_one(base) && !big_is_all_ones(base))
      return give_int(lanes, big_zero(arena, base.width));
  }
  BigInt power = big_from_unsigned(arena, base.width, 1);
  for (uint32_t bit = exponent.width - big_leading_zeros(exponent); bit--;) {
    power = big_mul(arena, power, power);
    if (big_bit(exponent, bit)) power = big_mul(arena, power, base);
  }
  return give_int(lanes, power);
}

/* The sign is set apart, since a large exponent loses its parity as a double. */
static bool float_power(Lanes *lanes) {
  double base = lane_double(lanes, 0);
  Float exponent = float_from_big(FLOAT_F64, lanes->in[1], true, ROUND_NEAREST_EVEN, NULL);
  double magnitude = pow(fabs(base), float_to_double(exponent));
  return give_double(lanes, big_bit(lanes->in[1], 0) ? copysign(magnitude, base) : magnitude);
}

static bool clamp(Lanes *lanes) {
  Float low = lane_float(lanes, 1), high = lane_float(lanes, 2);
  if (float_compare(low, high) == FLOAT_GREATER)
    return lane_poison(lanes, "the lower bound is above the upper one");
  return give_float(lanes, float_maximum(float_minimum(lane_float(lanes, 0), high), low));
}

static bool sine_and_cosine(Lanes *lanes) {
  lane_cos(lanes);
  lanes->out[1] = lanes->out[0];
  return lane_sin(lanes);
}

/* Logarithms and roots of negative numbers are left to the target. */
static bool compute_in_domain(Lanes *lanes) {
  OpKind kind = lanes->op->kind;
  bool needs_positive =
      kind == MATH_LOG || kind == MATH_LOG2 || kind == MATH_LOG10 || kind == MATH_SQRT;
  if (needs_positive && float_is_negative(lane_float(lanes, 0))) return false;
  if (kind == MATH_LOG1P && signbit(lane_double(lanes, 0) + 1)) return false;
  FloatFormat format = lane_result_format(lanes);
  if (format != FLOAT_F32 && format != FLOAT_F64) return false;
  if (kind == MATH_ATAN2 && has_quirk(op_context(lanes->op), QUIRK_FOLD_ATAN2_OF_ZEROS) &&
      float_is_zero(lane_float(lanes, 0)) && float_is_zero(lane_float(lanes, 1)))
    return give_float(lanes, float_nan(format));
  return op_spec(lanes->op)->info->scalar(lanes);
}

static bool fold_libm(Folder *folder, Op *op) { return fold_lanes(folder, op, compute_in_domain); }

static bool fold_test(Folder *folder, Op *op) {
  return scalar_or_splat(folder->constants[0]) && fold_scalar(folder, op);
}

static void name_result(Op *op, unsigned index, Buffer *name) {
  put_text(name, index ? "cos" : "sin");
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/math/ops.def"
#undef OP
};

bool math_has_limited_domain(OpKind kind) {
  static const OpKind kinds[] = {MATH_SQRT,  MATH_RSQRT, MATH_LOG,  MATH_LOG2,  MATH_LOG10,
                                 MATH_LOG1P, MATH_ASIN,  MATH_ACOS, MATH_ACOSH, MATH_ATANH,
                                 MATH_SIN,   MATH_COS,   MATH_TAN,  MATH_SINCOS};
  for (size_t i = 0; i < COUNT_OF(kinds); i++)
    if (kinds[i] == kind) return true;
  return false;
}

/* An approximation promises nothing outside the function's domain, or at a pole. */
bool math_lane_with_flags(Lanes *lanes) {
  const Op *op = lanes->op;
  if (!arith_lane_with_fastmath(lanes)) return false;
  if (!(fastmath_flags(op) & FASTMATH_AFN) || !math_has_limited_domain(op->kind)) return true;
  FloatFormat format = float_format_of(lane_type(result_type(op, 0)));
  Float x = float_from_bits(format, lanes->in[0]), y = float_from_bits(format, lanes->out[0]);
  bool is_outside = float_is_nan(y) || (float_is_infinity(y) && !float_is_infinity(x));
  return !is_outside || lane_poison(lanes, "an operand outside the domain of an op marked afn");
}

static const Evaluator evaluators[] = {
#define OP(kind, ...) {kind, eval_lanes, math_lane_with_flags},
#include "dialect/math/ops.def"
#undef OP
    {0},
};

static const AttrConstraint attr_constraints[] = {FASTMATH_CONSTRAINT, {0}};

const Dialect math_dialect = {
    DIALECT_MATH,
    "math",
    ops,
    COUNT_OF(ops),
    .attr_constraints = attr_constraints,
    .materialize = arith_materialize,
    EVALUATORS(evaluators),
};
