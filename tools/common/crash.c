#include "common/crash.h"

#include "driver/reproducer.h"
#include "ir/location.h"
#include "rewrite/activity.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

/* The heap may be broken by now, so nothing below allocates. */

static const struct {
  int number;
  const char *name;
} fatal_signals[] = {{SIGSEGV, "SIGSEGV"},
                     {SIGBUS, "SIGBUS"},
                     {SIGFPE, "SIGFPE"},
                     {SIGILL, "SIGILL"},
                     {SIGABRT, "SIGABRT"}};

static const Tool *running_tool;

static void say(const char *before, Str text, const char *after) {
  write_all(STDERR_FILENO, str(before));
  write_all(STDERR_FILENO, text);
  write_all(STDERR_FILENO, str(after));
}

static void say_number(const char *before, size_t number) {
  char digits[24], *end = digits + sizeof digits, *start = end;
  do *--start = (char)('0' + number % 10);
  while (number /= 10);
  say(before, str_between(start, end), "");
}

static void say_place(const Op *op) {
  const Context *ctx = op_context(op);
  for (uint32_t i = 0; i < ctx->sources.len; i++) {
    const Source *source = ctx->sources.data[i];
    size_t offset = op->loc - source->first, line = 1, line_start = 0;
    if (op->loc < source->first || offset > source->text.len) continue;
    for (size_t at = 0; at < offset; at++)
      if (source->text.data[at] == '\n') line++, line_start = at + 1;
    say(" at ", source->name->bytes, "");
    say_number(":", line);
    say_number(":", offset - line_start + 1);
  }
}

static void say_activity(Activity activity) {
  if (activity.pass) say("  pass:    ", str(activity.pass), "\n");
  if (!activity.op) return;
  if (activity.pattern)
    say("  pattern: ", str(activity.pattern), "\n");
  else
    say("  pattern: fold-", op_name(activity.op), "\n");
  say("  op:      ", op_name(activity.op), "");
  say_place(activity.op);
  say("", str(""), "\n");
}

static void write_reproducer(const Reproducer *reproducer) {
  Str path = reproducer->options.crash_path;
  if (!path.data) {
    say("", str("--mlir-pass-pipeline-crash-reproducer=FILE saves what is needed to repeat this"),
        "\n");
    return;
  }
  int file = open(path.data, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  bool is_written = file >= 0 && write_all(file, buffer_str(&reproducer->current));
  say(is_written ? "reproducer generated at `" : "cannot write the reproducer `", path, "`\n");
}

static void on_fatal_signal(int number) {
  const Tool *tool = running_tool;
  if (!tool) {
    raise(number);
    return;
  }
  say("", buffer_str(&tool->job->log), "");
  say("", str(tool->name), ": internal error: crashed");
  for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
    if (fatal_signals[i].number == number) say(" with ", str(fatal_signals[i].name), "\n");
  const Reproducer *reproducer = tool->reproducer;
  say_activity(current_activity);
  if (reproducer &&
      (reproducer->current.len || (current_activity.pass && !reproducer->options.crash_path.data)))
    write_reproducer(reproducer);
  raise(number);
}

void stop_reporting_crashes(void) { running_tool = NULL; }

void report_crashes(const Tool *tool) {
  /* The crash may be that the stack is full. */
  static char spare_stack[1 << 16];
  running_tool = tool;
  stack_t stack;
  if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  struct sigaction ours = {.sa_handler = on_fatal_signal, .sa_flags = SA_ONSTACK | SA_RESETHAND},
                   old;
  for (size_t i = 0; i < COUNT_OF(fatal_signals); i++) {
    /* A sanitizer's own report says more. */
    if (sigaction(fatal_signals[i].number, &ours, &old) == 0 && old.sa_handler != SIG_DFL)
      sigaction(fatal_signals[i].number, &old, NULL);
  }
}
