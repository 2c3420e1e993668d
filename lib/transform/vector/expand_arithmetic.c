/* Spells out products, scans, masks and dynamic positions lane by lane. */
#include "dialect/arith/arith.h"
#include "dialect/shared/mixed_list.h"
#include "ir/affine.h"
#include "ir/dense.h"
#include "transform/vector/pieces.h"

#include <math.h>

static bool is_arith_element(const Type *type) {
  const Type *element = element_or_self(type);
  return is_signless(element) || is_index(element) || is_float(element);
}

static bool begin_arithmetic(Rewriter *rw, Op *op, Masking *masking) {
  if (!is_arith_element(operand_type(op, 0)) || !is_arith_element(result_type(op, 0)))
    return decline(rw, "the elements are neither signless integers nor floats");
  return begin_expansion(rw, op, masking);
}

/* Combines `term` into `*total`, unless lane `lane` of the mask is off. */
static void accumulate(Rewriter *rw, const Op *op, Masking masking, int64_t lane, Value **total,
                       Value *term) {
  Value *next = build_combination(rw, combining_kind(op), *total, term, NULL);
  *total = masking.lanes ? build(rw, ARITH_SELECT, masking.lanes[lane], next, *total) : next;
}

/* An index is taken to have 32 bits, as the conversion has it. */
/* Computed by ops, since only the conversion knows how many bits an index has. */
static Value *signed_extreme(Rewriter *rw, const Type *type, bool is_highest) {
  if (is_bool(type)) return arith_bool(rw, !is_highest);
  Value *ones = arith_int(rw, type, -1);
  Value *highest = build(rw, ARITH_SHRUI, ones, arith_int(rw, type, 1));
  return is_highest ? highest : build(rw, ARITH_XORI, highest, ones);
}

static Value *neutral_element(Rewriter *rw, CombiningKind kind, const Type *type) {
  static const double floats[] = {[COMBINE_ADD] = -0.0,          [COMBINE_MUL] = 1,
                                  [COMBINE_MINNUMF] = NAN,       [COMBINE_MAXNUMF] = NAN,
                                  [COMBINE_MINIMUMF] = INFINITY, [COMBINE_MAXIMUMF] = -INFINITY};
  if (is_float(type)) return arith_float(rw, type, floats[kind]);
  if (kind == COMBINE_MINSI || kind == COMBINE_MAXSI)
    return signed_extreme(rw, type, kind == COMBINE_MINSI);
  return arith_int(rw, type,
                   kind == COMBINE_AND || kind == COMBINE_MINUI ? -1 : kind == COMBINE_MUL);
}

static bool expand_masked_reduction(Rewriter *rw, Op *op, Value *const *in) {
  Masking masking;
  if (!op_is(parent_op(op), VECTOR_MASK)) return decline(rw, "it is not masked");
  if (!begin_arithmetic(rw, op, &masking)) return false;
  Value **lanes = lanes_of(rw, in[0]);
  Value *total =
      op->noperands > 1 ? in[1] : neutral_element(rw, combining_kind(op), result_type(op, 0));
  for (int64_t i = 0; i < element_count(in[0]->type); i++)
    accumulate(rw, op, masking, i, &total, lanes[i]);
  return replace(rw, masking.replaced, total);
}

static bool expand_multi_reduction(Rewriter *rw, Op *op, Value *const *in) {
  Masking masking;
  if (!begin_arithmetic(rw, op, &masking)) return false;
  Value **lanes = lanes_of(rw, in[0]), **totals = lanes_of(rw, in[1]);
  for (int64_t i = 0; i < element_count(in[0]->type); i++) {
    int64_t kept =
        lane_without(rw->ctx, in[0]->type->shape, i, prop(op, MULTI_REDUCTION_DIMS)->ints);
    accumulate(rw, op, masking, i, &totals[kept], lanes[i]);
  }
  return replace(rw, masking.replaced, join_lanes(rw, result_type(op, 0), totals));
}

/* An inclusive scan starts from the first lane, and only an exclusive one from the initial value.
 */
