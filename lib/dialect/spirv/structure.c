/* Modules, functions, graphs, global variables and entry points. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/enum_syntax.h"
#include "dialect/spirv/opaque.h"
#include "ir/symbol.h"
#include "text/function_syntax.h"

/* ---- Where an op may stand ---- */

bool verify_in_function(Op *op) {
  /* A construct has been asked the same, which keeps a deep nest linear. */
  if (is_construct(parent_op(op))) return true;
  return has_trait(ancestor_with(op, FUNCTION | SYMBOL_TABLE), FUNCTION) ||
         op_error(op, "failed to verify that op must appear in a function-like op's block");
}

bool verify_in_graph(Op *op) {
  return op_is(ancestor_with(op, FUNCTION | SYMBOL_TABLE), SPIRV_ARM_GRAPH) ||
         op_error(op, "failed to verify that op must appear in a spirv.ARM.Graph op's block");
}

bool verify_in_module(Op *op) {
  return has_trait(parent_op(op), SYMBOL_TABLE) ||
         op_error(op, "failed to verify that op must appear in a module-like op's block");
}

/* ---- spirv.module ---- */

bool parse_spirv_module(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Attr **props = parts->props;
  if (at_token(p, TOKEN_SYMBOL) && !(props[MODULE_NAME] = parse_symbol_name(p))) return false;
  if (!(props[MODULE_ADDRESSING_MODEL] =
            parse_enum_keyword_attr(p, &spirv_addressing_model_enum)) ||
      !(props[MODULE_MEMORY_MODEL] = parse_enum_keyword_attr(p, &spirv_memory_model_enum)))
    return false;
  if (accept_keyword(p, "requires") &&
      !(props[MODULE_VCE] = parse_attr_of_kind(p, SPIRV_ATTR_VCE, NULL)))
    return false;
  return parse_keyword_attr_dict(p, parts) && parse_region(p, parts, 0, NULL);
}

void print_spirv_module(Printer *pr, Op *op, const uint8_t *args) {
  if (prop(op, MODULE_NAME)) {
    print_char(pr, ' ');
    print_symbol_name(pr, prop(op, MODULE_NAME)->bytes);
  }
  for (size_t i = MODULE_ADDRESSING_MODEL; i <= MODULE_MEMORY_MODEL; i++) {
    print_char(pr, ' ');
    put_enum(pr->out, prop(op, i)->enumeration, enum_value(prop(op, i)));
  }
  if (prop(op, MODULE_VCE)) {
    print_text(pr, " requires ");
    print_attr(pr, prop(op, MODULE_VCE));
  }
  print_keyword_attr_dict(pr, op, "addressing_model memory_model vce_triple sym_name");
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
}

static bool verify_entry_point(Op *module, Op *op, Map *seen) {
  const Attr *name = prop(op, ENTRY_POINT_FUNCTION);
  if (!op_is(lookup_symbol_in(module, name), SPIRV_FUNC))
    return op_plain_error(op, "function '{}' not found in 'spirv.module'",
                          symbol_ref_leaf(name)->bytes);
  Attrs interface = prop(op, ENTRY_POINT_INTERFACE)->attrs;
  for (size_t i = 0; i < interface.len; i++) {
    const Attr *variable = interface.data[i];
    if (variable->attrs.len != 1)
      return op_plain_error(
          op, "expected symbol reference for interface specification instead of '{}", variable);
    Op *global = lookup_symbol_in(module, variable);
    if (!op_is(global, SPIRV_GLOBAL_VARIABLE) &&
        !(op_is(global, SPIRV_GLOBAL_INSTRUCTION) && is_variable_opcode(opaque_opcode(global))))
      return op_plain_error(op, "expected spirv.GlobalVariable symbol reference instead of'{}'",
                            variable);
  }
  uint64_t name_id = entry_point_name(op)->id;
  void **previous = map_place(seen, (name_id + 1) << 32 | enum_value(prop(op, ENTRY_POINT_MODEL)));
  if (*previous) return op_plain_error(op, "duplicate of a previous EntryPointOp");
  *previous = op;
  return true;
}

static bool verify_module_function(Op *function) {
  const Attr *linkage = prop(function, SPIRV_FUNC_LINKAGE);
  bool is_imported =
      linkage && enum_value(record_field(linkage, LINKAGE_TYPE)) == SpvLinkageTypeImport;
  if (!op_body(function, 0) && !is_imported)
    return op_plain_error(function, "'spirv.module' cannot contain external functions without "
                                    "'Import' linkage_attributes (LinkageAttributes)");
  FOR_EACH_BLOCK (block, op_region(function, 0))
    for (Op *op = block->first; op; op = block->has_mixed_dialects ? next_op(op) : NULL)
      if (op_dialect(op) != DIALECT_SPIRV)
        return op_plain_error(op, "functions in 'spirv.module' can only contain spirv.* ops");
  return true;
}

