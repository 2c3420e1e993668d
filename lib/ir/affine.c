/* Affine expressions. A binary one carries what would otherwise take a walk to find: its largest
 * known divisor in `value`, and a nonempty `ints` if it holds a dim. */
#include "ir/affine.h"

static const Attr *leaf(Context *ctx, uint16_t kind, int64_t value) {
  return attr_intern(ctx, &(Attr){kind, .value = value});
}

const Attr *affine_constant(Context *ctx, int64_t value) {
  return leaf(ctx, ATTR_AFFINE_CONSTANT, value);
}
const Attr *affine_dim(Context *ctx, int64_t position) {
  return leaf(ctx, ATTR_AFFINE_DIM, position);
}
const Attr *affine_symbol(Context *ctx, int64_t position) {
  return leaf(ctx, ATTR_AFFINE_SYMBOL, position);
}

bool affine_is_symbolic(const Attr *expr) { return !is_affine_dim(expr) && !expr->ints.len; }

static uint64_t magnitude(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }

uint64_t affine_known_divisor(const Attr *expr) {
  if (is_affine_binary(expr)) return (uint64_t)expr->value;
  return is_affine_constant(expr) ? magnitude(expr->value) : 1;
}

static bool is_multiple(const Attr *expr, int64_t factor) {
  return affine_known_divisor(expr) % magnitude(factor) == 0;
}

