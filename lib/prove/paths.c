/* Follows the paths through a function. The one that is furthest behind goes first, and paths that
 * come to the same op are merged. The order affects only the size of the terms. */
#include "prove/encoder.h"

#include "dialect/gpu/gpu.h"
#include "ir/meaning.h"

enum {
  MAX_STEPS = 1000000,
  MAX_WORK = 20000000,
  MAX_TERMS = 1000000,
  MAX_CALL_DEPTH = 32,
  MAX_SLOTS = 4096,
  MAX_WIDTH = 512,
};

typedef struct Plan {
  Map positions, places; /* of ops and values, from 1 */
  uint32_t value_count;
} Plan;

typedef struct Loop {
  uint64_t trips, exits;
} Loop;

typedef struct Activation {
  const Plan *plan;
  VEC(Path) waiting;
  Path returned; /* its values are the results */
  uint32_t result_count;
  Map loops; /* by the op that a jump leads back to */
} Activation;

void refuse_with(Encoder *e, Message message) {
  e->refusal =
      (Incident){e->op ? e->op->loc : 0, str_copy(&e->terms->arena, message_text(e->ctx, message))};
}

bool is_too_large(const Terms *terms) {
  return terms->work > MAX_WORK || terms->all.len > MAX_TERMS;
}

void start_encoder(Encoder *e) {
  e->undefined_behavior = e->branches_on_poison = e->is_cut_off = term_bool(e->terms, false);
  e->path = (Path){.guard = term_bool(e->terms, true)};
  e->plans = e->variables = (Map){&e->terms->arena};
}

void undefined_when(Encoder *e, Term *condition) {
  e->undefined_behavior = term_or(e->undefined_behavior, term_and(e->path.guard, condition));
}

/* ---- Values ---- */

static SymbolicValue **place_of(const Encoder *e, const Value *value) {
  return &e->path.values[map_get_number(&e->frame->plan->places, value) - 1];
}
SymbolicValue *symbolic_of(const Encoder *e, const Value *value) { return *place_of(e, value); }
void set_symbolic(Encoder *e, const Value *value, SymbolicValue *symbolic) {
  *place_of(e, value) = symbolic;
}

static bool can_hold(Terms *terms, const ValueLayout *layout) {
  if (!layout || layout->is_open || layout->slots > MAX_SLOTS) return false;
  Fields scalars = scalars_of(terms, layout);
  for (uint32_t i = 0; i < scalars.len; i++) {
    const ValueLayout *scalar = scalars.data[i].layout;
    if (scalar->kind == LAYOUT_VIEW ? scalar != layout || !is_memref(scalar->type)
                                    : !scalar->width || scalar->width > MAX_WIDTH)
      return false;
  }
  return true;
}

static bool plan_value(Encoder *e, Plan *plan, const Value *value) {
  map_put_number(&plan->places, value, ++plan->value_count);
  if (map_get(&e->plans, value->type)) return true;
  map_put(&e->plans, value->type, plan);
  e->uses_index |= is_index(lane_type(value->type));
  return can_hold(e->terms, value_layout_of(e->layouts, value->type)) ||
         cannot_encode(e, "there is no formula for values of type {}", value->type);
}

static const Plan *plan_function(Encoder *e, Op *function) {
  Plan *plan = map_get(&e->plans, function);
  if (plan) return plan;
  Arena *arena = &e->terms->arena;
  plan = arena_copy(arena, &(Plan){{arena}, {arena}}, sizeof *plan);
  FOR_EACH_NESTED_OP (op, function) {
    e->op = op;
    map_put_number(&plan->positions, op, plan->positions.len + 1);
    for (uint32_t i = 0; i < op->nresults; i++)
      if (!plan_value(e, plan, result(op, i))) return NULL;
    for (uint32_t region = 0; region < op->nregions; region++)
      FOR_EACH_BLOCK (block, op_region(op, region))
        for (uint32_t i = 0; i < block->arguments.len; i++)
          if (!plan_value(e, plan, argument(block, i))) return NULL;
  }
  map_put(&e->plans, function, plan);
  return plan;
}

/* ---- Forking and merging ---- */

static size_t position_of(const Encoder *e, const Op *op) {
  return map_get_number(&e->frame->plan->positions, op);
}

