/* How SPIR-V types lie in memory, and where LLVM's types cannot be trusted to lie the same way. */
#include "convert/spirv_to_llvm/patterns.h"

static int64_t bounded_sum(int64_t a, int64_t b) { return MIN(a + b, LLVM_HUGE_SIZE); }
static int64_t bounded_product(int64_t a, int64_t b) {
  return MIN(shape_product(INTS(a, b)), LLVM_HUGE_SIZE);
}

static Footprint footprint_of(Rewriter *rw, const Type *type) {
  return llvm_footprint(convert_type(rw->types, type));
}

/* ---- Matrices, whose layout is told by the struct around them ---- */

static const Type *stored_matrices(const Type *type, uint32_t stride, bool is_row_major) {
  if (is_array(type))
    return type_array(stored_matrices(type->element, stride, is_row_major), array_length(type),
                      array_stride(type));
  if (is_runtime_array(type))
    return type_runtime_array(stored_matrices(type->element, stride, is_row_major),
                              array_stride(type));
  if (!is_matrix(type)) return type;
  const Type *column = type->element, *scalar = column->element;
  if (is_row_major) column = type_array(scalar, (uint32_t)matrix_rows(type), stride);
  return type_array(column, (uint32_t)matrix_columns(type),
                    is_row_major ? scalar->width / 8 : stride);
}

static const Type **stored_members(Arena *arena, const Type *type) {
  Types members = struct_members(type);
  const Type **stored =
      (const Type **)arena_copy(arena, members.data, members.len * sizeof(Type *));
  bool *is_row_major = ARENA_NEW(&type->ctx->scratch, bool, members.len);
  Attrs all = struct_decorations(type);
  for (size_t i = 0; i < all.len; i++)
    if (decoration_kind(all.data[i]) == SpvDecorationRowMajor &&
        decoration_member(all.data[i]) != WHOLE_STRUCT)
      is_row_major[decoration_member(all.data[i])] = true;
  for (size_t i = 0; i < all.len; i++) {
    int64_t member = decoration_member(all.data[i]);
    const Attr *stride = decoration_value(all.data[i]);
    if (decoration_kind(all.data[i]) == SpvDecorationMatrixStride && member != WHOLE_STRUCT &&
        is_int_attr(stride))
      stored[member] =
          stored_matrices(members.data[member], (uint32_t)stride->value, is_row_major[member]);
  }
  return stored;
}

const Type *stored_part(Rewriter *rw, const Type *composite, int64_t index) {
  return is_struct(composite) ? memory_layout(rw, composite).members[index] : composite->element;
}

static bool may_lie_in_matrix(const Type *type) {
  while (is_array(type) || is_runtime_array(type)) type = type->element;
  return is_matrix(type) || (is_vector(type) && is_float(type->element));
}

const Type *stored_pointee(Rewriter *rw, const Value *pointer) {
  OpVec chains = {0};
  while (may_lie_in_matrix(pointee_of(pointer->type)) && defining_op(pointer)) {
    Op *source = defining_op(pointer);
    if (!is_access_chain(source) || !convert_type(rw->types, pointee_of(operand_type(source, 0))))
      break;
    vec_push(&rw->ctx->scratch, &chains, source);
    pointer = operand(source, 0);
  }
  const Type *type = pointee_of(pointer->type);
  while (chains.len) {
    Values indices = chain_indices(vec_pop(&chains));
    for (size_t i = 0; i < indices.len; i++)
      type = stored_part(rw, type, is_struct(type) ? constant_of(indices.data[i])->value : 0);
  }
  return type;
}

/* ---- Offsets and sizes ---- */

static int64_t element_stride(Rewriter *rw, const Type *type) {
  bool has_stride = (is_array(type) || is_runtime_array(type)) && array_stride(type);
  return has_stride ? array_stride(type) : memory_layout(rw, type->element).size;
}

