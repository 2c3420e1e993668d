/* Canonicalizers of masks, and of the ops that take one. */
#include "dialect/arith/arith.h"
#include "dialect/vector/hooks.h"
#include "ir/layout.h"

/* ---- Making masks ---- */

static bool replace_by_constant_mask(Rewriter *rw, Op *op, int64_t *sizes, size_t count) {
  if (count_of_value((Ints){sizes, count}, 0)) sizes = resized_ints(rw->ctx, (Ints){0}, count);
  const Attr *list = attr_int_array(rw->ctx->i64, (Ints){sizes, count});
  return replace_with_op(
      rw, op, build_op(rw, VECTOR_CONSTANT_MASK, .types = result_types(op), .props = ATTRS(list)));
}

static bool replace_by_created_mask(Rewriter *rw, Op *op, Values sizes) {
  return replace(rw, op, build_value(rw, VECTOR_CREATE_MASK, result_type(op, 0), sizes));
}

/* The N of `N * vscale`, or DYNAMIC. */
static int64_t vscale_factor(const Value *value) {
  if (defined_by(value, VECTOR_VSCALE)) return 1;
  Op *product = defined_by(value, ARITH_MULI);
  if (!product) return DYNAMIC;
  if (defined_by(operand(product, 0), VECTOR_VSCALE)) return constant_index(operand(product, 1));
  if (defined_by(operand(product, 1), VECTOR_VSCALE)) return constant_index(operand(product, 0));
  return DYNAMIC;
}

bool vector_make_mask_constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  int64_t *sizes = resized_ints(rw->ctx, (Ints){0}, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++) {
    int64_t size = constant_index(in[i]), lanes = rank_of(type) ? dim_of(type, i) : 1;
    if (size == DYNAMIC && vscale_factor(in[i]) >= lanes)
      size = lanes;
    else if (size == DYNAMIC || (size >= 0 && rank_of(type) && is_scalable_dim(type, i)))
      return decline(rw, "size {} is not known", i);
    sizes[i] = MAX(0, MIN(size, lanes));
  }
  return replace_by_constant_mask(rw, op, sizes, op->noperands);
}

bool vector_transpose_mask(Rewriter *rw, Op *op, Value *const *in) {
  Op *mask = defining_op(in[0]);
  Ints order = prop(op, TRANSPOSE_PERMUTATION)->ints;
  if (order.len && op_is(mask, VECTOR_CREATE_MASK)) {
    Value **sizes = new_values(rw, order.len);
    for (size_t i = 0; i < order.len; i++) sizes[i] = operand(mask, (size_t)order.data[i]);
    return replace_by_created_mask(rw, op, (Values){sizes, order.len});
  }
  if (!order.len || !op_is(mask, VECTOR_CONSTANT_MASK)) return decline(rw, "it takes no mask");
  int64_t *sizes = resized_ints(rw->ctx, order, order.len);
  for (size_t i = 0; i < order.len; i++) sizes[i] = prop(mask, MASK_SIZES)->ints.data[sizes[i]];
  return replace_by_constant_mask(rw, op, sizes, order.len);
}

/* Whether a position lies inside the part that a create_mask sets. MASK_MIXED if it may. */
static MaskKind mask_at(const Op *mask, Ints position) {
  const Type *type = result_type(mask, 0);
  MaskKind kind = MASK_ALL_TRUE;
  for (size_t i = 0; i < position.len; i++) {
    int64_t size = constant_index(operand(mask, i)), index = position.data[i];
    if (size != DYNAMIC && index != DYNAMIC && index >= size) return MASK_ALL_FALSE;
    if (size == DYNAMIC ||
        (index == DYNAMIC && (size < dim_of(type, i) || is_scalable_dim(type, i))))
      kind = MASK_MIXED;
  }
  return kind;
}

bool vector_extract_from_mask(Rewriter *rw, Op *op, Value *const *in) {
  Op *mask = defined_by(in[0], VECTOR_CREATE_MASK);
  const Type *type = result_type(op, 0);
  Ints position = static_position(op);
  if (!mask || !vector_rank(type) || position.len + type->shape.len != mask->noperands)
    return decline(rw, "it takes no rows of a create_mask");
  MaskKind kind = mask_kind(in[0]) == MASK_ALL_FALSE ? MASK_ALL_FALSE : mask_at(mask, position);
  if (kind == MASK_MIXED) return decline(rw, "the position may lie outside the set lanes");
  if (kind == MASK_ALL_FALSE) return replace(rw, op, arith_int(rw, type, 0));
  return replace_by_created_mask(rw, op, DROP(Values, operands_of(mask), position.len));
}

