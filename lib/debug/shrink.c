#include "debug/shrink.h"

#include "dialect/arith/arith.h"
#include "dialect/cf/cf.h"
#include "dialect/func/func.h"
#include "dialect/gpu/gpu.h"
#include "dialect/spirv/spirv.h"
#include "ir/symbol.h"
#include "rewrite/constants.h"
#include "rewrite/greedy.h"
#include "run/entries.h"
#include "run/variables.h"
#include "transform/canonicalize.h"

static void note_reference(Op *user, const Attr *ref, void *data) {
  map_put(data, symbol_ref_leaf(ref), user);
}

Shrinker shrinker_for(Op *top, bool keeps_arguments) {
  Context *ctx = op_context(top);
  Canonicalizers all = all_canonicalizers(ctx);
  Shrinker shrinker = {
      {ctx}, keeps_arguments, index_patterns(ctx, &ctx->scratch, all.sets, NULL), {&ctx->scratch}};
  FOR_EACH_NESTED_OP (op, top) visit_symbol_refs(op, note_reference, &shrinker.referenced);
  return shrinker;
}

void remove_leftovers(Shrinker *shrinker, Op *top) {
  for (uint32_t i = 0; i < top->nregions; i++)
    simplify_regions(&shrinker->rw, &UNLIMITED_STEPS, op_region(top, i), false);
}

/* ---- Signatures ---- */

static bool is_referenced(const Shrinker *shrinker, const Op *op) {
  return has_trait(op, SYMBOL) && map_get(&shrinker->referenced, symbol_name(op));
}

static bool has_free_signature(const Shrinker *shrinker, const Op *op) {
  return (op_is(op, FUNC_FUNC) || op_is(op, GPU_FUNC)) && op_body(op, 0) &&
         !is_referenced(shrinker, op);
}

static bool has_free_arguments(const Shrinker *shrinker, const Op *op) {
  return !shrinker->keeps_arguments && has_free_signature(shrinker, op) &&
         !prop(op, FUNCTION_ARG_ATTRS) &&
         op_body(op, 0)->arguments.len == function_inputs(function_type(op)).len;
}

/* Makes the function's type fit its arguments and these results. */
static void retype(Op *function, Types results) {
  const Type *type =
      type_function(op_context(function), types_of(arguments_of(op_body(function, 0))), results);
  op_set_prop(function, FUNCTION_TYPE, attr_type(type));
}

static uint32_t count_arguments(const Op *op) {
  return has_trait(op, FUNCTION) && op_body(op, 0) ? op_body(op, 0)->arguments.len : 0;
}

static bool drop_argument(Shrinker *shrinker, Op *op, uint32_t index) {
  if (!has_free_arguments(shrinker, op) || first_use(argument(op_body(op, 0), index))) return false;
  block_remove_argument(op_body(op, 0), index);
  retype(op, function_results(function_type(op)));
  return true;
}

static uint32_t count_results(const Op *op) { return op->nresults; }
static uint32_t count_returned(const Op *op) {
  return op->kind == FUNC_RETURN && op->noperands > 1 ? op->noperands : 0;
}

/* Ends the function at `from`, with this one result. */
static bool return_only(Shrinker *shrinker, Op *from, Value *value) {
  Op *function = parent_op(from);
  Block *block = op_block(from);
  if (!op_is(function, FUNC_FUNC) || !has_free_signature(shrinker, function)) return false;
  while (!(from->state & OP_ERASED)) op_erase(block->last);
  shrinker->rw.cursor = end_of(block);
  build_op(&shrinker->rw, FUNC_RETURN, .operands = VALUES(value));
  op_set_prop(function, FUNCTION_RES_ATTRS, NULL);
  retype(function, TYPES(value->type));
  return true;
}

static bool keep_one_result(Shrinker *shrinker, Op *op, uint32_t index) {
  return return_only(shrinker, op, operand(op, index));
}

static bool return_early(Shrinker *shrinker, Op *op, uint32_t index) {
  bool is_number =
      is_int_index_or_float(result_type(op, index)) || is_vector(result_type(op, index));
  return is_number && next_op(op) && !has_trait(op, CONSTANT) &&
         return_only(shrinker, next_op(op), result(op, index));
}

