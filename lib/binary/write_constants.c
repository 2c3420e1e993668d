/* Constants. Equal ones share an id. */
#include "binary/writer.h"

/* `value` is NULL for OpConstantNull. */
static uint64_t constant_key(const Attr *value, const Type *type) {
  return ((uint64_t)type->id + 1) << 32 | (value ? value->id + 1 : 0);
}

static Id known_constant(Writer *w, uint64_t key) {
  return (Id)(uintptr_t)map_find(&w->constants, key);
}

static Id remember_constant(Writer *w, uint64_t key, Id id) {
  *map_place(&w->constants, key) = (void *)(uintptr_t)id;
  return id;
}

static WordVec start_constant(Writer *w, const Type *type) {
  WordVec words = {0};
  push_word(w, &words, type_id(w, type));
  push_word(w, &words, new_id(w));
  return words;
}

static Id finish_constant(Writer *w, uint32_t opcode, WordVec words) {
  put_words(w, SECTION_GLOBALS, opcode, words);
  return words.data[1];
}

Id write_scalar(Writer *w, const Attr *value, bool is_specializable) {
  WordVec words = start_constant(w, value->type);
  if (is_int_attr(value) && value->type->width == 1) {
    if (value->value)
      return finish_constant(w, is_specializable ? SpvOpSpecConstantTrue : SpvOpConstantTrue,
                             words);
    return finish_constant(w, is_specializable ? SpvOpSpecConstantFalse : SpvOpConstantFalse,
                           words);
  }
  push_number(w, &words, value->type, (uint64_t)value->value);
  return finish_constant(w, is_specializable ? SpvOpSpecConstant : SpvOpConstant, words);
}

Id number_id(Writer *w, uint32_t number) {
  return constant_id(w, attr_int(w->ctx->i32, number), w->ctx->i32);
}

Id null_id(Writer *w, const Type *type) {
  uint64_t key = constant_key(NULL, type);
  Id id = known_constant(w, key);
  return id ? id
            : remember_constant(w, key,
                                finish_constant(w, SpvOpConstantNull, start_constant(w, type)));
}

Id undef_id(Writer *w, const Type *type) {
  Id id = (Id)map_get_number(&w->undefs, type);
  if (id) return id;
  map_put_number(&w->undefs, type, id = new_id(w));
  Id of_type = type_id(w, type);
  EMIT(w, SECTION_GLOBALS, SpvOpUndef, of_type, id);
  return id;
}

static bool is_all_zero_bits(const Attr *value) {
  if (attr_is(value, ATTR_ARRAY)) {
    Attrs items = value->attrs;
    for (size_t i = 0; i < items.len; i++)
      if ((!i || items.data[i] != items.data[i - 1]) && !is_all_zero_bits(items.data[i]))
        return false;
    return true;
  }
  const Attr *scalar = scalar_or_splat(value);
  return scalar && !scalar->value;
}

static bool prefers_null(const Type *type) {
  return is_cooperative_matrix(type) || is_tensor_arm(type) ||
         (is_array(type) && (array_length_symbol(type) || array_length(type) > MAX_CONSTITUENTS));
}

/* A tensor is made of tensors of one rank less. */
static const Type *constituent_type(const Type *type) {
  if (!is_tensor_arm(type) || rank_of(type) < 2) return type->element;
  return type_tensor_arm(DROP(Ints, type->shape, 1), type->element);
}

static const Attr *element_of(const Attr *elements, int64_t index) {
  if (is_dense(elements)) return dense_element(elements, index);
  Ints shape = elements->type->shape;
  int64_t *position = ARENA_NEW(&elements->ctx->scratch, int64_t, shape.len);
  for (size_t i = shape.len; i-- > 0; index /= shape.data[i]) position[i] = index % shape.data[i];
  return element_at(elements, (Ints){position, shape.len});
}

/* Fills `type` with the elements from `*next` on, whatever their own shape. */
static Id write_elements(Writer *w, const Attr *elements, const Type *type, int64_t *next) {
  if (is_int_or_float(type)) return constant_id(w, element_of(elements, (*next)++), type);
  int64_t count = is_cooperative_matrix(type) ? 1 : dim_of(type, 0);
  if (prefers_null(type) && is_all_zero_bits(elements)) return null_id(w, type);
  if (count > MAX_CONSTITUENTS)
    report_long_instruction(w, SpvOpConstantComposite, (size_t)count + 3);
  WordVec words = start_constant(w, type);
  const Type *part = constituent_type(type);
  for (int64_t i = 0; i < count && !w->failed; i++)
    push_word(w, &words,
              i && is_splat(elements) ? vec_last(&words) : write_elements(w, elements, part, next));
  return finish_constant(w, SpvOpConstantComposite, words);
}

static Id write_items(Writer *w, Attrs items, const Type *type) {
  WordVec words = start_constant(w, type);
  for (size_t i = 0; i < items.len; i++)
    push_word(w, &words, constant_id(w, items.data[i], composite_element(type, i)));
  return finish_constant(w, SpvOpConstantComposite, words);
}

static Id write_constant(Writer *w, const Attr *value, const Type *type) {
  if (is_int_attr(value) || is_float_attr(value)) return write_scalar(w, value, false);
  if (attr_is(value, ATTR_ARRAY))
    return prefers_null(type) && is_all_zero_bits(value) ? null_id(w, type)
                                                         : write_items(w, value->attrs, type);
  /* A sparse constant can be far larger than its text. */
  bool fits =
      is_dense(value) || (attr_is(value, ATTR_SPARSE) && element_count(value->type) <= MAX_RESULTS);
  if (fits && is_spirv_composite(type) && type->shape.len)
    return write_elements(w, value, type, &(int64_t){0});
  write_error(w, "cannot serialize attribute: {}", value);
  return 0;
}

Id constant_id(Writer *w, const Attr *value, const Type *type) {
  uint64_t key = constant_key(value, type);
  Id id = known_constant(w, key);
  return id || w->failed ? id : remember_constant(w, key, write_constant(w, value, type));
}

Id decorated_constant_id(Writer *w, Op *op) {
  const Type *type = result_type(op, 0);
  const Attr *value = op->kind == SPIRV_UNDEF ? w->ctx->unit : prop(op, CONSTANT_VALUE);
  uint64_t key = constant_key(attr_array(w->ctx, ATTRS(value, op_attrs(op))), type);
  Id id = known_constant(w, key);
  if (id) return id;
  if (op->kind == SPIRV_UNDEF)
    id = finish_constant(w, SpvOpUndef, start_constant(w, type));
  else if (!is_int_or_float(type) && is_all_zero_bits(value))
    id = finish_constant(w, SpvOpConstantNull, start_constant(w, type));
  else
    id = write_constant(w, value, type);
  write_decorations(w, op, id, op_attrs(op));
  return remember_constant(w, key, id);
}

/* The value may fill a part at any depth.  */
Id replicated_id(Writer *w, const Attr *value, const Type *type) {
  if (is_tensor_arm(type) && is_all_zero_bits(value)) return null_id(w, type);
  const Type *filled = replicated_value_type(value), *part = composite_element(type, 0);
  if (is_tensor_arm(type)) part = constituent_type(type);
  if (!enter_declaration(w)) return 0;
  Id repeated = part == filled ? constant_id(w, value, filled) : replicated_id(w, value, part);
  w->depth--;
  WordVec words = start_constant(w, type);
  push_word(w, &words, repeated);
  return finish_constant(w, SpvOpConstantCompositeReplicateEXT, words);
}
