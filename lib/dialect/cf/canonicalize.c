#include "dialect/arith/arith.h"
#include "dialect/cf/cf.h"
#include "dialect/spirv/spirv.h"
#include "dialect/ub/ub.h"
#include "ir/dense.h"
#include "quirks/quirks.h"

static Edge *only_edge_to(const Block *block) {
  return first_predecessor(block) && !next_edge(first_predecessor(block)) ? first_predecessor(block)
                                                                          : NULL;
}

static bool same_jump(Jump a, Jump b) {
  if (a.target != b.target || a.values.len != b.values.len) return false;
  for (size_t i = 0; i < a.values.len; i++)
    if (a.values.data[i] != b.values.data[i]) return false;
  return true;
}

static bool replace_with_jump(Rewriter *rw, Op *op, Jump jump) {
  cf_br(rw, jump);
  return erase(rw, op);
}

/* A block that does nothing but branch on, and whose arguments only that branch uses. */
static bool only_passes_on(const Block *block) {
  if (block->first->kind != CF_BR) return false;
  for (uint32_t i = 0; i < block->arguments.len; i++)
    FOR_EACH_USE (use, argument(block, i))
      if (use_user(use) != block->first) return false;
  return true;
}

/* Whether plain branches from `block` go round in a circle. Only a circle of empty blocks must be
 * found, so the search gives up after some others, and stays cheap on a long chain. */
static bool leads_into_circle(const Block *block) {
  enum { MAX_FULL_BLOCKS = 64 };
  const Block *marked = block;
  for (size_t steps = 1, full = 0; block->last->kind == CF_BR && full < MAX_FULL_BLOCKS; steps++) {
    full += block->first != block->last;
    block = successor(block->last, 0);
    if (block == marked) return true;
    if (!(steps & (steps - 1))) marked = block;
  }
  return false;
}

/* Takes `jump` past the blocks that only pass on. False if there are none. */
static bool skip_empty_blocks(Rewriter *rw, Jump *jump) {
  if (!only_passes_on(jump->target) || leads_into_circle(jump->target)) return false;
  do {
    Op *branch = jump->target->first;
    Value **values = new_values(rw, branch->noperands);
    for (uint32_t i = 0; i < branch->noperands; i++) {
      Value *value = operand(branch, i);
      values[i] = defining_block(value) == jump->target ? jump->values.data[value->index] : value;
    }
    *jump = (Jump){successor(branch, 0), {values, branch->noperands}};
  } while (only_passes_on(jump->target));
  return true;
}

static bool drop_true_assert(Rewriter *rw, Op *op, Value *const *in) {
  return is_int_one(constant_of(in[0])) ? erase(rw, op) : decline(rw, "it is not known to hold");
}

static bool merge_with_successor(Rewriter *rw, Op *op, Value *const *in) {
  Jump jump = jump_of(op, 0);
  Block *block = op_block(op);
  if (jump.target == block || !only_edge_to(jump.target))
    return decline(rw, "the successor has another predecessor");
  if (is_entry_block(block) && jump.target->last->kind == SPIRV_UNREACHABLE &&
      !has_quirk(rw->ctx, QUIRK_UB_UNREACHABLE_ENTRY))
    return decline(rw, "an entry block cannot end in spirv.Unreachable");
  for (size_t i = 0; i < jump.values.len; i++)
    if (defining_block(jump.values.data[i]) == jump.target)
      return decline(rw, "it passes the successor a value of its own");
  erase(rw, op);
  inline_block(rw, jump.target, end_of(block), jump.values);
  return true;
}

static bool br_skip_empty(Rewriter *rw, Op *op, Value *const *in) {
  Jump jump = jump_of(op, 0);
  if (!skip_empty_blocks(rw, &jump)) return decline(rw, "the successor does more than branch on");
  return replace_with_jump(rw, op, jump);
}

static bool cond_br_constant(Rewriter *rw, Op *op, Value *const *in) {
  int64_t condition;
  if (!constant_int(in[0], &condition)) return decline(rw, "the condition is not a constant");
  return replace_with_jump(rw, op, jump_of(op, !condition));
}

