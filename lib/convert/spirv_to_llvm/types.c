/* SPIR-V types as LLVM types, and how they lie in memory. */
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

static bool mlir_takes_struct(const Type *type) {
  Attrs decorations = struct_decorations(type);
  bool has_offsets = struct_offsets(type).len;
  for (size_t i = 0; i < decorations.len; i++)
    if (has_offsets || decoration_member(decorations.data[i]) != WHOLE_STRUCT) return false;
  return !has_offsets || with_vulkan_layout(type) == type;
}

/* Columns lie one after the other, each as large as LLVM makes the vector. */
static bool has_plain_matrices(TypeConverter *self, const Type *type) {
  Attrs decorations = struct_decorations(type);
  for (size_t i = 0; i < decorations.len; i++) {
    const Attr *decoration = decorations.data[i], *stride = decoration_value(decoration);
    if (decoration_kind(decoration) == SpvDecorationRowMajor) return false;
    if (decoration_kind(decoration) != SpvDecorationMatrixStride) continue;
    if (decoration_member(decoration) == WHOLE_STRUCT || !is_int_attr(stride)) continue;
    const Type *column = struct_members(type).data[decoration_member(decoration)];
    while (!is_vector(column) && !is_pointer(column) && column->element) column = column->element;
    if (llvm_footprint(convert_type(self, column)).size != stride->value) return false;
  }
  return true;
}

static const Type *convert_struct(TypeConverter *self, const Type *type, Str *why) {
  Context *ctx = type->ctx;
  if (has_quirk(ctx, QUIRK_LLVM_MISSING_OPS) && !mlir_takes_struct(type))
    return refuse(why, "MLIR 22 takes no decorations, and only its own offsets");
  Types members = struct_members(type);
  TypeVec parts = {0};
  for (size_t i = 0; i < members.len; i++) {
    vec_push(&ctx->scratch, &parts, convert_type(self, members.data[i]));
    if (!vec_last(&parts)) return refuse(why, "a member has no LLVM type");
  }
  if (!has_plain_matrices(self, type)) return refuse(why, "a matrix is row-major or padded");
  return llvm_struct_type(ctx, AS(Types, parts), !struct_offsets(type).len);
}

static const Type *convert_array(TypeConverter *self, const Type *type, Str *why) {
  if (has_quirk(type->ctx, QUIRK_LLVM_MISSING_OPS)) {
    if (is_matrix(type)) return refuse(why, "MLIR 22 takes no matrices");
    bool is_natural = is_array(type) && array_stride(type) == spirv_size_in_bytes(type->element);
    if (array_stride(type) && !is_natural)
      return refuse(why, "MLIR 22 takes only an array stride that is the element's size");
  }
  const Type *element = convert_type(self, type->element);
  if (!element) return refuse(why, "its element has no LLVM type");
  return llvm_array_type(element, MAX(composite_length(type), 0));
}

static const Type *convert(TypeConverter *self, const Type *type, Str *why) {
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

LlvmTypes llvm_types(Context *ctx, bool opencl_spaces) {
  return (LlvmTypes){{convert}, opencl_spaces, {&ctx->arena}};
}

static Footprint footprint_of(Rewriter *rw, const Type *type) {
  return llvm_footprint(convert_type(rw->types, type));
}

static int64_t element_stride(Rewriter *rw, const Type *type) {
  bool has_stride = (is_array(type) || is_runtime_array(type)) && array_stride(type);
  return has_stride ? array_stride(type) : memory_layout(rw, type->element).size;
}

static int64_t bounded_sum(int64_t a, int64_t b) { return MIN(a + b, LLVM_HUGE_SIZE); }
static int64_t bounded_product(int64_t a, int64_t b) {
  return MIN(shape_product(INTS(a, b)), LLVM_HUGE_SIZE);
}

int64_t part_offset(Rewriter *rw, const Type *composite, int64_t index) {
  if (!is_struct(composite)) return bounded_product(index, element_stride(rw, composite));
  if (struct_offsets(composite).len) return struct_offsets(composite).data[index];
  int64_t offset = 0;
  for (int64_t i = 0; i < index; i++)
    offset = bounded_sum(offset, memory_layout(rw, struct_members(composite).data[i]).size);
  return offset;
}

static MemoryLayout struct_layout(Rewriter *rw, const Type *type) {
  MemoryLayout whole = {0};
  Types members = struct_members(type);
  Ints offsets = struct_offsets(type);
  int64_t llvm_offset = 0;
  for (size_t i = 0; i < members.len; i++) {
    MemoryLayout member = memory_layout(rw, members.data[i]);
    Footprint footprint = footprint_of(rw, members.data[i]);
    int64_t offset = offsets.len ? offsets.data[i] : whole.size;
    if (offsets.len) llvm_offset = align_to(llvm_offset, footprint.alignment);
    whole.is_irregular |= member.is_irregular || offset != llvm_offset;
    /* A struct without offsets is packed, so it may itself start anywhere. */
    whole.misaligns |= member.misaligns || offset % footprint.alignment ||
                       (!offsets.len && footprint.alignment > 8);
    whole.size = MAX(whole.size, bounded_sum(offset, member.size));
    whole.accesses = bounded_sum(whole.accesses, member.accesses);
    llvm_offset = bounded_sum(llvm_offset, footprint.size);
  }
  return whole;
}

static MemoryLayout array_layout(Rewriter *rw, const Type *type) {
  MemoryLayout element = memory_layout(rw, type->element);
  Footprint footprint = footprint_of(rw, type->element);
  int64_t stride = element_stride(rw, type), length = MAX(composite_length(type), 0);
  return (MemoryLayout){bounded_product(length, stride), bounded_product(length, element.accesses),
                        element.is_irregular || stride != footprint.size,
                        element.misaligns || stride % footprint.alignment};
}

MemoryLayout memory_layout(Rewriter *rw, const Type *type) {
  Map *layouts = &((LlvmTypes *)rw->types)->layouts;
  const MemoryLayout *known = map_get(layouts, type);
  if (known) return *known;
  MemoryLayout layout = {0};
  if (is_struct(type))
    layout = struct_layout(rw, type);
  else if (is_array(type) || is_runtime_array(type) || is_matrix(type))
    layout = array_layout(rw, type);
  if (!layout.is_irregular) {
    layout.size = footprint_of(rw, type).size;
    layout.accesses = 1;
  }
  map_put(layouts, type, arena_copy(layouts->arena, &layout, sizeof layout));
  return layout;
}

bool is_addressed_in_bytes(Rewriter *rw, const Type *pointer) {
  return !has_quirk(rw->ctx, QUIRK_LLVM_LAYOUT) &&
         memory_layout(rw, pointee_of(pointer)).is_irregular;
}
