/* Type declarations. They are checked as the parser would check their text. */
#include "binary/reader.h"
#include "ir/symbol.h"

static Entry *read_type_entry(Reader *r) {
  Entry *entry = read_entry(r);
  if (UNLIKELY(entry->kind != ENTRY_TYPE))
    read_error(r, "%{} is no type that was declared earlier", entry->id);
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

static const Type *require(Reader *r, bool holds, const Type *type) {
  if (!holds) read_error(r, "the spirv dialect has no type {}", type);
  return type;
}

static const Type *read_integer_type(Reader *r) {
  uint32_t width = read_word(r), is_signed_type = read_word(r);
  if ((width != 8 && width != 16 && width != 32 && width != 64) || is_signed_type > 1)
    read_error(r, "unsupported width {} or signedness {}", width, is_signed_type);
  return type_integer(r->ctx, width, is_signed_type ? SIGNED : SIGNLESS);
}

static const Type *read_float_type(Reader *r) {
  uint32_t width = read_word(r);
  if (width == 16 && words_left(r) && r->words[r->at.next] == SpvFPEncodingBFloat16KHR) {
    read_word(r);
    return r->ctx->bf16;
  }
  if (width != 16 && width != 32 && width != 64) read_error(r, "unsupported width {}", width);
  return width == 16 ? r->ctx->f16 : width == 32 ? r->ctx->f32 : r->ctx->f64;
}

static const Type *read_vector_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  uint32_t lanes = read_word(r);
  if (!is_spirv_scalar(element) || !lanes || !is_spirv_vector(type_vector_of(lanes, element)))
    read_error(r, "a vector cannot have {} lanes of {}", lanes, element);
  return type_vector_of(lanes, element);
}

static const Type *read_matrix_type(Reader *r, Entry *entry) {
  const Type *column = read_part(r, entry);
  uint32_t columns = read_word(r);
  if (!is_vector(column) || !is_float(column->element) || dim_of(column, 0) > 4 || columns < 2 ||
      columns > 4)
    read_error(r, "a matrix cannot have {} columns of {}", columns, column);
  return type_matrix(column, columns);
}

static const Type *read_image_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  int64_t traits[IMAGE_TRAIT_COUNT];
  for (size_t i = 0; i < IMAGE_TRAIT_COUNT; i++) traits[i] = read_enum(r, image_trait_enums[i]);
  return type_image(element, (Ints){traits, IMAGE_TRAIT_COUNT});
}

static const Type *read_sampled_image_type(Reader *r, Entry *entry) {
  const Type *image = read_part(r, entry);
  return require(r, is_image(image) && can_be_sampled(image), type_sampled_image(image));
}

static uint32_t read_stride(Reader *r, Entry *entry) {
  Attrs decorations = read_plain_decorations(r, entry);
  if (!decorations.len || decoration_kind(decorations.data[0]) != SpvDecorationArrayStride)
    return 0;
  if (decorations.len == 1) entry->decorations = 0;
  return (uint32_t)decoration_value(decorations.data[0])->value;
}

static const Type *read_array_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  Entry *length = read_entry(r);
  const Attr *symbol = length->kind == ENTRY_CONSTANT ? NULL : constant_symbol(r, length);
  const Attr *value =
      symbol ? spec_constant_default(lookup_symbol_in(r->module, symbol)) : length->attr;
  if (!is_int_attr(value))
    read_error(r, "the length %{} is no integer constant with a known default", length->id);
  int64_t count =
      value->type->width == 32 && !is_signed(value->type) ? (uint32_t)value->value : value->value;
  if (count < 1 || count > UINT32_MAX) read_error(r, "an array cannot have {} elements", count);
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
  entry->decorations = 0;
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
  if (offset_count && offset_count != members.len)
    read_error(r, "only some members have an Offset");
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

