#include "dialect/scf/hooks.h"
#include "dialect/shared/mixed_list.h"

static bool parse_arrow_types(Parser *p, ParsedOp *parts) {
  return !accept(p, TOKEN_ARROW) || parse_result_types(p, &parts->result_types[0]);
}

static void print_arrow_types(Printer *pr, Op *op) {
  if (!op->nresults) return;
  print_text(pr, " -> ");
  print_result_types(pr, result_types(op));
}

static void print_arrow_type_list(Printer *pr, Op *op) {
  if (!op->nresults) return;
  print_text(pr, " -> (");
  print_result_range_types(pr, op, (Range){0, op->nresults});
  print_char(pr, ')');
}

/* "prefix(%argument = %operand, ...)" for the block's last arguments. */
static void print_assignments(Printer *pr, Op *op, const char *prefix, unsigned group) {
  Range inits = operand_range(op, group);
  if (!inits.len) return;
  Block *body = op_body(op, 0);
  print_text(pr, prefix);
  print_char(pr, '(');
  for (uint32_t i = 0; i < inits.len; i++) {
    print_comma(pr, i);
    print_value(pr, argument(body, body->arguments.len - inits.len + i));
    print_text(pr, " = ");
    print_value(pr, operand(op, inits.first + i));
  }
  print_char(pr, ')');
}

static void print_body(Printer *pr, Op *op, unsigned region) {
  print_char(pr, ' ');
  print_region(pr, op_region(op, region), HIDE_ENTRY_ARGS | (op->nresults ? 0 : HIDE_TERMINATORS));
}

/* The loop-carried operands and the last arguments have the results' types. */
static void carry_result_types(ParsedOp *parts, RegionArgs *args) {
  TypeVec types = parts->result_types[0];
  parts->operand_types[SCF_INITS] = types;
  for (uint32_t i = 0; i < types.len; i++)
    args->data[args->len - types.len + i].type = types.data[i];
}

static bool parse_for(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  if (accept_keyword(p, "unsigned")) parts->props[0] = p->ctx->unit;
  RegionArgs args = {0};
  RegionArg induction = {.loc = loc_at(p, here(p))};
  if (!parse_operand_ref(p, &induction.ref) || !expect(p, '=') ||
      !parse_operand(p, &parts->operands[SCF_LOWER]) || !expect_keyword(p, "to") ||
      !parse_operand(p, &parts->operands[SCF_UPPER]) || !expect_keyword(p, "step") ||
      !parse_operand(p, &parts->operands[SCF_STEP]))
    return false;
  parsed_op_push(p, &args, induction);
  if (accept_keyword(p, "iter_args") &&
      (!parse_assignments(p, &args, &parts->operands[SCF_INITS]) || !expect(p, TOKEN_ARROW) ||
       !parse_result_types(p, &parts->result_types[0])))
    return false;
  if (args.len != parts->result_types[0].len + 1)
    return syntax_error(p, parts->name_at,
                        "mismatch in number of loop-carried values and defined values");
  const Type *type = accept(p, ':') ? parse_type(p) : p->ctx->index;
  if (!type) return false;
  args.data[0].type = type;
  for (unsigned i = 0; i < SCF_INITS; i++) parsed_op_push(p, &parts->operand_types[i], type);
  carry_result_types(parts, &args);
  return parse_region(p, parts, 0, &args) && parse_attr_dict(p, parts);
}

static void print_for(Printer *pr, Op *op, const uint8_t *unused) {
  static const char *const before_bound[] = {" = ", " to ", " step "};
  print_text(pr, scf_for_is_unsigned(op) ? " unsigned " : " ");
  print_value(pr, argument(op_body(op, 0), 0));
  for (unsigned i = 0; i < SCF_INITS; i++) {
    print_text(pr, before_bound[i]);
    print_value(pr, operand(op, i));
  }
  print_assignments(pr, op, " iter_args", SCF_INITS);
  print_arrow_type_list(pr, op);
  if (!is_index(operand_type(op, 0))) {
    print_text(pr, "  : ");
    print_type(pr, operand_type(op, 0));
  }
  print_body(pr, op, 0);
  print_attr_dict(pr, op, "unsignedCmp");
}

