#include "convert/spirv/converter.h"

#include "dialect/gpu/gpu.h"
#include "ir/layout.h"
#include "quirks/quirks.h"
#include "transform/vector/pieces.h"

#define refuse(self, why, ...)                                                                     \
  (*(why) = format_text((self)->index->ctx, __VA_ARGS__), (const Type *)NULL)

static const Type *widened(const Type *type) {
  return is_float(type) ? type->ctx->f32 : type_integer(type->ctx, 32, (Signedness)type->tag);
}

static bool is_small_float(const Type *type) { return is_float(type) && type->width == 8; }

static const Type *convert_scalar(SpirvConverter *self, const Type *type, int storage, Str *why) {
  if (is_index(type)) return self->index;
  if (is_spirv_scalar(type)) {
    if (target_allows_type(self->target, type, storage, why)) return type;
    return self->options.emulates_narrow && type->width <= 32 ? widened(type) : NULL;
  }
  if (is_integer(type) && (type->width == 2 || type->width == 4)) return widened(type);
  if (!is_small_float(type) || !self->options.emulates_small_floats)
    return refuse(self, why, "SPIR-V has no type like {}", type);
  return has_quirk(type->ctx, QUIRK_ARITH_NARROW_FLOATS)
             ? type->ctx->i8
             : convert_scalar(self, type->ctx->i8, storage, why);
}

/* Inside a shaped type, index and 8-bit floats count as the integers that they become. */
static const Type *as_element(const SpirvConverter *self, const Type *element) {
  if (is_index(element)) return self->index;
  return is_small_float(element) && self->options.emulates_small_floats ? element->ctx->i8
                                                                        : element;
}

static const Type *convert_vector(SpirvConverter *self, const Type *type, int storage, Str *why) {
  type = with_element(type, as_element(self, type->element));
  if (is_scalable(type) && !has_quirk(type->ctx, QUIRK_VECTOR_SCALABLE))
    return refuse(self, why, "SPIR-V has no scalable vectors");
  if (rank_of(type) <= 1 && element_count(type) == 1)
    return convert_scalar(self, type->element, storage, why);
  if (is_spirv_vector(type) && target_allows_type(self->target, type, storage, why)) return type;
  const Type *element = convert_scalar(self, type->element, storage, why);
  if (!element) return NULL;
  const Type *vector = with_element(type, element);
  if (!can_unroll(type))
    return refuse(self, why, "it has more than {} lanes, the limit for unrolling; tile it",
                  MAX_UNROLLED_LANES);
  if (is_spirv_scalar(type->element) ? !is_spirv_vector(vector) : element_count(type) > 4)
    return refuse(self, why, "a SPIR-V vector has one dimension, of 2, 3, 4, 8 or 16 lanes");
  if (has_quirk(type->ctx, QUIRK_VECTOR_UNSUPPORTED_LANES)) return vector;
  return is_spirv_vector(vector) && target_allows_type(self->target, vector, storage, why) ? vector
                                                                                           : NULL;
}

static const Type *convert_complex(SpirvConverter *self, const Type *type, int storage, Str *why) {
  if (!is_spirv_scalar(type->element))
    return refuse(self, why, "SPIR-V has no type like {}", type->element);
  if (target_allows_type(self->target, type->element, storage, why))
    return type_vector_of(2, type->element);
  /* Emulated parts have no form in memory. */
  bool emulates = storage == NO_STORAGE_CLASS && is_float(type->element) &&
                  !has_quirk(type->ctx, QUIRK_COMPLEX_NARROW_PARTS);
  const Type *part = emulates ? convert_scalar(self, type->element, storage, why) : NULL;
  return part ? type_vector_of(2, part) : NULL;
}

static const Type *array_of(SpirvConverter *self, const Type *element, int64_t length,
                            int64_t stride, Str *why) {
  if (length <= 0 || length > UINT32_MAX)
    return refuse(self, why, "a SPIR-V array has 1 to {} elements", UINT32_MAX);
  return type_array(element, (uint32_t)length, (uint32_t)stride);
}

