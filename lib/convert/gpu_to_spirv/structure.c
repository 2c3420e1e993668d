/* Modules and functions. */
#include "convert/func_to_spirv/func_to_spirv.h"
#include "convert/gpu_to_spirv/patterns.h"
#include "convert/memref_to_spirv/storage_classes.h"
#include "dialect/spirv/kernel_arguments.h"
#include "ir/parallel.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"

static const Attr *attached_target(const Op *module) {
  const Attr *targets = prop(module, GPU_MODULE_TARGETS);
  for (size_t i = 0; targets && i < targets->attrs.len; i++)
    if (attr_is(targets->attrs.data[i], SPIRV_ATTR_TARGET_ENV)) return targets->attrs.data[i];
  return NULL;
}

bool gpu_module_names_target(Op *module) {
  return attached_target(module) || lookup_target_env(module);
}

Target *gpu_module_target(Op *module) {
  const Attr *env = attached_target(module);
  return env ? target_for(env) : target_of(module);
}

static const Attr *lowered_name(const Op *module) {
  Context *ctx = op_context(module);
  return attr_string(ctx, format_text(ctx, "__spv__{}", symbol_name(module)->bytes));
}

bool is_lowered_name_taken(const Op *module, Op *table) {
  return !has_quirk(op_context(module), QUIRK_GPU_MODULE_NAME_CLASH) &&
         lookup_symbol_in(table, lowered_name(module));
}

bool lower_module(Rewriter *rw, Op *op, Value *const *in) {
  SpvMemoryModel memory;
  if (!target_memory_model(spirv_target(rw), &memory)) {
    op_remark(op, "cannot deduce memory model from 'spirv.target_env'");
    return decline(rw, "the target lists neither Shader nor Kernel");
  }
  SpvAddressingModel addressing =
      target_addressing_model(spirv_target(rw), spirv_converter(rw)->options.uses_64bit_index);
  /* Whoever puts a worker's result in its place asks this. */
  if (!is_parallel(rw->ctx) && is_lowered_name_taken(op, nearest_symbol_table(parent_op(op))))
    return decline(rw, "there is a @{} already; was the module converted before?",
                   lowered_name(op)->bytes);
  Op *module = spirv_module(rw, addressing, memory, lowered_name(op));
  block_unlink(op_body(module, 0));
  move_blocks(rw, op_region(op, 0), op_region(module, 0), NULL);
  const Attr *env = attached_target(op);
  op_set_attr(module, str(TARGET_ENV_NAME), env ? env : dict_get(op_attrs(op), TARGET_ENV_NAME));
  return erase(rw, op);
}

static bool missing_attribute(Rewriter *rw, Op *op, Str what, const char *remedy) {
  op_remark(op, "match failure: missing {}", what);
  return decline(rw, "the kernel has no {}; {}", what, remedy);
}

/* The bindings of set 0 that are left for the arguments that name none. */
typedef struct FreeBindings {
  Map taken; /* by number + 1 */
  uint32_t next;
  bool is_dense; /* values are push constants, and leave no gaps between the buffers */
  size_t named;
} FreeBindings;

static FreeBindings free_bindings(Op *kernel) {
  FreeBindings bindings = {{&op_context(kernel)->scratch}};
  size_t count = function_inputs(function_type(kernel)).len, listed = kernel_argument_count(kernel);
  for (size_t i = 0; i < count; i++) {
    bindings.is_dense |= i < listed && (kernel_argument_field(kernel, i, "push_constant") ||
                                        kernel_argument_field(kernel, i, "constant"));
    const Attr *abi = argument_attr(kernel, i, INTERFACE_VAR_ABI_NAME);
    bindings.named += abi != NULL;
    if (abi && !abi->ints.data[ABI_DESCRIPTOR_SET] &&
        abi->ints.data[ABI_STORAGE_CLASS] != SpvStorageClassPushConstant)
      *map_place(&bindings.taken, (uint64_t)abi->ints.data[ABI_BINDING] + 1) = kernel;
  }
  bindings.next = bindings.is_dense ? 0 : (uint32_t)count;
  return bindings;
}

static uint32_t take_binding(FreeBindings *bindings, uint32_t index, const Type *type) {
  if (is_memref(type) && memref_storage_class(type) == SpvStorageClassPushConstant) return index;
  if (!bindings->is_dense && !map_find(&bindings->taken, (uint64_t)index + 1)) return index;
  while (map_find(&bindings->taken, (uint64_t)bindings->next + 1)) bindings->next++;
  return bindings->next++;
}

