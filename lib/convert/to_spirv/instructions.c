#include "convert/to_spirv/instructions.h"

#include "convert/math_to_spirv/patterns.h"
#include "convert/memref_to_spirv/patterns.h"
#include "convert/spirv/narrow.h"
#include "dialect/arith/arith.h"
#include "dialect/math/math.h"
#include "dialect/vector/vector.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

/* Vulkan lets each of these flush a subnormal operand. */
static bool is_float_arithmetic(const Op *op) {
  return op->kind == ARITH_EXTF || op->kind == ARITH_ADDF || op->kind == ARITH_SUBF ||
         op->kind == ARITH_MULF || op->kind == ARITH_DIVF || op->kind == MATH_FMA;
}

static bool load_half_operand(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0);
  if (source != rw->ctx->f16 || !has_half_instructions(rw, source) ||
      converted(rw, source) != rw->ctx->f32)
    return false;
  FOR_EACH_USE (use, result(op, 0))
    if (!is_float_arithmetic(use_user(use))) return decline(rw, "a user needs the exact bits");
  Element element;
  if (!accessed_element(rw, op, in, 0, &element) || element.stored != rw->ctx->i32) return false;
  ElementAddress address = element.address;
  address.position = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, address.position, 1);
  Value *word = load_word(rw, &element, pointer_to(rw, address));
  if (!word) return false;
  Value *bits = build(rw, SPIRV_SHIFT_RIGHT_LOGICAL, word, bit_field_of(rw, &element).shift);
  return replace(rw, op, unpack_half(rw, bits));
}

/* The op that extended four bytes into `factor`, or NULL. */
static Op *byte_extension(Rewriter *rw, const Value *factor) {
  Op *op = defining_op(factor);
  bool extends = op_is(op, ARITH_EXTSI) || op_is(op, ARITH_EXTUI);
  return extends && operand_type(op, 0) == type_vector_of(4, rw->ctx->i8) ? op : NULL;
}

static Value *packed_bytes(Rewriter *rw, const Op *extension) {
  return build_typed(rw, SPIRV_BITCAST, rw->ctx->i32, remapped(rw, operand(extension, 0)));
}

/* The accumulating instructions saturate, where a reduction wraps. */
static bool sum_to_packed_dot(Rewriter *rw, Op *op, Value *const *in) {
  const Target *target = spirv_target(rw);
  if (!has_capability(target, SpvCapabilityDotProductInput4x8BitPacked) ||
      !has_capability(target, SpvCapabilityInt8))
    return false;
  Op *product = defined_by(operand(op, 0), ARITH_MULI);
  Op *lhs = product ? byte_extension(rw, operand(product, 0)) : NULL;
  Op *rhs = product ? byte_extension(rw, operand(product, 1)) : NULL;
  if (!lhs || !rhs || combining_kind(op) != COMBINE_ADD || result_type(op, 0) != rw->ctx->i32 ||
      op_is(parent_op(op), VECTOR_MASK))
    return decline(rw, "it is not a sum of four products of extended bytes in an i32");
  OpKind kind = lhs->kind != rhs->kind     ? SPIRV_SUDOT
                : lhs->kind == ARITH_EXTSI ? SPIRV_SDOT
                                           : SPIRV_UDOT;
  Value *first = packed_bytes(rw, lhs->kind == ARITH_EXTSI ? lhs : rhs);
  Value *second = packed_bytes(rw, lhs->kind == ARITH_EXTSI ? rhs : lhs);
  const Attr *format = attr_enum(rw->ctx, &spirv_packed_vector_format_enum,
                                 SpvPackedVectorFormatPackedVectorFormat4x8Bit);
  Value *sum = result(build_op(rw, kind, .operands = VALUES(first, second),
                               .types = TYPES(rw->ctx->i32), .props = ATTRS(format)),
                      0);
  return replace(rw, op, op->noperands > 1 ? build(rw, SPIRV_IADD, sum, in[1]) : sum);
}

/* Each takes in NaN. */
typedef enum Sign { ANY_SIGN, NOT_NEGATIVE, POSITIVE_NORMAL } Sign;

static Sign sign_of_constant(Float number) {
  double least_normal = float_to_double(
      (Float){number.format, .low = (uint64_t)1 << (float_precision(number.format) - 1)});
  return float_is_negative(number)                 ? ANY_SIGN
         : float_to_double(number) >= least_normal ? POSITIVE_NORMAL
                                                   : NOT_NEGATIVE;
}

static Sign sign_of_sum(Sign a, Sign b) { return MIN(a, b) == ANY_SIGN ? ANY_SIGN : MAX(a, b); }

