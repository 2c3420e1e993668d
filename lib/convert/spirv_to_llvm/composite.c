/* Building and taking apart composites. */
#include "convert/spirv_to_llvm/patterns.h"

Value *assemble(Rewriter *rw, const Type *type, Values parts) {
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  for (size_t i = 0; i < parts.len; i++) whole = llvm_insert(rw, whole, parts.data[i], (int64_t)i);
  return whole;
}

static bool lower_construct(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  if (!is_vector(type)) return replace(rw, op, assemble(rw, type, (Values){in, op->noperands}));
  ValueVec lanes = {0};
  for (uint32_t i = 0; i < op->noperands; i++)
    for (int64_t k = 0; k < lane_count(in[i]->type); k++)
      vec_push(&rw->ctx->scratch, &lanes, lane_of_value(rw, in[i], k));
  return replace(rw, op, assemble(rw, type, AS(Values, lanes)));
}

/* LLVM's positions stop at a vector. `outer` is the position without a last index into one. */
typedef struct Position {
  Ints outer;
  int64_t lane; /* or -1 */
} Position;

static bool split_position(Rewriter *rw, Op *op, const Type *whole, Position *position) {
  Ints indices = spirv_indices(op), outer = {indices.data, indices.len - 1};
  const Type *last = llvm_type_at(whole, outer);
  if (last && is_vector(last))
    *position = (Position){outer, indices.data[outer.len]};
  else
    *position = (Position){indices, -1};
  return llvm_type_at(whole, position->outer) || decline(rw, "it indexes a runtime array");
}

static Value *value_at(Rewriter *rw, Value *whole, Ints position) {
  return position.len ? llvm_extract_value(rw, whole, position) : whole;
}

static bool lower_extract(Rewriter *rw, Op *op, Value *const *in) {
  Position at;
  if (!split_position(rw, op, in[0]->type, &at)) return false;
  Value *part = value_at(rw, in[0], at.outer);
  return replace(rw, op, at.lane < 0 ? part : llvm_extract(rw, part, at.lane));
}

static bool lower_insert(Rewriter *rw, Op *op, Value *const *in) {
  Position at;
  if (!split_position(rw, op, in[1]->type, &at)) return false;
  Value *part =
      at.lane < 0 ? in[0] : llvm_insert(rw, value_at(rw, in[1], at.outer), in[0], at.lane);
  return replace(rw, op, at.outer.len ? llvm_insert_value(rw, in[1], part, at.outer) : part);
}

static Value *shuffle_by_lanes(Rewriter *rw, const Type *type, Value *const *in, Ints lanes) {
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  int64_t first_count = element_count(in[0]->type);
  for (size_t i = 0; i < lanes.len; i++) {
    if (lanes.data[i] < 0) continue;
    bool is_second = lanes.data[i] >= first_count;
    Value *position = llvm_i32(rw, (int64_t)i);
    Value *lane = llvm_extract(rw, in[is_second], lanes.data[i] - (is_second ? first_count : 0));
    whole = build(rw, LLVM_INSERT_ELEMENT, whole, lane, position);
  }
  return whole;
}

static bool lower_shuffle(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  Ints lanes = spirv_indices(op);
  bool has_holes = false;
  for (size_t i = 0; i < lanes.len; i++) has_holes |= lanes.data[i] < 0;
  Value *whole =
      in[0]->type != in[1]->type
          ? shuffle_by_lanes(rw, type, in, lanes)
          : result(build_op(rw, LLVM_SHUFFLE_VECTOR, .operands = {in, 2}, .types = TYPES(type),
                            .props = ATTRS(attr_int_array(rw->ctx->i32, lanes))),
                   0);
  return has_holes ? replace_undefined(rw, op, whole) : replace(rw, op, whole);
}

/* The index is the last operand. */
static bool lower_dynamic_lane(Rewriter *rw, Op *op, Value *const *in) {
  if (is_constant_below(operand(op, op->noperands - 1), element_count(in[0]->type)))
    return lower_directly(rw, op, in);
  return replace_undefined(
      rw, op,
      build_value(rw, rw->pattern->to, converted_result(rw, op), (Values){in, op->noperands}));
}

/* The same parts in a type that differs in its layout; NULL if it differs in more. */
static Value *repack(Rewriter *rw, Value *value, const Type *type, int64_t *budget) {
  if (value->type == type) return value;
  if (!is_llvm_aggregate(type) || value->type->kind != type->kind ||
      llvm_part_count(value->type) != llvm_part_count(type))
    return NULL;
  Value *whole = llvm_special(rw, LLVM_POISON, type);
  for (int64_t i = 0; i < llvm_part_count(type); i++) {
    if (--*budget < 0) return NULL;
    Value *part = repack(rw, llvm_extract(rw, value, i), llvm_part_type(type, i), budget);
    if (!part) return NULL;
    whole = llvm_insert(rw, whole, part, i);
  }
  return whole;
}

static bool lower_copy(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op);
  if (!type) return false;
  Value *copy = repack(rw, in[0], type, &(int64_t){MAX_PARTS});
  return copy ? replace(rw, op, copy)
              : decline(rw, "the types' parts differ, or are more than {}", MAX_PARTS);
}

static const Pattern rows[] = {
    LOWERING("composite-extract", SPIRV_COMPOSITE_EXTRACT, lower_extract),
    LOWERING("composite-insert", SPIRV_COMPOSITE_INSERT, lower_insert),
    LOWERING("vector-shuffle", SPIRV_VECTOR_SHUFFLE, lower_shuffle),
    EXTRA_LOWERING("composite-construct", SPIRV_COMPOSITE_CONSTRUCT, lower_construct),
    EXTRA_LOWERING("vector-extract-dynamic", SPIRV_VECTOR_EXTRACT_DYNAMIC, lower_dynamic_lane,
                   .to = LLVM_EXTRACT_ELEMENT),
    EXTRA_LOWERING("vector-insert-dynamic", SPIRV_VECTOR_INSERT_DYNAMIC, lower_dynamic_lane,
                   .to = LLVM_INSERT_ELEMENT),
    EXTRA_LOWERING("copy-object", SPIRV_COPY_OBJECT, lower_copy),
    EXTRA_LOWERING("copy-logical", SPIRV_COPY_LOGICAL, lower_copy),
    {0},
};

const PatternSet llvm_composite_patterns = {rows};
