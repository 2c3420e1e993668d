/* Structured control flow becomes SPIR-V's. Results pass through Function variables, which stand
 * right before the loop or selection. */
#include "convert/scf_to_spirv/patterns.h"
#include "convert/spirv/narrow.h"
#include "dialect/scf/scf.h"
#include "ir/dense.h"
#include "quirks/quirks.h"

static bool replace_through_variables(Rewriter *rw, Op *op, Op *construct) {
  Types types;
  if (!converted_types(rw, result_types(op), &types)) return false;
  Value **loads = new_values(rw, types.len);
  for (size_t i = 0; i < types.len; i++) {
    rw->cursor = before_op(construct);
    Value *variable = spirv_variable(rw, types.data[i]);
    rw->cursor = after_op(construct);
    loads[i] = spirv_load(rw, variable);
  }
  return replace_all(rw, op, (Values){loads, types.len});
}

static Values result_variables(Op *construct, size_t count) {
  Value **variables = ARENA_NEW(&op_context(construct)->scratch, Value *, count);
  Op *op = prev_op(construct);
  for (size_t i = count; i; op = prev_op(op))
    if (op->kind == SPIRV_VARIABLE) variables[--i] = result(op, 0);
  return (Values){variables, count};
}

static void store_results(Rewriter *rw, Op *construct, Values values) {
  Values variables = result_variables(construct, values.len);
  for (size_t i = 0; i < values.len; i++) spirv_store(rw, variables.data[i], values.data[i]);
}

/* With its entry block, where it leaves the cursor, and its merge block. */
static Op *begin_construct(Rewriter *rw, bool is_loop) {
  Op *construct = is_loop ? spirv_loop(rw, (Types){0}) : spirv_selection(rw, (Types){0});
  Block *merge = spirv_add_merge_block(rw, construct);
  create_block(rw, op_region(construct, 0), merge, (Types){0});
  return construct;
}

Op *lower_for_loop(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = operand_type(op, SCF_LOWER);
  bool is_signed = !scf_for_is_unsigned(op);
  /* A narrow counter is extended once, and then counts in the wide type. */
  Value *lower = extend_emulated(rw, in[SCF_LOWER], source, is_signed);
  Value *upper = extend_emulated(rw, in[SCF_UPPER], source, is_signed);
  Value *step = extend_emulated(rw, in[SCF_STEP], source, is_signed);
  Values starts = concat_values(rw->ctx, VALUES(lower), (Values){in + SCF_INITS, op->nresults});
  Op *loop = begin_construct(rw, true);
  Region *region = op_region(loop, 0);
  Block *entry = region->first, *merge = region->last, *body = op_body(op, 0);
  Block *header = create_block(rw, region, merge, types_of(starts));
  Values old = swap_block_arguments(rw, body, (Types){0});
  for (size_t i = 0; i < old.len; i++) replace_uses(rw, old.data[i], argument(header, i));
  move_block(rw, body, region, merge);

  rw->cursor = end_of(entry);
  spirv_branch(rw, header, starts);
  rw->cursor = end_of(header);
  Value *goes_on =
      build(rw, is_signed ? SPIRV_SLESS_THAN : SPIRV_ULESS_THAN, argument(header, 0), upper);
  spirv_branch_conditional(rw, goes_on, body, (Values){0}, merge, (Values){0});
  /* The yield adds its operands to this branch. */
  rw->cursor = end_of(body);
  spirv_branch(rw, header, VALUES(build(rw, SPIRV_IADD, argument(header, 0), step)));
  return replace_through_variables(rw, op, loop) ? loop : NULL;
}

static bool lower_for(Rewriter *rw, Op *op, Value *const *in) {
  if (is_bool(in[SCF_LOWER]->type)) return decline(rw, "the counter is an i1");
  Op *loop = lower_for_loop(rw, op, in);
  if (!loop) return false;
  /* These are the results of a loop that never runs. */
  rw->cursor = before_op(loop);
  store_results(rw, loop, (Values){in + SCF_INITS, op->nresults});
  return true;
}

/* Where the region's code starts; the merge block if it has none. */
static Block *move_branch_in(Rewriter *rw, Region *region, Op *selection) {
  Block *first = region->first, *merge = merge_block(selection);
  if (!first) return merge;
  rw->cursor = end_of(region->last);
  spirv_branch(rw, merge, (Values){0});
  move_blocks(rw, region, op_region(selection, 0), merge);
  return first;
}

static bool lower_if(Rewriter *rw, Op *op, Value *const *in) {
  Op *selection = begin_construct(rw, false);
  Block *if_true = move_branch_in(rw, op_region(op, SCF_THEN), selection);
  Block *if_false = move_branch_in(rw, op_region(op, SCF_ELSE), selection);
  rw->cursor = end_of(op_body(selection, 0));
  spirv_branch_conditional(rw, in[0], if_true, (Values){0}, if_false, (Values){0});
  return replace_through_variables(rw, op, selection);
}