uint64_t greatest_common_divisor(uint64_t a, uint64_t b) {
  while (b) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

static uint64_t divisor_of_binary(unsigned kind, const Attr *a, const Attr *b) {
  uint64_t x = affine_known_divisor(a), y = affine_known_divisor(b), product;
  if (kind == ATTR_AFFINE_MUL) return __builtin_mul_overflow(x, y, &product) ? 1 : product;
  if (kind == ATTR_AFFINE_FLOORDIV || kind == ATTR_AFFINE_CEILDIV)
    return is_affine_constant(b) && y && x % y == 0 ? x / y : 1;
  return greatest_common_divisor(x, y);
}

static const Attr *node(uint16_t kind, const Attr *a, const Attr *b) {
  static const int64_t holds_dim = 1;
  Attr key = {kind, .value = (int64_t)divisor_of_binary(kind, a, b), .attrs = ATTRS(a, b),
              .ints = {&holds_dim, !affine_is_symbolic(a) || !affine_is_symbolic(b)}};
  return attr_intern(a->ctx, &key);
}

/* Two dims, or two symbols, stand in the order of their positions. */
static const Attr *commutative_node(uint16_t kind, const Attr *a, const Attr *b) {
  bool swap = a->kind == b->kind && a->kind >= ATTR_AFFINE_DIM && a->value > b->value;
  return swap ? node(kind, b, a) : node(kind, a, b);
}

bool affine_compute(unsigned kind, int64_t a, int64_t b, int64_t *value) {
  if (kind == ATTR_AFFINE_ADD) return !__builtin_add_overflow(a, b, value);
  if (kind == ATTR_AFFINE_MUL) return !__builtin_mul_overflow(a, b, value);
  if (!b || (a == INT64_MIN && b == -1) || (kind == ATTR_AFFINE_MOD && b < 0)) return false;
  int64_t rest = a % b;
  bool is_below = rest && (rest < 0) != (b < 0);
  if (kind == ATTR_AFFINE_MOD)
    *value = is_below ? rest + b : rest;
  else
    *value = kind == ATTR_AFFINE_FLOORDIV ? a / b - is_below : a / b + (rest && !is_below);
  return true;
}

/* NULL unless both are constants whose result is defined. */
static const Attr *folded(unsigned kind, const Attr *a, const Attr *b) {
  int64_t value;
  if (!is_affine_constant(a) || !is_affine_constant(b)) return NULL;
  return affine_compute(kind, a->value, b->value, &value) ? affine_constant(a->ctx, value) : NULL;
}

static bool ends_in_constant(const Attr *expr, unsigned kind) {
  return expr->kind == kind && is_affine_constant(affine_rhs(expr));
}

/* x * c + x * d, where either factor may be an unwritten 1. */
static const Attr *merged_multiples(const Attr *a, const Attr *b) {
  bool a_scaled = ends_in_constant(a, ATTR_AFFINE_MUL),
       b_scaled = ends_in_constant(b, ATTR_AFFINE_MUL);
  const Attr *base = a_scaled ? affine_lhs(a) : a;
  int64_t factor;
  if (base != (b_scaled ? affine_lhs(b) : b) ||
      __builtin_add_overflow(a_scaled ? affine_rhs(a)->value : 1,
                             b_scaled ? affine_rhs(b)->value : 1, &factor))
    return NULL;
  return affine_mul(base, affine_constant(a->ctx, factor));
}

static const Attr *simplify_add(const Attr *a, const Attr *b);

/* x - (x floordiv q) * q is x mod q, where x may be the last term of `a`. */
static const Attr *recognized_remainder(const Attr *a, const Attr *b) {
  if (!is_affine_binary(b)) return NULL;
  const Attr *left = affine_lhs(b), *right = affine_rhs(b);
  if (b->kind != ATTR_AFFINE_MUL) return NULL;
  if (is_affine_constant(right) && right->value == -1 && left->kind == ATTR_AFFINE_MUL) {
    const Attr *quotient = affine_lhs(left);
    bool matches = quotient->kind == ATTR_AFFINE_FLOORDIV && affine_lhs(quotient) == a &&
                   affine_rhs(quotient) == affine_rhs(left);
    return matches ? affine_mod(a, affine_rhs(left)) : NULL;
  }
  if (left->kind != ATTR_AFFINE_FLOORDIV) return NULL;
  const Attr *divisor = affine_rhs(left);
  if (is_affine_constant(divisor) && divisor->value > 0 && affine_lhs(left) == a &&
      is_affine_constant(right) && right->value == -divisor->value)
    return affine_mod(a, divisor);
  const Attr *last = a->kind == ATTR_AFFINE_ADD ? simplify_add(affine_rhs(a), b) : NULL;
  return last ? affine_add(affine_lhs(a), last) : NULL;
}

static const Attr *simplify_add(const Attr *a, const Attr *b) {
  if (is_affine_constant(a) && is_affine_constant(b)) return folded(ATTR_AFFINE_ADD, a, b);
  if (is_affine_constant(a) || (affine_is_symbolic(a) && !affine_is_symbolic(b)))
    return affine_add(b, a);
  if (is_affine_zero(b)) return a;
  bool has_offset = ends_in_constant(a, ATTR_AFFINE_ADD);
  if (has_offset && is_affine_constant(b)) {
    const Attr *offset = folded(ATTR_AFFINE_ADD, affine_rhs(a), b);
    return offset ? affine_add(affine_lhs(a), offset) : NULL;
  }
  const Attr *merged = merged_multiples(a, b);
  if (merged) return merged;
  if (!has_offset) return recognized_remainder(a, b);
  return affine_add(affine_add(affine_lhs(a), b), affine_rhs(a));
}

const Attr *affine_add(const Attr *a, const Attr *b) {
  const Attr *simpler = simplify_add(a, b);
  return simpler ? simpler : commutative_node(ATTR_AFFINE_ADD, a, b);
}

static const Attr *simplify_mul(const Attr *a, const Attr *b) {
  if (is_affine_constant(a) && is_affine_constant(b)) return folded(ATTR_AFFINE_MUL, a, b);
  if (!affine_is_symbolic(a) && !affine_is_symbolic(b)) return NULL;
  if (is_affine_constant(a) || !affine_is_symbolic(b)) return affine_mul(b, a);
  if (is_affine_zero(b)) return b;
  if (is_affine_constant(b) && b->value == 1) return a;
  if (!ends_in_constant(a, ATTR_AFFINE_MUL)) return NULL;
  if (!is_affine_constant(b)) return affine_mul(affine_mul(affine_lhs(a), b), affine_rhs(a));
  const Attr *factor = folded(ATTR_AFFINE_MUL, affine_rhs(a), b);
  return factor ? affine_mul(affine_lhs(a), factor) : NULL;
}

const Attr *affine_mul(const Attr *a, const Attr *b) {
  const Attr *simpler = simplify_mul(a, b);
  return simpler ? simpler : commutative_node(ATTR_AFFINE_MUL, a, b);
}

const Attr *affine_neg(const Attr *a) { return affine_mul(a, affine_constant(a->ctx, -1)); }
const Attr *affine_sub(const Attr *a, const Attr *b) { return affine_add(a, affine_neg(b)); }

static const Attr *simplify_division(unsigned kind, const Attr *a, const Attr *b) {
  if (!is_affine_constant(b) || !b->value) return NULL;
  if (is_affine_constant(a)) return folded(kind, a, b);
  if (b->value == 1) return a;
  if (ends_in_constant(a, ATTR_AFFINE_MUL) && is_multiple(affine_rhs(a), b->value)) {
    const Attr *factor = folded(kind, affine_rhs(a), b);
    return factor ? affine_mul(affine_lhs(a), factor) : NULL;
  }
  if (kind != ATTR_AFFINE_FLOORDIV || a->kind != ATTR_AFFINE_ADD ||
      (!is_multiple(affine_lhs(a), b->value) && !is_multiple(affine_rhs(a), b->value)))
    return NULL;
  const Attr *left = affine_floordiv(affine_lhs(a), b);
  return affine_add(left, affine_floordiv(affine_rhs(a), b));
}

const Attr *affine_floordiv(const Attr *a, const Attr *b) {
  const Attr *simpler = simplify_division(ATTR_AFFINE_FLOORDIV, a, b);
  return simpler ? simpler : node(ATTR_AFFINE_FLOORDIV, a, b);
}

const Attr *affine_ceildiv(const Attr *a, const Attr *b) {
  const Attr *simpler = simplify_division(ATTR_AFFINE_CEILDIV, a, b);
  return simpler ? simpler : node(ATTR_AFFINE_CEILDIV, a, b);
}

const Attr *affine_mod(const Attr *a, const Attr *b) {
  if (!is_affine_constant(b) || b->value < 1) return node(ATTR_AFFINE_MOD, a, b);
  if (is_affine_constant(a)) return folded(ATTR_AFFINE_MOD, a, b);
  if (is_multiple(a, b->value)) return affine_constant(a->ctx, 0);
  if (a->kind == ATTR_AFFINE_ADD && is_multiple(affine_lhs(a), b->value))
    return affine_mod(affine_rhs(a), b);
  bool is_sum_or_mod = a->kind == ATTR_AFFINE_ADD ||
                       (ends_in_constant(a, ATTR_AFFINE_MOD) && affine_rhs(a)->value >= 1);
  if (is_sum_or_mod && is_multiple(affine_rhs(a), b->value)) return affine_mod(affine_lhs(a), b);
  return node(ATTR_AFFINE_MOD, a, b);
}

const Attr *affine_binary(unsigned kind, const Attr *a, const Attr *b) {
  switch (kind) {
  case ATTR_AFFINE_ADD: return affine_add(a, b);
  case ATTR_AFFINE_MUL: return affine_mul(a, b);
  case ATTR_AFFINE_MOD: return affine_mod(a, b);
  case ATTR_AFFINE_FLOORDIV: return affine_floordiv(a, b);
  default: return affine_ceildiv(a, b);
  }
}

bool affine_uses_dim(const Attr *expr, int64_t dim) {
  if (affine_is_symbolic(expr)) return false;
  if (is_affine_dim(expr)) return expr->value == dim;
  return affine_uses_dim(affine_lhs(expr), dim) || affine_uses_dim(affine_rhs(expr), dim);
}

const Attr *affine_substitute(const Attr *expr, Attrs dims, Attrs symbols) {
  if (is_affine_constant(expr)) return expr;
  if (!is_affine_binary(expr)) {
    Attrs given = is_affine_dim(expr) ? dims : symbols;
    size_t position = (size_t)expr->value;
    return position < given.len && given.data[position] ? given.data[position] : expr;
  }
  const Attr *a = affine_substitute(affine_lhs(expr), dims, symbols);
  const Attr *b = affine_substitute(affine_rhs(expr), dims, symbols);
  return a == affine_lhs(expr) && b == affine_rhs(expr) ? expr : affine_binary(expr->kind, a, b);
}

bool affine_evaluate(const Attr *expr, Ints dims, Ints symbols, int64_t *value) {
  if (is_affine_binary(expr)) {
    int64_t a, b;
    return affine_evaluate(affine_lhs(expr), dims, symbols, &a) &&
           affine_evaluate(affine_rhs(expr), dims, symbols, &b) &&
           affine_compute(expr->kind, a, b, value);
  }
  Ints given = is_affine_dim(expr) ? dims : symbols;
  if (!is_affine_constant(expr) && (size_t)expr->value >= given.len) return false;
  *value = is_affine_constant(expr) ? expr->value : given.data[expr->value];
  return true;
}
