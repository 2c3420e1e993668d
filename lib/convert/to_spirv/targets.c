/* What the options `target` and `features` stand for. A module declares only the capabilities that
 * it uses. A narrow type is left out unless every device has it, since emulation works on all. */
#include "convert/to_spirv/kernels.h"

#define LIST(...)                                                                                  \
  { (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})) }

typedef struct Feature {
  const char *name;
  Ints capabilities, extensions; /* for Vulkan */
  int opencl_capability;         /* -1 if OpenCL has no such thing */
} Feature;

static const Feature features[] = {
    {"int8", LIST(SpvCapabilityInt8, SpvCapabilityStorageBuffer8BitAccess),
     LIST(SPV_KHR_8bit_storage), SpvCapabilityInt8},
    {"int16", LIST(SpvCapabilityInt16, SpvCapabilityStorageBuffer16BitAccess),
     LIST(SPV_KHR_16bit_storage), SpvCapabilityInt16},
    {"float16", LIST(SpvCapabilityFloat16, SpvCapabilityStorageBuffer16BitAccess),
     LIST(SPV_KHR_16bit_storage), SpvCapabilityFloat16},
    {"dot-product",
     LIST(SpvCapabilityDotProduct, SpvCapabilityDotProductInputAll,
          SpvCapabilityDotProductInput4x8BitPacked),
     LIST(SPV_KHR_integer_dot_product), -1},
    {"float-atomics", LIST(SpvCapabilityAtomicFloat32AddEXT), LIST(SPV_EXT_shader_atomic_float_add),
     -1},
    {"float-controls", LIST(SpvCapabilitySignedZeroInfNanPreserve), LIST(SPV_KHR_float_controls),
     -1},
    {"subgroup-rotate", LIST(SpvCapabilityGroupNonUniformRotateKHR), LIST(SPV_KHR_subgroup_rotate),
     -1},
    {"buffer-address", LIST(SpvCapabilityPhysicalStorageBufferAddresses),
     LIST(SPV_KHR_physical_storage_buffer), -1},
    {"cooperative-matrix", LIST(SpvCapabilityCooperativeMatrixKHR, SpvCapabilityVulkanMemoryModel),
     LIST(SPV_KHR_cooperative_matrix, SPV_KHR_vulkan_memory_model), -1},
};

static const Ints vulkan =
    LIST(SpvCapabilityShader, SpvCapabilityInt64, SpvCapabilitySampled1D, SpvCapabilityFloat64,
         SpvCapabilityInt64Atomics, SpvCapabilityGroupNonUniformArithmetic,
         SpvCapabilityGroupNonUniformBallot, SpvCapabilityGroupNonUniformClustered,
         SpvCapabilityGroupNonUniformShuffle, SpvCapabilityGroupNonUniformShuffleRelative,
         SpvCapabilityGroupNonUniformVote);
static const Ints opencl =
    LIST(SpvCapabilityKernel, SpvCapabilityAddresses, SpvCapabilityInt8, SpvCapabilityInt16,
         SpvCapabilityInt64, SpvCapabilityFloat64, SpvCapabilityVector16, SpvCapabilityGroups,
         SpvCapabilityGenericPointer, SpvCapabilityLinkage);

static const NamedTarget targets[] = {
    {"vulkan1.1", SpvVersion1_3, "", 128, true},
    {"vulkan1.2", SpvVersion1_5, "", 128, true},
    {"vulkan1.3", SpvVersion1_6, "", 128, true},
    {"vulkan1.4", SpvVersion1_6, "int8,int16,dot-product,float-controls,subgroup-rotate", 256,
     true},
    {"opencl2.0", SpvVersion1_0, "", 0, false},
    {"opencl2.2", SpvVersion1_2, "", 0, true},
};

static const NamedTarget *chosen_target(const PassRun *run) {
  const NamedTarget *target = targets;
  while (!str_is(option_text(run, "target"), target->name)) target++;
  return target;
}

static void add_all(Context *ctx, IntVec *list, Ints values) {
  for (size_t i = 0; i < values.len; i++) {
    uint32_t at = 0;
    while (at < list->len && list->data[at] != values.data[i]) at++;
    if (at == list->len) vec_push(&ctx->scratch, list, values.data[i]);
  }
}

static const Feature *find_feature(Context *ctx, Str name, bool for_vulkan) {
  Str known = str("");
  for (const Feature *each = features; each < features + COUNT_OF(features); each++) {
    if (!for_vulkan && each->opencl_capability < 0) continue;
    if (str_is(name, each->name)) return each;
    known = format_text(ctx, "{}{}{}", known, known.len ? ", " : "", each->name);
  }
  error_at(ctx, LOC_UNKNOWN, "the target has no feature '{}'; it has {}", name, known);
  return NULL;
}

/* NULL after an error. */
static const Attr *with_features(const Attr *vce, Str names, bool for_vulkan) {
  Context *ctx = vce->ctx;
  IntVec capabilities = {0}, extensions = {0};
  add_all(ctx, &capabilities, vce_capabilities(vce));
  add_all(ctx, &extensions, vce_extensions(vce));
  while (names.len) {
    Str name = str_trim(str_split(&names, ','));
    if (!name.len) continue;
    const Feature *feature = find_feature(ctx, name, for_vulkan);
    if (!feature) return NULL;
    add_all(ctx, &capabilities,
            for_vulkan ? feature->capabilities : INTS(feature->opencl_capability));
    if (for_vulkan) add_all(ctx, &extensions, feature->extensions);
  }
  return attr_vce(ctx, vce_version(vce), AS(Ints, capabilities), AS(Ints, extensions));
}

const Attr *target_env_from_options(const PassRun *run) {
  Context *ctx = run->ctx;
  const NamedTarget *target = chosen_target(run);
  bool for_vulkan = str_starts_with(str(target->name), "vulkan");
  const Attr *vce = attr_vce(ctx, target->version, for_vulkan ? vulkan : opencl, (Ints){0});
  vce = with_features(
      vce, format_text(ctx, "{},{}", target->features, option_text(run, "features")), for_vulkan);
  return vce ? attr_target_env(vce, NULL, (Ints){0}) : NULL;
}

bool settle_target(const PassRun *run, Op *module) {
  if (!gpu_module_names_target(module)) {
    op_set_attr(module, str(TARGET_ENV_NAME), target_env_from_options(run));
    return true;
  }
  if (!option_text(run, "features").len) return true;
  const Target *own = gpu_module_target(module);
  const Attr *vce = with_features(target_env_vce(own->env), option_text(run, "features"),
                                  !has_capability(own, SpvCapabilityKernel));
  if (!vce) return false;
  const Attr *env = attr_target_env(vce, target_env_limits(own->env), own->env->ints);
  op_set_attr(module, str(TARGET_ENV_NAME), env);
  if (gpu_module_target(module) != target_for(env))
    op_set_prop(module, GPU_MODULE_TARGETS, attr_array(run->ctx, ATTRS(env)));
  return true;
}

const NamedTarget *named_target_of(const PassRun *run, Op *module) {
  bool is_named = lookup_target_env(module) == target_env_from_options(run);
  return is_named ? chosen_target(run) : targets;
}
