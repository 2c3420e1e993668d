/* Reading and writing one element of a converted memref.
 *
 * Where the target cannot keep a narrow scalar in memory, several are packed into a word, the first
 * in the lowest bits. An i1 takes a byte. */
#pragma once

#include "convert/spirv/converter.h"

typedef struct Element {
  const Type *source;     /* the memref's element type */
  const Type *stored;     /* what the array holds */
  ElementAddress address; /* counted in elements, even if those are packed */
  int64_t alignment;      /* or 0 */
  bool is_nontemporal;
} Element;

/* `base` and `indices` are converted already. Declines if the layout is not static. */
bool find_element(Rewriter *rw, const Type *memref, Value *base, Values indices, Element *element);
/* Values have the converted element type. These give NULL or false when they decline. */
Value *load_element(Rewriter *rw, const Element *element);
/* The same for a packed element, in fewer instructions. */
Value *load_field(Rewriter *rw, const Element *element);
bool store_element(Rewriter *rw, const Element *element, Value *value);

/* ---- The parts of those ---- */

/* The bits that a `source` takes of each `stored`, if several share one; else 0. */
uint32_t packed_width(const Type *source, const Type *stored);
static inline bool is_packed(const Element *element) {
  return packed_width(element->source, element->stored);
}
bool can_store_to(Rewriter *rw, const Element *element);
/* To the element, or to the word that holds it. */
Value *word_pointer(Rewriter *rw, const Element *element);
/* With the element's alignment and hint. */
Value *load_word(Rewriter *rw, const Element *element, Value *pointer);
/* Between a word that is one element and its value. */
Value *from_stored(Rewriter *rw, const Element *element, Value *word);
Value *to_stored(Rewriter *rw, const Element *element, Value *value);

/* Where a packed element lies in its word. */
typedef struct BitField {
  Value *shift;
  Value *mask; /* before shifting */
} BitField;

BitField bit_field_of(Rewriter *rw, const Element *element);
/* The word with ones everywhere but in the field. */
Value *around_field(Rewriter *rw, BitField field);
/* The word with `value` in the field, and zeros around it. */
Value *into_field(Rewriter *rw, const Element *element, BitField field, Value *value);
/* The field's bits, sign-extended to a word; and its value. */
Value *field_bits(Rewriter *rw, const Element *element, Value *word);
Value *field_value(Rewriter *rw, const Element *element, Value *word);

/* ---- Atomics ---- */

/* Whether no other invocation can see this memory, so that plain accesses are atomic. */
static inline bool is_unshared(int storage) {
  return storage == SpvStorageClassFunction || storage == SpvStorageClassPrivate;
}
/* `kind` on a pointer and further operands. An ordered one acquires and releases that memory.
 * NULL, declining, where there are no atomics. */
Value *build_atomic(Rewriter *rw, OpKind kind, Values operands, bool is_ordered);
