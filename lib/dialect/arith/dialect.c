#include "dialect/arith/eval.h"
#include "dialect/arith/hooks.h"
#include "dialect/ub/ub.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

const EnumDef arith_int_predicate = {"arith", "predicate", ENUM_I64, INT_PREDICATE_CASES};

const EnumDef arith_float_predicate = {
    "arith", "predicate", ENUM_I64,
    ENUM_CASES({"false", CMPF_FALSE}, {"oeq", CMPF_OEQ}, {"ogt", CMPF_OGT}, {"oge", CMPF_OGE},
               {"olt", CMPF_OLT}, {"ole", CMPF_OLE}, {"one", CMPF_ONE}, {"ord", CMPF_ORD},
               {"ueq", CMPF_UEQ}, {"ugt", CMPF_UGT}, {"uge", CMPF_UGE}, {"ult", CMPF_ULT},
               {"ule", CMPF_ULE}, {"une", CMPF_UNE}, {"uno", CMPF_UNO}, {"true", CMPF_TRUE})};

const EnumDef arith_rounding = {"arith", "roundingmode", ENUM_I32,
                                ENUM_CASES({"to_nearest_even", ROUND_NEAREST_EVEN},
                                           {"downward", ROUND_DOWNWARD}, {"upward", ROUND_UPWARD},
                                           {"toward_zero", ROUND_TOWARD_ZERO},
                                           {"to_nearest_away", ROUND_NEAREST_AWAY})};

const EnumDef arith_overflow = {
    "arith",
    "overflow",
    ENUM_ANGLE,
    ENUM_CASES({"none", 0}, {"nsw", OVERFLOW_NSW}, {"nuw", OVERFLOW_NUW}),
    .separator = ", ",
    .class_name = "::mlir::arith::IntegerOverflowFlags",
    .attr_name = "Arith_IntegerOverflowAttr"};

const EnumDef arith_fastmath = {
    "arith",
    "fastmath",
    ENUM_ANGLE,
    ENUM_CASES({"none", 0}, {"reassoc", FASTMATH_REASSOC}, {"nnan", FASTMATH_NNAN},
               {"ninf", FASTMATH_NINF}, {"nsz", FASTMATH_NSZ}, {"arcp", FASTMATH_ARCP},
               {"contract", FASTMATH_CONTRACT}, {"afn", FASTMATH_AFN}, {"fast", FASTMATH_FAST}),
    .separator = ",",
    .class_name = "::mlir::arith::FastMathFlags",
    .attr_name = "Arith_FastMathAttr"};

static uint32_t flags_of(const Op *op, const EnumDef *def) {
  for (size_t i = 0; i < op_spec(op)->prop_count; i++)
    if (prop(op, i) && prop(op, i)->enumeration == def) return enum_value(prop(op, i));
  return 0;
}

uint32_t fastmath_flags(const Op *op) { return flags_of(op, &arith_fastmath); }
uint32_t overflow_flags(const Op *op) { return flags_of(op, &arith_overflow); }

Value *arith_constant(Rewriter *rw, const Attr *value) {
  return build_constant(rw, ARITH_CONSTANT, attr_value_type(value), value);
}

Value *arith_int(Rewriter *rw, const Type *type, int64_t value) {
  return arith_constant(rw, attr_int_like(type, value));
}

Value *arith_float(Rewriter *rw, const Type *type, double value) {
  return arith_constant(rw, attr_double_like(type, value));
}

Value *arith_materialize(Rewriter *rw, const Attr *value, const Type *type) {
  if (is_poison(value)) return build_poison(rw, type);
  bool is_number = is_int_attr(value) || is_float_attr(value) || is_elements_attr(value);
  if (!is_number || value->type != type || (is_integer(type) && !is_signless(type))) return NULL;
  return arith_constant(rw, value);
}

Value *arith_cmpi(Rewriter *rw, IntPredicate predicate, Value *lhs, Value *rhs) {
  const Attr *stored = attr_enum(rw->ctx, &arith_int_predicate, predicate);
  return result(build_op(rw, ARITH_CMPI, .operands = VALUES(lhs, rhs), .props = ATTRS(stored)), 0);
}

