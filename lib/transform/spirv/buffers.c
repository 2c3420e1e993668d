/* One walk gives each access and each barrier a time. All that lies in one loop shares a span of
 * times, with its barriers in the middle. */
#include "transform/spirv/buffers.h"

#include "dialect/spirv/spirv.h"
#include "ir/function.h"

/* Empty if `first` is after `last`. */
typedef struct Span {
  uint32_t first, last;
} Span;
static const Span never = {UINT32_MAX, 0}, always = {0, UINT32_MAX};

typedef struct Accesses {
  Span reads, stores; /* but for atomics */
  Span atomics;
} Accesses;

typedef struct Timeline {
  BufferUses *uses;
  Op *function;
  Accesses *accesses; /* by argument */
  VEC(uint32_t) barriers;
  bool waits; /* some of `barriers` are more than an atomic that orders memory */
  OpVec control_barriers;
  bool uses_workgroup_memory;
  bool orders_buffers; /* some barrier may have to */
} Timeline;

static bool is_empty(Span span) { return span.first > span.last; }
static Span hull(Span a, Span b) { return (Span){MIN(a.first, b.first), MAX(a.last, b.last)}; }
static Span writes_of(Accesses accesses) { return hull(accesses.stores, accesses.atomics); }
static Span span_of(Accesses accesses) { return hull(accesses.reads, writes_of(accesses)); }

static bool orders_buffers(const Attr *semantics) {
  return semantics && enum_value(semantics) & SpvMemorySemanticsUniformMemory;
}

static bool is_barrier(const Op *op) {
  return (op->kind == SPIRV_CONTROL_BARRIER || op->kind == SPIRV_MEMORY_BARRIER) &&
         orders_buffers(op_attr(op, "memory_semantics"));
}

static bool helpers_wait(BufferUses *uses, Op *module) {
  if (uses->helpers == HELPERS_UNSEEN) {
    uses->helpers = HELPERS_NEVER_WAIT;
    FOR_EACH_OP (function, op_body(module, 0))
      for (Op *op = dict_get(op_attrs(function), ENTRY_POINT_ABI_NAME) ? NULL : function; op;
           op = next_in_preorder(op, function))
        if (is_barrier(op)) uses->helpers = HELPERS_WAIT;
  }
  return uses->helpers == HELPERS_WAIT;
}

static void note_barrier(Timeline *self, Span now) {
  if (!self->barriers.len || vec_last(&self->barriers) != now.first + 1)
    vec_push(&op_context(self->function)->scratch, &self->barriers, now.first + 1);
}

static void note_access(Timeline *self, Op *op, uint32_t index, Span now) {
  Value *pointer = operand(op, index);
  while (defining_op(pointer) && is_access_chain(defining_op(pointer)))
    pointer = operand(defining_op(pointer), 0);
  if (!pointer->is_argument || defining_block(pointer) != op_body(self->function, 0)) return;
  Accesses *accesses = &self->accesses[pointer->index];
  if (op->kind == SPIRV_LOAD || op->kind == SPIRV_KHR_COOPERATIVE_MATRIX_LOAD) {
    accesses->reads = hull(accesses->reads, now);
  } else if (!index &&
             (op->kind == SPIRV_STORE || op->kind == SPIRV_KHR_COOPERATIVE_MATRIX_STORE)) {
    accesses->stores = hull(accesses->stores, now);
  } else if (op_attr(op, "memory_scope")) {
    accesses->atomics = hull(accesses->atomics, now);
    if (orders_buffers(op_attr(op, "semantics")) || orders_buffers(op_attr(op, "equal_semantics")))
      note_barrier(self, now);
  } else if (op->kind != SPIRV_ARRAY_LENGTH) {
    accesses->reads = accesses->stores = always;
  }
}

/* Only the arguments are followed, and a call or a pointer from elsewhere may reach any buffer. */
static void note_other_memory(Timeline *self, Op *op) {
  self->orders_buffers |= op->kind == SPIRV_FUNCTION_CALL;
  if (op->nresults != 1 || !is_pointer(result_type(op, 0)) || is_access_chain(op)) return;
  SpvStorageClass storage = storage_class_of(result_type(op, 0));
  if (storage == SpvStorageClassWorkgroup)
    self->uses_workgroup_memory = true;
  else if (storage != SpvStorageClassInput && storage != SpvStorageClassFunction &&
           storage != SpvStorageClassPrivate)
    self->orders_buffers = true;
}

static void note_op(Timeline *self, Op *op, Span now) {
  note_other_memory(self, op);
  if (op->kind == SPIRV_CONTROL_BARRIER)
    vec_push(&op_context(op)->scratch, &self->control_barriers, op);
  if (is_barrier(op) ||
      (op->kind == SPIRV_FUNCTION_CALL && helpers_wait(self->uses, parent_op(self->function)))) {
    note_barrier(self, now);
    self->waits = true;
  }
  for (uint32_t i = 0; i < op->noperands; i++)
    if (is_pointer(operand_type(op, i)) && !is_access_chain(op)) note_access(self, op, i, now);
}

