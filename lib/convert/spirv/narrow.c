/* The integer half of narrow.h. */
#include "convert/spirv/narrow.h"

#include "quirks/quirks.h"
#include "rewrite/constants.h"

bool is_emulated_int(const Type *source, const Type *held) {
  return is_integer(element_or_self(source)) && bits_per_lane(source) < bits_per_lane(held);
}

Value *extend_low_bits(Rewriter *rw, Value *value, uint32_t width, bool is_signed) {
  if (!is_signed) return with_int(rw, SPIRV_BITWISE_AND, value, (int64_t)low_bits_mask(width));
  Value *spare = spirv_int(rw, value->type, bits_per_lane(value->type) - width);
  Value *raised = build(rw, SPIRV_SHIFT_LEFT_LOGICAL, value, spare);
  return build(rw, SPIRV_SHIFT_RIGHT_ARITHMETIC, raised, spare);
}

static bool is_extended_already(const Value *value, uint32_t width, bool is_signed) {
  Op *mask = defined_by(value, SPIRV_BITWISE_AND);
  int64_t number;
  if (mask)
    return constant_int(operand(mask, 1), &number) && (uint64_t)number >> (width - is_signed) == 0;
  Op *shift = defined_by(value, SPIRV_SHIFT_RIGHT_ARITHMETIC);
  if (shift)
    return is_signed && constant_int(operand(shift, 1), &number) &&
           number >= bits_per_lane(value->type) - width;
  if (!constant_int(value, &number)) return false;
  return is_signed ? sign_extend_word(number, width) == number : (uint64_t)number >> width == 0;
}

Value *extend_emulated(Rewriter *rw, Value *value, const Type *source, bool is_signed) {
  uint32_t width = bits_per_lane(source);
  if (has_quirk(rw->ctx, QUIRK_ARITH_NARROW_INTEGERS) || !is_emulated_int(source, value->type) ||
      is_extended_already(value, width, is_signed))
    return value;
  return extend_low_bits(rw, value, width, is_signed);
}

Value *number_from_bool(Rewriter *rw, Value *condition, const Type *type, bool is_signed) {
  Value *if_true = NULL;
  if (is_signed)
    if_true = is_float(element_or_self(type)) ? spirv_float(rw, type, -1) : spirv_int(rw, type, -1);
  Value *zero = spirv_zero(rw, type);
  return spirv_select(rw, condition, if_true ? if_true : spirv_one(rw, type), zero);
}

Value *read_int(Rewriter *rw, Value *value, const Type *source, bool is_signed) {
  if (has_quirk(rw->ctx, QUIRK_ARITH_ON_BOOLS) || !has_bool_lanes(value->type))
    return extend_emulated(rw, value, source, is_signed);
  return number_from_bool(rw, value, with_element(value->type, rw->ctx->i32), is_signed);
}

static Value *lowest_bit(Rewriter *rw, Value *value) {
  Value *one = spirv_one(rw, value->type);
  return build(rw, SPIRV_IEQUAL, build(rw, SPIRV_BITWISE_AND, value, one), one);
}

Value *write_int(Rewriter *rw, Value *value, const Type *source) {
  return !has_quirk(rw->ctx, QUIRK_ARITH_ON_BOOLS) && has_bool_lanes(source) ? lowest_bit(rw, value)
                                                                             : value;
}

Value *cast_int(Rewriter *rw, Value *value, const Type *source, const Type *held, bool is_signed) {
  if (has_bool_lanes(value->type))
    return has_bool_lanes(held) ? value : number_from_bool(rw, value, held, is_signed);
  if (has_bool_lanes(held)) return lowest_bit(rw, value);
  if (bits_per_lane(source) < bits_per_lane(held))
    value = extend_emulated(rw, value, source, is_signed);
  const Type *element = element_or_self(held);
  if (bits_per_lane(value->type) != element->width) {
    /* UConvert cannot give a signed type. */
    const Type *resized = is_signed ? element : type_int(rw->ctx, element->width);
    value = convert_lanes(rw, is_signed ? SPIRV_SCONVERT : SPIRV_UCONVERT, value, resized);
  }
  return convert_lanes(rw, SPIRV_BITCAST, value, element);
}
