/* The ops that tell an invocation where it is, and how many there are. */
#pragma once

#include "dialect/gpu/gpu.h"

static inline bool gpu_is_id(const Op *op) {
  return op->kind == GPU_THREAD_ID || op->kind == GPU_BLOCK_ID || op->kind == GPU_GLOBAL_ID ||
         op->kind == GPU_LANE_ID || op->kind == GPU_SUBGROUP_ID;
}

static inline bool gpu_is_id_or_size(const Op *op) {
  return gpu_is_id(op) || op->kind == GPU_BLOCK_DIM || op->kind == GPU_GRID_DIM ||
         op->kind == GPU_NUM_SUBGROUPS || op->kind == GPU_SUBGROUP_SIZE;
}

/* An id is below the op's `upper_bound`, and a size at most that. INT64_MAX without one. */
static inline int64_t gpu_largest_stated(const Op *op) {
  const Attr *bound = op_attr(op, "upper_bound");
  return bound && bound->value > 0 ? bound->value - gpu_is_id(op) : INT64_MAX;
}
