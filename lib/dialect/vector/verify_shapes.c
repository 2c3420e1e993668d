/* Verifiers of the ops that build, cut and reshape vectors. */
#include "dialect/vector/hooks.h"
#include "ir/layout.h"

bool verify_same_element(Op *op, unsigned operand_index, const char *what) {
  return element_or_self(operand_type(op, operand_index)) == element_or_self(result_type(op, 0)) ||
         op_error(op, "failed to verify that {} have same element type", what);
}

/* The first dimension of `source` that cannot stretch to its place in `result`, or -1. */
static int64_t first_mismatch(const Type *source, const Type *result) {
  size_t added = result->shape.len - source->shape.len;
  for (size_t i = 0; i < source->shape.len; i++) {
    if (is_unit_dim(source, i)) continue;
    if (dim_of(source, i) != dim_of(result, added + i) ||
        is_scalable_dim(source, i) != is_scalable_dim(result, added + i))
      return (int64_t)i;
  }
  return -1;
}

bool is_broadcastable(const Type *source, const Type *result) {
  if (!is_vector(source)) return source == result->element;
  return rank_of(source) <= rank_of(result) && first_mismatch(source, result) < 0;
}

static Str dim_text(const Type *type, int64_t dim) {
  return format_text(type->ctx, is_scalable_dim(type, (size_t)dim) ? "[{}]" : "{}",
                     dim_of(type, (size_t)dim));
}

bool verify_broadcast(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  if (!verify_same_element(op, 0, "source operand and result")) return false;
  if (is_broadcastable(source, type)) return true;
  if (!is_vector(source)) return op_error(op, "source type is not a vector");
  if (rank_of(source) > rank_of(type))
    return op_error(op, "source rank higher than destination rank");
  int64_t dim = first_mismatch(source, type);
  return op_error(op, "dimension mismatch ({} vs. {})", dim_text(source, dim),
                  dim_text(type, dim + rank_of(type) - rank_of(source)));
}

static bool is_rank_zero_vector(const Type *type) { return is_vector(type) && !rank_of(type); }

static bool verify_position_operands(Op *op, unsigned group) {
  return count_dynamic(static_position(op)) == operand_range(op, group).len ||
         op_error(op, "mismatch between dynamic and static positions (kDynamic marker but no "
                      "corresponding dynamic position) -- this can only happen due to an "
                      "incorrect fold/rewrite");
}

static bool verify_position(Op *op, const Type *vector, const char *bound) {
  Ints position = static_position(op);
  for (size_t i = 0; i < position.len; i++) {
    int64_t index = position.data[i];
    if (index != DYNAMIC && (index < POISON_INDEX || index >= dim_of(vector, i)))
      return op_error(op,
                      "expected position attribute #{} to be a non-negative integer smaller than "
                      "the corresponding {}",
                      i + 1, bound);
  }
  return true;
}

static bool is_one_lane_row_of(const Type *row, const Type *element) {
  return vector_rank(row) == 1 && dim_of(row, 0) == 1 && row->element == element;
}

bool verify_vector_extract(Op *op) {
  const Type *source = operand_type(op, 0);
  if (!verify_same_element(op, 0, "operand and result")) return false;
  if (is_rank_zero_vector(result_type(op, 0)))
    return op_plain_error(op, "expected a scalar instead of a 0-d vector as the result type");
  if (!verify_position_operands(op, 1)) return false;
  if (static_position(op).len > source->shape.len)
    return op_error(op, "expected position attribute of rank no greater than vector rank");
  if (!verify_position(op, source, "vector dimension or poison (-1)")) return false;
  /* A row of one lane may stand for a scalar, and a scalar for it. */
  const Type *part = without_leading_dims(source, static_position(op).len),
             *type = result_type(op, 0);
  if (type == part || is_one_lane_row_of(type, part) || is_one_lane_row_of(part, type)) return true;
  error_at(source->ctx, op->loc,
           "'{}' op inferred type(s) {} are incompatible with return type(s) of operation {}", op,
           part, type);
  return op_error(op, "failed to infer returned types");
}

