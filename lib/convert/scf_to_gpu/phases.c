/* All threads of a block go through its body. They share the iterations of a loop that is mapped to
 * threads, each repeats what only reads, and the first does the other writes. */
#include "convert/scf_to_gpu/phases.h"

#include "convert/scf_to_gpu/scf_to_gpu.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/hooks.h"
#include "ir/affine.h"
#include "ir/effects.h"
#include "transform/loops/forall.h"

enum { DEFAULT_MAX_THREADS = 256, MAX_SEARCH_DEPTH = 8 };

typedef enum Role { REPEATED, SHARED, FIRST_THREAD, CONTAINER, IMPOSSIBLE } Role;

typedef struct Phases {
  Rewriter *rw;
  Op *launch;
  Map roles, dims;
  int64_t sizes[AXIS_COUNT];
  uint32_t shared_count;
  Traits pending; /* the effects since the last barrier */
} Phases;

static bool is_workgroup_allocation(const Op *op) {
  return (op->kind == MEMREF_ALLOC || op->kind == MEMREF_ALLOCA) &&
         is_workgroup_memref(result_type(op, 0));
}

bool allocates_workgroup_memory(Op *op) {
  FOR_EACH_NESTED_OP (inner, op)
    if (is_workgroup_allocation(inner)) return true;
  return false;
}

/* ---- Deciding ---- */

/* NULL unless each dimension goes to an axis of the block of its own, or to none. */
static const DimPlan *thread_mapping(Rewriter *rw, Op *loop) {
  const Attr *mapping = dict_get(op_attrs(loop), LOOP_MAPPING_ATTR);
  size_t rank = operand_range(loop, SCF_STEP).len;
  if (!attr_is(mapping, ATTR_ARRAY) || mapping->attrs.len != rank || rank > MAX_NESTED_DIMENSIONS)
    return NULL;
  DimPlan *dims = ARENA_NEW(&rw->ctx->scratch, DimPlan, rank);
  unsigned used = 0;
  for (size_t i = 0; i < rank; i++) {
    if (!read_mapping(rw, mapping->attrs.data[i], &dims[i])) return NULL;
    if (dims[i].processor == SEQUENTIAL) continue;
    if (dims[i].processor < THREAD_X || used & 1u << dims[i].processor ||
        !affine_is_identity(dims[i].index_map) || !affine_is_identity(dims[i].count_map))
      return NULL;
    used |= 1u << dims[i].processor;
  }
  return used ? dims : NULL;
}

static bool share_loop(Phases *phases, Op *loop) {
  const DimPlan *dims = loop->nresults ? NULL : thread_mapping(phases->rw, loop);
  if (!dims || allocates_workgroup_memory(loop)) return false;
  map_put(&phases->dims, loop, dims);
  size_t rank = operand_range(loop, SCF_STEP).len;
  for (size_t i = 0; i < rank; i++) {
    if (dims[i].processor == SEQUENTIAL) continue;
    int64_t count = static_trip_count(loop, i, static_upper_bound(loop_bound(loop, SCF_UPPER, i)));
    int64_t *size = &phases->sizes[dims[i].processor - THREAD_X];
    *size = MAX(*size, count == DYNAMIC ? threads_for_unknown_count(rank) : count);
  }
  phases->shared_count++;
  return true;
}

static bool assign_roles(Phases *phases, Block *block, unsigned depth);

static bool holds_shared_loop(Phases *phases, Op *op, unsigned depth) {
  if ((op->kind != SCF_FOR && op->kind != SCF_IF) || depth == MAX_SEARCH_DEPTH) return false;
  Phases trial = *phases;
  bool is_possible = true;
  for (uint32_t i = 0; is_possible && i < op->nregions; i++)
    is_possible = !op_body(op, i) || assign_roles(phases, op_body(op, i), depth + 1);
  if (is_possible && phases->shared_count > trial.shared_count) return true;
  phases->shared_count = trial.shared_count;
  memcpy(phases->sizes, trial.sizes, sizeof trial.sizes);
  return false;
}

static Role role_of(Phases *phases, Op *op, unsigned depth) {
  if (op->kind == GPU_BARRIER || is_workgroup_allocation(op)) return REPEATED;
  if (holds_shared_loop(phases, op, depth)) return CONTAINER;
  if (is_convergent(op)) return IMPOSSIBLE;
  if (op->kind == SCF_PARALLEL && share_loop(phases, op)) return SHARED;
  if (!(op_effects(op) & ~(Traits)READS)) return REPEATED;
  return op_is_used(op) || has_trait(op, TERMINATOR) ? IMPOSSIBLE : FIRST_THREAD;
}

static bool assign_roles(Phases *phases, Block *block, unsigned depth) {
  FOR_EACH_OP (op, block) {
    Role role = role_of(phases, op, depth);
    if (role == IMPOSSIBLE) return false;
    map_put_number(&phases->roles, op, role);
  }
  return true;
}

