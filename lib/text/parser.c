/* Token-level helpers. */
#include "text/parser.h"

#include "ir/parallel.h"

#include "text/resources.h"

void parser_init(Parser *p, Context *ctx, const Source *source, Str text) {
  *p = (Parser){ctx, .start = text.data, .limit = text.data + text.len, .source = source};
  if (source) external_resources(ctx)->len = 0;
  resume_at(p, text.data);
}

void parser_destroy(Parser *p) {
  map_free(&p->attr_aliases);
  map_free(&p->type_aliases);
}

void report_lexer_error(Parser *p) {
  error_at(p->ctx, loc_at(p, here(p)), "{}", p->token.error);
  if (here(p) < p->limit && (*here(p) < ' ' || *here(p) > '~'))
    hint_at_odd_character(p->ctx, str_between(here(p), p->limit));
}

void report_parse_error(Parser *p, const char *at, bool name_op, Message message) {
  if (at_token(p, TOKEN_ERROR)) return;
  /* The end of the input is shown on its last character. */
  if (at == p->limit && at_token(p, TOKEN_END) && at > p->start && at != p->previous_end) at--;
  bool prefixed = name_op && p->custom_op.len;
  Str prefix = prefixed ? format_text(p->ctx, "custom op '{}' ", p->custom_op) : (Str){0};
  report(p->ctx, SEVERITY_ERROR, loc_at(p, at), prefix, message);
}

const char *missing_position(const Parser *p) {
  return p->previous_end > p->start ? p->previous_end : here(p);
}

bool report_missing_token(Parser *p, int kind, const char *suffix) {
  char punctuation[] = {(char)kind, '\0'};
  const char *spelling = kind == TOKEN_ARROW ? "->" : kind == TOKEN_ELLIPSIS ? "..." : punctuation;
  return missing_error(p, "expected '{}'{}", spelling, suffix);
}

bool expect_keyword(Parser *p, const char *word) {
  return accept_keyword(p, word) || syntax_error(p, here(p), "expected '{}'", word);
}

bool parse_keyword(Parser *p, Str *word) {
  *word = token_text(&p->token);
  return accept(p, TOKEN_WORD) || syntax_error(p, here(p), "expected valid keyword");
}

Str token_string(Parser *p) {
  Str text = token_text(&p->token);
  str_consume(&text, "@");
  if (!str_consume(&text, "\"")) return text;
  text.len--;
  if (!memchr(text.data, '\\', text.len)) return text;
  char *bytes = arena_alloc(&p->ctx->scratch, text.len), *out = bytes;
  for (const char *at = text.data; at < text.data + text.len; at++) {
    if (*at != '\\') {
      *out++ = *at;
    } else if (hex_digit_value(*++at) < 16) {
      *out++ = (char)(hex_digit_value(at[0]) << 4 | hex_digit_value(at[1]));
      at++;
    } else {
      *out++ = (char)(*at == 'n' ? '\n' : *at == 't' ? '\t' : *at);
    }
  }
  return str_between(bytes, out);
}

bool parse_string(Parser *p, Str *text) {
  if (!at_token(p, TOKEN_STRING)) return syntax_error(p, here(p), "expected string");
  *text = token_string(p);
  advance(p);
  return true;
}

const Attr *parse_symbol_name(Parser *p) {
  if (!at_token(p, TOKEN_SYMBOL)) {
    syntax_error(p, here(p), "expected valid '@'-identifier for symbol name");
    return NULL;
  }
  const Attr *name = attr_string(p->ctx, token_string(p));
  advance(p);
  return name;
}

bool next_item(Parser *p, List *list) {
  const char *suffix = list->suffix ? list->suffix : "";
  if (!list->count) {
    list->failed = !expect_in(p, list->open, suffix);
    if (list->failed || accept(p, list->close)) return false;
  } else if (!accept(p, ',')) {
    list->failed = !expect_in(p, list->close, suffix);
    return false;
  }
  list->count++;
  return true;
}

bool needs_one_thread(Parser *p) {
  return is_parallel(p->ctx) && !parse_error(p, "needs one thread");
}
