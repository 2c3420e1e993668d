/* --convert-parallel-loops-to-gpu: builds the launch that plan.c decided on. */
#include "convert/scf_to_gpu/phases.h"
#include "convert/scf_to_gpu/scf_to_gpu.h"
#include "dialect/affine/compose.h"
#include "dialect/gpu/gpu.h"
#include "dialect/scf/hooks.h"
#include "rewrite/direct.h"

typedef struct Builder {
  Plan plan;
  Op *launch;
  Rewriter host; /* builds before the launch */
} Builder;

/* A constant from inside the nest is built again at the cursor. */
static Value *from_outside(const Builder *builder, Rewriter *rw, Value *value) {
  bool is_copied = constant_of(value) && is_within(defining_op(value), builder->launch);
  return is_copied ? arith_index(rw, constant_index(value)) : value;
}

/* As in MLIR, the factors of a product are left behind. */
static Value *build_upper_bound(Rewriter *rw, Value *value) {
  Op *op = defining_op(value);
  if (constant_of(value)) return value;
  for (uint32_t i = 0; op->kind == ARITH_MINSI && i < op->noperands; i++)
    if (constant_index(operand(op, i)) == static_upper_bound(value)) return operand(op, i);
  for (uint32_t i = 0; op->kind == ARITH_MULI && i < op->noperands; i++)
    build_upper_bound(rw, operand(op, i));
  return arith_index(rw, static_upper_bound(value));
}

static bool cannot_be_below(Value *upper, Value *lower) {
  int64_t least = defined_by(upper, MEMREF_DIM) ? 0 : constant_index(upper);
  return constant_index(lower) != DYNAMIC && constant_index(lower) <= least;
}

/* (upper - lower) ceildiv step, but never negative. */
static Value *build_count(Builder *builder, const Op *loop, size_t index, const DimPlan *dim) {
  Rewriter *rw = &builder->host;
  Context *ctx = rw->ctx;
  Value *upper = loop_bound(loop, SCF_UPPER, index);
  upper = from_outside(builder, rw, dim->is_guarded ? build_upper_bound(rw, upper) : upper);
  Value *lower = from_outside(builder, rw, loop_bound(loop, SCF_LOWER, index));
  Value *step = from_outside(builder, rw, loop_bound(loop, SCF_STEP, index));
  const Attr *trips =
      affine_ceildiv(affine_sub(affine_dim(ctx, 0), affine_symbol(ctx, 0)), affine_symbol(ctx, 1));
  ValueMap count = {affine_compose(dim->count_map, affine_map(ctx, 1, 2, ATTRS(trips))),
                    VALUES(upper, lower, step)};
  if (cannot_be_below(upper, lower) || has_quirk(ctx, QUIRK_PARALLEL_LOOP_EMPTY))
    return build_affine(rw, AFFINE_APPLY, demote_symbols(rw->cursor.block, count));
  count.map = affine_map(ctx, 1, 2, ATTRS(affine_result(count.map, 0), affine_constant(ctx, 0)));
  return build_affine(rw, AFFINE_MAX, count);
}

/* id * step + lower */
static Value *build_first_index(Builder *builder, const Op *loop, size_t index,
                                const DimPlan *dim) {
  Rewriter *rw = builder->plan.rw;
  Context *ctx = rw->ctx;
  Value *step = from_outside(builder, rw, loop_bound(loop, SCF_STEP, index));
  Value *lower = from_outside(builder, rw, loop_bound(loop, SCF_LOWER, index));
  const Attr *scaled =
      affine_add(affine_mul(affine_dim(ctx, 0), affine_symbol(ctx, 0)), affine_symbol(ctx, 1));
  Value *id = argument(op_body(builder->launch, 0), BODY_BLOCK_ID + dim->processor);
  return build_affine(
      rw, AFFINE_APPLY,
      (ValueMap){affine_compose(dim->index_map, affine_map(ctx, 1, 2, ATTRS(scaled))),
                 VALUES(id, step, lower)});
}

/* Returns the index, and leaves the cursor where it is used. */
static Value *enter_dimension(Builder *builder, const Op *loop, size_t index, const DimPlan *dim) {
  Rewriter *rw = builder->plan.rw;
  Value *first = loop_bound(loop, SCF_LOWER, index), *upper = loop_bound(loop, SCF_UPPER, index),
        *step = loop_bound(loop, SCF_STEP, index);
  if (dim->processor != SEQUENTIAL) {
    first = build_first_index(builder, loop, index, dim);
    Value *count = dim->thread_count ? arith_index(&builder->host, dim->thread_count)
                                     : build_count(builder, loop, index, dim);
    set_operand(rw, builder->launch, dim->processor, count);
  }
  if (dim->thread_count) step = build(rw, ARITH_MULI, step, arith_index(rw, dim->thread_count));
  if (dim->processor == SEQUENTIAL || dim->thread_count)
    return argument(enter_body(rw, scf_for(rw, first, upper, step, (Values){0})), 0);
  if (dim->is_guarded)
    enter_body(rw, scf_if(rw, arith_cmpi(rw, CMP_SLT, first, upper), (Types){0}, false));
  return first;
}

