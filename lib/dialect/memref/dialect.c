#include "dialect/arith/arith.h"
#include "dialect/memref/eval.h"
#include "dialect/memref/eval_dma.h"
#include "dialect/memref/hooks.h"
#include "dialect/memref/prefetch.h"

const EnumDef memref_atomic_kind = {
    "arith", "atomic_rmw_kind", ENUM_I64,
    ENUM_CASES({"addf", ATOMIC_ADDF}, {"addi", ATOMIC_ADDI}, {"andi", ATOMIC_ANDI},
               {"assign", ATOMIC_ASSIGN}, {"maximumf", ATOMIC_MAXIMUMF},
               {"maxnumf", ATOMIC_MAXNUMF}, {"maxs", ATOMIC_MAXS}, {"maxu", ATOMIC_MAXU},
               {"minimumf", ATOMIC_MINIMUMF}, {"minnumf", ATOMIC_MINNUMF}, {"mins", ATOMIC_MINS},
               {"minu", ATOMIC_MINU}, {"mulf", ATOMIC_MULF}, {"muli", ATOMIC_MULI},
               {"ori", ATOMIC_ORI}, {"xori", ATOMIC_XORI})};

CombiningKind atomic_combining(AtomicKind kind) {
  static const CombiningKind kinds[] = {
      [ATOMIC_ADDF] = COMBINE_ADD,        [ATOMIC_ADDI] = COMBINE_ADD,
      [ATOMIC_ANDI] = COMBINE_AND,        [ATOMIC_MAXIMUMF] = COMBINE_MAXIMUMF,
      [ATOMIC_MAXNUMF] = COMBINE_MAXNUMF, [ATOMIC_MAXS] = COMBINE_MAXSI,
      [ATOMIC_MAXU] = COMBINE_MAXUI,      [ATOMIC_MINIMUMF] = COMBINE_MINIMUMF,
      [ATOMIC_MINNUMF] = COMBINE_MINNUMF, [ATOMIC_MINS] = COMBINE_MINSI,
      [ATOMIC_MINU] = COMBINE_MINUI,      [ATOMIC_MULF] = COMBINE_MUL,
      [ATOMIC_MULI] = COMBINE_MUL,        [ATOMIC_ORI] = COMBINE_OR,
      [ATOMIC_XORI] = COMBINE_XOR};
  return kinds[kind];
}

static bool is_memref_1d(const Type *type) { return is_memref(type) && rank_of(type) == 1; }
static bool is_strided(const Type *type) { return is_memref(type) && memref_is_strided(type); }
static bool is_strided_0d(const Type *type) { return is_strided(type) && !rank_of(type); }
static bool is_atomic(const Type *type) { return is_signless(type) || is_float(type); }
static bool is_atomic_memref(const Type *type) {
  return is_memref(type) && is_atomic(type->element);
}
static bool has_dims(const Type *type) {
  return is_any_memref(type) && (!is_memref(type) || rank_of(type));
}
static bool is_shape(const Type *type) {
  return is_memref_1d(type) && (is_signless(type->element) || is_index(type->element));
}
bool is_byte_buffer(const Type *type) {
  return is_memref_1d(type) && type->element == type->ctx->i8;
}

static const TypeConstraint type_constraints[] = {
    {"memref_1d", "1D memref of any type values", is_memref_1d, MEMREF_CLASS},
    {"strided", "strided memref of any type values", is_strided, MEMREF_CLASS},
    {"strided_0d", "strided memref of any type values of rank 0", is_strided_0d},
    {"atomic", "signless integer or floating-point", is_atomic},
    {"atomic_memref", "memref of signless integer or floating-point values", is_atomic_memref,
     MEMREF_CLASS},
    {"memref_with_dims",
     "unranked.memref of any type values or non-0-ranked.memref of any type values", has_dims},
    {"shape", "1D memref of signless integer or index values", is_shape},
    BYTE_BUFFER_CONSTRAINT,
    {0},
};

static bool is_positive(const Attr *attr) { return attr->value > 0; }
static bool holds_memref_type(const Attr *attr) { return is_memref(attr->type); }

static bool is_index_lists(const Attr *attr) {
  for (size_t i = 0; i < attr->attrs.len; i++) {
    const Attr *list = attr->attrs.data[i];
    if (list->kind != ATTR_ARRAY) return false;
    for (size_t k = 0; k < list->attrs.len; k++)
      if (!is_int_attr(list->attrs.data[k]) || list->attrs.data[k]->type != attr->ctx->i64)
        return false;
  }
  return true;
}

static const AttrConstraint attr_constraints[] = {
    ALIGNMENT_CONSTRAINT,
    {"positive_i32", "32-bit signless integer attribute whose value is positive", is_positive,
     STORED_AS(ATTR_INTEGER), "i32"},
    LOCALITY_CONSTRAINT,
    {"memref_type", "memref type attribute", holds_memref_type, STORED_AS(ATTR_TYPE)},
    {"index_lists", "Array of 64-bit integer array attributes", is_index_lists,
     STORED_AS(ATTR_ARRAY)},
    {"atomic_kind",
     "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
     .enumeration = &memref_atomic_kind},
    {0},
};

bool memref_infer_metadata(Context *ctx, const OpState *state, TypeVec *types) {
  if (!state->operands.len || !is_memref(state->operands.data[0]->type)) return false;
  const Type *source = state->operands.data[0]->type;
  vec_push(&ctx->scratch, types,
           type_memref((Ints){0}, source->element, NULL, memref_space(source)));
  for (int64_t i = 0; i < 1 + 2 * rank_of(source); i++) vec_push(&ctx->scratch, types, ctx->index);
  return true;
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/memref/ops.def"
#undef OP
};

const Dialect memref_dialect = {
    DIALECT_MEMREF,
    "memref",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .attr_constraints = attr_constraints,
    .syntax_hooks = memref_syntax_hooks,
    .materialize = arith_materialize,
    .canonicalizers = &memref_canonicalizers,
    EVALUATORS(memref_evaluators, memref_dma_evaluators),
};
