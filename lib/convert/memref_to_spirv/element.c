#include "convert/memref_to_spirv/element.h"

#include "convert/spirv/narrow.h"
#include "dialect/spirv/composite.h"
#include "quirks/quirks.h"
#include "rewrite/fold.h"

bool find_element(Rewriter *rw, const Type *memref, Value *base, Values indices, Element *element) {
  if (memref_storage_class(memref) == SpvStorageClassImage) return decline(rw, "it is an image");
  *element = (Element){memref->element, stored_element(base->type)};
  if (stored_lanes(memref)) element->stored = element->stored->element;
  return element_address(rw, memref, base, indices, &element->address);
}

uint32_t packed_width(const Type *source, const Type *stored) {
  if (!is_int_or_float(source) ||
      (has_quirk(source->ctx, QUIRK_MEMREF_PACKED_ELEMENTS) && !is_signless(source)))
    return 0;
  uint32_t width = is_bool(source) ? 8 : source->width;
  return width < stored->width ? width : 0;
}

static uint32_t field_width(const Element *element) {
  return packed_width(element->source, element->stored);
}

static Value *fields_per_word(Rewriter *rw, const Element *element) {
  return spirv_int(rw, spirv_index_type(rw), element->stored->width / field_width(element));
}

Value *word_pointer(Rewriter *rw, const Element *element) {
  ElementAddress address = element->address;
  if (is_packed(element))
    address.position = build_folded(rw, SPIRV_SDIV, address.position, fields_per_word(rw, element));
  return pointer_to(rw, address);
}

/* The two properties of a load or a store. A physical pointer must state its alignment. */
static bool memory_operands(Rewriter *rw, const Element *element, const Attr *props[2]) {
  Context *ctx = rw->ctx;
  uint32_t access = element->is_nontemporal ? SpvMemoryAccessNontemporal : 0;
  if (element->alignment >= UINT32_MAX) return decline(rw, "the alignment exceeds 32 bits");
  if (element->alignment || is_physical_pointer(element->address.base->type)) {
    if (has_quirk(ctx, QUIRK_MEMREF_MISSING_OPS) && is_vector(element->stored))
      return decline(rw, "an aligned access must be to a scalar");
    access |= SpvMemoryAccessAligned;
    props[MEMORY_ALIGNMENT] = attr_int(
        ctx->i32, element->alignment ? element->alignment : bits_per_lane(element->stored) / 8);
  }
  if (access) props[MEMORY_ACCESS] = attr_enum(ctx, &spirv_memory_access_enum, access);
  return true;
}

Value *load_word(Rewriter *rw, const Element *element, Value *pointer) {
  const Attr *props[2] = {0};
  if (!memory_operands(rw, element, props)) return NULL;
  return result(build_op(rw, SPIRV_LOAD, .operands = VALUES(pointer),
                         .types = TYPES(element->stored), .props = {props, 2}),
                0);
}

static bool store_word(Rewriter *rw, const Element *element, Value *pointer, Value *word) {
  const Attr *props[2] = {0};
  return memory_operands(rw, element, props) &&
         build_op(rw, SPIRV_STORE, .operands = VALUES(pointer, word), .props = {props, 2});
}

static bool has_packed_lanes(const Element *element) {
  const Type *source = element->source, *stored = element->stored;
  return !has_quirk(source->ctx, QUIRK_MEMREF_PACKED_ELEMENTS) && is_vector(source) &&
         element_count(source) > lane_count(stored);
}

/* One lane of such a vector, as if the words were an array of lanes. */
static Element lane_of(Rewriter *rw, const Element *vector, int64_t lane) {
  return (Element){vector->source->element,
                   element_or_self(vector->stored),
                   {.position = spirv_int(rw, spirv_index_type(rw), lane)}};
}

static Value *unpack_lanes(Rewriter *rw, const Element *element, Value *words, const Type *held) {
  if (held == element->source) return build_typed(rw, SPIRV_BITCAST, held, words);
  int64_t count = element_count(held), per_word = 32 / element->source->element->width;
  Value **lanes = new_values(rw, (size_t)count);
  for (int64_t i = 0; i < count; i++) {
    Element lane = lane_of(rw, element, i);
    lanes[i] = field_value(
        rw, &lane, is_vector(words->type) ? spirv_extract(rw, words, INTS(i / per_word)) : words);
  }
  return build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, held, (Values){lanes, (size_t)count});
}

static Value *pack_lanes(Rewriter *rw, const Element *element, Value *vector) {
  if (vector->type == element->source)
    return build_typed(rw, SPIRV_BITCAST, element->stored, vector);
  int64_t count = element_count(vector->type), per_word = 32 / element->source->element->width;
  Value *words[4] = {0};
  for (int64_t i = 0; i < count; i++) {
    Element lane = lane_of(rw, element, i);
    BitField field = bit_field_of(rw, &lane);
    Value *bits = into_field(rw, &lane, field, spirv_extract(rw, vector, INTS(i)));
    Value **word = &words[i / per_word];
    *word = *word ? build(rw, SPIRV_BITWISE_OR, *word, bits) : bits;
  }
  return count == per_word ? words[0]
                           : build_value(rw, SPIRV_COMPOSITE_CONSTRUCT, element->stored,
                                         (Values){words, (size_t)(count / per_word)});
}

