/* Times a compute shader on the first Vulkan device, with its buffers in the device's own memory.
 *
 *   timer SHADER.spv ROUNDS X Y Z FILE...
 *
 * File N is binding N of set 0, and gets what the shader leaves there. This prints the device's
 * name, and then the nanoseconds of each round. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan_core.h>

enum { MAX_FILES = 16, MAX_ROUNDS = 256, MAX_FAMILIES = 16, FIRST_FILE = 6 };

static void insist(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "timer: error: %s failed\n", what);
  exit(1);
}

#define CALL(function, ...) insist(function(__VA_ARGS__) >= VK_SUCCESS, #function)
#define INFO(type, tag, ...) (&(type){VK_STRUCTURE_TYPE_##tag, __VA_ARGS__})

static VkPhysicalDevice card;
static VkDevice device;
static uint32_t family;

static void open_device(void) {
  VkInstance instance;
  const VkApplicationInfo *program =
      INFO(VkApplicationInfo, APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_3);
  CALL(vkCreateInstance,
       INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO, .pApplicationInfo = program), NULL,
       &instance);
  CALL(vkEnumeratePhysicalDevices, instance, &(uint32_t){1}, &card);
  insist(card, "finding a device");

  VkQueueFamilyProperties families[MAX_FAMILIES];
  uint32_t count = MAX_FAMILIES;
  vkGetPhysicalDeviceQueueFamilyProperties(card, &count, families);
  while (family < count && !(families[family].queueFlags & VK_QUEUE_COMPUTE_BIT &&
                             families[family].timestampValidBits))
    family++;
  insist(family < count, "finding a compute queue with timestamps");

  void *newest = INFO(VkPhysicalDeviceVulkan13Features, PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, NULL);
  void *newer = INFO(VkPhysicalDeviceVulkan12Features, PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, newest);
  void *new = INFO(VkPhysicalDeviceVulkan11Features, PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, newer);
  VkPhysicalDeviceFeatures2 *features =
      INFO(VkPhysicalDeviceFeatures2, PHYSICAL_DEVICE_FEATURES_2, new);
  vkGetPhysicalDeviceFeatures2(card, features);
  /* A bounds check on each access would be timed too. */
  features->features.robustBufferAccess = VK_FALSE;
  const VkDeviceQueueCreateInfo *queue =
      INFO(VkDeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = family,
           .queueCount = 1, .pQueuePriorities = &(float){1});
  CALL(vkCreateDevice, card,
       INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO, features, .queueCreateInfoCount = 1,
            .pQueueCreateInfos = queue),
       NULL, &device);
}

/* With `mapped`, in memory that the host sees. */
static VkBuffer new_buffer(size_t size, void **mapped) {
  VkBuffer buffer;
  VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                             VK_BUFFER_USAGE_TRANSFER_DST_BIT;
  CALL(vkCreateBuffer, device,
       INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO, .size = size, .usage = usage), NULL, &buffer);
  VkMemoryRequirements required;
  VkPhysicalDeviceMemoryProperties offered;
  vkGetBufferMemoryRequirements(device, buffer, &required);
  vkGetPhysicalDeviceMemoryProperties(card, &offered);
  VkMemoryPropertyFlags flags =
      mapped ? VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT
             : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  uint32_t usable = 0;
  for (uint32_t i = 0; i < offered.memoryTypeCount; i++)
    if (!(flags & ~offered.memoryTypes[i].propertyFlags))
      usable |= required.memoryTypeBits & 1U << i;
  insist(usable, "finding memory");
  VkDeviceMemory memory;
  CALL(vkAllocateMemory, device,
       INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO, NULL, required.size,
            (uint32_t)__builtin_ctz(usable)),
       NULL, &memory);
  CALL(vkBindBufferMemory, device, buffer, memory, 0);
  if (mapped) CALL(vkMapMemory, device, memory, 0, size, 0, mapped);
  return buffer;
}

typedef struct File {
  size_t size;
  void *bytes;
  VkBuffer on_host, on_device;
} File;

static File load(const char *path) {
  FILE *stream = fopen(path, "rb");
  insist(stream && !fseek(stream, 0, SEEK_END) && ftell(stream) > 0, path);
  File file = {(size_t)ftell(stream)};
  file.on_host = new_buffer(file.size, &file.bytes);
  file.on_device = new_buffer(file.size, NULL);
  insist(!fseek(stream, 0, SEEK_SET) && fread(file.bytes, file.size, 1, stream) == 1 &&
             !fclose(stream),
         path);
  return file;
}

static void save(const char *path, const File *file) {
  FILE *stream = fopen(path, "wb");
  insist(stream && fwrite(file->bytes, file->size, 1, stream) == 1 && !fclose(stream), path);
}

static VkPipelineLayout bind_files(VkCommandBuffer list, const File *files, uint32_t count) {
  VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
  VkDescriptorSetLayoutBinding bindings[MAX_FILES];
  for (uint32_t i = 0; i < count; i++)
    bindings[i] = (VkDescriptorSetLayoutBinding){i, type, 1, VK_SHADER_STAGE_COMPUTE_BIT};
  VkDescriptorSetLayout set_layout;
  VkDescriptorPool pool;
  VkDescriptorSet set;
  VkPipelineLayout layout;
  CALL(vkCreateDescriptorSetLayout, device,
       INFO(VkDescriptorSetLayoutCreateInfo, DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
            .bindingCount = count, .pBindings = bindings),
       NULL, &set_layout);
  CALL(vkCreateDescriptorPool, device,
       INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
            .poolSizeCount = 1, .pPoolSizes = &(VkDescriptorPoolSize){type, count}),
       NULL, &pool);
  CALL(vkAllocateDescriptorSets, device,
       INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO, NULL, pool, 1, &set_layout),
       &set);
  for (uint32_t i = 0; i < count; i++)
    vkUpdateDescriptorSets(
        device, 1,
        INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET, NULL, set, i, 0, 1, type,
             .pBufferInfo = &(VkDescriptorBufferInfo){files[i].on_device, 0, VK_WHOLE_SIZE}),
        0, NULL);
  CALL(vkCreatePipelineLayout, device,
       INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1,
            .pSetLayouts = &set_layout),
       NULL, &layout);
  vkCmdBindDescriptorSets(list, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
  return layout;
}

