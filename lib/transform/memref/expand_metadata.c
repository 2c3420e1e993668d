/* --expand-strided-metadata: a view becomes a memref.reinterpret_cast of its buffer, with its
 * offset, sizes and strides computed by affine ops. */
#include "dialect/affine/compose.h"
#include "dialect/arith/arith.h"
#include "dialect/memref/hooks.h"
#include "transform/memref/view_chains.h"

/* Indexed by SliceList; there is one offset. */
typedef struct Metadata {
  Value *base;
  MixedList lists[SLICE_LIST_COUNT];
} Metadata;

enum { BASE_BUFFER };

static void add(Rewriter *rw, Metadata *metadata, SliceList list, Mixed item) {
  vec_push(&rw->ctx->scratch, &metadata->lists[list], item);
}

/* What the type does not say comes from a new memref.extract_strided_metadata. */
static Metadata query(Rewriter *rw, Value *memref) {
  Op *op = build_op(rw, MEMREF_EXTRACT_STRIDED_METADATA, .operands = VALUES(memref));
  Strides strides;
  strides_of(memref->type, &strides);
  Ints known[] = {INTS(strides.offset), memref->type->shape, strides.steps};
  Metadata metadata = {result(op, BASE_BUFFER)};
  for (uint32_t list = 0, next = BASE_BUFFER + 1; list < SLICE_LIST_COUNT; list++)
    for (size_t i = 0; i < known[list].len; i++, next++)
      add(rw, &metadata, list,
          known[list].data[i] == DYNAMIC ? mixed_value(result(op, next))
                                         : mixed_number(known[list].data[i]));
  return metadata;
}

static Mixed evaluate(Rewriter *rw, const Attr *expr, MixedList symbols) {
  return build_composed(rw, expr, (MixedList){0}, symbols);
}

static Mixed product(Rewriter *rw, MixedList factors) {
  const Attr *expr = affine_constant(rw->ctx, 1);
  for (uint32_t i = 0; i < factors.len; i++) expr = affine_mul(expr, affine_symbol(rw->ctx, i));
  return evaluate(rw, expr, factors);
}

/* Only for reading. */
static MixedList part_of(MixedList list, size_t first, size_t count) {
  return (MixedList){list.data + first, (uint32_t)count};
}

/* ---- Views ---- */

static Metadata describe_subview(Rewriter *rw, Op *op) {
  Context *ctx = rw->ctx;
  Metadata source = query(rw, operand(op, 0)), view = {source.base};
  MixedList offsets = slice_list(op, SLICE_OFFSETS), sizes = slice_list(op, SLICE_SIZES),
            steps = slice_list(op, SLICE_STRIDES), terms = source.lists[SLICE_OFFSETS];
  const bool *dropped =
      dropped_dimensions(operand_type(op, 0), result_type(op, 0), prop(op, SLICE_SIZES)->ints);
  const Attr *sum = affine_symbol(ctx, 0);
  for (uint32_t i = 0; i < sizes.len; i++) {
    Mixed stride = source.lists[SLICE_STRIDES].data[i];
    Mixed scaled = product(rw, MIXED(steps.data[i], stride));
    sum = affine_add(sum,
                     affine_mul(affine_symbol(ctx, terms.len), affine_symbol(ctx, terms.len + 1)));
    vec_push(&ctx->scratch, &terms, offsets.data[i]);
    vec_push(&ctx->scratch, &terms, stride);
    if (dropped[i]) continue;
    add(rw, &view, SLICE_SIZES, sizes.data[i]);
    add(rw, &view, SLICE_STRIDES, scaled);
  }
  add(rw, &view, SLICE_OFFSETS, evaluate(rw, sum, terms));
  return view;
}

/* The product of the static sizes; DYNAMIC on overflow. */
static int64_t static_product(MixedList sizes) {
  int64_t total = 1;
  for (uint32_t i = 0; i < sizes.len; i++)
    if (!sizes.data[i].value) total = dynamic_mul(total, sizes.data[i].number);
  return total;
}