static Sign sign_of(const Value *value, unsigned depth) {
  Float number;
  if (match_float(constant_of(value), &number)) return sign_of_constant(number);
  const Op *op = defining_op(value);
  if (!op || !depth--) return ANY_SIGN;
  if (op->kind == MATH_ABSF || op->kind == MATH_EXP) return NOT_NEGATIVE;
  if (op->kind == ARITH_ADDF)
    return sign_of_sum(sign_of(operand(op, 0), depth), sign_of(operand(op, 1), depth));
  if ((op->kind != ARITH_MULF && op->kind != MATH_FMA) || operand(op, 0) != operand(op, 1))
    return ANY_SIGN;
  return op->kind == ARITH_MULF ? NOT_NEGATIVE : sign_of(operand(op, 2), depth);
}

/* The root of a sum of squares needs no guard. */
static bool lower_root_in_domain(Rewriter *rw, Op *op, Value *const *in) {
  enum { MAX_DEPTH = 5 };
  Sign needed = op->kind == MATH_SQRT ? NOT_NEGATIVE : POSITIVE_NORMAL;
  if (bits_per_lane(result_type(op, 0)) > 64 || sign_of(operand(op, 0), MAX_DEPTH) < needed)
    return decline(rw, "the operand may lie outside the domain");
  return lower_rounded_float_op(rw, op, in);
}

/* Equal numbers differ at most in the sign of zero. */
static Value *merge_signs(Rewriter *rw, OpKind kind, Value *const *x) {
  Value *bits = convert_lanes(rw, SPIRV_BITCAST, x[0], rw->ctx->i32);
  bits = build(rw, kind, bits, convert_lanes(rw, SPIRV_BITCAST, x[1], rw->ctx->i32));
  return build_typed(rw, SPIRV_BITCAST, x[0]->type, bits);
}

/* A comparison is false for a NaN, which leaves only one operand to be tested. */
static bool choose_by_comparison(Rewriter *rw, Op *op, Value *const *in) {
  if (element_or_self(in[0]->type) != rw->ctx->f32 || fastmath_flags(op) & FASTMATH_NNAN ||
      targets_kernel(rw))
    return false;
  bool prefers_number = op->kind == ARITH_MAXNUMF || op->kind == ARITH_MINNUMF;
  Value *wins = build(rw, rw->pattern->to, in[0], in[1]);
  wins = build(rw, SPIRV_LOGICAL_OR, wins, build(rw, SPIRV_IS_NAN, in[prefers_number]));
  Value *chosen = spirv_select(rw, wins, in[0], in[1]);
  if (prefers_number || fastmath_flags(op) & FASTMATH_NSZ) return replace(rw, op, chosen);
  Value *merged =
      merge_signs(rw, op->kind == ARITH_MAXIMUMF ? SPIRV_BITWISE_AND : SPIRV_BITWISE_OR, in);
  return replace(rw, op,
                 spirv_select(rw, build(rw, SPIRV_FORD_EQUAL, in[0], in[1]), merged, chosen));
}

static const Pattern rows[] = {
    PATTERN("memref-load-half-operand", MEMREF_LOAD, load_half_operand, .benefit = 1),
    PATTERN("vector-reduction-to-packed-dot", VECTOR_REDUCTION, sum_to_packed_dot, .benefit = 3),
    PATTERN("vector-fma-rounded-once", VECTOR_FMA, lower_fma, .benefit = 1, .to = SPIRV_GL_FMA,
            .unless = QUIRK_MATH_FMA),
    PATTERN("math-sqrt-in-domain", MATH_SQRT, lower_root_in_domain, .benefit = 1,
            .to = SPIRV_GL_SQRT),
    PATTERN("math-rsqrt-in-domain", MATH_RSQRT, lower_root_in_domain, .benefit = 1,
            .to = SPIRV_GL_INVERSE_SQRT),
    PATTERN("arith-maximumf-by-comparison", ARITH_MAXIMUMF, choose_by_comparison, .benefit = 1,
            .to = SPIRV_FORD_GREATER_THAN, .unless = QUIRK_ARITH_EXTREMUM_OF_ZEROS),
    PATTERN("arith-minimumf-by-comparison", ARITH_MINIMUMF, choose_by_comparison, .benefit = 1,
            .to = SPIRV_FORD_LESS_THAN, .unless = QUIRK_ARITH_EXTREMUM_OF_ZEROS),
    PATTERN("arith-maxnumf-by-comparison", ARITH_MAXNUMF, choose_by_comparison, .benefit = 1,
            .to = SPIRV_FORD_GREATER_THAN, .unless = QUIRK_ARITH_EXTREMUM_OF_ZEROS),
    PATTERN("arith-minnumf-by-comparison", ARITH_MINNUMF, choose_by_comparison, .benefit = 1,
            .to = SPIRV_FORD_LESS_THAN, .unless = QUIRK_ARITH_EXTREMUM_OF_ZEROS),
    {0},
};
const PatternSet special_instructions = {rows};
