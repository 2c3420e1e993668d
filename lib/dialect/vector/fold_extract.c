/* The folds of vector.extract, most of which look through the op that made its source. */
#include "dialect/vector/hooks.h"
#include "ir/dense.h"

static MixedList position_of(const Op *op) {
  return mixed_list_of(op, op->kind == VECTOR_INSERT ? 2 : 1, 0);
}

/* Gives an extract or insert other vector operands and another position. */
static bool set_position(Folder *folder, Op *op, Values vectors, MixedList position) {
  set_operands(folder->rw, op,
               concat_values(folder->ctx, vectors, mixed_values(folder->ctx, position)));
  set_prop(folder->rw, op, STATIC_POSITION,
           attr_int_array(folder->ctx->i64, mixed_numbers(folder->ctx, position)));
  return true;
}

static bool extract_from(Folder *folder, Op *op, Value *source, Ints position) {
  set_operand(folder->rw, op, 0, source);
  set_prop(folder->rw, op, STATIC_POSITION, attr_int_array(folder->ctx->i64, position));
  return true;
}

bool fold_constant_position(Folder *folder, Op *op) {
  if (!has_dynamic_position(op)) return false;
  uint32_t vectors = op->kind == VECTOR_INSERT ? 2 : 1;
  MixedList position = position_of(op);
  bool changed = false;
  for (uint32_t i = 0; i < position.len; i++) {
    if (!position.data[i].value) continue;
    int64_t index = constant_index(position.data[i].value);
    if (index < POISON_INDEX || index >= dim_of(operand_type(op, vectors - 1), i)) continue;
    position.data[i] = mixed_number(index);
    changed = true;
  }
  return changed && set_position(folder, op, operands_in(op, (Range){0, vectors}), position);
}

bool has_poison_index(const Op *op) {
  Ints position = static_position(op);
  for (size_t i = 0; i < position.len; i++)
    if (position.data[i] == POISON_INDEX) return true;
  return false;
}

static const Attr *extract_constant(Op *op, const Attr *const *constants) {
  const Attr *source = constants[0];
  if (is_splat(source)) return attr_splat_like(result_type(op, 0), dense_element(source, 0));
  if (!is_dense(source) || !has_known_position(op) || is_scalable(source->type)) return NULL;
  return move_constant_lanes(op, constants);
}

/* False where a scalar and a row of one lane stand for each other. */
static bool has_exact_type(const Op *extract) {
  return vector_rank(result_type(extract, 0)) + (int64_t)static_position(extract).len ==
         rank_of(operand_type(extract, 0));
}

static bool through_extracts(Folder *folder, Op *op) {
  Op *outermost = op;
  size_t depth = static_position(op).len;
  for (Op *inner; (inner = defined_by(operand(outermost, 0), VECTOR_EXTRACT)); outermost = inner) {
    if (has_dynamic_position(inner) || !has_exact_type(inner)) return false;
    depth += static_position(inner).len;
  }
  if (outermost == op) return false;
  int64_t *position = resized_ints(folder->ctx, (Ints){0}, depth), *next = position + depth;
  for (Op *each = op; each; each = defined_by(operand(each, 0), VECTOR_EXTRACT))
    for (size_t i = static_position(each).len; i--;) *--next = static_position(each).data[i];
  return extract_from(folder, op, operand(outermost, 0), (Ints){position, depth});
}

/* A part of a vector, as an index for each dimension. The dimensions that are taken whole are
 * numbered -2, -3 and so on, so that a transposition of them shows. */
typedef struct Selection {
  int64_t *indices;
  size_t rank, whole;
} Selection;

static int64_t whole_dim_mark(size_t number) { return -2 - (int64_t)number; }

static bool is_plain_position(Selection selection) {
  for (size_t i = 0; i < selection.whole; i++)
    if (selection.indices[selection.rank - selection.whole + i] != whole_dim_mark(i)) return false;
  return true;
}

static bool extract_selection(Folder *folder, Op *op, Value *source, Selection selection) {
  return source != operand(op, 0) && is_plain_position(selection) &&
         extract_from(folder, op, source,
                      (Ints){selection.indices, selection.rank - selection.whole});
}

static bool may_overlap(Selection selection, Ints position) {
  for (size_t i = 0; i < position.len; i++)
    if (selection.indices[i] >= 0 && position.data[i] >= 0 &&
        selection.indices[i] != position.data[i])
      return false;
  return true;
}

static bool through_inserts_and_transposes(Folder *folder, Op *op) {
  Value *source = operand(op, 0);
  size_t rank = source->type->shape.len, depth = static_position(op).len;
  Selection selection = {resized_ints(folder->ctx, static_position(op), rank), rank, rank - depth};
  for (size_t i = depth; i < rank; i++) selection.indices[i] = whole_dim_mark(i - depth);
  for (Op *maker; (maker = defining_op(source));) {
    if (maker->kind == VECTOR_TRANSPOSE) {
      int64_t *before = resized_ints(folder->ctx, (Ints){0}, rank);
      for (size_t i = 0; i < rank; i++)
        before[prop(maker, TRANSPOSE_PERMUTATION)->ints.data[i]] = selection.indices[i];
      selection.indices = before;
      source = operand(maker, 0);
      continue;
    }
    if (maker->kind != VECTOR_INSERT) break;
    Ints inserted = static_position(maker);
    if (ints_equal(inserted, (Ints){selection.indices, inserted.len})) {
      Selection rest = {selection.indices + inserted.len, rank - inserted.len, selection.whole};
      if (inserted.len == depth && is_plain_position(rest))
        return fold_to_value(folder, operand(maker, 0));
      return extract_selection(folder, op, operand(maker, 0), rest);
    }
    if (may_overlap(selection, inserted)) return false;
    source = operand(maker, 1);
  }
  return extract_selection(folder, op, source, selection);
}

