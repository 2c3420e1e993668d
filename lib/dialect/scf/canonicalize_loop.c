/* The canonicalizers of the counted loops: scf.for, scf.parallel and scf.forall. */
#include "dialect/arith/arith.h"
#include "dialect/scf/hooks.h"
#include "dialect/shared/mixed_list.h"
#include "dialect/tensor/tensor.h"
#include "quirks/quirks.h"

/* One dimension of a loop, indexed by SCF_LOWER, SCF_UPPER and SCF_STEP. */
typedef struct Dimension {
  Mixed bounds[3];
} Dimension;
typedef VEC(Dimension) Dimensions;

/* Trip counts above one are not told apart. */
typedef enum Trips { NO_TRIPS, ONE_TRIP, MANY_TRIPS, UNKNOWN_TRIPS } Trips;

static bool match_bound(Mixed bound, BigInt *value) {
  if (bound.value) return match_int(constant_of(bound.value), value);
  *value = (BigInt){64, {(uint64_t)bound.number}};
  return true;
}

/* upper = lower + distance, without overflow. */
static bool match_offset(Mixed lower, Mixed upper, bool is_unsigned, BigInt *distance) {
  Op *add = upper.value ? defined_by(upper.value, ARITH_ADDI) : NULL;
  return add && overflow_flags(add) & (is_unsigned ? OVERFLOW_NUW : OVERFLOW_NSW) &&
         operand(add, 0) == lower.value && match_int(constant_of(operand(add, 1)), distance);
}

static Trips count_trips(Context *ctx, Dimension dim, bool is_unsigned) {
  Mixed lower = dim.bounds[SCF_LOWER], upper = dim.bounds[SCF_UPPER];
  if (lower.value && lower.value == upper.value) return NO_TRIPS;
  BigInt step, low, high, distance;
  /* MLIR reads the step and the distance as signed even where they are not. */
  bool reads_signs = !is_unsigned || has_quirk(ctx, QUIRK_FOLD_UNSIGNED_TRIP_COUNT);
  bool has_step = match_bound(dim.bounds[SCF_STEP], &step);
  if (has_step && (big_is_zero(step) || (reads_signs && big_is_negative(step)))) return NO_TRIPS;
  if (match_bound(lower, &low) && match_bound(upper, &high)) {
    if ((is_unsigned ? big_compare_unsigned : big_compare_signed)(high, low) <= 0) return NO_TRIPS;
    distance = big_sub(&ctx->scratch, high, low);
    if (has_quirk(ctx, QUIRK_FOLD_SIGNED_TRIP_COUNT) && !is_unsigned && big_is_negative(distance))
      return NO_TRIPS;
  } else if (!match_offset(lower, upper, is_unsigned, &distance)) {
    return UNKNOWN_TRIPS;
  } else if (big_is_zero(distance) || (reads_signs && big_is_negative(distance))) {
    return NO_TRIPS;
  }
  if (!has_step) return UNKNOWN_TRIPS;
  return big_compare_unsigned(distance, step) <= 0 ? ONE_TRIP : MANY_TRIPS;
}

static Dimensions dimensions_of(Op *loop) {
  MixedList lists[3];
  Dimensions dims = {0};
  bool is_mixed = loop->kind == SCF_FORALL;
  for (unsigned i = 0; is_mixed && i < SCF_INITS; i++) lists[i] = mixed_list_of(loop, i, i);
  uint32_t rank = is_mixed ? lists[0].len : operand_range(loop, SCF_LOWER).len;
  for (uint32_t at = 0; at < rank; at++) {
    Dimension dim;
    for (unsigned i = 0; i < SCF_INITS; i++)
      dim.bounds[i] = is_mixed ? lists[i].data[at] : mixed_value(operand(loop, i * rank + at));
    vec_push(&op_context(loop)->scratch, &dims, dim);
  }
  return dims;
}

static bool replace_with_inits(Rewriter *rw, Op *loop) {
  return replace_all(rw, loop, group_operands(loop, SCF_INITS));
}

