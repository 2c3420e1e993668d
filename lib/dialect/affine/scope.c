/* Which values may be dims and symbols: a symbol is fixed throughout an affine scope. */
#include "dialect/affine/affine_ops.h"
#include "dialect/func/func.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/shared/shaped.h"
#include "dialect/tensor/tensor.h"
#include "ir/builtin.h"
#include "ir/effects.h"
#include "quirks/quirks.h"

static bool is_scope(const Op *op) {
  /* Any function counts by default, so that an op stays valid when its function is converted. */
  return op_is(op, FUNC_FUNC) || op_is(op, GPU_FUNC) || op_is(op, GPU_LAUNCH) ||
         op_is(op, BUILTIN_MODULE) ||
         (has_trait(op, FUNCTION) && !has_quirk(op_context(op), QUIRK_VERIFY_AFFINE_SCOPE));
}

/* Whether it is defined directly in `scope`, or outside it. */
static bool is_top_level(Op *scope, const Value *value) {
  Op *owner = block_owner(defining_block(value));
  return scope && owner && is_within(scope, owner);
}

static bool is_fixed_size(Op *scope, const Op *op) {
  if (!op_is(op, MEMREF_DIM) && !op_is(op, TENSOR_DIM)) return false;
  int64_t dim = queried_dimension(op);
  return is_top_level(scope, operand(op, 0)) ||
         (dim >= 0 && dim_of(operand_type(op, 0), (size_t)dim) != DYNAMIC);
}

/* Without loops, the dims are just the symbols. */
bool is_valid_affine_input(Op *user, Value *value) {
  Arena *scratch = &op_context(user)->scratch;
  Op *scope = parent_op(user);
  while (scope && !is_scope(scope)) scope = parent_op(scope);
  Map seen = {scratch};
  ValueVec pending = {0};
  vec_push(scratch, &pending, value);
  while (pending.len) {
    value = vec_pop(&pending);
    if (map_get(&seen, value)) continue;
    map_put(&seen, value, value);
    Op *op = defining_op(value);
    if (!is_index(value->type)) return false;
    if (is_top_level(scope, value) || is_fixed_size(scope, op)) continue;
    if (!has_trait(op, SPECULATABLE) || !is_effect_free(op)) return false;
    for (uint32_t i = 0; i < op->noperands; i++) vec_push(scratch, &pending, operand(op, i));
  }
  return true;
}
