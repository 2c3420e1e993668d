/* Loops that the source maps to blocks and threads become launches. */
#include "convert/scf_to_gpu/scf_to_gpu.h"
#include "convert/to_spirv/kernels.h"
#include "dialect/func/func.h"
#include "dialect/scf/scf.h"
#include "rewrite/direct.h"
#include "transform/loops/forall.h"
#include "transform/sink_into_launches.h"

static bool is_mapped(const Op *op) {
  return op->kind == SCF_FORALL
             ? prop(op, SCF_FORALL_MAPPING) && !op->nresults
             : op->kind == SCF_PARALLEL && dict_get(op_attrs(op), LOOP_MAPPING_ATTR);
}

static void make_foralls_parallel(PassRun *run, Op *host) {
  OpVec loops = {0};
  for (Op *op = host; op;
       op = (op->kind == GPU_LAUNCH ? next_skipping_regions : next_in_preorder)(op, host))
    if (op->kind == SCF_FORALL && is_mapped(op)) vec_push(&run->ctx->scratch, &loops, op);
  for (uint32_t i = 0; i < loops.len; i++)
    rewrite_directly(run, &forall_patterns, loops.data[i], NULL, NULL);
}

/* The kernel asks its memrefs for their sizes, so that no size is passed twice. */
static void launch_loop(PassRun *run, Op *loop, int64_t max_threads) {
  Op *next = next_op(loop);
  Str reason = {0};
  if (rewrite_directly(run, &parallel_loop_launching, loop, &max_threads, &reason))
    rewrite_directly(run, &launch_sinking, prev_op(next), NULL, NULL);
  else if (reason.len)
    warning_at(run->ctx, loop->loc, "this loop is mapped, but will run in order: {}", reason);
}

void launch_mapped_loops(PassRun *run, Op *root) {
  if (!may_hold_kind(run->ctx, SCF_PARALLEL) && !may_hold_kind(run->ctx, SCF_FORALL)) return;
  FOR_EACH_OP (host, op_body(root, 0)) {
    if (host->kind != FUNC_FUNC || is_marked_entry_point(host)) continue;
    make_foralls_parallel(run, host);
    OpVec loops = outermost_parallel_loops(host);
    for (uint32_t i = 0; i < loops.len; i++)
      if (is_mapped(loops.data[i]))
        launch_loop(run, loops.data[i], target_limit(target_of(root), LIMIT_WORKGROUP_INVOCATIONS)->value);
    vec_free(&loops);
  }
}
