/* Canonicalizers of the ops that kernels build and cut vectors with. */
#include "dialect/arith/arith.h"
#include "dialect/vector/hooks.h"
#include "ir/dense.h"
#include "ir/layout.h"
#include "quirks/quirks.h"

/* The scalar that a broadcast put in every lane, or NULL. */
static Value *splat_source(const Value *value) {
  Op *op = defined_by(value, VECTOR_BROADCAST);
  return op && !is_vector(operand_type(op, 0)) ? operand(op, 0) : NULL;
}

static bool replace_by(Rewriter *rw, Op *op, OpKind kind, Value *source) {
  return replace(rw, op, build_typed(rw, kind, result_type(op, 0), source));
}

static bool replace_by_elements(Rewriter *rw, Op *op, Value *const *elements) {
  const Type *type = result_type(op, 0);
  Values lanes = {elements, (size_t)element_count(type)};
  return replace(rw, op, build_value(rw, VECTOR_FROM_ELEMENTS, type, lanes));
}

static bool merge_broadcasts(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], VECTOR_BROADCAST);
  if (!inner) return decline(rw, "the source is not a broadcast");
  return replace_by(rw, op, VECTOR_BROADCAST, operand(inner, 0));
}

/* For an op whose vector operands are all splats of one scalar. */
static bool keep_splat(Rewriter *rw, Op *op, Value *const *in) {
  Value *scalar = splat_source(in[0]);
  if (!scalar || (op->noperands > 1 && splat_source(in[1]) != scalar))
    return decline(rw, "the operands are not splats of one value");
  if (op->kind == VECTOR_INSERT_STRIDED_SLICE) return replace(rw, op, in[1]);
  return replace_by(rw, op, VECTOR_BROADCAST, scalar);
}

/* For an op that only picks from, or reorders, the lanes of a from_elements. */
static bool pick_elements(Rewriter *rw, Op *op, Value *const *in) {
  Op *built = defined_by(in[0], VECTOR_FROM_ELEMENTS);
  const Type *type = result_type(op, 0);
  if (!built || !is_vector(type) || (op->kind == VECTOR_EXTRACT && !has_known_position(op)))
    return decline(rw, "it takes no known part of a from_elements");
  Value **lanes = new_values(rw, element_count(type));
  for (int64_t i = 0; i < element_count(type); i++)
    lanes[i] = operand(built, (size_t)lane_source(op, 0, i).lane);
  return replace_by_elements(rw, op, lanes);
}

static bool extract_of_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  Value *source = broadcast_source(in[0]);
  const Type *type = result_type(op, 0);
  if (!source || !is_vector(type) || !is_broadcastable(source->type, type))
    return decline(rw, "the result is not a broadcast of what the source was made from");
  return replace_by(rw, op, VECTOR_BROADCAST, source);
}

static bool extract_of_shape_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *cast = defined_by(in[0], VECTOR_SHAPE_CAST);
  const Type *type = result_type(op, 0);
  if (!cast || !is_vector(type) || element_count(type) != element_count(in[0]->type) ||
      is_scalable(type) != is_scalable(in[0]->type))
    return decline(rw, "it does not take all of a shape_cast");
  return replace_by(rw, op, VECTOR_SHAPE_CAST, operand(cast, 0));
}

static bool insert_to_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_vector(in[0]->type) || element_count(in[0]->type) != element_count(in[1]->type) ||
      (is_scalable(in[1]->type) && !is_scalable(in[0]->type)))
    return decline(rw, "some lanes stay");
  return replace_by(rw, op, VECTOR_BROADCAST, in[0]);
}

static bool feeds_insert(const Op *op) {
  FOR_EACH_USE (use, result(op, 0))
    if (use_user(use)->kind == VECTOR_INSERT && use_index(use) == 1) return true;
  return false;
}

/* The inserts that lead to `last`, latest first; none if one is dynamic or has another user. */
static OpVec insert_chain(Rewriter *rw, Op *last) {
  OpVec chain = {0};
  for (Op *each = last; each; each = defined_by(operand(each, 1), VECTOR_INSERT)) {
    if (!has_known_position(each) || (each != last && !has_one_use(result(each, 0))))
      return (OpVec){0};
    vec_push(&rw->ctx->scratch, &chain, each);
  }
  return chain;
}

