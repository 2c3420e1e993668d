/* The formulas of lanes.c and eval_conversions.c. */
#include "dialect/formulas.h"
#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/spirv.h"

static void signed_remainder(LaneTerms *l) {
  undefined_if(l, division_overflows(l->in[0], l->in[1]));
  apply_formula(l, l->row->hook == spirv_lane_srem ? lane_srem : lane_smod);
  if (!l->ignores_flags && spirv_runs_on_vulkan(l->op))
    poison_if(l, term_or(term_sign(l->in[0]), term_sign(l->in[1])));
}

static Term *wraps(const LaneTerms *l, bool is_signed) {
  Term *a = l->in[0], *b = l->in[1];
  switch (l->op->kind) {
  case SPIRV_IADD: return overflows(TERM_ADD, a, b, is_signed);
  case SPIRV_ISUB: return overflows(TERM_SUB, a, b, is_signed);
  case SPIRV_IMUL: return overflows(TERM_MUL, a, b, is_signed);
  case SPIRV_SNEGATE: return overflows(TERM_SUB, term_like(a, 0), a, is_signed);
  default: return overflows(TERM_SHL, a, term_resize(b, a->width, false), is_signed);
  }
}

static void with_wrap_flags(LaneTerms *l) {
  const Attr *attrs = l->ignores_flags ? NULL : op_attrs(l->op);
  apply_formula(l, op_spec(l->op)->info->scalar);
  if (attrs && dict_get(attrs, "no_signed_wrap")) poison_if(l, wraps(l, true));
  if (attrs && dict_get(attrs, "no_unsigned_wrap")) poison_if(l, wraps(l, false));
}

static Term *is_zero(Term *a) { return term_is(term_magnitude(a), 0); }

static void float_remainder(LaneTerms *l) {
  poison_if(l, is_zero(l->in[1]));
  apply_formula(l, l->row->hook == spirv_lane_frem ? lane_frem : lane_fmod);
}

/* ---- Bit fields, whose offset and count are the last two operands ---- */

static void read_field(LaneTerms *l, Term **offset, Term **count) {
  enum { WIDE = 65 };
  uint32_t width = l->in[0]->width, last = l->op->noperands - 1;
  Term *end =
      term_add(term_resize(l->in[last - 1], WIDE, false), term_resize(l->in[last], WIDE, false));
  poison_if(l, term_ult(term_like(end, width), end));
  *offset = term_resize(l->in[last - 1], width, false);
  *count = term_resize(l->in[last], width, false);
}

/* The argument is the shift that extends. */
static void extract_field(LaneTerms *l) {
  Term *offset, *count;
  read_field(l, &offset, &count);
  Term *spare = term_sub(term_like(count, count->width), count);
  Term *raised = term_binary(TERM_SHL, term_binary(TERM_LSHR, l->in[0], offset), spare);
  l->out[0] = term_binary(l->row->argument, raised, spare);
}

static void insert_field(LaneTerms *l) {
  Term *offset, *count;
  read_field(l, &offset, &count);
  Term *mask =
      term_binary(TERM_SHL, term_not(term_binary(TERM_SHL, term_like(count, -1), count)), offset);
  l->out[0] = term_or(term_and_not(l->in[0], mask),
                      term_and(term_binary(TERM_SHL, l->in[1], offset), mask));
}

/* ---- Narrow floats that are kept in other types ---- */

static void to_bf16_bits(LaneTerms *l) {
  l->out[0] = convert_float(l->in[0], FLOAT_F32, FLOAT_BF16, ROUND_NEAREST_EVEN);
}
static void from_bf16_bits(LaneTerms *l) {
  l->out[0] = convert_float(l->in[0], FLOAT_BF16, FLOAT_F32, ROUND_NEAREST_EVEN);
}
static void round_to_tf32(LaneTerms *l) {
  l->out[0] = convert_float(convert_float(l->in[0], FLOAT_F32, FLOAT_TF32, ROUND_NEAREST_EVEN),
                            FLOAT_TF32, FLOAT_F32, ROUND_NEAREST_EVEN);
}

static void quantize(LaneTerms *l) {
  enum { SIGN = 0x8000, EXPONENT = 0x7c00 };
  Term *half = convert_float(l->in[0], operand_format(l), FLOAT_F16, ROUND_NEAREST_EVEN);
  half = term_select(term_any_bit(term_and(half, term_like(half, EXPONENT))), half,
                     term_and(half, term_like(half, SIGN)));
  l->out[0] = convert_float(convert_float(half, FLOAT_F16, FLOAT_F64, ROUND_NEAREST_EVEN),
                            FLOAT_F64, operand_format(l), ROUND_NEAREST_EVEN);
}

static void convert(LaneTerms *l) {
  l->out[0] =
      convert_float(l->in[0], operand_format(l), float_format_of(lane_type(result_type(l->op, 0))),
                    spirv_rounding_of(l->op, ROUND_NEAREST_EVEN));
}

/* ---- Conversions from and to integers ---- */

