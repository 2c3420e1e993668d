/* The types that builtin types become for a SPIR-V target. */
#pragma once

#include "dialect/spirv/builders.h"
#include "dialect/spirv/target.h"
#include "rewrite/conversion.h"

typedef struct TypeOptions {
  int64_t bool_bits;          /* in memory */
  bool emulates_narrow;       /* scalars under 32 bits that the target lacks take 32 */
  bool emulates_small_floats; /* 8-bit floats become their bits */
  bool uses_64bit_index;
} TypeOptions;

typedef struct SpirvConverter {
  TypeConverter base;
  Target *target;
  TypeOptions options;
  const Type *index;
} SpirvConverter;

/* The context keeps one for each target and options, with all that it has converted. */
SpirvConverter *converter_for(Target *target, TypeOptions options);

static inline SpirvConverter *spirv_converter(const Rewriter *rw) {
  return (SpirvConverter *)rw->types;
}
static inline Target *spirv_target(const Rewriter *rw) { return spirv_converter(rw)->target; }
static inline const Type *spirv_index_type(const Rewriter *rw) {
  return spirv_converter(rw)->index;
}
/* OpenCL, as against Vulkan. */
static inline bool targets_kernel(const Rewriter *rw) {
  return has_capability(spirv_target(rw), SpvCapabilityKernel);
}

/* NO_STORAGE_CLASS unless the memref's memory space is one. */
int memref_storage_class(const Type *memref);
/* The same memref, marked to be kept in 32- or 64-bit integers whatever the target could keep. Its
 * memory space is `{in_words = #spirv.storage_class<...>}`. */
const Type *memref_in_words(const Type *memref);
bool is_in_words(const Type *memref);
/* The same memref, marked to be an array of vectors of this many scalars or words. Its memory space
 * is `{in_vectors = #spirv.storage_class<...>, lanes = N}`, with `in_words` if asked. */
const Type *memref_in_vectors(const Type *memref, int64_t lanes, bool in_words);
/* That number, or 0. */
int64_t stored_lanes(const Type *memref);
/* How many elements a memref of static shape spans, with its offset and its gaps; or DYNAMIC. */
int64_t memref_span(const Type *memref);
/* What the array behind a converted memref holds. It can be wider than the memref's element. */
const Type *stored_element(const Type *pointer);

/* offset + the sum of indices[i] * strides[i]. */
Value *linearize(Rewriter *rw, Values indices, Ints strides, int64_t offset);

/* An access chain that is not built yet. */
typedef struct ElementAddress {
  Value *base;
  Value *member; /* 0 if `base` points to a struct, else NULL */
  Value *position;
  int64_t lanes; /* not 0 if `position` counts the lanes of an array of vectors */
} ElementAddress;
/* `base` and `indices` are converted already. Declines if the layout is not static. */
bool element_address(Rewriter *rw, const Type *memref, Value *base, Values indices,
                     ElementAddress *address);
Value *pointer_to(Rewriter *rw, ElementAddress address);

/* Both at once; NULL where the first declines. */
Value *element_pointer(Rewriter *rw, const Type *memref, Value *base, Values indices);
