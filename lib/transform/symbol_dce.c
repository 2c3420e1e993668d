/* Removes the symbols that nothing live refers to. */
#include "ir/symbol.h"
#include "rewrite/pass.h"

typedef struct Liveness {
  Context *ctx;
  Map live;
  OpVec pending; /* live ops whose references are yet to be followed */
  Op *table;     /* where those of the current op are looked up */
} Liveness;

static bool is_symbol(const Op *op) { return has_trait(op, SYMBOL) && symbol_name(op); }

static void mark_live(Liveness *liveness, Op *op) {
  if (map_get(&liveness->live, op)) return;
  map_put(&liveness->live, op, op);
  vec_push(NULL, &liveness->pending, op);
}

/* Marks what must stay in `table` even if nothing refers to it. */
static void mark_roots(Liveness *liveness, Op *table) {
  FOR_EACH_BLOCK (block, op_region(table, 0))
    FOR_EACH_OP (op, block)
      if (!is_symbol(op) || symbol_is_public(op)) mark_live(liveness, op);
}

static void follow_reference(Op *user, const Attr *ref, void *data) {
  Liveness *liveness = data;
  if (!lookup_symbol_in(liveness->table, ref)) return;
  Op *symbol = liveness->table;
  for (size_t i = 0; i < ref->attrs.len; i++) {
    symbol = lookup_symbol_in(symbol, ref->attrs.data[i]);
    mark_live(liveness, symbol);
  }
}

static bool follow_references(Liveness *liveness, Op *root) {
  liveness->table = ancestor_with(root, SYMBOL_TABLE);
  for (Op *op = root; op;) {
    if (has_trait(op, UNREGISTERED) && op->nregions == 1 && !str_starts_with(op_name(op), "test."))
      return op_plain_error(root, "operation contains potentially unknown symbol table, meaning "
                                  "that we can't reliably compute symbol uses");
    ArenaMark mark = arena_mark(&liveness->ctx->scratch);
    visit_symbol_refs(op, follow_reference, liveness);
    arena_release(&liveness->ctx->scratch, mark);
    if (has_trait(op, SYMBOL_TABLE)) mark_roots(liveness, op);
    op = has_trait(op, SYMBOL_TABLE) ? next_skipping_regions(op, root) : next_in_preorder(op, root);
  }
  return true;
}

/* Ops outside `table` may refer to the symbols in it that are not private. */
static void mark_visible(Liveness *liveness, Op *table) {
  FOR_EACH_BLOCK (block, op_region(table, 0)) {
    FOR_EACH_OP (op, block) {
      if (!is_symbol(op) || symbol_is_private(op)) continue;
      mark_live(liveness, op);
      if (has_trait(op, SYMBOL_TABLE)) mark_visible(liveness, op);
    }
  }
}

/* Dead symbols may refer to one another, so they go in one step. */
static void erase_dead(Liveness *liveness, Steps *steps, Op *root) {
  bool is_allowed = false;
  for (Op *op = next_in_preorder(root, root); op;) {
    if (!is_symbol(op) || !has_trait(parent_op(op), SYMBOL_TABLE) || map_get(&liveness->live, op)) {
      op = next_in_preorder(op, root);
      continue;
    }
    if (!is_allowed && !take_step(steps, "symbol-dce-erase", op)) return;
    is_allowed = true;
    Op *dead = op;
    op = next_skipping_regions(op, root);
    op_erase(dead);
  }
}

static bool run_symbol_dce(PassRun *run, Op *root) {
  if (!has_trait(root, SYMBOL_TABLE))
    return op_error(root,
                    " was scheduled to run under SymbolDCE, but does not define a symbol table");
  Liveness liveness = {run->ctx};
  mark_roots(&liveness, root);
  if (parent_op(root) && is_symbol(root) && !symbol_is_private(root)) mark_visible(&liveness, root);
  bool ok = true;
  while (ok && liveness.pending.len) ok = follow_references(&liveness, vec_pop(&liveness.pending));
  if (ok) erase_dead(&liveness, run->steps, root);
  map_free(&liveness.live);
  vec_free(&liveness.pending);
  return ok;
}

const Pass symbol_dce_pass = {"symbol-dce", "Remove symbols that are neither public nor used",
                              run_symbol_dce, .has_steps = true, .allows_cycles = true};
