/* The formulas of scalar_float.c. */
#include "exec/formula.h"

static FloatFormat result_format(const LaneTerms *l) {
  return float_format_of(lane_type(result_type(l->op, 0)));
}

static Term *negated(Term *a) { return with_sign(term_not(term_sign(a)), a); }

static Term *operation(const LaneTerms *l, TermKind kind, Term *a, Term *b, Term *c) {
  return term_build((Term){kind, a->width, .format = operand_format(l), {a, b, c}});
}

/* Where the result is a NaN, it is the first NaN among the operands. */
static void give_number(LaneTerms *l, Term *number) {
  FloatFormat format = operand_format(l);
  Term *nan = term_float(l->poison->terms, float_nan(format));
  for (size_t i = MAX_TERM_OPERANDS; i--;)
    if (l->in[i]) nan = term_select(is_nan(l, l->in[i]), quieted_nan(l->in[i], format), nan);
  l->out[0] = with_nan_as(number, format, nan);
}

static Term *number_in(const LaneTerms *l, size_t index) {
  return term_any_nan(l->in[index], operand_format(l));
}

static void arithmetic(LaneTerms *l) {
  give_number(l, operation(l, l->row->argument, l->in[0], l->in[1], l->in[2]));
}

/* These two keep signs out of the solver's arithmetic, so that it is the same on both sides of a
 * rewrite that only moves signs. The argument of the first says that it subtracts. */
static void add(LaneTerms *l) {
  Term *a = number_in(l, 0), *b = l->row->argument ? negated(number_in(l, 1)) : number_in(l, 1);
  give_number(l, b == float_like(l, -0.0) ? a : operation(l, TERM_FADD, a, b, NULL));
}

static void multiply_or_divide(LaneTerms *l) {
  Term *a = term_magnitude(number_in(l, 0)), *b = term_magnitude(number_in(l, 1));
  Term *magnitude = b == float_like(l, 1) ? a : operation(l, l->row->argument, a, b, NULL);
  give_number(
      l, with_sign(term_xor(term_sign(number_in(l, 0)), term_sign(number_in(l, 1))), magnitude));
}

static void round_to_integral(LaneTerms *l) {
  l->out[0] = round_to_whole(l->in[0], operand_format(l), l->row->argument);
}

static void change_sign(LaneTerms *l, Term *(*change)(Term *a)) {
  Term *a = l->in[0];
  l->out[0] = a == number_in(l, 0)
                  ? change(a)
                  : with_nan_as(change(number_in(l, 0)), operand_format(l), change(a->operands[1]));
}
static void negate(LaneTerms *l) { change_sign(l, negated); }
static void absolute(LaneTerms *l) { change_sign(l, term_magnitude); }
static void copy_sign(LaneTerms *l) { l->out[0] = with_sign(term_sign(l->in[1]), l->in[0]); }

static void modulo(LaneTerms *l) {
  Term *divisor = l->in[1], *rest = apply_formula(l, lane_frem);
  l->out[0] = term_select(term_is(term_magnitude(rest), 0), with_sign(term_sign(divisor), rest),
                          term_select(term_eq(term_sign(rest), term_sign(divisor)), rest,
                                      formula_of(l, lane_fadd, rest, divisor)));
}

enum { TAKES_GREATER = 1, PREFERS_NUMBER = 2 };

static void extreme(LaneTerms *l) {
  Term *a = l->in[0], *b = l->in[1];
  FloatFormat format = operand_format(l);
  Term *is_below = term_select(term_float_equal(a, b, format), term_sign(a), is_less(l, a, b));
  Term *number =
      l->row->argument & TAKES_GREATER ? term_select(is_below, b, a) : term_select(is_below, a, b);
  /* Of two NaNs, that is the first only if it is signaling. */
  Term *either = quieted_nan(term_select(term_eq(a, quieted_nan(a, format)), b, a), format);
  if (l->row->argument & PREFERS_NUMBER)
    l->out[0] = term_select(is_nan(l, a), term_select(is_nan(l, b), either, b),
                            term_select(is_nan(l, b), a, number));
  else
    l->out[0] = term_select(is_nan(l, a), quieted_nan(a, format),
                            term_select(is_nan(l, b), quieted_nan(b, format), number));
}

static void test_nan(LaneTerms *l) { l->out[0] = is_nan(l, l->in[0]); }
static void test_infinity(LaneTerms *l) {
  l->out[0] = term_is_infinity(l->in[0], operand_format(l));
}
static void test_finite(LaneTerms *l) {
  l->out[0] = term_not(term_or(is_nan(l, l->in[0]), term_is_infinity(l->in[0], operand_format(l))));
}
static void test_normal(LaneTerms *l) {
  uint32_t fraction = float_precision(operand_format(l)) - 1;
  test_finite(l);
  l->out[0] = term_and(
      l->out[0], term_any_bit(term_extract(l->in[0], fraction, l->in[0]->width - 1 - fraction)));
}

enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 };

static void compare(LaneTerms *l) {
  Term *a = l->in[0], *b = l->in[1];
  Term *orders[] = {is_less(l, a, b), term_float_equal(a, b, operand_format(l)), is_less(l, b, a),
                    term_or(is_nan(l, a), is_nan(l, b))};
  l->out[0] = term_bool(a->terms, false);
  for (size_t i = 0; i < COUNT_OF(orders); i++)
    if (l->row->argument >> i & 1) l->out[0] = term_or(l->out[0], orders[i]);
}

static void convert(LaneTerms *l) {
  l->out[0] = convert_float(l->in[0], operand_format(l), result_format(l), ROUND_NEAREST_EVEN);
}