bool verify_vector_insert(Op *op) {
  const Type *value = operand_type(op, 0), *dest = operand_type(op, 1);
  size_t depth = static_position(op).len;
  if (!verify_same_element(op, 0, "source operand and result")) return false;
  if (is_rank_zero_vector(value))
    return op_plain_error(op, "expected a scalar instead of a 0-d vector as the source operand");
  if (!verify_position_operands(op, 2)) return false;
  if (depth > dest->shape.len)
    return op_error(op, "expected position attribute of rank no greater than dest vector rank");
  if (is_vector(value) && depth + value->shape.len != dest->shape.len)
    return op_error(op, "expected position attribute rank + source rank to match dest vector rank");
  if (!is_vector(value) && depth != dest->shape.len)
    return op_error(op, "expected position attribute rank to match the dest vector rank");
  if (!verify_position(op, dest, "dest vector dimension")) return false;
  const Type *part = without_leading_dims(dest, depth);
  return value == part || op_error(op, "expected a source operand of type {}", part);
}

static bool lists_lanes(Types elements, const Type *vector) {
  for (size_t i = 0; i < elements.len; i++)
    if (elements.data[i] != vector->element) return false;
  return (int64_t)elements.len == element_count(vector);
}

bool verify_vector_from_elements(Op *op) {
  return lists_lanes(operand_types(op), result_type(op, 0)) ||
         op_error(op, "failed to verify that shaped type 'dest' matches 'elements' element count "
                      "and types");
}

bool verify_to_elements(Op *op) {
  return lists_lanes(result_types(op), operand_type(op, 0)) ||
         op_error(op, "failed to verify that shaped type 'source' matches 'elements' element count "
                      "and types");
}

bool verify_shuffle(Op *op) {
  const Type *first = operand_type(op, 0), *second = operand_type(op, 1),
             *type = result_type(op, 0);
  if (!verify_same_element(op, 0, "first operand v1 and result") ||
      !verify_same_element(op, 1, "second operand v2 and result"))
    return false;
  if (rank_of(first) != rank_of(second) || rank_of(type) != MAX(rank_of(first), 1))
    return op_error(op, "rank mismatch");
  for (size_t i = 1; i < first->shape.len; i++)
    if (dim_of(first, i) != dim_of(type, i) || dim_of(second, i) != dim_of(type, i))
      return op_error(op, "dimension mismatch");
  Ints mask = prop(op, SHUFFLE_MASK)->ints;
  if (!mask.len) return op_error(op, "invalid mask length");
  if ((int64_t)mask.len != dim_of(type, 0)) return op_error(op, "mask length mismatch");
  uint64_t rows = rank_of(first) ? (uint64_t)dim_of(first, 0) + (uint64_t)dim_of(second, 0) : 2;
  for (size_t i = 0; i < mask.len; i++)
    if (mask.data[i] != POISON_INDEX && (mask.data[i] < 0 || (uint64_t)mask.data[i] >= rows))
      return op_error(op, "mask index #{} out of range", i + 1);
  return true;
}

bool verify_deinterleave(Op *op) {
  return last_dim(operand_type(op, 0)) % 2 == 0 ||
         op_error(op, "failed to verify that the trailing dimension of the source vector has an "
                      "even number of elements");
}

/* Each value is at least `least`, and less than its dimension plus `least`. */
static bool verify_confined(Op *op, const char *what, Ints values, Ints shape, int64_t least) {
  for (size_t i = 0; i < values.len; i++)
    if (values.data[i] < least || values.data[i] - least >= shape.data[i])
      return op_error(op, "expected {} dimension {} to be confined to [{}, {})", what, i, least,
                      (uint64_t)shape.data[i] + (uint64_t)least);
  return true;
}

static bool verify_unit_strides(Op *op, Ints strides) {
  for (size_t i = 0; i < strides.len; i++)
    if (strides.data[i] != 1) return op_error(op, "expected strides to be confined to [1, 2)");
  return true;
}

