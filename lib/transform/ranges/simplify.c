#include "transform/ranges/simplify.h"

#include "dialect/index/index.h"
#include "dialect/scf/scf.h"
#include "dialect/shared/speculation.h"
#include "dialect/vector/vector.h"
#include "ir/affine.h"
#include "ir/effects.h"
#include "rewrite/direct.h"
#include "transform/loops/hoist.h"
#include "transform/ranges/intervals.h"

static Interval of_operand(Rewriter *rw, Op *op, size_t index) {
  return interval_at(rw->data, operand(op, index), op);
}

/* Erases the op, and the arithmetic that only it needed. */
static bool replace_and_prune(Rewriter *rw, Op *op, Values values) {
  ValueVec orphans = {0};
  push_values(rw->ctx, &orphans, operands_of(op));
  replace_all(rw, op, values);
  while (orphans.len) {
    Op *source = defining_op(orphans.data[--orphans.len]);
    if (!source || source->state & OP_ERASED || source->nregions || !is_trivially_dead(source))
      continue;
    push_values(rw->ctx, &orphans, operands_of(source));
    erase(rw, source);
  }
  return true;
}

static bool drop_division(Rewriter *rw, Op *op, Value *const *in) {
  Interval dividend = of_operand(rw, op, 0);
  if (!is_nonnegative(dividend) || dividend.high >= of_operand(rw, op, 1).low)
    return decline(rw, "the dividend may be negative, or reach the divisor");
  OpKind kind = arith_counterpart(op->kind);
  Value *value = kind == ARITH_REMSI || kind == ARITH_REMUI ? in[0] : arith_int(rw, in[0]->type, 0);
  return replace_and_prune(rw, op, VALUES(value));
}

static bool has_no_signs(Rewriter *rw, Op *op) {
  return (is_nonnegative(of_operand(rw, op, 0)) && is_nonnegative(of_operand(rw, op, 1))) ||
         decline(rw, "an operand may be negative");
}

static bool divide_unsigned(Rewriter *rw, Op *op, Value *const *in) {
  return has_no_signs(rw, op) && replace(rw, op, build(rw, rw->pattern->to, in[0], in[1]));
}

/* The sum of two numbers without a sign does not wrap as an unsigned one. */
static bool round_up_by_adding(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_no_signs(rw, op)) return false;
  Value *bias = build_folded(rw, ARITH_SUBI, in[1], arith_int(rw, in[1]->type, 1));
  return replace(rw, op, build(rw, ARITH_DIVUI, build(rw, ARITH_ADDI, in[0], bias), in[1]));
}

static bool round_down_by_shifting(Rewriter *rw, Op *op, Value *const *in) {
  Interval divisor = of_operand(rw, op, 1);
  if (!is_single(divisor) || divisor.low < 1 || divisor.low & (divisor.low - 1))
    return decline(rw, "the divisor is not a power of two");
  Value *count = arith_int(rw, in[0]->type, __builtin_ctzll((uint64_t)divisor.low));
  return replace_and_prune(rw, op, VALUES(build(rw, ARITH_SHRSI, in[0], count)));
}

static bool choose_extremum(Rewriter *rw, Op *op, Value *const *in) {
  OpKind kind = arith_counterpart(op->kind);
  if ((kind == ARITH_MINUI || kind == ARITH_MAXUI) && !has_no_signs(rw, op)) return false;
  Interval lhs = of_operand(rw, op, 0), rhs = of_operand(rw, op, 1);
  if (lhs.high > rhs.low && rhs.high > lhs.low) return decline(rw, "either operand may be larger");
  bool is_min = kind == ARITH_MINSI || kind == ARITH_MINUI;
  return replace_and_prune(rw, op, VALUES(in[is_min != (lhs.high <= rhs.low)]));
}

static bool is_decided(Rewriter *rw, Op *user, Value *condition, bool *holds) {
  Interval interval = interval_at(rw->data, condition, user);
  *holds = interval.low;
  return is_single(interval) || decline(rw, "the condition may go either way");
}

