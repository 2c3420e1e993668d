/* What a Vulkan device says that it can do. */
#pragma once

#include "support/vec.h"

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

/* The field, its type and sType, the minor version of Vulkan that has it, and else the extension.
 */
#define NOT_IN_CORE 99
#define FEATURE_SETS(X)                                                                            \
  X(storage16, 16BitStorageFeatures, 16BIT_STORAGE_FEATURES, 1, NULL)                              \
  X(pointers, VariablePointersFeatures, VARIABLE_POINTERS_FEATURES, 1, NULL)                       \
  X(storage8, 8BitStorageFeatures, 8BIT_STORAGE_FEATURES, 2, "VK_KHR_8bit_storage")                \
  X(narrow, ShaderFloat16Int8Features, SHADER_FLOAT16_INT8_FEATURES, 2,                            \
    "VK_KHR_shader_float16_int8")                                                                  \
  X(atomic64, ShaderAtomicInt64Features, SHADER_ATOMIC_INT64_FEATURES, 2,                          \
    "VK_KHR_shader_atomic_int64")                                                                  \
  X(memory_model, VulkanMemoryModelFeatures, VULKAN_MEMORY_MODEL_FEATURES, 2,                      \
    "VK_KHR_vulkan_memory_model")                                                                  \
  X(subgroup_types, ShaderSubgroupExtendedTypesFeatures, SHADER_SUBGROUP_EXTENDED_TYPES_FEATURES,  \
    2, "VK_KHR_shader_subgroup_extended_types")                                                    \
  X(scalar_layout, ScalarBlockLayoutFeatures, SCALAR_BLOCK_LAYOUT_FEATURES, 2,                     \
    "VK_EXT_scalar_block_layout")                                                                  \
  X(uniform_layout, UniformBufferStandardLayoutFeatures, UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES,  \
    2, "VK_KHR_uniform_buffer_standard_layout")                                                    \
  X(dot_product, ShaderIntegerDotProductFeatures, SHADER_INTEGER_DOT_PRODUCT_FEATURES, 3,          \
    "VK_KHR_shader_integer_dot_product")                                                           \
  X(subgroup_size, SubgroupSizeControlFeatures, SUBGROUP_SIZE_CONTROL_FEATURES, 3,                 \
    "VK_EXT_subgroup_size_control")                                                                \
  X(zeroed, ZeroInitializeWorkgroupMemoryFeatures, ZERO_INITIALIZE_WORKGROUP_MEMORY_FEATURES, 3,   \
    "VK_KHR_zero_initialize_workgroup_memory")                                                     \
  X(maintenance4, Maintenance4Features, MAINTENANCE_4_FEATURES, 3, "VK_KHR_maintenance4")          \
  X(uniform_flow, ShaderSubgroupUniformControlFlowFeaturesKHR,                                     \
    SHADER_SUBGROUP_UNIFORM_CONTROL_FLOW_FEATURES_KHR, NOT_IN_CORE,                                \
    "VK_KHR_shader_subgroup_uniform_control_flow")                                                 \
  X(shared_layout, WorkgroupMemoryExplicitLayoutFeaturesKHR,                                       \
    WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR, NOT_IN_CORE,                                    \
    "VK_KHR_workgroup_memory_explicit_layout")                                                     \
  X(clock, ShaderClockFeaturesKHR, SHADER_CLOCK_FEATURES_KHR, NOT_IN_CORE, "VK_KHR_shader_clock")  \
  X(float_add, ShaderAtomicFloatFeaturesEXT, SHADER_ATOMIC_FLOAT_FEATURES_EXT, NOT_IN_CORE,        \
    "VK_EXT_shader_atomic_float")                                                                  \
  X(float_more, ShaderAtomicFloat2FeaturesEXT, SHADER_ATOMIC_FLOAT_2_FEATURES_EXT, NOT_IN_CORE,    \
    "VK_EXT_shader_atomic_float2")

/* What the device does not offer is all zeros. All that it offers is enabled. */
typedef struct Abilities {
  VkPhysicalDeviceProperties properties;
  VkPhysicalDeviceSubgroupProperties subgroups;
  VkPhysicalDeviceSubgroupSizeControlProperties subgroup_sizes;
  VkPhysicalDeviceFloatControlsProperties floats;
  VkPhysicalDeviceFeatures2 core;
#define FEATURE_FIELD(field, type, ...) VkPhysicalDevice##type field;
  FEATURE_SETS(FEATURE_FIELD)
#undef FEATURE_FIELD
  VkExtensionProperties *extensions;
  uint32_t extension_count;
} Abilities;

typedef VEC(const char *) ExtensionNames;
