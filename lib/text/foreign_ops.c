#include "text/foreign_ops.h"

#include "ir/diagnostic.h"

#define BUFFERIZE "--one-shot-bufferize=bufferize-function-boundaries"

static const char *passes_for(Str name) {
  if (str_starts_with(name, "linalg.")) return BUFFERIZE " --convert-linalg-to-parallel-loops";
  return str_starts_with(name, "tensor.") || str_starts_with(name, "bufferization.") ? BUFFERIZE
                                                                                     : NULL;
}

void name_pass_to_run_first(Context *ctx, Str op_name) {
  if (passes_for(op_name)) add_text(ctx, "; run `mlir-opt {}` first", passes_for(op_name));
}

bool report_foreign_op(Op *root) {
  FOR_EACH_NESTED_OP (op, root) {
    if (op->kind != OP_UNREGISTERED || !passes_for(op_name(op))) continue;
    error_at(op_context(op), op->loc, "'{}' does not convert", op);
    name_pass_to_run_first(op_context(op), op_name(op));
    break;
  }
  return false;
}