static bool cond_br_skip_empty(Rewriter *rw, Op *op, Value *const *in) {
  Jump if_true = jump_of(op, 0), if_false = jump_of(op, 1);
  bool changed = skip_empty_blocks(rw, &if_true);
  changed |= skip_empty_blocks(rw, &if_false);
  if (!changed) return decline(rw, "both successors do more than branch on");
  cf_cond_br(rw, in[0], if_true, if_false, prop(op, CF_BRANCH_WEIGHTS));
  return erase(rw, op);
}

static bool cond_br_same_target(Rewriter *rw, Op *op, Value *const *in) {
  if (successor(op, 0) != successor(op, 1)) return decline(rw, "the successors differ");
  Jump if_true = jump_of(op, 0), if_false = jump_of(op, 1);
  if (same_jump(if_true, if_false)) return replace_with_jump(rw, op, if_true);
  FOR_EACH_PREDECESSOR (edge, if_true.target)
    if (edge_user(edge) != op) return decline(rw, "the successor has another predecessor");
  Value **values = new_values(rw, if_true.values.len);
  for (size_t i = 0; i < if_true.values.len; i++) {
    Value *a = if_true.values.data[i], *b = if_false.values.data[i];
    values[i] = a == b ? a : build(rw, ARITH_SELECT, in[0], a, b);
  }
  return replace_with_jump(rw, op, (Jump){if_true.target, {values, if_true.values.len}});
}

/* The edge into the op's block, if it is the only one and comes from the same test. */
static Edge *edge_from_same_test(Op *op) {
  Edge *edge = only_edge_to(op_block(op));
  return edge && edge_user(edge)->kind == op->kind && operand(edge_user(edge), 0) == operand(op, 0)
             ? edge
             : NULL;
}

static bool cond_br_repeated(Rewriter *rw, Op *op, Value *const *in) {
  Edge *edge = edge_from_same_test(op);
  if (!edge) return decline(rw, "the predecessor did not test the same condition");
  return replace_with_jump(rw, op, jump_of(op, edge_index(edge)));
}

static bool cond_br_propagate(Rewriter *rw, Op *op, Value *const *in) {
  Value *condition = in[0], *known[2] = {0};
  for (unsigned side = 0; side < 2 && !has_one_use(condition); side++) {
    if (!only_edge_to(successor(op, side))) continue;
    for (Op *user = successor(op, side)->last; user; user = prev_op(user)) {
      for (uint32_t i = 0; i < user->noperands; i++) {
        if (operand(user, i) != condition) continue;
        if (!known[side]) known[side] = arith_bool(rw, !side);
        set_operand(rw, user, i, known[side]);
      }
    }
  }
  return known[0] || known[1] || decline(rw, "no successor of its own uses the condition");
}

static bool cond_br_avoid_unreachable(Rewriter *rw, Op *op, Value *const *in) {
  for (unsigned side = 0; side < 2; side++)
    if (successor(op, side)->first->kind == UB_UNREACHABLE)
      return replace_with_jump(rw, op, jump_of(op, !side));
  return decline(rw, "neither successor is ub.unreachable");
}

/* A switch taken apart: jumps[0] is the default, and values[i] leads to jumps[1 + i]. */
typedef struct Switch {
  Jump *jumps;
  BigInt *values;
  size_t case_count;
} Switch;

static BigInt case_value(const Op *op, size_t index) {
  return dense_big(prop(op, CF_CASE_VALUES), (int64_t)index);
}

static Switch switch_of(Op *op) {
  Arena *scratch = &op_context(op)->scratch;
  size_t count = op->nsuccessors - 1;
  Switch parts = {ARENA_NEW(scratch, Jump, count + 1), ARENA_NEW(scratch, BigInt, count), count};
  parts.jumps[0] = jump_of(op, 0);
  uint32_t first = 1 + (uint32_t)parts.jumps[0].values.len;
  for (size_t i = 0; i < count; i++) {
    Block *target = successor(op, i + 1);
    parts.values[i] = case_value(op, i);
    parts.jumps[i + 1] = (Jump){target, operands_in(op, (Range){first, target->arguments.len})};
    first += target->arguments.len;
  }
  return parts;
}

static bool replace_switch(Rewriter *rw, Op *op, Switch parts) {
  cf_switch(rw, operand(op, 0), parts.jumps, parts.values, parts.case_count);
  return erase(rw, op);
}

static void keep_case(Switch *parts, size_t index) {
  parts->values[parts->case_count++] = parts->values[index];
  parts->jumps[parts->case_count] = parts->jumps[index + 1];
}

