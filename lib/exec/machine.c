/* The loop that runs ops, and all that moves it: branches, regions and calls. */
#include "exec/machine.h"

#include "ir/dense.h"
#include "ir/meaning.h"
#include "ir/symbol.h"

enum { MAX_CALL_DEPTH = 10000, MAX_NESTING = 100, MAX_FRAME_SLOTS = 1 << 24 };

static void add_evaluators(Machine *m, const Evaluator *rows) {
  for (; rows->run; rows++) m->evaluators[rows->kind] = rows;
}

void machine_start(Machine *m, const Evaluator *extra) {
  m->evaluators = heap_sparse(KIND_COUNT, sizeof(Evaluator *));
  for (DialectId id = 0; id < MAX_DIALECTS; id++) {
    const Dialect *dialect = m->ctx->dialects[id];
    for (size_t i = 0; dialect && dialect->evaluators && dialect->evaluators[i]; i++)
      add_evaluators(m, dialect->evaluators[i]);
  }
  add_evaluators(m, extra);
  /* Not zeroed: a run pays only for the functions that it enters. */
  m->places = heap_alloc(((size_t)m->ctx->value_count + 1) * sizeof *m->places);
  m->trip_slots = heap_alloc(((size_t)m->ctx->block_count + 1) * sizeof *m->trip_slots);
  m->frame_sizes = m->positions = m->typed_ops = m->variables = m->bound_sizes = (Map){&m->arena};
  vec_push(&m->arena, &m->objects, (Object){0});
}

void machine_destroy(Machine *m) {
  for (uint32_t i = 0; i < m->objects.len; i++) {
    heap_free(m->objects.data[i].bytes.data);
    heap_free(m->objects.data[i].writers);
  }
  heap_free((void *)m->evaluators);
  heap_free(m->places);
  heap_free(m->trip_slots);
  arena_destroy(&m->arena);
}

static Incident incident(Machine *m, Str text) {
  const Workgroup *group = m->workgroup;
  if (group && m->self && (group->count > 1 || group->id[0] || group->id[1] || group->id[2]))
    text = format_text(m->ctx, "{} (invocation {} of workgroup {}, {}, {})", text, m->self->index,
                       group->id[0], group->id[1], group->id[2]);
  return (Incident){m->op ? m->op->loc : 0, str_copy(&m->layouts->arena, text)};
}

void report_stop(Machine *m, Stop stop, Message message) {
  m->stop = stop;
  m->failure = incident(m, message_text(m->ctx, message));
}

void note_undefined(Machine *m, const char *reason) {
  if (!m->first_undefined.text.data) m->first_undefined = incident(m, str(reason));
}

bool spend_steps(Machine *m, uint64_t count) {
  if (UNLIKELY(count > m->steps_left))
    return stop_run(m, STOP_LIMIT, "the limit on ops was exceeded");
  m->steps_left -= count;
  return true;
}

bool known_number(Machine *m, const Value *value, int64_t *number) {
  const ValueLayout *layout = value_layout(m, value);
  const Slot *slots = slots_of(m, value);
  *number = sign_extend_word(slots->bits, layout->width);
  return is_defined(slots, layout->slots) ||
         undefined_behavior(m, "'{}' depends on an undefined value", m->op);
}

bool known_numbers(Machine *m, const Op *op, Range range, int64_t **numbers) {
  *numbers = ARENA_NEW(&m->ctx->scratch, int64_t, range.len);
  for (uint32_t i = 0; i < range.len; i++)
    if (!known_number(m, operand(op, range.first + i), &(*numbers)[i])) return false;
  return true;
}

bool known_mixed_numbers(Machine *m, const Op *op, unsigned group, Ints known, int64_t **numbers) {
  uint32_t next = operand_range(op, group).first;
  *numbers = ARENA_NEW(&m->ctx->scratch, int64_t, known.len);
  for (size_t i = 0; i < known.len; i++) {
    (*numbers)[i] = known.data[i];
    if (known.data[i] == DYNAMIC && !known_number(m, operand(op, next++), &(*numbers)[i]))
      return false;
  }
  return true;
}

void write_number(Machine *m, const Value *value, int64_t number) {
  const ValueLayout *layout = value_layout(m, value);
  write_lane(layout, big_from_signed(&m->ctx->scratch, layout->width, number), slots_of(m, value));
}

bool give_number(Machine *m, Op *op, int64_t number) {
  write_number(m, result(op, 0), number);
  return true;
}

bool give_slots(Machine *m, Op *op, const Slot *slots) {
  copy_slots(output(m, op, 0), slots, output_layout(m, op)->slots);
  return true;
}

bool give_undefined(Machine *m, Op *op, const char *reason) {
  note_undefined(m, reason);
  set_undefined(output(m, op, 0), output_layout(m, op)->slots);
  return true;
}

