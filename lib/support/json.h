/* Writing JSON. */
#pragma once

#include "support/buffer.h"

/* Valid UTF-8 whatever the bytes, and safe inside an HTML script element. */
void put_json_string(Buffer *out, Str text);

/* An indented document. Start with only `out` set. */
typedef struct Json {
  Buffer *out;
  uint32_t depth, inline_depth;
  bool has_items;
} Json;
typedef enum JsonLayout { JSON_LINES, JSON_INLINE } JsonLayout;

/* Each of these starts an item. `name` is NULL in a list, and for the document itself. */
void json_open(Json *json, const char *name, char bracket, JsonLayout layout);
void json_string(Json *json, const char *name, Str text);
void json_number(Json *json, const char *name, int64_t number);
void json_literal(Json *json, const char *name, const char *literal);
/* The caller writes the value. */
void json_key(Json *json, const char *name);

void json_close(Json *json, char bracket);
