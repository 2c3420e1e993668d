#include "text/op_text.h"

#include "text/syntax.h"
#include "text/value_names.h"

typedef struct OpText {
  const char *bytes; /* followed by COPY_PADDING more */
  uint16_t total_len, hole_count;
  uint16_t prefix_len; /* of the `dialect.` that is left out where that dialect is the default */
  /* Each is followed by a hole, but the last. Successors are numbered after the operands. */
  struct Piece {
    uint16_t len, hole;
  } pieces[MAX_HOLES + 1];
} OpText;

enum { LONGEST_KEPT_TEXT = 1024 };

static size_t omissible_prefix_len(const Op *op) {
  Str bare = op_name(op), dialect = str_split(&bare, '.');
  return memchr(bare.data, '.', bare.len) ? 0 : dialect.len + 1;
}

static inline bool is_default_dialect(const Printer *pr, const char *name, size_t prefix_len) {
  return pr->default_dialect && pr->default_dialect[0] == name[0] && prefix_len &&
         str_is((Str){name, prefix_len - 1}, pr->default_dialect);
}

/* -1 unless exactly one operand or successor is `named`. */
static int only_position(const Op *op, const void *named) {
  int position = -1;
  for (uint32_t i = 0; i < op->noperands + op->nsuccessors; i++) {
    if (named != (i < op->noperands ? (void *)operand(op, i) : successor(op, i - op->noperands)))
      continue;
    if (position >= 0) return -1;
    position = (int)i;
  }
  return position;
}

/* What was written from `start` on, after `name`. */
static const OpText *keep_text(Printer *pr, const Op *op, Str name, size_t start,
                               const Recording *recording) {
  Str written = str_drop(buffer_str(pr->out), start);
  if (recording->count > MAX_HOLES || name.len + written.len > LONGEST_KEPT_TEXT ||
      pr->attr_state || memchr(written.data, '\n', written.len))
    return NULL;
  char bytes[LONGEST_KEPT_TEXT + COPY_PADDING];
  OpText text = {NULL,
                 (uint16_t)name.len,
                 (uint16_t)recording->count,
                 name.len ? (uint16_t)omissible_prefix_len(op) : 0,
                 {{(uint16_t)name.len}}};
  copy_bytes(bytes, name.data, name.len);
  for (size_t i = 0; i <= recording->count; i++) {
    size_t len = (i < recording->count ? recording->names[i].start : pr->out->len) - start;
    memcpy(bytes + text.total_len, pr->out->data + start, len);
    text.total_len += len;
    text.pieces[i].len += len;
    if (i == recording->count) break;
    int position = only_position(op, recording->names[i].named);
    if (position < 0) return NULL;
    text.pieces[i].hole = (uint16_t)position;
    start = recording->names[i].end;
  }
  memset(bytes + text.total_len, 0, COPY_PADDING);
  text.bytes = arena_copy(&pr->ctx->arena, bytes, text.total_len + COPY_PADDING);
  return arena_copy(&pr->ctx->arena, &text, sizeof text);
}

static size_t room_for(const Printer *pr, const OpText *text) {

  return text->total_len + (text->hole_count + 1u) * pr->names->longest + COPY_PADDING;
}

static inline __attribute__((always_inline)) char *write_text(char *to, const Printer *pr,
                                                              const Op *op, const OpText *text) {
  const ValueNames *names = pr->names;
  size_t skipped = is_default_dialect(pr, text->bytes, text->prefix_len) ? text->prefix_len : 0;
  const char *from = text->bytes + skipped;
  size_t len = text->pieces[0].len - skipped;
  for (const struct Piece *piece = text->pieces, *last = piece + text->hole_count;;) {
    to = write_padded(to, from, len);
    if (piece == last) return to;
    if (LIKELY(piece->hole < op->noperands))
      to = write_value_name(to, names, operand(op, piece->hole));
    else
      to = write_block_name(to, names, successor(op, piece->hole - op->noperands));
    from += len;
    len = (++piece)->len;
  }
}

void print_op_without_results(Printer *pr, Op *op) {
  Prototype *prototype = op->nregions ? NULL : prototype_of(op);
  const OpText *text = prototype ? LOAD_SHARED(prototype->texts[pr->options.generic]) : NULL;
  Buffer *out = pr->out;
  if (text) {
    if (pr->collecting) return;
    char *end = write_text(buffer_reserve(out, room_for(pr, text)), pr, op, text);
    out->len = (size_t)(end - out->data);
    return;
  }
  Str name = pr->options.generic || !op_spec(op)->info->syntax ? (Str){0} : op_name(op);
  if (name.len) {
    size_t prefix_len = pr->default_dialect ? omissible_prefix_len(op) : 0;
    print_str(pr, str_drop(name, is_default_dialect(pr, name.data, prefix_len) ? prefix_len : 0));
  }
  Recording recording;
  recording.count = 0;
  size_t start = out->len;
  bool keeps = prototype && LOAD_SHARED(prototype->was_printed) && !pr->collecting &&
               !(prototype->flags & (HOLDS_ALIAS | HOLDS_MUTABLE));
  pr->recording = keeps ? &recording : NULL;
  (name.len ? print_custom_op : print_generic_op)(pr, op);
  pr->recording = NULL;
  if (keeps) text = keep_text(pr, op, name, start, &recording);
  if (text) STORE_SHARED(prototype->texts[pr->options.generic], text);
  if (prototype && !keeps) STORE_SHARED(prototype->was_printed, true);
}

Op *print_kept_lines(Printer *pr, Op *op, const Op *end) {
  static const char line_start[] = "\n                               ";
  Buffer *out = pr->out;
  size_t indent = pr->indent;
  for (; op != end && op->nresults < 2 && !is_due_to_drain(out); op = next_op(op)) {
    prefetch_past(op);
    const Prototype *prototype = op->nregions ? NULL : prototype_of(op);
    const OpText *text = prototype ? LOAD_SHARED(prototype->texts[pr->options.generic]) : NULL;
    if (!text) break;
    char *to = buffer_reserve(out, sizeof line_start + indent + room_for(pr, text));
    memcpy(to, line_start, sizeof line_start - 1);
    if (UNLIKELY(indent >= sizeof line_start - 1)) memset(to + 1, ' ', indent);
    to += indent + 1;
    if (op->nresults) to = mempcpy(write_value_name(to, pr->names, result(op, 0)), " = ", 3);
    out->len = (size_t)(write_text(to, pr, op, text) - out->data);
  }
  return op;
}
