/* --lower-affine: control flow, accesses, and the order of the work. */
#include "convert/lower_affine/lower_affine.h"

#include "convert/lower_affine/indices.h"
#include "dialect/scf/hooks.h"
#include "dialect/vector/vector.h"
#include "rewrite/direct.h"

/* ---- Control flow ---- */

/* Gives `to` the block of `from`, which then ends in an scf.yield. */
static void take_region(Rewriter *rw, Region *from, Region *to) {
  if (!from->first) return;
  Op *yield = from->first->last;
  move_blocks(rw, from, to, NULL);
  rw->cursor = before_op(yield);
  build_op(rw, SCF_YIELD, .loc = yield->loc, .operands = operands_of(yield));
  erase(rw, yield);
}

/* A list of each loop's lower bounds, then its upper bounds, then its steps. */
static ValueVec expand_bounds(Rewriter *rw, Op *loop) {
  Ints steps = affine_steps(loop);
  Value **values = new_values(rw, SCF_INITS * steps.len + 1);
  Ints groups[] = {affine_bound_groups(loop, AFFINE_LOWER),
                   affine_bound_groups(loop, AFFINE_UPPER)};
  Range results[2] = {0};
  for (size_t i = 0; i < steps.len; i++) {
    for (AffineBound bound = AFFINE_LOWER; bound <= AFFINE_UPPER; bound++) {
      Range *range = &results[bound];
      *range = (Range){range->first + range->len, (uint32_t)groups[bound].data[i]};
      values[bound * steps.len + i] =
          expand_extremum(rw, bound == AFFINE_LOWER ? ARITH_MAXSI : ARITH_MINSI,
                          affine_bound_of(loop, bound), *range);
    }
  }
  for (size_t i = 0; i < steps.len; i++)
    values[SCF_STEP * steps.len + i] = arith_index(rw, steps.data[i]);
  ValueVec list = {0};
  push_values(rw->ctx, &list, (Values){values, SCF_INITS * steps.len});
  return list;
}

static bool can_lower_loop(Rewriter *rw, const Op *loop) {
  Ints steps = affine_steps(loop);
  for (size_t i = 0; i < steps.len; i++)
    if (steps.data[i] < 1) return decline(rw, "the step is not positive");
  return can_expand(rw, prop(loop, AFFINE_LOWER)) && can_expand(rw, prop(loop, AFFINE_UPPER));
}

static bool lower_for(Rewriter *rw, Op *op, Value *const *in) {
  Values results;
  if (affine_simplify_for(rw, op, &results)) return replace_all(rw, op, results);
  if (!can_lower_loop(rw, op)) return false;
  ValueVec operands = expand_bounds(rw, op);
  push_values(rw->ctx, &operands, group_operands(op, AFFINE_FOR_INITS));
  Op *loop = build_op(rw, SCF_FOR, .operands = AS(Values, operands), .types = result_types(op));
  take_region(rw, op_region(op, 0), op_region(loop, 0));
  return replace_with_op(rw, op, loop);
}

static OpKind reducing_op(const Op *loop, size_t index) {
  AtomicKind kind = affine_reduction(loop, index);
  const Type *type = result_type(loop, index);
  return kind == ATOMIC_ASSIGN || (is_integer(type) && !is_signless(type))
             ? 0
             : combining_op(atomic_combining(kind), type);
}

static void reduce_yielded(Rewriter *rw, const Op *loop, Op *yield) {
  rw->cursor = before_op(yield);
  Op *reduce = build_op(rw, SCF_REDUCE, .loc = yield->loc, .operands = operands_of(yield),
                        .nregions = yield->noperands);
  for (uint32_t i = 0; i < yield->noperands; i++) {
    const Type *type = operand_type(yield, i);
    Block *block = create_block(rw, op_region(reduce, i), NULL, TYPES(type, type));
    Value *combined = build_value(rw, reducing_op(loop, i), NULL, arguments_of(block));
    build_op(rw, SCF_REDUCE_RETURN, .operands = VALUES(combined));
  }
  erase(rw, yield);
}