/* One dimension splits into `parts`. As in MLIR, a single dynamic one follows from the whole. */
static void split_dimension(Rewriter *rw, Metadata *view, Mixed size, Mixed stride,
                            MixedList parts) {
  Context *ctx = rw->ctx;
  const Attr *first = affine_symbol(ctx, 0), *known = affine_constant(ctx, static_product(parts));
  bool follows = mixed_values(ctx, parts).len == 1 && known->value > 0;
  for (uint32_t i = 0; i < parts.len; i++)
    add(rw, view, SLICE_SIZES,
        follows && parts.data[i].value ? evaluate(rw, affine_floordiv(first, known), MIXED(size))
                                       : parts.data[i]);
  for (uint32_t i = 0; i < parts.len; i++) {
    MixedList later = part_of(parts, i + 1, parts.len - i - 1);
    if (follows && mixed_values(ctx, later).len) {
      const Attr *count =
          affine_floordiv(affine_mul(first, affine_constant(ctx, static_product(later))), known);
      add(rw, view, SLICE_STRIDES,
          evaluate(rw, affine_mul(count, affine_symbol(ctx, 1)), MIXED(size, stride)));
    } else {
      MixedList factors = {0};
      for (uint32_t k = 0; k <= later.len; k++)
        vec_push(&ctx->scratch, &factors, k < later.len ? later.data[k] : stride);
      add(rw, view, SLICE_STRIDES, product(rw, factors));
    }
  }
}

static Metadata describe_expansion(Rewriter *rw, Op *op) {
  Metadata source = query(rw, operand(op, 0)), view = {source.base, {source.lists[SLICE_OFFSETS]}};
  MixedList shape = mixed_list_of(op, 1, RESHAPE_OUTPUT_SHAPE);
  for (uint32_t i = 0; i < shape.len; i++) {
    int64_t stated = dim_of(result_type(op, 0), i);
    if (stated != DYNAMIC) shape.data[i] = mixed_number(stated);
  }
  Attrs groups = prop(op, RESHAPE_REASSOCIATION)->attrs;
  for (size_t i = 0; i < groups.len; i++) {
    Ints group = ints_of_array(groups.data[i]);
    split_dimension(rw, &view, source.lists[SLICE_SIZES].data[i],
                    source.lists[SLICE_STRIDES].data[i],
                    part_of(shape, (size_t)group.data[0], group.len));
  }
  if (!groups.len) split_dimension(rw, &view, mixed_number(1), mixed_number(1), shape);
  return view;
}

/* The stride of the last dimension whose size is not 1. `stated` is what the result's type says. */
static Mixed joint_stride(Rewriter *rw, MixedList sizes, MixedList strides, int64_t stated) {
  bool trusts_sizes = has_quirk(rw->ctx, QUIRK_COLLAPSE_UNIT_STRIDE);
  if (stated != DYNAMIC && !trusts_sizes) return mixed_number(stated);
  Mixed joint = {NULL, DYNAMIC};
  for (uint32_t i = 0; i < sizes.len; i++) {
    bool is_first = !joint.value && joint.number == DYNAMIC;
    if (sizes.data[i].number == 1) continue;
    if (is_first || !sizes.data[i].value || trusts_sizes) {
      joint = strides.data[i];
      continue;
    }
    Value *is_unit = arith_cmpi(rw, CMP_EQ, sizes.data[i].value, arith_index(rw, 1));
    Value *outer = index_value(rw, joint);
    joint = mixed_value(build(rw, ARITH_SELECT, is_unit, outer, index_value(rw, strides.data[i])));
  }
  if (joint.value || joint.number != DYNAMIC) return joint;
  for (uint32_t i = 0; stated == DYNAMIC && i < strides.len; i++)
    if (strides.data[i].value) return strides.data[i];
  return mixed_number(stated == DYNAMIC ? 1 : stated);
}

static Metadata describe_collapse(Rewriter *rw, Op *op) {
  Metadata source = query(rw, operand(op, 0)), view = {source.base, {source.lists[SLICE_OFFSETS]}};
  Attrs groups = prop(op, RESHAPE_REASSOCIATION)->attrs;
  Strides stated;
  strides_of(result_type(op, 0), &stated);
  for (size_t i = 0; i < groups.len; i++) {
    Ints group = ints_of_array(groups.data[i]);
    MixedList sizes = part_of(source.lists[SLICE_SIZES], (size_t)group.data[0], group.len),
              strides = part_of(source.lists[SLICE_STRIDES], (size_t)group.data[0], group.len);
    add(rw, &view, SLICE_SIZES, product(rw, sizes));
    add(rw, &view, SLICE_STRIDES, joint_stride(rw, sizes, strides, stated.steps.data[i]));
  }
  return view;
}

