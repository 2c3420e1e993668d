#include "text/token.h"

#define FOUND(found)                                                                               \
  do {                                                                                             \
    token->kind = (found);                                                                         \
    token->start = start;                                                                          \
    token->end = at;                                                                               \
    return;                                                                                        \
  } while (0)

#define FAIL(where, message)                                                                       \
  do {                                                                                             \
    *token = (Token){TOKEN_ERROR, where, at, message};                                             \
    return;                                                                                        \
  } while (0)

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = at;
  re2c:define:YYMARKER = marker;
  re2c:yyfill:enable = 0;

  digit = [0-9];
  hex = [0-9a-fA-F];
  word = [a-zA-Z_] [a-zA-Z0-9_$.]*;
  suffix = digit+ | [a-zA-Z_$.-] [a-zA-Z0-9_$.-]*;
*/

/* `at` is past the opening quote. */
static void lex_string(Token *token, int kind, const char *start, const char *at, const char *limit) {
  const char *marker;
  for (;;) {
    /*!re2c
      ["]                      { FOUND(kind); }
      [^"\\\n\v\f\x00]+        { continue; }
      "\\" (["\\nt] | hex hex) { continue; }
      "\\"                     { FAIL(at - 1, "unknown escape in string literal"); }
      [\x00]                   { if (at <= limit) continue;
                                 FAIL(at - 1, "expected '\"' in string literal"); }
      *                        { FAIL(at - 1, "expected '\"' in string literal"); }
    */
  }
}

void lex(Token *token, const char *at, const char *limit) {
  const char *marker, *start;
  for (;;) {
    if (at < limit && *at == ' ') at++;
    start = at;
    if (at >= limit) {
      start = at = limit;
      FOUND(TOKEN_END);
    }
    /*!re2c
      [ \t\r\n]+ | [\x00]      { continue; }
      "//" [^\r\n\x00]*        { while (at < limit && *at != '\n' && *at != '\r') at++;
                                 continue; }
      word                     { FOUND(TOKEN_WORD); }
      "%" suffix               { FOUND(TOKEN_VALUE); }
      "^" suffix               { FOUND(TOKEN_BLOCK); }
      "#-}"                    { FOUND(TOKEN_METADATA_END); }
      "#" suffix               { FOUND(TOKEN_ATTR_NAME); }
      "!" suffix               { FOUND(TOKEN_TYPE_NAME); }
      "@" word                 { FOUND(TOKEN_SYMBOL); }
      "@" ["]                  { lex_string(token, TOKEN_SYMBOL, start, at, limit); return; }
      ["]                      { lex_string(token, TOKEN_STRING, start, at, limit); return; }
      digit+ | "0x" hex+       { FOUND(TOKEN_INTEGER); }
      digit+ "." digit* ([eE] [+-]? digit+)? { FOUND(TOKEN_FLOAT); }
      "->"                     { FOUND(TOKEN_ARROW); }
      "..."                    { FOUND(TOKEN_ELLIPSIS); }
      "{-#"                    { FOUND(TOKEN_METADATA_BEGIN); }
      [(){}[\]<>:,=+*?|/-]     { FOUND(*start); }
      "%"                      { FAIL(start, "invalid SSA name"); }
      "^"                      { FAIL(start, "invalid block name"); }
      "#"                      { FAIL(start, "invalid attribute name"); }
      "!"                      { FAIL(start, "invalid type identifier"); }
      "@"                      { FAIL(at, "@ identifier expected to start with letter or '_'"); }
      "."                      { FAIL(at, "expected three consecutive dots for an ellipsis"); }
      *                        { FAIL(start, "unexpected character"); }
    */
  }
}
