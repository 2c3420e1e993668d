/* Bitwise and logical operations, shifts and bit fields. */
#include "convert/spirv_to_llvm/patterns.h"

static bool lower_not(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, build(rw, LLVM_XOR, in[0], llvm_int(rw, in[0]->type, -1)));
}

bool lower_shift_to_llvm(Rewriter *rw, Op *op, Value *const *in) {
  const Type *declared = element_or_self(operand_type(op, 1));
  Value *amount =
      llvm_resize(rw, is_unsigned(declared) ? LLVM_ZEXT : LLVM_SEXT, in[0]->type, in[1]);
  Value *shifted = build(rw, rw->pattern->to, in[0], amount);
  return is_constant_below(operand(op, 1), bits_per_lane(in[0]->type))
             ? replace(rw, op, shifted)
             : replace_undefined(rw, op, shifted);
}

Value *as_shift_amount(Rewriter *rw, const Type *type, Value *amount) {
  return llvm_resize(rw, LLVM_ZEXT, type, llvm_broadcast(rw, type, amount));
}

/* An empty field makes the shifts too wide, so its result is chosen separately. */
static bool replace_unless_empty(Rewriter *rw, Op *op, Value *count, Value *empty, Value *usual) {
  Value *is_empty = llvm_icmp(rw, ICMP_EQ, count, llvm_int(rw, count->type, 0));
  return replace_undefined(rw, op, build(rw, LLVM_SELECT, is_empty, empty, usual));
}

static Value *bits_outside(Rewriter *rw, Value *count) {
  return build(rw, LLVM_SUB, llvm_int(rw, count->type, bits_per_lane(count->type)), count);
}

static bool lower_field_insert(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  Value *offset = as_shift_amount(rw, type, in[2]);
  Value *count = as_shift_amount(rw, type, in[3]);
  Value *ones = llvm_int(rw, type, -1);
  Value *low = build(rw, LLVM_LSHR, ones, bits_outside(rw, count));
  Value *field = build(rw, LLVM_SHL, low, offset);
  Value *changes = build(rw, LLVM_XOR, in[0], build(rw, LLVM_SHL, in[1], offset));
  Value *merged = build(rw, LLVM_XOR, in[0], build(rw, LLVM_AND, changes, field));
  return replace_unless_empty(rw, op, count, in[0], merged);
}

static bool lower_field_extract(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  Value *offset = as_shift_amount(rw, type, in[1]);
  Value *count = as_shift_amount(rw, type, in[2]);
  Value *outside = bits_outside(rw, count);
  Value *at_top = build(rw, LLVM_SHL, in[0], build(rw, LLVM_SUB, outside, offset));
  Value *field = build(rw, rw->pattern->to, at_top, outside);
  return replace_unless_empty(rw, op, count, count, field);
}

static const Pattern rows[] = {
    LOWERING("bitwise-and", SPIRV_BITWISE_AND, lower_directly, .to = LLVM_AND),
    LOWERING("bitwise-or", SPIRV_BITWISE_OR, lower_directly, .to = LLVM_OR),
    LOWERING("bitwise-xor", SPIRV_BITWISE_XOR, lower_directly, .to = LLVM_XOR),
    LOWERING("logical-and", SPIRV_LOGICAL_AND, lower_directly, .to = LLVM_AND),
    LOWERING("logical-or", SPIRV_LOGICAL_OR, lower_directly, .to = LLVM_OR),
    LOWERING("bit-count", SPIRV_BIT_COUNT, lower_directly, .to = LLVM_CTPOP),
    LOWERING("bit-reverse", SPIRV_BIT_REVERSE, lower_directly, .to = LLVM_BITREVERSE),
    LOWERING("not", SPIRV_NOT, lower_not),
    LOWERING("logical-not", SPIRV_LOGICAL_NOT, lower_not),
    LOWERING("shift-left", SPIRV_SHIFT_LEFT_LOGICAL, lower_shift_to_llvm, .to = LLVM_SHL),
    LOWERING("shift-right-logical", SPIRV_SHIFT_RIGHT_LOGICAL, lower_shift_to_llvm,
             .to = LLVM_LSHR),
    LOWERING("shift-right-arithmetic", SPIRV_SHIFT_RIGHT_ARITHMETIC, lower_shift_to_llvm,
             .to = LLVM_ASHR),
    LOWERING("bit-field-insert", SPIRV_BIT_FIELD_INSERT, lower_field_insert),
    LOWERING("bit-field-sextract", SPIRV_BIT_FIELD_SEXTRACT, lower_field_extract, .to = LLVM_ASHR),
    LOWERING("bit-field-uextract", SPIRV_BIT_FIELD_UEXTRACT, lower_field_extract, .to = LLVM_LSHR),
    {0},
};

const PatternSet llvm_bit_patterns = {rows, llvm_quirks};