static void from_integer(LaneTerms *l) {
  l->out[0] = integer_to_float(l->in[0], l->op->kind == SPIRV_CONVERT_S_TO_F,
                               float_format_of(lane_type(result_type(l->op, 0))),
                               spirv_rounding_of(l->op, ROUND_NEAREST_EVEN));
}

static Term *limit_of(const LaneTerms *l, bool is_signed, Term *is_lowest) {
  Terms *terms = is_lowest->terms;
  Term *lowest = term_constant(
      terms, (is_signed ? big_signed_min : big_zero)(&terms->arena, formula_width(l)));
  return term_select(is_lowest, lowest, term_not(lowest));
}

static void to_integer(LaneTerms *l) {
  bool is_signed = l->op->kind == SPIRV_CONVERT_F_TO_S;
  Rounding rounding = spirv_rounding_of(l->op, ROUND_TOWARD_ZERO);
  LaneTerms rounded = *l;
  rounded.poison = term_like(l->poison, 0);
  if (rounding != ROUND_TOWARD_ZERO)
    rounded.in[0] = round_to_whole(l->in[0], operand_format(l), rounding);
  Term *value = l->out[0] = apply_formula(&rounded, is_signed ? lane_fptosi : lane_fptoui);
  if (!spirv_saturates(l->op))
    poison_if(l, rounded.poison);
  else
    l->out[0] = term_select(
        is_nan(l, l->in[0]), term_like(value, 0),
        term_select(rounded.poison, limit_of(l, is_signed, term_sign(l->in[0])), value));
}

static void resize(LaneTerms *l) {
  bool is_signed = l->op->kind == SPIRV_SCONVERT;
  Term *a = l->in[0], *value = apply_formula(l, is_signed ? lane_sign_extend : lane_zero_extend);
  if (spirv_saturates(l->op))
    l->out[0] =
        term_select(term_eq(a, term_resize(value, a->width, is_signed)), value,
                    limit_of(l, is_signed, is_signed ? term_sign(a) : term_bool(a->terms, false)));
}

/* ---- GLSL.std.450 ---- */

static Term *is_below(const LaneTerms *l, Term *a, double limit) {
  return is_less(l, a, float_like(l, limit));
}
static Term *is_at_most(const LaneTerms *l, Term *a, double limit) {
  return formula_of(l, lane_fole, a, float_like(l, limit));
}

#define PARTIAL_FUNCTION(name, hook, undefined)                                                    \
  static void name(LaneTerms *l) {                                                                 \
    Term *x = l->in[0];                                                                            \
    poison_if(l, undefined);                                                                       \
    apply_formula(l, hook);                                                                        \
  }
PARTIAL_FUNCTION(gl_sqrt, lane_sqrt, is_below(l, x, 0))
PARTIAL_FUNCTION(gl_inverse_sqrt, lane_rsqrt, is_at_most(l, x, 0))
PARTIAL_FUNCTION(gl_asin, lane_asin, is_less(l, float_like(l, 1), term_magnitude(x)))
PARTIAL_FUNCTION(gl_acos, lane_acos, is_less(l, float_like(l, 1), term_magnitude(x)))
PARTIAL_FUNCTION(gl_acosh, lane_acosh, is_below(l, x, 1))
PARTIAL_FUNCTION(gl_atanh, lane_atanh,
                 formula_of(l, lane_foge, term_magnitude(x), float_like(l, 1)))
PARTIAL_FUNCTION(gl_log, lane_log, is_at_most(l, x, 0))
PARTIAL_FUNCTION(gl_log2, lane_log2, is_at_most(l, x, 0))
PARTIAL_FUNCTION(gl_pow, lane_pow,
                 term_or(is_below(l, x, 0), term_and(is_zero(x), is_at_most(l, l->in[1], 0))))
PARTIAL_FUNCTION(gl_fmin, lane_fminimum, term_or(is_nan(l, x), is_nan(l, l->in[1])))
PARTIAL_FUNCTION(gl_fmax, lane_fmaximum, term_or(is_nan(l, x), is_nan(l, l->in[1])))
PARTIAL_FUNCTION(gl_fclamp, spirv_lane_gl_nclamp,
                 term_or(is_nan(l, x), term_or(is_nan(l, l->in[1]), is_nan(l, l->in[2]))))
PARTIAL_FUNCTION(gl_round, lane_round_even,
                 term_eq(term_magnitude(formula_of(l, lane_fsub, x,
                                                   formula_of(l, lane_trunc, x, NULL))),
                         float_like(l, 0.5)))

static void gl_fract(LaneTerms *l) {
  l->out[0] = formula_of(l, lane_fsub, l->in[0], formula_of(l, lane_floor, l->in[0], NULL));
}

static void gl_fsign(LaneTerms *l) {
  poison_if(l, is_nan(l, l->in[0]));
  l->out[0] = term_select(is_zero(l->in[0]), float_like(l, 0),
                          formula_of(l, lane_copysign, float_like(l, 1), l->in[0]));
}

