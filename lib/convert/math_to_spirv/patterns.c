#include "convert/math_to_spirv/formulas.h"

static const Pattern rows[] = {
    PATTERN("math-absi", MATH_ABSI, lower_int_op, .to = SPIRV_GL_SABS, .param = READS_SIGNED),
    PATTERN("math-ctlz", MATH_CTLZ, lower_leading_zeros),
    PATTERN("math-cttz", MATH_CTTZ, lower_trailing_zeros, .flags = NOT_IN_MLIR),
    PATTERN("math-ctpop", MATH_CTPOP, lower_popcount, .flags = NOT_IN_MLIR),
    PATTERN("math-ipowi", MATH_IPOWI, lower_integer_power, .flags = NOT_IN_MLIR),

    PATTERN("math-absf", MATH_ABSF, lower_exact_float_op, .to = SPIRV_GL_FABS),
    PATTERN("math-ceil", MATH_CEIL, lower_exact_float_op, .to = SPIRV_GL_CEIL),
    PATTERN("math-floor", MATH_FLOOR, lower_exact_float_op, .to = SPIRV_GL_FLOOR),
    PATTERN("math-roundeven", MATH_ROUNDEVEN, lower_exact_float_op, .to = SPIRV_GL_ROUND_EVEN),
    PATTERN("math-sqrt", MATH_SQRT, lower_rounded_float_op, .to = SPIRV_GL_SQRT),
    PATTERN("math-rsqrt", MATH_RSQRT, lower_rounded_float_op, .to = SPIRV_GL_INVERSE_SQRT),
    PATTERN("math-fma", MATH_FMA, lower_rounded_float_op, .to = SPIRV_GL_FMA),
    PATTERN("math-sin", MATH_SIN, lower_elementary, .to = SPIRV_GL_SIN),
    PATTERN("math-cos", MATH_COS, lower_elementary, .to = SPIRV_GL_COS),
    PATTERN("math-tan", MATH_TAN, lower_elementary, .to = SPIRV_GL_TAN),
    PATTERN("math-asin", MATH_ASIN, lower_elementary, .to = SPIRV_GL_ASIN),
    PATTERN("math-acos", MATH_ACOS, lower_elementary, .to = SPIRV_GL_ACOS),
    PATTERN("math-atan", MATH_ATAN, lower_elementary, .to = SPIRV_GL_ATAN),
    PATTERN("math-sinh", MATH_SINH, lower_elementary, .to = SPIRV_GL_SINH),
    PATTERN("math-cosh", MATH_COSH, lower_elementary, .to = SPIRV_GL_COSH),
    PATTERN("math-tanh", MATH_TANH, lower_elementary, .to = SPIRV_GL_TANH),
    PATTERN("math-asinh", MATH_ASINH, lower_elementary, .to = SPIRV_GL_ASINH),
    PATTERN("math-acosh", MATH_ACOSH, lower_elementary, .to = SPIRV_GL_ACOSH),
    PATTERN("math-atanh", MATH_ATANH, lower_elementary, .to = SPIRV_GL_ATANH),
    PATTERN("math-exp", MATH_EXP, lower_elementary, .to = SPIRV_GL_EXP),
    PATTERN("math-log", MATH_LOG, lower_elementary, .to = SPIRV_GL_LOG),
    PATTERN("math-sincos", MATH_SINCOS, lower_elementary, .to = SPIRV_GL_SIN, .flags = NOT_IN_MLIR),
    PATTERN("math-isnan", MATH_ISNAN, lower_test),
    PATTERN("math-isinf", MATH_ISINF, lower_test),
    PATTERN("math-isfinite", MATH_ISFINITE, lower_test),
    PATTERN("math-isnormal", MATH_ISNORMAL, lower_test, .flags = NOT_IN_MLIR),

    PATTERN("math-copysign", MATH_COPYSIGN, lower_exact_formula),
    PATTERN("math-round", MATH_ROUND, lower_exact_formula),
    PATTERN("math-trunc", MATH_TRUNC, lower_exact_formula, .flags = NOT_IN_MLIR),
    PATTERN("math-clampf", MATH_CLAMPF, lower_exact_formula, .flags = NOT_IN_MLIR),
    PATTERN("math-expm1", MATH_EXPM1, lower_elementary),
    PATTERN("math-log1p", MATH_LOG1P, lower_elementary),
    PATTERN("math-log2", MATH_LOG2, lower_elementary),
    PATTERN("math-log10", MATH_LOG10, lower_elementary),
    PATTERN("math-powf", MATH_POWF, lower_elementary),
    PATTERN("math-erf", MATH_ERF, lower_elementary),
    PATTERN("math-atan2", MATH_ATAN2, lower_elementary),
    PATTERN("math-exp2", MATH_EXP2, lower_elementary, .flags = NOT_IN_MLIR),
    PATTERN("math-fpowi", MATH_FPOWI, lower_elementary, .flags = NOT_IN_MLIR),
    PATTERN("math-cbrt", MATH_CBRT, lower_elementary, .flags = NOT_IN_MLIR),
    PATTERN("math-erfc", MATH_ERFC, lower_elementary, .flags = NOT_IN_MLIR),
    {0},
};

const PatternSet math_to_spirv = {rows, math_to_spirv_as_mlir};

static bool run_pass(PassRun *run, Op *root) {
  return lower_to_spirv(run, &(Lowering){.keeps_casts = true}, root);
}

const Pass convert_math_to_spirv_pass = {"convert-math-to-spirv", "Convert math ops to SPIR-V",
                                         run_pass, PATTERN_SETS(&math_to_spirv), .has_steps = true};
