#include "text/function_syntax.h"

#include "text/syntax.h"

const Attr *parse_visibility(Parser *p) {
  Str word = token_text(&p->token);
  if (!at_token(p, TOKEN_WORD) || !str_in_list(word, "public private nested")) return NULL;
  advance(p);
  return attr_string(p->ctx, word);
}

static bool parse_optional_dict(Parser *p, const Attr **dict) {
  return !at_token(p, '{') || (*dict = parse_attr(p)) != NULL;
}

static bool parse_argument(Parser *p, Signature *signature) {
  RegionArgs *args = &signature->args;
  if (signature->is_variadic)
    return syntax_error(p, here(p), "variadic arguments must be in the end of the argument list");
  if (signature->allow_variadic && accept(p, TOKEN_ELLIPSIS)) return signature->is_variadic = true;
  bool is_named = at_token(p, TOKEN_VALUE);
  if (args->len && is_named != (args->data[0].ref.name.len != 0))
    return syntax_error(p, here(p), "{}",
                        is_named ? "expected type instead of SSA identifier"
                                 : "expected SSA identifier");
  if (is_named) return parse_region_arg(p, WITH_TYPE | WITH_ATTRS, args);
  RegionArg arg = {.type = parse_type(p)};
  if (!arg.type || !parse_optional_dict(p, &arg.attrs) ||
      !parse_trailing_location(p, &arg.loc, &arg.loc_alias))
    return false;
  parsed_op_push(p, args, arg);
  return true;
}

static bool parse_results(Parser *p, TypeVec *types, AttrVec *dicts) {
  if (!accept(p, TOKEN_ARROW)) return true;
  if (!at_token(p, '(')) return parse_type_into(p, types);
  List list = {'(', ')'};
  while (next_item(p, &list)) {
    const Attr *dict = NULL;
    if (!parse_type_into(p, types) || !parse_optional_dict(p, &dict)) return false;
    parsed_op_push(p, dicts, dict);
  }
  return !list.failed;
}

bool parse_signature(Parser *p, ParsedOp *parts, Signature *signature) {
  List list = {'(', ')'};
  while (next_item(p, &list))
    if (!parse_argument(p, signature)) return false;
  AttrVec argument_dicts = {0}, result_dicts = {0};
  if (list.failed || !parse_results(p, &signature->results, &result_dicts)) return false;
  for (uint32_t i = 0; i < signature->args.len; i++) {
    parsed_op_push(p, &signature->inputs, signature->args.data[i].type);
    parsed_op_push(p, &argument_dicts, signature->args.data[i].attrs);
  }
  const Type *type =
      type_function(p->ctx, AS(Types, signature->inputs), AS(Types, signature->results));
  parts->props[FUNCTION_TYPE] = attr_type(type);
  parts->props[FUNCTION_ARG_ATTRS] = signature_attr_list(p->ctx, AS(Attrs, argument_dicts));
  parts->props[FUNCTION_RES_ATTRS] = signature_attr_list(p->ctx, AS(Attrs, result_dicts));
  return true;
}

bool parse_function_body(Parser *p, ParsedOp *parts, const Signature *signature) {
  const char *at = here(p);
  if (!at_token(p, '{')) return true;
  return parse_plain_region(p, parts, 0, &signature->args) &&
         (parsed_op_region(p, parts, 0)->first ||
          syntax_error(p, at, "expected non-empty function body"));
}

static void print_results(Printer *pr, Types results, const Attr *dicts) {
  if (!results.len) return;
  bool needs_parentheses =
      results.len > 1 || is_function(results.data[0]) || dict_size(signature_attrs(dicts, 0));
  print_text(pr, needs_parentheses ? " -> (" : " -> ");
  for (size_t i = 0; i < results.len; i++) {
    print_comma(pr, i);
    print_type(pr, results.data[i]);
    print_optional_dict(pr, signature_attrs(dicts, i));
  }
  if (needs_parentheses) print_char(pr, ')');
}

void print_signature(Printer *pr, const Op *op, bool is_variadic) {
  Types inputs = function_inputs(function_type(op));
  Block *entry = op_body(op, 0);
  print_char(pr, '(');
  for (size_t i = 0; i < inputs.len; i++) {
    const Attr *dict = signature_attrs(prop(op, FUNCTION_ARG_ATTRS), i);
    print_comma(pr, i);
    if (entry) {
      print_region_arg(pr, argument(entry, i), dict);
    } else {
      print_type(pr, inputs.data[i]);
      print_optional_dict(pr, dict);
    }
  }
  if (is_variadic) print_text(pr, inputs.len ? ", ..." : "...");
  print_char(pr, ')');
  print_results(pr, function_results(function_type(op)), prop(op, FUNCTION_RES_ATTRS));
}

void print_function_attrs(Printer *pr, const Op *op, const char *elided) {
  print_attrs_except(pr, op, " attributes", (1u << FUNCTION_OWN_PROPS) - 1, elided);
}

void print_function_body(Printer *pr, const Op *op) {
  if (!op_body(op, 0)) return;
  print_char(pr, ' ');
  print_region(pr, op_region(op, 0), HIDE_ENTRY_ARGS);
}
