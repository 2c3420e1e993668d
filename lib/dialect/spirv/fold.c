/* The folders. Constants of commutative ops have moved to the right before these see them again. */
#include "dialect/spirv/composite.h"
#include "dialect/spirv/op_hooks.h"
#include "ir/dense.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

static bool has_equal_operands(const Op *op) { return operand(op, 0) == operand(op, 1); }

/* How a cooperative matrix is spread over invocations is unknown, so it is left alone. */
static bool is_foldable(const Op *op) { return !is_cooperative_matrix(operand_type(op, 0)); }
static bool fold_constants(Folder *folder, Op *op) {
  return is_foldable(op) && fold_scalar(folder, op);
}
static const Attr *right_constant(const Folder *folder, const Op *op) {
  return is_foldable(op) ? folder->constants[1] : NULL;
}

static bool fold_to_int(Folder *folder, Op *op, int64_t value) {
  return is_foldable(op) && fold_to_attr(folder, splat_int(result_type(op, 0), value));
}

bool spirv_fold_iadd(Folder *folder, Op *op) {
  if (is_int_zero(right_constant(folder, op))) return fold_to_lhs(folder, op);
  return fold_constants(folder, op);
}

bool spirv_fold_isub(Folder *folder, Op *op) {
  return has_equal_operands(op) ? fold_to_int(folder, op, 0) : fold_constants(folder, op);
}

bool spirv_fold_imul(Folder *folder, Op *op) {
  if (is_int_zero(right_constant(folder, op))) return fold_to_rhs(folder, op);
  return spirv_fold_division(folder, op);
}

bool spirv_fold_division(Folder *folder, Op *op) {
  if (is_int_one(right_constant(folder, op))) return fold_to_lhs(folder, op);
  return fold_constants(folder, op);
}

bool spirv_fold_remainder(Folder *folder, Op *op) {
  return is_int_one(folder->constants[1]) ? fold_to_int(folder, op, 0) : fold_scalar(folder, op);
}

bool spirv_fold_involution(Folder *folder, Op *op) {
  Op *inner = defined_by(operand(op, 0), op->kind);
  return inner ? fold_to_lhs(folder, inner) : fold_constants(folder, op);
}

static bool mask_keeps_all(const Attr *constant, const Value *value) {
  BigInt mask;
  if (!match_int(constant, &mask)) return false;
  Op *extension = defined_by(value, SPIRV_UCONVERT);
  uint32_t width = extension ? lane_type(operand_type(extension, 0))->width : mask.width;
  return big_is_all_ones(mask) || big_is_all_ones(big_zero_extend(NULL, mask, width));
}

bool spirv_fold_bitwise_and(Folder *folder, Op *op) {
  if (has_equal_operands(op) || mask_keeps_all(folder->constants[1], operand(op, 0)))
    return fold_to_lhs(folder, op);
  return is_int_zero(folder->constants[1]) ? fold_to_rhs(folder, op) : fold_scalar(folder, op);
}

