/* Atomic updates: one instruction where there is one, and else a compare-exchange loop. */
#include "convert/memref_to_spirv/patterns.h"
#include "convert/spirv/formula.h"

OpKind atomic_instruction(AtomicKind kind) {
  switch (kind) {
  case ATOMIC_ADDF: return SPIRV_EXT_ATOMIC_FADD;
  case ATOMIC_ADDI: return SPIRV_ATOMIC_IADD;
  case ATOMIC_ANDI: return SPIRV_ATOMIC_AND;
  case ATOMIC_ASSIGN: return SPIRV_ATOMIC_EXCHANGE;
  case ATOMIC_MAXNUMF: return SPIRV_EXT_ATOMIC_FMAX;
  case ATOMIC_MINNUMF: return SPIRV_EXT_ATOMIC_FMIN;
  case ATOMIC_MAXS: return SPIRV_ATOMIC_SMAX;
  case ATOMIC_MAXU: return SPIRV_ATOMIC_UMAX;
  case ATOMIC_MINS: return SPIRV_ATOMIC_SMIN;
  case ATOMIC_MINU: return SPIRV_ATOMIC_UMIN;
  case ATOMIC_ORI: return SPIRV_ATOMIC_OR;
  case ATOMIC_XORI: return SPIRV_ATOMIC_XOR;
  default: return 0;
  }
}

static Value *update_field(Rewriter *rw, const Element *element, OpKind kind, Value *value) {
  if (!is_bitwise_atomic(kind))
    return decline(rw, "the instruction would change the elements that share the word"), NULL;
  BitField field = bit_field_of(rw, element);
  Value *bits = into_field(rw, element, field, value);
  if (kind == SPIRV_ATOMIC_AND) bits = build(rw, SPIRV_BITWISE_OR, bits, around_field(rw, field));
  Value *word = build_atomic(rw, kind, VALUES(word_pointer(rw, element), bits), true);
  return word ? field_value(rw, element, word) : NULL;
}

bool memref_lower_atomic(Rewriter *rw, Op *op, Value *const *in) {
  OpKind kind = atomic_instruction(enum_value(prop(op, ATOMIC_RMW_KIND)));
  if (!kind) return decline(rw, "SPIR-V has no instruction for this kind");
  Element element;
  if (!accessed_element(rw, op, in, 1, &element)) return false;
  Value *old = is_packed(&element)
                   ? update_field(rw, &element, kind, in[0])
                   : build_atomic(rw, kind, VALUES(word_pointer(rw, &element), in[0]), true);
  return old && replace(rw, op, old);
}

/* Moves the op's body to the cursor, and gives what that makes of `old`. */
static Value *inline_update(Rewriter *rw, Op *op, Value *old) {
  Block *body = op_body(op, 0);
  Op *yield = body->last;
  Value *yielded = operand(yield, 0);
  bool is_unchanged = yielded == argument(body, 0);
  inline_block(rw, body, rw->cursor, VALUES(old));
  erase(rw, yield);
  return is_unchanged ? old : remapped(rw, yielded);
}

static Value *word_value(Rewriter *rw, const Element *element, Value *word) {
  if (is_packed(element)) return field_value(rw, element, word);
  return from_stored(rw, element, convert_lanes(rw, SPIRV_BITCAST, word, element->stored));
}

static Value *word_with(Rewriter *rw, const Element *element, Value *word, Value *value) {
  if (!is_packed(element))
    return convert_lanes(rw, SPIRV_BITCAST, to_stored(rw, element, value), word->type);
  BitField field = bit_field_of(rw, element);
  Value *others = build(rw, SPIRV_BITWISE_AND, word, around_field(rw, field));
  return build(rw, SPIRV_BITWISE_OR, others, into_field(rw, element, field, value));
}

/* Only integers can be compared and exchanged. */
static Value *integer_pointer(Rewriter *rw, Value *pointer) {
  const Type *type = pointee_of(pointer->type);
  if (is_integer(type)) return pointer;
  if (!targets_kernel(rw) && !is_physical_pointer(pointer->type))
    return decline(rw, "a logical pointer to a float cannot be compared and exchanged"), NULL;
  const Type *integer = type_int(rw->ctx, type->width);
  return build_typed(rw, SPIRV_BITCAST, type_pointer(integer, storage_class_of(pointer->type)),
                     pointer);
}

/* Gives the word as it was just before the exchange that succeeded. */
static Value *exchange_in_loop(Rewriter *rw, Op *op, const Element *element, Value *pointer) {
  const Type *type = pointee_of(pointer->type);
  /* A plain load would race, and MLIR's tools do not know spirv.AtomicLoad. */
  Value *first = build_atomic(rw, SPIRV_ATOMIC_OR, VALUES(pointer, spirv_zero(rw, type)), false);
  if (!first) return NULL;
  Value *latest = spirv_variable(rw, type);
  spirv_store(rw, latest, first);
  Op *loop = spirv_loop(rw, (Types){0});
  Block *blocks[4];
  for (size_t i = 0; i < COUNT_OF(blocks); i++)
    blocks[i] = create_block(rw, op_region(loop, 0), NULL, (Types){0});
  Block *entry = blocks[0], *header = blocks[1], *body = blocks[2], *retry = blocks[3];
  Block *done = spirv_add_merge_block(rw, loop);
  spirv_branch(rw, header, (Values){0});
  rw->cursor = end_of(entry);
  spirv_branch(rw, header, (Values){0});
  rw->cursor = end_of(header);
  spirv_branch(rw, body, (Values){0});

  rw->cursor = end_of(body);
  Value *expected = spirv_load(rw, latest);
  Value *updated = inline_update(rw, op, word_value(rw, element, expected));
  Value *wanted = word_with(rw, element, expected, updated);
  Value *found =
      build_atomic(rw, SPIRV_ATOMIC_COMPARE_EXCHANGE, VALUES(pointer, wanted, expected), true);
  spirv_store(rw, latest, found);
  spirv_branch_conditional(rw, build(rw, SPIRV_IEQUAL, found, expected), done, (Values){0}, retry,
                           (Values){0});
  rw->cursor = after_op(loop);
  return spirv_load(rw, latest);
}

bool memref_lower_generic_atomic(Rewriter *rw, Op *op, Value *const *in) {
  Element element;
  if (!has_one_block(op_region(op, 0))) return decline(rw, "its body has several blocks");
  if (!converted(rw, result_type(op, 0)) || !accessed_element(rw, op, in, 0, &element))
    return false;
  if (is_unshared(storage_class_of(in[0]->type))) {
    Value *old = load_element(rw, &element);
    return store_element(rw, &element, inline_update(rw, op, old)) && replace(rw, op, old);
  }
  Value *pointer = integer_pointer(rw, word_pointer(rw, &element));
  Value *word = pointer ? exchange_in_loop(rw, op, &element, pointer) : NULL;
  return word && replace(rw, op, word_value(rw, &element, word));
}
