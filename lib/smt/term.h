/* Formulas over bit vectors. Terms are interned and simplified as they are built, so equal terms
 * are the same pointer. A truth value is a term of one bit, and a float is its bits. */
#pragma once

#include "support/floating.h"
#include "support/map.h"
#include "support/vec.h"

typedef enum TermKind {
  TERM_CONSTANT,
  TERM_VARIABLE,
#define TERM(kind, ...) kind,
#include "smt/terms.def"
#undef TERM
} TermKind;

enum { MAX_TERM_OPERANDS = 3 };

typedef struct Term Term;
typedef struct Terms Terms;
typedef VEC(Term *) TermVec;

struct Term {
  /* These fields, and the value of a constant, are the term's identity. */
  TermKind kind;
  uint32_t width;
  uint32_t detail; /* a variable's number, or the lowest bit that is taken */
  FloatFormat format;
  Term *operands[MAX_TERM_OPERANDS];

  BigInt value; /* unless it is a constant: that of the latest evaluation */
  Terms *terms;
  uint32_t id, mark, name; /* the last in the latest query */
  uint32_t low_zeros;      /* how many of the lowest bits are known to be 0 */
  /* Of a variable, for the choice of values to try. */
  bool holds_float;
  FloatFormat guessed_format;
};

/* A function of which nothing is known but that equal arguments give equal results. */
typedef struct Application {
  Term *argument, *variable, *result;
} Application;
typedef VEC(Application) UnknownFunction;

/* A zeroed one is empty. It must stay where it is. */
struct Terms {
  Arena arena;
  Table interned;
  TermVec all; /* operands before their users */
  uint32_t variable_count, latest_mark;
  uint64_t work; /* how many were asked for */
  Map functions; /* the UnknownFunctions of the formulas of lanes */
};

void terms_destroy(Terms *terms);

Term *term_constant(Terms *terms, BigInt value);
/* Sign-extended or cut to `width`. */
Term *term_number(Terms *terms, uint32_t width, int64_t value);
Term *term_variable(Terms *terms, uint32_t width);
/* A term with the identity of `key`, or one that always has its value. */
Term *term_build(Term key);
/* The result is `width` bits wide. */
Term *term_apply(UnknownFunction *function, Term *argument, uint32_t width);

static inline Term *term_like(const Term *like, int64_t value) {
  return term_number(like->terms, like->width, value);
}
static inline Term *term_bool(Terms *terms, bool value) { return term_number(terms, 1, value); }
static inline bool term_is_constant(const Term *a) { return a->kind == TERM_CONSTANT; }
static inline bool term_is_zero(const Term *a) {
  return term_is_constant(a) && big_is_zero(a->value);
}
static inline bool term_is_all_ones(const Term *a) {
  return term_is_constant(a) && big_is_all_ones(a->value);
}

/* The operands have one width, which is the result's unless they are compared. */
Term *term_binary(TermKind kind, Term *a, Term *b);
Term *term_not(Term *a);
Term *term_select(Term *condition, Term *a, Term *b);
Term *term_concat(Term *high, Term *low);
Term *term_extract(Term *a, uint32_t lowest, uint32_t width);
/* To any width; a narrower one cuts. */
Term *term_resize(Term *a, uint32_t width, bool is_signed);
/* A condition that holds where `a` does and fails where `b` holds, if they never both hold. */
Term *term_telling_apart(Term *a, Term *b);

static inline Term *term_and(Term *a, Term *b) { return term_binary(TERM_AND, a, b); }
static inline Term *term_or(Term *a, Term *b) { return term_binary(TERM_OR, a, b); }
static inline Term *term_xor(Term *a, Term *b) { return term_binary(TERM_XOR, a, b); }
static inline Term *term_add(Term *a, Term *b) { return term_binary(TERM_ADD, a, b); }
static inline Term *term_sub(Term *a, Term *b) { return term_binary(TERM_SUB, a, b); }
static inline Term *term_mul(Term *a, Term *b) { return term_binary(TERM_MUL, a, b); }
static inline Term *term_eq(Term *a, Term *b) { return term_binary(TERM_EQ, a, b); }
static inline Term *term_ult(Term *a, Term *b) { return term_binary(TERM_ULT, a, b); }
static inline Term *term_slt(Term *a, Term *b) { return term_binary(TERM_SLT, a, b); }
static inline Term *term_ne(Term *a, Term *b) { return term_not(term_eq(a, b)); }
static inline Term *term_and_not(Term *a, Term *b) { return term_and(a, term_not(b)); }
static inline Term *term_neg(Term *a) { return term_sub(term_like(a, 0), a); }
static inline Term *term_is(Term *a, int64_t value) { return term_eq(a, term_like(a, value)); }
static inline Term *term_any_bit(Term *a) { return term_not(term_is(a, 0)); }
static inline Term *term_sign(Term *a) { return term_extract(a, a->width - 1, 1); }
static inline Term *term_less(Term *a, Term *b, bool is_signed) {
  return term_binary(is_signed ? TERM_SLT : TERM_ULT, a, b);
}

/* ---- Floats ---- */

/* The formats of IEEE 754's kind, of up to 64 bits. The functions below take only these. */
bool is_smt_format(FloatFormat format);
Term *term_float(Terms *terms, Float value);
/* The same number, where it does not matter which NaN that is. */
static inline Term *term_any_nan(Term *a, FloatFormat format) {
  return a->kind == TERM_NAN_AS && a->format == format ? a->operands[0] : a;
}
Term *term_magnitude(Term *a);
Term *term_is_nan(Term *a, FloatFormat format);
Term *term_is_infinity(Term *a, FloatFormat format);
/* Both are false if an operand is NaN, and take -0 for 0. */
Term *term_float_less(Term *a, Term *b, FloatFormat format);
Term *term_float_equal(Term *a, Term *b, FloatFormat format);

/* ---- Values ---- */

/* What `root` depends on, operands before their users, ending with `root`. */
TermVec terms_below(Arena *arena, Term *root);
/* The term's value, from those of its operands. */
BigInt term_compute(Arena *arena, const Term *term);
/* Sets the values of `list`, from those of its variables. */
void evaluate_terms(Arena *arena, TermVec list);
