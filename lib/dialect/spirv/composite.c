#include "dialect/spirv/composite.h"

#include "dialect/spirv/op_hooks.h"

const Type *composite_part_type(const Type *type, Ints indices, Str *why) {
  Context *ctx = type->ctx;
  if (!indices.len) {
    if (why) *why = str("expected at least one index for spirv.CompositeExtract");
    return NULL;
  }
  for (size_t i = 0; i < indices.len; i++) {
    int64_t index = indices.data[i];
    if (!is_spirv_composite(type)) {
      if (why)
        *why = format_text(ctx, "cannot extract from non-composite type {} with index {}", type,
                           index);
      return NULL;
    }
    int64_t length = composite_length(type);
    if (length >= 0 && (index < 0 || index >= length)) {
      if (why) *why = format_text(ctx, "index {} out of bounds for {}", index, type);
      return NULL;
    }
    type = composite_element(type, (size_t)index);
  }
  return type;
}

static Value *build_with_indices(Rewriter *rw, OpKind kind, const Type *type, Values operands,
                                 Ints indices) {
  const Attr *list = attr_array_of_ints(rw->ctx->i32, indices);
  Op *op = build_op(rw, kind, .operands = operands, .types = TYPES(type), .props = ATTRS(list));
  return result(op, 0);
}

Value *spirv_extract(Rewriter *rw, Value *composite, Ints indices) {
  const Type *type = composite_part_type(composite->type, indices, NULL);
  return build_with_indices(rw, SPIRV_COMPOSITE_EXTRACT, type, VALUES(composite), indices);
}

Value *spirv_insert(Rewriter *rw, Value *object, Value *composite, Ints indices) {
  return build_with_indices(rw, SPIRV_COMPOSITE_INSERT, composite->type, VALUES(object, composite),
                            indices);
}

Value *spirv_shuffle(Rewriter *rw, Value *first, Value *second, Ints lanes) {
  const Type *type = type_vector_of((int64_t)lanes.len, first->type->element);
  return build_with_indices(rw, SPIRV_VECTOR_SHUFFLE, type, VALUES(first, second), lanes);
}

static bool wrong_operand_count(Op *op, int64_t expected, int64_t provided) {
  return op_error(op, "has incorrect number of operands: expected {}, but provided {}", expected,
                  provided);
}

static bool verify_concatenation(Op *op, const Type *vector) {
  int64_t lanes = 0;
  for (uint32_t i = 0; i < op->noperands; i++) {
    const Type *part = operand_type(op, i);
    if (!is_vector(part) && !is_int_or_float(part))
      return op_error(op,
                      "operand type mismatch: expected operand to have a scalar or vector type, "
                      "but provided {}",
                      part);
    if (element_or_self(part) != vector->element)
      return op_error(op, "operand element type mismatch: expected to be {}, but provided {}",
                      vector->element, element_or_self(part));
    lanes += lane_count(part);
  }
  return lanes == element_count(vector) || wrong_operand_count(op, element_count(vector), lanes);
}

bool spirv_verify_composite_construct(Op *op) {
  const Type *type = result_type(op, 0);
  if (is_cooperative_matrix(type)) {
    if (op->noperands != 1) return wrong_operand_count(op, 1, op->noperands);
  } else if (op->noperands != composite_length(type)) {
    if (is_vector(type)) return verify_concatenation(op, type);
    return op_error(op, "expected to return a vector or cooperative matrix when the number of "
                        "constituents is less than what the result needs");
  }
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) != composite_element(type, i))
      return op_error(op, "operand type mismatch: expected operand type {}, but provided {}",
                      composite_element(type, i), operand_type(op, i));
  return true;
}

static const Type *checked_part_type(Op *op, const Type *composite) {
  Str why = {0};
  const Type *part = composite_part_type(composite, spirv_indices(op), &why);
  if (!part) error_at(op_context(op), op->loc, "{}", why);
  return part;
}

bool spirv_verify_composite_extract(Op *op) {
  const Type *part = checked_part_type(op, operand_type(op, 0));
  if (!part) return false;
  return part == result_type(op, 0) ||
         op_error(op, "invalid result type: expected {} but provided {}", part, result_type(op, 0));
}

bool spirv_verify_composite_insert(Op *op) {
  const Type *composite = operand_type(op, 1);
  const Type *part = checked_part_type(op, composite);
  if (!part) return false;
  if (part != operand_type(op, 0))
    return op_error(op, "object operand type should be {}, but found {}", part,
                    operand_type(op, 0));
  return composite == result_type(op, 0) ||
         op_error(op, "result type should be the same as the composite type, but found {} vs {}",
                  composite, result_type(op, 0));
}

bool spirv_verify_vector_shuffle(Op *op) {
  const Type *first = operand_type(op, 0), *second = operand_type(op, 1);
  const Type *type = result_type(op, 0);
  if (first->element != type->element || second->element != type->element)
    return op_error(
        op, "failed to verify that all of {vector1, vector2, result} have same element type");
  Ints lanes = spirv_indices(op);
  if (element_count(type) != (int64_t)lanes.len)
    return op_error(
        op, "result type element count ({}) mismatch with the number of component selectors ({})",
        element_count(type), lanes.len);
  int64_t limit = element_count(first) + element_count(second);
  for (size_t i = 0; i < lanes.len; i++)
    if (lanes.data[i] < -1 || lanes.data[i] >= limit)
      return op_error(op,
                      "component selector {} out of range: expected to be in [0, {}) or 0xffffffff",
                      (uint32_t)lanes.data[i], limit);
  return true;
}
