/* Common subexpression elimination. Ops are erased only at the end, as in MLIR: until then a
 * redundant op still tells the region that holds it from another. */
#include "ir/dominance.h"
#include "ir/effects.h"
#include "ir/location.h"
#include "quirks/quirks.h"
#include "rewrite/fold.h"
#include "rewrite/pass.h"

typedef struct Known {
  Op *op;
  uint32_t hash;
  uint32_t older;  /* the next entry of its bucket; entries count from 1 */
  uint32_t writes; /* in its block, before it */
} Known;

/* The ops that dominate the current one are a stack, hashed by chaining through it. */
typedef struct Cse {
  Context *ctx;
  Steps *steps;
  VEC(Known) known;
  uint32_t *buckets, bucket_count;
  uint32_t hidden; /* the entries up to here lie outside the nearest isolated op */
  OpVec redundant;
} Cse;

enum { FIRST_BUCKET_COUNT = 256 };

static void link_entry(Cse *cse, uint32_t entry) {
  Known *known = &cse->known.data[entry - 1];
  uint32_t *bucket = &cse->buckets[known->hash & (cse->bucket_count - 1)];
  known->older = *bucket;
  *bucket = entry;
}

static void remember(Cse *cse, Known known) {
  if (UNLIKELY(cse->known.len == cse->bucket_count / 2)) {
    heap_free(cse->buckets);
    cse->bucket_count *= 4;
    cse->buckets = heap_zeroed(cse->bucket_count, sizeof *cse->buckets);
    for (uint32_t entry = 1; entry <= cse->known.len; entry++) link_entry(cse, entry);
  }
  vec_push(NULL, &cse->known, known);
  link_entry(cse, cse->known.len);
}

static void forget_down_to(Cse *cse, uint32_t count) {
  while (cse->known.len > count) {
    Known known = vec_pop(&cse->known);
    cse->buckets[known.hash & (cse->bucket_count - 1)] = known.older;
  }
}

/* Operands that are defined in `local` are left out. */
static uint64_t hash_op(const Op *op, const Block *local) {
  uint64_t hash = hash_pointer((uintptr_t)op_spec(op), op->nresults ? result_type(op, 0) : NULL);
  if (op_attrs(op)) hash = hash_pointer(hash, op_attrs(op));
  for (size_t i = 0; i < op_spec(op)->prop_count; i++) hash = hash_pointer(hash, prop(op, i));
  bool commutes = has_trait(op, COMMUTES);
  for (uint32_t i = 0; i < op->noperands; i++) {
    const Value *value = operand(op, i);
    if (local && defining_block(value) == local) continue;
    hash = commutes ? hash + hash_pointer(0, value) : hash_pointer(hash, value);
  }
  return hash;
}

