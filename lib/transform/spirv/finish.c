/* The passes that complete a module. */
#include "transform/spirv/finish.h"

#include "rewrite/pass.h"

static bool run_lower_abi(PassRun *run, Op *module) {
  return lower_abi_attributes(module, LEAST_PUSH_CONSTANT_LIMIT, &(BufferUses){0});
}
static bool run_update_vce(PassRun *run, Op *module) { return update_requirements(module); }

static bool run_decorate_layouts(PassRun *run, Op *root) {
  FOR_EACH_BLOCK (block, op_region(root, 0))
    FOR_EACH_OP (op, block)
      if (op->kind == SPIRV_MODULE && !decorate_layouts(op)) return false;
  return true;
}

const Pass spirv_lower_abi_attrs_pass = {
    "spirv-lower-abi-attrs",
    "Turn the arguments of kernels into interface variables, and declare entry points",
    run_lower_abi, "spirv.module"};

const Pass spirv_update_vce_pass = {
    "spirv-update-vce", "Deduce the version, capabilities and extensions that each module requires",
    run_update_vce, "spirv.module", .is_repeatable = true};

const Pass decorate_spirv_layout_pass = {
    "decorate-spirv-composite-type-layout",
    "Give std430 offsets and strides to buffers that have none", run_decorate_layouts,
    "builtin.module"};
