#include "dialect/arith/arith.h"
#include "dialect/memref/memref.h"
#include "dialect/shared/shaped.h"
#include "dialect/vector/eval.h"
#include "dialect/vector/hooks.h"
#include "ir/limits.h"

const EnumDef vector_combining_kind = {
    "vector",
    "kind",
    ENUM_ANGLE,
    COMBINING_CASES({"maximumf", COMBINE_MAXIMUMF}, {"minimumf", COMBINE_MINIMUMF}),
    .class_name = "::mlir::vector::CombiningKind",
    .attr_name = "Vector_CombiningKindAttr"};

const EnumDef vector_iterator = {
    "vector",
    "iterator_type",
    ENUM_ANGLE,
    ENUM_CASES({"parallel", ITERATOR_PARALLEL}, {"reduction", ITERATOR_REDUCTION}),
    .class_name = "::mlir::vector::IteratorType",
    .attr_name = "Vector_IteratorTypeEnum"};

const EnumDef vector_punctuation = {
    "vector",
    "punctuation",
    ENUM_ANGLE,
    ENUM_CASES({"no_punctuation", PUNCTUATION_NONE}, {"newline", PUNCTUATION_NEWLINE},
               {"comma", PUNCTUATION_COMMA}, {"open", PUNCTUATION_OPEN},
               {"close", PUNCTUATION_CLOSE}),
    .class_name = "::mlir::vector::PrintPunctuation",
    .attr_name = "Vector_PrintPunctuation"};

static bool is_fixed_vector(const Type *type) { return is_vector(type) && !is_scalable(type); }
static bool is_row(const Type *type) { return vector_rank(type) == 1; }
static bool is_scalable_row(const Type *type) { return is_row(type) && is_scalable(type); }
static bool is_index_row(const Type *type) { return is_row(type) && is_index(type->element); }
static bool is_float_vector(const Type *type) { return is_vector(type) && is_float(type->element); }
static bool is_bool_vector(const Type *type) { return is_vector(type) && is_bool(type->element); }
static bool is_mask(const Type *type) { return is_bool_vector(type) && rank_of(type); }
static bool is_fixed_mask(const Type *type) { return is_mask(type) && !is_scalable(type); }
static bool is_buffer(const Type *type) { return is_any_tensor(type) || is_memref(type); }
static bool is_printable(const Type *type) {
  return is_vector(type) || is_int_index_or_float(type);
}
static bool is_index_vector(const Type *type) {
  return vector_rank(type) && is_int_or_index(type->element);
}

#define VECTORS(name, summary, holds)                                                              \
  { name, summary, holds, NULL, "builtin.vector", is_vector }
static const TypeConstraint type_constraints[] = {
    VECTORS("fixed_vector", "fixed-length vector of any type values", is_fixed_vector),
    VECTORS("row", " of ranks 1", is_row),
    VECTORS("scalable_row", " of ranks 1", is_scalable_row),
    VECTORS("index_row", "vector of index values of ranks 1", is_index_row),
    VECTORS("float_vector", "vector of floating-point values", is_float_vector),
    VECTORS("bool_vector", "vector of 1-bit signless integer values", is_bool_vector),
    VECTORS("mask", "vector of 1-bit signless integer values", is_mask),
    VECTORS("fixed_mask", "fixed-length vector of 1-bit signless integer values", is_fixed_mask),
    VECTORS("index_vector", "vector of integer or index values", is_index_vector),
    {"buffer", "Tensor or MemRef of any type values", is_buffer, NULL, "", is_shaped},
    {"printable", "", is_printable},
    {0},
};

static bool all_iterators(const Attr *list) {
  for (size_t i = 0; i < list->attrs.len; i++)
    if (!is_enum_attr(list->attrs.data[i], &vector_iterator)) return false;
  return true;
}

static const AttrConstraint attr_constraints[] = {
    FASTMATH_CONSTRAINT,
    {"kind", "Kind of combining function for contractions and reductions",
     .enumeration = &vector_combining_kind},
    {"punctuation", "Punctuation for separating vectors or vector elements",
     .enumeration = &vector_punctuation},
    {"iterators", "Iterator type should be an enum.", all_iterators, STORED_AS(ATTR_ARRAY)},
    {"text", "An Attribute containing a string", STORED_AS(ATTR_STRING)},
    ALIGNMENT_CONSTRAINT,
    {0},
};

static const Type *with_last_dim(const Type *type, int64_t size) {
  size_t rank = MAX(type->shape.len, 1);
  int64_t *shape = resized_ints(type->ctx, type->shape, rank);
  shape[rank - 1] = size;
  return type_scalable_vector((Ints){shape, rank}, scalable_dims(type), type->element);
}

static const Type *doubled(const Type *type) {
  if (!is_vector(type) || last_dim(type) > INT64_MAX / 2) return NULL;
  return with_last_dim(type, last_dim(type) * 2);
}

static const Type *halved(const Type *type) {
  if (!is_vector(type)) return NULL;
  return last_dim(type) < 2 ? type : with_last_dim(type, last_dim(type) / 2);
}

static const TypeRule type_rules[] = {{"doubled", doubled}, {"halved", halved}, {0}};

static const Type *first_vector(const OpState *state) {
  if (!state->operands.len || !is_vector(state->operands.data[0]->type)) return NULL;
  return state->operands.data[0]->type;
}

static bool infer_shuffle(Context *ctx, const OpState *state, TypeVec *types) {
  const Type *first = first_vector(state);
  if (!first || !state->props.len || !state->props.data[0]) return false;
  size_t rank = MAX(first->shape.len, 1);
  int64_t *shape = resized_ints(ctx, first->shape, rank);
  shape[0] = (int64_t)state->props.data[0]->ints.len;
  vec_push(&ctx->scratch, types, type_vector((Ints){shape, rank}, first->element));
  return true;
}

static bool infer_to_elements(Context *ctx, const OpState *state, TypeVec *types) {
  const Type *source = first_vector(state);
  if (!source || element_count(source) > MAX_RESULTS) return false;
  for (int64_t lanes = element_count(source); lanes; lanes--)
    vec_push(&ctx->scratch, types, source->element);
  return true;
}

static void name_vscale(Op *op, unsigned index, Buffer *name) { put_text(name, "vscale"); }

static Traits transfer_effects(Op *op) {
  return is_memref(transfer_base(op)->type) ? op_spec(op)->traits & (READS | WRITES) : 0;
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/vector/ops.def"
#undef OP
};

const Dialect vector_dialect = {
    DIALECT_VECTOR,
    "vector",
    ops,
    COUNT_OF(ops),
    type_constraints,
    attr_constraints,
    type_rules,
    vector_syntax_hooks,
    .enums = (const EnumDef *const[]){&vector_combining_kind, &vector_iterator, &vector_punctuation,
                                      NULL},
    .materialize = arith_materialize,
    .canonicalizers = &vector_canonicalizers,
    EVALUATORS(vector_evaluators, vector_memory_evaluators),
};
