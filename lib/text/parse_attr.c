/* Builtin attributes, but for those with a file of their own. */
#include "text/attr_parser.h"

struct AttrParserState *attr_state(Parser *p) {
  if (!p->attr_state) {
    Arena *arena = &p->ctx->arena;
    p->attr_state = ARENA_NEW(arena, struct AttrParserState, 1);
    *p->attr_state = (struct AttrParserState){{arena}, {arena}, {arena}, {arena}};
  }
  return p->attr_state;
}

bool check_depth(Parser *p, const char *at, size_t depth) {
  return depth <= MAX_ATTRIBUTE_DEPTH ||
         parse_error_at(p, at, "types and attributes may nest at most {} deep",
                        MAX_ATTRIBUTE_DEPTH);
}

bool enter_nesting(Parser *p) {
  if (!check_depth(p, here(p), p->depth)) return false;
  p->depth++;
  return true;
}

bool next_item_until(Parser *p, List *list) {
  if (!list->count++ ? !at_token(p, list->close) : accept(p, ',')) return true;
  char bracket[] = {(char)list->close, '\0'};
  const char *close = list->close == TOKEN_METADATA_END ? "#-}" : bracket;
  list->failed = !accept(p, list->close) && !missing_error(p, "expected ',' or '{}'", close);
  return false;
}

bool accept_keyword_or_string(Parser *p, Str *text) {
  *text = at_token(p, TOKEN_STRING) ? token_string(p) : token_text(&p->token);
  return accept(p, TOKEN_WORD) || accept(p, TOKEN_STRING);
}

/* Reads `: type` if none is given yet, and settles for `otherwise`. */
static const Type *parse_trailing_type(Parser *p, const Type *given, const Type *otherwise) {
  return given ? given : accept(p, ':') ? parse_type(p) : otherwise;
}

static const Attr *parse_number_attr(Parser *p, const Type *type) {
  bool negative = accept(p, '-');
  Literal literal = current_literal(p, negative);
  const char *at = here(p);
  if (!accept(p, TOKEN_INTEGER) && !accept(p, TOKEN_FLOAT))
    return FAIL_MISSING(p, "expected constant integer or floating point value");
  type = parse_trailing_type(p, type, literal.kind == TOKEN_FLOAT ? p->ctx->f64 : p->ctx->i64);
  if (!type) return NULL;
  if (is_float(type)) {
    Float value;
    if (!literal_to_float(p, at, literal, float_format_of(type), &value)) return NULL;
    return attr_float(type, value);
  }
  if (literal.kind == TOKEN_FLOAT)
    return FAIL(p, "floating point value not valid for specified type");
  if (!is_int_or_index(type)) return FAIL_AT(p, at, "integer literal not valid for specified type");
  if (negative && is_unsigned(type))
    return FAIL_AT(p, at, "negative integer literal not valid for unsigned integer type");
  BigInt value;
  if (!literal_to_integer(literal, type, &value))
    return FAIL_AT(p, at, "integer constant out of range for attribute");
  return attr_big(type, value);
}

static const Attr *parse_string_attr(Parser *p, const Type *type) {
  Str text = token_string(p);
  advance(p);
  type = parse_trailing_type(p, type, p->ctx->none);
  if (!type) return NULL;
  return attr_intern(p->ctx,
                     &(Attr){ATTR_STRING, type == p->ctx->none ? NULL : type, .bytes = text});
}

static bool at_double_colon(const Parser *p) {
  if (!at_token(p, ':')) return false;
  Token next;
  lex(&next, p->token.end, p->limit);
  return next.kind == ':';
}

static const Attr *parse_symbol_ref(Parser *p, const Type *type) {
  AttrVec names = {0};
  do {
    if (!at_token(p, TOKEN_SYMBOL)) return FAIL(p, "expected nested symbol reference identifier");
    vec_push(&p->ctx->scratch, &names, parse_symbol_name(p));
  } while (at_double_colon(p) && accept(p, ':') && accept(p, ':'));
  return attr_symbol_path(p->ctx, AS(Attrs, names));
}

static const Attr *parse_list_attr(Parser *p, const Type *type) {
  AttrVec items = {0};
  List list = {.close = ']'};
  advance(p);
  while (next_item_until(p, &list)) {
    const Attr *item = parse_attr(p);
    if (!item) return NULL;
    vec_push(&p->ctx->scratch, &items, item);
  }
  return list.failed ? NULL : attr_array(p->ctx, AS(Attrs, items));
}

bool parse_attr_entries(Parser *p, NamedAttrVec *entries) {
  Map seen = {&p->ctx->scratch};
  List list = {'{', '}', " in attribute dictionary"};
  while (next_item(p, &list)) {
    if (!at_token(p, TOKEN_WORD) && !at_token(p, TOKEN_STRING))
      return missing_error(p, "expected attribute name");
    const Attr *name = attr_string(p->ctx, token_string(p));
    if (!name->bytes.len) return parse_error(p, "expected valid attribute name");
    if (map_get(&seen, name))
      return parse_error(p, "duplicate key '{}' in dictionary attribute", name->bytes);
    advance(p);
    const Attr *value = accept(p, '=') ? parse_attr(p) : p->ctx->unit;
    if (!value) return false;
    vec_push(&p->ctx->scratch, entries, (NamedAttr){name, value});
    if (at_token(p, ',')) map_put(&seen, name, name);
  }
  return !list.failed;
}

