/* The hand-written syntax of the llvm ops. */
#include "dialect/llvm/hooks.h"
#include "ir/dense.h"
#include "text/function_syntax.h"

/* A keyword that may be left out, which then means `usual`. */
static const Attr *parse_optional_case(Parser *p, const EnumDef *def, uint32_t usual) {
  uint32_t value;
  if (!at_token(p, TOKEN_WORD) || !enum_from_name(def, token_text(&p->token), &value))
    return attr_enum(p->ctx, def, usual);
  advance(p);
  return attr_enum(p->ctx, def, value);
}

static void print_case(Printer *pr, const Attr *attr) {
  print_char(pr, ' ');
  put_enum(pr->out, attr->enumeration, enum_value(attr));
}

static bool parse_convention(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[args[0]] = parse_optional_case(p, &llvm_convention_enum, CONVENTION_C);
  return true;
}

static void print_convention(Printer *pr, Op *op, const uint8_t *args) {
  if (enum_value(prop(op, args[0])) != CONVENTION_C) print_case(pr, prop(op, args[0]));
}

static bool parse_function(Parser *p, ParsedOp *parts, const uint8_t *args) {
  parts->props[LLVM_FUNC_LINKAGE] = parse_optional_case(p, &llvm_linkage_enum, LINKAGE_EXTERNAL);
  parse_convention(p, parts, (uint8_t[]){LLVM_FUNC_CONVENTION});
  parts->props[FUNCTION_NAME] = parse_symbol_name(p);
  const char *at = here(p);
  Signature signature = {.allow_variadic = true};
  if (!parts->props[FUNCTION_NAME] || !parse_signature(p, parts, &signature)) return false;
  if (signature.results.len > 1)
    return syntax_error(p, at,
                        "failed to construct function type: expected zero or one function result");
  const Type *result = signature.results.len ? signature.results.data[0] : NULL;
  parts->props[FUNCTION_TYPE] = attr_type(
      llvm_function_type(p->ctx, AS(Types, signature.inputs), result, signature.is_variadic));
  return parse_keyword_attr_dict(p, parts) && parse_function_body(p, parts, &signature);
}

static void print_function(Printer *pr, Op *op, const uint8_t *args) {
  const Attr *linkage = prop(op, LLVM_FUNC_LINKAGE);
  if (enum_value(linkage) != LINKAGE_EXTERNAL) print_case(pr, linkage);
  print_convention(pr, op, (uint8_t[]){LLVM_FUNC_CONVENTION});
  print_char(pr, ' ');
  print_symbol_name(pr, prop(op, FUNCTION_NAME)->bytes);
  print_signature(pr, op, function_type(op)->width);
  print_function_attrs(pr, op, "linkage CConv");
  print_function_body(pr, op);
}

static bool parse_global(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Attr **props = parts->props;
  props[LLVM_GLOBAL_LINKAGE] = parse_optional_case(p, &llvm_linkage_enum, LINKAGE_EXTERNAL);
  props[LLVM_GLOBAL_IS_CONSTANT] = accept_keyword(p, "constant") ? p->ctx->unit : NULL;
  props[LLVM_GLOBAL_NAME] = parse_symbol_name(p);
  if (!props[LLVM_GLOBAL_NAME] || !expect(p, '(')) return false;
  if (!accept(p, ')')) {
    props[LLVM_GLOBAL_VALUE] = parse_attr(p);
    if (!props[LLVM_GLOBAL_VALUE] || !expect(p, ')')) return false;
  }
  const Type *type = parse_attr_dict(p, parts) ? parse_colon_type(p) : NULL;
  if (!type) return false;
  props[LLVM_GLOBAL_TYPE] = attr_type(type);
  if (!parsed_op_attr(parts, "addr_space")) props[LLVM_GLOBAL_SPACE] = attr_int(p->ctx->i32, 0);
  return at_token(p, '{') ? parse_region(p, parts, 0, NULL) : parsed_op_region(p, parts, 0) != NULL;
}

static void print_global(Printer *pr, Op *op, const uint8_t *args) {
  print_case(pr, prop(op, LLVM_GLOBAL_LINKAGE));
  print_text(pr, prop(op, LLVM_GLOBAL_IS_CONSTANT) ? " constant " : " ");
  print_symbol_name(pr, prop(op, LLVM_GLOBAL_NAME)->bytes);
  print_char(pr, '(');
  if (prop(op, LLVM_GLOBAL_VALUE)) print_attr(pr, prop(op, LLVM_GLOBAL_VALUE));
  print_char(pr, ')');
  print_attr_dict(pr, op, "global_type sym_name linkage constant value");
  print_colon_type(pr, prop(op, LLVM_GLOBAL_TYPE)->type);
  if (!op_body(op, 0)) return;
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
}

