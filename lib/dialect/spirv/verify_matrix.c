/* Verifiers of the matrix and cooperative matrix ops. */
#include "dialect/spirv/op_hooks.h"

bool spirv_verify_matrix_times_scalar(Op *op) {
  return lane_type(operand_type(op, 0)) == operand_type(op, 1) ||
         op_error(op, "input matrix components' type and scaling value must have the same type");
}

bool spirv_verify_transpose(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  if (matrix_rows(from) != matrix_columns(to))
    return op_plain_error(op,
                          "input matrix rows count must be equal to output matrix columns count");
  if (matrix_columns(from) != matrix_rows(to))
    return op_plain_error(op,
                          "input matrix columns count must be equal to output matrix rows count");
  return lane_type(from) == lane_type(to) ||
         op_plain_error(op, "input and output matrices must have the same component type");
}

static bool verify_same_element(Op *op, const Type *vector) {
  return vector->element == result_type(op, 0)->element ||
         op_error(op, "failed to verify that all of {vector, result} have same element type");
}

bool spirv_verify_matrix_times_vector(Op *op) {
  const Type *matrix = operand_type(op, 0), *vector = operand_type(op, 1);
  const Type *product = result_type(op, 0);
  if (!verify_same_element(op, vector)) return false;
  if (matrix_columns(matrix) != element_count(vector))
    return op_error(op, "matrix columns ({}) must match vector operand size ({})",
                    matrix_columns(matrix), element_count(vector));
  if (element_count(product) != matrix_rows(matrix))
    return op_error(op, "result size ({}) must match the matrix rows ({})", element_count(product),
                    matrix_rows(matrix));
  return lane_type(matrix) == product->element ||
         op_error(op, "matrix and result element types must match");
}

bool spirv_verify_vector_times_matrix(Op *op) {
  const Type *vector = operand_type(op, 0), *matrix = operand_type(op, 1);
  const Type *product = result_type(op, 0);
  if (!verify_same_element(op, vector)) return false;
  if (matrix_rows(matrix) != element_count(vector))
    return op_error(op, "number of components in vector must equal the number of components in "
                        "each column in matrix");
  if (element_count(product) != matrix_columns(matrix))
    return op_error(op,
                    "number of columns in matrix must equal the number of components in result");
  return lane_type(matrix) == product->element ||
         op_error(op, "matrix must be a matrix with the same component type as the component type "
                      "in result");
}

bool spirv_verify_matrix_times_matrix(Op *op) {
  const Type *left = operand_type(op, 0), *right = operand_type(op, 1);
  const Type *product = result_type(op, 0);
  if (matrix_columns(left) != matrix_rows(right))
    return op_plain_error(
        op, "left matrix columns' count must be equal to the right matrix rows' count");
  if (matrix_columns(right) != matrix_columns(product))
    return op_plain_error(op, "right and result matrices must have equal columns' count");
  if (lane_type(right) != lane_type(product))
    return op_plain_error(op, "right and result matrices' component type must be the same");
  if (lane_type(left) != lane_type(product))
    return op_plain_error(op, "left and result matrices' component type must be the same");
  return matrix_rows(left) == matrix_rows(product) ||
         op_plain_error(op, "left and result matrices must have equal rows' count");
}

bool spirv_verify_cooperative_access(Op *op) {
  enum { ACCESS = 1, ALIGNMENT };
  const Type *pointee = pointee_of(operand_type(op, 0));
  if (!is_spirv_scalar(pointee) && !is_vector(pointee))
    return op_error(op, "Pointer must point to a scalar or vector type but provided {}", pointee);
  if (!prop(op, ACCESS)) return true;
  uint32_t access = enum_value(prop(op, ACCESS));
  uint32_t foreign =
      op->nresults ? SpvMemoryAccessMakePointerAvailable : SpvMemoryAccessMakePointerVisible;
  if (access & foreign)
    return op_error(op, "not compatible with memory operand '{}'",
                    enum_name(&spirv_memory_access_enum, foreign));
  if (access & SpvMemoryAccessAligned)
    return prop(op, ALIGNMENT) || op_error(op, "missing value for the 'Aligned' memory operand");
  return !prop(op, ALIGNMENT) ||
         op_error(op, "found alignment attribute for non-'Aligned' memory operand");
}

bool spirv_verify_cooperative_mul_add(Op *op) {
  const Type *a = operand_type(op, 0), *b = operand_type(op, 1), *c = operand_type(op, 2);
  /* The uses are numbered as the operands are. */
  for (uint32_t i = 0; i < op->noperands; i++)
    if (cooperative_matrix_use(operand_type(op, i)) != i)
      return op_error(op, "operand #{} must be of use '{}'", i,
                      enum_name(&spirv_cooperative_matrix_use_enum, i));
  if (cooperative_matrix_scope(a) != cooperative_matrix_scope(b) ||
      cooperative_matrix_scope(a) != cooperative_matrix_scope(c))
    return op_error(op, "matrix scope mismatch");
  const char *differing = dim_of(a, 0) != dim_of(c, 0)   ? "M"
                          : dim_of(b, 1) != dim_of(c, 1) ? "N"
                          : dim_of(a, 1) != dim_of(b, 0) ? "K"
                                                         : NULL;
  if (differing) return op_error(op, "matrix size mismatch on dimension '{}'", differing);
  return !prop(op, MATRIX_OPERANDS) ||
         (is_integer(a->element) && is_integer(b->element) && is_integer(c->element)) ||
         op_error(op, "Matrix Operands require all matrix element types to be Integer Types");
}