/* scf.parallel needs a dimension, and this runs once. */
static bool lower_parallel_of_rank_0(Rewriter *rw, Op *op) {
  Values yielded = scf_inline_body(rw, op_body(op, 0), (Values){0});
  Value **results = new_values(rw, yielded.len + 1);
  for (size_t i = 0; i < yielded.len; i++) {
    Value *identity =
        arith_constant(rw, reduction_identity(affine_reduction(op, i), result_type(op, i)));
    results[i] = build(rw, reducing_op(op, i), identity, yielded.data[i]);
  }
  return replace_all(rw, op, (Values){results, yielded.len});
}

static bool lower_parallel(Rewriter *rw, Op *op, Value *const *in) {
  if (!can_lower_loop(rw, op)) return false;
  for (uint32_t i = 0; i < op->nresults; i++)
    if (!reducing_op(op, i))
      return decline(rw, "arith has no op for the reduction \"{}\" of {}",
                     enum_name(&memref_atomic_kind, affine_reduction(op, i)), result_type(op, i));
  int64_t rank = (int64_t)affine_steps(op).len;
  if (!rank) return lower_parallel_of_rank_0(rw, op);
  ValueVec operands = expand_bounds(rw, op);
  for (uint32_t i = 0; i < op->nresults; i++)
    vec_push(&rw->ctx->scratch, &operands,
             arith_constant(rw, reduction_identity(affine_reduction(op, i), result_type(op, i))));
  Op *loop = build_op(rw, SCF_PARALLEL, .operands = AS(Values, operands),
                      .segments = INTS(rank, rank, rank, op->nresults), .types = result_types(op));
  move_blocks(rw, op_region(op, 0), op_region(loop, 0), NULL);
  reduce_yielded(rw, op, scf_terminator(loop, 0));
  return replace_with_op(rw, op, loop);
}

static bool lower_if(Rewriter *rw, Op *op, Value *const *in) {
  ValueMap set = affine_map_of(op);
  if (!can_expand(rw, set.map)) return false;
  Value *zero = arith_index(rw, 0), *all = NULL;
  for (size_t i = 0; i < set.map->attrs.len; i++) {
    Value *holds = arith_cmpi(rw, integer_set_is_equality(set.map, i) ? CMP_EQ : CMP_SGE,
                              expand_result(rw, set, i), zero);
    all = all ? build(rw, ARITH_ANDI, all, holds) : holds;
  }
  if (!all) all = arith_bool(rw, true);
  Op *branch = build_op(rw, SCF_IF, .operands = VALUES(all), .types = result_types(op));
  for (uint32_t i = 0; i < op->nregions; i++)
    take_region(rw, op_region(op, i), op_region(branch, i));
  return replace_with_op(rw, op, branch);
}

/* ---- Memory ---- */

static bool lower_access(Rewriter *rw, Op *op, Value *const *in) {
  ValueMap map = affine_map_of(op);
  if (!can_expand(rw, map.map)) return false;
  Values leading = {in, affine_memref_place(op) + 1};
  Attrs hints = {op_props(op) + AFFINE_PREFETCH_HINTS,
                 op_spec(op)->prop_count - AFFINE_PREFETCH_HINTS};
  Values operands = concat_values(rw->ctx, leading, expand_map(rw, map));
  return replace_with_op(rw, op,
                         build_op(rw, rw->pattern->to, .operands = operands,
                                  .types = result_types(op), .props = hints));
}

