#include "binary/binary.h"
#include "common/spirv_tools.h"
#include "common/tool.h"
#include "driver/pipeline.h"
#include "run/session.h"
#include "run/specialize.h"

#include <errno.h>
#include <sys/stat.h>

enum { EXIT_DIFFERENT = 2, COMPARE_STEP_LIMIT = 10000000 };

typedef struct Options {
  Str entry, groups, workgroup_size, device, output_folder, tolerance;
  StrVec inputs, specs;
  uint64_t threads, index_width, subgroup_size, shared_memory, max_ops, seed, trials;
  bool compare;
} Options;

static const Flag own_flags[] = {
    {"entry", FLAG_TEXT, offsetof(Options, entry), "NAME", "The function or MODULE::KERNEL to run"},
    {"groups", FLAG_TEXT, offsetof(Options, groups), "X,Y,Z", "The number of workgroups (1,1,1)"},
    {"input", FLAG_LIST, offsetof(Options, inputs), "DATA",
     "The next argument: 42, [1,2,3], zeros, or a .npy, .csv, .txt or .bin file"},
    {"spec", FLAG_LIST, offsetof(Options, specs), "ID=VALUE", "Set a specialization constant"},
    {"output-dir", FLAG_TEXT, offsetof(Options, output_folder), "DIR",
     "Write the buffers to DIR instead of printing them"},
    {"device", FLAG_TEXT, offsetof(Options, device), "NAME",
     "interpreter (the default), vulkan or cpu"},
    {"threads", FLAG_NUMBER, offsetof(Options, threads), "N",
     "For the cpu device (one for each processor)"},
    {"workgroup-size", FLAG_TEXT, offsetof(Options, workgroup_size), "X,Y,Z",
     "Instead of the size that the kernel declares"},
    {"subgroup-size", FLAG_NUMBER, offsetof(Options, subgroup_size), "N",
     "Instead of the target's"},
    {"shared-memory", FLAG_NUMBER, offsetof(Options, shared_memory), "BYTES",
     "The size of gpu.dynamic_shared_memory (0)"},
    {"index-width", FLAG_NUMBER, offsetof(Options, index_width), "BITS",
     "32 or 64, where the IR does not show it"},
    {"max-ops", FLAG_NUMBER, offsetof(Options, max_ops), "N", "Fail after running this many ops"},
    {0},
};

static const Flag compare_flags[] = {
    {"compare", FLAG_BOOL, offsetof(Options, compare), NULL,
     "Check that the second file computes what the first does"},
    {"seed", FLAG_NUMBER, offsetof(Options, seed), "N", "The seed of the first trial's inputs (0)"},
    {"trials", FLAG_NUMBER, offsetof(Options, trials), "N",
     "The number of seeded inputs to try (12)"},
    {"tolerance", FLAG_TEXT, offsetof(Options, tolerance), "T",
     "How far floats may differ (1e-4); 0 compares bits"},
    {0},
};

typedef struct Runner {
  Job job;
  Tool *tool;
  Options options;
  Session session;
} Runner;

#define complain(runner, ...)                                                                      \
  (put_text(&(runner)->job.log, "spv-run: error: "), put_message(&(runner)->job.log, __VA_ARGS__), \
   put_char(&(runner)->job.log, '\n'), false)

static bool parse_sizes(Runner *runner, const char *flag, Str text, uint32_t sizes[3]) {
  return parse_grid_sizes(text, sizes) ||
         complain(runner, "--{} takes one to three positive numbers, not '{}'", flag, text);
}

static bool choose_device(Runner *runner) {
  Str name = runner->options.device;
  for (const Device *const *device = all_devices; *device; device++) {
    runner->session.device.kind = *device;
    if (!name.data || str_is(name, (*device)->name)) return true;
  }
  put_message(&runner->job.log, "spv-run: error: unknown device '{}'; the devices are:", name);
  for (const Device *const *device = all_devices; *device; device++)
    put_message(&runner->job.log, " {}", (*device)->name);
  put_char(&runner->job.log, '\n');
  return false;
}