/* `sizes` belong to the last of `offsets`. */
static bool verify_slice_ends(Op *op, const char *what, Ints offsets, Ints sizes, Ints shape) {
  int64_t *ends = resized_ints(op_context(op), (Ints){0}, offsets.len);
  size_t added = offsets.len - sizes.len;
  for (size_t i = 0; i < offsets.len; i++)
    ends[i] = dynamic_add(offsets.data[i], i < added ? 1 : sizes.data[i - added]);
  return verify_confined(op, what, (Ints){ends, offsets.len}, shape, 1);
}

static bool verify_scalable_size(Op *op, size_t dim, int64_t size, int64_t whole) {
  return size == whole || op_error(op,
                                   "expected size at idx={} to match the corresponding base size "
                                   "from the input vector ({} vs {})",
                                   dim, size, whole);
}

bool verify_extract_strided(Op *op) {
  const Type *source = operand_type(op, 0);
  Ints offsets = slice_offsets(op), sizes = ints_of_array(prop(op, STRIDED_SIZES));
  Ints strides = ints_of_array(prop(op, EXTRACTED_SLICE_STRIDES));
  if (!verify_same_element(op, 0, "operand and result")) return false;
  if (offsets.len != sizes.len || offsets.len != strides.len)
    return op_error(op, "expected offsets, sizes and strides attributes of same size");
  if (offsets.len > source->shape.len)
    return op_error(op, "expected offsets attribute of rank no greater than vector rank");
  if (!verify_confined(op, "offsets", offsets, source->shape, 0) ||
      !verify_confined(op, "sizes", sizes, source->shape, 1) || !verify_unit_strides(op, strides) ||
      !verify_slice_ends(op, "sum(offsets, sizes)", offsets, sizes, source->shape))
    return false;
  const Type *expected = slice_type(source, sizes);
  if (result_type(op, 0) != expected)
    return op_error(op, "expected result type to be {}", expected);
  for (size_t i = 0; i < sizes.len; i++)
    if (is_scalable_dim(source, i) &&
        !verify_scalable_size(op, i, sizes.data[i], dim_of(source, i)))
      return false;
  return true;
}

bool verify_insert_strided(Op *op) {
  const Type *slice = operand_type(op, 0), *dest = operand_type(op, 1);
  Ints offsets = slice_offsets(op), strides = ints_of_array(prop(op, INSERTED_SLICE_STRIDES));
  if (!verify_same_element(op, 0, "operand #0 and result")) return false;
  if (offsets.len != dest->shape.len)
    return op_error(op, "expected offsets of same size as destination vector rank");
  if (strides.len != slice->shape.len)
    return op_error(op, "expected strides of same size as source vector rank");
  if (rank_of(slice) > rank_of(dest))
    return op_error(op, "expected source rank to be no greater than destination rank");
  if (!verify_confined(op, "offsets", offsets, dest->shape, 0) ||
      !verify_unit_strides(op, strides) ||
      !verify_slice_ends(op, "sum(offsets, source vector shape)", offsets, slice->shape,
                         dest->shape))
    return false;
  size_t added = dest->shape.len - slice->shape.len;
  for (size_t i = 0; i < slice->shape.len; i++) {
    if (is_scalable_dim(slice, i) != is_scalable_dim(dest, added + i))
      return op_error(op, "mismatching scalable flags (at source vector idx={})", i);
    if (is_scalable_dim(slice, i) &&
        !verify_scalable_size(op, i, dim_of(slice, i), dim_of(dest, added + i)))
      return false;
  }
  return true;
}

static bool verify_scalable_part(Op *op, const Type *part, const char *pair, const char *name) {
  if (operand_type(op, 0)->element != result_type(op, 0)->element)
    return op_error(op, "failed to verify that all of {} have same element type", pair);
  return (uint64_t)prop(op, SCALABLE_POSITION)->value % (uint64_t)dim_of(part, 0) == 0 ||
         op_error(op, "failed to verify that position is a multiple of the {} length.", name);
}

