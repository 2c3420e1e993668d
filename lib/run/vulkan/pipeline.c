/* Compiles an entry point, once for each code and subgroup size. */
#include "binary/binary.h"
#include "ir/symbol.h"
#include "run/vulkan/vulkan.h"

static bool create_set_layout(Vulkan *vk, const Entry *entry, uint32_t set,
                              VkDescriptorSetLayout *layout) {
  VEC(VkDescriptorSetLayoutBinding) bindings = {0};
  for (uint32_t i = 0; i < entry->resources.len; i++) {
    Descriptor each = resource_descriptor(entry, i);
    if (!each.is_push_constant && each.set == set)
      vec_push(
          &vk->ctx->scratch, &bindings,
          (VkDescriptorSetLayoutBinding){each.binding, each.type, 1, VK_SHADER_STAGE_COMPUTE_BIT});
  }
  VkDescriptorSetLayoutCreateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                          .bindingCount = bindings.len, .pBindings = bindings.data};
  return VULKAN_CALL(vk, vkCreateDescriptorSetLayout, vk->device, &info, NULL, layout);
}

static bool create_layout(Vulkan *vk, const Entry *entry, Pipeline *pipeline) {
  for (uint32_t i = 0; i < entry->resources.len; i++) {
    Descriptor each = resource_descriptor(entry, i);
    if (each.is_push_constant)
      pipeline->push_constant_bytes =
          (uint32_t)align_to(entry->resources.data[i].as.contents->size, 4);
    else
      pipeline->set_count = MAX(pipeline->set_count, each.set + 1);
  }
  pipeline->set_layouts = ARENA_NEW(&vk->arena, VkDescriptorSetLayout, pipeline->set_count);
  for (uint32_t set = 0; set < pipeline->set_count; set++)
    if (!create_set_layout(vk, entry, set, &pipeline->set_layouts[set])) return false;
  VkPushConstantRange range = {VK_SHADER_STAGE_COMPUTE_BIT, 0, pipeline->push_constant_bytes};
  VkPipelineLayoutCreateInfo info = {
      VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = pipeline->set_count,
      .pSetLayouts = pipeline->set_layouts, .pushConstantRangeCount = range.size != 0,
      .pPushConstantRanges = &range};
  return VULKAN_CALL(vk, vkCreatePipelineLayout, vk->device, &info, NULL, &pipeline->layout);
}

static bool compile(Vulkan *vk, const Entry *entry, Str code, uint32_t subgroup_size,
                    Pipeline *pipeline) {
  VkShaderModuleCreateInfo shader = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = code.len,
                                     .pCode = arena_copy(&vk->ctx->scratch, code.data, code.len)};
  if (!create_layout(vk, entry, pipeline) ||
      !VULKAN_CALL(vk, vkCreateShaderModule, vk->device, &shader, NULL, &pipeline->shader))
    return false;
  VkPipelineShaderStageRequiredSubgroupSizeCreateInfo required = {
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO,
      .requiredSubgroupSize = subgroup_size};
  bool is_full = subgroup_size && vk->has.subgroup_size.computeFullSubgroups &&
                 entry->options.workgroup_size[0] % subgroup_size == 0;
  VkComputePipelineCreateInfo info = {
      VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                subgroup_size ? &required : NULL,
                is_full ? VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT : 0,
                VK_SHADER_STAGE_COMPUTE_BIT, pipeline->shader,
                symbol_name(entry->function)->bytes.data},
      .layout = pipeline->layout};
  return VULKAN_CALL(vk, vkCreateComputePipelines, vk->device, VK_NULL_HANDLE, 1, &info, NULL,
                     &pipeline->handle);
}

static const Pipeline *find_or_compile(Vulkan *vk, const Entry *entry, Buffer *code,
                                       uint32_t subgroup_size) {
  size_t code_bytes = code->len;
  put_unsigned(code, subgroup_size);
  const Attr *key = attr_string(vk->ctx, buffer_str(code));
  Pipeline *pipeline = map_get(&vk->pipeline_of_code, key);
  if (pipeline) return pipeline;
  pipeline = ARENA_NEW(&vk->arena, Pipeline, 1);
  vec_push(&vk->arena, &vk->pipelines, pipeline);
  if (!compile(vk, entry, (Str){code->data, code_bytes}, subgroup_size, pipeline)) return NULL;
  map_put(&vk->pipeline_of_code, key, pipeline);
  return pipeline;
}

const Pipeline *pipeline_for(Vulkan *vk, const Entry *entry, uint32_t subgroup_size) {
  Op *top = isolate_entry(entry);
  Buffer code = {0};
  const Pipeline *pipeline = NULL;
  if (serialize_spirv(op_body(top, 0)->first, (SerializeOptions){0}, &code))
    pipeline = find_or_compile(vk, entry, &code, subgroup_size);
  else
    (void)vulkan_fails(vk, "the module cannot be serialized");
  op_erase(top);
  buffer_free(&code);
  return pipeline;
}

void destroy_pipeline(Vulkan *vk, const Pipeline *pipeline) {
  vk->vkDestroyPipeline(vk->device, pipeline->handle, NULL);
  vk->vkDestroyShaderModule(vk->device, pipeline->shader, NULL);
  vk->vkDestroyPipelineLayout(vk->device, pipeline->layout, NULL);
  for (uint32_t i = 0; i < pipeline->set_count; i++)
    vk->vkDestroyDescriptorSetLayout(vk->device, pipeline->set_layouts[i], NULL);
}
