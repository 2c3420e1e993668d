/* Identities that keep what is constant in a run constant in its formula, and let two programs that
 * compute alike end in one term. Constants of symmetric operators stand on the right. */
#include "smt/operators.h"

static bool are_complements(const Term *a, const Term *b) {
  return (a->kind == TERM_NOT && a->operands[0] == b) ||
         (b->kind == TERM_NOT && b->operands[0] == a);
}

/* For `g & c` and `g & ~c`: which operand of `a` is `c`. Otherwise -1. */
static int forked_operand(const Term *a, const Term *b) {
  for (int i = 0; i < 4 && a->kind == TERM_AND && b->kind == TERM_AND; i++)
    if (a->operands[1 - i / 2] == b->operands[1 - i % 2] &&
        are_complements(a->operands[i / 2], b->operands[i % 2]))
      return i / 2;
  return -1;
}

Term *term_telling_apart(Term *a, Term *b) {
  int forked = forked_operand(a, b);
  return forked < 0 ? a : a->operands[forked];
}

static Term *simplify_and(Term *a, Term *b) {
  if (a == b || term_is_all_ones(b)) return a;
  return term_is_zero(b) || are_complements(a, b) ? term_like(a, 0) : NULL;
}

static Term *simplify_or(Term *a, Term *b) {
  if (a == b || term_is_zero(b)) return a;
  if (term_is_all_ones(b) || are_complements(a, b)) return term_like(a, -1);
  int forked = forked_operand(a, b);
  return forked < 0 ? NULL : a->operands[1 - forked];
}

static Term *simplify_equal(Term *a, Term *b) {
  if (a == b) return term_bool(a->terms, true);
  if (!term_is_constant(b)) return NULL;
  if (a->width == 1) return term_is_zero(b) ? term_not(a) : a;
  if (a->kind == TERM_SIGN_EXTEND && term_is_zero(b)) return term_is(a->operands[0], 0);
  if (a->kind == TERM_SELECT && term_is_constant(a->operands[1]) &&
      term_is_constant(a->operands[2]))
    return term_select(a->operands[0], term_eq(a->operands[1], b), term_eq(a->operands[2], b));
  return NULL;
}

static Term *simplify_select(Term *condition, Term *a, Term *b) {
  if (a == b || term_is_all_ones(condition)) return a;
  if (term_is_zero(condition)) return b;
  if (condition->kind == TERM_NOT) return term_select(condition->operands[0], b, a);
  if (a->width != 1) return NULL;
  if (term_is_constant(a))
    return term_is_zero(a) ? term_and_not(b, condition) : term_or(condition, b);
  if (term_is_constant(b))
    return term_is_zero(b) ? term_and(condition, a) : term_or(term_not(condition), a);
  return NULL;
}

static Term *simplify_concat(Term *high, Term *low) {
  bool are_neighbors = high->kind == TERM_EXTRACT && low->kind == TERM_EXTRACT &&
                       high->operands[0] == low->operands[0] &&
                       high->detail == low->detail + low->width;
  return are_neighbors ? term_extract(low->operands[0], low->detail, high->width + low->width)
                       : NULL;
}

static Term *simplify_extract(Term *a, uint32_t lowest, uint32_t width) {
  Term *whole = a;
  for (;;) {
    Term *inner = a->operands[a->kind == TERM_CONCAT];
    if (a->kind == TERM_EXTRACT) {
      lowest += a->detail;
    } else if (a->kind == TERM_CONCAT && lowest >= inner->width) {
      lowest -= inner->width;
      inner = a->operands[0];
    } else if ((a->kind != TERM_CONCAT && a->kind != TERM_SIGN_EXTEND) ||
               lowest + width > inner->width) {
      break;
    }
    a = inner;
  }
  if (width == a->width) return a;
  if (lowest + width <= a->low_zeros) return term_number(a->terms, width, 0);
  return a == whole ? NULL : term_extract(a, lowest, width);
}

static Term *simplify_division(TermKind kind, Term *a, Term *b) {
  if (!term_is_constant(b) || !big_is_power_of_two(b->value)) return NULL;
  return kind == TERM_UDIV ? term_binary(TERM_LSHR, a, term_like(a, big_trailing_zeros(b->value)))
                           : term_and(a, term_sub(b, term_like(b, 1)));
}

static bool is_one(const Term *a) { return term_is_constant(a) && big_is_one(a->value); }

Term *simplify_term(const Term *key) {
  Term *a = key->operands[0], *b = key->operands[1];
  switch (key->kind) {
  case TERM_NOT: return a->kind == TERM_NOT ? a->operands[0] : NULL;
  case TERM_AND: return simplify_and(a, b);
  case TERM_OR: return simplify_or(a, b);
  case TERM_XOR:
    if (term_is_all_ones(b)) return term_not(a);
    return a == b ? term_like(a, 0) : term_is_zero(b) ? a : NULL;
  case TERM_SUB: return a == b ? term_like(a, 0) : term_is_zero(b) ? a : NULL;
  case TERM_ADD:
  case TERM_SHL:
  case TERM_LSHR:
  case TERM_ASHR: return term_is_zero(a) || term_is_zero(b) ? a : NULL;
  case TERM_MUL: return term_is_zero(b) ? b : is_one(b) ? a : NULL;
  case TERM_SDIV: return is_one(b) ? a : NULL;
  case TERM_SREM: return is_one(b) ? term_like(a, 0) : NULL;
  case TERM_UDIV:
  case TERM_UREM: return simplify_division(key->kind, a, b);
  case TERM_EQ: return simplify_equal(a, b);
  case TERM_ULT: return a == b || term_is_zero(b) ? term_bool(a->terms, false) : NULL;
  case TERM_SLT: return term_is_zero(b) ? term_sign(a) : NULL;
  case TERM_SELECT: return simplify_select(a, b, key->operands[2]);
  case TERM_CONCAT: return simplify_concat(a, b);
  case TERM_EXTRACT: return simplify_extract(a, key->detail, key->width);
  case TERM_SIGN_EXTEND:
    return a->kind == TERM_SIGN_EXTEND ? term_resize(a->operands[0], key->width, true) : NULL;
  default: return NULL;
  }
}
