#include "ir/affine_simplify.h"

const Attr *affine_with_exprs(const Attr *old, int64_t dims, int64_t symbols, Attrs exprs) {
  if (is_affine_map(old)) return affine_map(old->ctx, dims, symbols, exprs);
  return integer_set(old->ctx, dims, symbols, exprs, DROP(Ints, old->ints, 2));
}

const Attr *affine_substitute_all(const Attr *old, Attrs dims, Attrs symbols, int64_t dim_count,
                                  int64_t symbol_count) {
  const Attr **exprs = ARENA_NEW(&old->ctx->scratch, const Attr *, old->attrs.len + 1);
  for (size_t i = 0; i < old->attrs.len; i++)
    exprs[i] = affine_substitute(old->attrs.data[i], dims, symbols);
  return affine_with_exprs(old, dim_count, symbol_count, (Attrs){exprs, old->attrs.len});
}

/* ---- Sums. Their columns are the dims, the symbols, and then the locals: the terms that are not
 * linear, such as quotients. ---- */

typedef struct Term {
  size_t column;
  int64_t factor;
} Term;

typedef struct Sum {
  VEC(Term) terms; /* by column; no factor is 0 */
  int64_t constant;
} Sum;

typedef struct Flattener {
  Context *ctx;
  size_t dims, inputs;
  AttrVec locals;
  uint32_t deepest_local;
  bool failed; /* by overflow, or a divisor below 1 */
} Flattener;

static Flattener flattener_for(const Attr *map) {
  return (Flattener){map->ctx, (size_t)affine_dim_count(map), (size_t)affine_input_count(map)};
}

static const Attr *column_expr(const Flattener *f, size_t column) {
  if (column < f->dims) return affine_dim(f->ctx, (int64_t)column);
  return column < f->inputs ? affine_symbol(f->ctx, (int64_t)(column - f->dims))
                            : f->locals.data[column - f->inputs];
}

static const Attr *expr_of(const Flattener *f, Sum sum) {
  const Attr *expr = NULL;
  for (uint32_t i = 0; i < sum.terms.len; i++) {
    int64_t factor = sum.terms.data[i].factor;
    const Attr *term = column_expr(f, sum.terms.data[i].column);
    if (factor != 1) term = affine_mul(term, affine_constant(f->ctx, factor));
    expr = expr ? affine_add(expr, term) : term;
  }
  if (!expr) return affine_constant(f->ctx, sum.constant);
  return sum.constant ? affine_add(expr, affine_constant(f->ctx, sum.constant)) : expr;
}

static bool ends_in(const Attr *expr, unsigned kind, int64_t constant) {
  return expr->kind == kind && is_affine_constant(affine_rhs(expr)) &&
         affine_rhs(expr)->value == constant;
}

static bool spells_term(const Flattener *f, Term term, const Attr *expr) {
  if (term.factor != 1 && !ends_in(expr, ATTR_AFFINE_MUL, term.factor)) return false;
  return (term.factor == 1 ? expr : affine_lhs(expr)) == column_expr(f, term.column);
}

/* Whether expr_of would give `expr`. Most are simple already, and this interns no sums. */
static bool spells(const Flattener *f, Sum sum, const Attr *expr) {
  if (!sum.terms.len || (sum.constant && !ends_in(expr, ATTR_AFFINE_ADD, sum.constant)))
    return false;
  if (sum.constant) expr = affine_lhs(expr);
  for (uint32_t i = sum.terms.len; --i; expr = affine_lhs(expr))
    if (expr->kind != ATTR_AFFINE_ADD || !spells_term(f, sum.terms.data[i], affine_rhs(expr)))
      return false;
  return spells_term(f, sum.terms.data[0], expr);
}

static Sum one_term(Flattener *f, size_t column) {
  Sum sum = {0};
  vec_push(&f->ctx->scratch, &sum.terms, (Term){column, 1});
  return sum;
}

static Sum local_term(Flattener *f, const Attr *expr) {
  /* In a nest of divisions, each is deeper than all before it. */
  size_t index = expr->depth > f->deepest_local ? f->locals.len : 0;
  while (index < f->locals.len && f->locals.data[index] != expr) index++;
  if (index == f->locals.len) vec_push(&f->ctx->scratch, &f->locals, expr);
  f->deepest_local = MAX(f->deepest_local, expr->depth);
  return one_term(f, f->inputs + index);
}

static int64_t add_multiple(Flattener *f, int64_t a, int64_t b, int64_t factor) {
  int64_t value = 0;
  f->failed |= __builtin_mul_overflow(b, factor, &value) ||
               __builtin_add_overflow(a, value, &value) || value == INT64_MIN;
  return f->failed ? 0 : value;
}

