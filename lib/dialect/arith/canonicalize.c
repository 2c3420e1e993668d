#include "dialect/arith/hooks.h"
#include "quirks/quirks.h"

static bool replace_with_flags(Rewriter *rw, Op *op, OpKind kind, Values operands, uint32_t flags) {
  const Attr *stored = attr_enum(rw->ctx, &arith_overflow, flags);
  return replace_with_op(
      rw, op,
      build_op(rw, kind, .operands = operands, .types = result_types(op), .props = ATTRS(stored)));
}

/* `x + c`, `x * c`, `x - c` or `c - x`, with a scalar constant. */
typedef struct WithConstant {
  Value *variable;
  BigInt constant;
  bool negates_variable, negates_constant;
} WithConstant;

static bool split_constant(const Op *op, WithConstant *parts) {
  bool is_difference = op->kind == ARITH_SUBI;
  const Attr *lhs = constant_of(operand(op, 0)), *rhs = constant_of(operand(op, 1));
  if (is_int_attr(rhs))
    *parts = (WithConstant){operand(op, 0), attr_big_value(rhs), .negates_constant = is_difference};
  else if (is_difference && is_int_attr(lhs))
    *parts = (WithConstant){operand(op, 1), attr_big_value(lhs), .negates_variable = true};
  else
    return false;
  return true;
}

/* A flag survives regrouping only if combining the constants respects it too. */
static Value *combine_constants(Rewriter *rw, const Op *op, OpKind kind, BigInt a, BigInt b,
                                uint32_t *flags) {
  static const struct Operation {
    BigInt (*apply)(Arena *arena, BigInt a, BigInt b);
    bool (*breaks_nsw)(Arena *arena, BigInt a, BigInt b);
    bool (*breaks_nuw)(Arena *arena, BigInt a, BigInt b);
  } sum = {big_add, big_sadd_overflows, big_uadd_overflows},
    difference = {big_sub, big_ssub_overflows, big_usub_overflows},
    product = {big_mul, big_smul_overflows, big_umul_overflows};
  const struct Operation *operation = kind == ARITH_ADDI   ? &sum
                                      : kind == ARITH_SUBI ? &difference
                                                           : &product;
  Arena *arena = &rw->ctx->scratch;
  const Type *type = result_type(op, 0);
  /* On a device, an index may have 32 bits. */
  uint32_t widths[] = {a.width, *flags && is_index(type) && is_device_code(op) ? 32 : a.width};
  for (size_t i = 0; i < 2 && !has_quirk(rw->ctx, QUIRK_FOLD_MERGED_CONSTANT_FLAGS); i++) {
    BigInt x = big_truncate(arena, a, widths[i]), y = big_truncate(arena, b, widths[i]);
    if (operation->breaks_nsw(arena, x, y)) *flags &= ~OVERFLOW_NSW;
    if (operation->breaks_nuw(arena, x, y)) *flags &= ~OVERFLOW_NUW;
  }
  return arith_constant(rw, attr_big(type, operation->apply(arena, a, b)));
}

static bool merge_constant_terms(Rewriter *rw, Op *op, Value *const *in) {
  WithConstant outer, inner;
  Op *nested = split_constant(op, &outer) ? defining_op(outer.variable) : NULL;
  if ((!op_is(nested, ARITH_ADDI) && !op_is(nested, ARITH_SUBI)) || !split_constant(nested, &inner))
    return decline(rw, "no two constant terms meet");
  bool subtracts_inner = inner.negates_constant != outer.negates_variable;
  BigInt first = subtracts_inner ? outer.constant : inner.constant;
  BigInt second = subtracts_inner ? inner.constant : outer.constant;
  uint32_t flags = overflow_flags(op) & overflow_flags(nested);
  OpKind combine = subtracts_inner == outer.negates_constant ? ARITH_ADDI : ARITH_SUBI;
  Value *constant = combine_constants(rw, op, combine, first, second, &flags);
  if (inner.negates_variable != outer.negates_variable)
    return replace_with_flags(rw, op, ARITH_SUBI, VALUES(constant, inner.variable), flags);
  OpKind kind = subtracts_inner && outer.negates_constant ? ARITH_SUBI : ARITH_ADDI;
  return replace_with_flags(rw, op, kind, VALUES(inner.variable, constant), flags);
}