static const Type *convert_tensor(SpirvConverter *self, const Type *type, Str *why) {
  const Type *element = as_element(self, type->element);
  if (!has_static_shape(type)) return refuse(self, why, "its shape is not static");
  if (!is_spirv_scalar(element) || element->width == 1)
    return refuse(self, why, "its elements are not numbers of a fixed size");
  element = convert_scalar(self, element, NO_STORAGE_CLASS, why);
  return element ? array_of(self, element, element_count(type), 0, why) : NULL;
}

#define IN_WORDS_NAME "in_words"

static const Attr *space_of_words(const Type *memref) {
  const Attr *space = memref_space(memref);
  return attr_is(space, ATTR_DICTIONARY) && !has_quirk(memref->ctx, QUIRK_MEMREF_PACKED_ELEMENTS)
             ? dict_get(space, IN_WORDS_NAME)
             : NULL;
}

const Type *memref_in_words(const Type *memref) {
  return with_memory_space(memref,
                           dict_with(memref->ctx, NULL, str(IN_WORDS_NAME), memref_space(memref)));
}

bool is_in_words(const Type *memref) { return space_of_words(memref) != NULL; }

#define IN_VECTORS_NAME "in_vectors"
#define LANES_NAME "lanes"

const Type *memref_in_vectors(const Type *memref, int64_t lanes, bool in_words) {
  Context *ctx = memref->ctx;
  const Attr *space = dict_with(ctx, NULL, str(IN_VECTORS_NAME), memref_space(memref));
  if (in_words) space = dict_with(ctx, space, str(IN_WORDS_NAME), memref_space(memref));
  return with_memory_space(memref,
                           dict_with(ctx, space, str(LANES_NAME), attr_int(ctx->i64, lanes)));
}

int64_t stored_lanes(const Type *memref) {
  const Attr *space = memref_space(memref);
  const Attr *lanes = attr_is(space, ATTR_DICTIONARY) && dict_get(space, IN_VECTORS_NAME)
                          ? dict_get(space, LANES_NAME)
                          : NULL;
  bool is_sound = is_int_attr(lanes) && (lanes->value == 2 || lanes->value == 4) &&
                  is_int_or_float(memref->element) && memref->element->width >= 8;
  return is_sound ? lanes->value : 0;
}

int memref_storage_class(const Type *memref) {
  const Attr *space = space_of_words(memref) ? space_of_words(memref)
                      : stored_lanes(memref) ? dict_get(memref_space(memref), IN_VECTORS_NAME)
                                             : memref_space(memref);
  return is_enum_attr(space, &spirv_storage_class_enum) ? (int)enum_value(space) : NO_STORAGE_CLASS;
}

static const Type *convert_image(SpirvConverter *self, const Type *type, Str *why) {
  static const SpvDim dims[] = {SpvDim1D, SpvDim2D, SpvDim3D};
  static const SpvImageFormat formats[][2] = {{SpvImageFormatR16f, SpvImageFormatR32f},
                                              {SpvImageFormatR16i, SpvImageFormatR32i},
                                              {SpvImageFormatR16ui, SpvImageFormatR32ui}};
  const Type *texel = type->element;
  if (rank_of(type) < 1 || rank_of(type) > 3)
    return refuse(self, why, "an image has 1 to 3 dimensions");
  if (!is_spirv_scalar(texel) || (texel->width != 16 && texel->width != 32) ||
      texel == texel->ctx->bf16)
    return refuse(self, why, "a texel is a number of 16 or 32 bits");
  enum { DEPTH_UNKNOWN = 2, NOT_ARRAYED = 0, SINGLE_SAMPLED = 0, NEEDS_SAMPLER = 1 };
  SpvImageFormat format = formats[is_float(texel)      ? 0
                                  : is_unsigned(texel) ? 2
                                                       : 1][texel->width == 32];
  const Type *image = type_image(texel, INTS(dims[rank_of(type) - 1], DEPTH_UNKNOWN, NOT_ARRAYED,
                                             SINGLE_SAMPLED, NEEDS_SAMPLER, format));
  return type_pointer(type_sampled_image(image), SpvStorageClassUniformConstant);
}

static int64_t bits_of(const Type *type) {
  if (is_complex(type)) return 2 * bits_of(type->element);
  return bits_in_lanes(type);
}

