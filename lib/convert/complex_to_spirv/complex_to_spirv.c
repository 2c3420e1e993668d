/* A complex number becomes a vector of its real and its imaginary part. */
#include "convert/spirv/formula.h"
#include "convert/spirv/lowering.h"
#include "convert/spirv/narrow.h"
#include "dialect/arith/arith.h"
#include "dialect/complex/complex.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"

#include <math.h>

static bool lower_complex_constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  Attrs given = prop(op, CONSTANT_VALUE)->attrs;
  Float parts[] = {attr_float_value(given.data[0]), attr_float_value(given.data[1])};
  return replace(rw, op, spirv_constant(rw, type, dense_from_floats(type, parts, COUNT_OF(parts))));
}

static Value *part(Rewriter *rw, Value *number, int64_t index) {
  return spirv_extract(rw, number, INTS(index));
}

static bool lower_part(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, part(rw, in[0], op->kind == COMPLEX_IM));
}

static Value *conjugate(Rewriter *rw, Value *z) {
  return spirv_insert(rw, build(rw, SPIRV_FNEGATE, part(rw, z, 1)), z, INTS(1));
}

/* The real part of `z`, combined with its imaginary part by `kind`. */
static Value *combine_parts(Rewriter *rw, OpKind kind, Value *z) {
  Value *real = part(rw, z, 0);
  return build(rw, kind, real, part(rw, z, 1));
}

/* Part by part, rounded to `source`. */
static Value *multiply_parts(Rewriter *rw, Value *a, Value *b, const Type *source) {
  Value *products = build(rw, SPIRV_FMUL, a, b);
  if (source == a->type->element) return products;
  return write_float(rw, products, source, a->type, ROUND_NEAREST_EVEN);
}

static Value *product(Rewriter *rw, Value *a, Value *b, const Type *source) {
  Value *real = combine_parts(rw, SPIRV_FSUB, multiply_parts(rw, a, b, source));
  Value *crossed = multiply_parts(rw, a, spirv_shuffle(rw, b, b, INTS(1, 0)), source);
  return build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, a->type, real,
                     combine_parts(rw, SPIRV_FADD, crossed));
}

/* Dividing by this keeps the squares of the parts in range. */
static Value *larger_part(Rewriter *rw, Value *z) {
  Value *sizes = float_magnitude(rw, z);
  Value *real = part(rw, sizes, 0);
  return spirv_float_extremum(rw, ARITH_MAXNUMF, real, part(rw, sizes, 1), 0);
}

static Value *divide_parts(Rewriter *rw, Value *z, Value *divisor) {
  return build(rw, SPIRV_FDIV, z, spirv_spread(rw, z->type, divisor));
}

static Value *where_all(Rewriter *rw, Value *condition, Value *if_true, Value *if_false) {
  return spirv_select(rw, spirv_spread(rw, if_true->type, condition), if_true, if_false);
}

static Value *times_conjugate(Rewriter *rw, Value *a, Value *b) {
  return product(rw, a, conjugate(rw, b), a->type->element);
}

/* 1 for an infinite part and 0 for any other, with its sign. */
static Value *direction_of_infinity(Rewriter *rw, Value *z) {
  return with_sign_of(rw, number_from_bool(rw, build(rw, SPIRV_IS_INF, z), z->type, false), z);
}

static Value *is_infinite_and_finite(Rewriter *rw, Value *infinite, Value *finite) {
  Value *has_infinity = combine_parts(rw, SPIRV_LOGICAL_OR, build(rw, SPIRV_IS_INF, infinite));
  Value *is_finite = is_below(rw, float_magnitude(rw, finite), INFINITY);
  return build(rw, SPIRV_LOGICAL_AND, has_infinity,
               combine_parts(rw, SPIRV_LOGICAL_AND, is_finite));
}

/* As in C's Annex G, for a quotient whose parts both came out as NaN. */
static Value *recover_quotient(Rewriter *rw, Value *a, Value *b, Value *nans) {
  Value *direction = times_conjugate(rw, a, direction_of_infinity(rw, b));
  Value *zero = with_sign_of(rw, spirv_zero(rw, a->type), direction);
  Value *value = where_all(rw, is_infinite_and_finite(rw, b, a), zero, nans);
  direction = times_conjugate(rw, direction_of_infinity(rw, a), b);
  Value *infinite = with_float(rw, SPIRV_FMUL, direction, INFINITY);
  value = where_all(rw, is_infinite_and_finite(rw, a, b), infinite, value);
  Value *infinity = spirv_float(rw, a->type->element, INFINITY);
  infinity = with_sign_of(rw, infinity, part(rw, b, 0));
  Value *by_zero = build(rw, SPIRV_FMUL, a, spirv_spread(rw, a->type, infinity));
  return where_all(rw, combine_parts(rw, SPIRV_LOGICAL_AND, float_equals(rw, b, 0)), by_zero,
                   value);
}

/* Smith's method, which divides by the larger part first. */
static Value *plain_quotient(Rewriter *rw, Value *a, Value *b) {
  Value *is_steep = combine_parts(rw, SPIRV_FORD_LESS_THAN, float_magnitude(rw, b));
  Value *swapped = spirv_shuffle(rw, b, b, INTS(1, 0));
  Value *ratio = combine_parts(rw, SPIRV_FDIV, where_all(rw, is_steep, b, swapped));
  Value *steep = spirv_insert(rw, ratio, spirv_one(rw, b->type), INTS(0));
  Value *scaled = where_all(rw, is_steep, steep, spirv_shuffle(rw, steep, steep, INTS(1, 0)));
  Value *divisor = combine_parts(rw, SPIRV_FADD, build(rw, SPIRV_FMUL, b, scaled));
  return divide_parts(rw, times_conjugate(rw, a, scaled), divisor);
}