/* ---- Other values in the place of an op's results. Each function may answer NULL. ---- */

typedef Value *StandIn(Shrinker *shrinker, Op *op, const Type *type);

static Value *first_operand_of_type(Shrinker *shrinker, Op *op, const Type *type) {
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) == type) return operand(op, i);
  return NULL;
}

static Value *last_operand_of_type(Shrinker *shrinker, Op *op, const Type *type) {
  for (uint32_t i = op->noperands; i--;)
    if (operand_type(op, i) == type) return operand(op, i);
  return NULL;
}

static Value *earlier_value(Shrinker *shrinker, Op *op, const Type *type) {
  for (; op_block(op) && !has_trait(op, ISOLATED); op = parent_op(op)) {
    for (Op *earlier = prev_op(op); earlier; earlier = prev_op(earlier))
      for (uint32_t i = 0; i < earlier->nresults; i++)
        if (result_type(earlier, i) == type) return result(earlier, i);
    for (uint32_t i = 0; i < op_block(op)->arguments.len; i++)
      if (argument(op_block(op), i)->type == type) return argument(op_block(op), i);
  }
  return NULL;
}

static Value *new_argument(Shrinker *shrinker, Op *op, const Type *type) {
  Op *function = ancestor_with(op, ISOLATED);
  if (has_trait(op, CONSTANT) || !has_free_arguments(shrinker, function)) return NULL;
  Value *value = block_add_argument(op_body(function, 0), type, LOC_UNKNOWN);
  retype(function, function_results(function_type(function)));
  return value;
}

static Value *new_constant(Shrinker *shrinker, Op *op, const Type *type, int number) {
  const Type *lane = is_vector(type) ? type->element : type;
  bool is_number = is_signless(lane) || is_index(lane) || is_float(lane);
  if (!is_number || has_trait(op, CONSTANT)) return NULL;
  const Attr *value = is_float(lane) ? splat_double(type, number) : splat_int(type, number);
  shrinker->rw.cursor = before_op(op);
  return op_spec(op)->dialect && op_dialect(op) == DIALECT_SPIRV
             ? op_spec(op)->dialect->materialize(&shrinker->rw, value, type)
             : build_constant(&shrinker->rw, ARITH_CONSTANT, type, value);
}

static Value *zero(Shrinker *shrinker, Op *op, const Type *type) {
  return new_constant(shrinker, op, type, 0);
}
static Value *one(Shrinker *shrinker, Op *op, const Type *type) {
  return new_constant(shrinker, op, type, 1);
}
static Value *nothing(Shrinker *shrinker, Op *op, const Type *type) { return NULL; }

static bool replace_by(Shrinker *shrinker, Op *op, StandIn *stand_in) {
  if (has_trait(op, TERMINATOR) || is_referenced(shrinker, op)) return false;
  bool changed = false;
  for (uint32_t i = 0; i < op->nresults; i++) {
    Value *value = first_use(result(op, i)) ? stand_in(shrinker, op, result_type(op, i)) : NULL;
    if (value && defining_op(value) != op) value_replace_uses(result(op, i), value);
    changed |= value != NULL;
  }
  return op_is_used(op) ? changed : erase(&shrinker->rw, op);
}

static bool remove_unused(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, nothing);
}
static bool use_first_operand(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, first_operand_of_type);
}
static bool use_last_operand(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, last_operand_of_type);
}
static bool use_earlier_value(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, earlier_value);
}
static bool use_argument(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, new_argument);
}
static bool use_zero(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, zero);
}
static bool use_one(Shrinker *shrinker, Op *op, uint32_t variant) {
  return replace_by(shrinker, op, one);
}

/* ---- Control flow ---- */

static uint32_t count_regions(const Op *op) { return has_trait(op, ISOLATED) ? 0 : op->nregions; }

/* The block runs once, in the place of `op`. Its arguments are the last operands of `op` where the
 * types fit, and the results of `op` are the last operands of its terminator. */