static bool has_step_below_one(const Op *loop) {
  Values steps = group_operands(loop, SCF_STEP);
  for (size_t i = 0; i < steps.len; i++) {
    int64_t step = constant_index(steps.data[i]);
    if (step != DYNAMIC && step < 1) return true;
  }
  return false;
}

void scf_remove_loops_without_step(Op *root) {
  Rewriter rw = {op_context(root)};
  if (!may_hold_kind(rw.ctx, SCF_PARALLEL) || has_quirk(rw.ctx, QUIRK_FOLD_PARALLEL_STEP)) return;
  for (Op *op = root, *next; op; op = next) {
    bool goes = op->kind == SCF_PARALLEL && has_step_below_one(op);
    next = goes ? next_skipping_regions(op, root) : next_in_preorder(op, root);
    if (goes) replace_with_inits(&rw, op);
  }
}

bool scf_for_trivial(Rewriter *rw, Op *op, Value *const *in) {
  Trips trips = count_trips(rw->ctx, dimensions_of(op).data[0], scf_for_is_unsigned(op));
  if (trips == UNKNOWN_TRIPS) return decline(rw, "the trip count is unknown");
  if (trips == NO_TRIPS) return replace_with_inits(rw, op);
  if (trips == ONE_TRIP)
    return scf_replace_with_region(
        rw, op, 0, concat_values(rw->ctx, VALUES(in[SCF_LOWER]), group_operands(op, SCF_INITS)));
  if (!holds_only_terminator(op_body(op, 0))) return decline(rw, "the body runs many times");
  Values yielded = operands_of(scf_terminator(op, 0));
  for (size_t i = 0; i < yielded.len; i++)
    if (is_defined_in(yielded.data[i], op_region(op, 0)))
      return decline(rw, "the body yields one of its arguments");
  return replace_all(rw, op, yielded);
}

/* Lets the loop carry `source` as value `index`, with casts around the body and after the loop. */
static bool carry_source(Rewriter *rw, Op *op, uint32_t index, Value *source) {
  const Type *old_type = result_type(op, index);
  ValueVec inits = {0}, arguments = {0}, results = {0};
  push_values(rw->ctx, &inits, group_operands(op, SCF_INITS));
  inits.data[index] = source;
  Op *loop = scf_for(rw, operand(op, SCF_LOWER), operand(op, SCF_UPPER), operand(op, SCF_STEP),
                     AS(Values, inits));
  op_set_prop(loop, FOR_IS_UNSIGNED, prop(op, FOR_IS_UNSIGNED));
  op_set_attrs(loop, op_attrs(op));

  Block *body = op_body(loop, 0);
  rw->cursor = end_of(body);
  push_values(rw->ctx, &arguments, arguments_of(body));
  arguments.data[1 + index] = build_typed(rw, TENSOR_CAST, old_type, arguments.data[1 + index]);
  inline_block(rw, op_body(op, 0), end_of(body), AS(Values, arguments));
  rw->cursor = before_op(body->last);
  set_operand(rw, body->last, index,
              build_typed(rw, TENSOR_CAST, source->type, operand(body->last, index)));

  rw->cursor = after_op(loop);
  push_values(rw->ctx, &results, results_of(loop));
  results.data[index] = build_typed(rw, TENSOR_CAST, old_type, results.data[index]);
  return replace_all(rw, op, AS(Values, results));
}

bool scf_for_absorb_cast(Rewriter *rw, Op *op, Value *const *in) {
  for (uint32_t i = 0; i < op->nresults; i++) {
    Value *source = tensor_before_forgetting(in[SCF_INITS + i]);
    if (source && source->type != result_type(op, i) && has_one_use(result(op, i)))
      return carry_source(rw, op, i, source);
  }
  return decline(rw, "no initial value is a cast that forgets a size");
}

