/* Verifiers of the casts, and of the views that keep or permute a layout. */
#include "dialect/memref/hooks.h"
#include "ir/verify.h"

static bool may_be_equal(int64_t a, int64_t b) { return a == b || a == DYNAMIC || b == DYNAMIC; }

static bool layouts_may_be_equal(const Type *a, const Type *b) {
  if (memref_layout(a) == memref_layout(b)) return true;
  Strides first, second;
  if (!strides_of(a, &first) || !strides_of(b, &second) ||
      !may_be_equal(first.offset, second.offset))
    return false;
  for (size_t i = 0; i < first.steps.len; i++) {
    bool is_unused = dim_of(a, i) == 1 || dim_of(b, i) == 1;
    if (!is_unused && !may_be_equal(first.steps.data[i], second.steps.data[i])) return false;
  }
  return true;
}

bool memref_cast_is_valid(const Type *from, const Type *to) {
  if (from->element != to->element || memref_space(from) != memref_space(to)) return false;
  if (!is_memref(from) || !is_memref(to)) return is_memref(from) || is_memref(to);
  return shapes_compatible(from, to) && layouts_may_be_equal(from, to);
}

static bool only_forgets(Ints from, Ints to) {
  for (size_t i = 0; i < from.len; i++)
    if (to.data[i] != DYNAMIC && to.data[i] != from.data[i]) return false;
  return true;
}

bool memref_cast_only_forgets(const Op *cast) {
  const Type *from = operand_type(cast, 0), *to = result_type(cast, 0);
  Strides known, kept;
  return is_memref(from) && is_memref(to) && rank_of(from) == rank_of(to) &&
         strides_of(from, &known) && strides_of(to, &kept) &&
         only_forgets(from->shape, to->shape) && only_forgets(known.steps, kept.steps) &&
         only_forgets(INTS(known.offset), INTS(kept.offset));
}

bool memref_verify_cast(Op *op) {
  return verify_cast(op, memref_cast_is_valid(operand_type(op, 0), result_type(op, 0)));
}

bool memref_verify_memory_space_cast(Op *op) {
  const Type *to = result_type(op, 0);
  return verify_cast(op, with_memory_space(operand_type(op, 0), memref_space(to)) == to);
}

bool memref_verify_view(Op *op) {
  const Type *base = operand_type(op, 0), *view = result_type(op, 0);
  if (has_layout(base)) return op_plain_error(op, "unsupported map for base memref type {}", base);
  if (has_layout(view))
    return op_plain_error(op, "unsupported map for result memref type {}", view);
  if (memref_space(base) != memref_space(view))
    return op_plain_error(
        op, "different memory spaces specified for base memref type {} and view memref type {}",
        base, view);
  return verify_dynamic_sizes(op, 2);
}

static const Type *transposed_type(const Type *type, const Attr *permutation) {
  Arena *scratch = &type->ctx->scratch;
  Strides strides;
  strides_of(type, &strides);
  IntVec shape = {0}, steps = {0};
  for (size_t i = 0; i < type->shape.len; i++) {
    size_t dim = (size_t)affine_result(permutation, i)->value;
    vec_push(scratch, &shape, dim_of(type, dim));
    vec_push(scratch, &steps, strides.steps.data[dim]);
  }
  return strided_like(type, AS(Ints, shape), (Strides){AS(Ints, steps), strides.offset});
}

/* Two spellings of one strided layout give the same type here. */
static const Type *with_plain_strides(const Type *type) {
  Strides strides;
  strides_of(type, &strides);
  return memref_without_trivial_layout(strided_like(type, type->shape, strides));
}

bool memref_verify_transpose(Op *op) {
  const Attr *permutation = prop(op, TRANSPOSE_MAP);
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  if (!affine_is_permutation(permutation)) return op_error(op, "expected a permutation map");
  if (affine_dim_count(permutation) != rank_of(source))
    return op_error(op, "expected a permutation map of same rank as the input");
  const Type *expected = with_plain_strides(transposed_type(source, permutation));
  if (with_plain_strides(type) == expected) return true;
  if (memref_layout(expected))
    expected = type_memref(expected->shape, expected->element, memref_layout_map(expected),
                           memref_space(expected));
  return op_error(op, "result type {} is not equivalent to the canonical transposed input type {}",
                  type, expected);
}

bool memref_verify_reshape(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  int64_t length = dim_of(operand_type(op, 1), 0);
  if (source->element != type->element)
    return op_error(op, "element types of source and destination memref types should be the same");
  if (is_memref(source) && has_layout(source))
    return op_error(op, "source memref type should have identity affine map");
  if (!is_memref(type)) return true;
  if (has_layout(type)) return op_error(op, "result memref type should have identity affine map");
  if (length == DYNAMIC)
    return op_error(
        op,
        "cannot use shape operand with dynamic length to reshape to statically-ranked memref type");
  return length == rank_of(type) ||
         op_error(op, "length of shape operand differs from the result's memref rank");
}