static bool run_block_once(Shrinker *shrinker, Op *op, Block *block) {
  Op *terminator = block->last;
  if (!has_trait(terminator, TERMINATOR) || terminator->noperands < op->nresults) return false;
  for (uint32_t i = 0; i < block->arguments.len; i++) {
    const Type *type = argument(block, i)->type;
    uint32_t from_end = block->arguments.len - i;
    bool is_induction_variable =
        !i && block->arguments.len == op->nresults + 1 && op->kind != FUNC_CALL;
    Value *value = from_end <= op->noperands && !is_induction_variable
                       ? operand(op, op->noperands - from_end)
                       : NULL;
    if (!value || value->type != type) value = first_operand_of_type(shrinker, op, type);
    if (!value) return false;
    value_replace_uses(argument(block, i), value);
  }
  for (uint32_t i = 0; i < op->nresults; i++)
    value_replace_uses(result(op, i),
                       operand(terminator, terminator->noperands - op->nresults + i));
  while (block->first != terminator) move_op(&shrinker->rw, block->first, before_op(op));
  op_erase(terminator);
  return erase(&shrinker->rw, op);
}

static bool unwrap_region(Shrinker *shrinker, Op *op, uint32_t index) {
  return has_one_block(op_region(op, index)) && run_block_once(shrinker, op, op_body(op, index));
}

static uint32_t count_callees(const Op *op) { return op->kind == FUNC_CALL; }

static bool inline_callee(Shrinker *shrinker, Op *op, uint32_t variant) {
  Op *callee = lookup_symbol(op, prop(op, CALLEE));
  if (!has_one_block(op_region(callee, 0)) || is_within(op, callee)) return false;
  return run_block_once(shrinker, op, op_body(callee, 0)) && erase(&shrinker->rw, callee);
}

static uint32_t count_choices(const Op *op) {
  return op_dialect(op) == DIALECT_CF && op->nsuccessors > 1 ? op->nsuccessors : 0;
}

static bool take_branch(Shrinker *shrinker, Op *op, uint32_t index) {
  shrinker->rw.cursor = before_op(op);
  cf_br(&shrinker->rw, jump_of(op, index));
  return erase(&shrinker->rw, op);
}

/* These know how to join blocks, and to drop what a loop carries in vain. */
static bool canonicalize_op(Shrinker *shrinker, Op *op, uint32_t variant) {
  Rewriter *rw = &shrinker->rw;
  Patterns patterns = patterns_for(shrinker->canonicalizers, op->kind);
  if (variant >= patterns.len) return false;
  rw->pattern = patterns.data[variant];
  rw->cursor = before_op(op);
  return rw->pattern->run(rw, op, operands_of(op).data);
}

enum { MAX_CANONICALIZERS_TRIED = 16 };
static uint32_t count_canonicalizers(const Op *op) {
  return op->kind != OP_UNREGISTERED && (op->nsuccessors || count_regions(op))
             ? MAX_CANONICALIZERS_TRIED
             : 0;
}

/* ---- Shaders ---- */

static uint32_t count_interface(const Op *op) {
  return op->kind == SPIRV_ENTRY_POINT ? (uint32_t)prop(op, ENTRY_POINT_INTERFACE)->attrs.len : 0;
}

static size_t count_references(Op *module, const Attr *ref) {
  size_t count = 0;
  FOR_EACH_NESTED_OP (op, module)
    count += op->kind == SPIRV_ADDRESS_OF && prop(op, REFERENCED_SYMBOL) == ref;
  return count;
}

/* An entry point lists variables that the code may no longer use. */
static bool drop_from_interface(Shrinker *shrinker, Op *op, uint32_t index) {
  Context *ctx = op_context(op);
  Attrs all = prop(op, ENTRY_POINT_INTERFACE)->attrs;
  if (count_references(parent_op(op), all.data[index])) return false;
  AttrVec rest = {0};
  for (size_t i = 0; i < all.len; i++)
    if (i != index) vec_push(&ctx->scratch, &rest, all.data[i]);
  op_set_prop(op, ENTRY_POINT_INTERFACE, attr_array(ctx, AS(Attrs, rest)));
  return true;
}

static bool is_spirv_construct(const Op *op) { return is_construct(op) && !op->nresults; }

