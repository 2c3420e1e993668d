/* Runs an entry point of a finished spirv.module on a Vulkan device. */
#include "binary/binary.h"
#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"
#include "run/run.h"
#include "run/vulkan_device.h"

typedef struct Resource {
  Datum *datum;
  uint32_t set;
  VkBinding binding;
  VkBufferRange range;
  void *mapped;
} Resource;

typedef struct Dispatch {
  Vulkan *vk;
  const Entry *entry;
  VEC(Resource) resources;
  const Datum *push_constants;
  uint32_t set_count;
  VkHandle *set_layouts, *sets, layout, pipeline;
} Dispatch;

static bool fits_limits(Vulkan *vk, const RunOptions *options) {
  const uint32_t *limits = vk->properties.limits, *size = options->workgroup_size;
  bool fits = shape_product(INTS(size[0], size[1], size[2])) <= limits[VK_MAX_GROUP_INVOCATIONS];
  for (size_t i = 0; i < 3; i++) {
    fits &= size[i] <= limits[VK_MAX_GROUP_SIZE + i];
    if (options->groups[i] > limits[VK_MAX_GROUP_COUNT + i])
      return vulkan_fails(vk, "the device runs at most {} workgroups in dimension {}",
                          limits[VK_MAX_GROUP_COUNT + i], i);
  }
  return fits || vulkan_fails(vk, "the workgroup is too large for the device");
}

static uint32_t descriptor_kind(const Type *pointer) {
  const Type *block = pointee_of(pointer);
  bool is_old_storage =
      is_struct(block) && find_struct_decoration(block, WHOLE_STRUCT, SpvDecorationBufferBlock);
  return storage_class_of(pointer) == SpvStorageClassUniform && !is_old_storage ? VK_UNIFORM_BUFFER
                                                                                : VK_STORAGE_BUFFER;
}

static bool add_resource(Dispatch *dispatch, uint32_t index, Datum *datum) {
  Vulkan *vk = dispatch->vk;
  const uint32_t *limits = vk->properties.limits;
  const Parameter *parameter = &dispatch->entry->parameters.data[index];
  if (!parameter->variables.len || !is_struct(pointee_of(parameter->type)))
    return vulkan_fails(vk, "argument {} is no buffer variable of a Vulkan shader", index);
  if (storage_class_of(parameter->type) == SpvStorageClassPushConstant) {
    dispatch->push_constants = datum;
    return datum->size <= limits[VK_MAX_PUSH_CONSTANTS] ||
           vulkan_fails(vk, "argument {} is too large for the device", index);
  }
  const Op *variable = parameter->variables.data[0];
  const Attr *set = prop(variable, GLOBAL_DESCRIPTOR_SET);
  Resource resource = {datum, set ? (uint32_t)set->value : 0,
                       .binding = {(uint32_t)prop(variable, GLOBAL_BINDING)->value,
                                   descriptor_kind(parameter->type), 1, VK_SHADER_STAGE_COMPUTE}};
  uint64_t size = resource.range.size =
      align_to(MAX(MAX(datum->size, parameter->contents->size), 1), 4);
  if (size > limits[resource.binding.kind == VK_UNIFORM_BUFFER ? VK_MAX_UNIFORM_RANGE
                                                               : VK_MAX_STORAGE_RANGE])
    return vulkan_fails(vk, "argument {} is too large for the device", index);
  if (resource.set >= limits[VK_MAX_SETS])
    return vulkan_fails(vk, "the device has no descriptor set {}", resource.set);
  if (!vulkan_create_buffer(vk, size, &resource.range.buffer, &resource.mapped)) return false;
  memcpy(memset(resource.mapped, 0, size), datum->bytes.data, datum->size);
  dispatch->set_count = MAX(dispatch->set_count, resource.set + 1);
  vec_push(&vk->ctx->scratch, &dispatch->resources, resource);
  return true;
}

static uint32_t push_constant_size(const Dispatch *dispatch) {
  return dispatch->push_constants ? (uint32_t)align_to(dispatch->push_constants->size, 4) : 0;
}

