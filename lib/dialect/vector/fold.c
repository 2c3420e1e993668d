/* The folds of the ops that move lanes, other than vector.extract. */
#include "dialect/shared/shaped.h"
#include "dialect/vector/hooks.h"
#include "ir/dense.h"
#include "quirks/quirks.h"

static bool fold_poison(Folder *folder) {
  return is_poison(folder->constants[0]) && fold_to_attr(folder, folder->constants[0]);
}

static bool fold_splat(Folder *folder, Op *op) {
  const Attr *element = scalar_or_splat(folder->constants[0]);
  return element && element->type == result_type(op, 0)->element &&
         fold_to_attr(folder, dense_splat(result_type(op, 0), element));
}

/* Makes `op` read what `maker` reads. */
static bool bypass(Folder *folder, Op *op, Op *maker) {
  set_operand(folder->rw, op, 0, operand(maker, 0));
  return true;
}

/* Whether two shapes differ only in dimensions that the shorter one lacks in front. */
static bool end_alike(Ints a, Ints b) {
  for (size_t i = 1; i <= MIN(a.len, b.len); i++)
    if (a.data[a.len - i] != b.data[b.len - i]) return false;
  return true;
}

bool fold_broadcast(Folder *folder, Op *op) {
  if (fold_same_type(folder, op)) return true;
  Op *cast = defined_by(operand(op, 0), VECTOR_SHAPE_CAST);
  if (cast && is_broadcastable(operand_type(cast, 0), result_type(op, 0)) &&
      end_alike(operand_type(cast, 0)->shape, result_type(cast, 0)->shape))
    return bypass(folder, op, cast);
  return fold_splat(folder, op) || fold_poison(folder);
}

static bool same_position(const Op *a, const Op *b) {
  if (prop(a, STATIC_POSITION) != prop(b, STATIC_POSITION)) return false;
  for (uint32_t i = 2; i < a->noperands; i++)
    if (operand(a, i) != operand(b, i)) return false;
  return true;
}

enum { MAX_COPIED_LANES = 256 };

bool is_worth_folding(const Value *vector) {
  return !is_scalable(vector->type) &&
         (element_count(vector->type) <= MAX_COPIED_LANES || has_one_use(vector));
}

static bool inserts_constant(const Op *op) {
  const Attr *value = op_is(op, VECTOR_INSERT) ? constant_of(operand(op, 0)) : NULL;
  return value && (is_dense(value) || is_number_attr(value)) && has_known_position(op) &&
         has_one_use(result(op, 0));
}

/* A large constant is copied once for a whole chain of inserts, by the last of them. */
static const Attr *fold_insert_chain(Op *last) {
  const Type *type = result_type(last, 0);
  if (!inserts_constant(last) || is_scalable(type) || element_count(type) > MAX_FOLDED_LANES ||
      inserts_constant(use_user(first_use(result(last, 0)))))
    return NULL;
  Op *first = last;
  while (inserts_constant(defining_op(operand(first, 1)))) first = defining_op(operand(first, 1));
  const Attr *start = constant_of(operand(first, 1));
  if (!is_dense(start)) return NULL;
  size_t count = (size_t)element_count(type);
  const Attr **lanes = ARENA_NEW(&type->ctx->scratch, const Attr *, count);
  for (size_t i = 0; i < count; i++) lanes[i] = dense_element(start, (int64_t)i);
  for (Op *op = first;; op = use_user(first_use(result(op, 0)))) {
    const Attr *value = constant_of(operand(op, 0));
    const Attr **place = lanes + lane_at(type->shape, static_position(op));
    for (int64_t i = 0; i < lane_count(operand_type(op, 0)); i++)
      place[i] = is_dense(value) ? dense_element(value, i) : value;
    if (op == last) return dense_from_attrs(type, (Attrs){lanes, count});
  }
}

bool fold_vector_insert(Folder *folder, Op *op) {
  if (fold_same_type(folder, op)) return true;
  bool changed = fold_constant_position(folder, op);
  Op *earlier = defined_by(operand(op, 1), VECTOR_INSERT);
  if (earlier && same_position(op, earlier)) {
    set_operand(folder->rw, op, 1, operand(earlier, 1));
    return true;
  }
  if (has_poison_index(op)) return fold_to_attr(folder, folder->ctx->poison);
  if (element_count(result_type(op, 0)) > MAX_COPIED_LANES)
    return fold_to_attr(folder, fold_insert_chain(op)) || changed;
  const Attr *value = folder->constants[0];
  if (has_dynamic_position(op) || !is_dense(folder->constants[1]) ||
      !(is_dense(value) || is_number_attr(value)) || !is_worth_folding(result(op, 0)))
    return changed;
  return fold_to_attr(folder, move_constant_lanes(op, folder->constants)) || changed;
}

