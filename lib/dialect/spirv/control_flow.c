/* Branches, structured constructs, calls and returns. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/enum_syntax.h"
#include "ir/dense.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

/* ---- Branches ---- */

/* The operand groups of a conditional branch, and of a switch. */
enum { CONDITION_GROUP, TRUE_GROUP, FALSE_GROUP };
enum { SELECTOR_GROUP, DEFAULT_GROUP, CASE_GROUP };

bool parse_spirv_branch_target(Parser *p, ParsedOp *parts, const uint8_t *args) {
  return parse_successor_with_operands(p, parts, args[1]);
}

void print_spirv_branch_target(Printer *pr, Op *op, const uint8_t *args) {
  print_successor_with_operands(pr, op, 0);
}

static const Attr *parse_weights(Parser *p) {
  const Attr *if_true = parse_attr_of_kind(p, ATTR_INTEGER, p->ctx->i32);
  if (!if_true || !expect(p, ',')) return NULL;
  const Attr *if_false = parse_attr_of_kind(p, ATTR_INTEGER, p->ctx->i32);
  return if_false && expect(p, ']') ? attr_array(p->ctx, ATTRS(if_true, if_false)) : NULL;
}

bool parse_spirv_branch_conditional(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_operand(p, &parts->operands[CONDITION_GROUP])) return false;
  parsed_op_push(p, &parts->operand_types[CONDITION_GROUP], p->ctx->i1);
  if (accept(p, '[') && !(parts->props[0] = parse_weights(p))) return false;
  return expect(p, ',') && parse_successor_with_operands(p, parts, TRUE_GROUP) && expect(p, ',') &&
         parse_successor_with_operands(p, parts, FALSE_GROUP);
}

void print_spirv_branch_conditional(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_value(pr, operand(op, 0));
  if (prop(op, BRANCH_WEIGHTS))
    put_message(pr->out, " [{}]", ints_of_array(prop(op, BRANCH_WEIGHTS)));
  for (unsigned i = 0; i < 2; i++) {
    print_text(pr, ", ");
    print_successor_with_operands(pr, op, i);
  }
}

bool verify_branch_conditional(Op *op) {
  if (!verify_in_function(op)) return false;
  if (!prop(op, BRANCH_WEIGHTS)) return true;
  Attrs weights = prop(op, BRANCH_WEIGHTS)->attrs;
  if (weights.len != 2) return op_error(op, "must have exactly two branch weights");
  return weights.data[0]->value || weights.data[1]->value ||
         op_error(op, "branch weights cannot both be zero");
}

static bool parse_cases(Parser *p, ParsedOp *parts, const Type *selector) {
  IntVec literals = {0}, sizes = {0};
  while (accept(p, ',')) {
    int64_t literal;
    uint32_t before = parts->operands[CASE_GROUP].len;
    if (!parse_integer(p, &literal) || !expect(p, ':') ||
        !parse_successor_with_operands(p, parts, CASE_GROUP))
      return false;
    parsed_op_push(p, &literals, literal);
    parsed_op_push(p, &sizes, parts->operands[CASE_GROUP].len - before);
  }
  if (literals.len)
    parts->props[SWITCH_LITERALS] =
        dense_from_ints(type_vector_of(literals.len, selector), AS(Ints, literals));
  parts->props[SWITCH_SEGMENTS] = attr_int_array(p->ctx->i32, AS(Ints, sizes));
  return true;
}

bool parse_spirv_switch(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_operand(p, &parts->operands[SELECTOR_GROUP]) || !expect(p, ':')) return false;
  const Type *selector = parse_type_of_kind(p, TYPE_INTEGER, "integer");
  if (!selector) return false;
  parsed_op_push(p, &parts->operand_types[SELECTOR_GROUP], selector);
  return expect(p, ',') && expect(p, '[') && expect_keyword(p, "default") && expect(p, ':') &&
         parse_successor_with_operands(p, parts, DEFAULT_GROUP) &&
         parse_cases(p, parts, selector) && expect(p, ']') && parse_attr_dict(p, parts);
}

