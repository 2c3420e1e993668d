/* Verifiers of kernels and their launches. */
#include "dialect/gpu/hooks.h"
#include "ir/builtin.h"
#include "ir/diagnostic.h"
#include "ir/symbol.h"

static bool verify_kernel_exists(Op *op, Op *module) {
  const Attr *path = prop(op, LAUNCH_KERNEL), *root = path->attrs.data[0];
  Op *container = lookup_symbol_in(module, root);
  if (!container) return op_error(op, "kernel container '{}' is undefined", root->bytes);
  if (container->kind == GPU_BINARY) return true;
  if (container->kind != GPU_MODULE)
    return op_error(op, "kernel module '{}' is undefined", root->bytes);
  Op *kernel = lookup_symbol_in(module, path);
  if (!kernel) return op_error(op, "kernel function '{}' is undefined", path);
  if (!has_trait(kernel, FUNCTION)) {
    op_error(op, "referenced kernel '{}' is not a function", path);
    return add_note(op_context(op), kernel->loc, "see the kernel definition here");
  }
  return gpu_is_kernel(kernel) ||
         op_error(op, "kernel function is missing the '" GPU_KERNEL_ATTR "' attribute");
}

/* As in MLIR, this comes before the module's ops are verified, and covers only the launches that
 * stand directly in its functions. */
static bool verify_container(Op *module) {
  if (!may_hold_kind(op_context(module), GPU_LAUNCH_FUNC)) return true;
  for (Op *op = next_in_preorder(module, module); op;) {
    bool is_host = parent_op(op) == module;
    if (!is_host && op->kind == GPU_LAUNCH_FUNC &&
        attr_is(prop(op, LAUNCH_KERNEL), ATTR_SYMBOL_REF) && !verify_kernel_exists(op, module))
      return false;
    op = is_host ? next_in_preorder(op, module) : next_skipping_regions(op, module);
  }
  return true;
}

bool gpu_verify_attr(Op *op, NamedAttr attr) {
  Str name = attr.name->bytes;
  if (str_in_list(name, "gpu.known_block_size gpu.known_grid_size gpu.known_cluster_size")) {
    if (attr.value->kind != ATTR_DENSE_ARRAY || attr.value->type != attr.name->ctx->i32)
      return op_error(op, "{} must be a dense i32 array", name);
    return attr.value->ints.len == 3 || op_error(op, "{} must contain exactly 3 elements", name);
  }
  if (!str_is(name, GPU_CONTAINER_ATTR) || attr.value->kind != ATTR_UNIT) return true;
  if (op->kind == BUILTIN_MODULE) return verify_container(op);
  return op_plain_error(op, "expected '" GPU_CONTAINER_ATTR
                            "' attribute to be attached to 'builtin.module'");
}

static bool verify_buffers(Op *op, Values buffers, GpuAddressSpace wanted) {
  for (size_t i = 0; i < buffers.len; i++) {
    const Type *type = buffers.data[i]->type;
    if (!is_memref(type)) return op_error(op, "expected memref type in attribution");
    if (is_enum_attr(memref_space(type), &gpu_address_space) &&
        enum_value(memref_space(type)) != wanted)
      return op_error(op, "expected memory space {} in attribution",
                      enum_name(&gpu_address_space, wanted));
  }
  return true;
}

static bool verify_attributions(Op *op) {
  Attributions buffers = gpu_attributions(op);
  return verify_buffers(op, buffers.in_workgroup, GPU_SPACE_WORKGROUP) &&
         verify_buffers(op, buffers.in_private, GPU_SPACE_PRIVATE);
}

static bool verify_body_exists(Op *op) {
  if (gpu_workgroup_count(op) < 0)
    return op_error(op, "expected '" GPU_WORKGROUP_COUNT_ATTR "' not to be negative");
  return op_body(op, 0) || op_error(op, "expected body with at least one block");
}

static bool verify_argument_type(Op *op, size_t index, const Type *wanted) {
  const Type *type = argument(op_body(op, 0), index)->type;
  return type == wanted ||
         op_error(op, "expected body region argument #{} to be of type {}, got {}", index, wanted,
                  type);
}

