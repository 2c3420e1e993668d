/* Constants and specialization constants. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/op_flags.h"
#include "dialect/spirv/opaque.h"
#include "ir/dense.h"
#include "ir/limits.h"
#include "ir/symbol.h"
#include "quirks/quirks.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

static void print_decorations(Printer *pr, Op *op) {
  if (op_attrs(op) && !has_quirk(op_context(op), QUIRK_BINARY_CONSTANT_DECORATIONS))
    print_attr_dict(pr, op, "value sym_name default_value spec_id type constituents constituent");
}

/* ---- spirv.Constant ---- */

bool is_decorated_constant(const Op *op) {
  SpvDecoration decoration;
  for (size_t i = 0; i < dict_size(op_attrs(op)); i++)
    if (!decoration_from_attr_name(dict_entry(op_attrs(op), i).name, &decoration)) return false;
  return op_attrs(op) != NULL;
}

bool parse_spirv_constant(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Attr *value = parts->props[0] = parse_attr(p);
  if (!value) return false;
  const Type *type = attr_value_type(value);
  if (!type || type == p->ctx->none || is_any_tensor(type) ||
      (is_tensor_arm(type) && at_token(p, ':')))
    type = parse_colon_type(p);
  if (type) parsed_op_push(p, &parts->result_types[0], type);
  return type && parse_attr_dict(p, parts);
}

void print_spirv_constant(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_attr(pr, prop(op, CONSTANT_VALUE));
  if (prop(op, CONSTANT_VALUE)->type != result_type(op, 0))
    print_colon_type(pr, result_type(op, 0));
  if (is_decorated_constant(op)) print_decorations(pr, op);
}

void name_spirv_constant(Op *op, unsigned result, Buffer *name) {
  const Type *type = result_type(op, 0);
  const Attr *value = prop(op, CONSTANT_VALUE);
  if (is_int_attr(value) && type->width == 1) {
    put_text(name, value->value ? "true" : "false");
    return;
  }
  put_text(name, "cst");
  if (is_int_attr(value) && is_unsigned(type)) put_unsigned(name, (uint64_t)value->value);
  if (is_int_attr(value) && !is_unsigned(type)) put_signed(name, value->value);
  if (is_vector(type)) {
    put_text(name, "_vec_");
    put_signed(name, dim_of(type, 0));
    put_char(name, 'x');
    put_type(name, type->element);
  } else if (is_int_or_float(type)) {
    put_char(name, '_');
    put_type(name, type);
  }
}

/* Elements of any shape fill nested arrays in order. */
static bool verify_elements(Op *op, const Type *shaped, const Type *type) {
  if (shaped == type) return true;
  if (!is_array(type))
    return op_error(op,
                    "result or element type ({}) does not match value type ({}), must be the "
                    "same or spirv.array",
                    type, shaped);
  int64_t count = 1;
  for (; is_array(type); type = type->element)
    count = shape_product(INTS(count, array_length(type)));
  if (!is_int_or_float(type)) return op_error(op, "only support nested array result type");
  if (type != shaped->element)
    return op_error(op, "result element type ({}) does not match value element type ({})", type,
                    shaped->element);
  return count == element_count(shaped) ||
         op_error(op, "result number of elements ({}) does not match value number of elements ({})",
                  count, element_count(shaped));
}

static bool verify_value(Op *op, const Attr *value, const Type *type);

/* MLIR has no constants of structs and matrices, and does not count the items. */
static bool verify_items(Op *op, Attrs items, const Type *type) {
  bool as_mlir = has_quirk(op_context(op), QUIRK_SPIRV_COMPOSITE_CONSTANTS);
  if (!is_array(type) && (as_mlir || (!is_struct(type) && !is_matrix(type))))
    return op_error(op, "must have spirv.array result type for array value");
  if (!as_mlir && (int64_t)items.len != composite_length(type))
    return op_error(op,
                    "result number of elements ({}) does not match value number of elements ({})",
                    composite_length(type), items.len);
  for (size_t i = 0; i < items.len; i++)
    if (!verify_value(op, items.data[i], composite_element(type, i))) return false;
  return true;
}