static uint32_t count_construct_blocks(const Op *op) {
  return is_spirv_construct(op) ? (uint32_t)block_count(op_region(op, 0)) : 0;
}

/* One block takes the place of the selection or loop. What it used of the others is undefined. */
static bool keep_one_block(Shrinker *shrinker, Op *op, uint32_t index) {
  Block *block = op_body(op, 0);
  while (index--) block = next_block(block);
  if (block->first == block->last) return false;
  Op *first = block->first;
  while (block->first != block->last) move_op(&shrinker->rw, block->first, before_op(op));
  shrinker->rw.cursor = before_op(first);
  for (Op *user = first; user != op; user = next_in_preorder(user, parent_op(op))) {
    for (uint32_t i = 0; i < user->noperands; i++) {
      if (!region_holds(op_region(op, 0), defining_block(operand(user, i)))) continue;
      Op *undefined = build_op(&shrinker->rw, SPIRV_UNDEF, .types = TYPES(operand_type(user, i)));
      value_replace_uses(operand(user, i), result(undefined, 0));
    }
  }
  return erase(&shrinker->rw, op);
}

static uint32_t count_jumps(const Op *op) { return op->kind == SPIRV_BRANCH; }

static bool join_blocks(Shrinker *shrinker, Op *op, uint32_t variant) {
  Block *target = successor(op, 0);
  if (target == op_block(op) || next_edge(first_predecessor(target))) return false;
  Cursor end = end_of(op_block(op));
  Values arguments = operands_of(op);
  erase(&shrinker->rw, op);
  inline_block(&shrinker->rw, target, end, arguments);
  return true;
}

/* ---- Entries ---- */

static void note_reached(Op *symbol, void *reached) { map_put(reached, symbol, symbol); }

/* The function that `op` is, or that it declares something about; else NULL. */
static Op *function_behind(Op *op) {
  if (op->kind == SPIRV_ENTRY_POINT || op->kind == SPIRV_EXECUTION_MODE ||
      op->kind == SPIRV_EXECUTION_MODE_ID)
    return lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  return has_trait(op, FUNCTION) ? op : NULL;
}

static bool remove_other_functions(Shrinker *shrinker, Op *top, uint32_t variant) {
  Arena *scratch = &op_context(top)->scratch;
  Op *entry = find_entry(top, shrinker->entry).function;
  if (!entry) return false;
  Map reached = {scratch};
  OpVec others = {0};
  visit_reached_symbols(entry, note_reached, &reached);
  FOR_EACH_NESTED_OP (op, top)
    if (function_behind(op) && !map_get(&reached, function_behind(op)))
      vec_push(scratch, &others, op);
  for (uint32_t i = 0; i < others.len; i++) op_erase(others.data[i]);
  return others.len != 0;
}

const Shrink keep_one_entry = {"keeping one entry", remove_other_functions,
                               .leaves_dead_ops = true};

const Shrink all_shrinks[] = {
    {"keeping one result", keep_one_result, count_returned},
    {"removing ops", remove_unused},
    {"removing ops", remove_unused, .leaves_dead_ops = true},
    {"skipping ops", use_first_operand},
    {"turning values into arguments", use_argument},
    {"turning values into arguments", use_argument, .leaves_dead_ops = true},
    {"returning early", return_early, count_results},
    {"unwrapping regions", unwrap_region, count_regions},
    {"unwrapping regions", keep_one_block, count_construct_blocks},
    {"unwrapping regions", keep_one_block, count_construct_blocks, .leaves_dead_ops = true},
    {"joining blocks", join_blocks, count_jumps, .leaves_dead_ops = true},
    {"deciding branches", take_branch, count_choices},
    {"inlining calls", inline_callee, count_callees},
    {"simplifying control flow", canonicalize_op, count_canonicalizers},
    {"skipping ops", use_last_operand},
    {"reusing values", use_earlier_value},
    {"turning values into constants", use_zero},
    {"turning values into constants", use_one},
    {"turning values into constants", use_one, .leaves_dead_ops = true},
    {"dropping arguments", drop_argument, count_arguments},
    {"dropping variables", drop_from_interface, count_interface},
    {0},
};
