/* --convert-scf-to-cf: structured control flow becomes branches. */
#include "convert/scf_to_spirv/patterns.h"
#include "dialect/arith/arith.h"
#include "dialect/cf/cf.h"
#include "dialect/scf/hooks.h"
#include "rewrite/direct.h"
#include "transform/loops/forall.h"

static bool may_hold_blocks(Rewriter *rw, const Op *op) {
  Op *parent = parent_op(op);
  bool is_single =
      has_trait(parent, SINGLE_BLOCK | GRAPH_REGION) || op_spec(parent)->info->terminator;
  return !is_single || has_trait(parent, UNREGISTERED) ||
         decline(rw, "'{}' can hold only one block{}", parent,
                 op_dialect(parent) == DIALECT_AFFINE ? "; run --lower-affine first" : "");
}

/* The block with the ops that follow `op`, which then ends its own. */
static Block *split_after(Rewriter *rw, Op *op) { return split_block(rw, after_op(op)); }

static Values add_result_arguments(Rewriter *rw, Block *block, const Op *op) {
  for (uint32_t i = 0; i < op->nresults; i++) add_argument(rw, block, result_type(op, i));
  return arguments_of(block);
}

/* Moves the blocks before `place`, and turns each scf.yield into a branch. Returns the first. */
static Block *inline_region(Rewriter *rw, Region *region, Block *place, Block *target) {
  Block *entry = region->first;
  FOR_EACH_BLOCK (block, region) {
    Op *yield = block->last;
    if (yield->kind != SCF_YIELD) continue;
    Rewriter at_end = {rw->ctx, before_op(yield), rw->loc};
    cf_br(&at_end, (Jump){target, operands_of(yield)});
    erase(rw, yield);
  }
  move_blocks(rw, region, place->region, place);
  return entry;
}

/* Hints for LLVM, such as #llvm.loop_annotation, belong on a loop's back edge. */
static void copy_llvm_hints(const Op *loop, Op *branch) {
  for (size_t i = 0; i < dict_size(op_attrs(loop)); i++) {
    NamedAttr attr = dict_entry(op_attrs(loop), i);
    if (attr.value->kind == ATTR_OPAQUE && str_is(attr.value->attrs.data[0]->bytes, "llvm"))
      op_set_attr(branch, attr.name->bytes, attr.value);
  }
}

static bool for_to_branches(Rewriter *rw, Op *op, Value *const *in) {
  if (!may_hold_blocks(rw, op)) return false;
  Block *exit = split_after(rw, op), *header = op_body(op, 0);
  Block *body = split_block(rw, start_of(header));
  move_blocks(rw, op_region(op, 0), exit->region, exit);
  Values inits = group_operands(op, SCF_INITS);
  cf_br(rw, (Jump){header, concat_values(rw->ctx, VALUES(in[SCF_LOWER]), inits)});

  Op *yield = body->last;
  rw->cursor = before_op(yield);
  Value *next = build(rw, ARITH_ADDI, argument(header, 0), in[SCF_STEP]);
  cf_br(rw, (Jump){header, concat_values(rw->ctx, VALUES(next), operands_of(yield))});
  copy_llvm_hints(op, prev_op(yield));
  erase(rw, yield);

  rw->cursor = end_of(header);
  Value *goes_on = arith_cmpi(rw, scf_for_is_unsigned(op) ? CMP_ULT : CMP_SLT, argument(header, 0),
                              in[SCF_UPPER]);
  cf_cond_br(rw, goes_on, (Jump){body}, (Jump){exit}, NULL);
  return replace_all(rw, op, DROP(Values, arguments_of(header), 1));
}

static bool lower_if(Rewriter *rw, Op *op, Value *const *in) {
  if (!may_hold_blocks(rw, op)) return false;
  Block *rest = split_after(rw, op), *merge = rest;
  if (op->nresults) {
    merge = create_block(rw, rest->region, rest, result_types(op));
    cf_br(rw, (Jump){rest});
  }
  Block *if_true = inline_region(rw, op_region(op, SCF_THEN), merge, merge);
  Block *if_false = inline_region(rw, op_region(op, SCF_ELSE), merge, merge);
  rw->cursor = before_op(op);
  cf_cond_br(rw, in[0], (Jump){if_true}, (Jump){if_false ? if_false : merge}, NULL);
  return replace_all(rw, op, arguments_of(merge));
}

static bool lower_execute_region(Rewriter *rw, Op *op, Value *const *in) {
  if (!may_hold_blocks(rw, op)) return false;
  Block *rest = split_after(rw, op);
  cf_br(rw, (Jump){inline_region(rw, op_region(op, 0), rest, rest)});
  return replace_all(rw, op, add_result_arguments(rw, rest, op));
}

