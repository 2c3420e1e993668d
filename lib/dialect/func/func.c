#include "dialect/func/func.h"

#include "dialect/func/eval.h"
#include "ir/symbol.h"
#include "rewrite/rewriter.h"
#include "text/function_syntax.h"

static bool parse_function(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[FUNC_VISIBILITY] = parse_visibility(p);
  parts->props[FUNCTION_NAME] = parse_symbol_name(p);
  Signature signature = {0};
  if (!parts->props[FUNCTION_NAME] || !parse_signature(p, parts, &signature)) return false;
  const char *attrs_at = here(p);
  if (!parse_keyword_attr_dict(p, parts)) return false;
  for (uint32_t i = 0; i < parts->attrs.len; i++) {
    Str name = parts->attrs.data[i].name->bytes;
    if (str_in_list(name, "sym_visibility sym_name function_type"))
      return syntax_error(p, attrs_at,
                          "'{}' is an inferred attribute and should not be specified in the "
                          "explicit attribute dictionary",
                          name);
  }
  return parse_function_body(p, parts, &signature);
}

static void print_function(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  if (prop(op, FUNC_VISIBILITY)) {
    print_str(pr, prop(op, FUNC_VISIBILITY)->bytes);
    print_char(pr, ' ');
  }
  print_symbol_name(pr, prop(op, FUNCTION_NAME)->bytes);
  print_signature(pr, op, false);
  print_function_attrs(pr, op, "sym_visibility");
  print_function_body(pr, op);
}

static bool parse_callee_type(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *type = parse_function_type(p);
  if (!type) return false;
  parsed_op_push(p, &parts->operand_types[args[0]], type);
  for (size_t i = 0; i < type->types.len; i++) {
    TypeVec *types = i < function_inputs(type).len ? &parts->operand_types[args[1]]
                                                   : &parts->result_types[args[2]];
    parsed_op_push(p, types, type->types.data[i]);
  }
  return true;
}

static void print_callee_type(Printer *pr, Op *op, const uint8_t *args) {
  print_type(pr, operand_type(op, 0));
}

static void name_constant(Op *op, unsigned index, Buffer *name) { put_char(name, 'f'); }

static bool verify_function(Op *op) {
  if (op_body(op, 0)) return verify_entry_arguments(op);
  return !symbol_is_public(op) || op_error(op, "symbol declaration cannot have public visibility");
}

static bool verify_return(Op *op) {
  Op *function = parent_op(op);
  Types results = function_results(function_type(function));
  Str name = symbol_name(function)->bytes;
  if (op->noperands != results.len)
    return op_error(op, "has {} operands, but enclosing function (@{}) returns {}", op->noperands,
                    name, results.len);
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) != results.data[i])
      return op_plain_error(
          op,
          "type of return operand {} ({}) doesn't match function result type ({}) in function @{}",
          i, operand_type(op, i), results.data[i], name);
  return true;
}

static bool verify_callee(Op *op) {
  Op *callee = lookup_symbol(op, prop(op, CALLEE));
  if (!op_is(callee, FUNC_FUNC))
    return op_error(op, "'{}' does not reference a valid function",
                    symbol_ref_leaf(prop(op, CALLEE))->bytes);
  Types inputs = function_inputs(function_type(callee));
  Types results = function_results(function_type(callee));
  if (inputs.len != op->noperands) return op_error(op, "incorrect number of operands for callee");
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) != inputs.data[i])
      return op_error(
          op,
          "operand type mismatch: expected operand type {}, but provided {} for operand number {}",
          inputs.data[i], operand_type(op, i), i);
  if (results.len != op->nresults) return op_error(op, "incorrect number of results for callee");
  for (uint32_t i = 0; i < op->nresults; i++) {
    if (result_type(op, i) == results.data[i]) continue;
    op_error(op, "result type mismatch at index {}", i);
    add_note(op_context(op), LOC_UNKNOWN, "      op result types: {}", result_types(op));
    return add_note(op_context(op), LOC_UNKNOWN, "function result types: {}", results);
  }
  return true;
}

static bool verify_call_indirect(Op *op) {
  const Type *type = operand_type(op, 0);
  if (!types_equal(function_inputs(type), types_of(group_operands(op, 1))))
    return op_error(op, "failed to verify that callee input types match argument types");
  return types_equal(function_results(type), result_types(op)) ||
         op_error(op, "failed to verify that callee result types match result types");
}

static bool verify_constant(Op *op) {
  Op *function = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  if (!op_is(function, FUNC_FUNC))
    return op_error(op, "reference to undefined function '{}'",
                    symbol_ref_leaf(prop(op, REFERENCED_SYMBOL))->bytes);
  return function_type(function) == result_type(op, 0) ||
         op_error(op, "reference to function with mismatched type");
}

static Value *materialize(Rewriter *rw, const Attr *value, const Type *type) {
  if (value->kind != ATTR_SYMBOL_REF || !is_function(type)) return NULL;
  return build_constant(rw, FUNC_CONSTANT, type, value);
}

static bool call_known_callee(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *callee = constant_of(in[0]);
  if (!attr_is(callee, ATTR_SYMBOL_REF)) return decline(rw, "the callee is not a constant");
  Op *call = build_op(rw, FUNC_CALL, .operands = group_operands(op, 1), .types = result_types(op),
                      .props = ATTRS(callee));
  return replace_with_op(rw, op, call);
}

static const Pattern canonicalizers[] = {
    PATTERN("func-call-known-callee", FUNC_CALL_INDIRECT, call_known_callee),
    {0},
};

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/func/ops.def"
#undef OP
};

static const SyntaxHook syntax_hooks[] = {
    {"function", parse_function, print_function},
    {"callee_type", parse_callee_type, print_callee_type},
    {0},
};

const Dialect func_dialect = {
    DIALECT_FUNC,
    "func",
    ops,
    COUNT_OF(ops),
    .syntax_hooks = syntax_hooks,
    .materialize = materialize,
    .canonicalizers = &(const PatternSet){canonicalizers},
    EVALUATORS(func_evaluators),
};
