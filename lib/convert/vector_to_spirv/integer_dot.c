/* Sums of products of extended bytes become integer dot products. */
#include "dialect/arith/arith.h"
#include "dialect/spirv/builders.h"
#include "dialect/vector/vector.h"
#include "quirks/quirks.h"
#include "rewrite/greedy.h"
#include "transform/canonicalize.h"

/* The op that extended a vector of bytes into `factor`, or NULL. */
static Op *byte_extension(const Value *factor) {
  Op *op = defining_op(factor);
  bool extends = op_is(op, ARITH_EXTSI) || op_is(op, ARITH_EXTUI);
  return extends && operand_type(op, 0)->element->width == 8 ? op : NULL;
}

static bool sum_to_dot(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  int64_t lanes = element_count(in[0]->type);
  if (combining_kind(op) != COMBINE_ADD || (type != rw->ctx->i32 && type != rw->ctx->i64) ||
      (lanes != 3 && lanes != 4) || is_scalable(in[0]->type) || op_is(parent_op(op), VECTOR_MASK))
    return decline(rw, "it is not a sum of three or four i32 or i64");
  Op *product = defined_by(in[0], ARITH_MULI);
  Op *lhs = product ? byte_extension(operand(product, 0)) : NULL;
  Op *rhs = product ? byte_extension(operand(product, 1)) : NULL;
  if (!lhs || !rhs) return decline(rw, "it does not sum products of extended bytes");
  Value *bytes[] = {operand(lhs, 0), operand(rhs, 0)};
  Value *zero = lanes == 3 ? spirv_zero(rw, rw->ctx->i8) : NULL;
  for (unsigned i = 0; zero && i < 2; i++)
    bytes[i] =
        build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, type_vector_of(4, zero->type), bytes[i], zero);

  static const OpKind dots[][2] = {{SPIRV_UDOT, SPIRV_UDOT_ACC_SAT},
                                   {SPIRV_SUDOT, SPIRV_SUDOT_ACC_SAT},
                                   {SPIRV_SDOT, SPIRV_SDOT_ACC_SAT}};
  const OpKind *dot = dots[(lhs->kind == ARITH_EXTSI) + (rhs->kind == ARITH_EXTSI)];
  bool signed_last = lhs->kind == ARITH_EXTUI && rhs->kind == ARITH_EXTSI;
  Value *first = bytes[signed_last], *second = bytes[!signed_last], *acc = group_operand(op, 1);
  /* MLIR saturates where the reduction wraps. */
  if (acc && has_quirk(rw->ctx, QUIRK_VECTOR_SATURATING_DOT))
    return replace(rw, op, build_typed(rw, dot[1], type, first, second, acc));
  Value *sum = build_typed(rw, dot[0], type, first, second);
  return replace(rw, op, acc ? build(rw, SPIRV_IADD, sum, acc) : sum);
}

static const Pattern rows[] = {
    PATTERN("vector-reduction-to-integer-dot", VECTOR_REDUCTION, sum_to_dot),
    {0},
};
static const PatternSet integer_dots = {rows};

const Pass vector_integer_dot_pass = {"test-vector-reduction-to-spirv-dot-prod",
                                      "Turn sums of byte products into integer dot products",
                                      rewrite_by_patterns,
                                      "func.func",
                                      PATTERN_SETS(&integer_dots),
                                      .has_steps = true,
                                      .hidden = true};
