/* Removes casts that are dead or undo one another. */
#include "ir/builtin.h"
#include "rewrite/conversion.h"

/* The cast whose results are exactly this one's operands, or NULL. */
static Op *feeding_cast(const Op *cast) {
  Op *source = cast->noperands ? defined_by(operand(cast, 0), BUILTIN_CAST) : NULL;
  if (!source || source->nresults != cast->noperands) return NULL;
  for (uint32_t i = 0; i < cast->noperands; i++)
    if (operand(cast, i) != result(source, i)) return NULL;
  return source;
}

static bool takes_what_it_gives(const Op *source, const Op *cast) {
  if (source->noperands != cast->nresults) return false;
  for (uint32_t i = 0; i < cast->nresults; i++)
    if (operand_type(source, i) != result_type(cast, i)) return false;
  return true;
}

static void skip_round_trip(Op *cast, Steps *steps) {
  /* In a graph region a chain can be a cycle, which the slower walker detects. */
  Op *slow = cast;
  bool slow_moves = false;
  for (Op *source = cast; source; slow_moves = !slow_moves) {
    if (takes_what_it_gives(source, cast)) {
      if (source->noperands && defining_op(operand(source, 0)) == cast) return;
      if (!op_is_used(cast) || !take_step(steps, "casts-skip-round-trip", cast)) return;
      for (uint32_t i = 0; i < cast->nresults; i++)
        value_replace_uses(result(cast, i), operand(source, i));
      return;
    }
    source = feeding_cast(source);
    if (slow_moves) slow = feeding_cast(slow);
    if (source == slow) return;
  }
}

enum { CANDIDATE = 1, LIVE = 2 };

static bool has_other_user(const Op *cast) {
  for (uint32_t i = 0; i < cast->nresults; i++)
    FOR_EACH_USE (use, result(cast, i))
      if (!op_is(use_user(use), BUILTIN_CAST) || !use_user(use)->mark) return true;
  return false;
}

static void mark_live(Op *cast, OpVec *stack) {
  cast->mark = LIVE;
  vec_push(NULL, stack, cast);
  while (stack->len) {
    Op *live = vec_pop(stack);
    for (uint32_t i = 0; i < live->noperands; i++) {
      Op *source = defined_by(operand(live, i), BUILTIN_CAST);
      if (!source || source->mark != CANDIDATE) continue;
      source->mark = LIVE;
      vec_push(NULL, stack, source);
    }
  }
}

void reconcile_casts(OpVec *casts) { reconcile_casts_in_steps(casts, &UNLIMITED_STEPS); }

void reconcile_casts_in_steps(OpVec *casts, Steps *steps) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < casts->len; i++)
    if (!(casts->data[i]->state & OP_ERASED)) casts->data[count++] = casts->data[i];
  for (uint32_t i = 0; i < count; i++) {
    casts->data[i]->mark = CANDIDATE;
    skip_round_trip(casts->data[i], steps);
  }
  OpVec stack = {0};
  for (uint32_t i = 0; i < count; i++)
    if (casts->data[i]->mark == CANDIDATE && has_other_user(casts->data[i]))
      mark_live(casts->data[i], &stack);
  vec_free(&stack);
  /* Dead casts may use one another, so they go in one step. */
  uint32_t first_dead = 0;
  while (first_dead < count && casts->data[first_dead]->mark == LIVE) first_dead++;
  bool drops = first_dead < count && take_step(steps, "casts-drop-dead", casts->data[first_dead]);
  casts->len = 0;
  for (uint32_t i = 0; i < count; i++) {
    Op *cast = casts->data[i];
    if (cast->mark == LIVE || !drops)
      casts->data[casts->len++] = cast;
    else
      op_erase(cast);
    cast->mark = 0;
  }
}
