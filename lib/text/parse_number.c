/* Integer and float literals, and lists of dimensions. */
#include "text/attr_parser.h"

bool peek_unsigned(const Parser *p, uint32_t width, uint64_t *value) {
  BigInt parsed;
  if (!at_token(p, TOKEN_INTEGER) || !big_parse(NULL, token_text(&p->token), width, &parsed))
    return false;
  *value = parsed.word;
  return true;
}

bool literal_to_integer(Literal literal, const Type *type, BigInt *value) {
  Arena *arena = &type->ctx->scratch;
  if (!big_parse(arena, literal.text, type->width, value)) return false;
  if (!literal.negative) return !big_is_negative(*value) || !(is_signed(type) || is_index(type));
  *value = big_neg(arena, *value);
  return big_is_negative(*value);
}

bool literal_to_float(Parser *p, const char *at, Literal literal, FloatFormat format,
                      Float *value) {
  if (literal.kind == TOKEN_FLOAT) {
    float_parse(literal.text, FLOAT_F64, value);
    *value = float_convert(literal.negative ? float_neg(*value) : *value, format,
                           ROUND_NEAREST_EVEN, NULL);
    return true;
  }
  if (literal.kind != TOKEN_INTEGER)
    return parse_error_at(p, at, "expected floating point literal");
  if (!str_starts_with(literal.text, "0x")) {
    parse_error_at(p, at, "unexpected decimal integer literal for a floating point value");
    return add_note(p->ctx, LOC_UNKNOWN, "add a trailing dot to make the literal a float");
  }
  if (literal.negative)
    return parse_error_at(p, at, "hexadecimal float literal should not have a leading minus");
  BigInt bits;
  if (!big_parse(&p->ctx->scratch, literal.text, float_width(format), &bits))
    return parse_error_at(p, at, "hexadecimal float constant out of range for type");
  *value = float_from_bits(format, bits);
  return true;
}

bool decode_hex(Parser *p, Str text, Str *bytes) {
  if (!str_consume(&text, "0x") || text.len % 2) return false;
  char *decoded = arena_alloc(&p->ctx->scratch, text.len / 2);
  for (size_t i = 0; i < text.len; i += 2) {
    unsigned high = hex_digit_value(text.data[i]), low = hex_digit_value(text.data[i + 1]);
    if (high > 15 || low > 15) return false;
    decoded[i / 2] = (char)(high << 4 | low);
  }
  *bytes = (Str){decoded, text.len / 2};
  return true;
}

bool at_integer(const Parser *p) {
  return at_token(p, TOKEN_INTEGER) || at_token(p, '-') || at_keyword(p, "true") ||
         at_keyword(p, "false");
}

static bool parse_integer_literal(Parser *p, Literal *literal) {
  if (!at_integer(p)) return syntax_error(p, here(p), "expected integer value");
  bool negative = accept(p, '-');
  *literal = current_literal(p, negative);
  if (negative || literal->kind != TOKEN_WORD)
    return expect_or(p, TOKEN_INTEGER, "expected integer value");
  literal->text = str(at_keyword(p, "true") ? "1" : "0");
  advance(p);
  return true;
}

bool parse_integer(Parser *p, int64_t *value) {
  const char *at = here(p);
  Literal literal = {0};
  BigInt magnitude;
  if (!parse_integer_literal(p, &literal)) return false;
  if (!big_parse(NULL, literal.text, 64, &magnitude) ||
      (literal.negative && magnitude.word > (uint64_t)INT64_MIN))
    return syntax_error(p, at, "integer value too large");
  *value = (int64_t)(literal.negative ? -magnitude.word : magnitude.word);
  return true;
}

bool parse_big_integer(Parser *p, BigInt *value) {
  const char *at = here(p);
  Literal literal = {0};
  if (!parse_integer_literal(p, &literal)) return false;
  uint32_t width = (uint32_t)MIN(4 * literal.text.len, MAX_INTEGER_WIDTH);
  if (!big_parse(&p->ctx->scratch, literal.text, width, value))
    return syntax_error(p, at, "integer value too large");
  *value = big_zero_extend(&p->ctx->scratch, *value, MAX(big_unsigned_bits(*value) + 1, 64));
  if (literal.negative) *value = big_neg(&p->ctx->scratch, *value);
  return true;
}

bool parse_float(Parser *p, FloatFormat format, Float *value) {
  bool negative = accept(p, '-');
  if (!literal_to_float(p, here(p), current_literal(p, negative), format, value)) return false;
  advance(p);
  return true;
}

static bool at_dimension_x(const Parser *p) { return at_token(p, TOKEN_WORD) && *here(p) == 'x'; }

bool parse_dimension_x(Parser *p) {
  if (!at_dimension_x(p)) return missing_error(p, "expected 'x' in dimension list");
  resume_at(p, here(p) + 1);
  return true;
}

bool parse_dimension(Parser *p, IntVec *shape, bool *took_x) {
  const char *end = p->token.end;
  uint64_t size = 0;
  if (at_token(p, '?'))
    size = (uint64_t)DYNAMIC;
  else if (at_token(p, TOKEN_INTEGER) && str_starts_with(token_text(&p->token), "0x"))
    end = here(p) + 1; /* 0xf32 is not a hexadecimal number here */
  else if (!peek_unsigned(p, 63, &size))
    return parse_error(p, "invalid dimension");
  vec_push(&p->ctx->scratch, shape, (int64_t)size);
  /* The lexer would take all that follows the x for one word, again for every dimension. */
  bool touches_x = took_x && *end == 'x';
  resume_at(p, end + touches_x);
  if (took_x) *took_x = touches_x || (at_dimension_x(p) && parse_dimension_x(p));
  return true;
}

bool parse_dimensions(Parser *p, IntVec *shape, bool allow_dynamic, bool trailing_x) {
  bool took_x = false;
  while (at_token(p, TOKEN_INTEGER) || at_token(p, '?') || (took_x && !trailing_x)) {
    if (at_token(p, '?') && !allow_dynamic) return parse_error(p, "expected static shape");
    if (!parse_dimension(p, shape, &took_x)) return false;
    if (!took_x) return !trailing_x || parse_dimension_x(p);
  }
  return true;
}
