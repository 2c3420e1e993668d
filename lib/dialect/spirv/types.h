/* The types of the spirv dialect. Scalars and vectors are the builtin ones. */
#pragma once

#include "dialect/ids.h"
#include "dialect/spirv/generated/enums.h"
#include "quirks/quirks.h"

enum {
  SPIRV_TYPE_POINTER = FIRST_KIND(DIALECT_SPIRV), /* element: the pointee; tag: storage class */
  SPIRV_TYPE_IMAGE,                               /* element; ints: see IMAGE_DIM */
  SPIRV_TYPE_SAMPLED_IMAGE,                       /* element: the image */
  SPIRV_TYPE_SAMPLER,
  SPIRV_TYPE_OPAQUE,        /* see opaque.h */
  SPIRV_TYPE_ARRAY,         /* element; ints[0]: length; tag: stride or 0 */
  SPIRV_TYPE_RUNTIME_ARRAY, /* element; tag: stride or 0 */
  SPIRV_TYPE_STRUCT,        /* read it through the functions below */
  SPIRV_TYPE_MATRIX,        /* element: a column; ints[0]: their number */
  /* element, shape; tag: scope and use */
  SPIRV_TYPE_COOPERATIVE_MATRIX = FIRST_KIND(DIALECT_SPIRV) + SHAPED_KIND,
  SPIRV_TYPE_TENSOR_ARM, /* element; shape, empty if unranked */
};

enum { IMAGE_DIM, IMAGE_DEPTH, IMAGE_ARRAYED, IMAGE_SAMPLING, IMAGE_SAMPLER_USE, IMAGE_FORMAT };
enum { IMAGE_TRAIT_COUNT = IMAGE_FORMAT + 1 };
extern const EnumDef *const image_trait_enums[IMAGE_TRAIT_COUNT];

const Type *type_pointer(const Type *pointee, SpvStorageClass storage);
/* `stride` is its ArrayStride, by which a pointer chain steps, or 0. */
const Type *type_strided_pointer(const Type *pointee, SpvStorageClass storage, uint32_t stride);
const Type *type_array(const Type *element, uint32_t length, uint32_t stride);
/* `symbol` refers to the specialization constant that sets the length, and `length` is its default.
 * It may be NULL. */
const Type *type_specialized_array(const Type *element, uint32_t length, uint32_t stride,
                                   const Attr *symbol);
const Type *type_runtime_array(const Type *element, uint32_t stride);
/* `traits` are indexed by IMAGE_DIM and its followers. */
const Type *type_image(const Type *element, Ints traits);
const Type *type_sampled_image(const Type *image);
const Type *type_sampler(Context *ctx);
const Type *type_matrix(const Type *column, uint32_t columns);
const Type *type_cooperative_matrix(const Type *element, uint32_t rows, uint32_t columns,
                                    SpvScope scope, SpvCooperativeMatrixUse use);
const Type *type_tensor_arm(Ints shape, const Type *element);

static inline bool is_pointer(const Type *type) { return type->kind == SPIRV_TYPE_POINTER; }
static inline bool is_image(const Type *type) { return type->kind == SPIRV_TYPE_IMAGE; }
static inline bool is_sampled_image(const Type *type) {
  return type->kind == SPIRV_TYPE_SAMPLED_IMAGE;
}
static inline bool is_sampler(const Type *type) { return type->kind == SPIRV_TYPE_SAMPLER; }
static inline bool is_opaque(const Type *type) { return type->kind == SPIRV_TYPE_OPAQUE; }
static inline bool is_array(const Type *type) { return type->kind == SPIRV_TYPE_ARRAY; }
static inline bool is_runtime_array(const Type *type) {
  return type->kind == SPIRV_TYPE_RUNTIME_ARRAY;
}
static inline bool is_struct(const Type *type) { return type->kind == SPIRV_TYPE_STRUCT; }
static inline bool is_matrix(const Type *type) { return type->kind == SPIRV_TYPE_MATRIX; }
static inline bool is_cooperative_matrix(const Type *type) {
  return type->kind == SPIRV_TYPE_COOPERATIVE_MATRIX;
}
static inline bool is_tensor_arm(const Type *type) { return type->kind == SPIRV_TYPE_TENSOR_ARM; }

/* An integer of 1, 8, 16, 32 or 64 bits, or a float of 16, 32 or 64. */
bool is_spirv_scalar(const Type *type);
/* 2, 3, 4, 8 or 16 such scalars. */
bool is_spirv_vector(const Type *type);
static inline bool is_spirv_composite(const Type *type) {
  return is_spirv_vector(type) ||
         (type->kind >= SPIRV_TYPE_ARRAY && type->kind <= SPIRV_TYPE_TENSOR_ARM);
}
static inline bool is_spirv_type(const Type *type) {
  return dialect_of_kind(type->kind) == DIALECT_SPIRV || is_spirv_scalar(type) ||
         is_spirv_vector(type);
}

