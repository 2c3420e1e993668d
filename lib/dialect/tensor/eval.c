/* Only tensors of static shape have a layout, so only those reach these evaluators. */
#include "dialect/tensor/eval.h"
#include "dialect/tensor/tensor.h"
#include "ir/dense.h"

static bool eval_dim(Machine *m, Op *op) {
  int64_t dim;
  if (!known_number(m, operand(op, 1), &dim)) return false;
  if (dim < 0 || dim >= rank_of(operand_type(op, 0)))
    return undefined_behavior(m, "the tensor has no dimension {}", dim);
  return give_number(m, op, dim_of(operand_type(op, 0), (size_t)dim));
}

/* The tensor is operand `at`, and the indices follow it. */
static bool find_element(Machine *m, Op *op, uint32_t at, uint64_t *element) {
  Ints shape = operand_type(op, at)->shape;
  int64_t *indices;
  if (!known_numbers(m, op, (Range){at + 1, (uint32_t)shape.len}, &indices)) return false;
  int64_t index = flat_index(shape, (Ints){indices, shape.len});
  *element = (uint64_t)index;
  return index >= 0 || undefined_behavior(m, "out-of-bounds access to a tensor");
}

static bool eval_extract(Machine *m, Op *op) {
  uint64_t element;
  return find_element(m, op, 0, &element) &&
         give_slots(m, op, input(m, op, 0) + element * output_layout(m, op)->slots);
}

static bool eval_insert(Machine *m, Op *op) {
  uint64_t element, size = input_layout(m, op, 0)->slots;
  if (!find_element(m, op, 1, &element)) return false;
  give_slots(m, op, input(m, op, 1));
  copy_slots(output(m, op, 0) + element * size, input(m, op, 0), size);
  return true;
}

const Evaluator tensor_evaluators[] = {
    {TENSOR_EMPTY, eval_undefined},
    {TENSOR_SPLAT, eval_construct},
    {TENSOR_FROM_ELEMENTS, eval_construct},
    {TENSOR_CAST, eval_copy},
    {TENSOR_DIM, eval_dim},
    {TENSOR_EXTRACT, eval_extract},
    {TENSOR_INSERT, eval_insert},
    {0},
};
