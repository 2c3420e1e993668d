#include "support/json.h"

/* The length of the well-formed UTF-8 sequence of several bytes that starts `text`, or 0. */
static size_t sequence_length(Str text) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const unsigned char *bytes = (const unsigned char *)text.data;
  size_t length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
  if (bytes[0] < 0xc0 || bytes[0] >= 0xf8 || length > text.len) return 0;
  uint32_t code = bytes[0] & 0x7fu >> length;
  for (size_t i = 1; i < length; i++) {
    if ((bytes[i] & 0xc0) != 0x80) return 0;
    code = code << 6 | (bytes[i] & 0x3f);
  }
  bool is_surrogate = code >= 0xd800 && code < 0xe000;
  return code >= smallest[length] && code <= 0x10ffff && !is_surrogate ? length : 0;
}

static void put_quoted(Buffer *out, Str text, bool is_for_html) {
  put_char(out, '"');
  while (text.len) {
    unsigned char byte = (unsigned char)text.data[0];
    size_t length = byte < 0x80 ? 1 : sequence_length(text);
    if (!length)
      put_text(out, "\\ufffd");
    else if (byte == '<' && is_for_html)
      put_text(out, "\\u003c");
    else if (byte == '\n')
      put_text(out, "\\n");
    else if (byte < ' ')
      put_printf(out, "\\u%04x", byte);
    else if (byte == '"' || byte == '\\')
      put_text(out, byte == '"' ? "\\\"" : "\\\\");
    else
      put_bytes(out, text.data, length);
    text = str_drop(text, MAX(length, 1));
  }
  put_char(out, '"');
}

void put_json_string(Buffer *out, Str text) { put_quoted(out, text, true); }

static void new_line(Json *json) {
  put_char(json->out, '\n');
  put_repeated(json->out, ' ', 2 * (size_t)json->depth);
}

void json_key(Json *json, const char *name) {
  if (json->has_items) put_char(json->out, ',');
  if (json->depth && !json->inline_depth)
    new_line(json);
  else if (json->has_items)
    put_char(json->out, ' ');
  if (name) put_printf(json->out, "\"%s\": ", name);
  json->has_items = true;
}

void json_open(Json *json, const char *name, char bracket, JsonLayout layout) {
  json_key(json, name);
  put_char(json->out, bracket);
  json->depth++;
  json->inline_depth += json->inline_depth || layout == JSON_INLINE;
  json->has_items = false;
}

void json_close(Json *json, char bracket) {
  json->depth--;
  if (json->inline_depth)
    json->inline_depth--;
  else if (json->has_items)
    new_line(json);
  put_char(json->out, bracket);
  json->has_items = true;
}

void json_string(Json *json, const char *name, Str text) {
  json_key(json, name);
  put_quoted(json->out, text, false);
}

void json_number(Json *json, const char *name, int64_t number) {
  json_key(json, name);
  put_signed(json->out, number);
}

void json_literal(Json *json, const char *name, const char *literal) {
  json_key(json, name);
  put_text(json->out, literal);
}
