/* vector.bitcast. Emulated lanes have spare bits, so they are repacked through words. */
#include "convert/vector_to_spirv/patterns.h"

/* Whether this float is only reached through an f32: it is emulated, or no integer matches it. */
static bool goes_through_f32(const Rewriter *rw, const Type *source, const Type *held) {
  const Type *bits = type_int(rw->ctx, held->width);
  return held != source || !target_allows_type(spirv_target(rw), bits, NO_STORAGE_CLASS, NULL);
}

/* The lane's bits, with zeros above them. */
static Value *lane_to_word(Rewriter *rw, Value *lane, const Type *source, const Type *word) {
  if (is_float(lane->type) && goes_through_f32(rw, source, lane->type)) {
    lane = encode_float(rw, convert_lanes(rw, SPIRV_FCONVERT, lane, rw->ctx->f32), source);
    return cast_int(rw, lane, lane->type, word, false);
  }
  if (is_float(lane->type))
    lane = convert_lanes(rw, SPIRV_BITCAST, lane, type_int(rw->ctx, source->width));
  return cast_int(rw, lane, type_int(rw->ctx, source->width), word, false);
}

static Value *word_to_lane(Rewriter *rw, Value *word, const Type *source, const Type *held) {
  if (!is_float(held)) return cast_int(rw, word, word->type, held, false);
  if (!goes_through_f32(rw, source, held)) {
    Value *bits = cast_int(rw, word, word->type, type_int(rw->ctx, held->width), false);
    return convert_lanes(rw, SPIRV_BITCAST, bits, held);
  }
  Value *number = decode_float(rw, cast_int(rw, word, word->type, rw->ctx->i32, false), source);
  return convert_lanes(rw, SPIRV_FCONVERT, number, held);
}

static Value *shifted_by(Rewriter *rw, OpKind shift, Value *word, int64_t bits) {
  return bits ? with_int(rw, shift, word, bits) : word;
}

static bool repack_lanes(Rewriter *rw, Op *op, Value *source, const Type *type) {
  const Type *from = operand_type(op, 0)->element, *to = result_type(op, 0)->element;
  int64_t wide = MAX(from->width, to->width);
  const Type *word = wide > 32 ? rw->ctx->i64 : rw->ctx->i32;
  if (is_index(from) || is_index(to)) return decline(rw, "an index has not 64 bits on the target");
  if (!converted(rw, word)) return false;
  Value **words = new_values(rw, lane_count(source->type)),
        **lanes = new_values(rw, lane_count(type));
  for (int64_t i = 0; i < lane_count(source->type); i++) {
    Value *bits = lane_to_word(rw, spirv_lane(rw, source, i), from, word);
    bits = shifted_by(rw, SPIRV_SHIFT_LEFT_LOGICAL, bits, i * from->width % wide);
    Value **slot = &words[i * from->width / wide];
    *slot = *slot ? build(rw, SPIRV_BITWISE_OR, *slot, bits) : bits;
  }
  for (int64_t i = 0; i < lane_count(type); i++) {
    Value *bits = shifted_by(rw, SPIRV_SHIFT_RIGHT_LOGICAL, words[i * to->width / wide],
                             i * to->width % wide);
    lanes[i] = word_to_lane(rw, bits, to, element_or_self(type));
  }
  return replace(rw, op, spirv_from_lanes(rw, type, lanes));
}

static bool is_held_exactly(const Type *source, const Type *held) {
  return bits_per_lane(source) == bits_per_lane(held) && !has_bool_lanes(held);
}

bool lower_vector_bitcast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  if (type == in[0]->type) return replace(rw, op, in[0]);
  if (is_held_exactly(operand_type(op, 0), in[0]->type) &&
      is_held_exactly(result_type(op, 0), type))
    return replace(rw, op, build_typed(rw, SPIRV_BITCAST, type, in[0]));
  return repack_lanes(rw, op, in[0], type);
}
