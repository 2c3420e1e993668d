/* Positions in vectors, and where the lanes of each op's results come from. */
#include "dialect/vector/hooks.h"
#include "ir/affine.h"
#include "ir/dense.h"

int64_t *resized_ints(Context *ctx, Ints from, size_t length) {
  int64_t *copy = ARENA_NEW(&ctx->scratch, int64_t, length + 1);
  for (size_t i = 0; i < MIN(from.len, length); i++) copy[i] = from.data[i];
  return copy;
}

const Type *without_leading_dims(const Type *type, size_t count) {
  if (count >= type->shape.len) return type->element;
  Ints scalable = is_scalable(type) ? DROP(Ints, scalable_dims(type), count) : (Ints){0};
  return type_scalable_vector(DROP(Ints, type->shape, count), scalable, type->element);
}

const Type *slice_type(const Type *whole, Ints sizes) {
  int64_t *shape = resized_ints(whole->ctx, whole->shape, whole->shape.len);
  for (size_t i = 0; i < sizes.len; i++) shape[i] = sizes.data[i];
  return type_scalable_vector((Ints){shape, whole->shape.len}, scalable_dims(whole),
                              whole->element);
}

const Type *vector_of_dims(const Type *vector, Ints dims, const Type *element) {
  int64_t *shape = resized_ints(vector->ctx, dims, dims.len);
  int64_t *scalable = resized_ints(vector->ctx, dims, dims.len);
  for (size_t i = 0; i < dims.len; i++) {
    shape[i] = dim_of(vector, (size_t)dims.data[i]);
    scalable[i] = is_scalable_dim(vector, (size_t)dims.data[i]);
  }
  return type_scalable_vector((Ints){shape, dims.len}, (Ints){scalable, dims.len}, element);
}

int64_t lane_at(Ints shape, Ints position) {
  uint64_t lane = 0; /* A shape's product may overflow. */
  for (size_t i = 0; i < shape.len; i++)
    lane = lane * (uint64_t)shape.data[i] + (i < position.len ? (uint64_t)position.data[i] : 0);
  return (int64_t)lane;
}

static int64_t *split_lane(Context *ctx, Ints shape, int64_t lane) {
  int64_t *position = resized_ints(ctx, shape, shape.len);
  for (size_t i = shape.len; i--; lane /= shape.data[i]) position[i] = lane % shape.data[i];
  return position;
}

Ints position_of_lane(Context *ctx, Ints shape, int64_t lane) {
  return (Ints){split_lane(ctx, shape, lane), shape.len};
}

int64_t lane_without(Context *ctx, Ints shape, int64_t lane, Ints dropped) {
  Ints position = position_of_lane(ctx, shape, lane);
  int64_t kept = 0;
  for (size_t dim = 0; dim < shape.len; dim++) {
    bool is_dropped = false;
    for (size_t i = 0; i < dropped.len; i++) is_dropped |= dropped.data[i] == (int64_t)dim;
    if (!is_dropped) kept = kept * shape.data[dim] + position.data[dim];
  }
  return kept;
}

int64_t contracted_lane(const Op *op, size_t index, Ints point) {
  const Attr *map = prop(op, CONTRACT_MAPS)->attrs.data[index];
  int64_t lane = 0;
  for (size_t i = 0; i < map->attrs.len; i++)
    lane = lane * dim_of(operand_type(op, index), i) + point.data[affine_result(map, i)->value];
  return lane;
}

bool has_known_position(const Op *op) {
  Ints position = static_position(op);
  for (size_t i = 0; i < position.len; i++)
    if (position.data[i] < 0) return false;
  return true;
}

/* The count of lanes saturates, and their numbers would overflow. */
static bool has_countless_lanes(const Op *op) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (lane_count(operand_type(op, i)) > INT64_MAX / 2) return true;
  return op->nresults && lane_count(result_type(op, 0)) > INT64_MAX / 2;
}

