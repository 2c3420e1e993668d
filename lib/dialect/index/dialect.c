#include "dialect/index/hooks.h"
#include "ir/verify.h"

static const EnumDef predicate = {"index",
                                  "cmp_predicate",
                                  ENUM_BARE,
                                  INT_PREDICATE_CASES,
                                  .class_name = "::mlir::index::IndexCmpPredicate",
                                  .attr_name = "IndexCmpPredicateAttr"};

static bool verify_index_cast(Op *op) {
  return verify_cast(op, is_index(operand_type(op, 0)) != is_index(result_type(op, 0)));
}

static bool give_width(Lanes *lanes) {
  return give_int(lanes, (BigInt){lanes->index_width, .word = lanes->index_width});
}

static void name_constant(Op *op, unsigned index, Buffer *name) {
  put_text(name, "idx");
  put_signed(name, prop(op, CONSTANT_VALUE)->value);
}

static void name_bool(Op *op, unsigned index, Buffer *name) {
  put_text(name, prop(op, CONSTANT_VALUE)->value ? "true" : "false");
}

static Value *materialize(Rewriter *rw, const Attr *value, const Type *type) {
  if (!is_int_attr(value) || value->type != type || (!is_bool(type) && !is_index(type)))
    return NULL;
  return build_constant(rw, is_bool(type) ? INDEX_BOOL_CONSTANT : INDEX_CONSTANT, type, value);
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/index/ops.def"
#undef OP
};

static const TypeConstraint type_constraints[] = {
    {"integer_or_index", "integer or index", is_int_or_index},
    {0},
};

static const AttrConstraint attr_constraints[] = {
    {"predicate", "index comparison predicate kind", .enumeration = &predicate},
    {0},
};

static const EnumDef *const enums[] = {&predicate, NULL};

const Dialect index_dialect = {
    DIALECT_INDEX,
    "index",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .attr_constraints = attr_constraints,
    .enums = enums,
    .materialize = materialize,
    .canonicalizers = &index_canonicalizers,
};
