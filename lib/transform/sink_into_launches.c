/* --gpu-launch-sink-index-computations: what a launch computes itself is not a kernel argument. */
#include "transform/sink_into_launches.h"

#include "dialect/gpu/gpu.h"
#include "dialect/memref/memref.h"
#include "rewrite/direct.h"

typedef enum Choice { UNSEEN, SINKS, STAYS } Choice;

typedef struct Sinker {
  Arena *arena;
  Map is_captured, choices;
  ValueVec captured;
  OpVec sunk; /* each after those that it uses */
} Sinker;

static void find_captured(Sinker *sinker, Op *launch) {
  Map inside = {sinker->arena};
  FOR_EACH_NESTED_OP (op, launch)
    if (op != launch) map_put(&inside, op_block(op), op);
  for (Op *op = first_in_postorder(launch); op != launch; op = next_in_postorder(op, launch)) {
    for (uint32_t i = 0; i < op->noperands; i++) {
      Value *value = operand(op, i);
      if (map_get(&inside, defining_block(value)) || map_get(&sinker->is_captured, value)) continue;
      map_put(&sinker->is_captured, value, value);
      vec_push(sinker->arena, &sinker->captured, value);
    }
  }
}

static Choice choice_for(const Sinker *sinker, const Value *value) {
  Op *op = defining_op(value);
  bool is_cheap = has_trait(op, CONSTANT) || op_is(op, MEMREF_DIM) || op_is(op, ARITH_SELECT) ||
                  op_is(op, ARITH_CMPI);
  return is_cheap ? (Choice)map_get_number(&sinker->choices, op) : STAYS;
}

/* UNSEEN if it depends on `*first`, which has yet to be decided. */
static Choice choose(const Sinker *sinker, const Op *op, Op **first) {
  for (uint32_t i = 0; i < op->noperands; i++) {
    Choice choice = choice_for(sinker, operand(op, i));
    *first = defining_op(operand(op, i));
    if (choice == UNSEEN || (choice == STAYS && !map_get(&sinker->is_captured, operand(op, i))))
      return choice;
  }
  return SINKS;
}

static void decide(Sinker *sinker, Op *root) {
  OpVec stack = {0};
  vec_push(sinker->arena, &stack, root);
  while (stack.len) {
    Op *op = vec_last(&stack), *first = NULL;
    map_put_number(&sinker->choices, op, STAYS); /* which also ends a cycle */
    Choice choice = choose(sinker, op, &first);
    if (choice == UNSEEN) {
      vec_push(sinker->arena, &stack, first);
      continue;
    }
    map_put_number(&sinker->choices, vec_pop(&stack), choice);
    if (choice == SINKS) vec_push(sinker->arena, &sinker->sunk, op);
  }
}

static bool sink(Rewriter *rw, Op *launch, Value *const *in) {
  Arena *arena = &rw->ctx->scratch;
  Sinker sinker = {arena, {arena}, {arena}};
  find_captured(&sinker, launch);
  for (uint32_t i = 0; i < sinker.captured.len; i++)
    if (choice_for(&sinker, sinker.captured.data[i]) == UNSEEN)
      decide(&sinker, defining_op(sinker.captured.data[i]));
  if (!sinker.sunk.len) return decline(rw, "it uses no index computation from outside");
  Map copies = {arena};
  rw->cursor = start_of(op_body(launch, 0));
  for (uint32_t i = 0; i < sinker.sunk.len; i++) build_clone(rw, sinker.sunk.data[i], &copies);
  FOR_EACH_NESTED_OP (op, launch)
    for (uint32_t i = 0; op != launch && i < op->noperands; i++)
      if (map_get(&copies, operand(op, i)))
        set_operand(rw, op, i, map_get(&copies, operand(op, i)));
  return true;
}

static const Pattern rows[] = {PATTERN("gpu-launch-sink", GPU_LAUNCH, sink), {0}};
const PatternSet launch_sinking = {rows};

bool sink_into_launches(PassRun *run, Op *root) {
  OpVec launches = ops_matching(&launch_sinking, root);
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  while (launches.len) {
    rewrite_directly(run, &launch_sinking, vec_pop(&launches), NULL, NULL);
    arena_release(&run->ctx->scratch, mark);
  }
  vec_free(&launches);
  return true;
}

const Pass sink_into_launches_pass = {
    "gpu-launch-sink-index-computations",
    "Copy constants and sizes into each gpu.launch that uses them", sink_into_launches,
    PATTERN_SETS(&launch_sinking), .has_steps = true};
