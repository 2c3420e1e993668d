/* --fold-memref-alias-ops: an access to a subview or a reshape goes to the memref behind it. */
#include "dialect/affine/compose.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/hooks.h"
#include "dialect/vector/vector.h"
#include "transform/memref/view_chains.h"

/* In each of these ops the indices are the operand group after the memref. */
typedef struct Access {
  Op *op, *view;
  unsigned group; /* of the memref */
  Values indices;
  size_t lane_rank; /* how many of the last dimensions its vector runs along */
} Access;

static bool is_transfer(const Op *op) {
  return op->kind == VECTOR_TRANSFER_READ || op->kind == VECTOR_TRANSFER_WRITE;
}

static bool is_in_bounds(const Op *transfer) {
  Attrs flags = prop(transfer, TRANSFER_IN_BOUNDS)->attrs;
  for (size_t i = 0; i < flags.len; i++)
    if (!flags.data[i]->value) return false;
  return true;
}

static Access access_of(Op *op) {
  unsigned group = !op->nresults && op->kind != VECTOR_MASKEDSTORE;
  if (op->kind == VECTOR_TRANSFER_WRITE) group = 1;
  Access access = {op, defining_op(operand(op, group)), group, group_operands(op, group + 1)};
  const Type *type =
      op->nresults ? result_type(op, 0) : operand_type(op, group ? 0 : op->noperands - 1);
  if (op_dialect(op) == DIALECT_VECTOR && type != operand_type(op, group)->element)
    access.lane_rank = type->shape.len;
  return access;
}

static bool ignores_lanes(const Rewriter *rw) {
  return has_quirk(rw->ctx, QUIRK_ALIAS_VECTOR_ACCESS);
}

/* MLIR builds the access anew, and keeps only `nontemporal`, and that not always. */
static void drop_hints(const Access *access, Op *copy) {
  bool is_plain_vector = copy->kind == VECTOR_LOAD || copy->kind == VECTOR_STORE;
  op_set_attrs(copy, NULL);
  op_set_attr(copy, str("alignment"), NULL);
  const Attr *hint = op_attr(copy, "nontemporal");
  if (hint && (!hint->value || (is_plain_vector && access->view->kind == MEMREF_SUBVIEW)))
    op_set_attr(copy, str("nontemporal"), NULL);
}

/* `map` is the new permutation map of a transfer. */
static bool redirect(Rewriter *rw, const Access *access, Values indices, const Attr *map) {
  OpState state = op_state(access->op);
  Op *copy = op_create(rw->ctx, &state);
  use_set(operand_use(copy, access->group), operand(access->view, 0));
  op_splice_operands(copy, access->group + 1, operand_range(copy, access->group + 1), indices);
  if (map) op_set_prop(copy, TRANSFER_MAP, map);
  if (has_quirk(rw->ctx, QUIRK_ALIAS_DROPS_HINTS)) drop_hints(access, copy);
  rw->cursor = before_op(access->op);
  return replace_with_op(rw, access->op, insert_op(rw, copy));
}

/* ---- Subviews ---- */

static const bool *dropped_by(const Op *subview) {
  return dropped_dimensions(operand_type(subview, 0), result_type(subview, 0),
                            prop(subview, SLICE_SIZES)->ints);
}

static Values source_indices(Rewriter *rw, const Op *subview, MixedList indices) {
  Context *ctx = rw->ctx;
  const bool *dropped = dropped_by(subview);
  MixedList offsets = slice_list(subview, SLICE_OFFSETS),
            strides = slice_list(subview, SLICE_STRIDES);
  const Attr *expr =
      affine_add(affine_symbol(ctx, 0), affine_mul(affine_symbol(ctx, 1), affine_symbol(ctx, 2)));
  Value **resolved = new_values(rw, offsets.len + 1);
  for (uint32_t i = 0, next = 0; i < offsets.len; i++) {
    Mixed index = dropped[i] ? mixed_number(0) : indices.data[next++];
    resolved[i] = index_value(rw, build_composed(rw, expr, (MixedList){0},
                                                 MIXED(offsets.data[i], index, strides.data[i])));
  }
  return (Values){resolved, offsets.len};
}

