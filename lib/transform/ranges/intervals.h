/* The values that a scalar integer can have, found on demand from ids, loop bounds, constants and
 * the conditions of the scf.if ops around. Poison may be anything.
 *
 * What is said of an index holds whether it gets 32 bits or 64. */
#pragma once

#include "dialect/arith/arith.h"

/* Signed, with both ends included. So `true` is -1. */
typedef struct Interval {
  int64_t low, high;
} Interval;

static inline bool is_nonnegative(Interval interval) { return interval.low >= 0; }
static inline bool is_single(Interval interval) { return interval.low == interval.high; }

typedef struct Intervals {
  int64_t largest_id; /* of an invocation or a workgroup */
  Map known;          /* in an arena that outlives the scratch memory of patterns */
} Intervals;

/* `value` is a signless integer of at most 64 bits, or an index, and `user` runs after it. */
Interval interval_at(Intervals *intervals, Value *value, const Op *user);
static inline bool has_interval(const Type *type) {
  return is_index(type) || (is_signless(type) && type->width && type->width <= 64);
}
/* Whether the type holds the number, whatever width an index gets. */
bool always_holds(const Type *type, int64_t number);

/* The arith op that computes the same as an index op; any other kind itself. */
OpKind arith_counterpart(OpKind kind);