static bool create_layout(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  dispatch->set_layouts = ARENA_NEW(&vk->ctx->scratch, VkHandle, dispatch->set_count);
  for (uint32_t set = 0; set < dispatch->set_count; set++) {
    VEC(VkBinding) bindings = {0};
    for (uint32_t i = 0; i < dispatch->resources.len; i++)
      if (dispatch->resources.data[i].set == set)
        vec_push(&vk->ctx->scratch, &bindings, dispatch->resources.data[i].binding);
    if (!VULKAN_CREATE(vk, DescriptorSetLayout, &dispatch->set_layouts[set],
                       (VkSetLayoutInfo){VK_SET_LAYOUT_INFO, .count = bindings.len, bindings.data}))
      return false;
  }
  VkPushRange range = {VK_SHADER_STAGE_COMPUTE, 0, push_constant_size(dispatch)};
  return VULKAN_CREATE(vk, PipelineLayout, &dispatch->layout,
                       (VkPipelineLayoutInfo){VK_PIPELINE_LAYOUT_INFO,
                                              .set_count = dispatch->set_count,
                                              dispatch->set_layouts, range.size != 0, &range});
}

static bool create_pipeline(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  Op *function = dispatch->entry->function;
  VkPipelineInfo info = {VK_PIPELINE_INFO,
                         .stage = {VK_STAGE_INFO, .stage = VK_SHADER_STAGE_COMPUTE,
                                   .entry = symbol_name(function)->bytes.data},
                         dispatch->layout};
  Buffer binary = {0};
  bool ok =
      (serialize_spirv(parent_op(function), (SerializeOptions){0}, &binary) ||
       vulkan_fails(vk, "the module cannot be serialized")) &&
      VULKAN_CREATE(vk, ShaderModule, &info.stage.shader,
                    (VkShaderInfo){VK_SHADER_INFO, .size = binary.len, binary.data}) &&
      VULKAN_CALL(vk, vkCreateComputePipelines, vk->device, 0, 1, &info, NULL, &dispatch->pipeline);
  buffer_free(&binary);
  if (ok) vulkan_own(vk, dispatch->pipeline, "vkDestroyPipeline");
  return ok;
}

static bool create_sets(Dispatch *dispatch) {
  Vulkan *vk = dispatch->vk;
  uint32_t count = dispatch->resources.len;
  if (!count) return true;
  VkPoolSize sizes[] = {{VK_UNIFORM_BUFFER, count}, {VK_STORAGE_BUFFER, count}};
  VkSetInfo info = {VK_SET_INFO, .count = dispatch->set_count, dispatch->set_layouts};
  dispatch->sets = ARENA_NEW(&vk->ctx->scratch, VkHandle, dispatch->set_count);
  if (!VULKAN_CREATE(vk, DescriptorPool, &info.pool,
                     (VkDescriptorPoolInfo){VK_DESCRIPTOR_POOL_INFO, .max_sets = info.count,
                                            COUNT_OF(sizes), sizes}) ||
      !VULKAN_CALL(vk, vkAllocateDescriptorSets, vk->device, &info, dispatch->sets))
    return false;
  for (const Resource *each = dispatch->resources.data; each < dispatch->resources.data + count;
       each++) {
    VkDescriptorWrite write = {VK_DESCRIPTOR_WRITE,   .set = dispatch->sets[each->set],
                               each->binding.binding, .count = 1,
                               each->binding.kind,    .buffers = &each->range};
    vk->vkUpdateDescriptorSets(vk->device, 1, &write, 0, NULL);
  }
  return true;
}

