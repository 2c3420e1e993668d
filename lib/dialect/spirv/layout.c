/* Offsets and strides by the base alignment of the Vulkan specification, known as std430. */
#include "dialect/spirv/layout.h"

/* `type` is NULL where there is no layout. A size of UNBOUNDED can only come last. */
typedef struct Layout {
  const Type *type;
  uint64_t size, alignment;
  uint64_t matrix_stride; /* for a matrix or an array of them */
} Layout;

static const uint64_t UNBOUNDED = UINT64_MAX;

static Layout vector_layout(const Type *type, uint64_t lanes, uint64_t lane_size) {
  return (Layout){type, lanes * lane_size, (lanes == 1 ? 1 : lanes == 2 ? 2 : 4) * lane_size};
}

static uint64_t scalar_bytes(const Type *scalar) { return MAX(scalar->width / 8, 1); }

static Layout matrix_layout(const Type *type, bool row_major) {
  uint64_t lane_size = scalar_bytes(type->element->element);
  uint64_t rows = (uint64_t)matrix_rows(type), columns = (uint64_t)matrix_columns(type);
  /* MLIR aligns a matrix like one of its scalars. */
  if (has_quirk(type->ctx, QUIRK_SPIRV_MATRIX_LAYOUT))
    return (Layout){type, rows * columns * lane_size, lane_size};
  uint64_t stride = vector_layout(type, row_major ? columns : rows, lane_size).alignment;
  return (Layout){type, stride * (row_major ? rows : columns), stride, stride};
}

static Layout layout_of(const Type *type, bool row_major, Map *structs);

static Layout array_layout(const Type *type, bool row_major, Map *structs) {
  Layout layout = layout_of(type->element, row_major, structs);
  if (!layout.type || layout.size > UINT32_MAX) return (Layout){0};
  /* MLIR packs three-lane vectors closer than they are aligned. */
  uint32_t stride = has_quirk(type->ctx, QUIRK_SPIRV_ARRAY_AND_BLOCK_LAYOUT)
                        ? layout.size
                        : align_to(layout.size, layout.alignment);
  layout.size = is_array(type) ? (uint64_t)stride * array_length(type) : UNBOUNDED;
  layout.type = is_array(type) ? type_specialized_array(layout.type, array_length(type), stride,
                                                        array_length_symbol(type))
                               : type_runtime_array(layout.type, stride);
  return layout;
}

/* The struct's decorations but for its matrices' strides, and which members have a major order. */
static AttrVec kept_decorations(const Type *type, const Attr **major_orders) {
  Context *ctx = type->ctx;
  AttrVec kept = {0};
  for (size_t i = 0; i < type->attrs.len; i++) {
    const Attr *decoration = type->attrs.data[i];
    SpvDecoration kind = decoration_kind(decoration);
    bool of_member = decoration_member(decoration) != WHOLE_STRUCT;
    if (of_member && (kind == SpvDecorationRowMajor || kind == SpvDecorationColMajor))
      major_orders[decoration_member(decoration)] = decoration;
    if (has_quirk(ctx, QUIRK_SPIRV_ARRAY_AND_BLOCK_LAYOUT) ? of_member
                                                           : kind != SpvDecorationMatrixStride)
      vec_push(&ctx->scratch, &kept, decoration);
  }
  return kept;
}

static Layout struct_layout(const Type *type, Map *structs) {
  Context *ctx = type->ctx;
  size_t count = type->types.len;
  const Type **members = ARENA_NEW(&ctx->scratch, const Type *, count);
  int64_t *offsets = ARENA_NEW(&ctx->scratch, int64_t, count);
  const Attr **orders = ARENA_NEW(&ctx->scratch, const Attr *, count);
  AttrVec decorations = kept_decorations(type, orders);
  uint64_t end = 0, alignment = 1;
  for (int64_t i = 0; i < (int64_t)count; i++) {
    bool row_major = orders[i] && decoration_kind(orders[i]) == SpvDecorationRowMajor;
    Layout member = layout_of(type->types.data[i], row_major, structs);
    if (!member.type || end > INT32_MAX) return (Layout){0};
    members[i] = member.type;
    offsets[i] = (int64_t)align_to(end, member.alignment);
    end = member.size > UINT32_MAX ? UNBOUNDED : (uint64_t)offsets[i] + member.size;
    alignment = MAX(alignment, member.alignment);
    if (!member.matrix_stride) continue;
    if (!orders[i])
      vec_push(&ctx->scratch, &decorations, struct_decoration(ctx, i, SpvDecorationColMajor, NULL));
    const Attr *stride = attr_int(ctx->i64, (int64_t)member.matrix_stride);
    vec_push(&ctx->scratch, &decorations,
             struct_decoration(ctx, i, SpvDecorationMatrixStride, stride));
  }
  return (Layout){type_decorated_struct(ctx, (Types){members, count}, (Ints){offsets, count},
                                        AS(Attrs, decorations)),
                  end == UNBOUNDED ? end : align_to(end, alignment), alignment};
}

