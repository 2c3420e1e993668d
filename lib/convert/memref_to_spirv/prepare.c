/* The ops that go before views are looked at: copies, hints, scopes and dynamic allocations. */
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/scf_to_gpu/plan.h"
#include "dialect/arith/arith.h"
#include "dialect/scf/scf.h"
#include "ir/layout.h"

static Value *size_of(Rewriter *rw, Value *memref, size_t dim) {
  if (dim_of(memref->type, dim) != DYNAMIC) return arith_index(rw, dim_of(memref->type, dim));
  return build(rw, MEMREF_DIM, memref, arith_index(rw, (int64_t)dim));
}

static bool expand_copy(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_for_device(rw, in[0]->type) || !is_for_device(rw, in[1]->type)) return false;
  size_t rank = in[0]->type->shape.len;
  /* The operands of the store; without the first, those of the load. */
  Value **operands = new_values(rw, rank + 2);
  for (size_t dim = 0; dim < rank; dim++) {
    Value *zero = arith_index(rw, 0);
    Value *size = size_of(rw, in[dim_of(in[0]->type, dim) == DYNAMIC], dim);
    Block *body = op_body(scf_for(rw, zero, size, arith_index(rw, 1), (Values){0}), 0);
    rw->cursor = end_of(body);
    rw->cursor = before_op(scf_yield(rw, (Values){0}));
    operands[dim + 2] = argument(body, 0);
  }
  operands[1] = in[0];
  operands[0] = build_value(rw, MEMREF_LOAD, NULL, (Values){operands + 1, rank + 1});
  operands[1] = in[1];
  build_op(rw, MEMREF_STORE, .operands = {operands, rank + 2});
  return erase(rw, op);
}

static bool drop_hint(Rewriter *rw, Op *op, Value *const *in) {
  return is_for_device(rw, in[0]->type) && replace_all(rw, op, (Values){in, op->nresults});
}

/* The memory is a variable, which outlives it. */
static bool drop_dealloc(Rewriter *rw, Op *op, Value *const *in) {
  if (!flattening_of(rw)->owns_kernels || op_is(defining_op(in[0]), MEMREF_ALLOC))
    return decline(rw, "it converts as it is");
  return erase(rw, op);
}

static bool fold_rank(Rewriter *rw, Op *op, Value *const *in) {
  return is_for_device(rw, in[0]->type) && replace(rw, op, arith_index(rw, rank_of(in[0]->type)));
}

/* The memory is a variable, which outlives the scope. */
static bool inline_scope(Rewriter *rw, Op *op, Value *const *in) {
  if (!flattening_of(rw)->owns_kernels) return decline(rw, "it may be the host's");
  Op *exit = op_body(op, 0)->last;
  inline_block(rw, op_body(op, 0), before_op(op), (Values){0});
  return replace_all(rw, op, operands_of(exit)) && erase(rw, exit);
}

Value *build_row_major_view(Rewriter *rw, const Type *type, Value *memory, Values sizes) {
  Context *ctx = rw->ctx;
  MixedList shape = join_mixed(ctx, type->shape, sizes);
  Ints strides = row_major_strides(ctx, type->shape);
  size_t count = (size_t)count_dynamic(strides);
  Value **dynamic = new_values(rw, count + 1);
  for (size_t i = count; i--;) {
    Value *inner = i + 1 < count ? dynamic[i + 1] : arith_index(rw, strides.data[i + 1]);
    dynamic[i] = build(rw, ARITH_MULI, inner, index_value(rw, shape.data[i + 1]));
  }
  const Attr *lists[] = {[SLICE_OFFSETS] = attr_int_array(ctx->i64, INTS(0)),
                         [SLICE_SIZES] = attr_int_array(ctx->i64, type->shape),
                         [SLICE_STRIDES] = attr_int_array(ctx->i64, strides)};
  Values numbers = concat_values(ctx, sizes, (Values){dynamic, count});
  return result(build_op(rw, MEMREF_REINTERPRET_CAST,
                         .operands = concat_values(ctx, VALUES(memory), numbers),
                         .segments = INTS(1, 0, (int64_t)sizes.len, (int64_t)count),
                         .types = TYPES(type), .props = {lists, COUNT_OF(lists)}),
                0);
}

/* A variable has a fixed size, so this one gets the largest that it may need, as for a full tile.
 */
static bool bound_allocation(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  if (!is_for_device(rw, type)) return false;
  if (memref_layout(type)) return decline(rw, "it has a layout");
  MixedList sizes = join_mixed(rw->ctx, type->shape, operands_of(op));
  int64_t length = 1;
  for (uint32_t i = 0; i < sizes.len && length != DYNAMIC; i++) {
    Mixed size = sizes.data[i];
    int64_t most = size.value ? static_upper_bound(size.value) : size.number;
    length = most < 0 ? DYNAMIC : dynamic_mul(length, MAX(most, 1));
  }
  if (length == DYNAMIC) return decline(rw, "no constant is known to bound its sizes");
  const Type *whole = type_memref(INTS(length), type->element, NULL, memref_space(type));
  Op *memory = build_op(rw, op->kind, .segments = INTS(0, 0), .types = TYPES(whole));
  return replace(rw, op, build_row_major_view(rw, type, result(memory, 0), operands_of(op)));
}

static const Pattern rows[] = {
    PATTERN("memref-inline-scope", MEMREF_ALLOCA_SCOPE, inline_scope),
    PATTERN("memref-bound-alloc", MEMREF_ALLOC, bound_allocation),
    PATTERN("memref-bound-alloca", MEMREF_ALLOCA, bound_allocation),
    PATTERN("memref-copy-to-loops", MEMREF_COPY, expand_copy),
    PATTERN("memref-drop-assume-alignment", MEMREF_ASSUME_ALIGNMENT, drop_hint),
    PATTERN("memref-drop-distinct-objects", MEMREF_DISTINCT_OBJECTS, drop_hint),
    PATTERN("memref-drop-prefetch", MEMREF_PREFETCH, drop_hint),
    PATTERN("memref-drop-dealloc", MEMREF_DEALLOC, drop_dealloc),
    PATTERN("memref-fold-rank", MEMREF_RANK, fold_rank),
    {0},
};
const PatternSet memref_preparation = {rows};
