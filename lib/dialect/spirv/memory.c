/* Variables, loads, stores and access chains. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/enum_syntax.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

/* ---- Variables ---- */

static bool parse_decoration(Parser *p, ParsedOp *parts, const char *name, unsigned kind,
                             int closer) {
  const Attr *value = parse_attr_of_kind(p, kind, kind == ATTR_INTEGER ? p->ctx->i32 : NULL);
  if (value) parsed_op_add_attr(p, parts, name, value);
  return value && expect(p, closer);
}

bool parse_variable_decorations(Parser *p, ParsedOp *parts) {
  if (accept_keyword(p, "bind") &&
      (!expect(p, '(') || !parse_decoration(p, parts, "descriptor_set", ATTR_INTEGER, ',') ||
       !parse_decoration(p, parts, "binding", ATTR_INTEGER, ')')))
    return false;
  if (accept_keyword(p, "built_in") &&
      (!expect(p, '(') || !parse_decoration(p, parts, "built_in", ATTR_STRING, ')')))
    return false;
  return parse_attr_dict(p, parts);
}

void print_variable_decorations(Printer *pr, Op *op) {
#define SPELLED "type sym_name initializer storage_class built_in"
  bool is_global = op->kind == SPIRV_GLOBAL_VARIABLE;
  bool is_bound = is_global && prop(op, GLOBAL_DESCRIPTOR_SET) && prop(op, GLOBAL_BINDING);
  if (is_bound)
    put_message(pr->out, " bind({}, {})", prop(op, GLOBAL_DESCRIPTOR_SET)->value,
                prop(op, GLOBAL_BINDING)->value);
  if (is_global && prop(op, GLOBAL_BUILT_IN)) {
    print_text(pr, " built_in(");
    print_string(pr, prop(op, GLOBAL_BUILT_IN)->bytes);
    print_char(pr, ')');
  }
  print_attr_dict(pr, op,
                  !is_global ? "storage_class"
                  : is_bound ? SPELLED " descriptor_set binding"
                             : SPELLED);
#undef SPELLED
}

const Type *parse_variable_type(Parser *p, const ParsedOp *parts) {
  const char *at = here(p);
  if (!expect(p, ':')) return NULL;
  if (parts->spec->kind == SPIRV_VARIABLE) at = here(p);
  const Type *type = parse_type(p);
  if (!type || is_pointer(type)) return type;
  syntax_error(p, at, "expected spirv.ptr type");
  return NULL;
}

bool parse_spirv_variable(Parser *p, ParsedOp *parts, const uint8_t *args) {
  bool has_operand = accept_keyword(p, "init");
  if (has_operand && (!expect(p, '(') || !parse_operand(p, &parts->operands[0]) || !expect(p, ')')))
    return false;
  const Type *type = parse_variable_decorations(p, parts) ? parse_variable_type(p, parts) : NULL;
  if (!type) return false;
  if (has_operand) parsed_op_push(p, &parts->operand_types[0], pointee_of(type));
  parsed_op_push(p, &parts->result_types[0], type);
  parts->props[0] = attr_enum(p->ctx, &spirv_storage_class_enum, storage_class_of(type));
  return true;
}

void print_spirv_variable(Printer *pr, Op *op, const uint8_t *args) {
  if (op->noperands) {
    print_text(pr, " init(");
    print_value(pr, operand(op, 0));
    print_char(pr, ')');
  }
  print_variable_decorations(pr, op);
  print_colon_type(pr, result_type(op, 0));
}

static bool verify_pointer_aliasing(Op *op, const Type *pointee) {
  if (!is_physical_pointer(is_array(pointee) ? pointee->element : pointee)) return true;
  bool aliased = dict_get(op_attrs(op), "aliased_pointer"),
       restricted = dict_get(op_attrs(op), "restrict_pointer");
  if (!aliased && !restricted)
    return op_error(op, " with physical buffer pointer must be decorated either 'AliasedPointer' "
                        "or 'RestrictPointer'");
  return aliased != restricted ||
         op_error(op, " with physical buffer pointer must have exactly one aliasing decoration");
}

bool verify_variable(Op *op) {
  static const char *const global_only[] = {"descriptor_set", "binding", "built_in"};
  const Type *type = result_type(op, 0);
  if (enum_value(prop(op, VARIABLE_STORAGE_CLASS)) != SpvStorageClassFunction)
    return op_error(op, "can only be used to model function-level variables. Use "
                        "spirv.GlobalVariable for module-level variables.");
  if (storage_class_of(type) != SpvStorageClassFunction)
    return op_error(op, "storage class must match result pointer's storage class");
  Op *source = op->noperands ? defining_op(operand(op, 0)) : NULL;
  if (op->noperands && !op_is(source, SPIRV_CONSTANT) && !op_is(source, SPIRV_REFERENCE_OF) &&
      !op_is(source, SPIRV_ADDRESS_OF) && !op_is(source, SPIRV_EXT_CONSTANT_COMPOSITE_REPLICATE))
    return op_error(op, "initializer must be the result of a constant or spirv.GlobalVariable op");
  for (size_t i = 0; i < COUNT_OF(global_only); i++)
    if (dict_get(op_attrs(op), global_only[i]))
      return op_error(op, "cannot have '{}' attribute (only allowed in spirv.GlobalVariable)",
                      global_only[i]);
  return verify_pointer_aliasing(op, pointee_of(type));
}

