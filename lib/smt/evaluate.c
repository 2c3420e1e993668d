/* The values of terms, as SMT-LIB defines them. */
#include "smt/operators.h"

#include <math.h>

TermVec terms_below(Arena *arena, Term *root) {
  uint32_t mark = ++root->terms->latest_mark;
  TermVec list = {0}, stack = {0};
  vec_push(NULL, &stack, root);
  while (stack.len) {
    Term *term = vec_last(&stack), *missing = NULL;
    for (size_t i = MAX_TERM_OPERANDS; i--;)
      if (term->operands[i] && term->operands[i]->mark != mark) missing = term->operands[i];
    if (missing) {
      vec_push(NULL, &stack, missing);
    } else {
      term->mark = mark;
      vec_push(arena, &list, vec_pop(&stack));
    }
  }
  vec_free(&stack);
  return list;
}

static BigInt truth(bool value) { return (BigInt){1, .word = value}; }

static BigInt quotient_by_zero(Arena *arena, BigInt a, bool is_signed) {
  return big_from_signed(arena, a.width, is_signed && big_is_negative(a) ? 1 : -1);
}

static BigInt compute_bits(Arena *arena, const Term *term, BigInt a, BigInt b) {
  switch (term->kind) {
  case TERM_NOT: return big_not(arena, a);
  case TERM_AND: return big_and(arena, a, b);
  case TERM_OR: return big_or(arena, a, b);
  case TERM_XOR: return big_xor(arena, a, b);
  case TERM_ADD: return big_add(arena, a, b);
  case TERM_SUB: return big_sub(arena, a, b);
  case TERM_MUL: return big_mul(arena, a, b);
  case TERM_UDIV: return big_is_zero(b) ? quotient_by_zero(arena, a, false) : big_udiv(arena, a, b);
  case TERM_SDIV: return big_is_zero(b) ? quotient_by_zero(arena, a, true) : big_sdiv(arena, a, b);
  case TERM_UREM: return big_urem(arena, a, b);
  case TERM_SREM: return big_srem(arena, a, b);
  case TERM_SHL: return big_shl(arena, a, big_limited(b, a.width));
  case TERM_LSHR: return big_lshr(arena, a, big_limited(b, a.width));
  case TERM_ASHR: return big_ashr(arena, a, big_limited(b, a.width));
  case TERM_EQ: return truth(big_equal(a, b));
  case TERM_ULT: return truth(big_compare_unsigned(a, b) < 0);
  case TERM_SLT: return truth(big_compare_signed(a, b) < 0);
  case TERM_SELECT: return a.word ? b : term->operands[2]->value;
  case TERM_EXTRACT: return big_truncate(arena, big_lshr(arena, a, term->detail), term->width);
  case TERM_SIGN_EXTEND: return big_sign_extend(arena, a, term->width);
  case TERM_NAN_AS: return float_is_nan(float_from_bits(term->format, a)) ? b : a;
  default:
    return big_or(arena, big_shl(arena, big_zero_extend(arena, a, term->width), b.width),
                  big_zero_extend(arena, b, term->width));
  }
}

static Float float_operand(const Term *term, size_t index) {
  return float_from_bits(term->format, term->operands[index]->value);
}

static Float compute_float(const Term *term) {
  Float a = float_operand(term, 0);
  switch (term->kind) {
  case TERM_FADD: return float_add(a, float_operand(term, 1));
  case TERM_FMUL: return float_mul(a, float_operand(term, 1));
  case TERM_FDIV: return float_div(a, float_operand(term, 1));
  case TERM_FMA: return float_fma(a, float_operand(term, 1), float_operand(term, 2));
  default: return float_from_double(a.format, sqrt(float_to_double(a)));
  }
}

BigInt term_compute(Arena *arena, const Term *term) {
  if (term_has(term, ON_FLOATS)) {
    Float value = compute_float(term);
    return float_to_bits(arena, float_is_nan(value) ? float_nan(value.format) : value);
  }
  BigInt a = term->operands[0]->value;
  return compute_bits(arena, term, a, term->operands[1] ? term->operands[1]->value : a);
}

void evaluate_terms(Arena *arena, TermVec list) {
  for (uint32_t i = 0; i < list.len; i++)
    if (list.data[i]->operands[0]) list.data[i]->value = term_compute(arena, list.data[i]);
}
