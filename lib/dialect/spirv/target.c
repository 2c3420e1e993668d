#include "dialect/spirv/target.h"

const Attr *lookup_target_env(Op *op) {
  for (; op; op = parent_op(op)) {
    const Attr *env = has_trait(op, SYMBOL_TABLE) ? dict_get(op_attrs(op), TARGET_ENV_NAME) : NULL;
    if (attr_is(env, SPIRV_ATTR_TARGET_ENV)) return env;
  }
  return NULL;
}

static const Attr *default_target_env(Context *ctx) {
  const Attr *vce = attr_vce(ctx, SpvVersion1_0, INTS(SpvCapabilityShader), (Ints){0});
  return attr_target_env(vce, NULL, (Ints){0});
}

static void set_bit(uint64_t *bits, uint64_t index) { bits[index / 64] |= 1ull << (index % 64); }

static void add_capability(Target *target, SpvCapability capability) {
  if (has_capability(target, capability)) return;
  set_bit(target->capabilities, capability);
  const Needs *implied = enumerant_needs(&spirv_capability_enum, capability);
  for (size_t i = 0; i < implied->capability_count; i++)
    add_capability(target, implied->capabilities[i]);
}

SpvVersion version_that_absorbed(SpvExtension extension) {
  switch (extension) {
  case SPV_KHR_16bit_storage:
  case SPV_KHR_device_group:
  case SPV_KHR_multiview:
  case SPV_KHR_shader_draw_parameters:
  case SPV_KHR_storage_buffer_storage_class:
  case SPV_KHR_variable_pointers: return SpvVersion1_3;
  case SPV_GOOGLE_decorate_string:
  case SPV_GOOGLE_hlsl_functionality1:
  case SPV_KHR_float_controls:
  case SPV_KHR_no_integer_wrap_decoration: return SpvVersion1_4;
  case SPV_EXT_descriptor_indexing:
  case SPV_EXT_physical_storage_buffer:
  case SPV_EXT_shader_viewport_index_layer:
  case SPV_KHR_8bit_storage:
  case SPV_KHR_physical_storage_buffer:
  case SPV_KHR_vulkan_memory_model: return SpvVersion1_5;
  case SPV_EXT_demote_to_helper_invocation:
  case SPV_KHR_integer_dot_product:
  case SPV_KHR_non_semantic_info:
  case SPV_KHR_terminate_invocation: return SpvVersion1_6;
  default: return SpvVersion1_0;
  }
}

Target *target_for(const Attr *env) {
  static const char key = 0;
  Context *ctx = env->ctx;
  Map *targets = context_cache(ctx, &key, sizeof(Map));
  Target *target = map_get(targets, env);
  if (target) return target;
  const Attr *vce = target_env_vce(env);
  target = ARENA_NEW(&ctx->arena, Target, 1);
  target->env = env;
  target->version = vce_version(vce);
  target->allowed.arena = targets->arena = &ctx->arena;
  Ints capabilities = vce_capabilities(vce), extensions = vce_extensions(vce);
  for (size_t i = 0; i < capabilities.len; i++) add_capability(target, capabilities.data[i]);
  for (size_t i = 0; i < extensions.len; i++) set_bit(target->extensions, extensions.data[i]);
  for (unsigned extension = 0; extension < SPV_EXTENSION_COUNT; extension++) {
    SpvVersion since = version_that_absorbed(extension);
    if (since && since <= target->version) set_bit(target->extensions, extension);
  }
  map_put(targets, env, target);
  return target;
}

Target *target_of(Op *op) {
  const Attr *env = lookup_target_env(op);
  return target_for(env ? env : default_target_env(op_context(op)));
}

/* The first of the two that the attribute lists, or -1. */
static int64_t first_listed(const Target *target, SpvCapability one, SpvCapability other) {
  Ints listed = vce_capabilities(target_env_vce(target->env));
  for (size_t i = 0; i < listed.len; i++)
    if (listed.data[i] == one || listed.data[i] == other) return listed.data[i];
  return -1;
}

static int64_t kernel_or_shader(const Target *target) {
  return first_listed(target, SpvCapabilityKernel, SpvCapabilityShader);
}

bool target_needs_interface_abi(const Target *target) {
  return kernel_or_shader(target) == SpvCapabilityShader;
}

SpvAddressingModel target_addressing_model(const Target *target, bool use_64bit_addresses) {
  switch (first_listed(target, SpvCapabilityKernel, SpvCapabilityPhysicalStorageBufferAddresses)) {
  case SpvCapabilityKernel:
    return use_64bit_addresses ? SpvAddressingModelPhysical64 : SpvAddressingModelPhysical32;
  case SpvCapabilityPhysicalStorageBufferAddresses:
    return SpvAddressingModelPhysicalStorageBuffer64;
  default: return SpvAddressingModelLogical;
  }
}

bool target_execution_model(const Target *target, SpvExecutionModel *model) {
  int64_t kind = kernel_or_shader(target);
  *model = kind == SpvCapabilityKernel ? SpvExecutionModelKernel : SpvExecutionModelGLCompute;
  return kind != -1;
}

bool target_memory_model(const Target *target, SpvMemoryModel *model) {
  int64_t kind = kernel_or_shader(target);
  *model = kind == SpvCapabilityKernel ? SpvMemoryModelOpenCL : SpvMemoryModelGLSL450;
  return kind != -1;
}

const Attr *lookup_entry_point_abi(Op *op) {
  Op *function = has_trait(op, FUNCTION) ? op : ancestor_with(op, FUNCTION);
  const Attr *abi = function ? dict_get(op_attrs(function), ENTRY_POINT_ABI_NAME) : NULL;
  return attr_is(abi, SPIRV_ATTR_ENTRY_POINT_ABI) ? abi : NULL;
}

Ints lookup_workgroup_size(Op *op) {
  const Attr *abi = lookup_entry_point_abi(op);
  const Attr *size = abi ? record_field(abi, ABI_WORKGROUP_SIZE) : NULL;
  return size ? size->ints : (Ints){0};
}

bool is_workgroup_size(Ints size) {
  for (size_t i = 0; i < size.len; i++)
    if (size.data[i] < 1 || size.data[i] > INT32_MAX) return false;
  return size.len >= 1 && size.len <= 3;
}

const Attr *padded_workgroup_size(Context *ctx, Ints size) {
  int64_t padded[] = {1, 1, 1};
  memcpy(padded, size.data, size.len * sizeof *padded);
  return attr_int_array(ctx->i32, (Ints){padded, COUNT_OF(padded)});
}

void set_workgroup_size(Op *function, Ints size) {
  Context *ctx = op_context(function);
  const Attr *abi = lookup_entry_point_abi(function);
  Attrs fields =
      ATTRS(padded_workgroup_size(ctx, size), abi ? record_field(abi, ABI_SUBGROUP_SIZE) : NULL,
            abi ? record_field(abi, ABI_TARGET_WIDTH) : NULL);
  op_set_attr(function, str(ENTRY_POINT_ABI_NAME),
              attr_record(ctx, SPIRV_ATTR_ENTRY_POINT_ABI, fields));
}