void print_spirv_switch(Printer *pr, Op *op, const uint8_t *args) {
  const Attr *literals = prop(op, SWITCH_LITERALS);
  print_char(pr, ' ');
  print_value(pr, operand(op, 0));
  print_colon_type(pr, operand_type(op, 0));
  print_text(pr, ", [");
  print_newline(pr);
  print_text(pr, "  default: ");
  print_successor_with_operands(pr, op, 0);
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    print_char(pr, ',');
    print_newline(pr);
    print_text(pr, "  ");
    put_big(pr->out, dense_big(literals, i - 1), false);
    print_text(pr, ": ");
    print_successor_with_operands(pr, op, i);
  }
  if (literals) print_newline(pr);
  print_char(pr, ']');
  print_attr_dict(pr, op, "literals case_operand_segments operandSegmentSizes");
}

bool verify_spirv_switch(Op *op) {
  if (!verify_in_function(op)) return false;
  const Attr *literals = prop(op, SWITCH_LITERALS);
  if (literals && literals->type->element != operand_type(op, 0))
    return op_error(op, "'selector' type ({}) should match literals type ({})", operand_type(op, 0),
                    literals->type->element);
  int64_t count = literals ? dense_count(literals) : 0;
  return count == op->nsuccessors - 1 ||
         op_error(op, "number of literals ({}) should match number of targets ({})", count,
                  op->nsuccessors - 1);
}

/* ---- Selections and loops ---- */

static bool parse_control_operands(Parser *p, ParsedOp *parts) {
  IntVec numbers = {0};
  while (parts->spec->kind == SPIRV_LOOP && accept(p, ',')) {
    int64_t number;
    if (!parse_integer_within(p, INT32_MIN, UINT32_MAX, &number)) return false;
    parsed_op_push(p, &numbers, (int32_t)number);
  }
  if (numbers.len)
    parsed_op_add_attr(p, parts, CONTROL_OPERANDS_NAME,
                       attr_int_array(p->ctx->i32, AS(Ints, numbers)));
  return true;
}

bool parse_spirv_construct(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const EnumDef *def = parts->spec->props[0].constraint->enumeration;
  if (!accept_keyword(p, "control"))
    parts->props[0] = attr_enum(p->ctx, def, 0);
  else if (!expect(p, '(') || !(parts->props[0] = parse_enum_keyword_attr(p, def)) ||
           !parse_control_operands(p, parts) || !expect(p, ')'))
    return false;
  if (accept(p, TOKEN_ARROW) && !parse_types(p, &parts->result_types[0])) return false;
  return parse_plain_region(p, parts, 0, NULL);
}

void print_spirv_construct(Printer *pr, Op *op, const uint8_t *args) {
  const Attr *control = prop(op, CONSTRUCT_CONTROL);
  if (enum_value(control)) {
    print_text(pr, " control(");
    put_enum(pr->out, control->enumeration, enum_value(control));
    if (op->kind == SPIRV_LOOP && control_operands(op).len)
      put_message(pr->out, ", {}", control_operands(op));
    print_char(pr, ')');
  }
  if (op->nresults) print_text(pr, " -> ");
  print_result_range_types(pr, op, (Range){0, op->nresults});
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
}

static bool verify_merge(Op *op) {
  Block *merge = merge_block(op);
  if (merge->first != merge->last || !op_is(merge->first, SPIRV_MERGE))
    return op_error(op, "last block must be the merge block with only one 'spirv.mlir.merge' op");
  for (Block *block = prev_block(merge); block; block = prev_block(block))
    if (op_is(block->last, SPIRV_MERGE))
      return op_error(op, "should not have 'spirv.mlir.merge' op outside the merge block");
  return true;
}