/* The state of a loop like `op`, with these dimensions and initial values. */
static OpState loop_state(Context *ctx, Op *op, Dimensions dims, Values inits) {
  ValueVec operands = {0};
  IntVec segments = {0};
  AttrVec props = {0};
  for (unsigned i = 0; i < SCF_INITS; i++) {
    MixedList list = {0};
    for (uint32_t at = 0; at < dims.len; at++)
      vec_push(&ctx->scratch, &list, dims.data[at].bounds[i]);
    Values values = mixed_values(ctx, list);
    push_values(ctx, &operands, values);
    vec_push(&ctx->scratch, &segments, (int64_t)values.len);
    if (op->kind == SCF_FORALL)
      vec_push(&ctx->scratch, &props, attr_int_array(ctx->i64, mixed_numbers(ctx, list)));
  }
  push_values(ctx, &operands, inits);
  vec_push(&ctx->scratch, &segments, (int64_t)inits.len);
  if (op->kind == SCF_FORALL) vec_push(&ctx->scratch, &props, prop(op, SCF_FORALL_MAPPING));
  return (OpState){.kind = op->kind,
                   .operands = AS(Values, operands),
                   .segments = AS(Ints, segments),
                   .types = types_of(inits),
                   .props = AS(Attrs, props),
                   .attrs = op->kind == SCF_FORALL ? op_attrs(op) : NULL};
}

/* Puts the body in the loop's place, and applies each reduction once. */
static bool run_once(Rewriter *rw, Op *op, Values arguments) {
  Op *terminator = scf_terminator(op, 0);
  Values inits = group_operands(op, SCF_INITS);
  ValueVec results = {0};
  inline_block(rw, op_body(op, 0), before_op(op), arguments);
  for (uint32_t i = 0; i < op->nresults; i++)
    push_values(
        rw->ctx, &results,
        scf_inline_body(rw, op_body(terminator, i), VALUES(inits.data[i], operand(terminator, i))));
  erase(rw, terminator);
  return replace_all(rw, op, AS(Values, results));
}

bool scf_parallel_trivial_dims(Rewriter *rw, Op *op, Value *const *in) {
  Arena *scratch = &rw->ctx->scratch;
  Dimensions dims = dimensions_of(op), kept = {0};
  Trips *trips = ARENA_NEW(scratch, Trips, dims.len);
  for (uint32_t i = 0; i < dims.len; i++) {
    trips[i] = count_trips(rw->ctx, dims.data[i], false);
    if (trips[i] == NO_TRIPS) return replace_with_inits(rw, op);
    if (trips[i] != ONE_TRIP) vec_push(scratch, &kept, dims.data[i]);
  }
  if (kept.len && kept.len == dims.len) return decline(rw, "no dimension has at most one trip");
  Value **arguments = ARENA_NEW(scratch, Value *, dims.len);
  for (uint32_t i = 0; i < dims.len; i++)
    if (trips[i] == ONE_TRIP) arguments[i] = index_value(rw, dims.data[i].bounds[SCF_LOWER]);
  if (!kept.len) return run_once(rw, op, (Values){arguments, dims.len});

  OpState state = loop_state(rw->ctx, op, kept, group_operands(op, SCF_INITS));
  Op *loop = build_from_state(rw, &state);
  Block *body = create_block(rw, op_region(loop, 0), NULL, (Types){0});
  for (uint32_t i = 0; i < dims.len; i++)
    if (!arguments[i]) arguments[i] = add_argument(rw, body, rw->ctx->index);
  inline_block(rw, op_body(op, 0), end_of(body), (Values){arguments, dims.len});
  return replace_with_op(rw, op, loop);
}

/* MLIR copies the body where its driver does not see it. The ops then fold in the next round, which
 * shows in the order of the constants. A deep nest would be copied once for each level. */
