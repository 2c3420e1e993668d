/* "name"(operands)[successors] <{properties}> (regions) {attributes} : type */
#include "ir/verify.h"
#include "text/op_parser_state.h"

const Attr *split_off_props(const OpSpec *spec, NamedAttrVec *attrs, const Attr **props) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < attrs->len; i++) {
    int index = spec->dialect ? find_prop(spec, attrs->data[i].name->bytes) : -1;
    if (index >= 0)
      props[index] = attrs->data[i].value;
    else
      attrs->data[kept++] = attrs->data[i];
  }
  return kept ? attr_dictionary(spec->ctx, attrs->data, kept) : NULL;
}

const Prop *first_unfit_prop(const OpSpec *spec, const NamedAttrVec *attrs) {
  for (uint32_t i = 0; spec->dialect && i < attrs->len; i++) {
    int index = find_prop(spec, attrs->data[i].name->bytes);
    if (index >= 0 && !prop_accepts(&spec->props[index], attrs->data[i].value))
      return &spec->props[index];
  }
  return NULL;
}

static const OpSpec *parse_quoted_name(Parser *p) {
  Context *ctx = p->ctx;
  const char *at = here(p);
  Str name = token_string(p), rest = name;
  if (!name.len || memchr(name.data, '\0', name.len)) {
    parse_error(p, "{}",
                name.len ? "null character not allowed in operation name"
                         : "empty operation name is invalid");
    return NULL;
  }
  advance(p);
  const OpSpec *spec = spec_named(ctx, name);
  if (spec) return spec;
  const Dialect *dialect = dialect_named(ctx, str_split(&rest, '.'));
  if (allows_unknown_op(ctx, name) || (dialect && !dialect->is_partial))
    return unregistered_spec(ctx, name);
  if (dialect)
    parse_error_at(p, at,
                   "unregistered operation '{}' found in dialect ('{}') that does not allow "
                   "unknown operations",
                   name, dialect->name);
  else
    parse_error(p,
                "operation being parsed with an unregistered dialect. If this is intended, please "
                "use -allow-unregistered-dialect with the MLIR tool used");
  suggest_op(ctx, name);
  return NULL;
}

static bool parse_successors(Parser *p, ParsedOp *parts) {
  if (!at_token(p, '[')) return true;
  if (!(parts->spec->traits & (TERMINATOR | UNREGISTERED)))
    return parse_error(p, "successors in non-terminator");
  advance(p);
  if (at_token(p, ']')) return missing_error(p, "expected list element");
  do {
    if (!parse_successor(p, parts)) return false;
  } while (accept(p, ','));
  return expect(p, ']');
}

static bool parse_regions(Parser *p, ParsedOp *parts) {
  if (!accept(p, '(')) return true;
  do {
    if (!parse_plain_region(p, parts, parts->regions.len, NULL)) return false;
  } while (accept(p, ','));
  return expect_in(p, ')', " to end region list");
}

static bool reject_properties(Parser *p, const ParsedOp *parts, const Attr *given, Str why) {
  return parse_error_at(p, parts->name_at, "invalid properties {} for op {}: {}", given,
                        parts->spec->name, why);
}

static bool take_properties(Parser *p, ParsedOp *parts, const Attr *given) {
  const OpSpec *spec = parts->spec;
  if (!spec->dialect) parts->props[0] = given;
  if (!given || !spec->dialect) return true;
  if (given->kind != ATTR_DICTIONARY)
    return reject_properties(p, parts, given, str("expected DictionaryAttr to set properties"));
  for (size_t i = 0; i < dict_size(given); i++) {
    NamedAttr entry = dict_entry(given, i);
    bool is_old_spelling = str_is(entry.name->bytes, "operand_segment_sizes");
    int index = is_old_spelling ? spec->segments_prop : find_prop(spec, entry.name->bytes);
    if (index < 0) continue;
    if (!prop_has_stored_kind(&spec->props[index], entry.value))
      return reject_properties(p, parts, given,
                               format_text(p->ctx,
                                           "Invalid attribute `{}` in property conversion: {}",
                                           entry.name->bytes, entry.value));
    if (index == spec->segments_prop && entry.value->ints.len != spec->operands.len)
      return reject_properties(p, parts, given,
                               format_text(p->ctx,
                                           "size mismatch in attribute conversion: {} vs {}",
                                           entry.value->ints.len, spec->operands.len));
    parts->props[index] = entry.value;
  }
  return true;
}

static bool parse_op_type(Parser *p, const OperandRefs *refs, OpState *state) {
  if (!expect_in(p, ':', " followed by operation type")) return false;
  const char *at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (!is_function(type)) return parse_error_at(p, at, "expected function type");
  Types inputs = function_inputs(type);
  if (inputs.len != refs->len)
    return parse_error_at(p, at, "expected {} operand type{} but had {}", refs->len,
                          refs->len == 1 ? "" : "s", inputs.len);
  Value **operands = ARENA_NEW(&p->ctx->scratch, Value *, inputs.len);
  for (size_t i = 0; i < inputs.len; i++) {
    operands[i] = resolve_operand(p, refs->data[i], inputs.data[i]);
    if (!operands[i]) return false;
  }
  state->operands = (Values){operands, inputs.len};
  state->types = function_results(type);
  return true;
}

static bool parse_generic_parts(Parser *p, ParsedOp *parts, OpState *state) {
  const OpSpec *spec = parts->spec;
  OperandRefs refs = {0};
  if (!expect_in(p, '(', " to start operand list") || !parse_operands(p, &refs) ||
      !expect_in(p, ')', " to end operand list") || !parse_successors(p, parts))
    return false;
  const Attr *properties = NULL;
  if (accept(p, '<')) {
    properties = parse_attr(p);
    if (!properties || !expect_in(p, '>', " to close properties")) return false;
  }
  if (!parse_regions(p, parts) || !parse_attr_dict(p, parts) || !parse_op_type(p, &refs, state))
    return false;
  const Prop *unfit = first_unfit_prop(spec, &parts->attrs);
  if (unfit)
    return parse_error_at(p, parts->name_at,
                          "'{}' op attribute '{}' failed to satisfy constraint: {}", spec->name,
                          unfit->name->bytes, unfit->constraint->summary);
  state->attrs = split_off_props(spec, &parts->attrs, parts->props);
  if (!take_properties(p, parts, properties)) return false;
  if (spec->segments_prop >= 0 && !parts->props[spec->segments_prop])
    state->segments =
        (Ints){ARENA_NEW(&p->ctx->scratch, int64_t, spec->operands.len), spec->operands.len};
  return true;
}

Op *parse_generic_op(Parser *p) {
  ParsedOp *parts = ARENA_NEW(&p->ctx->scratch, ParsedOp, 1);
  parts->name_at = here(p);
  parts->spec = parse_quoted_name(p);
  OpState state = {0};
  return parts->spec && parse_generic_parts(p, parts, &state) ? create_parsed_op(p, parts, &state)
                                                              : NULL;
}