/* A value that only one of them has is not used afterwards. */
static void merge_paths(Terms *terms, Path *into, Path other, uint32_t count) {
  Term *condition = term_telling_apart(into->guard, other.guard);
  into->guard = term_or(into->guard, other.guard);
  into->memory = merge_memory(terms, condition, into->memory, other.memory);
  terms->work += count;
  for (uint32_t i = 0; i < count; i++) {
    const SymbolicValue *a = into->values[i], *b = other.values[i];
    if (!a || !b || a == b) {
      if (!a) into->values[i] = other.values[i];
      continue;
    }
    into->values[i] = new_value(terms, a->layout);
    for (uint64_t k = 0; k < a->layout->slots; k++)
      into->values[i]->slots[k] = select_scalar(condition, a->slots[k], b->slots[k]);
  }
}

/* Only a trip in which some inputs have left the loop counts, so a loop with constant bounds runs
 * to its end. */
static bool may_go_on(Encoder *e, Path path) {
  Activation *frame = e->frame;
  Loop *loop = map_get(&frame->loops, path.next);
  size_t from = position_of(e, e->op);
  if (position_of(e, path.next) > from) {
    if (loop) *loop = (Loop){0};
    return true;
  }
  if (!loop) map_put(&frame->loops, path.next, loop = ARENA_NEW(&e->terms->arena, Loop, 1));
  uint64_t exits = frame->returned.guard ? frame->returned.guard->id : 0;
  for (uint32_t i = 0; i < frame->waiting.len; i++)
    if (position_of(e, frame->waiting.data[i].next) > from)
      exits += frame->waiting.data[i].guard->id;
  loop->trips += exits != loop->exits;
  loop->exits = exits;
  return loop->trips <= e->max_trips;
}

/* Makes e->path wait for its turn. */
static void set_aside(Encoder *e) {
  Activation *frame = e->frame;
  Path path = e->path;
  e->path.guard = term_bool(e->terms, false);
  if (term_is_zero(path.guard)) return;
  if (!may_go_on(e, path)) {
    e->is_cut_off = term_or(e->is_cut_off, path.guard);
    return;
  }
  for (Path *other = frame->waiting.data; other < frame->waiting.data + frame->waiting.len; other++)
    if (other->next == path.next) {
      merge_paths(e->terms, other, path, frame->plan->value_count);
      return;
    }
  vec_push(&e->terms->arena, &frame->waiting, path);
}

static bool take_earliest(Encoder *e) {
  Activation *frame = e->frame;
  if (!frame->waiting.len) return false;
  Path *earliest = frame->waiting.data;
  for (Path *each = earliest; each < frame->waiting.data + frame->waiting.len; each++)
    if (position_of(e, each->next) < position_of(e, earliest->next)) earliest = each;
  e->terms->work += frame->waiting.len;
  e->path = *earliest;
  *earliest = vec_pop(&frame->waiting);
  return true;
}

bool jump_if(Encoder *e, Term *condition, Jumper *jump, unsigned choice) {
  Path rest = e->path;
  rest.guard = term_and_not(rest.guard, condition);
  e->path.guard = term_and(e->path.guard, condition);
  bool ok = true;
  if (!term_is_zero(e->path.guard)) {
    size_t count = term_is_zero(rest.guard) ? 0 : e->frame->plan->value_count;
    if (count) e->path.values = arena_copy(&e->terms->arena, rest.values, count * sizeof(void *));
    e->terms->work += count;
    ok = jump(e, e->op, choice);
    if (ok) set_aside(e);
  }
  e->path = rest;
  return ok;
}

bool encode_return(Encoder *e, Op *op) {
  Activation *frame = e->frame;
  Path path = e->path;
  path.values = ARENA_NEW(&e->terms->arena, SymbolicValue *, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++) path.values[i] = operand_value(e, i);
  frame->result_count = op->noperands;
  if (frame->returned.guard)
    merge_paths(e->terms, &frame->returned, path, op->noperands);
  else
    frame->returned = path;
  e->path.guard = term_bool(e->terms, false);
  return true;
}

/* ---- Ops ---- */

typedef struct Dispatch {
  bool is_filled;
  const Evaluator *rows[KIND_COUNT];
  Encode *encoders[KIND_COUNT];
} Dispatch;

