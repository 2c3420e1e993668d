/* Whatever starts with ! or #: aliases, and the types and attributes of dialects. */
#include "quirks/quirks.h"
#include "text/attr_parser.h"

static const char *unbalanced(Parser *p, char opening) {
  return FAIL(p, "unbalanced '{}' character in pretty dialect name", ((Str){&opening, 1}));
}

static char opening_of(char closing) { return (char)(closing == ')' ? '(' : closing - 2); }

const char *find_body_end(Parser *p, const char *open, bool report_errors) {
  static const bool matters[256] = {['<'] = 1, ['['] = 1, ['('] = 1, ['{'] = 1, ['>'] = 1,
                                    [']'] = 1, [')'] = 1, ['}'] = 1, ['"'] = 1, [0] = 1};
  enum { BRACKETS_PER_LEVEL = 3 };
  char opened[BRACKETS_PER_LEVEL * MAX_ATTRIBUTE_DEPTH];
  size_t depth = 1;
  opened[0] = '<';
  for (const char *at = open + 1;;) {
    while (!matters[(unsigned char)*at]) at++;
    char c = *at++;
    if (at > p->limit || !c) break;
    if (c == '"') {
      Token string;
      lex(&string, at - 1, p->limit);
      if (string.kind == TOKEN_ERROR && report_errors) resume_at(p, at - 1);
      if (string.kind == TOKEN_ERROR) return NULL;
      at = string.end;
    } else if (c == '<' || c == '[' || c == '(' || c == '{') {
      if (depth == sizeof opened) {
        if (report_errors) check_depth(p, at - 1, depth);
        return NULL;
      }
      opened[depth++] = c;
    } else if (c != '>' || at[-2] != '-') {
      if (opened[depth - 1] != opening_of(c)) break;
      if (!--depth) return at;
    }
  }
  return report_errors ? unbalanced(p, opened[depth - 1]) : NULL;
}

typedef struct Spelling {
  Str text;
  const void *meaning;
} Spelling;

static bool spelling_matches(const void *item, const void *key) {
  return str_equal(((const Spelling *)item)->text, *(const Str *)key);
}

const void *recall_spelling(Parser *p, Str text) {
  if (!p->attr_state || p->attr_state->in_definition) return NULL;
  const Spelling *known =
      table_find(&p->attr_state->spellings, hash_str(text), spelling_matches, &text);
  if (!known) return NULL;
  resume_at(p, text.data + text.len);
  return known->meaning;
}

void remember_spelling(Parser *p, Str text, const void *meaning, uint8_t flags) {
  /* What a recursive type's name means depends on where it stands. */
  if (!p->source || flags & HOLDS_MUTABLE || attr_state(p)->in_definition) return;
  Spelling *spelling = ARENA_NEW(&p->ctx->arena, Spelling, 1);
  *spelling = (Spelling){text, meaning};
  table_add(&attr_state(p)->spellings, hash_str(text), spelling);
}

/* !dialect.body, or !dialect<body>; the same with #. */
typedef struct Extended {
  const char *at; /* where errors point */
  Str dialect, body;
} Extended;

static bool at_alias(const Parser *p) {
  return *p->token.end != '<' && !memchr(here(p), '.', token_text(&p->token).len);
}

static const void *parse_alias_use(Parser *p, const Map *aliases) {
  Str name = str_drop(token_text(&p->token), 1);
  const void *meaning = map_get(aliases, attr_string(p->ctx, name));
  advance(p);
  if (!meaning) return FAIL_MISSING(p, "undefined symbol alias id '{}'", name);
  struct AttrParserState *state = attr_state(p);
  if (state->in_definition) state->expansion += map_get_number(&state->expansions, meaning);
  return meaning;
}

static bool skip_extended(Parser *p, Extended *found) {
  Str name = str_drop(token_text(&p->token), 1);
  const char *dot = memchr(name.data, '.', name.len), *name_end = p->token.end, *end = name_end;
  found->at = dot ? dot + 1 : here(p);
  found->dialect = str_between(name.data, dot ? dot : name_end);
  if (*name_end == '<') {
    advance(p);
    end = find_body_end(p, name_end, true);
    if (!end) return false;
  }
  found->body = dot ? str_between(dot + 1, end) : str_between(name_end + 1, end - 1);
  resume_at(p, end);
  return true;
}

/* A dialect reads a body that the parser has already passed. */
typedef struct Bookmark {
  Token token;
  const char *previous_end;
  Str custom_op;
} Bookmark;

static Bookmark enter_body(Parser *p, Str body) {
  Bookmark mark = {p->token, p->previous_end, p->custom_op};
  p->custom_op = (Str){0};
  resume_at(p, body.data);
  return mark;
}

