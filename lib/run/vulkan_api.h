/* The part of the Vulkan 1.1 ABI that running one compute shader takes, so that building needs no
 * Vulkan headers. The structures follow the specification's, field by field. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef int32_t VkResult;   /* negative for an error */
typedef void *VkDispatched; /* an instance, device, queue or command buffer */
typedef uint64_t VkHandle;  /* any other object */

#define VK_VERSION(major, minor) ((uint32_t)(major) << 22 | (uint32_t)(minor) << 12)
#define VK_HEAD                                                                                    \
  uint32_t type;                                                                                   \
  const void *next

enum {
  VK_APPLICATION_INFO = 0,
  VK_INSTANCE_INFO = 1,
  VK_QUEUE_INFO = 2,
  VK_DEVICE_INFO = 3,
  VK_SUBMIT_INFO = 4,
  VK_MEMORY_INFO = 5,
  VK_FENCE_INFO = 8,
  VK_BUFFER_INFO = 12,
  VK_SHADER_INFO = 16,
  VK_STAGE_INFO = 18,
  VK_PIPELINE_INFO = 29,
  VK_PIPELINE_LAYOUT_INFO = 30,
  VK_SET_LAYOUT_INFO = 32,
  VK_DESCRIPTOR_POOL_INFO = 33,
  VK_SET_INFO = 34,
  VK_DESCRIPTOR_WRITE = 35,
  VK_COMMAND_POOL_INFO = 39,
  VK_COMMAND_BUFFER_INFO = 40,
  VK_BEGIN_INFO = 42,
  VK_MEMORY_BARRIER = 46,
  VK_FEATURES_1_1 = 49,
  VK_FEATURES_1_2 = 51,
  VK_FEATURES_1_3 = 53,
  VK_FEATURES_1_0 = 1000059000,
  VK_FEATURES_ATOMIC_FLOAT = 1000260000,
  VK_FEATURES_ATOMIC_FLOAT_2 = 1000273000,
};

enum {
  VK_TIMEOUT = 2,
  VK_DISCRETE_GPU = 2,
  VK_CPU = 4,
  VK_QUEUE_COMPUTE = 2,
  VK_HOST_VISIBLE_AND_COHERENT = 2 | 4,
  VK_USAGE_UNIFORM_AND_STORAGE = 0x10 | 0x20,
  VK_UNIFORM_BUFFER = 6,
  VK_STORAGE_BUFFER = 7,
  VK_SHADER_STAGE_COMPUTE = 0x20,
  VK_BIND_POINT_COMPUTE = 1,
  VK_PIPELINE_STAGE_COMPUTE = 0x800,
  VK_PIPELINE_STAGE_HOST = 0x4000,
  VK_ACCESS_SHADER_WRITE = 0x40,
  VK_ACCESS_HOST_READ = 0x2000,
};

/* VkPhysicalDeviceLimits as words, and the places of those that matter here. */
enum {
  VK_MAX_UNIFORM_RANGE = 6,
  VK_MAX_STORAGE_RANGE = 7,
  VK_MAX_PUSH_CONSTANTS = 8,
  VK_MAX_SETS = 16,
  VK_MAX_GROUP_COUNT = 55,
  VK_MAX_GROUP_INVOCATIONS = 58,
  VK_MAX_GROUP_SIZE = 59,
};

// clang-format off
typedef struct VkProperties {
  uint32_t api_version, driver_version, vendor, id, kind;
  char name[256];
  uint8_t cache_id[16];
  _Alignas(8) uint32_t limits[132]; /* with the sparse properties after them */
} VkProperties;
/* Any of the structures of features: each is a row of booleans. */
typedef struct VkFeatures { VK_HEAD; uint32_t has[56]; } VkFeatures;
typedef struct VkExtension { char name[256]; uint32_t version; } VkExtension;
typedef struct VkQueueFamily { uint32_t flags, count, timestamp_bits, granularity[3]; } VkQueueFamily;
typedef struct VkMemoryProperties {
  uint32_t type_count;
  struct { uint32_t flags, heap; } types[32];
  uint32_t heap_count;
  struct { uint64_t size; uint32_t flags; } heaps[16];
} VkMemoryProperties;
typedef struct VkMemoryNeeds { uint64_t size, alignment; uint32_t type_bits; } VkMemoryNeeds;

