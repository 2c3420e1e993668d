/* The arith dialect: integer and floating-point arithmetic. */
#pragma once

#include "dialect/ids.h"
#include "dialect/shared/mixed_list.h"
#include "rewrite/constants.h"

enum {
  ARITH_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_ARITH) - 1,
#define OP OP_KIND
#include "dialect/arith/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  CMP_PREDICATE = 0, /* also of index.cmp */
  ARITH_OVERFLOW_FLAGS = 0,
  ARITH_IS_EXACT = 0,
  ARITH_ROUNDING_MODE = 0,
};

/* An op's flags are its first property, except in these two. A comparison's first is its
 * predicate, and a truncf's its rounding mode. */
enum { ARITH_CMPF_FASTMATH = 1, ARITH_TRUNCF_FASTMATH = 1 };

/* index.cmp has the same predicates. */
typedef enum IntPredicate {
  CMP_EQ,
  CMP_NE,
  CMP_SLT,
  CMP_SLE,
  CMP_SGT,
  CMP_SGE,
  CMP_ULT,
  CMP_ULE,
  CMP_UGT,
  CMP_UGE
} IntPredicate;
#define INT_PREDICATE_CASES                                                                        \
  ENUM_CASES({"eq", CMP_EQ}, {"ne", CMP_NE}, {"slt", CMP_SLT}, {"sle", CMP_SLE}, {"sgt", CMP_SGT}, \
             {"sge", CMP_SGE}, {"ult", CMP_ULT}, {"ule", CMP_ULE}, {"ugt", CMP_UGT},               \
             {"uge", CMP_UGE})

typedef enum FloatPredicate {
  CMPF_FALSE,
  CMPF_OEQ,
  CMPF_OGT,
  CMPF_OGE,
  CMPF_OLT,
  CMPF_OLE,
  CMPF_ONE,
  CMPF_ORD,
  CMPF_UEQ,
  CMPF_UGT,
  CMPF_UGE,
  CMPF_ULT,
  CMPF_ULE,
  CMPF_UNE,
  CMPF_UNO,
  CMPF_TRUE
} FloatPredicate;

enum { OVERFLOW_NSW = 1, OVERFLOW_NUW = 2 };
enum {
  FASTMATH_REASSOC = 1,
  FASTMATH_NNAN = 2,
  FASTMATH_NINF = 4,
  FASTMATH_NSZ = 8,
  FASTMATH_ARCP = 16,
  FASTMATH_CONTRACT = 32,
  FASTMATH_AFN = 64,
  FASTMATH_FAST = 127
};

/* The rounding modes are numbered like Rounding. */
extern const EnumDef arith_int_predicate, arith_float_predicate, arith_overflow, arith_fastmath,
    arith_rounding;

/* The row that lets another dialect's `sig` say `fastmath`. */
#define FASTMATH_CONSTRAINT                                                                        \
  { "fastmath", "Floating point fast math flags", .enumeration = &arith_fastmath }

/* The flags of an op of any dialect; 0 if it has none. */
uint32_t fastmath_flags(const Op *op);
uint32_t overflow_flags(const Op *op);

/* Whether these fastmath flags make poison of an op that takes or gives the value. */
bool is_ruled_out(uint32_t flags, Float value);
#define FASTMATH_POISON "a NaN in an op marked nnan, or an infinity in one marked ninf"
/* The op's `scalar` hook, but poison where its fastmath flags rule out an operand or a result. */
LaneFunction arith_lane_with_fastmath;
/* Compares by the op's first property. */
LaneFunction arith_lane_cmpi;
bool predicate_holds(IntPredicate predicate, BigInt lhs, BigInt rhs);
/* The predicate with the opposite answer; the one that gives the same for swapped operands. */
IntPredicate inverse_predicate(IntPredicate predicate);
IntPredicate swapped_predicate(IntPredicate predicate);

static inline bool is_equality(IntPredicate predicate) { return predicate <= CMP_NE; }
static inline bool is_unsigned_predicate(IntPredicate predicate) { return predicate >= CMP_ULT; }
static inline bool is_reflexive(IntPredicate predicate) {
  return predicate_holds(predicate, (BigInt){1}, (BigInt){1});
}

/* Constants. A shaped `type` gives a splat. */
Value *arith_constant(Rewriter *rw, const Attr *value);
Value *arith_int(Rewriter *rw, const Type *type, int64_t value);
Value *arith_float(Rewriter *rw, const Type *type, double value);
static inline Value *arith_index(Rewriter *rw, int64_t value) {
  return arith_int(rw, rw->ctx->index, value);
}
/* The value, or a constant for the number. */
static inline Value *index_value(Rewriter *rw, Mixed item) {
  return item.value ? item.value : arith_index(rw, item.number);
}
static inline Value *arith_bool(Rewriter *rw, bool value) {
  return arith_int(rw, rw->ctx->i1, value);
}
/* A `materialize` hook: arith.constant or ub.poison, or NULL if neither can hold the value. */
Value *arith_materialize(Rewriter *rw, const Attr *value, const Type *type);

Value *arith_cmpi(Rewriter *rw, IntPredicate predicate, Value *lhs, Value *rhs);

extern const Dialect arith_dialect;