static bool expand_scan(Rewriter *rw, Op *op, Value *const *in) {
  Masking masking;
  if (in[0]->type->element != in[1]->type->element)
    return decline(rw, "the elements differ in type");
  if (!begin_arithmetic(rw, op, &masking)) return false;
  const Type *type = in[0]->type;
  int64_t dim = prop(op, SCAN_DIM)->value;
  int64_t stride = shape_product(DROP(Ints, type->shape, (size_t)dim + 1));
  bool inclusive = prop(op, SCAN_INCLUSIVE)->value;
  Value **lanes = lanes_of(rw, in[0]), **totals = lanes_of(rw, in[1]);
  Value **scanned = new_values(rw, (size_t)element_count(type));
  for (int64_t i = 0; i < element_count(type); i++) {
    Value **total = &totals[lane_without(rw->ctx, type->shape, i, INTS(dim))];
    if (i / stride % dim_of(type, (size_t)dim))
      accumulate(rw, op, masking, i, total, lanes[inclusive ? i : i - stride]);
    else if (inclusive)
      *total = lanes[i];
    scanned[i] = *total;
  }
  Value *dest = join_lanes(rw, type, scanned);
  return replace_all(rw, op, VALUES(dest, join_lanes(rw, in[1]->type, totals)));
}

static bool expand_outerproduct(Rewriter *rw, Op *op, Value *const *in) {
  Masking masking;
  if (!begin_arithmetic(rw, op, &masking)) return false;
  const Type *type = result_type(op, 0);
  Value **lhs = lanes_of(rw, in[0]), **rhs = lanes_of(rw, in[1]);
  Value **totals =
      op->noperands > 2 ? lanes_of(rw, in[2]) : new_values(rw, (size_t)element_count(type));
  int64_t columns = lane_count(in[1]->type);
  for (int64_t i = 0; i < element_count(type); i++) {
    Value *product = build_combination(rw, COMBINE_MUL, lhs[i / columns], rhs[i % columns], NULL);
    if (totals[i])
      accumulate(rw, op, masking, i, &totals[i], product);
    else
      totals[i] = product;
  }
  return replace(rw, masking.replaced, join_lanes(rw, type, totals));
}

enum { MAX_PRODUCTS = 16 * MAX_UNROLLED_LANES };

static Value *promoted(Rewriter *rw, Value *vector, const Type *element) {
  if (vector->type->element == element) return vector;
  return build_typed(rw, is_float(element) ? ARITH_EXTF : ARITH_EXTSI,
                     with_element(vector->type, element), vector);
}

/* Whether the products from `first` on take one row of four lanes from each factor, for one sum. */
static bool starts_dot_of_rows(Rewriter *rw, const Op *op, const Type *space, int64_t first) {
  enum { LANES = 4 };
  if (first + LANES > element_count(space)) return false;
  Ints start = position_of_lane(rw->ctx, space->shape, first);
  for (int64_t i = 1; i < LANES; i++) {
    Ints point = position_of_lane(rw->ctx, space->shape, first + i);
    for (unsigned k = 0; k < 3; k++) {
      int64_t lane = contracted_lane(op, k, start);
      if (contracted_lane(op, k, point) != lane + (k < 2 ? i : 0) || (k < 2 && lane % LANES))
        return false;
    }
  }
  return true;
}

static bool has_rows_of_four_bytes(const Value *factor) {
  const Op *source = defining_op(factor);
  const Type *narrow = op_is(source, ARITH_EXTSI) || op_is(source, ARITH_EXTUI)
                           ? operand_type(source, 0)
                           : factor->type;
  return narrow->element == narrow->ctx->i8 && rank_of(narrow) &&
         dim_of(narrow, rank_of(narrow) - 1) % 4 == 0;
}

