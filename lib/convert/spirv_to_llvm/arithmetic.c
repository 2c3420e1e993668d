/* Arithmetic, comparisons and casts. */
#include "convert/spirv_to_llvm/patterns.h"

#include "ir/dense.h"

#include <math.h>

bool lower_directly(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  Op *lowered = build_op(rw, rw->pattern->to, .operands = {in, op->noperands}, .types = TYPES(type),
                         .attrs = op_attrs(op));
  return replace(rw, op, result(lowered, 0));
}

bool replace_undefined(Rewriter *rw, Op *op, Value *value) {
  bool matters = op_is_used(op) && !has_quirk(rw->ctx, QUIRK_LLVM_POISON);
  return replace(rw, op, matters ? build(rw, LLVM_FREEZE, value) : value);
}

bool is_constant_below(const Value *value, int64_t limit) {
  const Attr *lane = constant_of(value) ? scalar_or_splat(constant_of(value)) : NULL;
  return is_int_attr(lane) && lane->value >= 0 && lane->value < limit;
}

bool replace_if_fitting(Rewriter *rw, Op *op, Value *value) {
  if (value->type == converted_result(rw, op)) return replace(rw, op, value);
  return decline(rw, "its operands give no {}", result_type(op, 0));
}

static bool lower_int_comparison(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, llvm_icmp(rw, ROW_ARGUMENT(rw->pattern, IntPredicate), in[0], in[1]));
}

/* A test of one operand compares it with itself. */
static bool lower_float_comparison(Rewriter *rw, Op *op, Value *const *in) {
  return replace(
      rw, op,
      llvm_fcmp(rw, ROW_ARGUMENT(rw->pattern, FloatPredicate), in[0], in[op->noperands - 1]));
}

static bool compare_with_infinity(Rewriter *rw, Op *op, Value *const *in) {
  Value *magnitude = build(rw, LLVM_FABS, in[0]);
  Value *infinity = llvm_float(rw, in[0]->type, INFINITY);
  return replace(rw, op,
                 llvm_fcmp(rw, ROW_ARGUMENT(rw->pattern, FloatPredicate), magnitude, infinity));
}

static bool lower_negation(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, build(rw, LLVM_SUB, llvm_int(rw, in[0]->type, 0), in[0]));
}

/* A remainder whose sign is not the divisor's is one divisor off. */
static bool lower_smod(Rewriter *rw, Op *op, Value *const *in) {
  Value *remainder = build(rw, LLVM_SREM, in[0], in[1]);
  Value *zero = llvm_int(rw, remainder->type, 0);
  Value *signs_differ = llvm_icmp(rw, ICMP_SLT, build(rw, LLVM_XOR, remainder, in[1]), zero);
  Value *is_off = build(rw, LLVM_AND, signs_differ, llvm_icmp(rw, ICMP_NE, remainder, zero));
  Value *shifted = build(rw, LLVM_ADD, remainder, in[1]);
  return replace(rw, op, build(rw, LLVM_SELECT, is_off, shifted, remainder));
}

static bool lower_fmod(Rewriter *rw, Op *op, Value *const *in) {
  Value *remainder = build(rw, LLVM_FREM, in[0], in[1]);
  Value *like_divisor = build(rw, LLVM_COPYSIGN, remainder, in[1]);
  Value *is_off = llvm_fcmp(rw, FCMP_ONE, remainder, like_divisor);
  Value *shifted = build(rw, LLVM_FADD, remainder, in[1]);
  return replace(rw, op, build(rw, LLVM_SELECT, is_off, shifted, like_divisor));
}

static bool lower_with_carry(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pair = converted_result(rw, op);
  if (!pair) return false;
  bool adds = op->kind == SPIRV_IADD_CARRY;
  Value *low = build(rw, adds ? LLVM_ADD : LLVM_SUB, in[0], in[1]);
  Value *wraps = llvm_icmp(rw, ICMP_ULT, adds ? low : in[0], in[1]);
  Value *carry = build_typed(rw, LLVM_ZEXT, low->type, wraps);
  return replace(rw, op, assemble(rw, pair, VALUES(low, carry)));
}