int64_t part_offset(Rewriter *rw, const Type *composite, int64_t index) {
  return is_struct(composite) ? memory_layout(rw, composite).offsets[index]
                              : bounded_product(index, element_stride(rw, composite));
}

static MemoryLayout struct_layout(Rewriter *rw, const Type *type) {
  LlvmTypes *types = (LlvmTypes *)rw->types;
  Ints declared = struct_offsets(type);
  size_t count = struct_members(type).len;
  bool is_aligned = types->aligns_structs && !declared.len &&
                    !find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationCPacked);
  int64_t *offsets = ARENA_NEW(types->layouts.arena, int64_t, count), widest = 1;
  MemoryLayout whole = {
      .alignment = 1, .offsets = offsets, .members = stored_members(types->layouts.arena, type)};
  for (size_t i = 0; i < count; i++) {
    MemoryLayout member = memory_layout(rw, whole.members[i]);
    offsets[i] = declared.len ? declared.data[i]
                              : (int64_t)align_to(whole.size, is_aligned ? member.alignment : 1);
    bool is_misaligned = offsets[i] % member.alignment;
    /* Padding is the data layout's choice, so only a struct without any keeps its offsets. */
    whole.is_irregular |= member.is_irregular || offsets[i] != whole.size ||
                          (declared.len && (is_misaligned || whole.may_be_padded));
    whole.may_be_padded |= member.may_be_padded;
    whole.misaligns |= member.misaligns || is_misaligned;
    whole.size = MAX(whole.size, bounded_sum(offsets[i], member.size));
    whole.accesses = bounded_sum(whole.accesses, member.accesses);
    widest = MAX(widest, member.alignment);
  }
  /* LLVM's struct is packed if there are no offsets, and a variable of it is aligned to 8. */
  whole.misaligns |= !declared.len && (widest > 8 || (!is_aligned && whole.size % widest));
  if (is_aligned || declared.len) whole.alignment = widest;
  int64_t padded = (int64_t)align_to(whole.size, whole.alignment);
  whole.is_irregular |= is_aligned && padded != whole.size;
  whole.may_be_padded |= padded != whole.size;
  whole.size = padded;
  return whole;
}

static MemoryLayout array_layout(Rewriter *rw, const Type *type) {
  MemoryLayout whole = memory_layout(rw, type->element);
  int64_t stride = element_stride(rw, type), length = MAX(composite_length(type), 0);
  bool has_stride = !is_matrix(type) && array_stride(type);
  whole.is_irregular |= stride != whole.size || (has_stride && whole.may_be_padded) ||
                        (is_array(type->element) && stride < whole.size);
  whole.misaligns |= stride % whole.alignment != 0;
  /* The columns of a row-major matrix are interleaved. */
  int64_t overhang = is_array(type->element) ? MAX(whole.size - stride, 0) : 0;
  whole.size = bounded_sum(bounded_product(length, stride), overhang);
  whole.accesses = bounded_product(length, whole.accesses);
  return whole;
}

static MemoryLayout plain_layout(Rewriter *rw, const Type *type) {
  Footprint footprint = footprint_of(rw, type);
  return (MemoryLayout){footprint.size, footprint.alignment,
                        .may_be_padded =
                            is_pointer(type) || bits_in_lanes(type) != footprint.size * 8};
}

MemoryLayout memory_layout(Rewriter *rw, const Type *type) {
  Map *layouts = &((LlvmTypes *)rw->types)->layouts;
  const MemoryLayout *known = map_get(layouts, type);
  if (known) return *known;
  bool has_elements = is_array(type) || is_runtime_array(type) || is_matrix(type);
  MemoryLayout layout = is_struct(type) ? struct_layout(rw, type)
                        : has_elements  ? array_layout(rw, type)
                                        : plain_layout(rw, type);
  layout.is_irregular &= !has_quirk(rw->ctx, QUIRK_LLVM_LAYOUT);
  if (!layout.is_irregular) layout.accesses = 1;
  map_put(layouts, type, arena_copy(layouts->arena, &layout, sizeof layout));
  return layout;
}
