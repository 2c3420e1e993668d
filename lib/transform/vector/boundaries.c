/* Splits the wide vectors that pass between functions, regions and blocks. Both sides of such a
 * boundary list the same types, so each side is split on its own. */
#include "dialect/func/func.h"
#include "dialect/scf/scf.h"
#include "dialect/spirv/attributes.h"
#include "ir/symbol.h"
#include "transform/vector/pieces.h"

static size_t parts_of(const Rewriter *rw, const Type *type) {
  return is_wide(rw, type) ? piece_count(type) : 1;
}

static Types split_types(Rewriter *rw, Types types) {
  TypeVec parts = {0};
  for (size_t i = 0; i < types.len; i++) {
    const Type *type = types.data[i];
    for (size_t count = parts_of(rw, type); count; count--)
      vec_push(&rw->ctx->scratch, &parts, is_wide(rw, type) ? piece_type(type) : type);
  }
  return AS(Types, parts);
}

static Values split_values(Rewriter *rw, Values values) {
  ValueVec parts = {0};
  for (size_t i = 0; i < values.len; i++) {
    Values pieces = {&values.data[i], 1};
    if (is_wide(rw, values.data[i]->type)) pieces = split_vector(rw, values.data[i]);
    push_values(rw->ctx, &parts, pieces);
  }
  return AS(Values, parts);
}

static Values join_values(Rewriter *rw, Types types, Value *const *parts) {
  Value **values = new_values(rw, types.len + 1);
  for (size_t i = 0; i < types.len; parts += parts_of(rw, types.data[i++]))
    values[i] = is_wide(rw, types.data[i]) ? join_pieces(rw, types.data[i], parts) : *parts;
  return (Values){values, types.len};
}

static void split_arguments(Rewriter *rw, Block *block) {
  Types types = types_of(arguments_of(block));
  if (!any_wide(rw, types)) return;
  Types parts = split_types(rw, types);
  for (size_t i = 0; i < parts.len; i++) add_argument(rw, block, parts.data[i]);
  rw->cursor = start_of(block);
  Values joined = join_values(rw, types, block->arguments.data + types.len);
  for (size_t i = types.len; i--;) {
    replace_uses(rw, argument(block, i), joined.data[i]);
    block_remove_argument(block, i);
  }
}

/* Splits what the region is entered with, and what it is left with. */
static void split_region_ends(Rewriter *rw, Region *region) {
  FOR_EACH_BLOCK (block, region) {
    if (is_entry_block(block)) split_arguments(rw, block);
    Op *exit = block->last;
    if (!exit || exit->nsuccessors || !any_wide(rw, operand_types(exit))) continue;
    rw->cursor = before_op(exit);
    set_operands(rw, exit, split_values(rw, operands_of(exit)));
  }
}

/* For a call, or an op whose regions pass its operands on to its results. */
static bool split_operands_and_results(Rewriter *rw, Op *op) {
  rw->cursor = before_op(op);
  OpState state = op_state(op);
  state.operands = split_values(rw, state.operands);
  state.types = split_types(rw, state.types);
  if (op->kind == FUNC_CALL) state.props.len = 1;
  Op *split = build_from_state(rw, &state);
  Values joined = join_values(rw, result_types(op), results_of(split).data);
  for (uint32_t i = 0; i < op->nregions; i++) {
    move_blocks(rw, op_region(op, i), op_region(split, i), NULL);
    split_region_ends(rw, op_region(split, i));
  }
  return replace_all(rw, op, joined);
}

static bool split_carried_values(Rewriter *rw, Op *op, Value *const *in) {
  if (!any_wide(rw, operand_types(op)) && !any_wide(rw, result_types(op)))
    return decline(rw, "it carries no wide vector");
  return split_operands_and_results(rw, op);
}

static bool split_branch_targets(Rewriter *rw, Op *op, Value *const *in) {
  Block *target = NULL;
  for (uint32_t i = 0; !target && i < op->nsuccessors; i++)
    if (any_wide(rw, types_of(arguments_of(successor(op, i))))) target = successor(op, i);
  if (!target) return decline(rw, "it passes no wide vector");
  FOR_EACH_PREDECESSOR (edge, target)
    if (!is_branch(edge_user(edge))) return decline(rw, "an unknown op branches to the same block");
  FOR_EACH_PREDECESSOR (edge, target) {
    Op *branch = edge_user(edge);
    rw->cursor = before_op(branch);
    Values passed = operands_in(branch, successor_operand_range(branch, edge_index(edge)));
    Values parts = split_values(rw, passed);
    will_modify(rw, branch);
    op_set_successor_operands(branch, edge_index(edge), parts);
  }
  split_arguments(rw, target);
  return true;
}

/* Each piece keeps the attributes of its vector. */
static void split_signature_attrs(Rewriter *rw, Op *function, size_t index, Types types) {
  AttrVec dicts = {0};
  for (size_t i = 0; i < types.len; i++)
    for (size_t count = parts_of(rw, types.data[i]); count; count--)
      vec_push(&rw->ctx->scratch, &dicts, signature_attrs(prop(function, index), i));
  set_prop(rw, function, index, signature_attr_list(rw->ctx, AS(Attrs, dicts)));
}

/* False if the function is also used as a value. */
static bool find_calls(Rewriter *rw, Op *function, OpVec *calls) {
  FOR_EACH_NESTED_OP (each, parent_op(function)) {
    bool names_function = each->kind == FUNC_CALL || each->kind == FUNC_CONSTANT;
    if (!names_function || lookup_symbol(each, prop(each, REFERENCED_SYMBOL)) != function) continue;
    if (each->kind == FUNC_CONSTANT) return false;
    vec_push(&rw->ctx->scratch, calls, each);
  }
  return true;
}

static bool split_signature(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = function_type(op);
  if (!op_body(op, 0) || !any_wide(rw, type->types))
    return decline(rw, "it has no body, or no wide vector in its signature");
  if (dict_get(op_attrs(op), ENTRY_POINT_ABI_NAME))
    return decline(rw, "the arguments of an entry point are its interface");
  OpVec calls = {0};
  if (!find_calls(rw, op, &calls)) return decline(rw, "the function is used as a value");
  Types inputs = function_inputs(type), results = function_results(type);
  split_signature_attrs(rw, op, FUNCTION_ARG_ATTRS, inputs);
  split_signature_attrs(rw, op, FUNCTION_RES_ATTRS, results);
  const Type *split = type_function(rw->ctx, split_types(rw, inputs), split_types(rw, results));
  set_prop(rw, op, FUNCTION_TYPE, attr_type(split));
  split_region_ends(rw, op_region(op, 0));
  for (uint32_t i = 0; i < calls.len; i++) split_operands_and_results(rw, calls.data[i]);
  return true;
}

static const Pattern signature_rows[] = {
    PATTERN("vector-unroll-signature", FUNC_FUNC, split_signature),
    {0},
};
const PatternSet vector_signature_unrolling = {signature_rows};

static const Pattern flow_rows[] = {
    PATTERN("vector-unroll-for", SCF_FOR, split_carried_values),
    PATTERN("vector-unroll-if", SCF_IF, split_carried_values),
    PATTERN("vector-unroll-while", SCF_WHILE, split_carried_values),
    PATTERN("vector-unroll-index-switch", SCF_INDEX_SWITCH, split_carried_values),
    PATTERN("vector-unroll-execute-region", SCF_EXECUTE_REGION, split_carried_values),
    PATTERN("vector-unroll-branch", ANY_OP, split_branch_targets),
    {0},
};
const PatternSet vector_flow_unrolling = {flow_rows};
