/* SPIR-V types as LLVM types. */
#include "convert/spirv_to_llvm/patterns.h"
#include "quirks/quirks.h"

static uint32_t opencl_space(SpvStorageClass storage) {
  switch (storage) {
  case SpvStorageClassInput:
  case SpvStorageClassCrossWorkgroup: return 1;
  case SpvStorageClassUniformConstant: return 2;
  case SpvStorageClassWorkgroup: return 3;
  case SpvStorageClassGeneric: return 4;
  case SpvStorageClassDeviceOnlyINTEL: return 5;
  case SpvStorageClassHostOnlyINTEL: return 6;
  default: return 0;
  }
}

static const Type *refuse(Str *why, const char *reason) {
  if (why) *why = str(reason);
  return NULL;
}

static const Type *convert_struct(TypeConverter *self, const Type *type, Str *why) {
  Context *ctx = type->ctx;
  Types members = struct_members(type);
  TypeVec parts = {0};
  for (size_t i = 0; i < members.len; i++) {
    vec_push(&ctx->scratch, &parts, convert_type(self, members.data[i]));
    if (!vec_last(&parts)) return refuse(why, "a member has no LLVM type");
  }
  return llvm_struct_type(ctx, AS(Types, parts), !struct_offsets(type).len);
}

static const Type *convert_array(TypeConverter *self, const Type *type, Str *why) {
  const Type *element = convert_type(self, type->element);
  if (!element) return refuse(why, "its element has no LLVM type");
  return llvm_array_type(element, MAX(composite_length(type), 0));
}

const Type *convert_to_llvm_type(TypeConverter *self, const Type *type, Str *why) {
  Context *ctx = type->ctx;
  switch (type->kind) {
  case SPIRV_TYPE_POINTER: {
    bool has_spaces = ((LlvmTypes *)self)->opencl_spaces;
    return llvm_pointer_type(ctx, has_spaces ? opencl_space(storage_class_of(type)) : 0);
  }
  case SPIRV_TYPE_ARRAY:
  case SPIRV_TYPE_RUNTIME_ARRAY:
  case SPIRV_TYPE_MATRIX: return convert_array(self, type, why);
  case SPIRV_TYPE_STRUCT: return convert_struct(self, type, why);
  default: break;
  }
  const Type *lane = element_or_self(type);
  if (is_int_or_index(lane)) type = with_element(type, type_int(ctx, lane->width));
  return is_llvm_type(type) ? type : refuse(why, "LLVM has no such type");
}

LlvmTypes llvm_types(Context *ctx, bool opencl_spaces, bool aligns_structs) {
  return (LlvmTypes){
      {has_quirk(ctx, QUIRK_LLVM_MISSING_OPS) ? convert_type_as_mlir : convert_to_llvm_type},
      opencl_spaces,
      aligns_structs,
      {&ctx->arena}};
}
