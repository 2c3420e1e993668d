#include "dialect/func/func.h"
#include "dialect/gpu/gpu.h"
#include "rewrite/greedy.h"
#include "transform/vector/pieces.h"

/* The pieces of each operand; none for a scalar, which serves every piece. */
static Values *split_operands(Rewriter *rw, Op *op) {
  Values *pieces = ARENA_NEW(&rw->ctx->scratch, Values, op->noperands);
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (!is_vector(operand_type(op, i))) continue;
    uint32_t first = 0;
    while (operand(op, first) != operand(op, i)) first++;
    pieces[i] = first < i ? pieces[first] : split_vector(rw, operand(op, i));
  }
  return pieces;
}

static bool unroll_elementwise(Rewriter *rw, Op *op, Value *const *in) {
  bool by_lane =
      has_trait(op, ELEMENTWISE) || op->kind == GPU_SUBGROUP_REDUCE || op->kind == GPU_SHUFFLE;
  if (!by_lane || !op->nresults || !is_wide(rw, result_type(op, 0)))
    return decline(rw, "it is not an elementwise op on wide vectors");
  Values *pieces = split_operands(rw, op);
  size_t count = piece_count(result_type(op, 0));
  const Type **types = ARENA_NEW(&rw->ctx->scratch, const Type *, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    types[i] = is_vector(result_type(op, i)) ? piece_type(result_type(op, i)) : result_type(op, i);
  Value **operands = new_values(rw, op->noperands), **parts = new_values(rw, op->nresults * count);
  OpState state = op_state(op);
  state.operands.data = operands;
  state.types.data = types;
  for (size_t piece = 0; piece < count; piece++) {
    for (uint32_t i = 0; i < op->noperands; i++)
      operands[i] = pieces[i].len ? pieces[i].data[piece] : in[i];
    Op *copy = build_from_state(rw, &state);
    for (uint32_t i = 0; i < op->nresults; i++) parts[i * count + piece] = result(copy, i);
  }
  Value **results = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++)
    results[i] = is_vector(types[i]) ? join_pieces(rw, result_type(op, i), parts + i * count)
                                     : parts[i * count];
  return replace_all(rw, op, (Values){results, op->nresults});
}

static Value *reduce_piece(Rewriter *rw, Op *op, Value *piece) {
  if (element_count(piece->type) == 1) return vector_extract(rw, piece, INTS(0));
  OpState state = op_state(op);
  state.operands = (Values){&piece, 1};
  return result(build_from_state(rw, &state), 0);
}

static bool unroll_reduction(Rewriter *rw, Op *op, Value *const *in) {
  const Type *element = result_type(op, 0);
  if (!is_wide(rw, in[0]->type) || op_is(parent_op(op), VECTOR_MASK) || is_signed(element) ||
      is_unsigned(element))
    return decline(rw, "it is not a plain reduction of a wide vector");
  Values pieces = split_vector(rw, in[0]);
  Value *total = group_operand(op, 1);
  for (size_t i = 0; i < pieces.len; i++) {
    Value *part = reduce_piece(rw, op, pieces.data[i]);
    total =
        total ? build_combination(rw, combining_kind(op), total, part, prop(op, REDUCTION_FASTMATH))
              : part;
  }
  return replace(rw, op, total);
}

/* Nothing will split the result of an unknown op, so its rows are taken out. */
static bool unroll_to_elements(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = in[0]->type;
  if (rank_of(type) < 2 || !is_wide(rw, type) || !has_trait(defining_op(in[0]), UNREGISTERED))
    return decline(rw, "it takes apart no unknown op's vector of several dimensions");
  size_t count = (size_t)dim_of(type, 0), length = op->nresults / count;
  Value **parts = new_values(rw, count), **lanes = new_values(rw, op->nresults);
  for (size_t i = 0; i < count; i++) parts[i] = vector_extract(rw, in[0], INTS((int64_t)i));
  for (size_t i = 0; i < count; i++)
    memcpy((void *)(lanes + i * length), (void *)lanes_of(rw, parts[i]), length * sizeof(Value *));
  return replace_all(rw, op, (Values){lanes, op->nresults});
}

