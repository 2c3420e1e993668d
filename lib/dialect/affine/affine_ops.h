/* The affine dialect: loops, conditions and accesses whose indices are given by affine maps. */
#pragma once

#include "dialect/ids.h"
#include "dialect/memref/memref.h"
#include "ir/affine.h"

enum {
  AFFINE_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_AFFINE) - 1,
#define OP OP_KIND
#include "dialect/affine/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  AFFINE_OP_MAP = 0, /* also the set of an affine.if */
  AFFINE_BASIS = 0,
  AFFINE_IS_DISJOINT = 1,
  AFFINE_PREFETCH_HINTS = 1, /* the first of three */
  AFFINE_FOR_STEP = 2,
  AFFINE_PARALLEL_STEPS = 2,
  AFFINE_PARALLEL_LOWER_GROUPS = 3,
  AFFINE_PARALLEL_UPPER_GROUPS = 4,
  AFFINE_PARALLEL_REDUCTIONS = 5,
};

/* A bound of a loop: the place of its map, and in affine.for also the group of its operands. */
typedef enum AffineBound { AFFINE_LOWER, AFFINE_UPPER } AffineBound;
/* Operand groups. */
enum { AFFINE_FOR_INITS = 2, AFFINE_MULTI_INDEX = 0, AFFINE_DYNAMIC_BASIS = 1 };

/* A map or set, with the values of its dims and then its symbols. */
typedef struct ValueMap {
  const Attr *map;
  Values inputs;
} ValueMap;

/* The value of a dim or symbol. */
static inline Value *input_value(ValueMap map, const Attr *input) {
  return map.inputs.data[input->value + (is_affine_dim(input) ? 0 : affine_dim_count(map.map))];
}

/* Of a load, store or prefetch: which operand is the memref. The map's inputs follow it. */
static inline uint32_t affine_memref_place(const Op *op) {
  return op->kind == AFFINE_STORE || op->kind == AFFINE_VECTOR_STORE;
}
/* Of an op that has one map or set. */
ValueMap affine_map_of(const Op *op);
ValueMap affine_bound_of(const Op *loop, AffineBound bound);
/* How many results of that map belong to each dimension of the loop. */
Ints affine_bound_groups(const Op *loop, AffineBound bound);
Ints affine_steps(const Op *loop);

/* Folds an affine.for without regard to the loops around it. True if its results are known. */
bool affine_simplify_for(Rewriter *rw, Op *loop, Values *results);

static inline AtomicKind affine_reduction(const Op *parallel, size_t index) {
  return enum_value(prop(parallel, AFFINE_PARALLEL_REDUCTIONS)->attrs.data[index]);
}
/* What the reduction gives for no iterations; NULL for ATOMIC_ASSIGN. */
const Attr *reduction_identity(AtomicKind kind, const Type *type);

/* The memrefs of a DMA op: source, destination and tag; or the tag alone. Then come the number of
 * elements and, optionally, a stride and the number of elements at each. */
typedef struct DmaOperands {
  Value *memrefs[3];
  ValueMap indices[3];
  uint32_t place_count, rest;
} DmaOperands;
DmaOperands affine_dma_operands(const Op *op);

static inline MixedList affine_basis(const Op *op) {
  return mixed_list_of(op, AFFINE_DYNAMIC_BASIS, AFFINE_BASIS);
}
static inline bool affine_is_disjoint(const Op *linearize) {
  const Attr *flag = prop(linearize, AFFINE_IS_DISJOINT);
  return flag->kind == ATTR_UNIT || flag->value;
}
/* The basis of a linearization or its inverse, without the bound of the first index. */
MixedList affine_inner_basis(const Op *op);

extern const Dialect affine_dialect;
