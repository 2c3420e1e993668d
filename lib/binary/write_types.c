/* Type declarations. */
#include "binary/writer.h"
#include "quirks/quirks.h"

typedef struct WrittenType {
  Id id;
  bool is_open;    /* it has an id, but no declaration yet */
  bool is_forward; /* a pointer that OpTypeForwardPointer has announced */
  bool is_member, is_variable, is_block_candidate;
} WrittenType;

static WrittenType *written_type(Writer *w, const Type *type) {
  void **place = map_place(&w->types, (uintptr_t)type);
  if (!*place) *place = ARENA_NEW(&w->arena, WrittenType, 1);
  return *place;
}

/* ---- Types that may be declared only once ---- */

typedef struct UniqueType {
  uint32_t opcode;
  WordVec words; /* the id, then the operands */
} UniqueType;

static bool is_same_declaration(const void *item, const void *key) {
  const UniqueType *a = item, *b = key;
  return a->opcode == b->opcode && a->words.len == b->words.len &&
         memcmp(a->words.data + 1, b->words.data + 1, (a->words.len - 1) * sizeof(uint32_t)) == 0;
}

/* i32 and ui32 are one type in a binary, and so is all that is built from them alike. */
static Id declare_once(Writer *w, uint32_t opcode, WordVec words) {
  UniqueType key = {opcode, words};
  uint64_t hash = hash_bytes(opcode, words.data + 1, (words.len - 1) * sizeof(uint32_t));
  const UniqueType *known = table_find(&w->unique_types, hash, is_same_declaration, &key);
  if (known && (!has_quirk(w->ctx, QUIRK_BINARY_DUPLICATE_TYPES) || opcode == SpvOpTypeInt))
    return known->words.data[0];
  key.words.data = arena_copy(&w->arena, words.data, words.len * sizeof(uint32_t));
  table_add(&w->unique_types, hash, arena_copy(&w->arena, &key, sizeof key));
  put_words(w, SECTION_GLOBALS, opcode, words);
  return words.data[0];
}

static void push_types(Writer *w, WordVec *words, Types types) {
  for (size_t i = 0; i < types.len; i++) push_word(w, words, type_id(w, types.data[i]));
}

static void push_image_traits(Writer *w, WordVec *words, const Type *image) {
  for (size_t i = 0; i < image->ints.len; i++) push_word(w, words, image_trait(image, i));
}

static void push_cooperative_traits(Writer *w, WordVec *words, const Type *type) {
  push_word(w, words, number_id(w, cooperative_matrix_scope(type)));
  push_word(w, words, number_id(w, dim_of(type, 0)));
  push_word(w, words, number_id(w, dim_of(type, 1)));
  push_word(w, words, number_id(w, cooperative_matrix_use(type)));
}

static void push_tensor_shape(Writer *w, WordVec *words, const Type *tensor) {
  if (!rank_of(tensor)) return;
  push_word(w, words, number_id(w, rank_of(tensor)));
  if (count_dynamic(tensor->shape)) return;
  const Attr *shape = attr_array_of_ints(w->ctx->i32, tensor->shape);
  push_word(w, words, constant_id(w, shape, type_array(w->ctx->i32, rank_of(tensor), 0)));
}

/* Pushes the operands and returns the opcode. */
static uint32_t describe_type(Writer *w, WordVec *words, const Type *type) {
  if (type->element) push_word(w, words, type_id(w, type->element));
  switch (type->kind) {
  case TYPE_INTEGER:
    if (type->width == 1) return SpvOpTypeBool;
    push_word(w, words, type->width);
    /* Kernels have no signed types. */
    push_word(w, words,
              is_signed(type) &&
                  (!w->is_kernel || has_quirk(w->ctx, QUIRK_BINARY_SIGNED_KERNEL_TYPES)));
    return SpvOpTypeInt;
  case TYPE_FLOAT:
    push_word(w, words, type->width);
    if (type == w->ctx->bf16) push_word(w, words, SpvFPEncodingBFloat16KHR);
    return SpvOpTypeFloat;
  case TYPE_VECTOR: push_word(w, words, dim_of(type, 0)); return SpvOpTypeVector;
  case TYPE_FUNCTION:
    push_word(w, words,
              type_id(w, function_results(type).len ? function_results(type).data[0] : NULL));
    push_types(w, words, function_inputs(type));
    return SpvOpTypeFunction;
  case SPIRV_TYPE_MATRIX: push_word(w, words, matrix_columns(type)); return SpvOpTypeMatrix;
  case SPIRV_TYPE_IMAGE: push_image_traits(w, words, type); return SpvOpTypeImage;
  case SPIRV_TYPE_SAMPLER: return SpvOpTypeSampler;
  case SPIRV_TYPE_SAMPLED_IMAGE: return SpvOpTypeSampledImage;
  case SPIRV_TYPE_COOPERATIVE_MATRIX:
    push_cooperative_traits(w, words, type);
    return SpvOpTypeCooperativeMatrixKHR;
  default: push_tensor_shape(w, words, type); return SpvOpTypeTensorARM;
  }
}