static bool parse_if(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  if (!parse_operand(p, &parts->operands[0]) || !parse_arrow_types(p, parts) ||
      !parse_region(p, parts, SCF_THEN, NULL))
    return false;
  parsed_op_region(p, parts, SCF_ELSE);
  if (accept_keyword(p, "else") && !parse_region(p, parts, SCF_ELSE, NULL)) return false;
  return parse_attr_dict(p, parts);
}

static void print_if(Printer *pr, Op *op, const uint8_t *unused) {
  print_char(pr, ' ');
  print_value(pr, operand(op, 0));
  print_arrow_type_list(pr, op);
  print_body(pr, op, SCF_THEN);
  if (op_body(op, SCF_ELSE)) {
    print_text(pr, " else");
    print_body(pr, op, SCF_ELSE);
  }
  print_attr_dict(pr, op, "");
}

static bool parse_while(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  RegionArgs args = {0};
  if (at_token(p, '(') && !parse_assignments(p, &args, &parts->operands[0])) return false;
  const char *type_at = here(p);
  const Type *type = parse_colon_type(p);
  if (!type) return false;
  if (!is_function(type))
    return syntax_error(p, type_at,
                        "invalid kind of type specified: expected builtin.function, but found {}",
                        type);
  Types inputs = function_inputs(type), results = function_results(type);
  if (inputs.len != args.len)
    return syntax_error(p, type_at, "expected as many input types as operands (expected {} got {})",
                        args.len, inputs.len);
  for (size_t i = 0; i < inputs.len; i++) {
    args.data[i].type = inputs.data[i];
    parsed_op_push(p, &parts->operand_types[0], inputs.data[i]);
  }
  for (size_t i = 0; i < results.len; i++)
    parsed_op_push(p, &parts->result_types[0], results.data[i]);
  return parse_plain_region(p, parts, SCF_BEFORE, &args) && expect_keyword(p, "do") &&
         parse_plain_region(p, parts, SCF_AFTER, NULL) && parse_keyword_attr_dict(p, parts);
}

static void print_while(Printer *pr, Op *op, const uint8_t *unused) {
  print_assignments(pr, op, " ", 0);
  print_text(pr, " : ");
  print_function_type(pr, operand_types(op), result_types(op));
  print_char(pr, ' ');
  print_region(pr, op_region(op, SCF_BEFORE), HIDE_ENTRY_ARGS);
  print_text(pr, " do ");
  print_region(pr, op_region(op, SCF_AFTER), 0);
  print_keyword_attr_dict(pr, op, "");
}

static bool parse_execute_region(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  if (!parse_arrow_types(p, parts)) return false;
  if (accept_keyword(p, "no_inline")) parts->props[0] = p->ctx->unit;
  return parse_plain_region(p, parts, 0, NULL) && parse_attr_dict(p, parts);
}

static void print_execute_region(Printer *pr, Op *op, const uint8_t *unused) {
  print_arrow_types(pr, op);
  print_text(pr, prop(op, REGION_NO_INLINE) ? " no_inline " : " ");
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
  print_attr_dict(pr, op, "no_inline");
}

static bool parse_index_switch(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  if (!parse_operand(p, &parts->operands[0]) || !parse_attr_dict(p, parts) ||
      (accept(p, TOKEN_ARROW) && !parse_types(p, &parts->result_types[0])))
    return false;
  IntVec cases = {0};
  while (accept_keyword(p, "case")) {
    int64_t value;
    if (!parse_integer(p, &value) || !parse_plain_region(p, parts, cases.len + 1, NULL))
      return false;
    parsed_op_push(p, &cases, value);
  }
  parts->props[0] = attr_int_array(p->ctx->i64, AS(Ints, cases));
  return expect_keyword(p, "default") && parse_region(p, parts, SCF_DEFAULT, NULL);
}