/* ---- Loads, stores and copies. `access` is the index of a property that an alignment follows. */

static bool is_aligned(const Attr *access) {
  return access && enum_value(access) & SpvMemoryAccessAligned;
}

static bool parse_access(Parser *p, ParsedOp *parts, unsigned access) {
  if (!accept(p, '[')) return true;
  if (!(parts->props[access] = parse_enum_string_attr(p, &spirv_memory_access_enum))) return false;
  if (is_aligned(parts->props[access]) &&
      (!expect(p, ',') || !(parts->props[access + 1] = parse_attr_of(p, p->ctx->i32))))
    return false;
  return expect(p, ']');
}

static void print_access(Printer *pr, Op *op, unsigned access) {
  if (!prop(op, access)) return;
  print_text(pr, " [\"");
  put_enum(pr->out, &spirv_memory_access_enum, enum_value(prop(op, access)));
  print_char(pr, '"');
  if (prop(op, access + 1)) put_message(pr->out, ", {}", prop(op, access + 1)->value);
  print_char(pr, ']');
}

static bool verify_access(Op *op, unsigned access) {
  bool has_alignment = prop(op, access + 1);
  if (is_aligned(prop(op, access))) return has_alignment || op_error(op, "missing alignment value");
  return !has_alignment ||
         op_error(op, "invalid alignment specification {} memory access specification",
                  prop(op, access) ? "with non-aligned" : "without aligned");
}

/* All that the text has of a pointer's type beside the pointee. */
typedef struct Storage {
  uint32_t storage_class;
  int64_t stride;
} Storage;

static bool parse_storage(Parser *p, Storage *storage) {
  storage->stride = 0;
  if (!parse_enum_string(p, &spirv_storage_class_enum, "storage_class", &storage->storage_class))
    return false;
  return !accept_keyword(p, "stride") ||
         (expect(p, '(') && parse_integer_within(p, 1, UINT32_MAX, &storage->stride) &&
          expect(p, ')'));
}

static const Type *pointer_in(const Type *pointee, Storage storage) {
  return type_strided_pointer(pointee, storage.storage_class, (uint32_t)storage.stride);
}

static void print_pointer(Printer *pr, const Value *pointer) {
  print_enum_string(pr, &spirv_storage_class_enum, storage_class_of(pointer->type));
  if (pointer_stride(pointer->type))
    put_message(pr->out, " stride({})", pointer_stride(pointer->type));
  print_char(pr, ' ');
  print_value(pr, pointer);
}

static void print_other_attrs(Printer *pr, Op *op) {
  if (op_attrs(op))
    print_attr_dict(pr, op,
                    "memory_access alignment source_memory_access source_alignment storage_class");
}

static void print_pointee(Printer *pr, Op *op) {
  print_colon_type(pr, pointee_of(operand_type(op, 0)));
}

static bool verify_transfer(Op *op, const Type *value) {
  if (value != pointee_of(operand_type(op, 0)))
    return op_error(op, "mismatch in result type and pointer type");
  return verify_access(op, MEMORY_ACCESS);
}

bool parse_spirv_load(Parser *p, ParsedOp *parts, const uint8_t *args) {
  Storage storage;
  if (!parse_storage(p, &storage) || !parse_operand(p, &parts->operands[0]) ||
      !parse_access(p, parts, MEMORY_ACCESS) || !parse_attr_dict(p, parts))
    return false;
  const Type *type = parse_colon_type(p);
  if (!type) return false;
  parsed_op_push(p, &parts->operand_types[0], pointer_in(type, storage));
  parsed_op_push(p, &parts->result_types[0], type);
  return true;
}

void print_spirv_load(Printer *pr, Op *op, const uint8_t *args) {
  print_pointer(pr, operand(op, 0));
  print_access(pr, op, MEMORY_ACCESS);
  print_other_attrs(pr, op);
  print_pointee(pr, op);
}

bool verify_spirv_load(Op *op) { return verify_transfer(op, result_type(op, 0)); }