static bool is_described_view(const Op *op) {
  return op_is(op, MEMREF_EXPAND_SHAPE) || op_is(op, MEMREF_COLLAPSE_SHAPE) ||
         (op_is(op, MEMREF_SUBVIEW) &&
          dropped_dimensions(operand_type(op, 0), result_type(op, 0), prop(op, SLICE_SIZES)->ints));
}

static Metadata describe_view(Rewriter *rw, Op *op) {
  if (op->kind == MEMREF_SUBVIEW) return describe_subview(rw, op);
  return op->kind == MEMREF_EXPAND_SHAPE ? describe_expansion(rw, op) : describe_collapse(rw, op);
}

/* What `type` states counts, since the verifier compares the two. */
static Value *reinterpret(Rewriter *rw, const Type *type, Metadata metadata) {
  Context *ctx = rw->ctx;
  Strides strides;
  strides_of(type, &strides);
  Ints stated[] = {INTS(strides.offset), type->shape, strides.steps};
  ValueVec operands = {0};
  int64_t segments[1 + SLICE_LIST_COUNT] = {1};
  const Attr *props[SLICE_LIST_COUNT];
  vec_push(&ctx->scratch, &operands, metadata.base);
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++) {
    MixedList items = metadata.lists[list];
    for (uint32_t i = 0; i < items.len; i++)
      if (stated[list].data[i] != DYNAMIC) items.data[i] = mixed_number(stated[list].data[i]);
    Values values = mixed_values(ctx, items);
    push_values(ctx, &operands, values);
    segments[1 + list] = (int64_t)values.len;
    props[list] = attr_int_array(ctx->i64, mixed_numbers(ctx, items));
  }
  return result(build_op(rw, MEMREF_REINTERPRET_CAST, .operands = AS(Values, operands),
                         .segments = {segments, COUNT_OF(segments)}, .types = TYPES(type),
                         .props = {props, SLICE_LIST_COUNT}),
                0);
}

static bool view_to_cast(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_described_view(op)) return decline(rw, "it is unclear which dimensions it drops");
  return replace(rw, op, reinterpret(rw, result_type(op, 0), describe_view(rw, op)));
}

/* ---- Queries ---- */

static bool answer(Rewriter *rw, Op *op, Metadata metadata) {
  ValueVec results = {0};
  vec_push(&rw->ctx->scratch, &results, metadata.base);
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++)
    for (uint32_t i = 0; i < metadata.lists[list].len; i++)
      vec_push(&rw->ctx->scratch, &results, index_value(rw, metadata.lists[list].data[i]));
  return replace_all(rw, op, AS(Values, results));
}

static bool query_view(Rewriter *rw, Op *op, Value *const *in) {
  Op *view = defining_op(in[0]);
  if (!is_described_view(view)) return decline(rw, "the source is not a subview or a reshape");
  return answer(rw, op, describe_view(rw, view));
}

static bool query_allocation(Rewriter *rw, Op *op, Value *const *in) {
  Op *source = defining_op(in[0]);
  const Type *type = in[0]->type, *base_type = result_type(op, BASE_BUFFER);
  if (!op_is(source, MEMREF_ALLOC) && !op_is(source, MEMREF_ALLOCA) &&
      !op_is(source, MEMREF_GET_GLOBAL))
    return decline(rw, "the source is not an allocation or a global");
  if (has_layout(type)) return decline(rw, "the source has a layout");
  MixedList sizes = join_mixed(rw->ctx, type->shape, operands_of(source));
  Metadata whole = {in[0], {MIXED(mixed_number(0)), sizes}};
  for (uint32_t i = 0; i < sizes.len; i++) add(rw, &whole, SLICE_STRIDES, mixed_number(1));
  for (uint32_t i = sizes.len; i-- > 1;)
    whole.lists[SLICE_STRIDES].data[i - 1] = product(rw, part_of(sizes, i, sizes.len - i));
  if (type != base_type && first_use(result(op, BASE_BUFFER)))
    whole.base = reinterpret(rw, base_type, (Metadata){in[0], {MIXED(mixed_number(0))}});
  return answer(rw, op, whole);
}

