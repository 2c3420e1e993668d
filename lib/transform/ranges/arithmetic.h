/* Interval arithmetic, for intervals.c. */
#pragma once

#include "transform/ranges/intervals.h"

Interval any_value(const Type *type);
static inline Interval intersection(Interval a, Interval b) {
  return (Interval){MAX(a.low, b.low), MIN(a.high, b.high)};
}
static inline Interval hull(Interval a, Interval b) {
  return (Interval){MIN(a.low, b.low), MAX(a.high, b.high)};
}

/* `exact` if the type holds all of it, and else any value, since it may wrap. */
Interval unless_wrapped(Interval exact, const Type *type);
/* Of a cast, or of an op with two operands of its result's type. */
Interval interval_of_cast(const Op *op, Interval source);
Interval interval_of_binary(const Op *op, Interval a, Interval b);
/* An interval of i1. */
Interval interval_of_comparison(IntPredicate predicate, Interval a, Interval b);
/* The part of `a` for which the predicate can hold with some value of `b`. */
Interval satisfying(IntPredicate predicate, Interval a, Interval b);
