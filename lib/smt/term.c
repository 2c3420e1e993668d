/* Builds and interns terms. */
#include "smt/operators.h"

#include <assert.h>

const Operator term_operators[] = {
    {0},
    {0},
#define TERM(kind, ...) {__VA_ARGS__},
#include "smt/terms.def"
#undef TERM
};

void terms_destroy(Terms *terms) {
  table_free(&terms->interned);
  map_free(&terms->functions);
  vec_free(&terms->all);
  arena_destroy(&terms->arena);
}

static uint64_t hash_term(const Term *key) {
  uint64_t hash = hash_mix(key->kind, (uint64_t)key->width << 32 | key->detail);
  for (size_t i = 0; i < MAX_TERM_OPERANDS && key->operands[i]; i++)
    hash = hash_mix(hash, key->operands[i]->id);
  return term_is_constant(key) ? hash_mix(hash, big_to_unsigned(key->value)) : hash;
}

static bool same_term(const void *item, const void *key) {
  const Term *a = item, *b = key;
  return a->kind == b->kind && a->width == b->width && a->detail == b->detail &&
         a->format == b->format && !memcmp(a->operands, b->operands, sizeof a->operands) &&
         (!term_is_constant(a) || big_equal(a->value, b->value));
}

static uint32_t known_low_zeros(const Term *term) {
  const Term *a = term->operands[0], *b = term->operands[1];
  switch (term->kind) {
  case TERM_CONSTANT: return big_trailing_zeros(term->value);
  case TERM_ADD:
  case TERM_SUB:
  case TERM_OR: return MIN(a->low_zeros, b->low_zeros);
  case TERM_AND: return MAX(a->low_zeros, b->low_zeros);
  case TERM_MUL: return MIN(a->low_zeros + b->low_zeros, term->width);
  case TERM_SELECT: return MIN(b->low_zeros, term->operands[2]->low_zeros);
  case TERM_CONCAT: return b->low_zeros;
  case TERM_SIGN_EXTEND: return a->low_zeros;
  default: return 0;
  }
}

static Term *intern(const Term *key) {
  Terms *terms = key->terms;
  uint64_t hash = hash_term(key);
  terms->work++;
  Term *term = table_find(&terms->interned, hash, same_term, key);
  if (term) return term;
  term = arena_copy(&terms->arena, key, sizeof *key);
  term->id = terms->all.len;
  term->low_zeros = known_low_zeros(term);
  if (!term_is_constant(term)) term->value = big_zero(&terms->arena, term->width);
  table_add(&terms->interned, hash, term);
  vec_push(NULL, &terms->all, term);
  return term;
}

Term *term_constant(Terms *terms, BigInt value) {
  assert(value.width);
  return intern(
      &(Term){TERM_CONSTANT, value.width, .value = big_copy(&terms->arena, value), terms});
}

Term *term_number(Terms *terms, uint32_t width, int64_t value) {
  return term_constant(terms, big_from_signed(&terms->arena, width, value));
}

Term *term_variable(Terms *terms, uint32_t width) {
  return intern(&(Term){TERM_VARIABLE, width, terms->variable_count++, .terms = terms});
}

static bool belongs_right(const Term *a, const Term *b) {
  return term_is_constant(a) != term_is_constant(b) ? term_is_constant(a) : a->id > b->id;
}

Term *term_build(Term key) {
  Term **operands = key.operands;
  key.terms = operands[0]->terms;
  bool is_constant = true;
  for (size_t i = 0; i < MAX_TERM_OPERANDS && operands[i]; i++) {
    if (term_has(&key, ON_FLOATS)) operands[i] = term_any_nan(operands[i], key.format);
    is_constant &= term_is_constant(operands[i]);
  }
  if (is_constant) return term_constant(key.terms, term_compute(&key.terms->arena, &key));
  if (term_has(&key, SYMMETRIC) && belongs_right(operands[0], operands[1])) {
    Term *first = operands[0];
    operands[0] = operands[1];
    operands[1] = first;
  }
  Term *simpler = simplify_term(&key);
  return simpler ? simpler : intern(&key);
}

Term *term_binary(TermKind kind, Term *a, Term *b) {
  assert(a->width == b->width);
  uint32_t width = term_operators[kind].traits & COMPARES ? 1 : a->width;
  return term_build((Term){kind, width, .operands = {a, b}});
}

Term *term_not(Term *a) { return term_build((Term){TERM_NOT, a->width, .operands = {a}}); }

Term *term_select(Term *condition, Term *a, Term *b) {
  assert(condition->width == 1 && a->width == b->width);
  return term_build((Term){TERM_SELECT, a->width, .operands = {condition, a, b}});
}

Term *term_concat(Term *high, Term *low) {
  return term_build((Term){TERM_CONCAT, high->width + low->width, .operands = {high, low}});
}

Term *term_extract(Term *a, uint32_t lowest, uint32_t width) {
  assert(width && lowest + width <= a->width);
  return term_build((Term){TERM_EXTRACT, width, lowest, .operands = {a}});
}

Term *term_resize(Term *a, uint32_t width, bool is_signed) {
  if (width <= a->width) return term_extract(a, 0, width);
  return is_signed ? term_build((Term){TERM_SIGN_EXTEND, width, .operands = {a}})
                   : term_concat(term_number(a->terms, width - a->width, 0), a);
}

/* Each application has a variable, and takes that of the first with an equal argument. */
Term *term_apply(UnknownFunction *function, Term *argument, uint32_t width) {
  argument->terms->work += function->len;
  for (uint32_t i = 0; i < function->len; i++)
    if (function->data[i].argument == argument) return function->data[i].result;
  Term *variable = term_variable(argument->terms, width), *result = variable;
  for (uint32_t i = function->len; i--;) {
    Application earlier = function->data[i];
    if (!term_is_constant(argument) || !term_is_constant(earlier.argument))
      result = term_select(term_eq(argument, earlier.argument), earlier.variable, result);
  }
  vec_push(&argument->terms->arena, function, (Application){argument, variable, result});
  return result;
}

/* ---- Floats ---- */

bool is_smt_format(FloatFormat format) {
  return float_has_infinity(format) && float_width(format) <= 64;
}

Term *term_float(Terms *terms, Float value) {
  return term_constant(terms, float_to_bits(&terms->arena, value));
}

Term *term_magnitude(Term *a) { return term_resize(term_extract(a, 0, a->width - 1), a->width, 0); }

Term *term_is_nan(Term *a, FloatFormat format) {
  return term_ult(term_float(a->terms, float_infinity(format, false)),
                  term_magnitude(term_any_nan(a, format)));
}

Term *term_is_infinity(Term *a, FloatFormat format) {
  return term_eq(term_float(a->terms, float_infinity(format, false)),
                 term_magnitude(term_any_nan(a, format)));
}

/* An integer that is ordered as the float is. */
static Term *rank(Term *a) {
  return term_select(term_sign(a), term_neg(term_magnitude(a)), term_magnitude(a));
}

static Term *compare_floats(TermKind kind, Term *a, Term *b, FloatFormat format) {
  return term_and_not(
      term_binary(kind, rank(term_any_nan(a, format)), rank(term_any_nan(b, format))),
      term_or(term_is_nan(a, format), term_is_nan(b, format)));
}

Term *term_float_less(Term *a, Term *b, FloatFormat format) {
  return compare_floats(TERM_SLT, a, b, format);
}
Term *term_float_equal(Term *a, Term *b, FloatFormat format) {
  return compare_floats(TERM_EQ, a, b, format);
}
