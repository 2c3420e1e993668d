#include "dialect/affine/affine_ops.h"
#include "dialect/affine/eval.h"
#include "dialect/arith/arith.h"
#include "dialect/shared/mixed_list.h"
#include "ir/affine.h"

/* (%dims)[%symbols] */
static bool parse_inputs(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Attr *map = parts->props[args[0]];
  OperandRefs *inputs = &parts->operands[args[1]];
  if (!parse_operands_in(p, '(', ')', inputs)) return false;
  int64_t dims = inputs->len;
  if (at_token(p, '[') && !parse_operands_in(p, '[', ']', inputs)) return false;
  return parts->spec->kind != AFFINE_APPLY ||
         (dims == affine_dim_count(map) && inputs->len == affine_input_count(map)) ||
         syntax_error(p, parts->name_at, "dimension or symbol index mismatch");
}

static void print_inputs(Printer *pr, Op *op, const uint8_t *args) {
  uint32_t dims = (uint32_t)affine_dim_count(prop(op, args[0]));
  print_char(pr, '(');
  print_operands(pr, op, (Range){0, dims});
  print_char(pr, ')');
  if (op->noperands == dims) return;
  print_char(pr, '[');
  print_operands(pr, op, (Range){dims, op->noperands - dims});
  print_char(pr, ']');
}

static bool parse_subscripts(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[args[0]] = parse_affine_subscripts(p, &parts->operands[args[1]]);
  return parts->props[args[0]] != NULL;
}

static void print_subscripts(Printer *pr, Op *op, const uint8_t *args) {
  print_affine_subscripts(pr, prop(op, args[0]), group_operands(op, args[1]));
}

static bool verify_input_count(Op *op) {
  return op->noperands == affine_input_count(prop(op, AFFINE_OP_MAP)) ||
         op_error(op, "operand count and affine map dimension and symbol count must match");
}

static bool verify_apply(Op *op) {
  return verify_input_count(op) && (affine_result_count(prop(op, AFFINE_OP_MAP)) == 1 ||
                                    op_error(op, "mapping must produce one value"));
}

static bool verify_extremum(Op *op) {
  return verify_input_count(op) && (affine_result_count(prop(op, AFFINE_OP_MAP)) ||
                                    op_error(op, "affine map expect at least one result"));
}

static bool verify_vector_load(Op *op) {
  const Attr *map = prop(op, AFFINE_OP_MAP);
  if (affine_result_count(map) != rank_of(operand_type(op, 0)))
    return op_error(op, "affine map num results must equal memref rank");
  if (affine_input_count(map) != op->noperands - 1)
    return op_error(op, "expects as many subscripts as affine map inputs");
  for (uint32_t i = 1; i < op->noperands; i++)
    if (!is_valid_affine_input(op, operand(op, i)))
      return op_error(op, "operand cannot be used as a {}",
                      i <= affine_dim_count(map) ? "dimension id" : "symbol");
  return operand_type(op, 0)->element == result_type(op, 0)->element ||
         op_error(op, "requires memref and vector types of the same elemental type");
}

/* The operand that `expr` stands for, if it is a plain dim or symbol. */
static Value *input_named(const Op *op, const Attr *expr) {
  if (is_affine_binary(expr) || is_affine_constant(expr)) return NULL;
  return operand(op,
                 (size_t)(expr->value +
                          (is_affine_dim(expr) ? 0 : affine_dim_count(prop(op, AFFINE_OP_MAP)))));
}

/* `expr` with the constant operands put in. */
static const Attr *with_constants(Folder *folder, const Op *op, const Attr *expr) {
  AttrVec inputs = {0};
  for (uint32_t i = 0; i < op->noperands; i++) {
    const Attr *constant = folder->constants[i];
    vec_push(&folder->ctx->scratch, &inputs,
             is_int_attr(constant) ? affine_constant(folder->ctx, constant->value) : NULL);
  }
  size_t dims = (size_t)affine_dim_count(prop(op, AFFINE_OP_MAP));
  return inputs.len ? affine_substitute(expr, (Attrs){inputs.data, dims}, DROP(Attrs, inputs, dims))
                    : expr;
}

static bool divides_by_zero(const Attr *expr) {
  if (!is_affine_binary(expr)) return false;
  const Attr *lhs = affine_lhs(expr), *rhs = affine_rhs(expr);
  if (!is_affine_constant(lhs) || !is_affine_constant(rhs))
    return divides_by_zero(lhs) || divides_by_zero(rhs);
  return expr->kind == ATTR_AFFINE_MOD ? rhs->value < 1 : !rhs->value;
}

static bool fold_map(Folder *folder, Op *op) {
  Context *ctx = folder->ctx;
  const Attr *map = prop(op, AFFINE_OP_MAP);
  if (map->attrs.len == 1 && fold_to_value(folder, input_named(op, affine_result(map, 0))))
    return true;
  AttrVec results = {0};
  const Attr *extreme = NULL;
  bool all_constant = true;
  for (size_t i = 0; i < map->attrs.len; i++) {
    const Attr *expr = with_constants(folder, op, affine_result(map, i));
    if (op->kind == AFFINE_APPLY && divides_by_zero(expr)) return fold_to_attr(folder, ctx->poison);
    bool is_constant = is_affine_constant(expr);
    all_constant &= is_constant;
    vec_push(&ctx->scratch, &results, is_constant ? expr : affine_result(map, i));
    if (is_constant && (!extreme || (expr->value < extreme->value) == (op->kind == AFFINE_MIN)))
      extreme = expr;
  }
  if (extreme && all_constant) return fold_to_attr(folder, attr_int(ctx->index, extreme->value));
  const Attr *folded =
      affine_map(ctx, affine_dim_count(map), affine_symbol_count(map), AS(Attrs, results));
  if (folded != map) set_prop(folder->rw, op, AFFINE_OP_MAP, folded);
  return folded != map;
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/affine/ops.def"
#undef OP
};

static const SyntaxHook syntax_hooks[] = {
    {"inputs", parse_inputs, print_inputs},
    {"subscripts", parse_subscripts, print_subscripts},
    {0},
};

const Dialect affine_dialect = {
    DIALECT_AFFINE,
    "affine",
    ops,
    COUNT_OF(ops),
    .syntax_hooks = syntax_hooks,
    .materialize = arith_materialize,
    EVALUATORS(affine_evaluators),
};
