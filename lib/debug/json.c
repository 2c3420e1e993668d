#include "debug/json.h"

#include "ir/formats.h"
#include "ir/message.h"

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
