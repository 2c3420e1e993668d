/* --gpu-map-parallel-loops */
#include "convert/scf_to_gpu/plan.h"
#include "convert/scf_to_gpu/scf_to_gpu.h"
#include "dialect/gpu/gpu.h"
#include "ir/affine.h"
#include "rewrite/direct.h"

OpVec outermost_parallel_loops(Op *root) {
  OpVec loops = {0};
  for (Op *op = next_in_preorder(root, root); op;) {
    bool is_found = op->kind == SCF_PARALLEL;
    if (is_found) vec_push(NULL, &loops, op);
    op = (is_found ? next_skipping_regions : next_in_preorder)(op, root);
  }
  return loops;
}

/* `first` is the processor for x at this depth. */
static void map_loop(Rewriter *rw, Op *loop, Processor first) {
  const bool *innermost_first = rw->data;
  if (dict_get(op_attrs(loop), LOOP_MAPPING_ATTR)) return;
  const Attr *identity = affine_identity(rw->ctx, 1);
  size_t rank = operand_range(loop, SCF_STEP).len;
  AttrVec dims = {0};
  for (size_t i = 0; i < rank; i++) {
    size_t axis = *innermost_first && i < AXIS_COUNT ? MIN(rank, (size_t)AXIS_COUNT) - 1 - i : i;
    Attr key = {ATTR_GPU_LOOP_DIM_MAP, .attrs = ATTRS(identity, identity),
                .value = first == SEQUENTIAL || axis >= AXIS_COUNT ? SEQUENTIAL
                                                                   : (int64_t)(first + axis)};
    vec_push(&rw->ctx->scratch, &dims, attr_intern(rw->ctx, &key));
  }
  set_attr(rw, loop, LOOP_MAPPING_ATTR, attr_array(rw->ctx, AS(Attrs, dims)));
  FOR_EACH_OP (inner, op_body(loop, 0))
    if (inner->kind == SCF_PARALLEL) map_loop(rw, inner, first == BLOCK_X ? THREAD_X : SEQUENTIAL);
}

static bool map_nest(Rewriter *rw, Op *op, Value *const *in) {
  if (dict_get(op_attrs(op), LOOP_MAPPING_ATTR)) return decline(rw, "it has a mapping");
  map_loop(rw, op, BLOCK_X);
  return true;
}

static const Pattern rows[] = {PATTERN("gpu-map-parallel-loop", SCF_PARALLEL, map_nest), {0}};
const PatternSet parallel_loop_mapping = {rows};

bool map_parallel_loops(PassRun *run, Op *root, bool innermost_first) {
  OpVec loops = outermost_parallel_loops(root);
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  for (uint32_t i = 0; i < loops.len; i++) {
    rewrite_directly(run, &parallel_loop_mapping, loops.data[i], &innermost_first, NULL);
    arena_release(&run->ctx->scratch, mark);
  }
  vec_free(&loops);
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  return map_parallel_loops(run, root,
                            str_is(option_text(run, "mapping-policy"), "innermost-first"));
}

const Pass map_parallel_loops_pass = {
    "gpu-map-parallel-loops",
    "Map outermost scf.parallel loops to blocks, and those inside them to threads",
    run_pass,
    "func.func",
    PASS_OPTIONS({"mapping-policy", OPTION_TEXT, "outermost-first",
                  "Which dimension of a loop becomes x", "outermost-first innermost-first"}),
    PATTERN_SETS(&parallel_loop_mapping),
    .has_steps = true};