static bool give_constant(Machine *m, Op *op, const Attr *value) {
  return constant_slots(&m->ctx->scratch, output_layout(m, op), value, output(m, op, 0)) ||
         unsupported(m, "cannot run with the constant {}", value);
}

void pass_operands(Machine *m, const Op *op, uint32_t first, Values to) {
  if (to.len == 1) {
    copy_slots(slots_of(m, to.data[0]), input(m, op, first), value_layout(m, to.data[0])->slots);
    return;
  }
  Slot **copies = arena_alloc(&m->ctx->scratch, to.len * sizeof(Slot *));
  for (size_t i = 0; i < to.len; i++)
    copies[i] = arena_copy(&m->ctx->scratch, input(m, op, first + i),
                           input_layout(m, op, first + i)->slots * sizeof(Slot));
  for (size_t i = 0; i < to.len; i++)
    if (copies[i])
      copy_slots(slots_of(m, to.data[i]), copies[i], value_layout(m, to.data[i])->slots);
}

static bool take_edge(Machine *m, Op *branch, unsigned index) {
  Block *target = successor(branch, index);
  if (target->arguments.len)
    pass_operands(m, branch, successor_operand_range(branch, index).first, arguments_of(target));
  return go_to(m, target);
}

static bool eval_default(Machine *m, Op *op) {
  if (op_spec(op)->info->scalar) return eval_lanes(m, op);
  if (has_trait(op, CONSTANT)) return give_constant(m, op, prop(op, CONSTANT_VALUE));
  Op *meaning = op_meaning(op);
  return meaning ? call_function(m, op, meaning, 0) : unsupported(m, "cannot run '{}'", op);
}

static inline bool step(Machine *m, Invocation *self) {
  static const Evaluator fallback = {.run = eval_default};
  Op *op = m->op = self->next;
  self->next = next_op(op);
  m->row = m->evaluators[op->kind] ? m->evaluators[op->kind] : &fallback;
  ArenaMark mark = arena_mark(&m->ctx->scratch);
  if (UNLIKELY(m->watcher.see)) m->watcher.see(m->watcher.data, m, op);
  bool ok = spend_steps(m, 1) && m->row->run(m, op);
  arena_release(&m->ctx->scratch, mark);
  return ok;
}

bool run_invocation(Machine *m) {
  for (Invocation *self = m->self; self->next && !self->meeting.op;)
    if (!step(m, self)) return false;
  return true;
}

Op *run_region(Machine *m, Region *region) {
  Invocation *self = m->self;
  Op *op = m->op, *next = self->next;
  uint32_t depth = self->frames.len;
  bool ok = ++m->nesting < MAX_NESTING || stop_run(m, STOP_LIMIT, "regions are nested too deeply");
  for (go_to(m, region->first); ok;) {
    Op *at = self->next;
    if (!at || self->meeting.op || self->frames.len < depth) {
      ok = unsupported(m, "cannot run '{}' inside '{}'", m->op, op);
    } else if (!next_op(at) && !at->nsuccessors && op_block(at)->region == region &&
               self->frames.len == depth) {
      m->nesting--;
      m->op = op;
      self->next = next;
      return at;
    } else {
      ok = step(m, self);
    }
  }
  return NULL;
}

static bool give_slot(Machine *m, Op *op, const Value *value, size_t *size) {
  const ValueLayout *layout = value_layout_of(m->layouts, value->type);
  if (!layout || layout->is_open || (*size += layout->slots) > MAX_FRAME_SLOTS) {
    m->op = op;
    return unsupported(m, "cannot run with a value of type {}", value->type);
  }
  m->places[value->id] = (FramePlace){layout, *size - layout->slots};
  return true;
}

/* Every value of the function gets its own slots, so that regions need no frames. */
static bool lay_out_frame(Machine *m, Op *function, size_t *size) {
  FOR_EACH_NESTED_OP (op, function) {
    for (uint32_t i = 0; i < op->nresults; i++)
      if (!give_slot(m, op, result(op, i), size)) return false;
    if (op->nregions && op_body(op, 0)) m->trip_slots[op_body(op, 0)->id] = (*size)++;
    for (uint32_t region = 0; region < op->nregions; region++)
      FOR_EACH_BLOCK (block, op_region(op, region))
        for (uint32_t i = 0; i < block->arguments.len; i++)
          if (!give_slot(m, op, argument(block, i), size)) return false;
  }
  map_put_number(&m->frame_sizes, function, *size);
  return true;
}

