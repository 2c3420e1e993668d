#include "dialect/memref/hooks.h"
#include "ir/effects.h"
#include "rewrite/rewriter.h"

static bool replace_through_cast(Rewriter *rw, Op *op, Value *value) {
  return replace(rw, op, build_typed(rw, MEMREF_CAST, result_type(op, 0), value));
}

bool memref_replace_through_cast(Rewriter *rw, Op *op, Value *value) {
  return value->type == result_type(op, 0) ? replace(rw, op, value)
                                           : replace_through_cast(rw, op, value);
}

static bool make_sizes_static(Rewriter *rw, Op *op, Value *const *in) {
  unsigned group = op->kind == MEMREF_VIEW ? 2 : 0;
  Values sizes;
  const Type *type = absorb_constant_sizes(op, group, &sizes);
  if (!type) return decline(rw, "no size is a constant");
  OpState state = op_state(op);
  state.types = TYPES(type);
  state.attrs = NULL;
  Op *known = op_create(rw->ctx, &state);
  op_splice_operands(known, group, operand_range(known, group), sizes);
  return replace_through_cast(rw, op, result(insert_op(rw, known), 0));
}

static bool erase_unread_allocation(Rewriter *rw, Op *op, Value *const *in) {
  Value *buffer = result(op, 0);
  FOR_EACH_USE (use, buffer) {
    bool is_store_into = use_user(use)->kind == MEMREF_STORE && use_index(use) == 1;
    if (!is_store_into && use_user(use)->kind != MEMREF_DEALLOC)
      return decline(rw, "{} uses the buffer", use_user(use));
  }
  while (first_use(buffer)) erase(rw, use_user(first_use(buffer)));
  return erase(rw, op);
}

/* Whether an op in the scope may allocate what the scope's end frees. */
static bool allocates_on_stack(Op *scope) {
  for (Op *op = next_in_preorder(scope, scope); op;) {
    if (op->kind == MEMREF_ALLOCA ||
        (!has_trait(op, RECURSIVE_EFFECTS) && op_effects(op) == ANY_EFFECT))
      return true;
    op = has_trait(op, ALLOCATION_SCOPE) ? next_skipping_regions(op, scope)
                                         : next_in_preorder(op, scope);
  }
  return false;
}

static bool inline_alloca_scope(Rewriter *rw, Op *op, Value *const *in) {
  bool ends_outer_scope = has_trait(parent_op(op), ALLOCATION_SCOPE) &&
                          has_one_block(op_block(op)->region) &&
                          next_op(op) == op_block(op)->last && has_trait(next_op(op), TERMINATOR);
  if (!ends_outer_scope && allocates_on_stack(op))
    return decline(rw, "allocations would live longer");
  Block *body = op_body(op, 0);
  Op *terminator = body->last;
  inline_block(rw, body, before_op(op), (Values){0});
  replace_all(rw, op, operands_of(terminator));
  return erase(rw, terminator);
}

static bool is_empty(const Type *type) { return is_memref(type) && count_of_value(type->shape, 0); }

static bool erase_idle_copy(Rewriter *rw, Op *op, Value *const *in) {
  if (in[0] != in[1] && !is_empty(in[0]->type) && !is_empty(in[1]->type))
    return decline(rw, "it copies something");
  return erase(rw, op);
}

static bool view_before_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *cast = defined_by(in[0], MEMREF_CAST);
  if (!cast || !is_memref(operand_type(cast, 0)) || has_layout(operand_type(cast, 0)))
    return decline(rw, "the source is not a cast of a plain buffer");
  OpState state = op_state(op);
  state.attrs = NULL;
  Op *view = op_create(rw->ctx, &state);
  use_set(operand_use(view, 0), operand(cast, 0));
  return replace_with_op(rw, op, insert_op(rw, view));
}

/* The type of a slice of `source` that leaves out the same dimensions as `subview`. */
static const Type *slice_type_like(const Op *subview, const Type *source, const Ints *lists) {
  const Type *full =
      full_slice_type(source, lists[SLICE_OFFSETS], lists[SLICE_SIZES], lists[SLICE_STRIDES]);
  const bool *dropped = dropped_dimensions(operand_type(subview, 0), result_type(subview, 0),
                                           prop(subview, SLICE_SIZES)->ints);
  if (!dropped) return NULL;
  const Attr *layout = memref_layout(full);
  IntVec shape = {0}, steps = {0};
  for (size_t i = 0; i < full->shape.len; i++) {
    if (dropped[i]) continue;
    vec_push(&source->ctx->scratch, &shape, dim_of(full, i));
    vec_push(&source->ctx->scratch, &steps, layout->ints.data[i]);
  }
  return strided_like(source, AS(Ints, shape), (Strides){AS(Ints, steps), layout->value});
}

Value *build_slice(Rewriter *rw, OpKind kind, const Type *type, Value *source,
                   const MixedList *lists) {
  Context *ctx = rw->ctx;
  const Attr *numbers[SLICE_LIST_COUNT];
  int64_t segments[1 + SLICE_LIST_COUNT] = {1};
  ValueVec operands = {0};
  vec_push(&ctx->scratch, &operands, source);
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) {
    Values values = mixed_values(ctx, lists[list]);
    numbers[list] = attr_int_array(ctx->i64, mixed_numbers(ctx, lists[list]));
    segments[list + 1] = (int64_t)values.len;
    push_values(ctx, &operands, values);
  }
  Op *slice = build_op(rw, kind, .operands = AS(Values, operands),
                       .segments = {segments, COUNT_OF(segments)}, .types = TYPES(type),
                       .props = {numbers, SLICE_LIST_COUNT});
  return result(slice, 0);
}

