/* The instructions of GLSL.std.450 and OpenCL.std. */
#include "convert/spirv_to_llvm/patterns.h"

#include <math.h>

static bool lower_inverse_sqrt(Rewriter *rw, Op *op, Value *const *in) {
  Value *one = llvm_float(rw, in[0]->type, 1);
  return replace(rw, op, build(rw, LLVM_FDIV, one, build(rw, LLVM_SQRT, in[0])));
}

static bool lower_fract(Rewriter *rw, Op *op, Value *const *in) {
  return replace(rw, op, build(rw, LLVM_FSUB, in[0], build(rw, LLVM_FLOOR, in[0])));
}

static bool lower_float_sign(Rewriter *rw, Op *op, Value *const *in) {
  Value *zero = llvm_float(rw, in[0]->type, 0);
  Value *unit = build(rw, LLVM_COPYSIGN, llvm_float(rw, in[0]->type, 1), in[0]);
  Value *is_nonzero = llvm_fcmp(rw, FCMP_ONE, in[0], zero);
  return replace(rw, op, build(rw, LLVM_SELECT, is_nonzero, unit, zero));
}

/* The pattern's `to` is the maximum, and its `param` the minimum. */
static bool lower_clamp(Rewriter *rw, Op *op, Value *const *in) {
  Value *raised = build(rw, rw->pattern->to, in[0], in[1]);
  return replace(rw, op, build(rw, ROW_ARGUMENT(rw->pattern, OpKind), raised, in[2]));
}

static bool lower_int_sign(Rewriter *rw, Op *op, Value *const *in) {
  Value *raised = build(rw, LLVM_SMAX, in[0], llvm_int(rw, in[0]->type, -1));
  return replace(rw, op, build(rw, LLVM_SMIN, raised, llvm_int(rw, in[0]->type, 1)));
}

static bool lower_abs(Rewriter *rw, Op *op, Value *const *in) {
  Value *negated = build(rw, LLVM_SUB, llvm_int(rw, in[0]->type, 0), in[0]);
  return replace(rw, op, build(rw, LLVM_SMAX, in[0], negated));
}

static bool lower_gl_mix(Rewriter *rw, Op *op, Value *const *in) {
  Value *rest = build(rw, LLVM_FSUB, llvm_float(rw, in[0]->type, 1), in[2]);
  Value *first = build(rw, LLVM_FMUL, in[0], rest);
  return replace(rw, op, build(rw, LLVM_FADD, first, build(rw, LLVM_FMUL, in[1], in[2])));
}

static bool lower_cl_mix(Rewriter *rw, Op *op, Value *const *in) {
  Value *step = build(rw, LLVM_FMUL, build(rw, LLVM_FSUB, in[1], in[0]), in[2]);
  return replace(rw, op, build(rw, LLVM_FADD, in[0], step));
}

static bool lower_angle(Rewriter *rw, Op *op, Value *const *in) {
  double factor = op->kind == SPIRV_GL_RADIANS ? M_PI / 180 : 180 / M_PI;
  return replace(rw, op, build(rw, LLVM_FMUL, in[0], llvm_float(rw, in[0]->type, factor)));
}

static bool lower_step(Rewriter *rw, Op *op, Value *const *in) {
  Value *is_past = llvm_fcmp(rw, FCMP_UGE, in[1], in[0]);
  return replace(rw, op, build_typed(rw, LLVM_UITOFP, in[0]->type, is_past));
}

Value *clamp_to_one(Rewriter *rw, Value *value, double lowest) {
  Value *raised = build(rw, LLVM_MAXNUM, value, llvm_float(rw, value->type, lowest));
  return build(rw, LLVM_MINNUM, raised, llvm_float(rw, value->type, 1));
}

