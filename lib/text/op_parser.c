/* The pieces that syntax hooks build on. */
#include "text/op_parser_state.h"

bool parse_operand_ref(Parser *p, OperandRef *ref) {
  *ref = (OperandRef){token_text(&p->token)};
  if (!accept(p, TOKEN_VALUE)) return missing_error(p, "expected SSA operand");
  if (LIKELY(!at_token(p, TOKEN_ATTR_NAME))) return true;
  int64_t number;
  if (!str_to_int(str_drop(token_text(&p->token), 1), &number) || number < 0 || number > UINT32_MAX)
    return parse_error(p, "invalid SSA value result number");
  ref->number = (uint32_t)number;
  advance(p);
  return true;
}

bool parse_operand(Parser *p, OperandRefs *refs) {
  OperandRef ref;
  if (!parse_operand_ref(p, &ref)) return false;
  parsed_op_push(p, refs, ref);
  return true;
}

bool parse_operands(Parser *p, OperandRefs *refs) {
  if (!at_token(p, TOKEN_VALUE)) return true;
  do {
    if (!parse_operand(p, refs)) return false;
  } while (accept(p, ','));
  return true;
}

bool parse_operands_in(Parser *p, int open, int close, OperandRefs *refs) {
  List list = {open, close, " in operand list"};
  while (next_item(p, &list))
    if (!parse_operand(p, refs)) return false;
  return !list.failed;
}

bool parse_type_into(Parser *p, TypeVec *types) {
  const Type *type = parse_type(p);
  if (type) parsed_op_push(p, types, type);
  return type != NULL;
}

const Type *parse_type_of_kind(Parser *p, unsigned kind, const char *name) {
  const char *at = here(p);
  const Type *type = parse_type(p);
  if (!type || type->kind == kind) return type;
  syntax_error(p, at, "invalid kind of type specified: expected builtin.{}, but found {}", name,
               type);
  return NULL;
}

const Type *parse_function_type(Parser *p) {
  return parse_type_of_kind(p, TYPE_FUNCTION, "function");
}

NamedAttr *parsed_op_attr(ParsedOp *parts, const char *name) {
  for (uint32_t i = 0; i < parts->attrs.len; i++)
    if (str_is(parts->attrs.data[i].name->bytes, name)) return &parts->attrs.data[i];
  return NULL;
}

void parsed_op_add_attr(Parser *p, ParsedOp *parts, const char *name, const Attr *value) {
  parsed_op_push(p, &parts->attrs, (NamedAttr){attr_name(p->ctx, name), value});
}

bool parse_attr_dict(Parser *p, ParsedOp *parts) {
  if (LIKELY(!at_token(p, '{'))) return true;
  uint32_t earlier = parts->attrs.len;
  if (!parse_attr_entries(p, &parts->attrs)) return false;
  for (uint32_t i = 0; i < earlier; i++)
    for (uint32_t k = earlier; k < parts->attrs.len; k++)
      if (parts->attrs.data[i].name == parts->attrs.data[k].name)
        return syntax_error(p, parts->name_at,
                            "attribute '{}' occurs more than once in the attribute list",
                            parts->attrs.data[i].name->bytes);
  return true;
}

bool parse_keyword_attr_dict(Parser *p, ParsedOp *parts) {
  if (!accept_keyword(p, "attributes")) return true;
  return at_token(p, '{') ? parse_attr_dict(p, parts)
                          : expect_in(p, '{', " in attribute dictionary");
}

bool parse_successor(Parser *p, ParsedOp *parts) {
  if (!at_token(p, TOKEN_BLOCK)) return missing_error(p, "expected block name");
  parsed_op_push(p, &parts->successors, block_named(p, token_text(&p->token)));
  advance(p);
  return true;
}

bool parse_successor_with_operands(Parser *p, ParsedOp *parts, unsigned group) {
  if (!parse_successor(p, parts)) return false;
  if (!accept(p, '(')) return true;
  OperandRefs *refs = &parts->operands[group];
  TypeVec *types = &parts->operand_types[group];
  uint32_t before = refs->len;
  if (!parse_operands(p, refs)) return false;
  if (refs->len > before && !(expect_in(p, ':', " in operand list") && parse_types(p, types)))
    return false;
  if (refs->len != types->len)
    return parse_error(p, "expected {} types to match operand list", refs->len - before);
  return expect(p, ')');
}

bool parse_region_arg(Parser *p, unsigned flags, RegionArgs *args) {
  RegionArg arg = {.ref = {token_text(&p->token)}, .loc = loc_at(p, here(p))};
  if (!accept(p, TOKEN_VALUE)) return missing_error(p, "expected SSA operand");
  if (at_token(p, TOKEN_ATTR_NAME))
    return parse_error(p, "result number not allowed in argument list");
  if (flags & WITH_TYPE) {
    arg.type = parse_colon_type(p);
    if (!arg.type) return false;
  }
  if (flags & WITH_ATTRS && at_token(p, '{')) {
    arg.attrs = parse_attr(p);
    if (!arg.attrs) return false;
  }
  if (!parse_trailing_location(p, &arg.loc, &arg.loc_alias)) return false;
  parsed_op_push(p, args, arg);
  return true;
}

bool parse_assignments(Parser *p, RegionArgs *args, OperandRefs *values) {
  List list = {'(', ')'};
  while (next_item(p, &list))
    if (!parse_region_arg(p, 0, args) || !expect(p, '=') || !parse_operand(p, values)) return false;
  return !list.failed;
}

Region *parsed_op_region(Parser *p, ParsedOp *parts, unsigned index) {
  while (parts->regions.len <= index)
    parsed_op_push(p, &parts->regions, ARENA_NEW(&p->ctx->scratch, Region, 1));
  return parts->regions.data[index];
}

bool parse_plain_region(Parser *p, ParsedOp *parts, unsigned index, const RegionArgs *args) {
  return parse_region_into(p, parsed_op_region(p, parts, index), args,
                           parts->spec->traits & SYMBOL_TABLE);
}

bool parse_region(Parser *p, ParsedOp *parts, unsigned index, const RegionArgs *args) {
  if (!parse_plain_region(p, parts, index, args)) return false;
  if (!(parts->spec->traits & SINGLE_BLOCK)) return true;
  Region *region = parts->regions.data[index];
  if (!region->first) block_insert(block_create(p->ctx), region, NULL);
  const char *terminator = parts->spec->info->terminator;
  if (!terminator || has_trait(region->last->last, TERMINATOR)) return true;
  OpState state = {spec_named(p->ctx, str(terminator))->kind, .loc = loc_at(p, parts->name_at)};
  Op *added = op_create(p->ctx, &state);
  for (uint32_t i = 0; i < added->nregions; i++)
    block_insert(block_create(p->ctx), op_region(added, i), NULL);
  op_insert(added, region->last, NULL);
  return true;
}