bool verify_spirv_module(Op *module) {
  Map entry_points = {&op_context(module)->scratch};
  FOR_EACH_BLOCK (block, op_region(module, 0)) {
    FOR_EACH_OP (op, block) {
      if (op_dialect(op) != DIALECT_SPIRV)
        return op_plain_error(op, "'spirv.module' can only contain spirv.* ops");
      if (op->kind == SPIRV_ENTRY_POINT && !verify_entry_point(module, op, &entry_points))
        return false;
      if (op->kind == SPIRV_FUNC && !verify_module_function(op)) return false;
    }
  }
  return true;
}

/* ---- spirv.func and spirv.ARM.Graph ---- */

bool parse_spirv_function(Parser *p, ParsedOp *parts, const uint8_t *args) {
  Signature signature = {0};
  parts->props[FUNCTION_NAME] = parse_symbol_name(p);
  if (!parts->props[FUNCTION_NAME] || !parse_signature(p, parts, &signature)) return false;
  if (parts->spec->kind == SPIRV_FUNC &&
      !(parts->props[SPIRV_FUNC_CONTROL] = parse_enum_string_attr(p, &spirv_function_control_enum)))
    return false;
  if (!parse_keyword_attr_dict(p, parts)) return false;
  return !at_token(p, '{') || parse_plain_region(p, parts, 0, &signature.args);
}

void print_spirv_function(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_symbol_name(pr, prop(op, FUNCTION_NAME)->bytes);
  print_signature(pr, op, false);
  if (op->kind == SPIRV_FUNC)
    print_enum_string(pr, &spirv_function_control_enum, enum_value(prop(op, SPIRV_FUNC_CONTROL)));
  print_function_attrs(pr, op, "function_control");
  print_function_body(pr, op);
}

static bool is_decorated(Op *function, size_t index, SpvDecoration one, SpvDecoration other) {
  const Attr *given = argument_attr(function, index, DECORATION_NAME);
  Attrs all = attr_is(given, ATTR_ARRAY) ? given->attrs : ATTRS(given);
  for (size_t i = 0; i < all.len; i++)
    if (is_enum_attr(all.data[i], &spirv_decoration_enum) &&
        (enum_value(all.data[i]) == one || enum_value(all.data[i]) == other))
      return true;
  return false;
}

static bool verify_aliasing(Op *op, size_t index, const Type *pointer) {
  if (!needs_aliasing_decoration(pointer)) return true;
  if (is_pointer(pointee_of(pointer)))
    return is_decorated(op, index, SpvDecorationAliasedPointer, SpvDecorationRestrictPointer) ||
           op_error(op, "with a pointer points to a physical buffer pointer must be decorated "
                        "either 'AliasedPointer' or 'RestrictPointer'");
  return is_decorated(op, index, SpvDecorationAliased, SpvDecorationRestrict) ||
         op_error(op,
                  "with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'");
}

bool verify_spirv_func(Op *op) {
  if (!verify_in_module(op)) return false;
  if (function_results(function_type(op)).len > 1)
    return op_error(op, "cannot have more than one result");
  Types inputs = function_inputs(function_type(op));
  for (size_t i = 0; i < inputs.len; i++)
    if (!verify_aliasing(op, i, inputs.data[i])) return false;
  return true;
}

static bool verify_tensors(Op *op, const char *noun, Types types) {
  for (size_t i = 0; i < types.len; i++)
    if (!is_tensor_arm(types.data[i]))
      return op_error(op, "type of {} #{} must be a TensorArmType, but got {}", noun, i,
                      types.data[i]);
  return true;
}

bool verify_graph(Op *op) {
  Types results = function_results(function_type(op));
  if (!verify_in_module(op)) return false;
  if (!results.len) return op_error(op, "there should be at least one result");
  return verify_tensors(op, "argument", function_inputs(function_type(op))) &&
         verify_tensors(op, "result", results);
}

bool verify_graph_outputs(Op *op) {
  if (!verify_in_graph(op)) return false;
  Types results = function_results(function_type(ancestor_with(op, FUNCTION)));
  if (op->noperands != results.len)
    return op_error(op,
                    "is returning {} value(s) but enclosing spirv.ARM.Graph requires {} result(s)",
                    op->noperands, results.len);
  for (uint32_t i = 0; i < op->noperands; i++)
    if (operand_type(op, i) != results.data[i])
      return op_plain_error(op,
                            "type of return operand {} ({}) doesn't match graph result type ({})",
                            i, operand_type(op, i), results.data[i]);
  return true;
}

/* ---- Global variables ---- */

bool parse_spirv_global_variable(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!(parts->props[GLOBAL_NAME] = parse_symbol_name(p))) return false;
  if (accept_keyword(p, "initializer") &&
      (!expect(p, '(') ||
       !(parts->props[GLOBAL_INITIALIZER] = parse_attr_of_kind(p, ATTR_SYMBOL_REF, NULL)) ||
       !expect(p, ')')))
    return false;
  const Type *type = parse_variable_decorations(p, parts) ? parse_variable_type(p, parts) : NULL;
  if (type) parts->props[GLOBAL_TYPE] = attr_type(type);
  return type != NULL;
}

