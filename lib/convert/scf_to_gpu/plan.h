/* Decides how a nest of scf.parallel runs on a grid, before anything changes. */
#pragma once

#include "dialect/scf/scf.h"

/* The values of #gpu.loop_dim_map, and the order of a launch's sizes and ids. */
typedef enum Processor { BLOCK_X = 0, THREAD_X = 3, THREAD_Z = 5, SEQUENTIAL = 6 } Processor;
enum { AXIS_COUNT = 3, MAX_Z_THREADS = 64 };

typedef struct DimPlan {
  Processor processor;
  const Attr *index_map, *count_map; /* each takes one dim to one result */
  bool is_guarded;                   /* the launch covers a bound on the trip count */
  /* If not 0, the launch has this many threads here, and each takes every so manyth index. */
  int64_t thread_count;
} DimPlan;

typedef struct Plan {
  Rewriter *rw;
  Op *outermost;
  int64_t max_threads; /* 0 for no limit */
  Map dims;            /* for each loop that dissolves into the launch, its DimPlans */
  Map inner_blocks;    /* the bodies of those loops */
  Op *unshared;        /* the innermost of them, if no thread has a part in the nest yet */
  size_t dim_count;
  unsigned used;   /* a bit for each Processor */
  int64_t threads; /* the product of the block sizes so far */
} Plan;

/* Declines if the outermost loop cannot become a launch. */
bool plan_launch(Plan *plan);

static inline Value *loop_bound(const Op *loop, unsigned list, size_t dim) {
  return operand(loop, operand_range(loop, list).first + dim);
}
static inline bool is_inside(const Plan *plan, const Value *value) {
  return map_get(&plan->inner_blocks, defining_block(value)) != NULL;
}
/* A constant that `value` does not exceed; DYNAMIC if none is known. */
int64_t static_upper_bound(const Value *value);
/* DYNAMIC unless the bounds of this dimension are constant, with `upper` for its upper one. */
int64_t static_trip_count(const Op *loop, size_t dim, int64_t upper);

/* For one dimension of a loop of this rank, which leaves room for the others. */
static inline int64_t threads_for_unknown_count(size_t rank) {
  return rank == 1 ? 64 : rank == 2 ? 8 : 4;
}
/* Ends the first block of a new scf op, and leaves the cursor in it. */
static inline Block *enter_body(Rewriter *rw, Op *op) {
  rw->cursor = end_of(op_body(op, 0));
  rw->cursor = before_op(scf_yield(rw, (Values){0}));
  return op_body(op, 0);
}

/* Takes #gpu.loop_dim_map, and the #gpu.block<x> and #gpu.thread<x> that an scf.forall leaves. */
bool read_mapping(Rewriter *rw, const Attr *attr, DimPlan *dim);
bool plan_dimensions(Plan *plan, Op *loop);
bool plan_as_mlir(Plan *plan);
