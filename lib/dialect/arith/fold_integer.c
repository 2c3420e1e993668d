/* Folders of integer ops and of select. Each looks for a constant on the right only, since the
 * trait COMMUTES moves it there. */
#include "dialect/arith/hooks.h"
#include "quirks/quirks.h"

static bool fold_to_zero(Folder *folder, const Type *type) {
  return fold_to_attr(folder, attr_zero(type));
}

/* `a` if `value` is `a KIND b`, or NULL. */
static Value *left_of(const Value *value, OpKind kind, const Value *b) {
  Op *op = defined_by(value, kind);
  return op && operand(op, 1) == b ? operand(op, 0) : NULL;
}

/* The same for `b KIND a` too. */
static Value *partner_of(const Value *value, OpKind kind, const Value *b) {
  Op *op = defined_by(value, kind);
  if (!op) return NULL;
  return operand(op, 1) == b ? operand(op, 0) : operand(op, 0) == b ? operand(op, 1) : NULL;
}

bool arith_fold_addi(Folder *folder, Op *op) {
  Value *lhs = operand(op, 0), *rhs = operand(op, 1);
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  return fold_to_value(folder, left_of(lhs, ARITH_SUBI, rhs)) ||
         fold_to_value(folder, left_of(rhs, ARITH_SUBI, lhs)) || fold_scalar(folder, op);
}

bool arith_fold_subi(Folder *folder, Op *op) {
  Value *lhs = operand(op, 0), *rhs = operand(op, 1);
  if (lhs == rhs && fold_to_zero(folder, lhs->type)) return true;
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  return fold_to_value(folder, partner_of(lhs, ARITH_ADDI, rhs)) || fold_scalar(folder, op);
}

bool arith_fold_muli(Folder *folder, Op *op) {
  if (is_int_zero(folder->constants[1])) return fold_to_rhs(folder, op);
  if (is_int_one(folder->constants[1])) return fold_to_lhs(folder, op);
  return fold_scalar(folder, op);
}

/* MLIR leaves a ceiling unfolded if it would have to negate the minimum value. */
static bool ceil_sdiv_without_minimum(Lanes *lanes) {
  bool has_minimum = big_is_signed_min(lanes->in[0]) || big_is_signed_min(lanes->in[1]);
  return (!has_minimum || big_is_zero(lanes->in[0])) && lane_ceil_sdiv(lanes);
}

bool arith_fold_division(Folder *folder, Op *op) {
  if (is_int_one(folder->constants[1])) return fold_to_lhs(folder, op);
  if (op->kind == ARITH_CEILDIVSI) return fold_lanes(folder, op, ceil_sdiv_without_minimum);
  uint32_t no_wrap = op->kind == ARITH_DIVSI   ? OVERFLOW_NSW
                     : op->kind == ARITH_DIVUI ? OVERFLOW_NUW
                                               : 0;
  Value *factor = partner_of(operand(op, 0), ARITH_MULI, operand(op, 1));
  if (factor && overflow_flags(defining_op(operand(op, 0))) & no_wrap)
    return fold_to_value(folder, factor);
  return fold_scalar(folder, op);
}

bool arith_fold_remainder(Folder *folder, Op *op) {
  if (is_int_one(folder->constants[1])) return fold_to_zero(folder, result_type(op, 0));
  return fold_scalar(folder, op);
}

static bool shift_by_any_amount(Lanes *lanes) {
  BigInt value = lanes->in[0];
  uint64_t count = big_limited(lanes->in[1], value.width);
  if (lanes->op->kind == ARITH_SHLI) return give_int(lanes, big_shl(lanes->arena, value, count));
  if (lanes->op->kind == ARITH_SHRUI) return give_int(lanes, big_lshr(lanes->arena, value, count));
  return give_int(lanes, big_ashr(lanes->arena, value, count));
}

/* As in MLIR, the last lane's amount decides whether to fold. Other lanes that shift too far are
 * poison, which any value may stand for. */
