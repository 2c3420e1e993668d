/* Floating-point arithmetic and comparison. */
#include "convert/arith_to_spirv/patterns.h"
#include "transform/spirv/contraction.h"

const Type *read_floats(Rewriter *rw, const Op *op, Value *const *in, Value **numbers) {
  const Type *type = computed_type(rw, op);
  for (size_t i = 0; type && i < op->noperands; i++) {
    const Type *source = operand_type(op, i);
    if (!is_float(element_or_self(source))) {
      numbers[i] = in[i];
    } else if (can_emulate_float(source)) {
      numbers[i] = read_float(rw, in[i], source);
    } else {
      (void)decline(rw, "arithmetic on {} is not emulated", source);
      return NULL;
    }
  }
  return type;
}

bool replace_with_float(Rewriter *rw, Op *op, Value *number, bool may_be_inexact) {
  const Type *source = result_type(op, 0), *held = converted(rw, source);
  if (!may_be_inexact && number->type == held) return replace(rw, op, number);
  return replace(rw, op, write_float(rw, number, source, held, ROUND_NEAREST_EVEN));
}

static bool lower_float_op(Rewriter *rw, Op *op, Value *const *in, bool may_be_inexact) {
  Value *x[3];
  if (!read_floats(rw, op, in, x)) return false;
  Value *number =
      build_value(rw, kind_for_target(rw, rw->pattern->to), x[0]->type, (Values){x, op->noperands});
  return replace_with_float(rw, op, number, may_be_inexact);
}

bool lower_exact_float_op(Rewriter *rw, Op *op, Value *const *in) {
  return lower_float_op(rw, op, in, false);
}
bool lower_rounded_float_op(Rewriter *rw, Op *op, Value *const *in) {
  return lower_float_op(rw, op, in, true);
}

bool lower_keeping_fastmath(Rewriter *rw, Op *op, Value *const *in) {
  if (!(fastmath_flags(op) & FASTMATH_CONTRACT)) return decline(rw, "it is not marked contract");
  Value *x[2];
  if (!read_floats(rw, op, in, x)) return false;
  Value *number = build_value(rw, rw->pattern->to, x[0]->type, (Values){x, op->noperands});
  set_attr(rw, defining_op(number), SOURCE_FASTMATH_NAME,
           attr_enum(rw->ctx, &arith_fastmath, fastmath_flags(op)));
  return replace_with_float(rw, op, number, op->kind != ARITH_NEGF);
}

bool lower_extreme(Rewriter *rw, Op *op, Value *const *in) {
  Value *x[2];
  return read_floats(rw, op, in, x) &&
         replace_with_float(
             rw, op, spirv_float_extremum(rw, op->kind, x[0], x[1], fastmath_flags(op)), false);
}

static Value *test_order(Rewriter *rw, const Op *op, const Type *type, Value *const *x,
                         bool wants_ordered) {
  if (targets_kernel(rw))
    return build(rw, wants_ordered ? SPIRV_ORDERED : SPIRV_UNORDERED, x[0], x[1]);
  if (fastmath_flags(op) & FASTMATH_NNAN) return spirv_int(rw, type, wants_ordered);
  Value *lhs_is_nan = build(rw, SPIRV_IS_NAN, x[0]);
  Value *has_nan = build(rw, SPIRV_LOGICAL_OR, lhs_is_nan, build(rw, SPIRV_IS_NAN, x[1]));
  return wants_ordered ? build(rw, SPIRV_LOGICAL_NOT, has_nan) : has_nan;
}

bool lower_float_comparison(Rewriter *rw, Op *op, Value *const *in) {
  static const OpKind kinds[] = {
      [CMPF_OEQ] = SPIRV_FORD_EQUAL,   SPIRV_FORD_GREATER_THAN,
      SPIRV_FORD_GREATER_THAN_EQUAL,   SPIRV_FORD_LESS_THAN,
      SPIRV_FORD_LESS_THAN_EQUAL,      SPIRV_FORD_NOT_EQUAL,
      [CMPF_UEQ] = SPIRV_FUNORD_EQUAL, SPIRV_FUNORD_GREATER_THAN,
      SPIRV_FUNORD_GREATER_THAN_EQUAL, SPIRV_FUNORD_LESS_THAN,
      SPIRV_FUNORD_LESS_THAN_EQUAL,    SPIRV_FUNORD_NOT_EQUAL,
  };
  Value *x[2];
  const Type *type = read_floats(rw, op, in, x);
  if (!type) return false;
  FloatPredicate predicate = enum_value(prop(op, CMP_PREDICATE));
  if (predicate == CMPF_ORD || predicate == CMPF_UNO)
    return replace(rw, op, test_order(rw, op, type, x, predicate == CMPF_ORD));
  if (predicate != CMPF_FALSE && predicate != CMPF_TRUE)
    return replace(rw, op, build(rw, kinds[predicate], x[0], x[1]));
  return replace(rw, op, spirv_int(rw, type, predicate == CMPF_TRUE));
}
