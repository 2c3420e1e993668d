/* Loops that the source maps to blocks and threads become launches. */
#include "convert/scf_to_gpu/plan.h"
#include "convert/scf_to_gpu/scf_to_gpu.h"
#include "convert/to_spirv/kernels.h"
#include "dialect/affine/affine_ops.h"
#include "dialect/arith/arith.h"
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

static bool is_product_of_constants(const Op *op) {
  return op->kind == ARITH_MULI && is_index(result_type(op, 0)) && constant_of(operand(op, 0)) &&
         constant_of(operand(op, 1));
}

/* Makes each mapped loop an scf.parallel, and folds the arithmetic that tiling leaves for the size
 * of a tile. False if there is no such loop. */
static bool prepare_loops(PassRun *run, Op *host) {
  OpVec ops = {0};
  bool has_loops = false;
  for (Op *op = host; op;
       op = (op->kind == GPU_LAUNCH ? next_skipping_regions : next_in_preorder)(op, host)) {
    has_loops |= is_mapped(op);
    if (is_mapped(op) || op->kind == ARITH_MULI || op->kind == AFFINE_MIN)
      vec_push(&run->ctx->scratch, &ops, op);
  }
  for (uint32_t i = 0; has_loops && i < ops.len; i++) {
    if (is_product_of_constants(ops.data[i]) || ops.data[i]->kind == AFFINE_MIN)
      fold_directly(run, ops.data[i]);
    else
      rewrite_directly(run, &forall_patterns, ops.data[i], NULL, NULL);
  }
  return has_loops;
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

static bool names_processor(const Op *loop) {
  const Attr *mapping = dict_get(op_attrs(loop), LOOP_MAPPING_ATTR);
  for (size_t i = 0; attr_is(mapping, ATTR_ARRAY) && i < mapping->attrs.len; i++)
    if (mapping->attrs.data[i]->kind != ATTR_GPU_LOOP_DIM_MAP ||
        mapping->attrs.data[i]->value != SEQUENTIAL)
      return true;
  return false;
}

void warn_of_serial_loops(Op *device_code) {
  if (!may_hold_kind(op_context(device_code), SCF_PARALLEL)) return;
  OpVec loops = outermost_parallel_loops(device_code);
  for (uint32_t i = 0; i < loops.len; i++)
    if (names_processor(loops.data[i]))
      warning_at(op_context(device_code), loops.data[i]->loc,
                 "this loop is mapped, but will run in order, since it stays inside a kernel");
  vec_free(&loops);
}

void launch_mapped_loops(PassRun *run, Op *root) {
  if (!may_hold_kind(run->ctx, SCF_PARALLEL) && !may_hold_kind(run->ctx, SCF_FORALL)) return;
  FOR_EACH_OP (host, op_body(root, 0)) {
    if (host->kind != FUNC_FUNC || is_marked_entry_point(host) || !prepare_loops(run, host))
      continue;
    OpVec loops = outermost_parallel_loops(host);
    for (uint32_t i = 0; i < loops.len; i++)
      if (is_mapped(loops.data[i]))
        launch_loop(run, loops.data[i],
                    target_limit(target_of(root), LIMIT_WORKGROUP_INVOCATIONS)->value);
    vec_free(&loops);
  }
}