bool parse_spirv_store(Parser *p, ParsedOp *parts, const uint8_t *args) {
  Storage storage;
  OperandRefs operands = {0};
  if (!parse_storage(p, &storage)) return false;
  const char *at = here(p);
  if (!at_token(p, TOKEN_VALUE)) return missing_error(p, "expected operand");
  if (!parse_operands(p, &operands)) return false;
  if (operands.len != 2) return syntax_error(p, at, "expected 2 operands");
  const Type *type = parse_access(p, parts, MEMORY_ACCESS) ? parse_colon_type(p) : NULL;
  if (!type) return false;
  for (size_t i = 0; i < 2; i++) parsed_op_push(p, &parts->operands[i], operands.data[i]);
  parsed_op_push(p, &parts->operand_types[0], pointer_in(type, storage));
  parsed_op_push(p, &parts->operand_types[1], type);
  return parse_attr_dict(p, parts);
}

void print_spirv_store(Printer *pr, Op *op, const uint8_t *args) {
  print_pointer(pr, operand(op, 0));
  print_text(pr, ", ");
  print_value(pr, operand(op, 1));
  print_access(pr, op, MEMORY_ACCESS);
  print_pointee(pr, op);
  print_other_attrs(pr, op);
}

bool verify_spirv_store(Op *op) { return verify_transfer(op, operand_type(op, 1)); }

bool parse_spirv_copy_memory(Parser *p, ParsedOp *parts, const uint8_t *args) {
  Storage storages[2];
  for (size_t i = 0; i < 2; i++)
    if ((i && !expect(p, ',')) || !parse_storage(p, &storages[i]) ||
        !parse_operand(p, &parts->operands[i]))
      return false;
  if (!parse_access(p, parts, MEMORY_ACCESS) ||
      (accept(p, ',') && !parse_access(p, parts, SOURCE_MEMORY_ACCESS)) ||
      !parse_attr_dict(p, parts))
    return false;
  const Type *type = parse_colon_type(p);
  if (!type) return false;
  for (size_t i = 0; i < 2; i++)
    parsed_op_push(p, &parts->operand_types[i], pointer_in(type, storages[i]));
  return parse_attr_dict(p, parts);
}

void print_spirv_copy_memory(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_pointer(pr, operand(op, 0));
  print_text(pr, ", ");
  print_pointer(pr, operand(op, 1));
  print_access(pr, op, MEMORY_ACCESS);
  print_text(pr, ", ");
  /* A lone access applies to both pointers. */
  print_access(pr, op, prop(op, SOURCE_MEMORY_ACCESS) ? SOURCE_MEMORY_ACCESS : MEMORY_ACCESS);
  print_other_attrs(pr, op);
  print_pointee(pr, op);
}

bool verify_copy_memory(Op *op) {
  if (pointee_of(operand_type(op, 0)) != pointee_of(operand_type(op, 1)))
    return op_error(op, "both operands must be pointers to the same type");
  return verify_access(op, MEMORY_ACCESS) && verify_access(op, SOURCE_MEMORY_ACCESS);
}

/* ---- Access chains ---- */

#define CHAIN_ERROR(op, ...)                                                                       \
  ((op) && error_at(op_context(op), (op)->loc, "'spirv.AccessChain' " __VA_ARGS__))

static bool member_index(const Type *type, const Value *index, Op *op, int64_t *member) {
  Op *source = defining_op(index);
  if (!source)
    return CHAIN_ERROR(
        op, "op index must be an integer spirv.Constant to access element of spirv.struct");
  if (source->kind != SPIRV_CONSTANT || !is_int_attr(prop(source, CONSTANT_VALUE)))
    return CHAIN_ERROR(op,
                       "index must be an integer spirv.Constant to access element of spirv.struct, "
                       "but provided {}",
                       op_name(source));
  *member = prop(source, CONSTANT_VALUE)->value;
  return (*member >= 0 && *member < composite_length(type)) ||
         CHAIN_ERROR(op, "op index {} out of bounds for {}", *member, type);
}

static bool step_into(const Type **type, const Value *index, Op *op, int64_t *member) {
  if (!is_spirv_composite(*type))
    return CHAIN_ERROR(op, "op cannot extract from non-composite type {} with index {}", *type,
                       *member);
  *member = 0;
  if (is_struct(*type) && !member_index(*type, index, op, member)) return false;
  *type = composite_element(*type, *member);
  return true;
}

const Type *chained_pointer_type(const Type *base, Values indices, Op *op) {
  const Type *type = pointee_of(base);
  int64_t member = 0;
  for (size_t i = 0; i < indices.len; i++)
    if (!step_into(&type, indices.data[i], op, &member)) return NULL;
  return type_pointer(type, storage_class_of(base));
}

bool verify_access_chain(Op *op) {
  const Type *type = chained_pointer_type(operand_type(op, 0), chain_indices(op), op);
  if (!type) return false;
  /* The result may have any stride. */
  const Type *given = result_type(op, 0);
  return (pointee_of(type) == pointee_of(given) &&
          storage_class_of(type) == storage_class_of(given)) ||
         op_error(op, "invalid result type: expected {}, but provided {}", type,
                  result_type(op, 0));
}