static inline const Type *pointee_of(const Type *pointer) { return pointer->element; }
static inline SpvStorageClass storage_class_of(const Type *pointer) { return pointer->tag; }
static inline uint32_t pointer_stride(const Type *pointer) {
  return pointer->attrs.len ? (uint32_t)pointer->attrs.data[0]->value : 0;
}
static inline bool is_physical_pointer(const Type *type) {
  return is_pointer(type) && storage_class_of(type) == SpvStorageClassPhysicalStorageBuffer;
}
/* Of a function's parameter. */
static inline bool needs_aliasing_decoration(const Type *type) {
  if (!is_pointer(type)) return false;
  const Type *pointee = pointee_of(type);
  if (is_array(pointee)) return is_physical_pointer(pointee->element);
  return is_physical_pointer(is_pointer(pointee) ? pointee : type);
}
static inline uint32_t array_length(const Type *array) { return (uint32_t)array->ints.data[0]; }
static inline uint32_t array_stride(const Type *array) { return array->tag; }
static inline const Attr *array_length_symbol(const Type *array) {
  return array->attrs.len ? array->attrs.data[0] : NULL;
}
static inline uint32_t image_trait(const Type *image, unsigned trait) {
  return (uint32_t)image->ints.data[trait];
}
static inline bool can_be_sampled(const Type *image) {
  return image_trait(image, IMAGE_DIM) != SpvDimSubpassData &&
         (image_trait(image, IMAGE_DIM) != SpvDimBuffer ||
          !has_quirk(image->ctx, QUIRK_SPIRV_SAMPLED_BUFFER_IMAGE));
}
static inline int64_t matrix_columns(const Type *matrix) { return matrix->ints.data[0]; }
static inline int64_t matrix_rows(const Type *matrix) { return dim_of(matrix->element, 0); }
static inline SpvScope cooperative_matrix_scope(const Type *type) { return type->tag >> 16; }
static inline SpvCooperativeMatrixUse cooperative_matrix_use(const Type *type) {
  return type->tag & 0xffff;
}

/* A composite's number of parts, or -1 if that is not known before run time. */
int64_t composite_length(const Type *type);
/* The type of one part. Only a struct looks at `index`, which must lie inside it. */
const Type *composite_element(const Type *type, size_t index);
/* Tightly packed but for array strides; -1 for a bool and where SPIR-V fixes no size. */
int64_t spirv_size_in_bytes(const Type *type);

/* ---- Structs ---- */

/* The decoration of a member or of the whole struct; `value` may be NULL. */
enum { WHOLE_STRUCT = -1 };
const Attr *struct_decoration(Context *ctx, int64_t member, SpvDecoration decoration,
                              const Attr *value);
static inline SpvDecoration decoration_kind(const Attr *decoration) { return decoration->value; }
static inline int64_t decoration_member(const Attr *decoration) { return decoration->ints.data[0]; }
static inline const Attr *decoration_value(const Attr *decoration) {
  return decoration->attrs.data[0];
}

/* `offsets` is empty, or has one for each member. */
const Type *type_decorated_struct(Context *ctx, Types members, Ints offsets, Attrs decorations);
static inline const Type *type_struct(Context *ctx, Types members) {
  return type_decorated_struct(ctx, members, (Ints){0}, (Attrs){0});
}
/* A struct with a name is identified by that alone, so that it can point to itself. Its body, a
 * struct without a name, is set once: setting it is false if it has another already. */
const Type *type_identified_struct(const Attr *name);
bool set_struct_body(const Type *identified, const Type *body);

/* NULL if the struct has no name. */
static inline const Attr *struct_name(const Type *type) {
  return type->tag ? type->attrs.data[0] : NULL;
}
/* An identified struct whose body is not yet set is empty. */
const Type *struct_body(const Type *type);
static inline Types struct_members(const Type *type) { return struct_body(type)->types; }
static inline Ints struct_offsets(const Type *type) { return struct_body(type)->ints; }
/* Sorted by member, those of the whole struct first. */
static inline Attrs struct_decorations(const Type *type) { return struct_body(type)->attrs; }
/* NULL if it is absent. */
const Attr *find_struct_decoration(const Type *type, int64_t member, SpvDecoration decoration);

/* ---- Layout ---- */

/* The type with the offsets and strides that Vulkan's std430 rules give it; NULL if it has no such
 * layout, or holds an identified struct. */
const Type *with_vulkan_layout(const Type *type);
/* Whether a pointer to this storage class must point to an explicitly laid out type. */
bool storage_class_needs_layout(SpvStorageClass storage);
/* Whether `type` is a pointer to a struct that needs offsets and has none. */
bool lacks_layout(const Type *type);