/* How many of the chain's inserts it takes to set every lane; 0 if they do not. */
static uint32_t covering_inserts(Rewriter *rw, OpVec chain, const Type *type) {
  bool *is_set = ARENA_NEW(&rw->ctx->scratch, bool, (size_t)element_count(type));
  int64_t unset = element_count(type);
  for (uint32_t i = 0; i < chain.len; i++) {
    int64_t first = lane_at(type->shape, static_position(chain.data[i]));
    for (int64_t lane = lane_count(operand_type(chain.data[i], 0)); lane--;) {
      unset -= !is_set[first + lane];
      is_set[first + lane] = true;
    }
    if (!unset) return i + 1;
  }
  return 0;
}

enum { MAX_LISTED_LANES = 1 << 16 };

static bool inserts_to_elements(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  if (is_scalable(type) || element_count(type) > MAX_LISTED_LANES || feeds_insert(op))
    return decline(rw, "it does not end a chain of inserts into a vector of listable size");
  OpVec chain = insert_chain(rw, op);
  uint32_t count = covering_inserts(rw, chain, type);
  if (!count) return decline(rw, "the inserts do not set every lane");
  Value **lanes = new_values(rw, element_count(type));
  while (count--) {
    Value *value = operand(chain.data[count], 0);
    Values parts = {&value, 1};
    if (is_vector(value->type))
      parts = results_of(build_op(rw, VECTOR_TO_ELEMENTS, .operands = VALUES(value)));
    Value **first = lanes + lane_at(type->shape, static_position(chain.data[count]));
    for (size_t i = 0; i < parts.len; i++) first[i] = parts.data[i];
  }
  return replace_by_elements(rw, op, lanes);
}

static bool elements_to_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  for (uint32_t i = 1; i < op->noperands; i++)
    if (in[i] != in[0]) return decline(rw, "the elements differ");
  return replace_by(rw, op, VECTOR_BROADCAST, in[0]);
}

/* Whether the operands are extracts of consecutive lanes of `source`, from `first` on. */
static bool lists_consecutive_lanes(const Op *op, const Value *source, int64_t first) {
  for (uint32_t i = 0; i < op->noperands; i++) {
    Op *extract = defined_by(operand(op, i), VECTOR_EXTRACT);
    if (!extract || operand(extract, 0) != source || !has_known_position(extract) ||
        lane_source(extract, 0, 0).lane != first + i)
      return false;
  }
  return true;
}

static bool elements_to_shape_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *extract = defined_by(in[0], VECTOR_EXTRACT);
  if (op->noperands == 1 || !extract || is_scalable(operand_type(extract, 0)) ||
      !lists_consecutive_lanes(op, operand(extract, 0), lane_source(extract, 0, 0).lane))
    return decline(rw, "the elements are not consecutive lanes of one vector");
  Value *source = operand(extract, 0);
  Ints position = static_position(extract);
  int64_t lanes = 1;
  while (position.len && !position.data[position.len - 1] && lanes < op->noperands)
    lanes = dynamic_mul(lanes, dim_of(source->type, --position.len));
  if (lanes != op->noperands)
    return decline(rw, "the elements are not a whole part of their vector");
  return replace_by(rw, op, VECTOR_SHAPE_CAST,
                    fold_built(rw, vector_extract(rw, source, position)));
}

static bool elements_of_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  Op *broadcast = defined_by(in[0], VECTOR_BROADCAST);
  if (!broadcast || !is_vector(operand_type(broadcast, 0)))
    return decline(rw, "the source is not a broadcast of a vector");
  Op *split = build_op(rw, VECTOR_TO_ELEMENTS, .operands = VALUES(operand(broadcast, 0)));
  Value **lanes = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    lanes[i] = result(split, (size_t)lane_source(broadcast, 0, i).lane);
  return replace_all(rw, op, (Values){lanes, op->nresults});
}

static bool shuffle_to_interleave(Rewriter *rw, Op *op, Value *const *in) {
  Ints mask = prop(op, SHUFFLE_MASK)->ints;
  int64_t lanes = element_count(in[0]->type);
  bool alternates = rank_of(result_type(op, 0)) == 1 && in[0]->type == in[1]->type &&
                    mask.len % 2 == 0 && (int64_t)mask.len / 2 == lanes;
  for (int64_t i = 0; alternates && i < (int64_t)mask.len; i++)
    alternates = mask.data[i] == i / 2 + i % 2 * lanes;
  if (!alternates) return decline(rw, "the mask does not alternate between the operands");
  return replace(rw, op, build(rw, VECTOR_INTERLEAVE, in[0], in[1]));
}

