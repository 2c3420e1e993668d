#include "transform/spirv/contraction.h"

#include "dialect/arith/arith.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"
#include "quirks/quirks.h"

static bool is_float_arithmetic(const Op *op) {
  switch (op->kind) {
  case SPIRV_FADD:
  case SPIRV_FSUB:
  case SPIRV_FMUL:
  case SPIRV_FDIV:
  case SPIRV_FREM:
  case SPIRV_FMOD:
  case SPIRV_FNEGATE:
  case SPIRV_DOT:
  case SPIRV_VECTOR_TIMES_SCALAR:
  case SPIRV_VECTOR_TIMES_MATRIX:
  case SPIRV_MATRIX_TIMES_VECTOR:
  case SPIRV_MATRIX_TIMES_MATRIX: return true;
  /* The lowering of math.fma tests the driver on constants. NVIDIA's folds that only undecorated.
   */
  case SPIRV_GL_FMA:
    return !constant_of(operand(op, 0)) || !constant_of(operand(op, 1)) ||
           !constant_of(operand(op, 2));
  case SPIRV_MATRIX_TIMES_SCALAR: return is_float(operand_type(op, 1));
  default: return false;
  }
}

static uint32_t take_fastmath(Op *op) {
  const Attr *flags = dict_get(op_attrs(op), SOURCE_FASTMATH_NAME);
  if (!is_enum_attr(flags, &arith_fastmath)) return 0;
  op_set_attr(op, str(SOURCE_FASTMATH_NAME), NULL);
  return enum_value(flags);
}

static void turn_contraction_off(Op *module) {
  Rewriter rw = {op_context(module), end_of(op_body(module, 0))};
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != SPIRV_FUNC || !lookup_entry_point_abi(op)) continue;
    rw.loc = op->loc;
    spirv_execution_mode(&rw, op, SpvExecutionModeContractionOff, (Ints){0});
  }
}

void forbid_contraction(Op *module) {
  Context *ctx = op_context(module);
  if (has_quirk(ctx, QUIRK_FLOAT_CONTRACTION) || has_entry_point(module)) return;
  bool is_opencl = enum_value(prop(module, MODULE_MEMORY_MODEL)) == SpvMemoryModelOpenCL;
  uint32_t freedoms = is_opencl ? FASTMATH_CONTRACT : FASTMATH_CONTRACT | FASTMATH_REASSOC;
  const Attr *only_decoration = dict_with(ctx, NULL, str("no_contraction"), ctx->unit);
  bool has_strict_op = false;
  FOR_EACH_NESTED_OP (op, module) {
    if (!is_float_arithmetic(op) || has_fixed_body(parent_op(op)) ||
        (take_fastmath(op) & freedoms) == freedoms)
      continue;
    has_strict_op = true;
    if (is_opencl) continue;
    op_set_attrs(op, op_attrs(op) ? dict_with(ctx, op_attrs(op), str("no_contraction"), ctx->unit)
                                  : only_decoration);
  }
  if (is_opencl && has_strict_op) turn_contraction_off(module);
}
