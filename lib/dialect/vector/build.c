/* Builders for the ops that have properties. */
#include "dialect/arith/arith.h"
#include "dialect/vector/hooks.h"

static Value *build_with_array(Rewriter *rw, OpKind kind, Values operands, Ints array) {
  const Attr *attr = attr_int_array(rw->ctx->i64, array);
  return result(build_op(rw, kind, .operands = operands, .props = ATTRS(attr)), 0);
}

Value *vector_extract(Rewriter *rw, Value *source, Ints position) {
  Op *op = build_op(rw, VECTOR_EXTRACT, .operands = VALUES(source),
                    .types = TYPES(without_leading_dims(source->type, position.len)),
                    .props = ATTRS(attr_int_array(rw->ctx->i64, position)));
  return result(op, 0);
}

Value *vector_insert(Rewriter *rw, Value *value, Value *dest, Ints position) {
  return build_with_array(rw, VECTOR_INSERT, VALUES(value, dest), position);
}

Value *vector_transpose(Rewriter *rw, Value *source, Ints permutation) {
  const Type *type = vector_of_dims(source->type, permutation, source->type->element);
  Op *op = build_op(rw, VECTOR_TRANSPOSE, .operands = VALUES(source), .types = TYPES(type),
                    .props = ATTRS(attr_int_array(rw->ctx->i64, permutation)));
  return result(op, 0);
}

static const Attr *unit_strides(Context *ctx, size_t count) {
  int64_t *ones = resized_ints(ctx, (Ints){0}, count);
  for (size_t i = 0; i < count; i++) ones[i] = 1;
  return attr_array_of_ints(ctx->i64, (Ints){ones, count});
}

Value *vector_extract_slice(Rewriter *rw, Value *source, Ints offsets, Ints sizes) {
  const Type *type = slice_type(source->type, sizes);
  Attrs props = ATTRS(attr_array_of_ints(rw->ctx->i64, offsets),
                      attr_array_of_ints(rw->ctx->i64, sizes), unit_strides(rw->ctx, sizes.len));
  Op *op = build_op(rw, VECTOR_EXTRACT_STRIDED_SLICE, .operands = VALUES(source),
                    .types = TYPES(type), .props = props);
  return result(op, 0);
}

Value *vector_insert_slice(Rewriter *rw, Value *value, Value *dest, Ints offsets) {
  Attrs props = ATTRS(attr_array_of_ints(rw->ctx->i64, offsets),
                      unit_strides(rw->ctx, value->type->shape.len));
  Op *op =
      build_op(rw, VECTOR_INSERT_STRIDED_SLICE, .operands = VALUES(value, dest), .props = props);
  return result(op, 0);
}

Value *build_combination(Rewriter *rw, CombiningKind kind, Value *lhs, Value *rhs,
                         const Attr *fastmath) {
  Attrs props = {&fastmath, is_float(element_or_self(lhs->type))};
  Op *op =
      build_op(rw, combining_op(kind, lhs->type), .operands = VALUES(lhs, rhs), .props = props);
  return result(op, 0);
}
