/* A shader with cooperative matrices must use the Vulkan memory model. There, accesses and barriers
 * state for themselves what GLSL450 takes for granted. */
#include "ir/diagnostic.h"
#include "transform/spirv/finish.h"

static Op *first_matrix_op(Op *module) {
  FOR_EACH_NESTED_OP (op, module)
    if (op->nresults && is_cooperative_matrix(result_type(op, 0))) return op;
  return NULL;
}

static bool points_to_shared_memory(const Op *op) {
  const Type *type = op->noperands ? operand_type(op, 0) : NULL;
  return type && is_pointer(type) &&
         (storage_class_of(type) == SpvStorageClassStorageBuffer ||
          storage_class_of(type) == SpvStorageClassWorkgroup || is_physical_pointer(type));
}

static void share_access(Op *op, const char *name) {
  const Attr *old = op_attr(op, name);
  uint32_t access = (old ? enum_value(old) : 0) | SpvMemoryAccessNonPrivatePointer;
  if (points_to_shared_memory(op))
    op_set_attr(op, str(name), attr_enum(op_context(op), &spirv_memory_access_enum, access));
}

static const Attr *restated(const Attr *attr) {
  uint32_t value = enum_value(attr);
  if (attr->enumeration == &spirv_scope_enum && value == SpvScopeDevice)
    value = SpvScopeQueueFamily;
  if (attr->enumeration == &spirv_memory_semantics_enum) {
    if (value & SpvMemorySemanticsSequentiallyConsistent)
      value ^= SpvMemorySemanticsSequentiallyConsistent | SpvMemorySemanticsAcquireRelease;
    if (value & (SpvMemorySemanticsAcquire | SpvMemorySemanticsAcquireRelease))
      value |= SpvMemorySemanticsMakeVisible;
    if (value & (SpvMemorySemanticsRelease | SpvMemorySemanticsAcquireRelease))
      value |= SpvMemorySemanticsMakeAvailable;
  }
  return attr_enum(attr->ctx, attr->enumeration, value);
}

static void restate_op(Op *op) {
  if (op->kind == SPIRV_GLOBAL_VARIABLE) op_set_attr(op, str("coherent"), NULL);
  if (op->kind == SPIRV_LOAD || op->kind == SPIRV_STORE) share_access(op, "memory_access");
  if (op->kind == SPIRV_KHR_COOPERATIVE_MATRIX_LOAD ||
      op->kind == SPIRV_KHR_COOPERATIVE_MATRIX_STORE)
    share_access(op, "memory_operand");
  for (size_t i = 0; i < op_spec(op)->prop_count; i++)
    if (attr_is(prop(op, i), ATTR_ENUM)) op_set_prop(op, i, restated(prop(op, i)));
}

bool choose_memory_model(Op *module) {
  Context *ctx = op_context(module);
  const Target *target = target_of(module);
  bool may_change = enum_value(prop(module, MODULE_MEMORY_MODEL)) == SpvMemoryModelGLSL450 &&
                    has_capability(target, SpvCapabilityCooperativeMatrixKHR);
  Op *matrix = may_change ? first_matrix_op(module) : NULL;
  if (!matrix) return true;
  if (!has_capability(target, SpvCapabilityVulkanMemoryModel))
    return error_at(ctx, matrix->loc,
                    "a shader with cooperative matrices needs the capability VulkanMemoryModel; "
                    "add it to " TARGET_ENV_NAME);
  FOR_EACH_NESTED_OP (op, module) restate_op(op);
  op_set_prop(module, MODULE_MEMORY_MODEL,
              attr_enum(ctx, &spirv_memory_model_enum, SpvMemoryModelVulkan));
  return true;
}
