/* The capability VariablePointersStorageBuffer confines each pointer to one buffer. This follows
 * every buffer through the ops that pass pointers on, and looks for a pointer that two reach. */
#include "dialect/spirv/spirv.h"
#include "ir/diagnostic.h"
#include "transform/spirv/declared_needs.h"

typedef struct Reach {
  Map buffers; /* by pointer, or by the variable that holds one: a symbol or an argument */
  ValueVec waiting;
  const void *buffer;
} Reach;

static bool reach(Reach *self, Value *pointer) {
  const void *known = map_get(&self->buffers, pointer);
  if (known)
    return known == self->buffer ||
           error_at(pointer->type->ctx, value_loc(pointer),
                    "a choice between two buffers needs the capability VariablePointers; "
                    "--convert-to-spirv converts a choice of memrefs without it");
  map_put(&self->buffers, pointer, (void *)self->buffer);
  vec_push(self->buffers.arena, &self->waiting, pointer);
  return true;
}

static Value *receiver_of(const Use *use) {
  Op *user = use_user(use);
  for (uint32_t i = 0; i < user->nsuccessors; i++) {
    Range passed = successor_operand_range(user, i);
    if (use_index(use) - passed.first < passed.len)
      return argument(successor(user, i), use_index(use) - passed.first);
  }
  if (user->kind == SPIRV_STORE && use_index(use) == 1) return operand(user, 0);
  if (user->kind == SPIRV_MERGE) return result(parent_op(user), use_index(use));
  bool passes_on = user->kind == SPIRV_SELECT || user->kind == SPIRV_LOAD || is_access_chain(user);
  return passes_on && is_pointer(result_type(user, 0)) ? result(user, 0) : NULL;
}

static bool follow_buffer(Reach *self, Value *pointer, const void *buffer) {
  if (!is_pointer(pointer->type) || storage_class_of(pointer->type) != SpvStorageClassStorageBuffer)
    return true;
  self->buffer = buffer;
  if (!reach(self, pointer)) return false;
  while (self->waiting.len) {
    FOR_EACH_USE (use, vec_pop(&self->waiting))
      if (receiver_of(use) && !reach(self, receiver_of(use))) return false;
  }
  return true;
}

bool check_pointers_stay_in_buffers(Op *module) {
  Reach self = {{&op_context(module)->scratch}};
  FOR_EACH_NESTED_OP (op, module) {
    if (op->kind == SPIRV_ADDRESS_OF &&
        !follow_buffer(&self, result(op, 0), prop(op, REFERENCED_SYMBOL)))
      return false;
    Block *entry = op->kind == SPIRV_FUNC ? op_body(op, 0) : NULL;
    for (uint32_t i = 0; entry && i < entry->arguments.len; i++)
      if (!follow_buffer(&self, argument(entry, i), argument(entry, i))) return false;
  }
  return true;
}
