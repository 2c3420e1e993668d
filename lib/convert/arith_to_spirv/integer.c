/* Integer arithmetic, comparison and selection. */
#include "convert/arith_to_spirv/patterns.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"

const Type *computed_type(Rewriter *rw, const Op *op) {
  const Type *type = converted(rw, result_type(op, 0));
  if (!type || is_int_or_float(type) || is_vector(type)) return type;
  /* MLIR builds invalid ops for arith, but not for math. */
  if (has_quirk(rw->ctx, QUIRK_ARITH_ON_TENSORS) && op_dialect(op) == DIALECT_ARITH) return type;
  (void)decline(rw, "SPIR-V computes on scalars and vectors, not on {}", type);
  return NULL;
}

static Value *read_operand(Rewriter *rw, const Op *op, Value *const *in, size_t index) {
  if (ROW_ARGUMENT(rw->pattern, OperandReading) == IGNORES_HIGH_BITS &&
      !has_bool_lanes(in[index]->type))
    return in[index];
  return read_int(rw, in[index], operand_type(op, index), reads_signed(rw));
}

bool replace_with_int(Rewriter *rw, Op *op, Value *value) {
  return replace(rw, op, write_int(rw, value, result_type(op, 0)));
}

/* The flags speak of the source width, so they do not hold for a wider type. */
static void keep_overflow_flags(Rewriter *rw, const Op *op, Value *value) {
  uint32_t flags = overflow_flags(op);
  if (!flags ||
      (is_emulated_int(result_type(op, 0), value->type) &&
       !has_quirk(rw->ctx, QUIRK_ARITH_NARROW_OVERFLOW_FLAGS)) ||
      !has_extension(spirv_target(rw), SPV_KHR_no_integer_wrap_decoration))
    return;
  if (flags & OVERFLOW_NSW) set_attr(rw, defining_op(value), "no_signed_wrap", rw->ctx->unit);
  if (flags & OVERFLOW_NUW) set_attr(rw, defining_op(value), "no_unsigned_wrap", rw->ctx->unit);
}

static bool apply_int_op(Rewriter *rw, Op *op, Values operands) {
  Value *value =
      build_value(rw, kind_for_target(rw, rw->pattern->to), operands.data[0]->type, operands);
  keep_overflow_flags(rw, op, value);
  return replace_with_int(rw, op, value);
}

bool lower_int_op(Rewriter *rw, Op *op, Value *const *in) {
  if (!computed_type(rw, op)) return false;
  Value *operands[2];
  for (size_t i = 0; i < op->noperands; i++) operands[i] = read_operand(rw, op, in, i);
  return apply_int_op(rw, op, (Values){operands, op->noperands});
}

bool lower_shift(Rewriter *rw, Op *op, Value *const *in) {
  if (!computed_type(rw, op)) return false;
  Value *value = read_operand(rw, op, in, 0);
  Value *amount = read_int(rw, in[1], operand_type(op, 1), false);
  return apply_int_op(rw, op, VALUES(value, amount));
}

bool lower_bool_op(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_bool_lanes(in[0]->type)) return decline(rw, "the operands are not booleans");
  return replace(rw, op, build(rw, rw->pattern->to, in[0], in[1]));
}

typedef Value *Formula(Rewriter *rw, Value *lhs, Value *rhs);

static bool lower_by_formula(Rewriter *rw, Op *op, Value *const *in, Formula *formula) {
  if (!computed_type(rw, op)) return false;
  Value *lhs = read_operand(rw, op, in, 0);
  Value *rhs = read_operand(rw, op, in, 1);
  return replace_with_int(rw, op, formula(rw, lhs, rhs));
}

/* Vulkan leaves SRem undefined for negative operands. */
static Value *signed_remainder(Rewriter *rw, Value *n, Value *m) {
  Value *n_magnitude = build_for_target(rw, SPIRV_GL_SABS, n);
  Value *m_magnitude = build_for_target(rw, SPIRV_GL_SABS, m);
  Value *magnitude = build(rw, SPIRV_UMOD, n_magnitude, m_magnitude);
  Value *is_negative = with_int(rw, SPIRV_SLESS_THAN, n, 0);
  return spirv_select(rw, is_negative, build(rw, SPIRV_SNEGATE, magnitude), magnitude);
}

/* n - 1 wraps when n is 0, so that case is selected separately. */
static Value *ceil_udiv(Rewriter *rw, Value *n, Value *m) {
  Value *zero = spirv_zero(rw, n->type);
  Value *one = spirv_one(rw, n->type);
  Value *whole = build(rw, SPIRV_UDIV, build(rw, SPIRV_ISUB, n, one), m);
  Value *rounded = build(rw, SPIRV_IADD, whole, one);
  return spirv_select(rw, build(rw, SPIRV_IEQUAL, n, zero), zero, rounded);
}

