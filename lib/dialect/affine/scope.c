#include "dialect/affine/scope.h"

#include "dialect/affine/affine_ops.h"
#include "dialect/func/func.h"
#include "dialect/gpu/gpu.h"
#include "dialect/shared/shaped.h"
#include "dialect/shared/speculation.h"
#include "dialect/tensor/tensor.h"
#include "ir/builtin.h"
#include "quirks/quirks.h"

enum { MOST_VALUES_SEARCHED = 256 };

static bool is_scope(const Op *op) {
  /* Any function counts by default, so that an op stays valid when its function is converted. */
  return op_is(op, FUNC_FUNC) || op_is(op, GPU_FUNC) || op_is(op, GPU_LAUNCH) ||
         op_is(op, BUILTIN_MODULE) ||
         (has_trait(op, FUNCTION) && !has_quirk(op_context(op), QUIRK_VERIFY_AFFINE_SCOPE));
}

Op *affine_scope_of(const Block *block) {
  Op *scope = block_owner(block);
  while (scope && !is_scope(scope)) scope = parent_op(scope);
  return scope;
}

/* Whether it is defined directly in `scope`, or outside it. */
static bool is_top_level(Op *scope, const Value *value) {
  Op *owner = block_owner(defining_block(value));
  return scope && owner && is_within(scope, owner);
}

static bool is_induction_variable(const Value *value) {
  Op *loop = value->is_argument ? block_owner(defining_block(value)) : NULL;
  return op_is(loop, AFFINE_PARALLEL) || (op_is(loop, AFFINE_FOR) && !value->index);
}

/* The value that gave `memref` its dynamic size; NULL if that is not known. */
static Value *size_given(const Value *memref, int64_t dim) {
  Op *op = defining_op(memref);
  if (op_is(op, MEMREF_ALLOC)) return dynamic_size_of(op, 0, dim);
  if (op_is(op, MEMREF_VIEW)) return dynamic_size_of(op, 2, dim);
  if (!op_is(op, MEMREF_SUBVIEW)) return NULL;
  MixedList sizes = slice_list(op, SLICE_SIZES);
  size_t earlier = count_dynamic((Ints){memref->type->shape.data, (size_t)dim});
  for (uint32_t i = 0; i < sizes.len; i++)
    if (sizes.data[i].value && !earlier--) return sizes.data[i].value;
  return NULL;
}

typedef struct Need {
  Value *value;
  bool may_be_dim;
} Need;

typedef struct Search {
  Op *scope;
  Need needs[MOST_VALUES_SEARCHED];
  size_t count;
  bool has_given_up;
} Search;

static bool require(Search *search, Value *value, bool may_be_dim) {
  if (!value || !is_index(value->type)) return false;
  if (constant_of(value) || is_top_level(search->scope, value)) return true;
  search->has_given_up |= search->count == MOST_VALUES_SEARCHED;
  if (!search->has_given_up) search->needs[search->count++] = (Need){value, may_be_dim};
  return true;
}

static bool require_fixed_size(Search *search, const Op *op) {
  Value *shaped = operand(op, 0);
  if (is_top_level(search->scope, shaped)) return true;
  int64_t dim = queried_dimension(op);
  for (; dim >= 0 && dim_of(shaped->type, (size_t)dim) == DYNAMIC;) {
    Op *cast = defined_by(shaped, MEMREF_CAST);
    if (!cast) return require(search, size_given(shaped, dim), false);
    shaped = operand(cast, 0);
    if (!is_ranked(shaped->type)) return false;
  }
  return dim >= 0;
}

static bool meet(Search *search, Need need) {
  Op *op = defining_op(need.value);
  if (!op) return need.may_be_dim && is_induction_variable(need.value);
  if (op->kind == MEMREF_DIM || op->kind == TENSOR_DIM) return require_fixed_size(search, op);
  if (op->nregions || !is_declared_speculatable(op)) return false;
  bool is_affine = op->kind == AFFINE_APPLY || op->kind == AFFINE_LINEARIZE_INDEX ||
                   op->kind == AFFINE_DELINEARIZE_INDEX;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (!require(search, operand(op, i), need.may_be_dim && is_affine)) return false;
  return true;
}

static Validity validity_of(Op *scope, Value *value, bool may_be_dim) {
  Search search;
  search.scope = scope;
  search.count = 0;
  search.has_given_up = false;
  if (!require(&search, value, may_be_dim)) return INVALID;
  for (size_t i = 0; i < search.count; i++)
    if (!meet(&search, search.needs[i])) return INVALID;
  return search.has_given_up ? UNDECIDED : VALID;
}

Validity validity_as_symbol(Op *scope, Value *value) { return validity_of(scope, value, false); }
Validity validity_as_dim(Op *scope, Value *value) { return validity_of(scope, value, true); }