/* a + b * factor */
static Sum combine(Flattener *f, Sum a, Sum b, int64_t factor) {
  Sum sum = {.constant = add_multiple(f, a.constant, b.constant, factor)};
  for (uint32_t i = 0, k = 0; i < a.terms.len || k < b.terms.len;) {
    size_t left = i < a.terms.len ? a.terms.data[i].column : SIZE_MAX,
           right = k < b.terms.len ? b.terms.data[k].column : SIZE_MAX;
    int64_t own = left <= right ? a.terms.data[i++].factor : 0;
    int64_t other = right <= left ? b.terms.data[k++].factor : 0;
    Term term = {MIN(left, right), add_multiple(f, own, other, factor)};
    if (term.factor) vec_push(&f->ctx->scratch, &sum.terms, term);
  }
  return sum;
}

static int64_t gcd(int64_t positive, int64_t other) {
  return (int64_t)greatest_common_divisor((uint64_t)positive,
                                          (uint64_t)(other < 0 ? -other : other));
}

/* `sum` divided by what it has in common with `*divisor`, which is divided too. */
static Sum cancel(Flattener *f, Sum sum, int64_t *divisor) {
  int64_t common = gcd(*divisor, sum.constant);
  for (uint32_t i = 0; i < sum.terms.len; i++) common = gcd(common, sum.terms.data[i].factor);
  if (common == 1) return sum;
  Sum quotient = combine(f, (Sum){0}, sum, 1);
  for (uint32_t i = 0; i < quotient.terms.len; i++) quotient.terms.data[i].factor /= common;
  quotient.constant /= common;
  *divisor /= common;
  return quotient;
}

/* x mod c becomes x - c * (x floordiv c). */
static Sum divide(Flattener *f, const Attr *division, Sum dividend) {
  int64_t divisor = affine_rhs(division)->value, rest = divisor;
  f->failed |= divisor < 1;
  if (f->failed) return dividend;
  bool is_mod = division->kind == ATTR_AFFINE_MOD;
  Sum quotient = cancel(f, dividend, &rest);
  if (rest != 1) {
    bool stays = !is_mod && rest == divisor && spells(f, quotient, affine_lhs(division));
    quotient =
        local_term(f, stays ? division
                            : affine_binary(is_mod ? ATTR_AFFINE_FLOORDIV : division->kind,
                                            expr_of(f, quotient), affine_constant(f->ctx, rest)));
  }
  return is_mod ? combine(f, dividend, quotient, -divisor) : quotient;
}

static Sum flatten(Flattener *f, const Attr *expr) {
  if (is_affine_constant(expr)) {
    f->failed |= expr->value == INT64_MIN;
    return (Sum){.constant = f->failed ? 0 : expr->value};
  }
  if (!is_affine_binary(expr))
    return one_term(f, (size_t)expr->value + (is_affine_dim(expr) ? 0 : f->dims));
  Sum lhs = flatten(f, affine_lhs(expr)), rhs = flatten(f, affine_rhs(expr));
  if (expr->kind == ATTR_AFFINE_ADD && !rhs.terms.len)
    return (Sum){lhs.terms, add_multiple(f, lhs.constant, rhs.constant, 1)};
  if (expr->kind == ATTR_AFFINE_ADD) return combine(f, lhs, rhs, 1);
  if (!is_affine_constant(affine_rhs(expr)))
    return local_term(f, affine_binary(expr->kind, expr_of(f, lhs), expr_of(f, rhs)));
  return expr->kind == ATTR_AFFINE_MUL ? combine(f, (Sum){0}, lhs, rhs.constant)
                                       : divide(f, expr, lhs);
}

/* ---- Semi-affine expressions, which multiply or divide by a symbol ---- */

static bool is_semi_affine(const Attr *expr) {
  if (!is_affine_binary(expr)) return false;
  const Attr *lhs = affine_lhs(expr), *rhs = affine_rhs(expr);
  return (expr->kind != ATTR_AFFINE_ADD && !is_affine_constant(rhs)) || is_semi_affine(lhs) ||
         is_semi_affine(rhs);
}

/* NULL unless `symbol` is a factor of every term. */
static const Attr *exact_quotient(const Attr *expr, const Attr *symbol) {
  if (expr == symbol) return affine_constant(expr->ctx, 1);
  if (is_affine_zero(expr)) return expr;
  if (expr->kind != ATTR_AFFINE_ADD && expr->kind != ATTR_AFFINE_MUL) return NULL;
  const Attr *lhs = exact_quotient(affine_lhs(expr), symbol),
             *rhs = exact_quotient(affine_rhs(expr), symbol);
  if (expr->kind == ATTR_AFFINE_ADD) return lhs && rhs ? affine_add(lhs, rhs) : NULL;
  if (lhs) return affine_mul(lhs, affine_rhs(expr));
  return rhs ? affine_mul(affine_lhs(expr), rhs) : NULL;
}

