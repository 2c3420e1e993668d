/* The formulas of scalar.c. */
#include "dialect/formulas.h"
#include "dialect/arith/hooks.h"

static void wrapping(LaneTerms *l) {
  TermKind kind = l->row->argument;
  apply_formula(l, kind == TERM_ADD   ? lane_add
                   : kind == TERM_SUB ? lane_sub
                   : kind == TERM_MUL ? lane_mul
                                      : lane_shl);
  uint32_t flags = l->ignores_flags ? 0 : overflow_flags(l->op);
  if (flags & OVERFLOW_NSW) poison_if(l, overflows(kind, l->in[0], l->in[1], true));
  if (flags & OVERFLOW_NUW) poison_if(l, overflows(kind, l->in[0], l->in[1], false));
}

static void truncate_integer(LaneTerms *l) {
  Term *a = l->in[0], *low = apply_formula(l, lane_zero_extend);
  uint32_t flags = l->ignores_flags ? 0 : overflow_flags(l->op);
  if (flags & OVERFLOW_NSW) poison_if(l, term_ne(a, term_resize(low, a->width, true)));
  if (flags & OVERFLOW_NUW) poison_if(l, term_ne(a, term_resize(low, a->width, false)));
}

/* The argument is the remainder's operator. */
static void divide(LaneTerms *l) {
  apply_formula(l, l->row->argument == TERM_SREM ? lane_sdiv : lane_udiv);
  if (!l->ignores_flags && prop(l->op, ARITH_IS_EXACT))
    poison_if(l, term_any_bit(term_binary(l->row->argument, l->in[0], l->in[1])));
}

static void shift_right(LaneTerms *l) {
  Term *shifted = apply_formula(l, l->row->argument == TERM_ASHR ? lane_ashr : lane_lshr);
  if (!l->ignores_flags && prop(l->op, ARITH_IS_EXACT))
    poison_if(l, term_ne(term_binary(TERM_SHL, shifted, l->in[1]), l->in[0]));
}

static void rule_out(LaneTerms *l, const Type *type, Term *value) {
  uint32_t flags = l->ignores_flags ? 0 : fastmath_flags(l->op);
  if (!is_float(lane_type(type))) return;
  FloatFormat format = float_format_of(lane_type(type));
  if (flags & FASTMATH_NNAN) poison_if(l, term_is_nan(value, format));
  if (flags & FASTMATH_NINF) poison_if(l, term_is_infinity(value, format));
}

static void with_fastmath(LaneTerms *l) {
  apply_formula(l, op_spec(l->op)->info->scalar);
  if (l->lacks_formula) return;
  for (uint32_t i = 0; i < l->op->noperands; i++) rule_out(l, operand_type(l->op, i), l->in[i]);
  for (uint32_t i = 0; i < l->op->nresults; i++) rule_out(l, result_type(l->op, i), l->out[i]);
}

static void add_extended(LaneTerms *l) {
  l->out[0] = term_add(l->in[0], l->in[1]);
  l->out[1] = overflows(TERM_ADD, l->in[0], l->in[1], false);
}

static void truncate_float(LaneTerms *l) {
  l->out[0] = convert_float(l->in[0], operand_format(l),
                            float_format_of(lane_type(result_type(l->op, 0))), rounding_of(l->op));
}

static void compare_integers(LaneTerms *l) {
  static LaneFunction *const hooks[] = {[CMP_EQ] = lane_eq, lane_ne,  lane_slt, lane_sle, lane_sgt,
                                        lane_sge,           lane_ult, lane_ule, lane_ugt, lane_uge};
  apply_formula(l, hooks[enum_value(prop(l->op, CMP_PREDICATE))]);
}

static void compare_floats(LaneTerms *l) {
  static LaneFunction *const hooks[] = {
      [CMPF_OEQ] = lane_foeq, lane_fogt, lane_foge, lane_folt, lane_fole, lane_fone, lane_ford,
      [CMPF_UEQ] = lane_fueq, lane_fugt, lane_fuge, lane_fult, lane_fule, lane_fune, lane_funo,
  };
  FloatPredicate predicate = enum_value(prop(l->op, CMP_PREDICATE));
  if (predicate == CMPF_FALSE || predicate == CMPF_TRUE)
    l->out[0] = term_bool(l->poison->terms, predicate == CMPF_TRUE);
  else
    apply_formula(l, hooks[predicate]);
}

const Formula arith_formulas[] = {
    {arith_lane_addi, wrapping, TERM_ADD},
    {arith_lane_subi, wrapping, TERM_SUB},
    {arith_lane_muli, wrapping, TERM_MUL},
    {arith_lane_shli, wrapping, TERM_SHL},
    {arith_lane_trunci, truncate_integer},
    {arith_lane_divui, divide, TERM_UREM},
    {arith_lane_divsi, divide, TERM_SREM},
    {arith_lane_shrui, shift_right, TERM_LSHR},
    {arith_lane_shrsi, shift_right, TERM_ASHR},
    {arith_lane_with_fastmath, with_fastmath},
    {arith_lane_addui_extended, add_extended},
    {arith_lane_truncf, truncate_float},
    {arith_lane_cmpi, compare_integers},
    {arith_lane_cmpf, compare_floats},
    {0},
};
