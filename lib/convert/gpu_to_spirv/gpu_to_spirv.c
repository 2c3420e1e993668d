/* The pass: each gpu.module is copied, so that launches still find it, and the copy is converted.
 */
#include "convert/gpu_to_spirv/memory.h"
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/lower_affine/lower_affine.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "dialect/func/func.h"
#include "ir/builtin.h"
#include "ir/parallel.h"
#include "quirks/quirks.h"
#include "rewrite/greedy.h"

static bool is_for_opencl(Op *module) {
  return has_capability(gpu_module_target(module), SpvCapabilityKernel);
}

bool simplify_memory(PassRun *run, Op *module, const Launches *launches) {
  Steps unlimited = UNLIMITED_STEPS;
  if (!has_quirk(run->ctx, QUIRK_GPU_MISSING_DIALECTS))
    remove_unreachable_blocks(&(Rewriter){run->ctx}, &unlimited, op_region(module, 0));
  if (!has_quirk(run->ctx, QUIRK_GPU_HELPER_BUFFERS) &&
      !inline_memref_calls(run, module, is_for_opencl(module)))
    return false;
  if (!has_quirk(run->ctx, QUIRK_MEMREF_MISSING_OPS)) allocate_shared_memory(run, module, launches);
  return flatten_memrefs(run, module, gpu_module_target(module), true);
}

/* An scf.execute_region must be structured for OpenCL too, to get rid of its selection. */
static bool structure_functions(PassRun *run, Op *module, bool for_opencl) {
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != SPIRV_FUNC) continue;
    if (!structure_executed_regions(op)) return false;
    if (for_opencl || op_region(op, 0)->first == op_region(op, 0)->last) continue;
    if (take_step(run->steps, "gpu-structure-branches", op) && !structure_control_flow(op))
      return false;
  }
  return true;
}

bool lower_gpu_module(PassRun *run, Op *module, bool widens_accesses) {
  bool for_opencl = is_for_opencl(module);
  Cursor after = after_op(module);
  if (!map_storage_classes(module, for_opencl)) return false;
  expand_atomics(run, module, gpu_module_target(module), true);
  if (widens_accesses && !for_opencl) widen_accesses(run, module, gpu_module_target(module));
  if (!lower_to_spirv(run, &(Lowering){.full = true, .target = gpu_module_target(module)}, module))
    return false;
  Op *lowered = after.before ? prev_op(after.before) : after.block->last;
  return has_quirk(run->ctx, QUIRK_GPU_MISSING_DIALECTS) || lowered->kind != SPIRV_MODULE ||
         structure_functions(run, lowered, for_opencl);
}

/* OpenCL's launches find the spirv.module inside the gpu.module, and need only the signatures. */
static void hollow_out_functions(Op *module) {
  Context *ctx = op_context(module);
  FOR_EACH_OP_SAFE (op, op_body(module, 0)) {
    if (op->kind != GPU_FUNC) continue;
    Rewriter rw = {ctx, after_op(op), op->loc};
    op_erase(op);
    if (!gpu_is_kernel(op)) continue;
    Op *stub =
        build_op(&rw, FUNC_FUNC, .props = ATTRS(prop(op, FUNCTION_NAME), prop(op, FUNCTION_TYPE)));
    op_set_attr(stub, str(GPU_KERNEL_ATTR), ctx->unit);
    create_block(&rw, op_region(stub, 0), NULL, function_inputs(function_type(stub)));
    build_op(&rw, FUNC_RETURN);
  }
}

static Cursor place_for_copy(Op *module) {
  return is_for_opencl(module) ? start_of(op_body(module, 0)) : before_op(module);
}

