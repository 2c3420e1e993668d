/* One walk checks structure, isolation, dominance and symbol uses. Faults of the last three kinds
 * are noted where they are met, and reported once the structure around them has held. */
#include "ir/verify.h"

#include "ir/prototype.h"
#include "ir/verifier.h"

static const DomTree *tree_of(Frame *frame) {
  if (!frame->tree.root) frame->tree = dominator_tree(&frame->arena, frame->region);
  return &frame->tree;
}

static bool plainly_dominates(const Block *above, const Block *below) {
  enum { MAX_STEPS = 4 };
  if (!prev_block(above)) return true;
  for (unsigned i = 0; i < MAX_STEPS && below; i++) {
    const Edge *edge = first_predecessor(below);
    if (!edge || next_edge(edge)) return false;
    below = op_block(edge_user(edge));
    if (below == above) return true;
  }
  return false;
}

static bool dominates_use(Frame *frame, Value *value) {
  Block *block = defining_block(value), *here = op_block(frame->current);
  if (block != here)
    return plainly_dominates(block, here) || dominates(tree_of(frame), block, here);
  Op *definer = defining_op(value);
  return !definer || frame->is_graph || is_before(definer, frame->current);
}

static bool is_in_dead_block(Frame *frame) {
  return prev_block(op_block(frame->current)) &&
         !is_reachable(tree_of(frame), op_block(frame->current));
}

/* The frame of `region`, or NULL. A deep nest mostly uses the values of one level. */
static Frame *home_of(Frame *frame, const Region *region) {
  if (frame->latest_home && frame->latest_home->region == region) return frame->latest_home;
  Frame *home = frame;
  while (home && home->region != region) home = home->outer;
  if (home != frame) frame->latest_home = home;
  return home;
}

static void note_misplaced_use(Verifier *verifier, Frame *frame, Use *use) {
  Scope *scope = verifier->scope;
  Block *block = defining_block(use_value(use));
  Frame *home = block ? home_of(frame, block->region) : NULL;
  if (!home && !is_within(block_owner(block), scope->op)) {
    if (!scope->escaping && has_trait(scope->op, ISOLATED)) scope->escaping = use;
  } else if (!scope->undominated && !(home && dominates_use(home, use_value(use))) &&
             !is_in_dead_block(frame)) {
    scope->undominated = use;
  }
}

static inline bool check_operands(Verifier *verifier, Frame *frame, Op *op) {
  const Block *block = op_block(op);
  for (uint32_t i = 0; i < op->noperands; i++) {
    Value *value = operand(op, i);
    if (!value) return op_plain_error(op, "null operand found");
    if (!frame) continue;
    const Op *definer = defining_op(value);
    bool is_earlier =
        definer ? op_block(definer) == block && block->is_ordered && definer->order < op->order
                : defining_block(value) == block;
    if (!is_earlier) note_misplaced_use(verifier, frame, operand_use(op, i));
  }
  return true;
}

static const char *region_relation(Block *defining, Block *using) {
  if (defining->region == using->region) return "in the same region";
  if (region_holds(defining->region, using)) return "in a parent region";
  if (region_holds(using->region, defining)) return "in a child region";
  return NULL;
}

static bool report_undominated(Use *use) {
  Op *user = use_user(use), *definer = defining_op(use_value(use));
  Context *ctx = op_context(user);
  Block *block = defining_block(use_value(use));
  op_plain_error(user, "operand #{} does not dominate this use", use_index(use));
  const char *relation =
      block == op_block(user) ? "in the same block" : region_relation(block, op_block(user));
  const char *neither = "neither in a parent nor in a child region";
  if (definer)
    return add_note(ctx, definer->loc, "operand defined here (op {}{})", relation ? "" : "is ",
                    relation ? relation : neither);
  unsigned index = 0;
  for (Block *earlier = prev_block(block); earlier; earlier = prev_block(earlier)) index++;
  return add_note(ctx, block_owner(block) ? block_owner(block)->loc : LOC_UNKNOWN,
                  "operand defined as a block argument (block #{} {})", index,
                  relation ? relation : neither);
}

static bool verify_dialect_attrs(Op *op) {
  for (size_t i = 0; i < dict_size(op_attrs(op)); i++) {
    NamedAttr attr = dict_entry(op_attrs(op), i);
    Str rest = attr.name->bytes, prefix = str_split(&rest, '.');
    const Dialect *dialect = rest.len ? dialect_named(op_context(op), prefix) : NULL;
    if (dialect && dialect->verify_attr && !dialect->verify_attr(op, attr)) return false;
  }
  return true;
}

