#include "convert/memref_to_spirv/buffer_names.h"

#include "convert/memref_to_spirv/descriptor.h"
#include "dialect/gpu/gpu.h"
#include "dialect/vector/vector.h"
#include "ir/symbol.h"

static bool is_access(const Op *user) {
  switch (user->kind) {
  case MEMREF_ATOMIC_RMW:
  case MEMREF_DEALLOC:
  case MEMREF_DIM:
  case MEMREF_GENERIC_ATOMIC_RMW:
  case MEMREF_LOAD:
  case MEMREF_STORE:
  case VECTOR_LOAD:
  case VECTOR_STORE: return true;
  default: return false;
  }
}

static bool is_cast(const Op *op) {
  return op_is(op, MEMREF_CAST) || op_is(op, MEMREF_REINTERPRET_CAST) || op_is(op, MEMREF_VIEW);
}

static Op *global_of(const Value *memref) {
  Op *address = defined_by(memref, MEMREF_GET_GLOBAL);
  return address ? lookup_symbol(address, prop(address, REFERENCED_SYMBOL)) : NULL;
}

static bool add_roots(Value *buffer, bool owns_kernels, ValueVec *names) {
  Arena *scratch = &buffer->type->ctx->scratch;
  Op *global = owns_kernels ? global_of(buffer) : NULL;
  if (op_is(global, MEMREF_GLOBAL) && !prop(global, MEMREF_GLOBAL_CONSTANT)) {
    FOR_EACH_NESTED_OP (op, parent_op(global))
      if (op->kind == MEMREF_GET_GLOBAL && global_of(result(op, 0)) == global)
        vec_push(scratch, names, result(op, 0));
  } else if ((owns_kernels && kernel_of_argument(buffer)) || defined_by(buffer, MEMREF_ALLOC) ||
             defined_by(buffer, MEMREF_ALLOCA)) {
    vec_push(scratch, names, buffer);
  }
  return names->len;
}

bool find_buffer_names(Rewriter *rw, Value *memref, bool owns_kernels, ValueVec *names) {
  while (is_cast(defining_op(memref))) memref = viewed_memref(memref);
  if (!add_roots(memref, owns_kernels, names))
    return decline(rw, "the type of its memref is not free to change");
  for (uint32_t i = 0; i < names->len; i++) {
    FOR_EACH_USE (use, names->data[i]) {
      Op *user = use_user(use);
      if (is_cast(user) && is_memref(result_type(user, 0)))
        vec_push(&rw->ctx->scratch, names, result(user, 0));
      else if (!is_access(user))
        return decline(rw, "{} uses its memref", op_name(user));
    }
  }
  return true;
}

static void update_signature(Op *kernel) {
  Types inputs = types_of(arguments_of(op_body(kernel, 0)));
  inputs.len = function_inputs(function_type(kernel)).len;
  Types results = function_results(function_type(kernel));
  op_set_prop(kernel, FUNCTION_TYPE, attr_type(type_function(op_context(kernel), inputs, results)));
}

void retype_buffer(ValueVec names, const Attr *space) {
  for (uint32_t i = 0; i < names.len; i++)
    value_set_type(names.data[i], with_memory_space(names.data[i]->type, space));
  Value *buffer = names.data[0];
  if (kernel_of_argument(buffer)) update_signature(kernel_of_argument(buffer));
  if (global_of(buffer))
    op_set_prop(global_of(buffer), MEMREF_GLOBAL_TYPE, attr_type(buffer->type));
}
