/* Integer functions. */
#include "convert/math_to_spirv/patterns.h"

static Value *count_in_i32(Rewriter *rw, Value *value) {
  return build(rw, SPIRV_BIT_COUNT, convert_lanes(rw, SPIRV_UCONVERT, value, rw->ctx->i32));
}

/* Vulkan counts the bits of 32-bit integers only. */
static Value *count_bits(Rewriter *rw, Value *value) {
  if (targets_kernel(rw)) return build(rw, SPIRV_BIT_COUNT, value);
  Value *count = count_in_i32(rw, value);
  if (bits_per_lane(value->type) > 32)
    count = build(rw, SPIRV_IADD, count,
                  count_in_i32(rw, with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, value, 32)));
  return convert_lanes(rw, SPIRV_UCONVERT, count, element_or_self(value->type));
}

/* 0 and 1 are set apart, as some drivers get FindUMsb wrong for them. */
Value *leading_zeros_of_i32(Rewriter *rw, Value *value) {
  Value *one = spirv_one(rw, value->type);
  Value *top = spirv_int(rw, value->type, 31);
  Value *width = spirv_int(rw, value->type, 32);
  Value *above_top_bit = build(rw, SPIRV_ISUB, top, build(rw, SPIRV_GL_FIND_UMSB, value));
  Value *if_small = build(rw, SPIRV_ISUB, width, value);
  return spirv_select(rw, build(rw, SPIRV_ULESS_THAN_EQUAL, value, one), if_small, above_top_bit);
}

static uint32_t source_width(const Op *op, const Value *held) {
  return MIN(bits_per_lane(result_type(op, 0)), bits_per_lane(held->type));
}

static Value *read_unsigned(Rewriter *rw, const Op *op, Value *value) {
  return computed_type(rw, op) ? read_int(rw, value, result_type(op, 0), false) : NULL;
}

bool lower_leading_zeros(Rewriter *rw, Op *op, Value *const *in) {
  Value *value = read_unsigned(rw, op, in[0]);
  if (!value) return false;
  uint32_t width = source_width(op, value);
  if (bits_per_lane(value->type) == 32 && has_capability(spirv_target(rw), SpvCapabilityShader)) {
    Value *count = leading_zeros_of_i32(rw, value);
    return replace_with_int(rw, op,
                            width < 32 ? with_int(rw, SPIRV_ISUB, count, 32 - width) : count);
  }
  for (uint32_t distance = 1; distance < width; distance *= 2)
    value = build(rw, SPIRV_BITWISE_OR, value,
                  with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, value, distance));
  Value *significant = count_bits(rw, value);
  return replace_with_int(rw, op,
                          build(rw, SPIRV_ISUB, spirv_int(rw, value->type, width), significant));
}

bool lower_trailing_zeros(Rewriter *rw, Op *op, Value *const *in) {
  if (!computed_type(rw, op)) return false;
  if (has_bool_lanes(in[0]->type)) return replace(rw, op, build(rw, SPIRV_LOGICAL_NOT, in[0]));
  Value *value = in[0];
  uint32_t width = source_width(op, value);
  /* A bit above a narrow type ends the count. NVIDIA's driver gets it wrong in the type itself. */
  if (width < 32)
    value = with_int(rw, SPIRV_BITWISE_OR, convert_lanes(rw, SPIRV_UCONVERT, value, rw->ctx->i32),
                     1 << width);
  Value *below = with_int(rw, SPIRV_ISUB, value, 1);
  Value *count = count_bits(rw, build(rw, SPIRV_BITWISE_AND, below, build(rw, SPIRV_NOT, value)));
  return replace(rw, op, convert_lanes(rw, SPIRV_UCONVERT, count, element_or_self(in[0]->type)));
}

bool lower_popcount(Rewriter *rw, Op *op, Value *const *in) {
  Value *value = read_unsigned(rw, op, in[0]);
  return value && replace_with_int(rw, op, count_bits(rw, value));
}

/* Squares and multiplies, once for each bit that the exponent may have. A negative one leaves
 * 0, unless the base is 1 or -1, whose powers that gets right. */
bool lower_integer_power(Rewriter *rw, Op *op, Value *const *in) {
  if (!computed_type(rw, op)) return false;
  Value *base = read_int(rw, in[0], result_type(op, 0), true);
  Value *exponent = read_int(rw, in[1], result_type(op, 0), true);
  int64_t known;
  uint64_t possible = constant_int(operand(op, 1), &known) && known >= 0
                          ? (uint64_t)known
                          : low_bits_mask(source_width(op, base));
  possible &= low_bits_mask(MAX(source_width(op, base) - 1, 1));
  Value *power = spirv_one(rw, base->type), *square = base;
  for (uint32_t bit = 0; possible >> bit; bit++) {
    if (bit) square = build(rw, SPIRV_IMUL, square, square);
    Value *is_set = with_int(rw, SPIRV_INOT_EQUAL,
                             with_int(rw, SPIRV_BITWISE_AND, exponent, (int64_t)1 << bit), 0);
    power = spirv_select(rw, is_set, build(rw, SPIRV_IMUL, power, square), power);
  }
  Value *is_large = with_int(rw, SPIRV_UGREATER_THAN, with_int(rw, SPIRV_IADD, base, 1), 2);
  Value *vanishes =
      build(rw, SPIRV_LOGICAL_AND, is_large, with_int(rw, SPIRV_SLESS_THAN, exponent, 0));
  return replace_with_int(rw, op, int_where(rw, vanishes, 0, power));
}