static const Attr *map_over_source(const Attr *map, const bool *dropped, int64_t rank) {
  AttrVec kept = {0};
  for (int64_t i = 0; i < rank; i++)
    if (!dropped[i]) vec_push(&map->ctx->scratch, &kept, affine_dim(map->ctx, i));
  return affine_compose(map, affine_map(map->ctx, rank, 0, AS(Attrs, kept)));
}

static bool keeps_lanes_in_subview(const Access *access) {
  const bool *dropped = dropped_by(access->view);
  MixedList strides = slice_list(access->view, SLICE_STRIDES);
  if (access->lane_rank > strides.len) return false;
  for (size_t i = strides.len - access->lane_rank; i < strides.len; i++)
    if (dropped[i] || mixed_constant(strides.data[i]) != 1) return false;
  return op_dialect(access->op) == DIALECT_MEMREF ||
         memref_has_unit_last_stride(operand_type(access->view, 0));
}

static bool through_subview(Rewriter *rw, const Access *access) {
  Op *op = access->op, *view = access->view;
  const bool *dropped = dropped_by(view);
  if (!dropped) return decline(rw, "it is unclear which dimensions the subview drops");
  const Attr *map = NULL;
  if (is_transfer(op)) {
    if (!is_in_bounds(op) || !all_constants_are(slice_list(view, SLICE_STRIDES), 1))
      return decline(rw, "the transfer may be out of bounds, or the subview has strides");
    map = map_over_source(prop(op, TRANSFER_MAP), dropped, rank_of(operand_type(view, 0)));
  } else if (!ignores_lanes(rw) && !keeps_lanes_in_subview(access)) {
    return decline(rw, "its lanes are not adjacent in the source");
  }
  MixedList indices = {0};
  for (size_t i = 0; i < access->indices.len; i++)
    vec_push(&rw->ctx->scratch, &indices, mixed_value(access->indices.data[i]));
  return redirect(rw, access, source_indices(rw, view, indices), map);
}

static Op *build_subview(Rewriter *rw, const Type *type, Value *source, const MixedList *lists) {
  Context *ctx = rw->ctx;
  Values operands = {&source, 1};
  int64_t segments[1 + SLICE_LIST_COUNT] = {1};
  const Attr *props[SLICE_LIST_COUNT];
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) {
    Values values = mixed_values(ctx, lists[list]);
    operands = concat_values(ctx, operands, values);
    segments[1 + list] = (int64_t)values.len;
    props[list] = attr_int_array(ctx->i64, mixed_numbers(ctx, lists[list]));
  }
  return build_op(rw, MEMREF_SUBVIEW, .operands = operands,
                  .segments = {segments, COUNT_OF(segments)}, .types = TYPES(type),
                  .props = {props, SLICE_LIST_COUNT});
}

/* Constant offsets become numbers, if the subview is valid with them. */
static MixedList offsets_for(const Op *outer, const Op *inner, Values values, Ints sizes) {
  Context *ctx = op_context(outer);
  MixedList given = {0}, folded = {0};
  for (size_t i = 0; i < values.len; i++) {
    vec_push(&ctx->scratch, &given, mixed_value(values.data[i]));
    vec_push(&ctx->scratch, &folded, mixed_value(values.data[i]));
  }
  absorb_constants(folded, 0);
  const Type *source = operand_type(inner, 0);
  Ints offsets = mixed_numbers(ctx, folded), steps = prop(inner, SLICE_STRIDES)->ints;
  Strides wanted, found;
  strides_of(result_type(outer, 0), &wanted);
  strides_of(full_slice_type(source, offsets, sizes, steps), &found);
  bool fits = wanted.offset == found.offset &&
              !slice_bounds_fault(ctx, source->shape, offsets, sizes, steps).len;
  return fits || wanted.offset != DYNAMIC ? folded : given;
}

