/* The vector dialect: operations on vectors of any rank. */
#pragma once

#include "dialect/arith/combining.h"
#include "dialect/ids.h"
#include "exec/scalar.h"
#include "rewrite/constants.h"

enum {
  VECTOR_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_VECTOR) - 1,
#define OP OP_KIND
#include "dialect/vector/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  COMBINING_KIND = 0,
  STATIC_POSITION = 0,
  SCALABLE_POSITION = 0,
  SHUFFLE_MASK = 0,
  TRANSPOSE_PERMUTATION = 0,
  MASK_SIZES = 0,
  INSERTED_SLICE_STRIDES = 1,
  EXTRACTED_SLICE_STRIDES = 2,
};

/* Properties. A position, mask, permutation or combining kind is always an op's first. */
enum { STRIDED_OFFSETS, STRIDED_SIZES };
enum { REDUCTION_KIND, REDUCTION_FASTMATH, MULTI_REDUCTION_DIMS = 1 };
enum { SCAN_DIM = 1, SCAN_INCLUSIVE };
enum { CONTRACT_MAPS = 1, CONTRACT_ITERATORS };
enum { VECTOR_NONTEMPORAL, VECTOR_ALIGNMENT };
enum { TRANSFER_MAP, TRANSFER_IN_BOUNDS };
enum { PRINT_PUNCTUATION, PRINT_STRING };

/* In a position or a shuffle mask: the lane is poison. */
enum { POISON_INDEX = -1 };

enum { ITERATOR_PARALLEL, ITERATOR_REDUCTION };
enum {
  PUNCTUATION_NONE,
  PUNCTUATION_NEWLINE,
  PUNCTUATION_COMMA,
  PUNCTUATION_OPEN,
  PUNCTUATION_CLOSE
};

extern const EnumDef vector_combining_kind, vector_iterator, vector_punctuation;

static inline CombiningKind combining_kind(const Op *op) {
  return enum_value(prop(op, COMBINING_KIND));
}

/* ---- Shapes. Lists are in scratch memory. ---- */

/* A scalar has rank 0. */
static inline int64_t vector_rank(const Type *type) { return is_vector(type) ? rank_of(type) : 0; }
static inline int64_t last_dim(const Type *type) {
  return vector_rank(type) ? dim_of(type, type->shape.len - 1) : 1;
}
/* A copy of `from`, cut or filled with zeros to `length`. */
int64_t *resized_ints(Context *ctx, Ints from, size_t length);
/* The vector without its first `count` dimensions; its element if none is left. */
const Type *without_leading_dims(const Type *type, size_t count);
/* The vector with its first dimensions cut to `sizes`. */
const Type *slice_type(const Type *whole, Ints sizes);
/* The row-major number of the first lane at a position, which may name only leading dimensions. */
int64_t lane_at(Ints shape, Ints position);
Ints position_of_lane(Context *ctx, Ints shape, int64_t lane);
/* The number of a lane once the dimensions in `dropped` are gone. */
int64_t lane_without(Context *ctx, Ints shape, int64_t lane, Ints dropped);
bool is_broadcastable(const Type *source, const Type *result);
/* An i1 vector with a dimension for each loop of a contraction; NULL if no operand spans one. */
const Type *contraction_space(const Op *op);
/* The lane of its operand `index` that one point of that space reads. */
int64_t contracted_lane(const Op *op, size_t index, Ints point);

/* The position of an extract or insert. It is DYNAMIC where an operand gives it. */
static inline Ints static_position(const Op *op) { return prop(op, STATIC_POSITION)->ints; }
static inline bool has_dynamic_position(const Op *op) {
  return op->noperands > (op->kind == VECTOR_INSERT ? 2 : 1);
}
/* Neither dynamic nor poison. */
bool has_known_position(const Op *op);
static inline Ints slice_offsets(const Op *op) { return ints_of_array(prop(op, STRIDED_OFFSETS)); }

/* The parts of a transfer_read or transfer_write. */
static inline unsigned transfer_base_group(const Op *op) {
  return op->kind == VECTOR_TRANSFER_WRITE;
}
static inline Value *transfer_base(const Op *op) { return operand(op, transfer_base_group(op)); }
static inline Range transfer_indices(const Op *op) {
  return operand_range(op, transfer_base_group(op) + 1);
}
enum { TRANSFER_MASK_GROUP = 3 };
static inline Value *transfer_mask(const Op *op) { return group_operand(op, TRANSFER_MASK_GROUP); }
static inline const Type *transfer_vector(const Op *op) {
  return op->kind == VECTOR_TRANSFER_WRITE ? operand_type(op, 0) : result_type(op, 0);
}

/* Where a lane of a result comes from. `operand` is -1 for poison. */
typedef struct LaneSource {
  int operand;
  int64_t lane;
} LaneSource;
/* Whether each lane of the op's results is a known lane of one of its operands. */
bool only_moves_lanes(const Op *op);
LaneSource lane_source(const Op *op, unsigned result_index, int64_t lane);

/* ---- Building ---- */

Value *vector_extract(Rewriter *rw, Value *source, Ints position);
Value *vector_insert(Rewriter *rw, Value *value, Value *dest, Ints position);
Value *vector_extract_slice(Rewriter *rw, Value *source, Ints offsets, Ints sizes);
Value *vector_insert_slice(Rewriter *rw, Value *value, Value *dest, Ints offsets);
Value *vector_transpose(Rewriter *rw, Value *source, Ints permutation);
/* `fastmath` may be NULL. */
Value *build_combination(Rewriter *rw, CombiningKind kind, Value *lhs, Value *rhs,
                         const Attr *fastmath);

extern const Dialect vector_dialect;