static bool lower_smooth_step(Rewriter *rw, Op *op, Value *const *in) {
  Value *span = build(rw, LLVM_FSUB, in[1], in[0]);
  Value *t = clamp_to_one(rw, build(rw, LLVM_FDIV, build(rw, LLVM_FSUB, in[2], in[0]), span), 0);
  Value *twice = build(rw, LLVM_FADD, t, t), *square = build(rw, LLVM_FMUL, t, t);
  Value *slope = build(rw, LLVM_FSUB, llvm_float(rw, t->type, 3), twice);
  return replace(rw, op, build(rw, LLVM_FMUL, square, slope));
}

/* An op with two results gives a struct, or stores the second through its last operand. */
static const Type *second_result_type(Rewriter *rw, Op *op) {
  if (op->noperands == 2) return converted(rw, pointee_of(operand_type(op, 1)));
  Types members = struct_members(result_type(op, 0));
  if (members.len == 2 && members.data[0] == operand_type(op, 0) && converted_result(rw, op))
    return converted(rw, members.data[1]);
  decline(rw, "the result is not a pair that starts with the operand's type");
  return NULL;
}

static bool replace_with_both(Rewriter *rw, Op *op, Value *const *in, Value *first, Value *second) {
  if (op->noperands == 1)
    return replace(rw, op, assemble(rw, converted_result(rw, op), VALUES(first, second)));
  llvm_store(rw, second, in[1]);
  return replace(rw, op, first);
}

static bool lower_modf(Rewriter *rw, Op *op, Value *const *in) {
  if (second_result_type(rw, op) != in[0]->type)
    return decline(rw, "the whole part is not of the operand's type");
  Value *whole = build(rw, LLVM_FTRUNC, in[0]);
  Value *fraction = build(rw, LLVM_FSUB, in[0], whole);
  return replace_with_both(rw, op, in, build(rw, LLVM_COPYSIGN, fraction, in[0]), whole);
}

static Value *count_zeros(Rewriter *rw, OpKind kind, Value *bits) {
  const Attr *zero_is_poison = attr_bool(rw->ctx, false);
  return result(build_op(rw, kind, .operands = VALUES(bits), .props = ATTRS(zero_is_poison)), 0);
}

static bool lower_find_lsb(Rewriter *rw, Op *op, Value *const *in) {
  Value *position = count_zeros(rw, LLVM_CTTZ, in[0]);
  Value *is_zero = llvm_icmp(rw, ICMP_EQ, in[0], llvm_int(rw, in[0]->type, 0));
  return replace(rw, op, build(rw, LLVM_SELECT, is_zero, llvm_int(rw, in[0]->type, -1), position));
}

static bool lower_find_msb(Rewriter *rw, Op *op, Value *const *in) {
  Value *bits = in[0], *top = llvm_int(rw, bits->type, 31);
  if (op->kind == SPIRV_GL_FIND_SMSB)
    bits = build(rw, LLVM_XOR, bits, build(rw, LLVM_ASHR, bits, top));
  return replace(rw, op, build(rw, LLVM_SUB, top, count_zeros(rw, LLVM_CTLZ, bits)));
}

/* ---- What LLVM has no intrinsic for comes from the C library ---- */

/* Of one lane. A half is computed as a float. */
static Value *call_math(Rewriter *rw, Op *op, const char *name, Value *x, Value *second) {
  Context *ctx = rw->ctx;
  const Type *type = x->type == ctx->f64 ? ctx->f64 : ctx->f32;
  Value *arguments[] = {llvm_resize(rw, LLVM_FPEXT, type, x), second};
  Values passed = {arguments, second ? 2 : 1};
  Op *call = call_external(rw, op, format_text(ctx, type == ctx->f32 ? "{}f" : "{}", name),
                           llvm_function_type(ctx, types_of(passed), type, false), passed);
  return call ? llvm_resize(rw, LLVM_FPEXT, x->type, result(call, 0)) : NULL;
}

/* `seconds` may be NULL. */
static Value *map_math(Rewriter *rw, Op *op, const char *name, Value *x, Value *seconds) {
  ValueVec lanes = {0};
  for (int64_t i = 0; i < lane_count(x->type); i++) {
    Value *second = seconds ? lane_of_value(rw, seconds, i) : NULL;
    vec_push(&rw->ctx->scratch, &lanes, call_math(rw, op, name, lane_of_value(rw, x, i), second));
    if (!vec_last(&lanes)) return NULL;
  }
  return is_vector(x->type) ? assemble(rw, x->type, AS(Values, lanes)) : lanes.data[0];
}

