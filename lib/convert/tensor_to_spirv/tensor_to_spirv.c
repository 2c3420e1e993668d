#include "convert/spirv/lowering.h"
#include "dialect/tensor/tensor.h"
#include "ir/layout.h"
#include "quirks/quirks.h"

enum { MLIR_LARGEST_TENSOR_BYTES = 64 };

static bool mlir_extracts_from(Rewriter *rw, const Type *tensor, const Value *array) {
  if (!is_spirv_scalar(tensor->element)) return decline(rw, "its elements are not SPIR-V scalars");
  if (element_count(tensor) * tensor->element->width > MLIR_LARGEST_TENSOR_BYTES * 8)
    return decline(rw, "it has more than {} bytes", MLIR_LARGEST_TENSOR_BYTES);
  return defined_by(array, SPIRV_CONSTANT) || decline(rw, "it is not a constant");
}

/* Only memory can be indexed at run time, so the array goes through a variable. */
static bool lower_extract(Rewriter *rw, Op *op, Value *const *in) {
  const Type *tensor = operand_type(op, 0);
  if (has_quirk(rw->ctx, QUIRK_TENSOR_EXTRACT) && !mlir_extracts_from(rw, tensor, in[0]))
    return false;
  Value *variable = spirv_variable(rw, in[0]->type);
  spirv_store(rw, variable, in[0]);
  Value *position = linearize(rw, (Values){in + 1, op->noperands - 1},
                              row_major_strides(rw->ctx, tensor->shape), 0);
  return replace(rw, op, spirv_load(rw, spirv_access_chain(rw, variable, VALUES(position))));
}

static const Pattern rows[] = {PATTERN("tensor-extract", TENSOR_EXTRACT, lower_extract), {0}};
const PatternSet tensor_to_spirv = {rows};

const Pass convert_tensor_to_spirv_pass = {
    "convert-tensor-to-spirv",
    "Convert tensor.extract, with the arith and func ops around it, to SPIR-V",
    lower_by_patterns,
    .has_steps = true,
    PASS_OPTIONS(EMULATION_OPTIONS),
    PATTERN_SETS(&function_to_spirv, &tensor_to_spirv, &func_to_spirv, &arith_to_spirv)};