static bool take_case(Rewriter *rw, Op *op, BigInt value) {
  for (uint32_t i = 1; i < op->nsuccessors; i++)
    if (big_equal(case_value(op, i - 1), value)) return replace_with_jump(rw, op, jump_of(op, i));
  return replace_with_jump(rw, op, jump_of(op, 0));
}

static bool switch_only_default(Rewriter *rw, Op *op, Value *const *in) {
  return op->nsuccessors == 1 ? replace_with_jump(rw, op, jump_of(op, 0))
                              : decline(rw, "it has cases");
}

static bool switch_drop_default_cases(Rewriter *rw, Op *op, Value *const *in) {
  Switch parts = switch_of(op);
  size_t count = parts.case_count;
  parts.case_count = 0;
  for (size_t i = 0; i < count; i++)
    if (!same_jump(parts.jumps[i + 1], parts.jumps[0])) keep_case(&parts, i);
  return parts.case_count < count ? replace_switch(rw, op, parts)
                                  : decline(rw, "no case does what the default does");
}

static bool switch_constant(Rewriter *rw, Op *op, Value *const *in) {
  BigInt flag;
  return match_int(constant_of(in[0]), &flag) ? take_case(rw, op, flag)
                                              : decline(rw, "the flag is not a constant");
}

static bool switch_skip_empty(Rewriter *rw, Op *op, Value *const *in) {
  Switch parts = switch_of(op);
  bool changed = false;
  for (size_t i = 0; i <= parts.case_count; i++) changed |= skip_empty_blocks(rw, &parts.jumps[i]);
  return changed ? replace_switch(rw, op, parts)
                 : decline(rw, "all successors do more than branch on");
}

static bool switch_in_case(Rewriter *rw, Op *op, Value *const *in) {
  Edge *edge = edge_from_same_test(op);
  if (!edge || !edge_index(edge))
    return decline(rw, "it is in no case of a switch on the same flag");
  return take_case(rw, op, case_value(edge_user(edge), edge_index(edge) - 1));
}

static bool switch_in_default(Rewriter *rw, Op *op, Value *const *in) {
  Edge *edge = edge_from_same_test(op);
  if (!edge || edge_index(edge))
    return decline(rw, "it is not the default of a switch on the same flag");
  Map excluded = {&rw->ctx->scratch};
  for (uint32_t i = 1; i < edge_user(edge)->nsuccessors; i++)
    map_put(&excluded, attr_big(in[0]->type, case_value(edge_user(edge), i - 1)), op);
  Switch parts = switch_of(op);
  size_t count = parts.case_count;
  parts.case_count = 0;
  for (size_t i = 0; i < count; i++)
    if (!map_get(&excluded, attr_big(in[0]->type, parts.values[i]))) keep_case(&parts, i);
  return parts.case_count < count ? replace_switch(rw, op, parts)
                                  : decline(rw, "the outer switch has none of its cases");
}

static const Pattern rows[] = {
    PATTERN("cf-assert-true", CF_ASSERT, drop_true_assert),
    PATTERN("cf-br-merge-blocks", CF_BR, merge_with_successor),
    PATTERN("cf-br-skip-empty", CF_BR, br_skip_empty),
    PATTERN("cf-cond-br-constant", CF_COND_BR, cond_br_constant),
    PATTERN("cf-cond-br-skip-empty", CF_COND_BR, cond_br_skip_empty),
    PATTERN("cf-cond-br-same-target", CF_COND_BR, cond_br_same_target),
    PATTERN("cf-cond-br-repeated", CF_COND_BR, cond_br_repeated),
    PATTERN("cf-cond-br-propagate-condition", CF_COND_BR, cond_br_propagate),
    PATTERN("cf-cond-br-avoid-unreachable", CF_COND_BR, cond_br_avoid_unreachable),
    PATTERN("cf-switch-only-default", CF_SWITCH, switch_only_default),
    PATTERN("cf-switch-drop-default-cases", CF_SWITCH, switch_drop_default_cases),
    PATTERN("cf-switch-constant", CF_SWITCH, switch_constant),
    PATTERN("cf-switch-skip-empty", CF_SWITCH, switch_skip_empty),
    PATTERN("cf-switch-in-case", CF_SWITCH, switch_in_case),
    PATTERN("cf-switch-in-default", CF_SWITCH, switch_in_default),
    {0},
};

const PatternSet cf_canonicalizers = {rows};
