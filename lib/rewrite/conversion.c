#include "rewrite/conversion.h"

#include "ir/builtin.h"
#include "ir/dominance.h"
#include "ir/parallel.h"
#include "quirks/quirks.h"
#include "rewrite/activity.h"
#include "rewrite/attempts.h"
#include "rewrite/fold.h"
#include "rewrite/limited_ops.h"
#include "rewrite/user_patterns.h"

typedef struct Driver {
  const Conversion *conversion;
  Rewriter rw;
  Journal journal;
  Attempts attempts;
  bool lists_attempts;
  OpVec ops, branches;
  uint32_t done; /* how many of `ops` */
  bool has_committed;
} Driver;

/* The folds and patterns whose new ops are being legalized. */
typedef struct Trail Trail;
struct Trail {
  const Trail *outer;
  const Pattern *pattern;
  uint32_t depth;
};

enum { MAX_LEGALIZATION_DEPTH = 500 };

static inline bool legalize(Driver *driver, Op *op, const Trail *trail);

static Legality legality_of(const Driver *driver, Op *op, Str *why) {
  return driver->conversion->legality(driver->conversion, op, why);
}

static void aim_at(Rewriter *rw, Op *op, const Pattern *pattern) {
  rw->cursor = before_op(op);
  rw->loc = op->loc;
  rw->pattern = pattern;
  rw->reason = (Str){0};
}

/* The first op that the edits of this kind from `first` on name, and that cannot be made legal. */
static inline Op *legalize_edited(Driver *driver, EditKind kind, uint32_t first, uint32_t end,
                                  const Trail *trail) {
  for (uint32_t i = first; i < end; i++) {
    const Edit *edit = &driver->journal.edits.data[i];
    if (edit->kind != kind) continue;
    Op *op = edit->op;
    if (!legalize(driver, op, trail)) return op;
  }
  return NULL;
}

static Op *legalize_edited_ops(Driver *driver, uint32_t first, const Trail *trail) {
  uint32_t end = driver->journal.edits.len;
  Op *illegal = legalize_edited(driver, EDIT_MODIFIED_OP, first, end, trail);
  return illegal ? illegal : legalize_edited(driver, EDIT_CREATED_OP, first, end, trail);
}

/* Keeps the edits from `first` on if they were `made` and all their ops can be made legal. */
static bool conclude(Driver *driver, bool made, uint32_t first, uint32_t attempt,
                     const Trail *trail) {
  Op *illegal = made ? legalize_edited_ops(driver, first, trail) : NULL;
  if (made && !illegal) return true;
  if (driver->lists_attempts) {
    Str reason = driver->rw.reason, why = {0};
    if (illegal) {
      legality_of(driver, illegal, &why);
      reason = format_text(driver->rw.ctx, "it built '{}', which is not legal{}{}", illegal,
                           why.len ? ": " : "", why);
    }
    fail_attempt(&driver->attempts, attempt, made ? STEP_ROLLED_BACK : STEP_DECLINED, reason);
  }
  roll_back(&driver->journal, first);
  return false;
}

static bool try_folding(Driver *driver, Op *op, const Trail *outer) {
  Rewriter *rw = &driver->rw;
  Cause cause = driver->lists_attempts ? cause_of_fold(op) : (Cause){0};
  if (driver->lists_attempts && !step_is_enabled(driver->attempts.steps, cause.name)) return false;
  /* Changes in place stay, unless they lead to a replacement that is not legal. */
  uint32_t first = driver->journal.edits.len, first_attempt = driver->attempts.list.len;
  Folder folder;
  do {
    uint32_t edits = driver->journal.edits.len;
    aim_at(rw, op, NULL);
    if (!fold_op(rw, op, &folder)) return false;
    if (driver->lists_attempts) {
      uint32_t attempt = begin_attempt(&driver->attempts, cause, op, outer->depth);
      driver->attempts.list.data[attempt].first_edit = edits;
    }
  } while (!folder.results.len);
  Values values;
  bool made = materialize_folded(&folder, op, &values) && replace_all(rw, op, values);
  return conclude(driver, made, first, first_attempt, &(Trail){outer, NULL, outer->depth + 1});
}

static bool run_pattern(Rewriter *rw, Op *op) {
  if (rw->pattern->flags & READS_ORIGINALS) return apply_pattern(rw, op, NULL);
  Value **in = arena_alloc(&rw->ctx->scratch, op->noperands * sizeof(Value *));
  for (uint32_t i = 0; i < op->noperands; i++) {
    in[i] = remapped(rw, operand(op, i));
    if (!in[i]) return false;
  }
  return apply_pattern(rw, op, in);
}

