/* The formulas of scalar_integer.c. */
#include "exec/formula.h"

static const Formula *find_formula(const LaneTerms *lanes, LaneFunction *hook) {
  for (const Formula *const *table = lanes->tables; *table; table++)
    for (const Formula *row = *table; row->build; row++)
      if (row->hook ? row->hook == hook
                    : row->kind == lanes->op->kind && hook == op_spec(lanes->op)->info->scalar)
        return row;
  return NULL;
}

Term *apply_formula(LaneTerms *lanes, LaneFunction *hook) {
  const Formula *outer = lanes->row;
  lanes->row = find_formula(lanes, hook);
  lanes->lacks_formula |= !lanes->row;
  if (lanes->row) lanes->row->build(lanes);
  lanes->row = outer;
  return lanes->out[0];
}

Term *formula_of(const LaneTerms *lanes, LaneFunction *hook, Term *a, Term *b) {
  LaneTerms other = *lanes;
  other.in[0] = a;
  other.in[1] = b;
  other.in[2] = NULL;
  return apply_formula(&other, hook);
}

Term *overflows(TermKind kind, Term *a, Term *b, bool is_signed) {
  Term *wrapped = term_binary(kind, a, b);
  if (kind == TERM_SHL)
    return term_ne(term_binary(is_signed ? TERM_ASHR : TERM_LSHR, wrapped, b), a);
  uint32_t width = kind == TERM_MUL ? 2 * a->width : a->width + 1;
  Term *exact =
      term_binary(kind, term_resize(a, width, is_signed), term_resize(b, width, is_signed));
  return term_ne(exact, term_resize(term_extract(exact, 0, a->width), width, is_signed));
}

Term *division_overflows(Term *a, Term *b) {
  Term *minimum = term_constant(a->terms, big_signed_min(&a->terms->arena, a->width));
  return term_and(term_eq(a, minimum), term_is(b, -1));
}

static void copy(LaneTerms *l) { l->out[0] = l->in[0]; }
static void choose(LaneTerms *l) { l->out[0] = term_select(l->in[0], l->in[1], l->in[2]); }
static void binary(LaneTerms *l) { l->out[0] = term_binary(l->row->argument, l->in[0], l->in[1]); }
static void negate(LaneTerms *l) { l->out[0] = term_neg(l->in[0]); }
static void invert(LaneTerms *l) { l->out[0] = term_not(l->in[0]); }
static void absolute(LaneTerms *l) {
  l->out[0] = term_select(term_sign(l->in[0]), term_neg(l->in[0]), l->in[0]);
}

/* Added to the kind of a comparison. */
enum { SWAPPED = 0x100, NEGATED = 0x200 };

static void compare(LaneTerms *l) {
  unsigned how = l->row->argument, swaps = (how & SWAPPED) != 0;
  Term *holds = term_binary(how % SWAPPED, l->in[swaps], l->in[!swaps]);
  l->out[0] = how & NEGATED ? term_not(holds) : holds;
}

static void extreme(LaneTerms *l) {
  compare(l);
  l->out[0] = term_select(l->out[0], l->in[0], l->in[1]);
}

static void divide(LaneTerms *l) {
  l->divides = true;
  undefined_if(l, term_is(l->in[1], 0));
  if (l->row->argument == TERM_SDIV) undefined_if(l, division_overflows(l->in[0], l->in[1]));
  binary(l);
}

static void add_bit(LaneTerms *l, TermKind kind, Term *bit) {
  l->out[0] = term_binary(kind, l->out[0], term_resize(bit, l->out[0]->width, false));
}

static void ceil_udiv(LaneTerms *l) {
  apply_formula(l, lane_udiv);
  add_bit(l, TERM_ADD, term_any_bit(term_binary(TERM_UREM, l->in[0], l->in[1])));
}

/* The argument adds one to an inexact positive quotient, or takes it from a negative one. */
static void round_sdiv(LaneTerms *l) {
  Term *is_inexact = term_any_bit(term_binary(TERM_SREM, l->in[0], l->in[1])),
       *is_negative = term_xor(term_sign(l->in[0]), term_sign(l->in[1]));
  apply_formula(l, lane_sdiv);
  add_bit(l, l->row->argument,
          term_and(is_inexact, l->row->argument == TERM_SUB ? is_negative : term_not(is_negative)));
}

static void signed_modulo(LaneTerms *l) {
  Term *rest = apply_formula(l, lane_srem), *divisor = l->in[1];
  l->out[0] =
      term_select(term_and(term_any_bit(rest), term_xor(term_sign(rest), term_sign(divisor))),
                  term_add(rest, divisor), rest);
}

