/* --scf-forall-to-parallel */
#include "transform/loops/forall.h"

#include "dialect/arith/arith.h"
#include "dialect/scf/hooks.h"
#include "rewrite/direct.h"

static bool rewrite_forall(Rewriter *rw, Op *op, Value *const *in) {
  if (op->nresults) return decline(rw, "it has tensor results; run mlir-opt --one-shot-bufferize");
  int64_t rank = (int64_t)prop(op, SCF_LOWER)->ints.len;
  if (!rank) {
    scf_inline_body(rw, op_body(op, 0), (Values){0});
    return erase(rw, op);
  }
  MixedList steps = mixed_list_of(op, SCF_STEP, SCF_STEP);
  for (uint32_t i = 0; i < steps.len; i++) {
    int64_t step = mixed_constant(steps.data[i]);
    if (step != DYNAMIC && step < 1) return decline(rw, "the step {} is not positive", step);
  }
  ValueVec bounds = {0};
  for (unsigned list = 0; list < SCF_INITS; list++) {
    MixedList given = mixed_list_of(op, list, list);
    for (uint32_t i = 0; i < given.len; i++)
      vec_push(&rw->ctx->scratch, &bounds, index_value(rw, given.data[i]));
  }
  Op *loop = build_op(rw, SCF_PARALLEL, .operands = AS(Values, bounds),
                      .segments = INTS(rank, rank, rank, 0));
  set_attr(rw, loop, "mapping", prop(op, SCF_FORALL_MAPPING));
  move_blocks(rw, op_region(op, 0), op_region(loop, 0), NULL);
  Op *terminator = scf_terminator(loop, 0);
  rw->cursor = before_op(terminator);
  build_op(rw, SCF_REDUCE, .loc = terminator->loc);
  erase(rw, terminator);
  return erase(rw, op);
}

static const Pattern rows[] = {PATTERN("scf-forall-to-parallel", SCF_FORALL, rewrite_forall), {0}};
const PatternSet forall_patterns = {rows};

bool forall_to_parallel(PassRun *run, Op *root) {
  OpVec loops = ops_matching(&forall_patterns, root);
  bool ok = true;
  for (uint32_t i = 0; ok && i < loops.len; i++)
    ok = rewrite_or_fail(run, &forall_patterns, loops.data[i], NULL);
  vec_free(&loops);
  return ok;
}

const Pass forall_to_parallel_pass = {
    "scf-forall-to-parallel", "Turn scf.forall on memrefs into scf.parallel", forall_to_parallel,
    PATTERN_SETS(&forall_patterns), .has_steps = true};