static bool shuffle_to_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  Ints mask = prop(op, SHUFFLE_MASK)->ints;
  if (rank_of(in[0]->type) || mask.len != 1) return decline(rw, "it picks no one 0-d operand");
  return replace_by(rw, op, VECTOR_BROADCAST, in[mask.data[0] != 0]);
}

static bool slice_of_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  Op *broadcast = defined_by(in[0], VECTOR_BROADCAST);
  if (!broadcast) return decline(rw, "the source is not a broadcast");
  Value *source = operand(broadcast, 0);
  const Type *type = result_type(op, 0);
  if (!is_broadcastable(source->type, type)) {
    size_t rank = source->type->shape.len, added = type->shape.len - rank;
    int64_t *offsets = resized_ints(rw->ctx, slice_offsets(op), type->shape.len) + added;
    int64_t *sizes = resized_ints(rw->ctx, type->shape, type->shape.len) + added;
    for (size_t i = 0; i < rank; i++) {
      if (dim_of(source->type, i) > 1) continue;
      offsets[i] = 0;
      sizes[i] = 1;
    }
    source = vector_extract_slice(rw, source, (Ints){offsets, rank}, (Ints){sizes, rank});
  }
  return replace_by(rw, op, VECTOR_BROADCAST, source);
}

static bool slice_to_extract(Rewriter *rw, Op *op, Value *const *in) {
  const Type *whole = in[0]->type, *type = result_type(op, 0);
  size_t depth = whole->shape.len, listed = prop(op, STRIDED_SIZES)->attrs.len;
  while (depth && dim_of(type, depth - 1) == dim_of(whole, depth - 1)) depth--;
  if (is_scalable(whole) || !depth || depth == whole->shape.len ||
      shape_product((Ints){type->shape.data, depth}) != 1)
    return decline(rw, "the slice is not one whole part of the vector");
  while (depth + 1 < listed && dim_of(type, depth) == 1) depth++;
  Value *part = vector_extract(rw, in[0], (Ints){slice_offsets(op).data, depth});
  return replace_by(rw, op, VECTOR_SHAPE_CAST, part);
}

static bool reinsert_slice(Rewriter *rw, Op *op, Value *const *in) {
  Op *slice = defined_by(in[0], VECTOR_EXTRACT_STRIDED_SLICE);
  if (!slice || operand(slice, 0) != in[1] ||
      prop(slice, STRIDED_OFFSETS) != prop(op, STRIDED_OFFSETS))
    return decline(rw, "the slice does not go back where it came from");
  return replace(rw, op, in[1]);
}

static bool insert_constant_slice(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *constants[] = {constant_of(in[0]), constant_of(in[1])};
  const Attr *whole = is_dense(constants[0]) && is_dense(constants[1]) && is_worth_folding(in[1])
                          ? move_constant_lanes(op, constants)
                          : NULL;
  if (!whole) return decline(rw, "the operands are not small constants");
  return replace(rw, op, arith_constant(rw, whole));
}

static bool shape_cast_of_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  Op *broadcast = defined_by(in[0], VECTOR_BROADCAST);
  if (!broadcast) return decline(rw, "the source is not a broadcast");
  Value *source = operand(broadcast, 0);
  const Type *type = result_type(op, 0);
  if (is_vector(source->type) && element_count(source->type) == element_count(type) &&
      is_scalable(source->type) == is_scalable(type))
    return replace_by(rw, op, VECTOR_SHAPE_CAST, source);
  /* Only the dimensions in front of those that the source varies along may change. */
  int64_t varying = vector_rank(source->type);
  while (varying && dim_of(source->type, (size_t)(rank_of(source->type) - varying)) == 1) varying--;
  bool same_lanes = is_broadcastable(source->type, type);
  for (size_t i = 1; same_lanes && i <= (size_t)varying &&
                     !has_quirk(rw->ctx, QUIRK_FOLD_SHAPE_CAST_OF_BROADCAST);
       i++)
    same_lanes =
        dim_of(type, type->shape.len - i) == dim_of(in[0]->type, in[0]->type->shape.len - i);
  if (!same_lanes) return decline(rw, "the result is not a broadcast of the same source");
  return replace_by(rw, op, VECTOR_BROADCAST, source);
}