/* Keeps each four products in one reduction, which a target may have an instruction for. */
static bool contract_by_rows(Rewriter *rw, Op *op, Value *const *in) {
  const Type *space = contraction_space(op), *element = element_or_self(result_type(op, 0));
  if (element != rw->ctx->i32 || combining_kind(op) != COMBINE_ADD ||
      op_is(parent_op(op), VECTOR_MASK) || !has_rows_of_four_bytes(in[0]) ||
      !has_rows_of_four_bytes(in[1]) || in[0]->type->element->width > 32)
    return decline(rw, "it is not a plain sum of products of bytes");
  if (!space || element_count(space) > MAX_PRODUCTS) return decline(rw, "it has too many products");
  for (int64_t i = 0; i < element_count(space); i += 4)
    if (!starts_dot_of_rows(rw, op, space, i)) return decline(rw, "it does not sum along rows");
  Masking masking;
  if (!begin_arithmetic(rw, op, &masking)) return false;
  Values lhs = split_vector(rw, promoted(rw, in[0], element));
  Values rhs = split_vector(rw, promoted(rw, in[1], element));
  Value **totals = lanes_of(rw, in[2]);
  for (int64_t i = 0; i < element_count(space); i += 4) {
    Ints point = position_of_lane(rw->ctx, space->shape, i);
    Value **total = &totals[contracted_lane(op, 2, point)];
    Value *products = build(rw, ARITH_MULI, lhs.data[contracted_lane(op, 0, point) / 4],
                            rhs.data[contracted_lane(op, 1, point) / 4]);
    *total = result(build_op(rw, VECTOR_REDUCTION, .operands = VALUES(products, *total),
                             .types = TYPES(element), .props = ATTRS(op_attr(op, "kind"))),
                    0);
  }
  return replace(rw, op, join_lanes(rw, result_type(op, 0), totals));
}

static bool expand_contract(Rewriter *rw, Op *op, Value *const *in) {
  const Type *space = contraction_space(op), *factor = in[0]->type->element;
  const Type *element = element_or_self(result_type(op, 0));
  if (!space || element_count(space) > MAX_PRODUCTS)
    return decline_at_limit(
        rw, op, "it has more than {} products, the limit for unrolling; tile it", MAX_PRODUCTS);
  if (factor != element && (factor->kind != element->kind || factor->width >= element->width))
    return decline(rw, "{} does not extend to {}", factor, element);
  Masking masking;
  if (!begin_arithmetic(rw, op, &masking)) return false;
  Value **lhs = lanes_of(rw, promoted(rw, in[0], element));
  Value **rhs = lanes_of(rw, promoted(rw, in[1], element)), **totals = lanes_of(rw, in[2]);
  for (int64_t i = 0; i < element_count(space); i++) {
    Ints point = position_of_lane(rw->ctx, space->shape, i);
    Value *product = build_combination(rw, COMBINE_MUL, lhs[contracted_lane(op, 0, point)],
                                       rhs[contracted_lane(op, 1, point)], NULL);
    accumulate(rw, op, masking, i, &totals[contracted_lane(op, 2, point)], product);
  }
  return replace(rw, masking.replaced, join_lanes(rw, result_type(op, 0), totals));
}

/* Whether a position is `candidate`; NULL if its numbers rule that out. */
static Value *is_position(Rewriter *rw, MixedList position, Ints candidate) {
  for (uint32_t i = 0; i < position.len; i++)
    if (!position.data[i].value && position.data[i].number != candidate.data[i]) return NULL;
  Value *all = NULL;
  for (uint32_t i = 0; i < position.len; i++) {
    if (!position.data[i].value) continue;
    Value *same =
        arith_cmpi(rw, CMP_EQ, position.data[i].value, arith_index(rw, candidate.data[i]));
    all = all ? build(rw, ARITH_ANDI, all, same) : same;
  }
  return all;
}

static bool expand_dynamic_position(Rewriter *rw, Op *op, Value *const *in) {
  bool inserts = op->kind == VECTOR_INSERT;
  Value *whole = in[inserts];
  if (!has_dynamic_position(op) || !is_wide(rw, whole->type))
    return decline(rw, "it has no dynamic position in a wide vector");
  MixedList position = mixed_list_of(op, inserts + 1u, 0);
  Ints outer = {whole->type->shape.data, position.len};
  Value *found = inserts ? whole : vector_extract(rw, whole, position_of_lane(rw->ctx, outer, 0));
  for (int64_t i = !inserts; i < shape_product(outer); i++) {
    Ints candidate = position_of_lane(rw->ctx, outer, i);
    Value *is_here = is_position(rw, position, candidate);
    if (!is_here) continue;
    Value *part = vector_extract(rw, whole, candidate);
    if (inserts)
      found = vector_insert(rw, build(rw, ARITH_SELECT, is_here, in[0], part), found, candidate);
    else
      found = build(rw, ARITH_SELECT, is_here, part, found);
  }
  return replace(rw, op, found);
}

