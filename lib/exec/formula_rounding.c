/* Rounding, and conversions of floats, in terms of bits. A solver has operators for these too, but
 * some releases of Z3 get them wrong or refuse them, for the less usual widths. */
#include "exec/formula.h"

/* Holds any exponent, and any distance between two. */
enum { EXPONENT_WIDTH = 16 };

static uint32_t fraction_width(FloatFormat format) { return float_precision(format) - 1; }
static int64_t bias_of(FloatFormat format) {
  return (int64_t)low_bits_mask(float_width(format) - float_precision(format) - 1);
}

static Term *exponent_field(Term *a, FloatFormat format) {
  uint32_t low = fraction_width(format);
  return term_resize(term_extract(a, low, a->width - 1 - low), EXPONENT_WIDTH, false);
}

static Term *greater_of(Term *a, Term *b) { return term_select(term_slt(a, b), b, a); }
static Term *plus(Term *a, int64_t number) { return term_add(a, term_like(a, number)); }

/* `count` is not negative. */
static Term *shifted(TermKind kind, Term *a, Term *count) {
  uint32_t width = MAX(a->width, count->width);
  return term_extract(
      term_binary(kind, term_resize(a, width, false), term_resize(count, width, false)), 0,
      a->width);
}

Term *with_sign(Term *sign, Term *a) { return term_concat(sign, term_extract(a, 0, a->width - 1)); }

/* `half` is the highest bit that is dropped, and `below` tells whether any other is set. */
static Term *rounds_up(Rounding rounding, Term *sign, Term *is_odd, Term *half, Term *below) {
  switch (rounding) {
  case ROUND_NEAREST_EVEN: return term_and(half, term_or(below, is_odd));
  case ROUND_NEAREST_AWAY: return half;
  case ROUND_UPWARD: return term_and_not(term_or(half, below), sign);
  case ROUND_DOWNWARD: return term_and(term_or(half, below), sign);
  default: return term_like(sign, 0);
  }
}

/* Drops `count` bits, which is at least 1. */
static Term *round_off(Term *a, Term *count, Term *sign, Rounding rounding) {
  Term *with_half = shifted(TERM_LSHR, a, plus(count, -1)),
       *below = term_ne(shifted(TERM_SHL, with_half, plus(count, -1)), a),
       *kept = term_resize(term_extract(with_half, 1, a->width - 1), a->width, false);
  Term *up =
      rounds_up(rounding, sign, term_extract(kept, 0, 1), term_extract(with_half, 0, 1), below);
  return term_add(kept, term_resize(up, a->width, false));
}

/* The number significand * 2^exponent. */
typedef struct Unpacked {
  Term *sign, *significand, *exponent;
} Unpacked;

static Unpacked unpack(Term *a, FloatFormat format) {
  Term *field = exponent_field(a, format);
  uint32_t fraction = fraction_width(format);
  return (Unpacked){term_sign(a), term_concat(term_any_bit(field), term_extract(a, 0, fraction)),
                    plus(greater_of(field, term_like(field, 1)), -bias_of(format) - fraction)};
}

static void normalize(Unpacked *number) {
  uint32_t width = number->significand->width;
  for (uint32_t step = 1U << (31 - __builtin_clz(width)); step; step /= 2) {
    Term *a = number->significand, *is_short = term_is(term_extract(a, width - step, step), 0);
    number->significand = term_select(is_short, term_binary(TERM_SHL, a, term_like(a, step)), a);
    number->exponent =
        term_select(is_short, plus(number->exponent, -(int64_t)step), number->exponent);
  }
}

