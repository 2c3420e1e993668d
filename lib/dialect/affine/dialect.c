#include "dialect/affine/eval.h"
#include "dialect/affine/hooks.h"
#include "dialect/memref/hooks.h"
#include "dialect/memref/prefetch.h"

static uint32_t first_input(const Op *op) {
  return op->noperands - (uint32_t)affine_input_count(prop(op, AFFINE_OP_MAP));
}

ValueMap affine_map_of(const Op *op) {
  Range inputs = {first_input(op), op->noperands - first_input(op)};
  return (ValueMap){prop(op, AFFINE_OP_MAP), operands_in(op, inputs)};
}

void affine_set_map(Rewriter *rw, Op *op, ValueMap map) {
  Values others = operands_in(op, (Range){0, first_input(op)});
  set_operands(rw, op, concat_values(rw->ctx, others, map.inputs));
  set_prop(rw, op, AFFINE_OP_MAP, map.map);
}

ValueMap affine_bound_of(const Op *loop, AffineBound bound) {
  Range inputs = {bound == AFFINE_LOWER ? 0
                                        : (uint32_t)affine_input_count(prop(loop, AFFINE_LOWER)),
                  (uint32_t)affine_input_count(prop(loop, bound))};
  return (ValueMap){prop(loop, bound), operands_in(loop, inputs)};
}

static Ints one_int(Context *ctx, int64_t value) {
  return (Ints){arena_copy(&ctx->scratch, &value, sizeof value), 1};
}

Ints affine_bound_groups(const Op *loop, AffineBound bound) {
  if (loop->kind == AFFINE_FOR)
    return one_int(op_context(loop), affine_result_count(prop(loop, bound)));
  return dense_ints(prop(loop, bound == AFFINE_LOWER ? AFFINE_PARALLEL_LOWER_GROUPS
                                                     : AFFINE_PARALLEL_UPPER_GROUPS));
}

Ints affine_steps(const Op *loop) {
  return loop->kind == AFFINE_FOR ? one_int(op_context(loop), prop(loop, AFFINE_FOR_STEP)->value)
                                  : ints_of_array(prop(loop, AFFINE_PARALLEL_STEPS));
}

const Attr *reduction_identity(AtomicKind kind, const Type *type) {
  Arena *scratch = &type->ctx->scratch;
  switch (kind) {
  case ATOMIC_ASSIGN: return NULL;
  case ATOMIC_ADDF: return attr_double(type, 0);
  case ATOMIC_MULF: return attr_double(type, 1);
  case ATOMIC_MAXIMUMF:
  case ATOMIC_MINIMUMF:
    return attr_float(type, float_infinity(float_format_of(type), kind == ATOMIC_MAXIMUMF));
  case ATOMIC_MAXNUMF:
  case ATOMIC_MINNUMF: return attr_float(type, float_nan(float_format_of(type)));
  case ATOMIC_MAXS: return attr_big(type, big_signed_min(scratch, type->width));
  case ATOMIC_MINS: return attr_big(type, big_signed_max(scratch, type->width));
  case ATOMIC_ANDI:
  case ATOMIC_MINU: return attr_int(type, -1);
  default: return attr_int(type, kind == ATOMIC_MULI);
  }
}

const char *const *affine_dma_map_names(OpKind kind) {
  static const char *const names[] = {"src_map", "dst_map", "tag_map", NULL};
  return kind == AFFINE_DMA_START ? names : names + 2;
}

DmaOperands affine_dma_operands(const Op *op) {
  DmaOperands dma = {0};
  for (const char *const *name = affine_dma_map_names(op->kind); *name; name++) {
    const Attr *map = op_attr(op, *name);
    Range inputs = {dma.rest + 1, (uint32_t)affine_input_count(map)};
    dma.memrefs[dma.place_count] = operand(op, dma.rest);
    dma.indices[dma.place_count++] = (ValueMap){map, operands_in(op, inputs)};
    dma.rest = inputs.first + inputs.len;
  }
  return dma;
}

MixedList affine_inner_basis(const Op *op) {
  MixedList basis = affine_basis(op);
  uint32_t indices =
      op->kind == AFFINE_LINEARIZE_INDEX ? operand_range(op, AFFINE_MULTI_INDEX).len : op->nresults;
  return basis.len && basis.len == indices ? (MixedList){basis.data + 1, basis.len - 1} : basis;
}

static bool is_flag(const Attr *attr) { return attr->kind == ATTR_UNIT || is_bool_attr(attr); }
static bool is_groups(const Attr *attr) {
  return attr->kind == ATTR_DENSE && attr->type->element == attr->ctx->i32;
}

static const AttrConstraint attr_constraints[] = {
    {"integer_set", "IntegerSet attribute", STORED_AS(ATTR_INTEGER_SET)},
    {"flag", "unit or bool attribute", is_flag},
    {"groups", "32-bit signless integer elements attribute", is_groups},
    LOCALITY_CONSTRAINT,
    {0},
};

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/affine/ops.def"
#undef OP
};

const Dialect affine_dialect = {
    DIALECT_AFFINE,
    "affine",
    ops,
    COUNT_OF(ops),
    .attr_constraints = attr_constraints,
    .syntax_hooks = affine_syntax_hooks,
    .materialize = arith_materialize,
    .canonicalizers = &affine_canonicalizers,
    EVALUATORS(affine_evaluators),
};
