/* The rules of SPIR-V about whole modules that a conversion can break. */
#include "convert/to_spirv/kernels.h"
#include "ir/symbol.h"

/* A depth-first walk of the call graph. `at` is the next op of the function to look at. */
typedef struct Visit {
  Op *function, *at;
} Visit;

static bool check_calls_from(Op *module, Op *function, Map *entered, Map *left) {
  Arena *scratch = &op_context(module)->scratch;
  VEC(Visit) stack = {0};
  vec_push(scratch, &stack, (Visit){function, function});
  map_put(entered, function, function);
  while (stack.len) {
    Visit *visit = &vec_last(&stack);
    Op *op = visit->at;
    if (!op) {
      map_put(left, visit->function, visit->function);
      stack.len--;
      continue;
    }
    visit->at = next_in_preorder(op, visit->function);
    Op *callee =
        op->kind == SPIRV_FUNCTION_CALL ? lookup_symbol_in(module, prop(op, CALLEE)) : NULL;
    if (!callee || map_get(left, callee)) continue;
    if (map_get(entered, callee))
      return error_at(op_context(op), op->loc,
                      "this call of @{} is recursive, which SPIR-V does not allow",
                      symbol_name(callee)->bytes);
    map_put(entered, callee, callee);
    vec_push(scratch, &stack, (Visit){callee, callee});
  }
  return true;
}

bool check_module(Op *module) {
  Context *ctx = op_context(module);
  Map entered = {&ctx->scratch}, left = entered;
  bool has_entry_point = false;
  FOR_EACH_OP (op, op_body(module, 0)) {
    has_entry_point |= op->kind == SPIRV_ENTRY_POINT;
    if (op->kind != SPIRV_FUNC) continue;
    if (!op_body(op, 0) && !prop(op, SPIRV_FUNC_LINKAGE))
      return error_at(ctx, op->loc, "@{} has no body; define it in the kernel's module",
                      symbol_name(op)->bytes);
    if (!check_calls_from(module, op, &entered, &left)) return false;
  }
  return has_entry_point ||
         error_at(ctx, module->loc, "the module has no entry point; mark a gpu.func as `kernel`");
}
