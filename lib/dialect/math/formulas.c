/* The formulas of the hooks in dialect.c. */
#include "dialect/formulas.h"
#include "dialect/arith/arith.h"
#include "dialect/math/math.h"

static void integer_power(LaneTerms *l) {
  Term *base = l->in[0], *exponent = l->in[1], *power = term_like(base, 1);
  for (uint32_t bit = exponent->width; bit--;) {
    power = term_mul(power, power);
    power = term_select(term_extract(exponent, bit, 1), term_mul(power, base), power);
  }
  Term *is_fraction =
      term_and_not(term_sign(exponent), term_or(term_is(base, 1), term_is(base, -1)));
  poison_if(l, term_and(term_sign(exponent), term_is(base, 0)));
  l->out[0] = term_select(is_fraction, term_like(base, 0), power);
}

static void clamp(LaneTerms *l) {
  poison_if(l, is_less(l, l->in[2], l->in[1]));
  l->out[0] =
      formula_of(l, lane_fmaximum, formula_of(l, lane_fminimum, l->in[0], l->in[2]), l->in[1]);
}

static void sine_and_cosine(LaneTerms *l) {
  l->out[1] = apply_formula(l, lane_cos);
  apply_formula(l, lane_sin);
}

static void with_flags(LaneTerms *l) {
  Term *y = apply_formula(l, arith_lane_with_fastmath);
  if (l->lacks_formula || l->ignores_flags || !(fastmath_flags(l->op) & FASTMATH_AFN) ||
      !math_has_limited_domain(l->op->kind))
    return;
  FloatFormat format = operand_format(l);
  poison_if(l, term_or(is_nan(l, y), term_and_not(term_is_infinity(y, format),
                                                  term_is_infinity(l->in[0], format))));
}

const Formula math_formulas[] = {
    {math_lane_with_flags, with_flags},
    {.build = integer_power, .kind = MATH_IPOWI},
    {.build = unknown_function, .kind = MATH_FPOWI},
    {.build = clamp, .kind = MATH_CLAMPF},
    {.build = sine_and_cosine, .kind = MATH_SINCOS},
    {0},
};
