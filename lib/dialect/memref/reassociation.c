/* memref.expand_shape and memref.collapse_shape: each dimension of the collapsed type stands for a
 * run of dimensions of the expanded one. */
#include "dialect/memref/hooks.h"
#include "rewrite/fold.h"

static Attrs runs_of(const Op *op) { return prop(op, RESHAPE_REASSOCIATION)->attrs; }

static bool verify_runs(Op *op, Ints collapsed, Ints expanded) {
  Attrs runs = runs_of(op);
  if (runs.len != collapsed.len)
    return op_error(op, "invalid number of reassociation groups: found {}, expected {}", runs.len,
                    collapsed.len);
  size_t next = 0;
  for (size_t dim = 0; dim < runs.len; dim++) {
    Ints run = ints_of_array(runs.data[dim]);
    int64_t product = 1;
    bool is_dynamic = false;
    for (size_t i = 0; i < run.len; i++, next++) {
      if (run.data[i] != (int64_t)next)
        return op_error(op, "reassociation indices must be contiguous");
      if (next >= expanded.len)
        return op_error(op, "reassociation index {} is out of bounds", next);
      is_dynamic |= expanded.data[next] == DYNAMIC;
      product = dynamic_mul(product, expanded.data[next]);
    }
    if (is_dynamic != (collapsed.data[dim] == DYNAMIC))
      return op_error(
          op, "collapsed dim ({}) must be dynamic if and only if reassociation group is dynamic",
          dim);
    if (!is_dynamic && product != collapsed.data[dim])
      return op_error(op, "collapsed dim size ({}) must equal reassociation group size ({})",
                      collapsed.data[dim], product);
    if (!run.len) return op_error(op, "reassociation group {} is empty", dim);
  }
  if (!collapsed.len)
    return count_of_value(expanded, 1) == expanded.len ||
           op_error(op, "rank 0 memrefs can only be extended/collapsed with/from ones");
  return next == expanded.len ||
         op_error(op, "expanded rank ({}) inconsistent with number of reassociation indices ({})",
                  expanded.len, next);
}

const Type *expanded_type(const Type *source, Ints shape, Attrs runs) {
  if (!has_layout(source)) return type_memref(shape, source->element, NULL, memref_space(source));
  Strides outer;
  strides_of(source, &outer);
  int64_t *steps = ARENA_NEW(&source->ctx->scratch, int64_t, shape.len + 1);
  size_t next = shape.len;
  for (size_t dim = runs.len; dim--;) {
    int64_t step = outer.steps.data[dim];
    for (size_t i = 0; i < runs.data[dim]->attrs.len; i++) {
      steps[--next] = step;
      step = dynamic_mul(step, shape.data[next]);
    }
  }
  while (next) steps[--next] = 1;
  return strided_like(source, shape, (Strides){{steps, shape.len}, outer.offset});
}

/* The stride of the dimensions `run` as one; false if they are known to leave gaps. */
static bool collapsed_stride(Ints shape, Ints steps, Ints run, int64_t *step) {
  size_t first = (size_t)run.data[0], last = first + run.len - 1, inner = last;
  while (inner > first && shape.data[inner] == 1) inner--;
  /* A dynamic dimension may turn out to be 1, and then its stride means nothing. */
  *step = shape.data[inner] == DYNAMIC && inner > first ? DYNAMIC : steps.data[inner];
  int64_t span = *step;
  for (size_t dim = last; dim > first; dim--) {
    span = dynamic_mul(span, shape.data[dim]);
    int64_t outer = steps.data[dim - 1];
    if (shape.data[dim - 1] != 1 && span != DYNAMIC && outer != DYNAMIC && span != outer)
      return false;
  }
  return true;
}

const Type *collapsed_type(const Type *source, Ints shape, Attrs runs) {
  if (!has_layout(source)) return type_memref(shape, source->element, NULL, memref_space(source));
  Strides outer;
  strides_of(source, &outer);
  int64_t *steps = ARENA_NEW(&source->ctx->scratch, int64_t, shape.len + 1);
  for (size_t dim = 0; dim < runs.len; dim++)
    if (!collapsed_stride(source->shape, outer.steps, ints_of_array(runs.data[dim]), &steps[dim]))
      return NULL;
  return strided_like(source, shape, (Strides){{steps, shape.len}, outer.offset});
}

static bool verify_output_shape(Op *op, Ints shape) {
  Ints sizes = prop(op, RESHAPE_OUTPUT_SHAPE)->ints;
  if (sizes.len != shape.len)
    return op_error(op,
                    "expected number of static shape bounds to be equal to the output rank ({}) "
                    "but found {} inputs instead",
                    shape.len, sizes.len);
  if (count_dynamic(sizes) != op->noperands - 1)
    return op_error(op,
                    "mismatch in dynamic dims in output_shape and static_output_shape: "
                    "static_output_shape has {} dynamic dims while output_shape has {} values",
                    count_dynamic(sizes), op->noperands - 1);
  for (size_t i = 0; i < shape.len; i++)
    if (shape.data[i] != DYNAMIC && shape.data[i] != sizes.data[i])
      return op_error(op, "invalid output shape provided at pos {}", i);
  return true;
}

bool memref_verify_expand_shape(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  int64_t from = rank_of(source), to = rank_of(type);
  if (from > to)
    return op_error(op,
                    "has source rank {} and result rank {}. This is not an expansion ({} > {}).",
                    from, to, from, to);
  if (!verify_runs(op, source->shape, type->shape)) return false;
  const Type *expected = expanded_type(source, type->shape, runs_of(op));
  if (type != expected)
    return op_error(op, "expected expanded type to be {} but found {}", expected, type);
  return verify_output_shape(op, type->shape);
}

bool memref_verify_collapse_shape(Op *op) {
  const Type *source = operand_type(op, 0), *type = result_type(op, 0);
  int64_t from = rank_of(source), to = rank_of(type);
  if (from < to)
    return op_error(op, "has source rank {} and result rank {}. This is not a collapse ({} < {}).",
                    from, to, from, to);
  if (!verify_runs(op, type->shape, source->shape)) return false;
  const Type *expected = collapsed_type(source, type->shape, runs_of(op));
  if (!expected) return op_error(op, "invalid source layout map or collapsing non-contiguous dims");
  return type == expected ||
         op_error(op, "expected collapsed type to be {} but found {}", expected, type);
}

/* Whether the sizes of `shape` follow from those of its runs. */
static bool runs_fix_sizes(Attrs runs, Ints shape) {
  const int64_t *next = shape.data;
  for (size_t i = 0; i < runs.len; next += runs.data[i++]->attrs.len)
    if (count_dynamic((Ints){next, runs.data[i]->attrs.len}) > 1) return false;
  return true;
}

bool memref_fold_reassociation(Folder *folder, Op *op) {
  const Type *type = result_type(op, 0);
  if (fold_same_type(folder, op)) return true;
  bool collapses = op->kind == MEMREF_COLLAPSE_SHAPE;
  Op *inverse = defined_by(operand(op, 0), collapses ? MEMREF_EXPAND_SHAPE : MEMREF_COLLAPSE_SHAPE);
  if (!inverse || operand_type(inverse, 0) != type) return false;
  bool undoes = count_dynamic(type->shape) < 2 ||
                (prop(op, RESHAPE_REASSOCIATION) == prop(inverse, RESHAPE_REASSOCIATION) &&
                 (collapses || runs_fix_sizes(runs_of(op), type->shape)));
  return undoes && fold_to_value(folder, operand(inverse, 0));
}
