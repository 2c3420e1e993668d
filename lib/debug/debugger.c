#include "debug/debugger.h"

#include "debug/bisect.h"

const Flag debug_flags[] = {
    {"trace-patterns", FLAG_BOOL, offsetof(DebugOptions, trace_patterns), NULL,
     "Print each step, and each attempt that failed"},
    {"trace-html", FLAG_TEXT, offsetof(DebugOptions, trace_html), "FILE",
     "Write a page that shows each step", SIDE_OUTPUT},
    {"pattern-stats", FLAG_OPTIONAL_TEXT, offsetof(DebugOptions, pattern_stats), "FILE",
     "Count what each pattern did", SIDE_OUTPUT},
    {"verify-each-step", FLAG_BOOL, offsetof(DebugOptions, verify_each_step), NULL,
     "Verify the IR after each step"},
    {"check-semantics", FLAG_BOOL, offsetof(DebugOptions, check_semantics), NULL,
     "Run the IR before and after, and fail if they differ"},
    {0},
};

static void observe_step(void *data, const StepEvent *event) {
  Debugger *debugger = data;
  if (debugger->options.trace_patterns) put_event(&debugger->opt->job.log, event);
  if (debugger->options.pattern_stats.data) count_event(&debugger->stats, event);
  if (debugger->options.trace_html.data) trace_step(&debugger->trace, event);
}

static void begin_input(void *data, Op *top) {
  Debugger *debugger = data;
  if (debugger->options.trace_html.data) trace_input(&debugger->trace, top);
}

/* A fault need not last, so no step is left out. */
static bool verify_steps(Replay *replay, uint64_t count, Buffer *log) {
  for (uint64_t number = 1; number <= count; number++) {
    if (replay_steps(replay, number)) continue;
    const StepRecord *step = &replay->last_step;
    if (step->line) put_message(log, "{}:{}:{}: ", step->file, step->line, step->column);
    put_message(log, "error: the IR is invalid after step {}, {} on '{}'\n", number,
                step->cause.name, step->op);
    put_str(log, buffer_str(&replay->job.log));
    return false;
  }
  return true;
}

static bool keeps_semantics(Replay *replay, const SemanticOptions *options, Buffer *log) {
  Semantics *semantics = create_semantics(options);
  Bisection bisection = {replay, &semantics->oracle, log};
  Guilt guilt = bisect(&bisection);
  if (guilt == GUILTY) {
    put_accusation(log, &bisection);
    put_str(log, buffer_str(&semantics->oracle.finding));
  }
  put_str(log, buffer_str(&semantics->left_out));
  destroy_oracle(&semantics->oracle);
  return guilt == INNOCENT;
}

static bool passes_checks(Debugger *debugger, const Source *source, Str chunk, bool succeeded) {
  Buffer *log = &debugger->opt->job.log;
  bool verifies = debugger->options.verify_each_step,
       runs = debugger->options.check_semantics && succeeded;
  if (!verifies && !runs) return true;
  Replay replay;
  bool ok =
      open_replay(&replay, &debugger->compilation, source->name->bytes, source->text, chunk) &&
      (!verifies || verify_steps(&replay, debugger->opt->manager.steps.count, log)) &&
      (!runs || keeps_semantics(&replay, &debugger->semantics, log));
  close_replay(&replay);
  return ok;
}

static bool check_input(void *data, const Source *source, Str chunk, bool succeeded) {
  Debugger *debugger = data;
  Job *job = &debugger->opt->job;
  size_t log_start = job->log.len;
  bool ok = passes_checks(debugger, source, chunk, succeeded);
  if ((ok && succeeded) || !debugger->options.trace_html.data) return ok;
  Buffer errors = {0};
  for (uint32_t i = 0; i < job->ctx->diagnostics.len; i++)
    put_diagnostic(&errors, job->ctx, job->ctx->diagnostics.data[i]);
  put_str(&errors, str_drop(buffer_str(&job->log), log_start));
  trace_failure(&debugger->trace, buffer_str(&errors));
  buffer_free(&errors);
  return ok;
}

void attach_debugger(Debugger *debugger, Opt *opt, PassFlags passes) {
  const DebugOptions *options = &debugger->options;
  Steps *steps = &opt->manager.steps;
  debugger->opt = opt;
  debugger->compilation = (Compilation){opt->job.input, opt->pipeline, passes};
  if (options->trace_patterns || options->pattern_stats.data || options->trace_html.data) {
    steps->observe = observe_step;
    steps->observer_data = debugger;
  }
  steps->watched |= steps->observe || options->verify_each_step;
  if (options->trace_html.data) trace_passes(&debugger->trace, &opt->manager);
  if (steps->watched || options->check_semantics)
    opt->observer = (InputObserver){begin_input, check_input, debugger};
}

void debugger_free(Debugger *debugger) {
  pattern_stats_free(&debugger->stats);
  trace_free(&debugger->trace);
}
