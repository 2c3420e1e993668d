/* Tells the driver what is known about each buffer, so that it can cache and reorder accesses. */
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/to_spirv/kernels.h"
#include "ir/symbol.h"

/* ---- What the launches show ---- */

typedef enum Origin { ANY_MEMORY, CALLERS_MEMORY, GLOBAL_MEMORY, OWN_MEMORY } Origin;

typedef struct Memory {
  Origin origin;
  const void *identity;
} Memory;

static Memory memory_of(Value *memref) {
  Value *buffer = underlying_memref(memref);
  Op *op = defining_op(buffer);
  if (op_is(op, MEMREF_GET_GLOBAL)) return (Memory){GLOBAL_MEMORY, prop(op, REFERENCED_SYMBOL)};
  if (op_is(op, MEMREF_ALLOC) || op_is(op, MEMREF_ALLOCA) || op_is(op, GPU_ALLOC))
    return (Memory){OWN_MEMORY, buffer};
  Op *function = block_owner(defining_block(buffer));
  if (op || !has_trait(function, FUNCTION) || !is_entry_block(defining_block(buffer)))
    return (Memory){ANY_MEMORY, buffer};
  return (Memory){
      argument_attr(function, buffer->index, NO_ALIAS_NAME) ? OWN_MEMORY : CALLERS_MEMORY, buffer};
}

/* Clears `is_distinct` for each memref of the launch that may overlap another. */
static void find_overlaps(Op *launch, bool *is_distinct, size_t count) {
  Arena *scratch = &op_context(launch)->scratch;
  Values given = group_operands(launch, LAUNCH_KERNEL_OPERANDS);
  Memory *memories = ARENA_NEW(scratch, Memory, given.len);
  Map times_given = {scratch};
  size_t counts[OWN_MEMORY + 1] = {0};
  for (size_t i = 0; i < given.len; i++) {
    if (!is_any_memref(given.data[i]->type)) continue;
    Memory memory = memories[i] = memory_of(given.data[i]);
    map_put_number(&times_given, memory.identity,
                   map_get_number(&times_given, memory.identity) + 1);
    counts[memory.origin]++;
  }
  for (size_t i = 0; i < MIN(given.len, count); i++) {
    Origin origin = memories[i].origin;
    is_distinct[i] &= memories[i].identity && !counts[ANY_MEMORY] &&
                      map_get_number(&times_given, memories[i].identity) == 1 &&
                      (origin != GLOBAL_MEMORY || !counts[CALLERS_MEMORY]) &&
                      (origin != CALLERS_MEMORY || counts[origin] + counts[GLOBAL_MEMORY] == 1);
  }
}

static void mark_distinct_arguments(PassRun *run, OpVec launches, Op *kernel) {
  Context *ctx = run->ctx;
  Types inputs = function_inputs(function_type(kernel));
  bool *is_distinct = ARENA_NEW(&ctx->scratch, bool, inputs.len), has_news = false;
  for (size_t i = 0; i < inputs.len; i++) is_distinct[i] = is_memref(inputs.data[i]);
  for (uint32_t i = 0; i < launches.len; i++)
    find_overlaps(launches.data[i], is_distinct, inputs.len);
  const Attr **attrs = ARENA_NEW(&ctx->scratch, const Attr *, inputs.len);
  for (size_t i = 0; i < inputs.len; i++) {
    attrs[i] = signature_attrs(prop(kernel, FUNCTION_ARG_ATTRS), i);
    if (is_distinct[i]) attrs[i] = dict_with(ctx, attrs[i], str(NO_ALIAS_NAME), ctx->unit);
    has_news |= is_distinct[i];
  }
  if (has_news && take_step(run->steps, "to-spirv-distinct-buffers", kernel))
    op_set_prop(kernel, FUNCTION_ARG_ATTRS, signature_attr_list(ctx, (Attrs){attrs, inputs.len}));
}

void mark_distinct_buffers(PassRun *run, const Launches *launches, Op *launched, Op *module) {
  if (!target_needs_interface_abi(gpu_module_target(module))) return;
  FOR_EACH_OP (op, op_body(launched, 0)) {
    OpVec own = launches_of(launches, op);
    if (own.len) mark_distinct_arguments(run, own, lookup_symbol_in(module, symbol_name(op)));
  }
}

/* ---- What the code shows ---- */

static void narrow_barrier(PassRun *run, Op *barrier) {
  uint32_t semantics = enum_value(op_attr(barrier, "memory_semantics"));
  if (semantics & SpvMemorySemanticsUniformMemory &&
      semantics & SpvMemorySemanticsWorkgroupMemory &&
      take_step(run->steps, "to-spirv-narrow-barrier", barrier))
    op_set_attr(barrier, str("memory_semantics"),
                attr_enum(run->ctx, &spirv_memory_semantics_enum,
                          semantics & ~(uint32_t)SpvMemorySemanticsUniformMemory));
}

void decorate_buffers(PassRun *run, const BufferUses *uses) {
  const Attr *unit = run->ctx->unit;
  for (uint32_t i = 0; i < uses->local_barriers.len; i++)
    narrow_barrier(run, uses->local_barriers.data[i]);
  for (uint32_t i = 0; i < uses->list.len; i++) {
    const BufferUse *use = &uses->list.data[i];
    Op *variable = use->variable;
    if (!variable || storage_class_of(global_type(variable)) != SpvStorageClassStorageBuffer)
      continue;
    /* These two speak of the memory. A driver may read it through a cache that no store updates. */
    if (!use->is_written && !use->may_pass_data &&
        take_step(run->steps, "to-spirv-non-writable", variable))
      op_set_attr(variable, str("non_writable"), unit);
    if (use->is_written && !use->is_read && !use->may_pass_data &&
        take_step(run->steps, "to-spirv-non-readable", variable))
      op_set_attr(variable, str("non_readable"), unit);
    if (use->is_distinct && take_step(run->steps, "to-spirv-restrict", variable))
      op_set_attr(variable, str("restrict"), unit);
  }
}