static void arith_name_constant(Op *op, unsigned index, Buffer *name) {
  const Attr *value = prop(op, CONSTANT_VALUE);
  if (!is_int_attr(value)) {
    put_text(name, "cst");
  } else if (value->type->width == 1) {
    put_text(name, value->value ? "true" : "false");
  } else {
    put_char(name, 'c');
    put_big(name, attr_big_value(value), true);
    if (is_index(value->type)) return;
    put_text(name, "_i");
    put_unsigned(name, value->type->width);
  }
}

static void arith_name_results(Op *op, unsigned index, Buffer *name) {
  put_str(name, op_spec(op)->results.data[index].name);
}

/* A constant multiple of vector.vscale is named like %c4_vscale. */
static void arith_name_product(Op *op, unsigned index, Buffer *name) {
  if (!is_index(result_type(op, 0))) return;
  for (size_t i = 0; i < 2; i++) {
    Op *other = defining_op(operand(op, 1 - i));
    if (!other || op_dialect(other) != DIALECT_VECTOR || !str_is(op_name(other), "vector.vscale"))
      continue;
    const Attr *factor = constant_of(operand(op, i));
    if (is_int_attr(factor)) put_message(name, "c{}_vscale", factor->value);
  }
}

/* The condition's type is spelled only if it is shaped. */
static bool parse_select_types(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *condition = p->ctx->i1, *type = parse_type(p);
  if (type && accept(p, ',')) {
    condition = type;
    type = parse_type(p);
  }
  if (!type) return false;
  parsed_op_push(p, &parts->operand_types[args[0]], condition);
  parsed_op_push(p, &parts->result_types[args[1]], type);
  return true;
}

static void print_select_types(Printer *pr, Op *op, const uint8_t *args) {
  if (is_shaped(operand_type(op, 0))) {
    print_type(pr, operand_type(op, 0));
    print_text(pr, ", ");
  }
  print_type(pr, result_type(op, 0));
}

static bool is_fixed_int_like(const Type *type) {
  return !is_any_memref(type) && is_signless(element_or_self(type));
}

static bool is_index_castable(const Type *type) {
  const Type *element = element_or_self(type);
  return type->kind != TYPE_UNRANKED_MEMREF && (is_signless(element) || is_index(element));
}

static bool is_bitcastable(const Type *type) {
  const Type *element = element_or_self(type);
  return type->kind != TYPE_UNRANKED_MEMREF && (is_signless(element) || is_float(element));
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/arith/ops.def"
#undef OP
};

static const TypeConstraint type_constraints[] = {
    {"fixed_int_like", "signless-fixed-width-integer-like", is_fixed_int_like},
    {"index_castable", "signless-integer-like or memref of signless-integer", is_index_castable},
    {"bitcastable", "signless-integer-or-float-like or memref of signless-integer or float",
     is_bitcastable},
    {0},
};

static const AttrConstraint attr_constraints[] = {
    FASTMATH_CONSTRAINT,
    {"overflow", "Integer overflow arith flags", .enumeration = &arith_overflow},
    {"rounding", "Floating point rounding mode", .enumeration = &arith_rounding},
    {"int_predicate", "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9",
     .enumeration = &arith_int_predicate},
    {"float_predicate",
     "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15",
     .enumeration = &arith_float_predicate},
    {0},
};

static const SyntaxHook syntax_hooks[] = {
    {"select_types", parse_select_types, print_select_types},
    {0},
};

static const EnumDef *const enums[] = {&arith_fastmath, &arith_overflow, NULL};

const Dialect arith_dialect = {
    DIALECT_ARITH,
    "arith",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .attr_constraints = attr_constraints,
    .syntax_hooks = syntax_hooks,
    .enums = enums,
    .materialize = arith_materialize,
    .canonicalizers = &arith_canonicalizers,
    EVALUATORS(arith_evaluators),
};
