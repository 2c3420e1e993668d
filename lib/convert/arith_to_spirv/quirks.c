/* What MLIR 22 does where it differs from the rows of patterns.c by more than the missing
 * extensions and roundings that narrow.h leaves out. */
#include "quirks/quirks.h"
#include "convert/arith_to_spirv/patterns.h"

static bool unsigned_division(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0), *type = converted(rw, source);
  if (type && type != source && !is_index(element_or_self(source)))
    return op_plain_error(
        op, "bitwidth emulation is not implemented yet on unsigned op pattern version");
  return lower_int_op(rw, op, in);
}

static bool comparison(Rewriter *rw, Op *op, Value *const *in) {
  IntPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  if (is_unsigned_predicate(predicate) && is_emulated_int(operand_type(op, 0), in[0]->type))
    return op_plain_error(op, "bitwidth emulation is not implemented yet on unsigned op");
  if (!has_bool_lanes(in[0]->type) || is_equality(predicate))
    return lower_int_comparison(rw, op, in);
  if (!is_unsigned_predicate(predicate))
    return decline(rw, "MLIR 22 does not compare booleans by sign");
  Value *lhs = convert_lanes(rw, ARITH_EXTUI, in[0], rw->ctx->i32);
  Value *rhs = convert_lanes(rw, ARITH_EXTUI, in[1], rw->ctx->i32);
  return replace(rw, op, arith_cmpi(rw, predicate, lhs, rhs));
}

static bool float_comparison(Rewriter *rw, Op *op, Value *const *in) {
  FloatPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  if (predicate == CMPF_FALSE || predicate == CMPF_TRUE)
    return decline(rw, "MLIR 22 does not convert this predicate");
  return lower_float_comparison(rw, op, in);
}

/* Takes the minimum value, which is its own magnitude, for positive. */
static bool signed_remainder(Rewriter *rw, Op *op, Value *const *in) {
  OpKind absolute =
      has_capability(spirv_target(rw), SpvCapabilityShader) ? SPIRV_GL_SABS : SPIRV_CL_S_ABS;
  Value *lhs = build(rw, absolute, in[0]);
  Value *magnitude = build(rw, SPIRV_UMOD, lhs, build(rw, absolute, in[1]));
  Value *is_positive = build(rw, SPIRV_IEQUAL, in[0], lhs);
  return replace(rw, op,
                 spirv_select(rw, is_positive, magnitude, build(rw, SPIRV_SNEGATE, magnitude)));
}

static bool plain_cast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  if (has_bool_lanes(in[0]->type) || has_bool_lanes(type))
    return decline(rw, "MLIR 22 does not convert this cast of a boolean");
  if (type == in[0]->type) return replace(rw, op, in[0]);
  if (op->kind != ARITH_TRUNCF || !prop(op, ARITH_ROUNDING_MODE))
    return replace(rw, op, build_typed(rw, rw->pattern->to, type, in[0]));
  Rounding rounding = enum_value(prop(op, ARITH_ROUNDING_MODE));
  if (rounding == ROUND_NEAREST_AWAY) return decline(rw, "SPIR-V has no such rounding mode");
  return replace(rw, op, convert_with_rounding(rw, in[0], type, rounding));
}

static bool cast_from_bool(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_bool_lanes(in[0]->type)) return plain_cast(rw, op, in);
  const Type *type = converted(rw, result_type(op, 0));
  return type && replace(rw, op, number_from_bool(rw, in[0], type, op->kind == ARITH_EXTSI));
}

/* Extends to the result's own width, not to that of the type that holds it. */
static bool extension(Rewriter *rw, Op *op, Value *const *in) {
  if (converted(rw, result_type(op, 0)) != in[0]->type) return cast_from_bool(rw, op, in);
  uint32_t width = bits_per_lane(operand_type(op, 0));
  if (op->kind == ARITH_EXTUI) return replace(rw, op, extend_low_bits(rw, in[0], width, false));
  width += bits_per_lane(in[0]->type) - bits_per_lane(result_type(op, 0));
  return replace(rw, op, extend_low_bits(rw, in[0], width, true));
}

/* True becomes 1, and every index but 0 becomes true. */
static bool index_cast(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_bool_lanes(result_type(op, 0))) return cast_from_bool(rw, op, in);
  return replace(rw, op, build(rw, SPIRV_INOT_EQUAL, spirv_zero(rw, in[0]->type), in[0]));
}

static bool constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0), *element = element_or_self(source);
  bool is_single = !is_shaped(source) || element_count(source) == 1;
  const Type *type = is_single && is_float(element) ? converted(rw, element) : NULL;
  if (type && is_integer(type) && type->width != element->width)
    return decline(rw, "MLIR 22 needs an 8-bit integer type for this float");
  return lower_constant(rw, op, in);
}

const QuirkPattern arith_to_spirv_quirks[] = {
    {QUIRK_ARITH_NARROW_FLOATS, PATTERN("arith-constant", ARITH_CONSTANT, constant)},
    {QUIRK_ARITH_NARROW_INTEGERS,
     PATTERN("arith-divui", ARITH_DIVUI, unsigned_division, .to = SPIRV_UDIV)},
    {QUIRK_ARITH_NARROW_INTEGERS,
     PATTERN("arith-remui", ARITH_REMUI, unsigned_division, .to = SPIRV_UMOD)},
    {QUIRK_ARITH_REMF, PATTERN("arith-remf", ARITH_REMF, lower_exact_float_op, .to = SPIRV_FREM)},
    {QUIRK_ARITH_MISSING_OPS, PATTERN("arith-cmpf", ARITH_CMPF, float_comparison)},
    {QUIRK_ARITH_REMSI, PATTERN("arith-remsi", ARITH_REMSI, signed_remainder)},
    {QUIRK_ARITH_NARROW_INTEGERS, PATTERN("arith-cmpi", ARITH_CMPI, comparison, .flags = RECURSES)},
    {QUIRK_ARITH_NARROW_INTEGERS,
     PATTERN("arith-extui", ARITH_EXTUI, extension, .to = SPIRV_UCONVERT)},
    {QUIRK_ARITH_NARROW_INTEGERS,
     PATTERN("arith-extsi", ARITH_EXTSI, extension, .to = SPIRV_SCONVERT)},
    {QUIRK_ARITH_INDEX_CAST_OF_BOOL,
     PATTERN("arith-index-cast", ARITH_INDEX_CAST, index_cast, .to = SPIRV_SCONVERT)},
    {QUIRK_ARITH_INDEX_CAST_OF_BOOL,
     PATTERN("arith-index-castui", ARITH_INDEX_CASTUI, plain_cast, .to = SPIRV_UCONVERT)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-uitofp", ARITH_UITOFP, cast_from_bool, .to = SPIRV_CONVERT_U_TO_F)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-sitofp", ARITH_SITOFP, plain_cast, .to = SPIRV_CONVERT_S_TO_F)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-fptoui", ARITH_FPTOUI, plain_cast, .to = SPIRV_CONVERT_F_TO_U)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-fptosi", ARITH_FPTOSI, plain_cast, .to = SPIRV_CONVERT_F_TO_S)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-extf", ARITH_EXTF, plain_cast, .to = SPIRV_FCONVERT)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-truncf", ARITH_TRUNCF, plain_cast, .to = SPIRV_FCONVERT)},
    {QUIRK_ARITH_NARROW_FLOATS,
     PATTERN("arith-bitcast", ARITH_BITCAST, plain_cast, .to = SPIRV_BITCAST)},
    {0},
};