/* ---- Aggregates and pointers ---- */

static void declare_array(Writer *w, const Type *type, Id id) {
  Id element = type_id(w, type->element);
  if (is_runtime_array(type)) {
    EMIT(w, SECTION_GLOBALS, SpvOpTypeRuntimeArray, id, element);
  } else {
    const Attr *symbol = array_length_symbol(type);
    Id length = symbol ? referenced_id(w, symbol) : number_id(w, array_length(type));
    EMIT(w, SECTION_GLOBALS, SpvOpTypeArray, id, element, length);
  }
  if (array_stride(type))
    EMIT(w, SECTION_DECORATIONS, SpvOpDecorate, id, SpvDecorationArrayStride, array_stride(type));
}

static bool marks_block(const Attr *decoration) {
  return decoration_kind(decoration) == SpvDecorationBlock ||
         decoration_kind(decoration) == SpvDecorationBufferBlock;
}

static void declare_struct(Writer *w, const Type *type, Id id) {
  if (struct_name(type))
    write_with_string(w, SECTION_NAMES, SpvOpName, id, struct_name(type)->bytes);
  Types members = struct_members(type);
  Ints offsets = struct_offsets(type);
  WordVec words = {0};
  push_word(w, &words, id);
  w->open_structs++;
  for (uint32_t i = 0; i < members.len; i++) {
    push_word(w, &words, type_id(w, members.data[i]));
    written_type(w, without_arrays(members.data[i]))->is_member = true;
    if (offsets.len)
      EMIT(w, SECTION_DECORATIONS, SpvOpMemberDecorate, id, i, SpvDecorationOffset,
           (uint32_t)offsets.data[i]);
  }
  w->open_structs--;
  Attrs decorations = struct_decorations(type);
  for (size_t i = 0; i < decorations.len; i++) {
    const Attr *each = decorations.data[i];
    if (marks_block(each) && map_get(w->nested_structs, type)) continue;
    if (marks_block(each)) vec_push(&w->arena, &w->block_types, type);
    write_decoration(w, id, decoration_member(each), decoration_kind(each), decoration_value(each));
  }
  put_words(w, SECTION_GLOBALS, SpvOpTypeStruct, words);
}

static void consider_block(Writer *w, const Type *type) {
  if (!is_struct(type) || !struct_members(type).len || written_type(w, type)->is_block_candidate ||
      find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationBlock) ||
      find_struct_decoration(type, WHOLE_STRUCT, SpvDecorationBufferBlock))
    return;
  written_type(w, type)->is_block_candidate = true;
  if (has_quirk(w->ctx, QUIRK_BINARY_NESTED_BLOCKS))
    EMIT(w, SECTION_DECORATIONS, SpvOpDecorate, written_type(w, type)->id, SpvDecorationBlock);
  else
    vec_push(&w->arena, &w->block_candidates, type);
}

void note_variable_type(Writer *w, const Type *pointer) {
  if (!points_into_buffer(pointer) || has_quirk(w->ctx, QUIRK_BINARY_NESTED_BLOCKS)) return;
  /* An array of structs here is an array of buffers. */
  const Type *buffer = without_arrays(pointee_of(pointer));
  written_type(w, buffer)->is_variable = true;
  consider_block(w, buffer);
}

/* Only the outermost struct of a buffer is a block, which is known once all types are. */
void write_block_decorations(Writer *w) {
  for (uint32_t i = 0; i < w->block_candidates.len; i++) {
    const WrittenType *type = written_type(w, w->block_candidates.data[i]);
    if (type->is_member && !type->is_variable) continue;
    EMIT(w, SECTION_DECORATIONS, SpvOpDecorate, type->id, SpvDecorationBlock);
    vec_push(&w->arena, &w->block_types, w->block_candidates.data[i]);
  }
}

bool find_nested_blocks(Writer *w, Map *nested_structs) {
  uint32_t block_count = w->block_types.len;
  for (uint32_t i = 0; i < w->block_types.len; i++) {
    Types members = struct_members(w->block_types.data[i]);
    for (size_t k = 0; k < members.len; k++) {
      const Type *inner = without_arrays(members.data[k]);
      if (!is_struct(inner) || map_get(nested_structs, inner)) continue;
      map_put(nested_structs, inner, inner);
      vec_push(&w->arena, &w->block_types, inner);
    }
  }
  for (uint32_t i = 0; i < block_count; i++)
    if (map_get(nested_structs, w->block_types.data[i])) return true;
  return false;
}

