/* Builds the spirv ops whose properties or types take some care. */
#pragma once

#include "dialect/spirv/spirv.h"
#include "rewrite/rewriter.h"

Value *spirv_constant(Rewriter *rw, const Type *type, const Attr *value);
/* A scalar, or a vector with the value in each lane. */
Value *spirv_int(Rewriter *rw, const Type *type, int64_t value);
Value *spirv_float(Rewriter *rw, const Type *type, double value);
/* The same for integers and floats alike. */
Value *spirv_zero(Rewriter *rw, const Type *type);
Value *spirv_one(Rewriter *rw, const Type *type);
static inline Value *spirv_i32(Rewriter *rw, int64_t value) {
  return spirv_int(rw, rw->ctx->i32, value);
}
Value *spirv_undef(Rewriter *rw, const Type *type);

/* A Function variable that holds a `pointee`. */
Value *spirv_variable(Rewriter *rw, const Type *pointee);
Value *spirv_load(Rewriter *rw, Value *pointer);
Op *spirv_store(Rewriter *rw, Value *pointer, Value *value);
/* NULL, with nothing built, if the indices do not fit the type. */
Value *spirv_access_chain(Rewriter *rw, Value *base, Values indices);
Value *spirv_ptr_access_chain(Rewriter *rw, Value *base, Value *element, Values indices);

/* With an empty body. `name` may be NULL. */
Op *spirv_module(Rewriter *rw, SpvAddressingModel addressing, SpvMemoryModel memory,
                 const Attr *name);
/* Without a body. */
Op *spirv_func(Rewriter *rw, const Attr *name, const Type *type);
Op *spirv_global(Rewriter *rw, const Attr *name, const Type *pointer);
Op *spirv_bound_global(Rewriter *rw, const Attr *name, const Type *pointer, uint32_t set,
                       uint32_t binding);
Op *spirv_built_in_global(Rewriter *rw, const Attr *name, const Type *pointer, SpvBuiltIn built_in);
Value *spirv_address_of(Rewriter *rw, Op *global);
Op *spirv_execution_mode(Rewriter *rw, Op *function, SpvExecutionMode mode, Ints values);

Op *spirv_branch(Rewriter *rw, Block *target, Values arguments);
Op *spirv_branch_conditional(Rewriter *rw, Value *condition, Block *if_true, Values true_arguments,
                             Block *if_false, Values false_arguments);
/* These have no control flags and an empty region. */
Op *spirv_selection(Rewriter *rw, Types results);
Op *spirv_loop(Rewriter *rw, Types results);
/* Appends the block with spirv.mlir.merge, which passes on its arguments. The cursor stays. */
Block *spirv_add_merge_block(Rewriter *rw, Op *selection_or_loop);
