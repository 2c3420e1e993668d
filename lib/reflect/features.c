/* The members of Vulkan's feature structures that a module needs, by the appendix "Vulkan
 * Environment for SPIR-V". */
#include "reflect/parts.h"
#include "rewrite/constants.h"

#define ROW(capability, feature)                                                                   \
  { SpvCapability##capability, #feature }

static const struct {
  SpvCapability capability;
  const char *feature;
} features[] = {
    ROW(Float64, shaderFloat64),
    ROW(Float16, shaderFloat16),
    ROW(Int64, shaderInt64),
    ROW(Int16, shaderInt16),
    ROW(Int8, shaderInt8),
    ROW(BFloat16TypeKHR, shaderBFloat16Type),
    ROW(BFloat16CooperativeMatrixKHR, shaderBFloat16CooperativeMatrix),
    ROW(StorageBuffer16BitAccess, storageBuffer16BitAccess),
    ROW(StorageUniform16, uniformAndStorageBuffer16BitAccess),
    ROW(StoragePushConstant16, storagePushConstant16),
    ROW(StorageInputOutput16, storageInputOutput16),
    ROW(StorageBuffer8BitAccess, storageBuffer8BitAccess),
    ROW(UniformAndStorageBuffer8BitAccess, uniformAndStorageBuffer8BitAccess),
    ROW(StoragePushConstant8, storagePushConstant8),
    ROW(VariablePointersStorageBuffer, variablePointersStorageBuffer),
    ROW(VariablePointers, variablePointers),
    ROW(PhysicalStorageBufferAddresses, bufferDeviceAddress),
    ROW(VulkanMemoryModel, vulkanMemoryModel),
    ROW(VulkanMemoryModelDeviceScope, vulkanMemoryModelDeviceScope),
    ROW(CooperativeMatrixKHR, cooperativeMatrix),
    ROW(DotProduct, shaderIntegerDotProduct),
    ROW(DotProductInputAll, shaderIntegerDotProduct),
    ROW(DotProductInput4x8Bit, shaderIntegerDotProduct),
    ROW(DotProductInput4x8BitPacked, shaderIntegerDotProduct),
    ROW(GroupNonUniformRotateKHR, shaderSubgroupRotate),
    ROW(WorkgroupMemoryExplicitLayoutKHR, workgroupMemoryExplicitLayout),
    ROW(UniformBufferArrayDynamicIndexing, shaderUniformBufferArrayDynamicIndexing),
    ROW(StorageBufferArrayDynamicIndexing, shaderStorageBufferArrayDynamicIndexing),
    ROW(SampledImageArrayDynamicIndexing, shaderSampledImageArrayDynamicIndexing),
    ROW(StorageImageArrayDynamicIndexing, shaderStorageImageArrayDynamicIndexing),
    ROW(RuntimeDescriptorArray, runtimeDescriptorArray),
    ROW(StorageImageMultisample, shaderStorageImageMultisample),
    ROW(ImageMSArray, shaderStorageImageMultisample),
    ROW(ImageCubeArray, imageCubeArray),
    ROW(SampledCubeArray, imageCubeArray),
    ROW(ImageGatherExtended, shaderImageGatherExtended),
    ROW(StorageImageReadWithoutFormat, shaderStorageImageReadWithoutFormat),
    ROW(StorageImageWriteWithoutFormat, shaderStorageImageWriteWithoutFormat),
    ROW(Int64ImageEXT, shaderImageInt64Atomics),
};

typedef struct Listing {
  Json *json;
  Context *ctx;
  Map listed; /* by interned name */
} Listing;

static void list_feature(Listing *listing, Str feature) {
  const Attr *name = attr_string(listing->ctx, feature);
  if (map_get(&listing->listed, name)) return;
  map_put(&listing->listed, name, name);
  json_string(listing->json, NULL, feature);
}

static void list_for_atomic(Listing *listing, const Op *op) {
  const Type *type = pointee_of(operand_type(op, 0));
  SpvStorageClass storage = storage_class_of(operand_type(op, 0));
  if (!is_float(type) && type->width != 64) return;
  const char *memory = storage == SpvStorageClassWorkgroup ? "Shared"
                       : storage == SpvStorageClassImage   ? "Image"
                                                           : "Buffer";
  const char *operation = op->kind == SPIRV_EXT_ATOMIC_FADD ? "Add"
                          : op->kind == SPIRV_EXT_ATOMIC_FMIN || op->kind == SPIRV_EXT_ATOMIC_FMAX
                              ? "MinMax"
                              : "s";
  list_feature(listing, format_text(listing->ctx, "shader{}{}{}Atomic{}", memory,
                                    is_float(type) ? "Float" : "Int", type->width, operation));
}

/* These features have no capability of their own. */
static void list_for_op(Listing *listing, const Op *op) {
  if (op->kind == SPIRV_EXECUTION_MODE_ID &&
      enum_value(prop(op, EXECUTION_MODE_KIND)) == SpvExecutionModeLocalSizeId)
    list_feature(listing, str("maintenance4"));
  if (op->kind == SPIRV_GLOBAL_VARIABLE && has_initializer(op) &&
      storage_class_of(global_type(op)) == SpvStorageClassWorkgroup)
    list_feature(listing, str("shaderZeroInitializeWorkgroupMemory"));
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_BROADCAST && !constant_of(operand(op, 1)) &&
      !op_is(defining_op(operand(op, 1)), SPIRV_REFERENCE_OF))
    list_feature(listing, str("subgroupBroadcastDynamicId"));
  if (op->kind == SPIRV_GROUP_NON_UNIFORM_ROTATE_KHR && op->noperands > 2)
    list_feature(listing, str("shaderSubgroupRotateClustered"));
  if (!op->noperands) return;
  const Type *lane = element_or_self(operand_type(op, 0));
  if (is_pointer(operand_type(op, 0)) && str_matches_glob(op_name(op), str("spirv.*Atomic*")))
    list_for_atomic(listing, op);
  else if (str_starts_with(op_name(op), "spirv.GroupNonUniform") &&
           (lane->width == 8 || lane->width == 16 || (lane->width == 64 && is_integer(lane))))
    list_feature(listing, str("shaderSubgroupExtendedTypes"));
}

void put_vulkan_features(Json *json, Op *module) {
  Listing listing = {json, op_context(module), {&op_context(module)->scratch}};
  Ints capabilities = vce_capabilities(prop(module, MODULE_VCE));
  json_open(json, "vulkan_features", '[', JSON_INLINE);
  for (size_t i = 0; i < capabilities.len; i++)
    for (size_t row = 0; row < COUNT_OF(features); row++)
      if (features[row].capability == capabilities.data[i])
        list_feature(&listing, str(features[row].feature));
  FOR_EACH_NESTED_OP (op, module) list_for_op(&listing, op);
  json_close(json, ']');
}
