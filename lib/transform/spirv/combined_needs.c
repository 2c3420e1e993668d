/* Requirements that the grammar does not list, because no one instruction or enumerant has them. */
#include "transform/spirv/declared_needs.h"

#define NEED(ctx, needs, capability)                                                               \
  do {                                                                                             \
    static const Needs one = NEEDS(SpvCapability##capability);                                     \
    add_needs(ctx, needs, &one);                                                                   \
  } while (0)

static void add_image(NeedsVec *needs, const Type *image) {
  Context *ctx = image->ctx;
  SpvDim dim = image_trait(image, IMAGE_DIM);
  bool is_arrayed = image_trait(image, IMAGE_ARRAYED) == SpvImageArrayedInfoArrayed;
  if (is_integer(image->element) && image->element->width == 64) NEED(ctx, needs, Int64ImageEXT);
  if (image_trait(image, IMAGE_SAMPLER_USE) != SpvImageSamplerUseInfoNoSampler) {
    if (dim == SpvDimCube && is_arrayed) NEED(ctx, needs, SampledCubeArray);
    return;
  }
  if (dim == SpvDim1D) NEED(ctx, needs, Image1D);
  if (dim == SpvDimRect) NEED(ctx, needs, ImageRect);
  if (dim == SpvDimBuffer) NEED(ctx, needs, ImageBuffer);
  if (dim == SpvDimCube && is_arrayed) NEED(ctx, needs, ImageCubeArray);
  if (image_trait(image, IMAGE_SAMPLING) != SpvImageSamplingInfoMultiSampled ||
      dim == SpvDimSubpassData)
    return;
  NEED(ctx, needs, StorageImageMultisample);
  if (is_arrayed) NEED(ctx, needs, ImageMSArray);
}

static void add_type(NeedsVec *needs, const Type *type) {
  for (; type->element; type = type->element) {
    if (is_image(type)) add_image(needs, type);
    if (is_cooperative_matrix(type) && type->element == type->ctx->bf16)
      NEED(type->ctx, needs, BFloat16CooperativeMatrixKHR);
  }
}

static void add_image_access(NeedsVec *needs, Op *op) {
  const Type *image = operand_type(op, 0);
  if (image_trait(image, IMAGE_FORMAT) != SpvImageFormatUnknown ||
      image_trait(image, IMAGE_DIM) == SpvDimSubpassData)
    return;
  if (op->kind == SPIRV_IMAGE_READ) NEED(image->ctx, needs, StorageImageReadWithoutFormat);
  if (op->kind == SPIRV_IMAGE_WRITE) NEED(image->ctx, needs, StorageImageWriteWithoutFormat);
}

static bool is_constant_instruction(const Value *value) {
  Op *op = defining_op(value);
  return has_trait(op, CONSTANT) || op_is(op, SPIRV_REFERENCE_OF) ||
         op_is(op, SPIRV_SPEC_CONSTANT_OPERATION);
}

static bool has_device_scope(const Op *op) {
  const Attr *scope = op_attr(op, "memory_scope");
  return is_enum_attr(scope, &spirv_scope_enum) && enum_value(scope) == SpvScopeDevice;
}

void add_combined_needs(NeedsVec *needs, Op *op, SpvMemoryModel model) {
  static const Needs dynamic_lane = NEEDS_VERSION(SpvVersion1_5);
  Context *ctx = op_context(op);
  if (op->nresults) add_type(needs, result_type(op, 0));
  if (op->kind == SPIRV_GLOBAL_VARIABLE) add_type(needs, global_type(op));
  Types signature = op->kind == SPIRV_FUNC ? function_type(op)->types : (Types){0};
  for (size_t i = 0; i < signature.len; i++) add_type(needs, signature.data[i]);
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_BROADCAST && !is_constant_instruction(operand(op, 1)))
    add_needs(ctx, needs, &dynamic_lane);
  if ((op->kind == SPIRV_IMAGE_READ || op->kind == SPIRV_IMAGE_WRITE) &&
      model != SpvMemoryModelOpenCL)
    add_image_access(needs, op);
  if (model == SpvMemoryModelVulkan && has_device_scope(op))
    NEED(ctx, needs, VulkanMemoryModelDeviceScope);
}
