#include "dialect/spirv/types.h"

#include "dialect/spirv/core_hooks.h"
#include "quirks/quirks.h"

const Type *type_pointer(const Type *pointee, SpvStorageClass storage) {
  return type_intern(pointee->ctx, &(Type){SPIRV_TYPE_POINTER, .tag = storage, .element = pointee});
}

const Type *type_strided_pointer(const Type *pointee, SpvStorageClass storage, uint32_t stride) {
  if (!stride) return type_pointer(pointee, storage);
  return type_intern(pointee->ctx, &(Type){SPIRV_TYPE_POINTER, .tag = storage, .element = pointee,
                                           .attrs = ATTRS(attr_int(pointee->ctx->i64, stride))});
}

const Type *type_array(const Type *element, uint32_t length, uint32_t stride) {
  return type_intern(element->ctx, &(Type){SPIRV_TYPE_ARRAY, .tag = stride, .element = element,
                                           .ints = INTS(length)});
}

const Type *type_specialized_array(const Type *element, uint32_t length, uint32_t stride,
                                   const Attr *symbol) {
  if (!symbol) return type_array(element, length, stride);
  return type_intern(element->ctx, &(Type){SPIRV_TYPE_ARRAY, .tag = stride, .element = element,
                                           .ints = INTS(length), .attrs = ATTRS(symbol)});
}

const Type *type_sampler(Context *ctx) { return type_intern(ctx, &(Type){SPIRV_TYPE_SAMPLER}); }

const Type *type_runtime_array(const Type *element, uint32_t stride) {
  return type_intern(element->ctx,
                     &(Type){SPIRV_TYPE_RUNTIME_ARRAY, .tag = stride, .element = element});
}

const Type *type_image(const Type *element, Ints traits) {
  return type_intern(element->ctx, &(Type){SPIRV_TYPE_IMAGE, .element = element, .ints = traits});
}

const Type *type_sampled_image(const Type *image) {
  return type_intern(image->ctx, &(Type){SPIRV_TYPE_SAMPLED_IMAGE, .element = image});
}

const Type *type_matrix(const Type *column, uint32_t columns) {
  return type_intern(column->ctx,
                     &(Type){SPIRV_TYPE_MATRIX, .element = column, .ints = INTS(columns)});
}

const Type *type_cooperative_matrix(const Type *element, uint32_t rows, uint32_t columns,
                                    SpvScope scope, SpvCooperativeMatrixUse use) {
  return type_intern(element->ctx, &(Type){SPIRV_TYPE_COOPERATIVE_MATRIX, .tag = scope << 16 | use,
                                           .element = element, .shape = INTS(rows, columns)});
}

const Type *type_tensor_arm(Ints shape, const Type *element) {
  return type_intern(element->ctx,
                     &(Type){SPIRV_TYPE_TENSOR_ARM, .element = element, .shape = shape});
}

bool is_spirv_scalar(const Type *type) {
  if (!is_int_or_float(type)) return false;
  uint32_t width = type->width;
  return width == 32 || width == 16 || width == 64 ||
         (is_integer(type) && (width == 1 || width == 8));
}

bool is_spirv_vector(const Type *type) {
  if (!is_vector(type) || rank_of(type) != 1 || !is_spirv_scalar(type->element)) return false;
  if (is_scalable(type) && !has_quirk(type->ctx, QUIRK_VECTOR_SCALABLE)) return false;
  int64_t lanes = dim_of(type, 0);
  return (lanes >= 2 && lanes <= 4) || lanes == 8 || lanes == 16;
}

int64_t composite_length(const Type *type) {
  switch (type->kind) {
  case SPIRV_TYPE_STRUCT: return (int64_t)struct_members(type).len;
  case SPIRV_TYPE_RUNTIME_ARRAY:
  case SPIRV_TYPE_COOPERATIVE_MATRIX: return -1;
  default: return type->shape.len && !count_dynamic(type->shape) ? element_count(type) : -1;
  }
}

