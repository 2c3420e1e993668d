#include "ir/diagnostic.h"

#include "ir/location.h"
#include "ir/op.h"
#include "ir/parallel.h"

static Str keep_text(Context *ctx, Str prefix, Message message) {
  Buffer out = {0};
  put_str(&out, prefix);
  put_message_parts(&out, message);
  Str text = str_copy(&ctx->arena, buffer_str(&out));
  buffer_free(&out);
  return text;
}

static Diagnostic *new_diagnostic(Context *ctx, Severity severity, Loc loc, Str text) {
  Diagnostic *diagnostic = ARENA_NEW(&ctx->arena, Diagnostic, 1);
  *diagnostic = (Diagnostic){severity, loc, text};
  return diagnostic;
}

/* A worker's work is done again on one thread, which then reports. */
static bool is_deferred(Context *ctx) {
  if (worker_state(ctx)->is_quiet) return true;
  return is_parallel(ctx) && (worker_state(ctx)->has_failed = true);
}

void report(Context *ctx, Severity severity, Loc loc, Str prefix, Message message) {
  if (is_deferred(ctx)) return;
  Diagnostic *diagnostic = new_diagnostic(ctx, severity, loc, keep_text(ctx, prefix, message));
  vec_push(&ctx->arena, &ctx->diagnostics, diagnostic);
}

void report_note(Context *ctx, Loc loc, bool is_hint, Message message) {
  if (is_deferred(ctx) || !ctx->diagnostics.len) return;
  Diagnostic *parent = vec_last(&ctx->diagnostics);
  Str text = keep_text(ctx, (Str){0}, message);
  Diagnostic *note = new_diagnostic(ctx, SEVERITY_NOTE, loc ? loc : parent->loc, text);
  note->is_hint = is_hint;
  vec_push(&ctx->arena, &parent->notes, note);
}

void report_more(Context *ctx, Message message) {
  if (is_deferred(ctx)) return;
  Diagnostic *latest = vec_last(&ctx->diagnostics);
  latest->text = keep_text(ctx, latest->text, message);
}

void report_on_op(Op *op, Severity severity, bool name_op, Message message) {
  Context *ctx = op_context(op);
  if (is_deferred(ctx)) return;
  report(ctx, severity, op->loc, name_op ? format_text(ctx, "'{}' op ", op) : (Str){0}, message);
  Buffer shown = {0};
  ctx->text->put_op(&shown, op);
  bool has_lines = memchr(shown.data, '\n', shown.len) != NULL;
  add_hint(ctx, op->loc, "see current operation: {}{}", has_lines ? "\n" : "", buffer_str(&shown));
  buffer_free(&shown);
}

void hint_at_odd_character(Context *ctx, Str text) {
  static const struct {
    const char *start, *name;
  } known[] = {{"\x1b", "an escape character, as in a terminal's colour codes"},
               {"\xc2\xa0", "a no-break space, as in text copied from a web page"},
               {"\xe2\x80\x8b", "a zero-width space"},
               {"\xe2\x80\x9c", "a curly quote; write \""},
               {"\xe2\x80\x9d", "a curly quote; write \""},
               {"\xef\xbb\xbf", "a byte-order mark, as where two files were joined"}};
  while (text.len && ((*text.data >= ' ' && *text.data <= '~') || *text.data == '\t'))
    text = str_drop(text, 1);
  if (!text.len || *text.data == '\n' || *text.data == '\r') return;
  const char *name = *text.data & 0x80 ? "a character outside ASCII" : "a control character";
  for (size_t i = 0; i < COUNT_OF(known); i++)
    if (str_starts_with(text, known[i].start)) name = known[i].name;
  add_hint(ctx, LOC_UNKNOWN, "the text has {}", name);
}

bool has_errors(const Context *ctx) {
  for (uint32_t i = 0; i < ctx->diagnostics.len; i++)
    if (ctx->diagnostics.data[i]->severity == SEVERITY_ERROR) return true;
  return false;
}

const char *severity_name(Severity severity) {
  static const char *const names[] = {"error", "warning", "remark", "note"};
  return names[severity];
}

enum { TAB_STOP = 8, LONGEST_SHOWN_LINE = 1000 };

static void put_source_line(Buffer *out, Position position) {
  Str line = source_line(position.source, position.line);
  size_t marked = MIN(position.column ? position.column - 1 : 0, line.len);
  if (line.len > LONGEST_SHOWN_LINE) {
    size_t skipped = marked - MIN(marked, LONGEST_SHOWN_LINE / 2);
    line = (Str){line.data + skipped, MIN(line.len - skipped, LONGEST_SHOWN_LINE)};
    marked -= skipped;
  }
  size_t shown = 0, caret = 0;
  for (size_t i = 0; i < line.len; i++) {
    unsigned char byte = (unsigned char)line.data[i];
    size_t width = byte == '\t' ? TAB_STOP - shown % TAB_STOP : 1;
    /* Control characters would act on the terminal. */
    put_repeated(out, byte < ' ' || byte == 0x7f ? ' ' : line.data[i], width);
    bool continues_character = (byte & 0xc0) == 0x80;
    if (!continues_character) shown += width;
    if (i < marked) caret = shown;
  }
  put_char(out, '\n');
  put_repeated(out, ' ', caret);
  put_text(out, "^\n");
}

static void put_one(Buffer *out, Context *ctx, const Diagnostic *diagnostic, bool with_line) {
  Position position = loc_position(ctx, diagnostic->loc);
  if (position.file)
    put_message(out, "{}:{}:{}: ", position.file->bytes, position.line, position.column);
  else if (!diagnostic->loc)
    put_text(out, "<unknown>:0: ");
  else
    put_message(out, "{}: ", loc_to_attr(ctx, diagnostic->loc));
  put_message(out, "{}: {}\n", severity_name(diagnostic->severity), diagnostic->text);
  if (with_line && position.source && position.line) put_source_line(out, position);
}

void put_diagnostic(Buffer *out, Context *ctx, const Diagnostic *diagnostic) {
  put_one(out, ctx, diagnostic, true);
  Loc previous = diagnostic->loc;
  for (uint32_t i = 0; i < diagnostic->notes.len; i++) {
    const Diagnostic *note = diagnostic->notes.data[i];
    put_one(out, ctx, note, note->loc != previous);
    previous = note->loc;
  }
}
