#include "dialect/shared/speculation.h"

#include "dialect/affine/affine_ops.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "dialect/shared/shaped.h"
#include "dialect/tensor/tensor.h"

static bool has_safe_divisor(const Op *op, bool is_signed) {
  BigInt divisor;
  return match_int(constant_of(operand(op, 1)), &divisor) && !big_is_zero(divisor) &&
         !(is_signed && big_is_all_ones(divisor));
}

bool is_speculatable(Op *op) {
  switch (op->kind) {
  case ARITH_DIVUI:
  case ARITH_CEILDIVUI: return has_safe_divisor(op, false);
  case ARITH_REMUI:
    return has_quirk(op_context(op), QUIRK_HOIST_DIVISION) || has_safe_divisor(op, false);
  case ARITH_DIVSI:
  case ARITH_CEILDIVSI: return has_safe_divisor(op, true);
  case ARITH_REMSI:
  case ARITH_FLOORDIVSI:
    return has_quirk(op_context(op), QUIRK_HOIST_DIVISION) || has_safe_divisor(op, true);
  case MEMREF_DIM:
  case TENSOR_DIM: return queried_dimension(op) >= 0;
  case GPU_SUBGROUP_BROADCAST: return enum_value(prop(op, BROADCAST_TYPE)) == BROADCAST_SPECIFIC_LANE;
  /* With a larger step, the induction variable may overflow. */
  case SCF_FOR: return constant_index(operand(op, SCF_STEP)) == 1;
  case AFFINE_FOR: return prop(op, AFFINE_FOR_STEP)->value == 1;
  case SCF_IF:
  case AFFINE_IF:
  case AFFINE_PARALLEL: return true;
  default: return has_trait(op, SPECULATABLE) && has_trait(op, NO_EFFECTS);
  }
}