static bool record_commands(Dispatch *dispatch, VkDispatched *commands) {
  Vulkan *vk = dispatch->vk;
  const uint32_t *groups = dispatch->entry->options.groups;
  VkCommandBufferInfo info = {VK_COMMAND_BUFFER_INFO, .count = 1};
  if (!VULKAN_CREATE(vk, CommandPool, &info.pool,
                     (VkCommandPoolInfo){VK_COMMAND_POOL_INFO, .family = vk->family}) ||
      !VULKAN_CALL(vk, vkAllocateCommandBuffers, vk->device, &info, commands) ||
      !VULKAN_CALL(vk, vkBeginCommandBuffer, *commands, &(VkBeginInfo){VK_BEGIN_INFO}))
    return false;
  vk->vkCmdBindPipeline(*commands, VK_BIND_POINT_COMPUTE, dispatch->pipeline);
  if (dispatch->set_count)
    vk->vkCmdBindDescriptorSets(*commands, VK_BIND_POINT_COMPUTE, dispatch->layout, 0,
                                dispatch->set_count, dispatch->sets, 0, NULL);
  if (push_constant_size(dispatch))
    vk->vkCmdPushConstants(*commands, dispatch->layout, VK_SHADER_STAGE_COMPUTE, 0,
                           push_constant_size(dispatch), dispatch->push_constants->bytes.data);
  vk->vkCmdDispatch(*commands, groups[0], groups[1], groups[2]);
  VkMemoryBarrier to_host = {VK_MEMORY_BARRIER, .from = VK_ACCESS_SHADER_WRITE,
                             VK_ACCESS_HOST_READ};
  vk->vkCmdPipelineBarrier(*commands, VK_PIPELINE_STAGE_COMPUTE, VK_PIPELINE_STAGE_HOST, 0, 1,
                           &to_host, 0, NULL, 0, NULL);
  return VULKAN_CALL(vk, vkEndCommandBuffer, *commands);
}

static bool submit_and_wait(Vulkan *vk, VkDispatched commands) {
  VkHandle fence;
  VkSubmitInfo info = {VK_SUBMIT_INFO, .count = 1, &commands};
  if (!VULKAN_CREATE(vk, Fence, &fence, (VkFenceInfo){VK_FENCE_INFO}) ||
      !VULKAN_CALL(vk, vkQueueSubmit, vk->queue, 1, &info, fence))
    return false;
  VkResult result = vk->vkWaitForFences(vk->device, 1, &fence, true,
                                        DEVICE_TIME_LIMIT_SECONDS * UINT64_C(1000000000));
  vk->is_busy = result == VK_TIMEOUT;
  return vk->is_busy ? vulkan_fails(vk, "the kernel is still running after {} seconds",
                                    DEVICE_TIME_LIMIT_SECONDS)
                     : vulkan_succeeded(vk, result, "vkWaitForFences");
}

static bool dispatch_entry(Vulkan *vk, const Entry *entry, Data inputs, Outcome *outcome) {
  Op *module = parent_op(entry->function);
  if (!op_is(module, SPIRV_MODULE) || !prop(module, MODULE_VCE) || !entry->is_kernel)
    return vulkan_fails(vk, "Vulkan runs only an entry point of a finished spirv.module");
  if (!adapt_inputs(entry, inputs, outcome)) return vulkan_fails(vk, "{}", outcome->failure.text);
  if (!vulkan_open(vk) || !vulkan_supports(vk, prop(module, MODULE_VCE)) ||
      !fits_limits(vk, &entry->options))
    return false;
  Dispatch dispatch = {vk, entry};
  for (uint32_t i = 0; i < inputs.len; i++)
    if (!add_resource(&dispatch, i, &outcome->arguments.data[i])) return false;
  VkDispatched commands;
  if (!create_layout(&dispatch) || !create_pipeline(&dispatch) || !create_sets(&dispatch) ||
      !record_commands(&dispatch, &commands) || !submit_and_wait(vk, commands))
    return false;
  for (uint32_t i = 0; i < dispatch.resources.len; i++) {
    Resource resource = dispatch.resources.data[i];
    memcpy(resource.datum->bytes.data, resource.mapped, resource.datum->size);
    memset(resource.datum->bytes.undefined, 0, resource.datum->size);
  }
  return true;
}

void run_on_vulkan(const Entry *entry, Data inputs, Outcome *outcome) {
  *outcome = (Outcome){0};
  Vulkan vk = {entry->layouts->ctx};
  if (!dispatch_entry(&vk, entry, inputs, outcome))
    stop_outcome(entry, outcome, vk.is_busy ? STOP_LIMIT : STOP_UNSUPPORTED, vk.problem);
  vulkan_close(&vk);
}
