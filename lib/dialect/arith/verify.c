#include "ir/verify.h"
#include "dialect/arith/hooks.h"

bool arith_verify_constant(Op *op) {
  const Attr *value = prop(op, CONSTANT_VALUE);
  const Type *type = result_type(op, 0);
  if (is_integer(type) && !is_signless(type))
    return op_error(op, "integer return type must be signless");
  if (!is_int_attr(value) && !is_float_attr(value) && !is_elements_attr(value))
    return op_error(op, "value must be an integer, float, or elements attribute");
  if (is_scalable(type) && !is_splat(value))
    return op_error(op, "intializing scalable vectors with elements attribute is not supported "
                        "unless it's a vector splat");
  return true;
}

static Ints tensor_dims(const Type *type) { return is_tensor(type) ? type->shape : (Ints){0}; }

static bool elements_can_be_cast(OpKind kind, const Type *from, const Type *to) {
  switch (kind) {
  case ARITH_EXTUI:
  case ARITH_EXTSI:
  case ARITH_EXTF:
  case ARITH_SCALING_EXTF: return to->width > from->width;
  case ARITH_TRUNCI:
  case ARITH_TRUNCF:
  case ARITH_SCALING_TRUNCF: return to->width < from->width;
  case ARITH_INDEX_CAST:
  case ARITH_INDEX_CASTUI: return is_index(from) != is_index(to);
  case ARITH_BITCAST: return to->width == from->width;
  default: return true;
  }
}

bool arith_verify_tensor_dims(Op *op) {
  return ints_equal(tensor_dims(operand_type(op, 0)), tensor_dims(result_type(op, 0))) ||
         op_error(op, "failed to verify that input and output have the same tensor dimensions");
}

bool arith_verify_cast(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  bool same_encoding =
      !is_tensor(from) || !is_tensor(to) || tensor_encoding(from) == tensor_encoding(to);
  bool compatible =
      same_encoding && elements_can_be_cast(op->kind, element_or_self(from), element_or_self(to));
  if (compatible || op->noperands == 1) return verify_cast(op, compatible);
  return op_error(op, "operand types {} and result type {} are cast incompatible",
                  operand_types(op), to);
}

bool arith_verify_select(Op *op) {
  const Type *condition = operand_type(op, 0), *type = result_type(op, 0);
  if (is_bool(condition)) return true;
  if (is_any_memref(type))
    return op_error(op, "expected condition to be a signless i1, but got {}", condition);
  const Type *expected = with_element(type, type->ctx->i1);
  return condition == expected || op_error(op,
                                           "expected condition type to have the same shape as the "
                                           "result type, expected {}, but got {}",
                                           expected, condition);
}
