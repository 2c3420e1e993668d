/* The canonicalization patterns. */
#include "dialect/spirv/attributes.h"
#include "dialect/spirv/builders.h"
#include "dialect/spirv/composite.h"
#include "dialect/spirv/op_hooks.h"
#include "dialect/spirv/target.h"
#include "ir/dense.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

static bool combine_access_chains(Rewriter *rw, Op *op, Value *const *in) {
  Op *outer = defined_by(in[0], SPIRV_ACCESS_CHAIN);
  if (!outer) return decline(rw, "the base is not an access chain");
  if ((op_attrs(op) || op_attrs(outer)) && !has_quirk(rw->ctx, QUIRK_SPIRV_CHAIN_DECORATIONS))
    return decline(rw, "a chain has decorations");
  Values operands = concat_values(rw->ctx, operands_of(outer), chain_indices(op));
  return replace(rw, op, build_value(rw, SPIRV_ACCESS_CHAIN, result_type(op, 0), operands));
}

bool spirv_replace_with_pair(Rewriter *rw, Op *op, Value *low, Value *high) {
  return replace(rw, op, build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, result_type(op, 0), low, high));
}

static bool add_carry_of_zero(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_int_zero(constant_of(in[1]))) return decline(rw, "the addend is not 0");
  return spirv_replace_with_pair(rw, op, in[0], in[1]);
}

/* The pattern's `param` is the factor, 0 or 1. */
static bool multiply_by_trivial_factor(Rewriter *rw, Op *op, Value *const *in) {
  bool by_one = ROW_ARGUMENT(rw->pattern, int);
  if (!(by_one ? is_int_one : is_int_zero)(constant_of(in[1])))
    return decline(rw, "the factor is not {}", ROW_ARGUMENT(rw->pattern, int));
  Value *zero = spirv_zero(rw, in[0]->type);
  return spirv_replace_with_pair(rw, op, by_one ? in[0] : zero, zero);
}

static bool evaluate_pair(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *operands[] = {constant_of(in[0]), constant_of(in[1])}, *halves[MAX_LANE_RESULTS];
  if (!evaluate_lanes(op, op_spec(op)->info->scalar, operands, halves))
    return decline(rw, "the operands are not constant");
  Value *low = spirv_constant(rw, in[0]->type, halves[0]);
  Value *high = spirv_constant(rw, in[0]->type, halves[1]);
  Value *pair = spirv_undef(rw, result_type(op, 0));
  pair = spirv_insert(rw, low, pair, INTS(0));
  return replace(rw, op, spirv_insert(rw, high, pair, INTS(1)));
}

/* A lane of 0 divides nothing. */
static bool divides_each_lane(const Attr *divisor, const Attr *multiple) {
  Arena *arena = &divisor->ctx->scratch;
  bool dense = is_dense(divisor);
  for (int64_t i = 0; i < (dense ? dense_count(divisor) : 1); i++) {
    BigInt lane = dense ? dense_big(divisor, i) : attr_big_value(divisor);
    BigInt dividend = dense ? dense_big(multiple, i) : attr_big_value(multiple);
    if (big_is_zero(lane) || !big_is_zero(big_urem(arena, dividend, lane))) return false;
  }
  return true;
}

/* x % (k * n) % n is x % n. */
static bool drop_inner_remainder(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = defined_by(in[0], SPIRV_UMOD);
  if (!inner) return decline(rw, "the dividend is not a remainder");
  const Attr *divisor = constant_of(in[1]), *multiple = constant_of(operand(inner, 1));
  if (!(is_int_attr(divisor) && is_int_attr(multiple)) &&
      !(is_dense_ints(divisor) && is_dense_ints(multiple)))
    return decline(rw, "the divisors are not constant");
  if (!divides_each_lane(divisor, multiple))
    return decline(rw, "the inner divisor is not a multiple of the outer");
  return replace(rw, op, build(rw, SPIRV_UMOD, operand(inner, 0), in[1]));
}

/* The pattern's `param` is the comparison, and `to` its opposite. */
static bool negate_comparison(Rewriter *rw, Op *op, Value *const *in) {
  Op *comparison = defined_by(in[0], ROW_ARGUMENT(rw->pattern, OpKind));
  if (!comparison) return decline(rw, "the operand is another op");
  return replace(rw, op, build_value(rw, rw->pattern->to, NULL, operands_of(comparison)));
}

