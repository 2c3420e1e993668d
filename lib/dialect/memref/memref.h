/* The memref dialect: buffers, accesses to them, and views of them. */
#pragma once

#include "dialect/arith/combining.h"
#include "dialect/ids.h"
#include "dialect/shared/mixed_list.h"
#include "ir/op.h"

enum {
  MEMREF_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_MEMREF) - 1,
#define OP OP_KIND
#include "dialect/memref/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  ATOMIC_RMW_KIND = 0,
  ASSUMED_ALIGNMENT = 0,
  TRANSPOSE_MAP = 0,
  RESHAPE_REASSOCIATION = 0,
  RESHAPE_OUTPUT_SHAPE = 1,
};

/* The results of memref.extract_strided_metadata. The strides follow the sizes. */
enum { METADATA_BASE, METADATA_OFFSET, METADATA_SIZES };

/* Properties of memref.load and memref.store, and of memref.global. */
enum { ACCESS_NONTEMPORAL, ACCESS_ALIGNMENT };
enum {
  MEMREF_GLOBAL_NAME,
  MEMREF_GLOBAL_VISIBILITY,
  MEMREF_GLOBAL_TYPE,
  MEMREF_GLOBAL_INITIAL_VALUE,
  MEMREF_GLOBAL_CONSTANT,
  MEMREF_GLOBAL_ALIGNMENT
};

/* The lists of memref.subview and memref.reinterpret_cast: list N is property N and operand group
 * N + 1. */
typedef enum SliceList { SLICE_OFFSETS, SLICE_SIZES, SLICE_STRIDES, SLICE_LIST_COUNT } SliceList;
static inline MixedList slice_list(const Op *op, SliceList list) {
  return mixed_list_of(op, list + 1, list);
}

/* The generic form shows these numbers. */
typedef enum AtomicKind {
  ATOMIC_ADDF,
  ATOMIC_ADDI,
  ATOMIC_ANDI,
  ATOMIC_ASSIGN,
  ATOMIC_MAXIMUMF,
  ATOMIC_MAXNUMF,
  ATOMIC_MAXS,
  ATOMIC_MAXU,
  ATOMIC_MINIMUMF,
  ATOMIC_MINNUMF,
  ATOMIC_MINS,
  ATOMIC_MINU,
  ATOMIC_MULF,
  ATOMIC_MULI,
  ATOMIC_ORI,
  ATOMIC_XORI,
} AtomicKind;
extern const EnumDef memref_atomic_kind;
/* For any kind but ATOMIC_ASSIGN. */
CombiningKind atomic_combining(AtomicKind kind);

/* A `fold` hook: operands that are a memref.cast of a ranked memref become that memref. */
bool fold_memref_casts(Folder *folder, Op *op);
/* Whether a memref.cast between ranked memrefs only forgets what its source's type says. */
bool memref_cast_only_forgets(const Op *cast);
/* For each dimension of `full`, whether `reduced` leaves it out; NULL if that cannot be told.
 * Only dimensions of size 1 in `sizes` may go. */
const bool *dropped_dimensions(const Type *full, const Type *reduced, Ints sizes);
/* In any spelling of that memory space. */
bool is_workgroup_memref(const Type *type);
/* Checks an allocation of result 0, whose sizes and symbols are operand groups `sizes_group` and
 * the next. */
bool verify_allocation(Op *op, unsigned sizes_group);

/* For tables of type constraints: the end of a row that takes only memrefs, and the row `bytes`. */
#define MEMREF_CLASS .class_name = "builtin.memref", .is_class = is_memref
#define BYTE_BUFFER_CONSTRAINT                                                                     \
  { "bytes", "1D memref of 8-bit signless integer values", is_byte_buffer, MEMREF_CLASS }
bool is_byte_buffer(const Type *type);

extern const Dialect memref_dialect;
