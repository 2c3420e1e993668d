/* Any text is refused with an error, or else prints in both forms, and these parse again. */
#include "harness.h"

#include "ir/diagnostic.h"

static Op *load(Job *job, Str text) {
  Source *source = open_text(job, str("input"), text);
  Op *top = source ? load_ir(job, source, source->text) : NULL;
  if (source && !top && !has_errors(job->ctx)) report_finding(job, "a failure without an error");
  return top;
}

static void print_and_reload(Job *job, Op *top, PrintOptions options) {
  Job second = {.input = job->input};
  start_job(&second);
  put_ir(&second.out, top, options);
  if (!load(&second, str_copy(&second.ctx->arena, buffer_str(&second.out))))
    report_finding(&second, "printed text does not parse");
  destroy_job(&second);
}

void fuzz_one(Job *job, Str input) {
  Op *top = load(job, input);
  if (!top) return;
  print_and_reload(job, top, (PrintOptions){0});
  print_and_reload(job, top, (PrintOptions){.generic = true, .debug_info = true});
}