static bool merge_transposes(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], VECTOR_TRANSPOSE);
  if (!inner) return decline(rw, "the source is not a transpose");
  Ints outer = prop(op, TRANSPOSE_PERMUTATION)->ints;
  int64_t *both = resized_ints(rw->ctx, outer, outer.len);
  for (size_t i = 0; i < outer.len; i++)
    both[i] = prop(inner, TRANSPOSE_PERMUTATION)->ints.data[both[i]];
  return replace(rw, op, vector_transpose(rw, operand(inner, 0), (Ints){both, outer.len}));
}

static bool transpose_of_shape_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *cast = defined_by(in[0], VECTOR_SHAPE_CAST);
  if (!cast || !keeps_lane_order(op)) return decline(rw, "it does more than reshape a shape_cast");
  return replace_by(rw, op, VECTOR_SHAPE_CAST, operand(cast, 0));
}

/* The dimensions along which the source varies must stay, and no other may cross one of them. */
static bool transpose_of_broadcast(Rewriter *rw, Op *op, Value *const *in) {
  Op *broadcast = defined_by(in[0], VECTOR_BROADCAST);
  if (!broadcast) return decline(rw, "the source is not a broadcast");
  const Type *source = operand_type(broadcast, 0);
  Ints order = prop(op, TRANSPOSE_PERMUTATION)->ints;
  int64_t added = (int64_t)order.len - vector_rank(source), highest = 0;
  for (int64_t i = 0; i < (int64_t)order.len; i++) {
    highest = MAX(highest, order.data[i]);
    bool varies = i >= added && !is_unit_dim(source, (size_t)(i - added));
    if (varies && (order.data[i] != i || highest != i))
      return decline(rw, "it moves lanes that differ");
  }
  return replace_by(rw, op, VECTOR_BROADCAST, operand(broadcast, 0));
}

/* Whether an unsigned comparison with `bound` has one answer for all of 0 to `last`. */
static bool decides_all(IntPredicate predicate, int64_t last, int64_t bound, bool *answer) {
  *answer = predicate == CMP_ULT || predicate == CMP_ULE || predicate == CMP_NE;
  if (predicate == CMP_ULE || predicate == CMP_UGT) return last <= bound;
  return (predicate <= CMP_NE || predicate >= CMP_ULT) && last < bound;
}

static bool compare_step(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  FOR_EACH_USE (use, result(op, 0)) {
    Op *compare = use_user(use);
    int64_t bound;
    bool answer;
    if (is_scalable(type) || compare->kind != ARITH_CMPI ||
        !constant_int(operand(compare, 1), &bound) ||
        !decides_all(enum_value(prop(compare, CMP_PREDICATE)), dim_of(type, 0) - 1, bound, &answer))
      continue;
    rw->cursor = before_op(compare);
    return replace(rw, compare, arith_int(rw, result_type(compare, 0), answer));
  }
  return decline(rw, "no comparison with a constant has one answer for all lanes");
}

