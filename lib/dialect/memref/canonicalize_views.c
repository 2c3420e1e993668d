/* Canonicalizers of the views that reshape or reinterpret a buffer. */
#include "dialect/arith/arith.h"
#include "dialect/memref/hooks.h"

/* ---- memref.reshape ---- */

static bool is_defined_before(const Value *value, Op *op, const Op *user) {
  Block *block = defining_block(value);
  if (block == op_block(op)) return value->is_argument || is_before(defining_op(value), op);
  return op_block(user) == op_block(op) ||
         (block->region != op_block(op)->region && region_holds(block->region, op_block(op)));
}

/* The shape may change later, so the size is read where the reshape read it. */
bool memref_dim_of_reshape(Rewriter *rw, Op *op, Value *const *in) {
  Op *reshape = defined_by(in[0], MEMREF_RESHAPE);
  if (!reshape || !is_defined_before(in[1], reshape, op))
    return decline(rw, "the source is not a reshape at which the index is known");
  if (op_block(op) != op_block(reshape) && queried_dimension(op) < 0 &&
      !has_quirk(rw->ctx, QUIRK_FOLD_DIM_OF_RESHAPE))
    return decline(rw, "the index may be out of range where the reshape runs");
  rw->cursor = after_op(reshape);
  Value *size = build(rw, MEMREF_LOAD, operand(reshape, 1), in[1]);
  if (!is_index(size->type)) size = build_typed(rw, ARITH_INDEX_CAST, rw->ctx->index, size);
  return replace(rw, op, size);
}

/* ---- memref.reinterpret_cast ---- */

/* Whether `given` lists what a memref's type states in `numbers`, or else `results` tell of it. */
static bool restates(MixedList given, Ints numbers, const Op *metadata, unsigned result_group) {
  if (given.len != numbers.len) return false;
  uint32_t first = result_range(metadata, result_group).first;
  for (uint32_t i = 0; i < given.len; i++)
    if (numbers.data[i] == DYNAMIC ? given.data[i].value != result(metadata, first + i)
                                   : mixed_constant(given.data[i]) != numbers.data[i])
      return false;
  return true;
}

bool memref_reinterpret_metadata(Rewriter *rw, Op *op, Value *const *in) {
  Op *metadata = defined_by(in[0], MEMREF_EXTRACT_STRIDED_METADATA);
  if (!metadata) return decline(rw, "the source is not the base of another memref");
  Value *source = operand(metadata, 0);
  Strides strides;
  strides_of(source->type, &strides);
  if (restates(slice_list(op, SLICE_OFFSETS), INTS(strides.offset), metadata, 1) &&
      restates(slice_list(op, SLICE_SIZES), source->type->shape, metadata, 2) &&
      restates(slice_list(op, SLICE_STRIDES), strides.steps, metadata, 3))
    return memref_replace_through_cast(rw, op, source);
  set_operand(rw, op, 0, source);
  return true;
}

bool memref_make_reinterpretation_static(Rewriter *rw, Op *op, Value *const *in) {
  MixedList lists[SLICE_LIST_COUNT];
  bool changed = false;
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) {
    lists[list] = slice_list(op, list);
    changed |= absorb_constants(lists[list], list == SLICE_STRIDES ? INT64_MIN + 1 : 0);
  }
  if (!changed) return decline(rw, "no operand is a constant");
  Strides strides = {mixed_numbers(rw->ctx, lists[SLICE_STRIDES]),
                     lists[SLICE_OFFSETS].data[0].number};
  const Type *type =
      strided_like(result_type(op, 0), mixed_numbers(rw->ctx, lists[SLICE_SIZES]), strides);
  if (!memref_cast_is_valid(type, result_type(op, 0)))
    return decline(rw, "the constants contradict the result's type");
  return memref_replace_through_cast(rw, op, build_slice(rw, op->kind, type, in[0], lists));
}

/* ---- memref.expand_shape and memref.collapse_shape ----
 * A reassociation is handled as the list of where each of its runs ends. */

static IntVec run_ends(const Op *op) {
  Attrs runs = prop(op, RESHAPE_REASSOCIATION)->attrs;
  IntVec ends = {0};
  for (size_t i = 0, end = 0; i < runs.len; i++) {
    end += runs.data[i]->attrs.len;
    vec_push(&op_context(op)->scratch, &ends, (int64_t)end);
  }
  return ends;
}

