#include "dialect/shared/regions.h"

#include "ir/diagnostic.h"

static bool flow_error(Op *op, const Flow *flow, Str problem) {
  Context *ctx = op_context(op);
  Str from =
      flow->from == op ? str("parent") : format_text(ctx, "Operation {}", op_name(flow->from));
  Str to = flow->to == TO_RESULTS ? str("parent") : format_text(ctx, "Region #{}", flow->to);
  op_error(op, "along control flow edge from {} to {}: {}", from, to, problem);
  return add_note(ctx, flow->from->loc, "region branch point");
}

bool verify_flow(Op *op, const Flow *flow) {
  Context *ctx = op_context(op);
  uint32_t count = flow->from->noperands - flow->first;
  if (count != flow->inputs.len)
    return flow_error(
        op, flow,
        format_text(ctx,
                    "region branch point has {} operands, but region successor needs {} inputs",
                    count, flow->inputs.len));
  for (uint32_t i = 0; i < count; i++) {
    const Type *given = operand_type(flow->from, flow->first + i);
    const Type *wanted = flow->inputs.data[i]->type;
    if (given != wanted)
      return flow_error(
          op, flow,
          format_text(ctx, "successor operand type #{} {} should match successor input type #{} {}",
                      i, given, i, wanted));
  }
  return true;
}

void print_results_and_body(Printer *pr, Op *op) {
  if (op->nresults) {
    print_text(pr, " -> (");
    print_types(pr, result_types(op));
    print_char(pr, ')');
  }
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), op->nresults ? 0 : HIDE_TERMINATORS);
}