/* The two differ for a memref in words, and where the target keeps what it cannot compute in. */
static Value *retyped(Rewriter *rw, Value *value, const Type *type) {
  if (value->type == type || has_quirk(rw->ctx, QUIRK_MEMREF_PACKED_ELEMENTS)) return value;
  OpKind kind = bits_per_lane(value->type) == bits_per_lane(type) ? SPIRV_BITCAST
                : is_float(element_or_self(type))                 ? SPIRV_FCONVERT
                                                                  : SPIRV_SCONVERT;
  return build_typed(rw, kind, type, value);
}

Value *from_stored(Rewriter *rw, const Element *element, Value *word) {
  if (is_bool(element->source))
    return build_folded(rw, SPIRV_INOT_EQUAL, word, spirv_zero(rw, word->type));
  const Type *held = converted(rw, element->source);
  if (!held) return has_quirk(rw->ctx, QUIRK_MEMREF_PACKED_ELEMENTS) ? word : NULL;
  return has_packed_lanes(element) ? unpack_lanes(rw, element, word, held)
                                   : retyped(rw, word, held);
}

Value *to_stored(Rewriter *rw, const Element *element, Value *value) {
  if (has_packed_lanes(element)) return pack_lanes(rw, element, value);
  if (!is_bool(element->source)) return retyped(rw, value, element->stored);
  Value *zero = spirv_zero(rw, element->stored);
  Value *one = spirv_one(rw, element->stored);
  return fold_built(rw, spirv_select(rw, value, one, zero));
}

static Value *field_shift(Rewriter *rw, const Element *element) {
  Value *count = fields_per_word(rw, element);
  Value *width = spirv_int(rw, spirv_index_type(rw), field_width(element));
  Value *which = build_folded(rw, SPIRV_UMOD, element->address.position, count);
  return build_folded(rw, SPIRV_IMUL, which, width);
}

static Value *field_mask(Rewriter *rw, const Element *element) {
  return spirv_int(rw, element->stored, (1 << field_width(element)) - 1);
}

BitField bit_field_of(Rewriter *rw, const Element *element) {
  Value *shift = field_shift(rw, element);
  return (BitField){shift, field_mask(rw, element)};
}

Value *around_field(Rewriter *rw, BitField field) {
  return build_folded(rw, SPIRV_NOT,
                      build_folded(rw, SPIRV_SHIFT_LEFT_LOGICAL, field.mask, field.shift));
}

/* A word with the value's bits at the bottom, and anything above them. */
static Value *as_word(Rewriter *rw, const Element *element, Value *value) {
  const Type *word = element->stored;
  if (is_integer(value->type)) return cast_int(rw, value, value->type, word, is_signed(word));
  if (value->type != element->source) return encode_float(rw, value, element->source);
  const Type *pair = type_vector_of(2, value->type);
  return build_typed(rw, SPIRV_BITCAST, word,
                     build_typed(rw, SPIRV_COMPOSITE_CONSTRUCT, pair, value, value));
}

Value *into_field(Rewriter *rw, const Element *element, BitField field, Value *value) {
  bool fits = is_bool(value->type) ||
              (is_signless(value->type) && value->type->width == field_width(element));
  Value *bits = is_bool(value->type) ? to_stored(rw, element, value) : as_word(rw, element, value);
  if (!fits) bits = build_folded(rw, SPIRV_BITWISE_AND, bits, field.mask);
  return build_folded(rw, SPIRV_SHIFT_LEFT_LOGICAL, bits, field.shift);
}

static Value *lowered_field(Rewriter *rw, const Element *element, Value *word) {
  return build_folded(rw, SPIRV_SHIFT_RIGHT_ARITHMETIC, word, field_shift(rw, element));
}

Value *field_bits(Rewriter *rw, const Element *element, Value *word) {
  Value *lowered = lowered_field(rw, element, word);
  Value *bits = build_folded(rw, SPIRV_BITWISE_AND, lowered, field_mask(rw, element));
  return extend_low_bits(rw, bits, field_width(element), true);
}

Value *field_value(Rewriter *rw, const Element *element, Value *word) {
  const Type *source = element->source, *held = converted(rw, source);
  if (!held) return NULL;
  if (is_integer(held)) {
    Value *bits = field_bits(rw, element, word);
    return is_bool(held) ? with_int(rw, SPIRV_IEQUAL, bits, 1)
                         : cast_int(rw, bits, bits->type, held, is_signed(held));
  }
  Value *bits = lowered_field(rw, element, word);
  if (held != source) return decode_float(rw, bits, source);
  return spirv_extract(rw, build_typed(rw, SPIRV_BITCAST, type_vector_of(2, held), bits), INTS(0));
}

Value *load_element(Rewriter *rw, const Element *element) {
  Value *word = load_word(rw, element, word_pointer(rw, element));
  if (!word) return NULL;
  return is_packed(element) ? field_value(rw, element, word) : from_stored(rw, element, word);
}