static bool try_pattern(Driver *driver, Op *op, const Pattern *pattern, const Trail *outer) {
  for (const Trail *trail = outer; trail && !(pattern->flags & RECURSES); trail = trail->outer)
    if (trail->pattern == pattern) return false;
  uint32_t first = driver->journal.edits.len;
  uint32_t attempt =
      driver->lists_attempts
          ? begin_attempt(&driver->attempts, cause_of_pattern(pattern), op, outer->depth)
          : 0;
  aim_at(&driver->rw, op, pattern);
  bool made = run_pattern(&driver->rw, op);
  return conclude(driver, made, first, attempt, &(Trail){outer, pattern, outer->depth + 1});
}

static bool try_patterns(Driver *driver, Op *op, Patterns patterns, const Trail *trail) {
  for (size_t i = 0; i < patterns.len; i++)
    if (try_pattern(driver, op, patterns.data[i], trail)) return true;
  return false;
}

static bool try_user_patterns(Driver *driver, Op *op, const Trail *trail) {
  const Conversion *conversion = driver->conversion;
  if (!conversion->takes_user_patterns || !op_block(op)) return false;
  return try_patterns(
      driver, op,
      user_patterns_for(conversion->patterns, op, IN_CONVERSIONS, driver->rw.wants_reasons), trail);
}

static bool rewrite_until_legal(Driver *driver, Op *op, const Trail *trail) {
  if (trail->depth == MAX_LEGALIZATION_DEPTH) return false;
  bool has_users = UNLIKELY(driver->rw.ctx->user_patterns != NULL),
       folds_first = has_users && has_only_constant_operands(op);
  if (has_users && !folds_first && try_user_patterns(driver, op, trail)) return true;
  uint32_t edits = driver->journal.edits.len;
  if (may_fold(op) && op_block(op)) {
    if (try_folding(driver, op, trail)) return true;
    if (driver->journal.edits.len != edits && legality_of(driver, op, NULL) == LEGAL) return true;
  }
  return (folds_first && try_user_patterns(driver, op, trail)) ||
         try_patterns(driver, op, patterns_for(driver->conversion->patterns, op->kind), trail);
}

static inline bool legalize(Driver *driver, Op *op, const Trail *trail) {
  return op->state & (OP_REPLACED | OP_ERASED) || legality_of(driver, op, NULL) == LEGAL ||
         rewrite_until_legal(driver, op, trail);
}

/* Tries the op again, this time asking for reasons. */
static void explain_failure(Driver *driver, Op *op) {
  Context *ctx = driver->rw.ctx;
  Str why = {0};
  legality_of(driver, op, &why);
  if (why.len) add_hint(ctx, op->loc, "{}", why);
  uint32_t diagnostics = ctx->diagnostics.len;
  driver->lists_attempts = driver->rw.wants_reasons = true;
  legalize(driver, op, &(Trail){0});
  drop_diagnostics(ctx, diagnostics);
  bool has_pattern = false;
  for (uint32_t i = 0; i < driver->attempts.list.len; i++) {
    const Attempt *attempt = &driver->attempts.list.data[i];
    const StepEvent *event = &attempt->event;
    if (event->verdict == STEP_APPLIED || (attempt->depth && event->verdict != STEP_DECLINED))
      continue;
    has_pattern = true;
    add_hint(ctx, op->loc, "{}pattern '{}' {}{}{}", attempt->depth ? "then " : "",
             event->cause.name, event->verdict == STEP_DECLINED ? "did not apply" : "was undone",
             event->reason.len ? ": " : "", event->reason);
  }
  if (!has_pattern && !why.len) add_hint(ctx, op->loc, "this pass has no pattern for '{}'", op);
}

static bool may_stay(const Driver *driver, Op *op) {
  return !driver->conversion->full && legality_of(driver, op, NULL) != ILLEGAL;
}

/* An op that a limit kept from being expanded, which is why the ops around it are as they are. */
static Op *find_limited_op(const Driver *driver) {
  for (uint32_t i = driver->done - 1; i < driver->ops.len; i++) {
    Op *op = driver->ops.data[i];
    if (!(op->state & (OP_REPLACED | OP_ERASED)) && limit_reached_by(op).len) return op;
  }
  return NULL;
}

