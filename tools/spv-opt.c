#include "common/mains.h"
#include "common/tool.h"
#include "debug/debugger.h"
#include "driver/catalog.h"
#include "driver/registry.h"
#include "quirks/quirks.h"

typedef struct Options {
  Str output;
  bool list_passes, show_dialects, list_ops, list_patterns, list_quirks;
  bool pass_reference, quirk_reference;
} Options;

static const Flag own_flags[] = {
    {"o", FLAG_TEXT, offsetof(Options, output), "FILE",
     "Write to FILE, which a failure leaves as it was", MAIN_OUTPUT},
    {"list-passes", FLAG_BOOL, offsetof(Options, list_passes), NULL, "List the passes"},
    {"show-dialects", FLAG_BOOL, offsetof(Options, show_dialects), NULL, "List the dialects"},
    {"list-ops", FLAG_BOOL, offsetof(Options, list_ops), NULL, "List the ops"},
    {"list-patterns", FLAG_BOOL, offsetof(Options, list_patterns), NULL,
     "List the patterns, folders and built-in steps"},
    {"list-quirks", FLAG_BOOL, offsetof(Options, list_quirks), NULL,
     "List the faults of MLIR 22 that --bug-compatible gives back"},
    {"pass-reference", FLAG_BOOL, offsetof(Options, pass_reference), NULL,
     "Describe the passes in Markdown"},
    {"quirk-reference", FLAG_BOOL, offsetof(Options, quirk_reference), NULL,
     "Describe the differences from MLIR 22 in Markdown"},
    {0},
};

static bool answer_queries(Job *job, const Options *options) {
  if (options->list_passes) put_pass_list(&job->out, true);
  if (options->show_dialects) put_dialect_names(&job->out, job->ctx);
  if (options->list_ops) put_op_names(&job->out, job->ctx);
  if (options->list_patterns) put_catalog(&job->out, job->ctx);
  if (options->pass_reference) put_pass_reference(&job->out);
  if (options->list_quirks) put_quirk_list(&job->out);
  if (options->quirk_reference) put_quirk_reference(&job->out);
  return job->out.len != 0;
}

static bool write_stats(Tool *tool, Debugger *debugger) {
  Str path = debugger->options.pattern_stats;
  if (!path.data) return true;
  Buffer text = {0};
  put_pattern_stats(path.len ? &text : &tool->job->log, &debugger->stats);
  bool ok = !path.len || write_file(tool, path.data, buffer_str(&text));
  buffer_free(&text);
  return ok;
}

static bool write_trace(Tool *tool, const Debugger *debugger, Str title) {
  if (!debugger->trace.entries.len) return true;
  Buffer page = {0};
  put_trace_page(&page, &debugger->trace, title, 0, (Str){0});
  bool ok = write_file(tool, debugger->options.trace_html.data, buffer_str(&page));
  buffer_free(&page);
  return ok;
}

static bool write_reproducer(Tool *tool, Str path, const Buffer *text) {
  return !text->len || write_file(tool, path.data, buffer_str(text));
}

static bool optimize(Tool *tool, const CommandLine *line, Debugger *debugger) {
  Opt *opt = (Opt *)tool->job;
  const char *path = input_path(line);
  Str text;
  if (!configure_opt(opt, line->passes) || !read_file(tool, path, &text)) return false;
  if (!read_data_files(tool, debugger->semantics.inputs, &debugger->semantics.input_files))
    return false;
  attach_debugger(debugger, opt, line->passes);
  bool ok = run_opt(opt, input_name(path), text);
  const Reproducer *reproducer = &opt->reproducer;
  ok &= write_reproducer(tool, reproducer->options.crash_path, &reproducer->failed);
  ok &= write_reproducer(tool, reproducer->options.always_path, &reproducer->whole);
  ok &= write_trace(tool, debugger, input_name(path));
  return write_stats(tool, debugger) && ok;
}

static int run(Tool *tool) {
  Opt *opt = (Opt *)tool->job;
  Options options = {0};
  Debugger debugger = {0};
  const FlagGroup groups[] = {{"General", own_flags, &options},
                              {"Input", input_flags, &opt->job.input},
                              {"Your patterns", pattern_flags, &opt->job.input},
                              {"Output", print_flags, &opt->print},
                              {"Pipeline", pipeline_flags, &opt->pipeline},
                              {"Reports", report_flags, &opt->report},
                              {"Debugging", debug_flags, &debugger.options},
                              {"For --check-semantics", semantic_flags, &debugger.semantics},
                              {"Reproducers", reproducer_flags, &opt->reproducer.options},
                              {0}};
  CommandLine line = {.usage = "[FLAG | PASS]... [FILE]",
                      groups,
                      .max_files = 1,
                      .takes_passes = true,
                      .summary = "Run passes on MLIR text, and convert kernels to SPIR-V"};
  int status;
  if (read_command_line(tool, &line, &status)) {
    start_job(&opt->job);
    stream_output(tool, options.output);
    bool ok = read_pattern_files(tool, &opt->job.input) &&
              (answer_queries(&opt->job, &options) || optimize(tool, &line, &debugger));
    status = finish_output(tool, options.output, ok);
  }
  debugger_free(&debugger);
  reproducer_free(&opt->reproducer);
  arena_destroy(&line.arena);
  return status;
}

int opt_main(const char *name, int argc, char **argv, InputOptions input) {
  Opt opt = {.job.input = input, .pipeline = DEFAULT_PIPELINE_OPTIONS};
  return run_tool(&(Tool){name, argc, argv, &opt.job, &opt.reproducer}, run);
}
