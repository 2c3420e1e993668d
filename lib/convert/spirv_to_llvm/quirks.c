/* MLIR 22's lowerings of bit fields. Each shifts by the whole width, which is
 * poison, for a field that is empty or fills its base. */
#include "quirks/quirks.h"
#include "convert/spirv_to_llvm/patterns.h"

static Value *low_bits(Rewriter *rw, Value *ones, Value *count) {
  return build(rw, LLVM_XOR, build(rw, LLVM_SHL, ones, count), ones);
}

/* The inserted value's bits beyond the count get in too. */
static bool lower_field_insert(Rewriter *rw, Op *op, Value *const *in) {
  Value *offset = as_shift_amount(rw, in[0]->type, in[2]);
  Value *count = as_shift_amount(rw, in[0]->type, in[3]);
  Value *ones = llvm_int(rw, in[0]->type, -1);
  Value *field = build(rw, LLVM_SHL, low_bits(rw, ones, count), offset);
  Value *kept = build(rw, LLVM_AND, in[0], build(rw, LLVM_XOR, field, ones));
  return replace(rw, op, build(rw, LLVM_OR, kept, build(rw, LLVM_SHL, in[1], offset)));
}

static bool lower_signed_field(Rewriter *rw, Op *op, Value *const *in) {
  Value *offset = as_shift_amount(rw, in[0]->type, in[1]);
  Value *count = as_shift_amount(rw, in[0]->type, in[2]);
  Value *width = llvm_int(rw, in[0]->type, bits_per_lane(in[0]->type));
  Value *above = build(rw, LLVM_SUB, width, build(rw, LLVM_ADD, count, offset));
  Value *at_top = build(rw, LLVM_SHL, in[0], above);
  return replace(rw, op, build(rw, LLVM_ASHR, at_top, build(rw, LLVM_ADD, offset, above)));
}

static bool lower_unsigned_field(Rewriter *rw, Op *op, Value *const *in) {
  Value *offset = as_shift_amount(rw, in[0]->type, in[1]);
  Value *count = as_shift_amount(rw, in[0]->type, in[2]);
  Value *mask = low_bits(rw, llvm_int(rw, in[0]->type, -1), count);
  return replace(rw, op, build(rw, LLVM_AND, build(rw, LLVM_LSHR, in[0], offset), mask));
}

const QuirkPattern llvm_bit_patterns_quirks[] = {
    {QUIRK_LLVM_BIT_FIELDS,
     LOWERING("bit-field-insert", SPIRV_BIT_FIELD_INSERT, lower_field_insert)},
    {QUIRK_LLVM_BIT_FIELDS,
     LOWERING("bit-field-sextract", SPIRV_BIT_FIELD_SEXTRACT, lower_signed_field)},
    {QUIRK_LLVM_BIT_FIELDS,
     LOWERING("bit-field-uextract", SPIRV_BIT_FIELD_UEXTRACT, lower_unsigned_field)},
    {0},
};
