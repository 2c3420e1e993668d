#include "transform/ranges/intervals.h"

#include "dialect/gpu/identity.h"
#include "dialect/index/index.h"
#include "dialect/memref/memref.h"
#include "dialect/scf/scf.h"
#include "dialect/spirv/target.h"
#include "transform/ranges/arithmetic.h"

/* These bound the stack, and the work for one value. */
enum { MAX_DEPTH = 48, MAX_ENCLOSING_OPS = 8, MAX_CONDITION_DEPTH = 3 };

OpKind arith_counterpart(OpKind kind) {
  static const OpKind kinds[KINDS_PER_DIALECT] = {
#define PAIR(index, arith) [INDEX_##index % KINDS_PER_DIALECT] = ARITH_##arith
      PAIR(ADD, ADDI),
      PAIR(SUB, SUBI),
      PAIR(MUL, MULI),
      PAIR(DIVS, DIVSI),
      PAIR(DIVU, DIVUI),
      PAIR(CEILDIVS, CEILDIVSI),
      PAIR(CEILDIVU, CEILDIVUI),
      PAIR(FLOORDIVS, FLOORDIVSI),
      PAIR(REMS, REMSI),
      PAIR(REMU, REMUI),
      PAIR(MAXS, MAXSI),
      PAIR(MAXU, MAXUI),
      PAIR(MINS, MINSI),
      PAIR(MINU, MINUI),
      PAIR(SHL, SHLI),
      PAIR(SHRS, SHRSI),
      PAIR(SHRU, SHRUI),
      PAIR(AND, ANDI),
      PAIR(OR, ORI),
      PAIR(XOR, XORI),
      PAIR(CASTS, INDEX_CAST),
      PAIR(CASTU, INDEX_CASTUI),
      PAIR(CMP, CMPI),
#undef PAIR
  };
  bool has_one = kind != OP_UNREGISTERED && dialect_of_kind(kind) == DIALECT_INDEX &&
                 kinds[kind % KINDS_PER_DIALECT];
  return has_one ? kinds[kind % KINDS_PER_DIALECT] : kind;
}

typedef struct Query {
  Intervals *intervals;
  unsigned depth;
} Query;

static Interval interval_of(Query query, Value *value);

/* ---- Guards ---- */

/* What is left of `found` where `condition` is `holds`. */
static Interval under_condition(Query query, Value *value, Interval found, Value *condition,
                                bool holds, unsigned depth) {
  if (condition == value) return (Interval){-(int64_t)holds, -(int64_t)holds};
  Op *op = defining_op(condition);
  if (op_is(op, holds ? ARITH_ANDI : ARITH_ORI) && depth < MAX_CONDITION_DEPTH) {
    found = under_condition(query, value, found, operand(op, 0), holds, depth + 1);
    return under_condition(query, value, found, operand(op, 1), holds, depth + 1);
  }
  if (!op || arith_counterpart(op->kind) != ARITH_CMPI) return found;
  bool is_left = operand(op, 0) == value;
  if (!is_left && operand(op, 1) != value) return found;
  IntPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  if (!holds) predicate = inverse_predicate(predicate);
  Interval part = satisfying(is_left ? predicate : swapped_predicate(predicate), found,
                             interval_of(query, operand(op, is_left)));
  return part.low <= part.high ? part : found;
}

static Interval guarded(Query query, Value *value, const Op *user) {
  Interval found = interval_of(query, value);
  for (unsigned i = 0; i < MAX_ENCLOSING_OPS && !is_single(found); i++) {
    Op *around = parent_op(user);
    if (!around || op_block(user) == defining_block(value)) break;
    if (around->kind == SCF_IF)
      found = under_condition(query, value, found, operand(around, 0),
                              op_block(user) == op_body(around, SCF_THEN), 0);
    user = around;
  }
  return found;
}

static Interval operand_interval(Query query, const Op *op, size_t index) {
  return guarded(query, operand(op, index), op);
}

/* ---- Ids and counters ---- */

/* In the dimension that the op asks for; 0 if it is not known. */
static int64_t workgroup_size(Op *id) {
  Op *function = ancestor_with(id, FUNCTION);
  if (!op_is(function, GPU_FUNC) || !gpu_is_kernel(function)) return 0;
  Ints size = lookup_workgroup_size(function);
  size_t dimension = enum_value(prop(id, ID_DIMENSION));
  return is_workgroup_size(size) && dimension < size.len ? size.data[dimension] : 0;
}

static Interval interval_of_id(Query query, Op *op) {
  int64_t size = op->kind == GPU_THREAD_ID || op->kind == GPU_BLOCK_DIM ? workgroup_size(op) : 0;
  Interval found = !size                       ? (Interval){0, query.intervals->largest_id}
                   : op->kind == GPU_THREAD_ID ? (Interval){0, size - 1}
                                               : (Interval){size, size};
  int64_t stated = gpu_largest_stated(op);
  if (found.low <= stated && stated <= INT32_MAX) found.high = MIN(found.high, stated);
  return found;
}

