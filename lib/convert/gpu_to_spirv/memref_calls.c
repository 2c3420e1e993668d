#include "convert/gpu_to_spirv/patterns.h"
#include "dialect/func/func.h"
#include "ir/symbol.h"
#include "rewrite/limited_ops.h"

/* Functions that each call the next twice would otherwise grow without bound. */
enum { MAX_INLINED_OPS = 1 << 20 };

static bool passes_memrefs(const Op *function) {
  if (!op_is(function, FUNC_FUNC) || !has_one_block(op_region(function, 0))) return false;
  Types types = function_type(function)->types;
  for (size_t i = 0; i < types.len; i++)
    if (is_any_memref(types.data[i])) return op_is(op_body(function, 0)->last, FUNC_RETURN);
  return false;
}

/* `depths` has, for each call, how many inlined calls it came through. */
static void inline_call(Op *call, Op *callee, Map *depths) {
  Context *ctx = op_context(call);
  Rewriter rw = {ctx, after_op(call), call->loc};
  Block *body = op_body(callee, 0);
  Map copies = {0};
  for (uint32_t i = 0; i < call->noperands; i++)
    map_put(&copies, argument(body, i), operand(call, i));
  Op *returned = NULL;
  FOR_EACH_OP (op, body) {
    returned = build_clone(&rw, op, &copies);
    FOR_EACH_NESTED_OP (inner, returned)
      if (inner->kind == FUNC_CALL) map_put_number(depths, inner, map_get_number(depths, call) + 1);
  }
  for (uint32_t i = 0; i < call->nresults; i++)
    value_replace_uses(result(call, i), operand(returned, i));
  op_erase(returned);
  map_free(&copies);
}

void inline_memref_calls(Op *module) {
  Context *ctx = op_context(module);
  size_t candidates = 0;
  FOR_EACH_OP (op, op_body(module, 0)) candidates += passes_memrefs(op);
  if (!candidates) return;
  uint32_t first_value = ctx->value_count;
  size_t visited = 0;
  bool recurses = false;
  Map used = {0}, depths = {0};
  for (Op *op = module, *next; op; op = next) {
    Op *callee = op->kind == FUNC_CALL ? lookup_symbol_in(module, prop(op, CALLEE)) : NULL;
    /* No shader may recurse, so the conversion goes on to refuse this one. */
    recurses |= callee && map_get_number(&depths, op) > candidates;
    bool inlines = !recurses && passes_memrefs(callee) && !is_within(op, callee);
    if (inlines && ++visited + ctx->value_count - first_value >= MAX_INLINED_OPS)
      inlines = note_limit(op, "inlining the calls that pass memrefs would add more than {} ops",
                           MAX_INLINED_OPS);
    if (inlines)
      inline_call(op, callee, &depths);
    else
      note_symbol_refs(op, &used);
    next = next_in_preorder(op, module);
    if (inlines) op_erase(op);
  }
  FOR_EACH_OP_SAFE (op, op_body(module, 0))
    if (passes_memrefs(op) && !map_get(&used, symbol_name(op))) op_erase(op);
  map_free(&used);
  map_free(&depths);
}
