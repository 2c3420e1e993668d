/* A Block may not lie inside another. So a buffer whose struct is also part of another buffer gets
 * an outer struct, with the old one as its only member. That moves no byte. */
#include "binary/writer.h"

#include "dialect/spirv/builders.h"

static const Type *wrapped(const Type *type) {
  if (is_array(type))
    return type_specialized_array(wrapped(type->element), array_length(type), array_stride(type),
                                  array_length_symbol(type));
  if (is_runtime_array(type)) return type_runtime_array(wrapped(type->element), array_stride(type));
  const Attr *legacy = find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationBufferBlock);
  return type_decorated_struct(type->ctx, TYPES(type), INTS(0), (Attrs){&legacy, legacy != NULL});
}

/* Gives `pointer` its wrapped type, and each way from it into the struct one more index. */
static bool reach_through_wrapper(Value *pointer) {
  Op *definer = defining_op(pointer);
  Context *ctx = op_context(definer);
  OpVec users = {0};
  FOR_EACH_USE (use, pointer) vec_push(&ctx->scratch, &users, use_user(use));
  uint32_t rank = 0;
  for (const Type *type = pointee_of(pointer->type); !is_struct(type); type = type->element) rank++;
  value_set_type(pointer,
                 type_pointer(wrapped(pointee_of(pointer->type)), storage_class_of(pointer->type)));
  Rewriter rw = {ctx, after_op(definer), definer->loc};
  Value *zero = spirv_i32(&rw, 0),
        *inner = rank ? NULL : spirv_access_chain(&rw, pointer, VALUES(zero));
  for (uint32_t i = 0; i < users.len; i++) {
    Op *user = users.data[i];
    bool is_chain = user->kind == SPIRV_ACCESS_CHAIN || user->kind == SPIRV_IN_BOUNDS_ACCESS_CHAIN;
    if (is_chain && user->noperands > rank) {
      op_splice_operands(user, 1, (Range){1 + rank, 0}, VALUES(zero));
    } else if (inner) {
      for (uint32_t k = 0; k < user->noperands; k++)
        if (operand(user, k) == pointer) use_set(operand_use(user, k), inner);
    } else {
      return op_error(user,
                      "takes a whole array of buffers whose struct is part of another buffer too");
    }
  }
  return true;
}

bool wrap_buffers(Op *module, const Map *nested_structs) {
  OpVec addresses = {0};
  FOR_EACH_NESTED_OP (op, module) {
    if (op->kind != SPIRV_GLOBAL_VARIABLE && op->kind != SPIRV_ADDRESS_OF) continue;
    const Type *pointer = op->nresults ? result_type(op, 0) : global_type(op);
    if (!points_into_buffer(pointer) ||
        !map_get(nested_structs, without_arrays(pointee_of(pointer))))
      continue;
    if (op->nresults)
      vec_push(&op_context(op)->scratch, &addresses, op);
    else
      op_set_prop(op, GLOBAL_TYPE,
                  attr_type(type_pointer(wrapped(pointee_of(pointer)), storage_class_of(pointer))));
  }
  for (uint32_t i = 0; i < addresses.len; i++)
    if (!reach_through_wrapper(result(addresses.data[i], 0))) return false;
  return true;
}
