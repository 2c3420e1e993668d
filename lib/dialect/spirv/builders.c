#include "dialect/spirv/builders.h"

#include "ir/dense.h"
#include "ir/symbol.h"

Value *spirv_constant(Rewriter *rw, const Type *type, const Attr *value) {
  return build_constant(rw, SPIRV_CONSTANT, type, value);
}

Value *spirv_int(Rewriter *rw, const Type *type, int64_t value) {
  return spirv_constant(rw, type, attr_int_like(type, value));
}

Value *spirv_float(Rewriter *rw, const Type *type, double value) {
  return spirv_constant(rw, type, attr_double_like(type, value));
}

static Value *small_number(Rewriter *rw, const Type *type, int value) {
  return is_float(element_or_self(type)) ? spirv_float(rw, type, value)
                                         : spirv_int(rw, type, value);
}

Value *spirv_zero(Rewriter *rw, const Type *type) { return small_number(rw, type, 0); }
Value *spirv_one(Rewriter *rw, const Type *type) { return small_number(rw, type, 1); }

Value *spirv_undef(Rewriter *rw, const Type *type) {
  return build_value(rw, SPIRV_UNDEF, type, (Values){0});
}

Value *spirv_variable(Rewriter *rw, const Type *pointee) {
  const Attr *storage = attr_enum(rw->ctx, &spirv_storage_class_enum, SpvStorageClassFunction);
  const Type *type = type_pointer(pointee, SpvStorageClassFunction);
  return result(build_op(rw, SPIRV_VARIABLE, .types = TYPES(type), .props = ATTRS(storage)), 0);
}

Value *spirv_load(Rewriter *rw, Value *pointer) {
  return build_typed(rw, SPIRV_LOAD, pointee_of(pointer->type), pointer);
}

Op *spirv_store(Rewriter *rw, Value *pointer, Value *value) {
  return build_op(rw, SPIRV_STORE, .operands = VALUES(pointer, value));
}

static Value *build_chain(Rewriter *rw, OpKind kind, Values start, Values indices) {
  const Type *base = start.data[0]->type;
  const Type *type = is_pointer(base) ? chained_pointer_type(base, indices, NULL) : NULL;
  return type ? build_value(rw, kind, type, concat_values(rw->ctx, start, indices)) : NULL;
}

Value *spirv_access_chain(Rewriter *rw, Value *base, Values indices) {
  return build_chain(rw, SPIRV_ACCESS_CHAIN, VALUES(base), indices);
}

Value *spirv_ptr_access_chain(Rewriter *rw, Value *base, Value *element, Values indices) {
  return build_chain(rw, SPIRV_PTR_ACCESS_CHAIN, VALUES(base, element), indices);
}

Op *spirv_module(Rewriter *rw, SpvAddressingModel addressing, SpvMemoryModel memory,
                 const Attr *name) {
  Context *ctx = rw->ctx;
  Op *module =
      build_op(rw, SPIRV_MODULE,
               .props = ATTRS(attr_enum(ctx, &spirv_addressing_model_enum, addressing),
                              attr_enum(ctx, &spirv_memory_model_enum, memory), NULL, name));
  block_insert(block_create(ctx), op_region(module, 0), NULL);
  return module;
}

Op *spirv_func(Rewriter *rw, const Attr *name, const Type *type) {
  const Attr *control = attr_enum(rw->ctx, &spirv_function_control_enum, SpvFunctionControlNone);
  return build_op(rw, SPIRV_FUNC,
                  .props = ATTRS(name, attr_type(type), [SPIRV_FUNC_CONTROL] = control));
}

Op *spirv_global(Rewriter *rw, const Attr *name, const Type *pointer) {
  return build_op(rw, SPIRV_GLOBAL_VARIABLE, .props = ATTRS(attr_type(pointer), name));
}

Op *spirv_bound_global(Rewriter *rw, const Attr *name, const Type *pointer, uint32_t set,
                       uint32_t binding) {
  Op *global = spirv_global(rw, name, pointer);
  op_set_prop(global, GLOBAL_DESCRIPTOR_SET, attr_int(rw->ctx->i32, set));
  op_set_prop(global, GLOBAL_BINDING, attr_int(rw->ctx->i32, binding));
  return global;
}

Op *spirv_built_in_global(Rewriter *rw, const Attr *name, const Type *pointer,
                          SpvBuiltIn built_in) {
  Op *global = spirv_global(rw, name, pointer);
  op_set_prop(global, GLOBAL_BUILT_IN,
              attr_name(rw->ctx, enum_name(&spirv_built_in_enum, built_in)));
  return global;
}

Value *spirv_address_of(Rewriter *rw, Op *global) {
  return result(build_op(rw, SPIRV_ADDRESS_OF, .types = TYPES(global_type(global)),
                         .props = ATTRS(attr_symbol_ref(symbol_name(global)))),
                0);
}

Op *spirv_execution_mode(Rewriter *rw, Op *function, SpvExecutionMode mode, Ints values) {
  return build_op(rw, SPIRV_EXECUTION_MODE,
                  .props = ATTRS(attr_symbol_ref(symbol_name(function)),
                                 attr_enum(rw->ctx, &spirv_execution_mode_enum, mode),
                                 attr_array_of_ints(rw->ctx->i32, values)));
}

Op *spirv_branch(Rewriter *rw, Block *target, Values arguments) {
  return build_op(rw, SPIRV_BRANCH, .operands = arguments, .successors = BLOCKS(target));
}

Op *spirv_branch_conditional(Rewriter *rw, Value *condition, Block *if_true, Values true_arguments,
                             Block *if_false, Values false_arguments) {
  Values operands = concat_values(
      rw->ctx, concat_values(rw->ctx, VALUES(condition), true_arguments), false_arguments);
  return build_op(rw, SPIRV_BRANCH_CONDITIONAL, .operands = operands,
                  .segments = INTS(1, (int64_t)true_arguments.len, (int64_t)false_arguments.len),
                  .successors = BLOCKS(if_true, if_false));
}

Op *spirv_selection(Rewriter *rw, Types results) {
  const Attr *control = attr_enum(rw->ctx, &spirv_selection_control_enum, SpvSelectionControlNone);
  return build_op(rw, SPIRV_SELECTION, .types = results, .props = ATTRS(control));
}

Op *spirv_loop(Rewriter *rw, Types results) {
  const Attr *control = attr_enum(rw->ctx, &spirv_loop_control_enum, SpvLoopControlNone);
  return build_op(rw, SPIRV_LOOP, .types = results, .props = ATTRS(control));
}

Block *spirv_add_merge_block(Rewriter *rw, Op *selection_or_loop) {
  Cursor cursor = rw->cursor;
  Block *block =
      create_block(rw, op_region(selection_or_loop, 0), NULL, result_types(selection_or_loop));
  build_op(rw, SPIRV_MERGE, .operands = arguments_of(block));
  rw->cursor = cursor;
  return block;
}