static void print_index_switch(Printer *pr, Op *op, const uint8_t *unused) {
  print_char(pr, ' ');
  print_value(pr, operand(op, 0));
  print_attr_dict(pr, op, "cases");
  if (op->nresults) print_text(pr, " -> ");
  print_result_range_types(pr, op, (Range){0, op->nresults});
  print_char(pr, ' ');
  for (uint32_t i = 1; i < op->nregions; i++) {
    print_newline(pr);
    print_text(pr, "case ");
    print_int(pr, scf_switch_cases(op).data[i - 1]);
    print_char(pr, ' ');
    print_region(pr, op_region(op, i), HIDE_ENTRY_ARGS);
  }
  print_newline(pr);
  print_text(pr, "default ");
  bool is_implied = !op->nresults && !op_attrs(scf_terminator(op, SCF_DEFAULT));
  print_region(pr, op_region(op, SCF_DEFAULT), is_implied ? HIDE_TERMINATORS : 0);
}

static bool parse_induction_variables(Parser *p, RegionArgs *args) {
  List list = {'(', ')', " in argument list"};
  while (next_item(p, &list)) {
    if (!parse_region_arg(p, 0, args)) return false;
    vec_last(args).type = p->ctx->index;
  }
  return !list.failed;
}

static void print_induction_variables(Printer *pr, Op *op, size_t count) {
  print_text(pr, " (");
  for (size_t i = 0; i < count; i++) {
    print_comma(pr, i);
    print_value(pr, argument(op_body(op, 0), i));
  }
  print_char(pr, ')');
}

static bool parse_bounds(Parser *p, ParsedOp *parts, unsigned group, uint32_t count) {
  const char *at = here(p);
  return parse_operands_in(p, '(', ')', &parts->operands[group]) &&
         (parts->operands[group].len == count ||
          syntax_error(p, at, "expected {} operands", count));
}

static bool expect_result_for_each_init(Parser *p, ParsedOp *parts, const char *at) {
  uint32_t inits = parts->operands[SCF_INITS].len, results = parts->result_types[0].len;
  return inits == results ||
         syntax_error(p, at,
                      "number of operands and types do not match: got {} operands and {} types",
                      inits, results);
}

static bool parse_parallel(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  RegionArgs args = {0};
  if (!parse_induction_variables(p, &args) || !expect(p, '=') ||
      !parse_bounds(p, parts, SCF_LOWER, args.len) || !expect_keyword(p, "to") ||
      !parse_bounds(p, parts, SCF_UPPER, args.len) || !expect_keyword(p, "step") ||
      !parse_bounds(p, parts, SCF_STEP, args.len))
    return false;
  if (accept_keyword(p, "init") && !parse_operands_in(p, '(', ')', &parts->operands[SCF_INITS]))
    return false;
  if (!parse_arrow_types(p, parts) || !parse_region(p, parts, 0, &args)) return false;
  parts->operand_types[SCF_INITS] = parts->result_types[0];
  return parse_attr_dict(p, parts) && expect_result_for_each_init(p, parts, parts->name_at);
}

static void print_parallel(Printer *pr, Op *op, const uint8_t *unused) {
  static const char *const before_group[] = {" = (", " to (", " step (", " init ("};
  print_induction_variables(pr, op, op_body(op, 0)->arguments.len);
  for (unsigned i = 0; i <= SCF_INITS && operand_range(op, i).len; i++) {
    print_text(pr, before_group[i]);
    print_group(pr, op, i);
    print_char(pr, ')');
  }
  print_arrow_types(pr, op);
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
  print_attr_dict(pr, op, "operandSegmentSizes");
}

static bool parse_reduce(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  if (accept(p, '(') && (!parse_operands(p, &parts->operands[0]) || !expect(p, ':') ||
                         !parse_types(p, &parts->operand_types[0]) || !expect(p, ')')))
    return false;
  for (bool more = at_token(p, '{'); more; more = accept(p, ','))
    if (!parse_plain_region(p, parts, parts->regions.len, NULL)) return false;
  return parse_attr_dict(p, parts);
}

static void print_reduce(Printer *pr, Op *op, const uint8_t *unused) {
  if (op->noperands) {
    print_char(pr, '(');
    print_group(pr, op, 0);
    print_text(pr, " : ");
    print_group_types(pr, op, 0);
    print_char(pr, ')');
  }
  print_char(pr, ' ');
  for (uint32_t i = 0; i < op->nregions; i++) {
    print_comma(pr, i);
    print_region(pr, op_region(op, i), 0);
  }
  print_attr_dict(pr, op, "");
}

