/* A Vulkan device, reached through the system's loader. A function that fails sets `problem`. */
#pragma once

#include "dialect/spirv/attributes.h"
#include "ir/message.h"
#include "run/vulkan_api.h"

enum {
  FEATURES_1_0,
  FEATURES_1_1,
  FEATURES_1_2,
  FEATURES_1_3,
  FEATURES_ATOMIC_FLOAT,
  FEATURES_ATOMIC_FLOAT_2,
  FEATURE_SETS
};

typedef struct Vulkan {
  Context *ctx;
  Str problem; /* in scratch memory, like the list below */
  void *library;
#define FUNCTION_FIELD(result, name, ...) result (*name)(__VA_ARGS__);
  VK_FUNCTIONS(FUNCTION_FIELD)
#undef FUNCTION_FIELD
  VkDispatched instance, physical, device, queue;
  uint32_t family;
  VkProperties properties;
  VkFeatures features[FEATURE_SETS];
  VEC(struct Owned {
    VkHandle handle;
    const char *destroyer;
  }) owned;
  bool is_busy; /* a kernel never came back, so nothing may be destroyed */
} Vulkan;

#define vulkan_fails(vk, ...) ((vk)->problem = format_text((vk)->ctx, __VA_ARGS__), false)
bool vulkan_succeeded(Vulkan *vk, VkResult result, const char *function);
#define VULKAN_CALL(vk, function, ...) vulkan_succeeded(vk, (vk)->function(__VA_ARGS__), #function)

/* Prefers a discrete GPU to an integrated one, and that to a CPU. Enables all its features. */
bool vulkan_open(Vulkan *vk);
void vulkan_close(Vulkan *vk);
/* Whether the device can take a module with these requirements, as far as that is known here. */
bool vulkan_supports(Vulkan *vk, const Attr *vce);

/* These objects live until the device is closed. */
void vulkan_own(Vulkan *vk, VkHandle handle, const char *destroyer);
bool vulkan_create(Vulkan *vk, const char *creator, const char *destroyer, const void *info,
                   VkHandle *handle);
#define VULKAN_CREATE(vk, kind, handle, ...)                                                       \
  vulkan_create(vk, "vkCreate" #kind, "vkDestroy" #kind, &(__VA_ARGS__), handle)
/* A buffer that the host sees at `*mapped`. */
bool vulkan_create_buffer(Vulkan *vk, uint64_t size, VkHandle *buffer, void **mapped);
