#include "rewrite/attempts.h"

#include "ir/symbol.h"

struct StepGroup {
  uint64_t number; /* 0 until a member is applied */
  uint32_t members;
};

/* The symbol that `op` defines or refers to, or 0. The table's block outlasts the table's op. */
static uint64_t symbol_key(Op *op) {
  const Attr *name = has_trait(op, SYMBOL) ? symbol_name(op) : NULL;
  for (unsigned i = 0; !name && i < op_spec(op)->prop_count; i++)
    if (attr_is(prop(op, i), ATTR_SYMBOL_REF) && prop(op, i)->attrs.len == 1)
      name = symbol_ref_leaf(prop(op, i));
  Op *table = name ? ancestor_with(op, SYMBOL_TABLE) : NULL;
  return table ? hash_pointer(hash_pointer(0, op_body(table, 0)), name) | 1 : 0;
}

static StepGroup *known_group(Attempts *attempts, Op *op) {
  StepGroup *own = map_get(&attempts->groups, op);
  if (own && own->number) return own;
  uint64_t key = symbol_key(op);
  return key ? map_find(&attempts->groups, key) : NULL;
}

bool is_owed(Attempts *attempts, Op *op) {
  StepGroup *group = known_group(attempts, op);
  return group && group->number;
}

static StepGroup *gather_group(Attempts *attempts, Op *op) {
  StepGroup *group = known_group(attempts, op);
  uint64_t key = symbol_key(op);
  if (!group && !key && !op->nregions) return NULL;
  if (!group) group = ARENA_NEW(&attempts->arena, StepGroup, 1);
  if (key) *map_place(&attempts->groups, key) = group;
  for (uint32_t i = 0; i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      FOR_EACH_OP (child, block)
        if (op_spec(child)->info->parent) map_put(&attempts->groups, child, group);
  return group;
}

uint32_t begin_attempt(Attempts *attempts, Cause cause, Op *op, uint32_t depth) {
  cause.name = str_copy(&attempts->arena, cause.name);
  StepEvent event = {STEP_APPLIED, .cause = cause, op};
  vec_push(NULL, &attempts->list,
           (Attempt){event, attempts->journal->edits.len, depth, gather_group(attempts, op)});
  return attempts->list.len - 1;
}

void fail_attempt(Attempts *attempts, uint32_t index, Verdict verdict, Str reason) {
  reason = str_copy(&attempts->arena, reason);
  for (uint32_t i = index; i < attempts->list.len; i++) {
    StepEvent *event = &attempts->list.data[i].event;
    if (event->verdict != STEP_APPLIED) continue;
    event->verdict = i == index ? verdict : STEP_ROLLED_BACK;
    event->reason = reason;
  }
}

/* Where the edits of the next attempt that was applied begin. */
static uint32_t end_of_edits(const Attempts *attempts, uint32_t index) {
  for (uint32_t i = index + 1; i < attempts->list.len; i++)
    if (attempts->list.data[i].event.verdict == STEP_APPLIED)
      return attempts->list.data[i].first_edit;
  return attempts->journal->edits.len;
}

void settle_attempts(Attempts *attempts) {
  Steps *steps = attempts->steps;
  /* What follows a group's member within one root cannot be cut off from it. */
  StepGroup *open = NULL;
  for (uint32_t i = 0; i < attempts->list.len; i++) {
    Attempt *attempt = &attempts->list.data[i];
    StepGroup *group = attempt->group;
    if (attempt->event.verdict == STEP_APPLIED) {
      if (group && group->number) open = group;
      if (!open && steps_exhausted(steps)) {
        roll_back(attempts->journal, attempt->first_edit);
        break;
      }
      attempt->event.number = open ? open->number : ++steps->count;
      attempt->event.member = open ? ++open->members : 0;
      attempt->event.journal = attempts->journal;
      attempt->event.later_edits = end_of_edits(attempts, i);
      if (group && !group->number) {
        group->number = attempt->event.number;
        if (!open) open = group;
      }
    }
    report_step(steps, attempt->event);
  }
  attempts->list.len = 0;
}

void attempts_free(Attempts *attempts) {
  vec_free(&attempts->list);
  map_free(&attempts->groups);
  arena_destroy(&attempts->arena);
}