typedef enum LibraryFunction { ASINH, ACOSH, ATANH, ERF } LibraryFunction;
static bool lower_to_library(Rewriter *rw, Op *op, Value *const *in) {
  static const char *const names[] = {"asinh", "acosh", "atanh", "erf"};
  Value *value = map_math(rw, op, names[ROW_ARGUMENT(rw->pattern, LibraryFunction)], in[0], NULL);
  return value && replace(rw, op, value);
}

static bool lower_ldexp(Rewriter *rw, Op *op, Value *const *in) {
  Value *exponent = in[1];
  /* A far too small exponent must stay so when it is cut to an int. */
  if (bits_per_lane(exponent->type) > 32)
    exponent = build(rw, LLVM_SMAX, exponent, llvm_int(rw, exponent->type, INT32_MIN));
  exponent = llvm_resize(rw, LLVM_SEXT, with_element(exponent->type, rw->ctx->i32), exponent);
  Value *value = map_math(rw, op, "ldexp", in[0], exponent);
  return value && replace(rw, op, value);
}

/* logb is the exponent of a significand from 1 to 2, which is one less. */
static bool lower_frexp(Rewriter *rw, Op *op, Value *const *in) {
  const Type *ints = second_result_type(rw, op);
  if (ints != with_element(in[0]->type, rw->ctx->i32))
    return decline(rw, "the exponent is not one i32 for each lane");
  Value *logarithm = map_math(rw, op, "logb", in[0], NULL);
  if (!logarithm) return false;
  /* An infinity or a NaN has some exponent. */
  Value *lower = build(rw, LLVM_FREEZE, build_typed(rw, LLVM_FPTOSI, ints, logarithm));
  Value *usual = build(rw, LLVM_ADD, lower, llvm_int(rw, ints, 1));
  Value *zero = llvm_int(rw, ints, 0);
  Value *is_zero = llvm_fcmp(rw, FCMP_OEQ, in[0], llvm_float(rw, in[0]->type, 0));
  Value *exponent = build(rw, LLVM_SELECT, is_zero, zero, usual);
  Value *significand = map_math(rw, op, "ldexp", in[0], build(rw, LLVM_SUB, zero, exponent));
  return significand && replace_with_both(rw, op, in, significand, exponent);
}

/* Arguments are promoted as C promotes them. */
static bool lower_printf(Rewriter *rw, Op *op, Value *const *in) {
  Context *ctx = rw->ctx;
  ValueVec arguments = {0};
  for (uint32_t i = 0; i < op->noperands; i++) {
    Value *value = in[i];
    if (!is_int_or_float(value->type) && !is_llvm_pointer(value->type))
      return decline(rw, "C's printf takes no {}", value->type);
    if (is_float(value->type)) value = llvm_resize(rw, LLVM_FPEXT, ctx->f64, value);
    if (is_integer(value->type) && value->type->width < 32) {
      bool is_positive = is_bool(value->type) || is_unsigned(operand_type(op, i));
      value = llvm_resize(rw, is_positive ? LLVM_ZEXT : LLVM_SEXT, ctx->i32, value);
    }
    vec_push(&ctx->scratch, &arguments, value);
  }
  const Type *type = llvm_function_type(ctx, TYPES(in[0]->type), ctx->i32, true);
  Op *call = call_external(rw, op, str("printf"), type, AS(Values, arguments));
  if (!call) return false;
  /* OpenCL answers 0 or -1, where C counts the characters. */
  Value *failed = llvm_icmp(rw, ICMP_SLT, result(call, 0), llvm_i32(rw, 0));
  return replace(rw, op, build_typed(rw, LLVM_SEXT, converted_result(rw, op), failed));
}

