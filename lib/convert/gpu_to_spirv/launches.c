#include "convert/gpu_to_spirv/launches.h"

#include "dialect/arith/arith.h"
#include "ir/symbol.h"
#include "rewrite/fold.h"

OpVec *launch_list(Launches *launches, const Op *kernel_or_module) {
  void **place = map_place(&launches->lists, (uintptr_t)kernel_or_module);
  if (!*place) *place = ARENA_NEW(launches->lists.arena, OpVec, 1);
  return *place;
}

OpVec launches_of(const Launches *launches, const Op *kernel_or_module) {
  const OpVec *list = map_get(&launches->lists, kernel_or_module);
  return list ? *list : (OpVec){0};
}

Launches find_launches(Op *root) {
  Arena *scratch = &op_context(root)->scratch;
  Launches launches = {{scratch}, {scratch}};
  FOR_EACH_OP (host, op_body(root, 0)) {
    if (has_trait(host, SYMBOL_TABLE)) continue;
    FOR_EACH_NESTED_OP (op, host) {
      Op *kernel =
          op->kind == GPU_LAUNCH_FUNC ? lookup_symbol_in(root, prop(op, LAUNCH_KERNEL)) : NULL;
      if (!kernel) continue;
      OpVec *of_kernel = launch_list(&launches, kernel);
      OpVec *of_module = launch_list(&launches, parent_op(kernel));
      vec_push(scratch, of_kernel, op);
      vec_push(scratch, of_module, op);
    }
  }
  return launches;
}

/* ---- Constants. The unit attribute marks a value that is none. ---- */

static bool may_be_constant(const Value *value) {
  const Op *op = defining_op(value);
  return op && is_int_index_or_float(value->type) && op->nresults == 1 && !op->nregions &&
         op_spec(op)->info->fold && !has_trait(op, CONSTANT);
}

static const Attr *found_constant(const Launches *launches, const Value *value) {
  const Attr *attr = constant_of(value) ? constant_of(value) : map_get(&launches->constants, value);
  return is_number_attr(attr) ? attr : NULL;
}

/* A folder may change its op, and may look at its operands. So it gets a copy, on constants. */
static const Attr *fold_copy(const Launches *launches, Op *op) {
  Context *ctx = op_context(op);
  const Attr **constants = ARENA_NEW(&ctx->scratch, const Attr *, op->noperands);
  Op *previous = prev_op(op);
  Rewriter rw = {ctx, before_op(op), op->loc};
  Values operands = operands_of(op);
  Value **given = new_values(&rw, operands.len);
  for (uint32_t i = 0; i < op->noperands; i++) {
    constants[i] = found_constant(launches, operands.data[i]);
    given[i] = constants[i] ? arith_constant(&rw, constants[i]) : operands.data[i];
  }
  Op *copy = build_clone(&rw, op, NULL);
  op_set_operands(copy, (Values){given, operands.len});
  Folder folder = {&rw, ctx, constants};
  const Attr *found = NULL;
  if (op_spec(op)->info->fold(&folder, copy) && folder.results.len) {
    Folded folded = folder.results.data[0];
    found = folded.attr ? folded.attr : found_constant(launches, folded.value);
  }
  while (prev_op(op) != previous) op_erase(prev_op(op));
  return found;
}

const Attr *known_constant(Launches *launches, Value *value) {
  Context *ctx = value->type->ctx;
  ValueVec waiting = {0};
  if (may_be_constant(value)) vec_push(&ctx->scratch, &waiting, value);
  while (waiting.len) {
    Value *next = vec_last(&waiting);
    Op *op = defining_op(next);
    uint32_t count = waiting.len;
    bool is_new = !map_get(&launches->constants, next);
    for (uint32_t i = 0; is_new && i < op->noperands; i++)
      if (may_be_constant(operand(op, i)) && !map_get(&launches->constants, operand(op, i)))
        vec_push(&ctx->scratch, &waiting, operand(op, i));
    if (waiting.len > count) continue;
    waiting.len--;
    const Attr *folded = is_new ? fold_copy(launches, op) : NULL;
    if (is_new) map_put(&launches->constants, next, folded ? folded : ctx->unit);
  }
  return found_constant(launches, value);
}
