/* What the `scalar` hooks compute, as formulas for a solver. Each file of hooks has a file of
 * formulas beside it, which only the prover links. test/prove/formulas.test holds them together. */
#pragma once

#include "exec/scalar.h"
#include "smt/term.h"

typedef struct LaneTerms LaneTerms;
typedef void LaneFormula(LaneTerms *lanes);

/* A table of these ends in a zeroed row. */
typedef struct Formula {
  LaneFunction *hook;
  LaneFormula *build;
  unsigned argument;
  OpKind kind; /* instead of `hook`, for the op whose hook its dialect keeps to itself */
} Formula;

/* As Lanes. `poison` and `undefined_behavior` start as false. */
struct LaneTerms {
  const Op *op;
  uint32_t index_width;
  const Formula *const *tables; /* ends in NULL */
  bool ignores_flags;
  Term *in[MAX_LANE_OPERANDS], *out[MAX_LANE_RESULTS];
  Term *poison, *undefined_behavior;
  const Formula *row;
  bool lacks_formula, divides;
  bool is_approximate; /* it stands for a function that the solver does not know */
};

extern const Formula integer_formulas[], float_formulas[];

/* Does what `hook` does, and answers the first result. */
Term *apply_formula(LaneTerms *lanes, LaneFunction *hook);
/* The same for other operands, leaving `lanes` alone. `b` may be NULL. */
Term *formula_of(const LaneTerms *lanes, LaneFunction *hook, Term *a, Term *b);

static inline void poison_if(LaneTerms *lanes, Term *condition) {
  lanes->poison = term_or(lanes->poison, condition);
}
static inline void undefined_if(LaneTerms *lanes, Term *condition) {
  lanes->undefined_behavior = term_or(lanes->undefined_behavior, condition);
}
static inline uint32_t formula_width(const LaneTerms *lanes) {
  return lane_width(result_type(lanes->op, 0), lanes->index_width);
}

/* Whether the true result of an addition, subtraction, product or left shift does not fit. */
Term *overflows(TermKind kind, Term *a, Term *b, bool is_signed);
Term *division_overflows(Term *a, Term *b);

static inline FloatFormat operand_format(const LaneTerms *lanes) {
  return float_format_of(lane_type(operand_type(lanes->op, 0)));
}
/* These three are for the format of the first operand. */
static inline Term *float_like(const LaneTerms *lanes, double value) {
  return term_float(lanes->poison->terms, float_from_double(operand_format(lanes), value));
}
static inline Term *is_less(const LaneTerms *lanes, Term *a, Term *b) {
  return term_float_less(a, b, operand_format(lanes));
}
static inline Term *is_nan(const LaneTerms *lanes, Term *a) {
  return term_is_nan(a, operand_format(lanes));
}

Term *with_sign(Term *sign, Term *a);
Term *quieted_nan(Term *a, FloatFormat format);
/* `value`, or `nan` where that is a NaN. */
Term *with_nan_as(Term *value, FloatFormat format, Term *nan);
Term *convert_float(Term *a, FloatFormat from, FloatFormat to, Rounding rounding);
Term *round_to_whole(Term *a, FloatFormat format, Rounding rounding);
Term *integer_to_float(Term *a, bool is_signed, FloatFormat format, Rounding rounding);
/* Toward zero; any value if it does not fit. */
Term *float_to_integer(Term *a, FloatFormat format, uint32_t width);

/* For a hook that is never undefined, and depends only on its operands and their types. */
LaneFormula unknown_function;
