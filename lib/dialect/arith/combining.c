#include "dialect/arith/combining.h"

typedef struct Combiner {
  OpKind op;
  LaneFunction *lane;
} Combiner;

static Combiner combiner_for(CombiningKind kind, const Type *type) {
  static const Combiner combiners[][2] = {
#define COMBINE(kind, ...) [kind] = {__VA_ARGS__},
#include "dialect/arith/combining.def"
#undef COMBINE
  };
  return combiners[kind][is_float(element_or_self(type))];
}

OpKind combining_op(CombiningKind kind, const Type *type) { return combiner_for(kind, type).op; }

LaneFunction *combining_lane(CombiningKind kind, const Type *type) {
  return combiner_for(kind, type).lane;
}
