/* The types of memref.subview and memref.reinterpret_cast, and their verifiers. */
#include "dialect/memref/hooks.h"

const Type *full_slice_type(const Type *source, Ints offsets, Ints sizes, Ints strides) {
  Strides outer;
  strides_of(source, &outer);
  IntVec steps = {0};
  for (size_t i = 0; i < outer.steps.len; i++) {
    outer.offset = dynamic_add(outer.offset, dynamic_mul(offsets.data[i], outer.steps.data[i]));
    vec_push(&source->ctx->scratch, &steps, dynamic_mul(strides.data[i], outer.steps.data[i]));
  }
  return strided_like(source, sizes, (Strides){AS(Ints, steps), outer.offset});
}

/* How many more dimensions have stride `step` in `before`, less those dropped, than in `after`. */
static int64_t surplus_of(int64_t step, Ints before, const bool *dropped, Ints after) {
  int64_t count = 0;
  for (size_t i = 0; i < before.len; i++) count += before.data[i] == step && !dropped[i];
  return count - (int64_t)count_of_value(after, step);
}

const bool *dropped_dimensions(const Type *full, const Type *reduced, Ints sizes) {
  bool *dropped = ARENA_NEW(&full->ctx->scratch, bool, sizes.len + 1);
  int64_t excess = rank_of(full) - rank_of(reduced);
  if (!excess) return dropped;
  /* With more unit dimensions than must go, the strides tell which stay. */
  bool all_go = (int64_t)count_of_value(sizes, 1) == excess;
  Strides before, after;
  if (!all_go && (!strides_of(full, &before) || !strides_of(reduced, &after))) return NULL;
  for (size_t i = 0; i < sizes.len; i++) {
    if (sizes.data[i] != 1) continue;
    int64_t surplus =
        all_go ? 1 : surplus_of(before.steps.data[i], before.steps, dropped, after.steps);
    if (surplus < 0) return NULL;
    dropped[i] = surplus > 0;
    excess -= dropped[i];
  }
  return excess ? NULL : dropped;
}

Str slice_bounds_fault(Context *ctx, Ints shape, Ints offsets, Ints sizes, Ints strides) {
  for (size_t i = 0; i < shape.len; i++) {
    int64_t bound = shape.data[i], offset = offsets.data[i];
    if (bound == DYNAMIC || offset == DYNAMIC) continue;
    if (offset >= bound)
      return format_text(ctx, "offset {} is out-of-bounds: {} >= {}", i, offset, bound);
    if (sizes.data[i] == DYNAMIC || strides.data[i] == DYNAMIC) continue;
    int64_t last = dynamic_add(offset, dynamic_mul(sizes.data[i] - 1, strides.data[i]));
    if (last >= bound)
      return format_text(ctx, "slice along dimension {} runs out-of-bounds: {} >= {}", i, last,
                         bound);
  }
  return (Str){0};
}

static bool verify_not_negative(Op *op, const char *what, Ints numbers) {
  for (size_t i = 0; i < numbers.len; i++)
    if (numbers.data[i] < 0 && numbers.data[i] != DYNAMIC)
      return op_plain_error(op, "expected {}s to be non-negative, but got {}", what,
                            numbers.data[i]);
  return true;
}

static bool verify_slice_lists(Op *op, size_t offset_count, size_t rank) {
  static const char *const names[] = {"offset", "size", "stride"};
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) {
    size_t given = operand_range(op, list + 1).len, wanted = count_dynamic(prop(op, list)->ints);
    if (given != wanted)
      return op_plain_error(op,
                            "expected the number of '{}s' to match the number of dynamic entries "
                            "in 'static_{}s' ({} vs {})",
                            names[list], names[list], given, wanted);
  }
  bool has_one_offset = offset_count == 1 && prop(op, SLICE_OFFSETS)->ints.len == 1;
  for (unsigned list = has_one_offset; list < SLICE_STRIDES; list++) {
    size_t length = prop(op, list)->ints.len, next = prop(op, list + 1)->ints.len;
    if (length != next)
      return op_plain_error(op,
                            "expected mixed {}s rank to match mixed {}s rank ({} vs {}) so the "
                            "rank of the result type is well-formed.",
                            names[list], names[list + 1], length, next);
  }
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++)
    if (!verify_mixed_list(op, names[list], list == SLICE_OFFSETS ? offset_count : rank, list + 1,
                           list))
      return false;
  return verify_not_negative(op, "offset", prop(op, SLICE_OFFSETS)->ints) &&
         verify_not_negative(op, "size", prop(op, SLICE_SIZES)->ints);
}

