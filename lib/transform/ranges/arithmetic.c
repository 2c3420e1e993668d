#include "transform/ranges/arithmetic.h"

static Interval values_of_width(uint32_t width) {
  int64_t high = (int64_t)(low_bits_mask(width) >> 1);
  return (Interval){-high - 1, high};
}

Interval any_value(const Type *type) { return values_of_width(is_index(type) ? 64 : type->width); }

/* A bound that has saturated is not held either. */
bool always_holds(const Type *type, int64_t number) {
  Interval held = values_of_width(is_index(type) ? 32 : MIN(type->width, 63));
  return held.low <= number && number <= held.high;
}

Interval unless_wrapped(Interval exact, const Type *type) {
  return always_holds(type, exact.low) && always_holds(type, exact.high) ? exact : any_value(type);
}

/* For a result that cannot wrap. */
static Interval within_type(Interval exact, const Type *type) {
  Interval any = any_value(type);
  return (Interval){always_holds(type, exact.low) ? exact.low : any.low,
                    always_holds(type, exact.high) ? exact.high : any.high};
}

/* ---- On numbers. These saturate. ---- */

typedef int64_t Operation(int64_t a, int64_t b);

static int64_t sum(int64_t a, int64_t b) {
  int64_t exact;
  return __builtin_add_overflow(a, b, &exact) ? (b < 0 ? INT64_MIN : INT64_MAX) : exact;
}
static int64_t difference(int64_t a, int64_t b) {
  int64_t exact;
  return __builtin_sub_overflow(a, b, &exact) ? (b > 0 ? INT64_MIN : INT64_MAX) : exact;
}
static int64_t product(int64_t a, int64_t b) {
  int64_t exact;
  return __builtin_mul_overflow(a, b, &exact) ? ((a < 0) != (b < 0) ? INT64_MIN : INT64_MAX)
                                              : exact;
}
/* The second operand of these is positive, or for a shift from 0 to 62. */
static int64_t quotient(int64_t a, int64_t b) { return a / b; }
static int64_t floor_quotient(int64_t a, int64_t b) { return a / b - (a % b < 0); }
static int64_t ceiling_quotient(int64_t a, int64_t b) { return a / b + (a % b > 0); }
static int64_t shifted_left(int64_t a, int64_t b) { return product(a, (int64_t)1 << b); }
static int64_t shifted_right(int64_t a, int64_t b) { return floor_quotient(a, (int64_t)1 << b); }

/* ---- On intervals ---- */

/* Of an operation that is monotonic in each operand. */
static Interval corners(Operation *operation, Interval a, Interval b) {
  Interval found = {INT64_MAX, INT64_MIN};
  for (unsigned i = 0; i < 4; i++) {
    int64_t corner = operation(i & 1 ? a.high : a.low, i & 2 ? b.high : b.low);
    found = hull(found, (Interval){corner, corner});
  }
  return found;
}

static Interval wrapping(const Op *op, Operation *operation, Interval a, Interval b) {
  Interval exact = corners(operation, a, b);
  return overflow_flags(op) & OVERFLOW_NSW ? within_type(exact, result_type(op, 0))
                                           : unless_wrapped(exact, result_type(op, 0));
}

static Interval division(OpKind kind, const Type *type, Interval a, Interval b) {
  bool is_signed = kind == ARITH_DIVSI || kind == ARITH_FLOORDIVSI || kind == ARITH_CEILDIVSI;
  if (!is_nonnegative(b) || !b.high) return any_value(type);
  b.low = MAX(b.low, 1);
  if (!is_signed && !is_nonnegative(a))
    return kind == ARITH_DIVUI && b.low > 1 ? (Interval){0, any_value(type).high} : any_value(type);
  Operation *operation = kind == ARITH_FLOORDIVSI                             ? floor_quotient
                         : kind == ARITH_CEILDIVSI || kind == ARITH_CEILDIVUI ? ceiling_quotient
                                                                              : quotient;
  return within_type(corners(operation, a, b), type);
}

static Interval remainder_of(bool is_signed, const Type *type, Interval a, Interval b) {
  Interval up_to_dividend =
      is_signed || is_nonnegative(a) ? hull(a, (Interval){0, 0}) : any_value(type);
  if (!is_nonnegative(b) || !b.high) return up_to_dividend;
  return intersection(up_to_dividend, (Interval){is_signed ? 1 - b.high : 0, b.high - 1});
}

static Interval shift(OpKind kind, const Op *op, Interval a, Interval b) {
  const Type *type = result_type(op, 0);
  if (!is_nonnegative(b) || b.high > 62) return any_value(type);
  if (kind == ARITH_SHLI) return wrapping(op, shifted_left, a, b);
  if (kind == ARITH_SHRSI || is_nonnegative(a))
    return within_type(corners(shifted_right, a, b), type);
  return b.low ? within_type((Interval){0, any_value(type).high >> (b.low - 1)}, type)
               : any_value(type);
}

