#include "rewrite/constants.h"
#include "quirks/quirks.h"

/* A dense constant with no elements counts as neither. */
static const Type *splat_element_type(const Attr *attr) {
  if (is_splat(attr)) return attr->type->element;
  return is_int_attr(attr) || is_float_attr(attr) ? attr->type : NULL;
}

static BigInt lane_of_constant(const Attr *attr, int64_t index) {
  if (is_dense(attr)) return dense_big(attr, index);
  if (is_int_attr(attr)) return attr_big_value(attr);
  return float_to_bits(&attr->ctx->scratch, attr_float_value(attr));
}

bool match_int(const Attr *attr, BigInt *value) {
  const Type *type = splat_element_type(attr);
  if (!type || !is_int_or_index(type)) return false;
  *value = lane_of_constant(attr, 0);
  return true;
}

bool match_float(const Attr *attr, Float *value) {
  const Type *type = splat_element_type(attr);
  if (!type || !is_float(type)) return false;
  *value = is_dense(attr) ? dense_float(attr, 0) : attr_float_value(attr);
  return true;
}

static bool int_passes(const Attr *attr, bool (*test)(BigInt value)) {
  BigInt value;
  return attr && match_int(attr, &value) && test(value);
}

bool is_int_zero(const Attr *attr) { return int_passes(attr, big_is_zero); }
bool is_int_one(const Attr *attr) { return int_passes(attr, big_is_one); }
bool is_int_all_ones(const Attr *attr) { return int_passes(attr, big_is_all_ones); }

bool is_float_exactly(const Attr *attr, double value) {
  Float found;
  return attr && match_float(attr, &found) && float_is_exactly(found, value);
}

bool constant_int(const Value *value, int64_t *number) {
  BigInt found;
  if (!match_int(constant_of(value), &found) || big_signed_bits(found) > 64) return false;
  *number = big_to_signed(found);
  return true;
}

static const Attr *scalar_from_bits(const Type *type, BigInt bits) {
  if (is_float(type)) return attr_float(type, float_from_bits(float_format_of(type), bits));
  return attr_big(type, bits);
}

const Attr *splat_int(const Type *type, int64_t value) { return attr_int_like(type, value); }
const Attr *splat_double(const Type *type, double value) { return attr_double_like(type, value); }

/* Division takes time quadratic in the width, and a power cubic. */
enum { MAX_FOLDED_WIDTH = 1 << 14 };

/* How many lanes must be computed, which is 1 for scalars and splats; -1 if they cannot be. */
static int64_t count_lanes(const Op *op, const Attr *const *operands) {
  int64_t count = 1;
  for (uint32_t i = 0; i < op->noperands; i++) {
    const Attr *attr = operands[i];
    if (!attr || (attr->type && element_or_self(attr->type)->width > MAX_FOLDED_WIDTH)) return -1;
    if (is_int_attr(attr) || is_float_attr(attr)) continue;
    if (!is_dense_ints(attr) && !is_dense_floats(attr)) return -1;
    if (!is_splat(attr)) count = dense_count(attr);
  }
  return count;
}

static bool compute_lane(Lanes *lanes, LaneFunction *lane, const Attr *const *operands,
                         int64_t index) {
  for (uint32_t i = 0; i < lanes->op->noperands; i++)
    lanes->in[i] = lane_of_constant(operands[i], index);
  return lane(lanes);
}

static bool is_number_like(const Type *type) {
  return is_int_index_or_float(element_or_self(type));
}

bool evaluate_lanes(Op *op, LaneFunction *lane, const Attr *const *operands, const Attr **results) {
  int64_t count = count_lanes(op, operands);
  if (count < 0) return false;
  bool is_pair = !is_number_like(result_type(op, 0));
  uint32_t result_count = is_pair ? 2 : op->nresults;
  Arena *scratch = &op_context(op)->scratch;
  Lanes lanes = {op, scratch, .index_width = 64, .ignores_flags = true};
  BigInt *bits = ARENA_NEW(scratch, BigInt, (size_t)count * result_count);
  for (int64_t i = 0; i < count; i++) {
    if (!compute_lane(&lanes, lane, operands, i)) return false;
    for (uint32_t j = 0; j < result_count; j++) bits[j * count + i] = lanes.out[j];
  }
  for (uint32_t j = 0; j < result_count; j++) {
    const Type *type = is_pair ? operand_type(op, 0) : result_type(op, j);
    if (is_shaped(type) && !has_static_shape(type)) return false;
    results[j] = is_shaped(type) ? dense_from_bigs(type, bits + j * count, (size_t)count)
                                 : scalar_from_bits(type, bits[j]);
  }
  return true;
}

bool is_device_code(const Op *op) {
  const Context *ctx = op_context(op);
  for (DialectId id = 0; id < MAX_DIALECTS; id++) {
    const Dialect *dialect = ctx->dialects[id];
    if (!dialect || !dialect->is_for_device) continue;
    for (const Op *outer = op; outer; outer = parent_op(outer))
      if (op_dialect(outer) == id ||
          (dialect->device_attr && dict_get(op_attrs(outer), dialect->device_attr)))
        return true;
  }
  return false;
}

static BigInt with_short_index(BigInt bits, const Type *type) {
  return is_index(lane_type(type)) ? (BigInt){32, .word = (uint32_t)bits.word} : bits;
}

static bool needs_long_index(BigInt bits, const Type *type) {
  return is_index(lane_type(type)) && big_unsigned_bits(bits) > 32 && big_signed_bits(bits) > 32;
}

/* Whether the op has other results where an index has 32 bits, or one that no constant can hold
 * there. */
static bool depends_on_index_width(Op *op, LaneFunction *lane, const Attr *const *operands) {
  Lanes wide = {op, &op_context(op)->scratch, .index_width = 64, .ignores_flags = true};
  Lanes narrow = {op, wide.arena, .index_width = 32, .ignores_flags = true};
  for (int64_t i = count_lanes(op, operands); i-- > 0 && compute_lane(&wide, lane, operands, i);) {
    for (uint32_t k = 0; k < op->noperands; k++)
      narrow.in[k] = with_short_index(wide.in[k], operand_type(op, k));
    if (!lane(&narrow)) continue;
    for (uint32_t k = 0; k < op->nresults; k++)
      if (needs_long_index(wide.out[k], result_type(op, k)) ||
          !big_equal(narrow.out[k], with_short_index(wide.out[k], result_type(op, k))))
        return true;
  }
  return false;
}

/* Constants of type index have 64 bits, but a device may compute in 32. */
static bool waits_for_index_width(Folder *folder, Op *op, LaneFunction *lane) {
  return !has_quirk(folder->ctx, QUIRK_FOLD_INDEX_WIDTH) && op->noperands &&
         is_index(lane_type(operand_type(op, 0))) &&
         depends_on_index_width(op, lane, folder->constants) &&
         (folder->rw->types || is_device_code(op));
}

bool fold_lanes(Folder *folder, Op *op, LaneFunction *lane) {
  const Attr *results[MAX_LANE_RESULTS] = {0};
  for (uint32_t i = 0; i < op->noperands; i++)
    if (is_poison(folder->constants[i])) results[0] = results[1] = folder->constants[i];
  if (!results[0] && (waits_for_index_width(folder, op, lane) ||
                      !evaluate_lanes(op, lane, folder->constants, results)))
    return false;
  for (uint32_t i = 0; i < op->nresults; i++) fold_to_attr(folder, results[i]);
  return true;
}

bool fold_scalar(Folder *folder, Op *op) {
  return fold_lanes(folder, op, op_spec(op)->info->scalar);
}
