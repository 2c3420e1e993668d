/* The patterns of vector_to_spirv, and what its files share. A vector of one lane is a scalar. */
#pragma once

#include "convert/spirv/lowering.h"
#include "convert/spirv/narrow.h"
#include "dialect/spirv/composite.h"
#include "dialect/vector/vector.h"

PatternFunction lower_lane_moves, lower_vector_extract, lower_vector_insert, lower_step,
    lower_vector_bitcast, lower_vector_fma, lower_reduction_to_dot, lower_vector_reduction,
    lower_load_run, lower_store_run, lower_aligned_load, lower_aligned_store, lower_vector_load,
    lower_vector_store;
extern const QuirkPattern vector_to_spirv_quirks[];

static inline Value *spirv_lane(Rewriter *rw, Value *vector, int64_t lane) {
  return is_vector(vector->type) ? spirv_extract(rw, vector, INTS(lane)) : vector;
}
static inline Value *spirv_from_lanes(Rewriter *rw, const Type *type, Value *const *lanes) {
  if (!is_vector(type)) return lanes[0];
  return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, type,
                     (Values){lanes, (size_t)element_count(type)});
}

/* An index of -1 gives poison, but in SPIR-V undefined behaviour, so it is brought in range. */
Value *tame_index(Rewriter *rw, Value *index, int64_t lanes);
/* The lanes of a reduction's vector, and then its accumulator. */
Values reduction_terms(Rewriter *rw, Op *op, Value *const *in);
/* The one op that combines two numbers of this type, whatever it does with a NaN. */
OpKind plain_combining_op(const Rewriter *rw, CombiningKind kind, const Type *type);
/* Replaces a vector.load or vector.store by one access through `pointer`, cast to `type` if it
 * points to something else. `alignment` is 0 for none. */
bool access_whole_vector(Rewriter *rw, Op *op, Value *const *in, Value *pointer, const Type *type,
                         int64_t alignment);
