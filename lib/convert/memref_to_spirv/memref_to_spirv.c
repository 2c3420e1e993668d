#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/patterns.h"
#include "convert/spirv/lowering.h"
#include "quirks/quirks.h"

static const Pattern rows[] = {
    PATTERN("memref-alloc", MEMREF_ALLOC, memref_lower_allocation),
    PATTERN("memref-alloca", MEMREF_ALLOCA, memref_lower_allocation),
    PATTERN("memref-dealloc", MEMREF_DEALLOC, memref_lower_dealloc),
    PATTERN("memref-global", MEMREF_GLOBAL, memref_lower_global,
            .unless = QUIRK_MEMREF_MISSING_OPS),
    PATTERN("memref-get-global", MEMREF_GET_GLOBAL, memref_lower_get_global,
            .unless = QUIRK_MEMREF_MISSING_OPS),
    PATTERN("memref-load", MEMREF_LOAD, memref_lower_load),
    PATTERN("memref-load-image", MEMREF_LOAD, memref_lower_image_load),
    PATTERN("memref-store", MEMREF_STORE, memref_lower_store),
    PATTERN("memref-dim", MEMREF_DIM, memref_lower_dim, .unless = QUIRK_MEMREF_MISSING_OPS),
    PATTERN("memref-atomic-rmw", MEMREF_ATOMIC_RMW, memref_lower_atomic),
    PATTERN("memref-generic-atomic-rmw", MEMREF_GENERIC_ATOMIC_RMW, memref_lower_generic_atomic,
            .unless = QUIRK_MEMREF_MISSING_OPS),
    PATTERN("memref-cast", MEMREF_CAST, memref_lower_cast),
    PATTERN("memref-reinterpret-cast", MEMREF_REINTERPRET_CAST, memref_lower_reinterpret_cast),
    PATTERN("memref-view", MEMREF_VIEW, memref_lower_view, .unless = QUIRK_MEMREF_MISSING_OPS),
    PATTERN("memref-memory-space-cast", MEMREF_MEMORY_SPACE_CAST, memref_lower_space_cast),
    PATTERN("memref-extract-aligned-pointer-as-index", MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX,
            memref_lower_pointer_as_index),
    {0},
};
const PatternSet memref_to_spirv = {rows, memref_to_spirv_quirks};

static bool run_pass(PassRun *run, Op *root) {
  return expand_memrefs(run, root) && lower_keeping_casts(run, root);
}

const Pass convert_memref_to_spirv_pass = {
    "convert-memref-to-spirv",
    "Convert allocations, loads, stores and atomics to SPIR-V",
    run_pass,
    .has_steps = true,
    PASS_OPTIONS(BOOL_BITS_OPTION, INDEX_WIDTH_OPTION),
    PATTERN_SETS(&memref_to_spirv)};
