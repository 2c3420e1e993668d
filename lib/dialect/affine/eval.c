/* A loop keeps all its state in its block's arguments and its results. */
#include "dialect/affine/eval.h"

#include "dialect/affine/hooks.h"
#include "dialect/memref/eval_dma.h"
#include "dialect/vector/vector.h"
#include "exec/view.h"

/* `results` is left alone where the map has no value. */
static bool try_map(Machine *m, ValueMap map, Ints *results, bool *has_value) {
  int64_t *inputs = ARENA_NEW(&m->ctx->scratch, int64_t, map.inputs.len + 1);
  for (size_t i = 0; i < map.inputs.len; i++)
    if (!known_number(m, map.inputs.data[i], &inputs[i])) return false;
  *has_value = affine_apply(map.map, (Ints){inputs, map.inputs.len}, results);
  return true;
}

static bool results_of_map(Machine *m, ValueMap map, Ints *results) {
  bool has_value;
  return try_map(m, map, results, &has_value) &&
         (has_value || undefined_behavior(m, "the map has no value here"));
}

static int64_t extreme_of(Ints values, bool is_least) {
  int64_t extreme = values.data[0];
  for (size_t i = 1; i < values.len; i++)
    if ((values.data[i] < extreme) == is_least) extreme = values.data[i];
  return extreme;
}

static bool eval_map(Machine *m, Op *op) {
  Ints results;
  bool has_value;
  if (!try_map(m, affine_map_of(op), &results, &has_value)) return false;
  return has_value ? give_number(m, op, extreme_of(results, op->kind == AFFINE_MIN))
                   : give_undefined(m, op, "the map has no value here");
}

static bool read_inner_basis(Machine *m, Op *op, Ints *basis) {
  Ints given = prop(op, AFFINE_BASIS)->ints;
  int64_t *sizes;
  if (!known_mixed_numbers(m, op, AFFINE_DYNAMIC_BASIS, given, &sizes)) return false;
  size_t inner = affine_inner_basis(op).len;
  *basis = (Ints){inner ? sizes + (given.len - inner) : NULL, inner};
  return true;
}

static bool eval_delinearize(Machine *m, Op *op) {
  Ints basis;
  int64_t index, *indices = ARENA_NEW(&m->ctx->scratch, int64_t, op->nresults + 1);
  if (!known_number(m, operand(op, 0), &index) || !read_inner_basis(m, op, &basis)) return false;
  if (basis.len && extreme_of(basis, true) < 1)
    return undefined_behavior(m, "a size of the basis is not positive");
  delinearize_number(index, basis, indices);
  for (uint32_t i = 0; i < op->nresults; i++) write_number(m, result(op, i), indices[i]);
  return true;
}

static bool eval_linearize(Machine *m, Op *op) {
  Range range = operand_range(op, AFFINE_MULTI_INDEX);
  Ints basis;
  int64_t *indices;
  if (!known_numbers(m, op, range, &indices) || !read_inner_basis(m, op, &basis)) return false;
  int64_t total = range.len ? indices[0] : 0;
  for (size_t i = 0; i < basis.len; i++) {
    if (affine_is_disjoint(op) && (indices[i + 1] < 0 || indices[i + 1] >= basis.data[i]))
      return give_undefined(m, op, "an index lies outside its size");
    if (__builtin_mul_overflow(total, basis.data[i], &total) ||
        __builtin_add_overflow(total, indices[i + 1], &total))
      return give_undefined(m, op, "the index overflows");
  }
  return give_number(m, op, total);
}

/* ---- Control flow ---- */

static bool eval_if(Machine *m, Op *op) {
  Ints values;
  if (!results_of_map(m, affine_map_of(op), &values)) return false;
  bool holds = true;
  for (size_t i = 0; i < values.len; i++)
    holds &=
        integer_set_is_equality(prop(op, AFFINE_OP_MAP), i) ? !values.data[i] : values.data[i] >= 0;
  Block *branch = op_body(op, !holds);
  return !branch || go_to(m, branch);
}

/* One number for each dimension of the loop. */
static bool read_bounds(Machine *m, Op *loop, AffineBound bound, int64_t **bounds) {
  Ints values, groups = affine_bound_groups(loop, bound);
  if (!results_of_map(m, affine_bound_of(loop, bound), &values)) return false;
  *bounds = ARENA_NEW(&m->ctx->scratch, int64_t, groups.len + 1);
  for (size_t i = 0; i < groups.len; i++) {
    (*bounds)[i] = extreme_of((Ints){values.data, (size_t)groups.data[i]}, bound == AFFINE_UPPER);
    values = DROP(Ints, values, (size_t)groups.data[i]);
  }
  return true;
}

static bool start_reductions(Machine *m, Op *loop) {
  for (uint32_t i = 0; i < loop->nresults; i++) {
    const Attr *identity = reduction_identity(affine_reduction(loop, i), result_type(loop, i));
    if (!identity || !constant_slots(&m->ctx->scratch, value_layout(m, result(loop, i)), identity,
                                     output(m, loop, i)))
      return unsupported(m, "cannot run a reduction that has no identity");
  }
  return true;
}

static bool reduce(Machine *m, Op *loop, Op *yield) {
  for (uint32_t i = 0; i < loop->nresults; i++) {
    LaneFunction *function =
        combining_lane(atomic_combining(affine_reduction(loop, i)), result_type(loop, i));
    if (!combine_lanes(m, function, input_layout(m, yield, i), output(m, loop, i),
                       input(m, yield, i)))
      return false;
  }
  return true;
}

