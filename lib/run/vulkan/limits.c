/* Whether a launch stays within the device's numbers. A driver checks none of them. */
#include "dialect/spirv/spirv.h"
#include "dialect/spirv/workgroups.h"
#include "run/variables.h"
#include "run/vulkan/vulkan.h"

Descriptor descriptor_of(const Op *variable) {
  const Type *pointer = global_type(variable), *block = pointee_of(pointer);
  if (storage_class_of(pointer) == SpvStorageClassPushConstant) return (Descriptor){true};
  bool is_old_storage =
      is_struct(block) && find_struct_decoration(block, WHOLE_STRUCT, SpvDecorationBufferBlock);
  const Attr *set = prop(variable, GLOBAL_DESCRIPTOR_SET);
  return (Descriptor){false, set ? (uint32_t)set->value : 0,
                      (uint32_t)prop(variable, GLOBAL_BINDING)->value,
                      storage_class_of(pointer) == SpvStorageClassUniform && !is_old_storage
                          ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
                          : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER};
}

static bool check_count(Vulkan *vk, uint64_t count, uint64_t limit, const char *what) {
  return count <= limit || vulkan_fails(vk, "the kernel needs {} {}, and the device {} has {}",
                                        count, what, device_name(vk), limit);
}

static bool check_grid(Vulkan *vk, const RunOptions *options) {
  const VkPhysicalDeviceLimits *limits = &vk->has.properties.limits;
  const uint32_t *size = options->workgroup_size;
  for (size_t i = 0; i < 3; i++) {
    if (options->groups[i] > limits->maxComputeWorkGroupCount[i])
      return vulkan_fails(vk, "the device runs at most {} workgroups in dimension {}",
                          limits->maxComputeWorkGroupCount[i], i);
    if (size[i] > limits->maxComputeWorkGroupSize[i])
      return vulkan_fails(vk,
                          "the workgroup is too large for the device, which takes at most {} "
                          "invocations in dimension {}",
                          limits->maxComputeWorkGroupSize[i], i);
  }
  return check_count(vk, (uint64_t)shape_product(INTS(size[0], size[1], size[2])),
                     limits->maxComputeWorkGroupInvocations, "invocations in a workgroup");
}

static bool check_views(Vulkan *vk, const EntryResource *resource, uint32_t index) {
  if (!resource->variables.len)
    return vulkan_fails(vk, "argument {} is not a buffer variable of a Vulkan shader", index);
  for (uint32_t i = 0; i < resource->variables.len; i++) {
    const Op *variable = resource->variables.data[i];
    if (!is_struct(pointee_of(global_type(variable))))
      return vulkan_fails(vk, "cannot bind argument {} of type {}: it is not one block", index,
                          global_type(variable));
    if (descriptor_of(variable).type != descriptor_of(resource->variables.data[0]).type)
      return vulkan_fails(vk, "argument {} is both a uniform and a storage buffer", index);
  }
  return true;
}

static bool check_resource(Vulkan *vk, const Entry *entry, uint32_t index, Placement place) {
  const VkPhysicalDeviceLimits *limits = &vk->has.properties.limits;
  if (!check_views(vk, &entry->resources.data[index], index)) return false;
  Descriptor descriptor = resource_descriptor(entry, index);
  if (descriptor.is_push_constant)
    return check_count(vk, align_to(entry->resources.data[index].as.contents->size, 4),
                       limits->maxPushConstantsSize, "bytes of push constants");
  bool is_uniform = descriptor.type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
  uint64_t alignment = is_uniform ? limits->minUniformBufferOffsetAlignment
                                  : limits->minStorageBufferOffsetAlignment;
  if (place.offset % alignment)
    return vulkan_fails(vk,
                        "argument {} starts {} bytes into another, and the device binds only "
                        "multiples of {}",
                        index, place.offset, alignment);
  return check_count(vk, descriptor.set + (uint64_t)1, limits->maxBoundDescriptorSets,
                     "descriptor sets") &&
         (is_uniform ? check_count(vk, place.room, limits->maxUniformBufferRange,
                                   "bytes in one uniform buffer")
                     : check_count(vk, place.room, limits->maxStorageBufferRange,
                                   "bytes in one storage buffer"));
}

uint32_t max_storage_buffers(const Vulkan *vk) {
  const VkPhysicalDeviceLimits *limits = &vk->has.properties.limits;
  return MIN(limits->maxPerStageDescriptorStorageBuffers, limits->maxDescriptorSetStorageBuffers);
}

static bool check_descriptors(Vulkan *vk, const Entry *entry) {
  /* Drivers keep arrays that are indexed by binding. */
  enum { MAX_BINDING = 65535 };
  const VkPhysicalDeviceLimits *limits = &vk->has.properties.limits;
  uint32_t uniform = 0, storage = 0;
  for (uint32_t i = 0; i < entry->resources.len; i++) {
    Descriptor descriptor = resource_descriptor(entry, i);
    if (descriptor.binding > MAX_BINDING)
      return vulkan_fails(vk, "argument {} has a binding above {}", i, MAX_BINDING);
    if (!descriptor.is_push_constant)
      ++*(descriptor.type == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER ? &uniform : &storage);
  }
  if (!check_count(vk, storage, max_storage_buffers(vk), "storage buffers"))
    return vulkan_fails(vk, "{}; with --convert-to-spirv=push-constants, scalars take none",
                        vk->problem);
  return check_count(vk, uniform,
                     MIN(limits->maxPerStageDescriptorUniformBuffers,
                         limits->maxDescriptorSetUniformBuffers),
                     "uniform buffers") &&
         check_count(vk, uniform + storage, limits->maxPerStageResources, "buffers");
}

typedef struct SharedMemory {
  ValueLayouts *layouts;
  uint64_t separate, in_blocks;
} SharedMemory;

/* Vulkan counts a bool as 4 bytes, and lets blocks lie over one another. */
static void add_shared_variable(Op *symbol, void *data) {
  SharedMemory *memory = data;
  if (symbol->kind != SPIRV_GLOBAL_VARIABLE ||
      storage_class_of(global_type(symbol)) != SpvStorageClassWorkgroup)
    return;
  const Type *type = pointee_of(global_type(symbol));
  const ValueLayout *layout = value_layout_of(memory->layouts, type);
  if (!layout) return;
  const ValueLayout *scalar = unwrapped(layout).layout->lane;
  if (is_workgroup_block(symbol))
    memory->in_blocks = MAX(memory->in_blocks, layout->size);
  else
    memory->separate += layout->size * (scalar->width == 1 ? 4 : 1);
}

bool check_limits(Vulkan *vk, const Entry *entry, const DeviceMemory *memory) {
  if (!check_grid(vk, &entry->options)) return false;
  for (uint32_t i = 0; i < entry->resources.len; i++)
    if (!check_resource(vk, entry, i, memory->places[i])) return false;
  SharedMemory shared = {entry->layouts};
  visit_reached_symbols(entry->function, add_shared_variable, &shared);
  return check_descriptors(vk, entry) &&
         check_count(vk, shared.separate + shared.in_blocks,
                     vk->has.properties.limits.maxComputeSharedMemorySize,
                     "bytes of workgroup memory");
}