static bool parse_cases(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *flag = parts->operand_types[0].data[0];
  if (!parse_successor_with_operands(p, parts, args[2])) return false;
  IntVec values = {0}, sizes = {0};
  List list = {'[', ']'};
  while (next_item(p, &list)) {
    int64_t value;
    uint32_t before = parts->operands[args[3]].len;
    if (!parse_integer(p, &value) || !expect(p, ':') ||
        !parse_successor_with_operands(p, parts, args[3]))
      return false;
    parsed_op_push(p, &values, value);
    parsed_op_push(p, &sizes, parts->operands[args[3]].len - before);
  }
  if (values.len)
    parts->props[args[0]] = dense_from_ints(type_vector_of(values.len, flag), AS(Ints, values));
  parts->props[args[1]] = attr_int_array(p->ctx->i32, AS(Ints, sizes));
  return !list.failed;
}

static void print_cases(Printer *pr, Op *op, const uint8_t *args) {
  print_successor_with_operands(pr, op, 0);
  print_text(pr, " [");
  for (uint32_t i = 1; i < op->nsuccessors; i++) {
    if (i > 1) print_char(pr, ',');
    print_newline(pr);
    put_message(pr->out, "  {}: ", dense_int(prop(op, args[0]), i - 1));
    print_successor_with_operands(pr, op, i);
  }
  print_newline(pr);
  print_char(pr, ']');
}

static bool parse_indices(Parser *p, ParsedOp *parts, const uint8_t *args) {
  IntVec indices = {0};
  do {
    int64_t index = LLVM_DYNAMIC_INDEX;
    const char *at = here(p);
    if (!at_integer(p)) {
      if (!parse_operand(p, &parts->operands[args[1]])) return false;
    } else if (!parse_integer(p, &index)) {
      return false;
    } else if (index <= LLVM_DYNAMIC_INDEX || index > INT32_MAX) {
      return syntax_error(p, at, "integer value too large");
    }
    parsed_op_push(p, &indices, index);
  } while (accept(p, ','));
  parts->props[args[0]] = attr_int_array(p->ctx->i32, AS(Ints, indices));
  return true;
}

static void print_indices(Printer *pr, Op *op, const uint8_t *args) {
  Ints indices = prop(op, args[0])->ints;
  for (size_t i = 0, next = 1; i < indices.len; i++) {
    print_comma(pr, i);
    if (indices.data[i] == LLVM_DYNAMIC_INDEX)
      print_value(pr, operand(op, next++));
    else
      print_int(pr, indices.data[i]);
  }
}

/* These two read nothing: they work out a type from what was read. */
static bool parse_member_type(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *container = parts->operand_types[0].data[0];
  const Type *member = llvm_type_at(container, parts->props[0]->ints);
  if (!member)
    return syntax_error(p, parts->name_at, "no position [{}] in {}", parts->props[0]->ints,
                        container);
  bool inserts = parts->spec->kind == LLVM_INSERT_VALUE;
  parsed_op_push(p, inserts ? &parts->operand_types[1] : &parts->result_types[0], member);
  return true;
}

static bool parse_shuffled_type(Parser *p, ParsedOp *parts, const uint8_t *args) {
  const Type *vector = parts->operand_types[0].data[0];
  size_t lanes = parts->props[0]->ints.len;
  if (!is_vector(vector) || !lanes)
    return syntax_error(p, parts->name_at, "expected an LLVM compatible vector type and a mask");
  parsed_op_push(p, &parts->result_types[0], type_vector_of((int64_t)lanes, vector->element));
  return true;
}

static void print_nothing(Printer *pr, Op *op, const uint8_t *args) {}

const SyntaxHook llvm_syntax_hooks[] = {
    {"function", parse_function, print_function},
    {"global", parse_global, print_global},
    {"convention", parse_convention, print_convention},
    {"cases", parse_cases, print_cases},
    {"indices", parse_indices, print_indices},
    {"member_type", parse_member_type, print_nothing},
    {"shuffled_type", parse_shuffled_type, print_nothing},
    {0},
};