/* MLIR leaves this unchecked. */
static bool verify_merged_values(Op *op) {
  Types merged = operand_types(merge_block(op)->first);
  return types_equal(merged, result_types(op)) ||
         has_quirk(op_context(op), QUIRK_SPIRV_MERGE_RESULTS) ||
         op_error(op, "has the results ({}), but its 'spirv.mlir.merge' passes ({})",
                  result_types(op), merged);
}

bool verify_selection(Op *op) {
  if (!op_body(op, 0)) return true;
  if (!verify_merge(op)) return false;
  if (has_one_block(op_region(op, 0))) return op_error(op, "must have a selection header block");
  return verify_merged_values(op);
}

static bool branches_to(const Block *from, const Block *to) {
  for (uint32_t i = 0; from->last && i < from->last->nsuccessors; i++)
    if (successor(from->last, i) == to) return true;
  return false;
}

bool verify_loop(Op *op) {
  Block *entry = op_body(op, 0);
  if (!entry) return true;
  if (!verify_merge(op)) return false;
  Block *header = next_block(entry), *latch = loop_continue_block(op);
  if (!header) return op_error(op, "must have an entry block branching to the loop header block");
  if (!next_block(header))
    return op_error(op, "must have a loop header block branched from the entry block");
  if (entry->first != entry->last || !op_is(entry->first, SPIRV_BRANCH) ||
      !branches_to(entry, header))
    return op_error(op, "entry block must only have one 'spirv.Branch' op to the second block");
  if (latch == header)
    return op_error(op, "requires a loop continue block branching to the loop header block");
  if (!branches_to(latch, header))
    return op_error(op, "second to last block must be the loop continue block that branches to the "
                        "loop header block");
  for (Block *block = next_block(header); block != latch; block = next_block(block))
    if (branches_to(block, header))
      return op_error(
          op, "can only have the entry and loop continue block branching to the loop header block");
  return verify_merged_values(op);
}

/* ---- Calls and returns ---- */

bool verify_function_call(Op *op) {
  Op *callee = lookup_symbol(op, prop(op, CALLEE));
  if (!op_is(callee, SPIRV_FUNC))
    return op_error(op, "callee function '{}' not found in nearest symbol table",
                    symbol_ref_leaf(prop(op, CALLEE))->bytes);
  Types inputs = function_inputs(function_type(callee)),
        results = function_results(function_type(callee));
  if (inputs.len != op->noperands)
    return op_error(op, "has incorrect number of operands for callee: expected {}, but provided {}",
                    inputs.len, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) != inputs.data[i])
      return op_error(
          op,
          "operand type mismatch: expected operand type {}, but provided {} for operand number {}",
          inputs.data[i], operand_type(op, i), i);
  if (results.len != op->nresults)
    return op_error(op,
                    "has incorrect number of results has for callee: expected {}, but provided {}",
                    results.len, op->nresults);
  return !results.len || result_type(op, 0) == results.data[0] ||
         op_error(op, "result type mismatch: expected {}, but provided {}", results.data[0],
                  result_type(op, 0));
}

bool verify_spirv_return(Op *op) {
  if (!verify_in_function(op)) return false;
  Op *function = ancestor_with(op, FUNCTION);
  if (function->kind != SPIRV_FUNC) return true;
  Types results = function_results(function_type(function));
  if (!op->noperands)
    return !results.len || op_error(op, "cannot be used in functions returning value");
  if (results.len != 1)
    return op_error(op, "returns 1 value but enclosing function requires {} results", results.len);
  return operand_type(op, 0) == results.data[0] ||
         op_error(op, " return value's type ({}) mismatch with function's result type ({})",
                  operand_type(op, 0), results.data[0]);
}

bool verify_unreachable(Op *op) {
  return verify_in_function(op) &&
         (!is_entry_block(op_block(op)) || op_error(op, "cannot be used in reachable block"));
}
