/* From a memref and indices to a pointer. */
#include "convert/spirv/converter.h"
#include "ir/layout.h"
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

static bool static_layout(Rewriter *rw, const Type *memref, Ints *strides, int64_t *offset) {
  return (memref_strides(memref, strides, offset) && *offset != DYNAMIC &&
          !count_dynamic(*strides)) ||
         decline(rw, "the strides or the offset of {} are not static", memref);
}

Value *element_position(Rewriter *rw, const Type *memref, Values indices) {
  Ints strides;
  int64_t offset;
  return static_layout(rw, memref, &strides, &offset) ? linearize(rw, indices, strides, offset)
                                                      : NULL;
}

Value *pointer_at(Rewriter *rw, Value *base, Value *position) {
  const Type *pointee = pointee_of(base->type);
  if (is_struct(pointee))
    return spirv_access_chain(rw, base, VALUES(spirv_zero(rw, spirv_index_type(rw)), position));
  return is_array(pointee) ? spirv_access_chain(rw, base, VALUES(position))
                           : spirv_ptr_access_chain(rw, base, position, (Values){0});
}

bool element_address(Rewriter *rw, const Type *memref, Value *base, Values indices,
                     Address *address) {
  Ints strides;
  int64_t offset;
  if (!static_layout(rw, memref, &strides, &offset)) return false;
  if (!indices.len && rw->ctx->bug_compatible) offset = 0;
  Value *member = is_struct(pointee_of(base->type)) ? spirv_zero(rw, spirv_index_type(rw)) : NULL;
  bool is_first = member && !indices.len && !offset;
  *address = (Address){base, member, is_first ? member : linearize(rw, indices, strides, offset)};
  return true;
}

Value *pointer_to(Rewriter *rw, Address address) {
  return address.member
             ? spirv_access_chain(rw, address.base, VALUES(address.member, address.position))
             : pointer_at(rw, address.base, address.position);
}

Value *element_pointer(Rewriter *rw, const Type *memref, Value *base, Values indices) {
  Address address;
  return element_address(rw, memref, base, indices, &address) ? pointer_to(rw, address) : NULL;
}