static bool report_illegal(Driver *driver, Op *op) {
  Context *ctx = driver->rw.ctx;
  const char *marked = driver->conversion->full ? "" : " that was explicitly marked illegal";
  Op *limited = find_limited_op(driver);
  if (limited && !may_stay(driver, limited))
    return op_plain_error(limited, "failed to legalize operation '{}'{}: {}", limited, marked,
                          limit_reached_by(limited));
  /* A hoisted constant has no location of its own. */
  if (op->loc == LOC_UNKNOWN && !has_quirk(ctx, QUIRK_CONVERSION_CONSTANT_LOCATION) &&
      op->nresults && first_use(result(op, 0)))
    op->loc = use_user(first_use(result(op, 0)))->loc;
  op_plain_error(op, "failed to legalize operation '{}'{}", op, marked);
  explain_failure(driver, op);
  if (limited)
    add_hint(ctx, limited->loc, "'{}' was left as it is: {}", limited, limit_reached_by(limited));
  return false;
}

static bool convert_root(Driver *driver, Op *op) {
  Attempts *attempts = &driver->attempts;
  bool is_past_limit = steps_exhausted(attempts->steps);
  if (is_past_limit && (op->state & OP_REPLACED || !is_owed(attempts, op))) return true;
  bool is_legal = legalize(driver, op, &(Trail){0});
  if (driver->lists_attempts) settle_attempts(attempts);
  forget_edits(&driver->journal);
  return is_legal || is_past_limit || may_stay(driver, op) || report_illegal(driver, op);
}

/* In pre-order, with each block after one that leads to it. Unreachable blocks are left out. */
static void list_ops(Driver *driver, Op *op) {
  prefetch_past(op);
  vec_push(NULL, &driver->ops, op);
  if (op->nsuccessors) vec_push(NULL, &driver->branches, op);
  for (uint32_t i = 0; i < op->nregions; i++) {
    Region *region = op_region(op, i);
    Blocks blocks = {&region->first, region->first != NULL};
    if (region->first != region->last) blocks = depth_first_blocks(&driver->attempts.arena, region);
    for (size_t k = 0; k < blocks.len; k++)
      FOR_EACH_OP (child, blocks.data[k]) list_ops(driver, child);
  }
}

/* A branch that was left alone may lead to a block whose arguments were converted. */
static void cast_branch_operands(Op *op) {
  Rewriter rw = {op_context(op), before_op(op), op->loc};
  for (uint32_t i = 0; i < op->nsuccessors; i++) {
    Range range = successor_operand_range(op, i);
    for (uint32_t k = 0; k < MIN(range.len, successor(op, i)->arguments.len); k++) {
      const Type *type = argument(successor(op, i), k)->type;
      Use *use = operand_use(op, range.first + k);
      if (use_value(use)->type != type) use_set(use, build_cast(&rw, type, use_value(use)));
    }
  }
}

static void start_driver(Driver *driver, const PassRun *run, const Conversion *conversion) {
  *driver = (Driver){conversion, .lists_attempts = run->steps->watched};
  driver->rw =
      (Rewriter){run->ctx, .types = conversion->types, .data = conversion->data,
                 .journal = &driver->journal, .wants_reasons = run->steps->observe != NULL};
  driver->attempts = (Attempts){run->steps, &driver->journal};
}

static bool convert_rest(Driver *driver) {
  Arena *scratch = &driver->rw.ctx->scratch;
  ArenaMark mark = arena_mark(scratch);
  bool ok = true;
  while (ok && driver->done < driver->ops.len) {
    enum { AHEAD = 8 };
    if (driver->done + AHEAD < driver->ops.len)
      __builtin_prefetch(driver->ops.data[driver->done + AHEAD]);
    ok = convert_root(driver, driver->ops.data[driver->done++]);
    arena_release(scratch, mark);
  }
  return ok;
}

/* Together, the drivers have listed all ops in order. */
static bool run_drivers(const PassRun *run, Driver *drivers, size_t count) {
  Driver *end = drivers + count;
  bool converted = true, ok = true;
  for (Driver *driver = drivers; converted && driver < end; driver++)
    converted = convert_rest(driver);
  bool was_stopped = steps_exhausted(run->steps);
  for (Driver *driver = drivers; driver < end; driver++)
    ok &= driver->has_committed || commit(&driver->rw);
  for (Driver *driver = drivers; ok && driver < end; driver++)
    ok = settle_casts(&driver->rw, was_stopped || !converted);
  bool casts_branches =
      converted && ok && (was_stopped || !has_quirk(run->ctx, QUIRK_CF_UNCONVERTED_BRANCHES));
  for (Driver *driver = drivers; driver < end; driver++) {
    for (uint32_t i = 0; casts_branches && i < driver->branches.len; i++)
      if (!(driver->branches.data[i]->state & OP_ERASED))
        cast_branch_operands(driver->branches.data[i]);
    vec_free(&driver->ops);
    vec_free(&driver->branches);
    attempts_free(&driver->attempts);
    journal_free(&driver->journal);
  }
  return converted && ok;
}

