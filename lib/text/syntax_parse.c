/* Parses an op by its compiled syntax. */
#include "text/attr_parser.h"
#include "text/op_parser_state.h"
#include "text/syntax.h"

static unsigned group_index(Member member) { return member.index == ALL_GROUPS ? 0 : member.index; }

static Arity arity_of(const OpSpec *spec, Member member) {
  return member.index == ALL_GROUPS ? VARIADIC : member_group(spec, member)->arity;
}

static TypeVec *types_for(ParsedOp *parts, Member member) {
  return &(member.part == PART_OPERAND ? parts->operand_types
                                       : parts->result_types)[group_index(member)];
}

/* An enumeration that is stored as an integer has no attribute syntax of its own. */
static const Attr *parse_integer_enum(Parser *p, const Prop *declared) {
  const EnumDef *def = declared->constraint->enumeration;
  const char *at = here(p);
  bool is_quoted = at_token(p, TOKEN_STRING);
  Str name;
  uint32_t value;
  if (accept_keyword_or_string(p, &name) && enum_from_name(def, name, &value))
    return attr_enum(p->ctx, def, value);
  if (is_quoted) {
    syntax_error(p, at, "invalid {} attribute specification: \"{}\"", declared->name->bytes, name);
    return NULL;
  }
  Buffer names = {0};
  for (size_t i = 0; i < def->count; i++)
    put_message(&names, i ? ", {}" : "{}", def->cases[i].name);
  syntax_error(p, at,
               "expected string or keyword containing one of the following enum values for "
               "attribute '{}' [{}]",
               declared->name->bytes, buffer_str(&names));
  buffer_free(&names);
  return NULL;
}

static const Attr *parse_prop_value(Parser *p, const Prop *declared) {
  const AttrConstraint *constraint = declared->constraint;
  if (constraint->parse) return constraint->parse(p);
  const EnumDef *def = constraint->enumeration;
  if (def && def->style >= ENUM_I32 && !def->separator) return parse_integer_enum(p, declared);
  if (def) return parse_short_enum(p, def);
  if (constraint->is_symbol_name) return parse_symbol_name(p);
  bool is_array = constraint->kind == ATTR_DENSE_ARRAY + 1;
  if (is_array && declared->value_type && !at_token(p, TOKEN_ATTR_NAME))
    return parse_bracketed_array(p, declared->value_type);
  const char *at = here(p);
  const Attr *value = parse_attr_of(p, is_array ? NULL : declared->value_type);
  if (!value) return NULL;
  if (is_string_attr(value) && value->type == p->ctx->none)
    value = attr_string(p->ctx, value->bytes);
  bool is_flat = constraint->kind != ATTR_SYMBOL_REF + 1 || prop_accepts(declared, value);
  if (prop_has_stored_kind(declared, value) && is_flat) return value;
  syntax_error(p, at, "invalid kind of attribute specified");
  return NULL;
}

bool parse_prop(Parser *p, ParsedOp *parts, unsigned index) {
  parts->props[index] = parse_prop_value(p, &parts->spec->props[index]);
  return parts->props[index] != NULL;
}

static bool at_prop(const Parser *p, const Prop *declared) {
  const AttrConstraint *constraint = declared->constraint;
  const EnumDef *def = constraint->enumeration;
  uint32_t value;
  if (def && def->style == ENUM_ANGLE) return at_token(p, '<') || at_token(p, TOKEN_ATTR_NAME);
  if (def) return at_token(p, TOKEN_WORD) && enum_from_name(def, token_text(&p->token), &value);
  if (constraint->is_symbol_name || constraint->kind == ATTR_SYMBOL_REF + 1)
    return at_token(p, TOKEN_SYMBOL);
  if (constraint->kind == ATTR_STRING + 1) return at_token(p, TOKEN_STRING);
  if (constraint->kind == ATTR_DENSE_ARRAY + 1 || constraint->kind == ATTR_ARRAY + 1)
    return at_token(p, '[');
  return at_attr(p) && (!at_token(p, '{') || constraint->kind == ATTR_DICTIONARY + 1);
}

static bool at_literal(const Parser *p, const Element *literal) {
  return at_token(p, literal->token) &&
         (literal->token != TOKEN_WORD || str_equal(token_text(&p->token), literal->text));
}

static bool at_element(const Parser *p, const OpSpec *spec, const Element *element) {
  while (element->kind == ELEMENT_SPACE || element->kind == ELEMENT_UNIT) element++;
  switch (element->kind) {
  case ELEMENT_LITERAL: return at_literal(p, element);
  case ELEMENT_OPERANDS: return at_token(p, TOKEN_VALUE);
  case ELEMENT_PROP: return at_prop(p, &spec->props[element->member.index]);
  case ELEMENT_FULL_PROP: return at_token(p, TOKEN_ATTR_NAME);
  case ELEMENT_REGIONS: return at_token(p, '{');
  case ELEMENT_SUCCESSORS: return at_token(p, TOKEN_BLOCK);
  case ELEMENT_TYPES: return at_type(p);
  default: bad_declaration(spec->info->name, "an optional part cannot start so", element->text);
  }
}

static bool parse_literal(Parser *p, const Element *literal) {
  if (literal->token != TOKEN_WORD) return expect(p, literal->token);
  if (!at_literal(p, literal)) return syntax_error(p, here(p), "expected '{}'", literal->text);
  advance(p);
  return true;
}

