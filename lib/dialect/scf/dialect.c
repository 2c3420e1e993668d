#include "dialect/scf/eval.h"
#include "dialect/scf/hooks.h"

size_t scf_selected_region(const Op *index_switch, int64_t selector) {
  Ints cases = scf_switch_cases(index_switch);
  for (size_t i = 0; i < cases.len; i++)
    if (cases.data[i] == selector) return 1 + i;
  return SCF_DEFAULT;
}

Op *scf_yield(Rewriter *rw, Values values) { return build_op(rw, SCF_YIELD, .operands = values); }

Op *scf_for(Rewriter *rw, Value *lower, Value *upper, Value *step, Values inits) {
  ValueVec operands = {0};
  Value *bounds[] = {lower, upper, step};
  for (size_t i = 0; i < SCF_INITS + inits.len; i++)
    vec_push(&rw->ctx->scratch, &operands, i < SCF_INITS ? bounds[i] : inits.data[i - SCF_INITS]);
  Op *loop = build_op(rw, SCF_FOR, .operands = AS(Values, operands), .types = types_of(inits));
  /* The step has the type of the induction variable. */
  create_block(rw, op_region(loop, 0), NULL, types_of(DROP(Values, operands, SCF_STEP)));
  rw->cursor = after_op(loop);
  return loop;
}

Op *scf_if(Rewriter *rw, Value *condition, Types results, bool with_else) {
  Op *op = build_op(rw, SCF_IF, .operands = VALUES(condition), .types = results);
  create_block(rw, op_region(op, SCF_THEN), NULL, (Types){0});
  if (with_else) create_block(rw, op_region(op, SCF_ELSE), NULL, (Types){0});
  rw->cursor = after_op(op);
  return op;
}

static bool is_device_mapping(const Attr *array) {
  for (size_t i = 0; i < array->attrs.len; i++) {
    const Attr *item = array->attrs.data[i];
    if (item->kind != ATTR_ENUM && dialect_of_kind(item->kind) != DIALECT_GPU) return false;
  }
  return true;
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/scf/ops.def"
#undef OP
};

static const AttrConstraint attr_constraints[] = {
    {"mapping", "Device Mapping array attribute", is_device_mapping, STORED_AS(ATTR_ARRAY)},
    {0},
};

const Dialect scf_dialect = {
    DIALECT_SCF,
    "scf",
    ops,
    COUNT_OF(ops),
    .attr_constraints = attr_constraints,
    .syntax_hooks = scf_syntax_hooks,
    .canonicalizers = &scf_canonicalizers,
    EVALUATORS(scf_evaluators),
};
