/* Sends an access through a view, a choice or a dynamic layout to the buffer behind it. */
#include "convert/memref_to_spirv/descriptor.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/scf/scf.h"
#include "dialect/vector/vector.h"

/* The length of a flat array whose type does not give one. No code is made from it. */
enum { ANY_LENGTH = INT32_MAX };

/* In all of these, the indices are the operands after the memref. */
bool is_flat_access(const Use *use) {
  const Op *user = use_user(use);
  switch (user->kind) {
  case MEMREF_STORE: return use_index(use) == 1;
  case VECTOR_LOAD: return rank_of(result_type(user, 0)) <= 1;
  case VECTOR_STORE: return rank_of(operand_type(user, 0)) <= 1;
  case MEMREF_LOAD:
  case MEMREF_ATOMIC_RMW:
  case MEMREF_GENERIC_ATOMIC_RMW:
  case GPU_SUBGROUP_MMA_LOAD_MATRIX:
  case GPU_SUBGROUP_MMA_STORE_MATRIX: return true;
  default: return false;
  }
}

static Value *build_flat_cast(Rewriter *rw, Value *buffer) {
  const Type *type = flat_type(buffer->type), *i64 = rw->ctx->i64;
  if (type == buffer->type) return buffer;
  const Attr *lists[] = {
      [SLICE_OFFSETS] = attr_int_array(i64, INTS(0)),
      [SLICE_SIZES] = attr_int_array(i64, has_static_shape(type) ? type->shape : INTS(ANY_LENGTH)),
      [SLICE_STRIDES] = attr_int_array(i64, INTS(1)),
  };
  return result(build_op(rw, MEMREF_REINTERPRET_CAST, .operands = VALUES(buffer),
                         .segments = INTS(1, 0, 0, 0), .types = TYPES(type),
                         .props = {lists, COUNT_OF(lists)}),
                0);
}

/* It covers the same words as `bytes`, so that both convert to one pointer type. */
static Value *build_typed_view(Rewriter *rw, Value *bytes, const Type *element) {
  int64_t length = dim_of(bytes->type, 0);
  uint32_t width = is_index(element) ? flattening_of(rw)->converter->index->width : element->width;
  if (length != DYNAMIC) length = (length / 4 + (length % 4 != 0)) * 4 / (MAX(width, 8) / 8);
  const Type *type = type_memref(INTS(length), element, NULL, memref_space(bytes->type));
  Value *zero = arith_index(rw, 0);
  return length == DYNAMIC
             ? build_typed(rw, MEMREF_VIEW, type, bytes, zero, arith_index(rw, ANY_LENGTH))
             : build_typed(rw, MEMREF_VIEW, type, bytes, zero);
}

/* The whole buffer as an array of `element`, made once and right where the buffer is defined. */
static Value *flat_buffer(Rewriter rw, Value *buffer, const Type *element) {
  Map *made = &flattening_of(&rw)->flat_buffers;
  uint64_t key = (uint64_t)(buffer->id + 1) << 32 | element->id;
  Value *flat = map_find(made, key);
  if (flat) return flat;
  bool is_retyped = element != buffer->type->element;
  Value *source = is_retyped ? flat_buffer(rw, buffer, buffer->type->element) : buffer;
  rw.cursor = after_value(source);
  flat = is_retyped ? build_typed_view(&rw, source, element) : build_flat_cast(&rw, source);
  *map_place(made, key) = flat;
  return flat;
}

/* ---- Elements of a memref.view that take several words ---- */

static Value *load_words(Rewriter *rw, const Type *type, Value *words, Value *first) {
  const Type *row = type_vector_of(bits_in_lanes(type) / 32, rw->ctx->i32);
  const Type *lanes = type_vector_of(lane_count(type), element_or_self(type));
  Value *value = build_typed(rw, VECTOR_LOAD, row, words, first);
  if (lanes != row) value = build_typed(rw, VECTOR_BITCAST, lanes, value);
  if (!is_vector(type)) return vector_extract(rw, value, INTS(0));
  return type == lanes ? value : build_typed(rw, VECTOR_SHAPE_CAST, type, value);
}