static const Attr *reassociation(Context *ctx, IntVec ends) {
  AttrVec runs = {0};
  for (int64_t i = 0, dim = 0; i < ends.len; i++) {
    IntVec run = {0};
    while (dim < ends.data[i]) vec_push(&ctx->scratch, &run, dim++);
    vec_push(&ctx->scratch, &runs, attr_array_of_ints(ctx->i64, AS(Ints, run)));
  }
  return attr_array(ctx, AS(Attrs, runs));
}

static MixedList output_shape(const Op *expand) {
  return mixed_list_of(expand, 1, RESHAPE_OUTPUT_SHAPE);
}

/* Collapses if `type` has the lower rank; `sizes` is for expanding. */
static Value *build_reshape(Rewriter *rw, const Type *type, Value *source, IntVec ends,
                            MixedList sizes) {
  Context *ctx = rw->ctx;
  const Attr *runs = reassociation(ctx, ends);
  if (rank_of(type) < rank_of(source->type))
    return result(build_op(rw, MEMREF_COLLAPSE_SHAPE, .operands = VALUES(source),
                           .types = TYPES(type), .props = ATTRS(runs)),
                  0);
  Values operands = concat_values(ctx, VALUES(source), mixed_values(ctx, sizes));
  const Attr *numbers = attr_int_array(ctx->i64, mixed_numbers(ctx, sizes));
  return result(build_op(rw, MEMREF_EXPAND_SHAPE, .operands = operands, .types = TYPES(type),
                         .props = ATTRS(runs, numbers)),
                0);
}

/* The op of this kind that makes `op`'s source from a row-major memref, or NULL. */
static Op *plain_reshape_before(const Op *op, OpKind kind) {
  Op *inner = defined_by(operand(op, 0), kind);
  return inner && !has_layout(operand_type(inner, 0)) ? inner : NULL;
}

bool memref_merge_reshapes(Rewriter *rw, Op *op, Value *const *in) {
  Op *inner = plain_reshape_before(op, op->kind);
  if (!inner) return decline(rw, "the source is not a like reshape of a row-major memref");
  bool expands = op->kind == MEMREF_EXPAND_SHAPE;
  IntVec coarse = run_ends(expands ? inner : op), fine = run_ends(expands ? op : inner);
  for (uint32_t i = 0; i < coarse.len; i++) coarse.data[i] = fine.data[coarse.data[i] - 1];
  return replace(rw, op,
                 build_reshape(rw, result_type(op, 0), operand(inner, 0), coarse,
                               expands ? output_shape(op) : (MixedList){0}));
}

/* Turns each end in `coarse` into the number of runs of `fine` up to it. False if it splits one. */
static bool count_runs(IntVec coarse, IntVec fine) {
  uint32_t next = 0;
  for (uint32_t i = 0; i < coarse.len; i++) {
    while (next < fine.len && fine.data[next] < coarse.data[i]) next++;
    if (next == fine.len || fine.data[next] != coarse.data[i]) return false;
    coarse.data[i] = ++next;
  }
  return true;
}

static Mixed product_of(Rewriter *rw, const Mixed *factors, int64_t count) {
  Value *product = NULL;
  int64_t known = 1;
  for (const Mixed *each = factors; each < factors + count; each++) {
    int64_t number = mixed_constant(*each);
    if (number >= 0 && dynamic_mul(known, number) != DYNAMIC)
      known *= number;
    else if (product)
      product = build(rw, ARITH_MULI, product, index_value(rw, *each));
    else
      product = index_value(rw, *each);
  }
  if (!product) return mixed_number(known);
  return mixed_value(known == 1 ? product : build(rw, ARITH_MULI, product, arith_index(rw, known)));
}

bool memref_collapse_expansion(Rewriter *rw, Op *op, Value *const *in) {
  Op *expand = plain_reshape_before(op, MEMREF_EXPAND_SHAPE);
  if (!expand) return decline(rw, "the source is not an expansion of a row-major memref");
  Value *source = operand(expand, 0);
  const Type *type = result_type(op, 0);
  bool shrinks = rank_of(source->type) > rank_of(type);
  IntVec ends = run_ends(shrinks ? op : expand);
  if (source->type == type || !count_runs(ends, run_ends(shrinks ? expand : op)))
    return decline(rw, "the two group the dimensions in different ways");
  if (rank_of(source->type) == rank_of(type)) return memref_replace_through_cast(rw, op, source);
  MixedList sizes = {0}, parts = output_shape(expand);
  IntVec merged = shrinks ? (IntVec){0} : run_ends(op);
  for (int64_t i = 0, first = 0; i < merged.len; first = merged.data[i++])
    vec_push(&rw->ctx->scratch, &sizes, product_of(rw, parts.data + first, merged.data[i] - first));
  return replace(rw, op, build_reshape(rw, type, source, ends, sizes));
}

