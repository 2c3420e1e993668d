#include "run/vulkan_device.h"

#include "dialect/spirv/grammar.h"

#include <dlfcn.h>
#ifdef ARENA_CHECKED
#include <sanitizer/lsan_interface.h>
#endif

enum { MAX_DEVICES = 16, MAX_FAMILIES = 32, MAX_EXTENSIONS = 1024 };

bool vulkan_succeeded(Vulkan *vk, VkResult result, const char *function) {
  return result >= 0 || vulkan_fails(vk, "{} failed with Vulkan's error {}", function, result);
}

/* `pointer` is the address of a function pointer. */
static bool find_function(Vulkan *vk, const char *name, void *pointer) {
  void *symbol = dlsym(vk->library, name);
  memcpy(pointer, (const void *)&symbol, sizeof symbol);
  return symbol || vulkan_fails(vk, "the Vulkan loader lacks {}", name);
}

static bool load_library(Vulkan *vk) {
  vk->library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_NODELETE);
  if (!vk->library) vk->library = dlopen("libvulkan.1.dylib", RTLD_NOW | RTLD_NODELETE);
  if (!vk->library)
    return vulkan_fails(vk, "Vulkan is not installed: libvulkan.so.1 was not found; the package "
                            "mesa-vulkan-drivers brings it, with a driver");
#define FIND(result, name, ...) find_function(vk, #name, (void *)&vk->name) &&
  return VK_FUNCTIONS(FIND) true;
#undef FIND
}

static int find_compute_family(Vulkan *vk, VkDispatched physical) {
  VkQueueFamily families[MAX_FAMILIES];
  uint32_t count = MAX_FAMILIES;
  vk->vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
  for (uint32_t i = 0; i < count; i++)
    if (families[i].flags & VK_QUEUE_COMPUTE) return (int)i;
  return -1;
}

static int preference(const VkProperties *properties) {
  return properties->kind == VK_DISCRETE_GPU ? 2 : properties->kind != VK_CPU;
}

static bool choose_device(Vulkan *vk) {
  VkApplicationInfo application = {VK_APPLICATION_INFO, .name = "spv-run",
                                   .api_version = VK_VERSION(1, 3)};
  VkDispatched devices[MAX_DEVICES];
  uint32_t count = MAX_DEVICES;
  if (vk->vkCreateInstance(&(VkInstanceInfo){VK_INSTANCE_INFO, .application = &application}, NULL,
                           &vk->instance) < 0)
    vk->instance = NULL;
  if (!vk->instance || vk->vkEnumeratePhysicalDevices(vk->instance, &count, devices) < 0) count = 0;
  for (uint32_t i = 0; i < count; i++) {
    VkProperties properties;
    vk->vkGetPhysicalDeviceProperties(devices[i], &properties);
    int family = find_compute_family(vk, devices[i]);
    if (family < 0 || properties.api_version < VK_VERSION(1, 1) ||
        (vk->physical && preference(&properties) <= preference(&vk->properties)))
      continue;
    vk->physical = devices[i];
    vk->properties = properties;
    vk->family = (uint32_t)family;
  }
  return vk->physical || vulkan_fails(vk, "there is no device with Vulkan 1.1; the package "
                                          "mesa-vulkan-drivers has one that needs no GPU");
}

static bool offers(const VkExtension *extensions, uint32_t count, const char *name) {
  for (uint32_t i = 0; i < count; i++)
    if (strcmp(extensions[i].name, name) == 0) return true;
  return false;
}

static bool create_device(Vulkan *vk) {
  static const struct {
    uint32_t type, version;
    const char *extension;
  } sets[FEATURE_SETS] = {{VK_FEATURES_1_0},
                          {VK_FEATURES_1_1, VK_VERSION(1, 2)},
                          {VK_FEATURES_1_2, VK_VERSION(1, 2)},
                          {VK_FEATURES_1_3, VK_VERSION(1, 3)},
                          {VK_FEATURES_ATOMIC_FLOAT, 0, "VK_EXT_shader_atomic_float"},
                          {VK_FEATURES_ATOMIC_FLOAT_2, 0, "VK_EXT_shader_atomic_float2"}};
  VkExtension *offered = ARENA_NEW(&vk->ctx->scratch, VkExtension, MAX_EXTENSIONS);
  uint32_t count = MAX_EXTENSIONS, enabled = 0;
  if (!VULKAN_CALL(vk, vkEnumerateDeviceExtensionProperties, vk->physical, NULL, &count, offered))
    return false;
  const char *extensions[FEATURE_SETS];
  VkFeatures *chain = NULL;
  for (size_t i = FEATURE_SETS; i--;) {
    if (vk->properties.api_version < sets[i].version ||
        (sets[i].extension && !offers(offered, count, sets[i].extension)))
      continue;
    if (sets[i].extension) extensions[enabled++] = sets[i].extension;
    vk->features[i] = (VkFeatures){sets[i].type, chain};
    chain = &vk->features[i];
  }
  vk->vkGetPhysicalDeviceFeatures2(vk->physical, chain);
  VkQueueInfo queue = {VK_QUEUE_INFO, .family = vk->family, 1, &(float){1}};
  VkDeviceInfo info = {VK_DEVICE_INFO, chain, .queue_count = 1, &queue,
                       .extensions = {enabled, extensions}};
  VkDispatched device;
  if (!VULKAN_CALL(vk, vkCreateDevice, vk->physical, &info, NULL, &device)) return false;
  vk->device = device;
  vk->vkGetDeviceQueue(device, vk->family, 0, &vk->queue);
  return true;
}