static void gl_step(LaneTerms *l) {
  l->out[0] = term_select(is_less(l, l->in[1], l->in[0]), float_like(l, 0), float_like(l, 1));
}

static void clamp(LaneTerms *l, LaneFunction *above, LaneFunction *maximum, LaneFunction *minimum) {
  poison_if(l, formula_of(l, above, l->in[1], l->in[2]));
  l->out[0] = formula_of(l, minimum, formula_of(l, maximum, l->in[0], l->in[1]), l->in[2]);
}
static void gl_nclamp(LaneTerms *l) { clamp(l, lane_fogt, lane_fmaxnum, lane_fminnum); }
static void gl_sclamp(LaneTerms *l) { clamp(l, lane_sgt, lane_smax, lane_smin); }
static void gl_uclamp(LaneTerms *l) { clamp(l, lane_ugt, lane_umax, lane_umin); }

static void gl_fmix(LaneTerms *l) {
  Term *rest = formula_of(l, lane_fsub, float_like(l, 1), l->in[2]);
  l->out[0] = formula_of(l, lane_fadd, formula_of(l, lane_fmul, l->in[0], rest),
                         formula_of(l, lane_fmul, l->in[1], l->in[2]));
}

static void gl_ssign(LaneTerms *l) {
  Term *x = l->in[0];
  l->out[0] =
      term_select(term_sign(x), term_like(x, -1), term_resize(term_any_bit(x), x->width, false));
}

static void gl_find_lsb(LaneTerms *l) {
  Term *zeros = apply_formula(l, lane_trailing_zeros);
  l->out[0] = term_select(term_any_bit(l->in[0]), zeros, term_like(zeros, -1));
}

/* The argument says that it is signed. */
static void gl_find_msb(LaneTerms *l) {
  Term *x = l->in[0];
  if (l->row->argument) x = term_select(term_sign(x), term_not(x), x);
  Term *zeros = formula_of(l, lane_leading_zeros, x, NULL);
  l->out[0] = term_sub(term_like(zeros, x->width - 1), zeros);
}

/* ---- OpenCL.std ---- */

static void cl_mix(LaneTerms *l) {
  Term *weight = l->in[2], *span = formula_of(l, lane_fsub, l->in[1], l->in[0]);
  poison_if(l, term_or(is_below(l, weight, 0), is_less(l, float_like(l, 1), weight)));
  l->out[0] = formula_of(l, lane_fadd, l->in[0], formula_of(l, lane_fmul, span, weight));
}

const Formula spirv_formulas[] = {
    {spirv_lane_srem, signed_remainder},
    {spirv_lane_smod, signed_remainder},
    {spirv_lane_with_wrap_flags, with_wrap_flags},
    {spirv_lane_frem, float_remainder},
    {spirv_lane_fmod, float_remainder},
    {spirv_lane_extract_signed_field, extract_field, TERM_ASHR},
    {spirv_lane_extract_unsigned_field, extract_field, TERM_LSHR},
    {spirv_lane_insert_field, insert_field},
    {spirv_lane_to_bf16_bits, to_bf16_bits},
    {spirv_lane_from_bf16_bits, from_bf16_bits},
    {spirv_lane_round_to_tf32, round_to_tf32},
    {spirv_lane_quantize, quantize},
    {spirv_lane_fconvert, convert},
    {spirv_lane_from_integer, from_integer},
    {spirv_lane_to_integer, to_integer},
    {spirv_lane_resize, resize},
    {spirv_lane_gl_round, gl_round},
    {spirv_lane_gl_sqrt, gl_sqrt},
    {spirv_lane_gl_inverse_sqrt, gl_inverse_sqrt},
    {spirv_lane_gl_asin, gl_asin},
    {spirv_lane_gl_acos, gl_acos},
    {spirv_lane_gl_acosh, gl_acosh},
    {spirv_lane_gl_atanh, gl_atanh},
    {spirv_lane_gl_log, gl_log},
    {spirv_lane_gl_log2, gl_log2},
    {spirv_lane_gl_pow, gl_pow},
    {spirv_lane_gl_fract, gl_fract},
    {spirv_lane_gl_fsign, gl_fsign},
    {spirv_lane_gl_fmin, gl_fmin},
    {spirv_lane_gl_fmax, gl_fmax},
    {spirv_lane_gl_nclamp, gl_nclamp},
    {spirv_lane_gl_fclamp, gl_fclamp},
    {spirv_lane_gl_step, gl_step},
    {spirv_lane_gl_sclamp, gl_sclamp},
    {spirv_lane_gl_uclamp, gl_uclamp},
    {spirv_lane_gl_fmix, gl_fmix},
    {spirv_lane_gl_ssign, gl_ssign},
    {spirv_lane_gl_find_lsb, gl_find_lsb},
    {spirv_lane_gl_find_unsigned_msb, gl_find_msb, false},
    {spirv_lane_gl_find_signed_msb, gl_find_msb, true},
    {spirv_lane_cl_mix, cl_mix},
    {0},
};
