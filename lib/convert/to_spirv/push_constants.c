/* The option push-constants: marks the arguments that are values for the block, and folds in those
 * that are the same constant at every launch. Lowering the ABI then lays out the block. */
#include "convert/to_spirv/kernels.h"
#include "dialect/arith/arith.h"
#include "dialect/spirv/kernel_arguments.h"
#include "ir/symbol.h"
#include "rewrite/constants.h"

static Value *launched_value(const Op *launch, size_t index) {
  Range operands = operand_range(launch, LAUNCH_KERNEL_OPERANDS);
  return index < operands.len ? operand(launch, operands.first + index) : NULL;
}

/* NULL unless there are launches, and all give the argument this one. */
static const Attr *common_constant(Launches *launches, OpVec own, size_t index) {
  const Attr *common = NULL;
  for (uint32_t i = 0; i < own.len; i++) {
    Value *value = launched_value(own.data[i], index);
    const Attr *given = !value               ? NULL
                        : constant_of(value) ? constant_of(value)
                                             : known_constant(launches, value);
    if (!given || is_poison(given) || (common && given != common)) return NULL;
    common = given;
  }
  return common;
}

static void fold_argument(Op *kernel, size_t index, const Attr *constant, Value *launched) {
  Block *entry = op_body(kernel, 0);
  Rewriter rw = {op_context(kernel), start_of(entry), kernel->loc};
  Value *value = constant_of(launched) ? result(build_clone(&rw, defining_op(launched), NULL), 0)
                                       : arith_constant(&rw, constant);
  value_replace_uses(argument(entry, index), value);
}

static bool is_passed_by_value(const Type *type) {
  return is_int_index_or_float(type) || is_vector(type) || is_complex(type);
}

static void mark_arguments(Launches *launches, OpVec own, Op *kernel) {
  Context *ctx = op_context(kernel);
  Types inputs = function_inputs(function_type(kernel));
  Attrs listed = dict_get(op_attrs(kernel), KERNEL_ARGUMENTS_NAME)->attrs;
  const Attr **entries = arena_copy(&ctx->scratch, listed.data, listed.len * sizeof(Attr *));
  const Attr **attrs = ARENA_NEW(&ctx->scratch, const Attr *, inputs.len);
  for (size_t i = 0; i < inputs.len; i++) {
    attrs[i] = signature_attrs(prop(kernel, FUNCTION_ARG_ATTRS), i);
    if (!is_passed_by_value(inputs.data[i]) || dict_get(attrs[i], INTERFACE_VAR_ABI_NAME)) continue;
    attrs[i] = dict_with(ctx, attrs[i], str(INTERFACE_VAR_ABI_NAME),
                         attr_interface_var_abi(ctx, 0, 0, SpvStorageClassPushConstant));
    const Attr *constant = common_constant(launches, own, i);
    if (constant) fold_argument(kernel, i, constant, launched_value(own.data[0], i));
    entries[i] = constant ? dict_with(ctx, entries[i], str("constant"), constant)
                          : dict_with(ctx, entries[i], str("push_constant"), ctx->unit);
  }
  op_set_prop(kernel, FUNCTION_ARG_ATTRS, signature_attr_list(ctx, (Attrs){attrs, inputs.len}));
  op_set_attr(kernel, str(KERNEL_ARGUMENTS_NAME), attr_array(ctx, (Attrs){entries, listed.len}));
}

void use_push_constants(PassRun *run, Launches *launches, Op *launched, Op *module) {
  if (!option_bool(run, "push-constants") || !target_needs_interface_abi(gpu_module_target(module)))
    return;
  FOR_EACH_OP (op, op_body(module, 0)) {
    if (op->kind != GPU_FUNC || !gpu_is_kernel(op) || !kernel_argument_count(op) ||
        !take_step(run->steps, "to-spirv-push-constants", op))
      continue;
    Op *original = lookup_symbol_in(launched, symbol_name(op));
    mark_arguments(launches, original ? launches_of(launches, original) : (OpVec){0}, op);
  }
}