static void store_words(Rewriter *rw, Value *value, Value *words, Value *first) {
  const Type *row = type_vector_of(bits_in_lanes(value->type) / 32, rw->ctx->i32);
  const Type *lanes = type_vector_of(lane_count(value->type), element_or_self(value->type));
  if (value->type != lanes)
    value = build_typed(rw, is_vector(value->type) ? VECTOR_SHAPE_CAST : VECTOR_FROM_ELEMENTS,
                        lanes, value);
  if (value->type != row) value = build_typed(rw, VECTOR_BITCAST, row, value);
  build_op(rw, VECTOR_STORE, .operands = VALUES(value, words, first));
}

typedef struct Access {
  Op *op;
  uint32_t memref; /* the number of that operand */
  const Type *element;
  Mixed position;
} Access;

static bool takes_several_words(const Access *access, const Value *buffer) {
  OpKind kind = access->op->kind;
  const Type *element = access->element;
  return element != buffer->type->element && !is_index(element) &&
         (is_vector(element) || element->width > 32) &&
         (kind == MEMREF_LOAD || kind == MEMREF_STORE || kind == VECTOR_LOAD ||
          kind == VECTOR_STORE);
}

static Value *access_words(Rewriter *rw, const Access *access, Value *buffer) {
  Mixed per_element = mixed_number(bits_in_lanes(access->element) / 32);
  Value *first = number_value(rw, multiply_numbers(rw, access->position, per_element));
  Value *words = flat_buffer(*rw, buffer, rw->ctx->i32);
  flattening_of(rw)->made_wide_vectors = true;
  if (access->op->nresults) return load_words(rw, result_type(access->op, 0), words, first);
  store_words(rw, operand(access->op, 0), words, first);
  return NULL;
}

/* ---- Rebuilding the access. These give its result, if it has one. ---- */

static Value *access_buffer(Rewriter *rw, const Access *access, Value *buffer) {
  if (takes_several_words(access, buffer)) return access_words(rw, access, buffer);
  Value *position = number_value(rw, access->position);
  Values place = VALUES(flat_buffer(*rw, buffer, access->element), position);
  Op *copy = build_clone(rw, access->op, NULL);
  set_operands(rw, copy,
               concat_values(rw->ctx, operands_in(copy, (Range){0, access->memref}), place));
  return copy->nresults ? result(copy, 0) : NULL;
}

/* The first buffer is the default. */
static Value *access_chosen_buffer(Rewriter *rw, const Access *access, const Descriptor *memref) {
  uint32_t count = memref->buffers.len;
  int64_t *numbers = ARENA_NEW(&rw->ctx->scratch, int64_t, count);
  for (uint32_t i = 0; i < count; i++)
    numbers[i] = memref_descriptor(rw, memref->buffers.data[i])->selector.number;
  Op *choice =
      build_op(rw, SCF_INDEX_SWITCH, .operands = VALUES(number_value(rw, memref->selector)),
               .types = result_types(access->op), .nregions = count,
               .props = ATTRS(attr_int_array(rw->ctx->i64, (Ints){numbers + 1, count - 1})));
  for (uint32_t i = 0; i < count; i++) {
    create_block(rw, op_region(choice, i), NULL, (Types){0});
    Value *value = access_buffer(rw, access, memref->buffers.data[i]);
    scf_yield(rw, (Values){&value, choice->nresults});
  }
  return choice->nresults ? result(choice, 0) : NULL;
}

static void flatten_access(Rewriter rw, Use *use, const Descriptor *memref) {
  Op *op = use_user(use);
  rw.cursor = before_op(op);
  rw.loc = op->loc;
  Access access = {op, use_index(use), memref->type->element};
  access.position = element_position(&rw, memref, DROP(Values, operands_of(op), access.memref + 1));
  Value *value = memref->buffers.len == 1 ? access_buffer(&rw, &access, memref->buffers.data[0])
                                          : access_chosen_buffer(&rw, &access, memref);
  /* A descriptor may name a size that was loaded. */
  if (value) map_put(&flattening_of(&rw)->replacements, result(op, 0), value);
  replace_all(&rw, op, (Values){&value, op->nresults});
}

void flatten_accesses(Rewriter *rw, Value *memref, const Descriptor *descriptor) {
  VEC(Use *) uses = {0};
  FOR_EACH_USE (use, memref)
    if (is_flat_access(use)) vec_push(&rw->ctx->scratch, &uses, use);
  while (uses.len) flatten_access(*rw, vec_pop(&uses), descriptor);
}
