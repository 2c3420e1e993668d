/* Atomics that no one instruction does become memref.generic_atomic_rmw, on words if need be. */
#include "convert/memref_to_spirv/buffer_names.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/memref_to_spirv/patterns.h"
#include "dialect/arith/arith.h"
#include "dialect/gpu/gpu.h"
#include "dialect/vector/vector.h"

static const Expansion *expansion_of(const Rewriter *rw) { return rw->data; }
static Target *target_in(const Rewriter *rw) { return expansion_of(rw)->converter->target; }

static Value *updated_memref(const Op *atomic) {
  return operand(atomic, atomic->kind == MEMREF_ATOMIC_RMW);
}

static const Type *pointer_for(Rewriter *rw, const Op *atomic) {
  return convert_type(&expansion_of(rw)->converter->base, updated_memref(atomic)->type);
}

static bool has_float_instruction(const Target *target, OpKind kind, const Type *type) {
  static const SpvCapability adds[] = {SpvCapabilityAtomicFloat16AddEXT,
                                       SpvCapabilityAtomicFloat32AddEXT,
                                       SpvCapabilityAtomicFloat64AddEXT};
  static const SpvCapability extremes[] = {SpvCapabilityAtomicFloat16MinMaxEXT,
                                           SpvCapabilityAtomicFloat32MinMaxEXT,
                                           SpvCapabilityAtomicFloat64MinMaxEXT};
  if (kind == SPIRV_ATOMIC_EXCHANGE) return type->width >= 32;
  if (type == type->ctx->bf16) return false;
  return has_capability(target,
                        (kind == SPIRV_EXT_ATOMIC_FADD ? adds : extremes)[type->width / 32]);
}

static bool needs_loop(Rewriter *rw, const Op *atomic, const Type *pointer) {
  if (atomic->kind == MEMREF_GENERIC_ATOMIC_RMW) return true;
  const Type *source = result_type(atomic, 0), *stored = stored_element(pointer);
  OpKind kind = atomic_instruction(enum_value(prop(atomic, ATOMIC_RMW_KIND)));
  if (!kind || is_unshared(storage_class_of(pointer))) return true;
  if (packed_width(source, stored)) return !is_bitwise_atomic(kind);
  return is_float(source) &&
         (stored != source || !has_float_instruction(target_in(rw), kind, stored));
}

static bool expand_atomic(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pointer = pointer_for(rw, op);
  if (!pointer || !needs_loop(rw, op, pointer)) return decline(rw, "a loop would not help");
  Op *generic = build_op(rw, MEMREF_GENERIC_ATOMIC_RMW, .operands = {in + 1, op->noperands - 1});
  Value *old = argument(create_block(rw, op_region(generic, 0), NULL, result_types(op)), 0);
  AtomicKind kind = enum_value(prop(op, ATOMIC_RMW_KIND));
  Value *updated = kind == ATOMIC_ASSIGN
                       ? in[0]
                       : build(rw, combining_op(atomic_combining(kind), old->type), old, in[0]);
  build_op(rw, MEMREF_ATOMIC_YIELD, .operands = VALUES(updated));
  return replace_with_op(rw, op, generic);
}

/* ---- Keeping a memref in words, which every target can load, store, compare and exchange ---- */

static bool keep_in_words(Rewriter *rw, Value *memref) {
  ValueVec names = {0};
  if (!find_buffer_names(rw, memref, expansion_of(rw)->owns_kernels, &names)) return false;
  if (is_in_words(memref->type)) return decline(rw, "it is kept in words already");
  retype_buffer(names, memref_space(memref_in_words(names.data[0]->type)));
  return true;
}

/* Words are the one type of array that can stand for all the views of some bytes. */
static bool view_words(Rewriter *rw, Op *op, Value *const *in) { return keep_in_words(rw, in[0]); }

static bool has_atomics_on(Rewriter *rw, const Op *atomic, const Type *pointer) {
  const Type *stored = stored_element(pointer);
  if (is_unshared(storage_class_of(pointer))) return true;
  if (is_integer(stored)) return stored->width >= 32;
  bool can_cast =
      is_physical_pointer(pointer) || has_capability(target_in(rw), SpvCapabilityKernel);
  return !needs_loop(rw, atomic, pointer) || (can_cast && stored->width >= 32);
}

static bool update_words(Rewriter *rw, Op *op, Value *const *in) {
  const Type *pointer = pointer_for(rw, op);
  if (!pointer || has_atomics_on(rw, op, pointer)) return decline(rw, "words would not help");
  return keep_in_words(rw, updated_memref(op));
}

bool needs_words(Target *target, const Type *pointer) {
  const Type *stored = stored_element(pointer);
  SpvStorageClass storage = storage_class_of(pointer);
  if (storage == SpvStorageClassUniform) return bits_per_lane(stored) < 32;
  return (storage == SpvStorageClassStorageBuffer || storage == SpvStorageClassPushConstant) &&
         !target_allows_type(target, stored, NO_STORAGE_CLASS, NULL);
}

static bool pass_words(Rewriter *rw, Op *op, Value *const *in) {
  bool changed = false;
  Values arguments = arguments_of(op_body(op, 0));
  for (size_t i = 0; i < arguments.len; i++) {
    const Type *type = arguments.data[i]->type;
    const Type *pointer =
        is_memref(type) ? convert_type(&expansion_of(rw)->converter->base, type) : NULL;
    if (pointer && needs_words(target_in(rw), pointer))
      changed |= keep_in_words(rw, arguments.data[i]);
  }
  return changed || decline(rw, "words would not help");
}

static const Pattern word_rows[] = {
    PATTERN("memref-atomic-on-words", MEMREF_ATOMIC_RMW, update_words),
    PATTERN("memref-generic-atomic-on-words", MEMREF_GENERIC_ATOMIC_RMW, update_words),
    PATTERN("memref-view-on-words", MEMREF_VIEW, view_words),
    PATTERN("memref-narrow-buffer-as-words", GPU_FUNC, pass_words),
    {0},
};
static const Pattern rows[] = {
    PATTERN("memref-atomic-to-generic", MEMREF_ATOMIC_RMW, expand_atomic), {0}};
const PatternSet memref_word_storage = {word_rows}, memref_atomic_expansion = {rows};
