#include "dialect/index/hooks.h"
#include "quirks/quirks.h"

/* (x OP a) OP b is x OP (a OP b), if the constants fold. */
static bool merge_constants(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], op->kind);
  if (!inner || !is_int_attr(constant_of(in[1])) || !is_int_attr(constant_of(operand(inner, 1))))
    return decline(rw, "no two constants meet");
  Folder folder = {rw, rw->ctx,
                   (const Attr *[]){constant_of(in[1]), constant_of(operand(inner, 1))}};
  if (!index_fold_binary(&folder, op))
    return decline(rw, "the merged constant depends on the width of an index");
  Value *constant = build_constant(rw, INDEX_CONSTANT, rw->ctx->index, folder.results.data[0].attr);
  return replace(rw, op, build(rw, op->kind, operand(inner, 0), constant));
}

static bool is_index_zero(const Value *value) {
  return defined_by(value, INDEX_CONSTANT) && is_int_zero(constant_of(value));
}

static bool compare_terms(Rewriter *rw, Op *op, Value *const *in) {
  size_t side = is_index_zero(in[1]) ? 0 : 1;
  Op *difference = defined_by(in[side], INDEX_SUB);
  if (!difference || !is_index_zero(in[1 - side]))
    return decline(rw, "it compares no difference with 0");
  Values terms = VALUES(operand(difference, side), operand(difference, 1 - side));
  return replace_with_op(
      rw, op, build_op(rw, INDEX_CMP, .operands = terms, .props = ATTRS(prop(op, CMP_PREDICATE))));
}

/* The difference may wrap, so it tells only whether its terms are equal. */
static bool compare_terms_for_equality(Rewriter *rw, Op *op, Value *const *in) {
  return is_equality(enum_value(prop(op, CMP_PREDICATE))) ? compare_terms(rw, op, in)
                                                          : decline(rw, "it is not an equality");
}

static const Pattern rows[] = {
    PATTERN("index-add-merge-constants", INDEX_ADD, merge_constants),
    PATTERN("index-mul-merge-constants", INDEX_MUL, merge_constants),
    PATTERN("index-maxs-merge-constants", INDEX_MAXS, merge_constants),
    PATTERN("index-maxu-merge-constants", INDEX_MAXU, merge_constants),
    PATTERN("index-mins-merge-constants", INDEX_MINS, merge_constants),
    PATTERN("index-minu-merge-constants", INDEX_MINU, merge_constants),
    PATTERN("index-and-merge-constants", INDEX_AND, merge_constants),
    PATTERN("index-or-merge-constants", INDEX_OR, merge_constants),
    PATTERN("index-xor-merge-constants", INDEX_XOR, merge_constants),
    PATTERN("index-cmp-of-difference", INDEX_CMP, compare_terms_for_equality),
    {0},
};

static const QuirkPattern quirks[] = {
    {QUIRK_FOLD_CMP_OF_DIFFERENCE, PATTERN("index-cmp-of-difference", INDEX_CMP, compare_terms)},
    {0},
};

const PatternSet index_canonicalizers = {rows, quirks};
