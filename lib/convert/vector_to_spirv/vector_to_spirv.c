#include "convert/vector_to_spirv/patterns.h"

static const Pattern rows[] = {
    PATTERN("vector-broadcast", VECTOR_BROADCAST, lower_lane_moves),
    PATTERN("vector-from-elements", VECTOR_FROM_ELEMENTS, lower_lane_moves),
    PATTERN("vector-to-elements", VECTOR_TO_ELEMENTS, lower_lane_moves),
    PATTERN("vector-shuffle", VECTOR_SHUFFLE, lower_lane_moves),
    PATTERN("vector-interleave", VECTOR_INTERLEAVE, lower_lane_moves),
    PATTERN("vector-deinterleave", VECTOR_DEINTERLEAVE, lower_lane_moves),
    PATTERN("vector-extract-strided-slice", VECTOR_EXTRACT_STRIDED_SLICE, lower_lane_moves),
    PATTERN("vector-insert-strided-slice", VECTOR_INSERT_STRIDED_SLICE, lower_lane_moves),
    PATTERN("vector-shape-cast", VECTOR_SHAPE_CAST, lower_lane_moves),
    PATTERN("vector-extract", VECTOR_EXTRACT, lower_vector_extract),
    PATTERN("vector-insert", VECTOR_INSERT, lower_vector_insert),
    PATTERN("vector-step", VECTOR_STEP, lower_step),
    PATTERN("vector-bitcast", VECTOR_BITCAST, lower_vector_bitcast),
    PATTERN("vector-fma", VECTOR_FMA, lower_vector_fma),
    PATTERN("vector-reduction-to-dot", VECTOR_REDUCTION, lower_reduction_to_dot),
    PATTERN("vector-reduction", VECTOR_REDUCTION, lower_vector_reduction),
    PATTERN("vector-load-run", VECTOR_LOAD, lower_load_run, .unless = QUIRK_VECTOR_ACCESS),
    PATTERN("vector-store-run", VECTOR_STORE, lower_store_run, .unless = QUIRK_VECTOR_ACCESS),
    PATTERN("vector-load-aligned", VECTOR_LOAD, lower_aligned_load, .unless = QUIRK_VECTOR_ACCESS),
    PATTERN("vector-store-aligned", VECTOR_STORE, lower_aligned_store,
            .unless = QUIRK_VECTOR_ACCESS),
    PATTERN("vector-load", VECTOR_LOAD, lower_vector_load),
    PATTERN("vector-store", VECTOR_STORE, lower_vector_store),
    {0},
};
const PatternSet vector_to_spirv = {rows, vector_to_spirv_quirks};

/* A fold can give poison, which then needs its own pattern. */
const Pass convert_vector_to_spirv_pass = {
    "convert-vector-to-spirv", "Convert the vector dialect to SPIR-V", lower_keeping_casts,
    .has_steps = true, PATTERN_SETS(&vector_to_spirv, &ub_to_spirv)};
