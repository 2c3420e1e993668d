/* Affine maps, integer sets and strided layouts. */
#include "ir/layout.h"
#include "text/affine_bounds.h"
#include "text/attr_parser.h"

typedef struct AffineParser {
  Parser *p;
  Map names; /* string attributes, to the dims and symbols that they stand for */
  int64_t dims, symbols;
  OperandRefs *values;    /* in subscripts: those that stand for dims, and those for symbols */
  bool allows_both_roles; /* a value may be a dim in one place and a symbol in another */
} AffineParser;

static const Attr *parse_sum(AffineParser *ap);

static const Attr *parse_name_use(AffineParser *ap) {
  Parser *p = ap->p;
  const Attr *expr = map_get(&ap->names, attr_string(p->ctx, token_text(&p->token)));
  if (!expr) return FAIL_MISSING(p, "use of undeclared identifier");
  advance(p);
  return expr;
}

/* %value or symbol(%value). A value keeps the role of its first mention. */
static const Attr *parse_value_use(AffineParser *ap) {
  Parser *p = ap->p;
  bool is_symbol = accept_keyword(p, "symbol");
  OperandRef ref;
  if ((is_symbol && !expect(p, '(')) || !parse_operand_ref(p, &ref) ||
      (is_symbol && !expect(p, ')')))
    return NULL;
  const char *role = is_symbol && ap->allows_both_roles ? "symbol" : "";
  const Attr *name =
      attr_string(p->ctx, format_text(p->ctx, "{}{}#{}", role, ref.name, ref.number));
  if (!map_get(&ap->names, name)) {
    map_put(&ap->names, name,
            is_symbol ? affine_symbol(p->ctx, ap->symbols++) : affine_dim(p->ctx, ap->dims++));
    parsed_op_push(p, &ap->values[is_symbol], ref);
  }
  return map_get(&ap->names, name);
}

static const Attr *parse_parenthesized(AffineParser *ap) {
  if (at_token(ap->p, ')')) return FAIL(ap->p, "no expression inside parentheses");
  const Attr *expr = parse_sum(ap);
  return expr && expect(ap->p, ')') ? expr : NULL;
}

static const Attr *parse_atom(AffineParser *ap, bool follows_operator) {
  Parser *p = ap->p;
  uint64_t value;
  if (accept(p, '(')) return parse_parenthesized(ap);
  if (ap->values && (at_token(p, TOKEN_VALUE) || at_keyword(p, "symbol")))
    return parse_value_use(ap);
  if (at_token(p, TOKEN_WORD)) return parse_name_use(ap);
  if (at_token(p, TOKEN_VALUE)) return FAIL_MISSING(p, "unexpected ssa identifier");
  if (at_token(p, TOKEN_INTEGER)) {
    if (!peek_unsigned(p, 63, &value)) return FAIL(p, "constant too large for index");
    advance(p);
    return affine_constant(p->ctx, (int64_t)value);
  }
  if (follows_operator) return FAIL(p, "missing right operand of binary operator");
  bool at_operator = at_token(p, '+') || at_token(p, '*');
  return FAIL(p, at_operator ? "missing left operand of binary operator"
                             : "expected affine expression");
}

static const Attr *parse_factor(AffineParser *ap, bool follows_operator) {
  Parser *p = ap->p;
  size_t negations = 0;
  while (accept(p, '-')) negations++;
  if (!enter_nesting(p)) return NULL;
  const Attr *expr = parse_atom(ap, follows_operator);
  p->depth--;
  if (!expr) return negations ? FAIL(p, "missing operand of negation") : NULL;
  for (; negations; negations--) {
    expr = affine_neg(expr);
    if (!check_depth(p, here(p), expr->depth)) return NULL;
  }
  return expr;
}

/* The kind of the multiplying operator at hand, or 0. */
static unsigned product_operator(const Parser *p) {
  if (at_token(p, '*')) return ATTR_AFFINE_MUL;
  if (at_keyword(p, "mod")) return ATTR_AFFINE_MOD;
  if (at_keyword(p, "floordiv")) return ATTR_AFFINE_FLOORDIV;
  return at_keyword(p, "ceildiv") ? ATTR_AFFINE_CEILDIV : 0;
}

