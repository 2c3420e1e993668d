/* Type declarations. Each reader answers NULL for a type that is valid, but that the dialect can
 * only hold as an opaque one. */
#include "binary/reader.h"
#include "ir/symbol.h"

static Entry *read_type_entry(Reader *r) {
  Entry *entry = read_entry(r);
  if (UNLIKELY(entry->kind != ENTRY_TYPE))
    read_error(r, "%{} is not a type that was declared earlier", entry->id);
  return entry;
}

const Type *read_type_or_void(Reader *r) { return read_type_entry(r)->type; }

static const Type *check_value_type(Reader *r, const Type *type) {
  if (UNLIKELY(!type || is_function(type))) read_error(r, "expected the type of a value");
  return type;
}

const Type *read_type(Reader *r) { return check_value_type(r, read_type_or_void(r)); }

static const Type *read_part(Reader *r, Entry *whole) {
  const Entry *part = read_type_entry(r);
  add_weight(r, whole, part->weight + 1, 1);
  return check_value_type(r, part->type);
}

static const Type *read_integer_type(Reader *r) {
  uint32_t width = read_word(r), is_signed_type = read_word(r);
  if (!width || is_signed_type > 1)
    read_error(r, "unsupported width {} or signedness {}", width, is_signed_type);
  if (width != 8 && width != 16 && width != 32 && width != 64) return NULL;
  return type_integer(r->ctx, width, is_signed_type ? SIGNED : SIGNLESS);
}

static const Type *read_float_type(Reader *r) {
  uint32_t width = read_word(r);
  if (words_left(r)) {
    r->has_unusual_types = true;
    return read_word(r) == SpvFPEncodingBFloat16KHR && width == 16 ? r->ctx->bf16 : NULL;
  }
  if (width != 16 && width != 32 && width != 64) read_error(r, "unsupported width {}", width);
  return width == 16 ? r->ctx->f16 : width == 32 ? r->ctx->f32 : r->ctx->f64;
}

static const Type *read_vector_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  uint32_t lanes = read_word(r);
  if (!lanes || (!is_spirv_scalar(element) && !is_opaque(element) && !is_pointer(element)))
    read_error(r, "a vector cannot have {} lanes of {}", lanes, element);
  const Type *type = is_spirv_scalar(element) ? type_vector_of(lanes, element) : NULL;
  return type && is_spirv_vector(type) ? type : NULL;
}

static const Type *read_matrix_type(Reader *r, Entry *entry) {
  const Type *column = read_part(r, entry);
  uint32_t columns = read_word(r);
  if (is_opaque(column)) return NULL;
  if (!is_vector(column) || !is_float(column->element) || columns < 2)
    read_error(r, "a matrix cannot have {} columns of {}", columns, column);
  return dim_of(column, 0) <= 4 && columns <= 4 ? type_matrix(column, columns) : NULL;
}

/* OpenCL's images are of void, and have an access qualifier. */
static const Type *read_image_type(Reader *r) {
  const Type *element = read_type_or_void(r);
  int64_t traits[IMAGE_TRAIT_COUNT];
  for (size_t i = 0; i < IMAGE_TRAIT_COUNT; i++) traits[i] = read_enum(r, image_trait_enums[i]);
  if (words_left(r) || !element || is_opaque(element)) return NULL;
  if (!is_spirv_scalar(element)) read_error(r, "an image cannot have texels of {}", element);
  return type_image(element, (Ints){traits, IMAGE_TRAIT_COUNT});
}

static const Type *read_sampled_image_type(Reader *r, Entry *entry) {
  const Type *image = read_part(r, entry);
  if (!is_image(image) && !is_opaque(image)) read_error(r, "{} is not an image", image);
  return is_image(image) && can_be_sampled(image) ? type_sampled_image(image) : NULL;
}

/* 0 if it has none. */
static uint32_t read_stride(Reader *r, Entry *entry) {
  Attrs decorations = read_plain_decorations(r, entry);
  for (size_t i = 0; i < decorations.len; i++)
    if (decoration_kind(decorations.data[i]) == SpvDecorationArrayStride)
      return (uint32_t)decoration_value(decorations.data[i])->value;
  return 0;
}

static const Type *read_array_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  Entry *length = read_entry(r);
  if (!is_constant_entry(length) || (!is_integer(length->type) && !is_opaque(length->type)))
    read_error(r, "the length %{} is not an integer constant", length->id);
  const Attr *symbol = length->kind == ENTRY_CONSTANT ? NULL : constant_symbol(r, length);
  const Attr *value =
      symbol ? spec_constant_default(lookup_symbol_in(r->module, symbol)) : length->attr;
  if (!value) return NULL;
  int64_t count = (int64_t)value->value;
  if (value->type->width < 64 && !is_signed(value->type))
    count &= ((int64_t)1 << value->type->width) - 1;
  if (count < 1 && !symbol) read_error(r, "an array cannot have {} elements", count);
  if (count < 1 || count > UINT32_MAX) return NULL;
  return type_specialized_array(element, (uint32_t)count, read_stride(r, entry), symbol);
}