/* Adds to `ends` how the sizes `fine`, which start at dimension `first`, multiply to `coarse`. */
static bool find_runs(Context *ctx, Ints fine, Ints coarse, int64_t first, IntVec *ends) {
  bool is_same = ints_equal(fine, coarse) && count_dynamic(fine) < 2;
  if (!is_same && (fine.len <= coarse.len || (coarse.len > 1 && count_dynamic(fine)))) return false;
  size_t next = 0;
  for (size_t i = 0; i + 1 < coarse.len; i++) {
    int64_t product = fine.data[next++];
    while (product != coarse.data[i] && next < fine.len)
      product = dynamic_mul(product, fine.data[next++]);
    if (next == fine.len || !product) return false;
    vec_push(&ctx->scratch, ends, first + (int64_t)next);
  }
  vec_push(&ctx->scratch, ends, first + (int64_t)fine.len);
  return true;
}

bool memref_expand_collapse(Rewriter *rw, Op *op, Value *const *in) {
  Op *collapse = plain_reshape_before(op, MEMREF_COLLAPSE_SHAPE);
  Ints from = collapse ? operand_type(collapse, 0)->shape : (Ints){0};
  Ints to = result_type(op, 0)->shape;
  if (!collapse || from.len == to.len || !rank_of(in[0]->type))
    return decline(rw, "the source is not a collapse of a row-major memref of another rank");
  bool shrinks = from.len > to.len;
  const int64_t *fine = shrinks ? from.data : to.data, *coarse = shrinks ? to.data : from.data;
  IntVec fine_ends = run_ends(shrinks ? collapse : op), ends = {0};
  IntVec coarse_ends = run_ends(shrinks ? op : collapse);
  for (uint32_t i = 0; i < fine_ends.len; i++) {
    int64_t first = i ? fine_ends.data[i - 1] : 0, first_coarse = i ? coarse_ends.data[i - 1] : 0;
    Ints run = {fine + first, (size_t)(fine_ends.data[i] - first)};
    Ints merged = {coarse + first_coarse, (size_t)(coarse_ends.data[i] - first_coarse)};
    if (!find_runs(rw->ctx, run, merged, first, &ends))
      return decline(rw, "the two group the dimensions in different ways");
  }
  return replace(
      rw, op, build_reshape(rw, result_type(op, 0), operand(collapse, 0), ends, output_shape(op)));
}

/* The sizes that the runs of `shape` collapse to; none if one overflows. */
static Ints collapsed_shape(Context *ctx, Ints shape, IntVec ends) {
  IntVec sizes = {0};
  for (int64_t i = 0, first = 0; i < ends.len; first = ends.data[i++]) {
    Ints run = {shape.data + first, (size_t)(ends.data[i] - first)};
    if (!count_dynamic(run) && shape_product(run) == INT64_MAX) return (Ints){0};
    vec_push(&ctx->scratch, &sizes, count_dynamic(run) ? DYNAMIC : shape_product(run));
  }
  return AS(Ints, sizes);
}

bool memref_reshape_before_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *cast = defined_by(in[0], MEMREF_CAST);
  if (!cast || !memref_cast_only_forgets(cast) ||
      rank_of(in[0]->type) == rank_of(result_type(op, 0)))
    return decline(rw, "the source is not a cast that forgets sizes");
  Value *source = operand(cast, 0);
  Attrs runs = prop(op, RESHAPE_REASSOCIATION)->attrs;
  IntVec ends = run_ends(op);
  MixedList sizes = {0};
  const Type *type = NULL;
  if (op->kind == MEMREF_COLLAPSE_SHAPE) {
    Ints shape = collapsed_shape(rw->ctx, source->type->shape, ends);
    if (shape.len == ends.len) type = collapsed_type(source->type, shape, runs);
  } else {
    sizes = output_shape(op);
    absorb_constants(sizes, 0);
    Ints shape = mixed_numbers(rw->ctx, sizes);
    if (ints_equal(collapsed_shape(rw->ctx, shape, ends), source->type->shape))
      type = expanded_type(source->type, shape, runs);
  }
  if (!type || !memref_cast_is_valid(type, result_type(op, 0)))
    return decline(rw, "the sizes do not fit the source of the cast");
  if (type != result_type(op, 0))
    return memref_replace_through_cast(rw, op, build_reshape(rw, type, source, ends, sizes));
  set_operand(rw, op, 0, source);
  return true;
}
