/* A kernel that was written for one subgroup size may compute something else with another. */
#include "dialect/spirv/spirv.h"
#include "run/variables.h"
#include "run/vulkan/vulkan.h"

typedef struct SubgroupUse {
  bool has_any, counts_them;
} SubgroupUse;

static void note_subgroup_use(Op *symbol, void *data) {
  SubgroupUse *use = data;
  FOR_EACH_NESTED_OP (op, symbol) {
    const Attr *built_in = op->kind == SPIRV_GLOBAL_VARIABLE ? prop(op, GLOBAL_BUILT_IN) : NULL;
    Str name = built_in ? built_in->bytes : op_name(op);
    use->has_any |=
        str_matches_glob(name, str("*Subgroup*")) || str_starts_with(name, "spirv.GroupNonUniform");
    use->counts_them |= str_is(name, "NumSubgroups");
  }
}

/* GPUs fill subgroups by the local index. Lavapipe starts a new one with each row of the workgroup,
 * and does not count a short one. */
static bool check_rows(Vulkan *vk, const Entry *entry, SubgroupUse use) {
  const uint32_t *group = entry->options.workgroup_size, size = vk->has.subgroups.subgroupSize;
  return vk->has.properties.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU || group[0] % size == 0 ||
         (group[1] == 1 && group[2] == 1 && !use.counts_them) ||
         vulkan_fails(vk,
                      "the device {} forms its subgroups right only if the workgroup's first "
                      "size is a multiple of {}; use --device cpu",
                      device_name(vk), size);
}

static bool can_require(const Vulkan *vk, const Entry *entry) {
  const VkPhysicalDeviceSubgroupSizeControlProperties *sizes = &vk->has.subgroup_sizes;
  const uint32_t *group = entry->options.workgroup_size;
  uint64_t size = entry->subgroup_size;
  return vk->has.subgroup_size.subgroupSizeControl &&
         sizes->requiredSubgroupSizeStages & VK_SHADER_STAGE_COMPUTE_BIT && !(size & (size - 1)) &&
         size >= sizes->minSubgroupSize && size <= sizes->maxSubgroupSize &&
         (uint64_t)group[0] * group[1] * group[2] <= size * sizes->maxComputeWorkgroupSubgroups;
}

static void interpret_with_size(const Entry *entry, Data resources, uint32_t size,
                                Outcome *outcome) {
  enum { STEP_LIMIT = 30000000 };
  Entry resized = *entry;
  resized.subgroup_size = size;
  resized.options.max_steps = STEP_LIMIT;
  outcome->arguments = clone_data(&outcome->arena, resources);
  run_on_device(NULL, &resized, outcome->arguments, outcome);
}

/* Many use subgroups only to be fast, as a reduction over the workgroup does. */
static bool check_same_results(Vulkan *vk, const Entry *entry, Data resources) {
  uint32_t size = vk->has.subgroups.subgroupSize;
  Outcome wanted = {0}, actual = {0};
  interpret_with_size(entry, resources, entry->subgroup_size, &wanted);
  if (!wanted.stop) interpret_with_size(entry, resources, size, &actual);
  Comparison comparison =
      compare_outcomes(vk->ctx, &wanted, &actual, DEFAULT_TOLERANCE, &(Incident){0});
  bool is_known = comparison == OUTCOMES_DIFFER && actual.stop != STOP_LIMIT;
  outcome_destroy(&wanted);
  outcome_destroy(&actual);
  return comparison == OUTCOMES_AGREE ||
         vulkan_fails(vk,
                      "the kernel is meant for subgroups of {} invocations, and {} with the {} "
                      "of the device {}; if that is wanted, give --subgroup-size {}",
                      entry->subgroup_size,
                      is_known ? "gives another result" : "may give another result", size,
                      device_name(vk), size);
}

bool choose_subgroup_size(Vulkan *vk, const Entry *entry, Data resources, uint32_t *required) {
  SubgroupUse use = {0};
  *required = 0;
  if (entry->assumes_subgroup_size) visit_reached_symbols(entry->function, note_subgroup_use, &use);
  if (!use.has_any) return true;
  if (can_require(vk, entry)) *required = entry->subgroup_size;
  return check_rows(vk, entry, use) &&
         (*required || entry->subgroup_size == vk->has.subgroups.subgroupSize ||
          check_same_results(vk, entry, resources));
}
