/* A module fixes each kernel's workgroup size, which the source may leave to its launches. */
#include "convert/gpu_to_spirv/launches.h"
#include "dialect/spirv/target.h"
#include "ir/symbol.h"

bool check_workgroup_size(Op *root, Ints size) {
  return !size.len || is_workgroup_size(size) ||
         error_at(op_context(root), root->loc,
                  "workgroup-size takes one to three positive numbers, not {}", size);
}

void supply_workgroup_size(Op *kernel, Ints size) {
  if (size.len && !lookup_workgroup_size(kernel).len) set_workgroup_size(kernel, size);
}

static bool lacks_size(Op *op) {
  return op->kind == GPU_FUNC && gpu_is_kernel(op) && !lookup_workgroup_size(op).len;
}

/* NULL, with an error, unless it is known. */
static const Attr *launched_size(Launches *launches, Op *launch) {
  Context *ctx = op_context(launch);
  int64_t numbers[3];
  Ints size = {numbers, COUNT_OF(numbers)};
  for (unsigned dim = 0; dim < size.len; dim++) {
    const Attr *number = known_constant(launches, group_operand(launch, LAUNCH_BLOCK_SIZE + dim));
    if (!number) {
      error_at(ctx, launch->loc,
               "this launch's workgroup size is not a constant, and a module fixes it; use "
               "constants, or give @{} a 'known_block_size' attribute",
               symbol_ref_leaf(prop(launch, LAUNCH_KERNEL))->bytes);
      return NULL;
    }
    numbers[dim] = number->value;
  }
  if (is_workgroup_size(size)) return padded_workgroup_size(ctx, size);
  error_at(ctx, launch->loc, "a workgroup's sizes must be positive, but this launch has {}", size);
  return NULL;
}

static bool check_size_agrees(const Attr *given, Ints wanted, Loc loc) {
  return given == padded_workgroup_size(given->ctx, wanted) ||
         error_at(given->ctx, loc,
                  "the workgroup size is {} here, but the option workgroup-size is {}; give the "
                  "kernel a '" ENTRY_POINT_ABI_NAME "' attribute",
                  given->ints, wanted);
}

bool check_launches_agree(Launches *launches, Op *module, Ints size) {
  FOR_EACH_OP (kernel, op_body(module, 0)) {
    if (!lacks_size(kernel)) continue;
    const Attr *known = prop(kernel, GPU_FUNC_KNOWN_BLOCK_SIZE);
    if (known && !check_size_agrees(known, size, kernel->loc)) return false;
    OpVec own = launches_of(launches, kernel);
    for (uint32_t i = 0; !known && i < own.len; i++) {
      const Attr *given = launched_size(launches, own.data[i]);
      if (!given || !check_size_agrees(given, size, own.data[i]->loc)) return false;
    }
  }
  return true;
}

static Op *copy_kernel(Op *kernel, unsigned *suffix) {
  Context *ctx = op_context(kernel);
  const Attr *name = unique_symbol_name(parent_op(kernel), symbol_name(kernel)->bytes, suffix);
  Op *copy = op_clone(kernel, &(Map){&ctx->scratch});
  op_set_prop(copy, FUNCTION_NAME, name);
  return insert_op(&(Rewriter){ctx, end_of(op_block(kernel))}, copy);
}

/* The kernel keeps the size of its first launch. */
static bool follow_launches(Launches *launches, Op *kernel) {
  Context *ctx = op_context(kernel);
  OpVec own = launches_of(launches, kernel);
  *launch_list(launches, kernel) = (OpVec){0};
  Map by_size = {&ctx->scratch};
  const Attr *first = NULL;
  unsigned suffix = 0;
  for (uint32_t i = 0; i < own.len; i++) {
    const Attr *size = launched_size(launches, own.data[i]);
    if (!size) return false;
    if (!first) map_put(&by_size, first = size, kernel);
    Op *sized = map_get(&by_size, size);
    if (!sized) {
      map_put(&by_size, size, sized = copy_kernel(kernel, &suffix));
      supply_workgroup_size(sized, size->ints);
    }
    op_set_prop(own.data[i], LAUNCH_KERNEL,
                attr_symbol_path(ctx, ATTRS(symbol_name(parent_op(kernel)), symbol_name(sized))));
    OpVec *list = launch_list(launches, sized);
    vec_push(&ctx->scratch, list, own.data[i]);
  }
  if (first) supply_workgroup_size(kernel, first->ints);
  return true;
}

static bool uses_gpu_ops(Op *module) {
  FOR_EACH_NESTED_OP (op, module)
    if (op_dialect(op) == DIALECT_GPU && !has_trait(op, SYMBOL | TERMINATOR)) return true;
  return false;
}

bool settle_workgroup_sizes(PassRun *run, Launches *launches, Op *module) {
  Ints otherwise = option_ints(run, "workgroup-size"), one = INTS(1);
  FOR_EACH_OP (kernel, op_body(module, 0)) {
    if (!lacks_size(kernel)) continue;
    const Attr *known = prop(kernel, GPU_FUNC_KNOWN_BLOCK_SIZE);
    if (!known && launches_of(launches, kernel).len) {
      if (!follow_launches(launches, kernel)) return false;
      continue;
    }
    if (!known && !otherwise.len && !uses_gpu_ops(module)) otherwise = one;
    if (!known && !otherwise.len)
      return error_at(run->ctx, kernel->loc,
                      "the workgroup size of @{} is not known; give it a '" ENTRY_POINT_ABI_NAME
                      "' attribute, or give the pass the option workgroup-size=X,Y,Z",
                      symbol_name(kernel)->bytes);
    if (known && !check_workgroup_size(kernel, known->ints)) return false;
    supply_workgroup_size(kernel, known ? known->ints : otherwise);
  }
  return true;
}