static const Attr *parse_dictionary(Parser *p, const Type *type) {
  NamedAttrVec entries = {0};
  if (!parse_attr_entries(p, &entries)) return NULL;
  return attr_dictionary(p->ctx, entries.data, entries.len);
}

static const Attr *parse_constant_word(Parser *p, const Type *type) {
  char initial = *here(p);
  advance(p);
  return initial == 'u' ? p->ctx->unit : attr_bool(p->ctx, initial == 't');
}

static const Attr *parse_location_attr(Parser *p, const Type *type) {
  advance(p);
  if (!expect_in(p, '(', " in inline location")) return NULL;
  const Attr *location = parse_location(p);
  return location && expect_in(p, ')', " in inline location") ? location : NULL;
}

static const Attr *parse_distinct(Parser *p, const Type *type) {
  if (needs_one_thread(p)) return NULL;
  const char *at = here(p);
  uint64_t id = 0;
  advance(p);
  if (!expect_in(p, '[', " after 'distinct'")) return NULL;
  bool fits = peek_unsigned(p, 64, &id);
  if (!expect_or(p, TOKEN_INTEGER, "expected distinct ID")) return NULL;
  if (!fits) return FAIL(p, "expected an unsigned 64-bit integer");
  if (!expect_in(p, ']', " to close distinct ID") || !expect_in(p, '<', " after distinct ID"))
    return NULL;
  const Attr *held = at_token(p, '>') ? p->ctx->unit : parse_attr_of(p, type);
  if (!held) return FAIL(p, "expected attribute");
  if (!expect_in(p, '>', " to close distinct attribute")) return NULL;
  const Attr *key = attr_int(p->ctx->i64, (int64_t)id);
  const Attr *attr = map_get(&attr_state(p)->distinct, key);
  if (!attr) {
    attr = attr_intern(p->ctx,
                       &(Attr){ATTR_DISTINCT, .value = p->ctx->attr_count, .attrs = ATTRS(held)});
    map_put(&attr_state(p)->distinct, key, attr);
  }
  if (attr->attrs.data[0] == held) return attr;
  return FAIL_AT(p, at, "referenced attribute does not match previous definition: {}",
                 attr->attrs.data[0]);
}

static const Attr *parse_type_attr(Parser *p, const Type *unused) {
  const Type *type = parse_type(p);
  return type ? attr_type(type) : NULL;
}

typedef const Attr *AttrParser(Parser *p, const Type *type);

static AttrParser *parser_for_word(const Parser *p) {
  if (at_keyword(p, "dense")) return parse_dense_attr;
  if (at_keyword(p, "true") || at_keyword(p, "false") || at_keyword(p, "unit"))
    return parse_constant_word;
  if (at_keyword(p, "array")) return parse_array_attr;
  if (at_keyword(p, "strided")) return parse_strided_attr;
  if (at_keyword(p, "affine_map")) return parse_affine_map_attr;
  if (at_keyword(p, "affine_set")) return parse_integer_set_attr;
  if (at_keyword(p, "loc")) return parse_location_attr;
  if (at_keyword(p, "dense_resource")) return parse_resource_attr;
  if (at_keyword(p, "sparse")) return parse_sparse_attr;
  if (at_keyword(p, "distinct")) return parse_distinct;
  return at_type(p) ? parse_type_attr : NULL;
}

static AttrParser *parser_for_token(const Parser *p) {
  switch (p->token.kind) {
  case '-':
  case TOKEN_INTEGER:
  case TOKEN_FLOAT: return parse_number_attr;
  case TOKEN_STRING: return parse_string_attr;
  case TOKEN_SYMBOL: return parse_symbol_ref;
  case TOKEN_ATTR_NAME: return parse_dialect_attr;
  case TOKEN_WORD: return parser_for_word(p);
  case '[': return parse_list_attr;
  case '{': return parse_dictionary;
  default: return at_type(p) ? parse_type_attr : NULL;
  }
}

bool at_attr(const Parser *p) { return parser_for_token(p); }

const Attr *parse_attr_of(Parser *p, const Type *type) {
  const char *at = here(p);
  AttrParser *parse = parser_for_token(p);
  if (!parse) return FAIL_MISSING(p, "expected attribute value");
  if (!enter_nesting(p)) return NULL;
  const Attr *attr = parse(p, type);
  p->depth--;
  return attr && check_depth(p, at, attr->depth) ? attr : NULL;
}
const Attr *parse_attr_of_kind(Parser *p, unsigned kind, const Type *type) {
  const char *at = here(p);
  const Attr *attr = parse_attr_of(p, type);
  if (!attr || attr->kind == kind) return attr;
  syntax_error(p, at, "invalid kind of attribute specified");
  return NULL;
}

const Attr *attr_from_text(Context *ctx, Str text, const Type *type) {
  Parser p;
  parser_init(&p, ctx, NULL, str_copy(&ctx->scratch, text));
  const Attr *attr = parse_attr_of(&p, type);
  if (attr && !at_token(&p, TOKEN_END))
    attr = FAIL(&p, "found trailing characters after an attribute");
  parser_destroy(&p);
  return attr;
}