/* ---- Structs and pointers ---- */

static const Type *name_struct(Reader *r, const Attr *name) {
  return type_identified_struct(claim_name(&r->struct_names, name));
}

static const Type *read_struct_body(Reader *r, Entry *entry) {
  Arena *scratch = &r->ctx->scratch;
  TypeVec members = {0};
  while (words_left(r)) vec_push(scratch, &members, read_part(r, entry));
  Attrs all = read_plain_decorations(r, entry);
  AttrVec others = {0};
  int64_t *offsets = ARENA_NEW(scratch, int64_t, members.len);
  bool *has_offset = ARENA_NEW(scratch, bool, members.len);
  size_t offset_count = 0;
  for (size_t i = 0; i < all.len; i++) {
    int64_t member = decoration_member(all.data[i]);
    if (member >= members.len)
      read_error(r, "member {} is decorated, but there are only {}", member, members.len);
    if (member == WHOLE_STRUCT || decoration_kind(all.data[i]) != SpvDecorationOffset) {
      vec_push(scratch, &others, all.data[i]);
      continue;
    }
    offsets[member] = (uint32_t)decoration_value(all.data[i])->value;
    offset_count += !has_offset[member];
    has_offset[member] = true;
  }
  /* Transform feedback gives offsets to only some members. */
  if (offset_count != members.len)
    return type_decorated_struct(r->ctx, AS(Types, members), (Ints){0}, all);
  return type_decorated_struct(r->ctx, AS(Types, members), (Ints){offsets, offset_count},
                               AS(Attrs, others));
}

/* A forward pointer has named the struct already. Otherwise it has a name if it has an OpName. */
static const Type *read_struct_type(Reader *r, Entry *entry) {
  const Type *body = read_struct_body(r, entry);
  if (entry->type) {
    if (!set_struct_body(entry->type, body))
      read_error(r, "another struct is already named {}", struct_name(entry->type));
    return entry->type;
  }
  const Attr *name = debug_name(r, entry);
  if (!name) return body;
  const Type *named = name_struct(r, name);
  while (!set_struct_body(named, body)) named = name_struct(r, name);
  return named;
}

void read_forward_pointer(Reader *r) {
  Entry *pointer = read_entry(r);
  if (pointer->kind == ENTRY_TYPE) return;
  if (pointer->opcode == SpvOpTypeUntypedPointerKHR) return;
  if (!pointer->definition || seek(r, pointer->definition) != SpvOpTypePointer)
    read_error(r, "%{} is not a pointer type", pointer->id);
  read_word(r);
  SpvStorageClass storage = read_enum(r, &spirv_storage_class_enum);
  Entry *pointee = read_entry(r);
  /* Only a struct can be named ahead. Other pointers are known from their declaration on. */
  if (!pointee->definition || opcode_at(r, pointee->definition) != SpvOpTypeStruct) return;
  if (!pointee->type) {
    const Attr *name = debug_name(r, pointee);
    pointee->type = name_struct(
        r, name ? name : attr_string(r->ctx, format_text(r->ctx, "spirv_struct_{}", pointee->id)));
  }
  pointer->type = type_strided_pointer(pointee->type, storage, read_stride(r, pointer));
  pointer->kind = ENTRY_TYPE;
}

static const Type *read_pointer_type(Reader *r, Entry *entry) {
  SpvStorageClass storage = read_enum(r, &spirv_storage_class_enum);
  const Entry *pointee = read_type_entry(r);
  if (!pointee->type || is_function(pointee->type)) return NULL;
  add_weight(r, entry, pointee->weight + 1, 1);
  return type_strided_pointer(pointee->type, storage, read_stride(r, entry));
}

/* ---- Signatures, cooperative matrices and tensors ---- */

static const Type *read_function_type(Reader *r, Entry *entry) {
  const Type *returned = read_type_or_void(r);
  TypeVec inputs = {0};
  while (words_left(r)) vec_push(&r->ctx->scratch, &inputs, read_part(r, entry));
  return type_function(r->ctx, AS(Types, inputs),
                       returned ? TYPES(check_value_type(r, returned)) : (Types){0});
}

static const Type *read_graph_type(Reader *r, Entry *entry) {
  uint32_t input_count = read_word(r);
  if (input_count >= words_left(r))
    read_error(r, "a graph needs {} input types and an output type", input_count);
  TypeVec types = {0};
  while (words_left(r)) vec_push(&r->ctx->scratch, &types, read_part(r, entry));
  return type_function(r->ctx, (Types){types.data, input_count}, DROP(Types, types, input_count));
}

static bool only_numbers_follow(Reader *r) {
  for (uint32_t at = r->at.next; at < r->at.end; at++)
    if (!is_constant_number(r, at)) return false;
  return true;
}

