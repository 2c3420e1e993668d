#include "convert/scf_to_gpu/plan.h"

#include "convert/scf_to_gpu/phases.h"
#include "convert/scf_to_gpu/scf_to_gpu.h"
#include "dialect/affine/affine_ops.h"
#include "dialect/gpu/gpu.h"
#include "ir/effects.h"
#include "ir/layout.h"
#include "transform/loops/forall.h"

static int64_t bound_within(const Value *value, unsigned depth) {
  Op *op = defining_op(value);
  if (!op || constant_of(value) || !depth) return constant_index(value);
  const Attr *map = op->kind == AFFINE_MIN ? prop(op, AFFINE_OP_MAP) : NULL;
  for (size_t i = 0; map && i < map->attrs.len; i++)
    if (is_affine_constant(affine_result(map, i))) return affine_result(map, i)->value;
  bool as_mlir = has_quirk(op_context(op), QUIRK_PARALLEL_LOOP_NESTS);
  /* Tiling leaves the length of a tile as the first input. */
  if (map && !as_mlir && affine_dim_count(map) && affine_position_of_dim(map, 0) >= 0)
    return bound_within(operand(op, 0), depth - 1);
  if (op->kind != ARITH_MINSI && op->kind != ARITH_MULI) return DYNAMIC;
  int64_t lhs = bound_within(operand(op, 0), depth - 1),
          rhs = bound_within(operand(op, 1), depth - 1);
  if (op->kind == ARITH_MINSI) return lhs == DYNAMIC ? rhs : lhs;
  /* Two factors that have no lower bound may both be very negative. */
  bool is_monotonic =
      constant_index(operand(op, 0)) >= 0 || constant_index(operand(op, 1)) >= 0 || as_mlir;
  return is_monotonic && lhs >= 0 && rhs >= 0 ? dynamic_mul(lhs, rhs) : DYNAMIC;
}

int64_t static_upper_bound(const Value *value) {
  enum { SEARCH_DEPTH = 6 };
  return bound_within(value, SEARCH_DEPTH);
}

int64_t static_trip_count(const Op *loop, size_t dim, int64_t upper) {
  int64_t step = constant_index(loop_bound(loop, SCF_STEP, dim)),
          length =
              dynamic_add(upper, dynamic_mul(constant_index(loop_bound(loop, SCF_LOWER, dim)), -1));
  return step < 1 || length == DYNAMIC ? DYNAMIC : length / step + (length % step > 0);
}

static bool is_unary(const Attr *map) {
  return affine_dim_count(map) == 1 && !affine_symbol_count(map) && affine_result_count(map) == 1;
}

bool read_mapping(Rewriter *rw, const Attr *attr, DimPlan *dim) {
  if (attr->kind == ATTR_GPU_LOOP_DIM_MAP) {
    *dim = (DimPlan){(Processor)attr->value, attr->attrs.data[0], attr->attrs.data[1]};
    return (is_unary(dim->index_map) && is_unary(dim->count_map)) ||
           decline(rw, "a map of its mapping does not take one index to another");
  }
  const char *name = attr->kind == ATTR_ENUM ? attr->enumeration->mnemonic : "";
  bool is_block = strcmp(name, "block") == 0;
  if ((!is_block && strcmp(name, "thread") != 0) || attr->value >= AXIS_COUNT ||
      has_quirk(rw->ctx, QUIRK_PARALLEL_LOOP_NESTS))
    return decline(rw, "{} does not name an axis of the grid or of a block", attr);
  const Attr *identity = affine_identity(rw->ctx, 1);
  *dim = (DimPlan){(Processor)((is_block ? BLOCK_X : THREAD_X) + attr->value), identity, identity};
  return true;
}

static bool is_known_outside(const Plan *plan, const Value *value) {
  return !is_inside(plan, value) || constant_index(value) != DYNAMIC;
}

