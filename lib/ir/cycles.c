#include "ir/cycles.h"

/* A topological sort. What it cannot reach is cyclic. */
typedef struct Sort {
  Arena arena;
  Map waits; /* for each op, 1 plus the number of ops that it still waits for */
  OpVec ready;
} Sort;

/* An op's results may be what the ops in its regions yield. */
static Op *yielding_parent(Op *op, const Op *root) {
  return op != root && parent_op(op)->nresults ? parent_op(op) : NULL;
}

static void add_wait(Sort *sort, Op *op) {
  size_t waits = op ? map_get_number(&sort->waits, op) : 0;
  if (waits) map_put_number(&sort->waits, op, waits + 1);
}

static void end_wait(Sort *sort, Op *op) {
  size_t waits = op ? map_get_number(&sort->waits, op) : 0;
  if (waits) map_put_number(&sort->waits, op, waits - 1);
  if (waits == 2) vec_push(&sort->arena, &sort->ready, op);
}

static void visit_dependents(Sort *sort, Op *op, Op *root, void (*visit)(Sort *sort, Op *op)) {
  for (uint32_t i = 0; i < op->nresults; i++)
    FOR_EACH_USE (use, result(op, i)) visit(sort, use_user(use));
  visit(sort, yielding_parent(op, root));
}

Op *find_cyclic_ops(Op *root, Map *found) {
  if (!op_context(root)->has_forward_uses) return NULL;
  Sort sort = {0};
  sort.waits.arena = &sort.arena;
  FOR_EACH_NESTED_OP (op, root) map_put_number(&sort.waits, op, 1);
  FOR_EACH_NESTED_OP (op, root) visit_dependents(&sort, op, root, add_wait);
  FOR_EACH_NESTED_OP (op, root)
    if (map_get_number(&sort.waits, op) == 1) vec_push(&sort.arena, &sort.ready, op);
  while (sort.ready.len) visit_dependents(&sort, vec_pop(&sort.ready), root, end_wait);
  Op *first = NULL;
  FOR_EACH_NESTED_OP (op, root) {
    if (map_get_number(&sort.waits, op) == 1) continue;
    if (!first) first = op;
    if (found) map_put(found, op, op);
  }
  arena_destroy(&sort.arena);
  return first;
}
