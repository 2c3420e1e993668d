#include "convert/arith_to_spirv/patterns.h"
#include "quirks/quirks.h"

static const Pattern rows[] = {
    PATTERN("arith-constant", ARITH_CONSTANT, lower_constant),

    PATTERN("arith-addi-bool", ARITH_ADDI, lower_bool_op, .to = SPIRV_LOGICAL_NOT_EQUAL,
            .unless = QUIRK_ARITH_ON_BOOLS),
    PATTERN("arith-subi-bool", ARITH_SUBI, lower_bool_op, .to = SPIRV_LOGICAL_NOT_EQUAL,
            .unless = QUIRK_ARITH_ON_BOOLS),
    PATTERN("arith-muli-bool", ARITH_MULI, lower_bool_op, .to = SPIRV_LOGICAL_AND,
            .unless = QUIRK_ARITH_ON_BOOLS),
    PATTERN("arith-andi-bool", ARITH_ANDI, lower_bool_op, .to = SPIRV_LOGICAL_AND),
    PATTERN("arith-ori-bool", ARITH_ORI, lower_bool_op, .to = SPIRV_LOGICAL_OR),
    PATTERN("arith-xori-bool", ARITH_XORI, lower_bool_op, .to = SPIRV_LOGICAL_NOT_EQUAL),

    PATTERN("arith-addi", ARITH_ADDI, lower_int_op, .to = SPIRV_IADD),
    PATTERN("arith-subi", ARITH_SUBI, lower_int_op, .to = SPIRV_ISUB),
    PATTERN("arith-muli", ARITH_MULI, lower_int_op, .to = SPIRV_IMUL),
    PATTERN("arith-andi", ARITH_ANDI, lower_int_op, .to = SPIRV_BITWISE_AND),
    PATTERN("arith-ori", ARITH_ORI, lower_int_op, .to = SPIRV_BITWISE_OR),
    PATTERN("arith-xori", ARITH_XORI, lower_int_op, .to = SPIRV_BITWISE_XOR),
    PATTERN("arith-divsi", ARITH_DIVSI, lower_int_op, .to = SPIRV_SDIV,
            WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-divui", ARITH_DIVUI, lower_int_op, .to = SPIRV_UDIV,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-remui", ARITH_REMUI, lower_int_op, .to = SPIRV_UMOD,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-maxsi", ARITH_MAXSI, lower_int_op, .to = SPIRV_GL_SMAX,
            WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-minsi", ARITH_MINSI, lower_int_op, .to = SPIRV_GL_SMIN,
            WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-maxui", ARITH_MAXUI, lower_int_op, .to = SPIRV_GL_UMAX,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-minui", ARITH_MINUI, lower_int_op, .to = SPIRV_GL_UMIN,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-shli", ARITH_SHLI, lower_shift, .to = SPIRV_SHIFT_LEFT_LOGICAL),
    PATTERN("arith-shrsi", ARITH_SHRSI, lower_shift, .to = SPIRV_SHIFT_RIGHT_ARITHMETIC,
            WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-shrui", ARITH_SHRUI, lower_shift, .to = SPIRV_SHIFT_RIGHT_LOGICAL,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-remsi", ARITH_REMSI, lower_signed_remainder, WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-ceildivui", ARITH_CEILDIVUI, lower_ceil_udiv,
            WITH(OperandReading, READS_UNSIGNED), .unless = QUIRK_ARITH_MISSING_OPS),
    PATTERN("arith-ceildivsi", ARITH_CEILDIVSI, lower_ceil_sdiv, WITH(OperandReading, READS_SIGNED),
            .unless = QUIRK_ARITH_MISSING_OPS),
    PATTERN("arith-floordivsi", ARITH_FLOORDIVSI, lower_floor_sdiv,
            WITH(OperandReading, READS_SIGNED), .unless = QUIRK_ARITH_MISSING_OPS),
    PATTERN("arith-addui-extended", ARITH_ADDUI_EXTENDED, lower_add_with_carry,
            .to = SPIRV_IADD_CARRY, WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-mulsi-extended", ARITH_MULSI_EXTENDED, lower_extended_product,
            .to = SPIRV_SMUL_EXTENDED, WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-mului-extended", ARITH_MULUI_EXTENDED, lower_extended_product,
            .to = SPIRV_UMUL_EXTENDED, WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-cmpi", ARITH_CMPI, lower_int_comparison),
    PATTERN("arith-select", ARITH_SELECT, lower_select),

    PATTERN("arith-negf", ARITH_NEGF, lower_exact_float_op, .to = SPIRV_FNEGATE),
    PATTERN("arith-remf", ARITH_REMF, lower_float_remainder),
    PATTERN("arith-addf", ARITH_ADDF, lower_rounded_float_op, .to = SPIRV_FADD),
    PATTERN("arith-subf", ARITH_SUBF, lower_rounded_float_op, .to = SPIRV_FSUB),
    PATTERN("arith-mulf", ARITH_MULF, lower_rounded_float_op, .to = SPIRV_FMUL),
    PATTERN("arith-divf", ARITH_DIVF, lower_rounded_float_op, .to = SPIRV_FDIV),
    PATTERN("arith-maximumf", ARITH_MAXIMUMF, lower_extreme),
    PATTERN("arith-minimumf", ARITH_MINIMUMF, lower_extreme),
    PATTERN("arith-maxnumf", ARITH_MAXNUMF, lower_extreme),
    PATTERN("arith-minnumf", ARITH_MINNUMF, lower_extreme),
    PATTERN("arith-cmpf", ARITH_CMPF, lower_float_comparison),

    PATTERN("arith-extsi", ARITH_EXTSI, lower_int_cast, WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-extui", ARITH_EXTUI, lower_int_cast, WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-index-cast", ARITH_INDEX_CAST, lower_int_cast,
            WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-index-castui", ARITH_INDEX_CASTUI, lower_int_cast,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-trunci", ARITH_TRUNCI, lower_int_truncation),
    PATTERN("arith-sitofp", ARITH_SITOFP, lower_int_to_float, .to = SPIRV_CONVERT_S_TO_F,
            WITH(OperandReading, READS_SIGNED)),
    PATTERN("arith-uitofp", ARITH_UITOFP, lower_int_to_float, .to = SPIRV_CONVERT_U_TO_F,
            WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("arith-fptosi", ARITH_FPTOSI, lower_float_to_int, .to = SPIRV_CONVERT_F_TO_S),
    PATTERN("arith-fptoui", ARITH_FPTOUI, lower_float_to_int, .to = SPIRV_CONVERT_F_TO_U),
    PATTERN("arith-extf", ARITH_EXTF, lower_float_cast),
    PATTERN("arith-truncf", ARITH_TRUNCF, lower_float_cast),
    PATTERN("arith-scaling-extf", ARITH_SCALING_EXTF, lower_scaling_cast,
            .unless = QUIRK_ARITH_MISSING_OPS),
    PATTERN("arith-scaling-truncf", ARITH_SCALING_TRUNCF, lower_scaling_cast,
            .unless = QUIRK_ARITH_MISSING_OPS),
    PATTERN("arith-bitcast", ARITH_BITCAST, lower_bitcast),
    {0},
};

const PatternSet arith_to_spirv = {rows, arith_to_spirv_quirks};

static const Pattern fastmath_rows[] = {
    PATTERN("arith-negf-fastmath", ARITH_NEGF, lower_keeping_fastmath, .to = SPIRV_FNEGATE,
            .benefit = 1, .unless = QUIRK_FLOAT_CONTRACTION),
    PATTERN("arith-addf-fastmath", ARITH_ADDF, lower_keeping_fastmath, .to = SPIRV_FADD,
            .benefit = 1, .unless = QUIRK_FLOAT_CONTRACTION),
    PATTERN("arith-subf-fastmath", ARITH_SUBF, lower_keeping_fastmath, .to = SPIRV_FSUB,
            .benefit = 1, .unless = QUIRK_FLOAT_CONTRACTION),
    PATTERN("arith-mulf-fastmath", ARITH_MULF, lower_keeping_fastmath, .to = SPIRV_FMUL,
            .benefit = 1, .unless = QUIRK_FLOAT_CONTRACTION),
    PATTERN("arith-divf-fastmath", ARITH_DIVF, lower_keeping_fastmath, .to = SPIRV_FDIV,
            .benefit = 1, .unless = QUIRK_FLOAT_CONTRACTION),
    {0},
};

const PatternSet fastmath_to_spirv = {fastmath_rows};

static bool run_pass(PassRun *run, Op *root) {
  return lower_to_spirv(
      run, &(Lowering){.keeps_casts = true, .illegal_dialects = DIALECT_BIT(DIALECT_ARITH)}, root);
}

const Pass convert_arith_to_spirv_pass = {
    "convert-arith-to-spirv",        "Convert arith ops to SPIR-V", run_pass,
    PASS_OPTIONS(EMULATION_OPTIONS), PATTERN_SETS(&arith_to_spirv), .has_steps = true};
