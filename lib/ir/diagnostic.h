/* Diagnostics collect in the context; the caller decides what to do with them. Every reporting
 * macro is `false`, so that a function can fail with `return op_error(...)`. */
#pragma once

#include "ir/message.h"

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_REMARK, SEVERITY_NOTE } Severity;

struct Diagnostic {
  Severity severity;
  Loc loc;
  Str text;
  /* A note that --verify-diagnostics does not ask about. */
  bool is_hint;
  VEC(Diagnostic *) notes;
};

#define COLD __attribute__((cold))
COLD void report(Context *ctx, Severity severity, Loc loc, Str prefix, Message message);
COLD void report_on_op(Op *op, Severity severity, bool name_op, Message message);
COLD void report_note(Context *ctx, Loc loc, bool is_hint, Message message);
COLD void report_more(Context *ctx, Message message);
static inline bool reported(void) { return false; }

#define error_at(ctx, loc, ...)                                                                    \
  (report(ctx, SEVERITY_ERROR, loc, (Str){0}, MESSAGE(__VA_ARGS__)), reported())
#define warning_at(ctx, loc, ...)                                                                  \
  (report(ctx, SEVERITY_WARNING, loc, (Str){0}, MESSAGE(__VA_ARGS__)), reported())
/* "'name' op text", with a note that shows the op. */
#define op_error(op, ...) (report_on_op(op, SEVERITY_ERROR, true, MESSAGE(__VA_ARGS__)), reported())
/* The same without "'name' op". */
#define op_plain_error(op, ...)                                                                    \
  (report_on_op(op, SEVERITY_ERROR, false, MESSAGE(__VA_ARGS__)), reported())
#define op_warning(op, ...)                                                                        \
  (report_on_op(op, SEVERITY_WARNING, false, MESSAGE(__VA_ARGS__)), reported())
#define op_remark(op, ...)                                                                         \
  (report_on_op(op, SEVERITY_REMARK, false, MESSAGE(__VA_ARGS__)), reported())

/* These add to the latest diagnostic; LOC_UNKNOWN stands for its location. A note is one that MLIR
 * gives too. A hint is our own addition. */
#define add_note(ctx, loc, ...) (report_note(ctx, loc, false, MESSAGE(__VA_ARGS__)), reported())
#define add_hint(ctx, loc, ...) (report_note(ctx, loc, true, MESSAGE(__VA_ARGS__)), reported())
#define add_text(ctx, ...) (report_more(ctx, MESSAGE(__VA_ARGS__)), reported())

/* A hint that names the first character of `text` that is not printable ASCII, if it has one. */
COLD void hint_at_odd_character(Context *ctx, Str text);

bool has_errors(const Context *ctx);
const char *severity_name(Severity severity);
/* "file:line:col: error: text", the source line and a caret; then the same for each note. */
void put_diagnostic(Buffer *out, Context *ctx, const Diagnostic *diagnostic);

/* Keeps the first `count`. Workers add none, and so write nothing here. */
static inline void drop_diagnostics(Context *ctx, uint32_t count) {
  if (ctx->diagnostics.len != count) ctx->diagnostics.len = count;
}
