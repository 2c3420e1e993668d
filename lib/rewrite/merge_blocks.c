/* Merges blocks that differ only in the values they take from outside. */
#include "quirks/quirks.h"
#include "rewrite/constants.h"
#include "rewrite/greedy.h"

static bool is_local(const Value *value, const Block *block) {
  return defining_block(value) == block;
}

static bool stays_in(const Value *value, const Block *block) {
  FOR_EACH_USE (use, value)
    if (op_block(use_user(use)) != block) return false;
  return true;
}

static bool all_predecessors_branch(const Block *block) {
  FOR_EACH_PREDECESSOR (edge, block)
    if (!is_branch(edge_user(edge))) return false;
  return true;
}

/* In a merged block, the invocations of both would run the op together. */
static bool may_be_convergent(const Op *op) {
  return (has_trait(op, CONVERGENT) || (has_trait(op, CALL) && is_device_code(op))) &&
         !has_quirk(op_context(op), QUIRK_CONVERGENT_OPS);
}

/* Equal for blocks of one structure; 0 for a block that cannot merge. */
static uint64_t structure_hash(Block *block) {
  uint64_t hash = 0;
  for (uint32_t i = 0; i < block->arguments.len; i++) {
    if (!stays_in(argument(block, i), block)) return 0;
    hash = hash_pointer(hash, argument(block, i)->type);
  }
  FOR_EACH_OP (op, block) {
    if (may_be_convergent(op)) return 0;
    for (uint32_t i = 0; i < op->nregions; i++)
      if (op_body(op, i)) return 0;
    for (uint32_t i = 0; i < op->nresults; i++)
      if (!stays_in(result(op, i), block)) return 0;
    hash = hash_bytes(hash_pointer(hash, op_spec(op)), op_props(op),
                      op_spec(op)->prop_count * sizeof(Attr *));
    for (uint32_t i = 0; i < op->nsuccessors; i++) hash = hash_pointer(hash, successor(op, i));
  }
  return hash | 1;
}

static bool same_but_for_operands(const Op *a, const Op *b) {
  if (op_spec(a) != op_spec(b) || op_attrs(a) != op_attrs(b) || a->nsuccessors != b->nsuccessors ||
      memcmp(op_props(a), op_props(b), op_spec(a)->prop_count * sizeof(Attr *)) != 0)
    return false;
  for (uint32_t i = 0; i < a->nsuccessors; i++)
    if (successor(a, i) != successor(b, i)) return false;
  return types_equal(operand_types(a), operand_types(b)) &&
         types_equal(result_types(a), result_types(b));
}

/* A terminator's result is not yet there to be passed by that terminator. */
static bool can_be_passed(const Value *value) { return !has_trait(defining_op(value), TERMINATOR); }

static bool have_same_structure(const void *leader, const void *candidate) {
  const Block *first = leader, *second = candidate;
  Types types = types_of(arguments_of(first));
  if (!types_equal(types, types_of(arguments_of(second)))) return false;
  Map counterparts = {&op_context(first->first)->scratch};
  for (uint32_t i = 0; i < types.len; i++)
    map_put(&counterparts, argument(first, i), argument(second, i));
  const Op *a = first->first, *b = second->first;
  for (; a && b && same_but_for_operands(a, b); a = next_op(a), b = next_op(b)) {
    for (uint32_t i = 0; i < a->noperands; i++) {
      Value *left = operand(a, i), *right = operand(b, i);
      if (is_local(left, first) ? map_get(&counterparts, left) != right : is_local(right, second))
        return false;
      if (left != right && !(can_be_passed(left) && can_be_passed(right))) return false;
    }
    for (uint32_t i = 0; i < a->nresults; i++) map_put(&counterparts, result(a, i), result(b, i));
  }
  return !a && !b;
}

typedef struct Cluster {
  Block *leader;
  BlockVec members; /* the leader first */
} Cluster;

static bool fits_cluster(const void *cluster, const void *block) {
  return have_same_structure(((const Cluster *)cluster)->leader, block);
}

/* An operand that differs between the members, with its value in each. */
typedef struct Difference {
  Use *use;
  Value **values;
} Difference;
typedef VEC(Difference) Differences;

static Differences find_differences(Arena *arena, const Cluster *cluster) {
  Differences found = {0};
  uint32_t count = cluster->members.len;
  Op **ops = ARENA_NEW(arena, Op *, count);
  for (uint32_t m = 0; m < count; m++) ops[m] = cluster->members.data[m]->first;
  while (ops[0]) {
    for (uint32_t i = 0; i < ops[0]->noperands; i++) {
      Difference difference = {operand_use(ops[0], i), ARENA_NEW(arena, Value *, count)};
      bool differs = false;
      for (uint32_t m = 0; m < count; m++) {
        difference.values[m] = operand(ops[m], i);
        differs |= difference.values[m] != difference.values[0];
      }
      if (differs && !is_local(difference.values[0], cluster->leader))
        vec_push(arena, &found, difference);
    }
    for (uint32_t m = 0; m < count; m++) ops[m] = next_op(ops[m]);
  }
  return found;
}

