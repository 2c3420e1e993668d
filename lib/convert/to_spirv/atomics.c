#include "convert/to_spirv/atomics.h"

#include "dialect/memref/memref.h"
#include "dialect/spirv/spirv.h"

bool ignores_atomic_results(Op *module) {
  Context *ctx = op_context(module);
  if (!may_hold_kind(ctx, MEMREF_ATOMIC_RMW) && !may_hold_kind(ctx, MEMREF_GENERIC_ATOMIC_RMW))
    return false;
  bool found = false;
  FOR_EACH_NESTED_OP (op, module) {
    bool is_atomic = op->kind == MEMREF_ATOMIC_RMW || op->kind == MEMREF_GENERIC_ATOMIC_RMW;
    if (is_atomic ? op_is_used(op) : op_dialect(op) == DIALECT_SPIRV && op_attr(op, "memory_scope"))
      return false;
    found |= is_atomic;
  }
  return found;
}

void relax_atomics(PassRun *run, Op *module) {
  const Attr *relaxed = attr_enum(run->ctx, &spirv_memory_semantics_enum, SpvMemorySemanticsNone);
  FOR_EACH_NESTED_OP (op, module) {
    const char *name = op->kind == SPIRV_ATOMIC_COMPARE_EXCHANGE ? "equal_semantics" : "semantics";
    const Attr *semantics = op->nresults ? op_attr(op, name) : NULL;
    if (is_enum_attr(semantics, &spirv_memory_semantics_enum) && semantics != relaxed &&
        take_step(run->steps, "to-spirv-relax-atomic", op))
      op_set_attr(op, str(name), relaxed);
  }
}