/* MLIR passes over any text that the dialect left unread. */
static bool leave_body(Parser *p, Bookmark mark, Str body, bool parsed) {
  if (parsed && !has_quirk(p->ctx, QUIRK_TEXT_TRAILING_JUNK) && here(p) < body.data + body.len)
    parsed = parse_error(p, "unexpected text at the end of a dialect's type or attribute");
  p->token = mark.token;
  p->previous_end = mark.previous_end;
  p->custom_op = mark.custom_op;
  return parsed;
}

static bool is_dialect_name(Str name) {
  return name.len && !memchr(name.data, '-', name.len) && name.data[0] != '$' && name.data[0] > '9';
}

static bool check_unregistered(Parser *p, const Extended *found, const Type *attr_type) {
  static const char advice[] =
      "created with unregistered dialect. If this is intended, please call "
      "allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the "
      "MLIR opt tool used";
  if (!is_dialect_name(found->dialect))
    return parse_error_at(p, found->at, "invalid dialect namespace '\"{}\"'", found->dialect);
  if (p->ctx->allow_unregistered) return true;
  if (!attr_type)
    return parse_error_at(p, found->at, "`!\"{}\"<\"{}\">` type {}", found->dialect, found->body,
                          advice);
  return parse_error_at(p, found->at, "#\"{}\"<\"{}\"> : {} attribute {}", found->dialect,
                        found->body, attr_type, advice);
}

/* A type or attribute that a partial dialect has just reported as unknown passes through, as its
 * unknown ops do. `errors` is how many diagnostics there were before. */
static bool forgive_unknown(Parser *p, const Dialect *dialect, uint32_t errors) {
  Context *ctx = p->ctx;
  if (!dialect->is_partial || !ctx->allow_unregistered || ctx->diagnostics.len != errors + 1 ||
      !str_starts_with(vec_last(&ctx->diagnostics)->text, "unknown "))
    return false;
  drop_diagnostics(ctx, errors);
  return true;
}

static const Type *opaque_type(Parser *p, const Extended *found) {
  if (!check_unregistered(p, found, NULL)) return NULL;
  const Attr *name = attr_string(p->ctx, found->dialect), *body = attr_string(p->ctx, found->body);
  return type_intern(p->ctx, &(Type){TYPE_OPAQUE, .attrs = ATTRS(name, body)});
}

const Type *parse_dialect_type(Parser *p) {
  if (at_alias(p)) return parse_alias_use(p, &p->type_aliases);
  Extended found;
  if (!skip_extended(p, &found)) return NULL;
  const Dialect *dialect = dialect_named(p->ctx, found.dialect);
  if (!dialect) return opaque_type(p, &found);
  if (!dialect->parse_type)
    return FAIL_AT(p, found.body.data, "dialect '{}' provides no type parsing hook", dialect->name);
  uint32_t errors = p->ctx->diagnostics.len;
  Bookmark mark = enter_body(p, found.body);
  const Type *type = dialect->parse_type(p);
  if (leave_body(p, mark, found.body, type)) return type;
  return forgive_unknown(p, dialect, errors) ? opaque_type(p, &found) : NULL;
}

static bool report_unknown_case(Parser *p, const char *at, const EnumDef *def) {
  if (at_token(p, TOKEN_ERROR)) return false;
  Buffer names = {0};
  for (size_t i = 0; i < def->count; i++)
    put_message(&names, i ? ", {}" : "{}", def->cases[i].name);
  syntax_error(p, at, "expected {} to be one of: {}", def->class_name, buffer_str(&names));
  buffer_free(&names);
  return false;
}

bool parse_enum_value(Parser *p, const EnumDef *def, uint32_t *value) {
  int separator = def->separator ? str_trim(str(def->separator)).data[0] : 0;
  *value = 0;
  do {
    const char *at = here(p);
    Str name;
    uint32_t bits;
    if (!accept_keyword_or_string(p, &name))
      return syntax_error(p, at, "expected valid keyword or string");
    if (!enum_from_name(def, name, &bits)) return report_unknown_case(p, at, def);
    *value |= bits;
  } while (separator && accept(p, separator));
  return true;
}

/* What follows the mnemonic. */
static const Attr *parse_enum_body(Parser *p, const EnumDef *def) {
  bool has_angles = def->style == ENUM_ANGLE;
  uint32_t value;
  if (has_angles && !expect(p, '<')) return NULL;
  if (parse_enum_value(p, def, &value))
    return !has_angles || expect(p, '>') ? attr_enum(p->ctx, def, value) : NULL;
  if (def->attr_name)
    syntax_error(p, here(p), "failed to parse {} parameter 'value' which is to be a `{}`",
                 def->attr_name, def->class_name);
  return NULL;
}