/* The vector that was taken apart into exactly the operands of `op`, or NULL. */
static Value *reassembled_vector(const Op *op) {
  Op *split = defined_by(operand(op, 0), VECTOR_TO_ELEMENTS);
  if (!split || operand_type(split, 0) != result_type(op, 0)) return NULL;
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand(op, i) != result(split, i)) return NULL;
  return operand(split, 0);
}

bool fold_vector_from_elements(Folder *folder, Op *op) {
  return fold_to_value(folder, reassembled_vector(op)) || fold_constant_elements(folder, op);
}

bool fold_to_elements(Folder *folder, Op *op) {
  Op *maker = defining_op(operand(op, 0));
  if (op_is(maker, VECTOR_SHAPE_CAST)) return bypass(folder, op, maker);
  bool is_splat = op_is(maker, VECTOR_BROADCAST) && !is_vector(operand_type(maker, 0));
  if (!is_splat && !op_is(maker, VECTOR_FROM_ELEMENTS)) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    fold_to_value(folder, operand(maker, is_splat ? 0 : i));
  return true;
}

static bool counts_up(Ints mask, int64_t first, int64_t count) {
  for (size_t i = 0; i < mask.len; i++)
    if (mask.data[i] - (int64_t)i != first) return false;
  return (int64_t)mask.len == count;
}

bool fold_shuffle(Folder *folder, Op *op) {
  const Type *type = operand_type(op, 0);
  if (!rank_of(type)) return false;
  Ints mask = prop(op, SHUFFLE_MASK)->ints;
  if (counts_up(mask, 0, dim_of(type, 0))) return fold_to_value(folder, operand(op, 0));
  if (counts_up(mask, dim_of(type, 0), dim_of(operand_type(op, 1), 0)))
    return fold_to_value(folder, operand(op, 1));
  const Attr *first = folder->constants[0], *second = folder->constants[1];
  if (is_poison(first) && is_poison(second)) return fold_to_attr(folder, first);
  return rank_of(type) == 1 && (is_dense(first) || is_poison(first)) &&
         (is_dense(second) || is_poison(second)) &&
         fold_to_attr(folder, move_constant_lanes(op, folder->constants));
}

typedef enum Overlap { LIES_OUTSIDE, LIES_ACROSS, LIES_INSIDE } Overlap;

/* How the slice that `op` extracts lies to the one that `insert` inserted, and where in it. */
static Overlap overlap_with(const Op *op, const Op *insert, int64_t *within) {
  Attrs offsets = prop(op, STRIDED_OFFSETS)->attrs;
  Overlap overlap = LIES_INSIDE;
  for (size_t i = 0; i < result_type(op, 0)->shape.len; i++) {
    int64_t start = (i < offsets.len ? offsets.data[i]->value : 0) -
                    prop(insert, STRIDED_OFFSETS)->attrs.data[i]->value;
    int64_t end = start + dim_of(result_type(op, 0), i), size = dim_of(operand_type(insert, 0), i);
    if (end <= 0 || start >= size) return LIES_OUTSIDE;
    /* MLIR overlooks an inserted slice that starts after the extracted one does. */
    if (start < 0 && has_quirk(op_context(op), QUIRK_FOLD_STRIDED_SLICE)) return LIES_OUTSIDE;
    if (start < 0 || end > size) overlap = LIES_ACROSS;
    within[i] = start;
  }
  return overlap;
}

static bool slice_of_inserted_slice(Folder *folder, Op *op) {
  size_t rank = result_type(op, 0)->shape.len;
  int64_t *within = resized_ints(folder->ctx, (Ints){0}, rank);
  Value *source = operand(op, 0);
  for (Op *insert; (insert = defined_by(source, VECTOR_INSERT_STRIDED_SLICE));
       source = operand(insert, 1)) {
    if (operand_type(insert, 0)->shape.len != rank) return false;
    Overlap overlap = overlap_with(op, insert, within);
    if (overlap == LIES_ACROSS) return false;
    if (overlap == LIES_OUTSIDE) continue;
    Ints offsets = {within, prop(op, STRIDED_OFFSETS)->attrs.len};
    set_prop(folder->rw, op, STRIDED_OFFSETS, attr_array_of_ints(folder->ctx->i64, offsets));
    return bypass(folder, op, insert);
  }
  return false;
}