static bool lower_extended_product(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pair = converted_result(rw, op), *type = in[0]->type;
  if (!pair) return false;
  uint32_t width = bits_per_lane(type);
  const Type *wide = with_element(type, type_int(rw->ctx, 2 * width));
  Value *a = build_typed(rw, rw->pattern->to, wide, in[0]);
  Value *b = build_typed(rw, rw->pattern->to, wide, in[1]);
  Value *product = build(rw, LLVM_MUL, a, b);
  Value *low = build_typed(rw, LLVM_TRUNC, type, product);
  Value *shifted = build(rw, LLVM_LSHR, product, llvm_int(rw, wide, width));
  Value *high = build_typed(rw, LLVM_TRUNC, type, shifted);
  return replace(rw, op, assemble(rw, pair, VALUES(low, high)));
}

static bool lower_pointer_cast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  if (type == in[0]->type) return replace(rw, op, in[0]);
  return replace(rw, op, build_typed(rw, LLVM_ADDRSPACE_CAST, type, in[0]));
}

static bool lower_bitcast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *from = in[0]->type, *to = converted_result(rw, op);
  if (is_llvm_pointer(from) == is_llvm_pointer(to))
    return (is_llvm_pointer(to) ? lower_pointer_cast : lower_directly)(rw, op, in);
  const Type *numbers = is_llvm_pointer(to) ? from : to;
  const Type *address = type_int(rw->ctx, (uint32_t)bits_in_lanes(numbers));
  Value *value = numbers == to ? build_typed(rw, LLVM_PTR_TO_INT, address, in[0]) : in[0];
  if (numbers != address)
    value = build_typed(rw, LLVM_BITCAST, numbers == to ? to : address, value);
  return replace(rw, op, numbers == to ? value : build_typed(rw, LLVM_INT_TO_PTR, to, value));
}

static bool lower_to_bf16_bits(Rewriter *rw, Op *op, Value *const *in) {
  Value *narrow = build_typed(rw, LLVM_FPTRUNC, with_element(in[0]->type, rw->ctx->bf16), in[0]);
  return replace(rw, op, build_typed(rw, LLVM_BITCAST, result_type(op, 0), narrow));
}

static bool lower_from_bf16_bits(Rewriter *rw, Op *op, Value *const *in) {
  Value *narrow = build_typed(rw, LLVM_BITCAST, with_element(in[0]->type, rw->ctx->bf16), in[0]);
  return replace(rw, op, build_typed(rw, LLVM_FPEXT, result_type(op, 0), narrow));
}

/* What is too small for a normal half becomes 0. */
static bool lower_quantize(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  Value *half = llvm_resize(rw, LLVM_FPEXT, with_element(type, rw->ctx->f16), in[0]);
  Value *rounded = llvm_resize(rw, LLVM_FPEXT, type, half);
  Value *magnitude = build(rw, LLVM_FABS, rounded);
  Value *is_tiny = llvm_fcmp(rw, FCMP_OLT, magnitude, llvm_float(rw, type, 0x1p-14));
  Value *zero = build(rw, LLVM_COPYSIGN, llvm_float(rw, type, 0), rounded);
  return replace(rw, op, build(rw, LLVM_SELECT, is_tiny, zero, rounded));
}

