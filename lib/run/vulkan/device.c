/* Runs an entry point of a finished spirv.module on a Vulkan device. */
#include "dialect/spirv/spirv.h"
#include "run/vulkan/vulkan.h"

typedef struct DeviceBuffer {
  VkBuffer handle;
  VkDeviceMemory memory;
} DeviceBuffer;

typedef struct Dispatch {
  Vulkan *vk;
  const Entry *entry;
  DeviceMemory memory;
  const Pipeline *pipeline;
  DeviceBuffer *buffers; /* for each allocation */
  VkDescriptorPool descriptor_pool;
  VkDescriptorSet *sets;
  VkCommandPool command_pool;
  VkCommandBuffer commands;
  VkFence fence;
} Dispatch;

static bool find_host_memory(Vulkan *vk, uint32_t allowed_types, uint32_t *type) {
  const VkMemoryPropertyFlags wanted =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  VkPhysicalDeviceMemoryProperties memories;
  vk->vkGetPhysicalDeviceMemoryProperties(vk->physical, &memories);
  for (*type = 0; *type < memories.memoryTypeCount; ++*type)
    if (allowed_types >> *type & 1 &&
        (memories.memoryTypes[*type].propertyFlags & wanted) == wanted)
      return true;
  return vulkan_fails(vk, "the device has no memory that the host can see");
}

static bool create_buffer(Vulkan *vk, Allocation *allocation, DeviceBuffer *buffer) {
  VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = allocation->room,
                             .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                      VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
  if (!VULKAN_CALL(vk, vkCreateBuffer, vk->device, &info, NULL, &buffer->handle)) return false;
  VkMemoryRequirements needs;
  vk->vkGetBufferMemoryRequirements(vk->device, buffer->handle, &needs);
  VkMemoryAllocateInfo memory = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                 .allocationSize = needs.size};
  void *mapped = NULL;
  bool ok = find_host_memory(vk, needs.memoryTypeBits, &memory.memoryTypeIndex) &&
            VULKAN_CALL(vk, vkAllocateMemory, vk->device, &memory, NULL, &buffer->memory) &&
            VULKAN_CALL(vk, vkBindBufferMemory, vk->device, buffer->handle, buffer->memory, 0) &&
            VULKAN_CALL(vk, vkMapMemory, vk->device, buffer->memory, 0, VK_WHOLE_SIZE, 0, &mapped);
  allocation->on_device = mapped;
  return ok;
}

static bool create_buffers(Dispatch *dispatch) {
  DeviceMemory *memory = &dispatch->memory;
  for (uint32_t i = 0; i < memory->allocations.len; i++)
    if (!create_buffer(dispatch->vk, &memory->allocations.data[i], &dispatch->buffers[i]))
      return false;
  copy_to_device(memory);
  return true;
}

static void write_descriptor(Dispatch *dispatch, Descriptor descriptor, Placement place) {
  /* A range cannot be empty, but one byte holds no word. */
  VkDescriptorBufferInfo range = {dispatch->buffers[place.allocation].handle, place.offset,
                                  place.is_empty ? 1 : place.room};
  VkWriteDescriptorSet write = {
      VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = dispatch->sets[descriptor.set],
      .dstBinding = descriptor.binding,       .descriptorCount = 1,
      .descriptorType = descriptor.type,      .pBufferInfo = &range};
  dispatch->vk->vkUpdateDescriptorSets(dispatch->vk->device, 1, &write, 0, NULL);
}

static bool create_sets(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  uint32_t count = dispatch->entry->resources.len, set_count = dispatch->pipeline->set_count;
  if (!set_count) return true;
  VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, count},
                                  {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, count}};
  VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                     .maxSets = set_count, .poolSizeCount = COUNT_OF(sizes),
                                     .pPoolSizes = sizes};
  if (!VULKAN_CALL(vk, vkCreateDescriptorPool, vk->device, &pool, NULL, &dispatch->descriptor_pool))
    return false;
  VkDescriptorSetAllocateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, NULL,
                                      dispatch->descriptor_pool, set_count,
                                      dispatch->pipeline->set_layouts};
  dispatch->sets = ARENA_NEW(&vk->ctx->scratch, VkDescriptorSet, set_count);
  if (!VULKAN_CALL(vk, vkAllocateDescriptorSets, vk->device, &info, dispatch->sets)) return false;
  for (uint32_t i = 0; i < count; i++) {
    Descriptor descriptor = resource_descriptor(dispatch->entry, i);
    if (!descriptor.is_push_constant)
      write_descriptor(dispatch, descriptor, dispatch->memory.places[i]);
  }
  return true;
}

static void record_commands(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  const Pipeline *pipeline = dispatch->pipeline;
  const Entry *entry = dispatch->entry;
  VkCommandBuffer commands = dispatch->commands;
  vk->vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline->handle);
  if (pipeline->set_count)
    vk->vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline->layout, 0,
                                pipeline->set_count, dispatch->sets, 0, NULL);
  /* They are the last resource. */
  if (pipeline->push_constant_bytes)
    vk->vkCmdPushConstants(commands, pipeline->layout, VK_SHADER_STAGE_COMPUTE_BIT, 0,
                           pipeline->push_constant_bytes,
                           address_on_device(&dispatch->memory, entry->resources.len - 1));
  const uint32_t *groups = entry->options.groups;
  vk->vkCmdDispatch(commands, groups[0], groups[1], groups[2]);
  VkMemoryBarrier to_host = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, VK_ACCESS_SHADER_WRITE_BIT,
                             VK_ACCESS_HOST_READ_BIT};
  vk->vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                           VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &to_host, 0, NULL, 0, NULL);
}