static const Attr *report_not_affine(Parser *p, Token operator) {
  /* In a chain, MLIR points at the next operator. */
  const char *at = product_operator(p) ? here(p) : operator.start;
  if (operator.kind == '*')
    return FAIL_AT(p, at,
                   "non-affine expression: at least one of the multiply operands has to be either "
                   "a constant or symbolic");
  return FAIL_AT(
      p, at, "non-affine expression: right operand of {} has to be either a constant or symbolic",
      token_text(&operator));
}

static const Attr *parse_product(AffineParser *ap, bool follows_operator) {
  Parser *p = ap->p;
  const Attr *expr = parse_factor(ap, follows_operator);
  while (expr && product_operator(p)) {
    unsigned kind = product_operator(p);
    Token operator= p->token;
    advance(p);
    const Attr *factor = parse_factor(ap, true);
    if (!factor) return NULL;
    if (!affine_is_symbolic(factor) && !(kind == ATTR_AFFINE_MUL && affine_is_symbolic(expr)))
      return report_not_affine(p, operator);
    expr = affine_binary(kind, expr, factor);
    if (!check_depth(p, operator.start, expr->depth)) return NULL;
  }
  return expr;
}

static const Attr *parse_sum(AffineParser *ap) {
  Parser *p = ap->p;
  const Attr *expr = parse_product(ap, false);
  while (expr && (at_token(p, '+') || at_token(p, '-'))) {
    const char *at = here(p);
    advance(p);
    const Attr *term = parse_product(ap, true);
    if (!term) return NULL;
    expr = *at == '+' ? affine_add(expr, term) : affine_sub(expr, term);
    if (!check_depth(p, at, expr->depth)) return NULL;
  }
  return expr;
}

static bool parse_names(AffineParser *ap, List list, const Attr *(*make)(Context *, int64_t),
                        int64_t *count) {
  Parser *p = ap->p;
  while (next_item(p, &list)) {
    if (!at_token(p, TOKEN_WORD)) return missing_error(p, "expected bare identifier");
    const Attr *name = attr_string(p->ctx, token_text(&p->token));
    if (map_get(&ap->names, name))
      return parse_error(p, "redefinition of identifier '{}'", name->bytes);
    map_put(&ap->names, name, make(p->ctx, (*count)++));
    advance(p);
  }
  return !list.failed;
}

static const Attr *parse_map_results(AffineParser *ap, int open, int close) {
  AttrVec results = {0};
  List list = {open, close, " in affine map range"};
  while (next_item(ap->p, &list)) {
    const Attr *expr = parse_sum(ap);
    if (!expr) return NULL;
    vec_push(&ap->p->ctx->scratch, &results, expr);
  }
  return list.failed ? NULL : affine_map(ap->p->ctx, ap->dims, ap->symbols, AS(Attrs, results));
}