static bool parse_group_operands(Parser *p, ParsedOp *parts, Member member) {
  OperandRefs *refs = &parts->operands[group_index(member)];
  switch (arity_of(parts->spec, member)) {
  case EXACTLY_ONE: return parse_operand(p, refs);
  case OPTIONAL: return !at_token(p, TOKEN_VALUE) || parse_operand(p, refs);
  default: return parse_operands(p, refs);
  }
}

static bool parse_group_types(Parser *p, ParsedOp *parts, Member member) {
  TypeVec *types = types_for(parts, member);
  Arity arity = arity_of(parts->spec, member);
  bool has_operands = member.part == PART_OPERAND && parts->operands[group_index(member)].len;
  if (arity != EXACTLY_ONE && !has_operands && !at_type(p)) return true;
  if (arity == VARIADIC) return parse_types(p, types);
  const char *at = here(p);
  if (!parse_type_into(p, types)) return false;
  const TypeConstraint *constraint = member_group(parts->spec, member)->constraint;
  if (arity == OPTIONAL || !constraint->is_class || constraint->is_class(vec_last(types)))
    return true;
  if (!*constraint->class_name) return syntax_error(p, at, "invalid kind of type specified");
  return syntax_error(p, at, "invalid kind of type specified: expected {}, but found {}",
                      constraint->class_name, vec_last(types));
}

static bool parse_signature_types(Parser *p, ParsedOp *parts, const Element *element) {
  const Type *type = parse_function_type(p);
  if (!type) return false;
  for (size_t i = 0; i < type->types.len; i++)
    parsed_op_push(
        p, types_for(parts, i < function_inputs(type).len ? element->member : element->second),
        type->types.data[i]);
  return true;
}

static bool parse_list_of(Parser *p, ParsedOp *parts, Member member) {
  bool of_regions = member.part == PART_REGION,
       is_single = arity_of(parts->spec, member) == EXACTLY_ONE;
  if (!is_single && !at_token(p, of_regions ? '{' : TOKEN_BLOCK)) return true;
  unsigned index = member.index;
  do {
    if (!(of_regions ? parse_region(p, parts, index++, NULL) : parse_successor(p, parts)))
      return false;
  } while (!is_single && accept(p, ','));
  return true;
}

static bool parse_checked_attrs(Parser *p, ParsedOp *parts, bool after_keyword) {
  const char *at = here(p);
  if (!(after_keyword ? parse_keyword_attr_dict(p, parts) : parse_attr_dict(p, parts)))
    return false;
  const Prop *unfit = parts->attrs.len ? first_unfit_prop(parts->spec, &parts->attrs) : NULL;
  return !unfit || syntax_error(p, at, "'{}' op attribute '{}' failed to satisfy constraint: {}",
                                parts->spec->name, unfit->name->bytes, unfit->constraint->summary);
}

static bool parse_element(Parser *p, ParsedOp *parts, const Element *element) {
  Member member = element->member;
  switch (element->kind) {
  case ELEMENT_LITERAL: return parse_literal(p, element);
  case ELEMENT_OPERANDS: return parse_group_operands(p, parts, member);
  case ELEMENT_PROP: {
    const Prop *declared = &parts->spec->props[member.index];
    const EnumDef *def = declared->constraint->enumeration;
    bool may_be_absent = declared->optional && !declared->default_value &&
                         !declared->constraint->parse && !(def && def->style == ENUM_ANGLE);
    return (may_be_absent && !at_prop(p, declared)) || parse_prop(p, parts, member.index);
  }
  case ELEMENT_FULL_PROP: return (parts->props[member.index] = parse_attr(p)) != NULL;
  case ELEMENT_UNIT: parts->props[member.index] = p->ctx->unit; return true;
  case ELEMENT_REGIONS:
  case ELEMENT_SUCCESSORS: return parse_list_of(p, parts, member);
  case ELEMENT_TYPES: return parse_group_types(p, parts, member);
  case ELEMENT_SIGNATURE: return parse_signature_types(p, parts, element);
  case ELEMENT_ATTRS: return !at_token(p, '{') || parse_checked_attrs(p, parts, false);
  case ELEMENT_KEYWORD_ATTRS: return parse_checked_attrs(p, parts, true);
  case ELEMENT_HOOK: return element->hook->parse(p, parts, element->args);
  default: return true;
  }
}

/* Clears only the lists that the op can use. */
static ParsedOp *new_parsed_op(Parser *p, const OpSpec *spec, const char *name_at) {
  ParsedOp *parts = arena_alloc(&p->ctx->scratch, sizeof *parts);
  memset(parts, 0, offsetof(ParsedOp, operands));
  parts->spec = spec;
  parts->name_at = name_at;
  for (unsigned i = 0; i < spec->operands.len || !i; i++) {
    parts->operands[i] = (OperandRefs){0};
    parts->operand_types[i] = (TypeVec){0};
  }
  for (unsigned i = 0; i < spec->results.len || !i; i++) parts->result_types[i] = (TypeVec){0};
  memset(parts->props, 0, sizeof parts->props);
  return parts;
}

Op *parse_custom_op(Parser *p, const OpSpec *spec, const char *name_at, bool has_names) {
  const Element *elements = syntax_of(spec)->elements;
  ParsedOp *parts = new_parsed_op(p, spec, name_at);
  parts->has_result_names = has_names;
  for (const Element *next = elements; next->kind != ELEMENT_END;) {
    const Element *element = next++;
    if (element->kind < ELEMENT_OPTIONAL) {
      if (!parse_element(p, parts, element)) return NULL;
    } else if (element->kind == ELEMENT_SKIP || !at_element(p, spec, next)) {
      next = &elements[element->target];
    }
  }
  return finish_parsed_op(p, parts);
}
