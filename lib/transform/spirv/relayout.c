#include "transform/spirv/relayout.h"

#include "dialect/spirv/builders.h"
#include "dialect/spirv/composite.h"
#include "ir/symbol.h"
#include "transform/spirv/finish.h"

/* An instruction has at most 65535 words. */
enum { MOST_COPIED_PARTS = 65000 };

/* NULL once `budget` is spent. */
static Value *copy_as(Rewriter *rw, Value *value, const Type *type, int64_t *budget) {
  if (value->type == type) return value;
  int64_t count = composite_length(type);
  if (count < 0 || (*budget -= count) < 0) return NULL;
  Value **parts = new_values(rw, (size_t)count);
  for (int64_t i = 0; i < count; i++) {
    parts[i] = copy_as(rw, spirv_extract(rw, value, INTS(i)), composite_element(type, i), budget);
    if (!parts[i]) return NULL;
  }
  return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, type, (Values){parts, (size_t)count});
}

Value *copy_with_layout(Rewriter *rw, Value *value, const Type *type) {
  return copy_as(rw, value, type, &(int64_t){MOST_COPIED_PARTS});
}

static bool relayout_load(Op *load) {
  Rewriter rw = {op_context(load), before_op(load), load->loc};
  Op *whole = build_clone(&rw, load, NULL);
  value_set_type(result(whole, 0), pointee_of(operand_type(load, 0)));
  Value *copy = copy_with_layout(&rw, result(whole, 0), result_type(load, 0));
  return copy && replace(&rw, load, copy);
}

static bool relayout_store(Op *store) {
  Rewriter rw = {op_context(store), before_op(store), store->loc};
  Value *copy = copy_with_layout(&rw, operand(store, 1), pointee_of(operand_type(store, 0)));
  if (copy) set_operand(&rw, store, 1, copy);
  return copy != NULL;
}

static void retype(Value *pointer, const Type *type, OpVec *users) {
  if (pointer->type == type) return;
  value_set_type(pointer, type);
  FOR_EACH_USE (use, pointer) vec_push(&type->ctx->scratch, users, use_user(use));
}

static bool relayout_user(Op *user, OpVec *users) {
  if (is_access_chain(user)) {
    retype(result(user, 0), chained_pointer_type(operand_type(user, 0), chain_indices(user), NULL),
           users);
    return true;
  }
  if (user->kind == SPIRV_LOAD) return relayout_load(user);
  if (user->kind == SPIRV_STORE) return !is_pointer(operand_type(user, 1)) && relayout_store(user);
  return user->kind == SPIRV_ARRAY_LENGTH || user->kind == SPIRV_BITCAST ||
         user->kind == SPIRV_CONVERT_PTR_TO_U;
}

bool relayout_pointer(Value *pointer, const Type *type) {
  OpVec users = {0};
  retype(pointer, type, &users);
  while (users.len) {
    Op *user = vec_pop(&users);
    if (relayout_user(user, &users)) continue;
    op_error(user, "cannot use a buffer whose layout changes");
    return add_hint(type->ctx, value_loc(pointer), "give this pointer its offsets and strides: {}",
                    type);
  }
  return true;
}

bool relayout_addresses(Op *module) {
  FOR_EACH_NESTED_OP (op, module)
    if (op->kind == SPIRV_ADDRESS_OF &&
        !relayout_pointer(result(op, 0),
                          global_type(lookup_symbol(op, prop(op, REFERENCED_SYMBOL)))))
      return false;
  return true;
}

bool is_laid_out(const Type *type) {
  if (is_array(type) || is_runtime_array(type))
    return array_stride(type) && is_laid_out(type->element);
  if (!is_struct(type)) return true;
  Types members = struct_members(type);
  if (struct_offsets(type).len != members.len) return false;
  for (size_t i = 0; !struct_name(type) && i < members.len; i++)
    if (!is_laid_out(members.data[i])) return false;
  return true;
}

static bool decorate_global(Op *global) {
  const Type *type = global_type(global), *laid_out = with_vulkan_layout(pointee_of(type));
  if (laid_out) {
    op_set_prop(global, GLOBAL_TYPE, attr_type(type_pointer(laid_out, storage_class_of(type))));
    return true;
  }
  op_plain_error(global, "failed to decorate (unsuported pointee type: {})", pointee_of(type));
  return op_plain_error(global, "failed to legalize operation 'spirv.GlobalVariable'");
}

bool decorate_layouts(Op *module) {
  bool has_changed = false;
  FOR_EACH_BLOCK (block, op_region(module, 0)) {
    FOR_EACH_OP (op, block) {
      if (op->kind != SPIRV_GLOBAL_VARIABLE || !lacks_layout(global_type(op))) continue;
      if (!decorate_global(op)) return false;
      has_changed = true;
    }
  }
  return !has_changed || relayout_addresses(module);
}
