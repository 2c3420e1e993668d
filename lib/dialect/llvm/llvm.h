/* The part of the llvm dialect that the conversion from SPIR-V and the CPU launcher emit. */
#pragma once

#include "dialect/ids.h"
#include "ir/function.h"

enum {
  LLVM_BEFORE_FIRST_OP = FIRST_KIND(DIALECT_LLVM) - 1,
#define OP OP_KIND
#include "dialect/llvm/ops.def"
#undef OP
};

/* For prop(): the places of properties in the `sig` of their ops. */
enum {
  LLVM_POSITION = 0, /* of extractvalue and insertvalue */
  LLVM_SHUFFLE_MASK = 0,
  LLVM_INTRINSIC_FLAG = 0, /* such as is_zero_poison */
};

/* An op's `flags`: how LLVM IR spells it, where several ops share a layout. */
enum {
  LLVM_FORM_OWN,
  LLVM_FORM_CONSTANT,
  LLVM_FORM_BINARY,
  LLVM_FORM_CAST,
  LLVM_FORM_INTRINSIC,
};
static inline bool is_llvm_constant(const Op *op) {
  return op && op_dialect(op) == DIALECT_LLVM && op_spec(op)->info->flags == LLVM_FORM_CONSTANT;
}

/* Properties. The three hints are convergent, no_unwind and will_return. */
enum {
  LLVM_FUNC_LINKAGE = FUNCTION_OWN_PROPS,
  LLVM_FUNC_CONVENTION,
  LLVM_FUNC_HINTS,
  LLVM_FUNC_ALWAYS_INLINE = LLVM_FUNC_HINTS + 3,
  LLVM_FUNC_NO_INLINE,
  LLVM_FUNC_PASSTHROUGH
};
enum {
  LLVM_CALLEE,
  LLVM_CALL_CONVENTION,
  LLVM_CALL_HINTS,
  LLVM_VARIADIC_TYPE = LLVM_CALL_HINTS + 3
};
enum {
  LLVM_GLOBAL_TYPE,
  LLVM_GLOBAL_NAME,
  LLVM_GLOBAL_LINKAGE,
  LLVM_GLOBAL_IS_CONSTANT,
  LLVM_GLOBAL_SPACE,
  LLVM_GLOBAL_ALIGNMENT,
  LLVM_GLOBAL_VALUE
};
enum { LLVM_ACCESS_ALIGNMENT, LLVM_ACCESS_VOLATILE, LLVM_ACCESS_NONTEMPORAL };
enum { LLVM_ALLOCA_TYPE, LLVM_ALLOCA_ALIGNMENT };
enum { LLVM_GEP_INDICES, LLVM_GEP_TYPE };
/* In LLVM_GEP_INDICES, this stands for the next operand. */
enum { LLVM_DYNAMIC_INDEX = INT32_MIN };

// clang-format off
typedef enum LlvmLinkage { LINKAGE_PRIVATE, LINKAGE_INTERNAL, LINKAGE_EXTERNAL } LlvmLinkage;
enum { CONVENTION_C, CONVENTION_SPIR };
typedef enum IntPredicate {
  ICMP_EQ, ICMP_NE, ICMP_SLT, ICMP_SLE, ICMP_SGT, ICMP_SGE, ICMP_ULT, ICMP_ULE, ICMP_UGT, ICMP_UGE
} IntPredicate;
typedef enum FloatPredicate {
  FCMP_OEQ = 1, FCMP_OGT, FCMP_OGE, FCMP_OLT, FCMP_OLE, FCMP_ONE, FCMP_ORD,
  FCMP_UEQ, FCMP_UGT, FCMP_UGE, FCMP_ULT, FCMP_ULE, FCMP_UNE, FCMP_UNO
} FloatPredicate;
typedef enum Ordering {
  ORDER_MONOTONIC = 2, ORDER_ACQUIRE = 4, ORDER_RELEASE, ORDER_ACQ_REL, ORDER_SEQ_CST
} Ordering;
typedef enum AtomicOperation {
  RMW_XCHG, RMW_ADD, RMW_SUB, RMW_AND, RMW_OR = 5, RMW_XOR, RMW_MAX, RMW_MIN, RMW_UMAX, RMW_UMIN, RMW_FADD,
  RMW_FMAX = 13, RMW_FMIN
} AtomicOperation;
// clang-format on
extern const EnumDef llvm_linkage_enum, llvm_convention_enum, llvm_int_predicate_enum,
    llvm_float_predicate_enum, llvm_ordering_enum, llvm_atomic_operation_enum;

/* ---- Types. Scalars and vectors are the builtin ones. ---- */

enum {
  LLVM_TYPE_POINTER = FIRST_KIND(DIALECT_LLVM), /* tag: the address space */
  LLVM_TYPE_ARRAY,                              /* element; ints[0]: the length */
  LLVM_TYPE_STRUCT,                             /* types; tag: 1 if packed */
  LLVM_TYPE_FUNCTION,                           /* as TYPE_FUNCTION; width: 1 if variadic */
};

const Type *llvm_pointer_type(Context *ctx, uint32_t space);
const Type *llvm_array_type(const Type *element, int64_t length);
const Type *llvm_struct_type(Context *ctx, Types members, bool packed);
/* `result` is NULL for void. */
const Type *llvm_function_type(Context *ctx, Types inputs, const Type *result, bool variadic);

static inline bool is_llvm_pointer(const Type *type) { return type->kind == LLVM_TYPE_POINTER; }
static inline bool is_llvm_array(const Type *type) { return type->kind == LLVM_TYPE_ARRAY; }
static inline bool is_llvm_struct(const Type *type) { return type->kind == LLVM_TYPE_STRUCT; }
static inline bool is_llvm_aggregate(const Type *type) {
  return is_llvm_array(type) || is_llvm_struct(type);
}
static inline const Type *llvm_result_type(const Type *function) {
  return function_results(function).len ? function_results(function).data[0] : NULL;
}
/* Whether a value can have this type. */
bool is_llvm_type(const Type *type);

/* These take a struct, an array or a vector. */
static inline int64_t llvm_part_count(const Type *type) {
  return is_llvm_struct(type) ? (int64_t)type->types.len : type->ints.data[0];
}
static inline const Type *llvm_part_type(const Type *type, int64_t index) {
  return is_llvm_struct(type) ? type->types.data[index] : type->element;
}
/* Inside nested structs and arrays; NULL if there is no such position. */
const Type *llvm_type_at(const Type *type, Ints position);

/* In bytes, as on the 64-bit targets. A size includes the padding that an array would add, and
 * stops growing at LLVM_HUGE_SIZE. */
typedef struct Footprint {
  int64_t size, alignment;
} Footprint;
#define LLVM_HUGE_SIZE ((int64_t)1 << 60)
Footprint llvm_footprint(const Type *type);

extern const Dialect llvm_dialect;