static void declare_pointer(Writer *w, const Type *type, WrittenType *written) {
  Id pointee = type_id(w, pointee_of(type));
  EMIT(w, SECTION_GLOBALS, SpvOpTypePointer, written->id, storage_class_of(type), pointee);
  if (pointer_stride(type))
    EMIT(w, SECTION_DECORATIONS, SpvOpDecorate, written->id, SpvDecorationArrayStride,
         pointer_stride(type));
  /* What lies at an address need be no Block, and may be the element of an array. */
  if (points_into_buffer(type) &&
      (!is_physical_pointer(type) || has_quirk(w->ctx, QUIRK_BINARY_NESTED_BLOCKS)))
    consider_block(w, pointee_of(type));
  written->is_open = false;
}

static void announce_pointer(Writer *w, const Type *type, WrittenType *written) {
  if (!written->is_forward)
    EMIT(w, SECTION_GLOBALS, SpvOpTypeForwardPointer, written->id, storage_class_of(type));
  written->is_forward = true;
}

/* Whether the pointee may hold a struct that is still being declared. */
static bool must_wait(Writer *w, const Type *pointer) {
  const Type *target = without_arrays(pointee_of(pointer));
  if (!w->open_structs || !is_struct(target)) return false;
  const WrittenType *written = written_type(w, target);
  /* Only a pointer to the struct itself may be announced. */
  return written->is_open || (!written->id && is_physical_pointer(pointer) && struct_name(target) &&
                              target == pointee_of(pointer));
}

static void declare_waiting_pointers(Writer *w) {
  while (!w->open_structs && w->forward_pointers.len) {
    const Type *pointer = vec_pop(&w->forward_pointers);
    declare_pointer(w, pointer, written_type(w, pointer));
  }
}

static void note_members(Writer *w, Attrs arguments) {
  for (size_t i = 0; i < arguments.len; i++)
    if (arguments.data[i]->kind == ATTR_TYPE)
      written_type(w, without_arrays(arguments.data[i]->type))->is_member = true;
}

static void declare_type(Writer *w, const Type *type, WrittenType *written) {
  written->id = new_id(w);
  written->is_open = true;
  if (is_pointer(type) && must_wait(w, type)) {
    announce_pointer(w, type, written);
    vec_push(&w->arena, &w->forward_pointers, type);
    return;
  }
  if (is_pointer(type)) {
    declare_pointer(w, type, written);
  } else if (is_struct(type)) {
    declare_struct(w, type, written->id);
  } else if (is_array(type) || is_runtime_array(type)) {
    declare_array(w, type, written->id);
  } else if (is_opaque(type)) {
    declare_opaque_type(w, type, written->id);
    note_members(w, opaque_type_arguments(type)->attrs);
  } else {
    WordVec words = {0};
    push_word(w, &words, written->id);
    uint32_t opcode = describe_type(w, &words, type);
    written->id = declare_once(w, opcode, words);
  }
  written->is_open = false;
  if (is_struct(type)) declare_waiting_pointers(w);
}

static Id void_id(Writer *w) {
  if (w->void_type) return w->void_type;
  w->void_type = new_id(w);
  EMIT(w, SECTION_GLOBALS, SpvOpTypeVoid, w->void_type);
  return w->void_type;
}

Id find_type_id(Writer *w, const Type *type) {
  if (!type) return void_id(w);
  WrittenType *written = map_get(&w->types, type);
  if (written && written->id && !written->is_open) {
    if (type->id < w->type_count) w->type_ids[type->id] = written->id;
    return written->id;
  }
  written = written_type(w, type);
  if (written->is_open && is_pointer(type)) {
    announce_pointer(w, type, written);
  } else if (written->is_open) {
    write_error(w, "type {} holds itself", type);
  } else if (!is_spirv_type(type) && !is_function(type)) {
    write_error(w, "unhandled type in serialization: {}", type);
  } else if (enter_declaration(w)) {
    declare_type(w, type, written);
    w->depth--;
  }
  return written->id;
}

Id graph_type_id(Writer *w, const Type *signature) {
  WordVec words = {0};
  push_word(w, &words, new_id(w));
  push_word(w, &words, function_inputs(signature).len);
  push_types(w, &words, signature->types);
  return declare_once(w, SpvOpTypeGraphARM, words);
}