void print_spirv_global_variable(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_symbol_name(pr, prop(op, GLOBAL_NAME)->bytes);
  if (prop(op, GLOBAL_INITIALIZER)) {
    print_text(pr, " initializer(");
    print_attr(pr, prop(op, GLOBAL_INITIALIZER));
    print_char(pr, ')');
  }
  print_variable_decorations(pr, op);
  print_colon_type(pr, global_type(op));
}

bool verify_global_variable(Op *op) {
  if (!verify_in_module(op)) return false;
  if (!is_pointer(global_type(op))) return op_error(op, "result must be of a !spv.ptr type");
  SpvStorageClass storage = storage_class_of(global_type(op));
  if (storage == SpvStorageClassGeneric || storage == SpvStorageClassFunction)
    return op_error(op, "storage class cannot be '{}'",
                    enum_name(&spirv_storage_class_enum, storage));
  if (!prop(op, GLOBAL_INITIALIZER)) return true;
  Op *initializer = lookup_symbol(op, prop(op, GLOBAL_INITIALIZER));
  return spec_constant_type(initializer) ||
         op_error(op, "initializer must be result of a spirv.SpecConstant or "
                      "spirv.SpecConstantCompositeOp op");
}

bool verify_address_of(Op *op) {
  if (!verify_in_function(op)) return false;
  Op *global = lookup_symbol(op, prop(op, REFERENCED_SYMBOL));
  if (!op_is(global, SPIRV_GLOBAL_VARIABLE))
    return op_error(op, "expected spirv.GlobalVariable symbol");
  const Attr *type = prop(global, GLOBAL_TYPE);
  return (type && type->type == result_type(op, 0)) ||
         op_error(op, "result type mismatch with the referenced global variable's type");
}

void name_address_of(Op *op, unsigned result, Buffer *name) {
  put_str(name, symbol_ref_leaf(prop(op, REFERENCED_SYMBOL))->bytes);
  put_text(name, "_addr");
}

/* ---- Entry points and their modes ---- */

bool parse_spirv_entry_point(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (parts->spec->kind == SPIRV_ENTRY_POINT &&
      !(parts->props[ENTRY_POINT_MODEL] = parse_enum_string_attr(p, &spirv_execution_model_enum)))
    return false;
  AttrVec symbols = {0};
  do {
    const Attr *symbol = parse_attr_of_kind(p, ATTR_SYMBOL_REF, NULL);
    if (!symbol) return false;
    parsed_op_push(p, &symbols, symbol);
    if (symbols.len > 1 || !accept_keyword(p, "as")) continue;
    const Attr *name = parse_attr_of_kind(p, ATTR_STRING, NULL);
    if (!name) return false;
    parsed_op_add_attr(p, parts, ENTRY_POINT_NAME, name);
  } while (accept(p, ','));
  parts->props[ENTRY_POINT_FUNCTION] = symbols.data[0];
  parts->props[ENTRY_POINT_INTERFACE] = attr_array(p->ctx, DROP(Attrs, symbols, 1));
  return true;
}

void print_spirv_entry_point(Printer *pr, Op *op, const uint8_t *args) {
  if (op->kind == SPIRV_ENTRY_POINT)
    print_enum_string(pr, &spirv_execution_model_enum, enum_value(prop(op, ENTRY_POINT_MODEL)));
  print_char(pr, ' ');
  print_attr(pr, prop(op, ENTRY_POINT_FUNCTION));
  if (entry_point_name(op) != symbol_ref_leaf(prop(op, ENTRY_POINT_FUNCTION))) {
    print_text(pr, " as ");
    print_string(pr, entry_point_name(op)->bytes);
  }
  Attrs interface = prop(op, ENTRY_POINT_INTERFACE)->attrs;
  for (size_t i = 0; i < interface.len; i++) {
    print_text(pr, ", ");
    print_attr(pr, interface.data[i]);
  }
}

bool parse_spirv_execution_mode(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!(parts->props[EXECUTION_MODE_FUNCTION] = parse_attr(p)) ||
      !(parts->props[EXECUTION_MODE_KIND] = parse_enum_string_attr(p, &spirv_execution_mode_enum)))
    return false;
  AttrVec values = {0};
  while (accept(p, ',')) {
    const Attr *value = parse_attr_of_kind(p, ATTR_INTEGER, p->ctx->i32);
    if (!value) return false;
    parsed_op_push(p, &values, value);
  }
  parts->props[EXECUTION_MODE_VALUES] = attr_array(p->ctx, AS(Attrs, values));
  return true;
}

void print_spirv_execution_mode(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_attr(pr, prop(op, EXECUTION_MODE_FUNCTION));
  print_enum_string(pr, &spirv_execution_mode_enum, enum_value(prop(op, EXECUTION_MODE_KIND)));
  Attrs values = prop(op, EXECUTION_MODE_VALUES)->attrs;
  for (size_t i = 0; i < values.len; i++) {
    print_text(pr, ", ");
    print_int(pr, values.data[i]->value);
  }
}