bool verify_scalable_extract(Op *op) {
  return verify_scalable_part(op, result_type(op, 0), "{source, result}", "result");
}

bool verify_scalable_insert(Op *op) {
  return verify_scalable_part(op, operand_type(op, 0), "{valueToStore, dest}", "source");
}

static size_t count_scalable(const Type *type) {
  size_t count = 0;
  for (size_t i = 0; i < type->shape.len; i++) count += is_scalable_dim(type, i);
  return count;
}

bool verify_shape_cast(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  if (source->element != type->element)
    return op_error(op, "has different source and result element types");
  if (element_count(source) != element_count(type))
    return op_error(op, "has different number of elements at source ({}) and result ({})",
                    element_count(source), element_count(type));
  return count_scalable(source) == count_scalable(type) ||
         op_error(op, "has different number of scalable dims at source ({}) and result ({})",
                  count_scalable(source), count_scalable(type));
}

bool verify_vector_bitcast(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  if (rank_of(source) != rank_of(type))
    return op_error(op, "failed to verify that all of {source, result} have same rank");
  for (size_t i = 0; i + 1 < source->shape.len; i++)
    if (dim_of(source, i) != dim_of(type, i))
      return op_error(op, "dimension size mismatch at: {}", i);
  return dynamic_mul(last_dim(source), bits_per_lane(source)) ==
             dynamic_mul(last_dim(type), bits_per_lane(type)) ||
         op_error(op, "source/result bitwidth of the {} must be equal",
                  rank_of(source) ? "minor 1-D vectors" : "0-D vector element types");
}

/* A memref's dimensions, then those of its element. */
static Ints joined_shape(const Type *memref) {
  size_t outer = memref->shape.len, inner = (size_t)vector_rank(memref->element);
  int64_t *shape = resized_ints(memref->ctx, memref->shape, outer + inner);
  for (size_t i = 0; i < inner; i++) shape[outer + i] = dim_of(memref->element, i);
  return (Ints){shape, outer + inner};
}

bool verify_type_cast(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  if (memref_layout(memref_without_trivial_layout(source)))
    return op_error(op, "expects operand to be a memref with identity layout");
  if (memref_layout(type))
    return op_error(op, "expects result to be a memref with identity layout");
  if (memref_space(source) != memref_space(type))
    return op_error(op, "expects result in same memory space");
  if (element_or_self(source->element) != element_or_self(type->element))
    return op_error(op, "expects result and operand with same underlying scalar type: {}", type);
  return ints_equal(joined_shape(source), joined_shape(type)) ||
         op_error(op, "expects concatenated result and operand shapes to be equal: {}", type);
}

bool verify_vector_transpose(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  Ints permutation = prop(op, TRANSPOSE_PERMUTATION)->ints;
  if (!verify_same_element(op, 0, "operand and result")) return false;
  if (rank_of(source) != rank_of(type))
    return op_error(op, "vector result rank mismatch: {}", rank_of(type));
  if (permutation.len != type->shape.len)
    return op_error(op, "transposition length mismatch: {}", permutation.len);
  bool *seen = ARENA_NEW(&op_context(op)->scratch, bool, permutation.len + 1);
  for (size_t i = 0; i < permutation.len; i++) {
    int64_t dim = permutation.data[i];
    if (dim < 0 || dim >= rank_of(type))
      return op_error(op, "transposition index out of range: {}", dim);
    if (seen[dim]) return op_error(op, "duplicate position index: {}", dim);
    seen[dim] = true;
    if (dim_of(type, i) != dim_of(source, (size_t)dim))
      return op_error(op, "dimension size mismatch at: {}", dim);
  }
  return true;
}

bool verify_vector_print(Op *op) {
  bool plain = !op->noperands && enum_value(prop(op, PRINT_PUNCTUATION)) == PUNCTUATION_NEWLINE;
  return !prop(op, PRINT_STRING) || plain ||
         op_error(op, "failed to verify that `source` or `punctuation` are not set when printing "
                      "strings");
}