/* ---- Threads. A large module is cut into parts, each in a module of its own for the time being.
 * A worker converts a part until an op reports something or deals with the module around it. That
 * is undone, and one thread goes on from there once the module is whole again. ---- */

typedef struct Parts {
  const Conversion *conversion;
  Block **bodies;
  Driver *drivers;
} Parts;

/* An isolated op may put another in its own place. */
static bool has_touched_module(const Journal *journal, const Op *op, const Block *body) {
  for (uint32_t i = 0; i < journal->edits.len; i++) {
    const Edit *edit = &journal->edits.data[i];
    if (edit->kind == EDIT_CREATED_OP && op_block(edit->op) == body &&
        !(next_op(edit->op) == op && has_trait(op, ISOLATED)))
      return true;
  }
  return linked(&body->symbols) != NULL;
}

static bool convert_within(Driver *driver, Block *body) {
  Context *ctx = driver->rw.ctx;
  ArenaMark mark = arena_mark(&ctx->scratch);
  for (; driver->done < driver->ops.len; driver->done++) {
    Op *op = driver->ops.data[driver->done];
    bool ok = legalize(driver, op, &(Trail){0}) || may_stay(driver, op);
    arena_release(&ctx->scratch, mark);
    if (worker_failed(ctx) || !ok || has_touched_module(&driver->journal, op, body)) {
      roll_back(&driver->journal, 0);
      return false;
    }
    forget_edits(&driver->journal);
  }
  return true;
}

static void convert_part(PassRun *run, uint32_t index, void *data) {
  const Parts *parts = data;
  if (!run->cache) {
    Conversion *own = run->cache = parts->conversion->copy(parts->conversion, run->ctx);
    own->patterns = copy_pattern_index(own->patterns);
  }
  Driver *driver = &parts->drivers[index];
  start_driver(driver, run, run->cache);
  FOR_EACH_OP (op, parts->bodies[index]) list_ops(driver, op);
  arena_destroy(&driver->attempts.arena);
  if (convert_within(driver, parts->bodies[index]) && can_commit(&driver->journal))
    driver->has_committed = commit(&driver->rw);
}

static void move_first_ops(Block *from, Block *to, uint32_t count) {
  for (Op *op; count-- && (op = from->first);) {
    op_unlink(op);
    op_insert(op, to, NULL);
  }
}

static Block *body_like(Op *module) {
  OpState state = op_state(module);
  Op *copy = op_create(op_context(module), &state);
  block_insert(block_create(op_context(module)), op_region(copy, 0), NULL);
  return op_body(copy, 0);
}

static bool convert_in_parts(PassRun *run, const Conversion *conversion, Op *module, Batches cuts) {
  Block *body = op_body(module, 0);
  uint32_t count = batch_count(&cuts);
  Arena *scratch = &run->ctx->scratch;
  Parts parts = {conversion, ARENA_NEW(scratch, Block *, count), ARENA_NEW(scratch, Driver, count)};
  set_link(&body->symbols, NULL);
  for (uint32_t i = 0; i < count; i++) {
    parts.bodies[i] = body_like(module);
    move_first_ops(body, parts.bodies[i], cuts.size);
  }
  share_work(run, count, convert_part, &parts);
  for (uint32_t i = 0; i < count; i++) {
    move_first_ops(parts.bodies[i], body, UINT32_MAX);
    parts.drivers[i].attempts.steps = run->steps;
  }
  return run_drivers(run, parts.drivers, count);
}

/* 0 unless `root` is the top module, which stays as it is, and whose children share no values. */
static uint32_t count_separable_ops(const Conversion *conversion, Op *root) {
  if (!conversion->copy || root->kind != BUILTIN_MODULE || op_block(root) ||
      patterns_for(conversion->patterns, root->kind).len || !may_stay(&(Driver){conversion}, root))
    return 0;
  uint32_t count = 0;
  FOR_EACH_OP (op, op_body(root, 0)) {
    if (op->noperands || op->nresults) return 0;
    count++;
  }
  return count;
}

bool apply_conversion(PassRun *run, const Conversion *conversion, Op *const *roots, size_t count) {
  report_taken_step(run->steps);
  uint32_t separable = count == 1 ? count_separable_ops(conversion, roots[0]) : 0;
  unsigned workers = workers_for_pass(run, separable);
  if (workers > 1)
    return convert_in_parts(run, conversion, roots[0], batches_of(separable, workers));
  Driver driver;
  start_driver(&driver, run, conversion);
  for (size_t i = 0; i < count; i++) list_ops(&driver, roots[i]);
  return run_drivers(run, &driver, 1);
}