static bool has_strided_source(const Op *op) {
  return is_memref(operand_type(op, 0)) && memref_is_strided(operand_type(op, 0));
}

static bool query_reinterpret_cast(Rewriter *rw, Op *op, Value *const *in) {
  Op *cast = defined_by(in[0], MEMREF_REINTERPRET_CAST);
  if (!cast || !has_strided_source(cast))
    return decline(rw, "the source is not a reinterpret_cast of a strided memref");
  Metadata view = {query(rw, operand(cast, 0)).base};
  for (unsigned list = 0; list < SLICE_LIST_COUNT; list++)
    view.lists[list] = slice_list(cast, list);
  return answer(rw, op, view);
}

/* These change no number. */
static bool query_same_view(Rewriter *rw, Op *op, Value *const *in) {
  Op *source = defining_op(in[0]);
  if (!op_is(source, MEMREF_MEMORY_SPACE_CAST) && !op_is(source, MEMREF_ASSUME_ALIGNMENT))
    return decline(rw, "the source is not a memory_space_cast or an assume_alignment");
  Op *inner = build_op(rw, op->kind, .operands = operands_of(source));
  Value **results = new_values(rw, op->nresults);
  for (uint32_t i = 0; i < op->nresults; i++) results[i] = result(inner, i);
  if (source->kind == MEMREF_MEMORY_SPACE_CAST && first_use(result(op, BASE_BUFFER)))
    results[BASE_BUFFER] =
        build_typed(rw, source->kind, result_type(op, BASE_BUFFER), results[BASE_BUFFER]);
  return replace_all(rw, op, (Values){results, op->nresults});
}

static bool query_base_buffer(Rewriter *rw, Op *op, Value *const *in) {
  if (!defined_by(in[0], op->kind)) return decline(rw, "the source is not a base buffer");
  return answer(rw, op, (Metadata){in[0], {MIXED(mixed_number(0))}});
}

static bool pointer_of_view(Rewriter *rw, Op *op, Value *const *in) {
  static const OpKind views[] = {MEMREF_SUBVIEW,
                                 MEMREF_CAST,
                                 MEMREF_RESHAPE,
                                 MEMREF_REINTERPRET_CAST,
                                 MEMREF_EXPAND_SHAPE,
                                 MEMREF_MEMORY_SPACE_CAST,
                                 MEMREF_COLLAPSE_SHAPE,
                                 MEMREF_ASSUME_ALIGNMENT,
                                 MEMREF_EXTRACT_STRIDED_METADATA};
  for (size_t i = 0; i < COUNT_OF(views); i++) {
    if (!defined_by(in[0], views[i])) continue;
    set_operand(rw, op, 0, operand(defining_op(in[0]), 0));
    return true;
  }
  return decline(rw, "the source is not a view with the same pointer");
}

#define QUERY MEMREF_EXTRACT_STRIDED_METADATA
// clang-format off
static const Pattern rows[] = {
    PATTERN("memref-subview-to-cast", MEMREF_SUBVIEW, view_to_cast),
    PATTERN("memref-expand-shape-to-cast", MEMREF_EXPAND_SHAPE, view_to_cast),
    PATTERN("memref-collapse-shape-to-cast", MEMREF_COLLAPSE_SHAPE, view_to_cast),
    PATTERN("memref-metadata-of-view", QUERY, query_view),
    PATTERN("memref-metadata-of-allocation", QUERY, query_allocation),
    PATTERN("memref-metadata-of-reinterpret-cast", QUERY, query_reinterpret_cast),
    PATTERN("memref-metadata-of-same-view", QUERY, query_same_view),
    PATTERN("memref-metadata-of-base-buffer", QUERY, query_base_buffer),
    PATTERN("memref-pointer-of-view", MEMREF_EXTRACT_ALIGNED_POINTER_AS_INDEX, pointer_of_view),
    {0},
};
// clang-format on
static const PatternSet patterns = {rows};

const Pass expand_strided_metadata_pass = {
    "expand-strided-metadata", "Spell out the offsets, sizes and strides of views with affine ops",
    rewrite_views, PATTERN_SETS(&patterns), .has_steps = true};