/* The expression that is then compared with 0. */
static const Attr *parse_constraint(AffineParser *ap, bool *is_equality) {
  Parser *p = ap->p;
  const Attr *left = parse_sum(ap);
  if (!left) return NULL;
  int relation = p->token.kind;
  if (!(accept(p, '>') || accept(p, '<') || accept(p, '=')) || !accept(p, '='))
    return FAIL(p, "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
  const Attr *right = parse_sum(ap);
  if (!right) return NULL;
  *is_equality = relation == '=';
  return relation == '<' ? affine_sub(right, left) : affine_sub(left, right);
}

static const Attr *parse_constraints(AffineParser *ap) {
  Context *ctx = ap->p->ctx;
  AttrVec constraints = {0};
  IntVec equalities = {0};
  List list = {'(', ')', " in integer set constraint list"};
  while (next_item(ap->p, &list)) {
    bool is_equality = false;
    const Attr *expr = parse_constraint(ap, &is_equality);
    if (!expr) return NULL;
    vec_push(&ctx->scratch, &constraints, expr);
    vec_push(&ctx->scratch, &equalities, is_equality);
  }
  if (list.failed) return NULL;
  if (!constraints.len)
    return integer_set(ctx, ap->dims, ap->symbols, ATTRS(affine_constant(ctx, 0)), INTS(1));
  return integer_set(ctx, ap->dims, ap->symbols, AS(Attrs, constraints), AS(Ints, equalities));
}

static const Attr *parse_map_or_set(Parser *p) {
  AffineParser ap = {p, {&p->ctx->scratch}};
  if (!parse_names(&ap, (List){'(', ')', " in dimensional identifier list"}, affine_dim,
                   &ap.dims) ||
      (at_token(p, '[') &&
       !parse_names(&ap, (List){'[', ']', " in symbol list"}, affine_symbol, &ap.symbols)))
    return NULL;
  if (accept(p, TOKEN_ARROW)) return parse_map_results(&ap, '(', ')');
  return expect_or(p, ':', "expected '->' or ':'") ? parse_constraints(&ap) : NULL;
}

static const Attr *parse_in_angles(Parser *p, unsigned kind, const char *suffix,
                                   const char *mismatch) {
  advance(p);
  if (!expect_in(p, '<', suffix)) return NULL;
  const char *at = here(p);
  const Attr *attr = parse_map_or_set(p);
  if (attr && attr->kind != kind) return FAIL_AT(p, at, mismatch);
  return attr && expect_in(p, '>', suffix) ? attr : NULL;
}

const Attr *parse_affine_map_attr(Parser *p, const Type *type) {
  return parse_in_angles(p, ATTR_AFFINE_MAP, " in affine map",
                         "expected AffineMap, but got IntegerSet");
}

const Attr *parse_affine_map(Parser *p) {
  const char *at = here(p);
  const Attr *map = parse_map_or_set(p);
  return !map || is_affine_map(map) ? map
                                    : FAIL_AT(p, at, "expected AffineMap, but got IntegerSet");
}

const Attr *parse_affine_subscripts(Parser *p, OperandRefs *refs) {
  OperandRefs values[2] = {*refs};
  AffineParser ap = {p, {&p->ctx->scratch}, .values = values};
  const Attr *map = parse_map_results(&ap, '[', ']');
  *refs = values[0];
  for (uint32_t i = 0; i < values[1].len; i++) parsed_op_push(p, refs, values[1].data[i]);
  return map;
}

static bool parse_bound(AffineParser *ap, const char *keyword, AttrVec *exprs) {
  bool is_list = accept_keyword(ap->p, keyword);
  const Attr *parsed = is_list ? parse_map_results(ap, '(', ')') : parse_sum(ap);
  for (size_t i = 0; parsed && i < (is_list ? parsed->attrs.len : 1); i++)
    parsed_op_push(ap->p, exprs, is_list ? affine_result(parsed, i) : parsed);
  return parsed != NULL;
}

const Attr *parse_affine_bounds(Parser *p, const char *keyword, OperandRefs *refs, IntVec *groups) {
  OperandRefs values[2] = {*refs};
  AffineParser ap = {p, {&p->ctx->scratch}, .values = values, .allows_both_roles = true};
  AttrVec exprs = {0};
  List list = {'(', ')'};
  while (next_item(p, &list)) {
    uint32_t before = exprs.len;
    if (!parse_bound(&ap, keyword, &exprs)) return NULL;
    parsed_op_push(p, groups, exprs.len - before);
  }
  *refs = values[0];
  for (uint32_t i = 0; i < values[1].len; i++) parsed_op_push(p, refs, values[1].data[i]);
  return list.failed ? NULL : affine_map(p->ctx, ap.dims, ap.symbols, AS(Attrs, exprs));
}

const Attr *parse_integer_set_attr(Parser *p, const Type *type) {
  return parse_in_angles(p, ATTR_INTEGER_SET, " in integer set",
                         "expected IntegerSet, but got AffineMap");
}

static bool parse_stride(Parser *p, int64_t *value) {
  const char *at = here(p);
  *value = DYNAMIC;
  if (accept(p, '?')) return true;
  bool negative = accept(p, '-');
  uint64_t magnitude;
  if (!peek_unsigned(p, 63, &magnitude))
    return parse_error_at(p, at, "expected a 64-bit signed integer or '?'");
  *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
  advance(p);
  return true;
}

const Attr *parse_strided_attr(Parser *p, const Type *type) {
  advance(p);
  if (!expect_in(p, '<', " after 'strided'")) return NULL;
  IntVec strides = {0};
  int64_t stride, offset = 0;
  List list = {'[', ']'};
  while (next_item(p, &list)) {
    if (!parse_stride(p, &stride)) return NULL;
    vec_push(&p->ctx->scratch, &strides, stride);
  }
  if (list.failed) return NULL;
  if (!at_token(p, '>')) {
    if (!expect(p, ',')) return NULL;
    if (!accept_keyword(p, "offset")) return FAIL_MISSING(p, "expected 'offset' after comma");
    if (!expect_in(p, ':', " after 'offset'") || !parse_stride(p, &offset)) return NULL;
  }
  return expect(p, '>') ? attr_strided(p->ctx, offset, AS(Ints, strides)) : NULL;
}
