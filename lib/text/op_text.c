#include "text/op_text.h"

#include "text/syntax.h"
#include "text/value_names.h"

typedef struct OpText {
  const char *bytes; /* followed by COPY_PADDING more */
  uint32_t total_len, hole_count;
  struct Hole {
    uint16_t text_before, operand;
  } holes[MAX_SHAPE_OPERANDS];
  uint32_t last_len;
} OpText;

enum { LONGEST_KEPT_TEXT = 1024 };

/* -1 unless exactly one operand is `value`. */
static int only_position(const Op *op, const Value *value) {
  int position = -1;
  for (uint32_t i = 0; i < op->noperands; i++) {
    if (operand(op, i) != value) continue;
    if (position >= 0) return -1;
    position = (int)i;
  }
  return position;
}

static const OpText *keep_text(Printer *pr, const Op *op, size_t start,
                               const Recording *recording) {
  Str written = str_drop(buffer_str(pr->out), start);
  if (recording->count > MAX_SHAPE_OPERANDS || written.len > LONGEST_KEPT_TEXT || pr->attr_state ||
      memchr(written.data, '\n', written.len))
    return NULL;
  char bytes[LONGEST_KEPT_TEXT + COPY_PADDING] = {0};
  OpText text = {.hole_count = (uint32_t)recording->count};
  for (size_t i = 0; i <= recording->count; i++) {
    size_t len = (i < recording->count ? recording->names[i].start : pr->out->len) - start;
    memcpy(bytes + text.total_len, pr->out->data + start, len);
    text.total_len += text.last_len = (uint32_t)len;
    if (i == recording->count) break;
    int position = only_position(op, recording->names[i].value);
    if (position < 0) return NULL;
    text.holes[i] = (struct Hole){(uint16_t)len, (uint16_t)position};
    start = recording->names[i].end;
  }
  text.bytes = arena_copy(&pr->ctx->arena, bytes, text.total_len + COPY_PADDING);
  return arena_copy(&pr->ctx->arena, &text, sizeof text);
}

static void print_kept_text(Printer *pr, const Op *op, const OpText *text) {
  const char *bytes = text->bytes;
  for (uint32_t i = 0; i < text->hole_count; i++) {
    put_padded(pr->out, bytes, text->holes[i].text_before);
    bytes += text->holes[i].text_before;
    put_value_name(pr->out, pr->names, operand(op, text->holes[i].operand));
  }
  put_padded(pr->out, bytes, text->last_len);
}

void print_op_by_shape(Printer *pr, Op *op) {
  Shape *shape = shape_of(op);
  if (LIKELY(shape && shape->text)) {
    if (!pr->collecting) print_kept_text(pr, op, shape->text);
    return;
  }
  Recording recording = {.count = 0};
  size_t start = pr->out->len;
  bool keeps = shape && shape->was_printed && !pr->collecting &&
               !(shape->flags & (HOLDS_ALIAS | HOLDS_MUTABLE));
  pr->recording = keeps ? &recording : NULL;
  print_custom_op(pr, op);
  pr->recording = NULL;
  if (keeps) shape->text = keep_text(pr, op, start, &recording);
  if (shape) shape->was_printed = true;
}