static bool expand_mask(Rewriter *rw, Op *op, Value *const *in) {
  Masking masking;
  if (!begin_expansion(rw, op, &masking)) return false;
  const Type *type = result_type(op, 0);
  Ints one = INTS(1), shape = rank_of(type) ? type->shape : one;
  Value **lanes = new_values(rw, (size_t)element_count(type));
  for (size_t dim = 0; dim < shape.len; dim++) {
    Value *size = op->noperands ? in[dim] : arith_index(rw, prop(op, MASK_SIZES)->ints.data[dim]);
    Value **below = new_values(rw, (size_t)shape.data[dim]);
    for (int64_t i = 0; i < shape.data[dim]; i++)
      below[i] = arith_cmpi(rw, CMP_SGT, size, arith_index(rw, i));
    int64_t stride = shape_product(DROP(Ints, shape, dim + 1));
    for (int64_t i = 0; i < element_count(type); i++) {
      Value *inside = below[i / stride % shape.data[dim]];
      lanes[i] = dim ? build(rw, ARITH_ANDI, lanes[i], inside) : inside;
    }
  }
  return replace(rw, op, join_lanes(rw, type, lanes));
}

static bool expand_step(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0);
  if (!is_wide(rw, type)) return decline(rw, "the vector is not wide");
  int64_t *steps = resized_ints(rw->ctx, (Ints){0}, (size_t)dim_of(type, 0));
  for (int64_t i = 0; i < dim_of(type, 0); i++) steps[i] = i;
  return replace(rw, op,
                 arith_constant(rw, dense_from_ints(type, (Ints){steps, (size_t)dim_of(type, 0)})));
}

/* Casts each run of lanes that makes up one lane of the wider element. */
static Value *bitcast_runs(Rewriter *rw, Value *source, const Type *element) {
  const Type *from = source->type->element;
  int64_t taken = MAX(element->width / from->width, 1),
          given = MAX(from->width / element->width, 1);
  int64_t runs = element_count(source->type) / taken;
  Value **lanes = lanes_of(rw, source), **cast = new_values(rw, (size_t)(runs * given));
  for (int64_t i = 0; i < runs; i++) {
    Value *run = join_lanes(rw, type_vector_of(taken, from), lanes + i * taken);
    Value **parts =
        lanes_of(rw, build_typed(rw, VECTOR_BITCAST, type_vector_of(given, element), run));
    for (int64_t k = 0; k < given; k++) cast[i * given + k] = parts[k];
  }
  return join_lanes(rw, type_vector_of(runs * given, element), cast);
}

static bool expand_bitcast(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = result_type(op, 0), *from = in[0]->type->element;
  uint32_t small = MIN(from->width, type->element->width),
           large = MAX(from->width, type->element->width);
  if (!(is_wide(rw, type) || is_wide(rw, in[0]->type)) || !can_unroll(type) ||
      !can_unroll(in[0]->type))
    return decline(rw, "neither vector is wide");
  if (!small || large % small || large / small > 4)
    return decline(rw, "one element does not hold two, three or four of the other");
  return replace(rw, op,
                 build_typed(rw, VECTOR_SHAPE_CAST, type, bitcast_runs(rw, in[0], type->element)));
}

static const Pattern rows[] = {
    PATTERN("vector-expand-masked-reduction", VECTOR_REDUCTION, expand_masked_reduction),
    PATTERN("vector-expand-multi-reduction", VECTOR_MULTI_REDUCTION, expand_multi_reduction),
    PATTERN("vector-expand-scan", VECTOR_SCAN, expand_scan),
    PATTERN("vector-expand-outerproduct", VECTOR_OUTERPRODUCT, expand_outerproduct),
    PATTERN("vector-contract-by-rows", VECTOR_CONTRACT, contract_by_rows),
    PATTERN("vector-expand-contract", VECTOR_CONTRACT, expand_contract),
    PATTERN("vector-expand-dynamic-extract", VECTOR_EXTRACT, expand_dynamic_position),
    PATTERN("vector-expand-dynamic-insert", VECTOR_INSERT, expand_dynamic_position),
    PATTERN("vector-expand-constant-mask", VECTOR_CONSTANT_MASK, expand_mask),
    PATTERN("vector-expand-create-mask", VECTOR_CREATE_MASK, expand_mask),
    PATTERN("vector-expand-step", VECTOR_STEP, expand_step),
    PATTERN("vector-expand-bitcast", VECTOR_BITCAST, expand_bitcast),
    {0},
};
const PatternSet vector_arithmetic_expansion = {rows};