/* Here and in to_integer, the argument says that the integer is signed. */
static void from_integer(LaneTerms *l) {
  l->out[0] = integer_to_float(l->in[0], l->row->argument, result_format(l), ROUND_NEAREST_EVEN);
}

static Term *nearest_inside(const LaneTerms *l, BigInt limit, bool is_signed) {
  return term_float(l->poison->terms,
                    float_from_big(operand_format(l), limit, is_signed, ROUND_TOWARD_ZERO, NULL));
}

static void to_integer(LaneTerms *l) {
  Arena *arena = &l->poison->terms->arena;
  bool is_signed = l->row->argument;
  uint32_t width = formula_width(l);
  BigInt least = is_signed ? big_signed_min(arena, width) : big_zero(arena, width);
  Term *whole = formula_of(l, lane_trunc, l->in[0], NULL);
  Term *is_outside =
      term_or(is_nan(l, l->in[0]),
              term_or(is_less(l, whole, nearest_inside(l, least, is_signed)),
                      is_less(l, nearest_inside(l, big_not(arena, least), is_signed), whole)));
  poison_if(l, is_outside);
  l->out[0] = float_to_integer(l->in[0], operand_format(l), width);
}

void unknown_function(LaneTerms *l) {
  Terms *terms = l->poison->terms;
  Term *argument = l->in[1] ? term_concat(l->in[0], l->in[1]) : l->in[0];
  if (term_is_constant(argument)) {
    Lanes lanes = {l->op, &terms->arena, l->index_width,
                   .in = {l->in[0]->value, l->in[l->in[1] != NULL]->value}};
    (l->row->hook ? l->row->hook : op_spec(l->op)->info->scalar)(&lanes);
    l->out[0] = term_constant(terms, lanes.out[0]);
    return;
  }
  /* One function for each hook and format, and for each width of an integer operand. */
  void **place =
      map_place(&terms->functions, (uint64_t)(uintptr_t)l->row << 16 ^
                                       (uint64_t)argument->width << 5 ^ operand_format(l));
  if (!*place) *place = ARENA_NEW(&terms->arena, UnknownFunction, 1);
  l->out[0] = term_apply(*place, argument, l->in[0]->width);
  l->is_approximate = true;
}

const Formula float_formulas[] = {
    {lane_fadd, add, false},
    {lane_fsub, add, true},
    {lane_fmul, multiply_or_divide, TERM_FMUL},
    {lane_fdiv, multiply_or_divide, TERM_FDIV},
    {lane_fma, arithmetic, TERM_FMA},
    {lane_sqrt, arithmetic, TERM_FSQRT},
    {lane_fmod, modulo},
    {lane_fneg, negate},
    {lane_fabs, absolute},
    {lane_copysign, copy_sign},
    {lane_fminimum, extreme},
    {lane_fmaximum, extreme, TAKES_GREATER},
    {lane_fminnum, extreme, PREFERS_NUMBER},
    {lane_fmaxnum, extreme, PREFERS_NUMBER | TAKES_GREATER},
    {lane_floor, round_to_integral, ROUND_DOWNWARD},
    {lane_ceil, round_to_integral, ROUND_UPWARD},
    {lane_trunc, round_to_integral, ROUND_TOWARD_ZERO},
    {lane_round_away, round_to_integral, ROUND_NEAREST_AWAY},
    {lane_round_even, round_to_integral, ROUND_NEAREST_EVEN},
    {lane_is_nan, test_nan},
    {lane_is_inf, test_infinity},
    {lane_is_finite, test_finite},
    {lane_is_normal, test_normal},
    {lane_foeq, compare, EQUAL},
    {lane_fone, compare, LESS | GREATER},
    {lane_folt, compare, LESS},
    {lane_fole, compare, LESS | EQUAL},
    {lane_fogt, compare, GREATER},
    {lane_foge, compare, GREATER | EQUAL},
    {lane_ford, compare, LESS | EQUAL | GREATER},
    {lane_fueq, compare, UNORDERED | EQUAL},
    {lane_fune, compare, UNORDERED | LESS | GREATER},
    {lane_fult, compare, UNORDERED | LESS},
    {lane_fule, compare, UNORDERED | LESS | EQUAL},
    {lane_fugt, compare, UNORDERED | GREATER},
    {lane_fuge, compare, UNORDERED | GREATER | EQUAL},
    {lane_funo, compare, UNORDERED},
    {lane_fconvert, convert},
    {lane_sitofp, from_integer, true},
    {lane_uitofp, from_integer, false},
    {lane_fptosi, to_integer, true},
    {lane_fptoui, to_integer, false},
#define UNKNOWN(name)                                                                              \
  { lane_##name, unknown_function }
    // clang-format off
    UNKNOWN(frem), UNKNOWN(sin), UNKNOWN(cos), UNKNOWN(tan), UNKNOWN(asin), UNKNOWN(acos),
    UNKNOWN(atan), UNKNOWN(sinh), UNKNOWN(cosh), UNKNOWN(tanh), UNKNOWN(asinh), UNKNOWN(acosh),
    UNKNOWN(atanh), UNKNOWN(exp), UNKNOWN(exp2), UNKNOWN(expm1), UNKNOWN(log), UNKNOWN(log2),
    UNKNOWN(log10), UNKNOWN(log1p), UNKNOWN(rsqrt), UNKNOWN(cbrt), UNKNOWN(erf), UNKNOWN(erfc),
    UNKNOWN(pow), UNKNOWN(atan2),
    // clang-format on
    {0},
};