static bool verify_unregistered(Op *op) {
  if (has_meaning(op)) return verify_against_meaning(op);
  Context *ctx = op_context(op);
  Str rest = op_name(op);
  const Dialect *dialect = dialect_named(ctx, str_split(&rest, '.'));
  if (dialect && !(dialect->is_partial && ctx->allow_unregistered))
    return op_plain_error(op,
                          "unregistered operation '{}' found in dialect ('{}') that does not allow "
                          "unknown operations",
                          op, dialect->name);
  return allows_unknown_op(ctx, op_name(op)) ||
         op_error(op, "created with unregistered dialect. If this is intended, please call "
                      "allowUnregisteredDialects() on the MLIRContext, or use "
                      "-allow-unregistered-dialect with the MLIR opt tool used");
}

static bool verify_op(Verifier *verifier, Frame *frame, Op *op);

bool verify_ops(Verifier *verifier, Frame *frame, Op **next, uint32_t count) {
  Op *op = *next;
  DialectId dialect = op_dialect(op_block(op)->first);
  bool is_mixed = false;
  for (; op && count; op = next_op(op), count--) {
    prefetch_past(op);
    is_mixed |= op_dialect(op) != dialect;
    if (op->nsuccessors && next_op(op))
      return op_plain_error(op, "operation with block successors must terminate its parent block");
    frame->current = op;
    if (!check_operands(verifier, frame, op)) return false;
    const Prototype *prototype = prototype_of(op);
    if (prototype && LOAD_SHARED(prototype->verdict) == PROTOTYPE_ALWAYS_VALID) continue;
    if (op->nregions && has_trait(op, ISOLATED))
      vec_push(NULL, &verifier->isolated, op);
    else if (!verify_op(verifier, frame, op))
      return false;
  }
  frame->has_mixed_dialects |= is_mixed;
  *next = op;
  return true;
}

static bool verify_block(Verifier *verifier, Frame *frame, Block *block) {
  Op *owner = frame->region->owner;
  bool needs_terminator =
      !has_one_block(frame->region) || !has_trait(owner, NO_TERMINATOR | UNREGISTERED);
  if (!block->first)
    return !needs_terminator ||
           error_at(verifier->ctx, owner->loc, "empty block: expect at least a terminator");

  enum { LONG_BLOCK = 1024 };
  Op *next = block->first;
  frame->has_mixed_dialects = false;
  if (!verify_ops(verifier, frame, &next, LONG_BLOCK) ||
      (next && !verify_ops_in_parallel(verifier, frame, next) &&
       !verify_ops(verifier, frame, &next, UINT32_MAX)))
    return false;
  block->has_mixed_dialects = frame->has_mixed_dialects;
  Op *last = block->last;
  for (uint32_t i = 0; i < last->nsuccessors; i++)
    if (successor(last, i)->region != block->region)
      return op_error(last, "branching to block of a different region");
  if (!needs_terminator || has_trait(last, TERMINATOR | UNREGISTERED)) return true;
  Buffer shown = {0};
  verifier->ctx->text->put_op(&shown, last);
  op_plain_error(last, "block with no terminator, has {}", buffer_str(&shown));
  buffer_free(&shown);
  return false;
}

static bool verify_region_entries(Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++) {
    Region *region = op_region(op, i);
    if (has_trait(op, GRAPH_REGION) && region->first != region->last)
      return error_at(op_context(op), op->loc,
                      "'{}' op expects graph region #{} to have 0 or 1 blocks", op, i);
    if (region->first && first_predecessor(region->first))
      return error_at(op_context(op), op->loc, "entry block of region may not have predecessors");
  }
  return true;
}

void verifier_free(Verifier *verifier) {
  vec_free(&verifier->isolated);
  vec_free(&verifier->symbol_users);
}

