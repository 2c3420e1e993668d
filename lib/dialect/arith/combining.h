/* How two values combine: in the reductions of vector and gpu, and in memref's atomics. */
#pragma once

#include "dialect/arith/arith.h"

typedef enum CombiningKind {
#define COMBINE(kind, ...) kind,
#include "dialect/arith/combining.def"
#undef COMBINE
  COMBINING_KIND_COUNT
} CombiningKind;

/* For an EnumDef; in the order in which MLIR lists them, which ends otherwise for each dialect. */
#define COMBINING_CASES(...)                                                                       \
  ENUM_CASES({"add", COMBINE_ADD}, {"mul", COMBINE_MUL}, {"minui", COMBINE_MINUI},                 \
             {"minsi", COMBINE_MINSI}, {"minnumf", COMBINE_MINNUMF}, {"maxui", COMBINE_MAXUI},     \
             {"maxsi", COMBINE_MAXSI}, {"maxnumf", COMBINE_MAXNUMF}, {"and", COMBINE_AND},         \
             {"or", COMBINE_OR}, {"xor", COMBINE_XOR}, __VA_ARGS__)

/* The arith op that combines two values of this type, or vectors of them; 0 if none does. */
OpKind combining_op(CombiningKind kind, const Type *type);
/* What that op computes. */
LaneFunction *combining_lane(CombiningKind kind, const Type *type);

static inline bool is_bitwise_combining(CombiningKind kind) {
  return kind == COMBINE_AND || kind == COMBINE_OR || kind == COMBINE_XOR;
}
static inline bool is_arithmetic_combining(CombiningKind kind) {
  return kind == COMBINE_ADD || kind == COMBINE_MUL;
}
static inline bool propagates_nan(CombiningKind kind) {
  return kind == COMBINE_MINIMUMF || kind == COMBINE_MAXIMUMF;
}