/* What a driver allocates as it starts looks leaked once the loader has unloaded it. */
static void watch_leaks(bool watches) {
#ifdef ARENA_CHECKED
  (watches ? __lsan_enable : __lsan_disable)();
#endif
}

bool vulkan_open(Vulkan *vk) {
  watch_leaks(false);
  bool ok = load_library(vk) && choose_device(vk) && create_device(vk);
  watch_leaks(true);
  return ok;
}

void vulkan_close(Vulkan *vk) {
  if (vk->is_busy) return;
  while (vk->owned.len) {
    struct Owned owned = vec_pop(&vk->owned);
    VkDestroy *destroy;
    if (find_function(vk, owned.destroyer, (void *)&destroy))
      destroy(vk->device, owned.handle, NULL);
  }
  if (vk->device) vk->vkDestroyDevice(vk->device, NULL);
  if (vk->instance) vk->vkDestroyInstance(vk->instance, NULL);
  if (vk->library) dlclose(vk->library);
}

/* The feature that a capability needs, by its place in its structure. */
static bool has_capability(const Vulkan *vk, int64_t capability) {
  const VkFeatures *features = vk->features;
  switch (capability) {
  case SpvCapabilityFloat64: return features[FEATURES_1_0].has[39];
  case SpvCapabilityInt64: return features[FEATURES_1_0].has[40];
  case SpvCapabilityInt16: return features[FEATURES_1_0].has[41];
  case SpvCapabilityStorageBuffer16BitAccess: return features[FEATURES_1_1].has[0];
  case SpvCapabilityStorageBuffer8BitAccess: return features[FEATURES_1_2].has[2];
  case SpvCapabilityInt64Atomics: return features[FEATURES_1_2].has[5];
  case SpvCapabilityFloat16: return features[FEATURES_1_2].has[7];
  case SpvCapabilityInt8: return features[FEATURES_1_2].has[8];
  case SpvCapabilityAtomicFloat32AddEXT: return features[FEATURES_ATOMIC_FLOAT].has[1];
  case SpvCapabilityAtomicFloat64AddEXT: return features[FEATURES_ATOMIC_FLOAT].has[3];
  case SpvCapabilityAtomicFloat32MinMaxEXT: return features[FEATURES_ATOMIC_FLOAT_2].has[3];
  case SpvCapabilityCooperativeMatrixKHR:
  case SpvCapabilityGroupNonUniformRotateKHR: return false; /* their extensions are not enabled */
  default: return true;
  }
}

bool vulkan_supports(Vulkan *vk, const Attr *vce) {
  uint32_t api = vk->properties.api_version;
  int64_t newest_minor = api >= VK_VERSION(1, 3) ? 6 : api >= VK_VERSION(1, 2) ? 5 : 3;
  if (vce_version(vce) > newest_minor)
    return vulkan_fails(vk, "the device {} takes SPIR-V only up to 1.{}", vk->properties.name,
                        newest_minor);
  Ints capabilities = vce_capabilities(vce);
  for (size_t i = 0; i < capabilities.len; i++)
    if (!has_capability(vk, capabilities.data[i]))
      return vulkan_fails(vk, "cannot use the capability {} on the device {}",
                          enum_name(&spirv_capability_enum, (uint32_t)capabilities.data[i]),
                          vk->properties.name);
  return true;
}

void vulkan_own(Vulkan *vk, VkHandle handle, const char *destroyer) {
  vec_push(&vk->ctx->scratch, &vk->owned, (struct Owned){handle, destroyer});
}

bool vulkan_create(Vulkan *vk, const char *creator, const char *destroyer, const void *info,
                   VkHandle *handle) {
  VkCreate *create;
  if (!find_function(vk, creator, (void *)&create) ||
      !vulkan_succeeded(vk, create(vk->device, info, NULL, handle), creator))
    return false;
  vulkan_own(vk, *handle, destroyer);
  return true;
}

bool vulkan_create_buffer(Vulkan *vk, uint64_t size, VkHandle *buffer, void **mapped) {
  if (!VULKAN_CREATE(vk, Buffer, buffer,
                     (VkBufferInfo){VK_BUFFER_INFO, .size = size, VK_USAGE_UNIFORM_AND_STORAGE}))
    return false;
  VkMemoryNeeds needs;
  VkMemoryProperties memories;
  vk->vkGetBufferMemoryRequirements(vk->device, *buffer, &needs);
  vk->vkGetPhysicalDeviceMemoryProperties(vk->physical, &memories);
  for (uint32_t type = 0; type < memories.type_count; type++) {
    if (!(needs.type_bits >> type & 1) ||
        ~memories.types[type].flags & VK_HOST_VISIBLE_AND_COHERENT)
      continue;
    VkHandle memory;
    return vulkan_create(vk, "vkAllocateMemory", "vkFreeMemory",
                         &(VkMemoryInfo){VK_MEMORY_INFO, .size = needs.size, type}, &memory) &&
           VULKAN_CALL(vk, vkBindBufferMemory, vk->device, *buffer, memory, 0) &&
           VULKAN_CALL(vk, vkMapMemory, vk->device, memory, 0, size, 0, mapped);
  }
  return vulkan_fails(vk, "the device has no memory that the host can see");
}
