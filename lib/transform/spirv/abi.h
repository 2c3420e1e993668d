/* What the files that lower the ABI attributes share. */
#pragma once

#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"
#include "transform/spirv/buffers.h"

#define REFUSE_ABI(function, ...)                                                                  \
  ((void)op_plain_error(function,                                                                  \
                        "failed to legalize operation '{}' that was explicitly marked illegal",    \
                        function),                                                                 \
   add_hint(op_context(function), LOC_UNKNOWN, __VA_ARGS__))

/* `list` is FUNCTION_ARG_ATTRS or FUNCTION_RES_ATTRS. */
static inline const Attr *abi_at(Op *function, size_t list, size_t index) {
  return dict_get(signature_attrs(prop(function, list), index), INTERFACE_VAR_ABI_NAME);
}

/* Named NAME_ROLE_INDEX, before the function. With `abi` NULL, it has no binding. */
Op *declare_abi_variable(Op *function, const char *role, size_t index, const Type *type,
                         const Attr *abi);

/* Vulkan: the arguments become variables. See lower_abi_attributes for the limit. */
bool lower_shader_arguments(Op *function, uint32_t push_constant_limit, BufferUses *buffers);
/* OpenCL: they stay parameters, of the types that a host can pass. */
bool lower_kernel_parameters(Op *function);

/* Gives the argument, a pointer to a Uniform buffer, the array stride of 16 that Vulkan requires.
 * No byte moves. */
bool align_uniform_array(Value *argument);
