/* Casts between integers and floats of all widths. */
#include "convert/arith_to_spirv/patterns.h"

bool lower_int_cast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = computed_type(rw, op), *source = operand_type(op, 0);
  if (!type) return false;
  return replace(rw, op, cast_int(rw, in[0], source, type, reads_signed(rw)));
}

/* The mask and the select change nothing. They keep the output the same as MLIR's. */
bool lower_int_truncation(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = computed_type(rw, op);
  if (!type) return false;
  if (type == in[0]->type)
    return replace(rw, op, extend_low_bits(rw, in[0], bits_per_lane(result_type(op, 0)), false));
  Value *cut = cast_int(rw, in[0], in[0]->type, type, true);
  return replace(rw, op, has_bool_lanes(type) ? number_from_bool(rw, cut, type, false) : cut);
}

/* Gathers the low bits of a large integer into one, so that it becomes an f32 exactly and a second
 * rounding gives what a single one would. */
static Value *drop_to_sticky_bit(Rewriter *rw, Value *value, bool is_signed) {
  for (uint32_t width = bits_per_lane(value->type); width > 24; width -= 8) {
    Value *magnitude = is_signed ? build_for_target(rw, SPIRV_GL_SABS, value) : value;
    int64_t low_bits = (int64_t)low_bits_mask(width - 24);
    Value *is_large = with_int(rw, SPIRV_UGREATER_THAN_EQUAL, magnitude, (int64_t)1 << (width - 8));
    Value *carried =
        with_int(rw, SPIRV_IADD, with_int(rw, SPIRV_BITWISE_AND, value, low_bits), low_bits);
    Value *sticky =
        with_int(rw, SPIRV_BITWISE_AND, build(rw, SPIRV_BITWISE_OR, value, carried), ~low_bits);
    value = spirv_select(rw, is_large, sticky, value);
  }
  return value;
}

bool lower_int_to_float(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = computed_type(rw, op), *source = element_or_self(result_type(op, 0));
  if (!type) return false;
  if (!can_emulate_float(source)) return decline(rw, "{} is not emulated", source);
  bool is_native = element_or_self(type) == source && source != rw->ctx->bf16;
  if (!is_native) type = with_element(type, rw->ctx->f32);
  if (has_bool_lanes(in[0]->type))
    return replace_with_float(rw, op, number_from_bool(rw, in[0], type, reads_signed(rw)), false);
  Value *value = extend_emulated(rw, in[0], operand_type(op, 0), reads_signed(rw));
  /* The other small formats overflow before an f32 rounds. */
  if (source == rw->ctx->bf16 && bits_per_lane(operand_type(op, 0)) > 24)
    value = drop_to_sticky_bit(rw, value, reads_signed(rw));
  bool may_be_inexact =
      bits_per_lane(operand_type(op, 0)) > float_precision(float_format_of(source));
  return replace_with_float(rw, op, build_typed(rw, rw->pattern->to, type, value), may_be_inexact);
}

bool lower_float_to_int(Rewriter *rw, Op *op, Value *const *in) {
  Value *number;
  const Type *type = read_floats(rw, op, in, &number);
  if (!type) return false;
  if (has_bool_lanes(type)) type = with_element(type, rw->ctx->i32);
  return replace(rw, op,
                 write_int(rw, build_typed(rw, rw->pattern->to, type, number), result_type(op, 0)));
}

Value *convert_with_rounding(Rewriter *rw, Value *value, const Type *type, Rounding rounding) {
  static const SpvFPRoundingMode modes[] = {[ROUND_NEAREST_EVEN] = SpvFPRoundingModeRTE,
                                            [ROUND_DOWNWARD] = SpvFPRoundingModeRTN,
                                            [ROUND_UPWARD] = SpvFPRoundingModeRTP,
                                            [ROUND_TOWARD_ZERO] = SpvFPRoundingModeRTZ};
  Value *narrow = build_typed(rw, SPIRV_FCONVERT, type, value);
  set_attr(rw, defining_op(narrow), "fp_rounding_mode",
           attr_enum(rw->ctx, &spirv_fp_rounding_mode_enum, modes[rounding]));
  return narrow;
}

/* Steps to the neighboring f32 where the nearest one lies on the wrong side of an f64. */
static Value *round_to_f32(Rewriter *rw, Value *exact, Rounding rounding) {
  Value *nearest = convert_lanes(rw, SPIRV_FCONVERT, exact, rw->ctx->f32);
  Value *bits = convert_lanes(rw, SPIRV_BITCAST, nearest, rw->ctx->i32);
  Value *exact_size = build_for_target(rw, SPIRV_GL_FABS, exact);
  Value *nearest_size =
      build_for_target(rw, SPIRV_GL_FABS, build_typed(rw, SPIRV_FCONVERT, exact->type, nearest));
  Value *is_above = build(rw, SPIRV_FORD_GREATER_THAN, nearest_size, exact_size);
  Value *inner = spirv_select(rw, is_above, with_int(rw, SPIRV_ISUB, bits, 1), bits);
  if (rounding != ROUND_TOWARD_ZERO) {
    Value *is_inexact = build(rw, SPIRV_FORD_NOT_EQUAL, nearest_size, exact_size);
    Value *grows = with_float(
        rw, rounding == ROUND_UPWARD ? SPIRV_FORD_GREATER_THAN : SPIRV_FORD_LESS_THAN, exact, 0);
    Value *steps = build(rw, SPIRV_LOGICAL_AND, is_inexact, grows);
    inner = spirv_select(rw, steps, with_int(rw, SPIRV_IADD, inner, 1), inner);
  }
  return convert_lanes(rw, SPIRV_BITCAST, inner, rw->ctx->f32);
}

