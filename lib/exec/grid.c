#include "exec/grid.h"

int64_t identity(const Machine *m, Identity which, unsigned dimension) {
  const Workgroup *group = m->workgroup;
  const uint32_t *size = group->grid.size;
  int64_t index = m->self->index, local = index;
  for (unsigned i = 0; i < dimension; i++) local /= size[i];
  local %= size[dimension];
  switch (which) {
  case LOCAL_ID: return local;
  case GROUP_ID: return group->id[dimension];
  case GLOBAL_ID: return (int64_t)group->id[dimension] * size[dimension] + local;
  case GROUP_SIZE: return size[dimension];
  case GROUP_COUNT: return group->grid.groups[dimension];
  case GLOBAL_SIZE: return (int64_t)group->grid.groups[dimension] * size[dimension];
  case LOCAL_INDEX: return index;
  case LANE_ID: return index % m->subgroup_size;
  case SUBGROUP_ID: return index / m->subgroup_size;
  case SUBGROUP_SIZE: return m->subgroup_size;
  case SUBGROUP_COUNT: break;
  }
  return (group->count + m->subgroup_size - 1) / m->subgroup_size;
}

static int64_t position_of(Machine *m, Op *op) {
  if (!map_get(&m->positions, op)) {
    Op *function = ancestor_with(op, FUNCTION);
    size_t position = 0;
    FOR_EACH_NESTED_OP (each, function) map_put_number(&m->positions, each, ++position);
  }
  return (int64_t)map_get_number(&m->positions, op);
}

/* How far the invocation has come: each enclosing op and its trips, from the innermost outward. */
static void record_progress(Machine *m, Invocation *self) {
  IntVec *progress = &self->meeting.progress;
  progress->len = 0;
  Op *op = self->meeting.op;
  for (uint32_t depth = self->frames.len; depth--; op = self->frames.data[depth].call) {
    const Slot *slots = self->stack + self->frames.data[depth].first_slot;
    for (; !has_trait(op, FUNCTION); op = parent_op(op)) {
      vec_push(NULL, progress, position_of(m, op));
      vec_push(NULL, progress, (int64_t)slots[m->trip_slots[op_body(parent_op(op), 0)->id]].bits);
    }
  }
}

static int compare_progress(const Invocation *a, const Invocation *b) {
  IntVec x = a->meeting.progress, y = b->meeting.progress;
  while (x.len && y.len) {
    int64_t difference = vec_pop(&x) - vec_pop(&y);
    if (difference) return difference < 0 ? -1 : 1;
  }
  return (x.len > 0) - (y.len > 0);
}

bool meet(Machine *m, bool of_workgroup, Resolve *resolve) {
  struct Meeting *meeting = &m->self->meeting;
  *meeting = (struct Meeting){m->op, m->row, resolve, of_workgroup, meeting->progress};
  record_progress(m, m->self);
  return true;
}

void order_memory(Machine *m, unsigned ordered) {
  Workgroup *group = m->workgroup;
  group->ticket = m->next_ticket + 1;
  m->next_ticket += group->count;
  for (Sharing sharing = IN_WORKGROUP; sharing <= IN_DEVICE; sharing++)
    if ((ordered | group->released) >> sharing & 1) group->visible_below[sharing] = group->ticket;
  group->released = 0;
}

/* Among `count` invocations, the one that waits at the earliest point; NULL if none waits. */
static Invocation *earliest(Invocation *invocations, uint32_t count, bool of_workgroup) {
  Invocation *found = NULL;
  for (Invocation *each = invocations; each < invocations + count; each++)
    if (each->meeting.op && each->meeting.of_workgroup == of_workgroup &&
        (!found || compare_progress(each, found) < 0))
      found = each;
  return found;
}

/* Resolves the meeting of `leader` with those who wait at the same point. */
static bool hold_meeting(Machine *m, Invocation *invocations, uint32_t count, Invocation *leader) {
  struct Meeting meeting = leader->meeting;
  ArenaMark mark = arena_mark(&m->ctx->scratch);
  uint32_t size = meeting.of_workgroup ? count : m->subgroup_size;
  Invocation **members = ARENA_NEW(&m->ctx->scratch, Invocation *, size);
  m->op = meeting.op;
  m->row = meeting.row;
  bool ok = true;
  for (uint32_t i = 0; ok && i < count; i++) {
    m->self = &invocations[i];
    if (m->self->meeting.op && !compare_progress(m->self, leader)) {
      members[i] = m->self;
      m->self->meeting.op = NULL;
    } else if (meeting.of_workgroup) {
      ok = undefined_behavior(m, "divergent barrier: not every invocation reaches this '{}'",
                              meeting.op);
    }
  }
  m->self = leader;
  ok = ok && meeting.resolve(m, meeting.op, &(Participants){members, size});
  arena_release(&m->ctx->scratch, mark);
  return ok;
}

