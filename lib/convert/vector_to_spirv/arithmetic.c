/* vector.fma and vector.reduction. */
#include "convert/vector_to_spirv/patterns.h"
#include "dialect/arith/arith.h"
#include "quirks/quirks.h"

static bool can_compute_in(Rewriter *rw, const Type *source, const Type *held) {
  if (!is_float(element_or_self(source)) || is_float(element_or_self(held))) return true;
  return (!has_quirk(rw->ctx, QUIRK_ARITH_NARROW_FLOATS) &&
          can_emulate_float(element_or_self(source))) ||
         decline(rw, "the target cannot compute in {}", element_or_self(source));
}

bool lower_vector_fma(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0), *held = in[0]->type;
  if (!can_compute_in(rw, source, held)) return false;
  Value *terms[3];
  for (unsigned i = 0; i < 3; i++) terms[i] = read_float(rw, in[i], source);
  Value *sum =
      build_value(rw, targets_kernel(rw) ? SPIRV_CL_FMA : SPIRV_GL_FMA, NULL, (Values){terms, 3});
  return replace(rw, op, write_float(rw, sum, source, held, ROUND_NEAREST_EVEN));
}

/* MLIR converts a masked reduction too, which leaves an invalid vector.mask. */
static bool is_unmasked(Rewriter *rw, const Op *op) {
  return has_quirk(rw->ctx, QUIRK_VECTOR_MASKED_REDUCTION) || !op_is(parent_op(op), VECTOR_MASK) ||
         decline(rw, "it is masked; run --spirv-unroll-vectors first");
}

bool lower_reduction_to_dot(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_unmasked(rw, op)) return false;
  const Type *type = element_or_self(in[0]->type);
  if (combining_kind(op) != COMBINE_ADD || !is_float(type))
    return decline(rw, "it is not a sum of floats");
  bool has_more_terms = op->noperands > 1 || !is_vector(in[0]->type);
  if (!has_quirk(rw->ctx, QUIRK_VECTOR_REDUCTION) &&
      (type != result_type(op, 0) || (type == rw->ctx->bf16 && has_more_terms)))
    return decline(rw, "each sum must be rounded to {}", result_type(op, 0));
  Value *sum = in[0];
  if (is_vector(sum->type)) {
    Op *product = defined_by(sum, ARITH_MULF);
    Value *lhs = product ? operand(product, 0) : sum;
    Value *rhs = product ? operand(product, 1) : spirv_one(rw, sum->type);
    sum = build_typed(rw, SPIRV_DOT, type, lhs, rhs);
  }
  return replace(rw, op, op->noperands > 1 ? build(rw, SPIRV_FADD, in[1], sum) : sum);
}

Values reduction_terms(Rewriter *rw, Op *op, Value *const *in) {
  int64_t lanes = lane_count(in[0]->type);
  Value **terms = new_values(rw, lanes + 1);
  for (int64_t i = 0; i < lanes; i++) terms[i] = spirv_lane(rw, in[0], i);
  if (op->noperands > 1) terms[lanes] = in[1];
  return (Values){terms, (size_t)lanes + op->noperands - 1};
}

OpKind plain_combining_op(const Rewriter *rw, CombiningKind kind, const Type *type) {
  /* A target that has both sets of instructions gets OpenCL's for integers only, as in MLIR. */
  switch (kind) {
  case COMBINE_ADD: return is_float(type) ? SPIRV_FADD : SPIRV_IADD;
  case COMBINE_MUL: return is_float(type) ? SPIRV_FMUL : SPIRV_IMUL;
  case COMBINE_AND: return is_bool(type) ? SPIRV_LOGICAL_AND : SPIRV_BITWISE_AND;
  case COMBINE_OR: return is_bool(type) ? SPIRV_LOGICAL_OR : SPIRV_BITWISE_OR;
  case COMBINE_XOR: return is_bool(type) ? SPIRV_LOGICAL_NOT_EQUAL : SPIRV_BITWISE_XOR;
  case COMBINE_MINUI: return kind_for_target(rw, SPIRV_GL_UMIN);
  case COMBINE_MINSI: return kind_for_target(rw, SPIRV_GL_SMIN);
  case COMBINE_MAXUI: return kind_for_target(rw, SPIRV_GL_UMAX);
  case COMBINE_MAXSI: return kind_for_target(rw, SPIRV_GL_SMAX);
  case COMBINE_MINNUMF:
  case COMBINE_MINIMUMF: return kind_for_target(rw, SPIRV_GL_FMIN);
  default: return kind_for_target(rw, SPIRV_GL_FMAX);
  }
}

/* What a combination of booleans comes to. A signed `true` is -1. */
static CombiningKind logical_kind(CombiningKind kind) {
  if (kind == COMBINE_ADD || kind == COMBINE_XOR) return COMBINE_XOR;
  return kind == COMBINE_OR || kind == COMBINE_MAXUI || kind == COMBINE_MINSI ? COMBINE_OR
                                                                              : COMBINE_AND;
}

static Value *reduce_ints(Rewriter *rw, const Op *op, Values terms) {
  const Type *source = result_type(op, 0), *held = terms.data[0]->type;
  CombiningKind kind = is_bool(held) ? logical_kind(combining_kind(op)) : combining_kind(op);
  bool is_signed = kind == COMBINE_MINSI || kind == COMBINE_MAXSI;
  bool compares = is_signed || kind == COMBINE_MINUI || kind == COMBINE_MAXUI;
  Value *total = NULL;
  for (size_t i = 0; i < terms.len; i++) {
    Value *term = compares ? extend_emulated(rw, terms.data[i], source, is_signed) : terms.data[i];
    total = total ? build(rw, plain_combining_op(rw, kind, held), total, term) : term;
  }
  return total;
}

static Value *reduce_floats(Rewriter *rw, const Op *op, Values terms) {
  const Type *source = result_type(op, 0), *held = terms.data[0]->type;
  CombiningKind kind = combining_kind(op);
  Value *total = terms.data[0];
  for (size_t i = 1; i < terms.len; i++) {
    Value *lhs = read_float(rw, total, source), *rhs = read_float(rw, terms.data[i], source);
    if (is_arithmetic_combining(kind))
      total = build(rw, plain_combining_op(rw, kind, lhs->type), lhs, rhs);
    else
      total = spirv_float_extremum(rw, combining_op(kind, source), lhs, rhs, fastmath_flags(op));
    if (is_arithmetic_combining(kind) || total->type != held)
      total = write_float(rw, total, source, held, ROUND_NEAREST_EVEN);
  }
  return total;
}

bool lower_vector_reduction(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_unmasked(rw, op) || !can_compute_in(rw, result_type(op, 0), in[0]->type)) return false;
  Values terms = reduction_terms(rw, op, in);
  return replace(rw, op,
                 is_float(result_type(op, 0)) ? reduce_floats(rw, op, terms)
                                              : reduce_ints(rw, op, terms));
}