/* A workgroup's id times at most its size is below a global id, and so is the rest of that tile. */
static Interval as_part_of_global_id(Query query, Op *op, Interval found) {
  for (size_t side = 0; side < 2 && query.intervals->largest_id == INT32_MAX; side++) {
    Op *group = defined_by(operand(op, side), GPU_BLOCK_ID);
    if (!group) continue;
    Interval factor = operand_interval(query, op, !side);
    if (is_single(factor) && factor.low > 0 && factor.low <= workgroup_size(group))
      return intersection(found, (Interval){0, INT32_MAX - factor.low + 1});
  }
  return found;
}

static Interval interval_of_counter(Query query, Op *loop, size_t dimension) {
  Interval bounds[SCF_INITS];
  for (unsigned i = 0; i < SCF_INITS; i++)
    bounds[i] = operand_interval(query, loop, operand_range(loop, i).first + dimension);
  Interval lower = bounds[SCF_LOWER], upper = bounds[SCF_UPPER], step = bounds[SCF_STEP];
  bool is_unsigned = loop->kind == SCF_FOR && scf_for_is_unsigned(loop);
  if (upper.high <= lower.low || (is_unsigned && !(is_nonnegative(lower) && is_nonnegative(upper))))
    return any_value(operand_type(loop, 0));
  int64_t last = upper.high - 1;
  if (is_single(lower) && is_nonnegative(lower) && is_single(step) && step.low > 0)
    last -= (last - lower.low) % step.low;
  return (Interval){lower.low, last};
}

/* ---- Values ---- */

static Interval interval_of_argument(Query query, Value *value) {
  Op *owner = block_owner(defining_block(value));
  bool counts = op_is(owner, SCF_PARALLEL) || (op_is(owner, SCF_FOR) && !value->index);
  return counts ? interval_of_counter(query, owner, value->index) : any_value(value->type);
}

static Interval interval_of_choice(Query query, Op *op) {
  Interval condition = operand_interval(query, op, 0);
  if (is_single(condition)) return operand_interval(query, op, condition.low ? 1 : 2);
  Interval sides[2];
  for (size_t i = 0; i < 2; i++)
    sides[i] = under_condition(query, operand(op, i + 1), operand_interval(query, op, i + 1),
                               operand(op, 0), !i, 0);
  return hull(sides[0], sides[1]);
}

static Interval interval_of_dim(Op *op) {
  const Type *type = operand_type(op, 0);
  int64_t dim;
  if (!constant_int(operand(op, 1), &dim) || dim < 0 || (size_t)dim >= type->shape.len ||
      dim_of(type, (size_t)dim) == DYNAMIC)
    return (Interval){0, INT64_MAX};
  int64_t size = dim_of(type, (size_t)dim);
  return unless_wrapped((Interval){size, size}, result_type(op, 0));
}

static bool compares_counter_with_its_end(const Op *op) {
  Op *loop = operand(op, 0)->is_argument ? block_owner(defining_block(operand(op, 0))) : NULL;
  return op_is(loop, SCF_FOR) && !operand(op, 0)->index &&
         operand(op, 1) == operand(loop, SCF_UPPER) &&
         enum_value(prop(op, CMP_PREDICATE)) == (scf_for_is_unsigned(loop) ? CMP_ULT : CMP_SLT);
}

static Interval interval_of_arithmetic(Query query, Op *op) {
  OpKind kind = arith_counterpart(op->kind);
  if (kind == ARITH_SELECT) return interval_of_choice(query, op);
  if (kind == ARITH_CMPI && compares_counter_with_its_end(op)) return (Interval){-1, -1};
  Interval a = operand_interval(query, op, 0);
  if (op->noperands == 1) return interval_of_cast(op, a);
  Interval b = operand_interval(query, op, 1);
  if (kind == ARITH_CMPI) return interval_of_comparison(enum_value(prop(op, CMP_PREDICATE)), a, b);
  Interval found = interval_of_binary(op, a, b);
  return kind == ARITH_MULI ? as_part_of_global_id(query, op, found) : found;
}

static Interval find_interval(Query query, Value *value) {
  Op *op = defining_op(value);
  int64_t number;
  if (!op) return interval_of_argument(query, value);
  if (constant_int(value, &number)) return unless_wrapped((Interval){number, number}, value->type);
  if (op->kind == MEMREF_DIM) return interval_of_dim(op);
  if (gpu_is_id_or_size(op)) return interval_of_id(query, op);
  bool is_arithmetic = op_dialect(op) == DIALECT_ARITH || op_dialect(op) == DIALECT_INDEX;
  return is_arithmetic && op->nresults == 1 && op->noperands && has_interval(operand_type(op, 0))
             ? interval_of_arithmetic(query, op)
             : any_value(value->type);
}

/* A value that depends on itself finds its own entry, which so far allows anything. */
static Interval interval_of(Query query, Value *value) {
  Map *known = &query.intervals->known;
  Interval *entry = map_get(known, value), any = any_value(value->type);
  if (entry) return *entry;
  if (++query.depth > MAX_DEPTH) return any;
  entry = arena_copy(known->arena, &any, sizeof any);
  map_put(known, value, entry);
  return *entry = find_interval(query, value);
}

Interval interval_at(Intervals *intervals, Value *value, const Op *user) {
  return guarded((Query){intervals}, value, user);
}