bool arith_fold_shift(Folder *folder, Op *op) {
  const Attr *amount = folder->constants[1];
  if (is_int_zero(amount)) return fold_to_lhs(folder, op);
  if (!amount || is_poison(amount) || is_poison(folder->constants[0])) return false;
  if (!is_dense(amount) || !dense_count(amount)) return fold_scalar(folder, op);
  uint32_t width = element_width(operand(op, 0));
  return big_limited(dense_big(amount, dense_count(amount) - 1), width) < width &&
         fold_lanes(folder, op, shift_by_any_amount);
}

/* The operand that is the other one inverted, or NULL. */
static Value *complement_among_operands(const Op *op) {
  if (before_inversion(operand(op, 1)) == operand(op, 0)) return operand(op, 1);
  return before_inversion(operand(op, 0)) == operand(op, 1) ? operand(op, 0) : NULL;
}

bool arith_fold_andi(Folder *folder, Op *op) {
  Value *lhs = operand(op, 0), *rhs = operand(op, 1);
  if (is_int_zero(folder->constants[1])) return fold_to_rhs(folder, op);
  if (is_int_all_ones(folder->constants[1])) return fold_to_lhs(folder, op);
  if (complement_among_operands(op)) return fold_to_zero(folder, lhs->type);
  if (partner_of(lhs, ARITH_ANDI, rhs)) return fold_to_lhs(folder, op);
  if (partner_of(rhs, ARITH_ANDI, lhs)) return fold_to_rhs(folder, op);
  return fold_scalar(folder, op);
}

bool arith_fold_ori(Folder *folder, Op *op) {
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  if (is_int_all_ones(folder->constants[1])) return fold_to_attr(folder, folder->constants[1]);
  Value *complement = complement_among_operands(op);
  return complement ? fold_to_rhs(folder, defining_op(complement)) : fold_scalar(folder, op);
}

bool arith_fold_xori(Folder *folder, Op *op) {
  Value *lhs = operand(op, 0), *rhs = operand(op, 1);
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  if (lhs == rhs) return fold_to_zero(folder, lhs->type);
  return fold_to_value(folder, partner_of(lhs, ARITH_XORI, rhs)) ||
         fold_to_value(folder, partner_of(rhs, ARITH_XORI, lhs)) || fold_scalar(folder, op);
}

bool arith_fold_int_extreme(Folder *folder, Op *op) {
  if (operand(op, 0) == operand(op, 1)) return fold_to_rhs(folder, op);
  BigInt bound;
  if (match_int(folder->constants[1], &bound)) {
    bool is_signed_op = op->kind == ARITH_MAXSI || op->kind == ARITH_MINSI;
    bool is_max = op->kind == ARITH_MAXSI || op->kind == ARITH_MAXUI;
    bool is_top = is_signed_op ? big_is_signed_max(bound) : big_is_all_ones(bound);
    bool is_bottom = is_signed_op ? big_is_signed_min(bound) : big_is_zero(bound);
    if (is_top || is_bottom) return fold_to_value(folder, operand(op, is_top == is_max));
  }
  return fold_scalar(folder, op);
}

static bool fold_to_lhs_and_zero(Folder *folder, Op *op) {
  const Attr *zero = attr_zero(result_type(op, 1));
  return zero && fold_to_lhs(folder, op) && fold_to_attr(folder, zero);
}

bool arith_fold_addui_extended(Folder *folder, Op *op) {
  return is_int_zero(folder->constants[1]) ? fold_to_lhs_and_zero(folder, op)
                                           : fold_scalar(folder, op);
}

bool arith_fold_mul_extended(Folder *folder, Op *op) {
  const Attr *factor = folder->constants[1];
  if (is_int_zero(factor)) {
    fold_to_attr(folder, factor);
    return fold_to_attr(folder, factor);
  }
  if (op->kind == ARITH_MULUI_EXTENDED && is_int_one(factor))
    return fold_to_lhs_and_zero(folder, op);
  return fold_scalar(folder, op);
}