static const Attr *cancel_symbols(const Attr *expr) {
  if (!is_affine_binary(expr)) return expr;
  const Attr *lhs = cancel_symbols(affine_lhs(expr)), *rhs = cancel_symbols(affine_rhs(expr));
  const Attr *quotient =
      is_affine_division(expr) && rhs->kind == ATTR_AFFINE_SYMBOL ? exact_quotient(lhs, rhs) : NULL;
  if (!quotient) return affine_binary(expr->kind, lhs, rhs);
  return expr->kind == ATTR_AFFINE_MOD ? affine_constant(expr->ctx, 0) : quotient;
}

typedef struct RankedTerm {
  int64_t keys[3];
  Term term;
} RankedTerm;

/* MLIR orders terms by the position of the input that they start with. For one position: the dim,
 * the dim with a constant, the dim with a symbol, the symbol, the symbol with anything. Longer
 * terms come last. */
static RankedTerm rank_term(const Flattener *f, Term term) {
  const Attr *expr = column_expr(f, term.column);
  int64_t column = (int64_t)term.column;
  if (term.column < f->inputs)
    return (RankedTerm){{expr->value, is_affine_dim(expr) ? -2 : INT64_MAX, column}, term};
  if (!is_affine_binary(expr) || !is_affine_input(affine_lhs(expr)) ||
      is_affine_binary(affine_rhs(expr)))
    return (RankedTerm){{INT64_MAX, 0, column}, term};
  const Attr *lhs = affine_lhs(expr), *rhs = affine_rhs(expr);
  if (!is_affine_dim(lhs)) return (RankedTerm){{lhs->value, INT64_MAX, column}, term};
  return is_affine_constant(rhs) ? (RankedTerm){{lhs->value, -1, -column}, term}
                                 : (RankedTerm){{lhs->value, rhs->value, column}, term};
}

static int compare_ranks(const void *a, const void *b) {
  const RankedTerm *first = a, *second = b;
  for (size_t i = 0; i < COUNT_OF(first->keys); i++)
    if (first->keys[i] != second->keys[i]) return first->keys[i] < second->keys[i] ? -1 : 1;
  return 0;
}

static void sort_terms(const Flattener *f, Sum *sum) {
  RankedTerm *ranked = ARENA_NEW(&f->ctx->scratch, RankedTerm, sum->terms.len + 1);
  for (uint32_t i = 0; i < sum->terms.len; i++) ranked[i] = rank_term(f, sum->terms.data[i]);
  qsort(ranked, sum->terms.len, sizeof *ranked, compare_ranks);
  for (uint32_t i = 0; i < sum->terms.len; i++) sum->terms.data[i] = ranked[i].term;
}

static const Attr *simplify(const Attr *map, const Attr *expr) {
  if (!is_affine_binary(expr)) return expr;
  if (is_semi_affine(expr)) expr = cancel_symbols(expr);
  Flattener f = flattener_for(map);
  Sum sum = flatten(&f, expr);
  if (f.failed) return expr;
  const Attr *plain = expr_of(&f, sum);
  if (plain == expr || !is_semi_affine(expr)) return plain;
  sort_terms(&f, &sum);
  return expr_of(&f, sum);
}

const Attr *affine_simplify(const Attr *map) {
  const Attr **results = ARENA_NEW(&map->ctx->scratch, const Attr *, map->attrs.len + 1);
  for (size_t i = 0; i < map->attrs.len; i++) results[i] = simplify(map, affine_result(map, i));
  return affine_with_exprs(map, affine_dim_count(map), affine_symbol_count(map),
                           (Attrs){results, map->attrs.len});
}

bool affine_coefficients(const Attr *map, size_t index, Ints *coefficients) {
  Flattener f = flattener_for(map);
  Sum sum = flatten(&f, affine_result(map, index));
  if (f.failed || f.locals.len) return false;
  int64_t *factors = ARENA_NEW(&map->ctx->scratch, int64_t, f.inputs + 1);
  for (uint32_t i = 0; i < sum.terms.len; i++)
    factors[sum.terms.data[i].column] = sum.terms.data[i].factor;
  factors[f.inputs] = sum.constant;
  *coefficients = (Ints){factors, f.inputs + 1};
  return true;
}

const Attr *affine_from_coefficients(const Attr *map, Ints coefficients) {
  Flattener f = flattener_for(map);
  Sum sum = {.constant = coefficients.data[f.inputs]};
  for (size_t i = 0; i < f.inputs; i++)
    if (coefficients.data[i])
      vec_push(&map->ctx->scratch, &sum.terms, (Term){i, coefficients.data[i]});
  return expr_of(&f, sum);
}
