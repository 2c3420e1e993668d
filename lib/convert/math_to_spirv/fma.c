/* math.fma rounds once. Vulkan lets a driver round the product of its Fma too. */
#include "convert/math_to_spirv/patterns.h"

#include <math.h>

/* A number that is exactly high + low. */
typedef struct Sum {
  Value *high, *low;
} Sum;

static int precision_of(const Value *value) {
  return (int)float_precision(float_format_of(element_or_self(value->type)));
}

/* 2^n + 1, where n is half the precision, rounded up. */
static double splitter(const Value *value) { return ldexp(1, (precision_of(value) + 1) / 2) + 1; }

/* Knuth's TwoSum. */
static Sum exact_sum(Rewriter *rw, Value *a, Value *b) {
  Value *sum = build(rw, SPIRV_FADD, a, b);
  Value *from_b = build(rw, SPIRV_FSUB, sum, a);
  Value *lost_of_a = build(rw, SPIRV_FSUB, a, build(rw, SPIRV_FSUB, sum, from_b));
  return (Sum){sum, build(rw, SPIRV_FADD, lost_of_a, build(rw, SPIRV_FSUB, b, from_b))};
}

/* Veltkamp's splitting. */
static Value *upper_half(Rewriter *rw, Value *x) {
  Value *scaled = with_float(rw, SPIRV_FMUL, x, splitter(x));
  return build(rw, SPIRV_FSUB, scaled, build(rw, SPIRV_FSUB, scaled, x));
}

/* Dekker's product. */
static Sum exact_product(Rewriter *rw, Value *a, Value *b) {
  Value *halves[2][2], *factors[] = {a, b};
  for (size_t i = 0; i < 2; i++) {
    halves[i][0] = upper_half(rw, factors[i]);
    halves[i][1] = build(rw, SPIRV_FSUB, factors[i], halves[i][0]);
  }
  Value *product = build(rw, SPIRV_FMUL, a, b);
  Value *lost = build(rw, SPIRV_FNEGATE, product);
  for (size_t i = 0; i < 4; i++)
    lost = build(rw, SPIRV_FADD, lost, build(rw, SPIRV_FMUL, halves[0][i / 2], halves[1][i % 2]));
  return (Sum){product, lost};
}

/* The high part, fit to be rounded again to at most half its precision. Only a number of so few
 * digits can be a tie there, so it moves a little toward the exact sum. */
static Value *avoiding_ties(Rewriter *rw, Sum sum) {
  Value *is_short = build(rw, SPIRV_FORD_EQUAL, upper_half(rw, sum.high), sum.high);
  Value *is_inexact = with_float(rw, SPIRV_FORD_NOT_EQUAL, sum.low, 0);
  Value *step = with_float(rw, SPIRV_FMUL, float_magnitude(rw, sum.high),
                           ldexp(1, 2 - precision_of(sum.high)));
  Value *moved = build(rw, SPIRV_FADD, sum.high, negate_where(rw, is_below(rw, sum.low, 0), step));
  return spirv_select(rw, build(rw, SPIRV_LOGICAL_AND, is_short, is_inexact), moved, sum.high);
}

static Value *clamp_int(Rewriter *rw, Value *value, int64_t low, int64_t high) {
  return with_int(rw, SPIRV_GL_SMIN, with_int(rw, SPIRV_GL_SMAX, value, low), high);
}

/* In two factors, since Ldexp may not overflow. */
static Value *times_power_of_two(Rewriter *rw, Value *value, Value *exponent) {
  int64_t most = bits_per_lane(value->type) == 64 ? 2 * 1022 : 2 * 126;
  exponent = clamp_int(rw, exponent, -most, most);
  Value *one = spirv_one(rw, value->type);
  Value *half = with_int(rw, SPIRV_SHIFT_RIGHT_ARITHMETIC, exponent, 1);
  value = build(rw, SPIRV_FMUL, value, join_float(rw, one, half));
  return build(rw, SPIRV_FMUL, value, join_float(rw, one, build(rw, SPIRV_ISUB, exponent, half)));
}

static Value *is_finite_factor(Rewriter *rw, Value *x) {
  Value *is_finite = is_below(rw, float_magnitude(rw, x), INFINITY);
  return build(rw, SPIRV_LOGICAL_AND, is_finite, with_float(rw, SPIRV_FORD_NOT_EQUAL, x, 0));
}