static const Pattern rows[] = {
    PATTERN("vector-merge-broadcasts", VECTOR_BROADCAST, merge_broadcasts),
    PATTERN("vector-extract-of-broadcast", VECTOR_EXTRACT, extract_of_broadcast),
    PATTERN("vector-extract-of-mask", VECTOR_EXTRACT, vector_extract_from_mask),
    PATTERN("vector-extract-of-shape-cast", VECTOR_EXTRACT, extract_of_shape_cast),
    PATTERN("vector-extract-of-elements", VECTOR_EXTRACT, pick_elements),
    PATTERN("vector-insert-to-broadcast", VECTOR_INSERT, insert_to_broadcast),
    PATTERN("vector-insert-splat", VECTOR_INSERT, keep_splat),
    PATTERN("vector-inserts-to-elements", VECTOR_INSERT, inserts_to_elements),
    PATTERN("vector-elements-to-broadcast", VECTOR_FROM_ELEMENTS, elements_to_broadcast),
    PATTERN("vector-elements-to-shape-cast", VECTOR_FROM_ELEMENTS, elements_to_shape_cast),
    PATTERN("vector-elements-of-broadcast", VECTOR_TO_ELEMENTS, elements_of_broadcast),
    PATTERN("vector-shuffle-splat", VECTOR_SHUFFLE, keep_splat),
    PATTERN("vector-shuffle-to-interleave", VECTOR_SHUFFLE, shuffle_to_interleave),
    PATTERN("vector-shuffle-to-broadcast", VECTOR_SHUFFLE, shuffle_to_broadcast),
    PATTERN("vector-reduce-one-lane", VECTOR_REDUCTION, vector_reduce_one_lane),
    PATTERN("vector-reduce-unit-dims", VECTOR_MULTI_REDUCTION, vector_reduce_unit_dims),
    PATTERN("vector-addi-into-contraction", ARITH_ADDI, vector_add_into_contraction),
    PATTERN("vector-addf-into-contraction", ARITH_ADDF, vector_add_into_contraction),
    PATTERN("vector-slice-of-mask", VECTOR_EXTRACT_STRIDED_SLICE, vector_slice_mask),
    PATTERN("vector-slice-of-broadcast", VECTOR_EXTRACT_STRIDED_SLICE, slice_of_broadcast),
    PATTERN("vector-slice-to-extract", VECTOR_EXTRACT_STRIDED_SLICE, slice_to_extract),
    PATTERN("vector-insert-slice-splat", VECTOR_INSERT_STRIDED_SLICE, keep_splat),
    PATTERN("vector-reinsert-slice", VECTOR_INSERT_STRIDED_SLICE, reinsert_slice),
    PATTERN("vector-insert-constant-slice", VECTOR_INSERT_STRIDED_SLICE, insert_constant_slice),
    PATTERN("vector-shape-cast-of-mask", VECTOR_SHAPE_CAST, vector_shape_cast_mask),
    PATTERN("vector-shape-cast-of-broadcast", VECTOR_SHAPE_CAST, shape_cast_of_broadcast),
    PATTERN("vector-transpose-of-mask", VECTOR_TRANSPOSE, vector_transpose_mask),
    PATTERN("vector-transpose-of-shape-cast", VECTOR_TRANSPOSE, transpose_of_shape_cast),
    PATTERN("vector-merge-transposes", VECTOR_TRANSPOSE, merge_transposes),
    PATTERN("vector-transpose-splat", VECTOR_TRANSPOSE, keep_splat),
    PATTERN("vector-transpose-of-elements", VECTOR_TRANSPOSE, pick_elements),
    PATTERN("vector-transpose-of-broadcast", VECTOR_TRANSPOSE, transpose_of_broadcast),
    PATTERN("vector-constant-mask", VECTOR_CREATE_MASK, vector_make_mask_constant),
    PATTERN("vector-mask-to-select", VECTOR_MASK, vector_mask_to_select),
    PATTERN("vector-idle-maskedload", VECTOR_MASKEDLOAD, vector_drop_idle_access),
    PATTERN("vector-idle-maskedstore", VECTOR_MASKEDSTORE, vector_drop_idle_access),
    PATTERN("vector-idle-expandload", VECTOR_EXPANDLOAD, vector_drop_idle_access),
    PATTERN("vector-idle-compressstore", VECTOR_COMPRESSSTORE, vector_drop_idle_access),
    PATTERN("vector-idle-gather", VECTOR_GATHER, vector_drop_idle_access),
    PATTERN("vector-idle-scatter", VECTOR_SCATTER, vector_drop_idle_access),
    PATTERN("vector-full-maskedload", VECTOR_MASKEDLOAD, vector_drop_full_mask),
    PATTERN("vector-full-maskedstore", VECTOR_MASKEDSTORE, vector_drop_full_mask),
    PATTERN("vector-full-expandload", VECTOR_EXPANDLOAD, vector_drop_full_mask),
    PATTERN("vector-full-compressstore", VECTOR_COMPRESSSTORE, vector_drop_full_mask),
    PATTERN("vector-contiguous-gather", VECTOR_GATHER, vector_drop_consecutive_offsets,
            .to = VECTOR_MASKEDLOAD),
    PATTERN("vector-contiguous-scatter", VECTOR_SCATTER, vector_drop_consecutive_offsets,
            .to = VECTOR_MASKEDSTORE),
    PATTERN("vector-read-of-write", VECTOR_TRANSFER_READ, vector_forward_written_lanes),
    PATTERN("vector-overwritten-write", VECTOR_TRANSFER_WRITE, vector_skip_overwritten_write),
    PATTERN("vector-compare-step", VECTOR_STEP, compare_step),
    {0},
};

const PatternSet vector_canonicalizers = {rows};