const Attr *parse_short_enum(Parser *p, const EnumDef *def) {
  if (!at_token(p, TOKEN_ATTR_NAME)) return parse_enum_body(p, def);
  const char *at = here(p);
  const Attr *attr = parse_attr(p);
  if (!attr || is_enum_attr(attr, def)) return attr;
  syntax_error(p, at, "invalid kind of attribute specified");
  return NULL;
}

static const Attr *parse_registered_attr(Parser *p, const Dialect *dialect, const Type *type) {
  for (const EnumDef *const *def = dialect->enums; def && *def; def++)
    if (accept_keyword(p, (*def)->mnemonic)) return parse_enum_body(p, *def);
  if (dialect->parse_attr) return dialect->parse_attr(p, type);
  if (!dialect->enums)
    return FAIL(p, "dialect '{}' provides no attribute parsing hook", dialect->name);
  Str word;
  if (!parse_keyword(p, &word)) return NULL;
  return FAIL_AT(p, word.data, "unknown attribute `{}` in dialect `{}`", word, dialect->name);
}

static const Attr *opaque_attr(Parser *p, const Extended *found, const Type *type) {
  if (!check_unregistered(p, found, type ? type : p->ctx->none)) return NULL;
  const Attr *name = attr_string(p->ctx, found->dialect);
  return attr_intern(p->ctx, &(Attr){ATTR_OPAQUE, type == p->ctx->none ? NULL : type,
                                     .bytes = found->body, .attrs = ATTRS(name)});
}

static const Attr *parse_extended_attr(Parser *p, const Type *type) {
  const char *start = here(p);
  Extended found;
  if (!skip_extended(p, &found)) return NULL;
  if (accept(p, ':')) {
    type = parse_type(p);
    if (!type) return NULL;
  }
  Str spelling = str_between(start, p->previous_end);
  const Attr *attr = type ? NULL : recall_spelling(p, spelling);
  if (attr) return attr;
  const Dialect *dialect = dialect_named(p->ctx, found.dialect);
  if (!dialect) return opaque_attr(p, &found, type);
  uint32_t errors = p->ctx->diagnostics.len;
  Bookmark mark = enter_body(p, found.body);
  attr = parse_registered_attr(p, dialect, type);
  if (!leave_body(p, mark, found.body, attr))
    return forgive_unknown(p, dialect, errors) ? opaque_attr(p, &found, type) : NULL;
  if (!type) remember_spelling(p, spelling, attr, attr->flags);
  return attr;
}

const Attr *parse_dialect_attr(Parser *p, const Type *type) {
  const Attr *attr =
      at_alias(p) ? parse_alias_use(p, &p->attr_aliases) : parse_extended_attr(p, type);
  const Type *actual = attr && type ? attr_value_type(attr) : NULL;
  if (!actual || actual == type) return attr;
  return FAIL(p, "attribute type different than expected: expected {}, but got {}", type, actual);
}

static const Attr *parse_alias_head(Parser *p, const Map *aliases, const char *noun) {
  const Attr *name = attr_string(p->ctx, str_drop(token_text(&p->token), 1));
  if (map_get(aliases, name)) return FAIL(p, "redefinition of {} alias id '{}'", noun, name->bytes);
  if (memchr(name->bytes.data, '.', name->bytes.len))
    return FAIL(p, "{} names with a '.' are reserved for dialect-defined names", noun);
  advance(p);
  return accept(p, '=') ? name : FAIL_MISSING(p, "expected '=' in {} alias definition", noun);
}

static bool parse_alias(Parser *p, Map *aliases, bool is_type) {
  const char *start = here(p);
  const Attr *name = parse_alias_head(p, aliases, is_type ? "type" : "attribute");
  if (!name) return false;
  struct AttrParserState *state = attr_state(p);
  state->in_definition = true;
  state->expansion = 0;
  const void *meaning = is_type ? (const void *)parse_type(p) : parse_attr(p);
  state->in_definition = false;
  if (!meaning) return false;
  map_put(aliases, name, meaning);
  if (!is_type && is_location(meaning)) {
    /* These stay shared when they are printed, or else are cut short. */
    const Attr *location = meaning;
    map_put_number(&state->expansions, meaning, MIN(location->bulk, (uint32_t)MAX_LOCATION_BULK));
    return true;
  }
  if (state->expansion > MAX_ALIAS_EXPANSION)
    return parse_error_at(p, start, "an alias may expand to at most {} bytes", MAX_ALIAS_EXPANSION);
  map_put_number(&state->expansions, meaning, state->expansion + (size_t)(p->previous_end - start));
  return true;
}

bool parse_attr_alias(Parser *p) { return parse_alias(p, &p->attr_aliases, false); }
bool parse_type_alias(Parser *p) { return parse_alias(p, &p->type_aliases, true); }
