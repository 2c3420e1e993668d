/* Which of SPIR-V's capabilities and extensions a device takes, by the appendix "Vulkan Environment
 * for SPIR-V". One without a row is refused, such as the one for device addresses, which no
 * input could supply. */
#include "dialect/spirv/spirv.h"
#include "run/variables.h"
#include "run/vulkan/vulkan.h"

typedef struct Provider {
  const char *name;
  uint32_t minor_version; /* of the Vulkan that has it */
  const char *extension;  /* that brings it before that; may be NULL */
} Provider;

static const Provider spirv_extensions[] = {
    {"SPV_KHR_storage_buffer_storage_class", 1},
    {"SPV_KHR_variable_pointers", 1},
    {"SPV_KHR_16bit_storage", 1},
    {"SPV_KHR_device_group", 1},
    {"SPV_KHR_8bit_storage", 2, "VK_KHR_8bit_storage"},
    {"SPV_KHR_float_controls", 2, "VK_KHR_shader_float_controls"},
    {"SPV_KHR_vulkan_memory_model", 2, "VK_KHR_vulkan_memory_model"},
    {"SPV_EXT_descriptor_indexing", 2},
    {"SPV_KHR_non_semantic_info", 3, "VK_KHR_shader_non_semantic_info"},
    {"SPV_KHR_integer_dot_product", 3, "VK_KHR_shader_integer_dot_product"},
    {"SPV_KHR_subgroup_uniform_control_flow", 3, "VK_KHR_shader_subgroup_uniform_control_flow"},
    {"SPV_KHR_shader_ballot", NOT_IN_CORE, "VK_EXT_shader_subgroup_ballot"},
    {"SPV_KHR_subgroup_vote", NOT_IN_CORE, "VK_EXT_shader_subgroup_vote"},
    {"SPV_KHR_shader_clock", NOT_IN_CORE, "VK_KHR_shader_clock"},
    {"SPV_KHR_workgroup_memory_explicit_layout", NOT_IN_CORE,
     "VK_KHR_workgroup_memory_explicit_layout"},
    {"SPV_EXT_shader_atomic_float_add", NOT_IN_CORE, "VK_EXT_shader_atomic_float"},
    {"SPV_EXT_shader_atomic_float_min_max", NOT_IN_CORE, "VK_EXT_shader_atomic_float2"},
    {"SPV_EXT_shader_atomic_float16_add", NOT_IN_CORE, "VK_EXT_shader_atomic_float2"},
    {"SPV_GOOGLE_hlsl_functionality1", NOT_IN_CORE, "VK_GOOGLE_hlsl_functionality1"},
    {"SPV_GOOGLE_decorate_string", NOT_IN_CORE, "VK_GOOGLE_decorate_string"},
    {"SPV_GOOGLE_user_type", NOT_IN_CORE, "VK_GOOGLE_user_type"},
    {"SPV_AMD_shader_trinary_minmax", NOT_IN_CORE, "VK_AMD_shader_trinary_minmax"},
};

static bool is_in_core(const Vulkan *vk, uint32_t minor_version) {
  return MIN(VK_API_VERSION_MINOR(vk->has.properties.apiVersion), 3) >= minor_version;
}

static bool provides(const Vulkan *vk, Provider provider) {
  for (uint32_t i = 0; provider.extension && i < vk->has.extension_count; i++)
    if (strcmp(vk->has.extensions[i].extensionName, provider.extension) == 0) return true;
  return is_in_core(vk, provider.minor_version);
}

/* ---- Asking ---- */

static bool enable(Vulkan *vk, Provider provider, ExtensionNames *enabled) {
  if (!provides(vk, provider)) return false;
  bool is_needed = !is_in_core(vk, provider.minor_version);
  for (uint32_t i = 0; is_needed && i < enabled->len; i++)
    is_needed = strcmp(enabled->data[i], provider.extension) != 0;
  if (is_needed) vec_push(&vk->arena, enabled, provider.extension);
  return true;
}

/* Every structure in a chain starts like VkBaseOutStructure. */
static void link_structure(void **chain, void *structure, VkStructureType type) {
  memcpy(structure, &(VkBaseOutStructure){type, *chain}, sizeof(VkBaseOutStructure));
  *chain = structure;
}