static bool is_lane_mover(const Op *op) {
  switch (op->kind) {
  case VECTOR_EXTRACT:
  case VECTOR_INSERT: return !has_dynamic_position(op);
  case VECTOR_BROADCAST:
  case VECTOR_FROM_ELEMENTS:
  case VECTOR_TO_ELEMENTS:
  case VECTOR_SHUFFLE:
  case VECTOR_INTERLEAVE:
  case VECTOR_DEINTERLEAVE:
  case VECTOR_EXTRACT_STRIDED_SLICE:
  case VECTOR_INSERT_STRIDED_SLICE:
  case VECTOR_SHAPE_CAST:
  case VECTOR_TRANSPOSE: return true;
  default: return false;
  }
}

bool only_moves_lanes(const Op *op) { return is_lane_mover(op) && !has_countless_lanes(op); }

static const LaneSource poison_lane = {-1, 0};

static LaneSource inserted_lane(const Op *op, int64_t lane) {
  if (!has_known_position(op)) return poison_lane;
  int64_t offset = lane - lane_at(result_type(op, 0)->shape, static_position(op));
  bool inside = offset >= 0 && offset < lane_count(operand_type(op, 0));
  return inside ? (LaneSource){0, offset} : (LaneSource){1, lane};
}

static LaneSource shuffled_lane(const Op *op, int64_t lane) {
  Ints mask = prop(op, SHUFFLE_MASK)->ints;
  int64_t row = lane_count(result_type(op, 0)) / (int64_t)mask.len;
  if (mask.data[lane / row] == POISON_INDEX) return poison_lane;
  int64_t joined = mask.data[lane / row] * row + lane % row,
          first = lane_count(operand_type(op, 0));
  return joined < first ? (LaneSource){0, joined} : (LaneSource){1, joined - first};
}

static LaneSource broadcast_lane(const Op *op, const int64_t *position) {
  const Type *source = operand_type(op, 0);
  position += rank_of(result_type(op, 0)) - vector_rank(source);
  int64_t lane = 0;
  for (size_t i = 0; i < (size_t)vector_rank(source); i++)
    if (dim_of(source, i) > 1) lane = lane * dim_of(source, i) + position[i];
  return (LaneSource){0, lane};
}

static LaneSource inserted_slice_lane(const Op *op, int64_t *position, int64_t lane) {
  Ints slice = operand_type(op, 0)->shape;
  Attrs offsets = prop(op, STRIDED_OFFSETS)->attrs;
  size_t added = offsets.len - slice.len;
  for (size_t i = 0; i < offsets.len; i++) {
    position[i] -= offsets.data[i]->value;
    if (position[i] < 0 || position[i] >= (i < added ? 1 : slice.data[i - added]))
      return (LaneSource){1, lane};
  }
  return (LaneSource){0, lane_at(slice, (Ints){position + added, slice.len})};
}

static LaneSource source_by_position(const Op *op, int64_t lane) {
  Ints shape = result_type(op, 0)->shape;
  int64_t *position = split_lane(op_context(op), shape, lane), *source = position;
  if (op->kind == VECTOR_BROADCAST) return broadcast_lane(op, position);
  if (op->kind == VECTOR_INSERT_STRIDED_SLICE) return inserted_slice_lane(op, position, lane);
  if (op->kind == VECTOR_TRANSPOSE) {
    source = resized_ints(op_context(op), shape, shape.len);
    for (size_t i = 0; i < shape.len; i++)
      source[prop(op, TRANSPOSE_PERMUTATION)->ints.data[i]] = position[i];
  } else {
    Attrs offsets = prop(op, STRIDED_OFFSETS)->attrs;
    for (size_t i = 0; i < offsets.len; i++) source[i] += offsets.data[i]->value;
  }
  return (LaneSource){0, lane_at(operand_type(op, 0)->shape, (Ints){source, shape.len})};
}