bool spirv_fold_bitwise_or(Folder *folder, Op *op) {
  if (has_equal_operands(op) || is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  if (is_int_all_ones(folder->constants[1])) return fold_to_rhs(folder, op);
  return fold_scalar(folder, op);
}

bool spirv_fold_bitwise_xor(Folder *folder, Op *op) {
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  return spirv_fold_isub(folder, op);
}

static bool has_poison_operand(const Folder *folder) {
  return is_poison(folder->constants[0]) || is_poison(folder->constants[1]);
}

bool spirv_fold_shift(Folder *folder, Op *op) {
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  bool same_type = operand_type(op, 0) == operand_type(op, 1);
  return (same_type || has_poison_operand(folder)) && fold_scalar(folder, op);
}

bool spirv_fold_comparison(Folder *folder, Op *op) {
  if (!has_equal_operands(op)) return !has_poison_operand(folder) && fold_scalar(folder, op);
  /* Every value compares with itself as zero does. */
  Lanes zeros = {op, .in = {{1}, {1}}};
  return op_spec(op)->info->scalar(&zeros) && fold_to_int(folder, op, (int64_t)zeros.out[0].word);
}

static bool fold_connective(Folder *folder, Op *op, bool neutral) {
  BigInt right;
  if (!match_int(folder->constants[1], &right)) return false;
  if (big_is_one(right) == neutral) return fold_to_lhs(folder, op);
  return fold_to_attr(folder, folder->constants[1]);
}
bool spirv_fold_logical_and(Folder *folder, Op *op) { return fold_connective(folder, op, true); }
bool spirv_fold_logical_or(Folder *folder, Op *op) { return fold_connective(folder, op, false); }

bool spirv_fold_logical_not_equal(Folder *folder, Op *op) {
  if (is_int_zero(folder->constants[1])) return fold_to_lhs(folder, op);
  return spirv_fold_comparison(folder, op);
}

bool spirv_fold_select(Folder *folder, Op *op) {
  if (operand(op, 1) == operand(op, 2)) return fold_to_value(folder, operand(op, 1));
  BigInt condition;
  if (match_int(folder->constants[0], &condition))
    return fold_to_value(folder, operand(op, big_is_zero(condition) ? 2 : 1));
  return is_dense(folder->constants[0]) && is_dense(folder->constants[1]) &&
         is_dense(folder->constants[2]) && fold_scalar(folder, op);
}

bool spirv_fold_bitcast(Folder *folder, Op *op) {
  if (fold_same_type(folder, op)) return true;
  Op *inner = defined_by(operand(op, 0), SPIRV_BITCAST);
  if (!inner || inner == op) return false;
  if (operand_type(inner, 0) == result_type(op, 0)) return fold_to_lhs(folder, inner);
  set_operand(folder->rw, op, 0, operand(inner, 0));
  return true;
}

/* How many scalars a composite of nested arrays or a vector holds. */
static int64_t scalar_count(const Type *type) {
  int64_t count = 1;
  for (; is_spirv_composite(type) && type->element; type = type->element)
    count = shape_product(INTS(count, MAX(composite_length(type), 1)));
  return count;
}

/* A dense constant lists the scalars of all nested parts in order, whatever its own shape. */
static const Attr *dense_scalar(const Attr *dense, const Type *type, Ints indices) {
  if (dense_count(dense) != scalar_count(type) && !is_splat(dense)) return NULL;
  int64_t position = 0;
  for (size_t i = 0; i < indices.len; i++) {
    if (!type->element) return NULL;
    int64_t length = composite_length(type);
    if (length < 0 && !is_splat(dense)) return NULL;
    if (!is_splat(dense)) position = position * length + indices.data[i];
    type = type->element;
  }
  return type == dense->type->element ? dense_element(dense, position) : NULL;
}

static const Attr *constant_part(const Attr *constant, const Type *type, Ints indices) {
  for (; indices.len; indices = DROP(Ints, indices, 1)) {
    size_t index = (size_t)indices.data[0];
    if (is_dense(constant)) {
      bool as_mlir = has_quirk(type->ctx, QUIRK_SPIRV_EXTRACT_FROM_DENSE) &&
                     index < (size_t)dense_count(constant);
      return as_mlir ? dense_element(constant, indices.data[0])
                     : dense_scalar(constant, type, indices);
    }
    if (!attr_is(constant, ATTR_ARRAY) || index >= constant->attrs.len) return NULL;
    constant = constant->attrs.data[index];
    type = composite_element(type, index);
  }
  return constant;
}

/* Whether one position lies inside the other. */
static bool positions_overlap(const Attr *first, const Attr *second) {
  for (size_t i = 0; i < MIN(first->attrs.len, second->attrs.len); i++)
    if (first->attrs.data[i] != second->attrs.data[i]) return false;
  return true;
}

bool spirv_fold_composite_extract(Folder *folder, Op *op) {
  Value *composite = operand(op, 0);
  /* The bound ends a cycle of insertions, which unreachable code may hold. */
  for (uint32_t steps = LOAD_SHARED(folder->ctx->value_count); steps; steps--) {
    Op *insert = defined_by(composite, SPIRV_COMPOSITE_INSERT);
    if (!insert) break;
    if (prop(insert, COMPOSITE_INDICES) == prop(op, COMPOSITE_INDICES))
      return fold_to_lhs(folder, insert);
    if (positions_overlap(prop(insert, COMPOSITE_INDICES), prop(op, COMPOSITE_INDICES)) &&
        !has_quirk(folder->ctx, QUIRK_SPIRV_EXTRACT_AFTER_INSERT))
      return false;
    composite = operand(insert, 1);
  }
  Ints indices = spirv_indices(op);
  Op *construct = defined_by(composite, SPIRV_COMPOSITE_CONSTRUCT);
  if (construct && indices.len == 1 && construct->noperands == composite_length(composite->type))
    return fold_to_value(folder, operand(construct, (size_t)indices.data[0]));
  return fold_to_attr(folder, constant_part(folder->constants[0], composite->type, indices));
}