static void merge_body(Rewriter *rw, Block *from, Block *to, Values arguments) {
  enum { MOST_COPIED_DIMENSIONS = 8 };
  if (to->arguments.len > MOST_COPIED_DIMENSIONS) {
    inline_block(rw, from, end_of(to), arguments);
    return;
  }
  Map copies = {&rw->ctx->scratch};
  for (size_t i = 0; i < arguments.len; i++) map_put(&copies, argument(from, i), arguments.data[i]);
  FOR_EACH_OP (op, from) op_insert(op_clone(op, &copies), to, NULL);
}

bool scf_parallel_merge_nested(Rewriter *rw, Op *op, Value *const *in) {
  Block *body = op_body(op, 0);
  Op *inner = body->first;
  if (inner->kind != SCF_PARALLEL || next_op(inner) != body->last || op->nresults ||
      inner->nresults)
    return decline(rw, "the body is not one scf.parallel without reductions");
  for (uint32_t i = 0; i < inner->noperands; i++)
    if (defining_block(operand(inner, i)) == body)
      return decline(rw, "the inner bounds depend on the outer loop");
  Dimensions dims = dimensions_of(op), inner_dims = dimensions_of(inner);
  ValueVec arguments = {0};
  for (uint32_t i = 0; i < inner_dims.len; i++) {
    vec_push(&rw->ctx->scratch, &dims, inner_dims.data[i]);
    vec_push(&rw->ctx->scratch, &arguments, add_argument(rw, body, rw->ctx->index));
  }
  OpState state = loop_state(rw->ctx, op, dims, (Values){0});
  scf_rebuild(rw, op, &state);
  erase(rw, body->last);
  merge_body(rw, op_body(inner, 0), body, AS(Values, arguments));
  erase(rw, inner);
  return erase(rw, op);
}

bool scf_forall_constant_bounds(Rewriter *rw, Op *op, Value *const *in) {
  for (unsigned i = 0; i < SCF_INITS; i++) {
    MixedList list = mixed_list_of(op, i, i);
    if (!absorb_constants(list, INT64_MIN + 1)) continue;
    set_prop(rw, op, i, attr_int_array(rw->ctx->i64, mixed_numbers(rw->ctx, list)));
    op_splice_operands(op, i, operand_range(op, i), mixed_values(rw->ctx, list));
    return true;
  }
  return decline(rw, "no bound is a constant value");
}

/* Only the ops in scf.forall.in_parallel can write to a shared output. */
bool scf_forall_drop_outputs(Rewriter *rw, Op *op, Value *const *in) {
  Values outputs = group_operands(op, SCF_INITS);
  if (!outputs.len) return decline(rw, "it has no shared outputs");
  if (op_body(scf_terminator(op, 0), 0)->first) return decline(rw, "it inserts into its outputs");
  Dimensions dims = dimensions_of(op);
  Block *body = op_body(op, 0);
  for (size_t i = outputs.len; i--;) {
    replace_uses(rw, argument(body, dims.len + i), outputs.data[i]);
    block_remove_argument(body, dims.len + i);
  }
  OpState state = loop_state(rw->ctx, op, dims, (Values){0});
  scf_rebuild(rw, op, &state);
  return replace_all(rw, op, outputs);
}

bool scf_forall_trivial_dims(Rewriter *rw, Op *op, Value *const *in) {
  const Attr *mapping = prop(op, SCF_FORALL_MAPPING);
  if (mapping && mapping->attrs.len) return decline(rw, "its dimensions are mapped to a device");
  if (op->nresults) return decline(rw, "it has shared outputs");
  return scf_parallel_trivial_dims(rw, op, in);
}

bool scf_forall_constant_induction(Rewriter *rw, Op *op, Value *const *in) {
  Dimensions dims = dimensions_of(op);
  bool changed = false;
  for (uint32_t i = 0; i < dims.len; i++) {
    Value *induction = argument(op_body(op, 0), i);
    if (!first_use(induction) || count_trips(rw->ctx, dims.data[i], false) != ONE_TRIP) continue;
    replace_uses(rw, induction, index_value(rw, dims.data[i].bounds[SCF_LOWER]));
    changed = true;
  }
  return changed || decline(rw, "no dimension in use has one trip");
}