static bool is_all_ones(Interval a) { return is_single(a) && a.low == -1; }

static Interval bitwise(OpKind kind, const Type *type, Interval a, Interval b) {
  if (is_single(a) && is_single(b)) {
    int64_t bits = kind == ARITH_ANDI  ? a.low & b.low
                   : kind == ARITH_ORI ? a.low | b.low
                                       : a.low ^ b.low;
    return (Interval){bits, bits};
  }
  if (kind == ARITH_ORI && (is_all_ones(a) || is_all_ones(b))) return (Interval){-1, -1};
  if (kind == ARITH_ANDI && (is_nonnegative(a) || is_nonnegative(b)))
    return (Interval){
        0, MIN(is_nonnegative(a) ? a.high : INT64_MAX, is_nonnegative(b) ? b.high : INT64_MAX)};
  if (!is_nonnegative(a) || !is_nonnegative(b)) return any_value(type);
  return (Interval){0, INT64_MAX >> (__builtin_clzll((uint64_t)(a.high | b.high) | 1) - 1)};
}

static Interval extremum(OpKind kind, Interval a, Interval b) {
  if (kind == ARITH_MINUI && is_nonnegative(a) != is_nonnegative(b))
    return (Interval){0, is_nonnegative(a) ? a.high : b.high};
  if ((kind == ARITH_MINUI || kind == ARITH_MAXUI) && !(is_nonnegative(a) && is_nonnegative(b)))
    return hull(a, b);
  return kind == ARITH_MINSI || kind == ARITH_MINUI
             ? (Interval){MIN(a.low, b.low), MIN(a.high, b.high)}
             : (Interval){MAX(a.low, b.low), MAX(a.high, b.high)};
}

Interval interval_of_binary(const Op *op, Interval a, Interval b) {
  const Type *type = result_type(op, 0);
  OpKind kind = arith_counterpart(op->kind);
  switch (kind) {
  case ARITH_ADDI: return wrapping(op, sum, a, b);
  case ARITH_SUBI: return wrapping(op, difference, a, b);
  case ARITH_MULI: return wrapping(op, product, a, b);
  case ARITH_DIVSI:
  case ARITH_DIVUI:
  case ARITH_FLOORDIVSI:
  case ARITH_CEILDIVSI:
  case ARITH_CEILDIVUI: return division(kind, type, a, b);
  case ARITH_REMSI:
  case ARITH_REMUI: return remainder_of(kind == ARITH_REMSI, type, a, b);
  case ARITH_SHLI:
  case ARITH_SHRSI:
  case ARITH_SHRUI: return shift(kind, op, a, b);
  case ARITH_ANDI:
  case ARITH_ORI:
  case ARITH_XORI: return bitwise(kind, type, a, b);
  case ARITH_MINSI:
  case ARITH_MINUI:
  case ARITH_MAXSI:
  case ARITH_MAXUI: return extremum(kind, a, b);
  default: return any_value(type);
  }
}

Interval interval_of_cast(const Op *op, Interval source) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  OpKind kind = arith_counterpart(op->kind);
  if ((kind == ARITH_EXTUI || kind == ARITH_INDEX_CASTUI) && !is_nonnegative(source)) {
    if (is_index(from) || from->width == 64) return any_value(to);
    source = (Interval){0, (int64_t)low_bits_mask(from->width)};
  }
  return unless_wrapped(source, to);
}

Interval satisfying(IntPredicate predicate, Interval a, Interval b) {
  if (is_unsigned_predicate(predicate)) {
    bool is_less = predicate == CMP_ULT || predicate == CMP_ULE;
    if (!is_nonnegative(b) || !(is_less || is_nonnegative(a))) return a;
    a.low = MAX(a.low, 0);
  }
  switch (predicate) {
  case CMP_EQ: return intersection(a, b);
  case CMP_NE:
    if (is_single(b) && is_single(a) && a.low == b.low) return (Interval){1, 0};
    return is_single(b) ? (Interval){a.low + (a.low == b.low), a.high - (a.high == b.low)} : a;
  case CMP_SLT:
  case CMP_ULT: return (Interval){a.low, MIN(a.high, difference(b.high, 1))};
  case CMP_SLE:
  case CMP_ULE: return (Interval){a.low, MIN(a.high, b.high)};
  case CMP_SGT:
  case CMP_UGT: return (Interval){MAX(a.low, sum(b.low, 1)), a.high};
  default: return (Interval){MAX(a.low, b.low), a.high};
  }
}

static bool can_hold(IntPredicate predicate, Interval a, Interval b) {
  Interval part = satisfying(predicate, a, b);
  return part.low <= part.high;
}

Interval interval_of_comparison(IntPredicate predicate, Interval a, Interval b) {
  if (!can_hold(predicate, a, b)) return (Interval){0, 0};
  return (Interval){-1, can_hold(inverse_predicate(predicate), a, b) ? 0 : -1};
}
