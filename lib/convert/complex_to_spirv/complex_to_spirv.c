/* A complex number becomes a vector of its real and its imaginary part. */
#include "convert/spirv/formula.h"
#include "convert/spirv/lowering.h"
#include "dialect/complex/complex.h"
#include "dialect/spirv/composite.h"

static bool lower_constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  return type &&
         replace(rw, op, spirv_constant(rw, type, dense_from_attrs(type, prop(op, 0)->attrs)));
}

static Value *part(Rewriter *rw, Value *number, int64_t index) {
  return spirv_extract(rw, number, INTS(index));
}

static bool lower_part(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, part(rw, in[0], op->kind == COMPLEX_IM));
}

static Value *conjugate(Rewriter *rw, Value *z) {
  return spirv_insert(rw, build(rw, SPIRV_FNEGATE, part(rw, z, 1)), z, INTS(1));
}

/* The real part of `z`, combined with its imaginary part by `kind`. */
static Value *combine_parts(Rewriter *rw, OpKind kind, Value *z) {
  Value *real = part(rw, z, 0);
  return build(rw, kind, real, part(rw, z, 1));
}

static Value *product(Rewriter *rw, Value *a, Value *b) {
  Value *real = combine_parts(rw, SPIRV_FSUB, build(rw, SPIRV_FMUL, a, b));
  Value *crossed = build(rw, SPIRV_FMUL, a, spirv_shuffle(rw, b, b, INTS(1, 0)));
  return build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, a->type, real,
                     combine_parts(rw, SPIRV_FADD, crossed));
}

/* Dividing by this keeps the squares of the parts in range. */
static Value *larger_part(Rewriter *rw, Value *z) {
  return combine_parts(rw, kind_for_target(rw, SPIRV_GL_FMAX),
                       build_for_target(rw, SPIRV_GL_FABS, z));
}

static Value *divide_parts(Rewriter *rw, Value *z, Value *divisor) {
  return build(rw, SPIRV_FDIV, z, spirv_spread(rw, z->type, divisor));
}

static bool lower_conjugate(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, conjugate(rw, in[0]));
}
static bool lower_product(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, product(rw, in[0], in[1]));
}

static bool lower_quotient(Rewriter *rw, Op *op, Value *const *in) {
  Value *scaled = divide_parts(rw, in[1], larger_part(rw, in[1]));
  Value *divisor = combine_parts(rw, SPIRV_FADD, build(rw, SPIRV_FMUL, in[1], scaled));
  return replace(rw, op, divide_parts(rw, product(rw, in[0], conjugate(rw, scaled)), divisor));
}

static bool lower_magnitude(Rewriter *rw, Op *op, Value *const *in) {
  Value *scale = larger_part(rw, in[0]);
  Value *is_zero = with_float(rw, SPIRV_FORD_EQUAL, scale, 0);
  scale = float_where(rw, build(rw, SPIRV_LOGICAL_OR, is_zero, build(rw, SPIRV_IS_INF, scale)), 1,
                      scale);
  Value *scaled = divide_parts(rw, in[0], scale);
  Value *square = combine_parts(rw, SPIRV_FADD, build(rw, SPIRV_FMUL, scaled, scaled));
  return replace(rw, op, build(rw, SPIRV_FMUL, scale, build_for_target(rw, SPIRV_GL_SQRT, square)));
}

static bool lower_comparison(Rewriter *rw, Op *op, Value *const *in) {
  OpKind join = op->kind == COMPLEX_EQ ? SPIRV_LOGICAL_AND : SPIRV_LOGICAL_OR;
  return replace(rw, op, combine_parts(rw, join, build(rw, rw->pattern->to, in[0], in[1])));
}

static const Pattern rows[] = {
    PATTERN("complex-constant", COMPLEX_CONSTANT, lower_constant),
    PATTERN("complex-create", COMPLEX_CREATE, lower_one_to_one, .to = SPIRV_COMPOSITE_CONSTRUCT),
    PATTERN("complex-re", COMPLEX_RE, lower_part),
    PATTERN("complex-im", COMPLEX_IM, lower_part),
    PATTERN("complex-add", COMPLEX_ADD, lower_one_to_one, .to = SPIRV_FADD, .flags = NOT_IN_MLIR),
    PATTERN("complex-sub", COMPLEX_SUB, lower_one_to_one, .to = SPIRV_FSUB, .flags = NOT_IN_MLIR),
    PATTERN("complex-neg", COMPLEX_NEG, lower_one_to_one, .to = SPIRV_FNEGATE,
            .flags = NOT_IN_MLIR),
    PATTERN("complex-conj", COMPLEX_CONJ, lower_conjugate, .flags = NOT_IN_MLIR),
    PATTERN("complex-mul", COMPLEX_MUL, lower_product, .flags = NOT_IN_MLIR),
    PATTERN("complex-div", COMPLEX_DIV, lower_quotient, .flags = NOT_IN_MLIR),
    PATTERN("complex-abs", COMPLEX_ABS, lower_magnitude, .flags = NOT_IN_MLIR),
    PATTERN("complex-eq", COMPLEX_EQ, lower_comparison, .to = SPIRV_FORD_EQUAL,
            .flags = NOT_IN_MLIR),
    PATTERN("complex-neq", COMPLEX_NEQ, lower_comparison, .to = SPIRV_FUNORD_NOT_EQUAL,
            .flags = NOT_IN_MLIR),
    {0},
};

const PatternSet complex_to_spirv = {rows};

static bool run_pass(PassRun *run, Op *root) {
  return lower_to_spirv(run, &(Lowering){.keeps_casts = true}, root);
}

const Pass convert_complex_to_spirv_pass = {"convert-complex-to-spirv",
                                            "Convert complex ops to SPIR-V", run_pass,
                                            PATTERN_SETS(&complex_to_spirv), .has_steps = true};
