/* What the patterns of this conversion share. */
#pragma once

#include "convert/spirv_to_llvm/spirv_to_llvm.h"
#include "dialect/llvm/builders.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"
#include "rewrite/conversion.h"

/* A pattern that MLIR 22 has too, and one that it lacks. */
#define LOWERING(name, root, ...) PATTERN("spirv-" name "-to-llvm", root, __VA_ARGS__)
#define EXTRA_LOWERING(name, root, ...)                                                            \
  LOWERING(name, root, __VA_ARGS__, .unless = QUIRK_LLVM_MISSING_OPS)

/* Beyond this, a value is not built, loaded or stored part by part. */
enum { MAX_PARTS = 1 << 16 };

typedef struct LlvmTypes {
  TypeConverter base;
  bool opencl_spaces;
  bool aligns_structs; /* those without offsets, as OpenCL does; otherwise they are packed */
  Map layouts;         /* of MemoryLayout, by SPIR-V type */
} LlvmTypes;
LlvmTypes llvm_types(Context *ctx, bool opencl_spaces, bool aligns_structs);
const Type *convert_to_llvm_type(TypeConverter *self, const Type *type, Str *why);

/* A converted type has no padding members, so its parts keep their indices. Unless it then has the
 * declared offsets and strides under every data layout, memory is addressed in bytes. */
typedef struct MemoryLayout {
  int64_t size, alignment;
  int64_t accesses; /* the loads that reading all of it takes */
  bool is_irregular;
  bool may_be_padded; /* LLVM's size for it depends on the data layout */
  bool misaligns;     /* some part is less aligned than LLVM would assume */
  /* Of a struct. */
  const int64_t *offsets;
  const Type *const *members; /* see stored_part */
} MemoryLayout;
/* These take types that convert. */
MemoryLayout memory_layout(Rewriter *rw, const Type *type);
int64_t part_offset(Rewriter *rw, const Type *composite, int64_t index);
/* The type of a part, or of a pointee, with each matrix as the arrays that hold it in memory. */
const Type *stored_part(Rewriter *rw, const Type *composite, int64_t index);
const Type *stored_pointee(Rewriter *rw, const Value *pointer);
/* What a variable reserves; NULL, with the reason noted, if LLVM has no such type. */
const Type *storage_type(Rewriter *rw, const Type *pointer);

/* The converted type of the op's one result; NULL, with the reason noted, if there is none. */
static inline const Type *converted_result(Rewriter *rw, Op *op) {
  return converted(rw, result_type(op, 0));
}
static inline Value *lane_of_value(Rewriter *rw, Value *value, int64_t index) {
  return is_vector(value->type) ? llvm_extract(rw, value, index) : value;
}

/* Builds the pattern's `to` with the same operands. */
PatternFunction lower_directly;
/* Those that quirks.c builds on. */
PatternFunction lower_resize_to_llvm, lower_shift_to_llvm, lower_constant_to_llvm,
    lower_load_to_llvm, lower_store_to_llvm, lower_variable_to_llvm, lower_global_to_llvm,
    lower_to_builtin;
bool flatten_construct(Rewriter *rw, Op *op);
static inline bool is_pending_construct(const Op *op) {
  return is_construct(op) && !(op->state & OP_REPLACED);
}
/* For a value that is poison where SPIR-V's result is only undefined. */
bool replace_undefined(Rewriter *rw, Op *op, Value *value);
/* Whether each lane is known, and from 0 to below `limit`. */
bool is_constant_below(const Value *value, int64_t limit);
/* A struct, an array or a vector of these parts. */
Value *assemble(Rewriter *rw, const Type *type, Values parts);
Value *float_dot_product(Rewriter *rw, Value *a, Value *b);
/* Of a float, in each lane. */
Value *times_scalar(Rewriter *rw, Value *value, Value *scalar);
/* To the range from `lowest` to 1. */
Value *clamp_to_one(Rewriter *rw, Value *value, double lowest);
/* For ops whose verifier does not tie the result's type to the operands'. */
bool replace_if_fitting(Rewriter *rw, Op *op, Value *value);
/* A bit field's offset or count, in the type of the field's base. */
Value *as_shift_amount(Rewriter *rw, const Type *type, Value *amount);
/* The value of a specialization constant; NULL if it has no counterpart. */
Value *specialized_value(Rewriter *rw, Op *definition, const Type *type);
/* Calls a function of the C library or the device's runtime; NULL if its name is taken. */
Op *call_external(Rewriter *rw, Op *from, Str name, const Type *type, Values arguments);

/* quirks.c */
extern const QuirkPattern llvm_quirks[];
const Type *convert_type_as_mlir(TypeConverter *self, const Type *type, Str *why);