/* 1, or for a huge `z` a factor that lets its parts be added, and Vulkan divide by their sum. */
static Value *reducing_factor(Rewriter *rw, Value *z) {
  double largest = float_to_double(float_largest(float_format_of(z->type->element), false));
  Value *is_huge =
      combine_parts(rw, SPIRV_LOGICAL_OR, is_above(rw, float_magnitude(rw, z), largest / 8));
  return spirv_spread(rw, z->type,
                      float_where(rw, is_huge, 0.125, spirv_one(rw, z->type->element)));
}

static Value *quotient(Rewriter *rw, Value *a, Value *b) {
  Value *of_a = reducing_factor(rw, a);
  Value *of_b = reducing_factor(rw, b);
  Value *dividend = build(rw, SPIRV_FMUL, a, of_a);
  Value *value = plain_quotient(rw, dividend, build(rw, SPIRV_FMUL, b, of_b));
  value = build(rw, SPIRV_FMUL, value, build(rw, SPIRV_FDIV, of_b, of_a));
  Value *is_lost = combine_parts(rw, SPIRV_LOGICAL_AND, build(rw, SPIRV_IS_NAN, value));
  return where_all(rw, is_lost, recover_quotient(rw, a, b, value), value);
}

static Value *magnitude(Rewriter *rw, Value *z) {
  Value *larger = larger_part(rw, z);
  Value *scale = float_where(rw, float_equals(rw, larger, 0), 1, larger);
  Value *scaled = divide_parts(rw, z, scale);
  Value *square = combine_parts(rw, SPIRV_FADD, build(rw, SPIRV_FMUL, scaled, scaled));
  Value *length = build(rw, SPIRV_FMUL, scale, build_for_target(rw, SPIRV_GL_SQRT, square));
  return spirv_select(rw, build(rw, SPIRV_IS_INF, larger), larger, length);
}

static Value *formula(Rewriter *rw, const Op *op, Values z) {
  OpKind on_parts = rw->pattern->to;
  switch (op->kind) {
  case COMPLEX_CONJ: return conjugate(rw, z.data[0]);
  case COMPLEX_MUL: return product(rw, z.data[0], z.data[1], operand_type(op, 0)->element);
  case COMPLEX_DIV: return quotient(rw, z.data[0], z.data[1]);
  case COMPLEX_ABS: return magnitude(rw, z.data[0]);
  case COMPLEX_EQ: return combine_parts(rw, SPIRV_LOGICAL_AND, build_value(rw, on_parts, NULL, z));
  case COMPLEX_NEQ: return combine_parts(rw, SPIRV_LOGICAL_OR, build_value(rw, on_parts, NULL, z));
  default: return build_value(rw, on_parts, NULL, z);
  }
}

static bool lower_arithmetic(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = operand_type(op, 0)->element, *held = converted(rw, result_type(op, 0));
  if (!held) return false;
  Value *numbers[2] = {0};
  for (uint32_t i = 0; i < op->noperands; i++) numbers[i] = read_float(rw, in[i], source);
  Value *value = formula(rw, op, (Values){numbers, op->noperands});
  bool is_exact = is_bool(held) ||
                  (value->type == held && (op->kind == COMPLEX_NEG || op->kind == COMPLEX_CONJ));
  return replace(rw, op,
                 is_exact ? value : write_float(rw, value, source, held, ROUND_NEAREST_EVEN));
}

static const Pattern rows[] = {
    PATTERN("complex-constant", COMPLEX_CONSTANT, lower_complex_constant),
    PATTERN("complex-create", COMPLEX_CREATE, lower_one_to_one, .to = SPIRV_COMPOSITE_CONSTRUCT),
    PATTERN("complex-re", COMPLEX_RE, lower_part),
    PATTERN("complex-im", COMPLEX_IM, lower_part),
    PATTERN("complex-add", COMPLEX_ADD, lower_arithmetic, .to = SPIRV_FADD,
            .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-sub", COMPLEX_SUB, lower_arithmetic, .to = SPIRV_FSUB,
            .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-neg", COMPLEX_NEG, lower_arithmetic, .to = SPIRV_FNEGATE,
            .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-conj", COMPLEX_CONJ, lower_arithmetic, .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-mul", COMPLEX_MUL, lower_arithmetic, .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-div", COMPLEX_DIV, lower_arithmetic, .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-abs", COMPLEX_ABS, lower_arithmetic, .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-eq", COMPLEX_EQ, lower_arithmetic, .to = SPIRV_FORD_EQUAL,
            .unless = QUIRK_COMPLEX_MISSING_OPS),
    PATTERN("complex-neq", COMPLEX_NEQ, lower_arithmetic, .to = SPIRV_FUNORD_NOT_EQUAL,
            .unless = QUIRK_COMPLEX_MISSING_OPS),
    {0},
};

const PatternSet complex_to_spirv = {rows};

const Pass convert_complex_to_spirv_pass = {"convert-complex-to-spirv",
                                            "Convert complex ops to SPIR-V", lower_keeping_casts,
                                            PATTERN_SETS(&complex_to_spirv), .has_steps = true};