static uint32_t hash_with_regions(const Op *op) {
  uint64_t hash = hash_op(op, NULL);
  for (uint32_t i = 0; i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      FOR_EACH_OP (inner, block) hash = hash_mix(hash, hash_op(inner, block));
  return (uint32_t)hash;
}

/* `mapping` takes values and blocks inside the first op to those inside the second. */
static const void *counterpart_of(const Map *mapping, const void *key) {
  const void *counterpart = map_get(mapping, key);
  return counterpart ? counterpart : key;
}

static bool same_operands(const Map *mapping, const Op *a, const Op *b) {
  uint32_t same = 0;
  while (same < a->noperands && counterpart_of(mapping, operand(a, same)) == operand(b, same))
    same++;
  return same == a->noperands || (has_trait(a, COMMUTES) && a->noperands == 2 &&
                                  counterpart_of(mapping, operand(a, 0)) == operand(b, 1) &&
                                  counterpart_of(mapping, operand(a, 1)) == operand(b, 0));
}

static bool same_op(Map *mapping, const Op *a, const Op *b);

static bool same_block(Map *mapping, const Block *a, const Block *b) {
  if (a->arguments.len != b->arguments.len) return false;
  for (uint32_t i = 0; i < a->arguments.len; i++) {
    if (argument(a, i)->type != argument(b, i)->type) return false;
    map_put(mapping, argument(a, i), argument(b, i));
  }
  const Op *x = a->first, *y = b->first;
  for (; x && y; x = next_op(x), y = next_op(y)) {
    if (!same_op(mapping, x, y)) return false;
    for (uint32_t i = 0; i < x->nresults; i++) map_put(mapping, result(x, i), result(y, i));
  }
  return x == y;
}

static bool same_region(Map *mapping, const Region *a, const Region *b) {
  const Block *x = a->first, *y = b->first;
  for (; x && y; x = next_block(x), y = next_block(y)) map_put(mapping, x, y);
  if (x != y) return false;
  for (x = a->first; x; x = next_block(x))
    if (!same_block(mapping, x, map_get(mapping, x))) return false;
  return true;
}

static bool same_op(Map *mapping, const Op *a, const Op *b) {
  if (op_spec(a) != op_spec(b) || op_attrs(a) != op_attrs(b) || a->noperands != b->noperands ||
      a->nresults != b->nresults || a->nregions != b->nregions ||
      a->nsuccessors != b->nsuccessors || !same_operands(mapping, a, b))
    return false;
  for (size_t i = 0; i < op_spec(a)->prop_count; i++)
    if (prop(a, i) != prop(b, i)) return false;
  for (uint32_t i = 0; i < a->nresults; i++)
    if (result_type(a, i) != result_type(b, i)) return false;
  for (uint32_t i = 0; i < a->nsuccessors; i++)
    if (counterpart_of(mapping, successor(a, i)) != successor(b, i)) return false;
  for (uint32_t i = 0; i < a->nregions; i++)
    if (!same_region(mapping, op_region(a, i), op_region(b, i))) return false;
  return true;
}

static const Known *find_equal(Cse *cse, const Op *op, uint32_t hash) {
  for (uint32_t entry = cse->buckets[hash & (cse->bucket_count - 1)]; entry > cse->hidden;) {
    const Known *known = &cse->known.data[entry - 1];
    entry = known->older;
    if (known->hash != hash) continue;
    ArenaMark mark = arena_mark(&cse->ctx->scratch);
    bool is_same = same_op(&(Map){&cse->ctx->scratch}, known->op, op);
    arena_release(&cse->ctx->scratch, mark);
    if (is_same) return known;
  }
  return NULL;
}

static bool has_branching_region(const Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++)
    if (op_region(op, i)->first != op_region(op, i)->last) return true;
  return false;
}

/* In a graph region, an op that is known already must keep the operands that it was hashed by. */
static void replace_in_graph(Cse *cse, Op *op, Op *existing) {
  for (uint32_t i = 0; i < op->nresults; i++) {
    for (Use *use = first_use(result(op, i)), *next; use; use = next) {
      next = next_use(use);
      if (!find_equal(cse, use_user(use), hash_with_regions(use_user(use))))
        use_set(use, result(existing, i));
    }
  }
}

static void merge_into(Cse *cse, Op *op, Op *existing) {
  if (!take_step(cse->steps, "cse-merge", op)) return;
  if (has_trait(parent_op(op), GRAPH_REGION | UNREGISTERED) && has_one_block(op_block(op)->region))
    replace_in_graph(cse, op, existing);
  else
    for (uint32_t i = 0; i < op->nresults; i++)
      value_replace_uses(result(op, i), result(existing, i));
  if (!op_is_used(op)) vec_push(NULL, &cse->redundant, op);
  if (existing->loc == LOC_UNKNOWN) existing->loc = op->loc;
}

