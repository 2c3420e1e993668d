/* A logical pointer cannot be cast, so a vector is one access only in an array of vectors or, if
 * its lanes are packed, in whole words. This finds the accesses that are aligned for that, and the
 * buffers that can be such arrays. */
#include "convert/memref_to_spirv/buffer_names.h"
#include "convert/memref_to_spirv/descriptor.h"
#include "convert/memref_to_spirv/element.h"
#include "convert/memref_to_spirv/expand.h"
#include "convert/spirv/lowering.h"
#include "dialect/arith/arith.h"
#include "dialect/index/index.h"
#include "dialect/scf/scf.h"
#include "dialect/vector/vector.h"
#include "ir/layout.h"

/* ---- How many of a number's lowest bits are known to be 0 ---- */

enum { ENOUGH_ZEROS = 2, MAX_SEARCH_DEPTH = 24 };

static unsigned zeros_of_number(int64_t number) {
  return (unsigned)__builtin_ctzll((uint64_t)number | 1 << ENOUGH_ZEROS);
}

static unsigned zeros_of_value(Map *known, Value *value, unsigned depth);

static unsigned zeros_of_result(Map *known, Op *op, unsigned depth) {
  if (op->kind == ARITH_INDEX_CAST || op->kind == ARITH_INDEX_CASTUI)
    return zeros_of_value(known, operand(op, 0), depth);
  if (op->noperands < 2 || (op_dialect(op) != DIALECT_ARITH && op_dialect(op) != DIALECT_INDEX))
    return 0;
  Value *last = operand(op, op->noperands - 1);
  unsigned lhs = zeros_of_value(known, operand(op, op->noperands - 2), depth);
  unsigned rhs = zeros_of_value(known, last, depth);
  switch (op->kind) {
  case ARITH_MULI:
  case INDEX_MUL: return lhs + rhs;
  case ARITH_SHLI:
  case INDEX_SHL: return lhs + (unsigned)MIN(MAX(constant_index(last), 0), ENOUGH_ZEROS);
  case ARITH_ANDI: return MAX(lhs, rhs);
  case ARITH_ADDI:
  case ARITH_SUBI:
  case ARITH_ORI:
  case ARITH_REMSI:
  case ARITH_REMUI:
  case ARITH_MINSI:
  case ARITH_MINUI:
  case ARITH_MAXSI:
  case ARITH_MAXUI:
  case ARITH_SELECT:
  case INDEX_ADD:
  case INDEX_SUB: return MIN(lhs, rhs);
  default: return 0;
  }
}

static unsigned zeros_of_value(Map *known, Value *value, unsigned depth) {
  if (constant_index(value) != DYNAMIC) return zeros_of_number(constant_index(value));
  if (map_get_number(known, value)) return (unsigned)map_get_number(known, value) - 1;
  if (depth > MAX_SEARCH_DEPTH) return 0;
  Op *owner = block_owner(defining_block(value));
  unsigned zeros = 0;
  if (!value->is_argument) {
    zeros = zeros_of_result(known, defining_op(value), depth + 1);
  } else if (owner->kind == SCF_FOR && !value->index) {
    zeros = zeros_of_value(known, operand(owner, SCF_LOWER), depth + 1);
    unsigned of_step = zeros_of_value(known, operand(owner, SCF_STEP), depth + 1);
    zeros = MIN(zeros, of_step);
  }
  zeros = MIN(zeros, ENOUGH_ZEROS);
  map_put_number(known, value, zeros + 1);
  return zeros;
}

/* ---- Accesses ---- */

static Value *accessed_memref(const Op *access) {
  return operand(access, access->kind == VECTOR_STORE);
}

static const Type *accessed_vector(const Op *access) {
  return access->kind == VECTOR_STORE ? operand_type(access, 0) : result_type(access, 0);
}

/* How many scalars of the converted array the access covers; 0 if it is of no use to widen it. */
static int64_t covered_scalars(SpirvConverter *converter, const Op *access) {
  if (access->kind != VECTOR_LOAD && access->kind != VECTOR_STORE) return 0;
  const Type *memref = accessed_memref(access)->type, *vector = accessed_vector(access);
  int storage = memref_storage_class(memref);
  if (!is_int_or_float(memref->element) || memref->element->width < 8 || rank_of(vector) != 1 ||
      (lane_count(vector) != 2 && lane_count(vector) != 4) ||
      (storage != SpvStorageClassStorageBuffer && storage != SpvStorageClassWorkgroup))
    return 0;
  const Type *pointer = convert_type(&converter->base, memref);
  return pointer ? bits_in_lanes(vector) / bits_per_lane(stored_element(pointer)) : 0;
}