static bool merge_constant_factors(Rewriter *rw, Op *op, Value *const *in) {
  WithConstant outer, inner;
  Op *nested = defined_by(in[0], ARITH_MULI);
  if (!nested || !split_constant(op, &outer) || !split_constant(nested, &inner))
    return decline(rw, "no two constant factors meet");
  uint32_t flags = overflow_flags(op) & overflow_flags(nested);
  Value *constant = combine_constants(rw, op, ARITH_MULI, inner.constant, outer.constant, &flags);
  return replace_with_flags(rw, op, ARITH_MULI, VALUES(inner.variable, constant), flags);
}

static bool subtract_negated_term(Rewriter *rw, Op *op, Value *const *in) {
  for (size_t side = 2; side--;) {
    Op *product = defined_by(in[side], ARITH_MULI);
    if (product && is_int_all_ones(constant_of(operand(product, 1))))
      return replace(rw, op, build(rw, ARITH_SUBI, in[1 - side], operand(product, 0)));
  }
  return decline(rw, "no term is multiplied by -1");
}

/* (a - b) - a is 0 - b. */
static bool cancel_minuend(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], ARITH_SUBI);
  const Attr *zero = inner && operand(inner, 0) == in[1] ? attr_zero(in[0]->type) : NULL;
  if (!zero) return decline(rw, "nothing cancels");
  Value *minuend = arith_constant(rw, zero);
  return replace_with_flags(rw, op, ARITH_SUBI, VALUES(minuend, operand(inner, 1)),
                            overflow_flags(op) & overflow_flags(inner));
}

static bool drop_unused_half(Rewriter *rw, Op *op, Value *const *in) {
  if (first_use(result(op, 1))) return decline(rw, "the second result is used");
  replace_uses(rw, result(op, 0), build(rw, rw->pattern->to, in[0], in[1]));
  return erase(rw, op);
}

/* The high half of x * 1 repeats the sign of x. */
static bool extend_product_by_one(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  if (!is_int_one(constant_of(in[1])) || element_width(in[0]) == 1 ||
      is_index(element_or_self(type)))
    return decline(rw, "the factor is not 1");
  Value *zero = arith_int(rw, type, 0);
  Value *is_negative = arith_cmpi(rw, CMP_SLT, in[0], zero);
  return replace_all(rw, op, VALUES(in[0], build_typed(rw, ARITH_EXTSI, type, is_negative)));
}

/* The left one of two like extensions from one type, with their operands in `sources`. */
static Op *common_extension(Value *const *in, Value **sources) {
  sources[0] = before_extension(in[0]);
  sources[1] = before_extension(in[1]);
  if (!sources[0] || !sources[1] || sources[0]->type != sources[1]->type) return NULL;
  return defined_by(in[0], defining_op(in[1])->kind);
}

static bool extend_afterwards(Rewriter *rw, Op *op, Value *const *in) {
  Value *sources[2];
  Op *extension = common_extension(in, sources);
  if (!extension) return decline(rw, "the operands are not extended alike");
  Value *narrow = build(rw, op->kind, sources[0], sources[1]);
  return replace(rw, op, build_typed(rw, extension->kind, in[0]->type, narrow));
}

static bool compare_unextended(Rewriter *rw, Op *op, Value *const *in) {
  Value *sources[2];
  IntPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  if (!is_equality(predicate) || !common_extension(in, sources))
    return decline(rw, "it is not an equality of operands that are extended alike");
  return replace(rw, op, arith_cmpi(rw, predicate, sources[0], sources[1]));
}

static bool invert_comparison(Rewriter *rw, Op *op, Value *const *in) {
  Op *compare = defined_by(in[0], ARITH_CMPI);
  if (!compare || !is_bool(in[0]->type) || !is_int_one(constant_of(in[1])))
    return decline(rw, "it inverts no scalar comparison");
  IntPredicate predicate = inverse_predicate(enum_value(prop(compare, CMP_PREDICATE)));
  return replace(rw, op, arith_cmpi(rw, predicate, operand(compare, 0), operand(compare, 1)));
}

