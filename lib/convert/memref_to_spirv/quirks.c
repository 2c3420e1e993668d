/* The lowerings of MLIR 22 that are wrong, or refuse needlessly. */
#include "quirks/quirks.h"
#include "convert/memref_to_spirv/patterns.h"

static bool can_unpack(Rewriter *rw, const Element *element) {
  return !is_packed(element) || !targets_kernel(rw) ||
         decline(rw, "MLIR does not pack elements for the Kernel capability");
}

/* A packed element stays as wide as its word. */
static bool lower_load(Rewriter *rw, Op *op, Value *const *in) {
  Element element;
  if (!accessed_element(rw, op, in, 0, &element) || !can_unpack(rw, &element)) return false;
  Value *word = load_word(rw, &element, word_pointer(rw, &element));
  return word && replace(rw, op,
                         is_packed(&element) ? field_bits(rw, &element, word)
                                             : from_stored(rw, &element, word));
}

static bool lower_store(Rewriter *rw, Op *op, Value *const *in) {
  Element element;
  return accessed_element(rw, op, in, 1, &element) && can_unpack(rw, &element) &&
         store_element(rw, &element, in[0]) && erase(rw, op);
}

/* The index of a packed element is taken for that of a word. */
static bool lower_atomic(Rewriter *rw, Op *op, Value *const *in) {
  AtomicKind kind = enum_value(prop(op, ATOMIC_RMW_KIND));
  if (!atomic_instruction(kind) || is_float(result_type(op, 0)) || kind == ATOMIC_ASSIGN ||
      kind == ATOMIC_XORI)
    return decline(rw, "MLIR does not convert this kind");
  Element element;
  if (!accessed_element(rw, op, in, 1, &element)) return false;
  Value *pointer = pointer_to(rw, element.address);
  Value *old = build_atomic(rw, atomic_instruction(kind), VALUES(pointer, in[0]), true);
  return old && replace(rw, op, old);
}

const QuirkPattern memref_to_spirv_quirks[] = {
    {QUIRK_MEMREF_PACKED_ELEMENTS, PATTERN("memref-load", MEMREF_LOAD, lower_load)},
    {QUIRK_MEMREF_PACKED_ELEMENTS, PATTERN("memref-store", MEMREF_STORE, lower_store)},
    {QUIRK_MEMREF_ATOMIC_RMW, PATTERN("memref-atomic-rmw", MEMREF_ATOMIC_RMW, lower_atomic)},
    {0},
};