static bool only_forwards_arguments(const Block *block) {
  if (!holds_only_terminator(block) || block->last->noperands != block->arguments.len) return false;
  for (uint32_t i = 0; i < block->arguments.len; i++)
    if (operand(block->last, i) != argument(block, i)) return false;
  return true;
}

static bool lower_while(Rewriter *rw, Op *op, Value *const *in) {
  if (!may_hold_blocks(rw, op)) return false;
  Block *exit = split_after(rw, op), *before = op_body(op, SCF_BEFORE), *again = before;
  move_blocks(rw, op_region(op, SCF_BEFORE), exit->region, exit);
  if (!only_forwards_arguments(op_body(op, SCF_AFTER)))
    again = inline_region(rw, op_region(op, SCF_AFTER), exit, before);
  cf_br(rw, (Jump){before, operands_of(op)});
  Op *condition = before->last;
  Values passed = DROP(Values, operands_of(condition), 1);
  rw->cursor = before_op(condition);
  rw->loc = condition->loc;
  cf_cond_br(rw, operand(condition, 0), (Jump){again, passed}, (Jump){exit}, NULL);
  copy_llvm_hints(op, again == before ? prev_op(condition) : again->last);
  return erase(rw, condition) && replace_all(rw, op, passed);
}

static bool lower_index_switch(Rewriter *rw, Op *op, Value *const *in) {
  if (!may_hold_blocks(rw, op)) return false;
  Context *ctx = rw->ctx;
  const Type *type = has_quirk(ctx, QUIRK_INDEX_SWITCH_WIDTH) ? ctx->i32 : ctx->i64;
  Block *rest = split_after(rw, op);
  Ints cases = scf_switch_cases(op);
  Jump *jumps = ARENA_NEW(&ctx->scratch, Jump, cases.len + 1);
  BigInt *values = ARENA_NEW(&ctx->scratch, BigInt, cases.len + 1);
  for (size_t i = 0; i < cases.len; i++) {
    jumps[1 + i].target = inline_region(rw, op_region(op, 1 + i), rest, rest);
    values[i] = attr_big_value(attr_int(type, cases.data[i]));
  }
  jumps[0].target = inline_region(rw, op_region(op, SCF_DEFAULT), rest, rest);
  cf_switch(rw, build_typed(rw, ARITH_INDEX_CAST, type, in[0]), jumps, values, cases.len);
  return replace_all(rw, op, add_result_arguments(rw, rest, op));
}

static bool parallel_to_nest(Rewriter *rw, Op *op, Value *const *in) {
  if (operand_range(op, SCF_STEP).len > MAX_NESTED_DIMENSIONS)
    return decline(rw, "it has more than {} dimensions", MAX_NESTED_DIMENSIONS);
  return lower_parallel(rw, op, in);
}

static const Pattern rows[] = {
    PATTERN("scf-parallel-to-for", SCF_PARALLEL, parallel_to_nest),
    PATTERN("scf-for-to-cf", SCF_FOR, for_to_branches),
    PATTERN("scf-if-to-cf", SCF_IF, lower_if),
    PATTERN("scf-while-to-cf", SCF_WHILE, lower_while),
    PATTERN("scf-execute-region-to-cf", SCF_EXECUTE_REGION, lower_execute_region),
    PATTERN("scf-index-switch-to-cf", SCF_INDEX_SWITCH, lower_index_switch),
    {0},
};
static const PatternSet patterns = {rows};

static void push_inner_ops(OpVec *stack, Op *op) {
  for (uint32_t i = 0; i < op->nregions; i++)
    FOR_EACH_BLOCK (block, op_region(op, i))
      FOR_EACH_OP (inner, block)
        if (inner->nregions) vec_push(NULL, stack, inner);
}

/* An op goes before those inside it, which then may add blocks. The last of a block goes first, so
 * that splitting the block moves each op only once. */
static bool run_pass(PassRun *run, Op *root) {
  bool ok = forall_to_parallel(run, root);
  OpVec stack = {0};
  push_inner_ops(&stack, root);
  while (ok && stack.len) {
    Op *op = vec_pop(&stack);
    Cursor after = after_op(op);
    if (op->kind != SCF_PARALLEL) push_inner_ops(&stack, op);
    if (op_dialect(op) != DIALECT_SCF) continue;
    fold_directly(run, op);
    ok = rewrite_or_fail(run, &patterns, op, NULL);
    if (op->kind == SCF_PARALLEL && op->state & OP_ERASED)
      vec_push(NULL, &stack, after.before ? prev_op(after.before) : after.block->last);
  }
  vec_free(&stack);
  return ok;
}

const Pass scf_to_cf_pass = {
    "convert-scf-to-cf",
    "Turn structured control flow into branches",
    run_pass,
    PASS_OPTIONS({"allow-pattern-rollback", OPTION_BOOL, "true", "Accepted, and changes nothing"}),
    PATTERN_SETS(&patterns, &forall_patterns),
    .has_steps = true};
