/* What a source op became has its location, and hands its value to ops with other locations. So the
 * values that cross from one location to another are compared, whenever they are used. */
#include "debug/first_difference.h"

#include "ir/builtin.h"
#include "ir/location.h"
#include "run/data/data.h"

/* What one invocation saw of one value, without repeats. */
typedef struct History {
  Op *op;
  Data seen;
  uint32_t matched;
  bool has_undefined;
} History;

typedef struct Comparer {
  Semantics *semantics;
  Arena arena;
  Map keys;      /* by value; the same for a source value and what it became */
  Map histories; /* by key and invocation */
  bool is_source;
  Op *culprit;
  Buffer *values;
} Comparer;

static uint64_t place_of(const Op *op) {
  Position position = loc_position(op_context(op), op->loc);
  return position.line ? hash_mix(position.line, (uint64_t)position.column << 32) | 1 : 0;
}

static bool leaves_place(const Value *value, uint64_t place) {
  FOR_EACH_USE (use, value) {
    bool is_cast = use_user(use)->kind == BUILTIN_CAST && use_user(use)->nresults == 1;
    if (is_cast ? leaves_place(result(use_user(use), 0), place) : place_of(use_user(use)) != place)
      return true;
  }
  return false;
}

static void give_keys(Comparer *comparer, Op *top) {
  Map counts = {&comparer->arena};
  FOR_EACH_NESTED_OP (op, top) {
    /* A kernel may be there twice. */
    if (has_trait(op, FUNCTION)) counts = (Map){&comparer->arena};
    uint64_t place = has_trait(op, CONSTANT) || op->kind == BUILTIN_CAST ? 0 : place_of(op);
    /* What a loop counts with is not a result of the loop. */
    if (parent_op(op) && place_of(parent_op(op)) == place) continue;
    for (uint32_t i = 0; place && i < op->nresults; i++) {
      if (!is_int_index_or_float(result_type(op, i)) && !is_vector(result_type(op, i))) continue;
      if (!leaves_place(result(op, i), place)) continue;
      size_t count = map_get_number(&counts, (void *)place) + 1;
      map_put_number(&counts, (void *)place, count);
      map_put_number(&comparer->keys, result(op, i), hash_mix(place, count) | 1);
    }
  }
}

static bool agree(const Comparer *comparer, Datum wanted, Datum actual, double tolerance) {
  Outcome reference = {.results = {&wanted, 1}}, later = {.results = {&actual, 1}};
  return compare_outcomes(comparer->semantics->layouts.ctx, &reference, &later, tolerance,
                          &(Incident){0}) == OUTCOMES_AGREE;
}

static void match(Comparer *comparer, History *history, Datum actual) {
  double tolerance = comparer->semantics->tolerance;
  const Datum *seen = history->seen.data;
  if (history->has_undefined ||
      (history->matched && agree(comparer, seen[history->matched - 1], actual, tolerance)))
    return;
  Datum wanted = seen[MIN(history->matched, history->seen.len - 1)];
  history->matched = MIN(history->matched + 1, history->seen.len);
  if (agree(comparer, wanted, actual, tolerance)) return;
  comparer->culprit = history->op;
  put_datum(comparer->values, &actual);
  put_text(comparer->values, " instead of ");
  put_datum(comparer->values, &wanted);
}

static void see_value(Comparer *comparer, Machine *m, const Value *value, uint64_t key) {
  const ValueLayout *layout = value_layout(m, value);
  History **history = (History **)map_place(
      &comparer->histories,
      hash_bytes(hash_mix(key, m->self->index), m->workgroup->id, sizeof m->workgroup->id) | 1);
  Datum datum = new_datum(&m->ctx->scratch, layout, layout->size, false);
  write_slots(layout, slots_of(m, value), datum.bytes);
  if (!comparer->is_source) {
    if (*history) match(comparer, *history, datum);
    return;
  }
  if (!*history) *history = ARENA_NEW(&comparer->arena, History, 1);
  (*history)->op = defining_op(value);
  (*history)->has_undefined |= !is_defined(slots_of(m, value), layout->slots);
  if ((*history)->seen.len && agree(comparer, vec_last(&(*history)->seen), datum, 0)) return;
  vec_push(&comparer->arena, &(*history)->seen, clone_datum(&comparer->arena, &datum));
}

static void see_operands(void *data, Machine *m, const Op *op) {
  Comparer *comparer = data;
  for (uint32_t i = 0; i < op->noperands && !comparer->culprit; i++) {
    uint64_t key = map_get_number(&comparer->keys, operand(op, i));
    if (key) see_value(comparer, m, operand(op, i), key);
  }
}

static void watch_run(Comparer *comparer, Op *top) {
  Outcome outcome;
  give_keys(comparer, top);
  if (run_again_on(comparer->semantics, top, (Watcher){see_operands, comparer}, &outcome))
    outcome_destroy(&outcome);
}

Op *find_first_difference(Semantics *semantics, Op *source, Op *converted, Buffer *values) {
  Comparer comparer = {semantics, .is_source = true, .values = values};
  watch_run(&comparer, source);
  comparer.is_source = false;
  watch_run(&comparer, converted);
  map_free(&comparer.keys);
  map_free(&comparer.histories);
  arena_destroy(&comparer.arena);
  return comparer.culprit;
}