/* Rounds the low 13 bits away, to nearest even. */
static bool lower_round_to_tf32(Rewriter *rw, Op *op, Value *const *in) {
  enum { DROPPED = 13 };
  const Type *ints = with_element(in[0]->type, rw->ctx->i32);
  Value *bits = build_typed(rw, LLVM_BITCAST, ints, in[0]);
  Value *kept = build(rw, LLVM_LSHR, bits, llvm_int(rw, ints, DROPPED));
  Value *odd = build(rw, LLVM_AND, kept, llvm_int(rw, ints, 1));
  Value *bias = build(rw, LLVM_ADD, odd, llvm_int(rw, ints, (1 << (DROPPED - 1)) - 1));
  Value *biased = build(rw, LLVM_ADD, bits, bias);
  Value *cut = build(rw, LLVM_AND, biased, llvm_int(rw, ints, -(1 << DROPPED)));
  Value *rounded = build_typed(rw, LLVM_BITCAST, in[0]->type, cut);
  Value *is_nan = llvm_fcmp(rw, FCMP_UNO, in[0], in[0]);
  return replace(rw, op, build(rw, LLVM_SELECT, is_nan, in[0], rounded));
}

#define DIRECT(name, root, target) LOWERING(name, root, lower_directly, .to = (target))
#define ICMP(name, root, predicate)                                                                \
  LOWERING(name, root, lower_int_comparison, WITH(IntPredicate, predicate))
#define FCMP(name, root, predicate)                                                                \
  LOWERING(name, root, lower_float_comparison, WITH(FloatPredicate, predicate))