/* Returns the copy, which is erased unless the step limit came first; NULL on failure. */
static Op *lower_copy(PassRun *run, Op *module, Cursor place) {
  Map copies = {0};
  Op *copy = build_clone(&(Rewriter){run->ctx, place}, module, &copies);
  map_free(&copies);
  Ints workgroup_size = option_ints(run, "workgroup-size");
  FOR_EACH_OP (op, op_body(copy, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) supply_workgroup_size(op, workgroup_size);
  if (!has_quirk(run->ctx, QUIRK_GPU_MISSING_DIALECTS) && !lower_affine(run, copy)) return NULL;
  if (!simplify_memory(run, copy, NULL)) return NULL;
  pass_memref_numbers(run, copy, true);
  return lower_gpu_module(run, copy, false) ? copy : NULL;
}

typedef struct Task {
  Op *module;
  Op *lowered; /* by a worker that had nothing to report */
} Task;

/* The copy lies in a block that sees the ops around its place, but is not seen by them. */
static void lower_aside(PassRun *run, uint32_t index, void *tasks) {
  Task *task = (Task *)tasks + index;
  Block *aside = block_create(run->ctx);
  aside->region = place_for_copy(task->module).block->region;
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  bool ok = lower_copy(run, task->module, end_of(aside));
  if (!worker_failed(run->ctx) && ok) task->lowered = aside->first;
  arena_release(&run->ctx->scratch, mark);
}

static bool finish_task(PassRun *run, Task task) {
  Cursor place = place_for_copy(task.module);
  if (task.lowered && !is_lowered_name_taken(task.module, block_owner(place.block))) {
    move_op(&(Rewriter){run->ctx}, task.lowered, place);
  } else {
    Op *copy = lower_copy(run, task.module, place);
    if (!copy) return false;
    if (!(copy->state & OP_ERASED)) return erase(&(Rewriter){run->ctx}, copy);
  }
  if (is_for_opencl(task.module)) hollow_out_functions(task.module);
  return true;
}

static bool check_size_option(PassRun *run, Op *root) {
  Ints size = option_ints(run, "workgroup-size");
  if (!check_workgroup_size(root, size)) return false;
  for (Op *op = root; op && size.len; op = next_in_preorder(op, root)) {
    if (op->kind != BUILTIN_MODULE) continue;
    Launches launches = find_launches(op);
    FOR_EACH_OP (module, op_body(op, 0))
      if (module->kind == GPU_MODULE && !check_launches_agree(&launches, module, size))
        return false;
  }
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  static const PatternSet *const of_mlir[] = {KERNEL_PATTERNS_OF_MLIR, NULL};
  Arena *scratch = &run->ctx->scratch;
  if (has_quirk(run->ctx, QUIRK_GPU_MISSING_DIALECTS) && !run->index)
    run->index = index_patterns(run->ctx, &run->ctx->arena, of_mlir, run->steps);
  if (!check_size_option(run, root)) return false;
  VEC(Task) tasks = {0};
  for (Op *op = root; op;
       op = op->kind == GPU_MODULE ? next_skipping_regions(op, root) : next_in_preorder(op, root))
    if (op->kind == GPU_MODULE) vec_push(scratch, &tasks, (Task){op});
  if (!op_block(root) && workers_for_pass(run, tasks.len) > 1)
    share_work(run, tasks.len, lower_aside, tasks.data);
  for (uint32_t i = 0; i < tasks.len && !steps_exhausted(run->steps); i++) {
    ArenaMark mark = arena_mark(scratch);
    if (!finish_task(run, tasks.data[i])) return false;
    arena_release(scratch, mark);
  }
  return true;
}

const Pass convert_gpu_to_spirv_pass = {
    "convert-gpu-to-spirv",
    "Make a spirv.module from each gpu.module, with all the ops in its kernels",
    run_pass,
    "builtin.module",
    .has_steps = true,
    PASS_OPTIONS(INDEX_WIDTH_OPTION,
                 {"workgroup-size", OPTION_INT_LIST, NULL,
                  "For kernels that have no `spirv.entry_point_abi`; padded with ones"}),
    PATTERN_SETS(KERNEL_PATTERNS),
    .takes_dialect_lowerings = true};
