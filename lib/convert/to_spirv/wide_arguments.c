/* A shader has no wide vectors, so it takes such an argument as an array of lanes, which is what a
 * tensor converts to. Like any value, a narrow lane is passed in 32 bits. */
#include "convert/to_spirv/kernels.h"
#include "dialect/arith/arith.h"
#include "dialect/tensor/tensor.h"
#include "transform/vector/pieces.h"

static const Type *passed_lane(const Type *lane) {
  if (is_index(lane) || lane->width >= 32) return lane;
  return is_float(lane) ? lane->ctx->f32 : lane->ctx->i32;
}

static Value *read_lanes(Rewriter *rw, Value *array, const Type *vector) {
  const Type *lane = vector->element, *passed = array->type->element;
  Value **lanes = new_values(rw, (size_t)element_count(vector));
  for (int64_t i = 0; i < element_count(vector); i++) {
    lanes[i] = build_typed(rw, TENSOR_EXTRACT, passed, array, arith_index(rw, i));
    if (is_bool(lane))
      lanes[i] = arith_cmpi(rw, CMP_NE, lanes[i], arith_int(rw, passed, 0));
    else if (lane != passed)
      lanes[i] = build_typed(rw, is_float(lane) ? ARITH_TRUNCF : ARITH_TRUNCI, lane, lanes[i]);
  }
  return join_lanes(rw, vector, lanes);
}

static void pass_as_array(Rewriter *rw, Value *argument) {
  const Type *vector = argument->type;
  VEC(Use *) uses = {0};
  FOR_EACH_USE (use, argument) vec_push(&rw->ctx->scratch, &uses, use);
  value_set_type(argument,
                 type_tensor(INTS(element_count(vector)), passed_lane(vector->element), NULL));
  Value *joined = uses.len ? read_lanes(rw, argument, vector) : NULL;
  for (uint32_t i = 0; i < uses.len; i++) use_set(uses.data[i], joined);
}

static bool split_arguments_of(PassRun *run, Op *kernel) {
  Block *entry = op_body(kernel, 0);
  Rewriter rw = {run->ctx, start_of(entry), kernel->loc, .data = &(Unrolling){0}};
  const Type *signature = function_type(kernel);
  Values arguments = {entry->arguments.data, function_inputs(signature).len};
  if (!any_wide(&rw, function_inputs(signature)) ||
      !take_step(run->steps, "to-spirv-wide-arguments", kernel))
    return false;
  for (size_t i = 0; i < arguments.len; i++) {
    const Type *type = arguments.data[i]->type;
    if (is_wide(&rw, type) && !is_signed(type->element) && !is_unsigned(type->element))
      pass_as_array(&rw, arguments.data[i]);
  }
  op_set_prop(kernel, FUNCTION_TYPE,
              attr_type(type_function(run->ctx, types_of(arguments), function_results(signature))));
  return true;
}

bool split_wide_arguments(PassRun *run, Op *module) {
  Target *target = gpu_module_target(module);
  if (!target_needs_interface_abi(target) || has_capability(target, SpvCapabilityVector16))
    return false;
  bool has_split = false;
  FOR_EACH_OP (op, op_body(module, 0))
    if (op->kind == GPU_FUNC && gpu_is_kernel(op)) has_split |= split_arguments_of(run, op);
  return has_split;
}
