#include "rewrite/greedy.h"

#include "ir/cycles.h"
#include "ir/effects.h"
#include "rewrite/activity.h"
#include "rewrite/fold.h"
#include "rewrite/settling.h"
#include "rewrite/user_patterns.h"

typedef struct Driver {
  Listener listener;
  Rewriter rw;
  const Greedy *config;
  Steps *steps;
  Region *scope;
  OpVec stack; /* an op's `mark` is its place here plus 1; a removed one leaves NULL */
  Map built;   /* the ops that `existing_ops_only` leaves alone */
  Map touched; /* the ops that `users_only` may fold or erase */
  Map cyclic, writers;
  bool has_tangles;    /* branches or graph regions, where dead values may keep each other in use */
  UserPatterns *users; /* NULL unless theirs run here */
  Settling settling;
} Driver;

static void push_one(Driver *driver, Op *op) {
  if (op->mark || (driver->built.len && map_get(&driver->built, op))) return;
  vec_push(NULL, &driver->stack, op);
  op->mark = driver->stack.len;
}

static void push_with_ancestors(Driver *driver, Op *op) {
  if (!region_holds(driver->scope, op_block(op))) return;
  for (; op != driver->scope->owner; op = parent_op(op)) push_one(driver, op);
}

static void on_modified(Listener *listener, Op *op) { push_with_ancestors((Driver *)listener, op); }

static void on_inserted(Listener *listener, Op *op) {
  Driver *driver = (Driver *)listener;
  if (driver->config->existing_ops_only && !op->mark) map_put(&driver->built, op, op);
  if (driver->config->users_only) map_put(&driver->touched, op, op);
  push_with_ancestors(driver, op);
}

static bool has_one_other_user_at_most(const Value *value, const Op *leaving) {
  const Op *other = NULL;
  FOR_EACH_USE (use, value) {
    if (use_user(use) == leaving || use_user(use) == other) continue;
    if (other) return false;
    other = use_user(use);
  }
  return true;
}

static void on_erasing(Listener *listener, Op *op) {
  Driver *driver = (Driver *)listener;
  for (uint32_t i = 0; i < op->noperands; i++) {
    Value *value = operand(op, i);
    Op *producer = value ? defining_op(value) : NULL;
    if (producer && driver->config->users_only) map_put(&driver->touched, producer, producer);
    if (producer && has_one_other_user_at_most(value, op)) push_with_ancestors(driver, producer);
  }
  if (op->mark) driver->stack.data[op->mark - 1] = NULL;
  op->mark = 0;
}

/* ---- Constants are merged, and gathered at the entry of the enclosing isolated op. ---- */

typedef struct ConstantPool {
  Block *entry;
  Table constants;
} ConstantPool;

static uint64_t hash_constant(const Op *op) {
  return hash_pointer((uintptr_t)prop(op, CONSTANT_VALUE), result_type(op, 0));
}

static bool same_constant(const void *item, const void *key) {
  const Op *a = item, *b = key;
  return op_dialect(a) == op_dialect(b) && prop(a, CONSTANT_VALUE) == prop(b, CONSTANT_VALUE) &&
         result_type(a, 0) == result_type(b, 0);
}

static Op *pooled_equal(const ConstantPool *pool, const Op *op) {
  return has_trait(op, CONSTANT)
             ? table_find(&pool->constants, hash_constant(op), same_constant, op)
             : NULL;
}

/* False if the constant was merged into an earlier one. */
static bool pool_constant(Driver *driver, ConstantPool *pool, Op *op) {
  Op *pooled = pooled_equal(pool, op);
  if (pooled) {
    if (!take_step(driver->steps, "merge-constants", op)) return true;
    pooled->loc = LOC_UNKNOWN;
    return !replace(&driver->rw, op, result(pooled, 0));
  }
  bool is_in_leading_run = op_block(op) == pool->entry &&
                           (!prev_op(op) || pooled_equal(pool, prev_op(op)) == prev_op(op));
  if (!is_in_leading_run) {
    if (!take_step(driver->steps, "hoist-constant", op)) return true;
    if (op_block(op) != pool->entry) op->loc = LOC_UNKNOWN;
    op_unlink(op);
    op_insert(op, pool->entry, pool->entry->first);
  }
  table_add(&pool->constants, hash_constant(op), op);
  return true;
}