static bool verify_value(Op *op, const Attr *value, const Type *type) {
  if (is_cooperative_matrix(type) && !is_splat(value))
    return op_error(
        op, "expected a splat dense attribute for cooperative matrix constant, but found {}",
        value);
  if (is_int_attr(value) || is_float_attr(value))
    return value->type == type ||
           op_error(op, "result type ({}) does not match value type ({})", type, value->type);
  if (is_dense(value) || attr_is(value, ATTR_SPARSE)) return verify_elements(op, value->type, type);
  if (attr_is(value, ATTR_ARRAY)) return verify_items(op, value->attrs, type);
  return op_error(op, "cannot have attribute: {}", value);
}

bool verify_spirv_constant(Op *op) {
  return verify_value(op, prop(op, CONSTANT_VALUE), result_type(op, 0));
}

/* ---- Replicated constants ---- */

/* NULL if `type` is not a composite, or is empty. */
static const Type *first_part(const Type *type) {
  return is_spirv_composite(type) && composite_length(type) ? composite_element(type, 0) : NULL;
}

const Type *replicated_value_type(const Attr *value) {
  if (!attr_is(value, ATTR_ARRAY)) return attr_value_type(value);
  const Type *element = value->attrs.len ? replicated_value_type(value->attrs.data[0]) : NULL;
  return element ? type_array(element, value->attrs.len, 0) : NULL;
}

bool verify_replicated_constant(Op *op) {
  const Type *type = replicated_value_type(prop(op, CONSTANT_VALUE)),
             *part = first_part(result_type(op, 0));
  if (!type) return op_plain_error(op, "unknown value attribute type");
  if (!part) return op_plain_error(op, "result type is not a composite type");
  TypeVec parts = {0};
  /* An identified struct can be its own first member. */
  for (; part && parts.len < MAX_ATTRIBUTE_DEPTH; part = first_part(part)) {
    if (part == type) return true;
    vec_push(&type->ctx->scratch, &parts, part);
  }
  Str choices = format_text(type->ctx, "{}", parts.data[0]);
  for (uint32_t i = 1; i < MIN(parts.len, 16); i++)
    choices = format_text(type->ctx, "{} or {}", choices, parts.data[i]);
  return op_plain_error(op, "expected value attribute type {}, but got: {}", choices, type);
}

/* ---- Specialization constants ---- */

bool parse_spirv_spec_constant(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!(parts->props[SPEC_CONSTANT_NAME] = parse_symbol_name(p))) return false;
  if (accept_keyword(p, "spec_id")) {
    const Attr *id = expect(p, '(') ? parse_attr_of_kind(p, ATTR_INTEGER, NULL) : NULL;
    if (!id || !expect(p, ')')) return false;
    parsed_op_add_attr(p, parts, "spec_id", id);
  }
  return expect(p, '=') && (parts->props[SPEC_CONSTANT_DEFAULT] = parse_attr(p)) &&
         parse_attr_dict(p, parts);
}

void print_spirv_spec_constant(Printer *pr, Op *op, const uint8_t *args) {
  const Attr *id = dict_get(op_attrs(op), "spec_id");
  print_char(pr, ' ');
  print_symbol_name(pr, prop(op, SPEC_CONSTANT_NAME)->bytes);
  if (is_int_attr(id)) put_message(pr->out, " spec_id({})", id->value);
  print_text(pr, " = ");
  print_attr(pr, prop(op, SPEC_CONSTANT_DEFAULT));
  print_decorations(pr, op);
}

bool verify_spec_constant(Op *op) {
  const Attr *id = dict_get(op_attrs(op), "spec_id"), *value = prop(op, SPEC_CONSTANT_DEFAULT);
  if (!verify_in_module(op)) return false;
  if (is_int_attr(id) && id->value < 0) return op_error(op, "SpecId cannot be negative");
  if (!is_int_attr(value) && !is_float_attr(value))
    return op_error(op, "default value can only be a bool, integer, or float scalar");
  return is_spirv_type(value->type) || op_error(op, "default value bitwidth disallowed");
}