bool gpu_verify_func(Op *op) {
  Types inputs = function_inputs(function_type(op));
  if (gpu_is_kernel(op) && function_results(function_type(op)).len)
    return op_error(op, "expected void return type for kernel function");
  if (!verify_body_exists(op)) return false;
  uint64_t least = inputs.len + (uint64_t)gpu_workgroup_count(op);
  if (op_body(op, 0)->arguments.len < least)
    return op_error(op, "expected at least {} arguments to body region", least);
  for (size_t i = 0; i < inputs.len; i++)
    if (!verify_argument_type(op, i, inputs.data[i])) return false;
  return verify_attributions(op);
}

bool gpu_verify_return(Op *op) {
  Op *function = parent_op(op);
  Types results = function_results(function_type(function));
  if (op->noperands != results.len) {
    op_error(op, "expected {} result operands", results.len);
    return add_note(op_context(op), function->loc, "return type declared here");
  }
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) != results.data[i])
      return op_error(op, "unexpected type `{}' for operand #{}", operand_type(op, i), i);
  return true;
}

bool gpu_verify_launch(Op *op) {
  for (unsigned dim = 1; dim < 3; dim++)
    if ((group_operand(op, LAUNCH_CLUSTER_SIZE + dim) != NULL) != gpu_has_clusters(op))
      return op_error(op, "cluster size must be all present");
  return true;
}

bool gpu_verify_launch_body(Op *op) {
  if (!verify_body_exists(op)) return false;
  size_t indices = gpu_launch_index_count(op);
  if (op_body(op, 0)->arguments.len < indices + (uint64_t)gpu_workgroup_count(op))
    return op_error(op, "unexpected number of region arguments");
  for (size_t i = 0; i < indices; i++)
    if (!verify_argument_type(op, i, op_context(op)->index)) return false;
  if (!verify_attributions(op)) return false;
  FOR_EACH_BLOCK (block, op_region(op, 0)) {
    if (!block->last || block->last->nsuccessors || block->last->kind == GPU_TERMINATOR) continue;
    op_plain_error(block->last, "expected 'gpu.terminator' or a terminator with successors");
    return add_note(op_context(op), op->loc, "in 'gpu.launch' body region");
  }
  return true;
}

bool gpu_verify_launch_func(Op *op) {
  Op *module = ancestor_of_kind(op, BUILTIN_MODULE);
  if (!module) return op_error(op, "expected to belong to a module");
  if (!attr_is(dict_get(op_attrs(module), GPU_CONTAINER_ATTR), ATTR_UNIT))
    return op_error(op, "expected the closest surrounding module to have the '" GPU_CONTAINER_ATTR
                        "' attribute");
  if (!gpu_verify_launch(op)) return false;
  for (unsigned dim = 1; gpu_has_clusters(op) && dim < 3; dim++)
    if (group_operand(op, LAUNCH_CLUSTER_SIZE + dim)->type !=
        group_operand(op, LAUNCH_CLUSTER_SIZE)->type)
      return op_error(op, "expects types of the cluster dimensions must be the same");
  return true;
}

static bool verify_kernel_operands(Op *op, Types inputs) {
  Values given = group_operands(op, LAUNCH_KERNEL_OPERANDS);
  if (given.len != inputs.len)
    return op_error(op, "got {} kernel operands but expected {}", given.len, inputs.len);
  for (size_t i = 0; i < given.len; i++)
    if (given.data[i]->type != inputs.data[i])
      return op_error(op, "type of function argument {} does not match", i);
  return true;
}

bool gpu_verify_launched_kernel(Op *op) {
  Op *module = ancestor_of_kind(op, BUILTIN_MODULE);
  if (!module || parent_op(parent_op(op)) != module) return true;
  Op *kernel = lookup_symbol_in(module, prop(op, LAUNCH_KERNEL));
  /* A kernel that was converted has other types than its launch. */
  return !op_is(kernel, GPU_FUNC) ||
         verify_kernel_operands(op, function_inputs(function_type(kernel)));
}
