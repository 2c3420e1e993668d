#include "dialect/spirv/composite.h"
#include "rewrite/pass.h"

static bool inserts_at(const Op *op, int64_t index) {
  return op_is(op, SPIRV_COMPOSITE_INSERT) && prop(op, COMPOSITE_INDICES)->attrs.len == 1 &&
         prop(op, COMPOSITE_INDICES)->attrs.data[0]->value == index;
}

/* The inserts that fill every part in order and end in `last`, last first; empty if there are none.
 */
static OpVec chain_ending_in(Op *last) {
  OpVec chain = {0};
  Op *op = last;
  for (int64_t index = composite_length(result_type(last, 0)) - 1; index >= 0; index--) {
    if (!inserts_at(op, index)) return (OpVec){0};
    vec_push(&op_context(last)->scratch, &chain, op);
    op = defining_op(operand(op, 1));
  }
  return chain;
}

static void construct_instead(OpVec chain) {
  Op *last = chain.data[0];
  Rewriter rw = {op_context(last), before_op(last), last->loc};
  Value **parts = ARENA_NEW(&rw.ctx->scratch, Value *, chain.len);
  for (uint32_t i = 0; i < chain.len; i++) parts[chain.len - 1 - i] = operand(chain.data[i], 0);
  replace(&rw, last,
          build_value(&rw, SPIRV_COMPOSITE_CONSTRUCT, result_type(last, 0),
                      (Values){parts, chain.len}));
  for (uint32_t i = 1; i < chain.len; i++)
    if (!op_is_used(chain.data[i])) erase(&rw, chain.data[i]);
}

static bool run_rewrite_inserts(PassRun *run, Op *module) {
  OpVec inserts = {0};
  FOR_EACH_NESTED_OP (op, module)
    if (op->kind == SPIRV_COMPOSITE_INSERT && !op_is(parent_op(op), SPIRV_SPEC_CONSTANT_OPERATION))
      vec_push(&run->ctx->scratch, &inserts, op);
  for (uint32_t i = 0; i < inserts.len; i++) {
    if (inserts.data[i]->state & OP_ERASED) continue;
    OpVec chain = chain_ending_in(inserts.data[i]);
    if (chain.len && take_step(run->steps, "spirv-inserts-to-construct", inserts.data[i]))
      construct_instead(chain);
  }
  return true;
}

const Pass spirv_rewrite_inserts_pass = {
    "spirv-rewrite-inserts",
    "Turn a chain of inserts that fills a composite into one CompositeConstruct",
    run_rewrite_inserts, "spirv.module", .has_steps = true};