/* Moves the truncated quotient by `step` if the exact one lies on that side of it. */
static Value *rounded_sdiv(Rewriter *rw, Value *n, Value *m, int64_t step) {
  Value *quotient = build(rw, SPIRV_SDIV, n, m);
  Value *is_inexact = build(rw, SPIRV_INOT_EQUAL, build(rw, SPIRV_IMUL, quotient, m), n);
  Value *signs = build(rw, SPIRV_BITWISE_XOR, n, m);
  Value *is_on_side =
      with_int(rw, step < 0 ? SPIRV_SLESS_THAN : SPIRV_SGREATER_THAN_EQUAL, signs, 0);
  Value *moves = build(rw, SPIRV_LOGICAL_AND, is_inexact, is_on_side);
  return spirv_select(rw, moves, with_int(rw, SPIRV_IADD, quotient, step), quotient);
}

static Value *ceil_sdiv(Rewriter *rw, Value *n, Value *m) { return rounded_sdiv(rw, n, m, 1); }
static Value *floor_sdiv(Rewriter *rw, Value *n, Value *m) { return rounded_sdiv(rw, n, m, -1); }

bool lower_signed_remainder(Rewriter *rw, Op *op, Value *const *in) {
  return lower_by_formula(rw, op, in, signed_remainder);
}
bool lower_ceil_udiv(Rewriter *rw, Op *op, Value *const *in) {
  return lower_by_formula(rw, op, in, ceil_udiv);
}
bool lower_ceil_sdiv(Rewriter *rw, Op *op, Value *const *in) {
  return lower_by_formula(rw, op, in, ceil_sdiv);
}
bool lower_floor_sdiv(Rewriter *rw, Op *op, Value *const *in) {
  return lower_by_formula(rw, op, in, floor_sdiv);
}

/* The low and high half of a sum or product. An emulated type is at most half as wide as the type
 * that holds it, so there `narrow_kind` gives both at once. */
static bool compute_halves(Rewriter *rw, Op *op, Value *const *in, OpKind narrow_kind,
                           Value **halves) {
  if (!computed_type(rw, op)) return false;
  const Type *source = operand_type(op, 0);
  Value *lhs = read_operand(rw, op, in, 0);
  Value *rhs = read_operand(rw, op, in, 1);
  if (is_emulated_int(source, lhs->type) && !has_quirk(rw->ctx, QUIRK_ARITH_NARROW_INTEGERS)) {
    Value *whole = build(rw, narrow_kind, lhs, rhs);
    halves[0] = write_int(rw, whole, source);
    halves[1] = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, whole, bits_per_lane(source));
    return true;
  }
  Value *pair = build_typed(rw, rw->pattern->to, spirv_pair_type(lhs->type), lhs, rhs);
  for (int64_t i = 0; i < 2; i++) halves[i] = spirv_extract(rw, pair, INTS(i));
  return true;
}

bool lower_add_with_carry(Rewriter *rw, Op *op, Value *const *in) {
  Value *halves[2];
  return compute_halves(rw, op, in, SPIRV_IADD, halves) &&
         replace_all(rw, op, VALUES(halves[0], with_int(rw, SPIRV_IEQUAL, halves[1], 1)));
}

bool lower_extended_product(Rewriter *rw, Op *op, Value *const *in) {
  Value *halves[2];
  return compute_halves(rw, op, in, SPIRV_IMUL, halves) &&
         replace_all(rw, op, VALUES(halves[0], write_int(rw, halves[1], result_type(op, 1))));
}

bool lower_int_comparison(Rewriter *rw, Op *op, Value *const *in) {
  static const OpKind kinds[] = {
      [CMP_EQ] = SPIRV_IEQUAL,      SPIRV_INOT_EQUAL,       [CMP_SLT] = SPIRV_SLESS_THAN,
      SPIRV_SLESS_THAN_EQUAL,       SPIRV_SGREATER_THAN,    SPIRV_SGREATER_THAN_EQUAL,
      [CMP_ULT] = SPIRV_ULESS_THAN, SPIRV_ULESS_THAN_EQUAL, SPIRV_UGREATER_THAN,
      SPIRV_UGREATER_THAN_EQUAL,
  };
  if (!computed_type(rw, op)) return false;
  IntPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  bool is_boolean = has_bool_lanes(in[0]->type);
  if (is_boolean && is_equality(predicate))
    return replace(rw, op,
                   build(rw, predicate == CMP_EQ ? SPIRV_LOGICAL_EQUAL : SPIRV_LOGICAL_NOT_EQUAL,
                         in[0], in[1]));
  bool by_sign = !is_equality(predicate) && !is_unsigned_predicate(predicate);
  Value *sides[2];
  for (size_t i = 0; i < 2; i++)
    sides[i] = is_boolean
                   ? number_from_bool(rw, in[i], with_element(in[i]->type, rw->ctx->i32), by_sign)
                   : extend_emulated(rw, in[i], operand_type(op, i), by_sign);
  return replace(rw, op, build(rw, kinds[predicate], sides[0], sides[1]));
}

/* Before SPIR-V 1.4 a vector needs a condition for each lane. */
bool lower_select(Rewriter *rw, Op *op, Value *const *in) {
  bool spreads = is_vector(in[1]->type) && !is_vector(in[0]->type) &&
                 !has_quirk(rw->ctx, QUIRK_ARITH_SELECT_OF_VECTORS) &&
                 spirv_target(rw)->version < SpvVersion1_4;
  return replace(
      rw, op,
      spirv_select(rw, spreads ? spirv_spread(rw, in[1]->type, in[0]) : in[0], in[1], in[2]));
}