bool arith_fold_extension(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), op->kind);
  if (!inner) return fold_scalar(folder, op);
  set_operand(folder->rw, op, 0, operand(inner, 0));
  return true;
}

bool arith_fold_trunci(Folder *folder, Op *op) {
  Value *source = before_extension(operand(op, 0));
  if (source && source->type == result_type(op, 0)) return fold_to_value(folder, source);
  if (source && element_width(source) > element_width(result(op, 0))) {
    set_operand(folder->rw, op, 0, source);
    return true;
  }
  Op *inner = defined_by(operand(op, 0), ARITH_TRUNCI);
  if (!inner) return fold_scalar(folder, op);
  set_operand(folder->rw, op, 0, operand(inner, 0));
  /* The outer flags promise nothing of the bits that the inner op dropped. */
  uint32_t flags = overflow_flags(op) & overflow_flags(inner);
  if (!has_quirk(folder->ctx, QUIRK_FOLD_TRUNCI_FLAGS))
    set_prop(folder->rw, op, ARITH_OVERFLOW_FLAGS, attr_enum(folder->ctx, &arith_overflow, flags));
  return true;
}

bool arith_fold_bitcast(Folder *folder, Op *op) {
  /* MLIR passes on only scalar poison here. */
  bool folds_constant = !is_shaped(result_type(op, 0)) || is_dense(folder->constants[0]);
  return (folds_constant && fold_scalar(folder, op)) || fold_same_type(folder, op);
}

bool arith_fold_cmpi(Folder *folder, Op *op) {
  IntPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  Value *lhs = operand(op, 0), *rhs = operand(op, 1);
  const Type *type = result_type(op, 0);
  if (lhs == rhs)
    return (!is_shaped(type) || has_static_shape(type)) &&
           fold_to_attr(folder, attr_int_like(type, is_reflexive(predicate)));
  if (predicate == CMP_NE && is_int_zero(folder->constants[1])) {
    Value *source = before_extension(lhs);
    if (source && source->type == type) return fold_to_value(folder, source);
    if (lhs->type == type) return fold_to_lhs(folder, op);
  }
  if (predicate == CMP_EQ && lhs->type == type && is_int_one(folder->constants[1]))
    return fold_to_lhs(folder, op);
  if (!folder->constants[0]) return false;
  if (folder->constants[1])
    return !is_poison(folder->constants[0]) && !is_poison(folder->constants[1]) &&
           fold_scalar(folder, op);
  set_prop(folder->rw, op, CMP_PREDICATE,
           attr_enum(folder->ctx, &arith_int_predicate, swapped_predicate(predicate)));
  set_operand(folder->rw, op, 0, rhs);
  set_operand(folder->rw, op, 1, lhs);
  return true;
}

bool arith_fold_select(Folder *folder, Op *op) {
  const Attr *const *constants = folder->constants;
  Value *if_true = operand(op, 1), *if_false = operand(op, 2);
  if (if_true == if_false || is_int_one(constants[0])) return fold_to_value(folder, if_true);
  if (is_int_zero(constants[0]) || is_poison(constants[1])) return fold_to_value(folder, if_false);
  if (is_poison(constants[2])) return fold_to_value(folder, if_true);
  if (is_bool(if_true->type) && is_int_one(constants[1]) && is_int_zero(constants[2]))
    return fold_to_lhs(folder, op);
  if (partner_of(operand(op, 0), ARITH_CMPI, if_true) == if_false) {
    IntPredicate predicate = enum_value(prop(defining_op(operand(op, 0)), 0));
    if (is_equality(predicate))
      return fold_to_value(folder, predicate == CMP_NE ? if_true : if_false);
  }
  return is_dense(constants[0]) && fold_scalar(folder, op);
}