static void shift(LaneTerms *l) {
  uint32_t width = l->in[0]->width;
  Term *count = term_resize(l->in[1], MAX(l->in[1]->width, 32), false);
  poison_if(l, term_not(term_ult(count, term_like(count, width))));
  l->out[0] = term_binary(l->row->argument, l->in[0], term_resize(l->in[1], width, false));
}

static void multiply_extended(LaneTerms *l) {
  uint32_t width = l->in[0]->width;
  Term *product = term_mul(term_resize(l->in[0], 2 * width, l->row->argument),
                           term_resize(l->in[1], 2 * width, l->row->argument));
  l->out[0] = term_mul(l->in[0], l->in[1]);
  l->out[1] = term_extract(product, width, width);
}

static void with_carry(LaneTerms *l) {
  binary(l);
  l->out[1] =
      term_resize(overflows(l->row->argument, l->in[0], l->in[1], false), l->in[0]->width, false);
}

/* As a tree of adders, each no wider than its sum. */
static Term *count_ones(Term *a) {
  if (a->width == 1) return a;
  uint32_t half = a->width / 2, width = 32 - (uint32_t)__builtin_clz(a->width);
  return term_add(term_resize(count_ones(term_extract(a, 0, half)), width, false),
                  term_resize(count_ones(term_extract(a, half, a->width - half)), width, false));
}

static void popcount(LaneTerms *l) {
  l->out[0] = term_resize(count_ones(l->in[0]), formula_width(l), false);
}

/* The argument says that they are counted from the top. */
static void count_zeros(LaneTerms *l) {
  Term *a = l->in[0], *count = term_number(a->terms, formula_width(l), a->width);
  for (uint32_t i = a->width; i--;)
    count = term_select(term_extract(a, l->row->argument ? a->width - 1 - i : i, 1),
                        term_like(count, i), count);
  l->out[0] = count;
}

static void reverse_bits(LaneTerms *l) {
  l->out[0] = term_extract(l->in[0], 0, 1);
  for (uint32_t i = 1; i < l->in[0]->width; i++)
    l->out[0] = term_concat(l->out[0], term_extract(l->in[0], i, 1));
}

static void extend(LaneTerms *l) {
  l->out[0] = term_resize(l->in[0], formula_width(l), l->row->argument);
}

const Formula integer_formulas[] = {
    {lane_copy, copy},
    {lane_select, choose},
    {lane_add, binary, TERM_ADD},
    {lane_sub, binary, TERM_SUB},
    {lane_mul, binary, TERM_MUL},
    {lane_and, binary, TERM_AND},
    {lane_or, binary, TERM_OR},
    {lane_xor, binary, TERM_XOR},
    {lane_neg, negate},
    {lane_abs, absolute},
    {lane_not, invert},
    {lane_smin, extreme, TERM_SLT},
    {lane_smax, extreme, TERM_SLT | SWAPPED},
    {lane_umin, extreme, TERM_ULT},
    {lane_umax, extreme, TERM_ULT | SWAPPED},
    {lane_sdiv, divide, TERM_SDIV},
    {lane_udiv, divide, TERM_UDIV},
    {lane_srem, divide, TERM_SREM},
    {lane_urem, divide, TERM_UREM},
    {lane_ceil_udiv, ceil_udiv},
    {lane_ceil_sdiv, round_sdiv, TERM_ADD},
    {lane_floor_sdiv, round_sdiv, TERM_SUB},
    {lane_smod, signed_modulo},
    {lane_shl, shift, TERM_SHL},
    {lane_lshr, shift, TERM_LSHR},
    {lane_ashr, shift, TERM_ASHR},
    {lane_smul_extended, multiply_extended, true},
    {lane_umul_extended, multiply_extended, false},
    {lane_add_carry, with_carry, TERM_ADD},
    {lane_sub_borrow, with_carry, TERM_SUB},
    {lane_popcount, popcount},
    {lane_leading_zeros, count_zeros, true},
    {lane_trailing_zeros, count_zeros, false},
    {lane_reverse_bits, reverse_bits},
    {lane_eq, compare, TERM_EQ},
    {lane_ne, compare, TERM_EQ | NEGATED},
    {lane_slt, compare, TERM_SLT},
    {lane_sle, compare, TERM_SLT | SWAPPED | NEGATED},
    {lane_sgt, compare, TERM_SLT | SWAPPED},
    {lane_sge, compare, TERM_SLT | NEGATED},
    {lane_ult, compare, TERM_ULT},
    {lane_ule, compare, TERM_ULT | SWAPPED | NEGATED},
    {lane_ugt, compare, TERM_ULT | SWAPPED},
    {lane_uge, compare, TERM_ULT | NEGATED},
    {lane_sign_extend, extend, true},
    {lane_zero_extend, extend, false},
    {0},
};