static bool rebuild_subview(Rewriter *rw, Op *op, Value *source, const MixedList *lists) {
  Ints numbers[SLICE_LIST_COUNT];
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++)
    numbers[list] = mixed_numbers(rw->ctx, lists[list]);
  Str fault = slice_bounds_fault(rw->ctx, source->type->shape, numbers[SLICE_OFFSETS],
                                 numbers[SLICE_SIZES], numbers[SLICE_STRIDES]);
  if (fault.len) return decline(rw, "{}", fault);
  const Type *type = slice_type_like(op, source->type, numbers);
  if (!type) return decline(rw, "it is unclear which dimensions are dropped");
  return replace_through_cast(rw, op, build_slice(rw, MEMREF_SUBVIEW, type, source, lists));
}

/* A stride of 0 stays a value. */
static bool absorb_strides(MixedList strides) {
  bool changed = false;
  for (uint32_t i = 0; i < strides.len; i++)
    changed |= mixed_constant(strides.data[i]) &&
               absorb_constants((MixedList){&strides.data[i], 1}, INT64_MIN);
  return changed;
}

static bool make_subview_static(Rewriter *rw, Op *op, Value *const *in) {
  MixedList lists[SLICE_LIST_COUNT];
  bool changed = false;
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) {
    lists[list] = slice_list(op, list);
    changed |=
        list == SLICE_STRIDES ? absorb_strides(lists[list]) : absorb_constants(lists[list], 0);
  }
  return changed ? rebuild_subview(rw, op, in[0], lists) : decline(rw, "no operand is a constant");
}

static bool slice_before_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *cast = defined_by(in[0], MEMREF_CAST);
  if (!cast || !memref_cast_only_forgets(cast))
    return decline(rw, "the source is not a cast that forgets sizes");
  for (uint32_t i = 1; i < op->noperands; i++)
    if (constant_of(in[i])) return decline(rw, "constant operands go first");
  MixedList lists[SLICE_LIST_COUNT];
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) lists[list] = slice_list(op, list);
  return rebuild_subview(rw, op, operand(cast, 0), lists);
}

static bool drop_whole_subview(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = in[0]->type;
  if (!has_static_shape(source) || !ints_equal(source->shape, result_type(op, 0)->shape) ||
      !all_constants_are(slice_list(op, SLICE_OFFSETS), 0) ||
      !all_constants_are(slice_list(op, SLICE_STRIDES), 1))
    return decline(rw, "it may leave something out");
  return memref_replace_through_cast(rw, op, in[0]);
}

static const Pattern rows[] = {
    PATTERN("memref-alloc-static-sizes", MEMREF_ALLOC, make_sizes_static),
    PATTERN("memref-alloc-unread", MEMREF_ALLOC, erase_unread_allocation),
    PATTERN("memref-alloca-static-sizes", MEMREF_ALLOCA, make_sizes_static),
    PATTERN("memref-alloca-unread", MEMREF_ALLOCA, erase_unread_allocation),
    PATTERN("memref-realloc-unread", MEMREF_REALLOC, erase_unread_allocation),
    PATTERN("memref-alloca-scope-inline", MEMREF_ALLOCA_SCOPE, inline_alloca_scope),
    PATTERN("memref-copy-idle", MEMREF_COPY, erase_idle_copy),
    PATTERN("memref-view-static-sizes", MEMREF_VIEW, make_sizes_static),
    PATTERN("memref-view-of-cast", MEMREF_VIEW, view_before_cast),
    PATTERN("memref-subview-static", MEMREF_SUBVIEW, make_subview_static),
    PATTERN("memref-subview-of-cast", MEMREF_SUBVIEW, slice_before_cast),
    PATTERN("memref-subview-whole", MEMREF_SUBVIEW, drop_whole_subview),
    PATTERN("memref-dim-of-reshape", MEMREF_DIM, memref_dim_of_reshape),
    PATTERN("memref-reinterpret-metadata", MEMREF_REINTERPRET_CAST, memref_reinterpret_metadata),
    PATTERN("memref-reinterpret-static", MEMREF_REINTERPRET_CAST,
            memref_make_reinterpretation_static),
    PATTERN("memref-expand-of-expand", MEMREF_EXPAND_SHAPE, memref_merge_reshapes),
    PATTERN("memref-expand-of-collapse", MEMREF_EXPAND_SHAPE, memref_expand_collapse),
    PATTERN("memref-expand-of-cast", MEMREF_EXPAND_SHAPE, memref_reshape_before_cast),
    PATTERN("memref-collapse-of-collapse", MEMREF_COLLAPSE_SHAPE, memref_merge_reshapes),
    PATTERN("memref-collapse-of-expand", MEMREF_COLLAPSE_SHAPE, memref_collapse_expansion),
    PATTERN("memref-collapse-of-cast", MEMREF_COLLAPSE_SHAPE, memref_reshape_before_cast),
    {0},
};

const PatternSet memref_canonicalizers = {rows};
