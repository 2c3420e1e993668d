/* Products of vectors and matrices. A matrix is an array of its columns. */
#include "convert/spirv_to_llvm/patterns.h"

static Value *reduce_lanes(Rewriter *rw, OpKind combine, Value *vector) {
  Value *sum = lane_of_value(rw, vector, 0);
  for (int64_t i = 1; i < lane_count(vector->type); i++)
    sum = build(rw, combine, sum, llvm_extract(rw, vector, i));
  return sum;
}

Value *float_dot_product(Rewriter *rw, Value *a, Value *b) {
  return reduce_lanes(rw, LLVM_FADD, build(rw, LLVM_FMUL, a, b));
}

Value *times_scalar(Rewriter *rw, Value *value, Value *scalar) {
  return build(rw, LLVM_FMUL, value, llvm_broadcast(rw, value->type, scalar));
}

static Value *times_vector(Rewriter *rw, Value *matrix, Value *vector) {
  Value *sum = NULL;
  for (int64_t i = 0; i < llvm_part_count(matrix->type); i++) {
    Value *column = llvm_extract(rw, matrix, i);
    Value *scaled = times_scalar(rw, column, llvm_extract(rw, vector, i));
    sum = sum ? build(rw, LLVM_FADD, sum, scaled) : scaled;
  }
  return sum;
}

static Value *row_of(Rewriter *rw, Value *matrix, const Type *type, int64_t row) {
  Value *lanes = llvm_special(rw, LLVM_POISON, type);
  for (int64_t i = 0; i < element_count(type); i++)
    lanes = llvm_insert(rw, lanes, llvm_extract(rw, llvm_extract(rw, matrix, i), row), i);
  return lanes;
}

static Value *result_part(Rewriter *rw, Op *op, Value *const *in, const Type *type, int64_t index) {
  switch (op->kind) {
  case SPIRV_MATRIX_TIMES_SCALAR: return times_scalar(rw, llvm_extract(rw, in[0], index), in[1]);
  case SPIRV_MATRIX_TIMES_MATRIX: return times_vector(rw, in[0], llvm_extract(rw, in[1], index));
  case SPIRV_VECTOR_TIMES_MATRIX:
    return float_dot_product(rw, in[0], llvm_extract(rw, in[1], index));
  default: return row_of(rw, in[0], type->element, index);
  }
}

static bool lower_part_by_part(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  for (int64_t i = 0; i < llvm_part_count(type); i++)
    whole = llvm_insert(rw, whole, result_part(rw, op, in, type, i), i);
  return replace(rw, op, whole);
}

static bool lower_dot(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, float_dot_product(rw, in[0], in[1]));
}

static bool lower_vector_times_scalar(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, times_scalar(rw, in[0], in[1]));
}

static bool lower_matrix_times_vector(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, times_vector(rw, in[0], in[1]));
}

static bool lower_outer_product(Rewriter *rw, Op *op, Value *const *in) {
  if (in[0]->type->element != in[1]->type->element) return decline(rw, "the lanes' types differ");
  ValueVec columns = {0};
  for (int64_t i = 0; i < element_count(in[1]->type); i++)
    vec_push(&rw->ctx->scratch, &columns, times_scalar(rw, in[0], llvm_extract(rw, in[1], i)));
  const Type *type = llvm_array_type(in[0]->type, columns.len);
  return replace_if_fitting(rw, op, assemble(rw, type, AS(Values, columns)));
}

static bool lower_vote(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, reduce_lanes(rw, rw->pattern->to, in[0]));
}

static Value *widened_factor(Rewriter *rw, Value *factor, const Type *lane, bool is_signed) {
  if (!is_vector(factor->type))
    factor = build_typed(rw, LLVM_BITCAST, type_vector_of(4, rw->ctx->i8), factor);
  return llvm_resize(rw, is_signed ? LLVM_SEXT : LLVM_ZEXT, with_element(factor->type, lane),
                     factor);
}

typedef enum SignedFactors { NONE_SIGNED, FIRST_SIGNED, BOTH_SIGNED } SignedFactors;

static bool lower_integer_dot(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  SignedFactors signed_factors = ROW_ARGUMENT(rw->pattern, SignedFactors);
  Value *a = widened_factor(rw, in[0], type, signed_factors != NONE_SIGNED);
  Value *b = widened_factor(rw, in[1], type, signed_factors == BOTH_SIGNED);
  Value *sum = reduce_lanes(rw, LLVM_ADD, build(rw, LLVM_MUL, a, b));
  if (op->noperands == 2) return replace(rw, op, sum);
  return replace(rw, op, build(rw, signed_factors ? LLVM_SADD_SAT : LLVM_UADD_SAT, sum, in[2]));
}

static const Pattern rows[] = {
    EXTRA_LOWERING("dot", SPIRV_DOT, lower_dot),
    EXTRA_LOWERING("vector-times-scalar", SPIRV_VECTOR_TIMES_SCALAR, lower_vector_times_scalar),
    EXTRA_LOWERING("matrix-times-vector", SPIRV_MATRIX_TIMES_VECTOR, lower_matrix_times_vector),
    EXTRA_LOWERING("matrix-times-scalar", SPIRV_MATRIX_TIMES_SCALAR, lower_part_by_part),
    EXTRA_LOWERING("matrix-times-matrix", SPIRV_MATRIX_TIMES_MATRIX, lower_part_by_part),
    EXTRA_LOWERING("vector-times-matrix", SPIRV_VECTOR_TIMES_MATRIX, lower_part_by_part),
    EXTRA_LOWERING("transpose", SPIRV_TRANSPOSE, lower_part_by_part),
    EXTRA_LOWERING("udot", SPIRV_UDOT, lower_integer_dot, WITH(SignedFactors, NONE_SIGNED)),
    EXTRA_LOWERING("sudot", SPIRV_SUDOT, lower_integer_dot, WITH(SignedFactors, FIRST_SIGNED)),
    EXTRA_LOWERING("sdot", SPIRV_SDOT, lower_integer_dot, WITH(SignedFactors, BOTH_SIGNED)),
    EXTRA_LOWERING("udot-acc-sat", SPIRV_UDOT_ACC_SAT, lower_integer_dot,
                   WITH(SignedFactors, NONE_SIGNED)),
    EXTRA_LOWERING("sudot-acc-sat", SPIRV_SUDOT_ACC_SAT, lower_integer_dot,
                   WITH(SignedFactors, FIRST_SIGNED)),
    EXTRA_LOWERING("sdot-acc-sat", SPIRV_SDOT_ACC_SAT, lower_integer_dot,
                   WITH(SignedFactors, BOTH_SIGNED)),
    EXTRA_LOWERING("outer-product", SPIRV_OUTER_PRODUCT, lower_outer_product),
    EXTRA_LOWERING("any", SPIRV_ANY, lower_vote, .to = LLVM_OR),
    EXTRA_LOWERING("all", SPIRV_ALL, lower_vote, .to = LLVM_AND),
    {0},
};

const PatternSet llvm_product_patterns = {rows};