static void bind_shader(VkCommandBuffer list, File code, VkPipelineLayout layout) {
  VkPipelineShaderStageCreateInfo *stage =
      INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO,
           .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main");
  CALL(vkCreateShaderModule, device,
       INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO, .codeSize = code.size,
            .pCode = code.bytes),
       NULL, &stage->module);
  VkPipeline pipeline;
  CALL(vkCreateComputePipelines, device, VK_NULL_HANDLE, 1,
       INFO(VkComputePipelineCreateInfo, COMPUTE_PIPELINE_CREATE_INFO, .stage = *stage,
            .layout = layout),
       NULL, &pipeline);
  vkCmdBindPipeline(list, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
}

static VkCommandBuffer start_list(void) {
  VkCommandPool pool;
  VkCommandBuffer list;
  CALL(vkCreateCommandPool, device,
       INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = family), NULL,
       &pool);
  CALL(vkAllocateCommandBuffers, device,
       INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = pool,
            .commandBufferCount = 1),
       &list);
  CALL(vkBeginCommandBuffer, list, INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO, NULL));
  return list;
}

static void finish_earlier_work(VkCommandBuffer list) {
  VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
  VkAccessFlags later =
      VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT;
  vkCmdPipelineBarrier(
      list, all, all | VK_PIPELINE_STAGE_HOST_BIT, 0, 1,
      INFO(VkMemoryBarrier, MEMORY_BARRIER, NULL, VK_ACCESS_MEMORY_WRITE_BIT, later), 0, NULL, 0,
      NULL);
}

static void transfer(VkCommandBuffer list, const File *files, uint32_t count, bool to_device) {
  for (const File *file = files; file < files + count; file++)
    vkCmdCopyBuffer(list, to_device ? file->on_host : file->on_device,
                    to_device ? file->on_device : file->on_host, 1,
                    &(VkBufferCopy){0, 0, file->size});
  finish_earlier_work(list);
}

/* A timestamp stands before the first round, and after each. */
static VkQueryPool dispatch_rounds(VkCommandBuffer list, uint32_t rounds, const uint32_t *groups) {
  VkQueryPool stamps;
  CALL(vkCreateQueryPool, device,
       INFO(VkQueryPoolCreateInfo, QUERY_POOL_CREATE_INFO, .queryType = VK_QUERY_TYPE_TIMESTAMP,
            .queryCount = rounds + 1),
       NULL, &stamps);
  vkCmdResetQueryPool(list, stamps, 0, rounds + 1);
  for (uint32_t i = 0; i <= rounds; i++) {
    if (i) vkCmdDispatch(list, groups[0], groups[1], groups[2]);
    vkCmdWriteTimestamp(list, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, stamps, i);
    finish_earlier_work(list);
  }
  return stamps;
}

static void run_and_report(VkCommandBuffer list, VkQueryPool stamps, uint32_t rounds) {
  VkQueue queue;
  vkGetDeviceQueue(device, family, 0, &queue);
  CALL(vkEndCommandBuffer, list);
  CALL(vkQueueSubmit, queue, 1,
       INFO(VkSubmitInfo, SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &list),
       VK_NULL_HANDLE);
  CALL(vkQueueWaitIdle, queue);
  uint64_t times[MAX_ROUNDS + 1];
  CALL(vkGetQueryPoolResults, device, stamps, 0, rounds + 1, sizeof times, times, sizeof *times,
       VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT);
  VkPhysicalDeviceProperties properties;
  vkGetPhysicalDeviceProperties(card, &properties);
  puts(properties.deviceName);
  for (uint32_t i = 0; i < rounds; i++)
    printf("%.0f\n", (double)(times[i + 1] - times[i]) * properties.limits.timestampPeriod);
}

static uint32_t count_from(const char *text, uint32_t most) {
  char *rest;
  unsigned long count = strtoul(text, &rest, 10);
  insist(!*rest && count && count <= most, "reading a count");
  return (uint32_t)count;
}

int main(int argc, char **argv) {
  insist(argc > FIRST_FILE && argc <= FIRST_FILE + MAX_FILES,
         "reading SHADER.spv ROUNDS X Y Z FILE...");
  uint32_t rounds = count_from(argv[2], MAX_ROUNDS), count = (uint32_t)(argc - FIRST_FILE),
           groups[3];
  for (int i = 0; i < 3; i++) groups[i] = count_from(argv[3 + i], UINT16_MAX);
  open_device();
  File files[MAX_FILES];
  for (uint32_t i = 0; i < count; i++) files[i] = load(argv[FIRST_FILE + i]);

  VkCommandBuffer list = start_list();
  VkPipelineLayout layout = bind_files(list, files, count);
  bind_shader(list, load(argv[1]), layout);
  transfer(list, files, count, true);
  VkQueryPool stamps = dispatch_rounds(list, rounds, groups);
  transfer(list, files, count, false);
  run_and_report(list, stamps, rounds);
  for (uint32_t i = 0; i < count; i++) save(argv[FIRST_FILE + i], &files[i]);
  return 0;
}