static bool cancel_negations(Rewriter *rw, Op *op, Value *const *in) {
  Op *lhs = defined_by(in[0], ARITH_NEGF), *rhs = defined_by(in[1], ARITH_NEGF);
  if (!lhs || !rhs) return decline(rw, "not both operands are negated");
  return replace_with_op(rw, op,
                         build_op(rw, op->kind,
                                  .operands = VALUES(operand(lhs, 0), operand(rhs, 0)),
                                  .props = ATTRS(prop(op, CMP_PREDICATE))));
}

static bool recast(Rewriter *rw, Op *op, OpKind kind, const Op *inner) {
  return replace(rw, op, build_typed(rw, kind, result_type(op, 0), operand(inner, 0)));
}

/* The op can take the operand of a `to` op directly. */
static bool skip_inner_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], rw->pattern->to);
  return inner ? recast(rw, op, op->kind, inner) : decline(rw, "no cast can be skipped");
}

static bool widen_zero_extension(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], ARITH_EXTUI);
  return inner ? recast(rw, op, ARITH_EXTUI, inner)
               : decline(rw, "the operand is not zero-extended");
}

/* An index has 32 or 64 bits, and the round trip must lose nothing with either. */
static bool cancel_index_casts(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], op->kind);
  if (!inner || operand_type(inner, 0) != result_type(op, 0))
    return decline(rw, "it is not a round trip");
  bool is_lossless = is_index(element_or_self(in[0]->type)) ? element_width(result(op, 0)) <= 32
                                                            : element_width(in[0]) >= 64;
  if (!is_lossless && !has_quirk(rw->ctx, QUIRK_FOLD_INDEX_CAST_ROUND_TRIP))
    return decline(rw, "the round trip may drop bits");
  return replace(rw, op, operand(inner, 0));
}

static bool extend_less(Rewriter *rw, Op *op, Value *const *in) {
  Value *source = before_extension(in[0]);
  if (!source || element_width(source) >= element_width(result(op, 0)))
    return decline(rw, "it keeps no extended bits");
  return recast(rw, op, defining_op(in[0])->kind, defining_op(in[0]));
}

static bool shift_in_zeros(Rewriter *rw, Op *op, Value *const *in) {
  Op *shift = defined_by(in[0], ARITH_SHRSI);
  int64_t count;
  if (!shift || !constant_int(operand(shift, 1), &count) ||
      count != element_width(in[0]) - element_width(result(op, 0)))
    return decline(rw, "it does not drop just the bits that were shifted in");
  Value *amount = arith_constant(rw, constant_of(operand(shift, 1)));
  Op *logical = build_op(rw, ARITH_SHRUI, .operands = VALUES(operand(shift, 0), amount),
                         .props = ATTRS(prop(shift, ARITH_IS_EXACT)));
  uint32_t flags =
      overflow_flags(op) & (has_quirk(rw->ctx, QUIRK_FOLD_TRUNCI_FLAGS) ? ~0U : OVERFLOW_NUW);
  return replace_with_flags(rw, op, ARITH_TRUNCI, results_of(logical), flags);
}

/* Rounding twice differs from rounding once, so the first conversion must be exact. */
static bool convert_integer_directly(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defining_op(in[0]);
  if ((!op_is(inner, ARITH_SITOFP) && !op_is(inner, ARITH_UITOFP)) || prop(op, ARITH_ROUNDING_MODE))
    return decline(rw, "it rounds no converted integer in the default mode");
  uint32_t value_bits = element_width(operand(inner, 0)) - (inner->kind == ARITH_SITOFP);
  if (value_bits > float_precision(element_format(in[0])) &&
      !has_quirk(rw->ctx, QUIRK_FOLD_DOUBLE_ROUNDING))
    return decline(rw, "the first conversion may round");
  return recast(rw, op, inner->kind, inner);
}

static bool skip_inner_select(Rewriter *rw, Op *op, Value *const *in) {
  for (size_t side = 2; side; side--) {
    Op *inner = defined_by(in[side], ARITH_SELECT);
    if (!inner || operand(inner, 0) != in[0]) continue;
    Value *chosen = operand(inner, side);
    return replace(
        rw, op,
        build(rw, ARITH_SELECT, in[0], side == 1 ? chosen : in[1], side == 2 ? chosen : in[2]));
  }
  return decline(rw, "no operand is selected by the same condition");
}