static void fill_stack(Driver *driver, Region *region, ConstantPool *outer_pool) {
  Arena *scratch = &driver->rw.ctx->scratch;
  ArenaMark mark = arena_mark(scratch);
  ConstantPool own_pool = {region->first, {scratch}};
  ConstantPool *pool =
      outer_pool && !has_trait(region->owner, ISOLATED | UNREGISTERED) ? outer_pool : &own_pool;
  driver->has_tangles |=
      region->first != region->last || has_trait(region->owner, GRAPH_REGION | UNREGISTERED);
  FOR_EACH_BLOCK (block, region) {
    FOR_EACH_OP_SAFE (op, block) {
      if (has_trait(op, CONSTANT) && !driver->config->users_only &&
          !pool_constant(driver, pool, op))
        continue;
      if (driver->config->top_down) push_one(driver, op);
      for (uint32_t i = 0; i < op->nregions; i++) fill_stack(driver, op_region(op, i), pool);
      if (!driver->config->top_down) push_with_ancestors(driver, op);
    }
  }
  if (pool == &own_pool) arena_release(scratch, mark);
}

static void reverse_stack(OpVec *stack) {
  for (uint32_t low = 0, high = stack->len; low < high--; low++) {
    Op *a = stack->data[low], *b = stack->data[high];
    stack->data[low] = b;
    stack->data[high] = a;
    if (a) a->mark = high + 1;
    if (b) b->mark = low + 1;
  }
}

/* ---- Rewriting ---- */

static void count_step(Driver *driver, Cause cause, Op *op) {
  report_step(driver->steps, (StepEvent){STEP_APPLIED, ++driver->steps->count, .cause = cause, op});
}

static bool try_folding(Driver *driver, Op *op) {
  Rewriter *rw = &driver->rw;
  bool watched = driver->steps->watched;
  if (!may_fold(op) || (watched && !step_is_enabled(driver->steps, cause_of_fold(op).name)))
    return false;
  Folder folder;
  Values values;
  if (!fold_op(rw, op, &folder)) return false;
  if (!folder.results.len)
    push_with_ancestors(driver, op);
  else if (materialize_folded(&folder, op, &values))
    replace_all(rw, op, values);
  else
    return false;
  if (watched) count_step(driver, cause_of_fold(op), op);
  return true;
}

static bool try_patterns(Driver *driver, Op *op, Patterns patterns) {
  Rewriter *rw = &driver->rw;
  Value *const *in = patterns.len ? operands_of(op).data : NULL;
  for (size_t i = 0; i < patterns.len && !steps_exhausted(driver->steps); i++) {
    const Pattern *pattern = rw->pattern = patterns.data[i];
    rw->cursor = before_op(op);
    rw->reason = (Str){0};
    if (apply_pattern(rw, op, in)) {
      if (driver->steps->watched) count_step(driver, cause_of_pattern(pattern), op);
      return true;
    }
    if (rw->wants_reasons)
      report_step(driver->steps,
                  (StepEvent){STEP_DECLINED, .cause = cause_of_pattern(pattern), op, rw->reason});
  }
  return false;
}

typedef enum Change { UNCHANGED, FOLDED, REWRITTEN } Change;

/* An op that folds in place is back on the stack, and folds again before patterns see it. */
static Change simplify_op(Driver *driver, Op *op) {
  if (try_folding(driver, op)) return FOLDED;
  return try_patterns(driver, op, patterns_for(driver->config->patterns, op->kind)) ? REWRITTEN
                                                                                    : UNCHANGED;
}

static bool is_tidied(const Driver *driver, Op *op) {
  return !driver->config->users_only || map_get(&driver->touched, op);
}