static bool is_aligned(const Op *access) {
  const Attr *alignment = prop(access, VECTOR_ALIGNMENT);
  return alignment && alignment->value >= bits_in_lanes(accessed_vector(access)) / 8;
}

static bool starts_at_whole_vector(Map *known, const Op *access) {
  unsigned needed = zeros_of_number(lane_count(accessed_vector(access)));
  Ints strides;
  int64_t offset;
  if (!has_static_layout(accessed_memref(access)->type)) return false;
  memref_strides(accessed_memref(access)->type, &strides, &offset);
  for (size_t i = 0; i < strides.len; i++) {
    Value *index = operand(access, access->noperands - strides.len + i);
    if (zeros_of_number(strides.data[i]) + zeros_of_value(known, index, 0) < needed) return false;
  }
  return zeros_of_number(offset) >= needed;
}

/* ---- Buffers ---- */

/* The scalars in each vector of its array, or 0. Where a buffer may end in part of a vector, that
 * part lies outside the array, and so only whole vectors may be accessed. */
static int64_t choose_lanes(SpirvConverter *converter, ValueVec names) {
  int64_t widest = 0, narrowest = INT64_MAX;
  for (uint32_t i = 0; i < names.len; i++) {
    FOR_EACH_USE (use, names.data[i]) {
      const Op *user = use_user(use);
      if (user->kind == MEMREF_ATOMIC_RMW || user->kind == MEMREF_GENERIC_ATOMIC_RMW) return 0;
      if (user->kind == MEMREF_DEALLOC || (user->nresults && view_op_of(result(user, 0)))) continue;
      int64_t covered = covered_scalars(converter, user);
      if (covered && !is_aligned(user)) covered = 0;
      widest = MAX(widest, covered);
      narrowest = MIN(narrowest, covered);
    }
  }
  const Type *type = names.data[0]->type, *pointer = convert_type(&converter->base, type);
  if (widest < 2 || !pointer) return 0;
  if (!has_static_shape(type)) return narrowest == widest ? widest : 0;
  int64_t per_vector = widest * stored_element(pointer)->width / type->element->width;
  bool fits =
      memref_span(type) % per_vector == 0 || memref_storage_class(type) == SpvStorageClassWorkgroup;
  return fits ? widest : 0;
}

static void widen_buffer(PassRun *run, SpirvConverter *converter, Op *access, Map *seen) {
  Value *memref = accessed_memref(access);
  if (map_get(seen, memref) || is_in_words(memref->type)) return;
  ValueVec names = {0};
  bool is_free = find_buffer_names(&(Rewriter){run->ctx}, memref, true, &names);
  map_put(seen, memref, memref);
  for (uint32_t i = 0; i < names.len; i++) map_put(seen, names.data[i], memref);
  int64_t lanes = is_free ? choose_lanes(converter, names) : 0;
  if (lanes && take_step(run->steps, "memref-array-of-vectors", access))
    retype_buffer(names, memref_space(memref_in_vectors(memref->type, lanes)));
}

void widen_accesses(PassRun *run, Op *module, Target *target) {
  Context *ctx = run->ctx;
  if (!may_hold_kind(ctx, VECTOR_LOAD) && !may_hold_kind(ctx, VECTOR_STORE)) return;
  SpirvConverter *converter = converter_for(target, type_options(run));
  Map known = {&ctx->scratch}, seen = known;
  OpVec aligned = {0};
  FOR_EACH_NESTED_OP (op, module) {
    if (!covered_scalars(converter, op)) continue;
    if (!is_aligned(op) && starts_at_whole_vector(&known, op) &&
        take_step(run->steps, "vector-prove-alignment", op))
      op_set_prop(op, VECTOR_ALIGNMENT, attr_int(ctx->i64, bits_in_lanes(accessed_vector(op)) / 8));
    if (is_aligned(op)) vec_push(&ctx->scratch, &aligned, op);
  }
  for (uint32_t i = 0; i < aligned.len; i++) widen_buffer(run, converter, aligned.data[i], &seen);
}