Value *load_field(Rewriter *rw, const Element *element) {
  ElementAddress address = element->address;
  address.position = build_folded(rw, SPIRV_UDIV, address.position, fields_per_word(rw, element));
  Value *word = load_word(rw, element, pointer_to(rw, address));
  const Type *held = word ? converted(rw, element->source) : NULL;
  if (!held) return NULL;
  if (held != word->type || !is_integer(element->source)) return field_value(rw, element, word);
  /* BitFieldSExtract does the same, but more slowly on NVIDIA's cards. */
  Value *spare = spirv_int(rw, spirv_index_type(rw), held->width - field_width(element));
  Value *above = build_folded(rw, SPIRV_ISUB, spare, field_shift(rw, element));
  Value *raised = build(rw, SPIRV_SHIFT_LEFT_LOGICAL, word, above);
  return build(rw, SPIRV_SHIFT_RIGHT_ARITHMETIC, raised, spare);
}

/* Neighbors may be stored at the same time, so shared words change by atomics alone. */
static bool store_field(Rewriter *rw, const Element *element, Value *value) {
  BitField field = bit_field_of(rw, element);
  Value *around = around_field(rw, field);
  Value *bits = into_field(rw, element, field, value);
  Value *pointer = word_pointer(rw, element);
  if (has_quirk(rw->ctx, QUIRK_MEMREF_PACKED_ELEMENTS) ||
      !is_unshared(storage_class_of(pointer->type)))
    return build_atomic(rw, SPIRV_ATOMIC_AND, VALUES(pointer, around), false) &&
           build_atomic(rw, SPIRV_ATOMIC_OR, VALUES(pointer, bits), false);
  Value *others = build(rw, SPIRV_BITWISE_AND, spirv_load(rw, pointer), around);
  return spirv_store(rw, pointer, build(rw, SPIRV_BITWISE_OR, others, bits));
}

static bool is_read_only(SpvStorageClass storage) {
  return storage == SpvStorageClassUniformConstant || storage == SpvStorageClassInput ||
         storage == SpvStorageClassPushConstant;
}

bool can_store_to(Rewriter *rw, const Element *element) {
  return has_quirk(rw->ctx, QUIRK_MEMREF_STORE_TO_READ_ONLY) ||
         !is_read_only(storage_class_of(element->address.base->type)) ||
         decline(rw, "its storage class is read-only");
}

bool store_element(Rewriter *rw, const Element *element, Value *value) {
  if (!can_store_to(rw, element)) return false;
  if (is_packed(element)) return store_field(rw, element, value);
  Value *pointer = word_pointer(rw, element);
  return store_word(rw, element, pointer, to_stored(rw, element, value));
}

/* Which memory an atomic in this storage class orders; 0 if it has no atomics. */
static uint32_t ordered_memory(const Rewriter *rw, SpvStorageClass storage) {
  if (storage == SpvStorageClassWorkgroup) return SpvMemorySemanticsWorkgroupMemory;
  if (storage == SpvStorageClassStorageBuffer) return SpvMemorySemanticsUniformMemory;
  if (has_quirk(rw->ctx, QUIRK_MEMREF_ATOMIC_RMW)) return 0;
  switch (storage) {
  case SpvStorageClassPhysicalStorageBuffer: return SpvMemorySemanticsUniformMemory;
  case SpvStorageClassCrossWorkgroup: return SpvMemorySemanticsCrossWorkgroupMemory;
  case SpvStorageClassGeneric:
    return SpvMemorySemanticsCrossWorkgroupMemory | SpvMemorySemanticsWorkgroupMemory;
  default: return 0;
  }
}

Value *build_atomic(Rewriter *rw, OpKind kind, Values operands, bool is_ordered) {
  Context *ctx = rw->ctx;
  const Type *pointer = operands.data[0]->type, *type = pointee_of(pointer);
  SpvStorageClass storage = storage_class_of(pointer);
  uint32_t memory = ordered_memory(rw, storage);
  if (!memory) return decline(rw, "its storage class has no atomics"), NULL;
  if (!has_quirk(ctx, QUIRK_MEMREF_ATOMIC_RMW) && is_integer(type) && type->width < 32)
    return decline(rw, "Vulkan and OpenCL have no atomics on {}", type), NULL;
  uint32_t order = has_quirk(ctx, QUIRK_MEMREF_ATOMIC_SEMANTICS) ? SpvMemorySemanticsAcquireRelease
                   : is_ordered ? SpvMemorySemanticsAcquireRelease | memory
                                : SpvMemorySemanticsNone;
  SpvScope scope = storage == SpvStorageClassWorkgroup ? SpvScopeWorkgroup : SpvScopeDevice;
  const Attr *props[] = {attr_enum(ctx, &spirv_scope_enum, scope),
                         attr_enum(ctx, &spirv_memory_semantics_enum, order),
                         attr_enum(ctx, &spirv_memory_semantics_enum, SpvMemorySemanticsNone)};
  return result(build_op(rw, kind, .operands = operands, .types = TYPES(type),
                         .props = {props, kind == SPIRV_ATOMIC_COMPARE_EXCHANGE ? 3 : 2}),
                0);
}