static bool has_static_unit_strides(const Op *subview) {
  Ints strides = prop(subview, SLICE_STRIDES)->ints;
  return count_of_value(strides, 1) == strides.len;
}

static bool merge_subviews(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], MEMREF_SUBVIEW);
  const bool *dropped = inner ? dropped_by(inner) : NULL;
  if (!dropped || !has_static_unit_strides(op) || !has_static_unit_strides(inner))
    return decline(rw, "the source is not a subview, or one of the two has strides");
  MixedList lists[] = {{0}, slice_list(inner, SLICE_SIZES), slice_list(inner, SLICE_STRIDES)};
  MixedList sizes = slice_list(op, SLICE_SIZES);
  for (uint32_t i = 0, next = 0; i < lists[SLICE_SIZES].len; i++)
    if (!dropped[i]) lists[SLICE_SIZES].data[i] = sizes.data[next++];
  lists[SLICE_OFFSETS] =
      offsets_for(op, inner, source_indices(rw, inner, slice_list(op, SLICE_OFFSETS)),
                  mixed_numbers(rw->ctx, lists[SLICE_SIZES]));
  return replace_with_op(rw, op, build_subview(rw, result_type(op, 0), operand(inner, 0), lists));
}

/* ---- Reshapes ---- */

/* Whether the last `count` dimensions are the same on both sides. */
static bool keeps_last_dimensions(const Op *reshape, size_t count) {
  Attrs groups = prop(reshape, RESHAPE_REASSOCIATION)->attrs;
  if (count > groups.len) return false;
  for (size_t i = groups.len - count; i < groups.len; i++)
    if (groups.data[i]->attrs.len != 1) return false;
  return true;
}

static bool keeps_lanes_in_expansion(const Access *access) {
  const Type *source = operand_type(access->view, 0);
  if (is_transfer(access->op) && !is_in_bounds(access->op)) return false;
  return !access->lane_rank ||
         (access->lane_rank <= source->shape.len && memref_has_unit_last_stride(source) &&
          keeps_last_dimensions(access->view, access->lane_rank - 1));
}

static bool through_expansion(Rewriter *rw, const Access *access) {
  Op *op = access->op, *view = access->view;
  Attrs groups = prop(view, RESHAPE_REASSOCIATION)->attrs;
  const Attr *map = NULL;
  if (is_transfer(op)) {
    int64_t rank = affine_result_count(prop(op, TRANSFER_MAP));
    if (op->kind == VECTOR_TRANSFER_WRITE || !affine_is_minor_identity(prop(op, TRANSFER_MAP)) ||
        rank > (int64_t)groups.len)
      return decline(rw, "it is not a read along the source's last dimensions");
    map = affine_minor_identity(rw->ctx, (int64_t)groups.len, rank);
  }
  if (!ignores_lanes(rw) && !keeps_lanes_in_expansion(access))
    return decline(rw, "its lanes lie otherwise in the source");
  MixedList shape = mixed_list_of(view, 1, RESHAPE_OUTPUT_SHAPE);
  Value **indices = new_values(rw, groups.len + 1);
  for (size_t i = 0; i < groups.len; i++) {
    Ints group = ints_of_array(groups.data[i]);
    Values parts = {access->indices.data + group.data[0], group.len};
    MixedList basis = {shape.data + group.data[0], (uint32_t)group.len};
    indices[i] = group.len == 1
                     ? parts.data[0]
                     : build_linearize(rw, parts, basis, op_dialect(op) == DIALECT_MEMREF);
  }
  return redirect(rw, access, (Values){indices, groups.len}, map);
}

