/* Folders and canonicalizers. */
#include "dialect/complex/hooks.h"
#include "quirks/quirks.h"

/* Some identities of real numbers hold for floats only under a fast-math flag. MLIR 22 assumes
 * them all. */
static bool may_assume(const Op *op, uint32_t flag) {
  return has_quirk(op_context(op), QUIRK_FOLD_COMPLEX) || fastmath_flags(op) & flag;
}

static bool constant_parts(const Value *value, Float *real, Float *imaginary) {
  Op *op = defined_by(value, COMPLEX_CONSTANT);
  return op && match_float(prop(op, CONSTANT_VALUE)->attrs.data[0], real) &&
         match_float(prop(op, CONSTANT_VALUE)->attrs.data[1], imaginary);
}

static bool has_neutral_term(const Op *op) {
  Float real, imaginary;
  if (!constant_parts(operand(op, 1), &real, &imaginary) || !float_is_zero(real) ||
      !float_is_zero(imaginary))
    return false;
  bool neutral_sign = op->kind == COMPLEX_ADD;
  return (float_is_negative(real) == neutral_sign &&
          float_is_negative(imaginary) == neutral_sign) ||
         may_assume(op, FASTMATH_NSZ);
}

bool complex_fold_sum(Folder *folder, Op *op) {
  bool is_add = op->kind == COMPLEX_ADD;
  for (size_t side = 0; side <= is_add; side++) {
    Op *inner = defined_by(operand(op, side), is_add ? COMPLEX_SUB : COMPLEX_ADD);
    if (inner && operand(inner, 1) == operand(op, 1 - side) && may_assume(op, FASTMATH_REASSOC))
      return fold_to_value(folder, operand(inner, 0));
  }
  return has_neutral_term(op) && fold_to_value(folder, operand(op, 0));
}

bool complex_fold_by_one(Folder *folder, Op *op) {
  Float real, imaginary;
  return constant_parts(operand(op, 1), &real, &imaginary) && float_is_exactly(real, 1) &&
         float_is_zero(imaginary) && fold_to_value(folder, operand(op, 0));
}

/* log(exp(z)) is z only while the imaginary part lies within pi of zero. */
bool complex_fold_inverse(Folder *folder, Op *op) {
  OpKind inverse = op->kind == COMPLEX_EXP   ? COMPLEX_LOG
                   : op->kind == COMPLEX_LOG ? COMPLEX_EXP
                                             : op->kind;
  Op *inner = defined_by(operand(op, 0), inverse);
  return inner && (op->kind != COMPLEX_LOG || has_quirk(folder->ctx, QUIRK_FOLD_COMPLEX)) &&
         fold_to_value(folder, operand(inner, 0));
}

bool complex_fold_part(Folder *folder, Op *op) {
  size_t part = op->kind == COMPLEX_IM;
  if (attr_is(folder->constants[0], ATTR_ARRAY))
    return fold_to_attr(folder, folder->constants[0]->attrs.data[part]);
  Op *create = defined_by(operand(op, 0), COMPLEX_CREATE);
  return create && fold_to_value(folder, operand(create, part));
}

bool complex_fold_create(Folder *folder, Op *op) {
  Op *real = defined_by(operand(op, 0), COMPLEX_RE),
     *imaginary = defined_by(operand(op, 1), COMPLEX_IM);
  return real && imaginary && operand(real, 0) == operand(imaginary, 0) &&
         fold_to_value(folder, operand(real, 0));
}

static bool negate_part(Rewriter *rw, Op *op, Value *const *in) {
  Op *negation = defined_by(in[0], COMPLEX_NEG);
  Op *create = negation ? defined_by(operand(negation, 0), COMPLEX_CREATE) : NULL;
  if (!create) return decline(rw, "the operand is not a negated complex.create");
  return replace(rw, op, build(rw, ARITH_NEGF, operand(create, op->kind == COMPLEX_IM)));
}

static bool merge_bitcasts(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defining_op(in[0]);
  if (!op_is(inner, COMPLEX_BITCAST) &&
      !(op->kind == COMPLEX_BITCAST && op_is(inner, ARITH_BITCAST)))
    return decline(rw, "the operand is not a bitcast");
  const Type *from = operand_type(inner, 0), *to = result_type(op, 0);
  if (from != to && is_complex(from) && is_complex(to))
    return decline(rw, "no bitcast joins two complex types");
  OpKind kind = is_complex(from) || is_complex(to) ? COMPLEX_BITCAST : ARITH_BITCAST;
  return replace(rw, op, build_typed(rw, kind, to, operand(inner, 0)));
}

static const Pattern rows[] = {
    PATTERN("complex-re-of-neg", COMPLEX_RE, negate_part),
    PATTERN("complex-im-of-neg", COMPLEX_IM, negate_part),
    PATTERN("complex-bitcast-of-bitcast", COMPLEX_BITCAST, merge_bitcasts),
    PATTERN("complex-bitcast-into-arith", ARITH_BITCAST, merge_bitcasts),
    {0},
};

const PatternSet complex_canonicalizers = {rows};
