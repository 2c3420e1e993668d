/* The ops that build vectors, take them apart and rearrange them. */
#include "convert/vector_to_spirv/patterns.h"
#include "dialect/shared/mixed_list.h"

static bool all_vectors(Value *const *values, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!is_vector(values[i]->type)) return false;
  return true;
}

static Value *shuffle_lanes(Rewriter *rw, const Op *op, unsigned index, Value *const *in) {
  /* The vector that is inserted into comes first. */
  int first = op->kind == VECTOR_INSERT_STRIDED_SLICE, second = op->noperands > 1 ? !first : 0;
  size_t count = (size_t)element_count(result_type(op, index));
  int64_t *mask = resized_ints(rw->ctx, (Ints){0}, count);
  for (size_t i = 0; i < count; i++) {
    LaneSource source = lane_source(op, index, (int64_t)i);
    int64_t skipped = source.operand == first ? 0 : element_count(in[first]->type);
    mask[i] = source.operand < 0 ? POISON_INDEX : skipped + source.lane;
  }
  return spirv_shuffle(rw, in[first], in[second], (Ints){mask, count});
}

/* Any lane will do for a poison one. */
static Value *construct_lanes(Rewriter *rw, const Op *op, unsigned index, Value *const *in,
                              const Type *type) {
  Value **lanes = new_values(rw, lane_count(type));
  for (int64_t i = 0; i < lane_count(type); i++) {
    LaneSource source = lane_source(op, index, i);
    lanes[i] = spirv_lane(rw, in[MAX(source.operand, 0)], source.lane);
  }
  return spirv_from_lanes(rw, type, lanes);
}

bool lower_lane_moves(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  if (op->kind == VECTOR_INSERT_STRIDED_SLICE && is_vector(type) && !is_vector(in[0]->type))
    return replace(rw, op, spirv_insert(rw, in[0], in[1], slice_offsets(op)));
  Value **results = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++) {
    if (op->kind == VECTOR_TO_ELEMENTS && !first_use(result(op, i)))
      results[i] = in[0];
    else if (is_vector(type) && all_vectors(in, op->noperands))
      results[i] = shuffle_lanes(rw, op, i, in);
    else
      results[i] = construct_lanes(rw, op, i, in, type);
  }
  return replace_all(rw, op, (Values){results, op->nresults});
}

Value *tame_index(Rewriter *rw, Value *index, int64_t lanes) {
  if (!(lanes & (lanes - 1))) return with_int(rw, SPIRV_BITWISE_AND, index, lanes - 1);
  return int_where(rw, with_int(rw, SPIRV_IEQUAL, index, POISON_INDEX), 0, index);
}

/* The lane that an extract or insert names; DYNAMIC unless that is a constant in range. */
static int64_t named_lane(const Op *op, const Type *vector) {
  int64_t lane = has_dynamic_position(op) ? constant_index(operand(op, op->noperands - 1))
                                          : static_position(op).data[0];
  return lane >= POISON_INDEX && lane < element_count(vector) ? lane : DYNAMIC;
}

bool lower_vector_extract(Rewriter *rw, Op *op, Value *const *in) {
  if (!converted(rw, result_type(op, 0))) return false;
  if (!is_vector(in[0]->type) || !static_position(op).len) return replace(rw, op, in[0]);
  int64_t lane = named_lane(op, in[0]->type);
  if (lane == POISON_INDEX) return decline(rw, "the position is poison");
  if (lane != DYNAMIC) return replace(rw, op, spirv_extract(rw, in[0], INTS(lane)));
  Value *index = tame_index(rw, in[1], element_count(in[0]->type));
  return replace(rw, op,
                 build_typed(rw, SPIRV_VECTOR_EXTRACT_DYNAMIC, in[0]->type->element, in[0], index));
}

bool lower_vector_insert(Rewriter *rw, Op *op, Value *const *in) {
  if (in[0]->type == in[1]->type) return replace(rw, op, in[0]);
  int64_t lane = named_lane(op, in[1]->type);
  if (lane == POISON_INDEX) return decline(rw, "the position is poison");
  if (lane != DYNAMIC) return replace(rw, op, spirv_insert(rw, in[0], in[1], INTS(lane)));
  Value *index = tame_index(rw, in[2], element_count(in[1]->type));
  return replace(rw, op,
                 build_typed(rw, SPIRV_VECTOR_INSERT_DYNAMIC, in[1]->type, in[1], in[0], index));
}

bool lower_step(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  Value **lanes = new_values(rw, lane_count(type));
  for (int64_t i = 0; i < lane_count(type); i++) lanes[i] = spirv_int(rw, element_or_self(type), i);
  return replace(rw, op, spirv_from_lanes(rw, type, lanes));
}
