/* Turns a comparison of a converted integer with a constant into one of integers. */
#include "dialect/arith/hooks.h"

/* The floor of log2 of a magnitude of 1 or more; -1 for a smaller one. */
static int64_t exponent_of(Arena *arena, Float value) {
  enum { WIDEST_EXPONENT = 16384 };
  BigInt whole;
  float_to_big(arena, float_abs(value), WIDEST_EXPONENT, false, &whole, NULL);
  return (int64_t)whole.width - big_leading_zeros(whole) - 1;
}

/* Whether rounding in the conversion could carry an integer across `bound`. */
static bool rounding_matters(Arena *arena, Float bound, uint32_t width, bool is_signed_source) {
  int64_t precision = float_precision(bound.format), value_bits = (int64_t)width - is_signed_source;
  if (width <= precision) return false;
  if (float_is_infinity(bound))
    return exponent_of(arena, float_largest(bound.format, false)) < value_bits;
  int64_t exponent = exponent_of(arena, bound);
  return precision <= exponent && exponent <= value_bits;
}

/* Neither operand is NaN, so ordered and unordered predicates agree. */
static IntPredicate integer_predicate(FloatPredicate predicate, bool is_signed_source) {
  static const IntPredicate signed_predicates[] = {CMP_EQ,  CMP_SGT, CMP_SGE,
                                                   CMP_SLT, CMP_SLE, CMP_NE};
  IntPredicate found = signed_predicates[predicate - (predicate >= CMPF_UEQ ? CMPF_UEQ : CMPF_OEQ)];
  return is_signed_source || is_equality(found) ? found : found + (CMP_ULT - CMP_SLT);
}

/* The answer when the integer is below the bound, or else above it. */
static bool holds_when(IntPredicate predicate, bool is_below) {
  return predicate_holds(predicate, (BigInt){2, .word = !is_below}, (BigInt){2, .word = is_below});
}

static bool lies_beyond(Float bound, BigInt extreme, bool is_signed_source, FloatOrder side) {
  Float limit = float_from_big(bound.format, extreme, is_signed_source, ROUND_NEAREST_EVEN, NULL);
  return float_compare(bound, limit) == side;
}

/* An ordering against a fraction, restated for the fraction's integer part. */
static IntPredicate against_integer_part(IntPredicate predicate, bool is_negative) {
  bool wants_below = holds_when(predicate, true);
  IntPredicate found =
      is_negative ? (wants_below ? CMP_SLT : CMP_SGE) : (wants_below ? CMP_SLE : CMP_SGT);
  return is_unsigned_predicate(predicate) ? found + (CMP_ULT - CMP_SLT) : found;
}

static bool compare_with_bound(Rewriter *rw, Op *op, Value *integer, bool is_signed_source,
                               Float bound) {
  Arena *arena = &rw->ctx->scratch;
  uint32_t width = integer->type->width;
  IntPredicate predicate = integer_predicate(enum_value(prop(op, CMP_PREDICATE)), is_signed_source);
  BigInt top = is_signed_source ? big_signed_max(arena, width) : big_all_ones(arena, width);
  bool is_above_all = lies_beyond(bound, top, is_signed_source, FLOAT_GREATER);
  if (is_above_all || lies_beyond(bound, big_not(arena, top), is_signed_source, FLOAT_LESS))
    return replace(rw, op, arith_bool(rw, holds_when(predicate, is_above_all)));
  BigInt whole;
  bool is_fraction = false;
  if (!float_to_big(arena, bound, width, is_signed_source, &whole, &is_fraction))
    return decline(rw, "the constant does not fit the integer type");
  if (is_fraction && !float_is_zero(bound)) {
    if (is_equality(predicate)) return replace(rw, op, arith_bool(rw, predicate == CMP_NE));
    predicate = against_integer_part(predicate, float_is_negative(bound));
  }
  Value *constant = arith_constant(rw, attr_big(integer->type, whole));
  return replace(rw, op, arith_cmpi(rw, predicate, integer, constant));
}

bool arith_compare_as_integers(Rewriter *rw, Op *op, Value *const *in) {
  Op *conversion = defining_op(in[0]);
  bool is_signed_source = op_is(conversion, ARITH_SITOFP);
  if ((!is_signed_source && !op_is(conversion, ARITH_UITOFP)) || !is_float_attr(constant_of(in[1])))
    return decline(rw, "it compares no converted integer with a scalar constant");
  Value *integer = operand(conversion, 0);
  Float bound = attr_float_value(constant_of(in[1]));
  if (float_is_nan(bound) ||
      rounding_matters(&rw->ctx->scratch, bound, integer->type->width, is_signed_source))
    return decline(rw, "the conversion's rounding could change the answer");
  FloatPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  bool is_true = predicate == CMPF_ORD || predicate == CMPF_TRUE;
  if (is_true || predicate == CMPF_UNO || predicate == CMPF_FALSE)
    return replace(rw, op, arith_bool(rw, is_true));
  return compare_with_bound(rw, op, integer, is_signed_source, bound);
}