/* Keeps a block's size constant and within the limit. False if the dimension needs no loop. */
static bool limit_threads(Plan *plan, const Op *loop, size_t index, DimPlan *dim) {
  int64_t room = MAX(plan->max_threads / plan->threads, 1);
  if (dim->processor == THREAD_Z) room = MIN(room, (int64_t)MAX_Z_THREADS);
  int64_t count =
      static_trip_count(loop, index, static_upper_bound(loop_bound(loop, SCF_UPPER, index)));
  bool fits = count > 0 && count <= room;
  size_t rank = operand_range(loop, SCF_STEP).len;
  int64_t wanted = threads_for_unknown_count(rank);
  if (!fits) dim->thread_count = MAX(MIN(room, count > 0 && rank == 1 ? count : wanted), 1);
  plan->threads *= fits ? count : dim->thread_count;
  return !fits;
}

static bool plan_dimension(Plan *plan, const Op *loop, size_t index, DimPlan *dim) {
  Rewriter *rw = plan->rw;
  if (dim->processor == SEQUENTIAL) return true;
  if (plan->used & 1u << dim->processor) return decline(rw, "two dimensions have one processor");
  plan->used |= 1u << dim->processor;
  Value *upper = loop_bound(loop, SCF_UPPER, index);
  dim->is_guarded = !is_known_outside(plan, upper);
  if (plan->max_threads && dim->processor >= THREAD_X && affine_is_identity(dim->index_map) &&
      affine_is_identity(dim->count_map)) {
    dim->is_guarded = constant_index(upper) == DYNAMIC;
    if (limit_threads(plan, loop, index, dim)) return true;
  }
  return (is_known_outside(plan, loop_bound(loop, SCF_LOWER, index)) &&
          is_known_outside(plan, loop_bound(loop, SCF_STEP, index)) &&
          (!dim->is_guarded || static_upper_bound(upper) != DYNAMIC)) ||
         decline(rw, "cannot derive loop-invariant upper bound for number of iterations");
}

bool plan_dimensions(Plan *plan, Op *loop) {
  Rewriter *rw = plan->rw;
  const Attr *mapping = dict_get(op_attrs(loop), LOOP_MAPPING_ATTR);
  size_t rank = operand_range(loop, SCF_STEP).len;
  if (!attr_is(mapping, ATTR_ARRAY) || mapping->attrs.len != rank)
    return decline(rw, "it has no mapping for each dimension");
  plan->dim_count += rank;
  if (plan->dim_count > MAX_NESTED_DIMENSIONS)
    return decline(rw, "the nest has more than {} dimensions", MAX_NESTED_DIMENSIONS);
  DimPlan *dims = ARENA_NEW(&rw->ctx->scratch, DimPlan, rank);
  for (size_t i = 0; i < rank; i++)
    if (!read_mapping(rw, mapping->attrs.data[i], &dims[i]) ||
        !plan_dimension(plan, loop, i, &dims[i]))
      return false;
  map_put(&plan->dims, loop, dims);
  map_put(&plan->inner_blocks, op_body(loop, 0), loop);
  return true;
}

/* What surrounds a loop that is spread over processors runs once on each of them, and at any time.
 * So this is the loop that has all of the body's effects, if there is one. */
static Op *loop_with_all_effects(const Op *outer) {
  Op *found = NULL;
  FOR_EACH_OP (op, op_body(outer, 0)) {
    if (op->kind == SCF_PARALLEL && !found)
      found = op;
    else if (!is_effect_free(op) || is_convergent(op))
      return NULL;
  }
  return found;
}

bool plan_launch(Plan *plan) {
  Rewriter *rw = plan->rw;
  Op *loop = plan->outermost;
  if (loop->nresults) return decline(rw, "a launch cannot give the result of a reduction");
  if (has_quirk(rw->ctx, QUIRK_PARALLEL_LOOP_NESTS)) return plan_as_mlir(plan);
  if (ancestor_of_kind(loop, GPU_LAUNCH) || ancestor_of_kind(loop, GPU_MODULE))
    return decline(rw, "it is in device code already");
  if (!plan_dimensions(plan, loop)) return false;
  do {
    plan->unshared = plan->used >> THREAD_X ? NULL : loop;
    loop = loop_with_all_effects(loop);
  } while (loop && !loop->nresults && !allocates_workgroup_memory(loop) &&
           plan_dimensions(plan, loop));
  return true;
}