static const Pattern rows[] = {
    PATTERN("vector-unroll-to-elements", VECTOR_TO_ELEMENTS, unroll_to_elements),
    PATTERN("vector-unroll-reduction", VECTOR_REDUCTION, unroll_reduction),
    PATTERN("vector-unroll-elementwise", ANY_OP, unroll_elementwise),
    PATTERN("vector-take-lanes", ANY_OP, take_lanes),
    {0},
};
const PatternSet vector_unrolling = {rows};

static void rewrite_with(PassRun *run, Op *root, const PatternSet *const *sets, Greedy config) {
  Arena arena = {0};
  config.patterns = index_patterns(run->ctx, &arena, sets, run->steps);
  rewrite_greedily(run, &config, root);
  arena_destroy(&arena);
}

#define SETS(...) ((const PatternSet *const[]){__VA_ARGS__, NULL})

void unroll_vector_signatures(PassRun *run, Op *root) {
  Greedy config = default_greedy(NULL);
  config.data = &(Unrolling){0};
  config.existing_ops_only = true;
  rewrite_with(run, root, SETS(&vector_signature_unrolling), config);
}

void unroll_vector_bodies(PassRun *run, Op *root) {
  Greedy config = default_greedy(NULL);
  config.data = &(Unrolling){0};
  config.top_down = true;
  rewrite_with(run, root, SETS(&vector_unrolling), config);
}

#define ALL_SETS                                                                                   \
  &vector_signature_unrolling, &vector_unrolling, &vector_flow_unrolling,                          \
      &vector_arithmetic_expansion, &vector_memory_expansion

static bool has_vector_work(const Rewriter *rw, Op *root) {
  FOR_EACH_NESTED_OP (op, root) {
    if (op_dialect(op) == DIALECT_VECTOR) return true;
    if (op->kind == FUNC_FUNC && any_wide(rw, function_type(op)->types)) return true;
    if (op->nresults && is_wide(rw, result_type(op, 0))) return true;
  }
  return false;
}

void unroll_vectors(PassRun *run, Op *root, const Target *target) {
  Unrolling unrolling = {has_capability(target, SpvCapabilityVector16)};
  if (!has_vector_work(&(Rewriter){run->ctx, .data = &unrolling}, root)) return;
  Greedy config = {.data = &unrolling, .top_down = true, .max_rounds = -1, .max_rewrites = -1};
  rewrite_with(run, root, SETS(ALL_SETS), config);
}

static bool run_all(PassRun *run, Op *root) {
  unroll_vectors(run, root, target_of(root));
  return true;
}

const Pass unroll_vectors_pass = {
    "spirv-unroll-vectors",
    "Rewrite vector code into short rows and the ops that convert to SPIR-V", run_all,
    PATTERN_SETS(ALL_SETS), .has_steps = true};

static bool run_signatures(PassRun *run, Op *root) {
  unroll_vector_signatures(run, root);
  return true;
}

static bool run_unrolling(PassRun *run, Op *root) {
  unroll_vector_signatures(run, root);
  unroll_vector_bodies(run, root);
  return true;
}

const Pass vector_signatures_pass = {"test-spirv-func-signature-conversion",
                                     "Split the wide vectors in function signatures",
                                     run_signatures,
                                     PATTERN_SETS(&vector_signature_unrolling),
                                     .has_steps = true,
                                     .hidden = true};

const Pass vector_unrolling_pass = {
    "test-spirv-vector-unrolling",
    "Split wide vectors in signatures, elementwise ops and reductions",
    run_unrolling,
    PATTERN_SETS(&vector_signature_unrolling, &vector_unrolling),
    .has_steps = true,
    .hidden = true};
