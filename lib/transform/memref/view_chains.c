#include "transform/memref/view_chains.h"

#include "dialect/memref/memref.h"
#include "rewrite/greedy.h"

static bool is_view(const Op *op) {
  return op_is(op, MEMREF_SUBVIEW) || op_is(op, MEMREF_EXPAND_SHAPE) ||
         op_is(op, MEMREF_COLLAPSE_SHAPE) || op_is(op, MEMREF_CAST);
}

bool ends_long_view_chain(const Value *memref) {
  enum { LONGEST_USUAL_CHAIN = 32 };
  unsigned length = 0;
  for (; length <= LONGEST_USUAL_CHAIN && is_view(defining_op(memref)); length++)
    memref = operand(defining_op(memref), 0);
  return length > LONGEST_USUAL_CHAIN;
}

/* MLIR works from the last op up, which follows a chain to its start from each of its links. */
static bool rewrite_function(PassRun *run, Op *root) {
  Greedy config = default_greedy(pass_patterns(run));
  for (Op *op = root; op && !config.top_down; op = next_in_preorder(op, root))
    config.top_down = is_view(op) && ends_long_view_chain(result(op, 0));
  rewrite_greedily(run, &config, root);
  return true;
}

bool rewrite_views(PassRun *run, Op *root) {
  pass_patterns(run); /* before the workers copy it */
  return on_isolated_ops(run, root, rewrite_function);
}
