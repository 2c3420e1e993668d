#include "transform/vector/pieces.h"

#include "dialect/arith/arith.h"
#include "ir/dense.h"

bool is_wide(const Rewriter *rw, const Type *type) {
  if (!vector_rank(type) || !can_unroll(type) || !is_int_index_or_float(type->element))
    return false;
  const Unrolling *unrolling = rw->data;
  int64_t lanes = dim_of(type, 0);
  return rank_of(type) > 1 || (lanes > 4 && !(unrolling->long_rows && (lanes == 8 || lanes == 16)));
}

bool any_wide(const Rewriter *rw, Types types) {
  for (size_t i = 0; i < types.len; i++)
    if (is_wide(rw, types.data[i])) return true;
  return false;
}

const Type *piece_type(const Type *wide) {
  int64_t lanes = 4;
  while (last_dim(wide) % lanes) lanes--;
  return type_vector_of(lanes, wide->element);
}

Ints piece_position(const Type *wide, size_t piece) {
  return position_of_lane(wide->ctx, wide->shape, (int64_t)piece * dim_of(piece_type(wide), 0));
}

Values split_vector(Rewriter *rw, Value *wide) {
  const Type *type = wide->type;
  size_t rank = type->shape.len, count = piece_count(type);
  int64_t *sizes = resized_ints(rw->ctx, type->shape, rank);
  for (size_t i = 0; i < rank; i++) sizes[i] = i + 1 < rank ? 1 : dim_of(piece_type(type), 0);
  Ints zeros = {resized_ints(rw->ctx, (Ints){0}, rank), rank - 1};
  Value **pieces = new_values(rw, count);
  for (size_t i = 0; i < count; i++) {
    pieces[i] = vector_extract_slice(rw, wide, piece_position(type, i), (Ints){sizes, rank});
    if (rank > 1) pieces[i] = vector_extract(rw, pieces[i], zeros);
  }
  return (Values){pieces, count};
}

Value *join_pieces(Rewriter *rw, const Type *wide, Value *const *pieces) {
  Value *whole = arith_constant(rw, attr_zero(wide));
  for (size_t i = 0; i < piece_count(wide); i++)
    whole = vector_insert_slice(rw, pieces[i], whole, piece_position(wide, i));
  return whole;
}

Value **lanes_of(Rewriter *rw, Value *vector) {
  Op *split =
      is_vector(vector->type) ? build_op(rw, VECTOR_TO_ELEMENTS, .operands = VALUES(vector)) : NULL;
  Value **lanes = new_values(rw, (size_t)lane_count(vector->type));
  for (int64_t i = 0; i < lane_count(vector->type); i++)
    lanes[i] = split ? result(split, (size_t)i) : vector;
  return lanes;
}

Value *join_lanes(Rewriter *rw, const Type *type, Value *const *lanes) {
  if (!is_vector(type)) return lanes[0];
  return build_value(rw, VECTOR_FROM_ELEMENTS, type, (Values){lanes, (size_t)element_count(type)});
}

/* A lane of a narrow vector, of a scalar or of a constant. `value` is NULL for poison. */
typedef struct Origin {
  Value *value;
  int64_t lane;
} Origin;

/* False if the lane comes from a wide vector that is yet to be split. */
static bool find_origin(Rewriter *rw, const Op *op, unsigned result_index, int64_t lane,
                        Origin *origin) {
  for (;;) {
    LaneSource source = lane_source(op, result_index, lane);
    Value *value = source.operand < 0 ? NULL : operand(op, (size_t)source.operand);
    if (value && is_poison(constant_of(value))) value = NULL;
    *origin = (Origin){value, source.lane};
    if (!value || !is_wide(rw, value->type) || is_dense(constant_of(value))) return true;
    op = defining_op(value);
    if (!op || !only_moves_lanes(op)) return false;
    result_index = value->index;
    lane = source.lane;
  }
}

/* arith.constant takes signed and unsigned integers only in a vector. */
static Value *constant_lane(Rewriter *rw, const Attr *value) {
  const Type *type = value->type;
  if (!is_integer(type) || is_signless(type)) return arith_constant(rw, value);
  Value *vector = arith_constant(rw, dense_splat(type_vector_of(1, type), value));
  return vector_extract(rw, vector, INTS(0));
}

static Value *build_lane(Rewriter *rw, Origin origin, const Type *element) {
  if (!origin.value) return constant_lane(rw, attr_zero(element));
  const Type *type = origin.value->type;
  const Attr *constant = constant_of(origin.value);
  if (is_dense(constant)) return constant_lane(rw, dense_element(constant, origin.lane));
  if (!is_vector(type)) return origin.value;
  return vector_extract(rw, origin.value, position_of_lane(rw->ctx, type->shape, origin.lane));
}

static Value *build_from_origins(Rewriter *rw, const Type *type, const Origin *origins) {
  int64_t count = lane_count(type);
  Value *first = origins[0].value;
  bool is_whole = first && first->type == type;
  for (int64_t i = 0; is_whole && i < count; i++)
    is_whole = origins[i].value == first && origins[i].lane == i;
  if (is_whole) return first;
  Value **lanes = new_values(rw, (size_t)count);
  for (int64_t i = 0; i < count; i++) lanes[i] = build_lane(rw, origins[i], element_or_self(type));
  return join_lanes(rw, type, lanes);
}

bool take_lanes(Rewriter *rw, Op *op, Value *const *in) {
  if (!only_moves_lanes(op)) return decline(rw, "it does more than move lanes");
  const Type *type = result_type(op, 0);
  if (is_wide(rw, type) || !can_unroll(type) || !any_wide(rw, operand_types(op)))
    return decline(rw, "it takes no narrow vector or scalar out of a wide vector");
  size_t lanes = (size_t)lane_count(type);
  Origin *origins = ARENA_NEW(&rw->ctx->scratch, Origin, op->nresults * lanes);
  for (size_t i = 0; i < op->nresults * lanes; i++)
    if (!find_origin(rw, op, (unsigned)(i / lanes), (int64_t)(i % lanes), &origins[i]))
      return decline(rw, "a lane comes from a wide vector that is not split");
  Value **results = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    results[i] = build_from_origins(rw, type, origins + i * lanes);
  return replace_all(rw, op, (Values){results, op->nresults});
}

bool begin_expansion(Rewriter *rw, Op *op, Masking *masking) {
  Op *mask = op_is(parent_op(op), VECTOR_MASK) ? parent_op(op) : NULL;
  bool fits = !mask || can_unroll(operand_type(mask, 0));
  for (uint32_t i = 0; i < op->noperands; i++) fits &= can_unroll(operand_type(op, i));
  for (uint32_t i = 0; i < op->nresults; i++) fits &= can_unroll(result_type(op, i));
  if (!fits)
    return decline_at_limit(
        rw, op, "a vector is scalable, or has more than {} lanes, the limit for unrolling",
        MAX_UNROLLED_LANES);
  if (mask) rw->cursor = before_op(mask);
  *masking = (Masking){mask ? mask : op, mask ? lanes_of(rw, operand(mask, 0)) : NULL};
  return true;
}