bool fold_extract_strided(Folder *folder, Op *op) {
  return fold_same_type(folder, op) || slice_of_inserted_slice(folder, op) ||
         fold_splat(folder, op) ||
         (is_dense(folder->constants[0]) &&
          fold_to_attr(folder, move_constant_lanes(op, folder->constants)));
}

bool fold_shape_cast(Folder *folder, Op *op) {
  if (fold_same_type(folder, op)) return true;
  Op *maker = defining_op(operand(op, 0));
  if (op_is(maker, VECTOR_SHAPE_CAST) ||
      (op_is(maker, VECTOR_TRANSPOSE) && keeps_lane_order(maker)))
    return bypass(folder, op, maker);
  if (op_is(maker, VECTOR_BROADCAST) && operand_type(maker, 0) == result_type(op, 0))
    return fold_to_value(folder, operand(maker, 0));
  if (is_dense(folder->constants[0]))
    return fold_to_attr(folder, dense_reshape(folder->constants[0], result_type(op, 0)));
  return fold_poison(folder);
}

/* The splat of a wider element whose bytes repeat those of `splat`'s; or NULL. */
static const Attr *widened_splat(const Attr *splat, const Type *type) {
  const Type *narrow = splat->type->element, *wide = type->element;
  bool halves = narrow == type->ctx->f16 && wide == type->ctx->f32;
  if (!halves && !(is_integer(narrow) && is_integer(wide))) return NULL;
  if (!narrow->width || narrow->width >= wide->width || wide->width % narrow->width) return NULL;
  Str from = dense_element_bytes(splat, 0);
  uint8_t *bytes = ARENA_NEW(&type->ctx->scratch, uint8_t, scalar_size(wide));
  for (uint32_t bit = 0; bit < wide->width; bit++) {
    uint32_t source = bit % narrow->width;
    bytes[bit / 8] |= (uint8_t)(((uint8_t)from.data[source / 8] >> source % 8 & 1) << bit % 8);
  }
  return dense_from_bytes(type, (Str){(const char *)bytes, scalar_size(wide)});
}

bool fold_vector_bitcast(Folder *folder, Op *op) {
  if (fold_same_type(folder, op)) return true;
  Op *earlier = defined_by(operand(op, 0), VECTOR_BITCAST);
  if (earlier && operand_type(earlier, 0) == result_type(op, 0))
    return fold_to_value(folder, operand(earlier, 0));
  if (earlier) return bypass(folder, op, earlier);
  return is_splat(folder->constants[0]) &&
         fold_to_attr(folder, widened_splat(folder->constants[0], result_type(op, 0)));
}

bool fold_vector_transpose(Folder *folder, Op *op) {
  return fold_splat(folder, op) || fold_poison(folder) ||
         (keeps_lane_order(op) && fold_same_type(folder, op));
}

/* MLIR drops the accumulator of a reduction over no dimension. */
bool fold_multi_reduction(Folder *folder, Op *op) {
  return has_quirk(folder->ctx, QUIRK_FOLD_MULTI_REDUCTION) && rank_of(operand_type(op, 0)) == 1 &&
         fold_same_type(folder, op);
}

bool fold_constant_mask(Folder *folder, Op *op) {
  MaskKind kind = mask_kind(result(op, 0));
  return kind != MASK_MIXED &&
         fold_to_attr(folder, splat_int(result_type(op, 0), kind == MASK_ALL_TRUE));
}

/* For a mask that is all true, or that masks nothing and passes nothing through. */
bool fold_mask(Folder *folder, Op *op) {
  Op *masked = op_body(op, 0)->first, *yield = op_body(op, 0)->last;
  bool is_moot = masked == yield ? op->noperands == 1 : mask_kind(operand(op, 0)) == MASK_ALL_TRUE;
  if (!is_moot || (masked == yield && !op->nresults)) return false;
  if (masked != yield) move_op(folder->rw, masked, before_op(op));
  for (uint32_t i = 0; i < op->nresults; i++) fold_to_value(folder, operand(yield, i));
  return true;
}