#define DIRECT(name, root, target) LOWERING(name, root, lower_directly, .to = (target))
#define EXTRA(name, root, target) EXTRA_LOWERING(name, root, lower_directly, .to = (target))
#define LIBRARY(name, root, which)                                                                 \
  EXTRA_LOWERING(name, root, lower_to_library, WITH(LibraryFunction, which))
#define CLAMP(name, root, maximum, minimum)                                                        \
  EXTRA_LOWERING(name, root, lower_clamp, .to = (maximum), WITH(OpKind, minimum))
/* GLSL and OpenCL have the function under one name. */
#define BOTH_SETS(gl_row, cl_row, name, function, target)                                          \
  gl_row("gl-" name, SPIRV_GL_##function, target), cl_row("cl-" name, SPIRV_CL_##function, target)

static const Pattern rows[] = {
    BOTH_SETS(DIRECT, EXTRA, "ceil", CEIL, LLVM_CEIL),
    BOTH_SETS(DIRECT, EXTRA, "floor", FLOOR, LLVM_FLOOR),
    BOTH_SETS(DIRECT, EXTRA, "fabs", FABS, LLVM_FABS),
    BOTH_SETS(DIRECT, EXTRA, "sqrt", SQRT, LLVM_SQRT),
    BOTH_SETS(DIRECT, EXTRA, "sin", SIN, LLVM_SIN),
    BOTH_SETS(DIRECT, EXTRA, "cos", COS, LLVM_COS),
    BOTH_SETS(DIRECT, EXTRA, "tan", TAN, LLVM_TAN),
    BOTH_SETS(DIRECT, EXTRA, "tanh", TANH, LLVM_TANH),
    BOTH_SETS(DIRECT, EXTRA, "exp", EXP, LLVM_EXP),
    BOTH_SETS(DIRECT, EXTRA, "log", LOG, LLVM_LOG),
    BOTH_SETS(DIRECT, EXTRA, "fmin", FMIN, LLVM_MINNUM),
    BOTH_SETS(DIRECT, EXTRA, "fmax", FMAX, LLVM_MAXNUM),
    DIRECT("gl-smin", SPIRV_GL_SMIN, LLVM_SMIN),
    DIRECT("gl-smax", SPIRV_GL_SMAX, LLVM_SMAX),
    LOWERING("gl-inverse-sqrt", SPIRV_GL_INVERSE_SQRT, lower_inverse_sqrt),
    EXTRA("gl-umin", SPIRV_GL_UMIN, LLVM_UMIN),
    EXTRA("gl-umax", SPIRV_GL_UMAX, LLVM_UMAX),
    EXTRA("gl-round", SPIRV_GL_ROUND, LLVM_ROUND_EVEN),
    EXTRA("gl-round-even", SPIRV_GL_ROUND_EVEN, LLVM_ROUND_EVEN),
    BOTH_SETS(EXTRA, EXTRA, "asin", ASIN, LLVM_ASIN),
    BOTH_SETS(EXTRA, EXTRA, "acos", ACOS, LLVM_ACOS),
    BOTH_SETS(EXTRA, EXTRA, "atan", ATAN, LLVM_ATAN),
    BOTH_SETS(EXTRA, EXTRA, "sinh", SINH, LLVM_SINH),
    BOTH_SETS(EXTRA, EXTRA, "cosh", COSH, LLVM_COSH),
    EXTRA("gl-exp2", SPIRV_GL_EXP2, LLVM_EXP2),
    EXTRA("gl-log2", SPIRV_GL_LOG2, LLVM_LOG2),
    BOTH_SETS(EXTRA, EXTRA, "pow", POW, LLVM_POW),
    BOTH_SETS(EXTRA, EXTRA, "fma", FMA, LLVM_FMA),
    BOTH_SETS(LIBRARY, LIBRARY, "asinh", ASINH, ASINH),
    BOTH_SETS(LIBRARY, LIBRARY, "acosh", ACOSH, ACOSH),
    BOTH_SETS(LIBRARY, LIBRARY, "atanh", ATANH, ATANH),
    CLAMP("gl-fclamp", SPIRV_GL_FCLAMP, LLVM_MAXNUM, LLVM_MINNUM),
    CLAMP("gl-sclamp", SPIRV_GL_SCLAMP, LLVM_SMAX, LLVM_SMIN),
    CLAMP("gl-uclamp", SPIRV_GL_UCLAMP, LLVM_UMAX, LLVM_UMIN),
    EXTRA_LOWERING("gl-fract", SPIRV_GL_FRACT, lower_fract),
    EXTRA_LOWERING("gl-fsign", SPIRV_GL_FSIGN, lower_float_sign),
    EXTRA_LOWERING("gl-ssign", SPIRV_GL_SSIGN, lower_int_sign),
    EXTRA_LOWERING("gl-sabs", SPIRV_GL_SABS, lower_abs),
    EXTRA_LOWERING("gl-fmix", SPIRV_GL_FMIX, lower_gl_mix),
    EXTRA_LOWERING("gl-ldexp", SPIRV_GL_LDEXP, lower_ldexp),
    EXTRA_LOWERING("gl-frexp-struct", SPIRV_GL_FREXP_STRUCT, lower_frexp),
    EXTRA_LOWERING("gl-find-ilsb", SPIRV_GL_FIND_ILSB, lower_find_lsb),
    EXTRA_LOWERING("gl-find-smsb", SPIRV_GL_FIND_SMSB, lower_find_msb),
    EXTRA_LOWERING("gl-find-umsb", SPIRV_GL_FIND_UMSB, lower_find_msb),
    EXTRA("gl-trunc", SPIRV_GL_TRUNC, LLVM_FTRUNC),
    BOTH_SETS(EXTRA, EXTRA, "atan2", ATAN2, LLVM_ATAN2),
    EXTRA("gl-nmin", SPIRV_GL_NMIN, LLVM_MINNUM),
    EXTRA("gl-nmax", SPIRV_GL_NMAX, LLVM_MAXNUM),
    CLAMP("gl-nclamp", SPIRV_GL_NCLAMP, LLVM_MAXNUM, LLVM_MINNUM),
    EXTRA_LOWERING("gl-radians", SPIRV_GL_RADIANS, lower_angle),
    EXTRA_LOWERING("gl-degrees", SPIRV_GL_DEGREES, lower_angle),
    EXTRA_LOWERING("gl-step", SPIRV_GL_STEP, lower_step),
    EXTRA_LOWERING("gl-smooth-step", SPIRV_GL_SMOOTH_STEP, lower_smooth_step),
    EXTRA_LOWERING("gl-frexp", SPIRV_GL_FREXP, lower_frexp),
    EXTRA_LOWERING("gl-modf", SPIRV_GL_MODF, lower_modf),
    EXTRA_LOWERING("gl-modf-struct", SPIRV_GL_MODF_STRUCT, lower_modf),

    EXTRA("cl-round", SPIRV_CL_ROUND, LLVM_ROUND),
    EXTRA("cl-rint", SPIRV_CL_RINT, LLVM_ROUND_EVEN),
    EXTRA("cl-s-min", SPIRV_CL_S_MIN, LLVM_SMIN),
    EXTRA("cl-s-max", SPIRV_CL_S_MAX, LLVM_SMAX),
    EXTRA("cl-u-min", SPIRV_CL_U_MIN, LLVM_UMIN),
    EXTRA("cl-u-max", SPIRV_CL_U_MAX, LLVM_UMAX),
    LIBRARY("cl-erf", SPIRV_CL_ERF, ERF),
    EXTRA_LOWERING("cl-rsqrt", SPIRV_CL_RSQRT, lower_inverse_sqrt),
    EXTRA_LOWERING("cl-s-abs", SPIRV_CL_S_ABS, lower_abs),
    EXTRA_LOWERING("cl-mix", SPIRV_CL_MIX, lower_cl_mix),
    EXTRA_LOWERING("cl-printf", SPIRV_CL_PRINTF, lower_printf),
    {0},
};

const PatternSet llvm_extended_patterns = {rows};