static Change simplify_with_users(Driver *driver, Op *op) {
  const Greedy *config = driver->config;
  Rewriter *rw = &driver->rw;
  Patterns patterns =
      user_patterns_for(config->patterns, op, config->user_stage, rw->wants_reasons);
  bool folds_first = (patterns.len || config->users_only) && has_only_constant_operands(op) &&
                     is_tidied(driver, op);
  Change change = folds_first && try_folding(driver, op) ? FOLDED
                  : try_patterns(driver, op, patterns)   ? REWRITTEN
                  : config->users_only                   ? UNCHANGED
                                                         : simplify_op(driver, op);
  if (change && !may_still_settle(&driver->settling, change == REWRITTEN ? rw->pattern : NULL, op))
    driver->users->never_settle = true;
  return change;
}

static bool must_stop(const Driver *driver) {
  return steps_exhausted(driver->steps) || (driver->users && driver->users->never_settle);
}

static bool drain_stack(Driver *driver) {
  driver->settling = start_settling(driver->stack.len);
  Rewriter *rw = &driver->rw;
  ArenaMark mark = arena_mark(&rw->ctx->scratch);
  bool changed = false;
  for (int64_t rewrites = 0; driver->stack.len;) {
    Op *op = vec_pop(&driver->stack);
    note_progress(&driver->settling, driver->stack.len);
    if (!op) continue;
    op->mark = 0;
    if (rewrites == driver->config->max_rewrites || must_stop(driver) || op->state & OP_ERASED ||
        has_fixed_body(parent_op(op)))
      continue;
    report_taken_step(driver->steps);
    rw->cursor = before_op(op);
    rw->loc = op->loc;
    if (is_dead_by_now(op, &driver->writers) && is_tidied(driver, op) &&
        take_step(driver->steps, "erase-dead-op", op)) {
      changed = erase(rw, op);
    } else if (!map_get(&driver->cyclic, op)) {
      Change change = driver->users ? simplify_with_users(driver, op) : simplify_op(driver, op);
      changed |= change != UNCHANGED;
      rewrites += change == REWRITTEN;
    }
    arena_release(&rw->ctx->scratch, mark);
  }
  vec_free(&driver->settling.causes);
  return changed;
}

static bool rewrite_region(Driver *driver) {
  const Greedy *config = driver->config;
  Rewriter unwatched = {driver->rw.ctx};
  for (int64_t round = 0; round != config->max_rounds; round++) {
    /* Patterns need not expect what only dead code can hold, such as an op that uses itself. */
    bool is_pruned = round && config->simplify != SIMPLIFY_NONE;
    bool changed =
        !is_pruned && remove_unreachable_blocks(&unwatched, driver->steps, driver->scope);
    if (!round) find_cyclic_ops(driver->scope->owner, &driver->cyclic);
    fill_stack(driver, driver->scope, NULL);
    if (config->top_down) reverse_stack(&driver->stack);
    changed |= drain_stack(driver);
    bool is_settled = round && !changed && !driver->has_tangles;
    if (config->simplify != SIMPLIFY_NONE && !is_settled)
      changed |= simplify_regions(&unwatched, driver->steps, driver->scope,
                                  config->simplify == SIMPLIFY_AGGRESSIVE);
    if (!changed || must_stop(driver)) return true;
  }
  return false;
}

bool rewrite_greedily(PassRun *run, const Greedy *config, Op *root) {
  Driver driver = {{on_inserted, on_modified, on_erasing}, .config = config, .steps = run->steps};
  driver.rw = (Rewriter){run->ctx, .data = config->data, .listener = &driver.listener,
                         .wants_reasons = run->steps->observe != NULL};
  if (config->user_stage) driver.users = run->ctx->user_patterns;
  bool converged = true;
  for (uint32_t i = 0; i < root->nregions; i++) {
    driver.scope = op_region(root, i);
    converged &= rewrite_region(&driver);
  }
  vec_free(&driver.stack);
  map_free(&driver.built);
  map_free(&driver.touched);
  map_free(&driver.cyclic);
  map_free(&driver.writers);
  return converged;
}
