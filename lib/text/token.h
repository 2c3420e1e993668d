/* Tokens, and the lexer that re2c generates from lexer.re. */
#pragma once

#include "support/str.h"

/* Punctuation is its own character: '(' or ','. */
typedef enum TokenKind {
  TOKEN_END = 0,
  TOKEN_ERROR = 128,
  TOKEN_WORD,      /* bare identifiers, keywords and builtin type names alike */
  TOKEN_VALUE,     /* %name */
  TOKEN_BLOCK,     /* ^name */
  TOKEN_SYMBOL,    /* @name or @"name" */
  TOKEN_ATTR_NAME, /* #name */
  TOKEN_TYPE_NAME, /* !name */
  TOKEN_INTEGER,
  TOKEN_FLOAT,
  TOKEN_STRING,
  TOKEN_ARROW,
  TOKEN_ELLIPSIS,
  TOKEN_METADATA_BEGIN, /* {-# */
  TOKEN_METADATA_END,   /* #-} */
} TokenKind;

typedef struct Token {
  int kind;
  const char *start, *end;
  const char *error; /* the message of a TOKEN_ERROR, which `start` locates */
} Token;

/* Reads the token at or after `at`. The text must run on to a NUL, at or after `limit`. */
void lex(Token *token, const char *at, const char *limit);

static inline Str token_text(const Token *token) { return str_between(token->start, token->end); }
