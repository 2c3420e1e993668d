/* Loads Vulkan, and chooses and opens a device. */
#include "run/vulkan/vulkan.h"

#include <dlfcn.h>
#ifdef ARENA_CHECKED
#include <sanitizer/lsan_interface.h>
#endif

enum { MAX_DEVICES = 16, MAX_FAMILIES = 32 };

static Str result_name(Context *ctx, VkResult result) {
#define NAME(name)                                                                                 \
  case VK_ERROR_##name: return str("VK_ERROR_" #name)
  switch (result) {
    NAME(OUT_OF_HOST_MEMORY);
    NAME(OUT_OF_DEVICE_MEMORY);
    NAME(INITIALIZATION_FAILED);
    NAME(DEVICE_LOST);
    NAME(MEMORY_MAP_FAILED);
    NAME(LAYER_NOT_PRESENT);
    NAME(EXTENSION_NOT_PRESENT);
    NAME(FEATURE_NOT_PRESENT);
    NAME(INCOMPATIBLE_DRIVER);
    NAME(TOO_MANY_OBJECTS);
    NAME(FRAGMENTED_POOL);
    NAME(UNKNOWN);
    NAME(OUT_OF_POOL_MEMORY);
    NAME(FRAGMENTATION);
    NAME(VALIDATION_FAILED_EXT);
    NAME(INVALID_SHADER_NV);
  default: return format_text(ctx, "the VkResult {}", (int)result);
  }
#undef NAME
}

bool vulkan_succeeded(Vulkan *vk, VkResult result, const char *function) {
  return result >= 0 ||
         vulkan_fails(vk, "{} failed with {}", function, result_name(vk->ctx, result));
}

/* `pointer` is the address of a function pointer. */
static bool find_function(Vulkan *vk, const char *name, void *pointer) {
  void *symbol = dlsym(vk->library, name);
  memcpy(pointer, (const void *)&symbol, sizeof symbol);
  return symbol || vulkan_fails(vk, "the Vulkan loader lacks {}", name);
}

static bool load_library(Vulkan *vk) {
  if (!vk->library) vk->library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_NODELETE);
  if (!vk->library) vk->library = dlopen("libvulkan.1.dylib", RTLD_NOW | RTLD_NODELETE);
  if (!vk->library)
    return vulkan_fails(vk, "Vulkan is not installed: libvulkan.so.1 was not found; the package "
                            "mesa-vulkan-drivers brings it, with a driver");
#define FIND(name) find_function(vk, #name, (void *)&vk->name) &&
  return VULKAN_FUNCTIONS(FIND) true;
#undef FIND
}

static bool has_no_device(Vulkan *vk) {
  return vulkan_fails(vk, "there is no device with Vulkan 1.1; the package mesa-vulkan-drivers has "
                          "one that needs no GPU");
}

static bool create_instance(Vulkan *vk) {
  if (vk->instance) return true;
  VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                   .pApplicationName = "spv-run", .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                               .pApplicationInfo = &application};
  VkInstance instance;
  VkResult result = vk->vkCreateInstance(&info, NULL, &instance);
  if (result == VK_ERROR_INCOMPATIBLE_DRIVER) return has_no_device(vk);
  if (result == VK_SUCCESS) vk->instance = instance;
  return vulkan_succeeded(vk, result, "vkCreateInstance");
}

static int find_compute_family(Vulkan *vk, VkPhysicalDevice physical) {
  VkQueueFamilyProperties families[MAX_FAMILIES];
  uint32_t count = 0;
  vk->vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, NULL);
  count = MIN(count, MAX_FAMILIES);
  vk->vkGetPhysicalDeviceQueueFamilyProperties(physical, &count, families);
  for (uint32_t i = 0; i < count; i++)
    if (families[i].queueFlags & VK_QUEUE_COMPUTE_BIT) return (int)i;
  return -1;
}

static int preference(const VkPhysicalDeviceProperties *properties) {
  return properties->deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU
             ? 2
             : properties->deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
}

static bool choose_device(Vulkan *vk) {
  VkPhysicalDevice devices[MAX_DEVICES];
  uint32_t count = MAX_DEVICES;
  if (vk->vkEnumeratePhysicalDevices(vk->instance, &count, devices) < 0) count = 0;
  for (uint32_t i = 0; i < count; i++) {
    VkPhysicalDeviceProperties properties;
    vk->vkGetPhysicalDeviceProperties(devices[i], &properties);
    int family = find_compute_family(vk, devices[i]);
    if (family < 0 || properties.apiVersion < VK_API_VERSION_1_1 ||
        (vk->physical && preference(&properties) <= preference(&vk->has.properties)))
      continue;
    vk->physical = devices[i];
    vk->has.properties = properties;
    vk->family = (uint32_t)family;
  }
  return vk->physical || has_no_device(vk);
}

static bool create_device(Vulkan *vk) {
  ExtensionNames extensions = {0};
  if (!ask_abilities(vk, &extensions)) return false;
  VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                   .queueFamilyIndex = vk->family, .queueCount = 1,
                                   .pQueuePriorities = &(float){1}};
  VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                             &vk->has.core,
                             .queueCreateInfoCount = 1,
                             .pQueueCreateInfos = &queue,
                             .enabledExtensionCount = extensions.len,
                             .ppEnabledExtensionNames = extensions.data};
  VkDevice device;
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
  if (vk->device) return true;
  watch_leaks(false);
  bool ok = load_library(vk) && create_instance(vk) && choose_device(vk) && create_device(vk);
  watch_leaks(true);
  return ok;
}

void vulkan_close(Vulkan *vk) {
  if (vk->is_busy) return;
  while (vk->pipelines.len) destroy_pipeline(vk, vec_pop(&vk->pipelines));
  if (vk->device) vk->vkDestroyDevice(vk->device, NULL);
  if (vk->instance) vk->vkDestroyInstance(vk->instance, NULL);
  if (vk->library) dlclose(vk->library);
}
