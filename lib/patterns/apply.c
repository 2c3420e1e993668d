/* Folds @where, and builds @rewrite. */
#include "ir/edit_log.h"
#include "patterns/parts.h"
#include "rewrite/constants.h"

static Map map_arguments(const Op *function, Value *const *values) {
  Map mapping = {&op_context(function)->scratch};
  Block *body = op_body(function, 0);
  for (uint32_t i = 0; i < body->arguments.len; i++)
    map_put(&mapping, argument(body, i), values[i]);
  return mapping;
}

/* For an op that MLIR does not fold, though its value is known. */
static bool evaluate(Rewriter *rw, Op *op, Folder *folder) {
  if (!op_spec(op)->info->scalar || !has_only_constant_operands(op)) return false;
  const Attr **constants = ARENA_NEW(&rw->ctx->scratch, const Attr *, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++) constants[i] = constant_of(operand(op, i));
  *folder = (Folder){rw, rw->ctx, constants};
  return fold_scalar(folder, op);
}

/* Builds a copy of `op`, and maps its results to what that folds to. */
static void fold_copy(Rewriter *rw, Op *op, Map *mapping) {
  Op *copy = build_clone(rw, op, mapping);
  Folder folder;
  Values values;
  do {
    if (!fold_op(rw, copy, &folder) && !evaluate(rw, copy, &folder)) return;
  } while (!folder.results.len);
  if (!materialize_folded(&folder, copy, &values)) return;
  for (uint32_t i = 0; i < op->nresults; i++) map_put(mapping, result(op, i), values.data[i]);
}

/* What @where gives for this constant, without building ops; NULL if that takes the folders. */
static const Attr *compute_condition(const LoadedPattern *pattern, const Attr *tested) {
  Arena *scratch = &tested->ctx->scratch;
  Map known = {scratch};
  map_put(&known, pattern->tested, tested);
  Op *end = return_of(pattern->where);
  for (Op *op = op_body(pattern->where, 0)->first; op != end; op = next_op(op)) {
    const Attr **operands = ARENA_NEW(scratch, const Attr *, op->noperands), *results[2];
    for (uint32_t i = 0; i < op->noperands; i++) operands[i] = map_get(&known, operand(op, i));
    if (has_trait(op, CONSTANT))
      results[0] = prop(op, CONSTANT_VALUE);
    else if (op->nresults != 1 || !op_spec(op)->info->scalar ||
             !evaluate_lanes(op, op_spec(op)->info->scalar, operands, results))
      return NULL;
    map_put(&known, result(op, 0), results[0]);
  }
  return map_get(&known, operand(end, 0));
}

static bool folds_to_true(const LoadedPattern *pattern, Op *op, Value *const *arguments) {
  Context *ctx = op_context(op);
  ArenaMark ir = arena_mark(&ctx->ir);
  EditLog *log = edit_log;
  edit_log = NULL;
  /* Folders ask what lies around an op, but the program's blocks must not change. */
  Region aside = {.owner = parent_op(op)};
  Rewriter rw = {ctx, .loc = op->loc};
  Block *block = create_block(&rw, &aside, NULL, (Types){0});
  Map mapping = map_arguments(pattern->where, arguments);
  /* So that the answer depends on the constant alone, and can be remembered. */
  if (pattern->tested && !constant_of(arguments[pattern->tested->index]))
    map_put(&mapping, pattern->tested, add_argument(&rw, block, pattern->tested->type));
  Op *end = return_of(pattern->where);
  for (Op *each = op_body(pattern->where, 0)->first; each != end; each = next_op(each))
    fold_copy(&rw, each, &mapping);
  bool holds = is_int_all_ones(constant_of(map_get(&mapping, operand(end, 0))));
  while (block->last) op_erase(block->last);
  arena_release(&ctx->ir, ir);
  edit_log = log;
  return holds;
}

bool condition_holds(const LoadedPattern *pattern, Op *op, Value *const *arguments) {
  Arena *scratch = &op_context(op)->scratch;
  ArenaMark mark = arena_mark(scratch);
  const Attr *tested = pattern->tested ? constant_of(arguments[pattern->tested->index]) : NULL,
             *answer = tested ? compute_condition(pattern, tested) : NULL;
  bool holds = answer ? is_int_all_ones(answer) : folds_to_true(pattern, op, arguments);
  arena_release(scratch, mark);
  return holds;
}

/* What an index folds to depends on the code around it. */
const Value *only_tested_number(Op *where) {
  const Value *tested = NULL;
  FOR_EACH_NESTED_OP (op, where) {
    for (uint32_t i = 0; i < op->noperands; i++) {
      const Value *value = operand(op, i);
      if (is_memref(value->type) || !is_int_or_float(element_or_self(value->type)) ||
          (value->is_argument && tested && tested != value))
        return NULL;
      if (value->is_argument) tested = value;
    }
  }
  return tested;
}

bool condition_admits(const UserPattern *base, Op *op, Value *tested) {
  const LoadedPattern *pattern = (const LoadedPattern *)base;
  Value **arguments =
      ARENA_NEW(&op_context(op)->scratch, Value *, op_body(pattern->where, 0)->arguments.len);
  arguments[pattern->tested->index] = tested;
  return tested->type == pattern->tested->type && condition_holds(pattern, op, arguments);
}

static void set_locations(Op *root, Loc loc) {
  FOR_EACH_NESTED_OP (op, root) {
    op->loc = loc;
    for (uint32_t i = 0; i < op->nregions; i++)
      FOR_EACH_BLOCK (block, op_region(op, i))
        for (uint32_t k = 0; k < block->arguments.len; k++)
          ((Argument *)argument(block, k))->loc = loc;
  }
}

/* In a conversion it builds on the original values, and the driver converts what it built. */
bool apply_loaded_pattern(Rewriter *rw, Op *op, Value *const *in) {
  const LoadedPattern *pattern = (const LoadedPattern *)rw->pattern;
  Value **arguments = match_pattern(rw, pattern, op);
  if (!arguments) return false;
  Map mapping = map_arguments(pattern->rewrite, arguments);
  Op *end = return_of(pattern->rewrite);
  for (Op *each = op_body(pattern->rewrite, 0)->first; each != end; each = next_op(each)) {
    Op *copy = op_clone(each, &mapping);
    set_locations(copy, rw->loc);
    insert_op(rw, copy);
  }
  Value **results = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++) results[i] = map_get(&mapping, operand(end, i));
  return replace_all(rw, op, (Values){results, op->nresults});
}