/* Runs the subgroup until each of its invocations has returned or waits for the workgroup. */
static bool run_subgroup(Machine *m, const Launch *launch, Invocation *invocations,
                         uint32_t count) {
  for (;;) {
    for (uint32_t i = 0; i < count; i++) {
      m->self = &invocations[i];
      if (!m->self->next || m->self->meeting.op) continue;
      if (!run_invocation(m) ||
          (!m->self->next && launch->finish && !launch->finish(m, launch->data)))
        return false;
    }
    Invocation *leader = earliest(invocations, count, false);
    if (!leader) return true;
    if (!hold_meeting(m, invocations, count, leader)) return false;
  }
}

static bool run_workgroup(Machine *m, const Launch *launch) {
  Workgroup *group = m->workgroup;
  order_memory(m, ~0U);
  for (uint32_t i = 0; i < group->count; i++) {
    m->self = &group->invocations[i];
    if (!spend_steps(m, 1) || !launch->start(m, launch->data)) return false;
  }
  for (;;) {
    for (uint32_t first = 0; first < group->count; first += m->subgroup_size)
      if (!run_subgroup(m, launch, group->invocations + first,
                        MIN(m->subgroup_size, group->count - first)))
        return false;
    Invocation *leader = earliest(group->invocations, group->count, true);
    if (!leader) return true;
    if (!hold_meeting(m, group->invocations, group->count, leader)) return false;
  }
}

static void forget_variables(Map *variables) {
  if (variables->len) memset(variables->slots, 0, variables->cap * sizeof *variables->slots);
  variables->len = 0;
}

static void clear_workgroup(Machine *m, Workgroup *group) {
  for (Invocation *each = group->invocations; each < group->invocations + group->count; each++) {
    release_all(m, &each->objects, 0);
    forget_variables(&each->variables);
    each->frames.len = 0;
    each->stack_size = 0;
  }
  release_all(m, &group->objects, 0);
  forget_variables(&group->variables);
}

static void destroy_workgroup(Workgroup *group) {
  for (Invocation *each = group->invocations; each < group->invocations + group->count; each++) {
    heap_free(each->stack);
    vec_free(&each->frames);
    vec_free(&each->objects);
    vec_free(&each->meeting.progress);
    map_free(&each->variables);
  }
  heap_free(group->invocations);
  vec_free(&group->objects);
  map_free(&group->variables);
}

static bool next_workgroup(Workgroup *group) {
  for (unsigned i = 0; i < 3; i++) {
    if (++group->id[i] < group->grid.groups[i]) return true;
    group->id[i] = 0;
  }
  return false;
}

static bool next_corner(Workgroup *group) {
  for (unsigned i = 0; i < 3; i++) {
    bool was_last = group->id[i] != 0;
    group->id[i] = was_last ? 0 : group->grid.groups[i] - 1;
    if (was_last) return true;
  }
  return false;
}

bool run_grid(Machine *m, const Launch *launch) {
  const Grid *grid = &launch->grid;
  int64_t count = shape_product(INTS(grid->size[0], grid->size[1], grid->size[2]));
  if (count > MAX_WORKGROUP_SIZE)
    return stop_run(m, STOP_LIMIT, "a workgroup has more than {} invocations", MAX_WORKGROUP_SIZE);
  if (!count || !grid->groups[0] || !grid->groups[1] || !grid->groups[2]) return true;
  if (m->nesting > 1) return unsupported(m, "cannot launch a kernel from inside another");

  Workgroup group = {*grid, .count = (uint32_t)count,
                     heap_zeroed((size_t)count, sizeof(Invocation))};
  for (uint32_t i = 0; i < group.count; i++) group.invocations[i].index = i;
  if (launch->only_corners) next_corner(&group);
  Workgroup *outer = m->workgroup;
  Invocation *launcher = m->self;
  m->workgroup = &group;
  m->nesting++;
  bool ok;
  do {
    ok = run_workgroup(m, launch);
    clear_workgroup(m, &group);
  } while (ok && (launch->only_corners ? next_corner : next_workgroup)(&group));
  destroy_workgroup(&group);
  m->nesting--;
  m->workgroup = outer;
  m->self = launcher;
  if (outer) order_memory(m, ~0U);
  return ok;
}