static const Type *read_cooperative_matrix_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  r->has_unusual_types = true;
  if (is_opaque(element) || !only_numbers_follow(r)) return NULL;
  SpvScope scope = check_enum(r, &spirv_scope_enum, read_constant_number(r));
  uint32_t rows = read_constant_number(r), columns = read_constant_number(r);
  SpvCooperativeMatrixUse use =
      check_enum(r, &spirv_cooperative_matrix_use_enum, read_constant_number(r));
  if (!is_spirv_scalar(element) || !rows || !columns)
    read_error(r, "a cooperative matrix cannot have {} x {} elements of {}", rows, columns,
               element);
  return type_cooperative_matrix(element, rows, columns, scope, use);
}

static const Type *read_tensor_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  r->has_unusual_types = true;
  if (is_opaque(element) || (words_left(r) && !is_constant_number(r, r->at.next))) return NULL;
  uint32_t rank = words_left(r) ? read_constant_number(r) : 0;
  if (rank > MAX_ATTRIBUTE_DEPTH || !is_spirv_scalar(element))
    read_error(r, "a tensor cannot have rank {} and elements of {}", rank, element);
  const Entry *sizes = words_left(r) ? read_entry(r) : NULL;
  if (sizes && (sizes->kind != ENTRY_CONSTANT || !attr_is(sizes->attr, ATTR_ARRAY))) return NULL;
  if (sizes && sizes->attr->attrs.len != rank)
    read_error(r, "the shape must be a constant array of {} sizes", rank);
  int64_t *shape = ARENA_NEW(&r->ctx->scratch, int64_t, rank);
  for (uint32_t i = 0; i < rank; i++) {
    const Attr *size = sizes ? sizes->attr->attrs.data[i] : NULL;
    if (size && (!is_int_attr(size) || size->value < 1))
      read_error(r, "a tensor cannot have the size {}", size);
    shape[i] = size ? size->value : DYNAMIC;
  }
  return type_tensor_arm((Ints){shape, rank}, element);
}

static const Type *read_runtime_array_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  return type_runtime_array(element, read_stride(r, entry));
}

static const Type *read_own_type(Reader *r, Entry *entry) {
  switch (current_opcode(r)) {
  case SpvOpTypeBool: return r->ctx->i1;
  case SpvOpTypeInt: return read_integer_type(r);
  case SpvOpTypeFloat: return read_float_type(r);
  case SpvOpTypeSampler: return type_sampler(r->ctx);
  case SpvOpTypeVector: return read_vector_type(r, entry);
  case SpvOpTypeMatrix: return read_matrix_type(r, entry);
  case SpvOpTypeImage: return read_image_type(r);
  case SpvOpTypeSampledImage: return read_sampled_image_type(r, entry);
  case SpvOpTypeArray: return read_array_type(r, entry);
  case SpvOpTypeRuntimeArray: return read_runtime_array_type(r, entry);
  case SpvOpTypeStruct: return read_struct_type(r, entry);
  case SpvOpTypePointer: return read_pointer_type(r, entry);
  case SpvOpTypeFunction: return read_function_type(r, entry);
  case SpvOpTypeGraphARM: return read_graph_type(r, entry);
  case SpvOpTypeCooperativeMatrixKHR: return read_cooperative_matrix_type(r, entry);
  case SpvOpTypeTensorARM: return read_tensor_type(r, entry);
  default: return NULL;
  }
}

/* RelaxedPrecision means nothing on a type, though old compilers put it there. */
static bool holds_decorations(Reader *r, const Entry *entry, const Type *type) {
  Attrs all = type && is_struct(type) ? (Attrs){0} : read_plain_decorations(r, entry);
  bool takes_stride = type && (is_array(type) || is_runtime_array(type) || is_pointer(type));
  for (size_t i = 0; i < all.len; i++) {
    SpvDecoration kind = decoration_kind(all.data[i]);
    bool is_stride = kind == SpvDecorationArrayStride && decoration_value(all.data[i])->value;
    if (kind != SpvDecorationRelaxedPrecision && !(takes_stride && is_stride)) return false;
  }
  return true;
}

void read_type_declaration(Reader *r) {
  bool is_void = current_opcode(r) == SpvOpTypeVoid;
  Entry *entry = read_entry(r);
  const Type *type = is_continued(r) ? NULL : read_own_type(r, entry);
  if (type || is_void) expect_end(r);
  if ((!type && !is_void) || !holds_decorations(r, entry, type)) {
    /* What was announced by a forward pointer is in use already. */
    if (is_void || entry->type || (type && is_function(type))) refuse_decorations(r, entry);
    if (entry->type) read_error(r, "a forward pointer cannot lead to this type");
    entry->weight = 0;
    type = read_opaque_type(r, entry);
  }
  entry->type = type;
  entry->kind = ENTRY_TYPE;
  if (type && type->depth >= MAX_ATTRIBUTE_DEPTH / 2) read_error(r, "types are nested too deeply");
}
