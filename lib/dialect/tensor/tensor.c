#include "dialect/tensor/tensor.h"

#include "dialect/arith/arith.h"
#include "dialect/shared/mixed_list.h"
#include "dialect/shared/shaped.h"
#include "dialect/tensor/eval.h"
#include "ir/dense.h"
#include "ir/verify.h"

static bool is_static_tensor(const Type *type) { return is_tensor(type) && has_static_shape(type); }
static bool has_dims(const Type *type) {
  return is_any_tensor(type) && (!is_tensor(type) || rank_of(type));
}

static bool verify_empty(Op *op) { return verify_dynamic_sizes(op, 0); }
static bool verify_splat(Op *op) { return verify_dynamic_sizes(op, 1); }

static bool verify_from_elements(Op *op) {
  const Type *type = result_type(op, 0);
  bool matches = element_count(type) == op->noperands;
  for (uint32_t i = 0; i < op->noperands; i++) matches &= operand_type(op, i) == type->element;
  return matches || op_error(op, "failed to verify that operand types match result element type");
}

static bool verify_tensor_cast(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  return verify_cast(op, from->element == to->element && shapes_compatible(from, to));
}

static bool verify_extract(Op *op) {
  return rank_of(operand_type(op, 0)) == op->noperands - 1 ||
         op_error(op, "incorrect number of indices for extract_element");
}

static bool verify_insert(Op *op) {
  return rank_of(operand_type(op, 1)) == op->noperands - 2 ||
         op_error(op, "incorrect number of indices");
}

/* Whether `to` says no more about the shape than `from`. */
static bool only_forgets(const Type *from, const Type *to) {
  if (!is_tensor(from) || !is_tensor(to) || tensor_encoding(from) != tensor_encoding(to))
    return false;
  for (size_t i = 0; i < from->shape.len; i++)
    if (dim_of(from, i) == DYNAMIC && dim_of(to, i) != DYNAMIC) return false;
  return true;
}

Value *tensor_before_forgetting(const Value *value) {
  Op *cast = defined_by(value, TENSOR_CAST);
  return cast && only_forgets(operand_type(cast, 0), value->type) ? operand(cast, 0) : NULL;
}

static bool fold_splat(Folder *folder, Op *op) {
  const Type *type = result_type(op, 0);
  return is_number_attr(folder->constants[0]) && has_static_shape(type) &&
         fold_to_attr(folder, dense_splat(type, folder->constants[0]));
}

static bool fold_dim(Folder *folder, Op *op) {
  int64_t dim = queried_dimension(op);
  if (dim < 0) return false;
  int64_t size = dim_of(operand_type(op, 0), (size_t)dim);
  if (size != DYNAMIC) return fold_to_attr(folder, attr_int(folder->ctx->index, size));
  Value *source = tensor_before_forgetting(operand(op, 0));
  if (source) set_operand(folder->rw, op, 0, source);
  return source != NULL;
}

/* The element that an insert put just where `extract` reads, or NULL. */
static Value *inserted_element(const Op *extract) {
  Op *insert = defined_by(operand(extract, 0), TENSOR_INSERT);
  for (uint32_t i = 1; insert && i < extract->noperands; i++) {
    Value *written = operand(insert, i + 1), *read = operand(extract, i);
    if (!constant_of(read) || constant_of(read) != constant_of(written)) return NULL;
  }
  return insert ? operand(insert, 0) : NULL;
}

static bool fold_extract(Folder *folder, Op *op) {
  const Attr *tensor = folder->constants[0];
  if (is_splat(tensor)) return fold_to_attr(folder, dense_element(tensor, 0));
  IntVec position = {0};
  for (uint32_t i = 1; i < op->noperands; i++) {
    if (!is_int_attr(folder->constants[i])) return false;
    vec_push(&folder->ctx->scratch, &position, folder->constants[i]->value);
  }
  Op *elements = defined_by(operand(op, 0), TENSOR_FROM_ELEMENTS);
  if (elements) {
    int64_t index = flat_index(result_type(elements, 0)->shape, AS(Ints, position));
    return index >= 0 && fold_to_value(folder, operand(elements, (size_t)index));
  }
  if (is_elements_attr(tensor)) return fold_to_attr(folder, element_at(tensor, AS(Ints, position)));
  return fold_to_value(folder, inserted_element(op));
}

static bool fold_insert(Folder *folder, Op *op) {
  const Attr *tensor = folder->constants[1];
  return is_splat(tensor) && dense_element(tensor, 0) == folder->constants[0] &&
         fold_to_attr(folder, tensor);
}

static bool replace_through_cast(Rewriter *rw, Op *op, Value *value) {
  return replace(rw, op, build_typed(rw, TENSOR_CAST, result_type(op, 0), value));
}