static bool verify_nested(Verifier *verifier, Frame *outer, Op *op) {
  uint32_t first_isolated = verifier->isolated.len;
  bool ok = verify_region_entries(op);
  for (uint32_t i = 0; ok && i < op->nregions; i++) {
    Frame frame = {outer, op_region(op, i), .latest_home = outer ? outer->latest_home : NULL};
    frame.is_graph = has_one_block(frame.region) && has_trait(op, GRAPH_REGION | UNREGISTERED);
    for (Block *block = frame.region->first; ok && block; block = next_block(block))
      ok = verify_block(verifier, &frame, block);
    if (frame.arena.chunk) arena_destroy(&frame.arena);
  }
  uint32_t end = ok ? verifier->isolated.len : first_isolated;
  if (verify_scopes_in_parallel(verifier, first_isolated, end)) end = first_isolated;
  for (uint32_t i = first_isolated; i < end; i++)
    ok &= verify_scope(verifier, verifier->isolated.data[i]);
  verifier->isolated.len = first_isolated;
  return ok;
}

static bool verify_symbol_user(Context *ctx, Op *user) {
  ArenaMark mark = arena_mark(&ctx->scratch);
  bool ok = op_spec(user)->info->verify_symbols(user);
  arena_release(&ctx->scratch, mark);
  return ok;
}

/* Of several faults, reports the one that MLIR does: a region's own ops come first, and then the
 * regions inside it, from the last. */
static bool symbol_users_hold(Op *owner) {
  for (uint32_t i = owner->nregions; i--;) {
    FOR_EACH_BLOCK (block, op_region(owner, i))
      FOR_EACH_OP (op, block)
        if (op->kind != OP_UNREGISTERED && op_spec(op)->info->verify_symbols &&
            !verify_symbol_user(op_context(op), op))
          return false;
    for (Block *block = op_region(owner, i)->last; block; block = prev_block(block))
      for (Op *op = block->last; op; op = prev_op(op))
        if (!has_trait(op, SYMBOL_TABLE) && !symbol_users_hold(op)) return false;
  }
  return true;
}

static bool verify_symbol_users(Verifier *verifier, Op *table, uint32_t first) {
  Context *ctx = verifier->ctx;
  uint32_t diagnostics = ctx->diagnostics.len;
  bool ok = true;
  for (uint32_t i = first; ok && i < verifier->symbol_users.len; i++)
    ok = verify_symbol_user(ctx, verifier->symbol_users.data[i]);
  verifier->symbol_users.len = first;
  if (ok) return true;
  drop_diagnostics(ctx, diagnostics);
  return symbol_users_hold(table);
}

static bool verify_contents(Verifier *verifier, Frame *frame, Op *op) {
  const OpInfo *info = op_spec(op)->info;
  if (op_attrs(op) && !verify_dialect_attrs(op)) return false;
  if (op->kind == OP_UNREGISTERED)
    return verify_nested(verifier, frame, op) && verify_unregistered(op);
  if (!verify_declared(op)) return false;
  if (info->verify_symbols) vec_push(NULL, &verifier->symbol_users, op);
  if (!op->nregions) return !(info->infer || info->verify_regions) || verify_declared_regions(op);
  uint32_t first_user = verifier->symbol_users.len;
  if (!verify_nested(verifier, frame, op)) return false;
  Use *escaping = verifier->scope->op == op ? verifier->scope->escaping : NULL;
  if (escaping) {
    op_error(use_user(escaping), "using value defined outside the region");
    return add_note(verifier->ctx, op->loc, "required by region isolation constraints");
  }
  return verify_declared_regions(op) &&
         (!has_trait(op, SYMBOL_TABLE) || verify_symbol_users(verifier, op, first_user));
}

static bool verify_op(Verifier *verifier, Frame *frame, Op *op) {
  ArenaMark mark = arena_mark(&verifier->ctx->scratch);
  bool ok = verify_contents(verifier, frame, op);
  arena_release(&verifier->ctx->scratch, mark);
  return ok;
}

bool verify_scope(Verifier *verifier, Op *op) {
  Scope scope = {op}, *outer = verifier->scope;
  verifier->scope = &scope;
  bool ok = verify_op(verifier, NULL, op) &&
            (!scope.undominated || report_undominated(scope.undominated));
  verifier->scope = outer;
  return ok;
}

bool verify(Op *op) {
  /* A part of a larger input may be small, and there may be many. */
  Verifier verifier = {op_context(op), .parallel_runs_left = parent_op(op) ? 0 : 3};
  bool ok = check_operands(&verifier, NULL, op) && verify_scope(&verifier, op);
  verifier_free(&verifier);
  return ok;
}
