#include "convert/spirv/lowering.h"
#include "convert/spirv/narrow.h"
#include "dialect/cf/cf.h"
#include "ir/dense.h"
#include "quirks/quirks.h"

static bool successors_convert(Rewriter *rw, Op *op) {
  Types types;
  for (uint32_t i = 0; i < op->nsuccessors; i++)
    if (!converted_types(rw, types_of(arguments_of(successor(op, i))), &types)) return false;
  return true;
}

/* The function may stay as it is, so its block changes at once, and keeps casts for its old users.
 */
static void convert_arguments(Rewriter *rw, Block *block) {
  Rewriter builder = {rw->ctx, start_of(block), rw->loc};
  for (uint32_t i = 0; i < block->arguments.len; i++) {
    Value *old = argument(block, i);
    const Type *type = converted(rw, old->type);
    if (type == old->type) continue;
    block->arguments.data[i] = argument_create(block, type, value_loc(old), i);
    value_replace_uses(old, build_cast(&builder, old->type, argument(block, i)));
  }
}

static bool convert_successors(Rewriter *rw, Op *op) {
  if (!successors_convert(rw, op)) return false;
  for (uint32_t i = 0; i < op->nsuccessors; i++) convert_arguments(rw, successor(op, i));
  return true;
}

static Values passed_to(Op *op, Value *const *in, unsigned index) {
  Range range = successor_operand_range(op, index);
  return (Values){in + range.first, range.len};
}

static bool lower_br(Rewriter *rw, Op *op, Value *const *in) {
  if (!convert_successors(rw, op)) return false;
  spirv_branch(rw, successor(op, 0), passed_to(op, in, 0));
  return erase(rw, op);
}

static bool lower_cond_br(Rewriter *rw, Op *op, Value *const *in) {
  if (!convert_successors(rw, op)) return false;
  spirv_branch_conditional(rw, in[0], successor(op, 0), passed_to(op, in, 0), successor(op, 1),
                           passed_to(op, in, 1));
  return erase(rw, op);
}

/* A chain of comparisons, since spirv.Switch may only head a selection. */
static bool lower_switch(Rewriter *rw, Op *op, Value *const *in) {
  if (!convert_successors(rw, op)) return false;
  const Type *source = operand_type(op, 0);
  Value *flag = read_int(rw, in[0], source, !is_unsigned(source));
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    Value *matches =
        with_int(rw, SPIRV_IEQUAL, flag, dense_int(prop(op, SWITCH_CASE_VALUES), i - 1));
    Cursor test = rw->cursor;
    Block *next = create_block(rw, test.block->region, next_block(test.block), (Types){0});
    rw->cursor = test;
    spirv_branch_conditional(rw, matches, successor(op, i), passed_to(op, in, i), next,
                             (Values){0});
    rw->cursor = end_of(next);
  }
  spirv_branch(rw, successor(op, 0), passed_to(op, in, 0));
  return erase(rw, op);
}

static const Pattern rows[] = {
    PATTERN("cf-br", CF_BR, lower_br),
    PATTERN("cf-cond-br", CF_COND_BR, lower_cond_br),
    PATTERN("cf-switch", CF_SWITCH, lower_switch, .unless = QUIRK_CF_UNCONVERTED_BRANCHES),
    {0},
};
const PatternSet cf_to_spirv = {rows};

const Pass convert_cf_to_spirv_pass = {
    "convert-cf-to-spirv", "Convert branches to SPIR-V",    lower_by_patterns,
    .has_steps = true,     PASS_OPTIONS(EMULATION_OPTIONS), PATTERN_SETS(&cf_to_spirv)};