static bool create_commands(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                  .queueFamilyIndex = vk->family};
  if (!VULKAN_CALL(vk, vkCreateCommandPool, vk->device, &pool, NULL, &dispatch->command_pool))
    return false;
  VkCommandBufferAllocateInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, NULL,
                                      dispatch->command_pool, VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
  VkCommandBufferBeginInfo begin = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
  if (!VULKAN_CALL(vk, vkAllocateCommandBuffers, vk->device, &info, &dispatch->commands) ||
      !VULKAN_CALL(vk, vkBeginCommandBuffer, dispatch->commands, &begin))
    return false;
  record_commands(dispatch);
  return VULKAN_CALL(vk, vkEndCommandBuffer, dispatch->commands);
}

static bool submit_and_wait(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  VkFenceCreateInfo fence = {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
  VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1,
                       .pCommandBuffers = &dispatch->commands};
  if (!VULKAN_CALL(vk, vkCreateFence, vk->device, &fence, NULL, &dispatch->fence) ||
      !VULKAN_CALL(vk, vkQueueSubmit, vk->queue, 1, &info, dispatch->fence))
    return false;
  VkResult result = vk->vkWaitForFences(vk->device, 1, &dispatch->fence, VK_TRUE,
                                        DEVICE_TIME_LIMIT_SECONDS * UINT64_C(1000000000));
  vk->is_busy = result == VK_TIMEOUT;
  return vk->is_busy ? vulkan_fails(vk, "the kernel is still running after {} seconds",
                                    DEVICE_TIME_LIMIT_SECONDS)
                     : vulkan_succeeded(vk, result, "vkWaitForFences");
}

static void destroy_dispatch(const Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  vk->vkDestroyFence(vk->device, dispatch->fence, NULL);
  vk->vkDestroyCommandPool(vk->device, dispatch->command_pool, NULL);
  vk->vkDestroyDescriptorPool(vk->device, dispatch->descriptor_pool, NULL);
  for (uint32_t i = 0; i < dispatch->memory.allocations.len; i++) {
    vk->vkDestroyBuffer(vk->device, dispatch->buffers[i].handle, NULL);
    vk->vkFreeMemory(vk->device, dispatch->buffers[i].memory, NULL);
  }
}

static bool dispatch_entry(Vulkan *vk, const Entry *entry, Data resources) {
  if (!prop(parent_op(entry->function), MODULE_VCE))
    return vulkan_fails(vk, "Vulkan runs only an entry point of a finished spirv.module");
  if (vk->is_busy) return vulkan_fails(vk, "an earlier kernel is still running");
  Dispatch dispatch = {vk, entry, plan_device_memory(entry, resources)};
  uint32_t subgroup_size;
  if (!vulkan_open(vk) || !check_features(vk, entry) ||
      !check_limits(vk, entry, &dispatch.memory) ||
      !choose_subgroup_size(vk, entry, resources, &subgroup_size) ||
      !(dispatch.pipeline = pipeline_for(vk, entry, subgroup_size)))
    return false;
  dispatch.buffers = ARENA_NEW(&vk->ctx->scratch, DeviceBuffer, dispatch.memory.allocations.len);
  bool ok = create_buffers(&dispatch) && create_sets(&dispatch) && create_commands(&dispatch) &&
            submit_and_wait(&dispatch);
  if (ok) copy_from_device(&dispatch.memory);
  if (!vk->is_busy) destroy_dispatch(&dispatch);
  return ok;
}

static Vulkan *vulkan_of(void **state, Context *ctx) {
  if (!*state) *state = heap_zeroed(1, sizeof(Vulkan));
  Vulkan *vk = *state;
  vk->ctx = ctx;
  vk->pipeline_of_code.arena = &vk->arena;
  return vk;
}

/* If there is no device, the first run says so. */
static DeviceTarget vulkan_target(void **state, Context *ctx) {
  Vulkan *vk = vulkan_of(state, ctx);
  DeviceTarget target = {str(""), str("vulkan1.3"), .has_scalar_layout = true};
  if (!vulkan_open(vk)) return target;
  target.options = conversion_options(vk);
  target.has_scalar_layout = vk->has.scalar_layout.scalarBlockLayout;
  target.storage_buffers = max_storage_buffers(vk);
  return target;
}

static void run_on_vulkan(void **state, const Entry *entry, Data resources, Outcome *outcome) {
  Vulkan *vk = vulkan_of(state, entry->layouts->ctx);
  if (!dispatch_entry(vk, entry, resources))
    stop_outcome(entry, outcome, vk->is_busy ? STOP_LIMIT : STOP_UNSUPPORTED, vk->problem);
}

static void close_vulkan(void *state) {
  Vulkan *vk = state;
  vulkan_close(vk);
  arena_destroy(&vk->arena);
  heap_free(vk);
}

const Device vulkan_device = {"vulkan", run_on_vulkan, close_vulkan, .needs_spirv = true,
                              vulkan_target};
