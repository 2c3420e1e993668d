/* MLIR 22 spreads every loop of a nest, or none. It lets each thread run what surrounds an inner
 * loop, and reduces over the whole block without the initial value. */
#include "convert/scf_to_gpu/plan.h"
#include "dialect/memref/memref.h"
#include "ir/effects.h"

typedef struct Survey {
  Plan *plan;
  bool has_effects, has_left_scope;
  ValueVec written;
} Survey;

static const Value *underlying_buffer(const Value *memref) {
  for (Op *op; has_trait(op = defining_op(memref), NO_EFFECTS) && op->noperands &&
               is_memref(operand_type(op, 0));)
    memref = operand(op, 0);
  return memref;
}

static bool may_alias(const Value *a, const Value *b) {
  a = underlying_buffer(a);
  b = underlying_buffer(b);
  return a == b || !(has_trait(defining_op(a), ALLOCATES) || has_trait(defining_op(b), ALLOCATES));
}

static bool touches_written(const Survey *survey, Op *loop) {
  FOR_EACH_NESTED_OP (op, loop)
    for (uint32_t i = 0; has_trait(op, READS | WRITES) && i < op->noperands; i++)
      for (uint32_t k = 0; is_memref(operand_type(op, i)) && k < survey->written.len; k++)
        if (may_alias(operand(op, i), survey->written.data[k])) return true;
  return false;
}

static bool can_reduce(const Plan *plan, Op *reduce) {
  const Type *type = operand_type(reduce, 0);
  if (reduce->noperands > 1 || !is_inside(plan, operand(reduce, 0)) ||
      !(is_signless(type) || is_float(type)))
    return false;
  FOR_EACH_NESTED_OP (op, reduce)
    for (uint32_t i = 0; op != reduce && i < op->noperands; i++)
      if (!region_holds(op_region(reduce, 0), defining_block(operand(op, i)))) return false;
  return true;
}

static bool opens_scope(const Plan *plan, const Op *loop) {
  const DimPlan *dims = map_get(&plan->dims, loop);
  for (uint32_t i = 0; i < operand_range(loop, SCF_STEP).len; i++)
    if (dims[i].processor == SEQUENTIAL || dims[i].is_guarded) return true;
  return false;
}

static bool survey_op(Survey *survey, Op *op) {
  Rewriter *rw = survey->plan->rw;
  for (uint32_t i = 0; has_trait(op, WRITES) && i < op->noperands; i++)
    if (is_memref(operand_type(op, i)))
      vec_push(&rw->ctx->scratch, &survey->written, operand(op, i));
  survey->has_effects |= op->nregions || !is_effect_free(op);
  return !(survey->has_effects && survey->has_left_scope) ||
         decline(rw, "'{}' has effects after an inner loop", op);
}

static bool survey_loop(Survey *survey, Op *loop) {
  Plan *plan = survey->plan;
  if (touches_written(survey, loop))
    return decline(plan->rw, "an inner loop uses memory that the outer one writes");
  if (!plan_dimensions(plan, loop)) return false;
  Op *reduce = scf_terminator(loop, 0);
  FOR_EACH_OP (op, op_body(loop, 0))
    if (op != reduce && !(op->kind == SCF_PARALLEL ? survey_loop : survey_op)(survey, op))
      return false;
  if (loop->nresults && (opens_scope(plan, loop) || !can_reduce(plan, reduce)))
    return decline(plan->rw, "gpu.all_reduce cannot do the reduction");
  if (opens_scope(plan, loop)) *survey = (Survey){plan, .has_left_scope = true};
  return true;
}

bool plan_as_mlir(Plan *plan) { return survey_loop(&(Survey){plan}, plan->outermost); }