/* The operands of `from`, from `first` on, are the results so far, and go round again. */
static void carry(Machine *m, Op *loop, Op *from, uint32_t first) {
  pass_operands(m, from, first, results_of(loop));
  pass_operands(m, from, first, DROP(Values, op_body(loop, 0)->arguments, 1));
}

/* The iterations run one after another, the last dimension fastest. */
static bool eval_loop(Machine *m, Op *op) {
  int64_t *lower, *upper;
  if (!read_bounds(m, op, AFFINE_LOWER, &lower) || !read_bounds(m, op, AFFINE_UPPER, &upper))
    return false;
  if (op->kind == AFFINE_FOR)
    carry(m, op, op, operand_range(op, AFFINE_FOR_INITS).first);
  else if (!start_reductions(m, op))
    return false;
  Ints steps = affine_steps(op);
  bool is_empty = false;
  for (size_t i = 0; i < steps.len; i++) {
    if (steps.data[i] < 1) return undefined_behavior(m, "the loop's step is not positive");
    is_empty |= lower[i] >= upper[i];
    write_number(m, argument(op_body(op, 0), i), lower[i]);
  }
  return is_empty || eval_enter(m, op);
}

static bool eval_yield(Machine *m, Op *op) {
  Op *loop = parent_op(op);
  if (loop->kind == AFFINE_IF) return eval_leave(m, op);
  int64_t *lower, *upper, at;
  if (!read_bounds(m, loop, AFFINE_LOWER, &lower) || !read_bounds(m, loop, AFFINE_UPPER, &upper))
    return false;
  if (loop->kind == AFFINE_FOR)
    carry(m, loop, op, 0);
  else if (!reduce(m, loop, op))
    return false;
  ++*trips_of(m, loop);
  Ints steps = affine_steps(loop);
  if (m->ignores_data) {
    forget_values(m, results_of(loop));
    forget_values(m, DROP(Values, op_block(op)->arguments, steps.len));
  }
  for (size_t i = steps.len; i--;) {
    if (!known_number(m, argument(op_block(op), i), &at)) return false;
    at = next_induction(m, at, upper[i], steps.data[i]);
    bool goes_on = at < upper[i];
    write_number(m, argument(op_block(op), i), goes_on ? at : lower[i]);
    if (goes_on) return go_to(m, op_block(op));
  }
  m->self->next = next_op(loop);
  return true;
}

/* ---- Memory ---- */

/* The dimensions of a vector run along the memref's last ones. */
static bool eval_access(Machine *m, Op *op) {
  View view;
  Ints origin;
  if (!read_view(m, operand(op, affine_memref_place(op)), &view) ||
      !results_of_map(m, affine_map_of(op), &origin))
    return false;
  Value *value = op->nresults ? result(op, 0) : operand(op, 0);
  bool has_lanes = op->kind == AFFINE_VECTOR_LOAD || op->kind == AFFINE_VECTOR_STORE;
  Ints shape = has_lanes ? value->type->shape : (Ints){0};
  for (int64_t lane = 0, element; lane < shape_product(shape); lane++) {
    Ints position = position_of_lane(m->ctx, shape, lane);
    int64_t *indices = resized_ints(m->ctx, origin, origin.len);
    for (size_t back = 1; back <= MIN(shape.len, origin.len); back++)
      indices[origin.len - back] = (int64_t)((uint64_t)indices[origin.len - back] +
                                             (uint64_t)position.data[shape.len - back]);
    Slot *slots = slots_of(m, value) + (uint64_t)lane * view.element->slots;
    if (!locate(m, &view, indices, &element) ||
        !(op->nresults ? view_load(m, &view, element, slots, PLAIN_ACCESS)
                       : view_store(m, &view, element, slots, PLAIN_ACCESS)))
      return false;
  }
  return true;
}

static bool eval_dma_start(Machine *m, Op *op) {
  DmaOperands dma = affine_dma_operands(op);
  Ints from, to;
  return results_of_map(m, dma.indices[0], &from) && results_of_map(m, dma.indices[1], &to) &&
         run_dma(m, op, (DmaPlace){dma.memrefs[0], from.data}, (DmaPlace){dma.memrefs[1], to.data},
                 dma.rest, op->noperands > dma.rest + 1);
}

const Evaluator affine_evaluators[] = {
    {AFFINE_APPLY, eval_map},
    {AFFINE_MIN, eval_map},
    {AFFINE_MAX, eval_map},
    {AFFINE_DELINEARIZE_INDEX, eval_delinearize},
    {AFFINE_LINEARIZE_INDEX, eval_linearize},
    {AFFINE_FOR, eval_loop},
    {AFFINE_PARALLEL, eval_loop},
    {AFFINE_IF, eval_if},
    {AFFINE_YIELD, eval_yield},
    {AFFINE_LOAD, eval_access},
    {AFFINE_STORE, eval_access},
    {AFFINE_VECTOR_LOAD, eval_access},
    {AFFINE_VECTOR_STORE, eval_access},
    {AFFINE_PREFETCH, eval_nothing},
    {AFFINE_DMA_START, eval_dma_start},
    {AFFINE_DMA_WAIT, eval_nothing},
    {0},
};