static bool swap_select(Rewriter *rw, Op *op, Value *const *in) {
  Value *condition = before_inversion(in[0]);
  if (!condition) return decline(rw, "the condition is not inverted");
  return replace(rw, op, build(rw, ARITH_SELECT, condition, in[2], in[1]));
}

static bool select_to_condition(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  bool inverts = is_int_zero(constant_of(in[1])) && is_int_one(constant_of(in[2]));
  bool extends =
      is_int_one(constant_of(in[1])) && is_int_zero(constant_of(in[2])) && !is_bool(type);
  if (!is_integer(type) || (!inverts && !extends))
    return decline(rw, "it does not choose between 0 and 1");
  Value *bit = inverts ? build(rw, ARITH_XORI, in[0], arith_bool(rw, true)) : in[0];
  return replace(rw, op, is_bool(type) ? bit : build_typed(rw, ARITH_EXTUI, type, bit));
}

static const Pattern rows[] = {
    PATTERN("arith-addi-merge-constants", ARITH_ADDI, merge_constant_terms, .benefit = 1),
    PATTERN("arith-subi-merge-constants", ARITH_SUBI, merge_constant_terms, .benefit = 1),
    PATTERN("arith-muli-merge-constants", ARITH_MULI, merge_constant_factors),
    PATTERN("arith-index-cast-round-trip", ARITH_INDEX_CAST, cancel_index_casts),
    PATTERN("arith-index-castui-round-trip", ARITH_INDEX_CASTUI, cancel_index_casts),
    PATTERN("arith-trunci-of-shrsi", ARITH_TRUNCI, shift_in_zeros),
    PATTERN("arith-truncf-of-integer", ARITH_TRUNCF, convert_integer_directly),
    PATTERN("arith-addi-negated-term", ARITH_ADDI, subtract_negated_term),
    PATTERN("arith-subi-cancel-minuend", ARITH_SUBI, cancel_minuend),
    PATTERN("arith-addui-extended-unused-carry", ARITH_ADDUI_EXTENDED, drop_unused_half,
            .to = ARITH_ADDI),
    PATTERN("arith-mulsi-extended-unused-high", ARITH_MULSI_EXTENDED, drop_unused_half,
            .to = ARITH_MULI),
    PATTERN("arith-mului-extended-unused-high", ARITH_MULUI_EXTENDED, drop_unused_half,
            .to = ARITH_MULI),
    PATTERN("arith-mulsi-extended-by-one", ARITH_MULSI_EXTENDED, extend_product_by_one),
    PATTERN("arith-andi-of-extensions", ARITH_ANDI, extend_afterwards),
    PATTERN("arith-ori-of-extensions", ARITH_ORI, extend_afterwards),
    PATTERN("arith-xori-of-extensions", ARITH_XORI, extend_afterwards),
    PATTERN("arith-xori-of-cmpi", ARITH_XORI, invert_comparison),
    PATTERN("arith-cmpi-of-extensions", ARITH_CMPI, compare_unextended),
    PATTERN("arith-cmpf-of-integer", ARITH_CMPF, arith_compare_as_integers),
    PATTERN("arith-mulf-of-negations", ARITH_MULF, cancel_negations),
    PATTERN("arith-divf-of-negations", ARITH_DIVF, cancel_negations),
    PATTERN("arith-extsi-of-extui", ARITH_EXTSI, widen_zero_extension),
    PATTERN("arith-index-cast-of-extsi", ARITH_INDEX_CAST, skip_inner_cast, .to = ARITH_EXTSI),
    PATTERN("arith-index-castui-of-extui", ARITH_INDEX_CASTUI, skip_inner_cast, .to = ARITH_EXTUI),
    PATTERN("arith-bitcast-of-bitcast", ARITH_BITCAST, skip_inner_cast, .to = ARITH_BITCAST),
    PATTERN("arith-trunci-of-extension", ARITH_TRUNCI, extend_less),
    PATTERN("arith-select-of-select", ARITH_SELECT, skip_inner_select),
    PATTERN("arith-select-inverted-condition", ARITH_SELECT, swap_select),
    PATTERN("arith-select-zero-or-one", ARITH_SELECT, select_to_condition),
    {0},
};

const PatternSet arith_canonicalizers = {rows};