static void ask_properties(Vulkan *vk) {
  Abilities *has = &vk->has;
  VkPhysicalDeviceProperties2 all = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2};
  link_structure(&all.pNext, &has->subgroups,
                 VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES);
  if (has->subgroup_size.sType)
    link_structure(&all.pNext, &has->subgroup_sizes,
                   VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_SIZE_CONTROL_PROPERTIES);
  if (provides(vk, (Provider){NULL, 2, "VK_KHR_shader_float_controls"}))
    link_structure(&all.pNext, &has->floats,
                   VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FLOAT_CONTROLS_PROPERTIES);
  vk->vkGetPhysicalDeviceProperties2(vk->physical, &all);
}

bool ask_abilities(Vulkan *vk, ExtensionNames *extensions) {
  Abilities *has = &vk->has;
  uint32_t *count = &has->extension_count;
  if (!VULKAN_CALL(vk, vkEnumerateDeviceExtensionProperties, vk->physical, NULL, count, NULL))
    return false;
  has->extensions = ARENA_NEW(&vk->arena, VkExtensionProperties, *count + 1);
  if (!VULKAN_CALL(vk, vkEnumerateDeviceExtensionProperties, vk->physical, NULL, count,
                   has->extensions))
    return false;
  for (size_t i = 0; i < COUNT_OF(spirv_extensions); i++)
    enable(vk, spirv_extensions[i], extensions);
  has->core = (VkPhysicalDeviceFeatures2){VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
#define LINK(field, type, tag, minor_version, extension)                                           \
  if (enable(vk, (Provider){NULL, minor_version, extension}, extensions))                          \
    link_structure(&has->core.pNext, &has->field, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##tag);
  FEATURE_SETS(LINK)
#undef LINK
  vk->vkGetPhysicalDeviceFeatures2(vk->physical, &has->core);
  ask_properties(vk);
  return true;
}

Str conversion_options(const Vulkan *vk) {
  const Abilities *has = &vk->has;
  bool has_halves = has->storage16.storageBuffer16BitAccess;
  const struct {
    const char *name;
    bool is_there;
  } features[] = {
      {"int8", has->narrow.shaderInt8 && has->storage8.storageBuffer8BitAccess},
      {"int16", has->core.features.shaderInt16 && has_halves},
      {"float16", has->narrow.shaderFloat16 && has_halves},
      {"dot-product", has->dot_product.shaderIntegerDotProduct},
      {"float-atomics",
       has->float_add.shaderBufferFloat32AtomicAdd && has->float_add.shaderSharedFloat32AtomicAdd},
      {"float-controls",
       has->floats.shaderSignedZeroInfNanPreserveFloat32 &&
           (has->floats.shaderSignedZeroInfNanPreserveFloat16 || !has->narrow.shaderFloat16)},
  };
  Str options =
      format_text(vk->ctx, "target=vulkan1.{}", 1 + is_in_core(vk, 2) + is_in_core(vk, 3));
  for (size_t i = 0, listed = 0; i < COUNT_OF(features); i++)
    if (features[i].is_there)
      options =
          format_text(vk->ctx, "{}{}{}", options, listed++ ? "," : " features=", features[i].name);
  return options;
}

/* ---- Capabilities ---- */

/* A capability is there if one of its rows holds. */
typedef struct CapabilityRow {
  SpvCapability capability;
  size_t feature;               /* the offset of a VkBool32 in Abilities, or 0 */
  VkSubgroupFeatureFlags group; /* or 0 */
} CapabilityRow;

#define ALWAYS(name)                                                                               \
  { SpvCapability##name }
#define WITH_FEATURE(name, field)                                                                  \
  { SpvCapability##name, offsetof(Abilities, field) }
#define IN_SUBGROUPS(name, bit)                                                                    \
  { SpvCapabilityGroupNonUniform##name, .group = VK_SUBGROUP_FEATURE_##bit##_BIT }
#define FLOAT_CONTROL(name)                                                                        \
  WITH_FEATURE(name, floats.shader##name##Float16),                                                \
      WITH_FEATURE(name, floats.shader##name##Float32),                                            \
      WITH_FEATURE(name, floats.shader##name##Float64)
#define FLOAT_ATOMIC(width, operation, set)                                                        \
  WITH_FEATURE(AtomicFloat##width##operation##EXT,                                                 \
               set.shaderBufferFloat##width##Atomic##operation),                                   \
      WITH_FEATURE(AtomicFloat##width##operation##EXT,                                             \
                   set.shaderSharedFloat##width##Atomic##operation)

static const CapabilityRow capabilities[] = {
    ALWAYS(Matrix),
    ALWAYS(Shader),
    ALWAYS(DeviceGroup),
    ALWAYS(DerivativeControl),
    ALWAYS(InputAttachment),
    ALWAYS(Sampled1D),
    ALWAYS(Image1D),
    ALWAYS(SampledBuffer),
    ALWAYS(ImageBuffer),
    ALWAYS(ImageQuery),
    ALWAYS(StorageImageExtendedFormats),
    /* A valid module also declares the extension of each of these two. */
    ALWAYS(SubgroupBallotKHR),
    ALWAYS(SubgroupVoteKHR),
    WITH_FEATURE(Float64, core.features.shaderFloat64),
    WITH_FEATURE(Int64, core.features.shaderInt64),
    WITH_FEATURE(Int16, core.features.shaderInt16),
    WITH_FEATURE(Float16, narrow.shaderFloat16),
    WITH_FEATURE(Int8, narrow.shaderInt8),
    WITH_FEATURE(UniformBufferArrayDynamicIndexing,
                 core.features.shaderUniformBufferArrayDynamicIndexing),
    WITH_FEATURE(StorageBufferArrayDynamicIndexing,
                 core.features.shaderStorageBufferArrayDynamicIndexing),
    WITH_FEATURE(StorageBuffer16BitAccess, storage16.storageBuffer16BitAccess),
    WITH_FEATURE(StorageUniform16, storage16.uniformAndStorageBuffer16BitAccess),
    WITH_FEATURE(StoragePushConstant16, storage16.storagePushConstant16),
    WITH_FEATURE(StorageInputOutput16, storage16.storageInputOutput16),
    WITH_FEATURE(StorageBuffer8BitAccess, storage8.storageBuffer8BitAccess),
    WITH_FEATURE(UniformAndStorageBuffer8BitAccess, storage8.uniformAndStorageBuffer8BitAccess),
    WITH_FEATURE(StoragePushConstant8, storage8.storagePushConstant8),
    WITH_FEATURE(VariablePointersStorageBuffer, pointers.variablePointersStorageBuffer),
    WITH_FEATURE(VariablePointers, pointers.variablePointers),
    WITH_FEATURE(VulkanMemoryModel, memory_model.vulkanMemoryModel),
    WITH_FEATURE(VulkanMemoryModelDeviceScope, memory_model.vulkanMemoryModelDeviceScope),
    WITH_FEATURE(Int64Atomics, atomic64.shaderBufferInt64Atomics),
    WITH_FEATURE(Int64Atomics, atomic64.shaderSharedInt64Atomics),
    WITH_FEATURE(DotProduct, dot_product.shaderIntegerDotProduct),
    WITH_FEATURE(DotProductInputAll, dot_product.shaderIntegerDotProduct),
    WITH_FEATURE(DotProductInput4x8Bit, dot_product.shaderIntegerDotProduct),
    WITH_FEATURE(DotProductInput4x8BitPacked, dot_product.shaderIntegerDotProduct),
    WITH_FEATURE(ShaderClockKHR, clock.shaderSubgroupClock),
    WITH_FEATURE(WorkgroupMemoryExplicitLayoutKHR, shared_layout.workgroupMemoryExplicitLayout),
    WITH_FEATURE(WorkgroupMemoryExplicitLayout8BitAccessKHR,
                 shared_layout.workgroupMemoryExplicitLayout8BitAccess),
    WITH_FEATURE(WorkgroupMemoryExplicitLayout16BitAccessKHR,
                 shared_layout.workgroupMemoryExplicitLayout16BitAccess),
    FLOAT_ATOMIC(16, Add, float_more),
    FLOAT_ATOMIC(32, Add, float_add),
    FLOAT_ATOMIC(64, Add, float_add),
    FLOAT_ATOMIC(16, MinMax, float_more),
    FLOAT_ATOMIC(32, MinMax, float_more),
    FLOAT_ATOMIC(64, MinMax, float_more),
    FLOAT_CONTROL(DenormPreserve),
    FLOAT_CONTROL(DenormFlushToZero),
    FLOAT_CONTROL(SignedZeroInfNanPreserve),
    FLOAT_CONTROL(RoundingModeRTE),
    FLOAT_CONTROL(RoundingModeRTZ),
    IN_SUBGROUPS(, BASIC),
    IN_SUBGROUPS(Vote, VOTE),
    IN_SUBGROUPS(Arithmetic, ARITHMETIC),
    IN_SUBGROUPS(Ballot, BALLOT),
    IN_SUBGROUPS(Shuffle, SHUFFLE),
    IN_SUBGROUPS(ShuffleRelative, SHUFFLE_RELATIVE),
    IN_SUBGROUPS(Clustered, CLUSTERED),
    IN_SUBGROUPS(Quad, QUAD),
};

static bool row_holds(const Vulkan *vk, const CapabilityRow *row) {
  VkBool32 has = VK_TRUE;
  if (row->feature) memcpy(&has, (const char *)&vk->has + row->feature, sizeof has);
  return has && (vk->has.subgroups.supportedOperations & row->group) == row->group;
}

static bool refuse_requirement(Vulkan *vk, bool is_known, const char *kind, Str name) {
  return is_known
             ? vulkan_fails(vk, "the device {} lacks the {} {}", device_name(vk), kind, name)
             : vulkan_fails(vk, "spv-run cannot enable the {} {} on a Vulkan device", kind, name);
}

static bool check_capability(Vulkan *vk, uint32_t capability) {
  bool is_known = false;
  for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
    if (capabilities[i].capability != capability) continue;
    if (row_holds(vk, &capabilities[i])) return true;
    is_known = true;
  }
  return refuse_requirement(
      vk, is_known, "capability",
      format_text(vk->ctx, "{}", enum_name(&spirv_capability_enum, capability)));
}

static bool check_extension(Vulkan *vk, Str name) {
  for (size_t i = 0; i < COUNT_OF(spirv_extensions); i++)
    if (str_is(name, spirv_extensions[i].name))
      return provides(vk, spirv_extensions[i]) || refuse_requirement(vk, true, "extension", name);
  return refuse_requirement(vk, false, "extension", name);
}

static bool check_requirements(Vulkan *vk, const Attr *vce) {
  int64_t newest_minor = is_in_core(vk, 3) ? 6 : is_in_core(vk, 2) ? 5 : 3;
  if (vce_version(vce) > newest_minor)
    return vulkan_fails(vk, "the device {} takes SPIR-V only up to 1.{}", device_name(vk),
                        newest_minor);
  Ints needed = vce_capabilities(vce);
  for (size_t i = 0; i < needed.len; i++)
    if (!check_capability(vk, (uint32_t)needed.data[i])) return false;
  needed = vce_extensions(vce);
  for (size_t i = 0; i < needed.len; i++)
    if (!check_extension(
            vk,
            format_text(vk->ctx, "{}", enum_name(&spirv_extension_enum, (uint32_t)needed.data[i]))))
      return false;
  return true;
}

/* ---- Features that are finer than a capability ---- */

#define BY_WIDTH(width, if16, if32, if64) ((width) == 16 ? (if16) : (width) == 32 ? (if32) : (if64))
#define FLOAT_ATOMICS(has, width, place, operation, wide)                                          \
  BY_WIDTH(width, (has)->float_more.shader##place##Float16##operation,                             \
           (has)->wide.shader##place##Float32##operation,                                          \
           (has)->wide.shader##place##Float64##operation)
#define IN_STORAGE(has, width, is_shared, operation, wide)                                         \
  ((is_shared) ? FLOAT_ATOMICS(has, width, Shared, operation, wide)                                \
               : FLOAT_ATOMICS(has, width, Buffer, operation, wide))

static bool has_atomic(const Abilities *has, const Op *op) {
  const Type *type = pointee_of(operand_type(op, 0));
  bool is_shared = storage_class_of(operand_type(op, 0)) == SpvStorageClassWorkgroup;
  if (!is_float(type))
    return type->width != 64 || (is_shared ? has->atomic64.shaderSharedInt64Atomics
                                           : has->atomic64.shaderBufferInt64Atomics);
  if (op->kind == SPIRV_EXT_ATOMIC_FADD)
    return IN_STORAGE(has, type->width, is_shared, AtomicAdd, float_add);
  if (op->kind == SPIRV_EXT_ATOMIC_FMIN || op->kind == SPIRV_EXT_ATOMIC_FMAX)
    return IN_STORAGE(has, type->width, is_shared, AtomicMinMax, float_more);
  return IN_STORAGE(has, type->width, is_shared, Atomics, float_add);
}

static bool is_extended_subgroup_type(const Type *type) {
  type = element_or_self(type);
  return type->width == 8 || type->width == 16 || (type->width == 64 && is_integer(type));
}

static bool check_op(Vulkan *vk, Op *op) {
  const Abilities *has = &vk->has;
  if (op->kind == SPIRV_GLOBAL_VARIABLE && dict_get(op_attrs(op), ZERO_INITIALIZED_NAME) &&
      storage_class_of(global_type(op)) == SpvStorageClassWorkgroup &&
      !has->zeroed.shaderZeroInitializeWorkgroupMemory)
    return vulkan_fails(vk, "the device {} cannot initialize workgroup memory", device_name(vk));
  if (!op->noperands) return true;
  const Type *type = operand_type(op, 0);
  bool is_missing =
      (is_pointer(type) && str_matches_glob(op_name(op), str("spirv.*Atomic*")) &&
       !has_atomic(has, op)) ||
      (str_starts_with(op_name(op), "spirv.GroupNonUniform") && is_extended_subgroup_type(type) &&
       !has->subgroup_types.shaderSubgroupExtendedTypes);
  return !is_missing ||
         vulkan_fails(vk, "the device {} has no '{}' on {}", device_name(vk), op, type);
}

static void check_symbol(Op *symbol, void *data) {
  Vulkan *vk = data;
  FOR_EACH_NESTED_OP (op, symbol)
    if (!vk->problem.len) check_op(vk, op);
}

static bool has_float_control(const Abilities *has, SpvExecutionMode mode, int64_t width) {
#define CONTROL(name)                                                                              \
  case SpvExecutionMode##name:                                                                     \
    return BY_WIDTH(width, has->floats.shader##name##Float16, has->floats.shader##name##Float32,   \
                    has->floats.shader##name##Float64)
  switch (mode) {
    CONTROL(DenormPreserve);
    CONTROL(DenormFlushToZero);
    CONTROL(SignedZeroInfNanPreserve);
    CONTROL(RoundingModeRTE);
    CONTROL(RoundingModeRTZ);
  default: return true;
  }
#undef CONTROL
}

static bool check_modes(Vulkan *vk, Op *function) {
  for (Op *op = op_block(function)->first; (op = next_naming(op, SPIRV_EXECUTION_MODE, function));
       op = next_op(op)) {
    SpvExecutionMode mode = enum_value(prop(op, EXECUTION_MODE_KIND));
    Ints values;
    if (execution_mode_values(op, &values) && values.len &&
        !has_float_control(&vk->has, mode, values.data[0]))
      return vulkan_fails(vk, "the device {} lacks {} for floats of {} bits", device_name(vk),
                          enum_name(&spirv_execution_mode_enum, mode), values.data[0]);
  }
  return true;
}

bool check_features(Vulkan *vk, const Entry *entry) {
  if (!check_requirements(vk, prop(parent_op(entry->function), MODULE_VCE)) ||
      !check_modes(vk, entry->function))
    return false;
  vk->problem = (Str){0};
  visit_reached_symbols(entry->function, check_symbol, vk);
  return !vk->problem.len;
}
