/* Rewrites the memref ops that have no direct counterpart in SPIR-V into those that have. */
#pragma once

#include "convert/spirv/converter.h"
#include "rewrite/pass.h"

/* For memrefs that have their storage class. Accesses through a view go to the memref behind it,
 * copies become loops, and atomics that the target lacks become generic ones. With `owns_kernels`,
 * no launch refers to the kernels in `root`, so the types of their buffers may change.
 * Does nothing under --bug-compatible. */
void expand_memrefs(PassRun *run, Op *root, Target *target, bool owns_kernels);

/* What the patterns find in rw->data. */
typedef struct Expansion {
  SpirvConverter *converter;
  bool owns_kernels;
} Expansion;

extern const PatternSet memref_view_folding, memref_word_storage, memref_atomic_expansion;