/* Whether a cast from `from` to `to` checks all that going through `middle` would. */
static bool middle_adds_nothing(const Type *from, const Type *middle, const Type *to) {
  if (!shapes_compatible(from, to)) return false;
  if (!is_tensor(middle)) return true;
  if (!is_tensor(from) && !is_tensor(to)) return false;
  for (size_t i = 0; i < middle->shape.len; i++) {
    bool is_known = (is_tensor(from) && dim_of(from, i) != DYNAMIC) ||
                    (is_tensor(to) && dim_of(to, i) != DYNAMIC);
    if (dim_of(middle, i) != DYNAMIC && !is_known) return false;
  }
  return true;
}

static bool merge_casts(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], TENSOR_CAST);
  if (!inner || !middle_adds_nothing(operand_type(inner, 0), in[0]->type, result_type(op, 0)))
    return decline(rw, "the source is not a cast that can be left out");
  return replace_through_cast(rw, op, operand(inner, 0));
}

static bool make_empty_static(Rewriter *rw, Op *op, Value *const *in) {
  Values sizes;
  const Type *type = absorb_constant_sizes(op, 0, &sizes);
  if (!type) return decline(rw, "no size is a constant");
  return replace_through_cast(rw, op, build_value(rw, TENSOR_EMPTY, type, sizes));
}

static bool cast_empty(Rewriter *rw, Op *op, Value *const *in) {
  Op *empty = defined_by(in[0], TENSOR_EMPTY);
  const Type *type = result_type(op, 0);
  if (!empty || !only_forgets(type, in[0]->type))
    return decline(rw, "it adds no sizes to a tensor.empty");
  ValueVec sizes = {0};
  for (int64_t dim = 0; dim < rank_of(type); dim++)
    if (dim_of(type, (size_t)dim) == DYNAMIC)
      vec_push(&rw->ctx->scratch, &sizes, dynamic_size_of(empty, 0, dim));
  return replace(rw, op, build_value(rw, TENSOR_EMPTY, type, AS(Values, sizes)));
}

static bool use_given_size(Rewriter *rw, Op *op, Value *const *in) {
  Op *empty = defined_by(in[0], TENSOR_EMPTY);
  int64_t dim = queried_dimension(op);
  if (!empty || dim < 0 || dim_of(in[0]->type, (size_t)dim) != DYNAMIC)
    return decline(rw, "it asks for no dynamic size of a tensor.empty");
  return replace(rw, op, dynamic_size_of(empty, 0, dim));
}

/* Makes tensor.dim or tensor.extract read operand `param` of the op of kind `to` that it reads. */
static bool look_through(Rewriter *rw, Op *op, Value *const *in) {
  Op *source = defined_by(in[0], rw->pattern->to);
  if (!source) return decline(rw, "another op defines the tensor");
  Value *tensor = operand(source, ROW_ARGUMENT(rw->pattern, size_t));
  if (op->kind == TENSOR_EXTRACT && !is_tensor(tensor->type))
    return decline(rw, "the source is unranked");
  if (op->kind == TENSOR_DIM && !has_dims(tensor->type))
    return decline(rw, "the source has no dimensions");
  set_operand(rw, op, 0, tensor);
  return true;
}

static bool insert_before_cast(Rewriter *rw, Op *op, Value *const *in) {
  Value *source = tensor_before_forgetting(in[1]);
  if (!source) return decline(rw, "the destination is not a cast that forgets sizes");
  OpState state = op_state(op);
  state.types = TYPES(source->type);
  Op *insert = op_create(rw->ctx, &state);
  use_set(operand_use(insert, 1), source);
  return replace_through_cast(rw, op, result(insert_op(rw, insert), 0));
}

static const Pattern canonicalizers[] = {
    PATTERN("tensor-cast-of-cast", TENSOR_CAST, merge_casts),
    PATTERN("tensor-cast-of-empty", TENSOR_CAST, cast_empty),
    PATTERN("tensor-empty-static-sizes", TENSOR_EMPTY, make_empty_static),
    PATTERN("tensor-dim-of-cast", TENSOR_DIM, look_through, .to = TENSOR_CAST),
    PATTERN("tensor-dim-of-insert", TENSOR_DIM, look_through, .to = TENSOR_INSERT, WITH(size_t, 1)),
    PATTERN("tensor-dim-of-empty", TENSOR_DIM, use_given_size),
    PATTERN("tensor-extract-of-cast", TENSOR_EXTRACT, look_through, .to = TENSOR_CAST),
    PATTERN("tensor-insert-into-cast", TENSOR_INSERT, insert_before_cast),
    {0},
};

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/tensor/ops.def"
#undef OP
};

static const TypeConstraint type_constraints[] = {
    {"static_tensor", "statically shaped tensor of any type values", is_static_tensor},
    {"tensor_with_dims", "non-0-ranked or unranked tensor", has_dims},
    {0},
};

static const SyntaxHook syntax_hooks[] = {
    ELEMENTS_TYPE_HOOK,
    {0},
};

const Dialect tensor_dialect = {
    DIALECT_TENSOR,
    "tensor",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .syntax_hooks = syntax_hooks,
    .materialize = arith_materialize,
    .canonicalizers = &(const PatternSet){canonicalizers},
    EVALUATORS(tensor_evaluators),
    .is_partial = true,
};