bool enter_function(Machine *m, Op *function, Op *call) {
  Invocation *self = m->self;
  size_t size = map_get_number(&m->frame_sizes, function), first = self->stack_size;
  if (!size && !lay_out_frame(m, function, &size)) return false;
  if (self->frames.len == MAX_CALL_DEPTH ||
      (first + size) * m->workgroup->count > 4 * (size_t)MAX_FRAME_SLOTS)
    return stop_run(m, STOP_LIMIT, "the call stack is too deep");
  self->stack_size += size;
  if (self->stack_size > self->stack_capacity) {
    self->stack_capacity = self->stack_size + first;
    self->stack = heap_resize(self->stack, self->stack_capacity * sizeof(Slot));
  }
  self->slots = memset(self->stack + first, 0, size * sizeof(Slot));
  vec_push(NULL, &self->frames, (Frame){call, first, self->objects.len});
  return go_to(m, op_body(function, 0));
}

bool call_function(Machine *m, Op *call, Op *callee, uint32_t first) {
  if (!callee) return unsupported(m, "cannot find the function that '{}' calls", call);
  if (!op_body(callee, 0))
    return m->call_external
               ? m->call_external(m, call, callee)
               : unsupported(m, "cannot run @{}, which has no body", symbol_name(callee)->bytes);
  size_t caller = vec_last(&m->self->frames).first_slot;
  if (!enter_function(m, callee, call)) return false;
  for (uint32_t i = first; i < call->noperands; i++) {
    FramePlace from = m->places[operand(call, i)->id];
    copy_slots(slots_of(m, argument(op_body(callee, 0), i - first)),
               m->self->stack + caller + from.slot, from.layout->slots);
  }
  return true;
}

bool eval_call(Machine *m, Op *op) {
  return call_function(m, op, lookup_symbol(op, prop(op, CALLEE)), 0);
}

/* The outermost frame stays, so that the caller of the machine can read what it returned. */
bool eval_return(Machine *m, Op *op) {
  Invocation *self = m->self;
  self->next = NULL;
  if (self->frames.len == 1) return true;
  Frame frame = vec_pop(&self->frames);
  const Slot *callee = self->slots;
  self->slots = self->stack + vec_last(&self->frames).first_slot;
  self->stack_size = frame.first_slot;
  for (uint32_t i = 0; i < frame.call->nresults; i++) {
    FramePlace from = m->places[operand(op, i)->id];
    copy_slots(output(m, frame.call, i), callee + from.slot, from.layout->slots);
  }
  release_all(m, &self->objects, frame.first_object);
  self->next = next_op(frame.call);
  return true;
}

bool eval_nothing(Machine *m, Op *op) { return true; }
bool eval_unreachable(Machine *m, Op *op) { return undefined_behavior(m, "'{}' was reached", op); }
bool eval_undefined(Machine *m, Op *op) { return give_undefined(m, op, "the op gives no value"); }
bool eval_branch(Machine *m, Op *op) { return take_edge(m, op, 0); }

bool eval_copy(Machine *m, Op *op) {
  pass_operands(m, op, 0, results_of(op));
  return true;
}

bool eval_conditional_branch(Machine *m, Op *op) {
  int64_t condition;
  return known_number(m, operand(op, 0), &condition) && take_edge(m, op, !condition);
}

bool eval_switch(Machine *m, Op *op) {
  if (!known_number(m, operand(op, 0), &(int64_t){0})) return false;
  BigInt selector = read_lane(&m->ctx->scratch, input_layout(m, op, 0), input(m, op, 0));
  for (uint32_t i = 1; i < op->nsuccessors; i++)
    if (big_equal(dense_big(prop(op, SWITCH_CASE_VALUES), i - 1), selector))
      return take_edge(m, op, i);
  return take_edge(m, op, 0);
}

bool eval_enter(Machine *m, Op *op) {
  if (!op_body(op, 0)) return true;
  *trips_of(m, op) = 0;
  return go_to(m, op_body(op, 0));
}

bool eval_leave(Machine *m, Op *op) {
  Op *parent = parent_op(op);
  if (!types_equal(operand_types(op), result_types(parent)))
    return unsupported(m, "'{}' does not give the results of '{}'", op, parent);
  pass_operands(m, op, 0, results_of(parent));
  m->self->next = next_op(parent);
  return true;
}

int64_t next_induction(const Machine *m, int64_t at, int64_t upper, int64_t step) {
  uint64_t trips_left = at < upper ? ((uint64_t)upper - (uint64_t)at - 1) / (uint64_t)step : 0;
  if (!trips_left) return upper;
  return (int64_t)((uint64_t)at + (m->ignores_data ? trips_left : 1) * (uint64_t)step);
}

void forget_values(Machine *m, Values values) {
  for (size_t i = 0; i < values.len; i++)
    set_undefined(slots_of(m, values.data[i]), value_layout(m, values.data[i])->slots);
}
