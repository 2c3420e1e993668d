#include "convert/arith_to_spirv/patterns.h"
#include "convert/index_to_spirv/patterns.h"
#include "dialect/index/index.h"

static bool lower_any_constant(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  return type && replace(rw, op,
                         spirv_int(rw, type,
                                   op->kind == INDEX_SIZEOF ? type->width
                                                            : prop(op, CONSTANT_VALUE)->value));
}

static const Pattern rows[] = {
    PATTERN("index-add", INDEX_ADD, lower_int_op, .to = SPIRV_IADD),
    PATTERN("index-sub", INDEX_SUB, lower_int_op, .to = SPIRV_ISUB),
    PATTERN("index-mul", INDEX_MUL, lower_int_op, .to = SPIRV_IMUL),
    PATTERN("index-divs", INDEX_DIVS, lower_int_op, .to = SPIRV_SDIV),
    PATTERN("index-divu", INDEX_DIVU, lower_int_op, .to = SPIRV_UDIV),
    PATTERN("index-ceildivs", INDEX_CEILDIVS, lower_ceil_sdiv),
    PATTERN("index-ceildivu", INDEX_CEILDIVU, lower_ceil_udiv),
    PATTERN("index-floordivs", INDEX_FLOORDIVS, lower_floor_sdiv),
    PATTERN("index-rems", INDEX_REMS, lower_signed_remainder),
    PATTERN("index-remu", INDEX_REMU, lower_int_op, .to = SPIRV_UMOD),
    PATTERN("index-maxs", INDEX_MAXS, lower_int_op, .to = SPIRV_GL_SMAX),
    PATTERN("index-maxu", INDEX_MAXU, lower_int_op, .to = SPIRV_GL_UMAX),
    PATTERN("index-mins", INDEX_MINS, lower_int_op, .to = SPIRV_GL_SMIN),
    PATTERN("index-minu", INDEX_MINU, lower_int_op, .to = SPIRV_GL_UMIN),
    PATTERN("index-shl", INDEX_SHL, lower_int_op, .to = SPIRV_SHIFT_LEFT_LOGICAL),
    PATTERN("index-shrs", INDEX_SHRS, lower_int_op, .to = SPIRV_SHIFT_RIGHT_ARITHMETIC),
    PATTERN("index-shru", INDEX_SHRU, lower_int_op, .to = SPIRV_SHIFT_RIGHT_LOGICAL),
    PATTERN("index-and", INDEX_AND, lower_int_op, .to = SPIRV_BITWISE_AND),
    PATTERN("index-or", INDEX_OR, lower_int_op, .to = SPIRV_BITWISE_OR),
    PATTERN("index-xor", INDEX_XOR, lower_int_op, .to = SPIRV_BITWISE_XOR),
    PATTERN("index-casts", INDEX_CASTS, lower_int_cast, WITH(OperandReading, READS_SIGNED)),
    PATTERN("index-castu", INDEX_CASTU, lower_int_cast, WITH(OperandReading, READS_UNSIGNED)),
    PATTERN("index-cmp", INDEX_CMP, lower_int_comparison),
    PATTERN("index-sizeof", INDEX_SIZEOF, lower_any_constant),
    PATTERN("index-constant", INDEX_CONSTANT, lower_any_constant),
    PATTERN("index-bool-constant", INDEX_BOOL_CONSTANT, lower_any_constant),
    {0},
};

const PatternSet index_to_spirv = {rows, index_to_spirv_quirks};

static bool run_pass(PassRun *run, Op *root) {
  return lower_to_spirv(run,
                        &(Lowering){.keeps_casts = true,
                                    .ignores_target = true,
                                    .illegal_dialects = DIALECT_BIT(DIALECT_INDEX)},
                        root);
}

const Pass convert_index_to_spirv_pass = {
    "convert-index-to-spirv",         "Convert index ops to SPIR-V", run_pass,
    PASS_OPTIONS(INDEX_WIDTH_OPTION), PATTERN_SETS(&index_to_spirv), .has_steps = true};