/* What the type says must be what the op was given. A negative `dim` stands for the offset. */
static bool verify_stated(Op *op, const char *what, int64_t dim, int64_t stated, int64_t given) {
  if (stated == DYNAMIC || stated == given) return true;
  Context *ctx = op_context(op);
  return op_plain_error(op, "expected result type with {} = {} instead of {}{}", what,
                        given == DYNAMIC ? str("dynamic") : format_text(ctx, "{}", given), stated,
                        dim < 0 ? str("") : format_text(ctx, " in dim = {}", dim));
}

static bool verify_all_stated(Op *op, const char *what, Ints stated, SliceList list) {
  for (size_t i = 0; i < stated.len; i++)
    if (!verify_stated(op, what, (int64_t)i, stated.data[i], prop(op, list)->ints.data[i]))
      return false;
  return true;
}

bool memref_verify_reinterpret_cast(Op *op) {
  const Type *type = result_type(op, 0);
  if (!verify_slice_lists(op, 1, type->shape.len) || !verify_same_storage(op, "source type"))
    return false;
  Strides strides;
  strides_of(type, &strides);
  return verify_all_stated(op, "size", type->shape, SLICE_SIZES) &&
         verify_stated(op, "offset", -1, strides.offset, prop(op, SLICE_OFFSETS)->ints.data[0]) &&
         verify_all_stated(op, "stride", strides.steps, SLICE_STRIDES);
}

static bool is_without_unit_dims(Ints full, Ints reduced) {
  size_t next = 0;
  for (size_t i = 0; i < full.len; i++) {
    if (next < reduced.len && full.data[i] == reduced.data[next])
      next++;
    else if (full.data[i] != 1)
      return false;
  }
  return next == reduced.len;
}

static bool keeps_layout(const Type *full, const Type *reduced) {
  Strides before, after;
  if (!strides_of(full, &before) || !strides_of(reduced, &after) || before.offset != after.offset)
    return false;
  const bool *dropped = dropped_dimensions(full, reduced, full->shape);
  if (!dropped) return false;
  for (size_t i = 0, next = 0; i < before.steps.len; i++)
    if (!dropped[i] && before.steps.data[i] != after.steps.data[next++]) return false;
  return true;
}

static bool report_mismatch(Op *op, const Type *full, const char *what) {
  return op_plain_error(op,
                        "expected result type to be {} or a rank-reduced version. (mismatch of "
                        "result {}), but got {}",
                        full, what, result_type(op, 0));
}

bool memref_verify_subview(Op *op) {
  const Type *base = operand_type(op, 0), *type = result_type(op, 0);
  if (!verify_slice_lists(op, base->shape.len, base->shape.len)) return false;
  if (memref_space(base) != memref_space(type))
    return op_plain_error(
        op, "different memory spaces specified for base memref type {} and subview memref type {}",
        base, type);
  if (!memref_is_strided(base)) return op_plain_error(op, "base type {} is not strided", base);
  Ints offsets = prop(op, SLICE_OFFSETS)->ints, sizes = prop(op, SLICE_SIZES)->ints,
       strides = prop(op, SLICE_STRIDES)->ints;
  const Type *full = full_slice_type(base, offsets, sizes, strides);
  if (rank_of(type) > rank_of(full))
    return op_plain_error(
        op, "expected result rank to be smaller or equal to the source rank, but got {}", type);
  if (!is_without_unit_dims(sizes, type->shape)) return report_mismatch(op, full, "sizes");
  if (type->element != base->element)
    return op_plain_error(op, "expected result element type to be {}, but got {}", base->element,
                          type);
  if (!keeps_layout(full, type)) return report_mismatch(op, full, "layout");
  Str fault = slice_bounds_fault(op_context(op), base->shape, offsets, sizes, strides);
  return !fault.len || op_plain_error(op, "{}", fault);
}
