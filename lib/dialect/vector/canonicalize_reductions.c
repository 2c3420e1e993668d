/* Canonicalizers of reductions and contractions. */
#include "dialect/arith/arith.h"
#include "dialect/vector/hooks.h"

static bool has_arith_elements(const Type *vector) {
  return !is_integer(vector->element) || !vector->element->tag;
}

/* The op that stands for a reduction: its vector.mask, if it has one. Puts the cursor there. */
static Op *start_at_mask(Rewriter *rw, Op *op) {
  Op *outer = op_is(parent_op(op), VECTOR_MASK) ? parent_op(op) : op;
  rw->cursor = before_op(outer);
  return outer;
}

/* The lanes of `vector` in the shape of `like`, which is a scalar if there is only one. */
static Value *reshaped(Rewriter *rw, Value *vector, const Type *like) {
  if (!is_vector(like))
    return vector_extract(rw, vector, position_of_lane(rw->ctx, vector->type->shape, 0));
  return build_typed(rw, VECTOR_SHAPE_CAST, with_element(like, vector->type->element), vector);
}

bool vector_reduce_one_lane(Rewriter *rw, Op *op, Value *const *in) {
  if (element_count(in[0]->type) != 1 || is_scalable(in[0]->type) ||
      !has_arith_elements(in[0]->type))
    return decline(rw, "it does not reduce one lane");
  bool has_accumulator = op->noperands > 1, is_masked = op_is(parent_op(op), VECTOR_MASK);
  if (is_masked && !has_accumulator && !has_quirk(rw->ctx, QUIRK_FOLD_MASKED_REDUCTION))
    return decline(rw, "the lane may be masked off");
  Op *outer = start_at_mask(rw, op);
  Value *is_set = is_masked ? reshaped(rw, operand(outer, 0), result_type(op, 0)) : NULL;
  Value *lane = reshaped(rw, in[0], result_type(op, 0));
  if (!has_accumulator) return replace(rw, outer, lane);
  Value *total = fold_built(
      rw, build_combination(rw, combining_kind(op), lane, in[1], prop(op, REDUCTION_FASTMATH)));
  return replace(rw, outer, is_set ? build(rw, ARITH_SELECT, is_set, total, in[1]) : total);
}

bool vector_reduce_unit_dims(Rewriter *rw, Op *op, Value *const *in) {
  Ints dims = prop(op, MULTI_REDUCTION_DIMS)->ints;
  bool are_units = has_arith_elements(in[0]->type);
  for (size_t i = 0; are_units && i < dims.len; i++)
    are_units = is_unit_dim(in[0]->type, (size_t)dims.data[i]);
  if (!are_units) return decline(rw, "it combines several lanes");
  Op *outer = start_at_mask(rw, op);
  Value *is_set = outer != op ? reshaped(rw, operand(outer, 0), in[1]->type) : NULL;
  Value *lanes = reshaped(rw, in[0], in[1]->type);
  Value *total = fold_built(rw, build_combination(rw, combining_kind(op), in[1], lanes, NULL));
  Value *unset = has_quirk(rw->ctx, QUIRK_FOLD_MASKED_REDUCTION) ? lanes : in[1];
  return replace(rw, outer, is_set ? build(rw, ARITH_SELECT, is_set, total, unset) : total);
}

enum { CONTRACT_ACCUMULATOR = 2 };

static Op *contraction_from_zero(const Value *value) {
  Op *contract = defined_by(value, VECTOR_CONTRACT);
  const Attr *start = contract ? constant_of(operand(contract, CONTRACT_ACCUMULATOR)) : NULL;
  return start && (is_int_zero(start) || is_float_exactly(start, 0.0)) ? contract : NULL;
}

bool vector_add_into_contraction(Rewriter *rw, Op *op, Value *const *in) {
  size_t side = !contraction_from_zero(in[0]);
  Op *contract = contraction_from_zero(in[side]);
  if (!contract) return decline(rw, "neither operand is a contraction that starts from 0");
  bool may_reorder = op->kind == ARITH_ADDI || fastmath_flags(op) & FASTMATH_REASSOC;
  if ((!may_reorder || combining_kind(contract) != COMBINE_ADD) &&
      !has_quirk(rw->ctx, QUIRK_FOLD_CONTRACT_ADD))
    return decline(rw, "the sum would change");
  Op *fused = build_clone(rw, contract, NULL);
  set_operand(rw, fused, CONTRACT_ACCUMULATOR, in[!side]);
  return replace_with_op(rw, op, fused);
}
