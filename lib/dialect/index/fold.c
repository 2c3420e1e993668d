/* An index has 32 or 64 bits, so an op folds only if the answer holds for both. */
#include "dialect/index/hooks.h"
#include "quirks/quirks.h"

static BigInt at_width(uint64_t word, uint32_t width) {
  return (BigInt){width, .word = word & low_bits_mask(width)};
}

/* MLIR 22 negates the dividend, which wraps for the minimum value. */
static BigInt ceil_sdiv_by_negation(Arena *arena, BigInt n, BigInt m) {
  bool differs = big_is_signed_min(n) && !big_is_negative(m);
  return differs ? big_neg(arena, big_sdiv(arena, n, m)) : big_ceil_sdiv(arena, n, m);
}

static bool compute(Folder *folder, Op *op, uint32_t width, BigInt *value) {
  BigInt lhs = at_width(folder->constants[0]->value, width),
         rhs = at_width(folder->constants[1]->value, width);
  Lanes lanes = {op, &folder->ctx->scratch, width, .in = {lhs, rhs}, .out = {lhs}};
  /* A quotient that overflows wraps back to the dividend. */
  bool is_division = !has_trait(op, SPECULATABLE);
  if (!op_spec(op)->info->scalar(&lanes) && !(is_division && big_sdiv_overflows(lhs, rhs)))
    return false;
  bool has_fault = op->kind == INDEX_CEILDIVS && has_quirk(folder->ctx, QUIRK_FOLD_INDEX_CEILDIVS);
  *value = has_fault ? ceil_sdiv_by_negation(lanes.arena, lhs, rhs) : lanes.out[0];
  return true;
}

bool index_fold_binary(Folder *folder, Op *op) {
  const Attr *rhs = folder->constants[1];
  if (!is_int_attr(rhs)) return false;
  BigInt wide, narrow;
  if (is_int_attr(folder->constants[0]) && compute(folder, op, 64, &wide) &&
      compute(folder, op, 32, &narrow) && (uint32_t)wide.word == narrow.word)
    return fold_to_attr(folder, attr_big(rhs->type, wide));
  if (op->kind == INDEX_MUL && rhs->value == 0) return fold_to_attr(folder, rhs);
  bool has_identity = op->kind == INDEX_ADD || op->kind == INDEX_SUB || op->kind == INDEX_MUL;
  return has_identity && rhs->value == (op->kind == INDEX_MUL) &&
         fold_to_value(folder, operand(op, 0));
}

bool index_fold_cast(Folder *folder, Op *op) {
  if (!is_int_attr(folder->constants[0])) return false;
  BigInt (*extend)(Arena * arena, BigInt a, uint32_t width) =
      op->kind == INDEX_CASTS ? big_sign_extend : big_zero_extend;
  Arena *arena = &folder->ctx->scratch;
  const Type *type = result_type(op, 0);
  BigInt source = attr_big_value(folder->constants[0]), value = extend(arena, source, type->width);
  if (!is_index(type) && !big_equal(value, extend(arena, at_width(source.word, 32), type->width)))
    return false;
  return fold_to_attr(folder, attr_big(type, value));
}

/* The values that something can have, by both orders. */
typedef struct Bounds {
  BigInt signed_low, signed_high, unsigned_low, unsigned_high;
} Bounds;

/* What a minimum or maximum with `limit` can be. For any other kind, `limit` alone. */
static Bounds bounds_of(OpKind kind, BigInt limit) {
  uint32_t width = limit.width;
  Bounds all = {big_signed_min(NULL, width), big_signed_max(NULL, width), big_zero(NULL, width),
                big_all_ones(NULL, width)};
  BigInt low = kind == INDEX_MINS ? all.signed_low : kind == INDEX_MINU ? all.unsigned_low : limit;
  BigInt high = kind == INDEX_MAXS   ? all.signed_high
                : kind == INDEX_MAXU ? all.unsigned_high
                                     : limit;
  if (big_is_negative(low) == big_is_negative(high)) return (Bounds){low, high, low, high};
  if (kind == INDEX_MINS || kind == INDEX_MAXS)
    return (Bounds){low, high, all.unsigned_low, all.unsigned_high};
  return (Bounds){all.signed_low, all.signed_high, low, high};
}

static bool always_holds(IntPredicate predicate, Bounds lhs, BigInt rhs) {
  if (predicate == CMP_NE)
    return (always_holds(CMP_SLT, lhs, rhs) || always_holds(CMP_SGT, lhs, rhs)) &&
           (always_holds(CMP_ULT, lhs, rhs) || always_holds(CMP_UGT, lhs, rhs));
  bool by_sign = !is_unsigned_predicate(predicate);
  return predicate_holds(predicate, by_sign ? lhs.signed_low : lhs.unsigned_low, rhs) &&
         predicate_holds(predicate, by_sign ? lhs.signed_high : lhs.unsigned_high, rhs);
}

static bool holds_at_both_widths(IntPredicate predicate, OpKind kind, const Attr *limit,
                                 const Attr *rhs) {
  for (uint32_t width = 32; width <= 64; width *= 2)
    if (!always_holds(predicate, bounds_of(kind, at_width(limit->value, width)),
                      at_width(rhs->value, width)))
      return false;
  return true;
}

bool index_fold_cmp(Folder *folder, Op *op) {
  IntPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  if (operand(op, 0) == operand(op, 1))
    return fold_to_attr(folder, attr_bool(folder->ctx, is_reflexive(predicate)));
  Op *lhs = defining_op(operand(op, 0));
  bool is_extreme = op_is(lhs, INDEX_MAXS) || op_is(lhs, INDEX_MAXU) || op_is(lhs, INDEX_MINS) ||
                    op_is(lhs, INDEX_MINU);
  const Attr *limit = is_extreme ? constant_of(operand(lhs, 1)) : folder->constants[0];
  const Attr *rhs = folder->constants[1];
  if (!lhs || !is_int_attr(limit) || !is_int_attr(rhs)) return false;
  bool is_true = holds_at_both_widths(predicate, lhs->kind, limit, rhs);
  return (is_true || holds_at_both_widths(inverse_predicate(predicate), lhs->kind, limit, rhs)) &&
         fold_to_attr(folder, attr_bool(folder->ctx, is_true));
}
