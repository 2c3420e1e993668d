/* What the files of this conversion share. */
#pragma once

#include "convert/memref_to_spirv/element.h"
#include "dialect/memref/memref.h"

/* The element that a load, a store or an atomic names. `memref` is the number of that operand. */
bool accessed_element(Rewriter *rw, Op *op, Value *const *in, unsigned memref, Element *element);
/* The instruction for a memref.atomic_rmw, or 0. */
OpKind atomic_instruction(AtomicKind kind);
/* Whether an operand can make it leave some bits of a word alone. */
static inline bool is_bitwise_atomic(OpKind kind) {
  return kind == SPIRV_ATOMIC_AND || kind == SPIRV_ATOMIC_OR || kind == SPIRV_ATOMIC_XOR;
}

PatternFunction memref_lower_allocation, memref_lower_dealloc, memref_lower_global,
    memref_lower_get_global;
PatternFunction memref_lower_load, memref_lower_image_load, memref_lower_store, memref_lower_dim;
PatternFunction memref_lower_atomic, memref_lower_generic_atomic;
PatternFunction memref_lower_cast, memref_lower_reinterpret_cast, memref_lower_view,
    memref_lower_space_cast, memref_lower_pointer_as_index;

extern const QuirkPattern memref_to_spirv_quirks[];
