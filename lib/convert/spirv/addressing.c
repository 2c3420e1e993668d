/* From a memref and indices to a pointer. */
#include "convert/spirv/converter.h"
#include "ir/layout.h"
#include "quirks/quirks.h"
#include "rewrite/fold.h"

const Type *stored_element(const Type *pointer) {
  const Type *type = pointee_of(pointer);
  if (is_struct(type)) type = struct_members(type).data[0];
  return is_array(type) || is_runtime_array(type) ? type->element : type;
}

Value *linearize(Rewriter *rw, Values indices, Ints strides, int64_t offset) {
  Value *sum = spirv_int(rw, spirv_index_type(rw), offset);
  for (size_t i = 0; i < indices.len; i++) {
    Value *stride = spirv_int(rw, spirv_index_type(rw), strides.data[i]);
    Value *term = build_folded(rw, SPIRV_IMUL, indices.data[i], stride);
    sum = build_folded(rw, SPIRV_IADD, term, sum);
  }
  return sum;
}

bool element_address(Rewriter *rw, const Type *memref, Value *base, Values indices,
                     ElementAddress *address) {
  Ints strides;
  int64_t offset;
  if (!memref_strides(memref, &strides, &offset) || offset == DYNAMIC || count_dynamic(strides))
    return decline(rw, "the strides or the offset of {} are not static", memref);
  if (!indices.len && has_quirk(rw->ctx, QUIRK_MEMREF_RANK_0_OFFSET)) offset = 0;
  Value *member = is_struct(pointee_of(base->type)) ? spirv_zero(rw, spirv_index_type(rw)) : NULL;
  bool is_first = member && !indices.len && !offset;
  *address =
      (ElementAddress){base, member, is_first ? member : linearize(rw, indices, strides, offset),
                       stored_lanes(memref)};
  return true;
}

Value *pointer_to(Rewriter *rw, ElementAddress address) {
  if (address.lanes && address.member) {
    Value *lanes = spirv_int(rw, address.position->type, address.lanes);
    Value *vector = build_folded(rw, SPIRV_UDIV, address.position, lanes);
    Value *lane = build_folded(rw, SPIRV_UMOD, address.position, lanes);
    return spirv_access_chain(rw, address.base, VALUES(address.member, vector, lane));
  }
  if (address.member)
    return spirv_access_chain(rw, address.base, VALUES(address.member, address.position));
  return is_array(pointee_of(address.base->type))
             ? spirv_access_chain(rw, address.base, VALUES(address.position))
             : spirv_ptr_access_chain(rw, address.base, address.position, (Values){0});
}

Value *element_pointer(Rewriter *rw, const Type *memref, Value *base, Values indices) {
  ElementAddress address;
  return element_address(rw, memref, base, indices, &address) ? pointer_to(rw, address) : NULL;
}