static int64_t span_of(const Type *type, bool is_packed) {
  Ints strides;
  int64_t offset, span = 1;
  bool as_mlir = has_quirk(type->ctx, QUIRK_MEMREF_RANK_0_OFFSET);
  if (!element_count(type) || (as_mlir && (is_packed || !rank_of(type))))
    return element_count(type);
  if (!memref_strides(type, &strides, &offset) || count_dynamic(strides)) return DYNAMIC;
  int64_t last = 0;
  for (size_t i = 0; i < strides.len; i++) {
    int64_t extent = dynamic_mul(dim_of(type, i), strides.data[i]);
    if (extent == DYNAMIC) return DYNAMIC;
    span = MAX(span, extent);
    last = dynamic_add(last, MAX(extent - strides.data[i], 0));
  }
  /* Overlapping dimensions can reach past the largest extent. */
  return dynamic_add(offset, as_mlir || last < span ? span : dynamic_add(last, 1));
}

int64_t memref_span(const Type *memref) { return span_of(memref, false); }

/* Narrow lanes share words. Each vector must fill them, since it is stored without atomics. */
static const Type *words_for_vector(SpirvConverter *self, const Type *vector, Str *why) {
  const Type *word = vector->ctx->i32;
  int64_t bits = bits_of(vector);
  if (bits % 32 || bits > 128 || !convert_vector(self, vector, NO_STORAGE_CLASS, why))
    return refuse(self, why, "the target cannot keep {} in a buffer, and it fills no whole words",
                  vector);
  return bits == 32 ? word : type_vector_of(bits / 32, word);
}

/* Then each element must keep its size. An OpenCL host also sizes workgroup memory. */
static bool is_seen_by_host(const SpirvConverter *self, int storage) {
  return storage_class_needs_layout(storage) ||
         (has_capability(self->target, SpvCapabilityKernel) && storage != SpvStorageClassFunction);
}

static const Type *convert_stored(SpirvConverter *self, const Type *memref, int storage, Str *why) {
  Context *ctx = memref->ctx;
  const Type *element = memref->element;
  if (is_bool(element) && self->options.bool_bits != 8)
    return refuse(self, why, "bool-num-bits must be 8");
  const Type *stored = is_bool(element)      ? convert_scalar(self, ctx->i8, storage, why)
                       : is_vector(element)  ? convert_vector(self, element, storage, why)
                       : is_complex(element) ? convert_complex(self, element, storage, why)
                                             : convert_scalar(self, element, storage, why);
  if (stored && bits_per_lane(stored) == 1)
    return refuse(self, why, "a vector of i1 has no size in memory");
  if (!stored || has_quirk(ctx, QUIRK_MEMREF_PACKED_ELEMENTS) ||
      is_index(element_or_self(element)) || is_complex(element))
    return stored;
  bool is_widened = bits_of(stored) != bits_of(element);
  if (is_vector(element))
    return space_of_words(memref) || (is_widened && is_seen_by_host(self, storage))
               ? words_for_vector(self, element, why)
               : stored;
  /* Narrow elements are packed into words, whatever their type. */
  return space_of_words(memref) || (is_widened && is_float(stored))
             ? type_int(ctx, MAX(stored->width, 32))
             : stored;
}

static const Type *static_array(SpirvConverter *self, const Type *memref, const Type *stored,
                                int64_t stride, Str *why) {
  const Type *element = memref->element;
  bool as_mlir = has_quirk(memref->ctx, QUIRK_MEMREF_PACKED_ELEMENTS);
  int64_t length = span_of(memref, is_integer(element) && element->width < 8);
  if (length == DYNAMIC) return refuse(self, why, "its layout is not static");
  if (as_mlir && is_index(element_or_self(element)) && is_vector(element))
    return refuse(self, why, "its element has no size");
  int64_t each = is_bool(element) ? 8
                 : is_vector(element) && !as_mlir
                     ? bits_of(stored)
                     : bits_of(with_element(element, as_element(self, element_or_self(element))));
  int64_t bits = dynamic_mul(length, each);
  return array_of(self, stored, bits / bits_of(stored) + (bits % bits_of(stored) != 0), stride,
                  why);
}