/* `found` has the op's effects, and CONVERGENT if that holds of it or of an op inside. */
static void simplify_op(Cse *cse, Op *op, Traits found, uint32_t writes) {
  Traits effects = found & ANY_EFFECT;
  if (effects & (WRITES | FREES) || has_trait(op, TERMINATOR)) return;
  if (is_trivially_dead(op)) {
    if (take_step(cse->steps, "cse-erase-dead", op)) vec_push(NULL, &cse->redundant, op);
    return;
  }
  if (effects && (effects != READS || has_trait(op, RECURSIVE_EFFECTS))) return;
  if (has_branching_region(op)) return;
  uint32_t hash = hash_with_regions(op);
  const Known *known = find_equal(cse, op, hash);
  bool needs_same_block =
      effects || (found & CONVERGENT && !has_quirk(cse->ctx, QUIRK_CONVERGENT_OPS));
  if (known && (!needs_same_block || op_block(known->op) == op_block(op)) &&
      (!effects || known->writes == writes))
    merge_into(cse, op, known->op);
  else
    remember(cse, (Known){op, hash, .writes = writes});
}

static Traits simplify_regions_of(Cse *cse, Op *op);

/* Returns the effects of the block's ops, with CONVERGENT. */
static Traits simplify_block(Cse *cse, Block *block) {
  Traits all_effects = 0;
  uint32_t writes = 0;
  FOR_EACH_OP (op, block) {
    prefetch_past(op);
    Traits effects = op->nregions                ? simplify_regions_of(cse, op)
                     : has_trait(op, NO_EFFECTS) ? 0
                                                 : op_effects(op);
    effects |= op_spec(op)->traits & CONVERGENT;
    simplify_op(cse, op, effects, writes);
    writes += (effects & WRITES) != 0;
    all_effects |= effects;
  }
  return all_effects;
}

static Traits simplify_in_dominance_order(Cse *cse, Region *region) {
  Traits effects = 0;
  ArenaMark mark = arena_mark(&cse->ctx->scratch);
  VEC(uint32_t) scopes = {0};
  for (DomNode *node = dominator_tree(&cse->ctx->scratch, region).root; node;) {
    vec_push(NULL, &scopes, cse->known.len);
    effects |= simplify_block(cse, node->block);
    DomNode *next = node->first_child;
    for (; !next && node; node = node->parent) {
      forget_down_to(cse, vec_pop(&scopes));
      next = node->next_sibling;
    }
    node = next;
  }
  vec_free(&scopes);
  arena_release(&cse->ctx->scratch, mark);
  return effects;
}

/* Returns the op's effects, which it learns on the way, so that a deep nest is walked once. */
static Traits simplify_regions_of(Cse *cse, Op *op) {
  uint32_t hidden = cse->hidden, count = cse->known.len;
  if (has_trait(op, ISOLATED | UNREGISTERED) || has_fixed_body(op)) cse->hidden = count;
  Traits effects = op_spec(op)->traits & ANY_EFFECT;
  for (uint32_t i = 0; i < op->nregions; i++) {
    Region *region = op_region(op, i);
    if (has_one_block(region))
      effects |= simplify_block(cse, region->first);
    else if (region->first)
      effects |= simplify_in_dominance_order(cse, region);
    forget_down_to(cse, count);
  }
  cse->hidden = hidden;
  bool is_known =
      has_trait(op, RECURSIVE_EFFECTS) && !op_spec(op)->info->effects && !has_branching_region(op);
  return is_known ? effects : op_effects(op) | (effects & CONVERGENT);
}

static bool merge_within(PassRun *run, Op *root) {
  Cse cse = {run->ctx, run->steps, .bucket_count = FIRST_BUCKET_COUNT};
  cse.buckets = heap_zeroed(cse.bucket_count, sizeof *cse.buckets);
  simplify_regions_of(&cse, root);
  for (uint32_t i = 0; i < cse.redundant.len; i++) op_erase(cse.redundant.data[i]);
  heap_free(cse.buckets);
  vec_free(&cse.known);
  vec_free(&cse.redundant);
  return true;
}

static bool run_cse(PassRun *run, Op *root) { return on_isolated_ops(run, root, merge_within); }

static bool is_silent(const PassRun *run) { return true; }

const Pass cse_pass = {"cse",
                       "Merge ops that compute the same value",
                       run_cse,
                       .has_steps = true,
                       .is_silent = is_silent,
                       .allows_cycles = true};
