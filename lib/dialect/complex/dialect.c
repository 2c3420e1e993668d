#include "dialect/arith/eval.h"
#include "dialect/complex/hooks.h"
#include "text/attr_parser.h"
#include "text/printer.h"

/* #complex.number<:f32 1.0, 0.0>. type: the complex one; attrs: the two parts. */
enum { ATTR_COMPLEX_NUMBER = FIRST_KIND(DIALECT_COMPLEX) };

static const Attr *parse_number(Parser *p, const Type *type) {
  if (!accept_keyword(p, "number"))
    return FAIL(p, "unknown attribute `{}` in dialect `complex`", token_text(&p->token));
  const Type *element = expect(p, '<') ? parse_colon_type(p) : NULL;
  if (!element) return NULL;
  if (!is_float(element))
    return FAIL(p, "element type of the complex attribute must be float like type.");
  const Attr *parts[2];
  for (size_t i = 0; i < 2; i++) {
    Float value;
    if (!parse_float(p, FLOAT_F64, &value) || !expect(p, i ? '>' : ',')) return NULL;
    parts[i] = attr_double(element, float_to_double(value));
  }
  return attr_intern(p->ctx,
                     &(Attr){ATTR_COMPLEX_NUMBER, type_complex(element), .attrs = {parts, 2}});
}

static void print_number(Printer *pr, const Attr *attr) {
  print_text(pr, "number<:");
  print_type(pr, attr->type->element);
  for (size_t i = 0; i < 2; i++) {
    print_text(pr, i ? ", " : " ");
    put_float(pr->out, attr_float_value(attr->attrs.data[i]));
  }
  print_char(pr, '>');
}

static bool verify_constant(Op *op) {
  Attrs parts = prop(op, CONSTANT_VALUE)->attrs;
  if (parts.len != 2)
    return op_error(
        op, "requires 'value' to be a complex constant, represented as array of two values");
  for (size_t i = 0; i < 2; i++)
    if (!is_int_attr(parts.data[i]) && !is_float_attr(parts.data[i]))
      return op_error(op, "requires attribute's elements to be float or integer attributes");
  const Type *element = result_type(op, 0)->element;
  return (parts.data[0]->type == element && parts.data[1]->type == element) ||
         op_error(op,
                  "requires attribute's element types ({}, {}) to match the element type of the "
                  "op's return type ({})",
                  parts.data[0]->type, parts.data[1]->type, element);
}

static bool verify_bitcast(Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  if (from == to) return true;
  if (!is_int_or_float(from) && !is_complex(from))
    return op_error(op, "operand must be int/float/complex");
  if (!is_int_or_float(to) && !is_complex(to))
    return op_error(op, "result must be int/float/complex");
  if (is_complex(from) == is_complex(to))
    return op_error(op, "requires that either input or output has a complex type");
  return lane_width(from, 0) == lane_width(to, 0) || op_error(op, "casting bitwidths do not match");
}

static void name_constant(Op *op, unsigned index, Buffer *name) { put_text(name, "cst"); }

static Value *materialize(Rewriter *rw, const Attr *value, const Type *type) {
  if (value->kind == ATTR_ARRAY && is_complex(type))
    return build_constant(rw, COMPLEX_CONSTANT, type, value);
  return arith_materialize(rw, value, type);
}

static bool is_complex_float(const Type *type) {
  return is_complex(type) && is_float(type->element);
}

static const OpInfo ops[] = {
#define OP OP_INFO
#include "dialect/complex/ops.def"
#undef OP
};

static const TypeConstraint type_constraints[] = {
    {"complex", "complex type with floating-point elements", is_complex_float, NULL,
     "builtin.complex", is_complex},
    {"any_complex", "complex-type", is_complex, NULL, "builtin.complex", is_complex},
    {0},
};

static const Evaluator evaluators[] = {
    FLOAT_OP(COMPLEX_ADD),
    FLOAT_OP(COMPLEX_SUB),
    FLOAT_OP(COMPLEX_MUL),
    FLOAT_OP(COMPLEX_DIV),
    FLOAT_OP(COMPLEX_POW),
    FLOAT_OP(COMPLEX_ATAN2),
    FLOAT_OP(COMPLEX_NEG),
    FLOAT_OP(COMPLEX_CONJ),
    FLOAT_OP(COMPLEX_EXP),
    FLOAT_OP(COMPLEX_LOG),
    FLOAT_OP(COMPLEX_EXPM1),
    FLOAT_OP(COMPLEX_LOG1P),
    FLOAT_OP(COMPLEX_SQRT),
    FLOAT_OP(COMPLEX_RSQRT),
    FLOAT_OP(COMPLEX_SIGN),
    FLOAT_OP(COMPLEX_SIN),
    FLOAT_OP(COMPLEX_COS),
    FLOAT_OP(COMPLEX_TAN),
    FLOAT_OP(COMPLEX_TANH),
    FLOAT_OP(COMPLEX_RE),
    FLOAT_OP(COMPLEX_IM),
    FLOAT_OP(COMPLEX_ABS),
    FLOAT_OP(COMPLEX_ANGLE),
    FLOAT_OP(COMPLEX_POWI),
    {0},
};

static const AttrConstraint attr_constraints[] = {FASTMATH_CONSTRAINT, {0}};

const Dialect complex_dialect = {
    DIALECT_COMPLEX,
    "complex",
    ops,
    COUNT_OF(ops),
    .type_constraints = type_constraints,
    .attr_constraints = attr_constraints,
    .parse_attr = parse_number,
    .print_attr = print_number,
    .materialize = materialize,
    .canonicalizers = &complex_canonicalizers,
    EVALUATORS(evaluators),
};