static bool check_options(Runner *runner, const CommandLine *line) {
  const Options *options = &runner->options;
  if (options->index_width && options->index_width != 32 && options->index_width != 64)
    return complain(runner, "--index-width takes 32 or 64");
  if (options->subgroup_size > MAX_SUBGROUP_SIZE ||
      options->subgroup_size & (options->subgroup_size - 1))
    return complain(runner, "--subgroup-size takes a power of two up to {}", MAX_SUBGROUP_SIZE);
  if (options->shared_memory > MAX_DATUM_BYTES)
    return complain(runner, "--shared-memory takes at most {} bytes", MAX_DATUM_BYTES);
  if (options->compare ? line->files.len != 2 : line->files.len > 1)
    return complain(runner,
                    options->compare ? "--compare takes two files" : "two files need --compare");
  return options->trials || complain(runner, "--trials takes a positive number");
}

static Runner *runner_of(Session *session) {
  return (Runner *)((char *)session - offsetof(Runner, session));
}

static bool convert_to_spirv(Session *session, Op *top, Str options) {
  Job *job = &runner_of(session)->job;
  PassManager manager = pass_manager(job->ctx, &job->out);
  Str pipeline = format_text(job->ctx, "builtin.module(convert-to-spirv{}{}{})", "{", options, "}");
  return set_pipeline_text(&manager, pipeline, &job->log) && run_pipeline(&manager, top);
}

static void log_complaint(Session *session, Str text) {
  (void)complain(runner_of(session), "{}", text);
}

static bool set_up_session(Runner *runner) {
  const Options *options = &runner->options;
  Session *session = &runner->session;
  *session = (Session){runner->job.ctx,       convert_to_spirv,    validate_for_device,
                       log_complaint,         &runner->job.out,    options->entry,
                       {options->inputs},     DEFAULT_RUN_OPTIONS, (uint32_t)options->index_width,
                       .seed = options->seed, options->trials};
  RunOptions *run = &session->options;
  run->threads = (uint32_t)MIN(options->threads, UINT32_MAX);
  run->subgroup_size = (uint32_t)options->subgroup_size;
  run->shared_memory = (uint32_t)options->shared_memory;
  if (options->compare && !options->inputs.len) run->max_steps = COMPARE_STEP_LIMIT;
  if (options->max_ops) run->max_steps = options->max_ops;
  if (!parse_tolerance(options->tolerance, &session->tolerance))
    return complain(runner, "--tolerance takes a number that is not negative");
  return choose_device(runner) && parse_sizes(runner, "groups", options->groups, run->groups) &&
         parse_sizes(runner, "workgroup-size", options->workgroup_size, run->workgroup_size);
}

/* Messages then name the file, where the binary has no lines of source to name. */
static Op *read_binary(Context *ctx, Str name, Str bytes) {
  Op *top = deserialize_spirv(ctx, name, bytes);
  Loc file = loc_from_attr(location_file(attr_string(ctx, name), 0, 0));
  FOR_EACH_NESTED_OP (op, top)
    if (op->loc == LOC_UNKNOWN) op->loc = file;
  return top;
}

static Op *read_program(Runner *runner, const char *path) {
  Str text;
  if (!read_file(runner->tool, path, &text)) return NULL;
  if (is_spirv_binary(text)) return read_binary(runner->job.ctx, input_name(path), text);
  Source *source = open_text(&runner->job, input_name(path), text);
  return source ? load_ir(&runner->job, source, source->text) : NULL;
}

static Op *load_program(Runner *runner, const char *path) {
  Op *top = read_program(runner, path);
  return top && specialize(top, runner->options.specs) ? top : NULL;
}

static void print_data(Buffer *out, const char *kind, Data data, bool only_buffers) {
  for (uint32_t i = 0; i < data.len; i++) {
    if (only_buffers && !data.data[i].is_buffer) continue;
    put_message(out, "{} {}: ", kind, i);
    put_datum(out, &data.data[i]);
    put_char(out, '\n');
  }
}