static Value *reduce_over_block(Rewriter *rw, Op *reduce) {
  Op *all = build_op(rw, GPU_ALL_REDUCE, .loc = reduce->loc, .operands = operands_of(reduce));
  move_blocks(rw, op_region(reduce, 0), op_region(all, 0), NULL);
  Op *last = op_body(all, 0)->last;
  rw->cursor = before_op(last);
  build_op(rw, GPU_YIELD, .loc = last->loc, .operands = operands_of(last));
  erase(rw, last);
  return result(all, 0);
}

static void dissolve(Builder *builder, Op *loop) {
  Rewriter *rw = builder->plan.rw;
  const DimPlan *dims = map_get(&builder->plan.dims, loop);
  Block *body = op_body(loop, 0);
  rw->loc = builder->host.loc = loop->loc;
  rw->cursor = before_op(loop);
  Value **indices = new_values(rw, body->arguments.len);
  for (uint32_t i = 0; i < body->arguments.len; i++)
    indices[i] = enter_dimension(builder, loop, i, &dims[i]);
  for (size_t i = 0; i < dict_size(op_attrs(loop)); i++) {
    NamedAttr attr = dict_entry(op_attrs(loop), i);
    if (!str_is(attr.name->bytes, LOOP_MAPPING_ATTR))
      op_set_attr(builder->launch, attr.name->bytes, attr.value);
  }
  Op *first = body->first, *reduce = body->last;
  inline_block(rw, body, rw->cursor, (Values){indices, body->arguments.len});
  for (Op *op = first, *next; op != reduce; op = next) {
    next = next_op(op);
    if (op->kind == SCF_PARALLEL && map_get(&builder->plan.dims, op)) dissolve(builder, op);
  }
  rw->cursor = before_op(reduce);
  if (loop->nresults) replace_uses(rw, result(loop, 0), reduce_over_block(rw, reduce));
  erase(rw, reduce);
  erase(rw, loop);
}

/* Of one thread, with an empty body. Leaves the cursor in it. */
static Op *build_launch(Rewriter *rw) {
  Value *one = arith_index(rw, 1);
  Op *launch = build_op(rw, GPU_LAUNCH, .operands = VALUES(one, one, one, one, one, one),
                        .segments = INTS(0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0));
  Block *body = create_block(rw, op_region(launch, 0), NULL, (Types){0});
  while (body->arguments.len < gpu_launch_index_count(launch))
    add_argument(rw, body, rw->ctx->index);
  set_attr(rw, launch, GPU_WORKGROUP_COUNT_ATTR, attr_int(rw->ctx->i64, 0));
  if (has_quirk(rw->ctx, QUIRK_PARALLEL_LOOP_MARK))
    set_attr(rw, launch, "SCFToGPU_visited", rw->ctx->unit);
  rw->cursor = before_op(build_op(rw, GPU_TERMINATOR));
  return launch;
}

static bool launch_nest(Rewriter *rw, Op *op, Value *const *in) {
  const int64_t *max_threads = rw->data;
  Arena *scratch = &rw->ctx->scratch;
  Builder builder = {{rw, op, *max_threads, {scratch}, {scratch}, .threads = 1}};
  if (!plan_launch(&builder.plan)) return false;
  builder.launch = build_launch(rw);
  builder.host = (Rewriter){rw->ctx, before_op(builder.launch)};
  move_op(rw, op, rw->cursor);
  if (builder.plan.unshared)
    share_among_threads(&builder.plan, builder.launch, op_body(builder.plan.unshared, 0));
  dissolve(&builder, op);
  return true;
}

static const Pattern rows[] = {PATTERN("scf-parallel-to-launch", SCF_PARALLEL, launch_nest), {0}};
const PatternSet parallel_loop_launching = {rows};

bool parallel_loops_to_launches(PassRun *run, Op *root, int64_t max_threads) {
  OpVec loops = outermost_parallel_loops(root);
  ArenaMark mark = arena_mark(&run->ctx->scratch);
  for (uint32_t i = 0; i < loops.len; i++) {
    if (dict_get(op_attrs(loops.data[i]), LOOP_MAPPING_ATTR))
      rewrite_directly(run, &parallel_loop_launching, loops.data[i], &max_threads, NULL);
    arena_release(&run->ctx->scratch, mark);
  }
  vec_free(&loops);
  return true;
}

static bool run_pass(PassRun *run, Op *root) {
  return parallel_loops_to_launches(run, root, MAX(option_int(run, "max-threads"), 0));
}

const Pass parallel_loops_to_gpu_pass = {
    "convert-parallel-loops-to-gpu",
    "Turn each mapped nest of scf.parallel into a gpu.launch",
    run_pass,
    PASS_OPTIONS({"max-threads", OPTION_INT, NULL,
                  "Give each block a constant size of at most this many threads; 0 for no limit"}),
    PATTERN_SETS(&parallel_loop_launching),
    .has_steps = true};
