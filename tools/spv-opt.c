#include "common/tool.h"
#include "driver/opt.h"
#include "driver/registry.h"

typedef struct Options {
  Str output;
  bool list_passes, show_dialects, list_ops, pass_reference;
} Options;

static const Flag own_flags[] = {
    {"o", FLAG_TEXT, offsetof(Options, output), "FILE", "Write to FILE, which a failure leaves as it was"},
    {"list-passes", FLAG_BOOL, offsetof(Options, list_passes), NULL, "List the passes"},
    {"show-dialects", FLAG_BOOL, offsetof(Options, show_dialects), NULL, "List the dialects"},
    {"list-ops", FLAG_BOOL, offsetof(Options, list_ops), NULL, "List the ops"},
    {"pass-reference", FLAG_BOOL, offsetof(Options, pass_reference)},
    {0},
};

static bool answer_queries(Job *job, const Options *options) {
  if (options->list_passes) put_pass_list(&job->out, true);
  if (options->show_dialects) put_dialect_names(&job->out, job->ctx);
  if (options->list_ops) put_op_names(&job->out, job->ctx);
  if (options->pass_reference) put_pass_reference(&job->out);
  return job->out.len != 0;
}

static int run(Tool *tool) {
  Opt *opt = (Opt *)tool->job;
  Options options = {0};
  const FlagGroup groups[] = {{"General", own_flags, &options},
                              {"Input", input_flags, &opt->job.input},
                              {"Output", print_flags, &opt->print},
                              {"Pipeline", pipeline_flags, &opt->pipeline},
                              {"Reports", report_flags, &opt->report},
                              {0}};
  CommandLine line = {.usage = "[FLAG | PASS]... [FILE]", groups, .max_files = 1, .takes_passes = true};
  int status;
  if (read_command_line(tool, &line, &status)) {
    start_job(&opt->job);
    const char *path = input_path(&line);
    Str text;
    bool ok = answer_queries(&opt->job, &options) ||
              (configure_opt(opt, line.passes) && read_file(tool, path, &text) && run_opt(opt, input_name(path), text));
    status = finish_output(tool, options.output, ok);
  }
  arena_destroy(&line.arena);
  return status;
}

int main(int argc, char **argv) {
  Opt opt = {.pipeline = DEFAULT_PIPELINE_OPTIONS};
  return run_tool(&(Tool){"spv-opt", argc, argv, &opt.job}, run);
}
