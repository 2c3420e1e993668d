#include "dialect/shared/speculation.h"

#include "dialect/affine/affine_ops.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "dialect/shared/shaped.h"
#include "dialect/tensor/tensor.h"
#include "dialect/vector/vector.h"
#include "ir/effects.h"

static bool has_safe_divisor(const Op *op, bool is_signed) {
  BigInt divisor;
  return match_int(constant_of(operand(op, 1)), &divisor) && !big_is_zero(divisor) &&
         !(is_signed && big_is_all_ones(divisor));
}

/* Of a map or set too. */
static bool may_divide_by_zero(const Attr *expr) {
  bool divides = expr->kind == ATTR_AFFINE_MOD || expr->kind == ATTR_AFFINE_FLOORDIV ||
                 expr->kind == ATTR_AFFINE_CEILDIV;
  if (divides && (!is_affine_constant(affine_rhs(expr)) || affine_rhs(expr)->value < 1))
    return true;
  for (size_t i = 0; i < expr->attrs.len; i++)
    if (may_divide_by_zero(expr->attrs.data[i])) return true;
  return false;
}

/* These ops are undefined for some operands, but MLIR moves them all the same. */
static bool may_be_undefined(const Op *op) {
  switch (op->kind) {
  case ARITH_REMUI: return !has_safe_divisor(op, false);
  case ARITH_REMSI:
  case ARITH_FLOORDIVSI: return !has_safe_divisor(op, true);
  case AFFINE_APPLY:
  case AFFINE_MIN:
  case AFFINE_MAX:
  case AFFINE_IF: return may_divide_by_zero(prop(op, AFFINE_OP_MAP));
  case AFFINE_FOR:
  case AFFINE_PARALLEL:
    return may_divide_by_zero(prop(op, AFFINE_LOWER)) || may_divide_by_zero(prop(op, AFFINE_UPPER));
  case AFFINE_DELINEARIZE_INDEX: return count_dynamic(prop(op, AFFINE_BASIS)->ints) != 0;
  case TENSOR_EXTRACT:
  case TENSOR_INSERT:
  case VECTOR_TRANSFER_READ:
  case VECTOR_TRANSFER_WRITE: return true;
  default: return false;
  }
}

bool is_speculatable(Op *op) {
  return is_declared_speculatable(op) &&
         (!may_be_undefined(op) || has_quirk(op_context(op), QUIRK_HOIST_UNDEFINED));
}

bool is_loop(const Op *op) {
  return op->kind == SCF_FOR || op->kind == SCF_WHILE || op->kind == SCF_PARALLEL ||
         op->kind == SCF_FORALL || op->kind == AFFINE_FOR || op->kind == AFFINE_PARALLEL;
}

bool is_declared_speculatable(Op *op) {
  switch (op->kind) {
  case ARITH_DIVUI:
  case ARITH_CEILDIVUI: return has_safe_divisor(op, false);
  case ARITH_DIVSI:
  case ARITH_CEILDIVSI: return has_safe_divisor(op, true);
  case MEMREF_DIM:
  case TENSOR_DIM: return queried_dimension(op) >= 0;
  case GPU_SUBGROUP_BROADCAST:
    return enum_value(prop(op, BROADCAST_TYPE)) == BROADCAST_SPECIFIC_LANE;
  /* With a larger step, the induction variable may overflow. */
  case SCF_FOR: return constant_index(operand(op, SCF_STEP)) == 1;
  case AFFINE_FOR: return prop(op, AFFINE_FOR_STEP)->value == 1;
  case VECTOR_TRANSFER_READ:
  case VECTOR_TRANSFER_WRITE: return is_effect_free(op);
  case ARITH_REMUI:
  case ARITH_REMSI:
  case ARITH_FLOORDIVSI:
  case SCF_IF:
  case AFFINE_IF:
  case AFFINE_PARALLEL: return true;
  default: return has_trait(op, SPECULATABLE) && has_trait(op, NO_EFFECTS);
  }
}
