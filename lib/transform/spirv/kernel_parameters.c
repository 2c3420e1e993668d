/* An OpenCL kernel takes numbers, vectors, and pointers to global, local or constant memory. */
#include "ir/diagnostic.h"
#include "transform/spirv/abi.h"

static bool check_pointer(const Value *parameter) {
  SpvStorageClass storage = storage_class_of(parameter->type);
  return storage == SpvStorageClassCrossWorkgroup || storage == SpvStorageClassWorkgroup ||
         storage == SpvStorageClassUniformConstant ||
         error_at(parameter->type->ctx, value_loc(parameter),
                  "an OpenCL host cannot pass an argument in {} memory; use global, workgroup or "
                  "constant memory",
                  enum_name(&spirv_storage_class_enum, storage));
}

/* A bool has no size, so it comes as the integer that holds one in a buffer. */
static void pass_as_integer(Op *function, Value *parameter) {
  Context *ctx = op_context(function);
  Rewriter rw = {ctx, start_of(op_body(function, 0)), function->loc};
  bool has_bytes = has_capability(target_of(function), SpvCapabilityInt8);
  const Type *type = with_element(parameter->type, has_bytes ? ctx->i8 : ctx->i32);
  Value *zero = spirv_zero(&rw, type);
  Value *truth = build(&rw, SPIRV_INOT_EQUAL, zero, zero);
  value_replace_uses(parameter, truth);
  value_set_type(parameter, type);
  use_set(operand_use(defining_op(truth), 0), parameter);
}

bool lower_kernel_parameters(Op *function) {
  Context *ctx = op_context(function);
  Values parameters = arguments_of(op_body(function, 0));
  const Attr **attrs = ARENA_NEW(&ctx->scratch, const Attr *, parameters.len);
  for (size_t i = 0; i < parameters.len; i++) {
    Value *parameter = parameters.data[i];
    if (is_pointer(parameter->type) && !check_pointer(parameter)) return false;
    if (is_bool(element_or_self(parameter->type))) pass_as_integer(function, parameter);
    attrs[i] = dict_with(ctx, signature_attrs(prop(function, FUNCTION_ARG_ATTRS), i),
                         str(INTERFACE_VAR_ABI_NAME), NULL);
  }
  Types results = function_results(function_type(function));
  op_set_prop(function, FUNCTION_TYPE,
              attr_type(type_function(ctx, types_of(parameters), results)));
  op_set_prop(function, FUNCTION_ARG_ATTRS,
              signature_attr_list(ctx, (Attrs){attrs, parameters.len}));
  return true;
}