static bool lower_index_switch(Rewriter *rw, Op *op, Value *const *in) {
  Ints cases = scf_switch_cases(op);
  const Type *type = in[0]->type;
  for (size_t i = 0; i < cases.len; i++)
    if (cases.data[i] != sign_extend_word((uint64_t)cases.data[i], type->width))
      return decline(rw, "case {} does not fit in an index of {} bits", cases.data[i], type->width);
  Op *selection = begin_construct(rw, false);
  Block **targets = ARENA_NEW(&rw->ctx->scratch, Block *, op->nregions);
  for (uint32_t i = 0; i < op->nregions; i++)
    targets[i] = move_branch_in(rw, op_region(op, i), selection);
  const Attr *literals =
      cases.len ? dense_from_ints(type_vector_of((int64_t)cases.len, type), cases) : NULL;
  Ints no_operands = {ARENA_NEW(&rw->ctx->scratch, int64_t, cases.len), cases.len};
  rw->cursor = end_of(op_body(selection, 0));
  build_op(rw, SPIRV_SWITCH, .operands = {in, 1}, .segments = INTS(1, 0, 0),
           .successors = {targets, op->nregions},
           .props = ATTRS(literals, attr_int_array(rw->ctx->i32, no_operands)));
  return replace_through_variables(rw, op, selection);
}

bool lower_branching_region(Rewriter *rw, Op *op, Value *const *in) {
  Region *region = op_region(op, 0);
  if (has_one_block(region)) return decline(rw, "it has one block");
  if (!convert_region_types(rw, region, NULL)) return false;
  Op *selection = begin_construct(rw, false);
  spirv_branch(rw, region->first, (Values){0});
  FOR_EACH_BLOCK (block, region) {
    rw->cursor = end_of(block);
    if (block->last->kind == SCF_YIELD) spirv_branch(rw, merge_block(selection), (Values){0});
  }
  move_blocks(rw, region, op_region(selection, 0), merge_block(selection));
  return replace_through_variables(rw, op, selection);
}

static bool lower_yield(Rewriter *rw, Op *op, Value *const *in) {
  Op *construct = parent_op(op);
  if (!is_construct(construct)) return decline(rw, "'{}' around it was not converted", construct);
  Values values = {in, op->noperands};
  store_results(rw, construct, values);
  if (values.len && construct->kind == SPIRV_LOOP) {
    Op *back_edge = op_block(op)->last;
    set_operands(rw, back_edge, concat_values(rw->ctx, VALUES(operand(back_edge, 0)), values));
  }
  return erase(rw, op);
}

static bool remap_operands(Rewriter *rw, Op *op, uint32_t first, Values *values) {
  Value **all = new_values(rw, op->noperands);
  *values = (Values){all, op->noperands - first};
  for (size_t i = 0; i < values->len; i++) {
    all[i] = remapped(rw, operand(op, first + i));
    if (!all[i]) return false;
  }
  return true;
}

static bool lower_while(Rewriter *rw, Op *op, Value *const *in) {
  Op *condition = scf_terminator(op, SCF_BEFORE), *yield = scf_terminator(op, SCF_AFTER);
  Block *before = op_block(condition), *after = op_block(yield);
  Op *loop = begin_construct(rw, true);
  Block *merge = merge_block(loop);
  for (uint32_t i = 0; i < op->nregions; i++) {
    if (!convert_region_types(rw, op_region(op, i), NULL)) return false;
    move_blocks(rw, op_region(op, i), op_region(loop, 0), merge);
  }
  Values passed, yielded;
  if (!remap_operands(rw, condition, 1, &passed)) return false;
  Value *goes_on = remapped(rw, operand(condition, 0));
  if (!remap_operands(rw, yield, 0, &yielded)) return false;

  spirv_branch(rw, before, (Values){in, op->noperands});
  if (!replace_through_variables(rw, op, loop)) return false;
  rw->cursor = end_of(before);
  store_results(rw, loop, passed);
  spirv_branch_conditional(rw, goes_on, after, passed, merge, (Values){0});
  rw->cursor = end_of(after);
  spirv_branch(rw, before, yielded);
  return erase(rw, condition) && erase(rw, yield);
}

static const Pattern rows[] = {
    PATTERN("scf-for", SCF_FOR, lower_for),
    PATTERN("scf-if", SCF_IF, lower_if),
    PATTERN("scf-while", SCF_WHILE, lower_while),
    PATTERN("scf-yield", SCF_YIELD, lower_yield),
    PATTERN("scf-index-switch", SCF_INDEX_SWITCH, lower_index_switch,
            .unless = QUIRK_SCF_MISSING_OPS),
    PATTERN("scf-parallel", SCF_PARALLEL, lower_parallel, .unless = QUIRK_SCF_MISSING_OPS),
    PATTERN("scf-forall", SCF_FORALL, lower_forall, .unless = QUIRK_SCF_MISSING_OPS),
    PATTERN("scf-execute-region", SCF_EXECUTE_REGION, inline_execute_region,
            .unless = QUIRK_SCF_MISSING_OPS),
    {0},
};
const PatternSet scf_to_spirv = {rows, scf_to_spirv_quirks};

const Pass convert_scf_to_spirv_pass = {
    "convert-scf-to-spirv",
    "Convert structured control flow to SPIR-V, with the func, arith, index and memref ops in it",
    lower_by_patterns, .has_steps = true,
    PATTERN_SETS(&scf_to_spirv, &arith_to_spirv, &function_to_spirv, &func_to_spirv,
                 &memref_to_spirv, &index_to_spirv)};