typedef struct VkApplicationInfo { VK_HEAD; const char *name; uint32_t version; const char *engine; uint32_t engine_version, api_version; } VkApplicationInfo;
typedef struct VkNames { uint32_t count; const char *const *names; } VkNames;
typedef struct VkInstanceInfo { VK_HEAD; uint32_t flags; const VkApplicationInfo *application; VkNames layers, extensions; } VkInstanceInfo;
typedef struct VkQueueInfo { VK_HEAD; uint32_t flags, family, count; const float *priorities; } VkQueueInfo;
typedef struct VkDeviceInfo { VK_HEAD; uint32_t flags, queue_count; const VkQueueInfo *queues; VkNames layers, extensions; const void *features; } VkDeviceInfo;
typedef struct VkBufferInfo { VK_HEAD; uint32_t flags; uint64_t size; uint32_t usage, sharing, family_count; const uint32_t *families; } VkBufferInfo;
typedef struct VkMemoryInfo { VK_HEAD; uint64_t size; uint32_t memory_type; } VkMemoryInfo;
typedef struct VkShaderInfo { VK_HEAD; uint32_t flags; size_t size; const void *code; } VkShaderInfo;
typedef struct VkBinding { uint32_t binding, kind, count, stages; const void *samplers; } VkBinding;
typedef struct VkSetLayoutInfo { VK_HEAD; uint32_t flags, count; const VkBinding *bindings; } VkSetLayoutInfo;
typedef struct VkPushRange { uint32_t stages, offset, size; } VkPushRange;
typedef struct VkPipelineLayoutInfo { VK_HEAD; uint32_t flags, set_count; const VkHandle *sets; uint32_t range_count; const VkPushRange *ranges; } VkPipelineLayoutInfo;
typedef struct VkStageInfo { VK_HEAD; uint32_t flags, stage; VkHandle shader; const char *entry; const void *specialization; } VkStageInfo;
typedef struct VkPipelineInfo { VK_HEAD; uint32_t flags; VkStageInfo stage; VkHandle layout, base; int32_t base_index; } VkPipelineInfo;
typedef struct VkPoolSize { uint32_t kind, count; } VkPoolSize;
typedef struct VkDescriptorPoolInfo { VK_HEAD; uint32_t flags, max_sets, size_count; const VkPoolSize *sizes; } VkDescriptorPoolInfo;
typedef struct VkSetInfo { VK_HEAD; VkHandle pool; uint32_t count; const VkHandle *layouts; } VkSetInfo;
typedef struct VkBufferRange { VkHandle buffer; uint64_t offset, size; } VkBufferRange;
typedef struct VkDescriptorWrite { VK_HEAD; VkHandle set; uint32_t binding, element, count, kind; const void *images; const VkBufferRange *buffers; const void *views; } VkDescriptorWrite;
typedef struct VkCommandPoolInfo { VK_HEAD; uint32_t flags, family; } VkCommandPoolInfo;
typedef struct VkCommandBufferInfo { VK_HEAD; VkHandle pool; uint32_t level, count; } VkCommandBufferInfo;
typedef struct VkBeginInfo { VK_HEAD; uint32_t flags; const void *inheritance; } VkBeginInfo;
typedef struct VkMemoryBarrier { VK_HEAD; uint32_t from, to; } VkMemoryBarrier;
typedef struct VkFenceInfo { VK_HEAD; uint32_t flags; } VkFenceInfo;
typedef struct VkSubmitInfo { VK_HEAD; uint32_t wait_count; const void *waits, *wait_stages; uint32_t count; const VkDispatched *commands; uint32_t signal_count; const void *signals; } VkSubmitInfo;

typedef VkResult VkCreate(VkDispatched device, const void *info, const void *allocator, VkHandle *created);
typedef void VkDestroy(VkDispatched device, VkHandle object, const void *allocator);

/* Those of the types VkCreate and VkDestroy are looked up by name where they are used. */
#define VK_FUNCTIONS(F) \
  F(VkResult, vkCreateInstance, const VkInstanceInfo *, const void *, VkDispatched *) \
  F(void, vkDestroyInstance, VkDispatched, const void *) \
  F(VkResult, vkEnumeratePhysicalDevices, VkDispatched, uint32_t *, VkDispatched *) \
  F(void, vkGetPhysicalDeviceProperties, VkDispatched, VkProperties *) \
  F(void, vkGetPhysicalDeviceFeatures2, VkDispatched, VkFeatures *) \
  F(void, vkGetPhysicalDeviceMemoryProperties, VkDispatched, VkMemoryProperties *) \
  F(void, vkGetPhysicalDeviceQueueFamilyProperties, VkDispatched, uint32_t *, VkQueueFamily *) \
  F(VkResult, vkEnumerateDeviceExtensionProperties, VkDispatched, const char *, uint32_t *, VkExtension *) \
  F(VkResult, vkCreateDevice, VkDispatched, const VkDeviceInfo *, const void *, VkDispatched *) \
  F(void, vkDestroyDevice, VkDispatched, const void *) \
  F(void, vkGetDeviceQueue, VkDispatched, uint32_t, uint32_t, VkDispatched *) \
  F(void, vkGetBufferMemoryRequirements, VkDispatched, VkHandle, VkMemoryNeeds *) \
  F(VkResult, vkBindBufferMemory, VkDispatched, VkHandle, VkHandle, uint64_t) \
  F(VkResult, vkMapMemory, VkDispatched, VkHandle, uint64_t, uint64_t, uint32_t, void **) \
  F(VkResult, vkCreateComputePipelines, VkDispatched, VkHandle, uint32_t, const VkPipelineInfo *, const void *, VkHandle *) \
  F(VkResult, vkAllocateDescriptorSets, VkDispatched, const VkSetInfo *, VkHandle *) \
  F(void, vkUpdateDescriptorSets, VkDispatched, uint32_t, const VkDescriptorWrite *, uint32_t, const void *) \
  F(VkResult, vkAllocateCommandBuffers, VkDispatched, const VkCommandBufferInfo *, VkDispatched *) \
  F(VkResult, vkBeginCommandBuffer, VkDispatched, const VkBeginInfo *) \
  F(void, vkCmdBindPipeline, VkDispatched, uint32_t, VkHandle) \
  F(void, vkCmdBindDescriptorSets, VkDispatched, uint32_t, VkHandle, uint32_t, uint32_t, const VkHandle *, uint32_t, const void *) \
  F(void, vkCmdPushConstants, VkDispatched, VkHandle, uint32_t, uint32_t, uint32_t, const void *) \
  F(void, vkCmdDispatch, VkDispatched, uint32_t, uint32_t, uint32_t) \
  F(void, vkCmdPipelineBarrier, VkDispatched, uint32_t, uint32_t, uint32_t, uint32_t, const VkMemoryBarrier *, uint32_t, const void *, uint32_t, const void *) \
  F(VkResult, vkEndCommandBuffer, VkDispatched) \
  F(VkResult, vkQueueSubmit, VkDispatched, uint32_t, const VkSubmitInfo *, VkHandle) \
  F(VkResult, vkWaitForFences, VkDispatched, uint32_t, const VkHandle *, uint32_t, uint64_t)
// clang-format on