bool parse_spirv_spec_composite(Parser *p, ParsedOp *parts, const uint8_t *args) {
  bool is_list = parts->spec->kind == SPIRV_SPEC_CONSTANT_COMPOSITE;
  if (!(parts->props[SPEC_COMPOSITE_NAME] = parse_symbol_name(p)) || !expect(p, '(')) return false;
  AttrVec constituents = {0};
  do {
    const Attr *part = parse_attr_of_kind(p, ATTR_SYMBOL_REF, NULL);
    if (!part) return false;
    parsed_op_push(p, &constituents, part);
  } while (is_list && accept(p, ','));
  const Type *type = expect(p, ')') ? parse_colon_type(p) : NULL;
  if (!type) return false;
  parts->props[SPEC_COMPOSITE_TYPE] = attr_type(type);
  parts->props[SPEC_COMPOSITE_CONSTITUENTS] =
      is_list ? attr_array(p->ctx, AS(Attrs, constituents)) : constituents.data[0];
  return parse_attr_dict(p, parts);
}

void print_spirv_spec_composite(Printer *pr, Op *op, const uint8_t *args) {
  const Attr *constituents = prop(op, SPEC_COMPOSITE_CONSTITUENTS);
  Attrs parts = attr_is(constituents, ATTR_ARRAY) ? constituents->attrs : ATTRS(constituents);
  print_char(pr, ' ');
  print_symbol_name(pr, prop(op, SPEC_COMPOSITE_NAME)->bytes);
  print_text(pr, " (");
  for (size_t i = 0; i < parts.len; i++) {
    print_comma(pr, i);
    print_attr(pr, parts.data[i]);
  }
  print_text(pr, ") : ");
  print_type(pr, prop(op, SPEC_COMPOSITE_TYPE)->type);
  print_decorations(pr, op);
}

const Type *spec_constant_type(const Op *op) {
  const Attr *typed = NULL;
  if (op_is(op, SPIRV_SPEC_CONSTANT)) typed = prop(op, SPEC_CONSTANT_DEFAULT);
  if (op_is(op, SPIRV_SPEC_CONSTANT_EXPRESSION) || op_is(op, SPIRV_SPEC_CONSTANT_COMPOSITE) ||
      op_is(op, SPIRV_EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE))
    typed = prop(op, SPEC_COMPOSITE_TYPE);
  if (op_is(op, SPIRV_GLOBAL_INSTRUCTION)) typed = prop(op, OPAQUE_TYPE);
  return typed ? typed->type : NULL;
}

static bool verify_composite_type(Op *op, const Type *type) {
  return verify_in_module(op) &&
         (is_spirv_composite(type) ||
          op_plain_error(op, "result type must be a composite type, but provided {}", type));
}