static const Type *convert_memref(SpirvConverter *self, const Type *type, Str *why) {
  int storage = memref_storage_class(type);
  if (storage == NO_STORAGE_CLASS)
    return refuse(self, why,
                  "its memory space is not a #spirv.storage_class; run "
                  "--map-memref-spirv-storage-class first");
  if (storage == SpvStorageClassImage) return convert_image(self, type, why);
  const Type *stored = convert_stored(self, type, storage, why);
  if (!stored) return NULL;
  if (stored_lanes(type)) stored = type_vector_of(stored_lanes(type), stored);
  bool is_kernel = has_capability(self->target, SpvCapabilityKernel);
  bool is_laid_out = storage_class_needs_layout(storage);
  int64_t stride = is_laid_out ? bits_of(stored) / 8 : 0;
  /* Three lanes are aligned like four. */
  if (!has_quirk(type->ctx, QUIRK_MEMREF_VECTOR3_STRIDE) && is_vector(stored) &&
      element_count(stored) == 3)
    stride = stride / 3 * 4;
  const Type *array = has_static_shape(type) ? static_array(self, type, stored, stride, why)
                      : is_kernel            ? stored
                                             : type_runtime_array(stored, (uint32_t)stride);
  if (!array) return NULL;
  if (is_kernel) return type_pointer(array, storage);
  return type_pointer(
      type_decorated_struct(type->ctx, TYPES(array), is_laid_out ? INTS(0) : (Ints){0}, (Attrs){0}),
      storage);
}

static const Type *convert_mma_matrix(const Type *type) {
  static const SpvCooperativeMatrixUse uses[] = {[MATRIX_A] = SpvCooperativeMatrixUseMatrixA,
                                                 [MATRIX_B] = SpvCooperativeMatrixUseMatrixB,
                                                 [MATRIX_C] = SpvCooperativeMatrixUseMatrixAcc};
  return type_cooperative_matrix(type->element, (uint32_t)dim_of(type, 0),
                                 (uint32_t)dim_of(type, 1), SpvScopeSubgroup, uses[type->tag]);
}

static const Type *convert(TypeConverter *base, const Type *type, Str *why) {
  SpirvConverter *self = (SpirvConverter *)base;
  switch (type->kind) {
  case TYPE_INTEGER:
  case TYPE_INDEX:
  case TYPE_FLOAT: return convert_scalar(self, type, NO_STORAGE_CLASS, why);
  case TYPE_VECTOR: return convert_vector(self, type, NO_STORAGE_CLASS, why);
  case TYPE_COMPLEX: return convert_complex(self, type, NO_STORAGE_CLASS, why);
  case TYPE_TENSOR: return convert_tensor(self, type, why);
  case TYPE_MEMREF: return convert_memref(self, type, why);
  case TYPE_GPU_MMA_MATRIX: return convert_mma_matrix(type);
  default: return is_spirv_type(type) ? type : refuse(self, why, "SPIR-V has nothing like it");
  }
}

/* A wider integer is narrowed by a real op, where the target has the narrow type. */
static Value *convert_back(TypeConverter *base, Rewriter *rw, const Type *type, Value *input) {
  const Type *from = input->type;
  if (!is_integer(type) || !is_integer(from) || !is_spirv_scalar(type) ||
      from->width <= type->width)
    return NULL;
  if (is_bool(type)) return build(rw, SPIRV_IEQUAL, input, spirv_one(rw, from));
  if (!target_allows_type(((SpirvConverter *)base)->target, type, NO_STORAGE_CLASS, NULL))
    return NULL;
  return build_typed(rw, is_signed(type) ? SPIRV_SCONVERT : SPIRV_UCONVERT, type, input);
}

SpirvConverter *converter_for(Target *target, TypeOptions options) {
  static const char cache_key;
  Context *ctx = target->env->ctx;
  Map *all = context_cache(ctx, &cache_key, sizeof(Map));
  all->arena = &ctx->arena;
  uint64_t key = (uint64_t)target->env->id << 5 | (options.bool_bits == 8) << 4 |
                 options.emulates_narrow << 3 | options.emulates_small_floats << 2 |
                 options.uses_64bit_index << 1 | 1;
  void **place = map_place(all, key);
  if (!*place) {
    SpirvConverter converter = {
        {convert, convert_back}, target, options, options.uses_64bit_index ? ctx->i64 : ctx->i32};
    *place = arena_copy(&ctx->arena, &converter, sizeof converter);
  }
  return *place;
}