static void follow_function(Timeline *self) {
  Op *function = self->function, *after_loop = NULL;
  bool repeats = next_block(op_body(function, 0)) != NULL;
  uint32_t time = 0;
  FOR_EACH_NESTED_OP (op, function) {
    if (op == after_loop) repeats = false;
    if (!repeats) time += 3;
    if (!repeats && op->kind == SPIRV_LOOP) {
      repeats = true;
      after_loop = next_skipping_regions(op, function);
    }
    note_op(self, op, repeats ? (Span){time, time + 2} : (Span){time + 1, time + 1});
  }
}

/* Whether something of `early` may come before a barrier, and something of `late` after it. */
static bool has_barrier_between(const Timeline *self, Span early, Span late) {
  uint32_t low = 0, high = self->barriers.len;
  while (low < high) {
    uint32_t middle = (low + high) / 2;
    if (self->barriers.data[middle] > early.first)
      high = middle;
    else
      low = middle + 1;
  }
  return low < self->barriers.len && self->barriers.data[low] < late.last;
}

/* `all` are those of every buffer that may be the same memory as this one, and its own. */
static bool needs_coherence(const Timeline *self, Accesses own, Accesses all) {
  Span plain = hull(own.reads, own.stores);
  return has_barrier_between(self, own.stores, span_of(all)) ||
         has_barrier_between(self, self->waits ? writes_of(all) : all.stores, plain) ||
         (self->waits && has_barrier_between(self, own.reads, writes_of(own)));
}

static bool is_buffer(const Value *argument) {
  return is_pointer(argument->type) &&
         (storage_class_of(argument->type) == SpvStorageClassStorageBuffer ||
          storage_class_of(argument->type) == SpvStorageClassUniform ||
          is_physical_pointer(argument->type));
}

static void judge_buffers(Timeline *self, Values arguments, BufferUse *uses) {
  Accesses all = {never, never, never};
  size_t sharing = 0;
  for (size_t i = 0; i < arguments.len; i++) {
    Accesses own = self->accesses[i];
    if (!is_buffer(arguments.data[i]) || uses[i].is_distinct || is_empty(span_of(own))) continue;
    all = (Accesses){hull(all.reads, own.reads), hull(all.stores, own.stores),
                     hull(all.atomics, own.atomics)};
    sharing++;
  }
  for (size_t i = 0; i < arguments.len; i++) {
    Accesses own = self->accesses[i];
    BufferUse *use = &uses[i];
    use->is_read = !is_buffer(arguments.data[i]) || !is_empty(hull(own.reads, own.atomics));
    if (!is_buffer(arguments.data[i]) || is_empty(span_of(own))) continue;
    use->is_written = !is_empty(writes_of(own));
    use->is_aliased = !use->is_distinct && sharing > 1 && !is_empty(writes_of(all));
    use->is_coherent = needs_coherence(self, own, use->is_aliased ? all : own);
    self->orders_buffers |=
        use->is_coherent ||
        has_barrier_between(self, writes_of(own), span_of(use->is_aliased ? all : own));
    use->may_pass_data =
        use->is_aliased && (writes_of(all).first < own.reads.last ||
                            writes_of(own).first < hull(all.reads, all.atomics).last);
  }
}

BufferUse *find_buffer_uses(BufferUses *uses, Op *function) {
  Arena *scratch = &op_context(function)->scratch;
  Values arguments = arguments_of(op_body(function, 0));
  if (!arguments.len) return NULL;
  Timeline self = {uses, function, ARENA_NEW(scratch, Accesses, arguments.len)};
  for (size_t i = 0; i < arguments.len; i++) {
    self.accesses[i] = (Accesses){never, never, never};
    vec_push(scratch, &uses->list,
             (BufferUse){.is_distinct = argument_attr(function, i, NO_ALIAS_NAME) != NULL});
  }
  BufferUse *own = uses->list.data + uses->list.len - arguments.len;
  follow_function(&self);
  judge_buffers(&self, arguments, own);
  for (uint32_t i = 0;
       self.uses_workgroup_memory && !self.orders_buffers && i < self.control_barriers.len; i++)
    vec_push(scratch, &uses->local_barriers, self.control_barriers.data[i]);
  return own;
}

void decorate_shared_buffer(const BufferUse *use) {
  const Attr *unit = op_context(use->variable)->unit;
  if (use->is_aliased) op_set_attr(use->variable, str("aliased"), unit);
  if (use->is_coherent &&
      storage_class_of(global_type(use->variable)) == SpvStorageClassStorageBuffer &&
      enum_value(prop(parent_op(use->variable), MODULE_MEMORY_MODEL)) != SpvMemoryModelVulkan)
    op_set_attr(use->variable, str("coherent"), unit);
}