static void pass_also(Block *block, Value *value) {
  FOR_EACH_PREDECESSOR (edge, block) {
    Op *branch = edge_user(edge);
    Values old = operands_in(branch, successor_operand_range(branch, edge_index(edge)));
    Value **passed = ARENA_NEW(&op_context(branch)->scratch, Value *, old.len + 1);
    for (size_t i = 0; i <= old.len; i++) passed[i] = i < old.len ? old.data[i] : value;
    op_set_successor_operands(branch, edge_index(edge), (Values){passed, old.len + 1});
  }
}

static bool merge_cluster(Rewriter *rw, Steps *steps, const Cluster *cluster) {
  Blocks members = AS(Blocks, cluster->members);
  if (members.len < 2) return false;
  Differences differences = find_differences(&rw->ctx->scratch, cluster);
  for (size_t m = 0; m < members.len; m++)
    if (differences.len && !all_predecessors_branch(members.data[m])) return false;
  if (!take_step(steps, "merge-equal-blocks", cluster->leader->first)) return false;
  for (uint32_t i = 0; i < differences.len; i++) {
    Difference *difference = &differences.data[i], *equal = differences.data;
    while (memcmp(equal->values, difference->values, members.len * sizeof(Value *)) != 0) equal++;
    Value *old = difference->values[0];
    use_set(difference->use, equal == difference
                                 ? block_add_argument(cluster->leader, old->type, value_loc(old))
                                 : use_value(equal->use));
    if (equal != difference) difference->use = NULL;
  }
  for (uint32_t i = 0; i < differences.len; i++)
    for (size_t m = 0; differences.data[i].use && m < members.len; m++)
      pass_also(members.data[m], differences.data[i].values[m]);
  for (size_t m = 1; m < members.len; m++) {
    while (first_predecessor(members.data[m]))
      edge_set(first_predecessor(members.data[m]), cluster->leader);
    erase_block(rw, members.data[m]);
  }
  return true;
}

bool merge_equal_blocks(Rewriter *rw, Steps *steps, Region *region) {
  Arena *arena = &rw->ctx->scratch;
  Table by_structure = {arena};
  VEC(Cluster *) clusters = {0};
  /* Such as the continue block and the merge block of a loop. */
  uint32_t count = block_count(region);
  uint32_t fixed =
      has_quirk(rw->ctx, QUIRK_FOLD_MERGE_BLOCK) ? 0 : op_spec(region->owner)->info->fixed_blocks;
  for (Block *block = next_block(region->first); --count > fixed; block = next_block(block)) {
    /* A loop's header may gain no predecessor. */
    uint64_t hash = fixed > 1 && is_entry_block(prev_block(block)) ? 0 : structure_hash(block);
    if (!hash) continue;
    Cluster *cluster = table_find(&by_structure, hash, fits_cluster, block);
    if (!cluster) {
      cluster = ARENA_NEW(arena, Cluster, 1);
      cluster->leader = block;
      table_add(&by_structure, hash, cluster);
      vec_push(arena, &clusters, cluster);
    }
    vec_push(arena, &cluster->members, block);
  }
  bool changed = false;
  for (uint32_t i = 0; i < clusters.len; i++) changed |= merge_cluster(rw, steps, clusters.data[i]);
  return changed;
}

/* The one value that all predecessors pass for an argument, or NULL. */
static Value *uniform_input(Block *block, uint32_t index) {
  Value *common = NULL;
  FOR_EACH_PREDECESSOR (edge, block) {
    Value *passed = operand(
        edge_user(edge), successor_operand_range(edge_user(edge), edge_index(edge)).first + index);
    if (common && passed != common) return NULL;
    common = passed;
  }
  return common;
}

bool drop_uniform_arguments(Rewriter *rw, Steps *steps, Region *region) {
  bool changed = false;
  FOR_EACH_BLOCK (block, region) {
    if (!all_predecessors_branch(block)) continue;
    for (uint32_t i = block->arguments.len; i--;) {
      Value *common = uniform_input(block, i);
      if (!common || common == argument(block, i) ||
          !take_step(steps, "drop-uniform-argument", block->first))
        continue;
      replace_uses(rw, argument(block, i), common);
      FOR_EACH_PREDECESSOR (edge, block) {
        Values passed = operands_in(edge_user(edge),
                                    successor_operand_range(edge_user(edge), edge_index(edge)));
        Value **kept = (Value **)passed.data;
        memmove(kept + i, kept + i + 1, (passed.len - i - 1) * sizeof *kept);
        op_set_successor_operands(edge_user(edge), edge_index(edge),
                                  (Values){kept, passed.len - 1});
      }
      block_remove_argument(block, i);
      changed = true;
    }
  }
  return changed;
}
