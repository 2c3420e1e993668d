/* --scf-parallel-loop-tiling: each innermost scf.parallel becomes a loop over tiles and a loop over
 * the points of one tile. */
#include "dialect/affine/compose.h"
#include "dialect/scf/hooks.h"
#include "ir/layout.h"
#include "rewrite/direct.h"

typedef struct Tiling {
  Ints sizes;
  bool checks_bounds; /* in the body, instead of shortening the last tile */
} Tiling;

static int64_t tile_size(const Tiling *tiling, size_t dim) {
  return dim < tiling->sizes.len ? tiling->sizes.data[dim] : 1;
}

static Value *bound_of(const Op *loop, unsigned list, size_t dim) {
  return operand(loop, operand_range(loop, list).first + dim);
}

/* Leaves the cursor in the body. */
static Op *build_parallel(Rewriter *rw, Values lower, Values upper, Values steps) {
  int64_t rank = (int64_t)lower.len;
  Op *loop =
      build_op(rw, SCF_PARALLEL, .segments = INTS(rank, rank, rank, 0),
               .operands = concat_values(rw->ctx, concat_values(rw->ctx, lower, upper), steps));
  create_block(rw, op_region(loop, 0), NULL, types_of(lower));
  rw->cursor = before_op(build_op(rw, SCF_REDUCE));
  return loop;
}

static bool has_whole_tiles(const Op *loop, size_t dim, int64_t size) {
  int64_t step = constant_index(bound_of(loop, SCF_STEP, dim)),
          length = dynamic_add(constant_index(bound_of(loop, SCF_UPPER, dim)),
                               dynamic_mul(constant_index(bound_of(loop, SCF_LOWER, dim)), -1));
  if (step < 1 || length == DYNAMIC) return false;
  return (length / step + (length % step > 0)) % size == 0;
}

/* min(length, upper - start) */
static Value *length_left(Rewriter *rw, Value *length, Value *upper, Value *start) {
  Context *ctx = rw->ctx;
  const Attr *left = affine_sub(affine_dim(ctx, 1), affine_dim(ctx, 2));
  return build_affine(rw, AFFINE_MIN,
                      (ValueMap){affine_map(ctx, 3, 0, ATTRS(affine_dim(ctx, 0), left)),
                                 VALUES(length, upper, start)});
}

/* Moves the cursor into an scf.if that passes only the points of the original loop. */
static void guard_points(Rewriter *rw, const Op *loop, Values starts, Values offsets) {
  bool as_mlir = has_quirk(rw->ctx, QUIRK_TILE_BOUNDS_CHECK);
  Value *is_inside = arith_bool(rw, true);
  for (size_t i = 0; i < starts.len; i++) {
    Value *offset = offsets.data[i];
    if (as_mlir) offset = build(rw, ARITH_MULI, offset, bound_of(loop, SCF_STEP, i));
    Value *index = build(rw, ARITH_ADDI, offset, starts.data[i]);
    Value *fits = arith_cmpi(rw, as_mlir ? CMP_ULT : CMP_SLT, index, bound_of(loop, SCF_UPPER, i));
    is_inside = build(rw, ARITH_ANDI, is_inside, fits);
  }
  rw->cursor = end_of(op_body(scf_if(rw, is_inside, (Types){0}, false), SCF_THEN));
  rw->cursor = before_op(scf_yield(rw, (Values){0}));
}

static bool tile_loop(Rewriter *rw, Op *op, Value *const *in) {
  const Tiling *tiling = rw->data;
  if (op->nresults) return decline(rw, "it has reductions");
  Values steps = group_operands(op, SCF_STEP);
  size_t rank = steps.len;
  for (size_t i = 0; i < rank; i++)
    if (constant_index(steps.data[i]) > INT64_MAX / tile_size(tiling, i))
      return decline(rw, "the length of a tile overflows");
  Value **zeros = new_values(rw, rank), **lengths = new_values(rw, rank),
        **indices = new_values(rw, rank), *zero = arith_index(rw, 0);
  for (size_t i = 0; i < rank; i++) lengths[i] = arith_index(rw, tile_size(tiling, i));
  for (size_t i = 0; i < rank; i++) lengths[i] = build(rw, ARITH_MULI, steps.data[i], lengths[i]);
  Op *tiles = build_parallel(rw, group_operands(op, SCF_LOWER), group_operands(op, SCF_UPPER),
                             (Values){lengths, rank});
  Values starts = arguments_of(op_body(tiles, 0));
  bool needs_guard = false;
  for (size_t i = 0; i < rank; i++) {
    zeros[i] = zero;
    if (has_whole_tiles(op, i, tile_size(tiling, i))) continue;
    needs_guard = tiling->checks_bounds;
    if (!needs_guard)
      lengths[i] = length_left(rw, lengths[i], bound_of(op, SCF_UPPER, i), starts.data[i]);
  }
  Op *points = build_parallel(rw, (Values){zeros, rank}, (Values){lengths, rank}, steps);
  Values offsets = arguments_of(op_body(points, 0));
  for (size_t i = 0; i < rank; i++)
    indices[i] = build(rw, ARITH_ADDI, offsets.data[i], starts.data[i]);
  if (needs_guard) guard_points(rw, op, starts, offsets);
  scf_inline_body(rw, op_body(op, 0), (Values){indices, rank});
  return erase(rw, op);
}

static const Pattern rows[] = {PATTERN("scf-parallel-tile", SCF_PARALLEL, tile_loop), {0}};
static const PatternSet patterns = {rows};

static bool run_pass(PassRun *run, Op *root) {
  Tiling tiling = {option_ints(run, "parallel-loop-tile-sizes"),
                   option_bool(run, "no-min-max-bounds")};
  for (size_t i = 0; i < tiling.sizes.len; i++)
    if (tiling.sizes.data[i] < 1)
      return error_at(run->ctx, root->loc, "tile size cannot be {}", tiling.sizes.data[i]);
  OpVec loops = ops_matching(&patterns, root);
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  for (uint32_t i = 0; i < loops.len; i++) {
    if (i + 1 == loops.len || !is_within(loops.data[i + 1], loops.data[i]))
      rewrite_directly(run, &patterns, loops.data[i], &tiling, NULL);
    arena_release(&run->ctx->scratch, mark);
  }
  vec_free(&loops);
  return true;
}

const Pass parallel_loop_tiling_pass = {
    "scf-parallel-loop-tiling",
    "Split each innermost scf.parallel into tiles",
    run_pass,
    PASS_OPTIONS({"no-min-max-bounds", OPTION_BOOL, NULL,
                  "Give every tile the full size, and check the bounds in the body"},
                 {"parallel-loop-tile-sizes", OPTION_INT_LIST, NULL,
                  "For each dimension; padded with ones"}),
    PATTERN_SETS(&patterns),
    .has_steps = true};