/* After Boldo and Melquiond, on significands, so that no step leaves the range. `unfused` is
 * right where a factor is zero or not finite. */
static Value *emulate_fma(Rewriter *rw, Value *const *x, Value *unfused) {
  FloatParts a = split_float(rw, x[0]), b = split_float(rw, x[1]), c = split_float(rw, x[2]);
  int64_t precision = precision_of(x[0]), widest_gap = precision + 4;
  Value *exponent = build(rw, SPIRV_IADD, a.exponent, b.exponent);
  Value *gap = build(rw, SPIRV_ISUB, c.exponent, exponent);
  Value *addend =
      join_float(rw, c.significand, clamp_int(rw, gap, -precision - widest_gap, widest_gap));
  Sum product = exact_product(rw, a.significand, b.significand);
  Sum sum = exact_sum(rw, addend, product.high);
  Value *rest = avoiding_ties(rw, exact_sum(rw, sum.low, product.low));
  Value *value = times_power_of_two(rw, build(rw, SPIRV_FADD, sum.high, rest), exponent);

  Value *is_far = with_int(rw, SPIRV_SGREATER_THAN, gap, widest_gap);
  Value *swamps =
      build(rw, SPIRV_LOGICAL_AND, is_far, with_float(rw, SPIRV_FORD_NOT_EQUAL, x[2], 0));
  value = spirv_select(rw, swamps, x[2], value);
  value = spirv_select(rw, is_below(rw, float_magnitude(rw, x[2]), INFINITY), value, x[2]);
  Value *is_regular = is_finite_factor(rw, x[0]);
  is_regular = build(rw, SPIRV_LOGICAL_AND, is_regular, is_finite_factor(rw, x[1]));
  return spirv_select(rw, is_regular, value, unfused);
}

/* The operands are constants, so a driver that fuses drops the emulation as it compiles. */
static Value *rounds_twice(Rewriter *rw, const Value *like) {
  const Type *type = element_or_self(like->type);
  double factor = splitter(like);
  Value *root = spirv_float(rw, type, factor);
  Value *all_but_one = spirv_float(rw, type, -(factor - 1) * (factor + 1));
  return float_equals(rw, build(rw, SPIRV_GL_FMA, root, root, all_but_one), 0);
}

static Value *fused(Rewriter *rw, Value *const *x, Value *native) {
  Value *must_emulate = rounds_twice(rw, native);
  Op *selection = spirv_selection(rw, TYPES(native->type));
  Block *merge = spirv_add_merge_block(rw, selection);
  Block *header = create_block(rw, op_region(selection, 0), merge, (Types){0});
  Block *emulation = create_block(rw, op_region(selection, 0), merge, (Types){0});
  spirv_branch(rw, merge, VALUES(emulate_fma(rw, x, native)));
  rw->cursor = end_of(header);
  spirv_branch_conditional(rw, must_emulate, emulation, (Values){0}, merge, VALUES(native));
  rw->cursor = after_op(selection);
  return result(selection, 0);
}

bool lower_fma(Rewriter *rw, Op *op, Value *const *in) {
  bool is_narrow = bits_per_lane(result_type(op, 0)) < 32;
  if (fastmath_flags(op) & (FASTMATH_AFN | FASTMATH_REASSOC) ||
      (targets_kernel(rw) && in[0]->type == operand_type(op, 0) &&
       element_or_self(in[0]->type) != rw->ctx->bf16))
    return lower_rounded_float_op(rw, op, in);
  Value *x[3];
  if (!read_floats(rw, op, in, x)) return false;
  for (size_t i = 0; is_narrow && i < 3; i++)
    x[i] = convert_lanes(rw, SPIRV_FCONVERT, x[i], rw->ctx->f32);
  Value *value = build_for_target(rw, SPIRV_GL_FMA, x[0], x[1], x[2]);
  /* The product of narrow floats is exact in f32, but the sum is rounded twice. */
  if (is_narrow)
    value =
        avoiding_ties(rw, (Sum){value, exact_sum(rw, build(rw, SPIRV_FMUL, x[0], x[1]), x[2]).low});
  else if (!targets_kernel(rw))
    value = fused(rw, x, value);
  return replace_with_float(rw, op, value, true);
}
