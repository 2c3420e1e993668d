/* Atomics and memory barriers. Their first property is a scope; LLVM's default covers them all. */
#include "convert/spirv_to_llvm/patterns.h"

static Ordering ordering_of(const Attr *semantics) {
  uint32_t bits = enum_value(semantics);
  if (bits & SpvMemorySemanticsSequentiallyConsistent) return ORDER_SEQ_CST;
  if (bits & SpvMemorySemanticsAcquireRelease) return ORDER_ACQ_REL;
  if (bits & SpvMemorySemanticsAcquire)
    return bits & SpvMemorySemanticsRelease ? ORDER_ACQ_REL : ORDER_ACQUIRE;
  return bits & SpvMemorySemanticsRelease ? ORDER_RELEASE : ORDER_MONOTONIC;
}

static const Attr *ordering_attr(Rewriter *rw, Ordering ordering) {
  return attr_enum(rw->ctx, &llvm_ordering_enum, ordering);
}

static bool lower_atomic(Rewriter *rw, Op *op, Value *const *in) {
  Value *value = op->noperands > 1 ? in[1] : llvm_int(rw, converted_result(rw, op), 1);
  Ordering ordering = ordering_of(prop(op, ATOMIC_SEMANTICS));
  return replace(
      rw, op, llvm_atomic(rw, ROW_ARGUMENT(rw->pattern, AtomicOperation), ordering, in[0], value));
}

/* Adding nothing to its bits reads a value. */
static bool lower_atomic_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted_result(rw, op), *bits = type_int(rw->ctx, type->width);
  Value *value = llvm_atomic(rw, RMW_OR, ordering_of(prop(op, ATOMIC_SEMANTICS)), in[0],
                             llvm_int(rw, bits, 0));
  return replace(rw, op, type == bits ? value : build_typed(rw, LLVM_BITCAST, type, value));
}

static bool lower_atomic_store(Rewriter *rw, Op *op, Value *const *in) {
  llvm_atomic(rw, RMW_XCHG, ordering_of(prop(op, ATOMIC_SEMANTICS)), in[0], in[1]);
  return erase(rw, op);
}

static bool lower_compare_exchange(Rewriter *rw, Op *op, Value *const *in) {
  /* A failed exchange stores nothing, so it cannot release. */
  Ordering failure = ordering_of(prop(op, ATOMIC_UNEQUAL_SEMANTICS));
  if (failure == ORDER_RELEASE) failure = ORDER_MONOTONIC;
  if (failure == ORDER_ACQ_REL) failure = ORDER_ACQUIRE;
  Op *exchange = build_op(rw, LLVM_CMPXCHG, .operands = VALUES(in[0], in[2], in[1]),
                          .props = ATTRS(ordering_attr(rw, ordering_of(prop(op, ATOMIC_SEMANTICS))),
                                         ordering_attr(rw, failure)));
  return replace(rw, op, llvm_extract(rw, result(exchange, 0), 0));
}

static bool lower_memory_barrier(Rewriter *rw, Op *op, Value *const *in) {
  Ordering ordering = ordering_of(prop(op, ATOMIC_SEMANTICS));
  if (ordering != ORDER_MONOTONIC)
    build_op(rw, LLVM_FENCE, .props = ATTRS(ordering_attr(rw, ordering)));
  return erase(rw, op);
}

#define ATOMIC(name, root, operation)                                                              \
  EXTRA_LOWERING(name, root, lower_atomic, WITH(AtomicOperation, operation))

static const Pattern rows[] = {
    ATOMIC("atomic-exchange", SPIRV_ATOMIC_EXCHANGE, RMW_XCHG),
    ATOMIC("atomic-iadd", SPIRV_ATOMIC_IADD, RMW_ADD),
    ATOMIC("atomic-isub", SPIRV_ATOMIC_ISUB, RMW_SUB),
    ATOMIC("atomic-iincrement", SPIRV_ATOMIC_IINCREMENT, RMW_ADD),
    ATOMIC("atomic-idecrement", SPIRV_ATOMIC_IDECREMENT, RMW_SUB),
    ATOMIC("atomic-and", SPIRV_ATOMIC_AND, RMW_AND),
    ATOMIC("atomic-or", SPIRV_ATOMIC_OR, RMW_OR),
    ATOMIC("atomic-xor", SPIRV_ATOMIC_XOR, RMW_XOR),
    ATOMIC("atomic-smax", SPIRV_ATOMIC_SMAX, RMW_MAX),
    ATOMIC("atomic-smin", SPIRV_ATOMIC_SMIN, RMW_MIN),
    ATOMIC("atomic-umax", SPIRV_ATOMIC_UMAX, RMW_UMAX),
    ATOMIC("atomic-umin", SPIRV_ATOMIC_UMIN, RMW_UMIN),
    ATOMIC("atomic-fadd", SPIRV_EXT_ATOMIC_FADD, RMW_FADD),
    EXTRA_LOWERING("atomic-compare-exchange", SPIRV_ATOMIC_COMPARE_EXCHANGE,
                   lower_compare_exchange),
    EXTRA_LOWERING("atomic-compare-exchange-weak", SPIRV_ATOMIC_COMPARE_EXCHANGE_WEAK,
                   lower_compare_exchange),
    EXTRA_LOWERING("memory-barrier", SPIRV_MEMORY_BARRIER, lower_memory_barrier),
    ATOMIC("atomic-fmin", SPIRV_EXT_ATOMIC_FMIN, RMW_FMIN),
    ATOMIC("atomic-fmax", SPIRV_EXT_ATOMIC_FMAX, RMW_FMAX),
    EXTRA_LOWERING("atomic-load", SPIRV_ATOMIC_LOAD, lower_atomic_load),
    EXTRA_LOWERING("atomic-store", SPIRV_ATOMIC_STORE, lower_atomic_store),
    {0},
};

const PatternSet llvm_atomic_patterns = {rows};
