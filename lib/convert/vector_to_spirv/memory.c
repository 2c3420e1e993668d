/* vector.load and vector.store. Logical pointers cannot be cast, so there each lane is accessed. */
#include "convert/memref_to_spirv/element.h"
#include "convert/vector_to_spirv/patterns.h"

bool access_whole_vector(Rewriter *rw, Op *op, Value *const *in, Value *pointer, const Type *type,
                         int64_t alignment) {
  if (alignment >= UINT32_MAX) return decline(rw, "the alignment exceeds 32 bits");
  if (pointee_of(pointer->type) != type)
    pointer = build_typed(rw, SPIRV_BITCAST, type_pointer(type, storage_class_of(pointer->type)),
                          pointer);
  const Attr *aligned[] = {attr_enum(rw->ctx, &spirv_memory_access_enum, SpvMemoryAccessAligned),
                           attr_int(rw->ctx->i32, alignment)};
  Attrs props = {aligned, alignment ? COUNT_OF(aligned) : 0};
  if (op->kind == VECTOR_LOAD)
    return replace_with_op(rw, op,
                           build_op(rw, SPIRV_LOAD, .operands = VALUES(pointer),
                                    .types = TYPES(type), .props = props));
  build_op(rw, SPIRV_STORE, .operands = VALUES(pointer, in[0]), .props = props);
  return erase(rw, op);
}

static bool find_first_lane(Rewriter *rw, Op *op, Value *const *in, unsigned base, Element *first) {
  Values indices = {in + base + 1, op->noperands - base - 1};
  if (!find_element(rw, operand_type(op, base), in[base], indices, first)) return false;
  if (prop(op, VECTOR_ALIGNMENT)) first->alignment = prop(op, VECTOR_ALIGNMENT)->value;
  return true;
}

/* Three lanes take the room of four, so they are never accessed at once. */
static bool can_cast_pointer(const Rewriter *rw, const Element *first, const Type *type) {
  bool is_physical =
      (targets_kernel(rw) && has_capability(spirv_target(rw), SpvCapabilityAddresses)) ||
      is_physical_pointer(first->address.base->type);
  return is_physical && is_vector(type) && type->element == first->stored && !is_packed(first) &&
         element_count(type) != 3;
}

/* Unless the op says more, the vector is only aligned like one lane. */
static bool access_by_cast(Rewriter *rw, Op *op, Value *const *in, const Element *first,
                           const Type *type) {
  int64_t alignment = first->alignment ? first->alignment : first->stored->width / 8;
  return access_whole_vector(rw, op, in, word_pointer(rw, first), type, alignment);
}

static Element lane_element(Rewriter *rw, Element first, int64_t lane) {
  if (!lane) return first;
  first.address.position = fold_built(rw, with_int(rw, SPIRV_IADD, first.address.position, lane));
  first.alignment = 0;
  return first;
}

bool lower_vector_load(Rewriter *rw, Op *op, Value *const *in) {
  const Type *type = converted(rw, result_type(op, 0));
  Element first;
  if (!type || !find_first_lane(rw, op, in, 0, &first)) return false;
  if (can_cast_pointer(rw, &first, type)) return access_by_cast(rw, op, in, &first, type);
  bool is_whole = is_vector(first.source);
  Value **lanes = new_values(rw, lane_count(type));
  for (int64_t i = 0; i < (is_whole ? 1 : lane_count(type)); i++) {
    Element element = lane_element(rw, first, i);
    lanes[i] = load_element(rw, &element);
    if (!lanes[i]) return false;
  }
  return replace(rw, op, is_whole ? lanes[0] : spirv_from_lanes(rw, type, lanes));
}

bool lower_vector_store(Rewriter *rw, Op *op, Value *const *in) {
  Element first;
  if (!find_first_lane(rw, op, in, 1, &first)) return false;
  if (can_cast_pointer(rw, &first, in[0]->type))
    return access_by_cast(rw, op, in, &first, in[0]->type);
  bool is_whole = is_vector(first.source);
  for (int64_t i = 0; i < (is_whole ? 1 : lane_count(in[0]->type)); i++) {
    Element element = lane_element(rw, first, i);
    if (!store_element(rw, &element, is_whole ? in[0] : spirv_lane(rw, in[0], i))) return false;
  }
  return erase(rw, op);
}