static bool decide_comparison(Rewriter *rw, Op *op, Value *const *in) {
  bool holds;
  return is_decided(rw, op, result(op, 0), &holds) &&
         replace_and_prune(rw, op, VALUES(arith_bool(rw, holds)));
}

static bool decide_select(Rewriter *rw, Op *op, Value *const *in) {
  bool holds;
  return is_decided(rw, op, in[0], &holds) && replace_and_prune(rw, op, VALUES(in[holds ? 1 : 2]));
}

static bool decide_branch(Rewriter *rw, Op *op, Value *const *in) {
  bool holds;
  if (!is_decided(rw, op, in[0], &holds)) return false;
  Block *taken = op_body(op, holds ? SCF_THEN : SCF_ELSE);
  Values results = taken ? operands_of(taken->last) : (Values){0};
  if (taken) {
    erase(rw, taken->last);
    inline_block(rw, taken, before_op(op), (Values){0});
  }
  return replace_and_prune(rw, op, results);
}

static bool stays_in_bounds(Rewriter *rw, Op *op, size_t vector_dim) {
  const Attr *expr = affine_result(prop(op, TRANSFER_MAP), vector_dim);
  if (!is_affine_dim(expr)) return false;
  int64_t size = dim_of(transfer_base(op)->type, (size_t)expr->value);
  Interval start = of_operand(rw, op, transfer_indices(op).first + (size_t)expr->value);
  return size != DYNAMIC && is_nonnegative(start) &&
         start.high <= size - dim_of(transfer_vector(op), vector_dim);
}

static bool mark_in_bounds(Rewriter *rw, Op *op, Value *const *in) {
  if (is_scalable(transfer_vector(op)) || is_vector(transfer_base(op)->type->element))
    return decline(rw, "its lanes are not a fixed number of elements");
  Attrs old = prop(op, TRANSFER_IN_BOUNDS)->attrs;
  const Attr **flags = ARENA_NEW(&rw->ctx->scratch, const Attr *, old.len + 1);
  for (size_t i = 0; i < old.len; i++)
    flags[i] = attr_bool(rw->ctx, old.data[i]->value || stays_in_bounds(rw, op, i));
  const Attr *in_bounds = attr_array(rw->ctx, (Attrs){flags, old.len});
  if (in_bounds == prop(op, TRANSFER_IN_BOUNDS))
    return decline(rw, "no further dimension is in bounds");
  set_prop(rw, op, TRANSFER_IN_BOUNDS, in_bounds);
  return true;
}

static const Pattern rows[] = {
    PATTERN("range-small-divsi", ARITH_DIVSI, drop_division),
    PATTERN("range-small-divui", ARITH_DIVUI, drop_division),
    PATTERN("range-small-floordivsi", ARITH_FLOORDIVSI, drop_division),
    PATTERN("range-small-remsi", ARITH_REMSI, drop_division),
    PATTERN("range-small-remui", ARITH_REMUI, drop_division),
    PATTERN("range-unsigned-divsi", ARITH_DIVSI, divide_unsigned, .to = ARITH_DIVUI),
    PATTERN("range-unsigned-floordivsi", ARITH_FLOORDIVSI, divide_unsigned, .to = ARITH_DIVUI),
    PATTERN("range-unsigned-remsi", ARITH_REMSI, divide_unsigned, .to = ARITH_REMUI),
    PATTERN("range-unsigned-ceildivsi", ARITH_CEILDIVSI, round_up_by_adding),
    PATTERN("range-unsigned-divs", INDEX_DIVS, divide_unsigned, .to = INDEX_DIVU),
    PATTERN("range-unsigned-floordivs", INDEX_FLOORDIVS, divide_unsigned, .to = INDEX_DIVU),
    PATTERN("range-unsigned-rems", INDEX_REMS, divide_unsigned, .to = INDEX_REMU),
    PATTERN("range-unsigned-ceildivs", INDEX_CEILDIVS, round_up_by_adding),
    PATTERN("range-shift-floordivsi", ARITH_FLOORDIVSI, round_down_by_shifting),
    PATTERN("range-decide-minsi", ARITH_MINSI, choose_extremum),
    PATTERN("range-decide-maxsi", ARITH_MAXSI, choose_extremum),
    PATTERN("range-decide-minui", ARITH_MINUI, choose_extremum),
    PATTERN("range-decide-maxui", ARITH_MAXUI, choose_extremum),
    PATTERN("range-decide-cmpi", ARITH_CMPI, decide_comparison),
    PATTERN("range-decide-cmp", INDEX_CMP, decide_comparison),
    PATTERN("range-decide-select", ARITH_SELECT, decide_select),
    PATTERN("range-decide-if", SCF_IF, decide_branch),
    PATTERN("range-read-in-bounds", VECTOR_TRANSFER_READ, mark_in_bounds),
    PATTERN("range-write-in-bounds", VECTOR_TRANSFER_WRITE, mark_in_bounds),
    {0},
};
static const PatternSet patterns = {rows};

