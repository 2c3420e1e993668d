#include "debug/json.h"

#include "ir/formats.h"
#include "ir/message.h"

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

void put_json_string(Buffer *out, Str text) {
  put_char(out, '"');
  while (text.len) {
    unsigned char byte = (unsigned char)text.data[0];
    size_t length = byte < 0x80 ? 1 : sequence_length(text);
    if (!length)
      put_text(out, "\\ufffd");
    else if (byte == '<')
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

void put_json_field(Buffer *out, const char *name, Str text) {
  put_message(out, ",\"{}\":", name);
  put_json_string(out, text);
}

void put_step_fields(Buffer *out, const StepRecord *step) {
  put_message(out, "\"step\":{}", step->number);
  if (step->member) put_message(out, ",\"member\":{}", step->member);
  put_json_field(out, "pass", str(step->pass));
  put_json_field(out, "pattern", step->cause.name);
  if (step->cause.file) {
    put_json_field(out, "pattern_file", str(step->cause.file));
    put_message(out, ",\"pattern_line\":{}", step->cause.line);
  }
  put_json_field(out, "op", step->op);
  put_json_field(out, "file", step->file);
  put_message(out, ",\"line\":{},\"column\":{}", step->line, step->column);
  put_json_field(out, "source", step->source_line);
}

void begin_json_answer(Buffer *out) {
  put_message(out, "{\"format\":\"spv-bisect\",\"version\":{},", BISECT_FORMAT_VERSION);
}