bool vector_slice_mask(Rewriter *rw, Op *op, Value *const *in) {
  Op *mask = defining_op(in[0]);
  const Type *type = result_type(op, 0);
  Ints offsets = slice_offsets(op);
  if (op_is(mask, VECTOR_CREATE_MASK)) {
    Value **sizes = new_values(rw, mask->noperands);
    for (uint32_t i = 0; i < mask->noperands; i++) {
      sizes[i] = operand(mask, i);
      if (i < offsets.len)
        sizes[i] = build(rw, ARITH_SUBI, sizes[i], arith_index(rw, offsets.data[i]));
    }
    return replace_by_created_mask(rw, op, (Values){sizes, mask->noperands});
  }
  if (!op_is(mask, VECTOR_CONSTANT_MASK)) return decline(rw, "it takes no mask");
  int64_t *sizes = resized_ints(rw->ctx, prop(mask, MASK_SIZES)->ints, type->shape.len);
  for (size_t i = 0; i < offsets.len; i++)
    sizes[i] = MAX(0, MIN(sizes[i] - offsets.data[i], dim_of(type, i)));
  return replace_by_constant_mask(rw, op, sizes, type->shape.len);
}

static bool drops_trailing_unit_dims(const Type *from, const Type *to) {
  size_t kept = from->shape.len;
  while (kept > 1 && is_unit_dim(from, kept - 1)) kept--;
  for (size_t i = 0; i < MIN(kept, to->shape.len); i++)
    if (dim_of(from, i) != dim_of(to, i) || is_scalable_dim(from, i) != is_scalable_dim(to, i))
      return false;
  return kept == to->shape.len && kept < from->shape.len;
}

bool vector_shape_cast_mask(Rewriter *rw, Op *op, Value *const *in) {
  Op *mask = defining_op(in[0]);
  bool is_created = op_is(mask, VECTOR_CREATE_MASK);
  if ((!is_created && !op_is(mask, VECTOR_CONSTANT_MASK)) ||
      !drops_trailing_unit_dims(in[0]->type, result_type(op, 0)))
    return decline(rw, "it does not drop the last unit dimensions of a mask");
  uint32_t kept = (uint32_t)rank_of(result_type(op, 0));
  for (size_t i = kept; i < in[0]->type->shape.len; i++)
    if ((is_created ? constant_index(operand(mask, i)) : prop(mask, MASK_SIZES)->ints.data[i]) != 1)
      return decline(rw, "dimension {} may be masked off", i);
  if (is_created) return replace_by_created_mask(rw, op, operands_in(mask, (Range){0, kept}));
  return replace_by_constant_mask(rw, op, resized_ints(rw->ctx, prop(mask, MASK_SIZES)->ints, kept),
                                  kept);
}

bool vector_mask_to_select(Rewriter *rw, Op *op, Value *const *in) {
  Op *yield = op_body(op, 0)->first;
  if (yield->kind != VECTOR_YIELD || op->noperands != 2 || op->nresults != 1 ||
      with_element(result_type(op, 0), rw->ctx->i1) != in[0]->type)
    return decline(rw, "it does more than choose lanes");
  return replace(rw, op, build(rw, ARITH_SELECT, in[0], operand(yield, 0), in[1]));
}

/* ---- Accesses. Their last operands are the mask, and what is stored or passed through. ---- */

static bool is_contiguous(const Op *access) {
  const Type *base = operand_type(access, 0);
  return is_memref(base) && rank_of(base) >= rank_of(operand_type(access, access->noperands - 1)) &&
         (memref_has_unit_last_stride(base) ||
          has_quirk(op_context(access), QUIRK_FOLD_MASKED_ACCESS));
}

static Values place_of(const Op *access) {
  return operands_in(access, (Range){0, 1 + operand_range(access, 1).len});
}

bool vector_drop_idle_access(Rewriter *rw, Op *op, Value *const *in) {
  if (mask_kind(in[op->noperands - 2]) != MASK_ALL_FALSE) return decline(rw, "a lane may be set");
  if (!op->nresults) return erase(rw, op);
  return replace(rw, op, op->kind == VECTOR_SCATTER ? in[0] : in[op->noperands - 1]);
}

bool vector_drop_full_mask(Rewriter *rw, Op *op, Value *const *in) {
  if (mask_kind(in[op->noperands - 2]) != MASK_ALL_TRUE || !is_contiguous(op))
    return decline(rw, "it may not move a whole row");
  if (op->nresults)
    return replace(rw, op, build_value(rw, VECTOR_LOAD, result_type(op, 0), place_of(op)));
  build_op(rw, VECTOR_STORE,
           .operands = concat_values(rw->ctx, VALUES(in[op->noperands - 1]), place_of(op)));
  return erase(rw, op);
}

static bool counts_from_zero(const Value *offsets) {
  if (rank_of(offsets->type) != 1 || is_scalable(offsets->type)) return false;
  const Attr *constant = constant_of(offsets);
  if (!is_dense(constant)) return defined_by(offsets, VECTOR_STEP) != NULL;
  for (int64_t i = 0; i < element_count(offsets->type); i++)
    if (dense_int(constant, i) != i) return false;
  return true;
}

bool vector_drop_consecutive_offsets(Rewriter *rw, Op *op, Value *const *in) {
  uint32_t offsets = op->noperands - 3;
  if (!counts_from_zero(in[offsets]) || !is_contiguous(op) || op_is(parent_op(op), VECTOR_MASK))
    return decline(rw, "the lanes may not be neighbours in memory");
  Values operands = concat_values(rw->ctx, place_of(op), VALUES(in[offsets + 1], in[offsets + 2]));
  return replace_with_op(
      rw, op, build_op(rw, rw->pattern->to, .operands = operands, .types = result_types(op)));
}
