/* Builds the llvm ops whose properties or types take some care. */
#pragma once

#include "dialect/llvm/llvm.h"
#include "rewrite/rewriter.h"

/* A scalar, or a vector with the value in each lane. */
Value *llvm_int(Rewriter *rw, const Type *type, int64_t value);
Value *llvm_float(Rewriter *rw, const Type *type, double value);
static inline Value *llvm_i32(Rewriter *rw, int64_t value) {
  return llvm_int(rw, rw->ctx->i32, value);
}
/* LLVM_UNDEF, LLVM_POISON or LLVM_ZERO. */
static inline Value *llvm_special(Rewriter *rw, OpKind kind, const Type *type) {
  return build_value(rw, kind, type, (Values){0});
}

Value *llvm_icmp(Rewriter *rw, IntPredicate predicate, Value *a, Value *b);
Value *llvm_fcmp(Rewriter *rw, FloatPredicate predicate, Value *a, Value *b);
/* Widens by `extend`, which is LLVM_SEXT, LLVM_ZEXT or LLVM_FPEXT; narrows; or does nothing. */
Value *llvm_resize(Rewriter *rw, OpKind extend, const Type *type, Value *value);

Value *llvm_extract_value(Rewriter *rw, Value *aggregate, Ints position);
Value *llvm_insert_value(Rewriter *rw, Value *aggregate, Value *member, Ints position);
/* One part of a struct, an array or a vector. */
Value *llvm_extract(Rewriter *rw, Value *whole, int64_t index);
Value *llvm_insert(Rewriter *rw, Value *whole, Value *part, int64_t index);
/* For a vector type, puts `scalar` in each lane; otherwise it is `scalar`. */
Value *llvm_broadcast(Rewriter *rw, const Type *type, Value *scalar);

Value *llvm_alloca(Rewriter *rw, const Type *pointer, const Type *element);
Value *llvm_load(Rewriter *rw, const Type *type, Value *address);
void llvm_store(Rewriter *rw, Value *value, Value *address);
/* `operands` holds the base, then a value for each LLVM_DYNAMIC_INDEX. */
Value *llvm_gep(Rewriter *rw, const Type *element, Values operands, Ints indices);
/* `base` plus a number of bytes. */
Value *llvm_offset(Rewriter *rw, Value *base, int64_t bytes);
Value *llvm_atomic(Rewriter *rw, AtomicOperation operation, Ordering ordering, Value *address,
                   Value *value);

/* Without a body, or an initializer. */
Op *llvm_func(Rewriter *rw, const Attr *name, const Type *type);
Op *llvm_global(Rewriter *rw, const Attr *name, const Type *type, LlvmLinkage linkage,
                bool is_constant, uint32_t space);
/* The function of this name in `module`, which is declared at its start if there is none. NULL if
 * the name stands for anything else. */
Op *llvm_declare(Rewriter *rw, Op *module, Str name, const Type *type);
Value *llvm_address_of(Rewriter *rw, const Attr *name, const Type *pointer);
/* With the callee's convention and hints. */
Op *llvm_call(Rewriter *rw, Op *callee, Values arguments);
/* `results` has one type or none. */
Op *llvm_call_by_name(Rewriter *rw, const Attr *callee, Types results, Values arguments);
/* `value` may be NULL. */
Op *llvm_return(Rewriter *rw, Value *value);

Op *llvm_br(Rewriter *rw, Block *target, Values arguments);
/* To blocks without arguments. */
Op *llvm_cond_br(Rewriter *rw, Value *condition, Block *if_true, Block *if_false);
/* Case i goes to targets[i], and the first target is the default too. */
Op *llvm_switch(Rewriter *rw, Value *flag, Blocks targets);