bool verify_spec_composite(Op *op) {
  const Type *type = spec_constant_type(op);
  Attrs parts = prop(op, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  if (!verify_composite_type(op, type)) return false;
  if (composite_length(type) < 0) return op_plain_error(op, "unsupported composite type  {}", type);
  if ((int64_t)parts.len != composite_length(type))
    return op_plain_error(op, "has incorrect number of operands: expected {}, but provided {}",
                          composite_length(type), parts.len);
  for (size_t i = 0; i < parts.len; i++) {
    const Type *given = spec_constant_type(lookup_symbol(op, parts.data[i]));
    if (!given) return op_plain_error(op, "constituent {} is not a spec constant", parts.data[i]);
    if (given != composite_element(type, i))
      return op_plain_error(op, "has incorrect types of operands: expected {}, but provided {}",
                            composite_element(type, i), given);
  }
  return true;
}

bool verify_replicated_spec_composite(Op *op) {
  if (!verify_composite_type(op, spec_constant_type(op))) return false;
  const Type *wanted = first_part(spec_constant_type(op));
  if (!wanted) return op_plain_error(op, "unsupported composite type  {}", spec_constant_type(op));
  Op *part = lookup_symbol(op, prop(op, SPEC_COMPOSITE_CONSTITUENTS));
  if (!part)
    return op_plain_error(op, "splat spec constant reference defining constituent not found");
  const Type *given = spec_constant_type(part);
  if (!given) return op_plain_error(op, "constituent is not a spec constant");
  return given == wanted ||
         op_plain_error(op, "constituent has incorrect type: expected {}, but provided {}", wanted,
                        given);
}

bool can_specialize(const OpSpec *spec) {
  return spec->dialect == &spirv_dialect &&
         (spirv_has_flag(spec, SPIRV_IN_SPEC_CONSTANT_OP) || spec->kind == SPIRV_VECTOR_SHUFFLE ||
          spec->kind == SPIRV_QUANTIZE_TO_F16);
}

static bool verify_spec_constants(Op *op, Attrs symbols) {
  for (size_t i = 0; i < symbols.len; i++)
    if (!spec_constant_type(lookup_symbol(op, symbols.data[i])))
      return op_error(op, "argument {} is not a spec constant", symbols.data[i]);
  return true;
}

bool verify_spec_expression(Op *op) {
  const OpSpec *spec = spec_named(op_context(op), prop(op, SPEC_EXPRESSION_OPERATION)->bytes);
  Attrs arguments = prop(op, SPEC_COMPOSITE_CONSTITUENTS)->attrs;
  if (!verify_in_module(op)) return false;
  if (!spec || !can_specialize(spec))
    return op_error(op, "cannot compute {}", prop(op, SPEC_EXPRESSION_OPERATION));
  if (arguments.len != spec->operands.len)
    return op_error(op, "needs {} arguments, but has {}", spec->operands.len, arguments.len);
  return verify_spec_constants(op, arguments);
}

bool verify_execution_mode_id(Op *op) {
  return verify_in_module(op) && verify_spec_constants(op, prop(op, EXECUTION_MODE_VALUES)->attrs);
}

bool verify_reference_of(Op *op) {
  const Type *type = spec_constant_type(lookup_symbol(op, prop(op, REFERENCED_SYMBOL)));
  if (!type)
    return op_error(op, "expected spirv.SpecConstant or spirv.SpecConstantComposite symbol");
  return type == result_type(op, 0) ||
         op_error(op, "result type mismatch with the referenced specialization constant's type");
}

bool parse_spirv_spec_operation(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!expect_keyword(p, "wraps")) return false;
  const char *at = parts->name_at = here(p);
  Block *block = block_create(p->ctx);
  block_insert(block, parsed_op_region(p, parts, 0), NULL);
  Op *wrapped = parse_nested_generic_op(p, block);
  if (!wrapped) return false;
  if (wrapped->nresults != 1) return syntax_error(p, at, "expected an op with one result");
  op_insert(op_create(p->ctx, &(OpState){SPIRV_YIELD, .loc = wrapped->loc,
                                         .operands = VALUES(result(wrapped, 0))}),
            block, NULL);
  parsed_op_push(p, &parts->result_types[0], result_type(wrapped, 0));
  return parse_attr_dict(p, parts);
}

void print_spirv_spec_operation(Printer *pr, Op *op, const uint8_t *args) {
  print_text(pr, " wraps ");
  print_generic_op(pr, op_body(op, 0)->first);
}

bool verify_spec_operation(Op *op) {
  Op *wrapped = op_body(op, 0)->first;
  if (!wrapped || !next_op(wrapped) || next_op(next_op(wrapped)))
    return op_error(op, "expected exactly 2 nested ops");
  if (op_dialect(wrapped) != DIALECT_SPIRV ||
      !spirv_has_flag(op_spec(wrapped), SPIRV_IN_SPEC_CONSTANT_OP))
    return op_error(op, "invalid enclosed op");
  for (uint32_t i = 0; i < wrapped->noperands; i++) {
    Op *source = defining_op(operand(wrapped, i));
    if (!op_is(source, SPIRV_CONSTANT) && !op_is(source, SPIRV_REFERENCE_OF) &&
        !op_is(source, SPIRV_SPEC_CONSTANT_OPERATION) &&
        !op_is(source, SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE))
      return op_error(op, "invalid operand, must be defined by a constant operation");
  }
  return true;
}