static const Attr *repeated(Context *ctx, int64_t value, size_t count) {
  int64_t *values = ARENA_NEW(&ctx->scratch, int64_t, count);
  for (size_t i = 0; i < count; i++) values[i] = value;
  return attr_int_array(ctx->i64, (Ints){values, count});
}

static bool parse_forall_bounds(Parser *p, ParsedOp *parts, size_t rank) {
  if (accept_keyword(p, "in")) {
    parts->props[SCF_LOWER] = repeated(p->ctx, 0, rank);
    parts->props[SCF_STEP] = repeated(p->ctx, 1, rank);
    return parse_mixed_list(p, parts, '(', SCF_UPPER, SCF_UPPER);
  }
  return expect(p, '=') && parse_mixed_list(p, parts, '(', SCF_LOWER, SCF_LOWER) &&
         expect_keyword(p, "to") && parse_mixed_list(p, parts, '(', SCF_UPPER, SCF_UPPER) &&
         expect_keyword(p, "step") && parse_mixed_list(p, parts, '(', SCF_STEP, SCF_STEP);
}

static bool parse_forall(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  RegionArgs args = {0};
  if (!parse_induction_variables(p, &args) || !parse_forall_bounds(p, parts, args.len))
    return false;
  const char *outputs_at = here(p);
  if (accept_keyword(p, "shared_outs") &&
      (!parse_assignments(p, &args, &parts->operands[SCF_INITS]) || !parse_arrow_types(p, parts) ||
       !expect_result_for_each_init(p, parts, outputs_at)))
    return false;
  carry_result_types(parts, &args);
  if (!parse_region(p, parts, 0, &args)) return false;
  Op *last = parsed_op_region(p, parts, 0)->last->last;
  if (op_is(last, SCF_IN_PARALLEL) && last->nregions && !op_body(last, 0))
    block_insert(block_create(p->ctx), op_region(last, 0), NULL);
  return parse_attr_dict(p, parts);
}

static bool all_are(Op *op, unsigned bound, int64_t number) {
  MixedList list = mixed_list_of(op, bound, bound);
  for (uint32_t i = 0; i < list.len; i++)
    if (mixed_constant(list.data[i]) != number) return false;
  return true;
}

static void print_forall(Printer *pr, Op *op, const uint8_t *unused) {
  static const char *const before_bound[] = {" = ", " to ", " step "};
  print_induction_variables(pr, op, prop(op, SCF_LOWER)->ints.len);
  bool is_normalized = all_are(op, SCF_LOWER, 0) && all_are(op, SCF_STEP, 1);
  for (unsigned i = 0; i < SCF_INITS; i++) {
    if (is_normalized && i != SCF_UPPER) continue;
    print_text(pr, is_normalized ? " in " : before_bound[i]);
    print_mixed_list(pr, op, '(', i, i);
  }
  print_assignments(pr, op, " shared_outs", SCF_INITS);
  print_arrow_type_list(pr, op);
  print_body(pr, op, 0);
  print_attr_dict(pr, op, "operandSegmentSizes staticLowerBound staticUpperBound staticStep");
}

static bool parse_in_parallel(Parser *p, ParsedOp *parts, const uint8_t *unused) {
  return parse_region(p, parts, 0, NULL) && parse_attr_dict(p, parts);
}

static void print_in_parallel(Printer *pr, Op *op, const uint8_t *unused) {
  print_body(pr, op, 0);
  print_attr_dict(pr, op, "");
}

const SyntaxHook scf_syntax_hooks[] = {
    {"for", parse_for, print_for},
    {"if", parse_if, print_if},
    {"while", parse_while, print_while},
    {"execute_region", parse_execute_region, print_execute_region},
    {"index_switch", parse_index_switch, print_index_switch},
    {"parallel", parse_parallel, print_parallel},
    {"reduce", parse_reduce, print_reduce},
    {"forall", parse_forall, print_forall},
    {"in_parallel", parse_in_parallel, print_in_parallel},
    {0},
};