/* All rows but those of transfers go by the first operand. */
static bool is_candidate(const bool *has_row, const Op *op) {
  return op->kind != OP_UNREGISTERED && has_row[op->kind] &&
         (op_dialect(op) == DIALECT_VECTOR || has_interval(operand_type(op, 0)));
}

/* A driver decides whether to unroll a loop before it moves anything out, and a division by a
 * constant is many instructions. */
static void note_division_in_loop(Arena *arena, OpVec *functions, Op *op) {
  OpKind kind = arith_counterpart(op->kind);
  bool divides = kind == ARITH_DIVSI || kind == ARITH_DIVUI || kind == ARITH_REMSI ||
                 kind == ARITH_REMUI || kind == ARITH_FLOORDIVSI || kind == ARITH_CEILDIVSI;
  if (!divides || !is_loop(parent_op(op)) || !constant_of(operand(op, 1))) return;
  Op *function = ancestor_with(op, FUNCTION);
  if (function && (!functions->len || vec_last(functions) != function))
    vec_push(arena, functions, function);
}

bool simplify_by_ranges(PassRun *run, Op *root) {
  bool has_row[KIND_COUNT] = {0}, has_vectors = false;
  for (const Pattern *row = rows; row->name; row++) has_row[row->root] = true;
  Arena arena = {0};
  OpVec ops = {0}, dividing = {0};
  FOR_EACH_NESTED_OP (op, root) {
    has_vectors |= op_dialect(op) == DIALECT_VECTOR;
    if (!is_candidate(has_row, op)) continue;
    vec_push(&arena, &ops, op);
    note_division_in_loop(&arena, &dividing, op);
  }
  Intervals intervals = {option_bool(run, "use-64bit-index") ? INT64_MAX : INT32_MAX, {&arena}};
  for (uint32_t i = 0; i < ops.len && !steps_exhausted(run->steps); i++) {
    ArenaMark mark = arena_mark(&run->ctx->scratch);
    if (!(ops.data[i]->state & OP_ERASED))
      rewrite_directly(run, &patterns, ops.data[i], &intervals, NULL);
    arena_release(&run->ctx->scratch, mark);
  }
  for (uint32_t i = 0; i < dividing.len; i++) hoist_from_loops(run, dividing.data[i]);
  arena_destroy(&arena);
  return has_vectors;
}

static bool run_pass(PassRun *run, Op *root) {
  simplify_by_ranges(run, root);
  return true;
}

const Pass simplify_ranges_pass = {
    "spirv-simplify-ranges",
    "Drop the sign handling and the guards that ids, sizes and loop bounds make needless",
    run_pass,
    PASS_OPTIONS({"use-64bit-index", OPTION_BOOL, NULL, "Ids may be 2^31 or more"}),
    PATTERN_SETS(&patterns),
    .has_steps = true};