/* The store of a block that does nothing else before it goes to `merge`. */
static Op *only_store(const Block *block, const Block *merge) {
  Op *store = block->first;
  if (block->arguments.len || !op_is(store, SPIRV_STORE) || !op_is(next_op(store), SPIRV_BRANCH))
    return NULL;
  return successor(next_op(store), 0) == merge ? store : NULL;
}

static bool is_bound_below_1_4(Op *op) {
  Op *module = ancestor_of_kind(op, SPIRV_MODULE);
  const Attr *vce = module ? prop(module, MODULE_VCE) : NULL;
  if (!vce && lookup_target_env(op)) vce = target_env_vce(lookup_target_env(op));
  return vce && vce_version(vce) < SpvVersion1_4;
}

static bool select_stored_value(Rewriter *rw, Op *op, Value *const *in) {
  if (op->nresults || block_count(op_region(op, 0)) != 4)
    return decline(rw, "it has results, or is not an if-then-else");
  Op *branch = op_body(op, 0)->first;
  if (!op_is(branch, SPIRV_BRANCH_CONDITIONAL)) return decline(rw, "the header does more");
  Op *if_true = only_store(successor(branch, 0), merge_block(op));
  Op *if_false = only_store(successor(branch, 1), merge_block(op));
  if (!if_true || !if_false) return decline(rw, "a branch does more than store");
  if (operand(if_true, 0) != operand(if_false, 0) ||
      prop(if_true, MEMORY_ACCESS) != prop(if_false, MEMORY_ACCESS) ||
      prop(if_true, MEMORY_ALIGNMENT) != prop(if_false, MEMORY_ALIGNMENT))
    return decline(rw, "the stores differ in more than their values");
  const Type *type = operand_type(if_true, 1);
  if (!is_spirv_scalar(type) && !is_spirv_vector(type))
    return decline(rw, "{} cannot be selected", type);
  if (is_vector(type) && !has_quirk(rw->ctx, QUIRK_SPIRV_SELECTION_OF_VECTORS) &&
      is_bound_below_1_4(op))
    return decline(rw, "before SPIR-V 1.4 one condition cannot select a vector");
  Value *chosen =
      build(rw, SPIRV_SELECT, operand(branch, 0), operand(if_true, 1), operand(if_false, 1));
  build_op(rw, SPIRV_STORE, .operands = VALUES(operand(if_true, 0), chosen),
           .attrs = op_attrs(if_true),
           .props = ATTRS(prop(if_true, MEMORY_ACCESS), prop(if_true, MEMORY_ALIGNMENT)));
  return erase(rw, op);
}

#define NEGATION(name, from, opposite)                                                             \
  PATTERN(name, SPIRV_LOGICAL_NOT, negate_comparison, WITH(OpKind, from), .to = (opposite))

static const Pattern rows[] = {
    PATTERN("spirv-combine-access-chains", SPIRV_ACCESS_CHAIN, combine_access_chains),
    PATTERN("spirv-add-carry-zero", SPIRV_IADD_CARRY, add_carry_of_zero),
    PATTERN("spirv-add-carry-constants", SPIRV_IADD_CARRY, evaluate_pair),
    PATTERN("spirv-smul-extended-zero", SPIRV_SMUL_EXTENDED, multiply_by_trivial_factor),
    PATTERN("spirv-smul-extended-constants", SPIRV_SMUL_EXTENDED, evaluate_pair),
    PATTERN("spirv-umul-extended-zero", SPIRV_UMUL_EXTENDED, multiply_by_trivial_factor),
    PATTERN("spirv-umul-extended-constants", SPIRV_UMUL_EXTENDED, evaluate_pair),
    PATTERN("spirv-umul-extended-one", SPIRV_UMUL_EXTENDED, multiply_by_trivial_factor,
            WITH(int, 1)),
    PATTERN("spirv-umod-of-umod", SPIRV_UMOD, drop_inner_remainder),
    NEGATION("spirv-not-iequal", SPIRV_IEQUAL, SPIRV_INOT_EQUAL),
    NEGATION("spirv-not-inot-equal", SPIRV_INOT_EQUAL, SPIRV_IEQUAL),
    NEGATION("spirv-not-logical-equal", SPIRV_LOGICAL_EQUAL, SPIRV_LOGICAL_NOT_EQUAL),
    NEGATION("spirv-not-logical-not-equal", SPIRV_LOGICAL_NOT_EQUAL, SPIRV_LOGICAL_EQUAL),
    PATTERN("spirv-selection-to-select", SPIRV_SELECTION, select_stored_value),
    {0},
};

const PatternSet spirv_canonicalizers = {rows, spirv_canonicalizers_quirks};