static const Pattern rows[] = {
    DIRECT("iadd", SPIRV_IADD, LLVM_ADD),
    DIRECT("isub", SPIRV_ISUB, LLVM_SUB),
    DIRECT("imul", SPIRV_IMUL, LLVM_MUL),
    DIRECT("sdiv", SPIRV_SDIV, LLVM_SDIV),
    DIRECT("udiv", SPIRV_UDIV, LLVM_UDIV),
    DIRECT("srem", SPIRV_SREM, LLVM_SREM),
    DIRECT("umod", SPIRV_UMOD, LLVM_UREM),
    DIRECT("fadd", SPIRV_FADD, LLVM_FADD),
    DIRECT("fsub", SPIRV_FSUB, LLVM_FSUB),
    DIRECT("fmul", SPIRV_FMUL, LLVM_FMUL),
    DIRECT("fdiv", SPIRV_FDIV, LLVM_FDIV),
    DIRECT("frem", SPIRV_FREM, LLVM_FREM),
    DIRECT("fnegate", SPIRV_FNEGATE, LLVM_FNEG),
    DIRECT("select", SPIRV_SELECT, LLVM_SELECT),
    EXTRA_LOWERING("snegate", SPIRV_SNEGATE, lower_negation),
    EXTRA_LOWERING("smod", SPIRV_SMOD, lower_smod),
    EXTRA_LOWERING("fmod", SPIRV_FMOD, lower_fmod),
    EXTRA_LOWERING("iadd-carry", SPIRV_IADD_CARRY, lower_with_carry),
    EXTRA_LOWERING("isub-borrow", SPIRV_ISUB_BORROW, lower_with_carry),
    EXTRA_LOWERING("smul-extended", SPIRV_SMUL_EXTENDED, lower_extended_product, .to = LLVM_SEXT),
    EXTRA_LOWERING("umul-extended", SPIRV_UMUL_EXTENDED, lower_extended_product, .to = LLVM_ZEXT),

    ICMP("iequal", SPIRV_IEQUAL, ICMP_EQ),
    ICMP("inot-equal", SPIRV_INOT_EQUAL, ICMP_NE),
    ICMP("logical-equal", SPIRV_LOGICAL_EQUAL, ICMP_EQ),
    ICMP("logical-not-equal", SPIRV_LOGICAL_NOT_EQUAL, ICMP_NE),
    ICMP("sless-than", SPIRV_SLESS_THAN, ICMP_SLT),
    ICMP("sless-than-equal", SPIRV_SLESS_THAN_EQUAL, ICMP_SLE),
    ICMP("sgreater-than", SPIRV_SGREATER_THAN, ICMP_SGT),
    ICMP("sgreater-than-equal", SPIRV_SGREATER_THAN_EQUAL, ICMP_SGE),
    ICMP("uless-than", SPIRV_ULESS_THAN, ICMP_ULT),
    ICMP("uless-than-equal", SPIRV_ULESS_THAN_EQUAL, ICMP_ULE),
    ICMP("ugreater-than", SPIRV_UGREATER_THAN, ICMP_UGT),
    ICMP("ugreater-than-equal", SPIRV_UGREATER_THAN_EQUAL, ICMP_UGE),
    FCMP("ford-equal", SPIRV_FORD_EQUAL, FCMP_OEQ),
    FCMP("ford-not-equal", SPIRV_FORD_NOT_EQUAL, FCMP_ONE),
    FCMP("ford-less-than", SPIRV_FORD_LESS_THAN, FCMP_OLT),
    FCMP("ford-less-than-equal", SPIRV_FORD_LESS_THAN_EQUAL, FCMP_OLE),
    FCMP("ford-greater-than", SPIRV_FORD_GREATER_THAN, FCMP_OGT),
    FCMP("ford-greater-than-equal", SPIRV_FORD_GREATER_THAN_EQUAL, FCMP_OGE),
    FCMP("funord-equal", SPIRV_FUNORD_EQUAL, FCMP_UEQ),
    FCMP("funord-not-equal", SPIRV_FUNORD_NOT_EQUAL, FCMP_UNE),
    FCMP("funord-less-than", SPIRV_FUNORD_LESS_THAN, FCMP_ULT),
    FCMP("funord-less-than-equal", SPIRV_FUNORD_LESS_THAN_EQUAL, FCMP_ULE),
    FCMP("funord-greater-than", SPIRV_FUNORD_GREATER_THAN, FCMP_UGT),
    FCMP("funord-greater-than-equal", SPIRV_FUNORD_GREATER_THAN_EQUAL, FCMP_UGE),
    EXTRA_LOWERING("ordered", SPIRV_ORDERED, lower_float_comparison,
                   WITH(FloatPredicate, FCMP_ORD)),
    EXTRA_LOWERING("unordered", SPIRV_UNORDERED, lower_float_comparison,
                   WITH(FloatPredicate, FCMP_UNO)),
    EXTRA_LOWERING("is-nan", SPIRV_IS_NAN, lower_float_comparison, WITH(FloatPredicate, FCMP_UNO)),
    EXTRA_LOWERING("is-inf", SPIRV_IS_INF, compare_with_infinity, WITH(FloatPredicate, FCMP_OEQ)),
    EXTRA_LOWERING("is-finite", SPIRV_IS_FINITE, compare_with_infinity,
                   WITH(FloatPredicate, FCMP_OLT)),

    LOWERING("bitcast", SPIRV_BITCAST, lower_bitcast, .to = LLVM_BITCAST),
    EXTRA_LOWERING("ptr-to-u", SPIRV_CONVERT_PTR_TO_U, lower_directly, .to = LLVM_PTR_TO_INT),
    EXTRA_LOWERING("u-to-ptr", SPIRV_CONVERT_U_TO_PTR, lower_directly, .to = LLVM_INT_TO_PTR),
    EXTRA_LOWERING("to-generic", SPIRV_PTR_CAST_TO_GENERIC, lower_pointer_cast),
    EXTRA_LOWERING("from-generic", SPIRV_GENERIC_CAST_TO_PTR, lower_pointer_cast),
    EXTRA_LOWERING("f-to-bf16", SPIRV_INTEL_CONVERT_F_TO_BF16, lower_to_bf16_bits),
    EXTRA_LOWERING("bf16-to-f", SPIRV_INTEL_CONVERT_BF16_TO_F, lower_from_bf16_bits),
    EXTRA_LOWERING("round-to-tf32", SPIRV_INTEL_ROUND_F_TO_TF32, lower_round_to_tf32),
    EXTRA_LOWERING("quantize-to-f16", SPIRV_QUANTIZE_TO_F16, lower_quantize),
    {0},
};

const PatternSet llvm_arithmetic_patterns = {rows};