LaneSource lane_source(const Op *op, unsigned result_index, int64_t lane) {
  switch (op->kind) {
  case VECTOR_EXTRACT:
    if (!has_known_position(op)) return poison_lane;
    return (LaneSource){0, lane_at(operand_type(op, 0)->shape, static_position(op)) + lane};
  case VECTOR_INSERT: return inserted_lane(op, lane);
  case VECTOR_FROM_ELEMENTS: return (LaneSource){(int)lane, 0};
  case VECTOR_TO_ELEMENTS: return (LaneSource){0, result_index};
  case VECTOR_SHUFFLE: return shuffled_lane(op, lane);
  case VECTOR_INTERLEAVE: return (LaneSource){(int)(lane % 2), lane / 2};
  case VECTOR_DEINTERLEAVE: return (LaneSource){0, lane * 2 + result_index};
  case VECTOR_SHAPE_CAST: return (LaneSource){0, lane};
  default: break;
  }
  Arena *scratch = &op_context(op)->scratch;
  ArenaMark mark = arena_mark(scratch);
  LaneSource source = source_by_position(op, lane);
  arena_release(scratch, mark);
  return source;
}

/* A fold may turn a small splat into this many separate lanes, and no more. */
const Attr *move_constant_lanes(const Op *op, const Attr *const *constants) {
  const Type *type = result_type(op, 0);
  int64_t count = lane_count(type);
  if (count > MAX_FOLDED_LANES) return NULL;
  const Attr *filler = is_dense(constants[0]) || op->noperands == 1 ? constants[0] : constants[1];
  const Attr **lanes = ARENA_NEW(&type->ctx->scratch, const Attr *, (size_t)count);
  for (int64_t i = 0; i < count; i++) {
    LaneSource source = lane_source(op, 0, i);
    const Attr *from = source.operand < 0 ? NULL : constants[source.operand];
    if (!from || is_poison(from))
      lanes[i] = dense_element(filler, 0);
    else
      lanes[i] = is_dense(from) ? dense_element(from, source.lane) : from;
  }
  return is_vector(type) ? dense_from_attrs(type, (Attrs){lanes, (size_t)count}) : lanes[0];
}

Value *broadcast_source(const Value *value) {
  Op *op = defining_op(value);
  if (op_is(op, VECTOR_BROADCAST)) return operand(op, 0);
  if (!op_is(op, VECTOR_SHAPE_CAST)) return NULL;
  Ints source = operand_type(op, 0)->shape, shape = value->type->shape;
  bool only_adds = source.len <= shape.len &&
                   (!source.len || ints_equal(source, DROP(Ints, shape, shape.len - source.len)));
  return only_adds ? operand(op, 0) : NULL;
}

bool keeps_lane_order(const Op *transpose) {
  const Type *source = operand_type(transpose, 0);
  Ints permutation = prop(transpose, TRANSPOSE_PERMUTATION)->ints;
  size_t latest = 0;
  for (size_t i = 0; i < permutation.len; i++) {
    size_t dim = (size_t)permutation.data[i];
    if (is_unit_dim(source, dim)) continue;
    if (dim < latest) return false;
    latest = dim;
  }
  return true;
}

MaskKind mask_kind(const Value *mask) {
  const Attr *constant = constant_of(mask);
  if (is_splat(constant)) return dense_int(constant, 0) ? MASK_ALL_TRUE : MASK_ALL_FALSE;
  Op *op = defining_op(mask);
  if (op_is(op, VECTOR_CREATE_MASK)) {
    int64_t size;
    for (uint32_t i = 0; i < op->noperands; i++)
      if (constant_int(operand(op, i), &size) && size <= 0) return MASK_ALL_FALSE;
  }
  if (!op_is(op, VECTOR_CONSTANT_MASK)) return MASK_MIXED;
  Ints sizes = prop(op, MASK_SIZES)->ints;
  if (!sizes.data[0]) return MASK_ALL_FALSE;
  return !rank_of(mask->type) || ints_equal(sizes, mask->type->shape) ? MASK_ALL_TRUE : MASK_MIXED;
}
