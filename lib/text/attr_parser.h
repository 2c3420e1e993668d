/* What the files that parse types and attributes share. */
#pragma once

#include "ir/dense.h"
#include "ir/limits.h"
#include "text/parser.h"

/* For functions that return a pointer. */
#define FAIL(...) ((void)parse_error(__VA_ARGS__), NULL)
#define FAIL_AT(...) ((void)parse_error_at(__VA_ARGS__), NULL)
#define FAIL_MISSING(...) ((void)missing_error(__VA_ARGS__), NULL)

struct AttrParserState {
  Table spellings; /* see recall_spelling */
  Map distinct;    /* by the written id, as an integer attribute */
  Map resources;   /* by name */
  /* Aliases that use aliases can double in size with each line, so definitions are measured. */
  Map expansions;   /* from what an alias means to the length of its text without aliases */
  size_t expansion; /* of the aliases that the current definition has used */
  bool in_definition;
};
struct AttrParserState *attr_state(Parser *p);

/* Each is an error past MAX_ATTRIBUTE_DEPTH. The caller of enter_nesting ends with p->depth--. */
bool enter_nesting(Parser *p);
bool check_depth(Parser *p, const char *at, size_t depth);

/* Like expect, with the whole message. */
static inline bool expect_or(Parser *p, int kind, const char *message) {
  return accept(p, kind) || missing_error(p, "{}", message);
}
/* Like next_item, for a list whose opening was read: "expected ',' or ']'". */
bool next_item_until(Parser *p, List *list);
bool accept_keyword_or_string(Parser *p, Str *text);

/* A number's token, with the minus sign that stood before it. */
typedef struct Literal {
  Str text;
  int kind;
  bool negative;
} Literal;
static inline Literal current_literal(const Parser *p, bool negative) {
  return (Literal){token_text(&p->token), p->token.kind, negative};
}
/* False, with nothing reported, if it is out of the type's range. */
bool literal_to_integer(Literal literal, const Type *type, BigInt *value);
/* Errors are located at `at`. */
bool literal_to_float(Parser *p, const char *at, Literal literal, FloatFormat format, Float *value);
/* The current token's value, if it is an integer of at most `width` bits. */
bool peek_unsigned(const Parser *p, uint32_t width, uint64_t *value);
/* A size or `?`. Given `took_x`, also the x after it, if there is one. */
bool parse_dimension(Parser *p, IntVec *shape, bool *took_x);
/* "0x" and pairs of digits, into scratch memory. */
bool decode_hex(Parser *p, Str text, Str *bytes);

/* Just past the bracket that closes the '<' at `open`; NULL if there is none. */
const char *find_body_end(Parser *p, const char *open, bool report_errors);
/* A file repeats a few long types and attributes, so each is looked up by its text. If that is
 * known, the parser moves past it. */
const void *recall_spelling(Parser *p, Str text);
void remember_spelling(Parser *p, Str text, const void *meaning, uint8_t flags);

/* A word such as i32, which cannot name an op. */
bool at_integer_type(const Parser *p);

/* Each starts at its keyword or sigil. */
const Type *parse_dialect_type(Parser *p);
const Attr *parse_dialect_attr(Parser *p, const Type *type);
const Attr *parse_dense_attr(Parser *p, const Type *type);
const Attr *parse_sparse_attr(Parser *p, const Type *type);
const Attr *parse_resource_attr(Parser *p, const Type *type);
const Attr *parse_array_attr(Parser *p, const Type *type);
const Attr *parse_affine_map_attr(Parser *p, const Type *type);
const Attr *parse_integer_set_attr(Parser *p, const Type *type);
const Attr *parse_strided_attr(Parser *p, const Type *type);
