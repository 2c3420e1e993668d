/* Rewrites the memref ops that have no direct counterpart in SPIR-V into those that have. With
 * `owns_kernels`, `root` is a gpu.module whose kernels will be given what they need: the numbers of
 * their arguments, and other types for their buffers. Under --bug-compatible nothing is done. */
#pragma once

#include "convert/spirv/converter.h"
#include "rewrite/pass.h"

/* Copies become loops, and accesses through a view, a choice or a dynamic layout go to the buffer
 * behind it. Without `owns_kernels`, only for memrefs that have a storage class. */
bool flatten_memrefs(PassRun *run, Op *root, Target *target, bool owns_kernels);
/* For memrefs that have their storage class: keeps them in words where that helps, and makes the
 * atomics that the target lacks generic. */
void expand_atomics(PassRun *run, Op *root, Target *target, bool owns_kernels);
/* Both, without `owns_kernels`. */
PassFunction expand_memrefs;
/* After them, for a gpu.module: prepares vector.load and vector.store to be one access each. */
void widen_accesses(PassRun *run, Op *module, Target *target);

/* Sees the start of `memory` as a `type` without a layout, which has these dynamic sizes. */
Value *build_row_major_view(Rewriter *rw, const Type *type, Value *memory, Values sizes);
/* Whether an argument that converts to `pointer` must be kept in words. A target may offer narrow
 * types in buffers alone, where the dialect cannot load them. And no vector of them has the 16
 * bytes that an array in a Uniform buffer takes for each element. */
bool needs_words(Target *target, const Type *pointer);

/* What the patterns of expand_atomics find in rw->data. */
typedef struct Expansion {
  SpirvConverter *converter;
  bool owns_kernels;
} Expansion;

extern const PatternSet memref_preparation, memref_view_folding, memref_word_storage,
    memref_atomic_expansion;
