/* gpu.subgroup_mma_* become cooperative matrix ops. */
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/spirv/formula.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

/* The pointer and the stride, for an op whose memref is operand `memref`. Both count words where
 * the elements are packed; a matrix's rows are aligned, so they start at a word. */
static bool locate_matrix(Rewriter *rw, Op *op, Value *const *in, unsigned memref, Value **pointer,
                          Value **stride) {
  const Type *type = operand_type(op, memref);
  ElementAddress address;
  if (!element_address(rw, type, in[memref], (Values){in + memref + 1, op->noperands - memref - 1},
                       &address))
    return false;
  int64_t lead = prop(op, MMA_LEAD_DIMENSION)->value, in_word = 1;
  if (!has_quirk(rw->ctx, QUIRK_GPU_MMA_PACKED_POSITION) && is_spirv_scalar(type->element))
    in_word = stored_element(in[memref]->type)->width / type->element->width;
  if (lead % in_word)
    return decline(rw, "its rows do not start at whole words of the packed buffer");
  if (in_word > 1) address.position = with_int(rw, SPIRV_UDIV, address.position, in_word);
  *pointer = pointer_to(rw, address);
  *stride = spirv_i32(rw, lead / in_word);
  return true;
}

static const Attr *layout_of(const Op *op) {
  return attr_enum(op_context(op), &spirv_cooperative_matrix_layout_enum,
                   prop(op, MMA_TRANSPOSE) ? SpvCooperativeMatrixLayoutColumnMajor
                                           : SpvCooperativeMatrixLayoutRowMajor);
}

bool lower_matrix_load(Rewriter *rw, Op *op, Value *const *in) {
  Value *pointer, *stride;
  if (!locate_matrix(rw, op, in, 0, &pointer, &stride)) return false;
  return replace_with_op(
      rw, op,
      build_op(rw, SPIRV_KHR_COOPERATIVE_MATRIX_LOAD, .operands = VALUES(pointer, stride),
               .types = TYPES(converted(rw, result_type(op, 0))), .props = ATTRS(layout_of(op))));
}

bool lower_matrix_store(Rewriter *rw, Op *op, Value *const *in) {
  Value *pointer, *stride;
  if (!locate_matrix(rw, op, in, 1, &pointer, &stride)) return false;
  build_op(rw, SPIRV_KHR_COOPERATIVE_MATRIX_STORE, .operands = VALUES(pointer, in[0], stride),
           .props = ATTRS(layout_of(op)));
  return erase(rw, op);
}

/* The instruction ignores the signedness of its operands' types, and takes it from a mask. */
bool lower_matrix_product(Rewriter *rw, Op *op, Value *const *in) {
  if (is_integer(in[0]->type->element) != is_integer(in[2]->type->element) ||
      is_integer(in[1]->type->element) != is_integer(in[2]->type->element))
    return decline(rw, "it mixes integers with floats");
  uint32_t signs = 0;
  for (unsigned i = 0; i < 4 && !has_quirk(rw->ctx, QUIRK_GPU_MMA_SIGNS); i++) {
    const Type *element = in[MIN(i, 2)]->type->element;
    if (is_integer(element) && !is_unsigned(element)) signs |= 1u << i;
  }
  const Attr *mask =
      signs ? attr_enum(rw->ctx, &spirv_cooperative_matrix_operands_enum, signs) : NULL;
  return replace_with_op(rw, op,
                         build_op(rw, SPIRV_KHR_COOPERATIVE_MATRIX_MUL_ADD, .operands = {in, 3},
                                  .props = ATTRS(mask)));
}

static bool constant_position(Rewriter *rw, Op *op, unsigned first, int64_t *position) {
  return (op->noperands == first + 1 && constant_int(operand(op, first), position) &&
          *position >= 0 && *position <= INT32_MAX) ||
         decline(rw, "its position is not one constant");
}

bool lower_matrix_extract(Rewriter *rw, Op *op, Value *const *in) {
  int64_t position;
  return constant_position(rw, op, 1, &position) &&
         replace(rw, op, spirv_extract(rw, in[0], INTS(position)));
}

bool lower_matrix_insert(Rewriter *rw, Op *op, Value *const *in) {
  int64_t position;
  return constant_position(rw, op, 2, &position) &&
         replace(rw, op, spirv_insert(rw, in[0], in[1], INTS(position)));
}

bool lower_matrix_scaling(Rewriter *rw, Op *op, Value *const *in) {
  if (enum_value(prop(op, MMA_OPERATION)) != MMA_MULF || op->noperands != 2 ||
      in[0]->type != in[1]->type)
    return decline(rw, "it is not a product of two like matrices");
  for (unsigned i = 0; i < 2; i++) {
    Op *splat = defined_by(operand(op, i), GPU_SUBGROUP_MMA_CONSTANT_MATRIX)
                    ? defined_by(in[i], SPIRV_COMPOSITE_CONSTRUCT)
                    : NULL;
    if (splat)
      return replace(rw, op, build(rw, SPIRV_MATRIX_TIMES_SCALAR, in[1 - i], operand(splat, 0)));
  }
  return decline(rw, "neither factor is a constant matrix");
}

bool lower_matrix_elementwise(Rewriter *rw, Op *op, Value *const *in) {
  static const OpKind kinds[] = {
      [MMA_ADDF] = SPIRV_FADD,       [MMA_ADDI] = SPIRV_IADD,       [MMA_SUBF] = SPIRV_FSUB,
      [MMA_SUBI] = SPIRV_ISUB,       [MMA_MULF] = SPIRV_FMUL,       [MMA_MULI] = SPIRV_IMUL,
      [MMA_DIVF] = SPIRV_FDIV,       [MMA_DIVS] = SPIRV_SDIV,       [MMA_DIVU] = SPIRV_UDIV,
      [MMA_NEGATEF] = SPIRV_FNEGATE, [MMA_NEGATES] = SPIRV_SNEGATE, [MMA_EXTF] = SPIRV_FCONVERT};
  GpuElementwise operation = enum_value(prop(op, MMA_OPERATION));
  OpKind kind = kinds[operation];
  if (!kind || (operation == MMA_MULI && has_quirk(rw->ctx, QUIRK_GPU_MISSING_OPS)))
    return decline(rw, "cooperative matrices have no such operation");
  if (op->noperands != spec_of(rw->ctx, kind)->operands.len ||
      in[0]->type != in[op->noperands - 1]->type)
    return decline(rw, "its operands do not fit the operation");
  return replace(
      rw, op,
      build_value(rw, kind, converted(rw, result_type(op, 0)), (Values){in, op->noperands}));
}