const Type *composite_element(const Type *type, size_t index) {
  return is_struct(type) ? struct_members(type).data[index] : type->element;
}

int64_t spirv_size_in_bytes(const Type *type) {
  if (is_spirv_scalar(type)) return type->width == 1 ? -1 : (int64_t)type->width / 8;
  if (!is_spirv_vector(type) && !is_array(type) && !is_tensor_arm(type)) return -1;
  int64_t each = spirv_size_in_bytes(type->element), count = composite_length(type), size;
  if (each < 0 || count < 0) return -1;
  if (is_array(type) && array_stride(type)) each = array_stride(type);
  return __builtin_mul_overflow(each, count, &size) ? -1 : size;
}

const Attr *struct_decoration(Context *ctx, int64_t member, SpvDecoration decoration,
                              const Attr *value) {
  return attr_intern(ctx, &(Attr){SPIRV_ATTR_STRUCT_DECORATION, .value = decoration,
                                  .ints = INTS(member), .attrs = ATTRS(value)});
}

const Type *struct_as_written(Context *ctx, Types members, Ints offsets, Attrs decorations) {
  return type_intern(
      ctx, &(Type){SPIRV_TYPE_STRUCT, .types = members, .ints = offsets, .attrs = decorations});
}

typedef struct PlacedDecoration {
  const Attr *decoration;
  size_t place;
} PlacedDecoration;

static int compare_decorations(const void *left, const void *right) {
  const PlacedDecoration *a = left, *b = right;
  int64_t difference = decoration_member(a->decoration) - decoration_member(b->decoration);
  if (!difference) difference = a->decoration->value - b->decoration->value;
  if (!difference) difference = (int64_t)a->place - (int64_t)b->place;
  return (difference > 0) - (difference < 0);
}

const Type *type_decorated_struct(Context *ctx, Types members, Ints offsets, Attrs decorations) {
  size_t count = decorations.len;
  if (count < 2) return struct_as_written(ctx, members, offsets, decorations);
  PlacedDecoration *placed = ARENA_NEW(&ctx->scratch, PlacedDecoration, count);
  for (size_t i = 0; i < count; i++) placed[i] = (PlacedDecoration){decorations.data[i], i};
  qsort(placed, count, sizeof *placed, compare_decorations);
  const Attr **sorted = ARENA_NEW(&ctx->scratch, const Attr *, count);
  for (size_t i = 0; i < count; i++) sorted[i] = placed[i].decoration;
  return struct_as_written(ctx, members, offsets, (Attrs){sorted, count});
}

const Type *type_identified_struct(const Attr *name) {
  Type *type =
      (Type *)type_intern(name->ctx, &(Type){SPIRV_TYPE_STRUCT, .tag = name->ctx->generation + 1,
                                             .attrs = ATTRS(name), .flags = HOLDS_MUTABLE});
  if (!type->extra) type->extra = ARENA_NEW(&name->ctx->arena, IdentifiedStruct, 1);
  return type;
}

bool set_struct_body(const Type *identified, const Type *body) {
  IdentifiedStruct *state = identified->extra;
  if (state->body) return state->body == body;
  state->body = body;
  ((Type *)identified)->depth = body->depth + 1;
  ((Type *)identified)->flags |= body->flags;
  return true;
}

const Type *struct_body(const Type *type) {
  if (!struct_name(type)) return type;
  const Type *body = ((const IdentifiedStruct *)type->extra)->body;
  return body ? body : type_struct(type->ctx, (Types){0});
}

const Attr *find_struct_decoration(const Type *type, int64_t member, SpvDecoration decoration) {
  Attrs all = struct_decorations(type);
  for (size_t i = 0; i < all.len; i++)
    if (decoration_member(all.data[i]) == member && decoration_kind(all.data[i]) == decoration)
      return all.data[i];
  return NULL;
}