/* Whether a vector ends in the dimensions of `part`, which may be a scalar. */
static bool ends_in(const Type *vector, const Type *part) {
  int64_t leading = rank_of(vector) - vector_rank(part);
  return leading >= 0 && without_leading_dims(vector, (size_t)leading) == part;
}

static bool through_broadcast(Folder *folder, Op *op) {
  Value *input = broadcast_source(operand(op, 0));
  const Type *type = result_type(op, 0);
  if (input && input->type == type) return fold_to_value(folder, input);
  if (!input || !is_vector(input->type) || !ends_in(input->type, type)) return false;
  MixedList position = position_of(op);
  uint32_t added = (uint32_t)(rank_of(operand_type(op, 0)) - rank_of(input->type));
  position.data += added;
  position.len -= added;
  for (uint32_t i = 0; i < position.len; i++)
    if (is_unit_dim(input->type, i)) position.data[i] = mixed_number(0);
  return set_position(folder, op, VALUES(input), position);
}

static bool through_shuffle(Folder *folder, Op *op, Op *shuffle) {
  if (rank_of(operand_type(shuffle, 0)) != 1) return false;
  LaneSource source = lane_source(shuffle, 0, static_position(op).data[0]);
  return extract_from(folder, op, operand(shuffle, source.operand == 1),
                      INTS(source.operand < 0 ? POISON_INDEX : source.lane));
}

static bool through_shape_cast(Folder *folder, Op *op, Op *cast) {
  const Type *source = operand_type(cast, 0), *type = result_type(op, 0);
  if (!ends_in(source, type)) return false;
  Ints position = position_of_lane(folder->ctx, source->shape, lane_source(op, 0, 0).lane);
  position.len -= (size_t)vector_rank(type);
  return extract_from(folder, op, operand(cast, 0), position);
}

static bool through_extracted_slice(Folder *folder, Op *op, Op *slice) {
  if (!ends_in(operand_type(slice, 0), result_type(op, 0))) return false;
  Ints offsets = slice_offsets(slice), old = static_position(op);
  int64_t *position = resized_ints(folder->ctx, old, old.len);
  for (size_t i = 0; i < MIN(old.len, offsets.len); i++) position[i] += offsets.data[i];
  return extract_from(folder, op, operand(slice, 0), (Ints){position, old.len});
}

static bool through_inserted_slices(Folder *folder, Op *op, Op *insert) {
  const Type *type = result_type(op, 0);
  Ints old = static_position(op);
  int64_t *position = resized_ints(folder->ctx, old, old.len);
  for (; insert; insert = defined_by(operand(insert, 1), VECTOR_INSERT_STRIDED_SLICE)) {
    const Type *slice = operand_type(insert, 0);
    if (vector_rank(type) > rank_of(slice)) return false;
    Attrs offsets = prop(insert, STRIDED_OFFSETS)->attrs;
    size_t added = offsets.len - slice->shape.len, dim = 0;
    for (; dim < old.len; dim++) {
      position[dim] = old.data[dim] - offsets.data[dim]->value;
      if (position[dim] < 0 || position[dim] >= (dim < added ? 1 : dim_of(slice, dim - added)))
        break;
    }
    if (dim < old.len) continue;
    return ends_in(slice, type) &&
           extract_from(folder, op, operand(insert, 0), (Ints){position + added, old.len - added});
  }
  return false;
}

static bool through_maker(Folder *folder, Op *op, Op *maker) {
  switch (maker->kind) {
  case VECTOR_EXTRACT: return through_extracts(folder, op);
  case VECTOR_INSERT:
  case VECTOR_TRANSPOSE: return through_inserts_and_transposes(folder, op);
  case VECTOR_SHUFFLE: return through_shuffle(folder, op, maker);
  case VECTOR_SHAPE_CAST: return through_shape_cast(folder, op, maker);
  case VECTOR_EXTRACT_STRIDED_SLICE: return through_extracted_slice(folder, op, maker);
  case VECTOR_INSERT_STRIDED_SLICE: return through_inserted_slices(folder, op, maker);
  case VECTOR_FROM_ELEMENTS:
    return !is_vector(result_type(op, 0)) &&
           fold_to_value(folder, operand(maker, (size_t)lane_source(op, 0, 0).lane));
  default: return false;
  }
}

bool fold_vector_extract(Folder *folder, Op *op) {
  if (fold_same_type(folder, op)) return true;
  if (is_poison(folder->constants[0])) return fold_to_attr(folder, folder->constants[0]);
  bool changed = fold_constant_position(folder, op);
  if (has_poison_index(op)) return fold_to_attr(folder, folder->ctx->poison);
  if (fold_to_attr(folder, extract_constant(op, folder->constants))) return true;
  Op *maker = defining_op(operand(op, 0));
  if (!maker || !has_exact_type(op)) return changed;
  return through_broadcast(folder, op) ||
         (!has_dynamic_position(op) && through_maker(folder, op, maker)) || changed;
}