/* Unless the kernel says otherwise, argument N is binding N of set 0. */
static bool bind_arguments(Rewriter *rw, Op *op, const Attr **list) {
  Types inputs = function_inputs(function_type(op));
  *list = prop(op, FUNCTION_ARG_ATTRS);
  if (!target_needs_interface_abi(spirv_target(rw))) return true;
  FreeBindings bindings = free_bindings(op);
  const Attr **dicts = ARENA_NEW(&rw->ctx->scratch, const Attr *, inputs.len);
  for (uint32_t i = 0; i < inputs.len; i++) {
    dicts[i] = signature_attrs(*list, i);
    if (argument_attr(op, i, INTERFACE_VAR_ABI_NAME)) continue;
    if (bindings.named && has_quirk(rw->ctx, QUIRK_GPU_SOME_ABI_ATTRIBUTES))
      return missing_attribute(
          rw, op, format_text(rw->ctx, "'" INTERFACE_VAR_ABI_NAME "' attribute at argument {}", i),
          "give one to all arguments or to none");
    const Type *type = has_quirk(rw->ctx, QUIRK_GPU_ONE_LANE_ARGUMENT)
                           ? inputs.data[i]
                           : converted(rw, inputs.data[i]);
    int storage =
        type && is_int_index_or_float(type) ? SpvStorageClassStorageBuffer : NO_STORAGE_CLASS;
    uint32_t binding = take_binding(&bindings, i, inputs.data[i]);
    dicts[i] = dict_with(rw->ctx, dicts[i], str(INTERFACE_VAR_ABI_NAME),
                         attr_interface_var_abi(rw->ctx, 0, binding, storage));
  }
  *list = signature_attr_list(rw->ctx, (Attrs){dicts, inputs.len});
  return true;
}

/* The buffers that follow the signature's arguments become variables. */
static bool declare_attributions(Rewriter *rw, Op *function, Attributions buffers, Types sources) {
  Block *entry = op_body(function, 0);
  Types inputs = function_inputs(function_type(function));
  if (entry->arguments.len == inputs.len) return true;
  Values old = swap_block_arguments(rw, entry, inputs);
  rw->cursor = start_of(entry);
  for (size_t i = 0; i < old.len; i++) {
    const Type *type = old.data[i]->type;
    bool is_shared = i < inputs.len + buffers.in_workgroup.len;
    if (i >= inputs.len && (!is_pointer(type) || !has_static_shape(sources.data[i]) ||
                            storage_class_of(type) !=
                                (is_shared ? SpvStorageClassWorkgroup : SpvStorageClassFunction)))
      return decline(rw, "attribution {} must be a static memref in the storage class {}",
                     i - inputs.len, is_shared ? "Workgroup" : "Function");
    Value *value = i < inputs.len ? argument(entry, i)
                   : is_shared    ? spirv_address_of(rw, workgroup_global(rw, function, type))
                                  : spirv_variable(rw, pointee_of(type));
    replace_uses(rw, old.data[i], value);
  }
  return true;
}

static Op *lower_gpu_function(Rewriter *rw, Op *op) {
  Attributions buffers = gpu_attributions(op);
  Types sources = types_of(arguments_of(op_body(op, 0)));
  Op *lowered = lower_function(rw, op);
  if (!lowered || !declare_attributions(rw, lowered, buffers, sources)) return NULL;
  copy_function_attrs(op, lowered, GPU_KERNEL_ATTR);
  decorate_physical_arguments(lowered);
  erase(rw, op);
  return lowered;
}

bool lower_kernel(Rewriter *rw, Op *op, Value *const *in) {
  if (!gpu_is_kernel(op)) return decline(rw, "it is not a kernel");
  const Attr *argument_attrs;
  if (!bind_arguments(rw, op, &argument_attrs)) return false;
  if (!lookup_entry_point_abi(op))
    return missing_attribute(rw, op, str("'" ENTRY_POINT_ABI_NAME "' attribute"),
                             "add one, or give the pass the option workgroup-size=X,Y,Z");
  if (function_results(function_type(op)).len) return decline(rw, "an entry point has no results");
  Op *lowered = lower_gpu_function(rw, op);
  if (!lowered) return false;
  op_set_prop(lowered, FUNCTION_ARG_ATTRS, argument_attrs);
  decorate_physical_arguments(lowered);
  return true;
}

bool lower_plain_function(Rewriter *rw, Op *op, Value *const *in) {
  return gpu_is_kernel(op) ? decline(rw, "it is a kernel") : lower_gpu_function(rw, op) != NULL;
}
