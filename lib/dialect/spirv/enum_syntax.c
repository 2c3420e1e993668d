#include "dialect/spirv/enum_syntax.h"

bool parse_known_word(Parser *p, const EnumDef *def, const char *what, uint32_t *value) {
  Str word;
  if (!parse_keyword(p, &word)) return false;
  return enum_from_name(def, word, value) ||
         syntax_error(p, word.data, "unknown {}: {}", what, word);
}

bool parse_enum_keyword(Parser *p, const EnumDef *def, const char *what, uint32_t *value) {
  *value = 0;
  do {
    Str word;
    uint32_t bits;
    if (!parse_keyword(p, &word)) return false;
    if (!enum_from_name(def, word, &bits))
      return syntax_error(p, word.data, "invalid {} attribute specification: {}", what, word);
    *value |= bits;
  } while (def->separator && accept(p, '|'));
  return true;
}

bool parse_enum_string(Parser *p, const EnumDef *def, const char *what, uint32_t *value) {
  const char *at = here(p);
  if (!at_token(p, TOKEN_STRING))
    return parse_attr_of(p, p->ctx->none) &&
           syntax_error(p, at, "expected {} attribute specified as string", what);
  Str text = token_string(p);
  advance(p);
  return enum_from_name(def, text, value) ||
         syntax_error(p, at, "invalid {} attribute specification: {}", what,
                      attr_string(p->ctx, text));
}

const Attr *parse_enum_keyword_attr(Parser *p, const EnumDef *def) {
  uint32_t value;
  return parse_enum_keyword(p, def, def->mnemonic, &value) ? attr_enum(p->ctx, def, value) : NULL;
}

const Attr *parse_enum_string_attr(Parser *p, const EnumDef *def) {
  uint32_t value;
  return parse_enum_string(p, def, def->mnemonic, &value) ? attr_enum(p->ctx, def, value) : NULL;
}

void print_enum_string(Printer *pr, const EnumDef *def, uint32_t value) {
  print_text(pr, " \"");
  put_enum(pr->out, def, value);
  print_char(pr, '"');
}

bool parse_integer_within(Parser *p, int64_t least, int64_t most, int64_t *value) {
  const char *at = here(p);
  if (!parse_integer(p, value)) return false;
  return (*value >= least && *value <= most) || syntax_error(p, at, "integer value too large");
}
