/* The hand-written syntax of the ops that compute values. */
#include "dialect/spirv/composite.h"
#include "dialect/spirv/enum_syntax.h"
#include "dialect/spirv/op_hooks.h"
#include "quirks/quirks.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

/* %a, %b, into the first two operand groups. */
static bool parse_two_operands(Parser *p, ParsedOp *parts) {
  const char *at = here(p);
  OperandRefs refs = {0};
  if (!parse_operands(p, &refs)) return false;
  if (refs.len != 2) return syntax_error(p, at, "expected 2 operands");
  for (unsigned i = 0; i < 2; i++) parsed_op_push(p, &parts->operands[i], refs.data[i]);
  return true;
}

static void print_all_operands(Printer *pr, const Op *op) {
  print_operands(pr, op, (Range){0, op->noperands});
}

bool spirv_parse_extended_arithmetic(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_attr_dict(p, parts) || !parse_two_operands(p, parts) || !expect(p, ':')) return false;
  const char *at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (!is_struct(type) || struct_members(type).len != 2)
    return syntax_error(p, at, "expected spirv.struct type with two members");
  for (unsigned i = 0; i < 2; i++)
    parsed_op_push(p, &parts->operand_types[i], struct_members(type).data[0]);
  parsed_op_push(p, &parts->result_types[0], type);
  return true;
}

void spirv_print_extended_arithmetic(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_attr_dict(pr, op, "");
  print_all_operands(pr, op);
  print_colon_type(pr, result_type(op, 0));
}

static const Type *extracted_type(Parser *p, const char *at, const Type *type, const Attr *list) {
  Str why = {0};
  if (list->kind != ATTR_ARRAY)
    why = str("expected a 32-bit integer array attribute for 'indices'");
  for (size_t i = 0; !why.len && i < list->attrs.len; i++)
    if (!is_int_attr(list->attrs.data[i]))
      why = format_text(p->ctx, "expected an 32-bit integer for index, but found '{}'",
                        list->attrs.data[i]);
  const Type *part = why.len ? NULL : composite_part_type(type, ints_of_array(list), &why);
  if (!part) syntax_error(p, at, "{}", why);
  return part;
}

bool spirv_parse_composite_extract(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_operand(p, &parts->operands[0])) return false;
  const char *at = here(p);
  parts->props[0] = parse_attr(p);
  const Type *type = parts->props[0] && parse_attr_dict(p, parts) ? parse_colon_type(p) : NULL;
  const Type *part = type ? extracted_type(p, at, type, parts->props[0]) : NULL;
  if (!part) return false;
  parsed_op_push(p, &parts->operand_types[0], type);
  parsed_op_push(p, &parts->result_types[0], part);
  return true;
}

void spirv_print_composite_extract(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  print_all_operands(pr, op);
  print_attr(pr, prop(op, COMPOSITE_INDICES));
  /* MLIR loses decorations here. */
  if (!has_quirk(op_context(op), QUIRK_SPIRV_COMPOSITE_DECORATIONS))
    print_optional_dict(pr, op_attrs(op));
  print_colon_type(pr, operand_type(op, 0));
}

bool spirv_parse_composite_insert(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!parse_two_operands(p, parts)) return false;
  parts->props[0] = parse_attr(p);
  if (!parts->props[0] || !parse_attr_dict(p, parts) || !expect(p, ':') ||
      !parse_type_into(p, &parts->operand_types[0]) || !expect_keyword(p, "into") ||
      !parse_type_into(p, &parts->operand_types[1]))
    return false;
  parsed_op_push(p, &parts->result_types[0], parts->operand_types[1].data[0]);
  return true;
}

void spirv_print_composite_insert(Printer *pr, Op *op, const uint8_t *args) {
  spirv_print_composite_extract(pr, op, args);
  print_text(pr, " into ");
  print_type(pr, operand_type(op, 1));
}

bool spirv_parse_block_write(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Attr *storage = parse_enum_string_attr(p, &spirv_storage_class_enum);
  const Type *type = storage && parse_two_operands(p, parts) ? parse_colon_type(p) : NULL;
  if (!type) return false;
  parsed_op_push(p, &parts->operand_types[0],
                 type_pointer(element_or_self(type), enum_value(storage)));
  parsed_op_push(p, &parts->operand_types[1], type);
  return true;
}

void spirv_print_block_write(Printer *pr, Op *op, const uint8_t *args) {
  print_char(pr, ' ');
  /* MLIR leaves this out, and then cannot read its own output. */
  if (!has_quirk(pr->ctx, QUIRK_SPIRV_BLOCK_WRITE_SYNTAX)) {
    SpvStorageClass storage = storage_class_of(operand_type(op, 0));
    print_string(pr, str(enum_name(&spirv_storage_class_enum, storage)));
    print_char(pr, ' ');
  }
  print_all_operands(pr, op);
  print_colon_type(pr, operand_type(op, 1));
}

bool spirv_parse_image_operands(Parser *p, ParsedOp *parts, const uint8_t *args) {
  if (!accept(p, '[')) return true;
  parts->props[args[0]] = parse_enum_string_attr(p, &spirv_image_operands_enum);
  return parts->props[args[0]] && expect(p, ']');
}

void spirv_print_image_operands(Printer *pr, Op *op, const uint8_t *args) {
  if (!prop(op, args[0])) return;
  print_text(pr, "[\"");
  put_enum(pr->out, &spirv_image_operands_enum, enum_value(prop(op, args[0])));
  print_text(pr, "\"]");
}