static bool lower_dma(Rewriter *rw, Op *op, Value *const *in) {
  DmaOperands dma = affine_dma_operands(op);
  bool starts = op->kind == AFFINE_DMA_START;
  for (uint32_t i = 0; i < dma.place_count; i++)
    if (!can_expand(rw, dma.indices[i].map)) return false;
  ValueVec operands = {0};
  for (uint32_t i = 0; i < dma.place_count; i++) {
    /* In memref.dma_start, the number of elements stands before the tag. */
    if (starts && i + 1 == dma.place_count) vec_push(&rw->ctx->scratch, &operands, in[dma.rest]);
    vec_push(&rw->ctx->scratch, &operands, dma.memrefs[i]);
    push_values(rw->ctx, &operands, expand_map(rw, dma.indices[i]));
  }
  push_values(rw->ctx, &operands, DROP(Values, operands_of(op), dma.rest + starts));
  build_op(rw, rw->pattern->to, .operands = AS(Values, operands));
  return erase(rw, op);
}

// clang-format off
static const Pattern rows[] = {
    PATTERN("affine-lower-apply", AFFINE_APPLY, lower_affine_map),
    PATTERN("affine-lower-min", AFFINE_MIN, lower_affine_map, .to = ARITH_MINSI),
    PATTERN("affine-lower-max", AFFINE_MAX, lower_affine_map, .to = ARITH_MAXSI),
    PATTERN("affine-lower-delinearize", AFFINE_DELINEARIZE_INDEX, lower_delinearize),
    PATTERN("affine-lower-linearize", AFFINE_LINEARIZE_INDEX, lower_linearize),
    PATTERN("affine-lower-for", AFFINE_FOR, lower_for),
    PATTERN("affine-lower-parallel", AFFINE_PARALLEL, lower_parallel),
    PATTERN("affine-lower-if", AFFINE_IF, lower_if),
    PATTERN("affine-lower-load", AFFINE_LOAD, lower_access, .to = MEMREF_LOAD),
    PATTERN("affine-lower-store", AFFINE_STORE, lower_access, .to = MEMREF_STORE),
    PATTERN("affine-lower-vector-load", AFFINE_VECTOR_LOAD, lower_access, .to = VECTOR_LOAD),
    PATTERN("affine-lower-vector-store", AFFINE_VECTOR_STORE, lower_access, .to = VECTOR_STORE),
    PATTERN("affine-lower-prefetch", AFFINE_PREFETCH, lower_access, .to = MEMREF_PREFETCH),
    PATTERN("affine-lower-dma-start", AFFINE_DMA_START, lower_dma, .to = MEMREF_DMA_START),
    PATTERN("affine-lower-dma-wait", AFFINE_DMA_WAIT, lower_dma, .to = MEMREF_DMA_WAIT),
    {0},
};
// clang-format on
const PatternSet affine_lowerings = {rows};

/* Last to first: the inputs of an op that is left are then still affine, so every step leaves valid
 * IR, and folders see what they would see in a conversion. */
bool lower_affine(PassRun *run, Op *root) {
  if (!may_hold_dialect(run->ctx, DIALECT_AFFINE)) return true;
  OpVec ops = {0};
  for (Op *op = next_in_preorder(root, root); op; op = next_in_preorder(op, root))
    if (op_dialect(op) == DIALECT_AFFINE && op->kind != AFFINE_YIELD) vec_push(NULL, &ops, op);
  bool ok = true;
  while (ok && ops.len) {
    Op *op = vec_pop(&ops);
    if (op->kind == AFFINE_FOR || !fold_directly(run, op))
      ok = rewrite_or_fail(run, &affine_lowerings, op, NULL);
  }
  vec_free(&ops);
  return ok;
}

static bool is_lowered(const Op *op) {
  DialectId dialect = op_dialect(op);
  return dialect == DIALECT_ARITH || dialect == DIALECT_MEMREF || dialect == DIALECT_SCF ||
         dialect == DIALECT_VECTOR;
}

static bool run_pass(PassRun *run, Op *root) {
  return lower_affine(run, root) && fold_unless_legal(run, root, is_lowered);
}

const Pass lower_affine_pass = {"lower-affine",
                                "Rewrite affine ops into arith, scf, memref and vector ops",
                                run_pass, PATTERN_SETS(&affine_lowerings), .has_steps = true};