static MixedList sizes_of(Rewriter *rw, Value *memref) {
  Op *query = build_op(rw, MEMREF_EXTRACT_STRIDED_METADATA, .operands = VALUES(memref));
  uint32_t first = result_range(query, 1 + SLICE_SIZES).first;
  MixedList sizes = {0};
  for (size_t i = 0; i < memref->type->shape.len; i++) {
    int64_t size = dim_of(memref->type, i);
    vec_push(&rw->ctx->scratch, &sizes,
             size == DYNAMIC ? mixed_value(result(query, first + i)) : mixed_number(size));
  }
  return sizes;
}

static bool through_collapse(Rewriter *rw, const Access *access) {
  Value *source = operand(access->view, 0);
  if (is_transfer(access->op) || count_of_value(source->type->shape, 0))
    return decline(rw, "it is a transfer, or the memref is empty");
  if (!ignores_lanes(rw) && !keeps_last_dimensions(access->view, access->lane_rank))
    return decline(rw, "its lanes may lie in several rows of the source");
  Attrs groups = prop(access->view, RESHAPE_REASSOCIATION)->attrs;
  MixedList sizes = sizes_of(rw, source);
  ValueVec indices = {0};
  for (size_t i = 0; i < groups.len; i++) {
    Values index = {access->indices.data + i, 1};
    MixedList basis = {sizes.data + indices.len, (uint32_t)groups.data[i]->attrs.len};
    push_values(rw->ctx, &indices,
                basis.len == 1 ? index : build_delinearize(rw, index.data[0], basis, true));
  }
  while (indices.len < sizes.len) vec_push(&rw->ctx->scratch, &indices, arith_index(rw, 0));
  return redirect(rw, access, AS(Values, indices), NULL);
}

static bool fold_access(Rewriter *rw, Op *op, Value *const *in) {
  Access access = access_of(op);
  if (ends_long_view_chain(operand(op, access.group)))
    return decline(rw, "too many views lie between it and its buffer");
  /* A vector.mask holds one op, so the indices are computed before it. */
  if (op_is(parent_op(op), VECTOR_MASK)) rw->cursor = before_op(parent_op(op));
  if (op_is(access.view, MEMREF_SUBVIEW)) return through_subview(rw, &access);
  if (op_dialect(op) == DIALECT_GPU) return decline(rw, "the memref is not a subview");
  if (op_is(access.view, MEMREF_EXPAND_SHAPE)) return through_expansion(rw, &access);
  if (op_is(access.view, MEMREF_COLLAPSE_SHAPE)) return through_collapse(rw, &access);
  return decline(rw, "the memref is not a subview or a reshape");
}

static const Pattern rows[] = {
    PATTERN("memref-load-of-view", MEMREF_LOAD, fold_access),
    PATTERN("memref-store-to-view", MEMREF_STORE, fold_access),
    PATTERN("vector-load-of-view", VECTOR_LOAD, fold_access),
    PATTERN("vector-store-to-view", VECTOR_STORE, fold_access),
    PATTERN("vector-maskedload-of-view", VECTOR_MASKEDLOAD, fold_access),
    PATTERN("vector-maskedstore-to-view", VECTOR_MASKEDSTORE, fold_access),
    PATTERN("vector-transfer-read-of-view", VECTOR_TRANSFER_READ, fold_access),
    PATTERN("vector-transfer-write-to-view", VECTOR_TRANSFER_WRITE, fold_access),
    PATTERN("gpu-mma-load-of-view", GPU_SUBGROUP_MMA_LOAD_MATRIX, fold_access),
    PATTERN("gpu-mma-store-to-view", GPU_SUBGROUP_MMA_STORE_MATRIX, fold_access),
    PATTERN("memref-subview-of-subview", MEMREF_SUBVIEW, merge_subviews),
    {0},
};
static const PatternSet patterns = {rows};

const Pass fold_memref_aliases_pass = {
    "fold-memref-alias-ops", "Make accesses to subviews and reshapes go to the memref behind them",
    rewrite_views, PATTERN_SETS(&patterns), .has_steps = true};