static bool write_argument(Runner *runner, Outcome *outcome, uint32_t index) {
  Context *ctx = runner->job.ctx;
  Datum *datum = &outcome->arguments.data[index];
  uint64_t undefined = mark_undefined(datum);
  if (undefined)
    warning_at(ctx, outcome->first_undefined.loc,
               "{} bytes of argument {} are undefined; the first undefined value arose here: {}",
               undefined, index, outcome->first_undefined.text);
  Buffer file = {0};
  const char *suffix = put_data_file(&file, datum);
  Str path = format_text(ctx, "{}/{}.{}", runner->options.output_folder, index, suffix);
  bool ok = write_file(runner->tool, path.data, buffer_str(&file));
  buffer_free(&file);
  return ok;
}

static bool deliver(Runner *runner, Outcome *outcome) {
  Str folder = runner->options.output_folder;
  if (!folder.data) print_data(&runner->job.out, "argument", outcome->arguments, true);
  print_data(&runner->job.out, "result", outcome->results, false);
  if (folder.data && mkdir(folder.data, 0777) != 0 && errno != EEXIST)
    return complain(runner, "cannot create the folder '{}': {}", folder, strerror(errno));
  for (uint32_t i = 0; folder.data && i < outcome->arguments.len; i++)
    if (!write_argument(runner, outcome, i)) return false;
  return true;
}

static int run_one_program(Runner *runner, Op *top) {
  Outcome outcome = {0};
  bool ok = run_program_once(&runner->session, top, &outcome) && deliver(runner, &outcome);
  outcome_destroy(&outcome);
  return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The exit statuses are those of spv-bisect. */
static int run_two_programs(Runner *runner, Op *first, Op *second) {
  Finding finding = compare_programs(&runner->session, first, second);
  flush_diagnostics(&runner->job);
  if (finding == FOUND_NOTHING) (void)complain(runner, "nothing could be compared");
  return finding == FOUND_SAME        ? EXIT_SUCCESS
         : finding == FOUND_DIFFERENT ? EXIT_DIFFERENT
                                      : EXIT_FAILURE;
}

static int run_files(Runner *runner, const CommandLine *line) {
  if (!check_options(runner, line) || !set_up_session(runner)) return EXIT_FAILURE;
  Op *first = load_program(runner, input_path(line));
  Str *files;
  if (!first || !read_data_files(runner->tool, runner->options.inputs, &files)) return EXIT_FAILURE;
  runner->session.inputs.files = files;
  if (!runner->options.compare) return run_one_program(runner, first);
  Op *second = load_program(runner, line->files.data[1].data);
  return second ? run_two_programs(runner, first, second) : EXIT_FAILURE;
}

static int run(Tool *tool) {
  Runner *runner = (Runner *)tool->job;
  runner->tool = tool;
  const FlagGroup groups[] = {{"Running", own_flags, &runner->options},
                              {"Comparing", compare_flags, &runner->options},
                              {"Your patterns", pattern_flags, &runner->job.input},
                              {0}};
  CommandLine line = {.usage = "FILE [FLAG]... | --compare FILE FILE [FLAG]...",
                      groups,
                      .max_files = 2,
                      .summary = "Run a kernel at any stage of its conversion, or compare two",
                      .finding = "With --compare, the two programs differ"};
  int status;
  if (read_command_line(tool, &line, &status)) {
    start_job(&runner->job);
    status = read_pattern_files(tool, &runner->job.input) ? run_files(runner, &line) : EXIT_FAILURE;
    flush_diagnostics(&runner->job);
    int written = finish_output(tool, (Str){0}, status != EXIT_FAILURE);
    if (written) status = written;
  }
  session_destroy(&runner->session);
  arena_destroy(&line.arena);
  return status;
}

int main(int argc, char **argv) {
  Runner runner = {.job.input.allow_unregistered = true, .options.trials = 12};
  return run_tool(&(Tool){"spv-run", argc, argv, &runner.job}, run);
}
