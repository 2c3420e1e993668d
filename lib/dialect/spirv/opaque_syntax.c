/* OpName(argument, ...), in opaque ops and types. */
#include "dialect/spirv/core_hooks.h"
#include "dialect/spirv/opaque.h"
#include "text/op_parser.h"
#include "text/op_printer.h"

const Attr *parse_opaque_instruction(Parser *p, ParsedOp *parts, uint32_t *opcode) {
  Str name;
  if (!parse_keyword(p, &name)) return NULL;
  const SpvInstruction *instruction = find_instruction_named(name);
  if (!instruction) {
    syntax_error(p, name.data, "the SPIR-V grammar has no instruction {}", name);
    return NULL;
  }
  *opcode = instruction->opcode;
  AttrVec arguments = {0};
  List list = {'(', ')'};
  while (next_item(p, &list)) {
    bool is_value = parts && at_token(p, TOKEN_VALUE);
    if (is_value && !parse_operand(p, &parts->operands[0])) return NULL;
    const Attr *argument = is_value ? p->ctx->unit : parse_attr(p);
    if (!argument) return NULL;
    parsed_op_push(p, &arguments, argument);
  }
  return list.failed ? NULL : attr_array(p->ctx, AS(Attrs, arguments));
}

void print_opaque_instruction(Printer *pr, Op *op, uint32_t opcode, const Attr *arguments) {
  print_text(pr, instruction_name(opcode));
  print_char(pr, '(');
  uint32_t next_value = 0;
  for (size_t i = 0; i < arguments->attrs.len; i++) {
    const Attr *argument = arguments->attrs.data[i];
    print_comma(pr, i);
    if (argument->kind == ATTR_UNIT)
      print_value(pr, operand(op, next_value++));
    else if (is_int_attr(argument) && argument->type == argument->ctx->i64)
      print_int(pr, argument->value);
    else
      print_attr(pr, argument);
  }
  print_char(pr, ')');
}

bool parse_spirv_instruction(Parser *p, ParsedOp *parts, const uint8_t *args) {
  uint32_t opcode = 0;
  const Attr *arguments =
      parse_opaque_instruction(p, parts->spec->operands.len ? parts : NULL, &opcode);
  parts->props[OPAQUE_OPCODE] = attr_int(p->ctx->i32, opcode);
  parts->props[OPAQUE_ARGUMENTS] = arguments;
  return arguments != NULL;
}

void print_spirv_instruction(Printer *pr, Op *op, const uint8_t *args) {
  print_opaque_instruction(pr, op, opaque_opcode(op), prop(op, OPAQUE_ARGUMENTS));
}
