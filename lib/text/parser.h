/* The parser's state, its token-level helpers, and the grammar of types and attributes. A function
 * that fails has reported an error, and returns false or NULL. Ops are in op_parser.h. */
#pragma once

#include "ir/diagnostic.h"
#include "ir/dialect.h"
#include "ir/location.h"
#include "text/token.h"

struct Parser {
  Context *ctx;
  Token token;
  const char *previous_end; /* of the token before */
  const char *start, *limit;
  const Source *source; /* NULL for text that has no locations */
  unsigned depth;       /* of types and attributes */
  Str custom_op;        /* the op whose own syntax is being read, as syntax_error names it */
  /* By name without its sigil, as a string attribute. */
  Map attr_aliases, type_aliases;
  struct AttrParserState *attr_state;
  struct OpParserState *op_state;
};

/* `text` lies in `source`, if there is one, and runs on to a NUL. */
void parser_init(Parser *p, Context *ctx, const Source *source, Str text);
void parser_destroy(Parser *p);

COLD void report_lexer_error(Parser *p);

/* Goes on from `at`, which may lie inside the current token. */
static inline void resume_at(Parser *p, const char *at) {
  p->previous_end = at;
  lex(&p->token, at, p->limit);
  if (UNLIKELY(p->token.kind == TOKEN_ERROR)) report_lexer_error(p);
}
static inline void advance(Parser *p) { resume_at(p, p->token.end); }
static inline const char *here(const Parser *p) { return p->token.start; }
static inline Loc loc_at(const Parser *p, const char *at) {
  return p->source ? source_loc(p->source, at) : LOC_UNKNOWN;
}

static inline bool at_token(const Parser *p, int kind) { return p->token.kind == kind; }
static inline bool at_keyword(const Parser *p, const char *word) {
  return at_token(p, TOKEN_WORD) && str_is(token_text(&p->token), word);
}
static inline bool accept(Parser *p, int kind) {
  if (!at_token(p, kind)) return false;
  advance(p);
  return true;
}
static inline bool accept_keyword(Parser *p, const char *word) {
  if (!at_keyword(p, word)) return false;
  advance(p);
  return true;
}

COLD void report_parse_error(Parser *p, const char *at, bool name_op, Message message);
/* All are false. Nothing is reported on top of the lexer's own error. */
#define parse_error_at(p, at, ...)                                                                 \
  (report_parse_error(p, at, false, MESSAGE(__VA_ARGS__)), reported())
#define parse_error(p, ...) parse_error_at(p, here(p), __VA_ARGS__)
/* For something missing: located at the end of the previous token. */
#define missing_error(p, ...) parse_error_at(p, missing_position(p), __VA_ARGS__)
/* Starts with "custom op 'name' " while an op's own syntax is being read. */
#define syntax_error(p, at, ...) (report_parse_error(p, at, true, MESSAGE(__VA_ARGS__)), reported())
const char *missing_position(const Parser *p);

/* For what has one identity in the whole file: true, with an error that leaves the rest to one
 * thread, if several are parsing. */
bool needs_one_thread(Parser *p);

COLD bool report_missing_token(Parser *p, int kind, const char *suffix);
/* "expected ','" followed by `suffix`, such as " in operand list". */
static inline bool expect_in(Parser *p, int kind, const char *suffix) {
  return accept(p, kind) || report_missing_token(p, kind, suffix);
}
static inline bool expect(Parser *p, int kind) { return expect_in(p, kind, ""); }
bool expect_keyword(Parser *p, const char *word);
/* Any bare word: "expected valid keyword". */
bool parse_keyword(Parser *p, Str *word);
/* The value of the current string or symbol token, in the source or in scratch memory. */
Str token_string(Parser *p);
bool parse_string(Parser *p, Str *text);
/* @name, as a string attribute. */
const Attr *parse_symbol_name(Parser *p);

/* Steps through `open item, item close`, where the list may be empty:
 *   for (List list = {'(', ')'}; next_item(p, &list);) if (!parse_item(p)) return false;
 * The loop is followed by `if (list.failed) return false`, so declare `list` before it. */
typedef struct List {
  int open, close;
  const char *suffix; /* of the messages, or NULL */
  size_t count;
  bool failed;
} List;
bool next_item(Parser *p, List *list);

/* ---- Numbers, types and attributes ---- */

bool at_integer(const Parser *p);
/* With an optional minus sign: "expected integer value", "integer value too large". */
bool parse_integer(Parser *p, int64_t *value);
/* Of whatever width the literal needs, with a sign bit; in scratch memory. */
bool parse_big_integer(Parser *p, BigInt *value);
bool parse_float(Parser *p, FloatFormat format, Float *value);
/* 4x?x8x, or without `trailing_x` 4x?x8. Lists are pushed into scratch memory. */
bool parse_dimensions(Parser *p, IntVec *shape, bool allow_dynamic, bool trailing_x);
bool parse_dimension_x(Parser *p);

bool at_type(const Parser *p);
const Type *parse_type(Parser *p);
const Type *parse_colon_type(Parser *p);
/* One or more, separated by commas. */
bool parse_types(Parser *p, TypeVec *types);
bool parse_paren_types(Parser *p, TypeVec *types);
/* What follows an arrow: one type, or a list in parentheses. */
bool parse_result_types(Parser *p, TypeVec *types);

bool at_attr(const Parser *p);
/* Given a `type`, a number or string takes it, and no `: type` is read. */
const Attr *parse_attr_of(Parser *p, const Type *type);
/* The same, but any other kind of attribute is an error. */
const Attr *parse_attr_of_kind(Parser *p, unsigned kind, const Type *type);
static inline const Attr *parse_attr(Parser *p) { return parse_attr_of(p, NULL); }
/* {a = 1, b}: adds to `entries`, in scratch memory. */
bool parse_attr_entries(Parser *p, NamedAttrVec *entries);
/* [1, 2] as an array<element>. */
const Attr *parse_bracketed_array(Parser *p, const Type *element);
/* A case, or a set of bits, as bare words. */
bool parse_enum_value(Parser *p, const EnumDef *def, uint32_t *value);
/* An enumeration as an op's own syntax spells it; the full #dialect form is taken too. */
const Attr *parse_short_enum(Parser *p, const EnumDef *def);
/* (d0) -> (d0), without affine_map<...> around it. */
const Attr *parse_affine_map(Parser *p);
/* What stands inside loc(...). */
const Attr *parse_location(Parser *p);

/* At the top level of a file: `#name = ...`, `!name = ...` and `{-# ... #-}`. */
bool parse_attr_alias(Parser *p);
bool parse_type_alias(Parser *p);
bool parse_file_metadata(Parser *p);

/* For TextHooks. */
const Attr *attr_from_text(Context *ctx, Str text, const Type *type);
const Type *type_from_text(Context *ctx, Str text);
