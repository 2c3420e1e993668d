/* What MLIR 22 does where that is wrong. */
#include "convert/vector_to_spirv/patterns.h"

/* It takes emulated lanes for what they are held in. */
static bool cast_held_bits(Rewriter *rw, Op *op, Value *const *in) {
  const Type *from = in[0]->type, *type = converted(rw, result_type(op, 0));
  if (!type) return false;
  if (type == from) return replace(rw, op, in[0]);
  if (lane_count(type) * bits_per_lane(type) != lane_count(from) * bits_per_lane(from))
    return decline(rw, "{} and {} differ in size", from, type);
  return replace(rw, op, build_typed(rw, SPIRV_BITCAST, type, in[0]));
}

/* It heeds neither NaN nor the spare bits of emulated lanes. */
static bool reduce_plainly(Rewriter *rw, Op *op, Value *const *in) {
  CombiningKind kind = combining_kind(op);
  const Type *held = element_or_self(in[0]->type);
  bool is_bitwise = kind == COMBINE_AND || kind == COMBINE_OR || kind == COMBINE_XOR;
  if (!is_vector(in[0]->type) || is_bitwise)
    return decline(rw, "MLIR has no bitwise reductions, and none of one lane");
  if (is_float(held) != is_float(result_type(op, 0)) && kind > COMBINE_MUL)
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
  const Type *source = base ? operand_type(op, 0) : result_type(op, 0),
             *type = converted(rw, source);
  if (!type) return false;
  if (base && is_vector(type) && type != source && !is_index(source->element))
    return decline(rw, "MLIR stores no vector of emulated lanes");
  Values indices = {in + base + 1, op->noperands - base - 1};
  Value *pointer = element_pointer(rw, operand_type(op, base), in[base], indices);
  if (!pointer) return false;
  const Attr *alignment = prop(op, VECTOR_ALIGNMENT);
  return access_whole_vector(rw, op, in, pointer,
                             is_vector(type) ? type : pointee_of(pointer->type),
                             alignment ? alignment->value : 0);
}

const Pattern vector_bug_compatible_rows[] = {
    PATTERN("vector-bitcast", VECTOR_BITCAST, cast_held_bits),
    PATTERN("vector-reduction", VECTOR_REDUCTION, reduce_plainly),
    PATTERN("vector-load", VECTOR_LOAD, cast_any_pointer),
    PATTERN("vector-store", VECTOR_STORE, cast_any_pointer),
    {0},
};
