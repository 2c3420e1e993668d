/* Ops that make one pointer of another. */
#include "convert/memref_to_spirv/patterns.h"
#include "ir/layout.h"
#include "quirks/quirks.h"
#include "rewrite/constants.h"

static bool keeps_pointer_type(Rewriter *rw, Op *op, const Value *source) {
  const Type *type = converted(rw, result_type(op, 0));
  return type && (type == source->type || decline(rw, "{} is not {}", source->type, type));
}

bool memref_lower_cast(Rewriter *rw, Op *op, Value *const *in) {
  return keeps_pointer_type(rw, op, in[0]) && replace(rw, op, in[0]);
}

/* What is left of a view of bytes, once its accesses have taken the shift over. */
bool memref_lower_view(Rewriter *rw, Op *op, Value *const *in) {
  return (constant_index(operand(op, 1)) == 0 || decline(rw, "its byte shift is not 0")) &&
         memref_lower_cast(rw, op, in);
}

static bool has_static_offset(const Type *memref) {
  Ints strides;
  int64_t offset;
  return memref_strides(memref, &strides, &offset) && offset != DYNAMIC;
}

/* Each access adds a static offset. Any other has to move the pointer. */
bool memref_lower_reinterpret_cast(Rewriter *rw, Op *op, Value *const *in) {
  if (!keeps_pointer_type(rw, op, in[0])) return false;
  int64_t offset = prop(op, SLICE_OFFSETS)->ints.data[0], known;
  bool is_zero = offset == DYNAMIC ? constant_int(in[1], &known) && !known : !offset;
  if (is_zero || (!has_quirk(rw->ctx, QUIRK_MEMREF_REINTERPRET_OFFSET) &&
                  has_static_offset(result_type(op, 0))))
    return replace(rw, op, in[0]);
  const Type *stored = stored_element(in[0]->type);
  if (!has_quirk(rw->ctx, QUIRK_MEMREF_REINTERPRET_OFFSET) &&
      (stored != pointee_of(in[0]->type) || packed_width(operand_type(op, 0)->element, stored)))
    return decline(rw, "only a pointer to single elements can move");
  Value *step = offset == DYNAMIC ? in[1] : spirv_int(rw, spirv_index_type(rw), offset);
  return replace(rw, op,
                 build_typed(rw, SPIRV_IN_BOUNDS_PTR_ACCESS_CHAIN, in[0]->type, in[0], step));
}

bool memref_lower_space_cast(Rewriter *rw, Op *op, Value *const *in) {
  if (!targets_kernel(rw)) return decline(rw, "only the Kernel capability can cast pointers");
  const Type *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  Value *pointer = in[0];
  if (storage_class_of(pointer->type) != SpvStorageClassGeneric)
    pointer = build_typed(rw, SPIRV_PTR_CAST_TO_GENERIC,
                          type_pointer(pointee_of(type), SpvStorageClassGeneric), pointer);
  if (storage_class_of(type) != SpvStorageClassGeneric)
    pointer = build_typed(rw, SPIRV_GENERIC_CAST_TO_PTR, type, pointer);
  return replace(rw, op, pointer);
}

bool memref_lower_pointer_as_index(Rewriter *rw, Op *op, Value *const *in) {
  if (!has_quirk(rw->ctx, QUIRK_MEMREF_LOGICAL_ADDRESS) && !is_physical_pointer(in[0]->type) &&
      !has_capability(spirv_target(rw), SpvCapabilityAddresses))
    return decline(rw, "a logical pointer has no address");
  return replace(rw, op, build_typed(rw, SPIRV_CONVERT_PTR_TO_U, spirv_index_type(rw), in[0]));
}
