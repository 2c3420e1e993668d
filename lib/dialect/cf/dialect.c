#include "dialect/cf/cf.h"
#include "dialect/cf/eval.h"
#include "dialect/shared/mixed_list.h"
#include "ir/dense.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

enum { FLAG_GROUP, DEFAULT_GROUP, CASE_GROUP };

Op *cf_br(Rewriter *rw, Jump jump) {
  return build_op(rw, CF_BR, .operands = jump.values, .successors = BLOCKS(jump.target));
}

Op *cf_cond_br(Rewriter *rw, Value *condition, Jump if_true, Jump if_false, const Attr *weights) {
  ValueVec operands = {0};
  push_values(rw->ctx, &operands, VALUES(condition));
  push_values(rw->ctx, &operands, if_true.values);
  push_values(rw->ctx, &operands, if_false.values);
  return build_op(rw, CF_COND_BR, .operands = AS(Values, operands), .props = ATTRS(weights),
                  .segments = INTS(1, (int64_t)if_true.values.len, (int64_t)if_false.values.len),
                  .successors = BLOCKS(if_true.target, if_false.target));
}

static const Attr *case_values(const Type *flag, const BigInt *values, size_t count) {
  return count ? dense_from_bigs(type_vector_of((int64_t)count, flag), values, count) : NULL;
}

Op *cf_switch(Rewriter *rw, Value *flag, const Jump *jumps, const BigInt *values,
              size_t case_count) {
  Context *ctx = rw->ctx;
  ValueVec operands = {0};
  BlockVec targets = {0};
  IntVec sizes = {0};
  push_values(ctx, &operands, VALUES(flag));
  for (size_t i = 0; i <= case_count; i++) {
    push_values(ctx, &operands, jumps[i].values);
    vec_push(&ctx->scratch, &targets, jumps[i].target);
    if (i) vec_push(&ctx->scratch, &sizes, (int64_t)jumps[i].values.len);
  }
  int64_t defaults = (int64_t)jumps[0].values.len;
  return build_op(rw, CF_SWITCH, .operands = AS(Values, operands),
                  .segments = INTS(1, defaults, operands.len - 1 - defaults),
                  .props = ATTRS(case_values(flag->type, values, case_count),
                                 attr_int_array(ctx->i32, AS(Ints, sizes))),
                  .successors = AS(Blocks, targets));
}

static bool parse_cases(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *flag = parts->operand_types[FLAG_GROUP].data[0];
  if (!expect_keyword(p, "default") || !expect(p, ':') ||
      !parse_successor_with_operands(p, parts, DEFAULT_GROUP))
    return false;
  VEC(BigInt) values = {0};
  IntVec sizes = {0};
  while (accept(p, ',')) {
    BigInt value;
    uint32_t before = parts->operands[CASE_GROUP].len;
    if (!parse_big_integer(p, &value) || !expect(p, ':') ||
        !parse_successor_with_operands(p, parts, CASE_GROUP))
      return false;
    parsed_op_push(p, &values, big_sign_extend(&p->ctx->scratch, value, flag->width));
    parsed_op_push(p, &sizes, parts->operands[CASE_GROUP].len - before);
  }
  parts->props[CF_CASE_VALUES] = case_values(flag, values.data, values.len);
  parts->props[CF_CASE_SEGMENTS] = attr_int_array(p->ctx->i32, AS(Ints, sizes));
  return true;
}

static void print_cases(Printer *pr, Op *op, const uint8_t *args) {
  print_newline(pr);
  print_text(pr, "  default: ");
  print_successor_with_operands(pr, op, 0);
  const Attr *values = prop(op, CF_CASE_VALUES);
  if (!values) return;
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    print_char(pr, ',');
    print_newline(pr);
    print_text(pr, "  ");
    put_big(pr->out, dense_big(values, i - 1), false);
    print_text(pr, ": ");
    print_successor_with_operands(pr, op, i);
  }
  print_newline(pr);
}

static bool verify_weights(Op *op) {
  const Attr *weights = prop(op, CF_BRANCH_WEIGHTS);
  if (!weights || !weights->ints.len) return true;
  if (weights->ints.len != 2)
    return op_plain_error(op,
                          "expects number of branch weights to match number of successors: {} vs 2",
                          weights->ints.len);
  return weights->ints.data[0] || weights->ints.data[1] ||
         op_plain_error(op, "branch weights cannot all be zero");
}

static bool verify_switch(Op *op) {
  const Attr *values = prop(op, CF_CASE_VALUES);
  uint32_t case_count = op->nsuccessors - 1;
  if (values && values->type->element != operand_type(op, 0))
    return op_error(op, "'flag' type ({}) should match case value type ({})", operand_type(op, 0),
                    values->type->element);
  int64_t value_count = values ? dense_count(values) : 0;
  return value_count == case_count ||
         op_error(op, "number of case values ({}) should match number of case destinations ({})",
                  value_count, case_count);
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/cf/ops.def"
#undef OP
};

static const AttrConstraint attr_constraints[] = {
    {"int_elements", "integer elements attribute", is_dense_ints, STORED_AS(ATTR_DENSE)},
    {0},
};

static const SyntaxHook syntax_hooks[] = {{"cases", parse_cases, print_cases}, {0}};

const Dialect cf_dialect = {
    DIALECT_CF,
    "cf",
    ops,
    COUNT_OF(ops),
    .attr_constraints = attr_constraints,
    .syntax_hooks = syntax_hooks,
    .canonicalizers = &cf_canonicalizers,
    EVALUATORS(cf_evaluators),
};
