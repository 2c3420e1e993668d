/* What MLIR 22 does where that is wrong. */
#include "quirks/quirks.h"
#include "convert/vector_to_spirv/patterns.h"
#include "dialect/shared/mixed_list.h"

/* It takes emulated lanes for what they are held in. */
static bool cast_held_bits(Rewriter *rw, Op *op, Value *const *in) {
  const Type *from = in[0]->type, *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  if (type == from) return replace(rw, op, in[0]);
  if (bits_in_lanes(type) != bits_in_lanes(from))
    return decline(rw, "{} and {} differ in size", from, type);
  return replace(rw, op, build_typed(rw, SPIRV_BITCAST, type, in[0]));
}

/* It takes a constant position unchecked. */
static bool extract_unchecked(Rewriter *rw, Op *op, Value *const *in) {
  int64_t lane = has_dynamic_position(op) ? constant_index(operand(op, 1)) : DYNAMIC;
  if (lane == DYNAMIC || !is_vector(in[0]->type)) return lower_vector_extract(rw, op, in);
  Op *extract = build_op(rw, SPIRV_COMPOSITE_EXTRACT, .operands = VALUES(in[0]),
                         .types = TYPES(in[0]->type->element),
                         .props = ATTRS(attr_array_of_ints(rw->ctx->i32, INTS(lane))));
  return replace_with_op(rw, op, extract);
}

/* It takes a constant position unchecked, and for any other the vector before conversion. One lane
 * is a scalar to it only if SPIR-V has that type. */
static bool insert_unchecked(Rewriter *rw, Op *op, Value *const *in) {
  if (!is_vector(in[1]->type) && is_spirv_scalar(operand_type(op, 0)))
    return replace(rw, op, in[0]);
  if (is_vector(operand_type(op, 0))) return decline(rw, "the value is a vector");
  if (!has_dynamic_position(op))
    return replace(rw, op, spirv_insert(rw, in[0], in[1], static_position(op)));
  int64_t lane = constant_index(operand(op, 2));
  if (lane != DYNAMIC) return replace(rw, op, spirv_insert(rw, in[0], in[1], INTS(lane)));
  Value *index = tame_index(rw, in[2], lane_count(in[1]->type)), *dest = operand(op, 1);
  return replace(rw, op,
                 build_typed(rw, SPIRV_VECTOR_INSERT_DYNAMIC, dest->type, dest, in[0], index));
}

/* It heeds neither NaN nor the spare bits of emulated lanes. */
static bool reduce_plainly(Rewriter *rw, Op *op, Value *const *in) {
  CombiningKind kind = combining_kind(op);
  const Type *held = element_or_self(in[0]->type);
  if (!is_vector(in[0]->type) || is_bitwise_combining(kind))
    return decline(rw, "MLIR has no bitwise reductions, and none of one lane");
  if (is_float(held) != is_float(result_type(op, 0)) && !is_arithmetic_combining(kind))
    return decline(rw, "the target cannot compute in {}", result_type(op, 0));
  Values terms = reduction_terms(rw, op, in);
  Value *total = terms.data[0];
  for (size_t i = 1; i < terms.len; i++)
    total = build(rw, plain_combining_op(rw, kind, held), total, terms.data[i]);
  return replace(rw, op, total);
}

/* It casts the pointer under any addressing model, and overlooks that narrow elements are packed.
 */
static bool cast_any_pointer(Rewriter *rw, Op *op, Value *const *in) {
  unsigned base = op->kind == VECTOR_STORE;
  /* A store's pointer is cast to the vector's type before conversion. */
  const Type *type = base ? operand_type(op, 0) : converted(rw, result_type(op, 0));
  if (!type) return false;
  Values indices = {in + base + 1, op->noperands - base - 1};
  Value *pointer = element_pointer(rw, operand_type(op, base), in[base], indices);
  if (!pointer) return false;
  const Attr *alignment = prop(op, VECTOR_ALIGNMENT);
  return access_whole_vector(rw, op, in, pointer,
                             lane_count(type) > 1 ? type : pointee_of(pointer->type),
                             alignment ? alignment->value : 0);
}

const QuirkPattern vector_to_spirv_quirks[] = {
    {QUIRK_VECTOR_POSITIONS, PATTERN("vector-extract", VECTOR_EXTRACT, extract_unchecked)},
    {QUIRK_VECTOR_POSITIONS, PATTERN("vector-insert", VECTOR_INSERT, insert_unchecked)},
    {QUIRK_VECTOR_BITCAST, PATTERN("vector-bitcast", VECTOR_BITCAST, cast_held_bits)},
    {QUIRK_VECTOR_REDUCTION, PATTERN("vector-reduction", VECTOR_REDUCTION, reduce_plainly)},
    {QUIRK_VECTOR_ACCESS, PATTERN("vector-load", VECTOR_LOAD, cast_any_pointer)},
    {QUIRK_VECTOR_ACCESS, PATTERN("vector-store", VECTOR_STORE, cast_any_pointer)},
    {0},
};