/* Shaders may put a rounding mode only on a conversion whose result is just stored. */
static bool replace_with_narrowed(Rewriter *rw, Op *op, Value *number, const Type *type) {
  const Type *source = element_or_self(result_type(op, 0));
  if (!can_emulate_float(source)) return decline(rw, "{} is not emulated", source);
  Rounding rounding = prop(op, ARITH_ROUNDING_MODE) ? enum_value(prop(op, ARITH_ROUNDING_MODE))
                                                    : ROUND_NEAREST_EVEN;
  if (prop(op, ARITH_ROUNDING_MODE) && rounding != ROUND_NEAREST_AWAY &&
      element_or_self(type) == source && targets_kernel(rw))
    return replace(rw, op, convert_with_rounding(rw, number, type, rounding));
  if (source != rw->ctx->f32 || rounding == ROUND_NEAREST_EVEN)
    return replace(rw, op, write_float(rw, number, source, type, rounding));
  if (rounding == ROUND_NEAREST_AWAY)
    return decline(rw, "SPIR-V cannot round ties away from zero to an f32");
  return replace(rw, op, round_to_f32(rw, number, rounding));
}

static Value *widened(Rewriter *rw, Value *number, const Type *type) {
  bool is_computed_as_is =
      is_float(element_or_self(type)) && element_or_self(type) != rw->ctx->bf16;
  return convert_lanes(rw, SPIRV_FCONVERT, number,
                       is_computed_as_is ? element_or_self(type) : rw->ctx->f32);
}

bool lower_float_cast(Rewriter *rw, Op *op, Value *const *in) {
  Value *number = in[0];
  bool is_native_bfloat = element_or_self(number->type) == rw->ctx->bf16;
  const Type *type = is_native_bfloat && op->kind == ARITH_EXTF ? computed_type(rw, op)
                                                                : read_floats(rw, op, in, &number);
  if (!type) return false;
  if (op->kind == ARITH_TRUNCF) return replace_with_narrowed(rw, op, number, type);
  return replace_with_float(rw, op, widened(rw, number, type), false);
}

/* The power of two that a scale's exponent stands for, as an f32. */
static Value *scale_factor(Rewriter *rw, Value *scale, const Type *source) {
  enum { EXPONENT_SHIFT = 23, EXPONENT_FIELD = 0xff << EXPONENT_SHIFT, TOP_OF_FRACTION = 1 << 22 };
  Value *bits =
      can_emulate_float(source)
          ? convert_lanes(
                rw, SPIRV_BITCAST,
                convert_lanes(rw, SPIRV_FCONVERT, read_float(rw, scale, source), rw->ctx->f32),
                rw->ctx->i32)
          : with_int(rw, SPIRV_SHIFT_LEFT_LOGICAL,
                     convert_lanes(rw, SPIRV_UCONVERT, scale, rw->ctx->i32), EXPONENT_SHIFT);
  Value *field = with_int(rw, SPIRV_BITWISE_AND, bits, EXPONENT_FIELD);
  /* The lowest exponent is a subnormal f32, and the highest stands for NaN. */
  Value *is_extreme = with_int(rw, SPIRV_UGREATER_THAN_EQUAL, with_int(rw, SPIRV_ISUB, field, 1),
                               EXPONENT_FIELD - 1);
  Value *power =
      spirv_select(rw, is_extreme, with_int(rw, SPIRV_BITWISE_OR, field, TOP_OF_FRACTION), field);
  return convert_lanes(rw, SPIRV_BITCAST, power, rw->ctx->f32);
}

bool lower_scaling_cast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = computed_type(rw, op);
  if (!type) return false;
  if (!can_emulate_float(operand_type(op, 0)))
    return decline(rw, "{} is not emulated", operand_type(op, 0));
  bool extends = op->kind == ARITH_SCALING_EXTF;
  Value *number = read_float(rw, in[0], operand_type(op, 0));
  if (extends) number = widened(rw, number, type);
  Value *factor = convert_lanes(rw, SPIRV_FCONVERT, scale_factor(rw, in[1], operand_type(op, 1)),
                                element_or_self(number->type));
  if (is_vector(factor->type) != is_vector(number->type))
    return decline(rw, "the scale has another shape");
  number = build(rw, extends ? SPIRV_FMUL : SPIRV_FDIV, number, factor);
  return extends ? replace_with_float(rw, op, number, true)
                 : replace_with_narrowed(rw, op, number, type);
}

static bool is_widened_float(const Type *source, const Type *held) {
  return is_float(element_or_self(held)) && bits_per_lane(source) < bits_per_lane(held);
}

/* A native half whose integer counterpart is emulated passes through an f32 too. */
bool lower_bitcast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = computed_type(rw, op), *from = operand_type(op, 0), *to = result_type(op, 0);
  if (!type) return false;
  const Type *element = element_or_self(type);
  Value *value = in[0];
  if (bits_per_lane(value->type) == element->width && !is_widened_float(from, value->type) &&
      !is_widened_float(to, type))
    return replace(rw, op, convert_lanes(rw, SPIRV_BITCAST, value, element));
  Value *bits = is_float(element_or_self(value->type))
                    ? encode_float(rw, convert_lanes(rw, SPIRV_FCONVERT, value, rw->ctx->f32), from)
                    : convert_lanes(rw, SPIRV_UCONVERT, value, rw->ctx->i32);
  if (!is_float(element)) return replace(rw, op, convert_lanes(rw, SPIRV_UCONVERT, bits, element));
  return replace(rw, op, convert_lanes(rw, SPIRV_FCONVERT, decode_float(rw, bits, to), element));
}