static void add_encodings(Dispatch *dispatch, const Encoding *table) {
  for (; table->encode; table++) {
    if (!table->instead_of) dispatch->encoders[table->kind] = table->encode;
    for (unsigned kind = 0; table->instead_of && kind < KIND_COUNT; kind++)
      if (dispatch->rows[kind] && dispatch->rows[kind]->run == table->instead_of &&
          !dispatch->encoders[kind])
        dispatch->encoders[kind] = table->encode;
  }
}

static const Dispatch *dispatch_of(Context *ctx) {
  static const char key;
  Dispatch *dispatch = context_cache(ctx, &key, sizeof *dispatch);
  if (dispatch->is_filled) return dispatch;
  for (DialectId id = 0; id < MAX_DIALECTS; id++) {
    const Dialect *dialect = ctx->dialects[id];
    for (size_t i = 0; dialect && dialect->evaluators && dialect->evaluators[i]; i++)
      for (const Evaluator *row = dialect->evaluators[i]; row->run; row++)
        dispatch->rows[row->kind] = row;
  }
  const Encoding *const tables[] = {control_encodings, value_encodings, memref_encodings,
                                    pointer_encodings};
  for (size_t i = 0; i < COUNT_OF(tables); i++) add_encodings(dispatch, tables[i]);
  dispatch->is_filled = true;
  return dispatch;
}

static bool encode_op(Encoder *e, const Dispatch *dispatch) {
  Op *op = e->op = e->path.next;
  if (++e->steps > MAX_STEPS || is_too_large(e->terms)) return cannot_encode(e, TOO_LARGE);
  e->path.next = next_op(op);
  e->row = dispatch->rows[op->kind];
  if (dispatch->encoders[op->kind]) return dispatch->encoders[op->kind](e, op);
  if (op_meaning(op)) return encode_call_of(e, op_meaning(op));
  if (e->row || op->kind == OP_UNREGISTERED) return cannot_encode_op(e);
  if (op_spec(op)->info->scalar) return encode_lanes(e, op);
  return (has_trait(op, CONSTANT) &&
          fill_constant(e->terms, new_result(e, 0), prop(op, CONSTANT_VALUE))) ||
         cannot_encode_op(e);
}

static bool follow_paths(Encoder *e) {
  const Dispatch *dispatch = dispatch_of(e->ctx);
  for (;;) {
    ArenaMark mark = arena_mark(&e->ctx->scratch);
    bool ok = encode_op(e, dispatch);
    arena_release(&e->ctx->scratch, mark);
    if (!ok) return false;
    if (term_is_zero(e->path.guard) || e->frame->waiting.len || e->path.next != next_op(e->op)) {
      if (!term_is_zero(e->path.guard) && !e->path.next) return cannot_encode_op(e);
      set_aside(e);
      if (!take_earliest(e)) return true;
    }
  }
}

static bool start_function(Encoder *e, Op *function, SymbolicValues arguments) {
  Block *body = op_body(function, 0);
  e->path.next = body->first;
  e->path.values = ARENA_NEW(&e->terms->arena, SymbolicValue *, e->frame->plan->value_count);
  e->terms->work += e->frame->plan->value_count;
  e->op = function;
  for (uint32_t i = 0; i < body->arguments.len; i++)
    if (i < arguments.len)
      set_symbolic(e, argument(body, i), arguments.data[i]);
    else if (!allocate_memref_value(e, argument(body, i)))
      return false;
  return true;
}

bool encode_function(Encoder *e, Op *function, SymbolicValues arguments, SymbolicValues *results) {
  if (e->depth == MAX_CALL_DEPTH) return cannot_encode(e, "the calls are nested too deeply");
  Op *call = e->op;
  Activation *outer = e->frame, frame = {plan_function(e, function), .loops = {&e->terms->arena}};
  if (!frame.plan) return false;
  Path caller = e->path;
  e->frame = &frame;
  e->depth++;
  bool ok = start_function(e, function, arguments) && follow_paths(e);
  e->depth--;
  e->frame = outer;
  e->op = call;
  e->path = caller;
  /* An input that is cut off must stop, or it could seem to be undefined. One that is undefined
   * already may as well go on, which keeps the guard simple. */
  e->path.guard =
      frame.returned.guard ? term_and_not(caller.guard, e->is_cut_off) : term_bool(e->terms, false);
  e->path.memory = frame.returned.memory;
  *results = (SymbolicValues){frame.returned.values, frame.result_count};
  return ok;
}