/* The leading bit of the significand, and a carry out of it, add to the exponent's field. */
static Term *pack(Unpacked number, FloatFormat format, Rounding rounding) {
  Terms *terms = number.sign->terms;
  uint32_t width = float_width(format), precision = float_precision(format);
  Term *is_zero = term_is(number.significand, 0);
  number.significand =
      term_resize(number.significand, MAX(number.significand->width, precision + 2), false);
  normalize(&number);
  uint32_t own = number.significand->width;
  Term *field = plus(number.exponent, own - 1 + bias_of(format)),
       *least = greater_of(field, term_like(field, 1));
  Term *kept = round_off(number.significand, plus(term_sub(least, field), own - precision),
                         number.sign, rounding);
  Term *bits = term_add(term_resize(kept, width, false),
                        term_concat(term_resize(plus(least, -1), width - precision + 1, false),
                                    term_number(terms, precision - 1, 0)));
  Term *outward = rounds_up(rounding, number.sign, term_like(is_zero, 1), term_like(is_zero, 1),
                            term_like(is_zero, 1));
  Term *beyond = term_select(outward, term_float(terms, float_infinity(format, false)),
                             term_float(terms, float_largest(format, false)));
  bits = term_select(term_slt(term_like(field, 2 * bias_of(format)), field), beyond, bits);
  return with_sign(number.sign, term_select(is_zero, term_like(bits, 0), bits));
}

Term *quieted_nan(Term *a, FloatFormat format) {
  return term_or(a, term_float(a->terms, float_nan(format)));
}

Term *with_nan_as(Term *value, FloatFormat format, Term *nan) {
  return term_build((Term){TERM_NAN_AS, value->width, .format = format,
                           .operands = {term_any_nan(value, format), nan}});
}

/* A NaN keeps its sign and the leading bits of its payload. */
Term *convert_float(Term *a, FloatFormat from, FloatFormat to, Rounding rounding) {
  if (from == to) return a;
  uint32_t had = fraction_width(from), has = fraction_width(to), width = float_width(to);
  Term *payload = has <= had
                      ? term_extract(a, had - has, has)
                      : term_concat(term_extract(a, 0, had), term_number(a->terms, has - had, 0));
  Term *nan = quieted_nan(with_sign(term_sign(a), term_resize(payload, width, false)), to);
  a = term_any_nan(a, from);
  Term *infinity = with_sign(term_sign(a), term_float(a->terms, float_infinity(to, false)));
  Term *number =
      term_select(term_is_infinity(a, from), infinity, pack(unpack(a, from), to, rounding));
  return with_nan_as(term_select(term_is_nan(a, from), term_float(a->terms, float_nan(to)), number),
                     to, nan);
}

Term *integer_to_float(Term *a, bool is_signed, FloatFormat format, Rounding rounding) {
  Term *sign = is_signed ? term_sign(a) : term_bool(a->terms, false);
  Unpacked number = {sign, term_select(sign, term_neg(a), a),
                     term_number(a->terms, EXPONENT_WIDTH, 0)};
  return pack(number, format, rounding);
}

Term *float_to_integer(Term *a, FloatFormat format, uint32_t width) {
  Unpacked number = unpack(term_any_nan(a, format), format);
  Term *wide = term_resize(number.significand, MAX(width, number.significand->width), false);
  Term *magnitude = term_extract(term_select(term_sign(number.exponent),
                                             shifted(TERM_LSHR, wide, term_neg(number.exponent)),
                                             shifted(TERM_SHL, wide, number.exponent)),
                                 0, width);
  return term_select(number.sign, term_neg(magnitude), magnitude);
}

/* From 1 on, the bits of a float round as those of an integer do. */
Term *round_to_whole(Term *a, FloatFormat format, Rounding rounding) {
  Term *nan = quieted_nan(a, format);
  a = term_any_nan(a, format);
  Term *field = exponent_field(a, format), *magnitude = term_magnitude(a), *sign = term_sign(a);
  Term *count = term_sub(term_like(field, bias_of(format) + fraction_width(format)), field);
  Term *large = shifted(TERM_SHL, round_off(magnitude, count, sign, rounding), count);
  Term *half = term_float(a->terms, float_from_double(format, 0.5)),
       *one = term_float(a->terms, float_from_double(format, 1));
  Term *up = rounds_up(rounding, sign, term_like(sign, 0), term_not(term_ult(magnitude, half)),
                       term_and(term_any_bit(magnitude), term_ne(magnitude, half)));
  Term *is_whole =
      term_or(term_slt(count, term_like(count, 1)),
              term_not(term_ult(magnitude, term_float(a->terms, float_infinity(format, false)))));
  Term *rounded =
      term_select(term_ult(magnitude, one), term_select(up, one, term_like(one, 0)), large);
  return with_nan_as(term_select(is_whole, a, with_sign(sign, rounded)), format, nan);
}