static Layout remembered_struct_layout(const Type *type, Map *structs) {
  Layout *layout = map_get(structs, type);
  if (layout) return *layout;
  layout = ARENA_NEW(&type->ctx->scratch, Layout, 1);
  *layout = struct_layout(type, structs);
  map_put(structs, type, layout);
  return *layout;
}

static Layout layout_of(const Type *type, bool row_major, Map *structs) {
  if (is_spirv_scalar(type)) return vector_layout(type, 1, scalar_bytes(type));
  if (is_spirv_vector(type))
    return vector_layout(type, (uint64_t)dim_of(type, 0), scalar_bytes(type->element));
  if (is_matrix(type)) return matrix_layout(type, row_major);
  if (is_array(type) || is_runtime_array(type)) return array_layout(type, row_major, structs);
  if (is_struct(type) && !struct_name(type)) return remembered_struct_layout(type, structs);
  if (is_physical_pointer(type) && !has_quirk(type->ctx, QUIRK_SPIRV_POINTER_LAYOUT))
    return (Layout){type, 8, 8};
  return (Layout){0};
}

const Type *with_vulkan_layout(const Type *type) {
  Map structs = {&type->ctx->scratch};
  return layout_of(type, false, &structs).type;
}

bool storage_class_needs_layout(SpvStorageClass storage) {
  return storage == SpvStorageClassUniform || storage == SpvStorageClassStorageBuffer ||
         storage == SpvStorageClassPushConstant || storage == SpvStorageClassPhysicalStorageBuffer;
}

bool lacks_layout(const Type *type) {
  return is_pointer(type) && storage_class_needs_layout(storage_class_of(type)) &&
         is_struct(type->element) && struct_members(type->element).len &&
         !struct_offsets(type->element).len;
}

static Extent extent_of(const Type *type, Map *structs);

static Extent member_extent(const Type *type, size_t index, Map *structs) {
  const Type *member = struct_members(type).data[index];
  Extent extent = extent_of(member, structs);
  const Attr *stride = find_struct_decoration(type, (int64_t)index, SpvDecorationMatrixStride);
  if (!is_matrix(member) || !stride || !is_int_attr(decoration_value(stride))) return extent;
  bool row_major = find_struct_decoration(type, (int64_t)index, SpvDecorationRowMajor);
  extent.size = (uint64_t)decoration_value(stride)->value *
                (uint64_t)(row_major ? matrix_rows(member) : matrix_columns(member));
  return extent;
}

static Extent struct_extent(const Type *type, Map *structs) {
  Extent *whole = map_get(structs, type);
  if (whole) return *whole;
  whole = arena_copy(structs->arena, &(Extent){0, 1}, sizeof *whole);
  map_put(structs, type, whole);
  Ints offsets = struct_offsets(type);
  for (size_t i = 0; i < struct_members(type).len; i++) {
    Extent member = member_extent(type, i, structs);
    uint64_t offset =
        offsets.len ? (uint64_t)offsets.data[i] : align_to(whole->size, member.alignment);
    *whole =
        (Extent){MAX(whole->size, offset + member.size), MAX(whole->alignment, member.alignment)};
  }
  return *whole;
}

static Extent extent_of(const Type *type, Map *structs) {
  if (is_struct(type)) return struct_extent(type, structs);
  if (!is_array(type) && !is_runtime_array(type)) {
    Layout layout = layout_of(type, false, NULL);
    return (Extent){layout.size, MAX(layout.alignment, 1)};
  }
  Extent element = extent_of(type->element, structs);
  uint64_t stride =
      array_stride(type) ? array_stride(type) : align_to(element.size, element.alignment);
  element.size = is_array(type) ? MIN(stride, UINT32_MAX) * MIN(array_length(type), INT32_MAX) : 0;
  return element;
}

Extent vulkan_extent(const Type *type) { return extent_of(type, &(Map){&type->ctx->scratch}); }

static const Type *strip_layout(const Type *type, void *data) {
  if (is_array(type)) return type_array(type->element, array_length(type), 0);
  return is_struct(type) && !struct_name(type) ? type_struct(type->ctx, type->types) : type;
}

const Type *without_layout(const Type *type) {
  Replacer replacer = {strip_layout, .done = {&type->ctx->scratch}};
  return replace_in_type(&replacer, is_struct(type) ? struct_body(type) : type);
}
