#include "convert/to_spirv/instructions.h"

#include "convert/math_to_spirv/patterns.h"
#include "convert/memref_to_spirv/patterns.h"
#include "convert/spirv/narrow.h"
#include "dialect/arith/arith.h"
#include "dialect/math/math.h"
#include "dialect/vector/vector.h"
#include "quirks/quirks.h"

/* Vulkan lets each of these flush a subnormal operand. */
static bool is_float_arithmetic(const Op *op) {
  return op->kind == ARITH_EXTF || op->kind == ARITH_ADDF || op->kind == ARITH_SUBF ||
         op->kind == ARITH_MULF || op->kind == ARITH_DIVF || op->kind == MATH_FMA;
}

static bool load_half_operand(Rewriter *rw, Op *op, Value *const *in) {
  const Type *source = result_type(op, 0);
  if (source != rw->ctx->f16 || !has_half_instructions(rw, source) ||
      converted(rw, source) != rw->ctx->f32)
    return false;
  FOR_EACH_USE (use, result(op, 0))
    if (!is_float_arithmetic(use_user(use))) return decline(rw, "a user needs the exact bits");
  Element element;
  if (!accessed_element(rw, op, in, 0, &element) || element.stored != rw->ctx->i32) return false;
  ElementAddress address = element.address;
  address.position = with_int(rw, SPIRV_SHIFT_RIGHT_LOGICAL, address.position, 1);
  Value *word = load_word(rw, &element, pointer_to(rw, address));
  if (!word) return false;
  Value *bits = build(rw, SPIRV_SHIFT_RIGHT_LOGICAL, word, bit_field_of(rw, &element).shift);
  return replace(rw, op, unpack_half(rw, bits));
}

/* The op that extended four bytes into `factor`, or NULL. */
static Op *byte_extension(Rewriter *rw, const Value *factor) {
  Op *op = defining_op(factor);
  bool extends = op_is(op, ARITH_EXTSI) || op_is(op, ARITH_EXTUI);
  return extends && operand_type(op, 0) == type_vector_of(4, rw->ctx->i8) ? op : NULL;
}

static Value *packed_bytes(Rewriter *rw, const Op *extension) {
  return build_typed(rw, SPIRV_BITCAST, rw->ctx->i32, remapped(rw, operand(extension, 0)));
}

/* The accumulating instructions saturate, where a reduction wraps. */
static bool sum_to_packed_dot(Rewriter *rw, Op *op, Value *const *in) {
  const Target *target = spirv_target(rw);
  if (!has_capability(target, SpvCapabilityDotProductInput4x8BitPacked) ||
      !has_capability(target, SpvCapabilityInt8))
    return false;
  Op *product = defined_by(operand(op, 0), ARITH_MULI);
  Op *lhs = product ? byte_extension(rw, operand(product, 0)) : NULL;
  Op *rhs = product ? byte_extension(rw, operand(product, 1)) : NULL;
  if (!lhs || !rhs || combining_kind(op) != COMBINE_ADD || result_type(op, 0) != rw->ctx->i32 ||
      op_is(parent_op(op), VECTOR_MASK))
    return decline(rw, "it is no sum of four products of extended bytes in an i32");
  OpKind kind = lhs->kind != rhs->kind     ? SPIRV_SUDOT
                : lhs->kind == ARITH_EXTSI ? SPIRV_SDOT
                                           : SPIRV_UDOT;
  Value *first = packed_bytes(rw, lhs->kind == ARITH_EXTSI ? lhs : rhs);
  Value *second = packed_bytes(rw, lhs->kind == ARITH_EXTSI ? rhs : lhs);
  const Attr *format = attr_enum(rw->ctx, &spirv_packed_vector_format_enum,
                                 SpvPackedVectorFormatPackedVectorFormat4x8Bit);
  Value *sum = result(build_op(rw, kind, .operands = VALUES(first, second),
                               .types = TYPES(rw->ctx->i32), .props = ATTRS(format)),
                      0);
  return replace(rw, op, op->noperands > 1 ? build(rw, SPIRV_IADD, sum, in[1]) : sum);
}

static const Pattern rows[] = {
    PATTERN("memref-load-half-operand", MEMREF_LOAD, load_half_operand, .benefit = 1),
    PATTERN("vector-reduction-to-packed-dot", VECTOR_REDUCTION, sum_to_packed_dot, .benefit = 3),
    PATTERN("vector-fma-rounded-once", VECTOR_FMA, lower_fma, .benefit = 1, .to = SPIRV_GL_FMA,
            .unless = QUIRK_MATH_FMA),
    {0},
};
const PatternSet special_instructions = {rows};
