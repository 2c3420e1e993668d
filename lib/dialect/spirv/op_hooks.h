/* What the rows of the ops that compute values refer to. Private to the dialect. */
#pragma once

#include "dialect/spirv/op_flags.h"
#include "dialect/spirv/spirv.h"
#include "exec/scalar.h"
#include "rewrite/rewriter.h"

VerifyHook spirv_verify_extended, spirv_verify_vector_times_scalar, spirv_verify_select,
    spirv_verify_conversion, spirv_verify_generic_cast, spirv_verify_bitcast,
    spirv_verify_address_cast, spirv_verify_composite_construct, spirv_verify_composite_extract,
    spirv_verify_composite_insert, spirv_verify_vector_shuffle, spirv_verify_matrix_times_matrix,
    spirv_verify_matrix_times_scalar, spirv_verify_matrix_times_vector,
    spirv_verify_vector_times_matrix, spirv_verify_transpose, spirv_verify_cooperative_access,
    spirv_verify_cooperative_mul_add, spirv_verify_integer_dot, spirv_verify_frexp,
    spirv_verify_ldexp, spirv_verify_semantics, spirv_verify_group_scope,
    spirv_verify_group_broadcast, spirv_verify_block_access, spirv_verify_group_reduction,
    spirv_verify_group_shuffle, spirv_verify_non_uniform_broadcast, spirv_verify_group_rotate,
    spirv_verify_subgroup_scope, spirv_verify_image_access, spirv_verify_image_query_size,
    spirv_verify_emit_mesh_tasks;

FoldHook spirv_fold_iadd, spirv_fold_isub, spirv_fold_imul, spirv_fold_division,
    spirv_fold_remainder, spirv_fold_involution, spirv_fold_shift, spirv_fold_bitwise_and,
    spirv_fold_bitwise_or, spirv_fold_bitwise_xor, spirv_fold_comparison, spirv_fold_logical_and,
    spirv_fold_logical_or, spirv_fold_logical_not_equal, spirv_fold_select, spirv_fold_bitcast,
    spirv_fold_composite_extract;

/* The op's `scalar` hook, but poison where it wraps against its decorations. */
LaneFunction spirv_lane_with_wrap_flags;
LaneFunction spirv_lane_fconvert, spirv_lane_frem, spirv_lane_fmod, spirv_lane_srem,
    spirv_lane_smod, spirv_lane_extract_signed_field, spirv_lane_extract_unsigned_field,
    spirv_lane_insert_field, spirv_lane_to_bf16_bits, spirv_lane_from_bf16_bits,
    spirv_lane_round_to_tf32, spirv_lane_gl_round, spirv_lane_gl_fract, spirv_lane_gl_fsign,
    spirv_lane_gl_sqrt, spirv_lane_gl_inverse_sqrt, spirv_lane_gl_asin, spirv_lane_gl_acos,
    spirv_lane_gl_acosh, spirv_lane_gl_atanh, spirv_lane_gl_log, spirv_lane_gl_log2,
    spirv_lane_gl_pow, spirv_lane_gl_fmin, spirv_lane_gl_fmax, spirv_lane_gl_fclamp,
    spirv_lane_gl_fmix, spirv_lane_gl_frexp, spirv_lane_gl_ldexp, spirv_lane_gl_ssign,
    spirv_lane_gl_find_lsb, spirv_lane_gl_find_signed_msb, spirv_lane_gl_find_unsigned_msb,
    spirv_lane_gl_sclamp, spirv_lane_gl_uclamp, spirv_lane_cl_mix, spirv_lane_quantize,
    spirv_lane_gl_radians, spirv_lane_gl_degrees, spirv_lane_gl_step, spirv_lane_gl_smooth_step,
    spirv_lane_gl_nclamp;
bool spirv_runs_on_vulkan(const Op *op);
/* Conversions as their decorations say. */
LaneFunction spirv_lane_from_integer, spirv_lane_to_integer, spirv_lane_resize;
Rounding spirv_rounding_of(const Op *op, Rounding otherwise);
bool spirv_saturates(const Op *op);

typedef bool SpirvParser(Parser *p, ParsedOp *parts, const uint8_t *args);
typedef void SpirvPrinter(Printer *pr, Op *op, const uint8_t *args);
SpirvParser spirv_parse_extended_arithmetic, spirv_parse_composite_extract,
    spirv_parse_composite_insert, spirv_parse_block_write, spirv_parse_image_operands;
SpirvPrinter spirv_print_extended_arithmetic, spirv_print_composite_extract,
    spirv_print_composite_insert, spirv_print_block_write, spirv_print_image_operands;

// clang-format off
#define SPIRV_VALUE_SYNTAX_HOOKS \
  {"extended_arithmetic", spirv_parse_extended_arithmetic, spirv_print_extended_arithmetic}, \
  {"composite_extract", spirv_parse_composite_extract, spirv_print_composite_extract}, \
  {"composite_insert", spirv_parse_composite_insert, spirv_print_composite_insert}, \
  {"block_write", spirv_parse_block_write, spirv_print_block_write}, \
  {"image_operands", spirv_parse_image_operands, spirv_print_image_operands}
// clang-format on

extern const TypeConstraint spirv_type_constraints[];
extern const TypeRule spirv_type_rules[];
extern const PatternSet spirv_canonicalizers;
extern const QuirkPattern spirv_canonicalizers_quirks[];
