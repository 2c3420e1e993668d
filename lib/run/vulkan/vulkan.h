/* A Vulkan device, reached through the system's loader. A function that fails sets `problem`. */
#pragma once

#include "ir/message.h"
#include "run/device.h"
#include "run/vulkan/features.h"

// clang-format off
#define VULKAN_FUNCTIONS(X) \
  X(vkCreateInstance) X(vkDestroyInstance) X(vkEnumeratePhysicalDevices) \
  X(vkGetPhysicalDeviceProperties) X(vkGetPhysicalDeviceProperties2) \
  X(vkGetPhysicalDeviceFeatures2) X(vkGetPhysicalDeviceQueueFamilyProperties) \
  X(vkGetPhysicalDeviceMemoryProperties) X(vkEnumerateDeviceExtensionProperties) \
  X(vkCreateDevice) X(vkDestroyDevice) X(vkGetDeviceQueue) X(vkCreateBuffer) X(vkDestroyBuffer) \
  X(vkGetBufferMemoryRequirements) X(vkAllocateMemory) X(vkFreeMemory) X(vkBindBufferMemory) \
  X(vkMapMemory) X(vkCreateShaderModule) X(vkDestroyShaderModule) X(vkCreateDescriptorSetLayout) \
  X(vkDestroyDescriptorSetLayout) X(vkCreatePipelineLayout) X(vkDestroyPipelineLayout) \
  X(vkCreateComputePipelines) X(vkDestroyPipeline) X(vkCreateDescriptorPool) \
  X(vkDestroyDescriptorPool) X(vkAllocateDescriptorSets) X(vkUpdateDescriptorSets) \
  X(vkCreateCommandPool) X(vkDestroyCommandPool) X(vkAllocateCommandBuffers) \
  X(vkBeginCommandBuffer) X(vkEndCommandBuffer) X(vkCmdBindPipeline) X(vkCmdBindDescriptorSets) \
  X(vkCmdPushConstants) X(vkCmdDispatch) X(vkCmdPipelineBarrier) X(vkCreateFence) \
  X(vkDestroyFence) X(vkQueueSubmit) X(vkWaitForFences)
// clang-format on

typedef struct Pipeline {
  VkShaderModule shader;
  VkDescriptorSetLayout *set_layouts;
  uint32_t set_count, push_constant_bytes;
  VkPipelineLayout layout;
  VkPipeline handle;
} Pipeline;

typedef struct Vulkan {
  Context *ctx;
  Str problem; /* in scratch memory */
  void *library;
#define FUNCTION_FIELD(name) PFN_##name name;
  VULKAN_FUNCTIONS(FUNCTION_FIELD)
#undef FUNCTION_FIELD
  VkInstance instance;
  VkPhysicalDevice physical;
  VkDevice device;
  VkQueue queue;
  uint32_t family;
  Abilities has;
  Arena arena;
  VEC(Pipeline *) pipelines;
  Map pipeline_of_code;
  bool is_busy; /* a kernel never came back, so nothing may be destroyed */
} Vulkan;

#define vulkan_fails(vk, ...) ((vk)->problem = format_text((vk)->ctx, __VA_ARGS__), false)
bool vulkan_succeeded(Vulkan *vk, VkResult result, const char *function);
#define VULKAN_CALL(vk, function, ...) vulkan_succeeded(vk, (vk)->function(__VA_ARGS__), #function)
static inline const char *device_name(const Vulkan *vk) { return vk->has.properties.deviceName; }

/* Prefers a discrete GPU to an integrated one, and that to a CPU. */
bool vulkan_open(Vulkan *vk);
void vulkan_close(Vulkan *vk);

/* Fills in `has`, with the features linked from `has.core`, and lists the extensions that
 * those need. */
bool ask_abilities(Vulkan *vk, ExtensionNames *extensions);
/* Of --convert-to-spirv, so that it uses what the device has. */
Str conversion_options(const Vulkan *vk);
uint32_t max_storage_buffers(const Vulkan *vk);
/* Whether the device has what the entry point's module and ops require. */
bool check_features(Vulkan *vk, const Entry *entry);
/* Whether its workgroups and resources are within the device's limits. */
bool check_limits(Vulkan *vk, const Entry *entry, const DeviceMemory *memory);
/* Sets `required` to the subgroup size that the pipeline must ask for, or to 0. */
bool choose_subgroup_size(Vulkan *vk, const Entry *entry, Data resources, uint32_t *required);

typedef struct Descriptor {
  bool is_push_constant; /* and so has none */
  uint32_t set, binding;
  VkDescriptorType type;
} Descriptor;
Descriptor descriptor_of(const Op *variable);
static inline Descriptor resource_descriptor(const Entry *entry, uint32_t index) {
  return descriptor_of(entry->resources.data[index].variables.data[0]);
}

/* It lives until the device is closed. NULL if it fails. */
const Pipeline *pipeline_for(Vulkan *vk, const Entry *entry, uint32_t subgroup_size);
void destroy_pipeline(Vulkan *vk, const Pipeline *pipeline);
