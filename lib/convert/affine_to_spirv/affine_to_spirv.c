/* Affine maps inside kernels become arith ops, which then convert in their turn. */
#include "convert/spirv/lowering.h"
#include "dialect/affine/affine_ops.h"
#include "dialect/arith/arith.h"
#include "dialect/vector/vector.h"
#include "ir/affine.h"

static Value *evaluate(Rewriter *rw, const Attr *expr, Value *const *dims, Value *const *symbols) {
  if (is_affine_constant(expr)) return arith_index(rw, expr->value);
  if (!is_affine_binary(expr)) return (is_affine_dim(expr) ? dims : symbols)[expr->value];
  Value *lhs = evaluate(rw, affine_lhs(expr), dims, symbols);
  Value *rhs = evaluate(rw, affine_rhs(expr), dims, symbols);
  switch (expr->kind) {
  case ATTR_AFFINE_ADD: return build(rw, ARITH_ADDI, lhs, rhs);
  case ATTR_AFFINE_MUL: return build(rw, ARITH_MULI, lhs, rhs);
  case ATTR_AFFINE_CEILDIV: return build(rw, ARITH_CEILDIVSI, lhs, rhs);
  case ATTR_AFFINE_FLOORDIV: return build(rw, ARITH_FLOORDIVSI, lhs, rhs);
  default: break;
  }
  Value *whole = build(rw, ARITH_MULI, build(rw, ARITH_FLOORDIVSI, lhs, rhs), rhs);
  return build(rw, ARITH_SUBI, lhs, whole);
}

static Value *map_result(Rewriter *rw, const Attr *map, size_t index, Value *const *inputs) {
  return evaluate(rw, affine_result(map, index), inputs, inputs + affine_dim_count(map));
}

static bool lower_map(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *map = prop(op, AFFINE_OP_MAP);
  Value **inputs = new_values(rw, op->noperands + 1);
  for (uint32_t i = 0; i < op->noperands; i++) inputs[i] = operand(op, i);
  Value *best = map_result(rw, map, 0, inputs);
  for (size_t i = 1; i < map->attrs.len; i++)
    best = build(rw, rw->pattern->to, best, map_result(rw, map, i, inputs));
  return replace(rw, op, best);
}

static bool lower_load(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *map = prop(op, AFFINE_OP_MAP);
  Values old = operands_of(op);
  Value **operands = new_values(rw, map->attrs.len + 1);
  operands[0] = old.data[0];
  for (size_t i = 0; i < map->attrs.len; i++)
    operands[i + 1] = map_result(rw, map, i, old.data + 1);
  return replace(
      rw, op,
      build_value(rw, VECTOR_LOAD, result_type(op, 0), (Values){operands, map->attrs.len + 1}));
}

static const Pattern rows[] = {
    PATTERN("affine-apply", AFFINE_APPLY, lower_map),
    PATTERN("affine-min", AFFINE_MIN, lower_map, .to = ARITH_MINSI),
    PATTERN("affine-max", AFFINE_MAX, lower_map, .to = ARITH_MAXSI),
    PATTERN("affine-vector-load", AFFINE_VECTOR_LOAD, lower_load),
    {0},
};
const PatternSet affine_to_spirv = {rows};