/* Halves the longest axis until the block fits. */
static void fit_sizes(int64_t *sizes, int64_t max_threads) {
  for (unsigned axis = 0; axis < AXIS_COUNT; axis++)
    sizes[axis] = MIN(sizes[axis], MIN(max_threads, axis == GPU_Z ? MAX_Z_THREADS : INT16_MAX));
  while (sizes[GPU_X] * sizes[GPU_Y] * sizes[GPU_Z] > max_threads) {
    unsigned longest = GPU_Z;
    for (unsigned axis = GPU_Z; axis--;)
      if (sizes[axis] > sizes[longest]) longest = axis;
    sizes[longest] = (sizes[longest] + 1) / 2;
  }
}

/* ---- Building ---- */

static Value *thread_id(const Phases *phases, unsigned axis) {
  return argument(op_body(phases->launch, 0), BODY_THREAD_ID + axis);
}

/* Moves the cursor to where only the threads go whose id is 0 on all axes but those in `used`. */
static void exclude_other_threads(const Phases *phases, unsigned used) {
  Rewriter *rw = phases->rw;
  Value *others = NULL;
  for (unsigned axis = 0; axis < AXIS_COUNT; axis++) {
    if (used >> axis & 1 || phases->sizes[axis] == 1) continue;
    others =
        others ? build(rw, ARITH_ORI, others, thread_id(phases, axis)) : thread_id(phases, axis);
  }
  if (others)
    enter_body(rw,
               scf_if(rw, arith_cmpi(rw, CMP_EQ, others, arith_index(rw, 0)), (Types){0}, false));
}

static void spread(const Phases *phases, Op *loop) {
  Rewriter *rw = phases->rw;
  const DimPlan *dims = map_get(&phases->dims, loop);
  size_t rank = operand_range(loop, SCF_STEP).len;
  unsigned used = 0;
  for (size_t i = 0; i < rank; i++)
    if (dims[i].processor != SEQUENTIAL) used |= 1u << (dims[i].processor - THREAD_X);
  exclude_other_threads(phases, used);
  Value **indices = new_values(rw, rank);
  for (size_t i = 0; i < rank; i++) {
    Value *first = loop_bound(loop, SCF_LOWER, i), *step = loop_bound(loop, SCF_STEP, i);
    if (dims[i].processor != SEQUENTIAL) {
      unsigned axis = dims[i].processor - THREAD_X;
      first = build(rw, ARITH_ADDI, first, build(rw, ARITH_MULI, thread_id(phases, axis), step));
      step = build(rw, ARITH_MULI, step, arith_index(rw, phases->sizes[axis]));
    }
    Op *nested = scf_for(rw, first, loop_bound(loop, SCF_UPPER, i), step, (Values){0});
    indices[i] = argument(enter_body(rw, nested), 0);
  }
  scf_inline_body(rw, op_body(loop, 0), (Values){indices, rank});
  erase(rw, loop);
}

/* Puts a barrier at the cursor if these effects could meet the pending ones. */
static void order_before(Phases *phases, Traits effects) {
  if (!phases->pending || !effects || (phases->pending | effects) == READS) return;
  build_op(phases->rw, GPU_BARRIER);
  phases->pending = 0;
}

static void build_phases(Phases *phases, Block *block, bool ends_ordered) {
  Rewriter *rw = phases->rw;
  FOR_EACH_OP_SAFE (op, block) {
    Role role = (Role)map_get_number(&phases->roles, op);
    rw->cursor = before_op(op);
    rw->loc = op->loc;
    if (op->kind == GPU_BARRIER) phases->pending = 0;
    if (op->kind == GPU_BARRIER || is_workgroup_allocation(op)) continue;
    Traits effects =
        role == CONTAINER || (op == block->last && ends_ordered) ? ANY_EFFECT : op_effects(op);
    order_before(phases, effects);
    for (uint32_t i = 0; role == CONTAINER && i < op->nregions; i++)
      if (op_body(op, i)) build_phases(phases, op_body(op, i), true);
    if (role != CONTAINER && op != block->last) phases->pending |= effects;
    if (role == SHARED) spread(phases, op);
    if (role == FIRST_THREAD) {
      exclude_other_threads(phases, 0);
      move_op(rw, op, rw->cursor);
    }
  }
}

void share_among_threads(const Plan *plan, Op *launch, Block *body) {
  Rewriter *rw = plan->rw;
  Arena *scratch = &rw->ctx->scratch;
  Phases phases = {rw, launch, {scratch}, {scratch}, {1, 1, 1}};
  if (!assign_roles(&phases, body, 0) || !phases.shared_count) return;
  fit_sizes(phases.sizes, plan->max_threads ? plan->max_threads : DEFAULT_MAX_THREADS);
  rw->cursor = before_op(launch);
  for (unsigned axis = 0; axis < AXIS_COUNT; axis++)
    if (phases.sizes[axis] > 1)
      set_operand(rw, launch, THREAD_X + axis, arith_index(rw, phases.sizes[axis]));
  /* A block may run the body again, with the same workgroup memory. */
  build_phases(&phases, body, allocates_workgroup_memory(block_owner(body)));
}
