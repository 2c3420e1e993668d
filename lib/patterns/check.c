/* What a pattern must be like, beyond valid IR. */
#include "dialect/func/func.h"
#include "ir/effects.h"
#include "ir/function.h"
#include "ir/symbol.h"
#include "patterns/parts.h"
#include "rewrite/fold.h"

/* Matching recurses for each op and operand, and tries both orders of each commutative op. */
enum { MAX_MATCH_SIZE = 512, MAX_COMMUTATIVE_OPS = 12 };

#define refuse(op, ...) error_at(op_context(op), (op)->loc, __VA_ARGS__)

static bool take_function(Op *op, LoadedPattern *pattern) {
  Str name = op->kind == FUNC_FUNC ? symbol_name(op)->bytes : (Str){0};
  Op **place = str_is(name, "match")     ? &pattern->match
               : str_is(name, "where")   ? &pattern->where
               : str_is(name, "rewrite") ? &pattern->rewrite
                                         : NULL;
  if (!place)
    return refuse(op, "a pattern holds only the func.func ops @match, @where and @rewrite");
  *place = op;
  if (!has_one_block(op_region(op, 0)) || return_of(op)->kind != FUNC_RETURN)
    return refuse(op, "@{} needs a body of one block that ends in 'return'", name);
  return check_self_contained(op);
}

static void note_reference(Op *user, const Attr *ref, void *found) { *(const Attr **)found = ref; }

bool check_self_contained(Op *function) {
  FOR_EACH_NESTED_OP (op, function) {
    const Attr *ref = NULL;
    visit_symbol_refs(op, note_reference, (void *)&ref);
    if (ref) return refuse(op, "a pattern or a meaning cannot refer to a symbol, such as {}", ref);
  }
  return true;
}

static bool can_fold(Op *op) {
  return !op->nregions && is_effect_free(op) &&
         (has_trait(op, CONSTANT) || may_fold(op) || op_spec(op)->info->scalar);
}

static bool check_signatures(const LoadedPattern *pattern) {
  const Type *type = function_type(pattern->match);
  if (function_type(pattern->rewrite) != type)
    return refuse(pattern->rewrite, "@rewrite needs the type of @match, {}, but has {}", type,
                  function_type(pattern->rewrite));
  if (!pattern->where) return true;
  const Type *condition = function_type(pattern->where);
  Types results = function_results(condition);
  if (!types_equal(function_inputs(condition), function_inputs(type)))
    return refuse(pattern->where, "@where needs the arguments of @match: {}",
                  function_inputs(type));
  if (results.len != 1 || !is_bool(element_or_self(results.data[0])))
    return refuse(pattern->where, "@where must return one 'i1'");
  FOR_EACH_OP (op, op_body(pattern->where, 0))
    if (next_op(op) && !can_fold(op))
      return refuse(op, "@where has to fold, and '{}' never does", op);
  return true;
}

static bool check_root(const LoadedPattern *pattern) {
  Op *end = return_of(pattern->match), *root = root_of(pattern);
  if (!root) return refuse(end, "@match needs an op to find");
  bool returns_root = end->noperands == root->nresults;
  for (uint32_t i = 0; returns_root && i < end->noperands; i++)
    returns_root = operand(end, i) == result(root, i);
  return returns_root ||
         refuse(end, "@match must return the results of its last op, '{}', in their order", root);
}

/* The rewrite stands where the last op did, so what it repeats of the others must not depend on its
 * place. */
static bool check_feeding_ops(const LoadedPattern *pattern) {
  Block *body = op_body(pattern->match, 0);
  for (uint32_t i = 0; i < body->arguments.len; i++)
    if (!first_use(argument(body, i)))
      return error_at(op_context(pattern->match), value_loc(argument(body, i)),
                      "@match does not use argument #{}, so no value would stand for it", i);
  for (Op *op = body->first; op != root_of(pattern); op = next_op(op)) {
    if (!op_is_used(op) && !has_trait(op, CONSTANT))
      return refuse(op, "'{}' does not lead to the last op of @match", op);
    if (op->nregions || !is_effect_free(op) || is_convergent(op))
      return refuse(op, "only the last op of @match may have regions or effects, not '{}'", op);
  }
  return true;
}

static bool check_match_size(const LoadedPattern *pattern) {
  size_t size = 0, commutative = 0;
  FOR_EACH_NESTED_OP (op, pattern->match) {
    size += 1 + op->noperands;
    commutative += has_swappable_operands(op);
    for (uint32_t i = 0; i < op->nregions; i++)
      if (op_region(op, i)->first != op_region(op, i)->last)
        return refuse(op, "a region in @match has one block at most");
  }
  if (commutative > MAX_COMMUTATIVE_OPS)
    return refuse(pattern->match, "@match has more than {} commutative ops", MAX_COMMUTATIVE_OPS);
  return size <= MAX_MATCH_SIZE ||
         refuse(pattern->match, "@match has more than {} ops and operands", MAX_MATCH_SIZE);
}

bool read_pattern(Op *module, LoadedPattern *pattern) {
  FOR_EACH_OP (op, op_body(module, 0))
    if (!take_function(op, pattern)) return false;
  if (!pattern->match || !pattern->rewrite)
    return refuse(module, "the pattern '{}' has no @{}", symbol_name(module)->bytes,
                  pattern->match ? "rewrite" : "match");
  return check_signatures(pattern) && check_root(pattern) && check_feeding_ops(pattern) &&
         check_match_size(pattern);
}