static void read_forward_pointer(Reader *r) {
  Entry *pointer = read_entry(r);
  if (pointer->kind == ENTRY_TYPE) return;
  if (!pointer->definition || seek(r, pointer->definition) != SpvOpTypePointer)
    read_error(r, "%{} is no pointer type", pointer->id);
  read_word(r);
  SpvStorageClass storage = read_enum(r, &spirv_storage_class_enum);
  Entry *pointee = read_entry(r);
  if (!pointee->definition || opcode_at(r, pointee->definition) != SpvOpTypeStruct)
    read_error(r, "a forward pointer must point to a struct");
  if (!pointee->type) {
    const Attr *name = debug_name(r, pointee);
    pointee->type = name_struct(
        r, name ? name : attr_string(r->ctx, format_text(r->ctx, "spirv_struct_{}", pointee->id)));
  }
  pointer->type = type_pointer(pointee->type, storage);
  pointer->kind = ENTRY_TYPE;
}

static const Type *read_pointer_type(Reader *r, Entry *entry) {
  SpvStorageClass storage = read_enum(r, &spirv_storage_class_enum);
  return type_pointer(read_part(r, entry), storage);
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

static const Type *read_cooperative_matrix_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  SpvScope scope = check_enum(r, &spirv_scope_enum, read_constant_number(r));
  uint32_t rows = read_constant_number(r), columns = read_constant_number(r);
  SpvCooperativeMatrixUse use =
      check_enum(r, &spirv_cooperative_matrix_use_enum, read_constant_number(r));
  return require(r, is_spirv_scalar(element) && rows && columns,
                 type_cooperative_matrix(element, rows, columns, scope, use));
}

static const Type *read_tensor_type(Reader *r, Entry *entry) {
  const Type *element = read_part(r, entry);
  uint32_t rank = words_left(r) ? read_constant_number(r) : 0;
  if (rank > MAX_ATTRIBUTE_DEPTH || !is_spirv_scalar(element))
    read_error(r, "a tensor cannot have rank {} and elements of {}", rank, element);
  const Entry *sizes = words_left(r) ? read_entry(r) : NULL;
  if (sizes && (sizes->kind != ENTRY_CONSTANT || !attr_is(sizes->attr, ATTR_ARRAY) ||
                sizes->attr->attrs.len != rank))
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

typedef const Type *TypeReader(Reader *r, Entry *entry);

static const Type *read_plain_type(Reader *r, Entry *entry) {
  switch (current_opcode(r)) {
  case SpvOpTypeBool: return r->ctx->i1;
  case SpvOpTypeInt: return read_integer_type(r);
  case SpvOpTypeFloat: return read_float_type(r);
  case SpvOpTypeSampler: return type_sampler(r->ctx);
  default: return NULL;
  }
}

static TypeReader *type_reader(uint32_t opcode) {
  switch (opcode) {
  case SpvOpTypeVoid:
  case SpvOpTypeBool:
  case SpvOpTypeInt:
  case SpvOpTypeFloat:
  case SpvOpTypeSampler: return read_plain_type;
  case SpvOpTypeVector: return read_vector_type;
  case SpvOpTypeMatrix: return read_matrix_type;
  case SpvOpTypeImage: return read_image_type;
  case SpvOpTypeSampledImage: return read_sampled_image_type;
  case SpvOpTypeArray: return read_array_type;
  case SpvOpTypeRuntimeArray: return read_runtime_array_type;
  case SpvOpTypeStruct: return read_struct_type;
  case SpvOpTypePointer: return read_pointer_type;
  case SpvOpTypeFunction: return read_function_type;
  case SpvOpTypeGraphARM: return read_graph_type;
  case SpvOpTypeCooperativeMatrixKHR: return read_cooperative_matrix_type;
  case SpvOpTypeTensorARM: return read_tensor_type;
  default: return NULL;
  }
}

bool read_type_declaration(Reader *r) {
  if (current_opcode(r) == SpvOpTypeForwardPointer) {
    read_forward_pointer(r);
    return true;
  }
  TypeReader *reader = type_reader(current_opcode(r));
  if (!reader) return false;
  Entry *entry = read_entry(r);
  entry->type = reader(r, entry);
  entry->kind = ENTRY_TYPE;
  if (entry->type && entry->type->depth >= MAX_ATTRIBUTE_DEPTH / 2)
    read_error(r, "types are nested too deeply");
  expect_end(r);
  refuse_decorations(r, entry);
  return true;
}
