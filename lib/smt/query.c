#include "smt/query.h"

#include "smt/operators.h"

bool is_costly(const Term *term) {
  return term_has(term, COSTLY) && (term->kind != TERM_MUL || !term_is_constant(term->operands[1]));
}

static void put_constant(Buffer *out, BigInt value) {
  put_text(out, "(_ bv");
  put_big(out, value, false);
  put_printf(out, " %u)", value.width);
}

/* Terms of one bit are bound as Booleans, except for variables. */
static void put_bits(Buffer *out, const Term *term) {
  if (term_is_constant(term))
    put_constant(out, term->value);
  else
    put_printf(out, term->width == 1 && term->kind != TERM_VARIABLE ? "(ite t%u #b1 #b0)" : "t%u",
               term->name);
}

static void put_truth(Buffer *out, const Term *term) {
  if (term_is_constant(term))
    put_text(out, term_is_zero(term) ? "false" : "true");
  else
    put_printf(out, term->kind == TERM_VARIABLE ? "(= #b1 t%u)" : "t%u", term->name);
}

static void put_as_float(Buffer *out, const Term *term, FloatFormat format) {
  put_printf(out, "((_ to_fp %u %u) ", float_width(format) - float_precision(format),
             float_precision(format));
  put_bits(out, term);
  put_char(out, ')');
}

static void put_operator(Buffer *out, const Term *term) {
  const char *name = term_operators[term->kind].name;
  if (term->kind == TERM_EXTRACT)
    put_printf(out, "(_ %s %u %u)", name, term->detail + term->width - 1, term->detail);
  else if (term->kind == TERM_SIGN_EXTEND)
    put_printf(out, "(_ %s %u)", name, term->width - term->operands[0]->width);
  else
    put_printf(out, term_has(term, ON_FLOATS) ? "%s RNE" : "%s", name);
}

static void put_application(Buffer *out, const Term *term) {
  put_char(out, '(');
  put_operator(out, term);
  for (size_t i = 0; i < MAX_TERM_OPERANDS && term->operands[i]; i++) {
    put_char(out, ' ');
    if (term_has(term, ON_FLOATS))
      put_as_float(out, term->operands[i], term->format);
    else
      (term->kind == TERM_SELECT && !i ? put_truth : put_bits)(out, term->operands[i]);
  }
  put_char(out, ')');
}

static void put_float_result(Buffer *out, const Term *term) {
  put_text(out, "(let ((r ");
  put_application(out, term);
  put_text(out, ")) (ite (fp.isNaN r) ");
  put_constant(out, float_to_bits(NULL, float_nan(term->format)));
  put_text(out, " (fp.to_ieee_bv r)))");
}

static void put_nan_as(Buffer *out, const Term *term) {
  put_printf(out, "(ite (bvult (_ bv%llu %u) ((_ extract %u 0) ",
             (unsigned long long)float_infinity(term->format, false).low, term->width - 1,
             term->width - 2);
  put_bits(out, term->operands[0]);
  put_text(out, ")) ");
  put_bits(out, term->operands[1]);
  put_char(out, ' ');
  put_bits(out, term->operands[0]);
  put_char(out, ')');
}

/* Costly terms take and give one width. */
static uint64_t function_number(const Term *term) {
  return (uint64_t)term->width << 16 | (uint64_t)term->format << 8 | term->kind;
}

static void put_unknown_call(Buffer *out, const Term *term) {
  put_text(out, "(let (");
  for (size_t i = 0; i < MAX_TERM_OPERANDS; i++) {
    put_printf(out, "(%c ", (int)('a' + i));
    put_bits(out, term->operands[term->operands[i] ? i : 0]);
    put_char(out, ')');
  }
  put_text(out, ") (f");
  put_unsigned(out, function_number(term));
  put_text(out, term_has(term, SYMMETRIC)
                    ? " (ite (bvult a b) a b) (ite (bvult a b) b a) (bvor a b)))"
                    : " a b c))");
}

static bool put_connective(Buffer *out, const Term *term) {
  static const char *const names[] = {
      [TERM_NOT] = "not", [TERM_AND] = "and", [TERM_OR] = "or",
      [TERM_XOR] = "xor", [TERM_EQ] = "=",    [TERM_SELECT] = "ite"};
  if (term->width != 1 || term->kind >= COUNT_OF(names) || !names[term->kind] ||
      term->operands[0]->width != 1)
    return false;
  put_printf(out, "(%s", names[term->kind]);
  for (size_t i = 0; i < MAX_TERM_OPERANDS && term->operands[i]; i++) {
    put_char(out, ' ');
    put_truth(out, term->operands[i]);
  }
  put_char(out, ')');
  return true;
}

static void put_definition(Buffer *out, const Term *term, bool abstracts) {
  if (put_connective(out, term)) return;
  bool needs_truth = term->width == 1 && !term_has(term, COMPARES);
  if (needs_truth) put_text(out, "(= #b1 ");
  if (abstracts && is_costly(term))
    put_unknown_call(out, term);
  else if (term->kind == TERM_NAN_AS)
    put_nan_as(out, term);
  else
    (term_has(term, ON_FLOATS) ? put_float_result : put_application)(out, term);
  if (needs_truth) put_char(out, ')');
}

static void put_declarations(Buffer *out, TermVec list, bool abstracts) {
  Map declared = {0};
  for (uint32_t i = 0; i < list.len; i++) {
    const Term *term = list.data[i];
    uint32_t width = term->width;
    if (term->kind == TERM_VARIABLE)
      put_printf(out, "(declare-const t%u (_ BitVec %u))\n", term->name, width);
    if (!abstracts || !is_costly(term) || map_find(&declared, function_number(term))) continue;
    *map_place(&declared, function_number(term)) = out;
    put_printf(out,
               "(declare-fun f%llu ((_ BitVec %u) (_ BitVec %u) (_ BitVec %u)) (_ BitVec %u))\n",
               (unsigned long long)function_number(term), width, width, width, width);
  }
  map_free(&declared);
}

static bool has_floats(TermVec list) {
  for (uint32_t i = 0; i < list.len; i++)
    if (term_has(list.data[i], ON_FLOATS)) return true;
  return false;
}

/* Nested `let`s, since some versions of Z3 take quadratic time over a chain of `define-fun`s. */
void put_query(Buffer *out, TermVec list, bool abstracts) {
  for (uint32_t i = 0; i < list.len; i++) list.data[i]->name = i;
  bool needs_floats = !abstracts && has_floats(list);
  /* Formulas never use the bits that the solver gives a NaN, so any will do. */
  put_text(out, needs_floats ? "(set-option :rewriter.hi_fp_unspecified true)\n"
                : abstracts  ? "(set-logic QF_UFBV)\n"
                             : "(set-logic QF_BV)\n");
  put_declarations(out, list, abstracts);
  put_text(out, "(assert\n");
  size_t depth = 1;
  for (uint32_t i = 0; i < list.len; i++) {
    if (!list.data[i]->operands[0]) continue;
    put_printf(out, "(let ((t%u ", list.data[i]->name);
    put_definition(out, list.data[i], abstracts);
    put_text(out, "))\n");
    depth++;
  }
  put_truth(out, vec_last(&list));
  put_repeated(out, ')', depth);
  put_char(out, '\n');
  put_text(out, needs_floats ? "(check-sat-using (then simplify fpa2bv qfbv))\n" : "(check-sat)\n");
  for (uint32_t i = 0; i < list.len && !abstracts; i++)
    if (list.data[i]->kind == TERM_VARIABLE)
      put_printf(out, "(eval t%u :completion true)\n", list.data[i]->name);
}
